"""The drawings in `stamps/`. A landscape refers to them by id, and defines just those that it uses."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from random import Random
from typing import NamedTuple
from xml.etree import ElementTree

from zonekit.draw.shapes import Box, number

_FOLDER = files("zonekit.draw.painted") / "stamps"
_SVG = "{http://www.w3.org/2000/svg}"
_REFERENCE = re.compile(r'(?:href="|url\()#([\w.-]+)')
_SIZES = 20
_FADES = {"down": 'x2="0" y2="1"', "up": 'x2="0" y1="1"', "right": "", "left": 'x1="1" x2="0"'}


class Stamp(NamedTuple):
    box: Box  # about its foot
    markup: str


class Prop(NamedTuple):
    """A stamp where it stands. Props sort from the back to the front."""

    y: float
    x: float
    stamp: str
    scale: float = 1

    @property
    def box(self) -> Box:
        x, y, width, height = (each * self.scale for each in stamp(self.stamp).box)
        return Box(self.x + x, self.y + y, width, height)

    @property
    def markup(self) -> str:
        """Its size is part of its id, in twentieths, which is shorter than a transform on each of a thousand trees."""
        return f'<use href="#{self.stamp}_{round(self.scale * _SIZES)}" x="{self.x:.0f}" y="{self.y:.0f}"/>'


@cache
def variants() -> dict[str, list[str]]:
    """For each name, its files: `pine.svg`, `pine.2.svg` and so on, without the ending."""
    found: dict[str, list[str]] = {}
    for name in sorted(file.name.removesuffix(".svg") for file in _FOLDER.iterdir() if file.name.endswith(".svg")):
        found.setdefault(name.split(".")[0], []).append(name)
    return found


def pick(dice: Random, weights: Mapping[str, float] | str) -> str:
    """A variant of one of the stamps."""
    name = weights if isinstance(weights, str) else dice.choices(list(weights), list(weights.values()))[0]
    return dice.choices(variants()[name])[0]


@cache
def stamp(name: str) -> Stamp:
    root = ElementTree.fromstring((_FOLDER / f"{name}.svg").read_bytes())
    # A drawing program leaves its own elements and attributes, in namespaces that a map does not declare.
    for element in root.iter():
        element[:] = [child for child in element if child.tag.startswith(_SVG) and child.tag != f"{_SVG}metadata"]
        element.tag, element.text, element.tail = element.tag.removeprefix(_SVG), None, None
        named = {"href" if key.endswith("}href") else key: value for key, value in element.attrib.items()}
        element.attrib = {key: value for key, value in named.items() if "{" not in key}
    markup = "".join(ElementTree.tostring(child, encoding="unicode") for child in root).replace(" />", "/>")
    markup = re.sub(r'(?<=[ "(a-zA-Z-])0(?=\.\d)', "", markup)  # a map holds up to 100 stamps, so each byte counts
    own_ids = re.sub(r'( id="|href="#|url\(#)', rf"\1{name}-own-", markup)
    return Stamp(Box(*map(float, root.attrib["viewBox"].replace(",", " ").split())), own_ids)


def drawn(props: Iterable[Prop]) -> str:
    return "".join(prop.markup for prop in sorted(props))


def definitions(parts: Iterable[str]) -> list[str]:
    """Of all the stamps, pavings and paints that these parts of a landscape refer to."""
    names = {name for part in parts for name in _REFERENCE.findall(part) if not name.startswith("clip")}
    sizes: dict[str, str] = {}
    for name in sorted(names):
        drawing, _, size = name.partition("_")
        sized = size and f'<use id="{name}" href="#{drawing}_" transform="scale({int(size) / _SIZES:g})"/>'
        sizes[drawing] = sizes.get(drawing, "") + sized
    return [f"<defs>{markup}</defs>" for markup in (*map(_definition, sizes), "".join(sizes.values()))]


@cache
def _definition(name: str) -> str:
    kind, *rest = name.split("-")
    if kind == "glow":
        return f'<radialGradient id="{name}">{_stops(rest[0], 0.45, 0.75)}</radialGradient>'
    if kind == "fade":
        return f'<linearGradient id="{name}" {_FADES[rest[0]]}>{_stops(rest[1], 0.4, 0.8)}</linearGradient>'
    box, markup = stamp(name)
    # A file's shapes are black unless it says otherwise, but a map's are empty.
    if kind in ("tile", "wall"):
        size = f'width="{number(box.width)}" height="{number(box.height)}" patternUnits="userSpaceOnUse"'
        corner = f"translate({number(-box.x)} {number(-box.y)})"
        return f'<pattern id="{name}" {size}><g fill="#000" transform="{corner}">{markup}</g></pattern>'
    # Not its bare name, since the page round a map may have a "log" or a "table" of its own.
    return f'<g id="{name}_" fill="#000">{markup}</g>'


def _stops(colour: str, middle: float, opacity: float) -> str:
    stops = ((0, 1), (middle, opacity), (1, 0))
    return "".join(f'<stop offset="{at}" stop-color="#{colour}" stop-opacity="{share}"/>' for at, share in stops)
