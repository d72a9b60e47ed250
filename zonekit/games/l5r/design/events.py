"""Events as a file states them: at the start of a round, something changes."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, ValidationInfo, model_validator

from zonekit.games.l5r.design.parts import Feature, Fortification, Leader, Qualities, Side
from zonekit.model.fields import MANY, Positive, Scope, Whole, ZoneName, keyed, listed, scope_of
from zonekit.model.parts import split_link
from zonekit.play.kit.events import Change as KitChange
from zonekit.play.kit.events import Event as KitEvent

VERBS = ("add_unit", "reveal", "change_zone", "cut_link", "open_link", "panic", "casualties")


def _ends(stated: object, info: ValidationInfo) -> object:
    return split_link(stated, scope_of(info).zones)[:2] if isinstance(stated, str) else stated


Ends = Annotated[tuple[ZoneName, ZoneName], BeforeValidator(_ends)]


class Change(KitChange):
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
    def expand(cls, stated: object, scope: Scope) -> object:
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


class Event(KitEvent):
    round: Positive
    do: Annotated[tuple[Change, ...], MANY, Field(min_length=1)]

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        data = super().expand(stated, scope)
        return {"do": [{}], **data} if isinstance(data, dict) else data  # an empty change says what is missing

    def arrivals(self) -> list[Leader]:
        return [change.add_unit for change in self.do if change.add_unit]


def stated_arrivals(event: object) -> list[object]:
    """The names of the leaders that an event brings, before it has been validated."""
    data = Event.expand(event, Scope())
    changes = [keyed(each) for each in listed(data.get("do"))] if isinstance(data, dict) else []
    units = [keyed(change.get("add_unit")) for change in changes if isinstance(change, dict)]
    return [unit.get("name") if isinstance(unit, dict) else unit for unit in units]
