"""The forms for tables: the list of them, the ways to add one, and the page of one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from zonekit.model import table_edits
from zonekit.model.editor import plain
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, listed
from zonekit.model.tables import RollTable
from zonekit.names import word
from zonekit.play.forms import Blank, Form
from zonekit.play.kit.blanks import NAME
from zonekit.play.kit.prose import joined, titled
from zonekit.widgets import file_list, forms
from zonekit.widgets.designer import entries, parts
from zonekit.widgets.designer.selection import Selected
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, Node, box, button, folded, heading, hint, span

_DIE = Blank("die", "Dice", required=True, default="d6", hint="e.g. d20, 2d6, d100")
_TEXT = Blank("text", "The table's text", "paragraph", required=True, hint="d6 Weather\n1–4 Clear\n5–6 Darkness")
_PASTED = Form(
    "paste",
    "",
    (_TEXT, Blank("name", "Name", hint="its title")),
    hint="From a book or a spreadsheet. Several tables can come at once.",
)
_FORM = Form("table", "Table", (NAME, _DIE, Blank("gm_notes", "GM's notes", "paragraph", rare=True)))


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
    return box(
        "stack",
        heading("Tables"),
        box("list", (item(*each) for each in enumerate(design.tables))),
        parts.chooser(
            session,
            "table",
            "Add a table…",
            {way: way for way in ways},
            lambda way, then: forms.dialog(ways[way][0], "Add the table", then(ways[way][1])),
        ),
        key="table",
    )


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

    kinds = entries.kinds(session)

    def row(faces: str) -> Node:
        words = entries.told(kinds, table.entries[faces])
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
