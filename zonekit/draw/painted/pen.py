"""The marks that a landscape is made of, as short SVG. A map has thousands, so each is in whole units."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise
from math import pi, sin

from zonekit.draw.painted.geometry import Line, ribbon
from zonekit.draw.shapes import Box, Point, number

INK, PAPER, WATER = "#26201b", "#f8f0da", "#7aa2ae"


def trace(line: Line, *, close: bool = False, places: int = 0) -> str:
    """A path through the points. A thin or slanting shape needs a decimal place, or it wavers."""
    points = [(round(x, places), round(y, places)) for x, y in line]
    steps = " ".join(f"{_short(x - left)} {_short(y - top)}" for (left, top), (x, y) in pairwise(points))
    path = f"M{number(points[0][0])} {number(points[0][1])}l{steps or '0 0'}".replace(" -", "-")
    return f"{path}z" if close else path


def _short(value: float) -> str:
    return number(value).replace("0.", ".") if -1 < value < 1 else number(value)


def area(line: Line, places: int = 0) -> str:
    return trace(line, close=True, places=places)


def block(box: Box) -> str:
    return area([(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)])


def oval(x: float, y: float, across: float, down: float) -> str:
    half = f"a{across:.0f} {down:.0f} 0 1 0"
    return f"M{x - across:.0f} {y:.0f}{half} {2 * round(across)} 0{half}-{2 * round(across)} 0z"


def dots(points: Iterable[Point]) -> str:
    return "".join(f"M{x:.0f} {y:.0f}h.1" for x, y in points)


def brush(line: Line, width: float) -> str:
    """A loaded brush, which swells and lifts."""
    return area(ribbon(line, lambda share: width / 2 * (0.12 + abs(sin(pi * share**0.75)) ** 0.6)), 1)


def taper(line: Line, width: float) -> str:
    """A brush that is pressed down at the start, and drawn out to a point."""
    return area(ribbon(line, lambda share: width / 2 * (1.05 - share)), 1)


def fill(path: str, paint: str, opacity: float = 1) -> str:
    faint = f' fill-opacity="{opacity:g}"' if opacity < 1 else ""
    return path and f'<path d="{path}" fill="{paint}"{faint}/>'


def stroke(path: str, paint: str = INK, width: float = 1, opacity: float = 1, dashes: str = "") -> str:
    faint = f' stroke-opacity="{opacity:g}"' if opacity < 1 else ""
    dashed = f' stroke-dasharray="{dashes}" stroke-linecap="butt"' if dashes else ""
    return path and f'<path d="{path}" stroke="{paint}" stroke-width="{number(width)}"{faint}{dashed}/>'


def inked(path: str, paint: str, width: float = 1.2, ink: str = INK) -> str:
    return path and f'<path d="{path}" fill="{paint}" stroke="{ink}" stroke-width="{width:g}"/>'


def glow(x: float, y: float, across: float, down: float, colour: str, opacity: float = 1) -> str:
    """A patch of colour that fades out to its edge."""
    return fill(oval(x, y, across, down), f"url(#glow-{colour[1:]})", opacity)


def fading(colour: str, toward: str = "down") -> str:
    """A paint that fades out "down", "up", "left" or "right"."""
    return f"url(#fade-{toward}-{colour[1:]})"


def tiled(stamp: str) -> str:
    return f"url(#{stamp})"
