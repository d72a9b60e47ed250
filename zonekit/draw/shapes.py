"""The three primitives that every picture is made of. Colours are names in a theme's palette."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> Box:
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, x: float, y: float) -> Box:
        return Box(self.x + x, self.y + y, self.width, self.height)

    def holds(self, x: float, y: float) -> bool:
        return self.x < x < self.x + self.width and self.y < y < self.y + self.height


class Path(NamedTuple):
    d: str
    fill: str = ""
    stroke: str = ""
    width: float = 1
    dash: tuple[float, ...] = ()
    opacity: float = 1
    place: tuple[float, float, float] | None = None  # x, y and scale


class Text(NamedTuple):
    """One line. `width` is as measured, so a painter that lacks our font can still make it fit."""

    text: str
    x: float
    y: float  # the baseline
    size: float
    width: float
    fill: str = "ink"
    bold: bool = False
    anchor: Anchor = "start"
    opacity: float = 1
    serif: bool = False  # which is always bold


class Image(NamedTuple):
    """A GM's own picture, stretched to its box."""

    href: str  # a data URI
    box: Box
    round: bool = False  # cut to the ellipse that fits the box
    opacity: float = 1


Shape = Path | Text | Image


@lru_cache(maxsize=8192)
def number(value: float) -> str:
    return f"{value:z.2f}".rstrip("0").rstrip(".")


def path(*parts: str | float) -> str:
    return " ".join(part if isinstance(part, str) else number(part) for part in parts if part != "")


def rectangle(box: Box, top: float = 0, bottom: float | None = None) -> str:
    """`top` and `bottom` are the radii of its corners."""
    x, y, right, low = box.x, box.y, box.right, box.bottom
    bottom = top if bottom is None else bottom

    def corner(radius: float, across: int, down: int) -> str:
        return path("a", radius, radius, "0 0 1", across * radius, down * radius) if radius else ""

    return path(
        *("M", x + top, y, "H", right - top, corner(top, 1, 1), "V", low - bottom, corner(bottom, -1, 1)),
        *("H", x + bottom, corner(bottom, -1, -1), "V", y + top, corner(top, 1, -1), "Z"),
    )


def circle(x: float, y: float, radius: float) -> str:
    half = path("a", radius, radius, "0 1 0")
    return path("M", x - radius, y, half, 2 * radius, 0, half, -2 * radius, 0, "Z")


def line(*points: Point) -> str:
    return "M " + " L ".join(path(*point) for point in points)


def polygon(*points: Point) -> str:
    return line(*points) + " Z"


def bounds(boxes: Iterable[Box]) -> Box:
    boxes = list(boxes) or [Box(0, 0, 0, 0)]
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)


def faded(shapes: Iterable[Shape], opacity: float) -> list[Shape]:
    return [shape._replace(opacity=round(shape.opacity * opacity, 2)) for shape in shapes]


def moved(shapes: Iterable[Shape], x: float, y: float, scale: float = 1) -> list[Shape]:
    """Scaled about 0, 0, which then goes to x, y."""

    def at(across: float, down: float) -> Point:
        return round(x + across * scale, 1), round(y + down * scale, 1)

    def one(shape: Shape) -> Shape:
        if isinstance(shape, Path):
            across, down, own = shape.place or (0, 0, 1)
            return shape._replace(place=(*at(across, down), round(own * scale, 3)))
        if isinstance(shape, Image):
            return shape._replace(box=Box(*at(*shape.box[:2]), shape.box.width * scale, shape.box.height * scale))
        across, down = at(shape.x, shape.y)
        return shape._replace(x=across, y=down, size=round(shape.size * scale, 2), width=round(shape.width * scale, 1))

    return list(map(one, shapes))
