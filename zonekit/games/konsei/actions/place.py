"""Placing a gimmick: a Barrier, a barricade, a fire."""

from zonekit.games.konsei.actions.plans import Offers, Plan, act, by_method, option, placements, succeeds, target_zone
from zonekit.games.konsei.design.effects import Definition, Method
from zonekit.games.konsei.design.gimmicks import Gimmick
from zonekit.games.konsei.effects import apply
from zonekit.games.konsei.rules import gimmicks
from zonekit.games.konsei.state import NOBODY, SIDES, Fighter, Position, Terrain, Why
from zonekit.model.words import counted
from zonekit.play.actions import Action
from zonekit.play.kit.prose import an, names_several, titled

Placing = tuple[Definition, Method]


def plan(position: Position, terrain: Terrain, unit: Fighter, action: Action, why: Why) -> Plan[Placing] | str:
    """A barricade's target is the zone that it faces."""
    if isinstance(zone := target_zone(terrain, unit, action), str):
        return zone
    entry = position.book.entry_named(option(action, "gimmick"))
    if entry is None or entry.spec.on not in ("zone", "link"):
        return "Say which gimmick to place, such as gimmick: barrier."
    name, on_link = entry.spec.name, entry.spec.on == "link"
    if not (ways := placements(position, unit, name)):
        return f"{unit.name} does not have the class or the skill to place {titled(name)}."
    if on_link and zone not in terrain.near[unit.zone]:
        return "Name the neighbouring zone that it faces."
    way = next((way for way in ways if on_link or zone in terrain.reach(way.reach, unit.zone)), None)
    if way is None:
        return f"{position.zone_name(zone)} is out of reach."
    if on_link and gimmicks.walled(terrain, unit.zone, zone):
        return "A link holds one barricade."
    if not on_link and any(each.name == name and not each.until for each in terrain.here[zone]):
        return f"{position.zone_name(zone)} has {titled(name)} already."
    if problem := gimmicks.obstacle(terrain, name, unit.zone if on_link else zone):
        return problem
    if why is not None:
        why += [f"It lasts {counted(way.rounds, 'round')}."] if way.rounds else []
        why += [f"Its upkeep is {entry.spec.upkeep} Energy a lull."] if entry.spec.upkeep else []
    return by_method(position, terrain, unit, way, why, Plan(0, (entry.spec, way), zone=zone))


def run(position: Position, unit: Fighter, plan: Plan[Placing], why: Why) -> None:
    spec, way = plan.detail
    what = titled(spec.name) if names_several(spec.name) else an(titled(spec.name))
    deed = f"sets {what} {'facing' if spec.on == 'link' else 'in'} "
    act(position, unit, plan.energy, why, deed, position.place(plan.zone), aim=spec)
    if succeeds(position, unit, plan):
        mention = Gimmick.model_construct(name=spec.name, rounds=way.rounds, side=SIDES[unit.side])
        where = (unit.zone, plan.zone) if spec.on == "link" else (plan.zone, NOBODY)
        keeper = position.units[position.actor].name if spec.upkeep else ""
        placed = gimmicks.placed_of(position, mention, *where, covers=spec.on == "link", keeper=keeper)
        apply.add_gimmick(position, placed)


def offers(position: Position, terrain: Terrain, unit: Fighter) -> Offers:
    for entry in position.book.on("zone", "link"):
        if entry.spec.placement and placements(position, unit, entry.spec.name):
            for zone in terrain.reach("shot", unit.zone):
                yield position.zone_name(zone), {"gimmick": entry.spec.name}


def seals(position: Position, unit: Fighter) -> list[str]:
    """What it can place that keeps anything from coming out of the Outside there."""
    placeable = [entry for entry in position.book.on("zone") if placements(position, unit, entry.spec.name)]
    return [entry.spec.name for entry in placeable if any("emerge" in line.effect.ban for line in entry.lines)]
