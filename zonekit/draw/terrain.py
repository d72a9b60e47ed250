"""Terrain textures: a mapmaker's little symbols, scattered over a card's ground."""

from __future__ import annotations

import zlib
from functools import lru_cache

from zonekit.draw.icons import icon_for
from zonekit.draw.shapes import Box, Path, Shape

# Relative paths about the middle of a patch, each within 11 units across and 8 up or down.
MOTIFS = {
    "blades": "m-6-6l12 12m-5-2l3-3m1-7l-12 12m5-2l-3-3",
    "bricks": "m-10-5h20m-20 5h20m-20 5h20m-14-10v5m8-5v5m-4 0v5",
    "bubbles": "m-6 2a3 3 0 1 0 6 0a3 3 0 1 0-6 0m9-6a1.6 1.6 0 1 0 3.2 0a1.6 1.6 0 1 0-3.2 0",
    "canes": "m-3 8v-16m-1.5 5h3m-3 6h3m5 5v-13m-1.5 7h3m-1.5-3l5-3",
    "cracks": "m-10-3l5 3 3-3 4 6 4-2 4 3m-8-1l-1 4",
    "crates": "m-5-4h10v9h-10zl10 9",
    "dips": "m-10-3q10 12 20 0m-14 1l1 2m3-2v2m4-2l-1 2",
    "dots": "m-5 1h.5m6-4h.5m2 6h.5",
    "flames": "m0 7c-7-1-4-7-2-9c0 2 1 2 1 2c0-3 0-5 2-7c0 5 8 12-1 14",
    "graves": "m-3 6v-8a3 3 0 0 1 6 0v8m-9 0h12",
    "hatching": "m-10 5l8-10m-3 10l8-10m-3 10l8-10",
    "humps": "m-11 4q7-13 14 0m-2-4q5-6 10 4",
    "peaks": "m-11 6l8-13 8 13m-3-5l3-4 6 9m-14-13l1 6-2 3",
    "reeds": "m-8 5h16m-8 0v-10m-2 10l-3-7m7 7l3-7m-9 10h8",
    "rocks": "m-8 4l1-5 5-2 4 3v4zm12 0l1-3 3 0 1 3z",
    "roofs": "m-8-1l8-6 8 6m-13-2v8h10v-8",
    "scuffs": "m-8-1h7m3 0h3m-9 4h11",
    "sparks": "m0-6q.5 5.5 6 6q-5.5.5-6 6q-.5-5.5-6-6q5.5-.5 6-6",
    "stakes": "m-9 6l8-12m-8 0l8 12m2 0l8-12m-8 0l8 12m-20-6h22",
    "swirls": "m0 1c2 0 2-3-.5-3s-3.5 5.5 1 6s6.5-8.5-.5-9.5q-5 0-7 4",
    "thicket": "m-10 5l5-12 5 12zm5 0v3m5-5l5-11 5 11zm5 0v3",
    "thorns": "m-8 4l2-7 2 7m2 0l2-9 2 9m2 0l2-7 2 7",
    "trees": "m0-8l4 6h-2l4 6h-12l4-6h-2zm0 12v4",
    "tufts": "m0 3v-6m-2 6l-2.5-4m6.5 4l2.5-4",
    "vines": "m-10 3c6 2 9-5 6-6s-3 7 3 6s7-7 4-7s0 6 6 4",
    "wards": "m1-7l-4 5h5l-4 5h5l-3 4",
    "waves": "m-10 0q2.5-4 5 0t5 0t5 0t5 0",
    "webs": "m-7-6l15 2m-15-2l12 9m-12-9l3 14m-1.5-7q1-3 4-3q-1-2 1-3m-4 11q2-5 8-5q-1-3 2-5",
    "wisps": "m-10 1h12a3 3 0 1 0-3-3m-5 7h15",
}
BARE = ("tufts", "scuffs", "dots", "blades")  # open ground: sparse, and giving way to any other texture
PATCH = 36, 25


@lru_cache(maxsize=1024)
def texture(icons: tuple[str, ...], box: Box, seed: str) -> tuple[Shape, ...]:
    """The textures of some icons, mingled. `seed` makes two cards of one terrain differ."""
    grounds = list(dict.fromkeys(icon_for(key)[:2] for key in icons))
    columns, rows = max(1, round(box.width / PATCH[0])), max(1, round(box.height / PATCH[1]))
    across, down = box.width / columns, box.height / rows
    patches: list[list[str]] = [[] for _ in grounds]
    for row in range(rows):
        for column in range(columns - row % 2):
            luck = zlib.crc32(f"{row * 7919} {seed} {column * 104729}".encode(errors="replace"))
            which = (column + row * 2 + row // 2) % len(grounds)
            if grounds[which][1] in BARE and luck >> 20 & 3 == 0:
                continue
            x = box.x + (column + 0.5 + row % 2 / 2) * across + luck % 11 - 5
            y = box.y + (row + 0.5) * down + (luck >> 8) % 7 - 3
            patches[which].append(f"M{x:.0f} {y:.0f}{MOTIFS[grounds[which][1]]}")
    return tuple(
        Path("".join(patch), stroke=hue, width=1.1, opacity=0.42)
        for (hue, _), patch in zip(grounds, patches, strict=True)
        if patch
    )
