"""A move: its cost, Breakthroughs, the ways in and out of a Core and the Outside, and its rolls."""

from typing import NamedTuple

from zonekit.games.konsei.actions.plans import Offers, PlainCost, Plan, act, price, zone_of
from zonekit.games.konsei.effects import apply
from zonekit.games.konsei.numbers import (
    BREAKTHROUGH_ENERGY,
    CHARGE_COHESION,
    CHARGE_ENERGY,
    CORE_ENTRY,
    CORE_ENTRY_COHESION,
    CORE_EXIT,
    CORE_ORDER_ENERGY,
    FORCED_EXIT,
    MOVE_ENERGY,
    PINCER_BREAKOUT,
)
from zonekit.games.konsei.rules import checks, choices, conditions, damage, domination, movement, pincers, stealth
from zonekit.games.konsei.rules.checks import Roll, check
from zonekit.games.konsei.state import ALLIES, FOE, Fighter, Position, Rule, Terrain, Why
from zonekit.games.konsei.terms import FREE_ENTRY, FREE_EXIT, HOUSE
from zonekit.model.words import counted
from zonekit.play.actions import Action
from zonekit.play.kit.codec import NOBODY
from zonekit.play.kit.prose import signed, titled
from zonekit.play.kit.words import Aside, UnitCalled


class Stride(NamedTuple):
    """For each roll of a move, what a failure means: a gate's Rule, or "blockade", "breakthrough" or "way"."""

    stakes: tuple[Rule | str, ...]
    cohesion: int  # what it does to a squad's
    crossing: bool
    charge: bool


def plan_named(position: Position, terrain: Terrain, unit: Fighter, action: Action, why: Why) -> Plan[Stride] | str:
    zone = zone_of(terrain, action.target)
    return zone if isinstance(zone, str) else plan(position, terrain, unit, zone, why, action.kind)


def plan(
    position: Position, terrain: Terrain, unit: Fighter, zone: int, why: Why, kind: str = "move"
) -> Plan[Stride] | str:
    start, side, foe = unit.zone, unit.side, FOE[unit.side]
    if refusal := _barred(position, terrain, unit, zone):
        return refusal
    hold = domination.hold_on(position, terrain, zone)
    engaging = unit.loadout.rules and position.foes_in(side, zone)
    ground = movement.move_terms(
        terrain, unit.loadout.plus("engaging") if engaging else unit.loadout, start, zone, hold.control != foe
    )
    if ground.ban:
        return f"{unit.name} cannot move to {position.zone_name(zone)}: {ground.ban.name}."
    rolls: list[Roll] = []
    stakes: list[Rule | str] = []
    costs, cohesion, crossing = [("move", MOVE_ENERGY)], 0, False
    if start in terrain.outsides or zone in terrain.outsides:
        ways = [way for way in ground.ways if not (way.effect.once_a_round and unit.crossed)]
        if not ways:
            return _no_way(position, unit, zone, start, bool(ground.ways))
        way = max(ways, key=lambda way: _skill(unit, way)) if ways[0].effect.check else ways[0]
        costs, crossing = [("crossing", way.value)], way.effect.once_a_round
        if (test := way.effect.check) and zone in terrain.outsides:
            rolls.append(check(position, terrain, unit, test.skill, int(test.target), why))
            stakes.append("way")
    for gate in ground.gates:
        assert gate.effect.save is not None
        skill, target = gate.effect.save.skill, int(gate.effect.save.target)
        if why is not None:
            rather = f", or {counted(gate.effect.instead, 'Wound')} instead" if gate.effect.instead else ""
            why.append((gate, f": {gate.effect.save} to get through{rather}."))
        rolls.append(check(position, terrain, unit, skill, target, why, what=(titled(skill), " against ", gate)))
        stakes.append(gate)
    if kind == "force exit":
        if not terrain.places[start].core or unit.sheet.spec.class_ in FREE_EXIT:
            return f"{unit.name} needs no forced exit here. Make an ordinary move."
        costs.append(("forced exit", FORCED_EXIT - MOVE_ENERGY))
    elif terrain.places[start].core and unit.sheet.spec.class_ not in FREE_EXIT:
        if why is not None:
            why.append(f"Leaving a Core: target {CORE_EXIT}, on the higher of Finesse and Physique.")
        skill = max(("finesse", "physique"), key=unit.sheet.checks.__getitem__)
        rolls.append(check(position, terrain, unit, skill, CORE_EXIT, why, what="leaving the Core"))
        stakes.append("breakthrough")
    core, blockaded = terrain.places[zone].core, hold.blockade == foe
    if blockaded and core and unit.sheet.spec.class_ in FREE_ENTRY:
        blockaded = position.house.blockades_stop_free_classes
    target = domination.breakthrough_target(position, zone, hold, side, why) if blockaded or not core else 0
    if core and unit.sheet.spec.class_ not in FREE_ENTRY and unit.sheet.squad:
        cohesion = CORE_ENTRY_COHESION
        costs += [] if target else [("entering a Core", CORE_ORDER_ENERGY)]
        if why is not None and unit.sheet.cohesion:
            why.append(f"A squad enters a Core on an order, and loses {-CORE_ENTRY_COHESION} Cohesion.")
    elif core and not target and unit.sheet.spec.class_ not in FREE_ENTRY:
        target = CORE_ENTRY
        if why is not None:
            why.append(f"Target {CORE_ENTRY}: forcing a way into a Core.")
    elif core and not target and why is not None:
        why.append(f"A {unit.sheet.spec.class_} enters a Core freely.")
    if kind == "charge":
        if refusal := _no_charge(position, unit, target, blockaded):
            return refusal
        costs, cohesion = [*costs, ("Shield Wall Charge", CHARGE_ENERGY)], cohesion + CHARGE_COHESION
        if why is not None:
            why.append(f"A Shield Wall Charge breaks through without a roll, and costs {-CHARGE_COHESION} Cohesion.")
    elif target:
        if (blockaded or not core) and pincers.caught(position, side, start):  # a Core's own target is fixed
            target += PINCER_BREAKOUT
            if why is not None:
                why.append(f"Target {signed(PINCER_BREAKOUT)}: breaking out of a pincer.")
        costs.append(("Breakthrough", BREAKTHROUGH_ENERGY))
        what = Aside(("Blockade ", domination.about_footing(terrain, zone))) if blockaded else "", "Breakthrough"
        rolls.append(check(position, terrain, unit, "courage", target, why, what=what, breakthrough=True))
        stakes.append("blockade" if blockaded else "breakthrough")
    if costs[1:] and costs[0][1] < MOVE_ENERGY and not position.house.cheap_entry_from_outside:
        costs[0] = ("move", MOVE_ENERGY)  # the book prices a forced way in or out whole, however cheap the crossing
    energy = sum([cost for _, cost in costs])
    energy = max(min(1, energy), energy + ground.cost.total)
    if why is not None:
        text = f"{energy} Energy: {', '.join(f'{name} {cost}' for name, cost in costs)}"
        extras = tuple((", ", rule, f" {signed(rule.value)}") for rule in ground.cost.rules)
        why.insert(0, (text, extras, ".") if extras or costs[1:] else PlainCost(f"{text}."))
    stride = Stride(tuple(stakes), cohesion, crossing, kind == "charge")
    return Plan(price(position, terrain, unit, energy, why), stride, tuple(rolls), zone)


def _skill(unit: Fighter, way: Rule) -> int:
    return unit.sheet.checks[way.effect.check.skill] - int(way.effect.check.target) if way.effect.check else 0


def _barred(position: Position, terrain: Terrain, unit: Fighter, zone: int) -> str | None:
    start = unit.zone
    if zone not in terrain.near[start] and (start in terrain.outsides) == (zone in terrain.outsides):
        if zone == start:
            return f"{unit.name} is in {position.zone_name(zone)} already."
        if (start, zone) in terrain.links:
            return f"The way from {position.zone_name(start)} to {position.zone_name(zone)} is blocked."
        return f"{position.zone_name(zone)} is not adjacent to {position.zone_name(start)}."
    if unit.rooted:
        return f"{unit.name} cannot move in the round of taking that stance."
    if unit.thrown_back == zone:
        return (
            f"{unit.name} was thrown back from {position.zone_name(zone)}, and cannot try again before its next breath."
        )
    if start in terrain.outsides:
        if "shifts" in terrain.tags[start] and zone == unit.came_from:
            return f"The yoma has moved: the way back in no longer leads to {position.zone_name(zone)}."
        if "sealable" in terrain.tags[start] and (rule := terrain.bans("emerge", zone)):
            return f"{rule.name} seals the way into {position.zone_name(zone)}."
    elif terrain.cap[start] and unit.came_from not in (NOBODY, zone) and _pinned(position, terrain, unit):
        return (
            f"While the blockade stands, {unit.name} can only go back to {position.zone_name(unit.came_from)} {HOUSE}."
        )
    return None


def _pinned(position: Position, terrain: Terrain, unit: Fighter) -> bool:
    blockaded = domination.hold_on(position, terrain, unit.zone).blockade == FOE[unit.side]
    return (
        blockaded
        and position.house.blockade_pins_intruders
        and unit.came_from in movement.destinations(terrain, unit.zone)
    )


def _no_way(position: Position, unit: Fighter, zone: int, start: int, used: bool) -> str:
    if used:
        return f"{unit.name} can cross to or from the Outside only once a round."
    way = "out of" if start in position.terrain.outsides else "into"
    return f"{unit.name} has no way {way} the Outside: that takes a special ability."


def _no_charge(position: Position, unit: Fighter, target: int, blockaded: bool) -> str | None:
    stance = conditions.stance_of(position, unit)
    if not unit.sheet.cohesion or not stance or "charges" not in position.book.entries[stance].spec.tags:
        return "Only a squad in a Shield Wall can make its Charge."
    if not target:
        return "There is nothing to break through. Make an ordinary move."
    if blockaded and not position.house.charge_breaks_blockade:
        return f"A Shield Wall Charge does not get through a blockade {HOUSE}."
    return None


def offers(position: Position, terrain: Terrain, unit: Fighter) -> Offers:
    return ((position.zone_name(zone), None) for zone in movement.destinations(terrain, unit.zone))


def run(position: Position, unit: Fighter, move: Plan[Stride], why: Why) -> None:
    zone, start, stride = move.zone, unit.zone, move.detail
    if unit.side != ALLIES and not unit.hiding:
        _betray_way(position, start, zone)
    if position.log is not None:
        deed = "tries for " if move.rolls else "moves to "
        act(position, unit, move.energy, why, "charges into " if stride.charge else deed, position.place(zone))
    unit.crossed |= stride.crossing
    for roll, stake in zip(move.rolls, stride.stakes, strict=True):
        if not _passes(position, unit, zone, roll, stake):
            return
    edge = position.terrain.find("surprise", (), start, unit.loadout, position.favoured(unit.side, start))
    kinds = {rule.effect.surprise for rule in edge}
    unit.surprise = next((kind for kind in ("enhanced", "basic") if kind in kinds), "")
    unit.charging, unit.moved = "mounted" in unit.loadout.traits, True
    if position.log is not None and (
        move.rolls or not position.sees(ALLIES, unit) or position.terrain.places[zone].hidden
    ):
        _report_arrival(position, unit, zone, bool(move.rolls))
    apply.enter(position, unit, zone, noticed=unit.hiding and not stealth.sneak(position, unit, zone))
    if stride.cohesion:
        damage.change_cohesion(position, unit, stride.cohesion, "the charge" if stride.charge else "stragglers")


def _report_arrival(position: Position, unit: Fighter, zone: int, rolled: bool) -> None:
    start, seen, unit.known = unit.zone, position.sees(ALLIES, unit), position.met(unit)
    unit.zone = zone
    if seen and position.terrain.places[zone].hidden:
        position.say("change", UnitCalled(unit.name), " passes out of sight.")
    elif rolled or (not seen and position.sees(ALLIES, unit)):
        position.say("change", unit, " enters ", position.place(zone), ".")
    unit.zone = start


def _betray_way(position: Position, start: int, zone: int) -> None:
    """A hidden way comes to light when the party sees it used."""
    terrain = position.terrain
    path = terrain.links.get((start, zone))
    secret = path and (path.hidden or terrain.places[zone].hidden or terrain.places[start].hidden)
    if secret and any(unit.side == ALLIES for unit in (*position.at[start], *position.at[zone])):
        position.reveal_link(position.zone_name(start), position.zone_name(zone))


def _passes(position: Position, unit: Fighter, zone: int, roll: Roll, stake: Rule | str) -> bool:
    if isinstance(stake, Rule) and (wounds := stake.effect.instead):
        options = ("Make the check", f"Take {counted(wounds, 'Wound')}")
        hardy = roll.percent < 40 and unit.wounds > wounds + 2
        text = unit, " meets the ", stake, f": {stake.effect.save}, or take the Wounds and go in?"
        if choices.choose(position, unit, text, options, options[hardy]) == options[1]:
            damage.wound(position, unit, wounds, stake)
            return not unit.out
    if checks.roll(position, unit, roll).passed:
        return True
    if stake == "blockade":
        unit.thrown_back = zone
        position.say("change", unit, " is thrown back.", domination.about_footing(position.terrain, zone))
        conditions.give_condition(position, unit, "defenseless", rounds=1)
    elif stake == "breakthrough":
        conditions.give_condition(position, unit, "defenseless")
    else:
        position.say("change", unit, " gets nowhere.")
    return False
