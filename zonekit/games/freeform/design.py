"""What a freeform file may say."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Annotated, ClassVar, Self

from pydantic import BeforeValidator, Field, model_validator

from zonekit.model import encounter, fields, parts, tables
from zonekit.model.clocks import Reading
from zonekit.model.fields import MANY, Name, Scope, Side, Term, ZoneName, ZoneOrUnit, keyed, listed
from zonekit.model.findings import Finding, error
from zonekit.model.rolled import OrDice, WholeOrDice, least, most
from zonekit.model.stated import Draft, StatedItem, side_of
from zonekit.model.words import counted
from zonekit.names import fold, tidy
from zonekit.play.kit import events
from zonekit.play.kit.words import UnitCalled, Words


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
Boxes = Annotated[dict[Name, Annotated[int, OrDice(0, 100)]], BeforeValidator(_boxes)]


class Zone(parts.Zone):
    aspects: Aspects = ()
    hidden_aspects: Aspects = ()


class Unit(parts.Unit):
    initiative: WholeOrDice = 0
    tracks: Boxes = Field(default_factory=dict)
    marked: Boxes = Field(default_factory=dict)
    aspects: Aspects = ()
    hidden_aspects: Aspects = ()

    @model_validator(mode="after")
    def _marks_fit(self) -> Self:
        for track, marked in self.marked.items():
            if most(marked) > least(boxes := self.tracks.get(track, 0)):
                raise ValueError(f'"{track}" has {marked} marked, of {boxes} boxes. Mark fewer, or add to its tracks.')
        return self

    def track(self, name: str) -> str:
        """As the unit spells it; empty if it has no such track."""
        return next((each for each in self.tracks if fold(each) == fold(name)), "")


class Objective(parts.Part, Reading):
    text: Name = ""
    side: Side = "allies"

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        return {"text": stated} if isinstance(stated, str) else stated

    @model_validator(mode="after")
    def _says_what(self) -> Self:
        self.check_level()
        if (self.full and self.clock) or not (self.clock_name or (self.text and self.to is None)):
            raise ValueError('Say what they want: add "text", or name one clock with "full" or "clock".')
        return self


class Arrival(Unit):
    zone: ZoneName = ""  # the target's, unless stated


class Change(events.Change):
    add_unit: Annotated[tuple[Arrival, ...], MANY] = ()
    count: Annotated[int, OrDice(0, 20)] = 1  # of each unit that is added
    remove_unit: fields.UnitNames = ()
    add_aspect: Name | None = None
    remove_aspect: Name | None = None
    reveal: Annotated[tuple[ZoneOrUnit, ...], MANY] = ()
    cut_link: parts.Link | None = None
    open_link: parts.Link | None = None
    mark: Name | None = None  # a track
    boxes: WholeOrDice = 1
    target: ZoneOrUnit | None = None  # whose aspect or track it is, or for whom a table is rolled

    def lacks(self) -> str:
        needs = self.add_aspect or self.remove_aspect or self.mark or not all(unit.zone for unit in self.add_unit)
        return "target" if needs and not self.target else ""

    def rolled_by(self, roller: Self) -> Self:
        return self.model_copy(update={"target": self.target or roller.target})

    def for_word(self, term: str) -> Self | None:
        with suppress(ValueError):  # words that will not do for a name are read aloud
            return self.of({"add_aspect": term}).rolled_by(self) if self.target else None
        return None


class Trigger(events.Trigger):
    KINDS: ClassVar = (*events.Trigger.KINDS, "wounded")

    wounded: fields.UnitName | None = None  # it has `to` boxes left, or half of them
    track: Name | None = None  # its first, unless stated

    def words(self) -> Words:
        left = counted(self.to, "box", "boxes") if isinstance(self.to, int) else "half its boxes"
        track = f" of {self.track}" if self.track else ""
        return (UnitCalled(self.wounded), f" has {left}{track} left") if self.wounded else super().words()

    def track_of(self, unit: Unit) -> str:
        return unit.track(self.track) if self.track else next(iter(unit.tracks), "")


class Event(events.Event):
    when: Trigger | None = None
    do: Annotated[tuple[Change, ...], MANY] = ()


class Entry(tables.Entry):
    do: Annotated[tuple[Change, ...], MANY] = ()


class RollTable(tables.RollTable):
    entries: Mapping[str, Entry] = Field(max_length=tables.MOST_TOTALS)


class Encounter(encounter.Encounter):
    ZONE_KEYS = encounter.Encounter.ZONE_KEYS | {"reveal", "cut_link", "open_link"}
    UNIT_KEYS = encounter.Encounter.UNIT_KEYS | {"reveal", "remove_unit", "wounded", "when_wounded"}

    game: Term = "freeform"
    zones: tuple[Zone, ...] = ()
    units: tuple[Unit, ...] = ()
    objectives: tuple[Objective, ...] = ()
    events: tuple[Event, ...] = ()
    tables: tuple[RollTable, ...] = ()

    @classmethod
    def prepare(cls, draft: Draft, scope: Scope) -> Iterable[Finding]:
        """A party starts in the first zone, and an event may name a unit that another brings."""
        for unit in draft.lists["units"]:
            if draft.lists["zones"] and side_of(unit) == "allies":
                unit.data.setdefault("zone", draft.lists["zones"][0].get("name"))
        for *_, change in events.stated_changes(draft, scope):
            names = (StatedItem(keyed(unit)).get("name") for unit in listed(change.get("add_unit")))
            scope.later_units |= {fold(name): tidy(name) for name in names}
        return ()

    def arrivals(self) -> list[Arrival]:
        causes: list[Event | Entry] = [
            *self.events,
            *(each for table in self.tables for each in table.entries.values()),
        ]
        return [unit for cause in causes for change in cause.do for unit in change.add_unit]

    def faults(self) -> Iterator[Finding]:
        yield from super().faults()
        yield from events.faults(self)
        for number, unit in enumerate(self.units):
            if any(fold(zone.name) == fold(unit.name) for zone in self.zones):
                yield error("A zone has this name too. Rename one of them.", "units", number, "name")
        for number, event in enumerate(self.events):
            if (event.round or event.every) == 1:
                yield error("Round 1 starts as the file has it. Give a round from 2 on.", "events", number)
            if any(change.lacks() for change in event.do):
                yield error(
                    'Say where or to whom: add a "target" (a zone or a unit), or the unit\'s "zone".', "events", number
                )
