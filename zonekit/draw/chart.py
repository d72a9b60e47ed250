"""A Scene's whole map as shapes: what every painter starts from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from zonekit.draw import cards, links
from zonekit.draw.layout import layout
from zonekit.draw.lettering import pill
from zonekit.draw.overlay import NOTHING, Overlay
from zonekit.draw.routing import Router, along
from zonekit.draw.shapes import Box, Path, Point, Shape, bounds
from zonekit.draw.tips import Tip, link_tip, token_tip, zone_tip
from zonekit.model.scene import Card, Scene, Token, Way

GAP = 56, 54  # between cards, across and down
PITCH = cards.WIDTH + GAP[0], cards.HEIGHT + GAP[1]
TALLEST = 215
Course = tuple[Point, ...]


@dataclass(frozen=True)
class Tile:
    """A zone's card. Its shapes and its tokens' boxes are about its centre."""

    name: str
    box: Box
    shapes: list[Shape]
    tip: Tip
    tokens: list[tuple[str, Box, Tip]]


@dataclass(frozen=True)
class Road:
    way: Way
    points: Course
    strokes: list[Shape]
    signs: list[Shape]
    tip: Tip


@dataclass(frozen=True)
class Chart:
    """Paint the roads' strokes, `under`, the roads' signs, the tiles, and then `over`."""

    tiles: list[Tile]
    roads: list[Road]
    under: list[Shape]
    over: list[Shape]
    box: Box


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
    wanted = [
        cards.height_for(card, len(units[card.name]))
        for scene in scenes
        for units in [units_by_zone(scene)]
        for card in scene.zones
    ]
    if aspect:
        span = bounds(Box(x, y, 1, 1) for x, y in layout(scenes[-1]).values())
        wanted.append(min(TALLEST, round(span.width * PITCH[0] / aspect / max(1, span.height)) - GAP[1]))
    return min(max([cards.HEIGHT, *wanted]), 2 * cards.HEIGHT)


def chart(scene: Scene, overlay: Overlay = NOTHING, height: float = cards.HEIGHT) -> Chart:
    """`height` is that of a card."""
    places = {
        name: Box(round(x * PITCH[0]) - cards.WIDTH / 2, round(y * (height + GAP[1])) - height / 2, cards.WIDTH, height)
        for name, (x, y) in layout(scene).items()
    }
    shown = {card.name: places[card.name] for card in scene.zones if not card.gone}
    ways = [way for way in scene.links if not way.gone and all(end in shown for end in way.zones)]
    courses = _courses(tuple(shown.items()), tuple(way.zones for way in ways))
    roads: list[Road] = []
    under: list[Shape] = []
    over: list[Shape] = []
    for way in ways:
        points = courses[way.zones]
        marker = overlay.links.get(way.zones) or overlay.links.get((way.zones[1], way.zones[0]))
        strokes = links.strokes(way, points)
        if marker:
            strokes.insert(0, Path(links.curve(points), stroke=marker.tone, width=24, opacity=0.5))
            over += _label(marker.label, points, marker.tone, -24 if links.signs(way, points) else 0)
        roads.append(Road(way, points, strokes, links.signs(way, points), link_tip(way, marker)))
    for number, route in enumerate(overlay.routes):
        legs = [(a, b) for a, b in pairwise(route.zones) if a in shown and b in shown and a != b]
        for index, (first, second) in enumerate(legs):
            points = courses.get((first, second)) or courses.get((second, first), ())[::-1]
            points = points or Router(shown).route(first, second)
            under.append(Path(links.curve(points), stroke=route.tone, width=max(6, 20 - 8 * number), opacity=0.75))
            over.append(links.arrowhead(points, route.tone, max(12, 20 - 5 * number)))
            if index == len(legs) // 2:
                over += _label(route.label, points, route.tone, 26 * (number // 2 + 1) * (1 if number % 2 else -1))
    bends = [Box(x, y, 0, 0) for road in roads for x, y in road.points]
    return Chart(_tiles(scene, shown, overlay), roads, under, over, bounds([*places.values(), *bends]).grown(20))


def _label(words: str, points: Course, tone: str, lower: float) -> list[Shape]:
    (x, y), _ = along(points, 0.5)
    return pill(words, x, y + lower, 13, 230, tone, "chip", "chip") if words else []


@lru_cache(maxsize=32)
def _courses(boxes: tuple[tuple[str, Box], ...], ends: tuple[tuple[str, str], ...]) -> Mapping[tuple[str, str], Course]:
    router = Router(dict(boxes))
    return {pair: router.route(*pair) for pair in ends}


def _tiles(scene: Scene, shown: Mapping[str, Box], overlay: Overlay) -> list[Tile]:
    units = units_by_zone(scene)
    hottest = max((overlay.heat.get(name, 0) for name in shown), default=0)
    tiles = []
    for card in scene.zones:
        if box := shown.get(card.name):
            here = units[card.name]
            heat = max(0, overlay.heat.get(card.name, 0)) / hottest if hottest > 0 else 0
            tiles.append(_tile(box, heat, _around(card, here, scene), _over(card, here, overlay)))
    return tiles


def _around(card: Card, here: Sequence[Token], scene: Scene) -> Scene:
    """All of the Scene that bears on one card."""
    turn = scene.turn if any(unit.name == scene.turn for unit in here) else None
    goals = tuple(goal for goal in scene.goals if card.name in goal.zones)
    return Scene(scene.game, "", scene.audience, (card,), (), tuple(here), turn=turn, figure=scene.figure, goals=goals)


def _over(card: Card, here: Sequence[Token], overlay: Overlay) -> Overlay:
    return Overlay(
        zones={card.name: overlay.zones[card.name]} if card.name in overlay.zones else {},
        tokens={unit.name: overlay.tokens[unit.name] for unit in here if unit.name in overlay.tokens},
        heat={card.name: overlay.heat[card.name]} if card.name in overlay.heat else {},
        heat_label=overlay.heat_label,
    )


def _tile(box: Box, heat: float, scene: Scene, overlay: Overlay) -> Tile:
    """A step of a battle changes few cards, so the last tile in each place is kept with what it was drawn from."""
    last = _last_in(box)
    for drawn_from, tile in last[:]:
        if drawn_from == (heat, scene, overlay):
            return tile
    (card,), here = scene.zones, scene.units
    shapes, boxes = cards.face(card, here, scene, overlay, box.height, heat)
    tokens = [(u.name, boxes[u.name], token_tip(u, overlay.tokens.get(u.name))) for u in here if u.name in boxes]
    tip = zone_tip(card, here, scene.figure, overlay.zones.get(card.name))
    if card.name in overlay.heat:
        tip.insert(1, (overlay.heat_label, f"{overlay.heat[card.name]:.3g}"))
    tile = Tile(card.name, box, shapes, tip, tokens)
    last[:] = [*last[-1:], ((heat, scene, overlay), tile)]  # two: the GM's and the players'
    return tile


@lru_cache(maxsize=1024)
def _last_in(box: Box) -> list[tuple[tuple[float, Scene, Overlay], Tile]]:
    return []
