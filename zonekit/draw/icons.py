"""The icon set. Icons are paths, because no one font has them all."""

from __future__ import annotations

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from zonekit.draw.shapes import Path, Shape, circle


class Icon(NamedTuple):
    hue: str
    texture: str
    body: str
    strokes: str


@cache
def icon_set() -> dict[str, Icon]:
    source = (files("zonekit.draw") / "icons.txt").read_text(encoding="utf-8")
    source = re.sub(r"O([\d.]+) ([\d.]+) ([\d.]+)", lambda match: circle(*map(float, match.groups())), source)
    rows = ([cell.strip() for cell in row.split("|")] for row in source.splitlines() if row and row[0] != "#")
    return {key: Icon(*cells) for key, *cells in rows}


def icon_for(key: str) -> Icon:
    return icon_set().get(key) or icon_set()["plain"]


def icon(key: str, x: float, y: float, size: float, colour: str = "", solid: bool = False) -> list[Shape]:
    """An icon centred on a point, in its own hue unless a colour is given."""
    hue, _, body, strokes = icon_for(key)
    colour = colour or hue
    place = (round(x - size / 2, 1), round(y - size / 2, 1), round(size / 24, 3))
    shapes: list[Shape] = [Path(body, colour, opacity=1 if solid else 0.25, place=place)] if body else []
    if outline := strokes if solid else body + strokes:
        shapes.append(Path(outline, stroke=colour, width=2.6 if solid else 1.8, place=place))
    return shapes
