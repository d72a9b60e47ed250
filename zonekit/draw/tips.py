"""What a zone, a unit or a link says when it is pointed at: rows of (heading, words). The first is its title."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from zonekit.draw.captions import printed_ends, printed_name
from zonekit.draw.cards import holder, role
from zonekit.draw.links import KINDS
from zonekit.draw.overlay import Marker
from zonekit.model.scene import Card, Mark, Token, Way
from zonekit.names import proper

Tip = list[tuple[str, str]]


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def flagged(words: str, secret: bool) -> str:
    return f"{words} (secret)" if secret else words


def _kept(title: tuple[str, str], marker: Marker | None, marks: Iterable[Mark], *rows: tuple[str, str]) -> Tip:
    marked = [(marker.label, marker.tip)] if marker and (marker.label or marker.tip) else []
    rules = [(flagged(mark.label, mark.secret), mark.rule) for mark in marks]
    return [title, *marked, *rules, *(row for row in rows if row[1])]


def _kind(*words: str, secret: bool) -> str:
    return " · ".join(word for word in (*words, "secret" if secret else "") if word)


def figures(card: Card) -> str:
    counted = ", ".join(f"{side} {value}" for side, value in card.figures.items()) if any(card.figures.values()) else ""
    return ". ".join(part for part in (counted, holder(card)) if part)


def zone_tip(card: Card, units: Sequence[Token], figure: str, marker: Marker | None) -> Tip:
    return _kept(
        (printed_name(card), _kind(role(card), secret=card.secret)),
        marker,
        card.marks,
        (sentence(card.role), card.rule),
        (figure, figures(card)),
        ("To enter", card.entry),
        ("Now", ", ".join(card.badges)),
        ("Here", ", ".join(unit.name for unit in units if not unit.out)),
        ("", card.description),
        ("GM", card.gm_notes),
    )


def vitals(unit: Token) -> Tip:
    hurt = "hurt" if unit.hurt else ""
    rows = [
        ("Members", "" if unit.count is None else str(unit.count)),
        ("Wounds left", "{} of {}".format(*unit.wounds) if unit.wounds else ""),
        ("Energy", "{} of {}".format(*unit.energy) if unit.energy else ""),
        ("Now", ", ".join(filter(None, (unit.out or hurt, *unit.conditions)))),
    ]
    return [row for row in rows if row[1]]


def token_tip(unit: Token, marker: Marker | None) -> Tip:
    title = unit.name, _kind(unit.side, unit.rank, secret=unit.secret)
    return _kept(title, marker, (), *vitals(unit), *unit.stats, ("", unit.description), ("GM", unit.gm_notes))


def link_tip(way: Way, marker: Marker | None) -> Tip:
    title = printed_ends(way), _kind(KINDS[way.kind].lower(), secret=way.secret)
    toward = proper(way.toward or "")
    return _kept(title, marker, way.marks, ("Toward", toward), ("", way.description), ("GM", way.gm_notes))
