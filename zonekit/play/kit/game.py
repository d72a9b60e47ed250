"""What a game supplies. Everything above this layer knows a game only through these two protocols."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, Self

from zonekit.model.encounter import Encounter
from zonekit.model.findings import Finding
from zonekit.model.parts import Table as RollTable
from zonekit.model.scene import Scene
from zonekit.model.words import Audience, Side
from zonekit.play.actions import Action, Outcome, Quote, Toll
from zonekit.play.forms import DesignForms, Form
from zonekit.play.table import Table


class Turn(NamedTuple):
    side: Side
    unit: str


class State(Protocol):
    """A battle as it stands, in small plain values."""

    round: int
    outcome: Outcome | None

    def copy(self) -> Self: ...

    def turn(self) -> Turn | None:
        """Who acts next. None when the battle is over, or when only `proceed` moves it on."""

    def actions(self) -> list[Action]:
        """Every action that the rules allow now, for whoever's turn it is and those they command."""

    def quote(self, action: Action, audience: Audience = "gm") -> Quote:
        """What the action would cost and risk, as far as the audience knows. Never raises: it refuses."""

    def apply(self, action: Action, table: Table) -> None:
        """Carry out an action, or one of `forms`, in place. Raises Refused; the caller then drops this copy."""

    def suggest(self) -> Action:
        """What the built-in tactics would do: the same for the same state, from what that side knows."""

    def forms(self) -> tuple[Form, ...]:
        """What the GM may do outside the rules, as `Action(form.name, options=values)`.

        The form called `other` is for a technique that the rules do not know, and `note` writes in the log.
        """

    def suppose(self, unit: str, zone: str | None = None) -> Self:
        """A copy in which it is this unit's turn, fresh, and standing in `zone` if one is given."""

    def scene(self, audience: Audience) -> Scene: ...

    def toll(self) -> Toll: ...

    def to_data(self) -> dict[str, Any]:
        """JSON with named keys, which `Game.restore` reads in this and every later version."""


class Box(NamedTuple):
    """A bracket of a sketch: `[label: name (note, note + note)]`."""

    name: str
    label: str
    notes: tuple[str, ...]
    row: int
    column: int
    engaged: int  # -1 if it stands left of an engagement link, 1 if right of one, else 0


class Shift(NamedTuple):
    """What an adjustment moves, so that several can be added up, or seen to cancel."""

    subject: str  # a unit or an army
    figure: str  # such as "attack"; for a unit that is added or left out, its kind and zone
    old: int
    new: int
    wording: str = ""  # of a figure: "attack {new}, not {old}"

    def __str__(self) -> str:
        return f"{self.subject}: {self.wording.format(old=self.old, new=self.new)}"

    @classmethod
    def unit(cls, name: str, kind: str, zone: str, *, added: bool) -> Shift:
        return cls(name, f"{kind} in {zone}", int(not added), int(added))


@dataclass(frozen=True)
class Adjustment:
    """One small change to the enemy force. It unpacks as its text and its encounter."""

    text: str
    encounter: Encounter
    shift: Shift | None = None

    def __iter__(self) -> Iterator[Any]:
        return iter((self.text, self.encounter))


class Game(Protocol):
    name: str  # as files spell it
    title: str
    encounter: type[Encounter]
    table_field: str  # the field of a zone that a table's entry fills

    def begin(self, encounter: Any) -> State:
        """The opening position. It rolls no dice, so a simulation may copy it for each battle."""

    def restore(self, encounter: Any, data: Mapping[str, Any]) -> State: ...

    def advise(self, encounter: Any) -> Iterable[Finding]:
        """Warnings about a valid encounter."""

    def forms(self, encounter: Any) -> DesignForms: ...

    def table(self) -> RollTable:
        """The table that `improvise` rolls on unless it is given another."""

    def field(self, seed: int) -> dict[str, Any]:
        """The stated data of the map that `improvise` fills in unless it is given one."""

    def rolled(self, encounter: Any) -> list[str]:
        """The zones that a table is rolled for, in order."""

    def knows(self, note: str) -> bool:
        """Whether a sketch's note is one of this game's words: how a sketch's game is told."""

    def sketch(self, boxes: Sequence[Box]) -> list[dict[str, Any]]:
        """The stated zone for each box. Raises EncounterError."""

    def muster(self, encounter: Any, party: Any, difficulty: str, seed: int) -> Encounter:
        """The encounter ready to play: the stated `party` (or its own, or a sample), enemies, and an objective.

        This also settles whatever a recipe leaves to the seed.
        """

    def with_party(self, encounter: Any, members: Sequence[Mapping[str, Any]]) -> Encounter:
        """The encounter with these members where its party stood, and the enemies as they are."""

    def recast(self, encounter: Any) -> Encounter:
        """A sample battle without its script, and with its enemies left for `muster` to choose."""

    def kept_enemies(self, encounter: Any) -> list[str]:
        """What `with_enemies` leaves alone, by name: all that was made by hand, or that the story needs."""

    def army(self, encounter: Any, state: Any = None) -> dict[str, Any] | None:
        """The party's army as its file states it, if this game has armies."""

    def party(self, encounter: Any, state: Any = None) -> list[dict[str, Any]]:
        """The allies as a party file states them; with a state, as that battle has left them."""

    def adjustments(self, encounter: Any, harder: bool) -> list[Adjustment]:
        """Each single step that makes the enemy force stronger, or weaker."""

    def omissions(self, encounter: Any) -> list[Adjustment]:
        """The encounter without each one of its gimmicks (or the like) and enemies, to measure what each is worth."""


def play_out(state: State, table: Table) -> int:
    """Let the tactics finish a battle, in place. Returns how many actions were taken."""
    taken = 0
    while state.outcome is None:
        action = state.suggest()
        state.apply(action, table)
        taken += action.kind != "pass" and action.kind != "proceed"
    return taken
