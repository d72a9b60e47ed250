"""A Scene as a painted Chart: the landscape, and over it all that has words or may change at any step."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from math import ceil

from zonekit.draw.chart import Chart, Road, overlaid, tiles
from zonekit.draw.layout import layout
from zonekit.draw.overlay import NOTHING, Overlay
from zonekit.draw.painted.background import detail, on_background
from zonekit.draw.painted.landscape import landscape
from zonekit.draw.painted.plan import PITCH, Plan, alone, extent, plan
from zonekit.draw.painted.signs import signs
from zonekit.draw.painted.stages import Stage
from zonekit.draw.painted.tracing import traced_link
from zonekit.draw.shapes import Box, Path, rectangle
from zonekit.draw.tips import link_tip
from zonekit.model.scene import Card, Scene

SMALLEST_POINTS = 7  # of type on a handout
# The least room that a handout gives a map and its legend, in points, on A4 or letter: upright, and turned.
UPRIGHT, TURNED = (505, 560), (700, 440)
SMALL, MEDIUM, LARGE = 18, 24, 38  # sizes of type, in the map's units
MOST_ZONES = 24


def type_size(box: Box, handout: bool = False) -> int:
    """Of the smallest type: the larger the map, the larger. A handout takes larger still, to keep its page upright."""
    upright, turned = (SMALLEST_POINTS * max(box.width / wide, box.height / high) for wide, high in (UPRIGHT, TURNED))
    return max(SMALL, ceil(upright if handout and upright <= MEDIUM else min(upright, turned)))


def is_legible(scene: Scene) -> bool:
    """Whether its labels would still fit their zones. On a GM's own picture they get smaller instead."""
    zones = sum(not card.gone for card in scene.zones)
    return bool(scene.background) or (zones <= MOST_ZONES and type_size(extent(layout(scene).values())) <= LARGE)


def painted(scene: Scene, overlay: Overlay = NOTHING, handout: bool = False, *, traced: bool = False) -> Chart:
    """If `traced`, its zones and links have lines of their own, and need no landscape. So they do on a GM's picture."""
    planned, own = on_background(scene, scene.background) if scene.background else (plan(scene), ())
    size = min(type_size(planned.box, handout), LARGE) if own else type_size(planned.box, handout)
    stages, roads = _settings(planned, size, traced or bool(own))
    boxes = {name: stage.site.box for name, stage in stages.items()}
    roads, under, over = overlaid(roads, overlay, boxes, size / 13)
    dusk = [] if own else [Path(rectangle(planned.box), "dusk")]
    drawn = tiles(scene, stages, overlay)
    return Chart(drawn, roads, [*dusk, *under], over, planned.box, own or landscape(planned), PITCH, size)


def close_up(card: Card, scene: Scene) -> tuple[Box, tuple[str, ...]]:
    """One zone by itself, for its card: what to show of a landscape, and that landscape."""
    window = Box(-232, -212, 464, 316)
    return window, detail(card, scene, window) or landscape(alone(card, scene))


@lru_cache(maxsize=32)
def _settings(planned: Plan, size: int, traced: bool) -> tuple[Mapping[str, Stage], list[Road]]:
    stages = {
        name: Stage(site, planned.courses_near(site), size, traced, planned.box.bottom)
        for name, site in planned.sites.items()
    }
    roads = []
    for course in planned.courses:
        others = [other for other in planned.courses if other is not course]
        points = (*course.points[:-1:3], course.points[-1])
        strokes = traced_link(course) if traced else []
        roads.append(Road(course.way, points, strokes, signs(course, others, traced), link_tip(course.way, None)))
    return stages, roads
