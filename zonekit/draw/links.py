"""A link along its course. The four kinds differ in line and sign, so they need no colour."""

from __future__ import annotations

from collections.abc import Sequence
from math import dist

from zonekit.draw.icons import icon
from zonekit.draw.routing import along, between
from zonekit.draw.shapes import Path, Point, Shape, circle, path, polygon
from zonekit.model.scene import Way

KINDS = {"path": "Path", "engagement": "Engagement line", "passage": "Passage", "blocked": "Blocked"}
_BEND = 14


def curve(points: Sequence[Point]) -> str:
    """A course with its corners rounded, too tightly to touch the card that it passes."""
    parts = [path("M", *points[0])]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        enter, leave = (between(corner, to, min(0.5, _BEND / (dist(corner, to) or 1))) for to in (before, after))
        parts.append(path("L", *enter, "Q", *corner, *leave))
    return " ".join([*parts, path("L", *points[-1])])


def strokes(way: Way, points: Sequence[Point]) -> list[Shape]:
    d = curve(points)
    edge = "secret" if way.secret else "line"
    if way.implied:
        return [Path(d, stroke="soft", width=1.6, dash=(2, 6), opacity=0.7)]
    if way.kind == "engagement":
        return [Path(d, stroke=colour, width=w) for colour, w in (("enemies", 13), ("paper", 9), ("enemies", 4))]
    if way.kind == "passage":
        return [Path(d, stroke="paper", width=8), Path(d, stroke=edge, width=5, dash=(0.1, 8.5))]
    if way.kind == "blocked":
        return [Path(d, stroke=edge, width=1.8, dash=(6, 5))]
    return [Path(d, stroke=edge, width=8.5), Path(d, stroke="road", width=5.8)]


def arrowhead(points: Sequence[Point], colour: str, size: float) -> Path:
    (x, y), (_, (dx, dy)) = points[-1], along(points, 1)
    back, wing = (x - dx * size, y - dy * size), size * 0.66
    corners = (back[0] - dy * wing, back[1] + dx * wing), (back[0] + dy * wing, back[1] - dx * wing)
    return Path(polygon((x, y), *corners), colour, "paper")


def signs(way: Way, points: Sequence[Point]) -> list[Shape]:
    """Its arrow, and a medallion for its kind and each of its marks, side by side across its middle."""
    shapes: list[Shape] = []
    if way.toward:
        shapes.append(arrowhead(points if way.toward == way.zones[1] else points[::-1], "line", 14))
    own = {"engagement": [("melee", "enemies", False)], "blocked": [("blocked", "ink", False)]}.get(way.kind, [])
    keys = own + [(mark.icon, "", mark.secret) for mark in way.marks]
    if way.secret:
        keys.append(("secret", "", True))
    # The very middle of a bent link is often where it crosses a straight one, and that one's signs.
    (x, y), (dx, dy) = along(points, 0.5 if len(points) == 2 else 0.38)
    for index, (key, colour, secret) in enumerate(keys):
        aside = (index - (len(keys) - 1) / 2) * 27
        at = x - dy * aside, y + dx * aside
        edge = "secret" if secret else colour or "line"
        shapes.append(Path(circle(*at, 12.5), "card", edge, 1.4, (3, 3) if secret else ()))
        shapes += icon(key, *at, 17, colour)
    return shapes
