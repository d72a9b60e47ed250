"""Setting out the opening position."""

from __future__ import annotations

from typing import TypeVar

from zonekit.games.konsei.design.encounter import Encounter
from zonekit.games.konsei.rules import alterations, arrivals, count, domination, lull
from zonekit.games.konsei.rules.book import Book
from zonekit.games.konsei.rules.position import Position
from zonekit.games.konsei.rules.sheets import Sheet
from zonekit.games.konsei.rules.terrain import Terrain

P = TypeVar("P", bound=Position)


def sheets_of(book: Book) -> list[Sheet]:
    """A lair's boss is whoever is tagged so; or else the greatest enemy that starts in it; or else any enemy Lord."""
    encounter, bosses = book.encounter, set[str]()
    leaders = [unit for unit in encounter.units if unit.side == "enemies" and unit.rank in ("lord", "elite")]
    for zone in encounter.zones if not any("boss" in unit.tags for unit in encounter.units) else ():
        if any("lair" in book.entries[kind.name].spec.tags for kind in zone.type):
            inside = sorted((unit for unit in leaders if unit.zone == zone.name), key=lambda unit: unit.rank != "lord")
            bosses |= {unit.name for unit in inside[:1] or [unit for unit in leaders if unit.rank == "lord"]}
    return [book.sheet(unit, boss=unit.name in bosses) for unit in encounter.units]


def set_out(kind: type[P], encounter: Encounter) -> P:
    book = Book(encounter)
    manned = {unit.zone for unit in encounter.units if unit.side == "allies"}
    places = tuple(
        alterations.place_of(zone)._replace(hidden=zone.hidden and zone.name not in manned) for zone in encounter.zones
    )
    bare = Terrain.of(book, places, (), ())
    b = kind(book, bare.changed(paths=[alterations.path_of(bare, link) for link in encounter.links]))
    alterations.furnish(b, [each for link in encounter.links for each in alterations.on_link(b, link)])
    alterations.furnish(b, [each for z, zone in enumerate(encounter.zones) for each in alterations.on_zone(b, z, zone)])
    for sheet in sheets_of(book):
        arrivals.enlist(b, sheet, b.terrain.index[sheet.spec.zone])
    for unit in b.units:
        arrivals.take_orders(b, unit)
        unit.energy = count.full_energy(unit)
    domination.settle_all(b)
    if not lull.needs_opening(b):
        b.phase = "count"
        count.next_breath(b)
    return b
