"""Lines as lists of points, and the ways in which a hand bends them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import dist, hypot, sin, tau
from random import Random

from zonekit.draw.routing import between
from zonekit.draw.shapes import Point

Line = Sequence[Point]


def seeded(*parts: object) -> Random:
    """Dice of its own for one thing, so that nothing else on the map can change it. Use `random`, `uniform` and
    `choices` alone: Python keeps their streams."""
    return Random(repr(parts))


def shifted(line: Iterable[Point], across: float, down: float) -> list[Point]:
    return [(x + across, y + down) for x, y in line]


def closed(line: Line) -> list[Point]:
    return [*line, line[0]]


def softened(line: Line, times: int = 2) -> list[Point]:
    """With its corners cut."""
    points = list(line)
    for _ in range(times):
        cuts = (between(start, end, share) for start, end in pairwise(points) for share in (0.25, 0.75))
        points = [points[0], *cuts, points[-1]]
    return points


def roughened(line: Line, dice: Random, times: int = 2, amount: float = 0.13) -> list[Point]:
    """With a kink in each stretch, and then in each half."""
    points = list(line)
    for _ in range(times):
        kinked = points[:1]
        for start, end in pairwise(points):
            (x, y), reach = between(start, end, dice.uniform(0.35, 0.65)), dist(start, end) * amount
            kinked += [(x + dice.uniform(-reach, reach), y + dice.uniform(-reach, reach)), end]
        points = kinked
    return points


def beside(line: Line, distance: float | Callable[[float], float]) -> list[Point]:
    """A line to its right. The distance may depend on how far along it is, from 0 to 1."""
    last, points = len(line) - 1, []
    for index, (x, y) in enumerate(line):
        before, after = line[max(index - 1, 0)], line[min(index + 1, last)]
        away = distance(index / last) if callable(distance) else distance
        away /= dist(before, after) or 1
        points.append((x - (after[1] - before[1]) * away, y + (after[0] - before[0]) * away))
    return points


def ribbon(line: Line, half_width: Callable[[float], float]) -> list[Point]:
    """The outline of a band along a line."""
    return beside(line, half_width) + beside(line, lambda share: -half_width(share))[::-1]


def evenly(line: Line, step: float) -> list[Point]:
    """Points a step apart, from its start."""
    points, wanted = [line[0]], step
    for start, end in pairwise(line):
        length = dist(start, end)
        while wanted <= length:
            points.append(between(start, end, wanted / length))
            wanted += step
        wanted -= length
    return points


def wobble(dice: Random) -> Callable[[float], float]:
    """A smooth noise of about -1 to 1, which repeats after a full turn."""
    waves = [(beats, dice.uniform(0, tau), dice.uniform(0.5, 1) / beats**0.75) for beats in (2, 3, 4, 5, 7, 11)]
    return lambda angle: sum(height * sin(beats * angle + phase) for beats, phase, height in waves)


def distance_to(points: Iterable[Point], x: float, y: float) -> float:
    return min((hypot(x - across, y - down) for across, down in points), default=float("inf"))


def hull(points: Iterable[Point]) -> list[Point]:
    """The least convex outline round them, clockwise on the page."""

    def half(ordered: Iterable[Point]) -> list[Point]:
        kept: list[Point] = []
        for point in ordered:
            while len(kept) > 1 and turn(kept[-2], kept[-1], point) <= 0:
                kept.pop()
            kept.append(point)
        return kept[:-1]

    ordered = sorted(points)
    return half(ordered) + half(reversed(ordered))


def turn(start: Point, end: Point, point: Point) -> float:
    """Above 0 if the point is to the right of the way from start to end."""
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])
