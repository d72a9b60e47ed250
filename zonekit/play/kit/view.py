"""The one way from a position to a Scene. A game draws each part; the kit decides which parts an audience gets."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Generic, TypeVar

from zonekit.model.parts import Part
from zonekit.model.scene import Card, ClockFace, Cue, Goal, Mark, PrintedTable, Scene, Token, Way, annotated
from zonekit.model.tables import Entry, RollTable
from zonekit.model.words import TO_COME, Audience, Side
from zonekit.play.kit import events, tables
from zonekit.play.kit.board import Path, Viewer, Z
from zonekit.play.kit.position import AnyPosition
from zonekit.play.kit.prose import sentence, spaced, titled
from zonekit.play.kit.words import Subject, Words, in_full

P = TypeVar("P", bound=AnyPosition)
U = TypeVar("U", bound=Subject)


class View(ABC, Generic[P, Z, U]):
    """A position as one audience sees it. `Z` is the game's kind of zone, and `U` its kind of unit."""

    def __init__(self, position: P, audience: Audience) -> None:
        self.position, self.audience, self.gm = position, audience, audience == "gm"
        self.viewer: Viewer = None if self.gm else "allies"

    def knows(self, subject: object) -> bool:
        return self.gm or self.position.knows(subject)

    def read(self, *words: Words) -> str:
        return self.position.read(self.audience, *words)

    def stated_goal(self, side: Side, text: str, objective: Part) -> Goal:
        """An objective in the GM's own words, with what else the GM wrote about it."""
        notes = spaced(objective.description, objective.gm_notes if self.gm else "")
        stop = "" if text.endswith((".", "!", "?")) else "."
        return Goal(side, f"{text}{stop} {notes}" if notes else text, secret=objective.hidden and side != "allies")

    # What a game supplies. It is asked only for what this audience knows of.

    @abstractmethod
    def card(self, place: Z) -> Card:
        """The kit adds what every Place has."""

    @abstractmethod
    def units(self) -> Iterable[U]:
        """All of them."""

    @abstractmethod
    def token(self, unit: U) -> Token: ...

    @abstractmethod
    def changes(self, number: int) -> Iterable[Words]:
        """What that event does, a clause for each change."""

    @abstractmethod
    def finish(self, scene: Scene) -> Scene:
        """With its status, order of play, goals and the rest. Whatever is marked `secret` is kept from the players."""

    def entry_words(self, entry: Entry) -> Iterable[Words]:
        """What a table's entry does, a clause for each change."""
        return entry.words

    def tables_in_use(self) -> Iterable[str]:
        """Those that the fight rolls on directly."""
        return (name for event in self.position.encounter.events for change in event.do for name in change.roll)

    def when(self, number: int) -> Words:
        cue: Words = self.position.encounter.events[number].cue()
        return cue

    def way(self, path: Path) -> Way:
        return Way(path.zones, path.kind, toward=path.toward)

    def arrivals(self) -> Iterable[U]:
        """The units that events bring."""
        return ()

    def reserves(self) -> Iterable[Token]:
        """For the GM: the units that are still to come."""
        here = {unit.name for unit in self.units()}
        waiting = {unit.name: self.token(unit) for unit in self.arrivals() if unit.name not in here}
        return (replace(token, zone=None, out=TO_COME, secret=True) for token in waiting.values())

    # All that a part depends on, so that a large battle redraws only what changed. None redraws it each time.

    def card_inputs(self, place: Z) -> object:
        return None

    def token_inputs(self, unit: U) -> object:
        return None

    def ways_inputs(self) -> object:
        return self.position.board

    # The Scene

    def scene(self) -> Scene:
        position, audience, reuse = self.position, self.audience, self.position.latest.reuse
        encounter, outcome = position.encounter, position.outcome
        places = [place for place in position.board.places if place.known_to(self.viewer)]
        units = [unit for unit in self.units() if self.gm or position.has_met(unit.name)]
        cards = [reuse((audience, "card", each.name), self.card_inputs(each), self._card, each) for each in places]
        tokens = [reuse((audience, "token", each.name), self.token_inputs(each), self._token, each) for each in units]
        scene = Scene(
            encounter.game,
            encounter.title,
            audience,
            zones=tuple(cards),
            links=reuse((audience, "ways"), self.ways_inputs(), self._ways),
            units=(*tokens, *(self.reserves() if self.gm else ())),
            round=position.round,
            winner=outcome.winner if outcome else None,
            over=outcome is not None,
            events=tuple(self.cues()),
            clocks=tuple(self._clocks()),
            tables=self._tables() if self.gm else (),
            description=encounter.description,
            gm_notes=encounter.gm_notes if self.gm else "",
            background=encounter.origin.pictures.get("background", encounter.background),
            background_width=encounter.background_width,
        )
        scene = self.finish(scene)
        if self.gm:
            return scene
        met = {unit.name for unit in units}
        return replace(
            scene,
            turn=scene.turn if scene.turn in met else None,
            order=tuple(slot for slot in scene.order if slot.unit in met),
            goals=tuple(goal for goal in scene.goals if not goal.secret),
            effects=self._marks(scene.effects),
        )

    def _marks(self, marks: tuple[Mark, ...]) -> tuple[Mark, ...]:
        return tuple(mark for mark in marks if self.gm or not mark.secret)

    def _card(self, place: Z) -> Card:
        card = self.card(place)
        return replace(
            card,
            marks=self._marks(card.marks),
            description=place.description,
            gm_notes=place.gm_notes if self.gm else "",
            secret=place.hidden,
            position=place.position,
            ground=place.ground,
            wave=place.added if self.gm else place.revealed,
            gone=place.gone,
            late=bool(place.hidden or place.revealed or place.added),
        )

    def _token(self, unit: U) -> Token:
        token = self.token(unit)
        return replace(token, secret=not self.position.knows(unit)) if self.gm else replace(token, gm_notes="")

    def _ways(self) -> tuple[Way, ...]:
        board, ways = self.position.board, []
        for path in filter(self.knows, board.paths):
            way = self.way(path)
            revealed = max(path.revealed, *(board.named[end].revealed for end in path.zones))
            secret, wave = not self.position.knows(path), path.added if self.gm else revealed
            marks, late = self._marks(way.marks), bool(secret or revealed or path.added)
            ways.append(replace(way, marks=marks, secret=secret, wave=wave, gone=path.gone, late=late))
        return annotated(ways, self.position.encounter.links, self.audience)

    def _clocks(self) -> Iterator[ClockFace]:
        for stated in self.position.encounter.clocks:
            size, filled, hidden = self.position.clocks[stated.name]
            if self.gm or not hidden:
                yield ClockFace(
                    stated.name, filled, size, stated.description, stated.gm_notes if self.gm else "", hidden
                )

    def _tables(self) -> tuple[PrintedTable, ...]:
        def printed() -> tuple[PrintedTable, ...]:
            return tuple(map(self._table, tables.reached_from(self.position.encounter, names)))

        names = tuple(self.tables_in_use())
        return self.position.latest.reuse("tables", names, printed)

    def _table(self, table: RollTable) -> PrintedTable:
        rows = []
        for faces in dict.fromkeys(table.by_total.values()):
            entry = table.entries[faces]
            texts = map(in_full, self.entry_words(entry))
            changes = (text if text.startswith("“") else sentence(text.removesuffix(".")) for text in texts)
            aloud = f"“{entry.description}”" if entry.description else ""
            rows.append((faces.replace("-", "–"), spaced(aloud, *changes, entry.gm_notes) or "Nothing."))
        return PrintedTable(titled(table.name), table.dice.text, tuple(rows), spaced(table.description, table.gm_notes))

    def cues(self) -> Iterator[Cue]:
        for number, event in enumerate(self.position.encounter.events):
            public = events.is_public(self.position, number)
            if (self.gm or public) and (when := self.read(self.when(number))):
                changes = (sentence(self.read(change)) for change in self.changes(number))
                notes = event.gm_notes if self.gm else ""
                if text := spaced(event.name and f"{event.name}:", *changes, event.description, notes):
                    is_spent, label = events.is_spent(self.position, number), event.label(number) if self.gm else ""
                    yield Cue(when, text, event.round, is_spent, not public, event.every, label)
