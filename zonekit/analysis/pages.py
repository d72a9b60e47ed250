"""A result as a page of tables and plots, which prints as text in a terminal and as HTML in a notebook."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import NamedTuple

from zonekit.draw import svg
from zonekit.draw.overlay import Overlay
from zonekit.draw.picture import Picture, picture
from zonekit.draw.themes import PALETTES
from zonekit.model.display import Printer
from zonekit.model.scene import Scene
from zonekit.names import width

CAVEAT = (
    "This measures zonekit's built-in tactics and house rulings, not real players: "
    "yours will find tricks, and make mistakes, that it does not."
)
_LINE = 100


class Cell(NamedTuple):
    text: str
    tip: str = ""
    tone: str = ""  # a colour of the palette


Content = str | Cell | Picture  # what one place in a table holds


class PageTable(NamedTuple):
    """`align` has a < or a > for each column. A column of plots is left out of the text."""

    heads: Sequence[str]
    align: str
    rows: Sequence[Sequence[Content]]


class Map(NamedTuple):
    scene: Scene
    overlay: Overlay


class Section(NamedTuple):
    """Narrow sections stand side by side where there is room."""

    heading: str
    parts: Sequence[str | PageTable | Picture | Map]
    narrow: bool = False


class Page(NamedTuple):
    title: str
    verdict: str
    sections: Sequence[Section]
    notes: Sequence[str] = ()


class Result:
    """Whatever has a page."""

    __slots__ = ()

    def _page(self) -> Page:
        raise NotImplementedError

    def to_html(self, *, map: bool = True) -> str:
        """Markup that follows the notebook's light or dark theme, and needs no script or network."""
        return _html(self._page(), map)

    def _repr_html_(self) -> str:
        return self.to_html()

    def _repr_pretty_(self, printer: Printer, cycle: bool) -> None:
        printer.text(repr(self))

    def __repr__(self) -> str:
        return "\n".join(_lines(self._page()))


def plural(count: int, thing: str) -> str:
    return f"1 {thing}" if count == 1 else f"{count:,} {thing}s"


# Text


def _lines(page: Page) -> Iterator[str]:
    yield page.title
    yield from textwrap.wrap(page.verdict, _LINE)
    for section in page.sections:
        lines = [line for part in section.parts for line in _part_lines(part)]
        if lines:
            yield from ("", section.heading, *(f"  {line}" for line in lines))
    if page.notes:
        yield from ("", *(line for note in page.notes for line in textwrap.wrap(note, _LINE)))


def _part_lines(part: str | PageTable | Picture | Map) -> list[str]:
    if isinstance(part, str):
        return textwrap.wrap(part, _LINE - 2)
    if not isinstance(part, PageTable) or not part.rows:
        return []
    columns = []
    for head, align, *cells in zip(part.heads, part.align, *part.rows, strict=True):
        if not any(isinstance(cell, Picture) for cell in cells):
            column = [head, *cells] if any(part.heads) else cells
            words = [cell.text if isinstance(cell, Cell) else cell for cell in column]
            wide = max(map(width, words))
            padded = [(each, " " * (wide - width(each))) for each in words]
            columns.append([each + pad if align == "<" else pad + each for each, pad in padded])
    return ["  ".join(row).rstrip() for row in zip(*columns, strict=True)]


# HTML

_PAINT = {name: f"var(--zk-{name},{hue})" for name, hue in PALETTES["colour"].items()}
_DARK = 'body[data-jp-theme-light="false"] .zk-result,.vscode-dark .zk-result,html[theme="dark"] .zk-result'


def _html(page: Page, with_map: bool) -> str:
    css = (files(__package__) / "pages.css").read_text(encoding="utf-8")
    dark = ";".join(f"--zk-{name}:{hue}" for name, hue in PALETTES["dark"].items())
    sections = ""
    for section in page.sections:
        if inner := "".join(_part(part) for part in section.parts if with_map or not isinstance(part, Map)):
            kind = "zk-narrow" if section.narrow else "zk-wide"
            sections += f'<section class="{kind}"><h4>{svg.escaped(section.heading)}</h4>{inner}</section>'
    notes = "".join(f'<p class="zk-note">{svg.escaped(note)}</p>' for note in page.notes)
    # Without the last two classes, Jupyter would set what stands between two dollar signs as mathematics.
    return (
        f'<div class="zk-result mathjax_ignore tex2jax_ignore"><style>{css}{_DARK}{{{dark}}}</style>'
        f'<h3>{svg.escaped(page.title)}</h3><p class="zk-verdict">{svg.escaped(page.verdict)}</p>'
        f'<div class="zk-sections">{sections}</div>{notes}</div>'
    )


def _part(part: str | PageTable | Picture | Map) -> str:
    if isinstance(part, str):
        return f"<p>{svg.escaped(part)}</p>"
    if isinstance(part, Picture):
        return _svg(part)
    if isinstance(part, Map):
        return f'<div class="zk-ground">{_svg(picture(*part, title=False))}</div>'
    if not part.rows:
        return ""
    heads = _row("th", part.heads, part.align) if any(part.heads) else ""
    rows = "".join(_row("td", row, part.align) for row in part.rows)
    return f'<div class="zk-table"><table>{heads}{rows}</table></div>'


def _row(tag: str, cells: Sequence[Content], aligns: str) -> str:
    inner = "".join(_cell(tag, cell, align) for cell, align in zip(cells, aligns, strict=True))
    return f"<tr>{inner}</tr>" if inner else ""


def _cell(tag: str, cell: Content, align: str) -> str:
    if isinstance(cell, Picture):
        return f'<td class="zk-plot">{_svg(cell)}</td>'
    words, tip, tone = Cell(cell) if isinstance(cell, str) else cell
    attributes = ' class="zk-figure"' if align == ">" else ""
    if tip:
        attributes += f' title="{svg.escaped(tip)}"'
    if tone:
        attributes += f' style="color:{_PAINT[tone]}"'
    return f"<{tag}{attributes}>{svg.escaped(words)}</{tag}>"


def _svg(drawn: Picture) -> str:
    body = "".join(svg.group(x, y, shapes, _PAINT) for x, y, shapes in drawn.layers)
    return svg.document(drawn.box, body, drawn.title)
