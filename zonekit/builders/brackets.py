"""The bracket notation, as boxes and the links between them. What the words in a box mean is a game's affair.

[camp] ── [bridge (Narrow Path, cap 3)] ⇌ [tower (High Ground)]
                    ↕
              [Core: cellar]
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from zonekit.files.disk import plain_lines
from zonekit.files.document import TextError
from zonekit.model.reading import LIMITS
from zonekit.model.words import LinkKind
from zonekit.names import tidy, width

_WIDE = str.maketrans("［］【】（）：，、＋｜＾＜＝＞－ｘ", "[][]():,,+|^<=>-x")
_BOX = re.compile(r"\[([^\[\]]*)\]")
_SIGNS: dict[LinkKind, str] = {
    "engagement": r"<=+>|[⇌⇋⇔⇄⇆]",
    "blocked": r"[-─—–]*[xX×✕✗][-─—–]*",
    "passage": r"[↕⇕^|│┃↑↓vV/\\]\ufe0f?",
    "path": r"<-+>|[-─━―—–−↔]+",
}
_SIGN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _SIGNS.items()))
_LONGEST_LINE = 10_000


@dataclass
class Bracket:
    label: str
    name: str
    notes: list[str]
    line: int
    start: int  # in columns of a fixed-width font
    end: int
    row: int = 0
    column: int = 0
    engaged: int = 0


@dataclass
class Diagram:
    boxes: list[Bracket] = field(default_factory=list)
    links: list[tuple[Bracket, Bracket, LinkKind, int]] = field(default_factory=list)  # the last is its line
    prose: list[str] = field(default_factory=list)  # the lines above and below the drawing


def read_diagram(text: str, source: str = "") -> Diagram:
    """Raises TextError."""
    reader = _Reader()
    for number, line in enumerate(plain_lines(text).split("\n"), 1):
        try:
            reader.read(line.expandtabs(4), number)
        except ValueError as fault:
            reader.problems.append((number, str(fault)))
        if len(reader.diagram.boxes) + len(reader.diagram.links) > 2 * LIMITS["links"] or len(reader.problems) > 50:
            limit = (number, f"This is over the limit of {LIMITS['zones']} zones. Split the sketch.")
            raise TextError(source, reader.problems or [limit])
    if reader.arrows and not reader.problems:
        reader.problems.append((reader.arrow_line, "This link leads nowhere. Put a [zone] below it, or remove it."))
    if not reader.diagram.boxes and not reader.problems:
        reader.problems.append((None, "There is no zone here. Draw some, such as [camp] -- [bridge] <=> [tower]."))
    if reader.problems:
        raise TextError(source, reader.problems)
    return reader.diagram


class _Reader:
    def __init__(self) -> None:
        self.diagram = Diagram()
        self.problems: list[tuple[int | None, str]] = []
        self.above: list[Bracket] = []
        self.arrows: list[tuple[int, LinkKind]] = []
        self.arrow_line = 0

    def read(self, line: str, number: int) -> None:
        if len(line) > _LONGEST_LINE:
            raise ValueError(f"This line is over the limit of {_LONGEST_LINE:,} characters. Break it into rows.")
        drawn, bare = line.translate(_WIDE), tidy(line)
        if not bare or bare.startswith("```"):
            return
        if not bare.startswith("#") and ("[" in drawn or "]" in drawn):
            self._row(drawn, number)
        elif not tidy(_SIGN.sub("", drawn)) and self.above:
            if not self.arrows:  # a link may be drawn several lines long
                columns = list(accumulate(map(width, drawn), initial=0))
                self.arrows = [(columns[sign.start()], _kind(sign)) for sign in _SIGN.finditer(drawn)]
                self.arrow_line = number
        elif re.search("[↕⇌]|──|<=>", drawn) and not bare.startswith("#") and len(bare.split()) < 12:
            raise ValueError("This line mixes links and bare words. Put each zone in brackets: [camp] -- [bridge].")
        else:
            self.diagram.prose.append(bare)

    def _row(self, line: str, number: int) -> None:
        arrows, self.arrows = self.arrows, []
        pieces = _BOX.split(line)
        gaps = [tidy(gap) for gap in pieces[::2]]
        if any("[" in gap or "]" in gap for gap in gaps):
            raise ValueError("A bracket here has no partner. Keep each [zone] whole, on one line.")
        if stray := gaps[0] or gaps[-1]:
            raise ValueError(f'"{stray}" is not between two zones. Move it into a bracket, or remove it.')
        if max(len(gaps), len(arrows)) > LIMITS["zones"] + 1:
            raise ValueError(f"This is over the limit of {LIMITS['zones']} zones. Split the sketch.")
        row, at = [], 0
        for column, (gap, inside) in enumerate(zip(pieces[::2], pieces[1::2], strict=False)):
            start = at + width(gap)
            at = start + width(inside) + 2
            row.append(Bracket(*_inside(inside), number, start, at, self.above[0].row + 1 if self.above else 0, column))
        for (left, right), gap in zip(pairwise(row), gaps[1:], strict=False):
            if not gap:
                continue
            if not (sign := _SIGN.fullmatch(gap.replace(" ", ""))):
                raise ValueError(f'"{gap}" is not a link. Join zones with --, <=>, ^ or x.')
            self.diagram.links.append((left, right, _kind(sign), number))
            if _kind(sign) == "engagement":
                left.engaged -= 1
                right.engaged += 1
        for top, (column, kind) in zip(self._tops(arrows), arrows, strict=True):
            self.diagram.links.append((top, _nearest(row, column), kind, self.arrow_line))
        self.diagram.boxes += row
        self.above = row

    def _tops(self, arrows: list[tuple[int, LinkKind]]) -> list[Bracket]:
        """The zone above each arrow. In the printed diagrams those that hang from an engagement have slipped left."""
        front = next((box for box in self.above if box.engaged < 0), None)
        if front and 1 <= len(arrows) <= 2 and arrows[0][0] < front.start:
            return self.above[front.column : front.column + len(arrows)]
        return [_nearest(self.above, column) for column, _ in arrows]


def _kind(sign: re.Match[str]) -> LinkKind:
    return next(kind for kind in _SIGNS if sign[kind])


def _nearest(row: list[Bracket], column: int) -> Bracket:
    return min(row, key=lambda box: max(box.start - column, column - box.end + 1, 0))


def _inside(text: str) -> tuple[str, str, list[str]]:
    """`label: name (note, note + note)`. A name in quotes may hold anything."""
    head, notes, depth = "", [""], 0
    for part in re.findall(r'["“][^"“”]*["”]|\+(?![0-9])|.', text, re.DOTALL):
        if part == ")":
            depth -= 1
        if depth < 0:
            break
        if depth == 1 and part in (",", "+", ";"):
            notes.append("")
        elif depth:
            notes[-1] += part
        elif part == ")":
            notes.append("")
        elif part != "(":
            head += part
        if part == "(":
            depth += 1
    if depth:
        raise ValueError(f"A ( or ) in [{tidy(text)}] has no partner. Add it.")
    labelled = re.fullmatch(r'([^:"“]*):(.*)', head, re.DOTALL)
    label, name = labelled.groups() if labelled else ("", head)
    name = unquoted(tidy(name)) or tidy(name)
    if not name and not tidy(label):
        raise ValueError(f"[{tidy(text)}] has no name. Give it one, such as [hill (High Ground)].")
    return tidy(label), name, [tidy(note) for note in notes if tidy(note)]


def unquoted(text: str) -> str:
    """What stands between the quotes, or nothing if the text is not in quotes."""
    return text[1:-1] if len(text) > 1 and text[0] in '"“' and text[-1] in '"”' else ""
