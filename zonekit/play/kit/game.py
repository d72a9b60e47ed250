"""What a game supplies. Everything above this layer knows a game only through `Game` and `State`."""

from __future__ import annotations

import inspect
import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Generic, NamedTuple, Self

from typing_extensions import TypeVar

from zonekit.files.document import Place
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, Fields
from zonekit.model.findings import Finding
from zonekit.model.scene import Scene
from zonekit.model.tables import RollTable
from zonekit.model.words import Audience, Side
from zonekit.play.actions import Action, Outcome, Quote, Refused, Toll
from zonekit.play.forms import DesignForms, Form
from zonekit.play.table import Table

NO_TACTICS = "This game has no built-in tactics, so zonekit cannot play it by itself. Play it in the Stepper."


class Turn(NamedTuple):
    side: Side
    unit: str


class Stake(NamedTuple):
    """An objective that wins the battle."""

    key: str  # as a Toll gives it
    side: Side
    words: str  # they follow "to": "hold Bridge"
    number: int | None  # among the encounter's objectives, if it is stated


class State(ABC):
    """A position as the layers above see it. A game's own is its Position and this together."""

    round: int
    outcome: Outcome | None
    not_recapped: ClassVar[tuple[str, ...]] = ()  # how the tracks and goals begin that a round's recap leaves out

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def turn(self) -> Turn | None:
        """Who acts next. None when the battle is over, or when only `proceed` moves it on."""

    @abstractmethod
    def actions(self) -> list[Action]:
        """Every action that the rules allow now, for whoever's turn it is and those they command."""

    @abstractmethod
    def quote(self, action: Action, audience: Audience = "gm") -> Quote:
        """What the action would cost and risk, as far as the audience knows. Never raises: it refuses."""

    @abstractmethod
    def apply(self, action: Action, table: Table) -> None:
        """Carry out an action, or one of `forms`, in place. Raises Refused; the caller then drops this copy."""

    def suggest(self) -> Action:
        """What the built-in tactics would do: the same for the same state, from what that side knows."""
        raise Refused(NO_TACTICS)

    def suggest_carelessly(self) -> Action:
        """The same for a party that hits whatever is nearest and ignores the ground. Its foes stay careful."""
        return self.suggest()

    def reason_for_suggestion(self) -> str:
        """Why `suggest` gives what it does, as a sentence that tells nothing which that side does not know."""
        return ""

    @property
    def has_tactics(self) -> bool:
        """Whether the game supplies `suggest`. If not, every turn is the GM's."""
        return type(self).suggest is not State.suggest

    @abstractmethod
    def forms(self) -> tuple[Form, ...]:
        """What the GM may do outside the rules, as `Action(form.name, options=values)`.

        The form called `other` is for a technique that the rules do not know, and `note` writes in the log.
        """

    @abstractmethod
    def suppose(self, unit: str, zone: str | None = None) -> Self:
        """A copy in which it is this unit's turn, fresh, and standing in `zone` if one is given."""

    @abstractmethod
    def draw(self, audience: Audience) -> Scene:
        """The game's View of it."""

    @abstractmethod
    def has_met(self, unit: str) -> bool: ...

    @abstractmethod
    def skip_turn(self) -> None:
        """Hand the turn on, with nothing else happening, and for good in this round."""

    def scene(self, audience: Audience) -> Scene:
        """While the turn is that of a unit whom the players have never met, they see the turn that follows it."""
        state = self
        while audience != "gm" and (turn := state.turn()) and not state.has_met(turn.unit):
            state = state.copy()
            state.skip_turn()
        return state.draw(audience)

    def toll(self) -> Toll:
        return Toll((), {})

    def stakes(self) -> list[Stake]:
        return []

    @abstractmethod
    def to_data(self) -> Data: ...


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
    wording: str = ""  # of a figure: "{new} Wound{s}, not {old}"

    def __str__(self) -> str:
        return f"{self.subject}: {self._filled(self.wording)}"

    @property
    def outcome(self) -> str:
        """The new figure alone."""
        return self._filled(self.wording.replace("{old} → ", "").partition(", not ")[0])

    def _filled(self, wording: str) -> str:
        return wording.format(old=self.old, new=self.new, s="s" * (self.new != 1))

    @classmethod
    def unit(cls, name: str, kind: str, zone: str, *, added: bool) -> Shift:
        return cls(name, f"{kind} in {zone}", int(not added), int(added))


@dataclass(frozen=True)
class Adjustment:
    """One small change to a fight."""

    text: str
    encounter: Encounter
    shift: Shift | None = None
    ground: Place = ()  # the zone or the link, if it takes a gimmick or the like from one


class Scale(NamedTuple):
    """How far to take a fight from what it is. Each counts steps, up or down."""

    size: int = 0  # more foes, or more for the party to do
    figures: int = 0  # better foes, in steps that are much smaller
    length: int = 0  # a longer task
    haste: int = 0  # the enemies' own goal comes sooner


class Scaled(NamedTuple):
    encounter: Encounter
    changes: tuple[str, ...] = ()  # each from its first value to its last


E = TypeVar("E", bound=Encounter, default=Encounter)
S = TypeVar("S", bound=State, default=State)


class Game(ABC, Generic[E, S]):
    """Three methods are needed. The rest are for tactics and builders, which a game may do without."""

    name: str  # as files spell it
    title: str
    encounter: type[E]
    table_field = ""  # the field of a zone that a table's entry fills; empty if the game rolls no maps
    has_attacks = True  # False if `attack` is always refused, so that nothing offers it
    rounds: ClassVar[
        Mapping[str, tuple[int, int]]
    ] = {}  # how long a fitted fight lasts, by difficulty, if that matters

    @abstractmethod
    def begin(self, encounter: E) -> S:
        """The opening position. It rolls no dice, so a simulation may copy it for each battle."""

    @abstractmethod
    def restore(self, encounter: E, data: Fields) -> S: ...

    @abstractmethod
    def forms(self, encounter: E) -> DesignForms: ...

    @property
    def data_folder(self) -> Path:
        return Path(inspect.getfile(type(self))).parent / "data"

    def earliest_catalog(self) -> Fields | None:
        """`data/format-1.json` beside the game: the definitions and defaults of the saves that carry none."""
        file = self.data_folder / "format-1.json"
        return json.loads(file.read_bytes()) if file.exists() else None

    def advise(self, encounter: E) -> Iterable[Finding]:
        """Warnings about a valid encounter."""
        return ()

    def how_to_run(self, encounter: E) -> list[str]:
        """Two or three lines for the GM's sheet, on how the tactics would play the foes."""
        return []

    # Rolled maps and sketches

    def table(self) -> RollTable:
        """The table that `improvise` rolls on unless it is given another."""
        raise NotImplementedError("A game that has a table_field supplies its table.")

    def field(self, seed: int) -> Data:
        """The stated data of the map that `improvise` fills in unless it is given one."""
        return {"game": self.name, "zones": ["Zone 1"]}

    def rolled(self, encounter: E) -> list[str]:
        """The zones that a table is rolled for, in order."""
        return [zone.name for zone in encounter.zones] if self.table_field else []

    def knows(self, note: str) -> bool:
        """Whether a sketch's note is one of this game's words: how a sketch's game is told."""
        return False

    def sketch(self, boxes: Sequence[Box]) -> list[Data]:
        """The stated zone for each box. Raises EncounterError."""
        return [{"name": box.name or box.label} for box in boxes]

    # The party and its enemies

    def muster(self, encounter: E, party: Sequence[Fields] | None, difficulty: str, seed: int) -> E:
        """The encounter ready to play: the stated `party` (or its own, or a sample), enemies, and an objective.

        This also settles whatever a recipe leaves to the seed.
        """
        return encounter if party is None else self.with_party(encounter, party)

    @property
    def musters(self) -> bool:
        """Whether the game supplies `muster`. If not, a difficulty means nothing in it."""
        return type(self).muster is not Game.muster

    def with_party(self, encounter: E, members: Sequence[Fields]) -> E:
        """The encounter with these members where its party stood, and the enemies as they are."""
        return encounter.with_party(members)

    def recast(self, encounter: E) -> E:
        """A sample battle without its script, and with its enemies left for `muster` to choose."""
        return encounter

    def kept_enemies(self, encounter: E) -> list[str]:
        """What `with_enemies` leaves alone, by name: all that was made by hand, or that the story needs."""
        return [unit.name for unit in encounter.units if unit.side == "enemies"]

    def army(self, encounter: E, state: S | None = None) -> Data | None:
        """The party's army as its file states it, if this game has armies."""
        return None

    def party(self, encounter: E, state: S | None = None) -> list[Data]:
        """The allies as a party file states them; with a state, as that battle has left them."""
        allies = (unit for unit in encounter.units if unit.side == "allies")
        return [unit.model_dump(mode="json", exclude_defaults=True, exclude={"side", "zone"}) for unit in allies]

    # Generated fights, for a game that has tables in `data/generator/`

    def deploy(self, encounter: E, party: Sequence[Fields] | None) -> E:
        """A bare map with this party on it, or a sample party."""
        return encounter if party is None else self.with_party(encounter, party)

    def party_words(self, encounter: E, difficulty: str) -> Data:
        """What the generator's tables may use, for this party at this difficulty. What they may need is a bool."""
        return {}

    # Fitting and tuning

    def is_manned(self, encounter: E) -> bool:
        """Whether it has its enemies already, and leaves nothing for `muster` to settle."""
        return any(unit.side == "enemies" for unit in encounter.units)

    def first_guess(self, encounter: E, difficulty: str) -> Scale:
        """Where a fit starts, from the two sides' figures alone."""
        return Scale()

    def scaled(self, encounter: E, scale: Scale) -> Scaled:
        """Steps beyond what the rules or the story allow change nothing more."""
        return Scaled(encounter)

    def adjustments(self, encounter: E, harder: bool) -> Iterable[Adjustment]:
        """Each single step that makes the fight harder, or easier."""
        return ()

    def omissions(self, encounter: E) -> Iterable[Adjustment]:
        """The encounter without each one of its gimmicks (or the like) and enemies, to measure what each is worth."""
        return ()


def play_out(state: State, table: Table, *, careless: bool = False) -> int:
    """Let the tactics finish a battle, in place. Returns how many actions were taken."""
    taken, suggest = 0, state.suggest_carelessly if careless else state.suggest
    while state.outcome is None:
        action = suggest()
        state.apply(action, table)
        taken += action.kind != "pass" and action.kind != "proceed"
    return taken
