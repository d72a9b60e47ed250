"""A Scene as a painted Chart: the landscape, and over it all that has words or may change at any step."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil, pi

from zonekit.draw.chart import Chart, Road, Subject, Tile, overlaid, tiles
from zonekit.draw.layout import NEAREST, layout
from zonekit.draw.lettering import pill
from zonekit.draw.overlay import NOTHING, Marker, Overlay
from zonekit.draw.painted import pen
from zonekit.draw.painted.background import detail, on_background
from zonekit.draw.painted.courses import Course
from zonekit.draw.painted.geometry import closed, evenly, shifted
from zonekit.draw.painted.landscape import landscape
from zonekit.draw.painted.plan import PITCH, Plan, alone, extent, plan
from zonekit.draw.painted.plates import NARROW, WIDE, Plate, plate
from zonekit.draw.painted.signs import signs
from zonekit.draw.painted.sites import Site
from zonekit.draw.painted.tokens import muster
from zonekit.draw.painted.tracing import traced_link, traced_zone
from zonekit.draw.routing import between
from zonekit.draw.shapes import Box, Path, Point, Shape, moved, polygon, rectangle
from zonekit.draw.tips import link_tip
from zonekit.model.scene import Card, Scene

SMALLEST_POINTS = 7  # of type on a handout
# The least room that a handout gives a map and its legend, in points, on A4 or letter: upright, and turned.
UPRIGHT, TURNED = (505, 560), (700, 440)
SMALL, MEDIUM, LARGE = 18, 24, 38  # sizes of type, in the map's units
MOST_ZONES = 24


def type_size(box: Box, handout: bool = False) -> int:
    """Of the smallest type: the larger the map, the larger. A handout takes larger still, to keep its page upright."""
    upright, turned = (SMALLEST_POINTS * max(box.width / wide, box.height / high) for wide, high in (UPRIGHT, TURNED))
    return max(SMALL, ceil(upright if handout and upright <= MEDIUM else min(upright, turned)))


def is_legible(scene: Scene) -> bool:
    """Whether its labels would still fit their zones. On a GM's own picture they get smaller instead."""
    zones = sum(not card.gone for card in scene.zones)
    return bool(scene.background) or (zones <= MOST_ZONES and type_size(extent(layout(scene).values())) <= LARGE)


def painted(scene: Scene, overlay: Overlay = NOTHING, handout: bool = False, *, traced: bool = False) -> Chart:
    """If `traced`, its zones and links have lines of their own, and need no landscape. So they do on a GM's picture."""
    planned, own = on_background(scene, scene.background) if scene.background else (plan(scene), ())
    size = min(type_size(planned.box, handout), LARGE) if own else type_size(planned.box, handout)
    stages, roads = _settings(planned, size, traced or bool(own))
    boxes = {name: stage.site.box for name, stage in stages.items()}
    roads, under, over = overlaid(roads, overlay, boxes, size / 13)
    dusk = [] if own else [Path(rectangle(planned.box), "dusk")]
    drawn = tiles(scene, stages, overlay)
    return Chart(drawn, roads, [*dusk, *under], over, planned.box, own or landscape(planned), PITCH, size)


def close_up(card: Card, scene: Scene) -> tuple[Box, tuple[str, ...]]:
    """One zone by itself, for its card: what to show of a landscape, and that landscape."""
    window = Box(-232, -212, 464, 316)
    return window, detail(card, scene, window) or landscape(alone(card, scene))


@lru_cache(maxsize=32)
def _settings(planned: Plan, size: int, traced: bool) -> tuple[Mapping[str, _Stage], list[Road]]:
    stages = {name: _Stage(site, planned.courses_near(site), size, traced) for name, site in planned.sites.items()}
    roads = []
    for course in planned.courses:
        others = [other for other in planned.courses if other is not course]
        points = (*course.points[:-1:3], course.points[-1])
        strokes = traced_link(course) if traced else []
        roads.append(Road(course.way, points, strokes, signs(course, others), link_tip(course.way, None)))
    return stages, roads


@dataclass(frozen=True, eq=False)
class _Stage:
    """A zone, ready to have its plate and its tokens put on it. All that it draws is about the zone's centre."""

    site: Site
    courses: Sequence[Course]
    size: float
    traced: bool

    def __call__(self, subject: Subject) -> Tile:
        site, card, size = self.site, subject.card, self.size
        rim = shifted(site.outline, -site.centre[0], -site.centre[1])
        edge = pen.area(rim)
        board, (x, y) = self._plate(subject)
        label = board.box.moved(x, y)
        # The back of a zone is its landmark's, unless it has none or faces need the room.
        roomy = self.traced or any(unit.portrait for unit in subject.units)
        top = -site.half[1] * (0.85 if roomy else 0.42)
        floor = Box(-site.half[0] + 8, top, 2 * site.half[0] - 16, min(label.y - 5, site.half[1] * 0.75) - top)
        mustered = muster(subject.units, floor, size, subject.turn, subject.overlay.tokens)
        marker = subject.overlay.zones.get(card.name)
        shapes = traced_zone(edge, card.secret) if self.traced else []
        shapes += [*_tinted(edge, marker, subject.heat), *_held(card, rim), *moved(board.shapes, x, y)]
        if mustered.left_out:
            shapes += pill(
                f"+{mustered.left_out}", floor.right - size, floor.bottom - size * 1.4, size, 99, "card", "ink", "ink"
            )
        if marker and marker.label:
            above = min([top, *(chip.box.y for chip in mustered.chips)]) - size * 1.1
            shapes += pill(marker.label, 0, above, size, 380, marker.tone, "chip", "chip")
        return Tile(
            card.name, site.box, shapes, subject.tip, mustered.chips, edge, label, mustered.shortened, board.unnamed
        )

    def _plate(self, subject: Subject) -> tuple[Plate, Point]:
        """A wide one; or a narrow one, if that keeps off the roads at little loss."""
        wide = plate(subject.card, subject.goals, self.size, WIDE)
        cost, place = self._place_for(wide)
        if cost > 25:
            narrow = plate(subject.card, subject.goals, self.size, NARROW)
            its_cost, its_place = self._place_for(narrow)
            if not narrow.is_cut and its_cost + 70 * (len(narrow.unnamed) - len(wide.unnamed)) < cost:
                return narrow, its_place
        return wide, place

    def _place_for(self, board: Plate) -> tuple[float, Point]:
        """On the front rim, and aside or further in where it would hide a road. Also gives how bad that place is."""
        site, box = self.site, board.box
        x, y = site.centre
        front = site.toward(pi / 2)[1] - y
        road = [(across - x, down - y) for course in self.courses for across, down in course.points]
        slack = max(0, min(90, (PITCH[0] * NEAREST - box.width) / 2))
        tops = [front - 24 - rise for rise in (0, 12, 24)]

        def cost(place: Point) -> float:
            covered = Box(place[0] + box.x, place[1], box.width, box.height).grown(17)
            hidden = [point for point in road if covered.holds(*point)]
            outside = sum(site.beyond(across + x, down + y) > 6 for across, down in hidden)
            return abs(place[0]) * 0.25 + (tops[0] - place[1]) + 8 * len(hidden) + 60 * outside

        across, top = min(((slack * step / 3, top) for step in range(-3, 4) for top in tops), key=cost)
        return cost((across, top)), (across, top - box.y)


def _tinted(edge: str, marker: Marker | None, heat: float) -> list[Shape]:
    shapes: list[Shape] = [Path(edge, "heat", opacity=round(0.08 + 0.55 * heat, 2))] if heat else []
    if marker:
        shapes.append(Path(edge, stroke=marker.tone, width=12, opacity=0.3 if marker.tone == "muted" else 0.7))
    return shapes


def _held(card: Card, rim: Sequence[Point]) -> list[Shape]:
    """A cord in the holder's colour along the open part of the rim. A blockade's has teeth."""
    side = card.blockade or card.control
    if not side:
        return []
    cord = [between((0, 0), point, 0.95) for point in evenly(closed(rim), 9)]
    start = max(range(len(cord)), key=lambda index: cord[index][0] - 2 * abs(cord[index][1] + 20))
    cord = cord[start:] + cord[:start]
    cord = cord[: min(range(len(cord)), key=lambda index: cord[index][0] + 2 * abs(cord[index][1] + 20)) + 1]
    shapes: list[Shape] = [Path(pen.trace(cord), stroke=side, width=6, opacity=0.75)]
    if card.blockade:
        teeth = (
            polygon(a, between((0, 0), b, 1.11), c) for a, b, c in zip(cord[::3], cord[1::3], cord[2::3], strict=False)
        )
        shapes.append(Path("".join(teeth), side, "chip", 0.8))
    return shapes
