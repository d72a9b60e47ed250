"""Clocks: a row of segments that events fill, and that goals and other events read."""

from __future__ import annotations

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, PlainValidator, ValidationInfo, model_validator

from zonekit.model.fields import Model, Name, Scope, look_up, whole
from zonekit.model.parts import Part
from zonekit.model.rolled import CountOrDice, OrDice, least, most
from zonekit.names import word

MOST_SEGMENTS = 24
HALF = "half"


class Clock(Part):
    name: Name
    size: Annotated[int, OrDice(1, MOST_SEGMENTS)] = 4
    filled: CountOrDice = 0  # at the start

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        return {"name": stated} if isinstance(stated, str) else stated

    @model_validator(mode="after")
    def _starts_unfilled(self) -> Self:
        if most(self.filled) >= least(self.size):
            raise ValueError(f"It would start full. Make `filled` less than its size, {self.size}.")
        return self


def _clock(name: str, info: ValidationInfo) -> str:
    if info.context and not info.context.clocks:
        raise ValueError(f'There is no clock called "{name}". Add it: clocks: [{{name: {name}, size: 4}}].')
    return look_up(name, info.context.clocks, "clock") if info.context else name


def _level(stated: object) -> object:
    if word(str(stated)) == HALF:
        return HALF
    try:
        if isinstance(number := whole(stated), int) and number >= 0:
            return number
    except ValueError:
        pass
    raise ValueError('Write a whole number here, or "half".')


ClockName = Annotated[Name, AfterValidator(_clock)]
Level = Annotated[int | Literal["half"], PlainValidator(_level, json_schema_input_type=int | str)]


class Reading(Model):
    """A clock that is `full`, or that has come `to` so many segments."""

    full: ClockName | None = None
    clock: ClockName | None = None
    to: Level | None = None

    @property
    def clock_name(self) -> str:
        """Empty if a game's own kind reads something else."""
        return self.full or self.clock or ""

    def check_level(self) -> None:
        if self.full and self.to is not None:
            raise ValueError("`to` means nothing with `full`. Write `clock` in its place, or leave `to` out.")
