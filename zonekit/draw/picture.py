"""The map as a picture, with its title, clocks and legend: SVG and PNG."""

from __future__ import annotations

import io
import warnings
from dataclasses import dataclass

from zonekit.draw import clocks, fonts, svg, themes
from zonekit.draw.chart import Chart, roomy
from zonekit.draw.legend import keys, legend
from zonekit.draw.lettering import block
from zonekit.draw.overlay import NOTHING, Overlay
from zonekit.draw.painted.mount import mounted, painted_keys
from zonekit.draw.shapes import Box, Path, Shape, Text, line, polygon, rectangle
from zonekit.draw.styles import Style, chart_in
from zonekit.draw.typeset import typeset
from zonekit.model.scene import Scene

Layer = tuple[float, float, list[Shape]]
_PNG = """#let data = json(bytes(sys.inputs.data))
#set page(width: data.width * 1pt, height: data.height * 1pt, margin: 0pt, fill: rgb(data.paper))
#image(bytes(data.svg), format: "svg", width: 100%, height: 100%, fit: "contain")"""


@dataclass(frozen=True)
class Picture:
    title: str
    box: Box
    layers: list[Layer]
    landscape: tuple[str, ...] = ()  # under the layers
    type_size: float = 0  # of its smallest type, if it has promised a size

    @property
    def words(self) -> str:
        return " ".join(shape.text for *_, shapes in self.layers for shape in shapes if isinstance(shape, Text))

    def size(self, width: int | None, height: int | None, scale: float) -> tuple[int, int]:
        """In pixels. A side that is not given follows from the other, or else from `scale`."""
        if width or height:
            scale = width / self.box.width if width else (height or 0) / self.box.height
        return width or max(1, round(self.box.width * scale)), height or max(1, round(self.box.height * scale))

    def svg(
        self,
        theme: str = "colour",
        width: int | None = None,
        height: int | None = None,
        *,
        with_fonts: bool = False,
        paper: bool = True,
    ) -> str:
        palette = themes.palette(theme)
        ground = [svg.element(Path(rectangle(self.box), "paper"), palette)] if paper else []
        layers = (svg.group(x, y, shapes, palette) for x, y, shapes in self.layers if shapes)
        body = "\n".join([*ground, *self.landscape, *layers])
        css = svg.font_faces(self.words) if with_fonts else ""
        return svg.document(self.box, body, self.title, self.size(width, height, 1), css)

    def png(
        self, theme: str = "colour", width: int | None = None, height: int | None = None, *, paper: bool = True
    ) -> bytes:
        """Given both sides, the map is centred on paper of that size. With no `paper`, that is transparent."""
        wide, high = self.size(width, height, min(2, 6000 / max(self.box[2:])))
        fill = themes.palette(theme)["paper"] if paper else "#00000000"
        return typeset(_PNG, {"svg": self.svg(theme, paper=paper), "width": wide, "height": high, "paper": fill}, "png")

    def check_glyphs(self) -> None:
        fonts.warn_of_missing(self.words)


def compact(png: bytes) -> bytes:
    """Half the size, in fewer colours: for pictures that are kept in a notebook or a repository."""
    from PIL import Image

    with Image.open(io.BytesIO(png)) as image:
        few = image.convert("RGB").quantize(192, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
    few.save(out := io.BytesIO(), "PNG", optimize=True)
    return out.getvalue()


def as_webp(png: bytes) -> bytes:
    from PIL import Image

    with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(png)) as image:  # of its size, which is ours
        image.convert("RGB").save(out := io.BytesIO(), "WEBP", quality=88)
    return out.getvalue()


def layers_of(drawn: Chart) -> list[Layer]:
    return [
        *((0, 0, road.strokes) for road in drawn.roads),
        (0, 0, drawn.under),
        *((0, 0, road.signs) for road in drawn.roads),
        *((*tile.box.centre, tile.shapes) for tile in drawn.tiles),
        *((*chip.box.moved(*tile.box.centre).centre, [*chip.shapes]) for tile in drawn.tiles for chip in tile.tokens),
        (0, 0, drawn.over),
    ]


def moment(scene: Scene) -> str:
    return " · ".join(part for part in (f"Round {scene.round}" if scene.round else "", scene.status) if part)


def picture(
    scene: Scene,
    overlay: Overlay = NOTHING,
    *,
    title: bool = True,
    key: bool = True,
    caption: str = "",
    aspect: float = 0,
    style: Style = "cards",
    handout: bool = False,
) -> Picture:
    """`title` puts it in a frame under its title and `caption`; `key` adds the legend; `aspect` is as for `roomy`."""
    drawn = chart_in(style, scene, overlay, roomy([scene], aspect), handout)
    layers, box = layers_of(drawn), drawn.box
    under = " · ".join(part for part in (caption, "GM's map" if scene.audience == "gm" else "") if part)
    if style == "painted":
        entries = painted_keys(scene, drawn, overlay) if key else []
        shapes, box = mounted(drawn, scene.clocks, entries, (scene.title, under) if title else None)
        return Picture(scene.title, box, [*layers, (0, 0, shapes)], drawn.landscape, drawn.type_size)
    if title or key or scene.clocks:
        wide = max(box.width, 640)
        box = Box(box.centre[0] - wide / 2, box.y, wide, box.height)
    if scene.clocks:
        dials, high = clocks.in_rows(scene.clocks, box.x + 20, box.bottom + 14, box.width - 40, 15)
        layers.append((0, 0, [*_rule(box, box.bottom + 6), *dials]))
        box = box._replace(height=box.height + high + 18)
    if key and (entries := keys([scene], overlay)):
        placed, high = legend(entries, box.width - 40)
        layers.append((0, 0, _rule(box, box.bottom + 6)))
        layers += [(box.x + 20 + x, box.bottom + 16 + y, shapes) for x, y, shapes in placed]
        box = box._replace(height=box.height + high + 20)
    if title:
        high = 82 if under else 62
        box = Box(box.x, box.y - high, box.width, box.height + high)
        heading: list[Shape] = [
            *block(scene.title, Box(box.x + 20, box.y + 4, box.width - 40, 46), 32, 13, "ink", True, "middle"),
            *block(under, Box(box.x + 20, box.y + 49, box.width - 40, 20), 15, 9, "soft", False, "middle"),
        ]
        layers.append((0, 0, [*heading[: None if under else -1], *_rule(box, box.y + high - 4), *_frame(box)]))
        box = box.grown(26)
    return Picture(scene.title, box, layers)


def _rule(box: Box, y: float) -> list[Shape]:
    x = box.centre[0]
    rule = line((box.x + 20, y), (x - 14, y)) + line((x + 14, y), (box.right - 20, y))
    return [Path(rule, stroke="faint"), Path(polygon((x - 7, y), (x, y - 4), (x + 7, y), (x, y + 4)), "faint")]


def _frame(box: Box) -> list[Shape]:
    return [Path(rectangle(box.grown(14)), stroke="line", width=2.4), Path(rectangle(box.grown(9)), stroke="faint")]
