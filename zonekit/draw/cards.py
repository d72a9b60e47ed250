"""A zone as a card, drawn about its own centre."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from zonekit.draw.captions import printed_name
from zonekit.draw.fonts import width
from zonekit.draw.icons import icon, icon_for
from zonekit.draw.lettering import block, pill, text
from zonekit.draw.overlay import Marker, Overlay
from zonekit.draw.shapes import Box, Path, Shape, circle, line, rectangle
from zonekit.draw.terrain import BARE, texture
from zonekit.draw.tokens import ROW, badge, chips, outline
from zonekit.model.scene import Card, Goal, Mark, Token
from zonekit.names import fold

WIDTH, HEIGHT = 240, 152
HEADER, PAD, RADIUS, MARK_ROW = 41, 7, 9, 21
ADJECTIVES = {"allies": "Allied", "enemies": "Enemy", "neutral": "Neutral", "wild": "Wild"}


class Face(NamedTuple):
    shapes: list[Shape]
    tokens: dict[str, Box]


def height_for(card: Card, units: int) -> float:
    """The height at which a card shows all its marks and units at a good size."""
    marks, rows = len(_flow(card.marks, 12)) * MARK_ROW, min(-(-units // 2), 8)
    return HEADER + marks + max(ROW * min(rows, 4), (ROW - 5) * rows) + 2 * PAD


def role(card: Card) -> str:
    """Its role, unless its name says it already."""
    return "" if fold(card.role) == fold(card.name) else card.role


def holder(card: Card) -> str:
    side = card.blockade or card.control
    return f"{ADJECTIVES[side]} {'blockade' if card.blockade else 'control'}" if side else ""


def grounds(card: Card) -> tuple[str, ...]:
    """The icons whose textures cover a card: its marks', and its own where that is more than bare ground."""
    own = card.icon or "field"
    bare = card.marks and icon_for(own).texture in BARE
    return (*(() if bare else (own,)), *(mark.icon for mark in card.marks))[:4]


def face(
    card: Card,
    units: Sequence[Token],
    turn: str | None,
    goals: Sequence[Goal],
    overlay: Overlay,
    height: float,
    heat: float,
) -> Face:
    """`goals` are those that name this zone."""
    box = Box(-WIDTH / 2, -height / 2, WIDTH, height)
    body = Box(box.x, box.y + HEADER, WIDTH, height - HEADER)
    marker = overlay.zones.get(card.name)
    shapes = _ring(box, marker) if marker else []
    if card.frame != "dashed":
        shapes.append(Path(rectangle(box.moved(2, 3.5), RADIUS), "shadow"))
    icons = grounds(card)
    shapes.append(Path(rectangle(box, RADIUS), f"{icon_for(icons[0]).hue}-tint"))
    shapes += texture(icons, body.grown(-4), card.name)
    if heat:
        shapes.append(Path(rectangle(body, 0, RADIUS), "heat", opacity=round(0.08 + 0.6 * heat, 2)))
    shapes += _header(card, box._replace(height=HEADER))
    inside = body.grown(-PAD).moved(0, -2)
    marks, used = _marks(card.marks, inside, max(1, int((inside.height - _needs(len(units))) / MARK_ROW)))
    area = Box(inside.x, inside.y + used + 1, inside.width, inside.height - used + 2)
    tokens, boxes = chips(units, area, turn, overlay.tokens)
    shapes += [*marks, *frame(card.frame, box, card.blockade or card.control or "line"), *tokens]
    shapes += _tabs(card, box, goals, bool(marker and marker.label))
    if marker and marker.label:
        shapes += pill(marker.label, 0, box.bottom + 6, 15, WIDTH + 20, marker.tone, "chip", "chip")
    return Face(shapes, boxes)


def _needs(units: int) -> float:
    return 0 if not units else 25 if units <= 2 else 44 if units <= 4 else 58 if units <= 9 else 70


def _ring(box: Box, marker: Marker) -> list[Shape]:
    ring = rectangle(box.grown(5), RADIUS + 5)
    return [Path(ring, stroke=marker.tone, width=7, opacity=0.25 if marker.tone == "muted" else 0.6)]


def frame(kind: str, box: Box, colour: str, radius: float = RADIUS) -> list[Shape]:
    edge = rectangle(box, radius)
    if kind == "heavy":
        outer = rectangle(box.grown(3.5), radius + 3.5)
        return [Path(edge, stroke=colour, width=1.2), Path(outer, stroke=colour, width=3)]
    dash = (radius, radius * 0.75) if kind == "dashed" else ()
    return [Path(edge, stroke=colour, width=1.6 if colour == "line" else 2.6, dash=dash)]


def _header(card: Card, box: Box) -> list[Shape]:
    colour, middle = card.side or "line", box.centre[1] + 1
    shapes: list[Shape] = [
        Path(rectangle(box, RADIUS, 0), f"{card.side}-tint" if card.side else "card"),
        Path(line((box.x, box.bottom), (box.right, box.bottom)), stroke=colour, width=0.8),
    ]
    left, right = box.x + PAD + 2, box.right - PAD
    if card.icon:
        shapes += icon(card.icon, left + 11, middle, 23, colour)
        left += 29
    for side in ("enemies", "allies"):
        if value := card.figures.get(side):
            shapes += figure(side, right - 13, middle, value)
            right -= 29
    kind = role(card).upper()
    name = Box(left, box.y + 4, right - left - 2, box.height - (18 if kind else 6))
    shapes += block(printed_name(card), name, 19, 8, bold=True)
    if kind:
        shapes += block(kind, Box(left, name.bottom, name.width, 11), 9.5, 7, card.side or "soft", True)
    return shapes


def figure(side: str, x: float, y: float, value: int) -> list[Shape]:
    size = 14.5 if value < 10 else 12 if value < 100 else 9
    return [
        Path(outline(side, x, y, 12), f"{side}-badge", side, 1.2),
        text(str(value), x, y, size, f"{side}-sign", True, "middle"),
    ]


def _flow(marks: Sequence[Mark], size: float, labels: int | None = None) -> list[list[tuple[Mark, float]]]:
    """Marks in rows, each with its width. Only the first `labels` are named."""
    rows: list[list[tuple[Mark, float]]] = []
    room = WIDTH - 2 * PAD
    for index, mark in enumerate(marks):
        named = labels is None or index < labels
        wide = min(room, 20 + 13 * mark.secret + (width(mark.label, size) + 6 if named else 0))
        if not rows or sum(each + 3 for _, each in rows[-1]) + wide > room:
            rows.append([])
        rows[-1].append((mark, wide))
    return rows


@lru_cache(maxsize=1024)
def _marks(marks: tuple[Mark, ...], area: Box, most: int) -> tuple[tuple[Shape, ...], float]:
    """Smaller type first, and then icons without their labels, until the marks fit in `most` rows."""
    tries = [(size, len(marks)) for size in (13, 12, 11, 10)] + [(10, named) for named in range(len(marks))[::-1]]
    for size, named in tries:
        if len(rows := _flow(marks, size, named)) <= most:
            break
    shapes: list[Shape] = []
    for number, row in enumerate(rows[:most]):
        x = area.x
        for mark, wide in row:
            box = Box(x, area.y + number * MARK_ROW, wide, MARK_ROW - 2)
            middle, hidden = box.centre[1], 13 * mark.secret
            edge = ("secret", 1, (3, 2.5)) if hidden else ("faint", 0.5, ())
            shapes.append(Path(rectangle(box, 4), "card", *edge))
            shapes += icon(mark.icon, x + 10, middle, 16.5)
            if wide > 20 + hidden:
                shapes += block(mark.label, Box(x + 21, box.y, wide - 24 - hidden, box.height), size, 8)
            if hidden:
                shapes += icon("secret", box.right - 9, middle, 12)
            x += wide + 3
    return tuple(shapes), len(rows[:most]) * MARK_ROW


def _tabs(card: Card, box: Box, goals: Sequence[Goal], marked: bool) -> list[Shape]:
    """What sits on the frame: who holds the zone, whether it is a goal or a secret, and its passing states."""
    shapes: list[Shape] = []
    if side := card.blockade or card.control:
        words = holder(card).upper()
        wide = width(words, 9.5, True) + 14
        tab = Box(box.right - wide - 12, box.y - 12, wide, 14)
        shapes.append(Path(rectangle(tab, 4, 0), f"{side}-badge", side, 1.2))
        shapes.append(text(words, *tab.centre, 9.5, f"{side}-sign", True, "middle"))
    x = box.x + 20
    if card.secret:
        shapes += [Path(circle(x, box.y - 4, 10), "card", "secret", 1.2), *icon("secret", x, box.y - 4, 15)]
        x += 25
    for side in dict.fromkeys(goal.side for goal in goals):
        shapes += badge(side, x, box.y - 4, 9.5, "objective")
        x += 25
    if card.badges:
        y = box.bottom + (24 if marked else 4)
        shapes += pill(" · ".join(card.badges), 0, y, 11.5, WIDTH, "card", "ink", "line")
    return shapes
