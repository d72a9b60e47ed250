"""Zones and links as lines alone, to lie over any picture. Each is edged in dark and in light, so one shows."""

from __future__ import annotations

from zonekit.draw.links import arrowhead
from zonekit.draw.painted import pen
from zonekit.draw.painted.courses import MOUTH, STEP, Course
from zonekit.draw.painted.geometry import beside, evenly
from zonekit.draw.shapes import Path, Shape, circle, faded

HALF_WIDTH = 10
_INSIDE = MOUTH // STEP  # the points at each end that lie within a zone


def traced_zone(edge: str, secret: bool) -> list[Shape]:
    """`edge` is its outline, as a path. The faint wash tells its inside from the land between zones."""
    line = Path(edge, stroke="secret", width=5.5, dash=(13, 12)) if secret else Path(edge, stroke="ink", width=4.5)
    return [Path(edge, "card", opacity=0.24), Path(edge, stroke="card", width=13), line]


def traced_link(course: Course) -> list[Shape]:
    """A band, as in the legend: plain for a path, broad for an engagement, striped for a passage, broken if blocked."""
    way = course.way
    points = course.points[_INSIDE:-_INSIDE] if len(course.points) > 2 * _INSIDE + 2 else course.points
    if way.implied:
        return [Path("".join(circle(x, y, 5) for x, y in evenly(points, 20)), "card", "ink", 2)]
    middle, wide = pen.trace(points, places=1), 2 * HALF_WIDTH + (10 if way.kind == "engagement" else 0)
    if way.kind == "blocked":
        shapes: list[Shape] = [
            Path(middle, stroke=colour, width=width, dash=(9, 17)) for colour, width in (("card", 13), ("ink", 7))
        ]
    else:
        bands = (("card", wide + 9), ("ink", wide + 4), ("road", wide - 2))
        shapes = [Path(middle, stroke=colour, width=width) for colour, width in bands]
    if way.kind == "passage" and len(steps := evenly(points, 11)) > 1:
        treads = zip(beside(steps, HALF_WIDTH - 1), beside(steps, 1 - HALF_WIDTH), strict=True)
        shapes.append(Path("".join(pen.trace(tread, places=1) for tread in treads), stroke="ink", width=3.6))
    if way.toward:
        onward = points if way.toward == way.zones[1] else points[::-1]
        shapes.append(arrowhead(onward[: max(2, len(onward) * 4 // 5)], "ink", 30)._replace(stroke="card", width=2.4))
    return faded(shapes, 0.6) if way.secret else shapes
