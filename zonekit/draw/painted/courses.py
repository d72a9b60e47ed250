"""The course of each road: clear of the zones that it passes, of name plates, and of other roads."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import copysign, dist, hypot, pi, sin, tau

from zonekit.draw.painted.art import lands
from zonekit.draw.painted.geometry import beside, distance_to, evenly, seeded, softened
from zonekit.draw.painted.sites import HALF_HEIGHT, HALF_WIDTH, Site
from zonekit.draw.routing import Router, along, between
from zonekit.draw.shapes import Box, Point, bounds
from zonekit.model.scene import Way

STEP = 6  # between the points of a course
MOUTH = 16  # how far a road runs into a zone
APART = 46  # from the middle of one road to the middle of the next
_BERTH, _BACK = 40, 35  # from the middle of a road to a zone that it passes; and the more, behind it
_DOOR, _WIDE_DOOR = 110, 162  # how far from a zone's middle a road goes up or down: past a landmark, and past a plate


@dataclass(frozen=True)
class Course:
    """A link's way from just inside one zone's rim to just inside the other's."""

    way: Way
    points: tuple[Point, ...]

    @cached_property
    def reach(self) -> Box:
        """Beyond this, it is in nothing's way."""
        return bounds(Box(x, y, 0, 0) for x, y in self.points).grown(60)

    def end_at(self, zone: str) -> Point:
        return self.points[0 if zone == self.way.zones[0] else -1]


def clearance(courses: Iterable[Course], x: float, y: float) -> float:
    """From the middle of the nearest road, if any is near."""
    near = (course for course in courses if course.reach.holds(x, y))
    return distance_to((point for course in near for point in course.points[::2]), x, y)


def sign_spot(course: Course, others: Sequence[Course], best: float = 0.5) -> tuple[Point, Point]:
    """Where things stand on a road, and its heading there. At a crossing they could be either road's."""
    spots = [along(course.points, share) for share in (best, 0.33, 0.67, 0.22, 0.78)]
    return next((spot for spot in spots if clearance(others, *spot[0]) > 50), spots[0])


def laid(ways: Sequence[Way], sites: Mapping[str, Site]) -> tuple[Course, ...]:
    """Those that were there first, and the straight ones, are laid first. The rest give way to them."""
    router = Router({name: _keep_out(site) for name, site in sites.items()})
    ways = sorted(ways, key=lambda way: way.wave)
    bends = {way.zones: router.route(*way.zones)[1:-1] for way in ways}
    courses: list[Course] = []
    for way in sorted(ways, key=lambda way: (way.wave, len(bends[way.zones]))):
        first, second = (sites[end] for end in way.zones)
        line = _sketched(first, second, bends[way.zones], ways, sites)
        line = _eased(line, courses, [site for site in sites.values() if site not in (first, second)])
        winds = not bends[way.zones] and way.kind != "engagement" and not lands()[first.land].straight
        courses.append(Course(replace(way, wave=0), _trimmed(line, first, second, winds)))
    return tuple(courses)


def _keep_out(site: Site) -> Box:
    """What other zones' roads go round: the zone, and the name plate below it."""
    x, y = site.centre
    return Box(x - HALF_WIDTH - 12, y - HALF_HEIGHT - 5, 2 * HALF_WIDTH + 24, 2 * HALF_HEIGHT + 50)


def _goes_down(start: Point, end: Point) -> bool:
    return end[1] - start[1] > abs(end[0] - start[0]) * 0.45


def _sketched(
    first: Site, second: Site, bends: Sequence[Point], ways: Sequence[Way], sites: Mapping[str, Site]
) -> list[Point]:
    if first.centre[1] > second.centre[1]:
        return _sketched(second, first, bends[::-1], ways, sites)[::-1]
    linked = [sites[end] for way in ways if first.name in way.zones for end in way.zones if end != second.name]
    others_down = [each.centre[0] - first.centre[0] for each in linked if _goes_down(first.centre, each.centre)]
    rivals = [sites[end] for way in ways if second.name in way.zones for end in way.zones if end != first.name]
    others_in = [each.centre[0] - second.centre[0] for each in rivals if _goes_down(each.centre, second.centre)]
    leaving = _leaving(first, bends[0] if bends else second.centre, others_down, others_in)
    if bends and _goes_down(second.centre, bends[-1]):
        return [*leaving, *bends, *_leaving(second, bends[-1], [], [])[::-1]]
    return [*leaving, *bends, _arriving(second, (*leaving, *bends)[-1])]


def _leaving(site: Site, toward: Point, others_down: Sequence[float], others_in: Sequence[float]) -> list[Point]:
    """A road down the page leaves to one side of the name plate; and wide of it, if another takes the other side.

    The others say how far across lie the zones of its other roads down, and of the other roads into the zone below.
    """
    (x, y), across = site.centre, toward[0] - site.centre[0]
    if not _goes_down(site.centre, toward):
        return [_arriving(site, toward)]
    if abs(across) < 60:
        across = -sum(others_down) or -sum(others_in) or site.dice("door").random() - 0.5
    hand = copysign(1, across)
    is_hemmed_in = any(other * hand < 60 for other in others_down)
    if is_hemmed_in and abs(toward[0] - x) < 280:
        return [(x + hand * _DOOR * 0.8, y), (x + hand * _WIDE_DOOR, y + 95), (x + hand * _WIDE_DOOR, y + 175)]
    return [(x + hand * _DOOR, y), (x + hand * _DOOR + (toward[0] - x) * 0.15, y + 130)]


def _arriving(site: Site, source: Point) -> Point:
    """From above, a road comes in beside the landmark."""
    (x, y), across = site.centre, source[0] - site.centre[0]
    if not _goes_down(source, site.centre):
        return x, y + 6
    return x + copysign(max(_DOOR * 0.8, min(_DOOR, abs(across))), across), y


def _eased(sketch: Sequence[Point], others: Sequence[Course], passed: Sequence[Site]) -> list[Point]:
    """Pushed off other roads and zones a little at a time, and smoothed as it goes."""
    line = [*evenly(sketch, 26), sketch[-1]]
    span = bounds(Box(x, y, 0, 0) for x, y in line).grown(APART + 30)
    roads = [point for course in others for point in course.points[::2] if span.holds(*point)]
    zones = [site for site in passed if span.grown(HALF_WIDTH).holds(*site.centre)]
    for _ in range(6):
        line = [_pushed(point, roads, zones) for point in line]
        middles = (
            between(between(before, after, 0.5), point, 0.55)
            for before, point, after in zip(line, line[1:], line[2:], strict=False)
        )
        line = [line[0], *middles, line[-1]]
    return line


def _pushed(point: Point, roads: Sequence[Point], zones: Sequence[Site]) -> Point:
    x, y = point
    nearest = min(roads, key=lambda other: hypot(other[0] - x, other[1] - y), default=None)
    if nearest and 0 < (gap := dist(nearest, point)) < APART:
        point = between(nearest, point, 1 + min(7, (APART - gap) / 2) / gap)
    for site in zones:
        # A wall or a tree stands up from a zone's back, so a road keeps further from that.
        behind = _BACK if point[1] < site.centre[1] - site.half[1] * 0.7 else 0
        if (short := _BERTH + behind - site.beyond(*point)) > 0:
            point = between(site.centre, point, 1 + min(short, 20) / (dist(site.centre, point) or 1))
    return point


def _trimmed(sketch: Sequence[Point], first: Site, second: Site, winds: bool) -> tuple[Point, ...]:
    line = evenly(softened(sketch, 1), STEP)
    last_in = max((index for index, point in enumerate(line) if first.beyond(*point) < -MOUTH), default=0)
    inside = (index for index in range(last_in + 2, len(line)) if second.beyond(*line[index]) < -MOUTH)
    line = line[last_in : next(inside, len(line)) + 1]
    if winds:
        hand = seeded(*sorted((first.name, second.name)), "sway").choices((-1, 1))[0]
        sway = hand * min(9, dist(line[0], line[-1]) ** 2 / 3200)
        line = beside(line, lambda share: sway * sin(tau * share) * sin(pi * share))
    return tuple((round(x, 1), round(y, 1)) for x, y in line)
