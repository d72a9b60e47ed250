"""A zone's place and shape. They come from the zone alone, so nothing that happens elsewhere can change them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import atan2, cos, hypot, sin, tau
from random import Random

from zonekit.draw.painted.art import Ground, grounds, scenery
from zonekit.draw.painted.geometry import closed, seeded, shifted, wobble
from zonekit.draw.shapes import Box, Point, bounds

HALF_WIDTH, HALF_HEIGHT = 156, 120  # of a ground of size 1
SPOKES = 72


@dataclass(frozen=True)
class Site:
    """All that a zone's painting depends on, but for its roads."""

    name: str
    centre: Point
    ground_name: str
    land: str  # what lies round it
    gimmicks: tuple[str, ...] = ()  # rows of the scenery table
    side: str | None = None
    remote: bool = False  # it is off the field, and hangs in cloud
    late: bool = False  # it was not on the opening map

    @property
    def ground(self) -> Ground:
        return grounds()[self.ground_name]

    def dice(self, *purpose: object) -> Random:
        return seeded(self.name, self.ground_name, *purpose)

    @cached_property
    def half(self) -> Point:
        """Half its width, and half its height."""
        dice, (wide, high) = self.dice("size"), self.ground.size
        return HALF_WIDTH * wide * dice.uniform(0.93, 1.02), HALF_HEIGHT * high * dice.uniform(0.94, 1.08)

    @cached_property
    def drop(self) -> float:
        """How far its front edge falls to the land."""
        own = 0 if self.ground.edge in ("sunken", "shore") else self.ground.drop
        raised = max((scenery()[each].drop for each in self.gimmicks), default=0)
        return max(raised, own + 12) if raised else own

    @cached_property
    def outline(self) -> list[Point]:
        """Clockwise from its right end, so the front comes first."""
        corners = _OUTLINES[self.ground.outline](self.dice("outline"), self.ground.edge == "cliff")
        return shifted(((x * self.half[0], y * self.half[1]) for x, y in corners), *self.centre)

    @cached_property
    def box(self) -> Box:
        """About its centre, and so a little larger than its outline."""
        x, y = self.centre
        span = bounds(Box(*point, 0, 0) for point in self.outline)
        across, down = round(max(x - span.x, span.right - x)), round(max(y - span.y, span.bottom - y))
        return Box(x - across, y - down, 2 * across, 2 * down)

    @cached_property
    def _radii(self) -> list[float]:
        edges = list(pairwise(closed(shifted(self.outline, -self.centre[0], -self.centre[1]))))
        radii = []
        for spoke in range(SPOKES):
            across, down = cos(spoke * tau / SPOKES), sin(spoke * tau / SPOKES)
            # The edge whose ends lie on either hand of the spoke.
            (x1, y1), (x2, y2) = next(
                (start, end)
                for start, end in edges
                if start[0] * down - start[1] * across >= -1e-6 and end[0] * down - end[1] * across < 0
            )
            radii.append((x1 * y2 - y1 * x2) / (across * (y2 - y1) - down * (x2 - x1)))
        return radii

    def at(self, across: float, down: float) -> Point:
        """From its centre (0) to about its rim (1 or -1)."""
        return self.centre[0] + across * self.half[0], self.centre[1] + down * self.half[1]

    def toward(self, angle: float, share: float = 1) -> Point:
        """A share of the way from its centre to its rim."""
        reach = self._radii[round(angle * SPOKES / tau) % SPOKES] * share
        return self.centre[0] + reach * cos(angle), self.centre[1] + reach * sin(angle)

    def surround(self, reach: float) -> list[Point]:
        """A loose outline about that far beyond its rim and its cliff."""
        swell, (x, y), points = wobble(self.dice("surround")), self.centre, []
        for spoke in range(SPOKES):
            angle = spoke * tau / SPOKES
            out = reach * (1 + 0.4 * swell(angle) + 0.15 * swell(4 * angle))
            bulge = (abs(cos(angle)) ** 2.8 + abs(sin(angle)) ** 2.8) ** (-1 / 2.8)
            across, down = (self.half[0] + out) * bulge, (self.half[1] + self.drop * 0.4 + out) * bulge
            points.append((x + across * cos(angle), y + self.drop * 0.4 + down * sin(angle)))
        return points

    def beyond(self, x: float, y: float) -> float:
        """How far a point lies outside its rim: below 0 if it is inside."""
        across, down = x - self.centre[0], y - self.centre[1]
        return hypot(across, down) - self._radii[round(atan2(down, across) * SPOKES / tau) % SPOKES]

    def beyond_foot(self, x: float, y: float) -> float:
        """Likewise, but its cliff counts as inside."""
        return self.beyond(x, y - min(max(y - self.centre[1], 0), self.drop * 0.8))


def _round(dice: Random, craggy: bool) -> list[Point]:
    swell, ripple = wobble(dice), wobble(dice)
    squareness, lean, taper = dice.uniform(2.1, 2.6), dice.uniform(-0.17, 0.17), dice.uniform(-0.16, 0.16)
    points = []
    for spoke in range(SPOKES):
        angle = spoke * tau / SPOKES
        reach = (abs(cos(angle)) ** squareness + abs(sin(angle)) ** squareness) ** (-1 / squareness)
        # Neighbours are nearest at its ends, so it bulges least there.
        reach *= 1.02 + (0.04 + 0.1 * abs(sin(angle))) * swell(angle) + 0.03 * ripple(3 * angle)
        reach += dice.uniform(-0.03, 0.03) if craggy else 0
        x, y = reach * cos(angle), reach * sin(angle)
        points.append((x, y * (1 + taper * x) + lean * x))
    return points


def _walled(dice: Random, _craggy: bool) -> list[Point]:
    any_of = dice.uniform
    front = [(1, any_of(0.2, 0.6)), (any_of(0.6, 0.85), any_of(0.85, 0.95)), (any_of(-0.3, 0.3), any_of(0.98, 1.05))]
    left = [(-any_of(0.6, 0.85), any_of(0.85, 0.95)), (-1, any_of(0.2, 0.6)), (-0.96, -any_of(0.35, 0.55))]
    back = [(-any_of(0.7, 0.84), -any_of(0.8, 0.9)), (any_of(0.7, 0.84), -any_of(0.8, 0.9))]
    return [*front, *left, *back, (0.96, -any_of(0.35, 0.55))]


def _room(dice: Random, _craggy: bool) -> list[Point]:
    """Narrower at the back, and with a porch somewhere along its front."""
    left, right, back = -dice.uniform(0.45, 0.8), dice.uniform(0.45, 0.8), dice.uniform(0.84, 0.9)
    porch = [(right, 0.8), (right + 0.01, 0.95), (left - 0.01, 0.95), (left, 0.8)]
    return [(1.02, 0.8), *porch, (-1.02, 0.8), (-back, -0.82), (back, -0.82)]


def _arch(_dice: Random, _craggy: bool) -> list[Point]:
    span = [step / 6 for step in range(-6, 7)]
    return [(x, 0.72 + 0.3 * x * x) for x in reversed(span)] + [(0.94 * x, -1.05 + 0.4 * x * x) for x in span]


_OUTLINES = {"round": _round, "walled": _walled, "room": _room, "arch": _arch}
