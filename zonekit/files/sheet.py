"""A spreadsheet, saved as CSV, as a list of rows."""

from __future__ import annotations

import csv
import io
import re
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from zonekit.files import limits
from zonekit.files.disk import plain_lines
from zonekit.files.document import Document, Place, TextError
from zonekit.names import fold, key, tidy

SUFFIXES = (".csv", ".tsv")
NOTES = ("gm_notes", "note", "notes", "remarks", "comment", "comments")
_Row = tuple[int, list[str]]  # its line, and its cells


class Reading(NamedTuple):
    delimiter: str
    rows: list[_Row]
    fault: int | None  # the line at which it cannot be read on

    def whole(self, source: str) -> list[_Row]:
        if self.fault:
            raise TextError(source, [(self.fault, "A quote opens here and is not closed properly. Mend the cell.")])
        return self.rows


def parsed_sheet(document: Document) -> Document:
    """The rows below the header, which is the first row with a column called `name`.

    Blank cells are left out, and so are rows and columns that start with #.
    """
    (top, header), *rows = _table(document)
    names = [key(cell) for cell in header]
    problems = [(top, f'Two columns are called "{name}". Keep one.') for name in _twice(names)]
    data: list[dict[str, str]] = []
    lines: dict[Place, int] = {}
    for line, cells in rows:
        filled = {column: cell for column, cell in enumerate(cells) if cell}
        if not filled or cells == header or next(iter(filled.values())).startswith("# "):
            continue
        if stray := [cell for column, cell in filled.items() if column >= len(names) or not names[column]]:
            advice = "Give its column a heading; if it belongs to the cell before it, put that cell in quotes."
            problems.append((line, f'"{stray[0]}" stands under no heading. {advice}'))
            continue
        lines[len(data),] = line
        row = {names[column]: cell for column, cell in filled.items() if names[column][0] != "#"}
        notes = [row.pop(name) for name in list(row) if name in NOTES]
        data.append(row | ({"gm_notes": "\n".join(notes)} if notes else {}))
    if problems:
        raise TextError(document.source, problems)
    return replace(document, data=data, lines=lines)


def _twice(names: list[str]) -> list[str]:
    ordered = sorted(filter(None, names))
    return sorted({name for name, following in pairwise(ordered) if name == following})


def readings(document: Document) -> list[Reading]:
    """One for each delimiter that it may have."""
    text = plain_lines(document.text)
    text = text.rstrip(",;\t|\n ")  # Excel may save thousands of empty rows
    if text.count("\n") > limits.ROWS:
        raise TextError(document.source, [(None, f"This is over the limit of {limits.ROWS:,} rows. Split it.")])
    return [Reading(delimiter, *_rows(text, delimiter)) for delimiter in ",;\t|"]


def _table(document: Document) -> list[_Row]:
    tables = []
    for reading in readings(document):
        rows = reading.rows
        tops = [index for index, (_, cells) in enumerate(rows[:50]) if "name" in map(fold, cells)]
        if tops:
            top = max(tops, key=lambda index: sum(map(bool, rows[index][1])) > 1)
            tables.append((sum(map(bool, rows[top][1])), top, reading))
    if not tables:
        raise TextError(document.source, [(1, 'No column is called "name". Add a row of headings that has one.')])
    _, top, reading = max(tables, key=lambda table: table[0])
    return reading.whole(document.source)[top:]


def _rows(text: str, delimiter: str) -> tuple[list[_Row], int | None]:
    """The rows, as far as they can be read, and the line at which they cannot."""
    text = re.sub(rf'" +(?={re.escape(delimiter)}|$)', '"', text, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows: list[_Row] = []
    line = 1
    try:
        for cells in reader:
            rows.append((line, [_cell(cell) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error:
        return rows, line
    return rows, None


def _cell(cell: str) -> str:
    # A spreadsheet keeps +2 from being a formula as '+2 or ="+2".
    guarded = re.fullmatch(r"""="(.*)"|'([-+]?[0-9]+)""", cell.strip())
    if guarded:
        cell = guarded[1] or guarded[2] or ""
    return "\n".join(map(tidy, cell.split("\n"))).strip()
