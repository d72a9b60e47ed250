"""What the ground says of a step, and putting a unit in another zone."""

from typing import NamedTuple

from zonekit.games.konsei.rules import conditions, control, count, pincers
from zonekit.games.konsei.state import (
    ALLIES,
    FOE,
    HOSTILE,
    NOBODY,
    SIDES,
    Fighter,
    Loadout,
    Placed,
    Position,
    Rule,
    Sum,
    Terrain,
)
from zonekit.games.konsei.terms import HOUSE, rear_of
from zonekit.play.kit.caches import remembered
from zonekit.play.kit.narration import Brief
from zonekit.play.kit.prose import titled


class MoveTerms(NamedTuple):
    """What the ground alone says of a step."""

    ban: Rule | None
    cost: Sum
    gates: tuple[Rule, ...]  # checks on the way
    ways: tuple[Rule, ...]  # to or from the Outside, cheapest first


@remembered
def move_terms(terrain: Terrain, loadout: Loadout, start: int, zone: int, favoured: bool = True) -> MoveTerms:
    link = [rule for rule in terrain.crossing.get((start, zone), ()) if rule.who.admits(loadout.traits)]
    over = [rule for rule in link if not rule.subjects.isdisjoint(("cross", "enter"))]
    bans = [*terrain.matching("ban", ("move",), start, loadout), *terrain.matching("ban", ("enter",), zone, loadout)]
    bans += [rule for rule in over if rule.verb == "ban"]
    costs = terrain.matching("cost", ("enter",), zone, loadout, favoured)
    costs += [rule for rule in over if rule.verb == "cost"]
    gates = [rule for rule in terrain.rules[start] if "leave" in rule.effect.when]
    gates += [rule for rule in terrain.rules[zone] if "approach" in rule.effect.when]
    gates += [rule for rule in link if rule.effect.stop]
    outside = zone if zone in terrain.outsides else start
    ways = terrain.matching("access", (), outside, loadout) if outside in terrain.outsides else []
    ways.sort(key=lambda rule: (rule.effect.check is not None, rule.value))
    gates = [rule for rule in gates if rule.who.admits(loadout.traits)]
    return MoveTerms(bans[0] if bans else None, Sum.of(costs), tuple(gates), tuple(ways))


def barrier(terrain: Terrain, ban: Rule | None) -> Placed | None:
    """What a ban on a step comes from, if that is on the link and can be broken down."""
    gimmick = terrain.by_id.get(ban.source) if ban else None
    return gimmick if gimmick and gimmick.durability and gimmick.other != NOBODY else None


def destinations(terrain: Terrain, zone: int) -> tuple[int, ...]:
    return terrain.inside if zone in terrain.outsides else (*terrain.near[zone], *terrain.outsides)


def carry(position: Position, unit: Fighter, zone: int) -> None:
    """Put a unit in another zone, with nothing set off."""
    unit.known = position.met(unit)
    start, unit.zone = unit.zone, zone
    if unit.out:
        return
    unit.came_from, position.stirred = start, True
    position.at[start].remove(unit)
    position.at[zone].append(unit)
    position.note_arrival(position.zone_name(zone))
    if unit.borne and (stance := conditions.stance_of(position, unit)) and position.house.stances_end_on_moving:
        brief = Brief((unit, f" drops {titled(stance)}."))
        position.say("change", unit, f": {titled(stance)} ends with the move {HOUSE}.", brief=brief)
        conditions.take_stance(position, unit, None)
    if unit.side == ALLIES and not unit.is_captive:
        position.reveal_zone(position.zone_name(zone))
    if unit.sheet.spec.brings:
        brought = [each for each in position.terrain.gimmicks if each.follows and each.cause == unit.name]
        moved = [each._replace(zone=zone) if each in brought else each for each in position.terrain.gimmicks]
        control.alter(position, position.terrain.changed(gimmicks=moved))
    control.settle(position, start)
    control.settle(position, zone)
    pincers.vacate(position, unit, start)
    count.alert(position, unit)


def pushed_to(position: Position, unit: Fighter, way: str, origin: int, toward: int) -> int | None:
    """Where forced movement takes a unit: no Breakthrough is needed, but a blockade, a ban or being bound stops it."""
    terrain, start = position.terrain, unit.zone
    if way == "downstream":
        flows = [zone for zone in terrain.near[start] if terrain.links[start, zone].toward == position.zone_name(zone)]
        zones = [zone for zone in (toward, *flows, unit.came_from, *terrain.near[start]) if zone in terrain.near[start]]
    elif origin in (start, NOBODY):
        home = FOE[unit.side] if way == "closer" or terrain.places[start].core else unit.side
        zones = terrain.toward(start, terrain.with_role(rear_of(SIDES[home])))
    else:
        hops, zones = terrain.hops(origin), terrain.toward(start, origin)[:: 1 if way == "closer" else -1]
        zones = [zone for zone in zones if (hops[zone] < hops[start]) == (way == "closer")]
    unbarred = (zone for zone in zones if position.holds[zone].blockade not in HOSTILE[unit.side])
    return next((zone for zone in unbarred if not move_terms(terrain, unit.loadout, start, zone).ban), None)
