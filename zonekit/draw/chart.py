"""A Scene's whole map as shapes: what every painter starts from."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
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
from zonekit.model.scene import Card, Goal, Scene, Token, Way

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
    shown, courses = ground.shown, ground.courses
    roads: list[Road] = []
    under: list[Shape] = []
    over: list[Shape] = []
    for road in ground.roads:
        first, second = road.way.zones
        if marker := overlay.links.get((first, second)) or overlay.links.get((second, first)):
            over += _label(marker.label, road.points, marker.tone, -24 if road.signs else 0)
        roads.append(_marked(road, marker) if marker else road)
    for number, route in enumerate(overlay.routes):
        legs = [(a, b) for a, b in pairwise(route.zones) if a in shown and b in shown and a != b]
        for index, (first, second) in enumerate(legs):
            points = courses.get((first, second)) or courses.get((second, first), ())[::-1]
            points = points or Router(shown).route(first, second)
            under.append(Path(links.curve(points), stroke=route.tone, width=max(6, 20 - 8 * number), opacity=0.75))
            over.append(links.arrowhead(points, route.tone, max(12, 20 - 5 * number)))
            if index == len(legs) // 2:
                over += _label(route.label, points, route.tone, 26 * (number // 2 + 1) * (1 if number % 2 else -1))
    return Chart(_tiles(scene, shown, overlay), roads, under, over, ground.box)


class _Ground(NamedTuple):
    """What stays the same in most steps of a battle."""

    shown: Mapping[str, Box]
    courses: Mapping[tuple[str, str], Course]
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
    return _Ground(shown, courses, roads, bounds([*places.values(), *bends]).grown(20))


@lru_cache(maxsize=2048)
def _road(way: Way, points: Course) -> Road:
    return Road(way, points, links.strokes(way, points), links.signs(way, points), link_tip(way, None))


def _marked(road: Road, marker: Marker) -> Road:
    glow = Path(links.curve(road.points), stroke=marker.tone, width=24, opacity=0.5)
    return replace(road, strokes=[glow, *road.strokes], tip=link_tip(road.way, marker))


def _label(words: str, points: Course, tone: str, lower: float) -> list[Shape]:
    (x, y), _ = along(points, 0.5)
    return pill(words, x, y + lower, 13, 230, tone, "chip", "chip") if words else []


@lru_cache(maxsize=32)
def _courses(boxes: tuple[tuple[str, Box], ...], ends: tuple[tuple[str, str], ...]) -> Mapping[tuple[str, str], Course]:
    router = Router(dict(boxes))
    return {pair: router.route(*pair) for pair in ends}


class _Subject(NamedTuple):
    """All that bears on one card."""

    card: Card
    units: list[Token]
    turn: str | None
    goals: list[Goal]
    figure: str
    overlay: Overlay
    heat: float  # as a share of the hottest card's


def _tiles(scene: Scene, shown: Mapping[str, Box], overlay: Overlay) -> list[Tile]:
    units = units_by_zone(scene)
    acting_in = {unit.zone for unit in scene.units if unit.name == scene.turn}
    hottest = max((overlay.heat.get(name, 0) for name in shown), default=0)
    tiles = []
    for card in scene.zones:
        if box := shown.get(card.name):
            here = units[card.name]
            turn = scene.turn if card.name in acting_in else None
            goals = [goal for goal in scene.goals if card.name in goal.zones]
            heat = max(0, overlay.heat.get(card.name, 0)) / hottest if hottest > 0 else 0
            tiles.append(_tile(box, _Subject(card, here, turn, goals, scene.figure, _over(card, here, overlay), heat)))
    return tiles


def _over(card: Card, here: Sequence[Token], overlay: Overlay) -> Overlay:
    if overlay is NOTHING:
        return overlay
    return Overlay(
        zones={card.name: overlay.zones[card.name]} if card.name in overlay.zones else {},
        tokens={unit.name: overlay.tokens[unit.name] for unit in here if unit.name in overlay.tokens},
        heat={card.name: overlay.heat[card.name]} if card.name in overlay.heat else {},
        heat_label=overlay.heat_label,
    )


def _tile(box: Box, subject: _Subject) -> Tile:
    """A step of a battle changes few cards, so the last tile in each place is kept with what it was drawn from."""
    last = _last_in(box)
    for drawn_from, tile in last[:]:
        if drawn_from == subject:
            return tile
    card, here, turn, goals, figure, overlay, heat = subject
    shapes, boxes = cards.face(card, here, turn, goals, overlay, box.height, heat)
    tokens = [Chip(u.name, boxes[u.name], token_tip(u, overlay.tokens.get(u.name))) for u in here if u.name in boxes]
    tip = zone_tip(card, here, figure, overlay.zones.get(card.name))
    if card.name in overlay.heat:
        tip.insert(1, (overlay.heat_label, f"{overlay.heat[card.name]:.3g}"))
    edge = Box(-box.width / 2, -box.height / 2, box.width, box.height)
    tile = Tile(card.name, box, shapes, tip, tokens, rectangle(edge, cards.RADIUS), edge._replace(height=cards.HEADER))
    last[:] = [*last[-1:], (subject, tile)]  # two: the GM's and the players'
    return tile


@lru_cache(maxsize=1024)
def _last_in(box: Box) -> list[tuple[_Subject, Tile]]:
    return []
