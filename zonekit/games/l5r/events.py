"""Events as a file states them: at the start of a round, something changes."""

from __future__ import annotations

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, ValidationInfo, model_validator

from zonekit.games.l5r.parts import Feature, Fortification, Leader, Qualities, Side
from zonekit.model.fields import MANY, Flag, Model, Positive, Scope, Whole, ZoneName, keyed, listed, scope_of
from zonekit.model.parts import split_link

VERBS = ("add_unit", "reveal", "change_zone", "cut_link", "open_link", "panic", "casualties")


def _ends(stated: Any, info: ValidationInfo) -> Any:
    return split_link(stated, scope_of(info).zones)[:2] if isinstance(stated, str) else stated


Ends = Annotated[tuple[ZoneName, ZoneName], BeforeValidator(_ends)]


class Effect(Model):
    """One change. `side` goes with panic and casualties; the terrain fields go with `change_zone`."""

    add_unit: Leader | None = None
    reveal: ZoneName | None = None
    change_zone: ZoneName | None = None
    cut_link: Ends | None = None
    open_link: Ends | None = None
    panic: Whole | None = None
    casualties: Whole | None = None
    side: Side | None = None
    feature: Feature | None = None
    qualities: Qualities | None = None
    fortification: Fortification | None = None

    @classmethod
    def expand(cls, stated: Any, scope: Scope) -> Any:
        if isinstance(stated, dict) and isinstance(name := stated.get("add_unit"), str):
            return {"add_unit": {"name": name, **{key: stated[key] for key in stated if key != "add_unit"}}}
        return stated

    @model_validator(mode="after")
    def _complete(self) -> Self:
        terrain = (self.feature, self.qualities, self.fortification) != (None, None, None)
        if all(getattr(self, verb) is None for verb in VERBS):
            raise ValueError(f"Say what happens, with one of: {', '.join(VERBS)}.")
        if (self.panic is None and self.casualties is None) != (self.side is None):
            raise ValueError('"side" goes with panic or casualties, as in {panic: 5, side: enemies}.')
        if terrain != bool(self.change_zone):
            raise ValueError('"change_zone" goes with a feature, qualities or a fortification: give both.')
        if any(ends and ends[0] == ends[1] for ends in (self.cut_link, self.open_link)):
            raise ValueError("A link joins two different zones. Name another at one end.")
        return self


class Event(Model):
    round: Positive
    do: Annotated[tuple[Effect, ...], MANY, Field(min_length=1)]
    hidden: Flag = True
    description: str = ""
    gm_notes: str = ""

    @classmethod
    def expand(cls, stated: Any, scope: Scope) -> Any:
        if not isinstance(stated, dict) or "do" in stated:
            return stated
        own = {name: value for name, value in stated.items() if name in cls.model_fields}
        return {**own, "do": [{name: value for name, value in stated.items() if name not in own}]}


def stated_arrivals(event: Any) -> list[Any]:
    """The names of the leaders that an event brings, before it has been validated."""
    data = Event.expand(event, Scope())
    effects = [keyed(each) for each in listed(data.get("do"))] if isinstance(data, dict) else []
    units = [keyed(effect.get("add_unit")) for effect in effects if isinstance(effect, dict)]
    return [unit.get("name") if isinstance(unit, dict) else unit for unit in units]
