"""Links as roads. A road breaks the rim of both its zones, and cross stripes mean steps and nothing else."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from zonekit.draw.painted import pen
from zonekit.draw.painted.courses import MOUTH, STEP, Course, clearance
from zonekit.draw.painted.geometry import Line, beside, evenly, shifted
from zonekit.draw.painted.stamps import Prop
from zonekit.draw.routing import along

HALF_WIDTH = 15
_SPAN = 4  # the points by which a bridge reaches beyond the road under it
_TREADS, _RISER, _RUT = ("#f8f1dc", "#ebe2ca", "#f1e8d0"), "#80765f", "#8a6d3f"
_INSIDE = MOUTH // (2 * STEP)  # the points at each end that lie within a zone


@lru_cache(maxsize=512)
def road(course: Course, colour: str, planks: bool, on_piles: bool) -> str:
    way, line = course.way, (*course.points[:-1:2], course.points[-1])
    if way.implied:
        stones = (pen.oval(x, y, 7, 5) for x, y in evenly(line, 21)[1:])
        return pen.inked("".join(stones), pen.PAPER, 1.6)
    if way.kind == "passage":
        marks = list(_steps(line))
    else:
        half_width = HALF_WIDTH + (5 if way.kind == "engagement" else 0)
        marks = list(_boardwalk(line, half_width, on_piles) if planks else _track(line, half_width, colour))
    if way.kind == "blocked":
        (x, y), _ = along(line, 0.5)
        marks.append(Prop(y + 18, x, "stakes", 1.35).markup)
    # The GM sees a secret way as a ghost of itself.
    return f'<g opacity=".6">{"".join(marks)}</g>' if way.secret else "".join(marks)


def bridges(course: Course, under: Sequence[Course]) -> str:
    """Red rails where a road crosses an earlier one, so that the crossing is not taken for a junction."""
    crossed = [other for other in under if not other.way.implied]
    line, rails = course.points[_SPAN:-_SPAN], []
    for is_over, run in groupby(enumerate(line, _SPAN), lambda step: clearance(crossed, *step[1]) < HALF_WIDTH):
        if is_over and not course.way.implied:
            steps = [index for index, _ in run]
            span = course.points[steps[0] - _SPAN : steps[-1] + _SPAN + 1]
            rails += [beside(span, hand * (HALF_WIDTH + 5)) for hand in (-1, 1)]
    bars = "".join(pen.trace(rail, places=1) for rail in rails)
    posts = pen.dots(end for rail in rails for end in (rail[0], rail[-1]))
    return (
        pen.stroke(bars, width=8.5)
        + pen.stroke(bars, "#d2452a", 5)
        + pen.stroke(posts, width=12)
        + pen.stroke(posts, "#d8ad42", 8)
    )


def _between_rims(line: Line) -> Line:
    return line[_INSIDE:-_INSIDE] if len(line) > 2 * _INSIDE + 2 else line


def _track(line: Line, half_width: float, colour: str) -> Iterator[str]:
    def flared(share: float) -> float:
        return half_width + 6 * abs(2 * share - 1) ** 3

    left, right = beside(line, flared), beside(line, lambda share: -flared(share))
    yield pen.fill(pen.area(shifted([*_between_rims(left), *_between_rims(right)[::-1]], 3, 7)), pen.INK, 0.22)
    yield "".join(pen.glow(x, y, 34, 27, colour) for x, y in (line[0], line[-1]))
    yield pen.fill(pen.area([*left, *right[::-1]]), colour)
    verges = [_between_rims(side) for side in (left, right)]
    yield pen.stroke("".join(pen.trace(verge, places=1) for verge in verges), width=1.4)
    yield pen.fill("".join(pen.brush(verge, 4.4) for verge in verges), pen.INK)
    yield pen.stroke("".join(pen.trace(beside(line, away), places=1) for away in (-5, 5)), _RUT, 1.1, 0.7, "10 7 3 8")


def _boardwalk(line: Line, half_width: float, on_piles: bool) -> Iterator[str]:
    """Its planks run lengthwise, or they would read as steps."""
    left, right = beside(line, half_width), beside(line, -half_width)
    posts = [*_between_rims(left)[1::3], *_between_rims(right)[1::3]] if on_piles else []
    yield pen.stroke("".join(pen.trace([(x, y), (x, y + 13)]) for x, y in posts), width=3.4)
    yield pen.fill(pen.area([*left, *right[::-1]], 1), "#f0ddae")
    seams = (pen.trace(beside(line, half_width * share), places=1) for share in (-0.5, 0, 0.5))
    yield pen.stroke("".join(seams), "#7d5c33", 0.9, 0.85, "46 3")
    yield pen.stroke(pen.trace(left, places=1) + pen.trace(right, places=1), width=2.6)
    yield pen.inked("".join(pen.oval(x, y - 2, 3, 3) for x, y in posts), "#a97b45")


def _steps(line: Line) -> Iterator[str]:
    """Treads lie level where the way runs up the page, and lean where it runs across. They never follow its curve."""
    points = [*evenly(line, 11.5), line[-1]]
    yield pen.stroke(pen.trace(shifted(_between_rims(line), 2, 8)), "#3b352c", 40, 0.5, "9999")
    for index, (start, end) in enumerate(sorted(pairwise(points), key=lambda pair: -pair[0][1] - pair[1][1])):
        tread = _TREADS[index % len(_TREADS)]
        if abs(end[1] - start[1]) > 0.6 * abs(end[0] - start[0]):
            (x, top), (_, low) = sorted((start, end), key=lambda point: point[1])
            nose = top + (low - top) * 0.58
            yield pen.inked(
                pen.area([(x - 21, nose), (x + 21, nose), (x + 21, low + 1), (x - 21, low + 1)], 1), _RISER, 1
            )
            yield pen.inked(
                pen.area([(x - 19, top - 1), (x + 19, top - 1), (x + 21, nose), (x - 21, nose)], 1), tread, 1
            )
        else:
            left, right, y = min(start[0], end[0]), max(start[0], end[0]), min(start[1], end[1])
            yield pen.inked(
                pen.area([(left + 4, y - 17), (right + 4, y - 17), (right - 4, y + 17), (left - 4, y + 17)]), tread, 1
            )
            yield pen.fill(
                pen.area([(left + 4, y - 17), (left + 8, y - 17), (left, y + 17), (left - 4, y + 17)]), _RISER
            )
