"""The generator's tables: a game's own, with a GM's rows in place of any of them."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from zonekit.builders.loading import of_another_game
from zonekit.files.document import Document, Place
from zonekit.files.reader import read_file
from zonekit.model.fields import Data, Fields, keyed, listed
from zonekit.model.findings import EncounterError, reading_files
from zonekit.model.includes import fault
from zonekit.names import suggest, word
from zonekit.play.kit.game import Game

PARTS = ("place", "shape", "goal", "foe", "twist")  # in the order that they are rolled
_OWN = ("name", "also", "needs", "words", "sites", "table")  # a row's fields that are no part of an encounter


@dataclass(frozen=True, eq=False)
class Row:
    fields: Data
    file: Document
    place: Place

    @property
    def name(self) -> str:
        return str(self.fields["name"])

    @property
    def is_homebrew(self) -> bool:
        return self.place[0] == "generator"

    @property
    def piece(self) -> Data:
        """What it adds to the encounter."""
        return {name: value for name, value in self.fields.items() if name not in _OWN}

    def answers_to(self, name: str) -> bool:
        return _plain(name) in map(_plain, map(str, (self.name, *listed(self.fields.get("also")))))

    def suits(self, has: Fields, item: object = None) -> bool:
        """Whether the party has what this row `needs`, or what an item of one of its lists does."""
        stated = self.fields if item is None else item
        needs = [word(str(need)) for need in listed(stated.get("needs"))] if isinstance(stated, dict) else []
        known = [name for name, value in has.items() if isinstance(value, bool)]
        for need in (each for each in needs if each not in known):
            raise self.error(f'No party has "{need}", so nothing can need it. {suggest(need, known)}')
        return all(has[need] for need in needs)

    def error(self, message: str, *place: str | int) -> EncounterError:
        return EncounterError([fault(self.file, message, *self.place, *place)])

    def mapping(self, field: str) -> Data:
        found = self.fields.get(field) or {}
        if not isinstance(found, dict):
            raise self.error(f'"{field}" takes a name and a value on each line, as in "site: Heron Ford".', field)
        return {word(name): value for name, value in found.items()}

    def rows(self, field: str) -> list[Row]:
        return [
            _row(each, self.file, (*self.place, field, at)) for at, each in enumerate(listed(self.fields.get(field)))
        ]


Tables = dict[str, Sequence[Row]]


def _plain(name: str) -> str:
    return word(name).removeprefix("a ").removeprefix("an ").removeprefix("the ")


def _row(stated: object, file: Document, place: Place) -> Row:
    if not isinstance(stated, dict) or not isinstance(keyed(stated).get("name"), str):
        raise EncounterError([fault(file, 'This row has no name. Start it with "name:".', *place)])
    return Row(keyed(stated), file, place)


def has_tables(game: Game) -> bool:
    return (game.data_folder / "generator").is_dir()


def tables_of(game: Game, files: Sequence[Document] = ()) -> Tables:
    """A later file's rows win over an earlier one's."""
    if not has_tables(game):
        raise EncounterError(f"{game.title} has no tables to roll a fight on. Start from a recipe or a sketch.")
    if foreign := [*of_another_game(files, game)]:
        raise EncounterError(foreign)
    tables: Tables = {part: _shipped(game.data_folder / "generator" / f"{part}s.yaml") for part in PARTS}
    for file in files:
        for part, stated in _stated_tables(file):
            tables[part] = _replaced(tables[part], stated, file, ("generator", f"{part}s"))
    return tables


@cache
def _shipped(path: Path) -> Sequence[Row]:
    with reading_files():
        file = read_file(path)
    return [_row(each, file, (at,)) for at, each in enumerate(file.data)]


def _stated_tables(file: Document) -> Iterator[tuple[str, object]]:
    stated, known = keyed(keyed(file.data).get("generator") or {}), [f"{part}s" for part in PARTS]
    if not isinstance(stated, dict):
        raise EncounterError([fault(file, f'Under "generator", name a table: {", ".join(known)}.', "generator")])
    for name, rows in stated.items():
        if name not in known:
            message = f'The generator has no table "{name}". {suggest(name, known)}'
            raise EncounterError([fault(file, message, "generator", name)])
        yield name.removesuffix("s"), rows


def _replaced(old: Sequence[Row], stated: object, file: Document, place: Place) -> list[Row]:
    """A list is the whole table. Rows under their numbers take the place of those alone."""
    if not stated:
        raise EncounterError([fault(file, "This table has no rows. List some, or leave it out.", *place)])
    if not isinstance(stated, dict) or "name" in keyed(stated):
        return [_row(each, file, (*place, at)) for at, each in enumerate(listed(stated))]
    rows = list(old)
    for face, each in stated.items():
        if face not in map(str, range(1, len(rows) + 1)):
            message = f'This table has no row "{face}". Number a row from 1 to {len(rows)}, or list a whole table.'
            raise EncounterError([fault(file, message, *place, face)])
        rows[int(face) - 1] = _row(each, file, (*place, face))
    return rows


def named(rows: Sequence[Row], part: str, given: object) -> Row:
    """By its name, or by its number."""
    if str(given).strip().isdecimal():
        return rows[face_of(rows, part, int(str(given))) - 1]
    if found := next((row for row in rows if row.answers_to(str(given))), None):
        return found
    advice = suggest(str(given), [row.name for row in rows])
    advice = advice if advice.startswith("Did") else f"Choose from: {', '.join(row.name for row in rows)}."
    raise EncounterError(f'There is no {part} "{given}". {advice}')


def face_of(rows: Sequence[Row], part: str, shown: int) -> int:
    """A d10 has 0 on its highest face."""
    face = 10 if shown == 0 and len(rows) == 10 else shown
    if not 1 <= face <= len(rows):
        raise EncounterError(
            f"The {part} is rolled on a d{len(rows)}, which cannot show {shown}. Give 1 to {len(rows)}."
        )
    return face


def suitable(rows: Sequence[Row], face: int, has: Fields, taken: Collection[Row] = ()) -> Row:
    """That row, or else the next that is not taken and whose needs the party meets."""
    onward = [*rows[face - 1 :], *rows[: face - 1]]
    free = [row for row in onward if row not in taken]
    if not free:
        raise rows[0].error(f"This table has too few rows for the map, which needs {len(taken) + 1}. Add some.")
    return next((row for row in free if row.suits(has)), free[0])
