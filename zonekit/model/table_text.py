"""A table that was pasted from a book, or saved from a spreadsheet, as the data that a file would state."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from zonekit.files import limits, printed, sheet
from zonekit.files.disk import plain_lines
from zonekit.files.document import Document, Place, TextError
from zonekit.files.faces import Faces, dice_in, split_faces
from zonekit.files.reader import parse
from zonekit.model import expressions
from zonekit.model.fields import Data, Fields, keyed
from zonekit.model.findings import Within
from zonekit.names import fold, key

_YAML = re.compile(
    r"^(?:party|army|templates|tables|recipes|gimmicks|zones|layout) *:|\A\s*(?:#.*\n\s*)*(?:- |[{\[])", re.I | re.M
)
_ALOUD = ("description", "read_aloud", "to_read_aloud", "aloud")


def is_table_file(document: Document) -> bool:
    """Whether it is to be read as a table, and not as YAML or as a sheet of characters."""
    suffix = Path(document.source).suffix.lower()
    if suffix not in sheet.SUFFIXES:
        return suffix not in (".yaml", ".yml", ".json") and not _YAML.search(plain_lines(document.text))
    tops = sorted(row for reading in sheet.readings(document) for row in reading.rows[:50])
    for cells in (list(map(fold, cells)) for _, cells in tops):  # the first header settles it
        if (has_dice := any(cell == "roll" or cell == dice_in(cell) != "" for cell in cells)) or "name" in cells:
            return has_dice
    with suppress(TextError):
        return bool(printed.tables_in_sheet(document))
    return False


def holds_rows(document: Document) -> bool:
    """Whether a text is a table, and so no sketch: that has brackets outside any numbered row."""
    rows = [(split_faces(line.strip())[0], line) for line in plain_lines(document.text).split("\n")[: limits.ROWS]]
    is_drawn = any(re.search(r"[\[［]", line) and (not faces or re.search(r"\].*\[", line)) for faces, line in rows)
    return is_table_file(document) and sum(bool(faces) for faces, _ in rows) > 1 and not is_drawn


def parsed_tables(document: Document, *, named: bool = True) -> Document:
    """The document as a homebrew file. A table with no title is `named` after the file. Raises TextError."""
    path = Path(document.source if named else "")
    is_sheet = path.suffix.lower() in sheet.SUFFIXES
    found = printed.tables_in_sheet(document) if is_sheet else printed.tables_in_text(document.text, document.source)
    tables: list[Data] = []
    lines: dict[Place, int] = {}
    for index, table in enumerate(found):
        name = table.title or (path.stem and (f"{path.stem} {index + 1}" if index else path.stem))
        if name and any(key(name) == key(each.get("name", "")) for each in tables):
            raise TextError(document.source, [(table.line, f'Two tables are called "{name}". Retitle one.')])
        rows = _rows(table, document.source)
        if not any(cell for row in table.rows for cell in row.cells):
            raise TextError(document.source, [(table.line, "This table has only numbers. Put an entry beside each.")])
        entries = {label: _entry(row, table.headings, document.source) for label, row in rows.items()}
        tables.append(keyed({"name": name, "die": table.dice, "entries": entries, "gm_notes": " ".join(table.notes)}))
        lines["tables", index] = table.line
        lines |= {("tables", index, "entries", key(label)): row.line for label, row in rows.items()}
    return replace(document, data={"tables": tables}, lines=lines)


def _rows(table: printed.Table, source: str) -> dict[str, printed.Row]:
    rows: dict[str, printed.Row] = {}
    for row in table.rows:
        if (label := _label(row.faces, table.dice)) in rows:
            problem = f"The table has two entries for {label}, here and on line {rows[label].line}."
            raise TextError(source, [(row.line, f"{problem} Renumber one, or join it to the line above.")])
        rows[label] = row
    return rows


def _label(faces: Faces, dice: str) -> str:
    first, last = faces
    with suppress(ValueError):  # validation says what is wrong with the dice
        totals = expressions.parse(dice).totals
        first, last = first or str(totals[0]), last or str(totals[-1])
    first, last = first or "1", last or first
    return first if first == last else f"{first}-{last}"


def _entry(row: printed.Row, headings: list[str], source: str) -> object:
    """The first column is the result. The rest are for the GM alone, unless they are headed as read aloud."""
    columns = [(heading, cell) for heading, cell in zip([*headings, *[""] * len(row.cells)], row.cells, strict=False)]
    columns = [(heading, cell) for heading, cell in columns if (heading or cell) and not heading.startswith("#")]
    columns.sort(key=lambda column: key(column[0]) in (*_ALOUD, *sheet.NOTES))
    (_, result), *others = columns or [("", "")]
    aloud = [cell for heading, cell in others if cell and key(heading) in _ALOUD]
    notes = [
        cell if key(heading) in ("", *sheet.NOTES) else f"{heading}: {cell}"
        for heading, cell in others
        if cell and key(heading) not in _ALOUD
    ]
    try:
        entry = cell_data(re.sub(r"(\*\*|__)(.+?)\1", r"\2", " ".join(result.split())) or "none")
    except ValueError as wrong:
        raise TextError(source, [(row.line, str(wrong))]) from None
    if not (more := keyed({"description": " ".join(aloud), "gm_notes": "; ".join(notes)})):
        return entry
    return more | (entry if isinstance(entry, dict) else {"words": entry})


def cell_data(text: str) -> object:
    """A cell may end in a change, as YAML in braces. Any words before that are read aloud. Raises ValueError."""
    found = re.search(r"^\[(?=\s*\{|[^\]]*\]$)|\{(?=[\w\s\"'-]+:)", text)
    if not found:
        return text
    words = text[: found.start()].strip()
    try:
        data = parse(text[found.start() :].removesuffix(".")).data
    except TextError as bad:
        advice = "A change is written as in {spawn: rabble, count: 1d6}."
        raise ValueError(f'"{text[found.start() :]}" cannot be read. {bad.problems[0][1]} {advice}') from None
    if words and isinstance(data, dict):
        return {**data, "description": f"{words} {data.get('description') or ''}".strip()}
    return data


def written_out(stated: Fields) -> Data:
    """A table whose `entries` are pasted text, with that read. Its own fields win. Raises ValueError."""
    fields = keyed(stated)
    if not isinstance(text := fields.get("entries"), str):
        return dict(stated)
    try:
        first, *more = parsed_tables(Document(None, "", text)).data["tables"]
    except TextError as bad:
        line, message = bad.problems[0]
        raise Within(message, "entries", line or 1) from None
    if more:
        raise Within(f"This holds {len(more) + 1} tables. Give each its own item under `tables`.", "entries")
    if "dice" in fields:
        first.pop("die", None)
    return {**first, **fields, "entries": first["entries"]}


def place_in_text(stated: Fields, place: Place) -> Place:
    """A place in a pasted table as it is in the file: an entry is at a line of the text."""
    if not place or place[0] in {*stated} - {"entries"}:
        return place
    line = parsed_tables(Document(None, "", stated["entries"])).line(("tables", 0, *place))
    return "entries", line or 1
