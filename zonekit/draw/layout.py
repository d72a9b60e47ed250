"""Where each card stands, in cards: (column, row).

Only the map's shape is read, never its units or gimmicks, so no card moves as a battle is played.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import accumulate, count, pairwise
from math import floor
from typing import NamedTuple

from zonekit.draw.layers import distances, layered
from zonekit.draw.shapes import Box, Point, bounds
from zonekit.model.looks import NEAREST, span_of
from zonekit.model.scene import Scene

# A wave, and whether it is late. So the GM's map starts from the players' opening map, and fits its secrets round that.
_Wave = tuple[int, bool]


class _Zone(NamedTuple):
    name: str
    side: str | None
    column: float | None
    row: float | None
    position: Point | None
    wave: _Wave


class _Ground:
    """The cards placed so far, filed by square so that looking for room stays quick on a large map."""

    def __init__(self) -> None:
        self.places: dict[str, Point] = {}
        self._squares: dict[tuple[int, int], list[Point]] = {}

    def put(self, name: str, place: Point) -> None:
        self.places[name] = place
        self._squares.setdefault((floor(place[0]), floor(place[1])), []).append(place)

    def taken(self, x: float, y: float, reach: float = NEAREST) -> bool:
        return any(
            abs(x - other[0]) < reach and abs(y - other[1]) < reach
            for across in (-1, 0, 1)
            for down in (-1, 0, 1)
            for other in self._squares.get((floor(x) + across, floor(y) + down), ())
        )

    def room_near(self, x: float, y: float, step: float) -> Iterator[Point]:
        """The nearest free places, and those a little further."""
        found = 0
        for ring in count():
            span = range(-ring, ring + 1)
            edge = [(a, d) for a in span for d in (span if abs(a) == ring else (-ring, ring))]
            free = [place for a, d in edge if not self.taken(*(place := (x + a * step, y + d * step)))]
            yield from free
            found += bool(free or found)
            if found == 3:
                return


def layout(scene: Scene) -> Mapping[str, Point]:
    """The centre of every zone's card, gone ones too."""
    zones = tuple(_Zone(c.name, c.side, c.column, c.row, c.position, (c.wave, c.late)) for c in scene.zones)
    return _layout(zones, tuple((*way.zones, (way.wave, way.late)) for way in scene.links), background_span(scene))


def background_span(scene: Scene) -> Point | None:
    """How many cards wide and high the GM's own picture is. The card at (0, 0) is in its top left corner.

    It takes no notice of the zones, so it is the same for every audience, and stays still while they are dragged.
    """
    return span_of(scene.background, scene.background_width) if scene.background else None


def room_for(scene: Scene, name: str, wish: Point) -> Point:
    """The nearest place where a zone can stand, with the others where they are."""
    ground = _Ground()
    for other, place in layout(scene).items():
        if other != name:
            ground.put(other, place)
    _settle(name, wish, ground)
    x, y = ground.places[name]
    return round(x, 2), round(y, 2)


@lru_cache(maxsize=64)
def _layout(
    zones: tuple[_Zone, ...], links: tuple[tuple[str, str, _Wave], ...], background: Point | None
) -> Mapping[str, Point]:
    # The plan takes no notice of the GM's positions, so that dragging one card does not shuffle the others.
    plan, ground = _Ground(), _Ground()
    shift: Point | None = None
    for wave in sorted({zone.wave for zone in zones}):
        neighbours: dict[str, list[str]] = {zone.name: [] for zone in zones if zone.wave <= wave}
        for first, second, since in links:
            if since <= wave and first in neighbours and second in neighbours:
                neighbours[first].append(second)
                neighbours[second].append(first)
        new = [zone for zone in zones if zone.wave == wave]
        _plan(new, neighbours, plan)
        across, down = shift = shift or _onto(background, plan)
        for zone in new:
            if zone.position:
                _settle(zone.name, zone.position, ground)
        planned = ((zone.name, plan.places[zone.name]) for zone in new if not zone.position)
        waiting = {name: (x + across, y + down) for name, (x, y) in planned}
        for name in sorted(waiting, key=lambda name: ground.taken(*waiting[name])):
            _settle(name, waiting[name], ground)
    return ground.places


def _onto(background: Point | None, plan: _Ground) -> Point:
    """The shift that puts a plan in the middle of the GM's own picture."""
    if background is None:
        return 0, 0
    x, y = bounds(Box(*place, 0, 0) for place in plan.places.values()).centre
    return round((background[0] - 1) / 2 - x, 1), round((background[1] - 1) / 2 - y, 1)


def _settle(name: str, wish: Point, ground: _Ground) -> None:
    x, y = wish
    if ground.taken(x, y):
        x, y = min(ground.room_near(x, y, 0.25), key=lambda at: 2 * (at[0] - wish[0]) ** 2 + (at[1] - wish[1]) ** 2)
    ground.put(name, (x, y))


def _plan(zones: list[_Zone], neighbours: Mapping[str, list[str]], plan: _Ground) -> None:
    if not plan.places and all(zone.row is None for zone in zones):
        hints = {zone.name: zone.column for zone in zones if zone.column is not None}
        for name, place in layered(neighbours, {zone.name: zone.side for zone in zones}, hints).items():
            plan.put(name, place)
        return
    hinted = {zone.name: (zone.column, zone.row) for zone in zones if zone.column is not None and zone.row is not None}
    for name, place in (hinted if plan.places else _closed_up(hinted)).items():
        if not plan.taken(*place):
            plan.put(name, place)
    order = {name: index for index, name in enumerate(distances(plan.places, neighbours))}
    for zone in sorted(zones, key=lambda zone: order.get(zone.name, len(order))):
        if zone.name not in plan.places:
            plan.put(
                zone.name, _beside(zone, [plan.places[n] for n in neighbours[zone.name] if n in plan.places], plan)
            )


def _closed_up(hints: Mapping[str, Point]) -> dict[str, Point]:
    """Without the gaps that roles leave when a map does not have them all."""
    columns = sorted({x for x, _ in hints.values()})
    closed = dict(zip(columns, accumulate((min(1, b - a) for a, b in pairwise(columns)), initial=0.0), strict=False))
    return {name: (columns[0] + closed[x], y) for name, (x, y) in hints.items()}


def _beside(zone: _Zone, friends: list[Point], plan: _Ground) -> Point:
    """The free place that best suits a zone's hints and its links."""
    about = friends or list(plan.places.values()) or [(0, 0)]
    x, y = (round(sum(round(place[axis] * 100) for place in about) / len(about) / 50) / 2 for axis in (0, 1))
    x, y = x if zone.column is None else zone.column, y if zone.row is None else zone.row
    lean = {"allies": -0.5, "enemies": 0.5}.get(zone.side or "", 0)
    low = max((place[1] for place in plan.places.values()), default=0)
    high = min((place[1] for place in plan.places.values()), default=0)

    def cost(place: Point) -> float:
        across, down = place
        total = (across - x) ** 2 * (0.3 if zone.column is None else 6) - lean * (across - x)
        total += (down - y) ** 2 * (0.3 if zone.row is None else 3)
        # A taller map prints smaller, and what hangs from the main line hangs below it, and on toward the enemies.
        total += 0.7 * max(0, down - low) + 3 * max(0, high - down) + 0.4 * (down % 1 != 0) - 0.01 * across
        for friend in friends:
            total += (across - friend[0]) ** 2 + (down - friend[1]) ** 2
            middle = (across + friend[0]) / 2, (down + friend[1]) / 2
            total += 3 * plan.taken(*middle, reach=0.4)
        return round(total, 6)

    return min(plan.room_near(x, y, 0.5), key=cost)
