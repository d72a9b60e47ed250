"""Where everything on a painted map goes: its zones, the courses of its links, and its edges."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from zonekit.draw.layout import layout
from zonekit.draw.painted.art import grounds, lands, scenery
from zonekit.draw.painted.courses import Course, laid
from zonekit.draw.painted.geometry import seeded
from zonekit.draw.painted.inference import land_of, look_of, scenery_of
from zonekit.draw.painted.sites import HALF_HEIGHT, HALF_WIDTH, Site
from zonekit.draw.painted.stamps import stamp
from zonekit.draw.shapes import Box, Point, bounds
from zonekit.model.scene import Card, Mark, Scene, Way

PITCH = 400, 395  # keep this ratio: zones that GMs have dragged onto their own pictures depend on it
TALL = 200  # how far above its centre a zone may reach before it stands lower
STAGGER = 46  # under an eighth of the pitch, so that a dragged zone's position rounds as it would without
SKY, MARGIN, FOOT = 190, 54, 130  # room above, beside and below the zones


@dataclass(frozen=True, eq=False)
class Plan:
    """Equal maps are one object, so what is painted from a Plan can be remembered by it."""

    land: str
    sites: Mapping[str, Site]
    courses: tuple[Course, ...]
    box: Box

    def courses_near(self, site: Site) -> tuple[Course, ...]:
        return tuple(each for each in self.courses if any(site.beyond(*point) < 130 for point in each.points[::5]))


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
    land = land_of(scene.title, scene.zones)
    land = look_of(card, land).land or land
    site = _site(replace(card, position=(0, 0)), (0, 0), land, ())
    return _plan(site.land, (site,), (), extent([(0, 0)]).grown(70).moved(0, 70))


def _site(card: Card, place: Point, land: str, everywhere: Iterable[Mark]) -> Site:
    look = look_of(card, land)
    own, main = lands()[look.land or land], lands()[land]
    # A cave in a field needs rock round it, and a grove in a cavern needs grass. A shed in a field needs nothing.
    apart = own.local or (own.sky and not main.sky)
    gimmicks = [scenery_of(mark) for mark in (*card.marks, *(mark for mark in everywhere if mark.icon))]
    if card.icon in scenery() and card.icon not in grounds()[look.ground].icons:
        gimmicks.append(card.icon)  # a camp in a swamp
    lower = 0 if card.position else _stagger(card.name, look.ground)
    return Site(
        card.name,
        (round(place[0] * PITCH[0]), round(place[1] * PITCH[1]) + lower),
        look.ground,
        look.land if look.land and apart else land,
        tuple(dict.fromkeys(gimmicks)),
        card.side,
        remote=card.frame == "dashed",
        late=card.late,
    )


@lru_cache(maxsize=4096)
def _stagger(name: str, ground: str) -> int:
    """Off the line a little. A zone with a tall landmark stands low, to keep it clear of the name plate above."""
    landmarks = (each for group in (grounds()[ground].behind, *grounds()[ground].landmarks) for each in group)
    top = min((each.down * HALF_HEIGHT + stamp(each.stamp).box.y * each.scale for each in landmarks), default=0)
    return round(min(STAGGER, max(-top - TALL, seeded(name, "stagger").uniform(-STAGGER, STAGGER * 0.4))))


@lru_cache(maxsize=1024)
def _same(site: Site) -> Site:
    """The first of equal sites, which has its outline worked out."""
    return site


@lru_cache(maxsize=32)
def _plan(land: str, sites: tuple[Site, ...], ways: tuple[Way, ...], box: Box) -> Plan:
    named = {site.name: _same(site) for site in sites}
    courses = laid([way for way in ways if not way.gone and all(end in named for end in way.zones)], named)
    ends = [Box(x, y, 0, 0).grown(30) for course in courses for x, y in course.points[::4]]
    return Plan(land, named, courses, Box(*map(round, bounds([box, *ends]))))
