"""What an encounter says of how it looks. A slip in that never stops a fight: it gets a warning."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from math import sqrt
from pathlib import Path
from weakref import WeakKeyDictionary

from pydantic import BaseModel

from zonekit.files.document import Place
from zonekit.files.reader import read_file
from zonekit.model.encounter import Encounter
from zonekit.model.findings import Finding, warning
from zonekit.model.parts import Unit, Zone
from zonekit.model.picture_names import Use, is_named, named_in
from zonekit.model.pictures import NoPicture, Pictures
from zonekit.model.scene import Artwork, Scene
from zonekit.names import suggest

# The painter's table. Only its keys are read here, so that forms and checks need no painter.
_GROUNDS = Path(__file__).parents[1] / "draw" / "painted" / "grounds.yaml"
NEAREST = 0.94  # zones may stand a little closer than one apart: there is still room for a link between them
BACKGROUND_AREA = 18  # in zones, unless the GM gives its width
_NAMED: WeakKeyDictionary[Pictures, dict[tuple[Use, str], Place]] = WeakKeyDictionary()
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
    if picture := encounter.origin.pictures.get("background", encounter.background):
        yield from _misplaced(encounter, span_of(picture, encounter.background_width))


def span_of(background: Artwork, width: int | None) -> tuple[float, float]:
    """How many zones wide and high it is."""
    aspect = background.width / background.height
    wide = width or max(1, round(sqrt(BACKGROUND_AREA * aspect)))
    return wide, wide / aspect


def _misplaced(encounter: Encounter, span: tuple[float, float]) -> Iterator[Finding]:
    """On a GM's own picture a position means a spot, so it matters when a zone is not drawn there."""
    placed = [(index, zone.name, zone.position) for index, zone in enumerate(encounter.zones) if zone.position]
    for index in (index for index, zone in enumerate(encounter.zones) if zone.hidden and not zone.position):
        advice = "Give it a position, or drag it to its place in the Designer."
        yield warning(f"The players may find it at another spot of the background. {advice}", "zones", index, "hidden")
    for index, _, position in placed:
        if not all(-0.5 <= along <= length - 0.5 for along, length in zip(position, span, strict=True)):
            corner = f"[{span[0] - 1:g}, {max(0, round(span[1] - 1, 1)):g}]"
            advice = f"Drag it back, or give it a position from [0, 0] to {corner}."
            yield warning(f"It lies off the background. {advice}", "zones", index, "position")
    for (_, name, (x, y)), (index, _, (across, down)) in combinations(placed, 2):
        if abs(across - x) < NEAREST and abs(down - y) < NEAREST:
            advice = "Drag them apart, or raise `background_width` to make the zones smaller."
            yield warning(f'It overlaps "{name}", so one is drawn aside. {advice}', "zones", index, "position")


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
    pictures = encounter.origin.pictures
    if pictures not in _NAMED:  # a battle asks at every save
        _NAMED[pictures] = _find_pictures(encounter)
    return _NAMED[pictures]


def _find_pictures(encounter: Encounter) -> dict[tuple[Use, str], Place]:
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
