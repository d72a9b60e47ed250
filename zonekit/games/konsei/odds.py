"""The odds of 2d10."""

from fractions import Fraction
from itertools import product

from zonekit.games.konsei.numbers import MOST_MODIFIER

# How many of the hundred rolls reach each total.
_AT_LEAST = [sum(sum(dice) >= total for dice in product(range(1, 11), repeat=2)) for total in range(22)]


def percent(modifier: int, target: int) -> int:
    needed = target - (modifier if modifier < MOST_MODIFIER else MOST_MODIFIER)
    if needed > 20:
        return 0
    return 100 if needed <= 2 else _AT_LEAST[needed]


def chance(modifier: int, target: int) -> Fraction:
    """The exact chance that 2d10 + `modifier` reaches `target`. A modifier counts for +10 at most."""
    for name, value in (("modifier", modifier), ("target", target)):
        if not hasattr(value, "__index__"):
            raise ValueError(f"{name} cannot be {value!r}. Give a whole number.")
    return Fraction(percent(modifier, target), 100)
