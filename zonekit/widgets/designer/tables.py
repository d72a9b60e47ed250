"""The forms for tables: the list of them, the ways to add one, and the page of one."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from zonekit.builders.resolve import start
from zonekit.files.disk import collecting_doubts
from zonekit.model import table_edits
from zonekit.model.editor import plain
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, listed
from zonekit.model.findings import EncounterError
from zonekit.model.scene import Scene
from zonekit.model.tables import Entry, RollTable
from zonekit.names import word
from zonekit.play.forms import Blank, Form
from zonekit.play.kit.blanks import NAME
from zonekit.play.kit.prose import capital, joined, spaced, titled
from zonekit.widgets import file_list, forms
from zonekit.widgets.designer import entries, parts
from zonekit.widgets.designer.selection import Selected
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, Node, box, button, folded, heading, hint, span

_ADDING = "table"
_DIE = Blank("die", "Dice", required=True, default="d6", hint="e.g. d20, 2d6, d100")
_TEXT = Blank("text", "The table's text", "paragraph", required=True, hint="d6 Weather\n1–4 Clear\n5–6 Darkness")
_PASTED = Form(
    "paste",
    "",
    (_TEXT, Blank("name", "Name", hint="its title")),
    hint="From a book or a spreadsheet. Several tables can come at once.",
)
_FORM = Form("table", "Table", (NAME, _DIE, Blank("gm_notes", "GM's notes", "paragraph", rare=True)))


def is_adding(session: DesignSession) -> bool:
    return bool(session.choices.get(_ADDING))


def listing(session: DesignSession) -> Node:
    design = session.work

    def item(index: int, table: RollTable) -> Node:
        label = titled(table.name), span("soft", table.dice.text)
        return button(label, partial(session.select, "table", index), "item", key=str(index))

    def adding(change: Callable[[Encounter], Encounter]) -> None:
        before = {table.name for table in session.work.tables}
        session.edit(change)
        if added := [table.name for table in session.work.tables if table.name not in before]:
            entries.show(session, added[0])
            session.add(f"Added: {joined(map(titled, added))}." if added[1:] else "")

    def blank(values: Data) -> None:
        adding(lambda design: table_edits.with_blank_table(design, values["name"], values["die"]))

    def paste(values: Data) -> None:
        adding(
            lambda design: table_edits.with_pasted(design, table_edits.pasted(values["text"], values.get("name", "")))
        )

    def read(values: Data) -> None:
        adding(lambda design: design.with_details(tables=[*listed(design.stated("tables")), values["file"]]))

    def copy(values: Data) -> None:
        adding(lambda design: table_edits.with_new_table(design, plain(design.all_tables()[word(values["table"])])))

    named = (*listed(design.stated("tables")), *listed(design.stated("include")))
    files = tuple(name for name in file_list.names("table", design.game) if name not in named)
    shipped = tuple(titled(name) for name in design.all_tables() if all(name != own.name for own in design.tables))
    file = Form(
        "file", "", (Blank("file", "File", "choice", files, required=True),), hint="The fight follows the file."
    )
    ours = Blank("table", "Table", "choice", shipped, next(iter(shipped), None), required=True)
    ways = {
        "Paste it": (_PASTED, paste),
        "Fill in a blank one": (Form("blank", "", (NAME, _DIE)), blank),
        **({"Read it from a file": (file, read)} if files else {}),
        **({"Change one of the game's": (Form("copy", "", (ours,)), copy)} if shipped else {}),
    }
    if session.choices.get(_ADDING) not in ways:  # its file has gone, say
        session.remember(_ADDING, "")
    cancel = button("Cancel", partial(session.remember, _ADDING, ""))
    return box(
        "stack",
        heading("Tables"),
        box("list", (item(*each) for each in enumerate(design.tables))),
        parts.chooser(
            session,
            _ADDING,
            "Add a table…",
            {way: way for way in ways},
            lambda way, then: forms.dialog(ways[way][0], "Add the table", then(ways[way][1]), cancel),
        ),
        key="table",
    )


def _in_brief(entry: Entry) -> str:
    return spaced(entry.description, ", ".join(map(capital, entry.words)), entry.gm_notes) or "A change"


def _printed(session: DesignSession, table: RollTable) -> dict[str, str]:
    """Its rows as the GM's sheet has them, or would have once an event rolled on it. A map's table needs none."""

    def rows_in(scene: Scene) -> dict[str, str]:
        return next((dict(each.rows) for each in scene.tables if word(each.name) == table.name), {})

    if (rows := rows_in(session.now.scene)) or not any(each.do or each.description for each in table.entries.values()):
        return rows
    with suppress(EncounterError), collecting_doubts():
        return rows_in(start(session.work.with_event(round=2, roll=table.name), seed=0).scene("gm"))
    return {}


def page(session: DesignSession, selected: Selected) -> Content:
    index, *faces = selected.which
    table = session.work.tables[index]
    if faces and faces[0] in table.entries:
        return entries.page(session, table, faces[0])
    stated, file = (
        table_edits.stated_table(session.work, table.name),
        table_edits.file_of_table(session.work, table.name),
    )

    def change(values: Data) -> None:
        entries.edit(session, table, lambda design: table_edits.with_table(design, table.name, values))
        entries.show(session, name := word(str(values.get("name") or table.name)))
        totals = session.work.all_tables()[name].by_total.keys()
        kept = {table.by_total.get(total) for total in totals}
        if lost := [each for each, entry in table.entries.items() if each not in kept and not entry.is_blank]:
            session.add(f"These dice have no place for what was at {joined(lost)}. Undo brings it back.")

    def remove() -> None:
        session.edit(lambda design: table_edits.without_table(design, table.name))
        session.selected = None

    def paste(values: Data) -> None:
        document = table_edits.pasted(values["text"], stated["name"])
        entries.edit(session, table, lambda design: table_edits.with_pasted(design, document, over=True))
        entries.show(session, table.name)

    printed = _printed(session, table)

    def row(faces: str) -> Node:
        entry = table.entries[faces]
        words = "" if entry.is_blank else printed.get(faces.replace("-", "–")) or _in_brief(entry)
        label = span("faces", faces.replace("-", "–")), span("entry" if words else "entry hint", words or "Nothing")
        return button(
            label, partial(session.select, "table", index, faces), "item", key=faces, aria_label=f"Entry {faces}"
        )

    adder = Form("entry", "", (Blank("faces", "A new entry, on a roll of", required=True, hint="e.g. 5-6"),))
    return [
        parts.title(session, selected, "Table", remove),
        file is not None and hint(f"It follows {file}. If you change it here, this fight takes a copy."),
        forms.live(_FORM, {**stated, "die": table.dice.text}, change),
        box("list", map(row, dict.fromkeys(table.by_total.values()))),
        forms.one_line(adder, "Add", lambda values: entries.move(session, table, "", values["faces"])),
        folded("Paste over it", forms.dialog(Form("paste", "", (_TEXT,)), "Replace its entries", paste)),
    ]
