"""A picture of the GM's own, in place of the painted landscape."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from zonekit.draw import svg
from zonekit.draw.layout import background_span, layout
from zonekit.draw.painted.plan import PITCH, Plan, plan
from zonekit.draw.shapes import Box, Image, bounds
from zonekit.files import images
from zonekit.model.pictures import artwork_of, content_of
from zonekit.model.scene import Artwork, Card, Scene

_PLATE = 60  # how far a name plate may hang below its zone


def on_background(scene: Scene, picture: Artwork) -> tuple[Plan, tuple[str, ...]]:
    """The Plan, and the landscape. That holds the picture alone, so dragging a zone does not send it again."""
    box = _box_of(scene, picture)
    return _framed(plan(scene), box), _landscape(picture, box)


def detail(card: Card, scene: Scene, window: Box) -> tuple[str, ...]:
    """The part of the picture where a zone lies, filling the window. Nothing, if it lies on none."""
    if (picture := scene.background) is None:
        return ()
    box, (column, row) = _box_of(scene, picture), layout(scene)[card.name]
    x, y, scale = column * PITCH[0], row * PITCH[1], picture.width / box.width
    if not box.holds(x, y):
        return ()
    shrunk = min(1, box.width / window.width, box.height / window.height)
    wide, high = window.width * shrunk * scale, window.height * shrunk * scale
    left = max(0, min(picture.width - wide, (x - box.x) * scale - wide / 2))
    top = max(0, min(picture.height - high, (y - box.y) * scale - high / 2))
    part = images.cropped(content_of(picture), (left, top, left + wide, top + high))
    return (svg.element(Image(artwork_of(part).href, window), {}),)


def _box_of(scene: Scene, picture: Artwork) -> Box:
    columns, _ = background_span(scene) or (1, 1)
    wide = columns * PITCH[0]
    return Box(-PITCH[0] // 2, -PITCH[1] // 2, wide, round(wide * picture.height / picture.width))


@lru_cache(maxsize=32)
def _framed(planned: Plan, picture: Box) -> Plan:
    """The map ends where the picture does, unless a zone or a link runs over its edge."""
    zones = [site.box._replace(height=site.box.height + _PLATE).grown(6) for site in planned.sites.values()]
    links = [Box(x, y, 0, 0).grown(20) for course in planned.courses for x, y in course.points[::4]]
    return replace(planned, box=Box(*map(round, bounds([picture, *zones, *links]))))


@lru_cache(maxsize=8)
def _landscape(picture: Artwork, box: Box) -> tuple[str, ...]:
    return (svg.element(Image(picture.href, box), {}),)
