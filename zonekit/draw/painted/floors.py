"""A zone's own ground: a light floor with an inked rim, on a skirt that shows its height."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise
from math import tau

from zonekit.draw.painted import pen
from zonekit.draw.painted.art import lands, scenery
from zonekit.draw.painted.geometry import Line, closed, evenly, roughened, shifted, softened, wobble
from zonekit.draw.painted.sites import SPOKES, Site
from zonekit.draw.painted.stamps import Prop, drawn, pick
from zonekit.draw.routing import between
from zonekit.draw.shapes import Point
from zonekit.draw.themes import mix

_ROCK = ("#a88c60", "#8d7554", "#bba06f")
_STONE = ("#8f8b7d", "#aaa492", "#b9b3a0", "#c9c3ae", "#c9c3ae")  # lit from the left


@lru_cache(maxsize=256)
def floor(site: Site) -> str:
    dice = site.dice("behind")
    behind = (
        Prop(*site.at(across, down)[::-1], pick(dice, name), scale) for name, across, down, scale in site.ground.behind
    )
    return "".join([*_surround(site), drawn(behind), *_skirt(site), *_surface(site), *_rim(site)])


def _surround(site: Site) -> Iterator[str]:
    """Ripples in water, and elsewhere a darker ring, which sets the light floor off."""
    land, foot = lands()[site.land], pen.area(shifted(site.outline, 0, site.drop * 0.8))
    if land.water:
        rings = (("#dfeae0", 44, 0.3), (land.wash, 40, 0.9), ("#e6efe4", 24, 0.65), ("#7f9fa1", 20, 1))
        yield from (pen.stroke(foot, colour, width, opacity) for colour, width, opacity in rings)
    elif not site.ground.water and site.drop < 60 and not site.remote:
        shade = mix("#24381c" if land.sky else "#000000", land.wash, 0.5)
        yield from (pen.stroke(foot, shade, width, 0.13) for width in (52, 32, 14))


def _front(site: Site) -> list[Point]:
    """The part of the rim that faces the viewer, from right to left."""
    outline = site.outline
    right = max(range(len(outline)), key=lambda index: outline[index][0])
    turned = outline[right:] + outline[:right]
    return turned[: min(range(len(turned)), key=lambda index: turned[index][0]) + 1]


def _skirt(site: Site) -> Iterator[str]:
    edge = site.ground.edge
    raised = site.drop > site.ground.drop or edge in ("sunken", "shore")
    if raised and edge not in ("masonry", "timber", "piles"):
        edge = "cliff"
    if site.drop:
        yield from _SKIRTS[edge](site, _front(site))


def _bank(site: Site, front: Line) -> Iterator[str]:
    dice = site.dice("bank")
    yield pen.fill(pen.area([*front, *shifted(front[::-1], 0, site.drop * 1.5)]), "#4a4a30", 0.25)
    hatching = (pen.trace([(x, y), (x, y + site.drop * dice.uniform(0.5, 1.7))]) for x, y in evenly(front, 6))
    yield pen.stroke("".join(hatching), width=0.9, opacity=0.65)


def _cliff(site: Site, front: Line) -> Iterator[str]:
    """A tall one fades into mist."""
    dice, is_tall = site.dice("cliff"), site.drop > 55
    top = [*evenly(front, 27), front[-1]]
    spread, depth = (0.12, 1.35) if is_tall else (0.02, 1)
    foot = [
        (x + (x - site.centre[0]) * spread + dice.uniform(-4, 4), y + site.drop * depth * dice.uniform(0.85, 1.2))
        for x, y in top
    ]
    for (start, end), (low_start, low_end) in zip(pairwise(top), pairwise(foot), strict=True):
        colour = mix(dice.choices(_ROCK)[0], lands()[site.land].wash, 0.8)
        face = [(start[0] + 1, start[1] - 6), (end[0] - 1, end[1] - 6), (low_end[0] - 1, low_end[1]), low_start]
        yield pen.fill(pen.area(face), pen.fading(colour) if is_tall else colour)
    seams = [
        roughened([high, between(high, low, dice.uniform(0.65, 0.95))], dice)
        for high, low in zip(top, foot, strict=True)
    ]
    shadows = (pen.area([*seam, (seam[0][0] + dice.uniform(6, 14), seam[0][1] + site.drop * 0.2)]) for seam in seams)
    yield pen.fill("".join(shadows), pen.INK, 0.2)
    yield pen.fill("".join(pen.taper(seam, dice.uniform(2.2, 4.4)) for seam in seams), pen.INK, 0.9)
    if not is_tall:
        yield pen.stroke(pen.trace(foot), width=1.6)


def _masonry(site: Site, front: Line) -> Iterator[str]:
    foot = [(x + (x - site.centre[0]) / site.half[0] * site.drop * 0.22, y + site.drop) for x, y in front]
    for index, ((start, end), (low_start, low_end)) in enumerate(zip(pairwise(front), pairwise(foot), strict=True)):
        face = pen.area([start, end, low_end, low_start])
        yield pen.inked(face, _STONE[index * len(_STONE) // (len(front) - 1)], 1.5)
        yield pen.fill(face, pen.tiled("tile-masonry"))


def _timber(site: Site, front: Line) -> Iterator[str]:
    yield pen.inked(pen.area([*front, *shifted(front[::-1], 0, site.drop)]), "#3a2c22", 1.4)
    yield pen.stroke("".join(pen.trace([(x, y), (x, y + site.drop - 2)]) for x, y in evenly(front, 38)), "#9a7448", 5)
    yield pen.inked(pen.area([*front, *shifted(front[::-1], 0, 7)]), "#a98450", 1.2)


def _piles(site: Site, front: Line) -> Iterator[str]:
    yield pen.fill(
        pen.area([*front, (front[-1][0] + 20, front[-1][1] + 14), (front[0][0] - 20, front[0][1] + 14)]),
        "#27404a",
        0.45,
    )
    water = max(y for _, y in front) + site.drop * 0.5
    piles = "".join(pen.trace([(x, y), (x, water)]) for x, y in evenly(front, 52))
    yield pen.stroke(piles, width=10) + pen.stroke(piles, "#8a6238", 7)
    yield pen.inked(pen.area([*front, *shifted(front[::-1], 0, 11)]), "#c2452c", 1.4)


_SKIRTS: dict[str, Callable[[Site, Line], Iterator[str]]] = {
    "bank": _bank,
    "cliff": _cliff,
    "masonry": _masonry,
    "timber": _timber,
    "piles": _piles,
}


def _surface(site: Site) -> Iterator[str]:
    """Washes, each lighter than the last toward the middle."""
    ground, dice, whole = site.ground, site.dice("surface"), pen.area(site.outline)
    wash = ground.wash
    for tint in filter(None, (scenery()[each].tint for each in site.gimmicks if each not in ground.icons)):
        wash = mix(tint, wash, 0.24)
    yield pen.fill(whole, mix("#6d6a45", wash, 0.2))
    for inset, colour, opacity in (
        (0.05, wash, 0.6),
        (0.12, wash, 0.8),
        (0.26, pen.PAPER, 0.22),
        (0.42, pen.PAPER, 0.25),
    ):
        swell = wobble(dice)
        angles = (spoke * tau / SPOKES for spoke in range(0, SPOKES, 1 if inset < 0.1 else 2))
        yield pen.fill(
            pen.area([site.toward(angle, 1 - inset * (1 + 0.4 * swell(angle))) for angle in angles]), colour, opacity
        )
    if ground.paving:
        yield pen.fill(whole, pen.tiled(ground.paving))
    else:
        spots = [site.toward(dice.uniform(0, tau), dice.random() ** 0.5 * 0.9) for _ in range(50)]
        yield pen.stroke(pen.dots(spots[7:]), "#6b5a38", 1.5, 0.45)
        humps = (softened([(x - 14, y + 2), (x - 4, y - 4), (x + 6, y - 2), (x + 14, y + 2)], 1) for x, y in spots[:7])
        yield pen.fill("".join(pen.brush(hump, 1.8) for hump in humps), "#5d5130", 0.45)
    if ground.edge == "sunken":
        yield from _far_bank(site)


def _far_bank(site: Site) -> Iterator[str]:
    """In a hollow it is the back that shows a face."""
    dice, back = site.dice("far bank"), site.outline[SPOKES // 2 :]
    last = len(back) - 1
    foot = [
        (x, y + site.ground.drop * min(1, 4.5 * index / last, 4.5 * (1 - index / last)))
        for index, (x, y) in enumerate(back)
    ]
    yield pen.inked(pen.area([*back, *foot[::-1]]), "#9a8562", 1, "#5d5130")
    seams = (roughened([high, low], dice) for high, low in zip(back[2:-2], foot[2:-2], strict=True))
    yield pen.fill("".join(pen.taper(seam, dice.uniform(1.5, 4)) for seam in seams), pen.INK, 0.7)


def _rim(site: Site) -> Iterator[str]:
    whole = pen.area(site.outline)
    if site.remote:
        yield pen.stroke(whole, width=2.6, dashes="13 9")
    elif site.ground.outline != "round":
        yield pen.stroke(whole, width=3)
    else:
        dice, ring = site.dice("rim"), closed(site.outline) + site.outline[1:3]
        strokes = (pen.brush(ring[start : start + 15], dice.uniform(3.2, 5.4)) for start in range(0, SPOKES, 12))
        yield pen.stroke(whole, width=1.1) + pen.fill("".join(strokes), pen.INK)
