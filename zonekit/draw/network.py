"""A Scene as a pyvis Network: what the live map is built from."""

from __future__ import annotations

import webbrowser
from collections.abc import Iterable
from functools import lru_cache

from pyvis.network import Network

from zonekit.draw.cards import WIDTH
from zonekit.draw.chart import Chart, Tile, chart
from zonekit.draw.overlay import NOTHING, Overlay
from zonekit.draw.shapes import Box, Shape
from zonekit.draw.themes import PALETTES
from zonekit.draw.tips import Tip
from zonekit.files.store import EXPORTS, tell
from zonekit.model.scene import Scene

_DASHES = {"passage": [1, 8], "blocked": [8, 8]}


class _Network(Network):  # type: ignore[misc]
    """pyvis writes its page in the system's encoding, which on Windows cannot hold the script that the page carries."""

    def write_html(self, name: str, local: bool = True, notebook: bool = False, open_browser: bool = False) -> None:
        if self.cdn_resources != "in_line":
            super().write_html(name, local, notebook, open_browser)
            return
        self.html = self.generate_html(notebook=notebook)
        tell(EXPORTS.write(name, self.html.encode("utf-8")))
        if open_browser:
            webbrowser.open(name)


def plain(shapes: Iterable[Shape]) -> list[dict[str, object]]:
    """Shapes as JSON, without the fields that have their defaults."""
    return [dict(_stated(shape)) for shape in shapes]


@lru_cache(maxsize=8192)
def _stated(shape: Shape) -> dict[str, object]:
    return {name: value for name, value in shape._asdict().items() if shape._field_defaults.get(name, ...) != value}


def network(scene: Scene, overlay: Overlay = NOTHING) -> Network:
    """Stock pyvis draws it as labelled boxes. Each node's `card` and each edge's `road` hold the live map's shapes."""
    return network_of(chart(scene, overlay))


def network_of(drawn: Chart) -> Network:
    palette = PALETTES["colour"]
    net = _Network(cdn_resources="in_line", bgcolor=palette["paper"])
    net.options = {"physics": {"enabled": False}, "edges": {"smooth": False}, "layout": {"randomSeed": 1}}
    for tile in drawn.tiles:
        x, y = tile.box.centre
        net.add_node(
            tile.name,
            label="\n".join([tile.name, *(chip.name for chip in tile.tokens)]),
            shape="box",
            color={"background": palette["card"], "border": palette["line"]},
            title=_title(tile.tip),
            x=x,
            y=y,
            widthConstraint=WIDTH * 0.75,
            card=_card(tile),
        )
    for road in drawn.roads:
        way = road.way
        net.add_edge(
            *way.zones,
            kind=way.kind,
            implied=way.implied,
            title=_title(road.tip),
            color=palette["faint" if way.implied else "enemies" if way.kind == "engagement" else "line"],
            width=6 if way.kind == "engagement" else 2,
            dashes=_DASHES.get(way.kind, way.implied),
            arrows={"from": way.toward == way.zones[0], "to": way.toward == way.zones[1]},
            road={"points": road.points, "strokes": plain(road.strokes), "signs": plain(road.signs), "tip": road.tip},
        )
    return net


def _card(tile: Tile) -> dict[str, object]:
    tokens = [
        {"name": chip.name, "box": _rounded(chip.box), "tip": chip.tip, "shapes": plain(chip.shapes)}
        for chip in tile.tokens
    ]
    return {
        "size": tile.box[2:],
        "outline": tile.outline,
        "label": _rounded(tile.label),
        "shapes": plain(tile.shapes),
        "tip": tile.tip,
        "tokens": tokens,
    }


def _rounded(box: Box) -> list[float]:
    return [round(length, 1) for length in box]


def _title(tip: Tip) -> str:
    # Once any tooltip holds "href", pyvis's own page treats them all as HTML. A word joiner keeps them text.
    return "\n".join(": ".join(filter(None, row)) for row in tip).replace("href", "h\u2060ref")
