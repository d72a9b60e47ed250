"""What stands on a road: the sign of its kind, its arrow, and its gimmicks."""

from __future__ import annotations

from collections.abc import Sequence
from math import dist

from zonekit.draw.icons import icon
from zonekit.draw.links import arrowhead
from zonekit.draw.painted.courses import Course, sign_spot
from zonekit.draw.painted.gates import barring, gate_spot
from zonekit.draw.shapes import Box, Path, Point, Shape, circle, line, polygon, rectangle
from zonekit.model.words import LinkKind


def signs(course: Course, others: Sequence[Course], traced: bool) -> list[Shape]:
    """A `traced` road may have no landscape under it."""
    way, points = course.way, course.points
    is_barred = not traced and barring(way) is not None
    (x, y), (across, down) = (gate_spot if is_barred else sign_spot)(course, others)
    shapes = _battle_line((x, y), (across, down)) if way.kind == "engagement" and not is_barred else []
    if is_barred:  # they stand in a row at its foot, and leave it in sight
        y, across, down = y + 30 + 26 * abs(across), 0, 1
    shapes += medallion(way.kind, x, y)
    marks = [(mark.icon, mark.secret) for mark in way.marks] + ([("secret", True)] if way.secret else [])
    for index, (key, secret) in enumerate(marks, 1 if way.kind in ("engagement", "blocked") else 0):
        aside = (index + 1) // 2 * 40 * (-1 if index % 2 else 1)
        spot = x - down * aside, y + across * aside
        shapes.append(Path(circle(*spot, 17), "card", "secret" if secret else "ink", 1.8, (4, 4) if secret else ()))
        shapes += icon(key, *spot, 24)
    if way.toward:
        toward = points if way.toward == way.zones[1] else points[::-1]
        if dist(toward[0], toward[-1]):
            shapes.append(arrowhead(toward, "ink", 22))
    return shapes


def medallion(kind: LinkKind, x: float, y: float) -> list[Shape]:
    if kind == "engagement":
        disc = [Path(circle(x, y, 25), "card"), Path(circle(x, y, 22.5), stroke="enemies", width=3)]
        return [*disc, *icon("melee", x, y, 31, "ink")]
    if kind == "blocked":
        cross = line((x - 6, y - 6), (x + 6, y + 6)) + line((x + 6, y - 6), (x - 6, y + 6))
        return [Path(circle(x, y, 15), "enemies", "card", 2.6), Path(cross, stroke="chip", width=3.8)]
    return []


def _battle_line(centre: Point, heading: Point) -> list[Shape]:
    """One vermilion bolt across the road, which tapers at both ends."""
    (x, y), (across, down) = centre, heading

    def edge(hand: int) -> list[Point]:
        points = []
        for step in range(-6, 7):
            left = 1.08 - abs(step) / 6
            forward, aside = (-8 if step % 2 else 8) * left + hand * 5.5 * left, step * 12
            points.append((x + across * forward - down * aside, y + down * forward + across * aside))
        return points

    return [Path(polygon(*edge(1), *edge(-1)[::-1]), "enemies", "card", 1.4)]


def sample(kind: LinkKind) -> list[Shape]:
    """For the legend: a short road, rightwards from 0, 0."""
    verges = line((0, -9), (66, -9)) + line((0, 9), (66, 9))
    shapes: list[Shape] = [Path(rectangle(Box(0, -9, 66, 18)), "road"), Path(verges, stroke="ink", width=2.4)]
    if kind == "passage":
        shapes.append(Path("".join(line((x, -8), (x, 8)) for x in range(5, 66, 9)), stroke="line", width=3.4))
    return shapes + medallion(kind, 33, 0)
