"""Dice as people write them: `4dF+2`, `2d6+1d4-1`, `d20`, or a range such as `1-3`."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple, Protocol

MOST_DICE = 100
MOST_SIDES = 1000
_LONGEST = 100
_TERM = r"(?:([0-9]{0,4}) ?d([0-9]{1,4}|f|%)|([0-9]{1,6}))"
_EXAMPLES = "Write dice and numbers joined by + or -, such as 2d6, 1d6+1 or 4dF+2, or a range such as 1-3."


class Dice(Protocol):
    def roll(self, sides: int) -> int: ...


class Die(NamedTuple):
    lowest: int
    highest: int

    def roll(self, dice: Dice) -> int:
        return self.lowest - 1 + dice.roll(self.highest - self.lowest + 1)


class Expression(NamedTuple):
    text: str
    dice: tuple[Die, ...]  # one that is taken away has its faces below zero
    bonus: int

    @property
    def span(self) -> tuple[int, int]:
        """The least and the most that its dice can add up to, without the bonus."""
        return sum(die.lowest for die in self.dice), sum(die.highest for die in self.dice)

    @property
    def totals(self) -> range:
        """All that it can come to."""
        low, high = self.span
        return range(low + self.bonus, high + self.bonus + 1)

    def roll(self, dice: Dice) -> list[int]:
        return [die.roll(dice) if die.highest > 0 else -Die(-die.highest, -die.lowest).roll(dice) for die in self.dice]


def parse(typed: str) -> Expression:
    """Raises ValueError. `dF` shows −1, 0 or +1, and `d%` is a d100."""
    text = " ".join(unicodedata.normalize("NFKC", typed).lower().replace("−", "-").replace("–", "-").split())
    if len(text) > _LONGEST:
        raise ValueError(f"This is too long for a roll. {_EXAMPLES}")
    if found := re.fullmatch(r"([0-9]{1,3}) ?[-—~〜] ?([0-9]{1,3})", text):
        return _range(int(found[1]), int(found[2]))
    if not re.fullmatch(rf"(?:[+-] ?)?{_TERM}(?: ?[+-] ?{_TERM})*", text):
        raise ValueError(f'"{typed}" is not a roll. {_EXAMPLES}')
    dice: list[Die] = []
    bonus = 0
    for sign, count, sides, number in re.findall(rf"([+-]?) ?{_TERM}", text):
        if number:
            bonus += int(sign + number)
            continue
        die = _die(sides)
        dice += [Die(-die.highest, -die.lowest) if sign == "-" else die] * int(count or 1)
    if not 1 <= len(dice) <= MOST_DICE:
        raise ValueError(f'"{typed}" has {len(dice)} dice. Roll from 1 to {MOST_DICE}, as in 2d6.')
    return Expression(text.replace(" ", "").replace("f", "F"), tuple(dice), bonus)


def _range(lowest: int, highest: int) -> Expression:
    if lowest >= highest:
        raise ValueError(f'"{lowest}-{highest}" is no range. Put the lower number first, as in 1-3.')
    return Expression(f"{lowest}-{highest}", (Die(lowest, highest),), 0)


def _die(sides: str) -> Die:
    if sides == "f":
        return Die(-1, 1)
    faces = 100 if sides == "%" else int(sides)
    if not 2 <= faces <= MOST_SIDES:
        raise ValueError(f"There is no d{faces}. Give a die from 2 to {MOST_SIDES} sides.")
    return Die(1, faces)
