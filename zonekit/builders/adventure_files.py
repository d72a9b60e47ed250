"""An adventure as data that needs no other file."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

from zonekit.builders.portable import self_contained
from zonekit.model.adventure import Adventure
from zonekit.model.editor import amend
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, keyed
from zonekit.model.picture_names import name_from, renamed
from zonekit.model.repairs import without_misfits


def written_out(adventure: Adventure, name_pictures: Callable[[Encounter, Data], Data] | None = None) -> Data:
    """Its pictures are named as from its own folder, unless `name_pictures` says otherwise."""

    def from_home(fight: Encounter, data: Data) -> Data:
        return pictures_from(adventure.stated.folder, fight, data)

    fights = [without_misfits(fight) for fight in adventure.fights]
    return joined(adventure, [(name_pictures or from_home)(fight, self_contained(fight)) for fight in fights])


def pictures_from(folder: Path, fight: Encounter, data: Data) -> Data:
    def rename(_: str, name: str) -> str:
        path = fight.origin.pictures.file_of(name)
        return name_from(folder, path) if path else name

    return renamed(data, rename)


def joined(adventure: Adventure, fights: Sequence[Data]) -> Data:
    """The adventure with these fights written in it. Their party is stated once, for all."""
    top = dict.fromkeys(("format", "game", "party"))
    entries = [
        amend({"title": fight.title, "rest": rest} | amend(keyed(data), top), {"rest": rest or None})
        for data, fight, rest in zip(fights, adventure.fights, adventure.rests, strict=True)
    ]
    words = {name: getattr(adventure, name) for name in ("title", "game", "description", "gm_notes")}
    whole: Data = {**words, "party": keyed(fights[0]).get("party"), "fights": entries}
    return keyed(whole)
