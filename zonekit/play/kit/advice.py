"""The warnings that every game shares: of clocks, of what waits on them, and of tables."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple, cast

from zonekit.model.clocks import Clock, Reading
from zonekit.model.encounter import Encounter
from zonekit.model.findings import Finding, warning
from zonekit.model.rolled import most
from zonekit.play.kit import tables
from zonekit.play.kit.clocks import segments_of
from zonekit.play.kit.events import Change, Event


class ClockGoal(NamedTuple):
    """An objective that reads a clock, or such a part of one."""

    number: int  # in the encounter's objectives
    reading: Reading
    last_round: int | None = None  # the last round whose events come in time for it, if it has a deadline


def advise(
    encounter: Encounter,
    *,
    others: Iterable[Change] = (),
    goals: Iterable[ClockGoal] | None = None,
    last_round: int | None = None,
    by_hand: bool = False,
) -> Iterator[Finding]:
    """`others` are the changes that the fight can bring beyond its events and tables, each any number of times.

    `goals` are, unless given, the objectives that are Readings. `last_round` is the battle's round limit.
    `by_hand` is for a game whose GM ticks and rolls as a matter of course.
    """
    ticks = _Ticks(encounter, tuple(others))
    if goals is None:
        goals = (ClockGoal(number, each) for number, each in enumerate(encounter.objectives) if _clock_of(each))
    waiting = [("objectives", *goal) for goal in goals]
    waiting += [("events", number, each.when, None) for number, each in enumerate(encounter.events)]
    for index, clock in enumerate(encounter.clocks):
        readers = [each for each in waiting if _clock_of(each[2]) == clock.name]
        is_ticked = ticks.can_tick(clock.name)
        if not is_ticked and not by_hand:
            lost = ", so what waits on it never comes" if readers else ""
            fix = f"Add an event that does, such as {{every: 1, round: 2, tick: {clock.name}}}."
            yield warning(f"Nothing ticks this clock{lost}. {fix}", "clocks", index)
        elif not readers and not by_hand and (shortfall := ticks.shortfall(clock, clock.size, last_round)):
            yield warning(f"This clock cannot fill: it {shortfall}. Tick it more, or make it smaller.", "clocks", index)
        for section, number, reading, deadline in readers:
            never = "This goal cannot be met" if section == "objectives" else "This never happens"
            needed, by = segments_of(reading, clock.size), min(filter(None, (deadline, last_round)), default=None)
            if needed > clock.size:
                yield warning(f"{never}: “{clock.name}” is full at {clock.size}. Lower `to`.", section, number)
            elif needed <= clock.filled:
                yield warning(
                    f"“{clock.name}” starts at {clock.filled}, so this holds at once. Raise `to`.", section, number
                )
            elif is_ticked and not by_hand and (shortfall := ticks.shortfall(clock, needed, by)):
                fix = "Tick it more, or ask for fewer segments."
                yield warning(f"{never}: “{clock.name}” {shortfall}. {fix}", section, number)
    if not by_hand:
        yield from _unrolled(encounter, ticks.changes)


def _clock_of(part: object) -> str:
    return part.clock_name if isinstance(part, Reading) else ""


def _unrolled(encounter: Encounter, changes: Iterable[Change]) -> Iterator[Finding]:
    """A table of words may be for a map, and one from an included file for another fight."""
    rolled = {table.name for table in tables.reached_from(encounter, (name for each in changes for name in each.roll))}
    draft = encounter.origin.draft
    for index, (table, stated) in enumerate(zip(encounter.tables, draft.lists["tables"], strict=True)):
        is_for_battle = stated.document is draft.document and any(entry.do for entry in table.entries.values())
        if is_for_battle and table.name not in rolled:
            fix = f"Add an event such as {{every: 1, round: 2, roll: {table.name}}}, unless you will roll it by hand."
            yield warning(f"Nothing rolls on this table. {fix}", "tables", index)


class _Ticks:
    """How far clocks can come at the very most, so that no warning is a false alarm."""

    def __init__(self, encounter: Encounter, others: Sequence[Change]) -> None:
        self.encounter, self.others, self.tables = encounter, others, encounter.all_tables()
        self.changes = [*others, *(change for event in encounter.events for change in event.do)]
        self.rolls: dict[tuple[str, str], float] = {}

    def can_tick(self, clock: str) -> bool:
        return self.gain(clock, self.changes) > 0

    def gain(self, clock: str, changes: Iterable[Change]) -> float:
        return sum(
            (max(0, most(change.by)) if change.tick == clock else 0)
            + sum(self.roll(clock, name) for name in change.roll)
            for change in changes
        )

    def roll(self, clock: str, table: str) -> float:
        """The most that one roll on a table adds."""
        if (clock, table) not in self.rolls:
            entries = [
                entry for each in tables.reached_from(self.encounter, [table]) for entry in each.entries.values()
            ]
            changes = [change for entry in entries for change in cast(Sequence[Change], entry.do)]
            can_tick = any(change.tick == clock and most(change.by) > 0 for change in changes)
            self.rolls[clock, table] = inf if can_tick else 0  # the answer for a roll that leads back to this table
            if can_tick:
                own = self.tables[table].entries.values()
                self.rolls[clock, table] = max(self.gain(clock, cast(Sequence[Change], entry.do)) for entry in own)
        return self.rolls[clock, table]

    def shortfall(self, clock: Clock, needed: int, last_round: int | None) -> str:
        """Nothing, if it can come that far."""
        if (level := self.levels(last_round)[clock.name]) >= needed:
            return ""
        is_late = last_round is not None and self.levels(None)[clock.name] > level
        return f"comes to {level} of {clock.size} at most" + (f" by round {last_round}" if is_late else "")

    def levels(self, last_round: int | None) -> dict[str, int]:
        """An event that waits on a clock counts once the others can bring that clock far enough."""
        clocks = {clock.name: clock for clock in self.encounter.clocks}
        levels = {name: clock.filled for name, clock in clocks.items()}

        def can_happen(event: Event) -> bool:
            name = _clock_of(event.when)
            return not name or not event.when or levels[name] >= segments_of(event.when, clocks[name].size)

        while True:
            causes = [(_times(event, last_round), event.do) for event in self.encounter.events if can_happen(event)]
            causes.append((inf, self.others))
            before = dict(levels)
            for name, clock in clocks.items():
                gains = (times * gain for times, changes in causes if times and (gain := self.gain(name, changes)))
                levels[name] = int(min(clock.size, clock.filled + sum(gains)))
            if levels == before:
                return levels


def _times(event: Event, last_round: int | None) -> float:
    """The most that it can happen."""
    if event.when or not (first := event.round or event.every):
        return event.times or (inf if event.every else 1)
    if last_round is not None and first > last_round:
        return 0
    if not event.every:
        return 1
    return min(event.times or inf, inf if last_round is None else (last_round - first) // event.every + 1)
