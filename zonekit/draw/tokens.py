"""Units, as chips on a card. A side has a shape as well as a colour: round allies, diamond enemies, spiked wild."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import cos, pi, sin

from zonekit.draw.fonts import width
from zonekit.draw.icons import icon
from zonekit.draw.lettering import block, text
from zonekit.draw.overlay import Marker
from zonekit.draw.shapes import Box, Path, Shape, circle, faded, line, polygon, rectangle
from zonekit.model.scene import Token

ROW = 27  # a chip's height, with its gap, where there is room
SIDE_ORDER = {"allies": 0, "neutral": 1, "wild": 2, "enemies": 3}
CAPTIVE = "Captive"  # the condition that is drawn as a rope


def outline(side: str, x: float, y: float, radius: float) -> str:
    if side == "enemies":
        reach = radius * 1.2
        return polygon((x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y))
    if side == "neutral":
        return rectangle(Box(x, y, 0, 0).grown(radius * 0.88), radius / 5)
    if side == "wild":
        corners = ((step * pi / 8, radius * (0.84 if step % 2 else 1.24)) for step in range(16))
        return polygon(*((x + reach * sin(angle), y - reach * cos(angle)) for angle, reach in corners))
    return circle(x, y, radius)


def badge(side: str, x: float, y: float, radius: float, key: str = "") -> list[Shape]:
    ground = Path(outline(side, x, y, radius), f"{side}-badge", side, 1.2)
    return [ground, *(icon(key, x, y, radius * 1.25, f"{side}-sign", solid=True) if key else ())]


def is_bound(unit: Token) -> bool:
    return CAPTIVE in unit.conditions and not unit.out


def rope(x: float, y: float, radius: float) -> list[Shape]:
    """Two turns and a knot, round a token of that radius."""
    place = round(x, 1), round(y, 1), round(radius / 20, 3)
    turns, knot = "M-21 2Q0 10 21 2M-19 9Q0 17 19 9", "M11 9l-3 13M11 9l8 11"
    return [
        Path(turns + knot, stroke="rope-edge", width=6.6, place=place),
        Path(turns + knot, stroke="rope", width=3.8, place=place),
        Path(turns, stroke="rope-edge", width=1.5, dash=(0.1, 4.6), opacity=0.7, place=place),
        Path(circle(11, 8.5, 4.2), "rope", "rope-edge", 1.5, place=place),
    ]


def fate(unit: Token, x: float, y: float, radius: float, weight: float) -> list[Shape]:
    """What lies over its token: a rope if it is bound, and a slash if it is out."""
    if is_bound(unit):
        return rope(x, y, radius)
    slash = Path(line((x - radius, y + radius), (x + radius, y - radius)), stroke="ink", width=weight)
    return [slash] if unit.out else []


def chips(
    units: Sequence[Token], area: Box, turn: str | None, markers: Mapping[str, Marker]
) -> tuple[list[Shape], dict[str, Box]]:
    """The units' shapes, and where each one is. The more there are, the smaller they get."""
    units = sorted(units, key=lambda unit: SIDE_ORDER[unit.side])
    shapes: list[Shape] = []
    for columns, least in ((1, 25), (2, 18), (3, 14), (4, 14), (10, 17)):
        if len(units) <= (room := columns * max(1, int(area.height / least))):
            break
    else:
        # The fallen give up their places first. The zone's tooltip lists everyone.
        kept = sorted(units, key=lambda unit: (unit.name != turn, bool(unit.out)))[: room - 2]
        more = f"+{len(units) - len(kept)}"
        shapes.append(text(more, area.right - 2, area.bottom - 9, 12, bold=True, anchor="end"))
        units = [unit for unit in units if unit in kept]
    rows = -(-len(units) // columns) or 1
    across, down = (area.width + 3) / columns, min(ROW + 1 if columns == 1 else ROW + 6, area.height / rows)
    boxes = {}
    for index, unit in enumerate(units):
        row, column = divmod(index, columns) if columns > 4 else divmod(index, rows)[::-1]
        marker = markers.get(unit.name)
        box = Box(area.x + column * across, area.y + row * down, across - 3, down - 2)
        if columns == 1:
            wanted = width(caption(unit), 14, True) + width(marker.label if marker else _state(unit), 12, True) + 48
            box = box._replace(width=min(box.width, max(wanted, 108)))
            box = box.moved(area.right - box.right if unit.side == "enemies" else 0, 0)
        boxes[unit.name] = box
        shapes += _chip(unit, box, unit.name == turn, marker)
    return shapes, boxes


def caption(unit: Token) -> str:
    return f"{unit.name} ×{unit.count}" if unit.count else unit.name


def _state(unit: Token) -> str:
    return unit.out or ", ".join(unit.conditions)


def _chip(unit: Token, box: Box, acting: bool, marker: Marker | None) -> list[Shape]:
    radius = min(box.height / 2 - 2.2, 10)
    x, y = box.x + min(box.height / 2 + 1, box.width / 2), box.centre[1]
    ground = rectangle(box, min(box.height / 2, 6))
    edge = marker.tone if marker else "secret" if unit.secret else "faint"
    shapes: list[Shape] = [Path(ground, stroke="turn", width=5.5)] if acting else []
    fill = f"{marker.tone}-tint" if marker else "turn-tint" if acting else "chip"
    shapes.append(Path(ground, fill, edge, 2 if marker else 1, (3, 2.5) if unit.secret else ()))
    shapes += faded(badge(unit.side, x, y, radius, unit.icon), 0.4 if unit.out else 1)
    shapes += fate(unit, x, y, radius, 2)
    if box.width < 40:
        return shapes
    left = x + radius * 1.2 + 2.5
    words = Box(left, box.y, box.right - left - 3, box.height)
    if unit.secret:
        shapes += icon("secret", words.right - 6, y, 12)
        words = words._replace(width=words.width - 13)
    if not unit.out and unit.wounds and 0 < unit.wounds[0] < unit.wounds[1]:
        low, share = box.bottom - 2.2, unit.wounds[0] / unit.wounds[1]
        shapes.append(Path(line((left, low), (words.right - 3, low)), stroke="faint", width=1))
        shapes.append(Path(line((left, low), (left + (words.width - 3) * share, low)), stroke=unit.side, width=2.4))
        words = words._replace(height=words.height - 2)
    if not unit.out and unit.hurt:
        shapes += blood(x + radius * 0.85, y + radius * 0.5, radius / 10)
    return shapes + faded(_words(unit, words, marker), 0.6 if unit.out else 1)


def blood(x: float, y: float, scale: float) -> list[Shape]:
    drop = "M0-6C2-3 4-1 4 1.5a4 4 0 0 1-8 0C-4-1-2-3 0-6z"
    return [Path(drop, "danger", "chip", 1.3, place=(round(x, 1), round(y, 1), round(scale, 2)))]


def _words(unit: Token, box: Box, marker: Marker | None) -> list[Shape]:
    name = caption(unit)
    note, colour, bold = (marker.label, marker.tone, True) if marker and marker.label else (_state(unit), "soft", False)
    size = min(14, box.height - 3)
    if not bold and not unit.out and unit.conditions[1:] and width(note, 9.5) > box.width:
        note = f"{unit.conditions[0]}, {len(unit.conditions) - 1} more"
    if bold and (box.height < 21 or width(note, 9, True) > box.width):
        # No room for it all. The end of a label is its point ("72%"), and the tooltip has the rest.
        (end,) = block(note.split(" · ")[-1], box._replace(height=1, y=box.centre[1]), 11, 8, colour, True, "end")
        if end.width < box.width * 0.6:
            return [*block(name, box._replace(width=box.width - end.width - 2), size, 7), end]
    if note and width(name, size, True) + width(note, size - 2, bold) + 8 <= box.width:
        middle = box.centre[1]
        return [
            text(name, box.x, middle, size, bold=True),
            text(note, box.right - 3, middle, size - 2, colour, bold, "end"),
        ]
    if note and box.height >= (16 if bold else 20):
        upper = box._replace(height=box.height * 0.54)
        lower = Box(box.x, upper.bottom - 1, box.width, box.height * 0.46)
        return [
            *block(name, upper, min(13, round(upper.height * 1.8) / 2), 7, bold=True),
            *block(note, lower, min(11.5, round(lower.height * 1.8) / 2), 8.5, colour, bold),
        ]
    return [*block(name + ("*" if _state(unit) and not unit.out else ""), box, size, 7, bold=box.width > 60)]
