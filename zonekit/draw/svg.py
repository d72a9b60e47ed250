"""Shapes as SVG."""

from __future__ import annotations

import base64
import io
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from html import escape

from zonekit.draw import fonts
from zonekit.draw.shapes import Box, Image, Path, Shape, Text, number, path

FAMILIES = "'Noto Sans','Noto Sans CJK JP','Segoe UI',Helvetica,Arial,sans-serif"
SERIFS = "'Libertinus Serif',Palatino,Georgia,serif"
STYLE = f'fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="{FAMILIES}"'
_ROUND = '<clipPath id="zk-round" clipPathUnits="objectBoundingBox"><circle cx=".5" cy=".5" r=".5"/></clipPath>'
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escaped(words: str) -> str:
    return escape(_NOT_XML.sub("", words))


def element(shape: Shape, palette: Mapping[str, str]) -> str:
    faint = f' opacity="{number(shape.opacity)}"' if shape.opacity != 1 else ""
    if isinstance(shape, Image):
        return _image(shape, faint)
    return _text(shape, palette, faint) if isinstance(shape, Text) else _path(shape, palette, faint)


def _path(shape: Path, palette: Mapping[str, str], more: str) -> str:
    if shape.fill:
        more += f' fill="{palette[shape.fill]}"'
    if shape.stroke:
        more += f' stroke="{palette[shape.stroke]}" stroke-width="{number(shape.width)}"'
    if shape.dash:
        more += f' stroke-dasharray="{path(*shape.dash)}"'
    if shape.place:
        more += f' transform="translate({path(*shape.place[:2])}) scale({shape.place[2]:g})"'
    return f'<path d="{shape.d}"{more}/>'


def _image(shape: Image, more: str) -> str:
    x, y, width, height = map(number, shape.box)
    clip = ""
    if shape.round:
        # Each picture brings the same definition, so that any piece of a map stands alone.
        clip, more = _ROUND, f'{more} clip-path="url(#zk-round)"'
    place = f'x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none"'
    return f'{clip}<image {place}{more} href="{escape(shape.href)}"/>'


def _text(shape: Text, palette: Mapping[str, str], more: str) -> str:
    if shape.serif:
        more += f' font-family="{SERIFS}"'
    if shape.bold or shape.serif:
        more += ' font-weight="700"'
    if shape.anchor != "start":
        more += f' text-anchor="{shape.anchor}"'
    # Falling back from font to font is unreliable inside an SVG, so each run names its own.
    words = "".join(
        escaped(run)
        if shape.serif or face is fonts.LATIN
        else f"<tspan font-family=\"'{escaped(face.family)}'\">{escaped(run)}</tspan>"
        for face, run in fonts.runs(shape.text)
    )
    place = f'x="{number(shape.x)}" y="{number(shape.y)}" font-size="{number(shape.size)}"'
    return f'<text {place} fill="{palette[shape.fill]}"{more}>{words}</text>'


def group(x: float, y: float, shapes: Iterable[Shape], palette: Mapping[str, str]) -> str:
    inner = "".join(element(shape, palette) for shape in shapes)
    return f'<g transform="translate({path(x, y)})">{inner}</g>' if inner and (x or y) else inner


def document(box: Box, body: str, title: str, size: tuple[float, float] | None = None, css: str = "") -> str:
    wide, high = size or box[2:]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{number(wide)}" height="{number(high)}" '
        f'viewBox="{path(*box)}" role="img" {STYLE}>\n<title>{escaped(title)}</title>\n'
        f"{f'<style>{css}</style>' if css else ''}{body}\n</svg>\n"
    )


def font_faces(words: str) -> str:
    """CSS that carries our fonts, cut down to these characters, so a page looks the same on any computer."""
    # All of ASCII every time: it is small, and then one subset serves most maps.
    wanted = sorted({*words, *_COMMON})
    subsets = [
        (fonts.LATIN, "400 700", [each for each in wanted if fonts.bundled(each) is fonts.LATIN]),
        (fonts.CJK, "400", [each for each in wanted if fonts.bundled(each) is fonts.CJK]),
        (fonts.SERIF, "700", [each for each in wanted if ord(each) in fonts.SERIF.glyphs]),
    ]
    rules = []
    for face, weights, characters in subsets:
        if characters:
            source = f"url(data:font/woff;base64,{_subset(face, ''.join(characters))})"
            rules.append(f"@font-face{{font-family:'{face.family}';font-weight:{weights};src:{source}}}")
    return "".join(rules)


_COMMON = "".join(map(chr, range(32, 127))) + "×·–−…’"


@lru_cache(maxsize=16)
def _subset(face: fonts.Face, characters: str) -> str:
    from fontTools import subset

    options = subset.Options(layout_features=[], hinting=False, name_IDs=[0, 1, 2, 13, 14], notdef_outline=True)
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "BASE", "STAT", "MVAR", "vhea", "vmtx", "VORG"]
    cutter = subset.Subsetter(options)
    cutter.populate(text=characters)
    with face.open() as font:
        cutter.subset(font)
        font.flavor = "woff"
        font.save(out := io.BytesIO())
    return base64.b64encode(out.getvalue()).decode("ascii")
