"""Lines of text: wrapped, and shrunk to fit."""

from __future__ import annotations

import re
from functools import lru_cache

from zonekit.draw.fonts import has_serifs, width
from zonekit.draw.shapes import Anchor, Box, Path, Shape, Text, rectangle

LEADING = 1.12
# A line may break after a space or a hyphen, and between Chinese or Japanese characters.
_PIECE = re.compile(r"[\u2e80-\u9fff\uff00-\uffef][、。，）」]? *|[^ \-\u2e80-\u9fff\uff00-\uffef]+-? *|-+ *")
_NUMBER = re.compile(r"[×+]?\d{1,3}$")


def text(
    words: str,
    x: float,
    middle: float,
    size: float,
    fill: str = "ink",
    bold: bool = False,
    anchor: Anchor = "start",
    serif: bool = False,
) -> Text:
    """A line whose capitals are centred on `middle`."""
    bold, serif = bold or serif, serif and has_serifs(words)
    baseline, wide = middle + size * (0.32 if serif else 0.355), width(words, size, bold, serif)
    return Text(words, round(x, 1), round(baseline, 1), size, round(wide, 1), fill, bold, anchor, serif=serif)


def wrap(words: str, room: float, size: float, bold: bool = False, serif: bool = False) -> list[str]:
    lines = [""]
    for piece in _PIECE.findall(" ".join(words.split())):
        for part in piece if width(piece.rstrip(), size, bold, serif) > room else [piece]:
            if lines[-1] and width((lines[-1] + part).rstrip(), size, bold, serif) > room:
                lines.append("")
            lines[-1] += part
    return [line.strip() for line in lines]


@lru_cache(maxsize=4096)
def fit(
    words: str, room: float, height: float, largest: float, smallest: float, bold: bool = False, serif: bool = False
) -> tuple[float, tuple[str, ...]]:
    """The largest size at which the words fit, and their lines. Only at the smallest size are they cut short."""
    longest = max((width(piece.rstrip(), 1, bold, serif) for piece in _PIECE.findall(words)), default=0)
    size = largest
    while True:
        lines, most = wrap(words, room, size, bold, serif), max(1, int(height / (size * LEADING)))
        if len(lines) <= most and (longest * size <= room or size <= smallest):
            return size, tuple(lines)
        if size <= smallest:
            # Keep a number at the end: it is what tells "Bandit 1" from "Bandit 2".
            last, end = lines[most - 1], "".join(_NUMBER.findall(" ".join(lines[most:])))
            while last and width(f"{last}…{end}", size, bold, serif) > room:
                last = last[:-1]
            return size, (*lines[: most - 1], f"{last.rstrip()}…{end}")
        size = max(smallest, size - 0.5)


def block(
    words: str,
    box: Box,
    largest: float,
    smallest: float,
    fill: str = "ink",
    bold: bool = False,
    anchor: Anchor = "start",
) -> list[Text]:
    """The words fitted into a box, and centred in its height."""
    size, lines = fit(words, box.width, box.height, largest, min(smallest, largest), bold)
    x = {"start": box.x, "middle": box.centre[0], "end": box.right}[anchor]
    top = box.centre[1] - (len(lines) - 1) * size * LEADING / 2
    return [text(line, x, top + row * size * LEADING, size, fill, bold, anchor) for row, line in enumerate(lines)]


def pill(words: str, x: float, y: float, size: float, room: float, fill: str, ink: str, edge: str = "") -> list[Shape]:
    """A short label on a rounded ground, centred on a point."""
    (label,) = block(words, Box(x - room / 2 + 8, y - 1, room - 16, 2), size, size * 0.7, ink, True, "middle")
    ground = Box(x - label.width / 2 - 8, y - size * 0.72, label.width + 16, size * 1.44)
    return [Path(rectangle(ground, ground.height / 2), fill, edge or fill), label]
