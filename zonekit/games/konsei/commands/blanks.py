"""The blanks that several commands have, and reading them against the battle as it stands."""

from dataclasses import replace
from typing import TypeVar

from zonekit.games.konsei.actions.plans import zone_of
from zonekit.games.konsei.design.effects import Change
from zonekit.games.konsei.design.objectives import check_change
from zonekit.games.konsei.effects import apply
from zonekit.games.konsei.effects.jobs import job_for
from zonekit.games.konsei.state import Fighter, Position
from zonekit.model.fields import Fields, Model
from zonekit.names import fold, suggest
from zonekit.play.actions import Refused
from zonekit.play.forms import Blank
from zonekit.play.kit.commands import Command, one_of
from zonekit.play.kit.given import validated
from zonekit.play.kit.words import GM_ONLY

M = TypeVar("M", bound=Model)
command = Command[Position].define
YES_OR_NO = ("yes", "no")
ROUNDS = Blank("rounds", "For rounds", "dice", low=1)


def number(name: str, label: str, default: int | None = None, *, low: int | None = 0, rare: bool = False) -> Blank:
    return Blank(name, label, "number", default=default, low=low, rare=rare)


def zone_names(position: Position) -> tuple[str, ...]:
    return tuple(map(position.zone_name, (*position.terrain.inside, *position.terrain.outsides)))


def standing(position: Position) -> tuple[str, ...]:
    return tuple(unit.name for unit in position.units if not unit.out)


def a_unit(position: Position) -> Blank:
    actor = position.acting
    return Blank("unit", "Unit", "choice", standing(position), actor.name if actor else None, required=True)


a_zone = one_of("zone", "Zone", zone_names)


def unit_named(position: Position, name: str) -> Fighter:
    if (unit := position.named(name)) is None:
        raise Refused(f'There is no unit called "{name}". {suggest(name, [each.name for each in position.units])}')
    return unit


def zone_named(position: Position, name: str) -> int:
    if isinstance(zone := zone_of(position.terrain, name), str):
        raise Refused(zone)
    return zone


def read(position: Position, model: type[M], stated: object, *new_zones: str) -> M:
    zones = {fold(name): name for name in (*zone_names(position), *new_zones)}
    units = {fold(name): unit.name for unit in position.units for name in (*unit.former, unit.name)}
    return validated(model, stated, replace(position.book.scope, zones=zones, units=units, groups={}))


def make(position: Position, stated: Fields, *new_zones: str) -> None:
    """Make a change, stated as an event's would be."""
    change = read(position, Change, stated, *new_zones)
    try:
        check_change(change, position.terrain.index)
    except ValueError as problem:
        raise Refused(str(problem)) from None
    position.say("note", "The GM changes the field.", GM_ONLY)
    before = position.terrain, len(position.log or ())
    apply.perform(position, [job_for(position, change, "the GM")])
    if position.log and (position.terrain, len(position.log)) == before:
        position.say("note", "It is so already, and nothing changes.", GM_ONLY)
