"""An encounter as the GM stated it, and the draft that is assembled from that for validation."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from zonekit.files.document import Document, Place
from zonekit.files.paths import is_copy
from zonekit.files.store import Store
from zonekit.model import absences
from zonekit.model.catalog import Catalog
from zonekit.model.fields import SIDE_WORDS, Data, Fields, Scope, keyed, listed
from zonekit.model.findings import Finding
from zonekit.model.parts import link_ends
from zonekit.model.picture_names import shared_data
from zonekit.model.table_text import written_out
from zonekit.names import fold, word

if TYPE_CHECKING:
    from zonekit.model.encounter import Encounter

FORMAT = 1
HOMEBREW = ("gimmicks", "templates", "tables", "recipes")
LISTS = ("zones", "links", "units", "clocks", "objectives", "events", "script", "armies", *HOMEBREW)
LEFT_OUT = object()  # holds the place, in a list, of an entry that no longer fits


class Roster(NamedTuple):
    """Which of a fight's allies are the party."""

    members: tuple[str, ...]
    absent: tuple[Data, ...]  # those of them who are not in the fight, as a party's file states them


@dataclass(frozen=True)
class Stated:
    """Edits change `data` and saving writes it, so a file keeps the GM's short forms and follows our templates."""

    data: Fields
    document: Document | None = None  # the file that it was read from, before any edit
    path: Path | None = None
    included: Mapping[str, Document] = field(default_factory=dict)  # by the name in `include`, `party` or `tables`
    game: str = ""  # the game's own name, where `data` gives another spelling or none
    campaign: Path | None = None  # a folder that the caller allows files to be read from
    resolved: bool = False  # a saved battle's units are whole, whatever their templates have become since
    catalog: Catalog | None = None  # what a saved battle carries, if that is not what is installed
    # See `misfits`. None holds the encounter to everything that it states.
    excused: frozenset[str] | None = None
    opening: bool = False  # any misfit is excused, not only those that it had
    unread: Mapping[str, tuple[Finding, ...]] = field(default_factory=dict)  # why a named file could not be used
    sample: bool = False  # an edit that changes how it plays drops its script
    party_path: Path | None = None  # for a saved battle, which names no file: where its party came from
    roster: Roster | None = None  # for a saved battle too, which has its party among its units
    absent: frozenset[str] = frozenset()  # the folded names of the units that the draft is to do without
    given_pictures: Mapping[str, Path] = field(default_factory=dict)  # the caller named these, so they may be anywhere
    carried_pictures: Fields | None = None  # a saved battle's, in place of any file
    store: Store = field(default_factory=Store, compare=False)  # shared by every edit of one encounter

    @property
    def folder(self) -> Path:
        """Where its names of files count from. An earlier copy names them from where it used to be."""
        if self.path is None:
            return Path.cwd()
        return self.path.parent.parent if is_copy(self.path) else self.path.parent

    @property
    def source(self) -> Document | None:
        """The file to point into. After an edit its lines no longer match, and a wrong line is worse than none."""
        return self.document if self.document and self.document.data == self.data else None


@dataclass
class StatedItem:
    """An item of one of the encounter's lists, and where it was written."""

    data: Any
    document: Document | None = None
    place: Place = ()
    under: StatedItem | None = None  # the layout's zone or the party's member that this amends
    own: Collection[str] = ()  # and the fields that the amendment itself states
    pasted: Data | None = None  # a table as it is stated, if its entries are text, which `data` has as fields

    def get(self, name: str) -> str:
        """A text field, or nothing if the entry is malformed: validation reports that later."""
        value = self.data.get(name) if isinstance(self.data, dict) else None
        return str(value) if isinstance(value, str | int) else ""

    def amended(self, by: StatedItem) -> StatedItem:
        return StatedItem({**self.data, **by.data}, by.document, by.place, self, tuple(by.data))


@dataclass
class Draft:
    """The encounter with its layout, party and included files written out."""

    fields: Data
    lists: dict[str, list[StatedItem]]
    document: Document | None
    absences: tuple[Finding, ...] = ()  # what is changed because somebody is absent

    def data(self) -> Data:
        return self.fields | {name: [entry.data for entry in items] for name, items in self.lists.items() if items}


def entries(data: object, section: str, document: Document | None) -> Iterator[StatedItem]:
    for index, item in enumerate(listed(keyed(data).get(section)) if isinstance(data, Mapping) else []):
        if item is LEFT_OUT:
            continue
        if section in ("zones", "clocks") and isinstance(item, str | int):
            yield StatedItem({"name": item}, document, (section, index))
        elif section == "tables":
            yield _table(item, document, (section, index))
        else:
            yield StatedItem(keyed(item), document, (section, index))


def is_file_name(table: object) -> bool:
    """Of an item of `tables`, which may also be a table's fields, or its text."""
    return isinstance(table, str) and "\n" not in table.strip()


def _table(item: object, document: Document | None, place: Place) -> StatedItem:
    data = {"entries": item} if isinstance(item, str) and not is_file_name(item) else keyed(item)
    if not isinstance(data, dict) or not isinstance(data.get("entries"), str):
        return StatedItem(data, document, place)
    with suppress(ValueError):  # validation says what is wrong with it
        return StatedItem(written_out(data), document, place, pasted=data)
    return StatedItem({"name": f"table {int(place[1]) + 1}", **data}, document, place)


def _own_tables(stated: Stated, items: list[StatedItem]) -> Iterator[StatedItem]:
    for item in items:
        if not isinstance(item.data, str):
            yield item
        elif file := stated.included.get(item.data):
            yield from entries(shared_data(file, stated.folder), "tables", file)


def assemble(stated: Stated, kind: type[Encounter]) -> Draft:
    fields, document = keyed(stated.data), stated.source
    if stated.game:
        fields["game"] = stated.game
    lists = {section: list(entries(fields, section, document)) for section in LISTS}
    lists["tables"] = list(_own_tables(stated, lists["tables"]))
    for name in reversed(listed(fields.get("include"))):
        if isinstance(name, str) and (shared := stated.included.get(name)):
            data = shared_data(shared, stated.folder)
            for section in HOMEBREW:
                lists[section][:0] = entries(data, section, shared)
    # One that a later table replaces need not fit this encounter.
    lists["tables"] = list({word(each.get("name")) or at: each for at, each in enumerate(lists["tables"])}.values())
    lists["units"] = _amend(list(_party(stated, fields, document)), lists["units"], _name)
    file = party_file(stated)
    if file and (army := keyed(file.data).get("army")):
        own = {"side": "allies", **keyed(army)} if isinstance(army, dict) else army
        lists["armies"] = _amend([StatedItem(own, file, ("army",))], lists["armies"], side_of)
    if layout := kind.LAYOUTS.get(word(str(fields.get("layout")))):
        _lay_out(layout, lists, lambda entry: kind.role_name(entry.get("role")))
    draft = Draft({name: value for name, value in fields.items() if name not in (*LISTS, "party")}, lists, document)
    if stated.absent:
        draft.absences = tuple(absences.leave_out(draft, stated.absent, kind.UNIT_KEYS))
    return draft


def party_file(stated: Stated) -> Document | None:
    party = keyed(stated.data).get("party")
    return stated.included.get(party) if isinstance(party, str) else None


def shared_names(stated: Stated, *sections: str) -> list[str]:
    """What the entries are called in these sections of the files that the encounter names."""
    files = stated.included.values()
    return [each.get("name") for file in files for section in sections for each in entries(file.data, section, file)]


def party_path(stated: Stated) -> Path | None:
    """The file that the party came from, if it did."""
    return file.path if (file := party_file(stated)) else stated.party_path


def side_of(entry: StatedItem) -> str:
    """A side in the models' spelling, however it was typed."""
    side = word(entry.get("side"))
    return SIDE_WORDS.get(side, side)


def _party(stated: Stated, fields: Data, document: Document | None) -> Iterator[StatedItem]:
    party = fields.get("party")
    if isinstance(party, str):
        document = stated.included.get(party)
        fields = shared_data(document, stated.folder) if document else {}
    for entry in entries(fields, "party", document):
        if isinstance(entry.data, dict):
            entry.data.setdefault("side", "allies")
        yield entry


def _name(entry: StatedItem) -> str:
    return fold(entry.get("name"))


def _amend(base: list[StatedItem], stated: list[StatedItem], *by: Callable[[StatedItem], str]) -> list[StatedItem]:
    """`base` with each entry amended by the stated entry that matches it; the other stated entries follow."""
    result = list(base)
    for mark in by:
        free = {mark(entry): index for index, entry in enumerate(base) if result[index] is entry and mark(entry)}
        rest = []
        for entry in stated:
            if free and (index := free.pop(mark(entry), None)) is not None:
                result[index] = base[index].amended(entry)
            else:
                rest.append(entry)
        stated = rest
    return result + stated


def _lay_out(layout: Fields, lists: dict[str, list[StatedItem]], role: Callable[[StatedItem], str]) -> None:
    zones = [StatedItem(keyed(zone)) for zone in layout["zones"]]
    lists["zones"] = _amend(zones, lists["zones"], _name, role)
    renamed = {old.get("name"): new.get("name") for old, new in zip(zones, lists["zones"], strict=False)}
    links = [StatedItem({**link, "zones": [renamed[end] for end in link["zones"]]}) for link in layout["links"]]
    # A stated link takes the place of the layout's between the same zones.
    scope = Scope(zones={_name(entry): entry.get("name") for entry in lists["zones"]})
    stated = {link_ends(entry.data, scope) for entry in lists["links"]}
    lists["links"][:0] = [entry for entry in links if link_ends(entry.data, scope) not in stated]
