"""Edits to tables. After each, every face of a table's dice still has one entry."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import groupby
from typing import cast

from zonekit.files.disk import plain_lines
from zonekit.files.document import Document
from zonekit.files.faces import faces_in
from zonekit.model.editor import E, Editor, amend, name_of, plain, spelling
from zonekit.model.fields import Data, Fields, keyed, listed, no_such
from zonekit.model.findings import EncounterError, Finding, error, reading_files
from zonekit.model.references import removing, rename_table
from zonekit.model.stated import StatedItem, entries
from zonekit.model.table_text import parsed_tables
from zonekit.model.tables import Entry, RollTable, dice_of, rolling_again, totals_of
from zonekit.names import key, tidy, word

NONE = "none"
PASTED = "What you pasted"
_NEW = "new"  # stands for the faces of an entry that has none yet
_MOST_BLANK_ROWS = 12


def _entry_of(editor: Editor[E], name: str) -> StatedItem:
    tables = {word(each.get("name")): each for each in editor.draft().lists["tables"]}
    if word(name) not in tables:
        raise EncounterError(str(no_such("table", name, tables)))
    return tables[word(name)]


def file_of_table(encounter: E, name: str) -> str | None:
    """The other file that it comes from, if it does."""
    editor = Editor(encounter)
    return editor.file_of(_entry_of(editor, name))


def stated_table(encounter: E, name: str) -> Data:
    """With its entries by their faces, as the validated table has them."""
    table = keyed(plain(_entry_of(Editor(encounter), name).data))
    return _by_faces(table, encounter.all_tables()[word(name)])


def _by_faces(stated: Data, table: RollTable) -> Data:
    rows = stated[spelling(stated, "entries")]
    if "dice" in stated:
        stated["die"] = stated.pop("dice")
    return stated if isinstance(rows, dict) else amend(stated, {"entries": dict(zip(table.entries, rows, strict=True))})


def _own(editor: Editor[E], name: str) -> Data:
    _entry_of(editor, name)
    return _by_faces(editor.own_table(name), editor.encounter.all_tables()[word(name)])


def _refuse_namesake(encounter: E, name: str) -> None:
    if any(table.name == word(name) for table in encounter.tables):
        raise EncounterError(f'There is a table called "{name}" already. Choose another name.')


def _totals(die: str) -> range:
    try:
        return dice_of(die).totals
    except ValueError as wrong:
        raise EncounterError(str(wrong)) from None


def with_blank_table(encounter: E, name: str, die: str) -> E:
    totals = _totals(die)
    labels = map(str, totals) if len(totals) <= _MOST_BLANK_ROWS else [_label(totals)]
    return with_new_table(encounter, {"name": name, "die": die, "entries": dict.fromkeys(labels, NONE)})


def with_new_table(encounter: E, table: Fields) -> E:
    _refuse_namesake(encounter, str(table["name"]))
    editor = Editor(encounter)
    editor.items("tables").append(plain(table))
    return editor.result()


def pasted(text: str, name: str = "", untitled: str = "") -> Document:
    """The tables in a text, as a homebrew file. A `name` is for the first, and so is `untitled`, if it has no title."""
    with reading_files():
        document = parsed_tables(Document(None, PASTED, text), named=False)
    tables: list[Data] = document.data["tables"]
    title = tables[0].pop("name", untitled)
    tables[0] = {"name": name or title, **tables[0]}
    if not all(table.get("name") for table in tables):
        raise EncounterError("Give the table a name, or paste its title with it.")
    return document


def others_than(items: object, document: Document) -> list[object]:
    """The stated tables that this document's do not replace."""
    names = {word(each.get("name")) for each in entries(document.data, "tables", None)}
    return [each for each in listed(items) if not isinstance(each, dict) or word(name_of(each)) not in names]


def with_pasted(encounter: E, document: Document, *, over: bool = False) -> E:
    """Each fault is at its line of the text. With `over`, they may take the place of tables of the same names."""
    for table in () if over else document.data["tables"]:
        _refuse_namesake(encounter, table["name"])
    editor = Editor(encounter)
    kept = others_than(editor.get("tables"), document)
    amend(editor.data, {"tables": [*kept, *document.data["tables"]]})

    def in_the_text(finding: Finding) -> Finding:
        file, place = finding.written or (None, ())
        if file or place[:1] != ("tables",) or int(place[1]) < len(kept):
            return finding
        line = document.line(("tables", int(place[1]) - len(kept), *(key(str(part)) for part in place[2:])))
        row = tidy(plain_lines(document.text).split("\n")[(line or 1) - 1])[:40]  # a box of text has no line numbers
        return Finding("error", f"{finding.message} The line is “{row}”.", file=document.source, line=line)

    try:
        return editor.result()
    except EncounterError as failure:
        raise EncounterError(map(in_the_text, failure.findings)) from None


def with_table(encounter: E, name: str, fields: Fields) -> E:
    """A `name` renames it, and every reference to it. With another `die`, entries keep the faces that it has too."""
    editor, table = Editor(encounter), encounter.all_tables()[word(name)]
    new = tidy(str(fields.get("name") or name))
    if word(new) != table.name:
        _refuse_namesake(encounter, new)
        rename_table(editor, table.name, new)
    stated = _own(editor, name)
    if fields.get("die") and "entries" not in fields:
        totals = _totals(str(fields["die"]))
        _lay_out(stated, table, {total: table.by_total.get(total, "") for total in totals})
    amend(stated, fields)
    return editor.result()


def stated_entry(encounter: E, name: str, faces: str) -> Data:
    """As fields, with any roll that it asks for in words among its changes."""
    table = stated_table(encounter, name)
    entry = rolling_again(keyed(table)["entries"][faces] or NONE, word(name))
    fields = cast(Data, Entry.expand(keyed(entry), encounter.origin.scope))
    return {field: value for field, value in plain(fields).items() if value}


def with_entry(encounter: E, name: str, faces: str, fields: Fields) -> E:
    """It is stated in its shortest form."""
    editor, entry = Editor(encounter), keyed(plain(fields))
    if len(changes := listed(entry.get("do"))) == 1 and not keyed(changes[0]).keys() & Entry.model_fields.keys():
        entry = {field: value for field, value in entry.items() if field != "do"} | changes[0]
    words = listed(entry.get("words"))
    short = words[0] if len(words) == 1 else words or NONE
    keyed(_own(editor, name))["entries"][faces] = entry if entry.keys() - {"words"} else short
    return editor.result()


def with_faces(encounter: E, name: str, old: str, new: str) -> tuple[E, str]:
    """Move an entry to other faces, or add a blank one if `old` is empty. Returns its faces as they are stated, too.

    Its neighbours give way. Faces that it leaves give nothing, and no entry that says anything is squeezed out.
    """
    editor, table = Editor(encounter), encounter.all_tables()[word(name)]
    totals, faces = table.dice.totals, faces_in(new)
    try:
        label = f"{faces.first or totals[0]}-{faces.last or totals[-1]}" if faces else new
        wanted = sorted(totals_of(label, totals[-1] if totals[0] else 0))
    except ValueError as wrong:
        raise EncounterError(str(wrong)) from None
    if not {*wanted} <= {*totals}:
        raise EncounterError(f'"{new}" cannot be rolled: {table.dice.text} comes to {totals[0]} to {totals[-1]}.')
    moved = old or _NEW
    owners = {total: "" if owner == old else owner for total, owner in table.by_total.items()}
    owners |= dict.fromkeys(wanted, moved)
    if lost := [each for each, entry in table.entries.items() if each not in owners.values() and not entry.is_blank]:
        raise EncounterError(f"That would leave no face for the entry at {lost[0]}. Move or empty that one first.")
    labels = _lay_out(_own(editor, name), table, owners)
    return editor.result(), labels[wanted[0]]


def _lay_out(stated: Data, table: RollTable, owners: Mapping[int, str]) -> dict[int, str]:
    """`owners` has, for each total, the faces of the entry that is to have it. Returns the new faces for each."""
    old, rows, labels = keyed(stated)["entries"], {}, dict[int, str]()
    for owner, run in groupby(owners, key=owners.__getitem__):
        totals = list(run)
        is_same = totals == [total for total, each in table.by_total.items() if each == owner]
        label = owner if is_same and owners.keys() == table.by_total.keys() else _label(totals)
        rows[label] = plain(old.get(owner, NONE))
        labels |= dict.fromkeys(totals, label)
    amend(stated, {"die": table.dice.text, "entries": rows})
    return labels


def _label(totals: range | list[int]) -> str:
    return f"{totals[0]}-{totals[-1]}" if totals[1:] else str(totals[0])


def without_table(encounter: E, name: str) -> E:
    editor = Editor(encounter)
    entry, table = _entry_of(editor, name), encounter.all_tables()[word(name)]
    if (file := editor.file_of(entry)) and file not in listed(editor.get("tables")):
        raise EncounterError(f"This table is a part of the homebrew file {file}. Stop using that file, or edit it.")
    stated = editor.own_table(name)
    editor.items("tables")[:] = [each for each in editor.items("tables") if each is not stated]
    with removing(entry.get("name")):
        changed = editor.result()
    # "Roll on the Weather table" would still be valid, as words to read aloud.
    users = [
        error(f'This still names "{entry.get("name")}". Change or remove it first.', "tables", at, "entries", faces)
        for at, other in enumerate(encounter.tables)
        for faces, each in other.entries.items()
        if other is not table and table.name in each.tables() and table.name not in changed.all_tables()
    ]
    if users:
        raise EncounterError(encounter.located(users))
    return changed
