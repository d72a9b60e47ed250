"""A zone's name plate: its name, role, gimmicks and figures, and the tabs that say how it stands."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from zonekit.draw.captions import printed_name
from zonekit.draw.cards import role
from zonekit.draw.fonts import width
from zonekit.draw.icons import icon
from zonekit.draw.lettering import fit, text
from zonekit.draw.shapes import Box, Path, Shape, Text, bounds, circle, path, rectangle
from zonekit.draw.themes import SIDES
from zonekit.draw.tips import sentence
from zonekit.draw.tokens import badge, outline
from zonekit.model.scene import Card, Goal, Mark

WIDE, NARROW = 350, 262
PAD = 9


class Plate(NamedTuple):
    """About its own centre."""

    box: Box  # with its tabs
    shapes: list[Shape]
    unnamed: list[Mark]  # shown by their icons alone, for the legend to explain
    is_cut: bool  # some of its words did not fit


class _Phrase(NamedTuple):
    """A part of the small print."""

    words: str
    icon: str = ""
    secret: bool = False

    def width(self, size: float) -> float:
        return width(self.words, size, serif=True) + size * 1.1 * (bool(self.icon) + self.secret)


def plate(card: Card, goals: Sequence[Goal], size: float, widest: float) -> Plate:
    """`size` is that of the smallest type."""
    seal = size * 1.35 if card.icon else 0
    holders = card.control, card.blockade
    counts = {side: card.figures.get(side, 0) for side in SIDES if card.figures.get(side) or side in holders}
    figures = size * 1.7 * len(counts)
    room = widest - 2 * PAD - seal - figures - 12
    name_size, names = fit(printed_name(card), room, size * 1.6, size * 1.36, size * 1.05, serif=True)
    if names[0].endswith("…"):
        name_size, names = fit(printed_name(card), room, size * 2.5, size * 1.1, size * 1.05, serif=True)
    rows, unnamed = _small_print(card, size, widest - 2 * PAD - 4)
    head = max(len(names) * name_size * 1.05, size * 1.45)
    name_width = max(width(line, name_size, serif=True) for line in names)
    wide = max([seal + name_width + figures + 12, *(_row_width(row, size) + 4 for row in rows)]) + 2 * PAD
    high = head + len(rows) * size * 1.14 + (13 if rows else 11)
    box = Box(-wide / 2, -high / 2, wide, high)
    shapes, middle = _board(card, box), box.y + 5.5 + head / 2
    if seal:
        square = Box(box.x + PAD, middle - seal * 0.46, seal * 0.92, seal * 0.92)
        colour = card.side or ("holy" if card.frame == "heavy" else "line")
        shapes += [Path(rectangle(square, 2, 2), colour), *icon(card.icon, *square.centre, seal * 0.74, "chip")]
    for number, line in enumerate(names):
        y = middle + (number - (len(names) - 1) / 2) * name_size * 1.05 - 1
        shapes.append(text(line, (seal - figures) / 2, y, name_size, anchor="middle", serif=True))
    for number, (side, value) in enumerate(counts.items()):
        x = box.right - PAD + 2 - figures + (number + 0.5) * size * 1.7
        shapes += figure(side, x, middle, value, size, solid=side in holders)
    for number, row in enumerate(rows):
        shapes += _row(row, box.y + 5 + head + (number + 0.5) * size * 1.14, size)
    tabs, below = _tabs(card, goals, box, size, widest)
    whole = bounds([box, below])
    is_cut = any(isinstance(shape, Text) and "…" in shape.text for shape in shapes + tabs)
    return Plate(whole, shapes + tabs, unnamed, is_cut)


def figure(side: str, x: float, y: float, value: int, size: float, solid: bool) -> list[Shape]:
    """Solid for the side that holds the zone, which it may do with no figure."""
    ground = Path(outline(side, x, y, size * 0.7), side if solid else "chip", side, 1.8)
    return [ground, text(str(value or ""), x, y, size, "chip" if solid else side, True, "middle")]


def _board(card: Card, box: Box) -> list[Shape]:
    edge = Path(notched(box), "card", "secret", 2.4, (8, 6)) if card.secret else Path(notched(box), "card", "ink", 1.8)
    lining = Path(notched(box.grown(-3.5)), stroke=card.side or "line", width=2.2 if card.frame == "heavy" else 0.8)
    return [Path(notched(box.moved(3, 4)), "shade"), edge, lining]


def notched(box: Box, notch: float = 7) -> str:
    """A plaque, with a bite out of each corner."""
    across, down = box.width - 2 * notch, box.height - 2 * notch
    return path(
        *("M", box.x + notch, box.y, "h", across, "q 0", notch, notch, notch, "v", down),
        *("q", -notch, 0, -notch, notch, "h", -across, "q 0", -notch, -notch, -notch, "v", -down),
        *("q", notch, 0, notch, -notch, "z"),
    )


def _small_print(card: Card, size: float, room: float) -> tuple[list[list[_Phrase]], list[Mark]]:
    """Its role and its gimmicks in two rows at most: the last of them by their icons, if their names will not fit."""
    kind = [_Phrase(role(card).title())] if role(card) else []
    for named in range(len(card.marks), -1, -1):
        phrases = list(dict.fromkeys(_Phrase(mark.label, secret=mark.secret) for mark in card.marks[:named]))
        icons = [_Phrase("", mark.icon or "plain", mark.secret) for mark in card.marks[named:]]
        rows = _flow([*kind, *phrases, *icons], size, room)
        if len(rows) <= 2 and all(_row_width(row, size) <= room for row in rows):
            break
    return rows[:2], list(card.marks[named:])


def _row_width(row: Sequence[_Phrase], size: float) -> float:
    return sum(phrase.width(size) + _gap(phrase, size) for phrase in row) - _gap(row[0], size)


def _gap(phrase: _Phrase, size: float) -> float:
    """Before a phrase."""
    return size * (0.75 if phrase.words else 0.2)


def _flow(phrases: Sequence[_Phrase], size: float, room: float) -> list[list[_Phrase]]:
    rows: list[list[_Phrase]] = []
    for phrase in phrases:
        if rows and _row_width([*rows[-1], phrase], size) <= room:
            rows[-1].append(phrase)
        else:
            rows.append([phrase])
    return rows


def _row(row: Sequence[_Phrase], y: float, size: float) -> list[Shape]:
    shapes: list[Shape] = []
    x = -_row_width(row, size) / 2
    for index, phrase in enumerate(row):
        if index:
            x += _gap(phrase, size)
        if index and phrase.words:
            shapes.append(Path(circle(x - _gap(phrase, size) / 2, y + 1, size * 0.08), "soft"))
        for key in filter(None, ("secret" if phrase.secret else "", phrase.icon)):
            shapes += icon(key, x + size / 2, y, size)
            x += size * 1.1
        if phrase.words:
            shapes.append(text(phrase.words, x, y, size, "secret" if phrase.secret else "soft", serif=True))
            x += width(phrase.words, size, serif=True)
    return shapes


def _tabs(card: Card, goals: Sequence[Goal], box: Box, size: float, widest: float) -> tuple[list[Shape], Box]:
    """Flags on its corner, and its passing states beneath it; and the box of those."""
    shapes: list[Shape] = []
    radius, x = size * 0.68, box.x - size * 0.45
    for number, side in enumerate(dict.fromkeys(goal.side for goal in goals)):
        shapes += badge(side, x, box.y + number * radius * 2.3, radius, "objective")
    if card.secret:
        shapes.append(Path(circle(box.right + 4, box.y, radius), "card", "secret", 1.6))
        shapes += icon("secret", box.right + 4, box.y, radius * 1.5)
    states = [*(["blockade"] if card.blockade else []), *card.badges]
    if not states:
        return shapes, box
    lines: Sequence[str] = [sentence(" · ".join(states))]
    if width(lines[0], size, serif=True) > widest - 16:
        lines = [sentence(states[0]), sentence(" · ".join(states[1:]))]
    if any(width(line, size, serif=True) > widest - 16 for line in lines):
        _, lines = fit(sentence(" · ".join(states)), widest - 16, size * 2.3, size, size, serif=True)
    wide = max(width(line, size, serif=True) for line in lines) + 18
    tab = Box(-wide / 2, box.bottom, wide, len(lines) * size * 1.12 + 5)
    shapes.append(Path(rectangle(tab, 0, 7), card.blockade or "line", "card", 1.2))
    for number, line in enumerate(lines):
        shapes.append(
            text(line, 0, tab.y + 2 + (number + 0.5) * size * 1.12, size, "chip", anchor="middle", serif=True)
        )
    return shapes, tab
