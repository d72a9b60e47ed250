"""Clocks, as dials whose segments fill clockwise from the top."""

from __future__ import annotations

from collections.abc import Sequence
from math import cos, sin, tau
from typing import NamedTuple

from zonekit.draw.fonts import width
from zonekit.draw.icons import icon
from zonekit.draw.lettering import LEADING, fit, text
from zonekit.draw.shapes import Box, Path, Point, Shape, circle, line, moved, path
from zonekit.model.scene import ClockFace

RADIUS = 20
BOX = Box(0, 0, 0, 0).grown(RADIUS + 2)  # of a dial, with its rim
_HUB = 3.4  # the spokes start here, or 24 of them would run together
_TYPE, _LONGEST, _GAP = 15, 240, 22  # in a row of clocks: a name's size and its room, and the space between two


class Face(NamedTuple):
    """The paths of a dial about 0, 0, from the bottom up. Any but the rim may be empty."""

    filled: str
    filled_spokes: str  # light, so that filled segments can still be counted
    spokes: str
    rim: str


def face(clock: ClockFace) -> Face:
    size, filled, rim = clock.size, clock.filled, circle(0, 0, RADIUS)

    def at(number: int, reach: float = RADIUS) -> Point:
        return reach * sin(tau * number / size), -reach * cos(tau * number / size)

    def spokes(numbers: Sequence[int]) -> str:
        return " ".join(line(at(number, _HUB if size > 12 else 0), at(number)) for number in numbers if size > 1)

    hub = circle(0, 0, _HUB) if size > 12 else ""
    if filled >= size:
        return Face(rim, spokes(range(size)), "", rim)
    if not filled:
        return Face("", "", spokes(range(size)) + hub, rim)
    sector = path("M 0 0 V", -RADIUS, "A", RADIUS, RADIUS, 0, int(2 * filled > size), 1, *at(filled), "Z")
    return Face(sector, spokes(range(1, filled)), spokes(range(filled, size + 1)) + hub, rim)


def dial(clock: ClockFace) -> list[Shape]:
    """About 0, 0. Its empty segments are blank, for a pencil."""
    drawn, thin = face(clock), 1.1 if clock.size <= 12 else 0.7
    parts = (
        Path(drawn.rim, "chip"),
        Path(drawn.filled, "clock"),
        Path(drawn.filled_spokes, stroke="chip", width=thin),
        Path(drawn.spokes, stroke="line", width=thin),
        Path(drawn.rim, stroke="secret", width=2.2, dash=(4, 3.85))
        if clock.secret
        else Path(drawn.rim, stroke="ink", width=1.8),
    )
    return [part for part in parts if part.d]


def fill_of(clock: ClockFace) -> str:
    return f"{clock.filled} of {clock.size}"


def in_rows(
    clocks: Sequence[ClockFace], left: float, top: float, room: float, size: float
) -> tuple[list[Shape], float]:
    """Dials with their names in type of that size, centred in the room; and their height. No tick moves any."""
    if not clocks:
        return [], 0
    scale, high = size / _TYPE, BOX.height + 16
    room /= scale
    names = [min(_LONGEST, max(86, width(clock.name, _TYPE + 1, serif=True) + 2)) for clock in clocks]
    for rows in range(1, len(clocks) + 1):
        columns = -(-len(clocks) // rows)
        widths = [BOX.width + 8 + max(names[column::columns]) + _GAP for column in range(columns)]
        if sum(widths) - _GAP <= room:
            break
    start = (room - sum(widths) + _GAP) / 2 + BOX.width / 2
    shapes: list[Shape] = []
    for number, clock in enumerate(clocks):
        row, column = divmod(number, columns)
        x, y = start + sum(widths[:column]), (row + 0.5) * high
        shapes += moved(_named(clock, names[number]), left + x * scale, top + y * scale, scale)
    return shapes, rows * high * scale


def _named(clock: ClockFace, room: float) -> list[Shape]:
    size, lines = fit(clock.name, room, 2.3 * (_TYPE + 1), _TYPE + 1, _TYPE, serif=True)
    x, top = BOX.right + 8, -len(lines) * size * LEADING / 2
    names = [text(words, x, top + row * size * LEADING, size, serif=True) for row, words in enumerate(lines)]
    fill = text(fill_of(clock), x, -top, _TYPE, "soft")
    eye = icon("secret", x + fill.width + 13, -top, 16) if clock.secret else []
    return [*dial(clock), *names, fill, *eye]
