"""Tables to roll on, as a book prints them or a spreadsheet saves them: a title, a header, and numbered rows."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from zonekit.files import limits, sheet
from zonekit.files.disk import plain_lines
from zonekit.files.document import Document, TextError
from zonekit.files.faces import Faces, dice_in, faces_in, split_faces
from zonekit.names import fold, tidy, width

_ROLL = re.compile(r"(?:rolls?|dice|die|faces?|range|total|no\.|#)(?![a-z])|出目|ダイス|주사위")
_RULE = re.compile(r"[-=─━_+:| ]{3,}|sep=.|```\w*")  # lines that say nothing
_WRAPS_AFTER = 20  # columns: a shorter line ended because its entry did


@dataclass
class Row:
    line: int
    faces: Faces
    cells: list[str]


@dataclass
class Table:
    line: int  # of its dice, if it states any
    title: str = ""
    dice: str = ""
    headings: list[str] = field(default_factory=list)  # one for each of a row's cells
    notes: list[str] = field(default_factory=list)  # any other words above it or below
    rows: list[Row] = field(default_factory=list)


class _Line(NamedTuple):
    number: int
    cells: list[str]  # none, if it is blank
    faces: Faces | None = None  # in that case they are not among the cells
    running: str = ""  # the whole line, where only a space follows its number, which may then be a part of a sentence

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


def tables_in_text(text: str, source: str = "") -> list[Table]:
    """Raises TextError."""
    lines = plain_lines(text).split("\n")
    if len(lines) > limits.ROWS:
        raise TextError(source, [(None, f"This is over the limit of {limits.ROWS:,} rows. Split it.")])
    if any(re.fullmatch(r'"?\d*[dD]\d+"?[,;]\S.*', line.strip()) for line in lines[:3]):
        return tables_in_sheet(Document(None, source, text))
    return _tables(_numbered([_text_line(number, line) for number, line in enumerate(lines, 1)]), source)


def tables_in_sheet(document: Document) -> list[Table]:
    """Raises TextError."""

    def numbered(reading: sheet.Reading) -> int:
        return sum(len(cells) > 1 and any(map(faces_in, cells)) for _, cells in reading.rows) + bool(reading.fault)

    reading = max(sheet.readings(document), key=lambda each: (numbered(each), not each.fault))
    rows = [(line, cells) for line, cells in reading.whole(document.source) if not "".join(cells).startswith("# ")]
    if not numbered(reading):
        lines = [_text_line(line, reading.delimiter.join(cells)) for line, cells in rows]
        return _tables(_numbered(lines), document.source)
    widest = max(len(cells) for _, cells in rows)
    column = max(range(widest), key=lambda at: _claim([cells[at] for _, cells in rows if cells[at:]]))
    lines = [
        _cell_line(line, [*cells[column : column + 1], *cells[:column], *cells[column + 1 :]]) for line, cells in rows
    ]
    tables = _tables(lines, document.source)
    for table in tables:
        for row in table.rows if len(table.headings) == 1 else ():
            row.cells = [f"{reading.delimiter} ".join(filter(None, row.cells))]  # it should have been in quotes
    return tables


def _claim(column: list[str]) -> int:
    """How like the column of faces it is."""
    return len(set(filter(None, map(faces_in, column))))


def _text_line(number: int, line: str) -> _Line:
    line = line.strip()
    if "\t" in line or line.startswith("|") or re.match(r"[^|]{1,12}\|", line):
        cells = [tidy(cell) for cell in re.split(r"\t+" if "\t" in line else r"\|", line.strip("|"))]
        if (found := _cell_line(number, cells)).faces or not split_faces(line)[0]:
            return found
    faces, rest = split_faces(line := tidy(line))
    if not faces:
        return _cell_line(number, [line])
    return _Line(number, [rest], faces_in(faces), line if faces.isdigit() else "")


def _cell_line(number: int, cells: list[str]) -> _Line:
    if not any(cells) or _RULE.fullmatch("".join(cells)):
        return _Line(number, [])
    first = next(at for at, cell in enumerate(cells) if cell)
    if first == 0 and (faces := faces_in(cells[0])):
        return _Line(number, cells[1:] or [""], faces)
    return _Line(number, cells)


def _numbered(lines: list[_Line]) -> list[_Line]:
    """A list that has dice above it and no numbers counts from 1."""
    top = next((at for at, line in enumerate(lines) if _is_header(line)), None)
    if top is None or any(line.faces for line in lines):
        return lines
    rows = enumerate((line for line in lines[top + 1 :] if line.cells), 1)
    return lines[: top + 1] + [line._replace(faces=Faces(str(face), str(face))) for face, line in rows]


def _is_header(line: _Line) -> bool:
    text = fold(line.text).lstrip("*(")
    dice, words = dice_in(text), len(text.split())
    is_short = len(line.cells) > 1 or (words <= (6 if dice else 3) and not text.endswith("."))
    return not line.faces and is_short and bool((dice and text.startswith(dice)) or _ROLL.match(text))


def _tables(lines: list[_Line], source: str) -> list[Table]:
    tables: list[Table] = []
    above: list[_Line] = []  # since the last row
    header = ""
    top = [line for line in lines if line.cells][:2]
    for at, line in enumerate(lines):
        if not line.faces:
            above.append(line)
        elif line.running and (
            _is_wrapped(tables[-1].rows[-1], above, line.faces, lines[at + 1 :])
            if tables
            else line is top[0] and _is_header(top[-1])  # a title such as "100 Omens"
        ):
            above.append(_Line(line.number, [line.running]))
        else:
            start = _start_of_next(tables[-1], above, line.faces) if tables else 0
            if tables:
                _finish_row(tables[-1], above[:start], header, is_last=start is not None)
            if start is not None:
                tables.append(_headed(above[start:], line.number))
                header = next((each.text for each in reversed(above) if _is_header(each)), "")
            tables[-1].rows.append(Row(line.number, line.faces, list(line.cells)))
            above = []
    if not tables:
        advice = 'Start each row with its number or range, as in "1-2 Forest".'
        raise TextError(source, [(1, f"There is no table here. {advice}")])
    _finish_row(tables[-1], above, header, is_last=True)
    return [_in_one_column(table) for table in tables]


def _is_wrapped(row: Row, above: list[_Line], faces: Faces, below: list[_Line]) -> bool:
    """Whether a number at the start of a line goes on with the sentence above, as in "takes / 2 Wounds"."""
    before = above[-1].text if above else row.cells[-1]
    if (
        width(before) < _WRAPS_AFTER
        or before.endswith((".", "!", "?", "。", "}", "”", '"'))
        or any(map(_is_header, above))
    ):
        return False
    following = next((line.faces for line in below if line.faces and line.faces.start > row.faces.end), None)
    if faces.start == row.faces.end + 1:
        return following is not None and following.start == faces.start
    return following is None or following.start == row.faces.end + 1


def _start_of_next(table: Table, above: list[_Line], faces: Faces) -> int | None:
    """Where among these lines another table starts, if the numbers start again under a heading."""
    first, last = table.rows[0].faces, table.rows[-1].faces
    goes_on = faces.start == last.end + 1 and (last.end > 0 or last == first)  # a 0 at the end is the highest face
    if goes_on or faces.start > max(first.start, 4) or not any(line.cells for line in above):
        return None
    top = max((at for at, line in enumerate(above) if _is_header(line) or dice_in(line.text)), default=None)
    blank = [at for at, line in enumerate(above[:top]) if not line.cells and any(each.cells for each in above[at:])]
    if blank or top is None:
        return blank[0] if blank else None
    return max(0, top - _is_header(above[top]))


def _finish_row(table: Table, lines: list[_Line], header: str, *, is_last: bool) -> None:
    """The lines under a row go on with it, but for a header that a new page repeats, and notes below the table."""
    row, is_apart = table.rows[-1], False
    for line in lines:
        if not line.cells:
            is_apart = is_last and any(row.cells)
        elif line.text == header or (table.title and _title(line.text) == table.title):
            continue
        elif is_apart:
            table.notes.append(line.text)
        elif len(line.cells) > 1 and not line.cells[0]:
            row.cells += [""] * (len(line.cells) - 1 - len(row.cells))
            for at, cell in enumerate(line.cells[1:]):
                row.cells[at] = _joined(row.cells[at], cell)
        elif len(line.cells) > 1 and line.cells[1]:  # a row whose faces cannot be read, which the model will say
            table.rows.append(row := Row(line.number, Faces(line.cells[0], line.cells[0]), line.cells[1:]))
        else:
            row.cells[-1] = _joined(row.cells[-1], line.text)


def _joined(before: str, after: str) -> str:
    """Japanese has no spaces, and a hyphen at the end of a line needs none."""
    is_tight = not (before and after) or re.search(r"\w-$", before) or width(before[-1] + after[0]) == 4
    return before + after if is_tight else f"{before} {after}"


def _headed(lines: list[_Line], first_row: int) -> Table:
    lines = [line for line in lines if line.cells]
    headers = [line for line in lines if _is_header(line)] or [
        line for line in lines if line.cells[1:] and line.cells[1]
    ]
    header = headers[-1] if headers else None
    words = [line for line in lines if not header or line.number < header.number]
    stating = next((line for line in (header, *words) if line and dice_in(line.text)), None)
    table = Table((stating or header or _Line(first_row, [])).number, dice=dice_in(stating.text) if stating else "")
    table.headings = header.cells[1:] if header else []
    while table.headings and not table.headings[-1]:
        table.headings.pop()
    if words and len(words[0].text) <= 80 and not words[0].text.endswith("."):
        table.title = _title(words.pop(0).text)
    table.notes = [line.text for line in words]
    return table


def _title(text: str) -> str:
    """Without what a book puts round it: "Table 3–1: Fen Ground (d6)"."""
    text = re.sub(
        r"^table [0-9][-–.0-9]*[:.]? +|\s*[(（][^()]*[dDｄＤ][\d%][^()]*[)）]$", "", text.strip("#* :"), flags=re.I
    )
    return re.sub(r"(?<=\w) table$", "", text, flags=re.I)


def _in_one_column(table: Table) -> Table:
    """A book saves room by setting a table's second half beside its first."""
    split = next((at for at, each in enumerate(table.headings) if table.dice and fold(each) == table.dice), None)
    if split is None:
        return table
    beside = [(row, faces_in(row.cells[split])) for row in table.rows if row.cells[split:]]
    table.rows += [Row(row.line, faces, row.cells[split + 1 :] or [""]) for row, faces in beside if faces]
    for row, _ in beside:
        del row.cells[split:]
    table.headings = table.headings[split + 1 :]
    return _in_one_column(table)
