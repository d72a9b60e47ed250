"""What a zone, a gimmick and the land between look like, where the GM has not said."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from zonekit.draw.painted.art import grounds, lands, scenery
from zonekit.model.scene import Card, Mark
from zonekit.names import fold, word

USUAL_LAND, USUAL_GROUND = "farmland", "plain"
TITLE_VOTES, HINT_VOTES = 2.5, 0.5
_WITHIN = "of|at|in|on|under|below|through|across"
_APART = "to|by|near|over|above|behind|before|beside|beyond|outside"
_JOINT = re.compile(f" ({_WITHIN}|{_APART}) |(?<=^outside) ")
_ELSEWHERE = re.compile(rf"\b({_APART}) .*")


class Look(NamedTuple):
    ground: str
    land: str  # what lies round it, or "" if any land will do


def _named(text: str, rows: Iterable[tuple[str, Sequence[str]]]) -> str:
    """The row whose word names the thing itself: a Castle Town is a town, and a Road to the Castle a road."""
    text = fold(text)
    joint = _JOINT.search(text)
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
def _hinted(name: str, among: tuple[str, ...]) -> str:
    """The ground that a vague word suggests, of those that belong to these lands."""
    return _named(name, ((key, ground.hints) for key, ground in grounds().items() if ground.land in among))


def _here(name: str) -> str:
    """Without what it only leads to or stands near."""
    return _ELSEWHERE.sub("", fold(name))


@lru_cache(maxsize=4096)
def _evident(name: str, icons: tuple[str, ...]) -> str:
    if fold(name).removeprefix("the ") == icons[0]:  # it says no more than its role or its feature does
        name = ""
    elif _hinted(_here(name), ("", *lands())):  # a Path to the Cave is no cave
        name = _here(name)
    if named := _named(name, ((key, ground.words) for key, ground in grounds().items())):
        return named
    return next((key for icon in icons for key, ground in grounds().items() if icon in ground.icons), "")


def _evident_ground(card: Card) -> str:
    """As stated, or else from its name, its feature or its gimmicks. A secret one would make the GM's map differ."""
    if word(card.ground) in grounds():
        return word(card.ground)
    return _evident(card.name, (card.icon, *(mark.icon for mark in card.marks if not mark.secret)))


def _is_roofed(land: str) -> bool:
    return bool(land) and not lands()[land].sky


@lru_cache(maxsize=4096)
def _guessed_ground(name: str, role: str, land: str) -> str:
    of_role = next((key for key, ground in grounds().items() if role in ground.roles), USUAL_GROUND)
    if role == "outside":
        return of_role
    # A vague word digs no cave under the open sky: the Mouth of the Pass is no maw.
    anywhere = ("", *(key for key, each in lands().items() if each.sky or not each.local))
    return _hinted(name, (land,)) or lands()[land].plain or _hinted(name, anywhere) or of_role


def _own_land(card: Card, ground: str) -> str:
    """An Underground Storeroom is a storeroom, but not in a house. The Road to the Mine is still in the open."""
    named = _land_named(_here(card.name))
    return named if _is_roofed(named) else grounds()[ground].land


def land_of(title: str, cards: Iterable[Card]) -> str:
    """By the votes of the title and the zones. Gimmicks and late zones have none, so no battle changes its land."""
    opening = [card for card in cards if not card.late and card.icon != "outside"]
    votes: dict[str, float] = defaultdict(float)  # "" is any land in the open
    in_the_open = 0
    for card in opening:
        if ground := _evident_ground(replace(card, marks=())):
            votes[_own_land(card, ground)] += 1
            in_the_open += not _is_roofed(_own_land(card, ground))
        else:
            hinted = [land for land in ("", *lands()) if _hinted(card.name, (land,))]
            for land in hinted:
                votes[land] += HINT_VOTES / len(hinted)
    if named := _land_named(title):
        votes[named] += TITLE_VOTES
    # One shed does not put a roof over a farm, nor do two hamlets make a city of a battlefield.
    for_a_roof = sum(count for land, count in votes.items() if _is_roofed(land))
    is_unopposed = all(map(_is_roofed, votes)) and for_a_roof >= max(1, len(opening) / 2)
    has_roof = for_a_roof > max(1, in_the_open) or is_unopposed
    needed = max(0 if len(opening) == 1 else 1, len(opening) * 0.3)
    voted = (land for land in lands() if land in votes)
    standing = (land for land in voted if (has_roof if _is_roofed(land) else votes[land] > needed))
    return max(standing, key=votes.__getitem__, default=USUAL_LAND)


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
    # A Wall of Fire is fire, and a Locked Gate is locked.
    telling = ((key, words) for key, words in rows.items() if key not in ("gate", "wall"))
    by_word = _named(mark.name, telling) or _named(mark.name, rows.items())
    return by_name or (mark.icon if mark.icon in rows else by_word) or "plain"
