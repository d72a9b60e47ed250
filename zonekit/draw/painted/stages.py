"""What stands over a painted zone: its name plate, its tokens, and the signs of who holds it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import pi

from zonekit.draw.chart import Subject, Tile
from zonekit.draw.lettering import pill
from zonekit.draw.overlay import Marker
from zonekit.draw.painted import pen
from zonekit.draw.painted.courses import Course
from zonekit.draw.painted.geometry import closed, evenly, shifted
from zonekit.draw.painted.plan import PITCH
from zonekit.draw.painted.plates import NARROW, WIDE, Plate, plate
from zonekit.draw.painted.sites import Site
from zonekit.draw.painted.tokens import muster
from zonekit.draw.painted.tracing import traced_zone
from zonekit.draw.routing import between
from zonekit.draw.shapes import Box, Path, Point, Shape, moved, polygon
from zonekit.model.looks import NEAREST
from zonekit.model.scene import Card
from zonekit.play.kit.caches import Latest


@dataclass(frozen=True, eq=False)
class Stage:
    """A zone, ready to have its plate and its tokens put on it. All that it draws is about the zone's centre."""

    site: Site
    courses: Sequence[Course]
    size: float
    traced: bool
    map_bottom: float
    _latest: Latest = field(default_factory=Latest)

    def __call__(self, subject: Subject) -> Tile:
        site, card, size = self.site, subject.card, self.size
        rim = shifted(site.outline, -site.centre[0], -site.centre[1])
        edge = pen.area(rim)
        board, (x, y) = self._latest.reuse("plate", (card, subject.goals), self._plate, subject)
        label = board.box.moved(x, y)
        # The back of a zone is its landmark's, unless it has none or faces need the room.
        roomy = self.traced or any(unit.portrait for unit in subject.units)
        top = -site.half[1] * (0.85 if roomy else 0.42)
        floor = Box(-site.half[0] + 8, top, 2 * site.half[0] - 16, min(label.y - 5, site.half[1] * 0.75) - top)
        mustered = muster(subject.units, floor, size, subject.turn, subject.overlay.tokens)
        marker = subject.overlay.zones.get(card.name)
        shapes = traced_zone(edge, card.secret) if self.traced else []
        shapes += [*_tinted(edge, marker, subject.heat), *_held(card, rim), *moved(board.shapes, x, y)]
        shapes += mustered.more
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
        lowest = min(front - 24, self.map_bottom - y - box.height - 6)
        tops = [lowest - rise for rise in (0, 12, 24)]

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
