"""A picture of the GM's own, in place of the painted landscape."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from zonekit.draw import svg
from zonekit.draw.layout import background_span
from zonekit.draw.painted.plan import PITCH, Plan, plan
from zonekit.draw.shapes import Box, Image, bounds
from zonekit.model.scene import Artwork, Scene

_PLATE = 60  # how far a name plate may hang below its zone


def on_background(scene: Scene, picture: Artwork) -> tuple[Plan, tuple[str, ...]]:
    """The Plan, and the landscape. That holds the picture alone, so dragging a zone does not send it again."""
    columns, _ = background_span(scene) or (1, 1)
    wide = columns * PITCH[0]
    box = Box(-PITCH[0] // 2, -PITCH[1] // 2, wide, round(wide * picture.height / picture.width))
    # A zone's name says nothing of its shape in this picture.
    zones = tuple(replace(card, ground=card.ground or "plain") for card in scene.zones)
    return _framed(plan(replace(scene, zones=zones)), box), _landscape(picture, box)


@lru_cache(maxsize=32)
def _framed(planned: Plan, picture: Box) -> Plan:
    """The map ends where the picture does, unless a zone or a link runs over its edge."""
    zones = [site.box._replace(height=site.box.height + _PLATE).grown(6) for site in planned.sites.values()]
    links = [Box(x, y, 0, 0).grown(20) for course in planned.courses for x, y in course.points[::4]]
    return replace(planned, box=Box(*map(round, bounds([picture, *zones, *links]))))


@lru_cache(maxsize=8)
def _landscape(picture: Artwork, box: Box) -> tuple[str, ...]:
    return (svg.element(Image(picture.href, box), {}),)
