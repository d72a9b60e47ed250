"""Where everything on a painted map goes: its zones, the courses of its links, and its edges."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import copysign, dist, pi, sin, tau

from zonekit.draw.layout import layout
from zonekit.draw.painted.art import lands
from zonekit.draw.painted.geometry import beside, distance_to, evenly, seeded, softened
from zonekit.draw.painted.inference import land_of, look_of, scenery_of
from zonekit.draw.painted.sites import HALF_HEIGHT, HALF_WIDTH, Site
from zonekit.draw.routing import Router
from zonekit.draw.shapes import Box, Point, bounds
from zonekit.model.scene import Card, Mark, Scene, Way

PITCH = 400, 395
STAGGER = 42  # under an eighth of the pitch, so that a dragged zone's position rounds as it would without
SKY, MARGIN, FOOT = 190, 54, 120  # room above, beside and below the zones
STEP = 6  # between the points of a course
MOUTH = 16  # how far a road runs into a zone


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


@dataclass(frozen=True, eq=False)
class Plan:
    """Equal maps are one object, so what is painted from a Plan can be remembered by it."""

    land: str
    sites: Mapping[str, Site]
    courses: tuple[Course, ...]
    box: Box

    def courses_near(self, site: Site) -> tuple[Course, ...]:
        return tuple(each for each in self.courses if any(site.beyond(*point) < 130 for point in each.points[::5]))

    def courses_about(self, x: float, y: float) -> list[Course]:
        return [each for each in self.courses if each.reach.holds(x, y)]


def extent(places: Iterable[Point]) -> Box:
    """Of a map whose zones are laid out there. It takes no notice of their shapes, so it seldom changes."""
    span = bounds(Box(round(x * PITCH[0]), round(y * PITCH[1]), 0, 0) for x, y in places)
    left, top = HALF_WIDTH + MARGIN, HALF_HEIGHT + SKY
    return Box(span.x - left, span.y - top, span.width + 2 * left, span.height + top + HALF_HEIGHT + FOOT)


def plan(scene: Scene) -> Plan:
    places, land = layout(scene), land_of(scene.title, scene.zones)
    sites = tuple(_site(card, places[card.name], land, scene.effects) for card in scene.zones if not card.gone)
    return _plan(land, sites, scene.links, extent(places.values()))


def alone(card: Card, scene: Scene) -> Plan:
    """One zone of a Scene, at 0, 0 and on its own land."""
    site = _site(replace(card, position=(0, 0)), (0, 0), land_of(scene.title, scene.zones), ())
    return _plan(site.land, (site,), (), extent([(0, 0)]).grown(70).moved(0, 70))


def _site(card: Card, place: Point, land: str, everywhere: Iterable[Mark]) -> Site:
    look = look_of(card, land)
    own, main = lands()[look.land or land], lands()[land]
    # A cave in a field needs rock round it, and a grove in a cavern needs grass. A shed in a field needs nothing.
    apart = own.local or (own.sky and not main.sky)
    marks = (*card.marks, *(mark for mark in everywhere if mark.icon))
    return Site(
        card.name,
        (round(place[0] * PITCH[0]), round(place[1] * PITCH[1]) + (0 if card.position else _stagger(card.name))),
        look.ground,
        look.land if look.land and apart else land,
        tuple(dict.fromkeys(map(scenery_of, marks))),
        card.side,
        remote=card.frame == "dashed",
        late=card.late,
    )


@lru_cache(maxsize=4096)
def _stagger(name: str) -> int:
    return round(seeded(name, "stagger").uniform(-STAGGER, STAGGER * 0.6))


@lru_cache(maxsize=1024)
def _same(site: Site) -> Site:
    """The first of equal sites, which has its outline worked out."""
    return site


@lru_cache(maxsize=32)
def _plan(land: str, sites: tuple[Site, ...], ways: tuple[Way, ...], box: Box) -> Plan:
    named = {site.name: _same(site) for site in sites}
    router = Router({name: _keep_out(site) for name, site in named.items()})
    courses: list[Course] = []
    for way in ways:
        if not way.gone and all(end in named for end in way.zones):
            first, second = (named[end] for end in way.zones)
            bends = router.route(*way.zones)[1:-1]
            courses.append(Course(replace(way, wave=0), _points(first, second, bends, way)))
    ends = [Box(x, y, 0, 0).grown(30) for course in courses for x, y in course.points[::4]]
    return Plan(land, named, tuple(courses), Box(*map(round, bounds([box, *ends]))))


def _keep_out(site: Site) -> Box:
    """What other zones' roads go round: the zone, and the name plate below it."""
    x, y = site.centre
    return Box(x - HALF_WIDTH - 18, y - HALF_HEIGHT - 14, 2 * HALF_WIDTH + 36, 2 * HALF_HEIGHT + 50)


def _door(site: Site, toward: Point, other: Site) -> Point:
    """Where in a zone a road starts: to one side, which leaves the middle to its landmark and its name."""
    (x, y), across, down = site.centre, toward[0] - site.centre[0], toward[1] - site.centre[1]
    if abs(down) < abs(across) * 0.45:
        return x, y + 6
    if abs(across) < 60:
        upper, lower = sorted((site, other), key=lambda each: each.centre[1])
        across = seeded(upper.name, lower.name, "side").random() - 0.5
    return x + copysign(HALF_WIDTH * (0.7 if abs(across) < 60 or abs(across) > 280 else 0.42), across), y


def _points(first: Site, second: Site, bends: tuple[Point, ...], way: Way) -> tuple[Point, ...]:
    start = _door(first, bends[0] if bends else second.centre, second)
    end = _door(second, bends[-1] if bends else first.centre, first)
    # Short stretches, so that cutting the corners rounds them and no more.
    line = evenly(softened([*evenly([start, *bends, end], 45), end]), STEP)
    outside = [
        index for index, point in enumerate(line) if min(first.beyond(*point), second.beyond(*point)) > -MOUTH
    ] or [len(line) // 2]
    line = line[max(0, outside[0] - 1) : outside[-1] + 2]
    if not bends and way.kind != "engagement" and not lands()[first.land].straight:
        sway = seeded(*sorted(way.zones), "sway").choices((-1, 1))[0] * min(15, dist(line[0], line[-1]) ** 2 / 3200)
        line = beside(line, lambda share: sway * sin(tau * share) * sin(pi * share))
    return tuple((round(x, 1), round(y, 1)) for x, y in line)


def clearance(courses: Iterable[Course], x: float, y: float) -> float:
    """From the middle of the nearest road."""
    return distance_to((point for course in courses for point in course.points[::2]), x, y)
