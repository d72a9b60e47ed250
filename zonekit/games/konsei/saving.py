"""A position as a saved battle holds it. Most keys come from the fields' own declarations."""

from dataclasses import replace
from typing import TypeVar

from zonekit.games.konsei import counter_table
from zonekit.games.konsei.actions import opening
from zonekit.games.konsei.design.encounter import Encounter
from zonekit.games.konsei.design.units import Unit
from zonekit.games.konsei.rules import arrivals, conditions, domination
from zonekit.games.konsei.state import NOBODY, SIDES, Book, Fighter, Hold, Place, Placed, Position, terrain_of
from zonekit.model.editor import plain
from zonekit.model.fields import Data, Fields
from zonekit.names import fold
from zonekit.play.kit import codec
from zonekit.play.kit.board import Board

P = TypeVar("P", bound=Position)


def to_data(position: Position, declared: Data) -> Data:
    """`declared` is what the kit has written. This adds the gimmicks, the units, and what stands in each zone."""
    terrain, names, reuse = position.terrain, position.names(), position.latest.reuse
    zones, units = [], []
    for zone, saved in enumerate(declared["zones"]):
        here = [unit.name for unit in position.at[zone]]
        inputs = saved, here, position.holds[zone], position.cores.get(zone), position.blood.get(zone)
        zones.append(reuse(("saved zone", zone), inputs, _zone_data, position, zone, saved))
    for unit in position.units:
        figures = unit.values(), position.board, position.numbers
        units.append(reuse(("saved unit", unit.number), figures, _unit_data, position, unit, names))
    placed = reuse("saved gimmicks", terrain, lambda: [codec.dump(each, names) for each in terrain.gimmicks])
    links = reuse("saved links", position.board, lambda: [_link_data(**link) for link in declared["links"]])
    counters = counter_table.of(position)
    return declared | {"zones": zones, "links": links, "gimmicks": placed, "units": units, "progress": counters}


def _link_data(zones: list[str], **others: object) -> Data:
    return {"first": zones[0], "second": zones[1], **others}


def _zone_data(position: Position, zone: int, declared: Data) -> Data:
    hold = position.holds[zone]
    data = declared | {"blood": position.blood.get(zone, 0), "units": [unit.name for unit in position.at[zone]]}
    if hold.blockade != NOBODY:
        data["blockade"] = SIDES[hold.blockade]
        data["blocker"] = position.units[hold.blocker].name if hold.blocker != NOBODY else None
    if zone in position.cores:
        side, lulls = position.cores[zone]
        data |= {"held_by": SIDES[side], "lulls_held": lulls}
    return data


def _unit_data(position: Position, unit: Fighter, names: codec.Names) -> Data:
    data = codec.dump(unit, names) | {"bears": [codec.dump(each, names, with_defaults=True) for each in unit.borne]}
    starting = position.encounter.units
    if unit.number >= len(starting) or unit.sheet.spec is not starting[unit.number]:
        data["stated"] = plain(unit.sheet.spec)
    return data


def restore(kind: type[P], encounter: Encounter, data: Fields) -> P:
    book = Book(encounter)
    data = {**data, "links": [link | {"zones": [link["first"], link["second"]]} for link in data["links"]]}
    zones, units = ([each["name"] for each in data[section]] for section in ("zones", "units"))
    names: codec.Names = {"zone": zones, "unit": units, "side": SIDES}
    placed = tuple(codec.load(Placed, each, names) for each in data["gimmicks"])
    position = kind.empty(terrain_of(book, codec.load(Board[Place], data, names), placed, False))
    vars(position).update(codec.read(Position, data, names))
    known_zones, known_units = ({fold(name): name for name in each} for each in (zones, units))
    scope = replace(book.scope, zones=book.scope.zones | known_zones, units=book.scope.units | known_units, groups={})
    sheets = opening.sheets_of(book)
    for number, each in enumerate(data["units"]):
        is_boss = number < len(sheets) and "boss" in sheets[number].traits
        sheet = book.sheet(Unit.of(each["stated"], scope), boss=is_boss) if "stated" in each else sheets[number]
        unit = arrivals.fighter_of(position, sheet, 0, each["name"])
        for field, value in codec.read(Fighter, each, names).items():
            setattr(unit, field, value)
        position.enrol(unit)
        conditions.set_borne(book, unit, unit.borne)
    for zone, each in enumerate(data["zones"]):
        position.at[zone] = [position.units[position.numbers[name]] for name in each["units"]]
        position.blood |= {zone: each["blood"]} if each["blood"] else {}
        if "held_by" in each:
            position.cores[zone] = (SIDES.index(each["held_by"]), each["lulls_held"])
        if "blockade" in each:
            blocker = position.numbers.get(each["blocker"], NOBODY)
            position.holds[zone] = Hold(blockade=SIDES.index(each["blockade"]), blocker=blocker)
    if "goals" not in data:
        counter_table.read(position, data["progress"])
    position.holds = [domination.measure(position, position.terrain, zone) for zone in range(len(zones))]
    return position
