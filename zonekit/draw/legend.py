"""A legend of just what a map uses."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from zonekit.draw import cards, links
from zonekit.draw.fonts import width
from zonekit.draw.icons import icon
from zonekit.draw.lettering import block
from zonekit.draw.overlay import Overlay
from zonekit.draw.shapes import Box, Path, Shape, circle, rectangle
from zonekit.draw.themes import SIDES
from zonekit.draw.tips import sentence
from zonekit.draw.tokens import badge, blood, is_bound, rope
from zonekit.model.scene import Card, Mark, Scene, Way

ROW, SIZE = 30, 15
Key = tuple[str, float, list[Shape]]  # its words, and the width and shapes of its sample, drawn rightwards from 0, 0


def keys(scenes: Sequence[Scene], overlay: Overlay) -> list[Key]:
    """Each thing once, over all the Scenes."""
    found: dict[str, tuple[int, Key]] = {}
    for scene in scenes:
        for group, each in enumerate((unit_keys(scene), zone_keys(scene, overlay), _links(scene), _marks(scene))):
            for key in each:
                found.setdefault(key[0], (group, key))
    return [key for _, key in sorted(found.values(), key=lambda pair: pair[0])]


def _parts(scene: Scene) -> list[Card | Way]:
    return [*(card for card in scene.zones if not card.gone), *(way for way in scene.links if not way.gone)]


def unit_keys(scene: Scene) -> Iterator[Key]:
    shown = {card.name for card in scene.zones if not card.gone}
    units = [unit for unit in scene.units if unit.zone in shown]
    for side in SIDES:
        if any(unit.side == side for unit in units):
            yield sentence(side), 22, badge(side, 11, 0, 9)
    for key in dict.fromkeys(unit.icon for unit in units if unit.icon):
        yield sentence(key), 16, icon(key, 8, 0, 15, "soft", solid=True)
    if any(unit.hurt and not unit.out for unit in units):
        yield "Hurt", 12, blood(6, 0, 1.3)
    if any(map(is_bound, units)):
        yield "Captive", 24, [Path(circle(12, 0, 10), "faint"), *rope(12, -1, 10)]


def zone_keys(scene: Scene, overlay: Overlay) -> Iterator[Key]:
    zones = [card for card in scene.zones if not card.gone]
    if any(any(card.figures.values()) for card in zones):
        yield scene.figure, 54, [*cards.figure("allies", 12, 0, 2), *cards.figure("enemies", 40, 0, 1)]
    if any(goal.zones and not goal.failed for goal in scene.goals):
        yield "Goal", 16, icon("objective", 8, 0, 16, "soft", solid=True)
    if any(overlay.heat.get(card.name, 0) > 0 for card in zones):
        steps = [Path(rectangle(Box(12 * n, -8, 12, 16)), "heat", opacity=0.12 + 0.18 * n) for n in range(4)]
        yield overlay.heat_label, 48, [*steps]
    parts, hiding = _parts(scene), any(unit.secret and unit.zone for unit in scene.units)
    hiding = hiding or any(clock.secret for clock in scene.clocks)
    if any(part.secret or any(m.secret for m in part.marks) for part in parts) or hiding:
        yield "Secret from the players", 20, icon("secret", 10, 0, 19)


def _links(scene: Scene) -> Iterator[Key]:
    used = {way.kind for way in scene.links if not way.gone and not way.implied}
    for kind in ("path", "engagement", "passage", "blocked"):
        if kind in used:
            way, points = Way(("", ""), kind), ((5.0, 0.0), (47.0, 0.0))
            yield links.KINDS[kind], 52, links.strokes(way, points) + links.signs(way, points)


def _marks(scene: Scene) -> Iterator[Key]:
    return mark_keys(mark for part in _parts(scene) for mark in part.marks)


def mark_keys(marks: Iterable[Mark]) -> Iterator[Key]:
    """One with no icon of its own has nothing to explain."""
    for name, key in dict.fromkeys((mark.name, mark.icon) for mark in marks if mark.icon):
        yield sentence(name), 20, icon(key, 10, 0, 20)


def legend(entries: Sequence[Key], room: float) -> tuple[list[tuple[float, float, list[Shape]]], float]:
    """The entries in centred rows, as (x, y, shapes), and their height."""
    rows: list[list[tuple[float, list[Shape]]]] = []
    for words, sample, shapes in entries:
        wide = min(room, sample + 7 + width(words, SIZE))
        label = block(words, Box(sample + 6, -ROW / 2, wide - sample - 6, ROW), SIZE, SIZE, "soft")
        if not rows or sum(each + 20 for each, _ in rows[-1]) + wide > room:
            rows.append([])
        rows[-1].append((wide, [*shapes, *label]))
    placed = []
    for number, row in enumerate(rows):
        x = (room - sum(wide + 20 for wide, _ in row) + 20) / 2
        for wide, shapes in row:
            placed.append((x, (number + 0.5) * ROW, shapes))
            x += wide + 20
    return placed, len(rows) * ROW
