"""What every game's position has: a board, a round, events, and the one way to speak and to ask."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Generic, NamedTuple, Self

from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data
from zonekit.model.parts import Unit
from zonekit.model.scene import Artwork
from zonekit.model.words import Audience, Side
from zonekit.play.actions import Outcome
from zonekit.play.dice import Dice
from zonekit.play.forms import Form
from zonekit.play.kit import codec
from zonekit.play.kit.board import Board, Path, Place, Z
from zonekit.play.kit.caches import Latest
from zonekit.play.kit.codec import REBUILT, SCRATCH
from zonekit.play.kit.narration import IN_FULL, Brief, Narrator
from zonekit.play.kit.prose import in_the_plural, zone_called
from zonekit.play.kit.words import (
    GM,
    About,
    ClockCalled,
    FiguresOf,
    LinkCalled,
    Subject,
    UnitCalled,
    Words,
    ZoneCalled,
    in_full,
    spoken,
    subjects,
)
from zonekit.play.log import Entry, Kind
from zonekit.play.table import Question, Table

_NO_TABLE = Table(Dice(0))


class EventProgress(NamedTuple):
    fired: int = 0
    sprung: bool = False  # its trigger is true, and must be false before it can fire again
    revealed: bool = False


class ClockProgress(NamedTuple):
    size: int
    filled: int
    hidden: bool


@dataclass(eq=False, kw_only=True)
class Position(Generic[Z]):
    """A battle as it stands. A game adds its own fields, and all of them are saved unless they say otherwise."""

    encounter: Annotated[Encounter, SCRATCH]
    board: Annotated[Board[Z], REBUILT]
    round: int = 1
    outcome: Outcome | None = None
    events: tuple[EventProgress, ...] = ()  # one for each of the encounter's
    clocks: dict[str, ClockProgress] = field(default_factory=dict)  # by name; replaced, so that copies may share it
    entered: Annotated[frozenset[str], SCRATCH] = frozenset()  # the zones that anybody came into, for a playtest
    table_rolls: Annotated[int, SCRATCH] = 0  # how many the roll on a table that is under way has led to
    table: Annotated[Table, SCRATCH] = _NO_TABLE
    log: Annotated[list[Entry] | None, SCRATCH] = None  # None in a simulation: then spend no time on words
    narrators: Annotated[tuple[Narrator, Narrator] | None, SCRATCH] = None  # the GM's and the players', for this log
    latest: Annotated[Latest, SCRATCH] = field(default_factory=Latest)

    def __post_init__(self) -> None:
        self.events = self.events or (EventProgress(),) * len(self.encounter.events)
        clocks = self.encounter.clocks
        self.clocks = self.clocks or {each.name: ClockProgress(each.size, each.filled, each.hidden) for each in clocks}

    def copy(self) -> Self:
        """A game extends this to copy each field that it changes in place."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.table, twin.log, twin.narrators = _NO_TABLE, None, None
        return twin

    def set_board(self, board: Board[Z]) -> None:
        self.board = board

    def note_arrival(self, zone: str) -> None:
        if zone not in self.entered:
            self.entered |= {zone}

    def past_events(self) -> tuple[int, ...]:
        return tuple(number for number, event in enumerate(self.events) if event.fired)

    def portrait(self, unit: Unit) -> Artwork | None:
        """For its Token."""
        return self.encounter.origin.pictures.get("portrait", unit.portrait)

    # What the players know

    def knows(self, subject: object) -> bool:
        """A game answers for its own kinds of thing, and leaves the rest to this."""
        if isinstance(subject, Place | ZoneCalled):
            return self.board.knows("allies", subject.name)
        if isinstance(subject, Path):
            return self.board.knows_path("allies", subject)
        if isinstance(subject, LinkCalled):
            return self.board.knows_path("allies", self.board.path(*subject.zones) or Path(subject.zones))
        if isinstance(subject, UnitCalled):
            return self.has_met(subject.name)
        if isinstance(subject, ClockCalled):
            return not self.clocks[subject.name].hidden
        if isinstance(subject, FiguresOf):
            return self.is_ours(subject.unit)
        if subject is GM:
            return False
        raise TypeError(f"{type(self).__name__}.knows does not say whether the players know {subject!r}.")

    def has_met(self, unit: str) -> bool:
        """Whether the players know that a unit of this name exists."""
        raise NotImplementedError

    def is_ours(self, subject: object) -> bool:
        """False for a unit whose figures the players may not read."""
        return getattr(subject, "side", "allies") == "allies"

    # Speaking and asking

    def say(self, kind: Kind, *words: Words, why: Iterable[Words] | None = None, brief: Brief = IN_FULL) -> None:
        """Write in the log. The players hear a line if they know all that it is about.

        Of a line that a foe leads they never hear `why`, nor its roll for an action that they were not told of.
        `brief` is how it reads in the short log, where an action and all that comes of it make one line.
        """
        if self.log is None:
            return
        lead, reasons = words[0], tuple(why or ())
        told = spoken(words, self.knows)
        if kind == "roll" and not self.is_ours(lead):
            deed = next((entry for entry in reversed(self.log) if entry.kind == "action"), None)
            told = None if deed and deed.told is None else told
        heard = (spoken(reason, self.knows) for reason in reasons if told and self.is_ours(lead))
        text, told = self.agreeing(lead, in_full(words)), told and self.agreeing(lead, told)
        if self.narrators is None or not self.log:
            self.narrators = Narrator(self, lambda subject: True), Narrator(self, self.knows)
        gist = self.narrators[0].gist(kind, words, text, brief)
        told_gist = self.narrators[1].gist(kind, words, told, brief) if told else None
        given, heard_reasons = tuple(map(in_full, reasons)), tuple(filter(None, heard))
        self.log.append(Entry(self.round, kind, text, given, told or None, heard_reasons, gist, told_gist))

    def next_round(self) -> None:
        """Close this round, and open the next."""
        self.round += 1
        if self.log is not None:
            self.table.closings.append((len(self.log), self.copy()))
            self.say("round", f"Round {self.round}")

    def read(self, audience: Audience, *words: Words) -> str:
        """Nothing, if the audience may not hear it."""
        return in_full(words) if audience == "gm" else spoken(words, self.knows) or ""

    def agreeing(self, lead: Words, text: str) -> str:
        """Rules write in the singular. This makes a line agree with the subject that leads it."""
        name = getattr(lead, "name", "")
        return in_the_plural(text, name) if name and self.is_plural(lead) else text

    def is_plural(self, subject: object) -> bool:
        return False

    def called(self, subject: Subject) -> str:
        """Its name in the middle of a sentence, with any article."""
        return zone_called(subject.name) if isinstance(subject, Place | ZoneCalled) else subject.name

    def question(
        self,
        side: Side,
        unit: Subject | None,
        words: Words,
        *,
        forms: Sequence[Form] = (),
        options: Iterable[str] = (),
        default: str = "",
    ) -> Question:
        """For `table.ask`: a roll if it has `forms`, and else a choice. One about a secret is not `told`."""
        text, name = in_full(words), unit.name if unit else ""
        told = all(map(self.knows, subjects((words, unit or ""))))
        return Question("roll" if forms else "choice", side, name, text, tuple(forms), tuple(options), default, told)

    # Changing the board

    def reveal_zone(self, zone: str) -> bool:
        """Returns whether it was hidden."""
        place = self.board.named[zone]
        if place.hidden:
            self.set_board(self.board.with_place(replace(place, hidden=False)))
            self.say("event", place, " is revealed.")
        return place.hidden

    def reveal_link(self, first: str, second: str) -> None:
        """A way, and the zones at its ends."""
        self.reveal_zone(first)
        self.reveal_zone(second)
        if (path := self.board.path(first, second)) and path.hidden:
            self.set_board(self.board.with_path(replace(path, hidden=False)))
            self.say("event", "A hidden way between ", ZoneCalled(first), " and ", ZoneCalled(second), " is revealed.")

    def way_words(self, ends: tuple[str, str]) -> Words:
        """For the players, only if they know of that link."""
        words = "The way between ", ZoneCalled(ends[0]), " and ", ZoneCalled(ends[1])
        return About(LinkCalled(ends), words)

    def set_link(self, ends: tuple[str, str], *, is_open: bool) -> None:
        """Open or block a link, which is made if there is none."""
        path = self.board.path(*ends) or Path(ends)
        self.set_board(self.board.with_path(path.opened() if is_open else path.blocked()))
        self.say("change", self.way_words(ends), " is open." if is_open else " is blocked.")

    # Saving

    def names(self) -> codec.Names:
        """The names of whatever the game's fields hold by number."""
        return {}

    def to_data(self) -> Data:
        """JSON with named keys, which `Game.restore` reads in this and every later version. Do not change it."""
        names = self.names()
        board = self.latest.reuse("saved board", self.board, codec.dump, self.board, names)
        return {"zones": [], "links": []} | board | codec.dump(self, names, with_defaults=True)


AnyPosition = Position[Any]
