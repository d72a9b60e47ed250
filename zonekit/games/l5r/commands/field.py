"""What the GM may do to the map."""

from dataclasses import replace
from typing import TypeVar

from zonekit.games.l5r.design.blanks import FOR_A_SIDE, TERRAIN, required
from zonekit.games.l5r.design.events import Change
from zonekit.games.l5r.design.parts import Zone
from zonekit.games.l5r.rules import changes
from zonekit.games.l5r.state import Position, place_of
from zonekit.model.fields import Fields, Model
from zonekit.names import fold
from zonekit.play.actions import Refused
from zonekit.play.kit import commands
from zonekit.play.kit.blanks import NAME, ground
from zonekit.play.kit.board import Path
from zonekit.play.kit.commands import Command, any_zone, one_of, some_of
from zonekit.play.kit.given import Given, validated

M = TypeVar("M", bound=Model)
command = Command[Position].define
_BECOMES = required("becomes", "Becomes", ("cut", "open"))
a_zone = any_zone("zone", "Zone")


def zone_named(position: Position, given: Given, blank: str = "zone") -> str:
    return position.find_zone(given.text(blank, ""))


def read(position: Position, model: type[M], stated: Fields) -> M:
    zones = {fold(name): name for name in position.places}
    return validated(model, stated, replace(position.encounter.origin.scope, zones=zones))


@command("change zone", "Change a zone", a_zone, *TERRAIN)
def change_zone(position: Position, given: Given) -> None:
    zone = zone_named(position, given)
    if not (terrain := given.without("zone")):
        raise Refused("Give a new feature, qualities or fortification.")
    changes.change_zone(position, zone, read(position, Change, {"change_zone": zone, **terrain}))


@command(
    "add zone", "Add a zone", NAME, *TERRAIN, some_of("adjacent", "Adjacent to", lambda each: each.board.named), ground
)
def add_zone(position: Position, given: Given) -> None:
    neighbours = dict.fromkeys(map(position.find_zone, given.texts("adjacent")))
    place = place_of(read(position, Zone, given.without("adjacent")))
    if fold(place.name) in map(fold, position.places):
        raise Refused(f'There is already a zone called "{place.name}". Give this one another name.')
    position.set_board(position.board.with_place(place, *(Path((zone, place.name)) for zone in neighbours)))
    position.say("event", place, " is added to the map.")


@command("link", "Cut or open a link", a_zone, any_zone("to", "To"), _BECOMES)
def link(position: Position, given: Given) -> None:
    first, second = zone_named(position, given), zone_named(position, given, "to")
    passable = given.pick("becomes", {"open": True, "cut": False}, "state")
    if first == second:
        raise Refused("A link joins two different zones.")
    if passable == (second in position.board.exits[None][first]):
        raise Refused(f"There is {'already a' if passable else 'no'} way between {first} and {second}.")
    changes.set_link(position, (first, second), passable=passable)


def _roll_on(position: Position, name: str, given: Given) -> None:
    changes.EVENTS.roll_by_hand(position, read(position, Change, {"roll": name, **given.without("table", "unit")}))


table = commands.table(_roll_on, FOR_A_SIDE, one_of("zone", "For the zone", lambda each: each.places, required=False))
