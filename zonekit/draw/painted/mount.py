"""What goes round a painted map: its frame, the plaque with its title, its clocks and its legend."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from zonekit.draw import clocks, legend
from zonekit.draw.chart import Chart
from zonekit.draw.fonts import width
from zonekit.draw.icons import icon
from zonekit.draw.legend import Key
from zonekit.draw.lettering import fit, text
from zonekit.draw.links import KINDS
from zonekit.draw.overlay import Overlay
from zonekit.draw.painted.plates import figure, notched
from zonekit.draw.painted.signs import sample
from zonekit.draw.painted.tokens import condition, has_star, wound_bar
from zonekit.draw.shapes import Box, Path, Shape, line, moved, rectangle
from zonekit.model.scene import ClockFace, Scene


def painted_keys(scene: Scene, drawn: Chart, overlay: Overlay) -> list[Key]:
    on_roads = (mark for road in drawn.roads for mark in road.way.marks)
    shortened = [_spelt_out(short, name) for tile in drawn.tiles for short, name in tile.shortened.items()]
    found = [
        *legend.unit_keys(scene),
        *_states(scene),
        *(key for key in legend.zone_keys(scene, overlay) if key[0] != scene.figure),
        *_roads(drawn),
        *legend.mark_keys([*on_roads, *(mark for tile in drawn.tiles for mark in tile.unnamed)]),
        *((f"Everywhere: {mark.label}", 20, icon(mark.icon, 10, 0, 20)) for mark in scene.effects if mark.icon),
        *((words, 0.0, list[Shape]()) for words in shortened),
    ]
    return list({key[0]: key for key in found}.values())


def _spelt_out(short: str, name: str) -> str:
    """One entry serves Oni 1, Oni 2 and the rest."""
    while short[-1:].isdigit() and short[-1] == name[-1:]:
        short, name = short[:-1], name[:-1]
    return f"{short} = {name.strip()}"


def _states(scene: Scene) -> Iterator[Key]:
    zones = [card for card in scene.zones if not card.gone]
    units = [unit for unit in scene.units if unit.zone and not unit.out]
    if any(unit.wounds and 0 < unit.wounds[0] < unit.wounds[1] for unit in units):
        yield "Wounds left", 30, wound_bar(Box(0, -4, 30, 8), 0.6)
    if any(map(has_star, units)):
        yield "Condition or stance", 18, condition(9, 0)
    if any(any(card.figures.values()) for card in zones):
        yield scene.figure, 48, [*figure("allies", 11, 0, 2, 15, False), *figure("enemies", 36, 0, 1, 15, False)]
    if held := next((card.control for card in zones if card.control), None):
        cord = Path(line((0, 0), (14, 0)), stroke=held, width=4, opacity=0.7)
        yield "Control", 40, [cord, *figure(held, 29, 0, 3 if scene.figure else 0, 15, True)]


def _roads(drawn: Chart) -> Iterator[Key]:
    used = {road.way.kind for road in drawn.roads if not road.way.implied}
    for kind in ("path", "engagement", "passage", "blocked"):
        if kind in used:
            yield KINDS[kind], 40, moved(sample(kind), 0, 0, 0.6)


def mounted(
    drawn: Chart, faces: Sequence[ClockFace], keys: Sequence[Key], heading: tuple[str, str] | None
) -> tuple[list[Shape], Box]:
    """The shapes, and the box of the whole. `heading` is the title, and the line under it."""
    box, size = drawn.box, drawn.type_size
    shapes: list[Shape] = [Path(rectangle(box), stroke="line", width=1.2)] if heading else []
    if faces:
        dials, high = clocks.in_rows(faces, box.x + 16, box.bottom + 6, box.width - 32, size * 1.1)
        box = box._replace(height=box.height + high + 12)
        shapes += dials
        if keys:
            shapes.append(Path(line((box.x + 16, box.bottom), (box.right - 16, box.bottom)), stroke="faint", width=1.5))
    if keys:
        scale = size / legend.SIZE
        placed, high = legend.legend(keys, (box.width - 20) / scale)
        for x, y, sample_shapes in placed:
            shapes += moved(sample_shapes, box.x + 10 + x * scale, box.bottom + 8 + y * scale, scale)
        box = box._replace(height=box.height + high * scale + 12)
    if heading:
        shapes.append(Path(rectangle(box.grown(8)), stroke="ink", width=3))
        plaque, top = _plaque(*heading, box, size)
        shapes += plaque
        box = Box(box.x, top, box.width, box.bottom - top).grown(22)
    return shapes, box


def _plaque(title: str, under: str, map_box: Box, size: float) -> tuple[list[Shape], float]:
    """It hangs over the frame, and reaches too little into the sky to hide a zone. Also gives its top."""
    seal, room = size * 2.2, map_box.width - 130 - size * 2.2
    title_size, titles = fit(title, room, size * 2.6, size * 2.1, size * 1.1, serif=True)
    _, unders = fit(under, room, size * 1.2, size, size)
    lines = [(each, title_size, True) for each in titles] + [(each, size, False) for each in unders if each]
    wide = max(width(words, high, serif=serif) for words, high, serif in lines) + seal + 58
    high = max(seal + 6, sum(high * 1.12 for _, high, _ in lines)) + 22
    box = Box(map_box.x + 30, map_box.y + 58 - high, wide, high)
    square = Box(box.x + 15, box.centre[1] - seal / 2, seal, seal)
    shapes: list[Shape] = [
        Path(notched(box.moved(4, 5)), "shade"),
        Path(notched(box), "card", "ink", 2.4),
        Path(notched(box.grown(-5)), stroke="ink", width=0.8),
        Path(rectangle(square, 3, 3), "enemies"),
        *icon("melee", *square.centre, seal * 0.74, "chip"),
    ]
    y = box.centre[1] - sum(high * 1.12 for _, high, _ in lines) / 2
    for words, high, serif in lines:
        shapes.append(text(words, square.right + 18, y + high * 0.54, high, "ink" if serif else "soft", serif=serif))
        y += high * 1.12
    return shapes, min(box.y + 8, map_box.y)
