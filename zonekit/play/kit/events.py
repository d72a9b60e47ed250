"""Events: what a file says of their timing, and making them happen."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Generic, Self, TypeVar, cast

from pydantic import model_validator

from zonekit.model.clocks import ClockName, Reading
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, Flag, Model, Name, Positive, Scope, keyed, listed
from zonekit.model.findings import Finding, error
from zonekit.model.rolled import PositiveOrDice, WholeOrDice
from zonekit.model.stated import Draft
from zonekit.model.tables import Entry, Rolling
from zonekit.model.words import counted
from zonekit.play.actions import Refused
from zonekit.play.kit import clocks, rolls, tables
from zonekit.play.kit.narration import AN_EVENT, DETAIL, IN_FULL, Brief
from zonekit.play.kit.position import AnyPosition
from zonekit.play.kit.prose import titled
from zonekit.play.kit.words import GM_ONLY, Words, for_gm

DEEPEST = 12  # things that set each other off stop at this depth


class Change(Rolling):
    """What an event can do in any game. A game adds its own verbs."""

    tick: ClockName | None = None
    by: WholeOrDice = 1  # segments; below 0 sets the clock back

    @model_validator(mode="after")
    def _by_goes_with_tick(self) -> Self:
        if "by" in self.model_fields_set and not self.tick:
            raise ValueError("`by` says how far a clock moves. Add `tick`, with the clock's name.")
        return self

    def rolled_by(self, roller: Self) -> Self:
        """As a table's entry: where it names no zone or unit, with those of the change that rolled."""
        return self

    def for_word(self, term: str) -> Self | None:
        """What a word on a table does when this change rolls it, if it is one of the game's."""
        return None

    def lacks(self) -> str:
        """The field that it still needs from the change that rolls for it, if any."""
        return ""


class Trigger(Reading):
    """A game adds its own kinds."""

    KINDS: ClassVar[tuple[str, ...]] = ("full", "clock")

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in self.KINDS) != 1:
            raise ValueError(f"Say what it waits for, with just one of: {', '.join(self.KINDS)}.")
        self.check_level()
        return self

    def words(self) -> Words:
        return clocks.reading_words(self)


class Event(Model):
    """A game adds `do`, its changes. Any field that an event does not have belongs to its one change."""

    name: Name | None = None
    round: PositiveOrDice | None = None  # it has happened by the time that this round starts
    every: Positive | None = None
    when: Trigger | None = None
    times: PositiveOrDice | None = None
    hidden: Flag = True
    description: str = ""
    gm_notes: str = ""

    if TYPE_CHECKING:

        @property
        def do(self) -> Sequence[Change]: ...

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        if isinstance(stated, dict) and "when" not in stated:
            short = {name: value for name, value in stated.items() if name.startswith("when_")}
            stated = {name: value for name, value in stated.items() if name not in short}
            stated |= {"when": {name.removeprefix("when_"): value for name, value in short.items()}} if short else {}
        if not isinstance(stated, dict) or "do" in stated:
            return stated
        own = {name: value for name, value in stated.items() if name in cls.model_fields}
        change = {name: value for name, value in stated.items() if name not in own}
        return {**own, "do": [change]} if change else own

    def is_due(self, round: int) -> bool:
        first = self.round or self.every
        if first is None or round < first:
            return False
        return (round - first) % self.every == 0 if self.every else round == first

    def cue(self) -> Words:
        """When it happens."""
        if self.when:
            return "When ", self.when.words()
        if self.every:
            return f"Every {counted(self.every, 'round').removeprefix('1 ')} from round {self.round or self.every}"
        return f"Round {self.round}" if self.round else "When the GM says"

    def title(self, number: int) -> str:
        return self.name or f"Event {number + 1}"

    def label(self, number: int) -> str:
        """As a choice in a form."""
        return f"Event {number + 1}" + (f": {self.name}" if self.name else "")


def shared_words(change: Change, aim: Words = "") -> list[Words]:
    """A clause for each of the verbs that every game has. `aim` says for what a table is rolled."""
    ticking = [clocks.tick_words(change.tick, change.by)] if change.tick else []
    return [*ticking, *(for_gm((f"roll on {titled(name)}", aim), "the dice decide what comes") for name in change.roll)]


def is_public(position: AnyPosition, number: int) -> bool:
    return not position.encounter.events[number].hidden or position.events[number].revealed


def is_spent(position: AnyPosition, number: int) -> bool:
    event: Event = position.encounter.events[number]
    most = event.times or (None if event.every else 1)
    return most is not None and position.events[number].fired >= most


def to_come(position: AnyPosition) -> list[int]:
    """The numbers of the events that can still happen."""
    return [number for number in range(len(position.events)) if not is_spent(position, number)]


def due(position: AnyPosition, round: int) -> Iterator[int]:
    """The numbers of the events that happen before this round."""
    events = enumerate(position.encounter.events)
    return (number for number, event in events if event.is_due(round) and not is_spent(position, number))


def note(position: AnyPosition, number: int, **progress: int) -> None:
    events = list(position.events)
    events[number] = events[number]._replace(**progress)  # type: ignore[arg-type]
    position.events = tuple(events)


P = TypeVar("P", bound=AnyPosition)
C = TypeVar("C", bound=Change)


def outcomes(encounter: Encounter, roller: C) -> Iterator[C]:
    """Every change that this one's rolls may lead to."""
    rollers, known = [roller], encounter.all_tables()
    for each in rollers:
        for entry in (entry for name in each.roll for entry in known[name].entries.values()):
            yield from filter(None, map(each.for_word, entry.words))
            for change in (stated.rolled_by(each) for stated in cast(Sequence[C], entry.do)):
                rollers += [change] if change.roll and change not in rollers else []
                yield change


def lacking(encounter: Encounter, roller: Change) -> str:
    """The field that this change must add, for the sake of an entry that it may roll."""
    return next(filter(None, (change.lacks() for change in outcomes(encounter, roller))), "")


def faults(encounter: Encounter) -> Iterator[Finding]:
    for number, event in enumerate(encounter.events):
        if event.when and (event.round or event.every):
            yield error("It has both a round and a trigger. Keep `round` (or `every`), or `when`.", "events", number)
        for field in filter(None, (lacking(encounter, change) for change in event.do)):
            advice = f"An entry that this may roll names no {field}. Add `{field}` beside `roll`, or to the entry."
            yield error(advice, "events", number)


def stated_changes(draft: Draft, scope: Scope) -> Iterator[tuple[str, int, Data]]:
    """Those of the events and the tables before they are validated, each with its section and its index there."""
    for section, model in (("events", Event), ("tables", Entry)):
        for index, item in enumerate(draft.lists[section]):
            data = keyed(item.data)
            rows = data.get("entries") if section == "tables" and isinstance(data, dict) else data
            for row in rows.values() if section == "tables" and isinstance(rows, Mapping) else listed(rows):
                part = model.expand(keyed(row), scope)
                changes = listed(part.get("do")) if isinstance(part, dict) else ()
                yield from ((section, index, keyed(each)) for each in changes if isinstance(each, Mapping))


class Events(ABC, Generic[P, C]):
    """How a game's events happen. `C` is its kind of change."""

    @abstractmethod
    def happen(self, position: P, change: C, cause: Words) -> None:
        """The game's own verbs. The dice have been rolled."""

    def change_for(self, position: P, term: str, roller: C | None) -> C | None:
        """What a word on a table does, if it is one of the game's. `roller` is the change that rolled for it."""
        return roller and roller.for_word(term)

    def make(self, position: P, change: C, cause: Words) -> None:
        change = rolls.with_numbers_rolled(position, change, cause)
        self.happen(position, change, cause)
        if change.tick:
            clocks.tick(position, change.tick, change.by)
        for name in change.roll:
            self.roll_on(position, name, cause, change)

    def roll_on(self, position: P, name: str, cause: Words = "the GM", roller: C | None = None) -> None:
        for entry in tables.roll_on(position, name):
            for text in entry.words:
                if change := self.change_for(position, text, roller):
                    self.make(position, change, cause)
                else:
                    position.say("event", text)
            for change in cast(Sequence[C], entry.do):
                self.make(position, change.rolled_by(roller) if roller else change, cause)

    def roll_by_hand(self, position: P, roller: C) -> None:
        if field := lacking(position.encounter, roller):
            raise Refused(f"An entry of this table names no {field}. Choose one to roll it for.")
        self.make(position, roller, for_gm(titled(roller.roll[0]), "the GM"))

    def comes_up(self, position: P, change: C, cause: Words) -> bool:
        """Rolls for a change that only may happen."""
        return True

    def is_triggered(self, position: P, number: int) -> bool:
        reading = position.encounter.events[number].when
        return reading is not None and clocks.is_reached(position, reading)

    def fire(self, position: P, number: int) -> None:
        event = position.encounter.events[number]
        note(position, number, fired=position.events[number].fired + 1)
        title = event.title(number)
        changes = [change for change in event.do if self.comes_up(position, change, title)]
        if event.do and not changes:
            return
        is_named = bool(event.name) and not event.hidden  # its number would tell of the secret ones before it
        if event.description:
            brief = IN_FULL if event.name else Brief(event.description)
            position.say("event", for_gm(f"{title}: "), event.description, brief=brief)
        elif not all(change.tick or change.roll for change in changes):  # those speak for themselves
            brief = Brief(f"Event: {title.removesuffix('.')}.") if event.name else DETAIL
            position.say("event", f"{title}: it happens now.", "" if is_named else GM_ONLY, brief=brief)
        for change in changes:
            self.make(position, change, title if is_named else AN_EVENT)

    def before_round(self, position: P, round: int) -> None:
        for number in due(position, round):
            self.fire(position, number)

    def on_triggers(self, position: P) -> bool:
        """An event fires when its trigger becomes true. Returns whether any did."""
        fired = False
        for number in range(len(position.events)):
            if not self.is_triggered(position, number):
                if position.events[number].sprung:
                    note(position, number, sprung=False)
            elif not position.events[number].sprung and not is_spent(position, number):
                note(position, number, sprung=True)
                self.fire(position, number)
                fired = True
        return fired

    def settle(self, position: P) -> bool:
        """Fires all that is triggered, and all that this triggers in turn. Returns whether anything was."""
        waves = 0
        while waves < DEEPEST and self.on_triggers(position):
            waves += 1
        return waves > 0
