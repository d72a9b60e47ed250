"""Planning a move: its cost, Breakthroughs, and the ways in and out of a Core and the Outside."""

from __future__ import annotations

from typing import NamedTuple

from zonekit.games.konsei.rules import (
    bearing,
    domination,
    pincers,
)
from zonekit.games.konsei.rules.book import Kit
from zonekit.games.konsei.rules.checks import Roll, check
from zonekit.games.konsei.rules.entries import Rule
from zonekit.games.konsei.rules.plans import Plan, price, zone_of
from zonekit.games.konsei.rules.position import HOUSE, Fighter, Position, Why
from zonekit.games.konsei.rules.sheets import FOE, NOBODY
from zonekit.games.konsei.rules.terrain import Terms, Terrain, terms
from zonekit.games.konsei.words import FREE_ENTRY, FREE_EXIT, signed, titled
from zonekit.model.words import counted
from zonekit.play.actions import Action

WALK = 2
CORE_ENTRY = 13
CORE_EXIT = 11


class Going(NamedTuple):
    """What the ground alone says of a step."""

    ban: Rule | None
    cost: Terms
    gates: tuple[Rule, ...]  # checks on the way
    ways: tuple[Rule, ...]  # to or from the Outside, cheapest first


class Stride(NamedTuple):
    """For each roll of a move, what a failure means: a gate's Rule, or "blockade", "breakthrough" or "way"."""

    stakes: tuple[Rule | str, ...]
    strain: int  # the Cohesion that it costs
    crossing: bool
    charge: bool


def going(t: Terrain, kit: Kit, start: int, z: int, favoured: bool = True) -> Going:
    key = ("going", kit, start, z, favoured)
    if (found := t.memo.get(key)) is None:
        link = [rule for rule in t.crossing.get((start, z), ()) if rule.who.admits(kit.traits)]
        over = [rule for rule in link if not rule.subjects.isdisjoint(("cross", "enter"))]
        bans = [*t.matching("ban", ("move",), start, kit), *t.matching("ban", ("enter",), z, kit)]
        bans += [rule for rule in over if rule.verb == "ban"]
        cost = terms([*t.matching("cost", ("enter",), z, kit, favoured), *(r for r in over if r.verb == "cost")])
        gates = [rule for rule in t.rules[start] if "leave" in rule.effect.when]
        gates += [rule for rule in t.rules[z] if "approach" in rule.effect.when] + [r for r in link if r.effect.stop]
        outside = z if z in t.outsides else start
        ways = t.matching("access", (), outside, kit) if outside in t.outsides else []
        ways.sort(key=lambda rule: (rule.effect.check is not None, rule.value))
        gates = [rule for rule in gates if rule.who.admits(kit.traits)]
        found = t.memo[key] = Going(bans[0] if bans else None, cost, tuple(gates), tuple(ways))
    return found


def destinations(t: Terrain, z: int) -> tuple[int, ...]:
    return t.inside if z in t.outsides else (*t.near[z], *t.outsides)


def plan_named(b: Position, t: Terrain, unit: Fighter, action: Action, why: Why) -> Plan | str:
    z = zone_of(t, action.target)
    return z if isinstance(z, str) else plan(b, t, unit, z, why, action.kind)


def plan(b: Position, t: Terrain, unit: Fighter, z: int, why: Why, kind: str = "move") -> Plan | str:
    start, side, foe = unit.zone, unit.side, FOE[unit.side]
    if refusal := _barred(b, t, unit, z):
        return refusal
    hold = domination.hold_on(b, t, z)
    engaging = unit.kit.rules and b.foes_in(side, z)
    ground = going(t, unit.kit.plus("engaging") if engaging else unit.kit, start, z, hold.control != foe)
    if ground.ban:
        return f"{unit.name} cannot move to {b.zone_name(z)}: {ground.ban.label}."
    rolls: list[Roll] = []
    stakes: list[Rule | str] = []
    costs, strain, crossing = [("move", WALK)], 0, False
    if start in t.outsides or z in t.outsides:
        ways = [way for way in ground.ways if not (way.effect.once_a_round and unit.crossed)]
        if not ways:
            return _no_way(b, unit, z, start, bool(ground.ways))
        way = max(ways, key=lambda way: _skill(unit, way)) if ways[0].effect.check else ways[0]
        costs, crossing = [("crossing", way.value)], way.effect.once_a_round
        if (test := way.effect.check) and z in t.outsides:
            rolls.append(check(b, t, unit, test.skill, int(test.target), why))
            stakes.append("way")
    for gate in ground.gates:
        assert gate.effect.save is not None
        skill, target = gate.effect.save.skill, int(gate.effect.save.target)
        if why is not None:
            rather = f", or {counted(gate.effect.instead, 'Wound')} instead" if gate.effect.instead else ""
            why.append(f"{gate.label}: {titled(skill)} {target} to get through{rather}.")
        rolls.append(check(b, t, unit, skill, target, why, what=f"{titled(skill)} against {gate.label}"))
        stakes.append(gate)
    if kind == "force exit":
        if not t.places[start].core or unit.sheet.spec.class_ in FREE_EXIT:
            return f"{unit.name} needs no forced exit here. Make an ordinary move."
        costs.append(("forced exit", 2))
    elif t.places[start].core and unit.sheet.spec.class_ not in FREE_EXIT:
        if why is not None:
            why.append(f"Leaving a Core: target {CORE_EXIT}, on the higher of Finesse and Physique.")
        skill = max(("finesse", "physique"), key=unit.sheet.checks.__getitem__)
        rolls.append(check(b, t, unit, skill, CORE_EXIT, why, what="leaving the Core"))
        stakes.append("breakthrough")
    core, blockaded = t.places[z].core, hold.blockade == foe
    if blockaded and core and unit.sheet.spec.class_ in FREE_ENTRY:
        blockaded = b.house.blockades_stop_free_classes
    target = domination.breakthrough_target(b, z, hold, side, why) if blockaded or not core else 0
    if core and unit.sheet.spec.class_ not in FREE_ENTRY and unit.sheet.squad:
        strain = 1
        costs += [] if target else [("entering a Core", 1)]
        if why is not None and unit.sheet.cohesion:
            why.append("A squad enters a Core on an order, and loses 1 Cohesion.")
    elif core and not target and unit.sheet.spec.class_ not in FREE_ENTRY:
        target = CORE_ENTRY
        if why is not None:
            why.append(f"Target {CORE_ENTRY}: forcing a way into a Core.")
    elif core and not target and why is not None:
        why.append(f"A {unit.sheet.spec.class_} enters a Core freely.")
    if kind == "charge":
        if refusal := _no_charge(b, unit, target, blockaded):
            return refusal
        costs, strain = [*costs, ("Shield Wall Charge", 1)], strain + 1
        if why is not None:
            why.append("A Shield Wall Charge breaks through without a roll, and costs 1 Cohesion.")
    elif target:
        if (blockaded or not core) and pincers.caught(b, side, start):  # a Core's own target is fixed
            target += 2
            if why is not None:
                why.append("Target +2: breaking out of a pincer.")
        costs.append(("Breakthrough", 1))
        what = "Blockade Breakthrough" if blockaded else "Breakthrough"
        rolls.append(check(b, t, unit, "courage", target, why, what=what, breakthrough=True))
        stakes.append("blockade" if blockaded else "breakthrough")
    if costs[1:] and costs[0][1] < WALK and not b.house.cheap_entry_from_outside:
        costs[0] = ("move", WALK)  # the book prices a forced way in or out whole, however cheap the crossing
    energy = sum([cost for _, cost in costs])
    energy = max(min(1, energy), energy + ground.cost.total)
    if why is not None:
        parts = [f"{name} {cost}" for name, cost in costs] + [f"{r.label} {signed(r.value)}" for r in ground.cost.rules]
        why.insert(0, f"{energy} Energy: {', '.join(parts)}.")
    stride = Stride(tuple(stakes), strain, crossing, kind == "charge")
    return Plan(price(b, t, unit, energy, why), tuple(rolls), z, None, stride)


def _skill(unit: Fighter, way: Rule) -> int:
    return unit.sheet.checks[way.effect.check.skill] - int(way.effect.check.target) if way.effect.check else 0


def _barred(b: Position, t: Terrain, unit: Fighter, z: int) -> str | None:
    start = unit.zone
    if z not in t.near[start] and (start in t.outsides) == (z in t.outsides):
        if z == start:
            return f"{unit.name} is in {b.zone_name(z)} already."
        if (start, z) in t.links:
            return f"The way from {b.zone_name(start)} to {b.zone_name(z)} is blocked."
        return f"{b.zone_name(z)} is not adjacent to {b.zone_name(start)}."
    if unit.rooted:
        return f"{unit.name} cannot move in the round of taking that stance."
    if unit.thrown_back == z:
        return f"{unit.name} was thrown back from {b.zone_name(z)}, and cannot try again before its next breath."
    if start in t.outsides:
        if "shifts" in t.tags[start] and z == unit.came_from:
            return f"The yoma has moved: the way back in no longer leads to {b.zone_name(z)}."
        if "sealable" in t.tags[start] and (rule := t.bans("emerge", z)):
            return f"{rule.label} seals the way into {b.zone_name(z)}."
    elif t.cap[start] and unit.came_from not in (NOBODY, z) and _pinned(b, t, unit):
        return f"While the blockade stands, {unit.name} can only go back to {b.zone_name(unit.came_from)} {HOUSE}."
    return None


def _pinned(b: Position, t: Terrain, unit: Fighter) -> bool:
    blockaded = domination.hold_on(b, t, unit.zone).blockade == FOE[unit.side]
    return blockaded and b.house.blockade_pins_intruders and unit.came_from in destinations(t, unit.zone)


def _no_way(b: Position, unit: Fighter, z: int, start: int, used: bool) -> str:
    if used:
        return f"{unit.name} can cross to or from the Outside only once a round."
    way = "out of" if start in b.terrain.outsides else "into"
    return f"{unit.name} has no way {way} the Outside: that takes a special ability."


def _no_charge(b: Position, unit: Fighter, target: int, blockaded: bool) -> str | None:
    stance = bearing.stance_of(b, unit)
    if not unit.sheet.cohesion or not stance or "charges" not in b.book.entries[stance].spec.tags:
        return "Only a squad in a Shield Wall can make its Charge."
    if not target:
        return "There is nothing to break through. Make an ordinary move."
    if blockaded and not b.house.charge_breaks_blockade:
        return f"A Shield Wall Charge does not get through a blockade {HOUSE}."
    return None
