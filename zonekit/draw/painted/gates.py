"""A gate or a wall across a road."""

from __future__ import annotations

from collections.abc import Sequence
from math import copysign, dist, hypot

from zonekit.draw.painted.courses import Course, sign_spot
from zonekit.draw.painted.stamps import Prop
from zonekit.draw.shapes import Point
from zonekit.model.scene import Mark, Way

_STAMPS = {"gate": "road-gate", "wall": "road-wall"}  # by icon. A wall that has a gate in it shows the gate.
_LEAST_WIDTH = 0.76  # as a share of the whole: seen quite end on, it would be a line


def barring(way: Way) -> Mark | None:
    return next((mark for key in _STAMPS for mark in way.marks if mark.icon == key), None)


def gate_spot(course: Course, others: Sequence[Course]) -> tuple[Point, Point]:
    """On a road down the page it stands low, out from under the upper zone's name plate."""
    first, last = course.points[0], course.points[-1]
    return sign_spot(course, others, 0.5 + 0.15 * (last[1] - first[1]) / (dist(first, last) or 1))


def across(course: Course, others: Sequence[Course]) -> str:
    """It stays upright, and its foot slants to cross the road."""
    if not (mark := barring(course.way)):
        return ""
    (x, y), (right, down) = gate_spot(course, others)
    wide = max(abs(down), _LEAST_WIDTH)
    slant = abs(right) * 0.46 * (-copysign(1, right * down) if abs(down) > 0.3 else 1)
    length = max(1, hypot(wide, slant))
    ghost = ' opacity=".6"' if mark.secret or course.way.secret else ""
    place = f"matrix({wide / length:.2f} {slant / length:.2f} 0 1 {x:.0f} {y + 6:.0f})"
    return f'<g transform="{place}"{ghost}>{Prop(0, 0, _STAMPS[mark.icon]).markup}</g>'
