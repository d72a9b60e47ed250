"""A sketch as the stated data of an encounter."""

from __future__ import annotations

import re
from dataclasses import replace

from zonekit import games
from zonekit.builders.brackets import Bracket, read_diagram, unquoted
from zonekit.files.document import Document, Place
from zonekit.model.fields import Data
from zonekit.model.findings import EncounterError, reading_files
from zonekit.model.includes import fault
from zonekit.model.parts import short_link
from zonekit.model.stated import Stated
from zonekit.names import fold, word
from zonekit.play.kit.game import Box, Game


def stated_sketch(document: Document, game: str | None = None) -> Stated:
    with reading_files():
        diagram = read_diagram(document.text, document.source)
    details = _details(diagram.prose)
    brackets, same = _distinct(diagram.boxes)
    boxes = [_box(bracket) for bracket in brackets]
    rules = games.game_named(named) if (named := game or details.pop("game", "")) else _guess(boxes)
    lines: dict[Place, int] = {("zones", index): bracket.line for index, bracket in enumerate(brackets)}
    lines |= {("links", index): line for index, (*_, line) in enumerate(diagram.links)}
    located = Document(None, document.source, lines=lines)
    try:
        zones = rules.sketch(boxes)
    except EncounterError as failure:
        raise EncounterError(fault(located, each.message, *each.place) for each in failure.findings) from None
    # A game may say that a zone is reached without links, whatever is drawn to it.
    linked = [zone.pop("links", True) for zone in zones]
    links: list[str | Data] = []
    for first, second, kind, line in diagram.links:
        if all(linked[same[id(end)]] for end in (first, second)):
            lines["links", len(links)] = line
            links.append(short_link({"zones": [zones[same[id(end)]]["name"] for end in (first, second)], "kind": kind}))
    zones = [zone | _common(bracket) for zone, bracket in zip(zones, brackets, strict=True)]
    data = {**details, "game": rules.name, "zones": zones} | ({"links": links} if links else {})
    return Stated(data, replace(located, data=data))


def _details(prose: list[str]) -> dict[str, str]:
    """A heading is the title and `game:` names the game. Any other words go into the GM's notes."""
    details: dict[str, str] = {}
    notes = []
    for line in prose:
        if found := re.fullmatch(r"(?:# *)?(game|title) *: *(.+)", line, re.IGNORECASE):
            details[found[1].lower()] = found[2]
        elif line.startswith("#") and "title" not in details and 0 < len(line.lstrip("# ")) <= 200:
            details["title"] = line.lstrip("# ")
        else:
            notes.append(line)
    return details | ({"gm_notes": "\n".join(notes)} if notes else {})


def _distinct(brackets: list[Bracket]) -> tuple[list[Bracket], dict[int, int]]:
    """A bare name that was drawn before is that zone again: the way to draw a loop or a branch."""
    zones: list[Bracket] = []
    named: dict[str, int] = {}
    same = {}
    for bracket in brackets:
        if bracket.label or bracket.notes or fold(bracket.name) not in named:
            named.setdefault(fold(bracket.name), len(zones))
            same[id(bracket)] = len(zones)
            zones.append(bracket)
        else:
            same[id(bracket)] = named[fold(bracket.name)]
    return zones, same


def _box(bracket: Bracket) -> Box:
    notes = tuple(note for note in bracket.notes if word(note) != "hidden" and not unquoted(note))
    return Box(bracket.name, bracket.label, notes, bracket.row, bracket.column, bracket.engaged)


def _common(bracket: Bracket) -> Data:
    """The notes that mean the same in every game."""
    fields = {
        "hidden": "hidden" in map(word, bracket.notes),
        "description": " ".join(filter(None, map(unquoted, bracket.notes))),
    }
    return {name: value for name, value in fields.items() if value}


def _guess(boxes: list[Box]) -> Game:
    """The game that knows the most of the sketch's words; the default, among equals."""
    notes = {note for box in boxes for note in (box.label, *box.notes) if note}
    default = games.game_named(games.DEFAULT)
    if all(map(default.knows, notes)):
        return default
    return max([default, *map(games.game_named, games.NAMES)], key=lambda game: sum(map(game.knows, notes)))
