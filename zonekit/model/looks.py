"""What an encounter says of how it looks. A slip in that never stops a fight: it gets a warning."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from zonekit.files.document import Place
from zonekit.files.reader import read_file
from zonekit.model.encounter import Encounter
from zonekit.model.findings import Finding, warning
from zonekit.model.parts import Unit, Zone
from zonekit.model.picture_names import Use, is_named, named_in
from zonekit.model.pictures import NoPicture
from zonekit.model.scene import Scene
from zonekit.names import suggest

# The painter's table. Only its keys are read here, so that forms and checks need no painter.
_GROUNDS = Path(__file__).parents[1] / "draw" / "painted" / "grounds.yaml"
_MOST_TEMPLATES = 50  # of a larger bestiary, a portrait is read only once a unit has it
_INSTEAD = {"background": "Until then, the map is painted.", "portrait": "Until then, the token is plain."}


class ArtWarning(UserWarning):
    """A map was drawn without a ground or a picture that its encounter names."""


@cache
def grounds() -> tuple[str, ...]:
    return tuple(read_file(_GROUNDS).data)


def slips_in_looks(encounter: Encounter) -> Iterator[Finding]:
    for place, part in _parts(encounter, ()):
        if isinstance(part, Zone) and part.ground and part.ground not in grounds():
            yield warning(_no_ground(part.ground), *place, "ground")
    for (use, name), place in pictures_in(encounter).items():
        try:
            encounter.origin.pictures.read(use, name)
        except NoPicture as fault:
            yield warning(f"{fault} {_INSTEAD[use]}", *place, use)


def slips_in_play(encounter: Encounter, scene: Scene) -> Iterator[Finding]:
    """Those of the zones that the GM has added during the battle."""
    designed = {part.name for _, part in _parts(encounter, ()) if isinstance(part, Zone)}
    for card in scene.zones:
        if card.ground and card.name not in designed and card.ground not in grounds():
            yield Finding("warning", _no_ground(card.ground), f'zone "{card.name}", ground')


def _no_ground(name: str) -> str:
    return f'There is no ground "{name}", so zonekit chooses one. {suggest(name, grounds())}'


def pictures_in(encounter: Encounter) -> dict[tuple[Use, str], Place]:
    """Those that its battle may show, and the first part that names each."""
    found: dict[tuple[Use, str], Place] = {("background", encounter.background): ()}
    for index, template in enumerate(encounter.templates):
        for each in named_in({"templates": template}) if len(found) <= _MOST_TEMPLATES else ():
            found.setdefault(each, ("templates", index))
    for place, part in _parts(encounter, ()):
        if isinstance(part, Unit):
            found.setdefault(("portrait", part.portrait), place)
    return {(use, name): place for (use, name), place in found.items() if is_named(name)}


def _parts(value: object, place: Place) -> Iterator[tuple[Place, BaseModel]]:
    """At any depth, since an event may bring a zone or a unit."""
    if isinstance(value, BaseModel):
        yield place, value
        for name, field in value:
            yield from _parts(field, (*place, name))
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from _parts(item, (*place, index))
