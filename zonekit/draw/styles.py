"""The two ways to draw a map, and which of them suits."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, get_args

from zonekit.draw import cards
from zonekit.draw.chart import Chart, chart
from zonekit.draw.overlay import NOTHING, Overlay
from zonekit.draw.painted.chart import is_legible, painted
from zonekit.draw.themes import PALETTES, palette
from zonekit.model.scene import Scene

Style = Literal["painted", "cards"]
STYLES: tuple[Style, ...] = get_args(Style)


def style_for(scenes: Sequence[Scene], wanted: Style = "painted", theme: str = "colour") -> Style:
    """Cards also serve the ink theme, and a map that is too large to read when painted."""
    is_ink = palette(theme) is PALETTES["ink"]
    return "painted" if wanted == "painted" and not is_ink and all(map(is_legible, scenes)) else "cards"


def chart_in(
    style: Style, scene: Scene, overlay: Overlay = NOTHING, height: float = cards.HEIGHT, handout: bool = False
) -> Chart:
    """`style` is what `style_for` gave, and `height` is that of a card."""
    return painted(scene, overlay, handout) if style == "painted" else chart(scene, overlay, height)
