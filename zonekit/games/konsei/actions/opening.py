"""Setting out the opening position."""

from dataclasses import replace
from typing import TypeVar

from zonekit.games.konsei.actions import lull
from zonekit.games.konsei.design.encounter import Encounter
from zonekit.games.konsei.rules import arrivals, control, count, gimmicks, topology
from zonekit.games.konsei.state import Book, Position, Sheet, terrain_of
from zonekit.play.kit.board import Board, Path

P = TypeVar("P", bound=Position)


def sheets_of(book: Book) -> list[Sheet]:
    """A lair's boss is whoever is tagged so; or else the greatest enemy that starts in it; or else any enemy Lord."""
    encounter, bosses = book.encounter, set[str]()
    leaders = [unit for unit in encounter.units if unit.side == "enemies" and unit.rank in ("lord", "elite")]
    for zone in encounter.zones if not any("boss" in unit.tags for unit in encounter.units) else ():
        if any("lair" in book.spec(kind.name).tags for kind in zone.type):
            inside = sorted((unit for unit in leaders if unit.zone == zone.name), key=lambda unit: unit.rank != "lord")
            bosses |= {unit.name for unit in inside[:1] or [unit for unit in leaders if unit.rank == "lord"]}
    return [book.sheet(unit, boss=unit.name in bosses) for unit in encounter.units]


def set_out(kind: type[P], encounter: Encounter) -> P:
    book = Book(encounter)
    manned = {unit.zone for unit in encounter.units if unit.side == "allies" and not unit.captive}
    places = [topology.place_of(zone) for zone in encounter.zones]
    places = [replace(place, hidden=False) if place.name in manned else place for place in places]
    position = kind.empty(terrain_of(book, Board(tuple(places), tuple(map(Path.of, encounter.links))), (), False))
    gimmicks.furnish(position, [each for link in encounter.links for each in gimmicks.on_link(position, link)])
    zones = enumerate(encounter.zones)
    gimmicks.furnish(position, [each for zone, stated in zones for each in gimmicks.on_zone(position, zone, stated)])
    for sheet in sheets_of(book):
        arrivals.enlist(position, sheet, position.terrain.index[sheet.spec.zone])
    for unit in position.units:
        arrivals.take_orders(position, unit)
        unit.energy = count.full_energy(unit)
    for zone in range(len(places)):
        control.settle(position, zone)
    if not lull.needs_opening(position):
        position.phase = "count"
        count.next_breath(position)
    return position
