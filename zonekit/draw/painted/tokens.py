"""Units as tokens on a zone's floor. A side has a shape as well as a colour, and no name is ever set smaller to fit."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from zonekit.draw.chart import Chip
from zonekit.draw.fonts import width
from zonekit.draw.icons import icon
from zonekit.draw.lettering import fit, pill, text
from zonekit.draw.overlay import Marker
from zonekit.draw.shapes import Box, Image, Path, Shape, circle, faded, moved, rectangle
from zonekit.draw.tips import token_tip
from zonekit.draw.tokens import CAPTIVE, SIDE_ORDER, badge, blood, fate, outline
from zonekit.model.scene import Artwork, Token

RADIUS = 21
PORTRAIT_RADIUS = 36  # where there is room, since a face needs more than a rank does
_GAP = 7
_SHORT = 2.7  # in ems: a name no longer than this is never cut
Rows = list[Sequence[Token]]


class Muster(NamedTuple):
    chips: list[Chip]
    shortened: dict[str, str]  # each name that is printed short, and the whole of it
    more: list[Shape]  # the count of those that had no room, in a place of its own


def muster(units: Sequence[Token], floor: Box, size: float, turn: str | None, markers: Mapping[str, Marker]) -> Muster:
    """In one row or two, with whole names if they fit, and else with the longest cut short."""
    units = sorted(units, key=lambda unit: SIDE_ORDER[unit.side])
    narrowest = size * 1.9
    most = 2 * max(6, int(floor.width / (narrowest + _GAP)))
    # The fallen give up their places first. The zone's tooltip lists everyone.
    by_claim = sorted(units, key=lambda unit: (unit.name != turn, bool(unit.out)))
    kept = by_claim if len(units) <= most else by_claim[: most - 1]
    shown = [unit for unit in units if unit in kept]
    names, rows = _arranged(shown, floor.width, size, narrowest)
    radius = RADIUS if len(rows) < 2 else min(RADIUS - 2, max(17, (floor.height / 2 - size - 4) / 2))
    if any(unit.portrait for unit in shown):
        radius, rows = _for_portraits(rows, names, floor, size) or (radius, rows)
    high = _row_height(radius, size)
    spare = floor.height - high * len(rows)
    top = floor.y + min(spare, max(0, spare - size) / 2)
    chips: list[Chip] = []
    more: list[Shape] = []
    for number, row in enumerate(rows):
        widths = [_cell(names[unit.name], size, radius) for unit in row]
        left_out = len(units) - len(shown) if row is rows[-1] else 0
        cells = [*widths, width(f"+{left_out}", size, True) + 20] if left_out else widths
        gap = min(_GAP + 12, max(0, (floor.width - sum(cells)) / len(cells)))
        x = floor.centre[0] - (sum(cells) + gap * (len(cells) - 1)) / 2
        y = top + number * high
        for unit, wide in zip(row, widths, strict=True):
            box, marker = Box(x, y, wide, high), markers.get(unit.name)
            shapes = disc(unit, 0, 1.1 * radius + 4 - high / 2, radius, size, unit.name == turn, marker)
            shapes += _label(names[unit.name], high / 2 - size * 0.58, size, unit.name == turn, faint=bool(unit.out))
            state = unit.out or ", ".join(unit.conditions)
            if state and spare > size * 1.1 and width(state, size, serif=True) < wide + gap:
                shapes += _label(state, high / 2 + size * 0.5, size, faint=True)
            # Above the token it would cover a name in the row behind, so there it lies on the token's face.
            shapes += _note(marker, (size * 0.9 if number else -size * 0.25) - high / 2, wide + gap, size)
            chips.append(Chip(unit.name, box, token_tip(unit, marker), shapes))
            x += wide + gap
        if left_out:
            more = pill(f"+{left_out}", x + cells[-1] / 2, y + radius + 4, size, 400, "card", "ink", "ink")
    shortened = {short: name for name, short in names.items() if short != name}
    return Muster(chips, shortened, more)


def _for_portraits(rows: Rows, names: Mapping[str, str], floor: Box, size: float) -> tuple[float, Rows] | None:
    """The largest radius above the usual that fits, and its rows. Two rows may allow more than one does."""
    half = -(-len(rows[0]) // 2)
    choices = [rows, [rows[0][:half], rows[0][half:]]] if len(rows) == 1 and half > 1 else [rows]
    for radius, choice in product(range(PORTRAIT_RADIUS, RADIUS, -1), choices):
        wide = max(sum(_cell(names[unit.name], size, radius) for unit in row) for row in choice)
        if wide <= floor.width and len(choice) * _row_height(radius, size) <= floor.height:
            return radius, choice
    return None


def _row_height(radius: float, size: float) -> float:
    return 2.2 * radius + size * 1.15 + 6


def _cell(name: str, size: float, radius: float = RADIUS) -> float:
    return max(2 * RADIUS + 2, 2.4 * radius if radius > RADIUS else 0, width(name, size, serif=True) + _GAP)


def _arranged(units: Sequence[Token], room: float, size: float, narrowest: float) -> tuple[dict[str, str], Rows]:
    half = -(-len(units) // 2)
    longest = room
    while True:
        names = _shortened([unit.name for unit in units], longest, size)
        for rows in ([units], [units[:half], units[half:]], [units[: half - 1], units[half - 1 :]]):
            if all(sum(_cell(names[unit.name], size) for unit in row) <= room for row in rows):
                return names, [row for row in rows if row]
        if longest <= narrowest:
            return names, [units[:half], units[half:]]
        longest = max(narrowest, longest * 0.88)


def _shortened(names: Sequence[str], room: float, size: float) -> dict[str, str]:
    """Each name within the room, and no two alike. A number at its end is kept, for it tells Oni 1 from Oni 2."""
    found = {name: name for name in names if width(name, size, serif=True) <= max(room, size * _SHORT)}
    for name in (name for name in names if name not in found):
        number = "".join(re.findall(r"\d{1,3}$", name))
        stem = name.removesuffix(number).rstrip()
        for ending in (number or ".", *map(str, range(2, len(names) + 2))):
            start = stem
            while len(start) > 1 and width(start + ending, size, serif=True) > room:
                start = start[:-1].rstrip()
            if start + ending not in found.values():
                break
        found[name] = start + ending
    return found


def disc(
    unit: Token, x: float, y: float, radius: float, size: float, acting: bool = False, marker: Marker | None = None
) -> list[Shape]:
    """The token itself, with its rank, its number and its Wounds. `size` is that of the type."""
    side = unit.side
    shapes: list[Shape] = []
    if acting:
        shapes += [Path(outline(side, x, y, radius + 7), "turn", "ink", 1.2)]
    if marker:
        shapes.append(Path(outline(side, x, y, radius + 3), stroke=marker.tone, width=7, opacity=0.85))
    ring = _ring(unit)
    face: list[Shape] = [
        Path(outline(side, x + 2, y + 3.5, radius), "shade"),
        Path(outline(side, x, y, radius), ring, "secret" if unit.secret else "ink", 1.8, (5, 4) if unit.secret else ()),
        Path(outline(side, x, y, radius - 3.6), side),
        *_face(unit, x, y, radius, size),
    ]
    if unit.out:
        return [*shapes, *faded(face, 0.4), *fate(unit, x, y, radius, 3.4)]
    shapes += face + fate(unit, x, y, radius, 3.4)
    if unit.wounds and 0 < unit.wounds[0] < unit.wounds[1]:
        shapes += wound_bar(Box(x - radius, y + radius - 5, 2 * radius, 8), unit.wounds[0] / unit.wounds[1])
    if unit.hurt:
        shapes += blood(x - radius * 0.95, y + radius * 0.25, radius / 13)
    if unit.secret:
        shapes.append(Path(circle(x - radius * 0.9, y - radius * 0.7, 10), "card", "secret", 1.2))
        shapes += icon("secret", x - radius * 0.9, y - radius * 0.7, 15)
    if has_star(unit):
        shapes += condition(x + radius * 0.95, y + radius * 0.35)
    return shapes


def _ring(unit: Token) -> str:
    # Every hero is a Lord, so among the allies gold would mark nobody out.
    return "gold" if unit.icon == "commander" or (unit.icon == "lord" and unit.side != "allies") else "chip"


def wound_bar(bar: Box, share_left: float) -> list[Shape]:
    left = bar._replace(width=bar.width * share_left)
    return [Path(rectangle(bar), "chip"), Path(rectangle(left), "good"), Path(rectangle(bar), stroke="ink", width=1.4)]


def has_star(unit: Token) -> bool:
    """A captive has its rope instead."""
    return any(name != CAPTIVE for name in unit.conditions)


def condition(x: float, y: float) -> list[Shape]:
    """The sign that a unit has a condition or a stance. Its tooltip and its stat block say which."""
    star = "M0-5.5V5.5M-4.8-2.8L4.8 2.8M4.8-2.8L-4.8 2.8"
    return [Path(circle(x, y, 8.5), "turn", "ink", 1.2), Path(star, stroke="night", width=2, place=(x, y, 1))]


def _face(unit: Token, x: float, y: float, radius: float, size: float) -> list[Shape]:
    """Its portrait or its rank, with a group's number on its shoulder."""
    if unit.portrait:
        shapes = _portrait(unit.portrait, unit.side, x, y, radius * 0.8)
        if unit.icon:
            below = 0.7 if unit.secret else -0.7  # a secret's sign takes the upper corner
            shapes += badge(unit.side, x - radius * 0.75, y + radius * below, 9, unit.icon)
    else:
        shapes = _rank(unit, x, y, radius, size)
    if unit.count:
        wide = max(size * 1.1, width(str(unit.count), size, True) + 6)
        tab = Box(x + radius * 0.42, y - radius - 4, wide, size * 1.1)
        shapes.append(Path(rectangle(tab, size * 0.55), "chip", "ink", 1.4))
        shapes.append(text(str(unit.count), *tab.centre, size, "ink", True, "middle"))
    return shapes


def _rank(unit: Token, x: float, y: float, radius: float, size: float) -> list[Shape]:
    if unit.icon:
        return icon(unit.icon, x, y, radius * 1.12, "chip", solid=True)
    return [text(unit.name[:1].upper(), x, y, max(size, radius), "chip", anchor="middle", serif=True)]


def _portrait(picture: Artwork, side: str, x: float, y: float, radius: float) -> list[Shape]:
    return [
        Image(picture.href, Box(x, y, 0, 0).grown(radius), round=True),
        Path(circle(x, y, radius), stroke=side, width=1.6),
    ]


def round_token(unit: Token, radius: float) -> list[Shape]:
    """For a virtual tabletop, about 0, 0. It has nothing that play may change, and its side's shape is inside it."""
    side, drawn = unit.side, 40  # the radius at which its lines are as heavy as on a map
    rings = ((drawn - 0.4, "ink"), (drawn - 1.4, _ring(unit)), (drawn - 3.6, side))
    shapes: list[Shape] = [Path(circle(0, 0, reach), colour) for reach, colour in rings]
    if unit.portrait:
        shapes += [*_portrait(unit.portrait, side, 0, 0, drawn - 5.4), Path(outline(side, 0, drawn - 9, 6.4), "chip")]
        shapes += badge(side, 0, drawn - 9, 4.8, unit.icon)
    else:
        shapes += [
            Path(circle(0, 0, drawn - 6.4), "card"),
            Path(outline(side, 0, 0, 26), side),
            *_rank(unit, 0, 0, 28, 0),
        ]
    return moved(shapes, 0, 0, radius / drawn)


def _label(name: str, y: float, size: float, acting: bool = False, faint: bool = False) -> list[Shape]:
    words = text(name, 0, y, size, "soft" if faint else "ink", anchor="middle", serif=True)
    ground = rectangle(Box(-words.width / 2 - 3, y - size * 0.5, words.width + 6, size * 1.08), 5)
    return [Path(ground, "turn-tint", "turn", 2) if acting else Path(ground, "card", opacity=0.8), words]


def _note(marker: Marker | None, y: float, room: float, size: float) -> list[Shape]:
    """A marker's label. If it is too long, its end is its point ("72%"), and the tooltip has the rest."""
    if not marker or not marker.label:
        return []
    label = marker.label if width(marker.label, size, True) + 16 <= room else marker.label.split(" · ")[-1]
    _, (words,) = fit(label, max(room - 10, size * 2.9), 1, size, size, True)
    return pill(words, 0, y, size, 400, marker.tone, "chip", "chip")
