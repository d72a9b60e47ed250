"""A working copy of an encounter's stated data, on which one edit is made."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar, overload

from pydantic import BaseModel

from zonekit.files import limits
from zonekit.files.paths import PathName
from zonekit.model import scripts
from zonekit.model.fields import Data, Fields, keyed, listed
from zonekit.model.findings import EncounterError
from zonekit.model.includes import find, read_shared
from zonekit.model.parts import short_link
from zonekit.model.picture_names import is_named, name_from, named_in, shared_data
from zonekit.model.stated import Draft, Stated, StatedItem, assemble
from zonekit.names import fold, key, word

if TYPE_CHECKING:
    from zonekit.model.encounter import Encounter

E = TypeVar("E", bound="Encounter")


@overload
def plain(value: Fields | BaseModel, depth: int = 0) -> Data: ...
@overload
def plain(value: object, depth: int = 0) -> object: ...
def plain(value: object, depth: int = 0) -> object:
    """A copy that holds only what a file can."""
    if depth > limits.DEPTH:
        raise EncounterError(f"This is nested over the limit of {limits.DEPTH} levels. Flatten it.")
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json", by_alias=True, exclude_unset=True)
    if isinstance(value, Mapping):
        return {str(name): plain(each, depth + 1) for name, each in value.items()}
    if isinstance(value, list | tuple | range):
        return [plain(each, depth + 1) for each in value]
    if isinstance(value, set | frozenset):
        return sorted(map(str, value))
    if isinstance(value, float):
        return int(value) if value.is_integer() else float(value)
    return value if value is None or isinstance(value, str | int) else str(value)


def spelling(data: Fields, field: str) -> str:
    """How the GM spelt a field, if they stated it."""
    return next((name for name in data if key(name) == key(field)), key(field))


def amend(data: Data, fields: Fields) -> Data:
    """Set each field in place. None removes it."""
    for field, value in fields.items():
        if value is None:
            data.pop(spelling(data, field), None)
        else:
            data[spelling(data, field)] = plain(value)
    return data


def name_of(item: object) -> str:
    return fold(item if isinstance(item, str) else StatedItem(keyed(item)).get("name"))


class Editor(Generic[E]):
    def __init__(self, encounter: E) -> None:
        self.encounter = encounter
        self.data: Data = plain(encounter.origin.stated.data)
        self.included = dict(encounter.origin.stated.included)
        self.unread = dict(encounter.origin.stated.unread)
        self.given_pictures = dict(encounter.origin.stated.given_pictures)
        self.sample = encounter.origin.stated.sample

    def get(self, field: str) -> object:
        return self.data.get(spelling(self.data, field))

    def items(self, section: str) -> list[Any]:
        """A stated list, to change in place."""
        name = spelling(self.data, section)
        if not isinstance(self.data.get(name), list):
            self.data[name] = listed(self.data.get(name) or None)
        items: list[Any] = self.data[name]
        return items

    def draft(self) -> Draft:
        stated = replace(self.encounter.origin.stated, data=self.data, included=self.included)
        return assemble(stated, type(self.encounter))

    def name_file(self, path: PathName, section: str) -> str:
        """Read a file that the caller names, wherever it is. Saving settles how the encounter refers to it."""
        name, home = os.fspath(path), self.encounter.origin.stated.path
        self.included[name] = read_shared(
            find(path, home and home.parent, self.encounter.origin.stated.campaign), section
        )
        self.unread.pop(name, None)
        return name

    def name_picture(self, given: object) -> object:
        """The name to state for a picture that the caller names, wherever it is.

        A name that the encounter's files have already is not the caller's, even when an edit copies it.
        """
        stated = self.encounter.origin.stated
        if not isinstance(given, str | os.PathLike) or not is_named(name := os.fspath(given)):
            return given
        files = [stated.data, *(shared_data(file, stated.folder) for file in self.included.values())]
        if any(name == known for data in files for _, known in named_in(data)):
            return name
        if not os.path.isfile(path := find(name, stated.folder, stated.campaign)):
            return name
        path = Path(os.path.realpath(path))
        name = name_from(stated.folder, path)
        self.given_pictures[name] = path
        return name

    def party(self) -> list[Any]:
        """The party as it is stated, here or in its file."""
        party = self.get("party")
        if isinstance(party, str) and party:
            party = keyed(shared_data(self.included[party], self.encounter.origin.stated.folder)).get("party")
        return [plain(member, depth=1) for member in listed(party or None)]

    def army(self) -> object:
        """The army that the party's file states, if any."""
        party = self.get("party")
        return keyed(self.included[party].data).get("army") if isinstance(party, str) and party else None

    def copy_party(self, members: Sequence[object]) -> None:
        """State the party here. Its file is never edited, so where it must change the encounter takes a copy."""
        if self.army():
            draft = (self.encounter.origin.everybody or self.encounter).origin.draft
            self.items("armies")[:] = [plain(entry.data) for entry in draft.lists["armies"]]
        amend(self.data, {"party": members or None})

    def copy_tables(self, file: str) -> None:
        """State a file's tables here, in place of its name."""
        items, data = self.items("tables"), shared_data(self.included[file], self.encounter.origin.stated.folder)
        at = items.index(file)
        items[at : at + 1] = map(plain, listed(keyed(data).get("tables")))

    def file_of(self, entry: StatedItem) -> str | None:
        """The name of the other file that states this, if one does."""
        return next((name for name, file in self.included.items() if file is entry.document), None)

    def own_table(self, name: str) -> Data:
        """A table, to change in place. Another file is never edited: the encounter takes a copy of its table."""
        entry = next(each for each in self.draft().lists["tables"] if word(each.get("name")) == word(name))
        items, file = self.items("tables"), self.file_of(entry)
        table: Data = plain(entry.data)
        if file is None:
            at = int(entry.place[1])
            if entry.pasted:
                items[at] = table
            stated: Data = items[at]
            return stated
        if file in items:
            self.copy_tables(file)
            return self.own_table(name)
        items.append(table)
        return table

    def write_out_layout(self) -> None:
        """State the layout's zones and links one by one, for a change that an amendment cannot express."""
        lists = self.draft().lists
        self.items("zones")[:] = [plain(entry.data) for entry in lists["zones"]]
        self.items("links")[:0] = [short_link(plain(entry.data)) for entry in lists["links"] if not entry.place]
        amend(self.data, {"layout": None})

    def stated(self) -> Stated:
        before = self.encounter.origin.stated.data
        for name in [name for name, value in self.data.items() if value == []]:
            if name in before and not before[name]:
                self.data[name] = before[name]
            else:
                del self.data[name]
        stated = replace(self.encounter.origin.stated, data=self.data, included=self.included)
        return replace(stated, unread=self.unread, sample=self.sample, given_pictures=self.given_pictures)

    def result(self) -> E:
        if not (self.sample and self.get("script")):
            return self.encounter.read(self.stated())
        with suppress(EncounterError):  # the script may name what the edit removes
            if scripts.play_alike(changed := self.encounter.read(self.stated()), self.encounter):
                return changed
        self.encounter.drop_script(self.data)
        changed = self.encounter.read(self.stated())
        scripts.warn_of_drop()
        return changed
