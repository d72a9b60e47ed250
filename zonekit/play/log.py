"""What happened, in plain words, for each audience: every entry in full, and the short lines that they make."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html import escape
from typing import Literal, NamedTuple

from zonekit.model.display import Printer
from zonekit.model.words import Audience

Kind = Literal["action", "roll", "harm", "change", "round", "event", "note", "end", "recap"]
# How an entry joins the short log:
#   line, heading  it starts a line; a heading is dropped if nothing comes under it
#   result         "Aki attacks Oni" goes on ": 12 against 10", and then ", 1 Wound"
#   verdict        a result that goes without saying if another follows: "a hit"
#   clause         "Aki moves to Hall" goes on " and takes 1 Wound"
#   sentence       a further sentence on the same line
#   before, after  it is only a detail, of the line before it or after it
#   never          it is left out
Join = Literal["line", "heading", "result", "verdict", "clause", "sentence", "before", "after", "never"]


@dataclass(frozen=True, slots=True)
class Gist:
    """An entry's part in the short log. A `verdict` follows its text."""

    joins: Join
    text: str | None = None  # None if it is the entry's own
    verdict: str = ""


@dataclass(frozen=True, slots=True)
class Entry:
    """One thing that happened. `told` is the players' version of it: None if they learn nothing."""

    round: int
    kind: Kind
    text: str
    reasons: tuple[str, ...] = ()
    told: str | None = None
    told_reasons: tuple[str, ...] = ()
    gist: Gist | None = None  # without one, it is a line to itself
    told_gist: Gist | None = None

    def seen_by(self, audience: Audience) -> Entry | None:
        if audience == "gm":
            return self
        if self.told is None:
            return None
        told = self.told, self.told_reasons
        return Entry(self.round, self.kind, *told, *told, self.told_gist, self.told_gist)

    def __str__(self) -> str:
        return f"{self.text} ({' '.join(self.reasons)})" if self.reasons else self.text


class Piece(NamedTuple):
    joins: Join
    text: str
    secret: bool  # the players are not told


@dataclass(frozen=True, slots=True)
class Line:
    """An action with all that came of it, or anything else that stands by itself."""

    round: int
    kind: Kind
    pieces: tuple[Piece, ...]  # each with the punctuation that joins it
    entries: tuple[Entry, ...]

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)

    @property
    def details(self) -> list[str]:
        """The arithmetic and the rulings behind it. Nothing, if the line says all that its entries do."""
        if self.pieces[0].joins == "heading":
            return []
        said = self.text.lower().replace("the ", "")
        if all(not each.reasons and each.text.lower().replace("the ", "") in said for each in self.entries):
            return []
        return [" ".join((each.text, *each.reasons)) for each in self.entries]


def lines_of(entries: Iterable[Entry]) -> list[Line]:
    lines = [_line(group) for group in _grouped(entries)]
    return [
        line
        for line, following in zip(lines, [*lines[1:], None], strict=False)
        if line.pieces[0].joins != "heading" or not following or following.kind not in ("recap", "round", "end")
    ]


def _joins(entry: Entry) -> Join:
    return entry.gist.joins if entry.gist else "line"


def _grouped(entries: Iterable[Entry]) -> list[list[Entry]]:
    groups: list[list[Entry]] = []
    waiting: list[Entry] = []
    for entry in (each for each in entries if _joins(each) != "never"):
        joins = _joins(entry)
        if joins == "after" or (joins == "before" and (waiting or not groups)):
            waiting.append(entry)
            continue
        if joins in ("line", "heading"):
            groups.append([*waiting, entry])
        elif groups:  # the line goes on, so any details in between are its own
            groups[-1] += [*waiting, entry]
        else:  # a part of a log may begin in the middle of a line
            groups.append([*waiting, Entry(entry.round, entry.kind, entry.text, entry.reasons, entry.told)])
        waiting = []
    return groups


def _line(entries: list[Entry]) -> Line:
    head = next(entry for entry in entries if _joins(entry) in ("line", "heading"))
    return Line(head.round, head.kind, tuple(_punctuated(list(_pieces(entries)))), tuple(entries))


def _pieces(entries: Iterable[Entry]) -> Iterator[Piece]:
    for entry in entries:
        gist, secret = entry.gist or Gist("line"), entry.told is None
        if gist.joins not in ("before", "after"):
            yield Piece(gist.joins, entry.text if gist.text is None else gist.text, secret)
            if gist.verdict:
                yield Piece("verdict", gist.verdict, secret)


def _punctuated(pieces: list[Piece]) -> Iterator[Piece]:
    pieces = [piece for piece in pieces if piece.text]
    nexts = [*(piece.joins for piece in pieces[1:]), "line"]
    pieces = [each for each, then in zip(pieces, nexts, strict=False) if (each.joins, then) != ("verdict", "result")]
    pieces = pieces or [Piece("line", "", False)]
    for at, piece in enumerate(pieces):
        before, then = pieces[at - 1].joins, pieces[at + 1].joins if pieces[at + 1 :] else "line"
        if piece.joins in ("result", "verdict"):
            start, end = ", " if before in ("result", "verdict") or ": " in pieces[0].text else ": ", "."
        elif piece.joins == "clause":
            start, end = ", " if then == "clause" else " and ", "."
        else:
            start, end = " " if piece.joins == "sentence" else "", ""
        text = start + piece.text + end
        yield piece._replace(text=text.removesuffix(".") if then in ("result", "verdict", "clause") else text)


class Log(list[Entry]):
    """Every entry. It prints a line for each action, and in a notebook a click on one shows its arithmetic."""

    def in_full(self) -> str:
        """Each entry, with its dice, its modifiers and the house rulings behind it."""
        return "\n".join(_indented(entry.kind, str(entry)) for entry in self)

    def __repr__(self) -> str:
        return self.in_full()

    def __str__(self) -> str:
        return "\n".join(_indented(line.kind, line.text) for line in lines_of(self))

    def _repr_pretty_(self, printer: Printer, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        return f'<div style="max-width:60em">{"".join(map(_as_html, lines_of(self)))}</div>'


def _indented(kind: Kind, text: str) -> str:
    return text if kind in ("round", "end") else f"  {text}"


_BOLD = "font-weight:bold;margin-top:.5em"
_STYLES = {"round": _BOLD, "end": _BOLD, "recap": "margin:.3em 0 0 1em;font-style:italic"}


def _as_html(line: Line) -> str:
    style, text = _STYLES.get(line.kind, "margin-left:1em"), escape(line.text)
    if not (details := "<br>".join(map(escape, line.details))):
        return f'<div class="tex2jax_ignore mathjax_ignore" style="{style}">{text}</div>'
    return (
        f'<details class="tex2jax_ignore mathjax_ignore" style="{style}">'
        f'<summary style="display:block;cursor:pointer">{text} <small style="opacity:.6">why?</small></summary>'
        f'<small style="display:block;margin-left:1em">{details}</small></details>'
    )
