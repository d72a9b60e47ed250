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
from zonekit.model.parts import Zone
from zonekit.names import suggest

# The painter's table. Only its keys are read here, so that forms and checks need no painter.
_GROUNDS = Path(__file__).parents[1] / "draw" / "painted" / "grounds.yaml"


class ArtWarning(UserWarning):
    """A map was drawn without a ground or a picture that its encounter names."""


@cache
def grounds() -> tuple[str, ...]:
    return tuple(read_file(_GROUNDS).data) if _GROUNDS.is_file() else ()


def slips_in_looks(encounter: Encounter) -> Iterator[Finding]:
    for place, part in _parts(encounter, ()):
        if isinstance(part, Zone) and part.ground and part.ground not in grounds():
            message = f'There is no ground "{part.ground}", so zonekit chooses one. {suggest(part.ground, grounds())}'
            yield warning(message, *place, "ground")


def _parts(value: object, place: Place) -> Iterator[tuple[Place, BaseModel]]:
    """At any depth, since an event may bring a zone or a unit."""
    if isinstance(value, BaseModel):
        yield place, value
        for name, field in value:
            yield from _parts(field, (*place, name))
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from _parts(item, (*place, index))
