"""What a zone, a gimmick and the land between look like, where the GM has not said."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from zonekit.draw.painted.art import grounds, lands, scenery
from zonekit.model.scene import Card, Mark
from zonekit.names import fold, word

USUAL_LAND, USUAL_GROUND = "farmland", "plain"
TITLE_VOTES = 2.5
_PREPOSITION = re.compile(" (of|to|at|by|in|on|near|under|over|above|below|behind|before|through|across) ")


class Look(NamedTuple):
    ground: str
    land: str  # what lies round it, or "" if any land will do


def _named(text: str, rows: Iterable[tuple[str, Sequence[str]]]) -> str:
    """The row whose word names the thing itself: a Castle Town is a town, and a Road to the Castle a road."""
    text = fold(text)
    joint = _PREPOSITION.search(text)
    head = joint.start() if joint else len(text)
    found = []
    for key, words in rows:
        for each in filter(text.__contains__, words):
            pattern = rf"\b{re.escape(each)}(?=(e?s)?\b)" if each.isascii() else re.escape(each)
            found += [(match.start() < head, match.end(), len(each), key) for match in re.finditer(pattern, text)]
    return max(found)[-1] if found else ""


@lru_cache(maxsize=1024)
def _land_named(text: str) -> str:
    return _named(text, ((key, land.words) for key, land in lands().items()))


@lru_cache(maxsize=4096)
def _evident(name: str, icons: tuple[str, ...]) -> str:
    if named := _named(name, ((key, ground.words) for key, ground in grounds().items())):
        return named
    return next((key for icon in icons for key, ground in grounds().items() if icon in ground.icons), "")


def _evident_ground(card: Card) -> str:
    """As stated, or else from its name, its feature or its gimmicks. A secret one would make the GM's map differ."""
    if word(card.ground) in grounds():
        return word(card.ground)
    return _evident(card.name, (card.icon, *(mark.icon for mark in card.marks if not mark.secret)))


@lru_cache(maxsize=4096)
def _guessed_ground(name: str, role: str, land: str) -> str:
    of_role = next((key for key, ground in grounds().items() if role in ground.roles), USUAL_GROUND)
    hinted = _named(name, ((key, ground.hints) for key, ground in grounds().items()))
    if role == "outside":
        return of_role
    at_home = _named(name, ((key, ground.hints) for key, ground in grounds().items() if ground.land == land))
    return at_home or lands()[land].plain or hinted or of_role


def _own_land(card: Card, ground: str) -> str:
    """An Underground Storeroom is a storeroom, but not in a house."""
    named = _land_named(card.name)
    return named if named and not lands()[named].sky else grounds()[ground].land


def land_of(title: str, cards: Iterable[Card]) -> str:
    """By the votes of the title and the zones. Gimmicks and late zones have none, so no battle changes its land."""
    opening = [card for card in cards if not card.late and card.icon != "outside"]
    lasting = ((card, _evident_ground(replace(card, marks=()))) for card in opening)
    own_lands = [_own_land(card, ground) for card, ground in lasting if ground]
    votes = {key: own_lands.count(key) + (TITLE_VOTES if key == _land_named(title) else 0) for key in lands()}
    # One shed does not put a roof over a farm, nor do two hamlets make a city of a battlefield.
    in_the_open = sum(not key or lands()[key].sky for key in own_lands)
    least = min(1, len(opening) - 1) if opening else 1
    needed = {key: max(least, len(opening) * 0.3 if land.sky else in_the_open) for key, land in lands().items()}
    return max((key for key in votes if votes[key] > needed[key]), key=votes.__getitem__, default=USUAL_LAND)


def look_of(card: Card, land: str) -> Look:
    ground = _evident_ground(card) or _guessed_ground(card.name, card.icon, land)
    if word(card.ground) != ground:  # a River in a cavern has no willows, unless the GM says so
        ground = lands()[land].instead.get(ground, ground)
    return Look(ground, _own_land(card, ground))


@lru_cache(maxsize=4096)
def scenery_of(mark: Mark) -> str:
    """By its whole name, as Poison Mist is no mere mist; or by its icon; or by a word. Or else it gets a signpost."""
    rows = {key: (key, *row.words) for key, row in scenery().items()}
    by_name = next((key for key, words in rows.items() if word(mark.name) in words), "")
    return by_name or (mark.icon if mark.icon in rows else _named(mark.name, rows.items())) or "plain"
