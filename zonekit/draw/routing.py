"""The course of each link: straight where it can be, and round the corners of cards where it cannot."""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import pairwise
from math import dist, floor

from zonekit.draw.shapes import Box, Point

CLEARANCE = 7
LANES = (15, 23, 10)  # how wide each link in turn takes a corner, so that links do not merge there
_SQUARE = 300
_Corner = tuple[str, int, int]


def crossing(start: Point, end: Point, box: Box) -> tuple[float, float] | None:
    """The stretch of a segment that lies inside a box, as fractions of its length."""
    enter, leave = 0.0, 1.0
    for origin, step, low, high in (
        (start[0], end[0] - start[0], box.x, box.x + box.width),
        (start[1], end[1] - start[1], box.y, box.y + box.height),
    ):
        if step:
            first, second = (low - origin) / step, (high - origin) / step
            enter, leave = max(enter, min(first, second)), min(leave, max(first, second))
        elif not low < origin < high:
            return None
        if enter >= leave:
            return None
    return enter, leave


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def along(points: Iterable[Point], share: float) -> tuple[Point, Point]:
    """The point at a share of a course's length, and the course's direction there."""
    legs = [(start, end, dist(start, end)) for start, end in pairwise(points) if start != end]
    left = sum(length for _, _, length in legs) * share
    while len(legs) > 1 and left > legs[0][2]:
        left -= legs.pop(0)[2]
    start, end, length = legs[0]
    return between(start, end, left / length), ((end[0] - start[0]) / length, (end[1] - start[1]) / length)


def _squares(box: Box) -> list[tuple[int, int]]:
    columns = range(floor(box.x / _SQUARE), floor(box.right / _SQUARE) + 1)
    return [(x, y) for x in columns for y in range(floor(box.y / _SQUARE), floor(box.bottom / _SQUARE) + 1)]


class Router:
    def __init__(self, cards: Mapping[str, Box]) -> None:
        self.cards = cards
        self._walls = {name: box.grown(CLEARANCE) for name, box in cards.items()}
        self._filed: dict[tuple[int, int], list[str]] = {}
        for name, wall in self._walls.items():
            for square in _squares(wall):
                self._filed.setdefault(square, []).append(name)
        self._sight: dict[tuple[_Corner, float], list[_Corner]] = {}
        self._used: Counter[_Corner] = Counter()

    def route(self, first: str, second: str) -> tuple[Point, ...]:
        """From the edge of one card to the edge of the other."""
        start, end = self.cards[first].centre, self.cards[second].centre
        points = [start, end]
        if not self._clear(start, end, first, second):
            corners = self._search(first, second, 110) or self._search(first, second, float("inf"))
            points[1:1] = map(self._point, corners)
            for index, corner in enumerate(corners, 1):
                wide = self._point(corner, LANES[self._used[corner] % len(LANES)])
                self._used[corner] += 1
                before, after = first if index == 1 else "", second if index == len(corners) else ""
                if self._clear(points[index - 1], wide, before) and self._clear(wide, points[index + 1], after):
                    points[index] = wide
        leaves = crossing(points[0], points[1], self.cards[first]) or (0, 0)
        enters = crossing(points[-2], points[-1], self.cards[second]) or (1, 1)
        ends = between(points[0], points[1], leaves[1]), between(points[-2], points[-1], enters[0])
        return tuple((round(x, 1), round(y, 1)) for x, y in (ends[0], *points[1:-1], ends[1]))

    def _within(self, box: Box) -> Iterable[str]:
        if (box.width / _SQUARE + 1) * (box.height / _SQUARE + 1) > len(self.cards):
            return self.cards
        return dict.fromkeys(name for square in _squares(box) for name in self._filed.get(square, ()))

    def _clear(self, start: Point, end: Point, *ends: str) -> bool:
        span = Box(min(start[0], end[0]), min(start[1], end[1]), abs(start[0] - end[0]), abs(start[1] - end[1]))
        return not any(name not in ends and crossing(start, end, self._walls[name]) for name in self._within(span))

    def _point(self, corner: _Corner, out: float = LANES[0]) -> Point:
        name, across, down = corner
        box = self.cards[name]
        return box.right + out if across else box.x - out, box.bottom + out if down else box.y - out

    def _corners_near(self, name: str, reach: float) -> list[_Corner]:
        near = self._within(self.cards[name].grown(reach))
        return [(other, across, down) for other in near for across in (0, 1) for down in (0, 1)]

    def _seen_from(self, corner: _Corner, reach: float) -> list[_Corner]:
        if (corner, reach) not in self._sight:
            here = self._point(corner)
            near = [n for n in self._corners_near(corner[0], reach) if dist(here, self._point(n)) < reach * 3.5]
            self._sight[corner, reach] = [n for n in near if n != corner and self._clear(here, self._point(n))]
        return self._sight[corner, reach]

    def _search(self, first: str, second: str, reach: float) -> list[_Corner]:
        """A* over the corners, looking only `reach` beyond each card. Bends and busy corners cost extra."""
        start, end = self.cards[first].centre, self.cards[second].centre
        queue: list[tuple[float, float, tuple[_Corner, ...]]] = []
        done: set[_Corner] = set()

        def offer(spent: float, here: Point, trail: tuple[_Corner, ...], corner: _Corner) -> None:
            there = self._point(corner)
            spent += dist(here, there) + 12 + 30 * min(self._used[corner], 3)
            heapq.heappush(queue, (round(spent + 1.3 * dist(there, end), 3), spent, (*trail, corner)))

        for corner in self._corners_near(first, reach):
            if corner[0] != first and self._clear(start, self._point(corner), first):
                offer(0, start, (), corner)
        for across, down in ((0, 0), (0, 1), (1, 0), (1, 1)):
            offer(60, start, (), (first, across, down))
        while queue:
            _, spent, trail = heapq.heappop(queue)
            if trail[-1] not in done:
                done.add(trail[-1])
                here = self._point(trail[-1])
                if self._clear(here, end, second):
                    return list(trail)
                for corner in self._seen_from(trail[-1], reach):
                    if corner not in done:
                        offer(spent, here, trail, corner)
        return []
