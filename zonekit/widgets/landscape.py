"""A painted map's landscape, packed for the browser. js/landscape.js draws it."""

from __future__ import annotations

from functools import lru_cache

from zonekit.draw import svg
from zonekit.draw.chart import Chart
from zonekit.draw.shapes import Box
from zonekit.widgets.assets import packed


def packed_landscape(drawn: Chart) -> str:
    """Its SVG. Cards have none, and give ""."""
    return _packed(drawn.landscape, drawn.box) if drawn.landscape else ""


@lru_cache(maxsize=8)
def _packed(parts: tuple[str, ...], box: Box) -> str:
    return packed(svg.document(box, "".join(parts), ""))
