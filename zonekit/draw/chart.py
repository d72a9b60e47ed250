"""A Scene's whole map as shapes: what every painter starts from."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from zonekit.draw import cards, links
from zonekit.draw.layout import layout
from zonekit.draw.lettering import pill
from zonekit.draw.overlay import NOTHING, Marker, Overlay
from zonekit.draw.routing import Router, along
from zonekit.draw.shapes import Box, Path, Point, Shape, bounds, rectangle
from zonekit.draw.tips import Tip, link_tip, token_tip, zone_tip
from zonekit.model.scene import Card, Goal, Mark, Scene, Token, Way

GAP = 56, 54  # between cards, across and down
PITCH = cards.WIDTH + GAP[0], cards.HEIGHT + GAP[1]
TALLEST = 215
Course = tuple[Point, ...]


class Chip(NamedTuple):
    """A unit. Its box is about its zone's centre, and its shapes are about the box's. A card draws its own chips."""

    name: str
    box: Box
    tip: Tip
    shapes: Sequence[Shape] = ()


@dataclass(frozen=True)
class Tile:
    """A zone. All but `box` is about its centre."""

    name: str
    box: Box
    shapes: list[Shape]
    tip: Tip
    tokens: list[Chip]
    outline: str  # its edge, as a path
    label: Box  # where its name stands
    # For the legend to explain: the names that are printed short, and the marks that are shown by their icons alone.
    shortened: Mapping[str, str] = field(default_factory=dict)
    unnamed: Sequence[Mark] = ()


@dataclass(frozen=True)
class Road:
    way: Way
    points: Course
    strokes: list[Shape]
    signs: list[Shape]
    tip: Tip


@dataclass(frozen=True)
class Chart:
    """Paint the landscape, the roads' strokes, `under`, the roads' signs, the tiles, their tokens, and then `over`."""

    tiles: list[Tile]
    roads: list[Road]
    under: list[Shape]
    over: list[Shape]
    box: Box
    landscape: tuple[str, ...] = ()  # SVG that fills the box, in parts, of which a step changes few or none
    pitch: Point = PITCH  # from one zone's centre to the next
    type_size: float = 13  # of a unit's name, by which a page or a screen tells how small the map may be drawn


def units_by_zone(scene: Scene) -> dict[str, list[Token]]:
    found: dict[str, list[Token]] = {card.name: [] for card in scene.zones}
    for unit in scene.units:
        if unit.zone in found:
            found[unit.zone].append(unit)
    return found


def roomy(scenes: Sequence[Scene], aspect: float = 0) -> float:
    """A height of card that suits the most crowded zone: for print, where a taller map costs little.

    A map that is wider than `aspect` times its height gets taller cards too, which show more of their terrain.
    """
    wanted = [cards.height_for(card, units) for card, units in _crowding(scenes)]
    if aspect:
        span = bounds(Box(x, y, 1, 1) for x, y in layout(scenes[-1]).values())
        wanted.append(min(TALLEST, round(span.width * PITCH[0] / aspect / max(1, span.height)) - GAP[1]))
    return min(max([cards.HEIGHT, *wanted]), 2 * cards.HEIGHT)


def _crowding(scenes: Sequence[Scene]) -> Iterator[tuple[Card, int]]:
    """Each card and how many units stand on it, and again whenever either changes."""
    last: dict[str, tuple[Card, int]] = {}
    for scene in scenes:
        units = units_by_zone(scene)
        for card in scene.zones:
            now = card, len(units[card.name])
            if last.get(card.name) != now:
                last[card.name] = now
                yield now


def chart(scene: Scene, overlay: Overlay = NOTHING, height: float = cards.HEIGHT) -> Chart:
    """`height` is that of a card."""
    ground = _ground(
        tuple(layout(scene).items()), tuple(card.name for card in scene.zones if not card.gone), scene.links, height
    )
    roads, under, over = overlaid(ground.roads, overlay, ground.shown)
    painters = {name: _CardPainter(box) for name, box in ground.shown.items()}
    return Chart(tiles(scene, painters, overlay), roads, under, over, ground.box)


def overlaid(
    plain: Sequence[Road], overlay: Overlay, shown: Mapping[str, Box], scale: float = 1
) -> tuple[list[Road], list[Shape], list[Shape]]:
    """The roads with their markers, and what the overlay lays under and over the zones."""
    courses = {road.way.zones: road.points for road in plain}
    roads: list[Road] = []
    under: list[Shape] = []
    over: list[Shape] = []
    for road in plain:
        first, second = road.way.zones
        if marker := overlay.links.get((first, second)) or overlay.links.get((second, first)):
            over += _label(marker.label, road.points, marker.tone, -24 if road.signs else 0, scale)
        roads.append(_marked(road, marker, scale) if marker else road)
    for number, route in enumerate(overlay.routes):
        legs = [(a, b) for a, b in pairwise(route.zones) if a in shown and b in shown and a != b]
        for index, (first, second) in enumerate(legs):
            points = courses.get((first, second)) or courses.get((second, first), ())[::-1]
            points = points or Router(shown).route(first, second)
            under.append(Path(links.curve(points), stroke=route.tone, width=max(6, 20 - 8 * number), opacity=0.75))
            over.append(links.arrowhead(points, route.tone, max(12, 20 - 5 * number) * scale))
            if index == len(legs) // 2:
                lower = 26 * (number // 2 + 1) * (1 if number % 2 else -1)
                over += _label(route.label, points, route.tone, lower, scale)
    return roads, under, over


class _Ground(NamedTuple):
    """What stays the same in most steps of a battle."""

    shown: Mapping[str, Box]
    roads: list[Road]
    box: Box


@lru_cache(maxsize=32)
def _ground(
    centres: tuple[tuple[str, Point], ...], standing: tuple[str, ...], ways: tuple[Way, ...], height: float
) -> _Ground:
    places = {
        name: Box(round(x * PITCH[0]) - cards.WIDTH / 2, round(y * (height + GAP[1])) - height / 2, cards.WIDTH, height)
        for name, (x, y) in centres
    }
    shown = {name: places[name] for name in standing}
    ways = tuple(way for way in ways if not way.gone and all(end in shown for end in way.zones))
    courses = _courses(tuple(shown.items()), tuple(way.zones for way in ways))
    roads = [_road(way, courses[way.zones]) for way in ways]
    bends = [Box(x, y, 0, 0) for road in roads for x, y in road.points]
    return _Ground(shown, roads, bounds([*places.values(), *bends]).grown(20))


@lru_cache(maxsize=2048)
def _road(way: Way, points: Course) -> Road:
    return Road(way, points, links.strokes(way, points), links.signs(way, points), link_tip(way, None))


def _marked(road: Road, marker: Marker, scale: float) -> Road:
    glow = Path(links.curve(road.points), stroke=marker.tone, width=24 * scale, opacity=0.5)
    return replace(road, strokes=[glow, *road.strokes], tip=link_tip(road.way, marker))


def _label(words: str, points: Course, tone: str, lower: float, scale: float) -> list[Shape]:
    (x, y), _ = along(points, 0.5)
    return pill(words, x, y + lower * scale, 13 * scale, 230 * scale, tone, "chip", "chip") if words else []


@lru_cache(maxsize=32)
def _courses(boxes: tuple[tuple[str, Box], ...], ends: tuple[tuple[str, str], ...]) -> Mapping[tuple[str, str], Course]:
    router = Router(dict(boxes))
    return {pair: router.route(*pair) for pair in ends}


class Subject(NamedTuple):
    """All that bears on one zone."""

    card: Card
    units: list[Token]
    turn: str | None
    goals: list[Goal]
    figure: str
    overlay: Overlay
    heat: float  # as a share of the hottest zone's

    @property
    def tip(self) -> Tip:
        name, overlay = self.card.name, self.overlay
        tip = zone_tip(self.card, self.units, self.figure, overlay.zones.get(name))
        if name in overlay.heat:
            tip.insert(1, (overlay.heat_label, f"{overlay.heat[name]:.3g}"))
        return tip


Painter = Callable[[Subject], Tile]  # of the zone in one place


def tiles(scene: Scene, painters: Mapping[str, Painter], overlay: Overlay) -> list[Tile]:
    units = units_by_zone(scene)
    acting_in = {unit.zone for unit in scene.units if unit.name == scene.turn}
    hottest = max((overlay.heat.get(name, 0) for name in painters), default=0)
    drawn = []
    for card in scene.zones:
        if painter := painters.get(card.name):
            here = units[card.name]
            turn = scene.turn if card.name in acting_in else None
            goals = [goal for goal in scene.goals if card.name in goal.zones and not goal.failed]
            heat = max(0, overlay.heat.get(card.name, 0)) / hottest if hottest > 0 else 0
            subject = Subject(card, here, turn, goals, scene.figure, _over(card, here, overlay), heat)
            drawn.append(_tile(painter, subject))
    return drawn


def _over(card: Card, here: Sequence[Token], overlay: Overlay) -> Overlay:
    if overlay is NOTHING:
        return overlay
    return Overlay(
        zones={card.name: overlay.zones[card.name]} if card.name in overlay.zones else {},
        tokens={unit.name: overlay.tokens[unit.name] for unit in here if unit.name in overlay.tokens},
        heat={card.name: overlay.heat[card.name]} if card.name in overlay.heat else {},
        heat_label=overlay.heat_label,
    )


def _tile(painter: Painter, subject: Subject) -> Tile:
    """A step of a battle changes few zones, so each painter's last tile is kept with what it was drawn from."""
    last = _last_of(painter)
    for drawn_from, tile in last[:]:
        if drawn_from == subject:
            return tile
    tile = painter(subject)
    last[:] = [*last[-1:], (subject, tile)]  # two: the GM's and the players'
    return tile


@lru_cache(maxsize=1024)
def _last_of(painter: Painter) -> list[tuple[Subject, Tile]]:
    return []


@dataclass(frozen=True)
class _CardPainter:
    box: Box

    def __call__(self, subject: Subject) -> Tile:
        card, here, turn, goals, _, overlay, heat = subject
        shapes, boxes = cards.face(card, here, turn, goals, overlay, self.box.height, heat)
        shown = (unit for unit in here if unit.name in boxes)
        chips = [Chip(unit.name, boxes[unit.name], token_tip(unit, overlay.tokens.get(unit.name))) for unit in shown]
        edge = self.box.moved(-self.box.centre[0], -self.box.centre[1])
        header = edge._replace(height=cards.HEADER)
        return Tile(card.name, self.box, shapes, subject.tip, chips, rectangle(edge, cards.RADIUS), header)
