"""What a freeform file may say."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from zonekit.model import encounter, fields, parts
from zonekit.model.fields import MANY, Name, Scope, Side, Term, Whole, ZoneOrUnit, keyed, listed
from zonekit.model.findings import Finding, error
from zonekit.model.stated import Draft, StatedItem, side_of
from zonekit.names import fold, tidy
from zonekit.play.kit import events


def _names(stated: object) -> list[object]:
    """A form gives them in one line."""
    return [name for name in stated.split(",") if name.strip()] if isinstance(stated, str) else listed(stated)


def _boxes(stated: object) -> object:
    """Likewise: "stress 3, luck 1"."""
    if isinstance(stated, dict):
        return stated
    pairs = [tidy(str(each)).rpartition(" ") for each in _names(stated)]
    if not all(name for name, _, _ in pairs):
        raise ValueError("Give each track a name and a number of boxes, such as: stress 3, luck 1.")
    return {name.rstrip(":"): boxes for name, _, boxes in pairs}


Aspects = Annotated[tuple[Name, ...], BeforeValidator(_names)]
Boxes = Annotated[dict[Name, Annotated[fields.Count, Field(le=100)]], BeforeValidator(_boxes)]


class Zone(parts.Zone):
    aspects: Aspects = ()
    hidden_aspects: Aspects = ()


class Unit(parts.Unit):
    initiative: Whole = 0
    tracks: Boxes = Field(default_factory=dict)
    marked: Boxes = Field(default_factory=dict)
    aspects: Aspects = ()
    hidden_aspects: Aspects = ()

    @model_validator(mode="after")
    def _marks_fit(self) -> Self:
        for track, marked in self.marked.items():
            if marked > (boxes := self.tracks.get(track, 0)):
                raise ValueError(f'"{track}" has {marked} marked, of {boxes} boxes. Mark fewer, or add to its tracks.')
        return self


class Objective(parts.Part):
    text: Name
    side: Side = "allies"

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        return {"text": stated} if isinstance(stated, str) else stated


class Change(events.Change):
    add_unit: Annotated[tuple[Unit, ...], MANY] = ()
    remove_unit: fields.UnitNames = ()
    add_aspect: Name | None = None
    remove_aspect: Name | None = None
    reveal: Annotated[tuple[ZoneOrUnit, ...], MANY] = ()
    cut_link: parts.Link | None = None
    open_link: parts.Link | None = None
    target: ZoneOrUnit | None = None  # whose aspect it is

    @model_validator(mode="after")
    def _aspect_has_a_holder(self) -> Self:
        if (self.add_aspect or self.remove_aspect) and not self.target:
            raise ValueError('Say whose aspect it is: add a "target", which is a zone or a unit.')
        return self


class Event(events.Event):
    do: Annotated[tuple[Change, ...], MANY] = ()


class Encounter(encounter.Encounter):
    ZONE_KEYS = encounter.Encounter.ZONE_KEYS | {"reveal", "cut_link", "open_link"}
    UNIT_KEYS = encounter.Encounter.UNIT_KEYS | {"reveal", "remove_unit"}

    game: Term = "freeform"
    zones: tuple[Zone, ...] = ()
    units: tuple[Unit, ...] = ()
    objectives: tuple[Objective, ...] = ()
    events: tuple[Event, ...] = ()

    @classmethod
    def prepare(cls, draft: Draft, scope: Scope) -> Iterable[Finding]:
        """A party starts in the first zone, and an event may name a unit that another brings."""
        for unit in draft.lists["units"]:
            if draft.lists["zones"] and side_of(unit) == "allies":
                unit.data.setdefault("zone", draft.lists["zones"][0].get("name"))
        for event in (each.data for each in draft.lists["events"] if isinstance(each.data, dict)):
            changes = (keyed(change) for change in listed(event.get("do", event)) if isinstance(change, dict))
            names = (StatedItem(keyed(unit)).get("name") for each in changes for unit in listed(each.get("add_unit")))
            scope.later_units |= {fold(name): tidy(name) for name in names}
        return ()

    def faults(self) -> Iterator[Finding]:
        yield from super().faults()
        for number, unit in enumerate(self.units):
            if any(fold(zone.name) == fold(unit.name) for zone in self.zones):
                yield error("A zone has this name too. Rename one of them.", "units", number, "name")
        for number, event in enumerate(self.events):
            if (event.round or event.every) == 1:
                yield error("Round 1 starts as the file has it. Give a round from 2 on.", "events", number)
