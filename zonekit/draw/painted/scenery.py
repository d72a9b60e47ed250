"""What stands in a zone: a landmark at the back, scenery on the rim, and a clear floor for the units."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from math import dist, hypot, sin, tau

from zonekit.draw.painted import pen
from zonekit.draw.painted.art import Scenery, lands, scenery
from zonekit.draw.painted.courses import Course, clearance
from zonekit.draw.painted.geometry import closed, evenly, shifted
from zonekit.draw.painted.sites import Site
from zonekit.draw.painted.stamps import Prop, drawn, pick, stamp
from zonekit.draw.shapes import Point

# Where gimmicks stand: beside and behind the units, and clear of the landmark and the name plate.
_SPOTS = (
    (-0.7, -0.3),
    (0.7, -0.3),
    (0.44, -0.44),
    (-0.44, -0.44),
    (-0.76, 0.3),
    (0.76, 0.3),
    (0.14, -0.34),
    (-0.14, -0.34),
)
_DOOR = 25  # half the gap that a road makes in a wall


@lru_cache(maxsize=256)
def furnished(site: Site, courses: tuple[Course, ...]) -> str:
    """`courses` are the roads that reach it or pass by."""
    own = [course for course in courses if site.name in course.way.zones]
    return _wall(site, own) + drawn(_litter(site, own)) + drawn(_props(site, own, courses)) + _rails(site, own)


def _props(site: Site, own: Sequence[Course], courses: Sequence[Course]) -> list[Prop]:
    """Roads take away what is in their way, and move nothing but a gimmick, which has to show."""
    signs, landmarks = list(_gimmicks(site, own)), _landmarks(site)
    chief = [prop for prop in landmarks[:1] if abs(prop.x - site.centre[0]) < site.half[0] * 0.35]
    fixed = [*signs, *chief]
    kept = list(fixed)
    for prop in (*landmarks[len(chief) :], *_banners(site)):
        if not any(_hides(prop, sign) or _hides(sign, prop) for sign in signs):
            kept.append(prop)
    large = list(kept)
    for prop in _rim(site):
        crowds_a_sign = any(sign.box.holds(prop.x, prop.y - 12) for sign in signs)
        if not crowds_a_sign and not any(_hides(prop, other) for other in large):
            kept.append(prop)
    furniture = (prop for prop in large[len(fixed) :] if _clear_of(prop, own))
    growth = (prop for prop in kept[len(large) :] if _clear_of(prop, courses))
    return [*fixed, *furniture, *growth, *_doorways(site, own)]


def _hides(prop: Prop, other: Prop) -> bool:
    """It stands in front of the other, or on the very same spot."""
    box, theirs = prop.box, other.box
    overlaps = abs(box.centre[0] - theirs.centre[0]) < theirs.width * 0.36 + box.width * 0.12
    return overlaps and prop.y > other.y - 8 and box.y < other.y - theirs.height * 0.25


def _clear_of(prop: Prop, courses: Sequence[Course]) -> bool:
    box = prop.box
    heights = (prop.y, box.centre[1], box.y + 8)
    return all(clearance(courses, box.centre[0], y) > 17 + min(box.width * 0.4, 28) for y in heights)


def _landmarks(site: Site) -> list[Prop]:
    dice = site.dice("landmarks")
    group, mirror = dice.choices(site.ground.landmarks)[0], dice.choices((-1, 1))[0]
    # A pair such as `rib` and `rib-left` would face the wrong way in a mirror.
    mirror = 1 if any(each.stamp.endswith("-left") for each in group) else mirror
    return [Prop(*site.at(across * mirror, down)[::-1], pick(dice, name), scale) for name, across, down, scale in group]


def _stamp_of(row: Scenery, site: Site) -> str:
    return row.instead.get(site.ground_name) or row.instead.get(site.ground.land, row.stamp)


def _gimmicks(site: Site, courses: Sequence[Course]) -> Iterator[Prop]:
    """Every gimmick gets a spot before any gets a second."""
    rows = [(key, scenery()[key]) for key in site.gimmicks if scenery()[key].stamp]
    seconds = [(key, row) for key, row in rows if not row.once] if len(rows) <= 3 else []
    spots = [site.at(*spot) for spot in _SPOTS]
    spots.sort(key=lambda spot: clearance(courses, spot[0], spot[1] - 25) < 42)
    for index, (key, row) in enumerate([*rows, *seconds]):
        lap, spot = divmod(index, len(spots))
        x, y = spots[spot]
        name = pick(site.dice("gimmick", key, index), _stamp_of(row, site))
        yield Prop(y + 26 * lap, x, name, min(row.scale, 84 / stamp(name).box.width))


def _banners(site: Site) -> Iterator[Prop]:
    if site.side in ("allies", "enemies") and lands()[site.land].sky and site.ground.outline != "arch":
        for across, down in ((-0.86, -0.34), (0.82, -0.34)):
            yield Prop(*site.at(across, down)[::-1], f"banner-{site.side}", 0.95)


def _rim(site: Site) -> Iterator[Prop]:
    ground = site.ground
    if ground.rim:
        yield from _strewn(site, "rim", ground.rim, ground.rim_count)
    for key in site.gimmicks:
        row = scenery()[key]
        yield from _strewn(site, key, {_stamp_of(row, site): 1}, row.strewn, 0.85 * row.scale)
    if site.remote and lands()[site.land].sky:
        dice = site.dice("clouds")
        for share in (0.06, 0.16, 0.34, 0.44, 0.58, 0.7, 0.82, 0.93):
            x, y = site.toward(share * tau, 1)
            yield Prop(y + 14, x, pick(dice, "cloud"), dice.uniform(0.6, 0.85))


def _strewn(site: Site, purpose: str, weights: dict[str, float], count: int, scale: float = 1) -> list[Prop]:
    """Deep at the back, and thin and low at the front, where it would hide the units."""
    dice, placed = site.dice("strewn", purpose), list[Prop]()
    for _ in range(count * 6):
        angle, inward = dice.uniform(0, tau), dice.random()
        at_back = sin(angle) < -0.2
        depth = (0.5 if count > 36 else 0.28) if at_back else 0.12
        x, y = site.toward(angle, 0.96 - depth * inward)
        prop = Prop(y, x, pick(dice, weights), scale * dice.uniform(0.85, 1.15) * (1 if at_back else 0.7))
        too_tall = prop.box.height > 34 and sin(angle) > 0.5
        room = max(15, prop.box.width * 0.36)
        if (
            len(placed) < count
            and not too_tall
            and all(hypot(x - each.x, (y - each.y) * 1.25) > room for each in placed)
        ):
            placed.append(prop)
    return placed


def _litter(site: Site, courses: Sequence[Course]) -> Iterator[Prop]:
    dice = site.dice("litter")
    for _ in range(site.ground.floor_count if site.ground.floor else 0):
        x, y = site.toward(dice.uniform(0, tau), dice.random() ** 0.5 * 0.85)
        prop = Prop(y, x, pick(dice, site.ground.floor), dice.uniform(0.65, 0.95))
        if site.beyond(x, y) < -prop.box.width * 0.6 and clearance(courses, x, y) > 28:
            yield prop


def _doorways(site: Site, courses: Sequence[Course]) -> Iterator[Prop]:
    """A post on either hand, where a road comes in."""
    if not site.ground.doorway:
        return
    rim = evenly(closed(site.outline), 4)
    for course in courses:
        if not course.way.implied:
            gap = [clearance([course], *point) < _DOOR for point in rim]
            for (point, was_in), (_, is_in) in pairwise(zip(closed(rim), [*gap, gap[0]], strict=True)):
                if was_in != is_in:
                    scale = 1 if point[1] < course.end_at(site.name)[1] + 4 else 0.6
                    yield Prop(point[1] + 2, point[0], pick(site.dice("doorway"), site.ground.doorway), scale * 0.9)


def _back(site: Site) -> list[Point]:
    """The part of the rim that a wall stands on, from left to right."""
    outline = site.outline
    left = min(range(len(outline)), key=lambda index: outline[index][0])
    turned = outline[left:] + outline[:left]
    back = turned[: max(range(len(turned)), key=lambda index: turned[index][0]) + 1]
    return back[2:-1:3] if site.ground.outline == "round" else back


def _wall(site: Site, courses: Sequence[Course]) -> str:
    """The wall's strip, sheared to follow the rim, with a gap wherever it would hide a road."""
    if not site.ground.wall:
        return ""
    height, marks, along = stamp(site.ground.wall).box.height, [], 0.0
    for start, end in pairwise(_back(site)):
        length, points = dist(start, end), [*evenly([start, end], 4), end]
        across, down = (end[0] - start[0]) / length, (end[1] - start[1]) / length

        def stands(point: Point) -> bool:
            return all(clearance(courses, point[0], point[1] - height * share) > _DOOR for share in (0, 0.5, 0.9))

        for run in (list(run) for standing, run in groupby(points, stands) if standing):
            offset, (x, y) = along + dist(start, run[0]), run[0]
            place = f"matrix({across:.3f} {down:.3f} 0 1 {x - across * offset:.1f} {y - down * offset - height:.1f})"
            size = f'x="{offset:.1f}" width="{dist(run[0], run[-1]) + 0.6:.1f}" height="{height:g}"'
            marks.append(f'<rect {size} transform="{place}" fill="{pen.tiled(site.ground.wall)}"/>')
            if across < 0.6:  # seen almost edge on, and in shade
                face = [run[0], run[-1], *shifted([run[-1], run[0]], 0, -height * 0.92)]
                marks.append(pen.fill(pen.area(face), pen.INK, 0.25) + pen.stroke(pen.trace(face[2:]), "#3a342e", 5))
        along += length
    return "".join(marks)


def _rails(site: Site, courses: Sequence[Course]) -> str:
    """A bridge's, at its back and its front."""
    if site.ground.outline != "arch":
        return ""
    half, paths, knobs = len(site.outline) // 2, [], []
    for edge, height in ((site.outline[half:], 26), (site.outline[:half], 16)):
        for start, end in pairwise(edge):
            if min(clearance(courses, *point) for point in (start, end)) > 20:
                paths += [pen.trace(shifted([start, end], 0, -height * share)) for share in (0.45, 0.9)]
                paths += [pen.trace([(x, y), (x, y - height)]) for x, y in (start, end)]
        knobs += shifted(edge[:: half - 1], 0, -height - 3)
    rails = "".join(paths)
    return pen.stroke(rails, width=5.6) + pen.stroke(rails, "#d2452a", 3.4) + pen.stroke(pen.dots(knobs), "#d8ad42", 8)
