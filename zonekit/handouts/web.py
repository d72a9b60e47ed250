"""One HTML file that asks for nothing else: a moment to explore, or a battle to step through."""

from __future__ import annotations

import base64
import hashlib
import json
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from importlib.resources import files
from string import Template

from zonekit.draw import clocks, svg
from zonekit.draw.chart import Chart, Road, Tile, roomy
from zonekit.draw.legend import Key, keys
from zonekit.draw.links import curve
from zonekit.draw.painted.mount import painted_keys
from zonekit.draw.shapes import Box, Path, Point, Shape, bounds, path, rectangle
from zonekit.draw.styles import Style, chart_in, style_for
from zonekit.draw.svg import escaped
from zonekit.draw.themes import SIDES, palette
from zonekit.draw.tips import Tip
from zonekit.handouts import panels
from zonekit.handouts.contents import Report, heat_of
from zonekit.handouts.frames import Frame
from zonekit.handouts.pieces import Markup, Pool, flat
from zonekit.model.scene import ClockFace, Scene
from zonekit.play.log import Entry

_COLOURS = ("paper", "card", "chip", "ink", "soft", "line", "faint", *SIDES, "secret", "turn")


class _Painter:
    def __init__(self, theme: str, pool: Pool) -> None:
        self.palette, self.pool = palette(theme), pool
        self._known: dict[Shape, str] = {}

    def shapes(self, shapes: Iterable[Shape]) -> list[str]:
        known = self._known
        return [known.get(shape) or known.setdefault(shape, svg.element(shape, self.palette)) for shape in shapes]

    def _target(self, d: str, kind: str, tip: Tip) -> str:
        rows = [f"<p><b>{escaped(heading)}</b> {escaped(words)}</p>" for heading, words in tip]
        return f'<path class="{kind}" d="{d}" data-tip="{self.pool.add(rows)}"/>'

    def map(self, drawn: Chart) -> Markup:
        roads = self.pool.piece("roads", self._roads, drawn.roads)
        under = self.pool.piece("under", self.shapes, drawn.under)
        return [
            '<g class="under">',
            under,
            "</g>",
            roads,
            *(self.pool.piece(("tile", tile.name), self._tile, tile) for tile in drawn.tiles),
        ]

    def _roads(self, roads: Sequence[Road]) -> Markup:
        return [
            [self.shapes(road.strokes) for road in roads],
            [self.shapes(road.signs) for road in roads],
            [self._target(_with_signs(road), "way", road.tip) for road in roads if not road.way.implied],
        ]

    def _tile(self, tile: Tile) -> Markup:
        x, y = tile.box.centre
        targets = [self._target(tile.outline, "zone", tile.tip), self._target(rectangle(tile.label), "name", tile.tip)]
        targets += [self._target(rectangle(chip.box, 6), "unit", chip.tip) for chip in tile.tokens]
        tokens = [self._at(chip.box.centre, chip.shapes) for chip in tile.tokens if chip.shapes]
        return [
            f'<g class="card" transform="translate({path(x, y)})">',
            self.shapes(tile.shapes),
            tokens,
            targets,
            "</g>",
        ]

    def _at(self, place: Point, shapes: Iterable[Shape]) -> Markup:
        return [f'<g transform="translate({path(*place)})">', self.shapes(shapes), "</g>"]

    def icon(self, shapes: Iterable[Shape], width: float = 22) -> str:
        """A drawing that starts at 0, 0, for a line of text."""
        box = f'viewBox="{path(-2, -14, width + 4, 28)}"'
        return f'<svg class="icon" {box} {svg.STYLE} aria-hidden="true">{"".join(self.shapes(shapes))}</svg>'

    def dial(self, clock: ClockFace) -> str:
        shapes = "".join(self.shapes(clocks.dial(clock)))
        return f'<svg class="dial" viewBox="{path(*clocks.BOX)}" {svg.STYLE} aria-hidden="true">{shapes}</svg>'


def _with_signs(road: Road) -> str:
    """A sign may stand well off its road, as a gate's does."""
    return " ".join([curve(road.points), *(sign.d for sign in road.signs if isinstance(sign, Path) and not sign.place)])


def _focus(before: Scene, frame: Frame, drawn: Chart) -> list[int]:
    """The cards where the action was, for a screen too small to show all: the doer's, and then the target's."""
    cards = {tile.name: number for number, tile in enumerate(drawn.tiles)}
    where = {unit.name: cards[unit.zone] for unit in (*before.units, *frame.scene.units) if unit.zone in cards}
    units = _first_named(frame.log, tuple(where)) or [name for name in (frame.scene.turn, *where) if name in where][:1]
    return list(dict.fromkeys(where[name] for name in units))[:2]


def _first_named(log: Iterable[Entry], names: tuple[str, ...]) -> list[str]:
    """The units in the first entry that names any. The log is all that this audience was told of the action."""
    if not names:
        return []
    return next(filter(None, (_any_of(names).findall(entry.text) for entry in log)), [])


@lru_cache(maxsize=4)
def _any_of(names: tuple[str, ...]) -> re.Pattern[str]:
    """The longest name first, for "Oni 2" is not "Oni"."""
    return re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True))))


def _asset(name: str) -> str:
    return (files("zonekit.handouts") / "templates" / name).read_text(encoding="utf-8")


def page(
    frames: Sequence[Frame], theme: str, report: Report | None, style: Style = "painted", how_to_run: Sequence[str] = ()
) -> str:
    scenes, overlay, pool = [frame.scene for frame in frames], heat_of(report), Pool()
    painter, height, first = _Painter(theme, pool), roomy(scenes, aspect=1.8), scenes[0]
    style = style_for(scenes, style, theme)
    boxes: set[Box] = set()
    explained: dict[str, Key] = {}
    steps: list[dict[str, object]] = []
    landscapes: list[tuple[str, ...]] = []
    opening: dict[str, str] = {}
    for frame, before in zip(frames, [first, *scenes], strict=False):
        drawn = chart_in(style, frame.scene, overlay, height)
        boxes.add(drawn.box)
        landscapes.append(drawn.landscape)
        if style == "painted":
            explained |= {key[0]: key for key in painted_keys(frame.scene, drawn, overlay)}
        parts: dict[str, Markup] = {
            "drawing": painter.map(drawn),
            "status": panels.status(frame.scene),
            "standing": panels.standing(frame.scene, pool, painter.dial),
            "reference": panels.reference(frame.scene, pool, painter.icon, report, how_to_run),
            "log": panels.log(frame.log),
        }
        opening = opening or {name: flat(markup) for name, markup in parts.items()}
        numbers = {name: pool.add(markup) for name, markup in parts.items()}
        steps.append({**numbers, "round": frame.scene.round, "focus": _focus(before, frame, drawn)})
    opening["land"] = "".join(landscapes[0])
    # A landscape that never changes is in the page already, and need not be in its data too.
    if len(set(landscapes)) > 1:
        for step, landscape in zip(steps, landscapes, strict=True):
            step["land"] = pool.add(pool.piece("land", list, landscape))
    box, legend = bounds(boxes), explained.values() if style == "painted" else keys(scenes, overlay)
    data = json.dumps(
        {"pieces": list(pool.numbers), "steps": steps, "typeSize": drawn.type_size},
        ensure_ascii=False,
        separators=(",", ":"),
    )
    script = _asset("page.js")
    fields = opening | {
        "title": escaped(first.title),
        "kind": "replay" if frames[1:] else "moment",
        "introduction": panels.introduction(first),
        "legend": "".join(f"<li>{painter.icon(shapes, width)}{escaped(words)}</li>" for words, width, shapes in legend),
        "credit": escaped(first.credit),
        "canvas": f'viewBox="{path(*box)}" {svg.STYLE}',
        "paint": svg.STYLE,
        "data": data.replace("</", "<\\/").replace("<!", "\\u003c!"),
        "script": script,
        "digest": base64.b64encode(hashlib.sha256(script.encode("utf-8")).digest()).decode("ascii"),
    }
    colours = "".join(f"--{name}:{painter.palette[name]};" for name in _COLOURS)
    sizes = f"--wide:{box.width:.0f};--high:{box.height:.0f}"
    css = f"{svg.font_faces(''.join(fields.values()))}\n:root{{{colours}{sizes}}}\n{_asset('page.css')}"
    return Template(_asset("page.html")).substitute(fields, style=css)
