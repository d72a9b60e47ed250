"""The land between zones, under its sky or its roof. It is quiet and darker, so that the zones stand out."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from math import floor

from zonekit.draw.painted import pen
from zonekit.draw.painted.art import Filler, Land, lands
from zonekit.draw.painted.courses import clearance
from zonekit.draw.painted.geometry import roughened, seeded
from zonekit.draw.painted.plan import Plan
from zonekit.draw.painted.sites import Site
from zonekit.draw.painted.stamps import Prop, drawn, pick
from zonekit.draw.painted.waters import Waters
from zonekit.draw.shapes import Box, Point
from zonekit.draw.themes import mix

HORIZON = 165  # below the top of the map
PATCH = 52  # how far a zone's own land reaches beyond its rim


def backdrop(plan: Plan, waters: Waters) -> str:
    land, box = lands()[plan.land], plan.box
    marks = [pen.fill(pen.block(box), land.wash), _paving(land, pen.block(box)), *_mottles(land, box)]
    marks += _sky(land, box) if land.sky else []
    skyline = list(_skyline(land, box))
    # Another land's patch lies over what is large, and takes the place of what is small.
    standing = [
        prop for prop in fillers(plan, waters) if _is_large(prop) or _land_at(plan, prop.x, prop.y) == plan.land
    ]
    marks.append(drawn([*skyline, *standing]) if land.sky else drawn(standing) + drawn(skyline))
    marks.append(pen.fill(pen.block(box), mix(pen.PAPER, land.wash, 0.3), 0.2))
    return "".join(marks)


def patches(plan: Plan, waters: Waters) -> str:
    """Round a zone that belongs to another land: rock about a cave, or water about a marsh."""
    apart = [site for site in plan.sites.values() if site.land != plan.land]
    marks = []
    for site in apart:
        land, edge = lands()[site.land], pen.area(site.surround(PATCH))
        if not _has_edge(site):
            marks += [pen.glow(*site.centre, site.half[0] + 150, site.half[1] + 150, land.wash)] * 2
        else:  # a shore, or the edge where the ground is cut away
            marks += [pen.stroke(edge, "#c4c2a0", 12, 0.8), pen.stroke(edge, mix(pen.INK, land.wash, 0.6), 4)]
    marks += [pen.fill(pen.area(site.surround(PATCH)), lands()[site.land].wash) for site in apart if _has_edge(site)]
    for name in dict.fromkeys(site.land for site in apart):
        small = (prop for prop in fillers(plan, waters, name) if not _is_large(prop))
        marks.append(drawn(prop for prop in small if _land_at(plan, prop.x, prop.y) == name))
    return "".join(marks)


def vignette(plan: Plan) -> str:
    """Haze at the edges, which ends the land without cutting it off."""
    haze, (x, y, width, height) = lands()[plan.land].haze, plan.box
    sides = {
        "down": Box(x, y, width, 60),
        "up": Box(x, y + height - 95, width, 95),
        "right": Box(x, y, 70, height),
        "left": Box(x + width - 70, y, 70, height),
    }
    return "".join(pen.fill(pen.block(side), pen.fading(haze, toward), 0.85) for toward, side in sides.items())


def fillers(plan: Plan, waters: Waters, land: str = "") -> Iterator[Prop]:
    """They grow on a fixed lattice, whatever the map. A zone or a road takes some away, but never moves one."""
    land = land or plan.land
    top = plan.box.y + (HORIZON + 25 if lands()[plan.land].sky else 110)
    for layer, filler in enumerate(lands()[land].fillers):
        for column, row in _cells(plan.box.grown(50), filler.spacing, filler.spacing * 0.7):
            for prop in _growing(land, layer, column, row):
                if (filler.even and not lands()[land].sky) or (prop.y > top and _has_room(prop, plan, waters)):
                    yield prop


def _cells(box: Box, width: float, height: float) -> Iterator[tuple[int, int]]:
    for row in range(floor(box.y / height), floor(box.bottom / height) + 1):
        for column in range(floor(box.x / width), floor(box.right / width) + 1):
            yield column, row


@lru_cache(maxsize=16384)
def _growing(land: str, layer: int, column: int, row: int) -> tuple[Prop, ...]:
    filler, dice = lands()[land].fillers[layer], seeded(land, layer, column, row)
    if dice.random() > filler.chance:
        return ()
    if filler.even:
        x, y = (column + row % 2 / 2) * filler.spacing, row * filler.spacing * 0.7
        return (Prop(y, x, pick(dice, filler.stamps), filler.scale),)
    x = (column + dice.uniform(0.1, 0.9)) * filler.spacing
    y = (row + dice.uniform(0.1, 0.9)) * filler.spacing * 0.7
    kind, spread = pick(dice, filler.stamps).split(".")[0], 9 * (filler.clump - 1)
    props = []
    for _ in range(round(dice.uniform(0.5, 1.2) * filler.clump) or 1):
        across, down = dice.uniform(-spread, spread), dice.uniform(-spread, spread) * 0.45
        props.append(Prop(y + down, x + across, pick(dice, kind), filler.scale * dice.uniform(0.8, 1.2)))
    return tuple(props)


def _is_large(prop: Prop) -> bool:
    return prop.box.width > 140


def _has_room(prop: Prop, plan: Plan, waters: Waters) -> bool:
    """A zone may hide a mountain's foot, but not its peak, nor any part of a tree."""
    box = prop.box
    is_large = _is_large(prop)
    spots = [(prop.x, box.y + box.height * 0.15), (prop.x, box.y + box.height * 0.5) if is_large else (prop.x, prop.y)]
    near = [site for site in plan.sites.values() if abs(site.centre[0] - prop.x) < 200]
    if any(site.beyond_foot(x, y) < 8 for site in near for x, y in spots):
        return False
    shore = [(prop.x + across * box.width, prop.y) for across in ((-0.3, 0, 0.3) if is_large else (0,))]
    if any(waters.covers(x, y) for x, y in (*spots, *shore)):
        return False
    return is_large or clearance(plan.courses, prop.x, prop.y - 8) > 26


def _land_at(plan: Plan, x: float, y: float) -> str:
    apart = (site for site in plan.sites.values() if site.land != plan.land)
    return next((site.land for site in apart if site.beyond_foot(x, y) < PATCH * 0.8), plan.land)


def _has_edge(site: Site) -> bool:
    land = lands()[site.land]
    return land.water or not land.sky


def _paving(land: Land, path: str) -> str:
    return land.paving and pen.fill(path, pen.tiled(land.paving))


def _mottles(land: Land, box: Box) -> Iterator[str]:
    for column, row in _cells(box, 260, 170):
        dice = seeded("mottle", column, row)
        colour = mix("#ffffff" if (column + row) % 2 else "#1f3538", land.wash, 0.22)
        x, y = (column + dice.random()) * 260, (row + dice.random()) * 170
        yield pen.glow(x, y, dice.uniform(140, 300), dice.uniform(60, 120), colour, 0.55)


def _sky(land: Land, box: Box) -> list[str]:
    sun = box.x + box.width * 0.76
    marks = [
        pen.fill(pen.block(box._replace(height=HORIZON - 40)), "#efe3c4"),
        pen.fill(pen.block(Box(box.x, box.y + HORIZON - 42, box.width, 150)), pen.fading("#efe3c4")),
        drawn([Prop(box.y + 68, sun, land.sun, 0.9), Prop(box.y + 62, sun - 150, "birds")]),
    ]
    for height, colour in ((HORIZON - 40, "#b4c1bb"), (HORIZON - 8, "#9fb1ad")) if land.ridges else ():
        ridge: list[Point] = []
        for column in range(floor(box.x / 230) - 1, floor(box.right / 230) + 1):
            dice, foot = seeded("ridge", height, column), box.y + height
            peak = (column + dice.uniform(0.3, 0.7)) * 230, foot - dice.uniform(15, 75)
            ridge += roughened([(column * 230, foot), peak, (column * 230 + 230, foot)], dice, 2, 0.1)
        low = box.y + height + 70
        paint = pen.fading(mix(colour, land.wash, 0.7))
        marks.append(pen.fill(pen.area([*ridge, (ridge[-1][0], low), (ridge[0][0], low)]), paint))
    return marks


def _skyline(land: Land, box: Box) -> Iterator[Prop]:
    """Mountains stand on the horizon. Under a roof, the same row hangs from the top."""
    row: Filler = land.skyline
    for column in range(floor(box.x / row.spacing) - 1, floor(box.right / row.spacing) + 2):
        dice = seeded("skyline", column)
        stray, size = (0, 1) if row.even else (dice.uniform(-0.3, 0.3), dice.uniform(0.8, 1.2))
        x, scale = (column + stray) * row.spacing, row.scale * size
        y = box.y + (HORIZON + dice.uniform(35, 70) if land.sky else 0)
        yield Prop(y, x, pick(dice, row.stamps), scale)
