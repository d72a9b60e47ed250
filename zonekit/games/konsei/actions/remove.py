"""Being rid of something: removing a gimmick, breaking one, and ending a condition."""

from typing import NamedTuple

from zonekit.games.konsei.actions import place, plans
from zonekit.games.konsei.actions.plans import Offers, Plan, act, option, price, succeeds
from zonekit.games.konsei.design.effects import Method
from zonekit.games.konsei.effects import apply
from zonekit.games.konsei.rules import attacks, checks, conditions, gimmicks, stealth
from zonekit.games.konsei.rules.checks import explain
from zonekit.games.konsei.state import ALLIES, EVERYWHERE, NOBODY, Fighter, Placed, Position, Terrain, Why, trait_sets
from zonekit.games.konsei.terms import HOUSE
from zonekit.play.actions import Action
from zonekit.play.kit.prose import titled

Removal = tuple[Placed | str, Method]  # a gimmick, or a condition's name


def _gimmick_at(position: Position, terrain: Terrain, unit: Fighter, action: Action) -> Placed | str:
    if isinstance(zone := plans.target_zone(terrain, unit, action), str):
        return zone
    entry = position.book.entry_named(option(action, "gimmick"))
    found = [each for each in terrain.here[zone] if entry and each.name == entry.spec.name and each.zone != EVERYWHERE]
    found.sort(key=lambda each: unit.zone not in each.zones)
    missing = f'{position.zone_name(zone)} has no known "{option(action, "gimmick")}". Name one of its gimmicks.'
    return found[0] if found else missing


def plan(position: Position, terrain: Terrain, unit: Fighter, action: Action, why: Why) -> Plan[Removal] | str:
    if option(action, "condition"):
        return _plan_relief(position, terrain, unit, action, why)
    gimmick = _gimmick_at(position, terrain, unit, action)
    return gimmick if isinstance(gimmick, str) else plan_clearing(position, terrain, unit, gimmick, why)


def can_end(position: Position, terrain: Terrain, unit: Fighter, source: Placed) -> bool:
    """Whether it has a way to stop what comes from a gimmick: to remove it, break it, or seal its only exit."""
    if source.durability or plans.methods(position.book, unit.sheet, unit.loadout, source.name, "removal"):
        return True
    return "sealable" in terrain.tags[source.zone] and source.toward != NOBODY and bool(place.seals(position, unit))


def _can_shoot(terrain: Terrain, unit: Fighter, gimmick: Placed) -> bool:
    return unit.loaded and any(attacks.can_attack(terrain, unit.loadout, "shot", unit.zone, at) for at in gimmick.zones)


def plan_clearing(
    position: Position, terrain: Terrain, unit: Fighter, gimmick: Placed, why: Why
) -> Plan[Removal] | str:
    if not (ways := plans.methods(position.book, unit.sheet, unit.loadout, gimmick.name, "removal")):
        return f"{unit.name} has no way to remove {titled(gimmick.name)}."
    ways = [way for way in ways if any(zone in terrain.reach(way.reach, unit.zone) for zone in gimmick.zones)]
    ways = [way for way in ways if way.reach != "shot" or _can_shoot(terrain, unit, gimmick)]
    if not ways:
        return f"{titled(gimmick.name)} is out of {unit.name}'s reach."
    if gimmick.worked_on == position.round:
        return "This round's part of the work is done."
    if why is not None and ways[0].rounds:
        why.append(f"It takes a pass in {ways[0].rounds} rounds running.")
    return plans.by_method(position, terrain, unit, ways[0], why, Plan(0, (gimmick, ways[0]), zone=gimmick.zone))


def _plan_relief(position: Position, terrain: Terrain, unit: Fighter, action: Action, why: Why) -> Plan[Removal] | str:
    target = plans.unit_of(position, unit, action.target) if action.target else unit
    if isinstance(target, str):
        return target
    entry = position.book.entry_named(option(action, "condition"))
    if entry is None or all(each.name != entry.spec.name for each in target.borne) or target.out:
        return f'{target.name} does not have "{option(action, "condition")}".'
    return plan_relief(position, terrain, unit, target, entry.spec.name, why)


def plan_relief(
    position: Position, terrain: Terrain, unit: Fighter, target: Fighter, name: str, why: Why
) -> Plan[Removal] | str:
    helper = "friend" if target.side == unit.side else "foe"
    relation = None if target is unit else helper
    for way in plans.methods(position.book, unit.sheet, unit.loadout, name, "removal"):
        if way.by == relation and target.zone in terrain.reach(way.reach, unit.zone):
            relief = Plan(0, (name, way), zone=target.zone, target=target)
            return plans.by_method(position, terrain, unit, way, why, relief)
    return f"{unit.name} cannot end {titled(name)} on {target.name} from there."


def run(position: Position, unit: Fighter, plan: Plan[Removal], why: Why) -> None:
    subject, way = plan.detail
    if isinstance(subject, str):
        target = plan.target or unit
        whom = "" if target is unit else (" on ", target)
        act(position, unit, plan.energy, why, f"works against {titled(subject)}", whom)
        if succeeds(position, unit, plan):
            conditions.end_borne(position, target, lambda each: each.name == subject)
        return
    deed = "shoots to spring the " if way.reach == "shot" else "works against the "
    act(position, unit, plan.energy, why, deed, gimmicks.located(position.terrain, subject), aim=subject)
    unit.loaded &= not (way.reach == "shot" and unit.sheet.strike.gun)
    if not succeeds(position, unit, plan):
        if way.backfires:
            apply.trigger(position, subject, unit)
        return
    done = subject.work_done + 1 if subject.worked_on == position.round - 1 else 1
    if done >= (way.rounds or 1):
        gimmicks.remove(position, subject, "is dealt with")
    else:
        gimmicks.update(position, subject._replace(work_done=done, worked_on=position.round))
        gimmicks.announce(position, subject, f"weakens: {done} of {way.rounds} rounds")


def offers(position: Position, terrain: Terrain, unit: Fighter) -> Offers:
    for zone in terrain.reach("shot", unit.zone):
        for name in dict.fromkeys(each.name for each in terrain.here[zone] if terrain.spec(each).removal):
            yield position.zone_name(zone), {"gimmick": name}
        for each in position.at[zone]:
            if position.sees(unit.side, each):
                yield from ((each.name, {"condition": name}) for name in each.loadout.treatable)


class Blows(NamedTuple):
    gimmick: Placed
    blows: int  # the durability that it takes away


def plan_break(position: Position, terrain: Terrain, unit: Fighter, action: Action, why: Why) -> Plan[Blows] | str:
    gimmick = _gimmick_at(position, terrain, unit, action)
    return gimmick if isinstance(gimmick, str) else plan_breaking(position, terrain, unit, gimmick, why)


def _is(unit: Fighter, stated: tuple[str, ...]) -> bool:
    return any(traits <= unit.loadout.traits for traits in trait_sets(stated))


def plan_breaking(position: Position, terrain: Terrain, unit: Fighter, gimmick: Placed, why: Why) -> Plan[Blows] | str:
    """A wall or a ward is struck from either side of it, so melee reaches it from any neighbouring zone."""
    spec, strike, name = terrain.spec(gimmick), unit.sheet.strike, titled(gimmick.name)
    if not gimmick.durability:
        return f"{name} cannot be broken by attacks."
    if spec.attacked_by and not _is(unit, spec.attacked_by):
        return f"Only {' or '.join(spec.attacked_by)} can harm {name}."
    if strike.gun and not unit.loaded:
        return f"{unit.name} must reload first."
    next_door = gimmick.other == NOBODY and spec.attacked_by and gimmick.zone in terrain.near[unit.zone]
    at = unit.zone if next_door or unit.zone in gimmick.zones else gimmick.zone
    favoured = position.favoured(unit.side, unit.zone)
    ground = attacks.attack_terms(terrain, unit.loadout, strike.reach, unit.zone, at, favoured, True)
    if ground.refusal:
        return ground.refusal
    blows = gimmick.durability if _is(unit, spec.smashed_by) else 1
    rolls = (attacks.attack_roll(position, unit, strike, gimmick, ground, why, False),) if gimmick.defense else ()
    how = "Each Wound takes 1 durability." if rolls else f"A structure is hit with no roll {HOUSE}."
    explain(why, f"{how} It has durability {gimmick.durability} left.")
    energy = price(position, terrain, unit, max(1, strike.energy + ground.cost.total), why)
    return Plan(energy, Blows(gimmick, blows), rolls, gimmick.zone)


def run_break(position: Position, unit: Fighter, plan: Plan[Blows], why: Why) -> None:
    gimmick, blows = plan.detail
    stealth.expose(position, unit)
    if unit.side != ALLIES:
        gimmicks.reveal(position, gimmick)
    act(position, unit, plan.energy, why, "attacks the ", gimmicks.located(position.terrain, gimmick), aim=gimmick)
    unit.attacks += 1
    unit.loaded &= not unit.sheet.strike.gun
    if plan.rolls:
        if not (result := checks.roll(position, unit, plan.rolls[0])).passed:
            return
        blows = max(blows, unit.sheet.strike.critical if result.double else 0)
        position.last_blood = position.round  # the fight is getting somewhere
    if blows >= gimmick.durability:
        apply.destroy(position, gimmick)
    else:
        gimmicks.update(position, position.terrain.by_id[gimmick.id]._replace(durability=gimmick.durability - blows))
        left = f"durability {gimmick.durability - blows} left"
        gimmicks.announce(position, gimmick, f"has {left}", f"is damaged ({left})")


def break_offers(position: Position, terrain: Terrain, unit: Fighter) -> Offers:
    in_range = (each for zone in terrain.reach("shot", unit.zone) for each in terrain.here[zone])
    for each in dict.fromkeys(each for each in in_range if each.durability):
        far = each.other if each.zone == unit.zone and each.other != NOBODY else each.zone
        yield position.zone_name(far), {"gimmick": each.name}
