"""A mass battle as designed."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from zonekit.games.l5r import terms
from zonekit.games.l5r.design.events import Change, Event, RollTable
from zonekit.games.l5r.design.parts import ARMY_FIGURES, Army, HouseRules, Leader, PlannedObjective, Zone
from zonekit.games.l5r.design.templates import ARMIES, LEADERS
from zonekit.model import encounter
from zonekit.model.fields import MANY, Fields, Scope, Term, keyed
from zonekit.model.findings import Finding, error
from zonekit.model.stated import Draft, side_of
from zonekit.model.words import Side
from zonekit.names import fold, tidy
from zonekit.play.kit import events


class Encounter(encounter.Encounter):
    """A Legend of the Five Rings mass battle."""

    ZONE_KEYS: ClassVar[frozenset[str]] = encounter.Encounter.ZONE_KEYS | {
        *("march", "via", "reveal", "change_zone", "cut_link", "open_link")
    }
    UNIT_KEYS: ClassVar[frozenset[str]] = encounter.Encounter.UNIT_KEYS | {"assault", "challenge", "rally"}

    game: Term = "l5r"
    zones: tuple[Zone, ...] = ()
    units: tuple[Leader, ...] = ()
    armies: Annotated[tuple[Army, ...], MANY] = ()
    objectives: tuple[PlannedObjective, ...] = ()
    events: tuple[Event, ...] = ()
    tables: tuple[RollTable, ...] = ()
    house_rules: HouseRules = Field(default_factory=HouseRules)

    @classmethod
    def builtin_templates(cls) -> Mapping[str, Fields]:
        return LEADERS

    @classmethod
    def definitions(cls) -> Mapping[str, Mapping[str, Fields]]:
        return {"templates": LEADERS, "armies": ARMIES}

    @classmethod
    def prepare(cls, draft: Draft, scope: Scope) -> Iterable[Finding]:
        draft.fields["game"] = "l5r"
        # A party file names no zone: its leaders join the first ally who has one, or else start in the first zone.
        allies = [entry for entry in draft.lists["units"] if side_of(entry) == "allies"]
        starts = [entry.get("zone") for entry in allies] + [entry.get("name") for entry in draft.lists["zones"]]
        for entry in allies:
            if start := next(filter(None, starts), None):
                entry.data.setdefault("zone", start)
        for entry in draft.lists["armies"]:
            if entry.under and "template" in entry.own:  # this fight's template, not the figures of the party's army
                entry.data = {
                    name: value for name, value in entry.data.items() if name in entry.own or name not in ARMY_FIGURES
                }
        found = []
        for section, index, change in events.stated_changes(draft, scope):
            leader = keyed(change.get("add_unit"))
            if not isinstance(name := leader.get("name") if isinstance(leader, dict) else leader, str):
                continue
            if fold(name) in scope.later_units and section == "events":  # several entries may bring the same one
                found.append(error(f'Two units are called "{name}". Give one another name.', section, index))
            scope.later_units.setdefault(fold(name), tidy(name))
        return found

    def faults(self) -> Iterator[Finding]:
        yield from super().faults()
        yield from events.faults(self)
        yield from self._army_faults()
        yield from self._leader_faults()
        sides = {leader.name: leader.side for leader in (*self.units, *self.arrivals())}
        built = {change.change_zone for change in self.changes() if change.fortification}
        for index, each in enumerate(self.objectives):
            if each.unit and sides[each.unit] == each.side:
                yield error(f"{each.unit} is one of the {each.side}. Name a foe.", "objectives", index, "unit")
            if each.zone and self.zone(each.zone).fortification == "none" and each.zone not in built:
                advice = f"{each.zone} has no fortification to capture. Give it one, or name another zone."
                yield error(advice, "objectives", index, "zone")

    def _army_faults(self) -> Iterator[Finding]:
        for index, army in enumerate(self.armies):
            if any(earlier.side == army.side for earlier in self.armies[:index]):
                yield error(f"The {army.side} have two armies. Keep one a side.", "armies", index, "side")
            if army.commander and army.commander not in (leader.name for leader in self.leaders(army.side)):
                advice = f"{army.commander} is not a leader of the {army.side} at the start. Name one who is."
                yield error(advice, "armies", index, "commander")

    def _leader_faults(self) -> Iterator[Finding]:
        forts = {zone.name: zone.fortification for zone in self.zones}
        holders: dict[str, str] = {}
        for index, leader in enumerate(self.units):
            if leader.fortified and forts[leader.zone] == "none":
                advice = f'{leader.zone} has no fortification. Give it one, or leave "fortified" out.'
                yield error(advice, "units", index, "fortified")
            elif leader.fortified and holders.setdefault(leader.zone, leader.name) != leader.name:
                advice = f"A fortification holds one cohort, and {holders[leader.zone]} has this one. Choose one."
                yield error(advice, "units", index, "fortified")
            if bool(leader.air) != bool(leader.fire or leader.water):
                advice = "Focus needs fire and air, and vigilance needs air and water. Add the missing ring."
                yield error(advice, "units", index)

    def army(self, side: Side) -> Army:
        """A side that states no army has one of ashigaru."""
        stated = next((army for army in self.armies if army.side == side), None)
        return stated or Army.of({"side": side}, self.origin.scope)

    def leaders(self, side: Side) -> list[Leader]:
        return [leader for leader in self.units if leader.side == side]

    def commander(self, side: Side) -> Leader | None:
        if name := self.army(side).commander:
            return next(leader for leader in self.units if leader.name == name)
        # One who is in view comes first, so that adding a secret leader changes nothing that the players see.
        hidden = {zone.name for zone in self.zones if zone.hidden or "allies" in zone.concealed_from}
        seen = [each for each in self.leaders(side) if side == "allies" or not (each.hidden or each.zone in hidden)]
        return max(seen or self.leaders(side), key=lambda each: each.command, default=None)

    def arrivals(self) -> list[Leader]:
        """The leaders that events and tables may bring."""
        entries = (entry for table in self.tables for entry in table.entries.values())
        rolled = [change.add_unit for entry in entries for change in entry.do if change.add_unit]
        return [*(leader for event in self.events for leader in event.arrivals()), *rolled]

    def changes(self, numbers: Iterable[int] | None = None) -> Iterator[Change]:
        """All that the events, or those with these numbers, may bring: their own changes, and what they may roll."""
        for event in self.events if numbers is None else (self.events[number] for number in numbers):
            for change in event.do:
                yield change
                yield from events.outcomes(self, change) if change.roll else ()

    def clock_goals(self, side: Side) -> list[PlannedObjective]:
        return [each for each in self.objectives if each.side == side and not each.pursue]

    def planned(self, side: Side, objective: terms.Objective) -> PlannedObjective | None:
        """What the file says of this objective, or of all of its kind."""
        kind, target = objective
        for each in self.objectives:
            if each.pursue == kind and each.side == side and (each.zone or each.unit) in (None, target):
                return each
        return None
