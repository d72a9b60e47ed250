"""Events: what a file says of their timing, and making them happen."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Generic, TypeVar

from zonekit.model.fields import Flag, Model, Name, Positive, Scope
from zonekit.model.words import counted
from zonekit.play.kit.position import AnyPosition
from zonekit.play.kit.words import GM_ONLY, Words, for_gm

DEEPEST = 12  # things that set each other off stop at this depth


class Event(Model):
    """A game adds `do`, its changes. Any field that an event does not have belongs to its one change."""

    name: Name | None = None
    round: Positive | None = None  # it has happened by the time that this round starts
    every: Positive | None = None
    times: Positive | None = None
    hidden: Flag = True
    description: str = ""
    gm_notes: str = ""

    if TYPE_CHECKING:

        @property
        def do(self) -> Sequence[Model]: ...

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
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
        if self.every:
            return f"Every {counted(self.every, 'round').removeprefix('1 ')} from round {self.round or self.every}"
        return f"Round {self.round}" if self.round else "When the GM says"

    def title(self, number: int) -> str:
        return self.name or f"Event {number + 1}"

    def label(self, number: int) -> str:
        """As a choice in a form."""
        return f"Event {number + 1}" + (f": {self.name}" if self.name else "")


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
C = TypeVar("C")


class Events(ABC, Generic[P, C]):
    """How a game's events happen. `C` is its kind of change."""

    @abstractmethod
    def happen(self, position: P, change: C, cause: Words) -> None: ...

    def comes_up(self, position: P, change: C, cause: Words) -> bool:
        """Rolls for a change that only may happen."""
        return True

    def is_triggered(self, position: P, number: int) -> bool:
        return False

    def fire(self, position: P, number: int) -> None:
        event = position.encounter.events[number]
        note(position, number, fired=position.events[number].fired + 1)
        title = event.title(number)
        changes = [change for change in event.do if self.comes_up(position, change, title)]
        if event.do and not changes:
            return
        is_named = bool(event.name) and not event.hidden  # its number would tell of the secret ones before it
        if event.description:
            position.say("event", for_gm(f"{title}: "), event.description)
        else:
            position.say("event", f"{title}: it happens now.", "" if is_named else GM_ONLY)
        for change in changes:
            self.happen(position, change, title if is_named else "an event")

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
