"""What a roll on a table makes of one zone, and telling that from what was made by hand."""

from __future__ import annotations

import difflib
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from pydantic import ValidationError

from zonekit import games
from zonekit.files.writer import Style
from zonekit.model.editor import plain
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, keyed, listed
from zonekit.model.findings import EncounterError, Unknown, error
from zonekit.model.reading import explain
from zonekit.model.tables import MOST_ROLLS, Entry, RollTable, reached_from
from zonekit.names import tidy, word
from zonekit.play.kit.prose import capital, sentence, spaced


class ZoneResult(NamedTuple):
    """What entries give a zone."""

    terms: list[str]  # the game's words for it, such as gimmicks
    aloud: list[str]
    notes: list[str]


def entries_rolled(
    tables: Mapping[str, RollTable], table: RollTable, total: int, roll: Callable[[RollTable], int]
) -> list[Entry]:
    """The entry for this total, and those of the further rolls that it leads to."""
    found, waiting = [table.entry(total)], table.entry(total).tables()
    while waiting and len(found) < MOST_ROLLS:
        further = tables[waiting.pop(0)]
        found.append(further.entry(roll(further)))
        waiting[:0] = found[-1].tables()
    return found


class ZoneRolls:
    def __init__(self, encounter: Encounter) -> None:
        self.encounter, self.game = encounter, games.game_named(encounter.game)
        self.tables = encounter.all_tables()

    def result_of(self, entries: Iterable[Entry]) -> ZoneResult:
        """A change happens only in a battle, so on a map it is a note for the GM."""
        terms, aloud, notes = list[str](), list[str](), list[str]()
        for entry in entries:
            for text in entry.words:
                if self._fault(word(text)):
                    aloud.append(_as_sentence(text))
                else:
                    terms.append(word(text))
            aloud.append(entry.description)
            changes = [{**plain(change), "roll": None} for change in entry.do]
            notes += [entry.gm_notes, *(_in_words(keyed(change)) for change in changes)]
        return ZoneResult(*([*filter(None, dict.fromkeys(each))] for each in (terms, aloud, notes)))

    def _fault(self, term: str) -> ValidationError | None:
        zone = {"name": "?", self.game.table_field: term if self.takes_one else [term]}
        try:
            self.encounter.model_of("zones").of(zone, self.encounter.origin.scope)
        except ValidationError as invalid:
            return invalid
        return None

    @cached_property
    def takes_one(self) -> bool:
        return isinstance(getattr(self.encounter.zones[0], self.game.table_field), str)

    def refuse_slips(self, table: RollTable) -> None:
        """A word that is nearly one of the game's was mistyped, and is not there to be read aloud."""
        numbers = {id(each): at for at, each in enumerate(self.encounter.tables)}
        found = [
            error(slip, *(("tables", numbers[id(each)], "entries", faces) if id(each) in numbers else ()))
            for each in (table, *reached_from(self.tables, table.tables()))
            for faces, entry in each.entries.items()
            for text in entry.words
            if (slip := self._slip(word(text)))
        ]
        if found:
            raise EncounterError(self.encounter.located(dict.fromkeys(found)))

    def _slip(self, term: str) -> str:
        if term.endswith((".", "!", "?")) or not (fault := self._fault(term)):
            return ""
        problem = fault.errors()[0]
        unknown = cause if isinstance(cause := problem.get("ctx", {}).get("error"), Unknown) else None
        usual = (each for entry in self.game.table().entries.values() for each in entry.terms)
        known = [*(unknown.known if unknown else ()), *usual]
        if (unknown and unknown.what == "setting") or difflib.get_close_matches(term, known, cutoff=0.8):
            return f"{explain(problem)} If these are words to read aloud, end them with a full stop."
        return ""

    def _could_have_given(self, name: str) -> Iterator[Entry]:
        """The entries that a zone's last roll may have come to."""
        zone = self.encounter.zone(name)
        table = self.tables.get(zone.table) if zone.table else self.game.table()
        if table and zone.roll is not None and zone.roll in table.by_total:
            yield (entry := table.entry(zone.roll))
            for further in reached_from(self.tables, entry.tables()):
                yield from further.entries.values()

    def handmade(self, zone: str) -> list[object]:
        """What a zone has, as it is stated, that its roll did not give it."""
        rolled = self.result_of(self._could_have_given(zone)).terms
        items = listed(keyed(self.encounter.stated("zone", zone)).get(self.game.table_field))
        return [item for item in items if not isinstance(item, str) or word(item) not in (*rolled, "none")]

    def filled(self, name: str, entries: Sequence[Entry]) -> Data:
        """A zone's fields after these entries. Their words take the place of the last roll's, and the GM's own stay."""
        zone, old = self.encounter.zone(name), self.result_of([*self._could_have_given(name), *entries])
        terms, aloud, notes = self.result_of(entries)
        fields: Data = {self.game.table_field: terms[0] if self.takes_one and terms else terms or None}
        aloud += map(sentence, terms[1:] if self.takes_one else ())
        for field, before, now in (("description", old.aloud, aloud), ("gm_notes", old.notes, notes)):
            own = stated = getattr(zone, field)
            for text in sorted(before, key=len, reverse=True):
                own = re.sub(rf"(?:^| ){re.escape(text)}(?= |$)", "", own)
            if (text := spaced(own.strip(), *now)) != stated.strip():
                fields[field] = text or None
        return fields


def _as_sentence(text: str) -> str:
    return sentence(text) if text[-1].isalnum() and text.isascii() else capital(text)


def _in_words(change: Data) -> str:
    def shown(value: object) -> str:
        return tidy(value) if isinstance(value, str) else Style().inline(value).strip("[]{}").removeprefix("name: ")

    return sentence(", ".join(f"{name.replace('_', ' ')}: {shown(value)}" for name, value in change.items()))
