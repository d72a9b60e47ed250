"""Edits to an adventure. Each changes its stated data, and reads it again."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from zonekit.builders import adventures
from zonekit.files.paths import PathName, absolute
from zonekit.model.adventure import Adventure
from zonekit.model.editor import amend, plain, spelling
from zonekit.model.fields import Data, Fields, keyed, listed
from zonekit.model.findings import EncounterError
from zonekit.model.picture_names import name_from


def with_details(adventure: Adventure, fields: Fields) -> Adventure:
    return adventures.read(replace(adventure.stated, data=amend(plain(adventure.stated.data), fields), included={}))


def name_in(adventure: Adventure, file: PathName) -> str:
    """What the adventure's own file must call another."""
    return name_from(adventure.stated.folder, Path(absolute(file)).resolve())


def entries_of(adventure: Adventure) -> list[Data]:
    """Each in its long form."""
    stated = listed(keyed(adventure.stated.data)["fights"])
    return [keyed(each) if isinstance(each, dict) else adventures.long_form(each) for each in stated]


def with_fight(adventure: Adventure, entry: Fields) -> Adventure:
    return _with_fights(adventure, lambda fights: fights.append(_short(dict(entry))))


def with_entry(adventure: Adventure, index: int, fields: Fields, *, afresh: bool = False) -> Adventure:
    """Amend an entry; or, `afresh`, keep only its rest."""

    def change(fights: list[object]) -> None:
        old = fights[index]
        entry = old if isinstance(old, dict) else entries_of(adventure)[index]
        entry = {"rest": adventure.rests[index] or None} if afresh else entry
        fights[index] = _short(amend(amend({}, fields), entry) if afresh else amend(entry, fields))

    return _with_fights(adventure, change)


def without_fight(adventure: Adventure, index: int) -> Adventure:
    if not adventure.fights[1:]:
        raise EncounterError("An adventure needs at least one fight. Add another first.")
    return _with_fights(adventure, lambda fights: fights.pop(index))


def with_fight_moved(adventure: Adventure, index: int, to: int) -> Adventure:
    return _with_fights(adventure, lambda fights: fights.insert(to, fights.pop(index)))


def _with_fights(adventure: Adventure, change: Callable[[list[object]], object]) -> Adventure:
    data = plain(adventure.stated.data)
    fights = data[spelling(data, "fights")] = listed(keyed(data)["fights"])
    change(fights)
    return adventures.read(replace(adventure.stated, data=data))


def _short(entry: Data) -> object:
    name = entry.get("file") or entry.get("recipe")
    return name if isinstance(name, str) and adventures.long_form(name) == entry else entry
