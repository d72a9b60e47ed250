"""A painted map's landscape, packed for the browser. js/landscape.js unpacks it."""

from __future__ import annotations

import base64
import gzip
from functools import lru_cache

from zonekit.draw import svg
from zonekit.draw.chart import Chart
from zonekit.draw.shapes import Box


def packed_landscape(drawn: Chart) -> str:
    """Its SVG, compressed, since a notebook saves it for each map. Cards have none, and give ""."""
    return _packed(drawn.landscape, drawn.box) if drawn.landscape else ""


@lru_cache(maxsize=8)
def _packed(parts: tuple[str, ...], box: Box) -> str:
    document = svg.document(box, "".join(parts), "")
    return base64.b64encode(gzip.compress(document.encode("utf-8"), compresslevel=6, mtime=0)).decode("ascii")
