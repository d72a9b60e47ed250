"""A number that a file may leave to the dice: `count: 1d6+1`.

In a change it is rolled each time that the change happens. Anywhere else the file's `seed` settles it as the file is
read, so that a fight starts the same every time.
"""

from __future__ import annotations

import random
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from operator import itemgetter
from typing import Annotated, Self, TypeVar

from pydantic import BaseModel, GetCoreSchemaHandler
from pydantic_core import core_schema

from zonekit.model import expressions
from zonekit.model.expressions import Expression
from zonekit.model.fields import whole

M = TypeVar("M", bound=BaseModel)


class Rolled(int):
    """Dice that are yet to be rolled. They print as they were written, and count as their average meanwhile."""

    dice: Expression

    def __new__(cls, written: str) -> Self:
        dice = expressions.parse(written)
        self = super().__new__(cls, (dice.totals[0] + dice.totals[-1] + 1) // 2)
        self.dice = dice
        return self

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (self.dice.text,)

    def __repr__(self) -> str:
        return self.dice.text

    def __bool__(self) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rolled) and other.dice == self.dice

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.dice)


def least(number: int) -> int:
    return number.dice.totals[0] if isinstance(number, Rolled) else number


def most(number: int) -> int:
    return number.dice.totals[-1] if isinstance(number, Rolled) else number


def plus(number: int, more: int) -> int:
    """Dice stay dice."""
    if not isinstance(number, Rolled):
        return number + more
    if "d" not in number.dice.text:
        return Rolled(f"{least(number) + more}-{most(number) + more}")
    bonus = number.dice.bonus + more
    return Rolled(re.sub(r"[+-][0-9]+(?![0-9d])", "", number.dice.text) + (f"{bonus:+}" if bonus else ""))


def negated(number: int) -> str:
    """What it takes away: -1d6-1 as 1d6+1."""
    return f"+{number}".replace("+-", "-").translate(str.maketrans("+-", "-+")).removeprefix("+")


def number_or_dice(stated: object) -> int:
    """Raises ValueError."""
    if isinstance(stated, str) and re.search(r"[dDｄＤ]|\d\s*[-–—−~〜]\s*\d", stated):
        return Rolled(stated)
    with suppress(ValueError):
        number = int(stated) if isinstance(stated, float) and stated.is_integer() else whole(stated)
        if isinstance(number, int):
            return number
    if isinstance(stated, str):
        raise ValueError(f'"{stated}" is not a whole number. Write one in digits, or dice such as 1d6.')
    raise ValueError("Write a whole number here, or dice such as 1d6.")


def written(value: object) -> object:
    """As a file holds it."""
    return str(value) if isinstance(value, Rolled) else value


@dataclass(frozen=True)
class OrDice:
    """Annotates an int that may be `Rolled`. Whatever the dice show must be within its bounds."""

    low: int | None = None
    high: int | None = None

    def read(self, stated: object) -> int:
        number = number_or_dice(stated)
        is_dice = isinstance(number, Rolled)
        if self.low is not None and least(number) < self.low:
            problem = f"{number} can come to {least(number)}, which" if is_dice else number
            raise ValueError(f"{problem} is too low. Make it {self.low} or more.")
        if self.high is not None and most(number) > self.high:
            problem = f"{number} can come to {most(number)}, which" if is_dice else number
            raise ValueError(f"{problem} is too high. Make it {self.high} or less.")
        return number

    def __get_pydantic_core_schema__(self, kind: object, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        serialization = core_schema.plain_serializer_function_ser_schema(written)
        return core_schema.no_info_plain_validator_function(self.read, serialization=serialization)

    def __get_pydantic_json_schema__(self, schema: object, handler: object) -> dict[str, object]:
        bounds = {name: bound for name, bound in (("minimum", self.low), ("maximum", self.high)) if bound is not None}
        dice = {"type": "string", "pattern": "[0-9０-９]|[dD][fF%]"}
        return {"anyOf": [{"type": "integer", **bounds}, dice]}


WholeOrDice = Annotated[int, OrDice()]
CountOrDice = Annotated[int, OrDice(0)]
PositiveOrDice = Annotated[int, OrDice(1)]
_PLAIN = (int, str, bool)  # these hold no dice, and asking pydantic so is slow


def with_dice_rolled(part: M, roll: Callable[[Rolled, BaseModel, str], int]) -> M:
    """`roll` gets each of its dice, at any depth, with the part and the field that hold them.

    A part whose class says `ROLLED_IN_USE`, such as a technique, keeps its dice.
    """
    values = [(field, old) for field, old in filter(itemgetter(1), vars(part).items()) if type(old) not in _PLAIN]
    update = {field: new for field, old in values if (new := _settled(old, part, field, roll)) is not old}
    return part.model_copy(update=update) if update else part


def _settled(value: object, part: BaseModel, field: str, roll: Callable[[Rolled, BaseModel, str], int]) -> object:
    if isinstance(value, Rolled):
        return roll(value, part, field)
    if isinstance(value, tuple) and value and isinstance(value[0], BaseModel):
        items = tuple(_settled(each, part, field, roll) for each in value)
        return value if all(new is old for new, old in zip(items, value, strict=True)) else items
    if isinstance(value, dict) and any(isinstance(each, Rolled) for each in value.values()):
        return {name: _settled(each, part, name, roll) for name, each in value.items()}
    if isinstance(value, BaseModel) and not hasattr(type(value), "ROLLED_IN_USE"):
        return with_dice_rolled(value, roll)
    return value


@dataclass
class _SeededDice:
    source: random.Random

    def roll(self, sides: int) -> int:
        return int(self.source.random() * sides) + 1


def by_seed(number: int, seed: int, *whose: str) -> int:
    """Each number has dice of its own, so that an edit to one unit changes no other."""
    if not isinstance(number, Rolled):
        return number
    return sum(number.dice.roll(_SeededDice(random.Random(repr((seed, *whose)))))) + number.dice.bonus


def settled_by_seed(part: M, seed: int, index: int) -> M:
    whose = str(getattr(part, "name", None) or getattr(part, "zones", None) or index)
    return with_dice_rolled(part, lambda number, _, field: by_seed(number, seed, whose, field))
