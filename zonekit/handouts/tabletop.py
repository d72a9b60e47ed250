"""For a virtual tabletop: the ground, an overlay that fits it, and a round token for each unit, in one archive."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from zonekit.draw.chart import roomy
from zonekit.draw.painted.chart import painted
from zonekit.draw.painted.tokens import round_token
from zonekit.draw.picture import Picture, as_webp, layers_of
from zonekit.draw.shapes import Box, Shape
from zonekit.draw.styles import Style, chart_in
from zonekit.files.paths import numbered, slug
from zonekit.model.scene import Scene
from zonekit.names import fold

TOKEN_PIXELS = 320


def emptied(scene: Scene) -> Scene:
    """Its map, with no clocks, no units and nothing that comes of them."""
    zones = tuple(replace(card, figures={}, control=None, blockade=None, badges=()) for card in scene.zones)
    return replace(scene, zones=zones, units=(), clocks=())


def sheets(scene: Scene, style: Style) -> tuple[Picture, Picture]:
    """The ground and the overlay. They have one box, and so fit each other at any size."""
    scene = emptied(scene)
    drawn = painted(scene, traced=True) if style == "painted" else chart_in(style, scene, height=roomy([scene]))
    # All that is `under` an empty map is the theme's dusk, which is the ground's.
    ground = Picture(scene.title, drawn.box, [(0, 0, drawn.under)], drawn.landscape)
    return ground, Picture(scene.title, drawn.box, layers_of(replace(drawn, under=[])))


def archive(scene: Scene, style: Style, theme: str, width: int | None, height: int | None) -> bytes:
    ground, overlay = sheets(scene, style)
    overlay.check_glyphs()
    png = ground.png(theme, width, height)
    files = {"ground.png": png, "ground.webp": as_webp(png)}
    files["overlay.png"] = overlay.png(theme, width, height, paper=False)
    return _zipped(files | dict(_tokens(scene, theme)))


def _tokens(scene: Scene, theme: str) -> Iterator[tuple[str, bytes]]:
    """No two have names that any system would take for one."""
    taken: set[str] = set()
    for unit in scene.units:
        wanted = Path(f"{slug(fold(unit.name), 'unit')}.png")
        name = next(each.name for each in numbered(wanted, "~") if each.name not in taken)
        taken.add(name)
        yield f"tokens/{name}", _token(tuple(round_token(unit, TOKEN_PIXELS / 2)), theme)


@lru_cache(maxsize=32)
def _token(shapes: tuple[Shape, ...], theme: str) -> bytes:
    drawn = Picture("", Box(0, 0, 0, 0).grown(TOKEN_PIXELS / 2), [(0, 0, [*shapes])])
    drawn.check_glyphs()
    return drawn.png(theme, TOKEN_PIXELS, paper=False)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(out := io.BytesIO(), "w") as zipped:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)  # it has no date, so the same map gives the same bytes
            entry.external_attr = 0o644 << 16
            zipped.writestr(entry, content)
    return out.getvalue()
