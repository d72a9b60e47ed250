"""What several zones share: a river across the page, and a castle's wall and moat."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, pairwise
from math import cos, dist, pi, sin

from zonekit.draw.painted import pen
from zonekit.draw.painted.art import lands
from zonekit.draw.painted.courses import clearance
from zonekit.draw.painted.geometry import (
    Line,
    beside,
    closed,
    distance_to,
    evenly,
    hull,
    ribbon,
    seeded,
    shifted,
    softened,
    turn,
    wobble,
)
from zonekit.draw.painted.plan import PITCH, Plan
from zonekit.draw.painted.sites import Site
from zonekit.draw.painted.stamps import Prop, drawn, pick
from zonekit.draw.shapes import Point

RIVER = 44  # its width
MOAT = 40  # how far it reaches beyond the wall
_BANK, _SHORE, _FOAM = "#c4c2a0", "#3f5558", "#e9f1ea"
_GARDEN = {"far-pine": 3, "far-blossom": 2, "far-storehouse": 1}


class Waters:
    def __init__(self, plan: Plan) -> None:
        self.plan, land = plan, lands()[plan.land]
        self.wet = [] if land.water else [site for site in plan.sites.values() if site.ground.water]
        self._source = plan.box.y + (200 if land.sky else -200)
        self.rivers = [
            _river(chain, plan) for chain in _chains([site for site in self.wet if site.ground.water == "river"])
        ]
        self.baileys = list(_baileys(plan)) if land.sky else []
        self._river_points = [point for river in self.rivers for point in river[::4]]
        self._walls = [evenly(closed(bailey), 24) for bailey in self.baileys]

    def in_castle(self, x: float, y: float) -> bool:
        return any(_within(bailey, (x, y)) for bailey in self.baileys)

    def is_wet(self, x: float, y: float) -> bool:
        if distance_to(self._river_points, x, y) < RIVER * 0.8 or any(site.beyond_foot(x, y) < 30 for site in self.wet):
            return True
        return not self.in_castle(x, y) and any(distance_to(wall, x, y - 12) < MOAT + 14 for wall in self._walls)

    def covers(self, x: float, y: float) -> bool:
        return self.in_castle(x, y) or self.is_wet(x, y)

    def painted(self) -> str:
        """Each layer of all of them before the next layer of any, so that where they meet they are one."""
        pools = [pen.area(ribbon(river, partial(self._half_width, river))) for river in self.rivers]
        pools += [pen.area(site.surround(24)) for site in self.wet]
        moats = [pen.area(shifted(bailey, 0, 12)) for bailey in self.baileys]
        marks = []
        for colour, more in ((_BANK, 13), (_SHORE, 3.6), (pen.WATER, 1)):
            marks += [pen.inked(pool, colour, more, colour) for pool in pools]
            marks += [pen.stroke(moat, colour, 2 * MOAT + more) for moat in moats]
        broad = [[point for point in river if point[1] > self._source + 110] for river in self.rivers]
        streaks = [beside(river, away) for river in broad if river[1:] for away in (-11, 1, 12)]
        streaks += [beside(evenly(closed(shifted(bailey, 0, 12)), 20), -MOAT * 0.6) for bailey in self.baileys]
        marks.append(
            pen.stroke("".join(pen.trace(line, places=1) for line in streaks), _FOAM, 1.2, 0.75, "44 35 12 58")
        )
        springs = [river[0] for river in self.rivers if river[0][1] < self._source + 30]
        marks += [pen.glow(x, y + 5, 110, 62, "#dfe0c8") + Prop(y + 30, x, "far-mist").markup for x, y in springs]
        return "".join([*marks, *self._castle()])

    def _half_width(self, river: Line, share: float) -> float:
        """It narrows to a thread at the horizon, where mist hides its spring."""
        _, y = river[round(share * (len(river) - 1))]
        return RIVER / 2 * (1 + 0.2 * sin(share * len(river) / 6)) * max(0.03, min(1, (y - self._source) / 90))

    def _castle(self) -> Iterator[str]:
        for bailey in self.baileys:
            fronts = [(start, end) for start, end in pairwise(closed(bailey)) if end[0] < start[0]]
            facing = pen.area([*(start for start, _ in fronts), fronts[-1][1], *shifted(_ends(fronts)[::-1], 0, 24)])
            yield pen.inked(facing, "#a3a394", 1.4, "#3f453c") + pen.fill(facing, pen.tiled("tile-masonry"))
        for colour, width in (("#454b43", 13), ("#e2decb", 10)):
            yield from (pen.stroke(pen.area(bailey), colour, width) for bailey in self.baileys)
        yield from (pen.stroke(pen.area(shifted(bailey, 0, -7)), "#5d666a", 8) for bailey in self.baileys)
        # The ground goes last, and so wipes out the walls that stand inside another.
        yield from (pen.fill(pen.area(_shrunk(bailey)), "#9fa288") for bailey in self.baileys)
        yield drawn(self._grounds())

    def _grounds(self) -> Iterator[Prop]:
        """Turrets on the wall's corners, and trees and storehouses within it."""
        plan, box = self.plan, self.plan.box

        def is_free(x: float, y: float, room: float) -> bool:
            apart = all(site.beyond_foot(x, y - high) > room for site in plan.sites.values() for high in (0, 26))
            return apart and clearance(plan.courses, x, y - 14) > 42

        for x, y in dict.fromkeys(corner for bailey in self.baileys for corner in bailey):
            on_the_wall = not any(_within(_shrunk(bailey), (x, y)) for bailey in self.baileys)
            if on_the_wall and seeded("turret", round(x), round(y)).random() < 0.45 and is_free(x, y, 14):
                yield Prop(y + 4, x, "turret", 0.58)
        for row in range(round(box.y / 36), round(box.bottom / 36)) if self.baileys else ():
            for column in range(round(box.x / 50), round(box.right / 50)):
                if self.in_castle(column * 50, row * 36 + 22):
                    dice = seeded("bailey", column, row)
                    x, y = (column + dice.uniform(-0.4, 0.4)) * 50, (row + dice.uniform(-0.4, 0.4)) * 36
                    if dice.random() < 0.75 and self.in_castle(x, y - 8) and is_free(x, y, 10):
                        yield Prop(y, x, pick(dice, _GARDEN), dice.uniform(0.6, 0.8))


def _ends(stretches: Sequence[tuple[Point, Point]]) -> list[Point]:
    return [*(start for start, _ in stretches), stretches[-1][1]]


def _within(outline: Line, point: Point) -> bool:
    return all(turn(start, end, point) > 0 for start, end in pairwise(closed(outline)))


def _shrunk(bailey: Line) -> list[Point]:
    """The ground inside a wall, less what the wall's own height hides."""
    return shifted(beside([bailey[-1], *bailey, bailey[0]], 8)[1:-1], 0, -4)


def _baileys(plan: Plan) -> Iterator[list[Point]]:
    """A wall goes round any two or three castle zones that stand together, unless it would take in another zone."""
    castle = [site for site in plan.sites.values() if site.ground.castle]
    others = [site for site in plan.sites.values() if not site.ground.castle]
    if not any(site.ground.moat for site in castle):
        return
    for count in (1, 2, 3):
        for group in combinations(castle, count):
            if all(dist(first.centre, second.centre) < 1.5 * PITCH[0] for first, second in combinations(group, 2)):
                bailey = hull(corner for site in group for corner in _apron(site))
                if count == 1 or not any(_within(bailey, point) for site in others for point in site.outline):
                    yield bailey


def _apron(site: Site) -> list[Point]:
    x, y = site.centre
    return [(x + (across - x) * 1.14, down + (site.drop + 20 if down > y else -34)) for across, down in site.outline]


def _chains(sites: Sequence[Site]) -> list[list[Site]]:
    """Fords and bridges that stand next to each other are on one river."""
    chains: list[list[Site]] = []
    for site in sorted(sites, key=lambda site: (round(site.centre[1] / PITCH[1]), site.centre[0])):
        near = (chain for chain in chains if dist(chain[-1].centre, site.centre) < 1.5 * PITCH[0])
        if chain := next(near, None):
            chain.append(site)
        else:
            chains.append([site])
    return chains


def _river(chain: Sequence[Site], plan: Plan) -> list[Point]:
    middle = [site.centre for site in chain]
    return softened(
        [*_reach(chain[0], -pi / 2, chain, plan)[::-1], *middle, *_reach(chain[-1], pi / 2, chain, plan)], 1
    )


def _reach(site: Site, bearing: float, chain: Sequence[Site], plan: Plan) -> list[Point]:
    """From a zone to the edge of the map, winding, and by the lane with the most room."""
    obstacles = [each for each in plan.sites.values() if each not in chain and not each.late]
    meander, heading = wobble(site.dice("river", bearing)), bearing
    x, y = site.centre
    points: list[Point] = []

    def merit(start: Point, wish: float, angle: float) -> float:
        ahead = [(start[0] + far * cos(angle), start[1] + far * sin(angle)) for far in (50, 110)]
        room = min((each.beyond_foot(*spot) for each in obstacles for spot in ahead), default=60)
        return 26 * cos(angle - wish) + min(60, room)

    horizon = plan.box.y + (205 if lands()[plan.land].sky else -40)
    while len(points) < 120 and horizon < y < plan.box.bottom + 40 and plan.box.x - 40 < x < plan.box.right + 40:
        wish = bearing + 0.6 * meander(len(points) * 0.15)
        turns = [heading + step * 0.16 for step in range(-3, 4)]
        heading = max(turns, key=partial(merit, (x, y), wish))
        x, y = x + 30 * cos(heading), y + 30 * sin(heading)
        points.append((x, y))
    return points
