"""Ring and skill dice: rolling, keeping, and the exact odds."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

RING, SKILL = 6, 12
MOST_DICE = 20


class Face(NamedTuple):
    success: int = 0
    explosive: int = 0
    opportunity: int = 0
    strife: int = 0

    def __str__(self) -> str:
        symbols = [name for name, shown in zip(self._fields, self, strict=True) if shown]
        return " + ".join(symbols[1:] if self.explosive else symbols) or "blank"


_BLANK, _OPPORTUNITY, _SUCCESS, _STRAINED = Face(), Face(opportunity=1), Face(1), Face(1, strife=1)
# In the order of the numbers on a plain d6 and d12.
FACES = {
    RING: (_BLANK, Face(opportunity=1, strife=1), _OPPORTUNITY, _STRAINED, _SUCCESS, Face(1, 1, strife=1)),
    SKILL: (
        *(_BLANK,) * 2,
        *(_OPPORTUNITY,) * 3,
        *(_STRAINED,) * 2,
        *(_SUCCESS,) * 2,
        Face(1, opportunity=1),
        Face(1, 1, strife=1),
        Face(1, 1),
    ),
}


class Die(NamedTuple):
    """Sorts with the best to keep first."""

    order: int
    sides: int
    number: int
    face: Face
    wanted: bool


def _die(sides: int, number: int, face: Face) -> Die:
    order = -8 * face.explosive * sides - 4 * face.success + 2 * face.strife - face.opportunity
    return Die(order, sides, number, face, bool(face.success or (face.opportunity and not face.strife)))


_DICE = {sides: {n: _die(sides, n, face) for n, face in enumerate(faces, 1)} for sides, faces in FACES.items()}


class Roll(NamedTuple):
    """`rolled` and `kept` are empty for a result that was typed in as a total."""

    successes: int
    strife: int = 0
    opportunity: int = 0
    rolled: tuple[Die, ...] = ()
    kept: tuple[Die, ...] = ()


def roll(ring: int, skill: int, helped: bool, throw: Callable[[int], int]) -> Roll:
    """Ring dice are thrown first, then skill dice, then what each kept explosive earns."""
    rolled = [_DICE[sides][throw(sides)] for sides in (RING,) * ring + (SKILL,) * (skill + helped)]
    kept = []
    successes = strife = opportunity = 0
    for best in sorted(rolled)[: ring + helped]:
        die = best
        while die.wanted:
            kept.append(die)
            success, explosive, chances, strain = die.face
            successes += success
            opportunity += chances
            strife += strain
            if not explosive:
                break
            die = _DICE[die.sides][throw(die.sides)]
            rolled.append(die)
    return Roll(successes, strife, opportunity, tuple(rolled), tuple(kept))


def chance(ring: int, skill: int, tn: int, *, helped: bool = False) -> Fraction:
    """The exact chance to pass a check, keeping the dice that give the most successes.

    `helped` adds a skill die and a kept die. A TN below 1 counts as 1.

    >>> chance(3, 2, 3)
    Fraction(9049, 13824)
    """
    for name, value, low, high in (("ring", ring, 1, MOST_DICE), ("skill", skill, 0, MOST_DICE), ("tn", tn, -99, 99)):
        if not isinstance(value, int) or not low <= value <= high:
            raise ValueError(f"{name} cannot be {value!r}. Give a whole number from {low} to {high}.")
    return at_least(ring, skill, bool(helped), max(1, tn))


@lru_cache(maxsize=4096)
def at_least(ring: int, skill: int, helped: bool, successes: int) -> Fraction:
    return 1 - sum((_exactly(ring, skill, helped, short) for short in range(successes)), Fraction(0))


@lru_cache(maxsize=8192)
def _exactly(ring: int, skill: int, helped: bool, successes: int) -> Fraction:
    total = Fraction(0)
    for (kept, skills, rings), weight in _keeps(ring, skill + helped, ring + helped).items():
        if kept <= successes:
            total += weight * _earned_by_both(skills, rings, successes - kept)
    return total


@lru_cache(maxsize=8192)
def _earned_by_both(skills: int, rings: int, successes: int) -> Fraction:
    splits = (_earned(SKILL, skills, some) * _earned(RING, rings, successes - some) for some in range(successes + 1))
    return sum(splits, Fraction(0))


@lru_cache(maxsize=4096)
def outlook(ring: int, skill: int, helped: bool, tn: int) -> tuple[float, float]:
    """The chance to pass and the mean bonus successes of a pass, near enough for tactics."""
    passing, *beyond = (float(at_least(ring, skill, helped, tn + more)) for more in range(7))
    return passing, sum(beyond) / passing if passing else 0.0


@lru_cache(maxsize=256)
def _keeps(ring: int, skill: int, limit: int) -> dict[tuple[int, int, int], Fraction]:
    """The chance of each (successes kept, explosive skill dice among them, explosive ring dice among them)."""
    ways: Counter[tuple[int, int, int]] = Counter()
    for skills, plain_skills, skill_ways in _pools(SKILL, skill):
        for rings, plain_rings, ring_ways in _pools(RING, ring):
            kept, first = min(limit, skills + rings + plain_skills + plain_rings), min(limit, skills)
            ways[kept, first, min(limit - first, rings)] += skill_ways * ring_ways
    return {keep: Fraction(count, RING**ring * SKILL**skill) for keep, count in ways.items()}


def _counts(sides: int) -> tuple[int, int, int]:
    """How many faces explode, how many are a plain success, and how many are neither."""
    explosive, successes = sum(face.explosive for face in FACES[sides]), sum(face.success for face in FACES[sides])
    return explosive, successes - explosive, sides - successes


def _pools(sides: int, dice: int) -> Iterator[tuple[int, int, int]]:
    explosive, plain, neither = _counts(sides)
    for bursts in range(dice + 1):
        for hits in range(dice - bursts + 1):
            orders = comb(dice, bursts) * comb(dice - bursts, hits)
            yield bursts, hits, orders * explosive**bursts * plain**hits * neither ** (dice - bursts - hits)


@lru_cache(maxsize=8192)
def _earned(sides: int, dice: int, successes: int) -> Fraction:
    """The chance that this many extra dice, and those that they earn in turn, give just this many successes."""
    if successes < 0 or dice == 0:
        return Fraction(successes == 0)
    explosive, plain, neither = _counts(sides)
    return (
        explosive * _earned(sides, dice, successes - 1)
        + plain * _earned(sides, dice - 1, successes - 1)
        + neither * _earned(sides, dice - 1, successes)
    ) / sides
