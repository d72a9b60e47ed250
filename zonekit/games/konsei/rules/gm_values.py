"""Reading what the GM has filled in, against the battle as it stands."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import ValidationError

from zonekit.games.konsei.rules.plans import zone_of
from zonekit.games.konsei.rules.position import Fighter, Position
from zonekit.model.fields import Model, Scope
from zonekit.model.reading import explain
from zonekit.names import fold, suggest, word
from zonekit.play.actions import Refused

Values = Mapping[str, Any]
M = TypeVar("M", bound=Model)


def unit_named(b: Position, name: Any) -> Fighter:
    if (unit := b.named(str(name))) is None:
        raise Refused(f'There is no unit called "{name}". {suggest(str(name), [each.name for each in b.units])}')
    return unit


def zone_named(b: Position, name: Any) -> int:
    if isinstance(z := zone_of(b.terrain, str(name)), str):
        raise Refused(z)
    return z


def pick(known: Mapping[str, Any], name: Any, what: str) -> Any:
    found = {fold(label): value for label, value in known.items()}.get(fold(str(name)))
    if found is None:
        raise Refused(f'There is no {what} "{name}". {suggest(str(name), known)}'.strip())
    return found


def read(b: Position, model: type[M], stated: Any, *new_zones: str) -> M:
    """Read as a file would be, with the names of the battle as it stands."""
    zones = [b.zone_name(z) for z in (*b.terrain.inside, *b.terrain.outsides)] + list(new_zones)
    names = {fold(name): name for name in zones}, {fold(unit.name): unit.name for unit in b.units}
    try:
        return model.of(stated, Scope(*names, templates=b.book.scope.templates, catalog=b.book.scope.catalog))
    except ValidationError as invalid:
        problems = (
            ": ".join([*(word(str(at)) for at in each["loc"][-1:]), explain(each)]) for each in invalid.errors()
        )
        raise Refused(" ".join(problems)) from None


def yes(value: Any) -> bool:
    said = word(str(value or "no"))
    if said not in ("yes", "true", "on", "1", "no", "false", "off"):
        raise Refused(f'Say yes or no, not "{value}".')
    return said in ("yes", "true", "on", "1")
