"""A map's portraits, taken out of its shapes so that a step does not send them again."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from zonekit.draw.chart import Chart, Tile
from zonekit.draw.shapes import Image, Shape


def without_portraits(drawn: Chart) -> tuple[Chart, dict[str, str]]:
    """A chart whose pictures each have a key in place of their data URI, and the URIs by key."""
    portraits: dict[str, str] = {}

    def keyed(shapes: Sequence[Shape]) -> list[Shape]:
        portraits.update({_key(shape.href): shape.href for shape in shapes if isinstance(shape, Image)})
        return [shape._replace(href=_key(shape.href)) if isinstance(shape, Image) else shape for shape in shapes]

    def bare(tile: Tile) -> Tile:
        tokens = [chip._replace(shapes=keyed(chip.shapes)) for chip in tile.tokens]
        return replace(tile, shapes=keyed(tile.shapes), tokens=tokens)

    return replace(drawn, tiles=[bare(tile) for tile in drawn.tiles]), portraits


@lru_cache(maxsize=256)
def _key(uri: str) -> str:
    return hashlib.sha256(uri.encode("utf-8")).hexdigest()[:16]
