"""A move: its cost, Breakthroughs, the ways in and out of a Core and the Outside, and its rolls."""

from dataclasses import dataclass
from typing import NamedTuple

from zonekit.games.konsei import numbers
from zonekit.games.konsei.actions import escort
from zonekit.games.konsei.actions.plans import Offers, PlainCost, Plan, act, price, zone_of
from zonekit.games.konsei.effects import apply
from zonekit.games.konsei.rules import checks, choices, conditions, damage, domination, movement, pincers, stealth
from zonekit.games.konsei.rules.checks import Roll, check, explain
from zonekit.games.konsei.state import ALLIES, HOSTILE, NOBODY, Fighter, Hold, Position, Rule, Sum, Terrain, Why
from zonekit.games.konsei.terms import FREE_ENTRY, FREE_EXIT, HOUSE
from zonekit.model.words import counted
from zonekit.play.actions import Action
from zonekit.play.kit.narration import DETAIL, IN_FULL
from zonekit.play.kit.prose import an, capital, signed, titled
from zonekit.play.kit.words import Aside, UnitCalled, Words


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
    if refusal := _barred(position, terrain, unit, zone):
        return refusal
    start, hold = unit.zone, domination.hold_on(position, terrain, zone)
    engaging = unit.loadout.rules and position.foes_in(unit.side, zone)
    loadout = unit.loadout.plus("engaging") if engaging else unit.loadout
    ground = movement.move_terms(terrain, loadout, start, zone, hold.control not in HOSTILE[unit.side])
    if ground.ban:
        return f"{unit.name} cannot move to {position.zone_name(zone)}: {ground.ban.name}."
    move = _Move(position, terrain, unit, zone, why, [("move", numbers.MOVE_ENERGY)], [], [])
    if (start in terrain.outsides or zone in terrain.outsides) and (refusal := move.cross(ground.ways)):
        return refusal
    for gate in ground.gates:
        move.pass_gate(gate)
    if terrain.places[start].core and unit.sheet.spec.class_ not in FREE_EXIT:
        move.leave_core(forced=kind == "force exit")
    elif kind == "force exit":
        return f"{unit.name} needs no forced exit here. Make an ordinary move."
    return move.enter(hold, charge=kind == "charge") or move.priced(ground.cost, charge=kind == "charge")


@dataclass(slots=True)
class _Move:
    """A move as it is planned. Each step adds its costs, rolls and reasons, or returns a refusal."""

    position: Position
    terrain: Terrain
    unit: Fighter
    zone: int
    why: Why
    costs: list[tuple[str, int]]
    rolls: list[Roll]
    stakes: list[Rule | str]
    cohesion: int = 0
    crossing: bool = False

    def risk(self, stake: Rule | str, skill: str, target: int, what: Words = "", breakthrough: bool = False) -> None:
        position, terrain, unit, why = self.position, self.terrain, self.unit, self.why
        self.rolls.append(check(position, terrain, unit, skill, target, why, what=what, breakthrough=breakthrough))
        self.stakes.append(stake)

    def cross(self, ways: tuple[Rule, ...]) -> str | None:
        """To or from the Outside."""
        unit, outsides = self.unit, self.terrain.outsides
        if not ways:
            direction = "out of" if unit.zone in outsides else "into"
            return f"{unit.name} has no way {direction} the Outside: that takes a special ability."
        if not (left := [way for way in ways if not (way.effect.once_a_round and unit.crossed)]):
            return f"{unit.name} can cross to or from the Outside only once a round."
        way = max(left, key=lambda way: _skill(unit, way)) if left[0].effect.check else left[0]
        self.costs, self.crossing = [("crossing", way.value)], way.effect.once_a_round
        if (test := way.effect.check) and self.zone in outsides:
            self.risk("way", test.skill, int(test.target))
        return None

    def pass_gate(self, gate: Rule) -> None:
        save, instead = gate.effect.save, gate.effect.instead
        assert save is not None
        if self.why is not None:
            rather = f", or {counted(instead, 'Wound')} instead" if instead else ""
            self.why.append((gate, f": {save} to get through{rather}."))
        self.risk(gate, save.skill, int(save.target), (titled(save.skill), " against ", gate))

    def leave_core(self, *, forced: bool) -> None:
        if forced:
            self.costs.append(("forced exit", numbers.FORCED_EXIT - numbers.MOVE_ENERGY))
            return
        explain(self.why, f"Leaving a Core: target {numbers.CORE_EXIT}, on the higher of Finesse and Physique.")
        skill = max(("finesse", "physique"), key=self.unit.sheet.checks.__getitem__)
        self.risk("breakthrough", skill, numbers.CORE_EXIT, "leaving the Core")

    def enter(self, hold: Hold, *, charge: bool) -> str | None:
        position, unit, zone = self.position, self.unit, self.zone
        core, blockaded = self.terrain.places[zone].core, hold.blockade in HOSTILE[unit.side]
        if blockaded and core and unit.sheet.spec.class_ in FREE_ENTRY:
            blockaded = position.house.blockades_stop_free_classes
        contested = blockaded or not core  # a Core's own target is fixed
        target = domination.breakthrough_target(position, zone, hold, unit.side, self.why) if contested else 0
        if core:
            target = self.enter_core(target)
        if charge:
            self.costs.append(("Shield Wall Charge", numbers.CHARGE_ENERGY))
            self.cohesion += numbers.CHARGE_COHESION
            loss = -numbers.CHARGE_COHESION
            explain(self.why, f"A Shield Wall Charge breaks through without a roll, and costs {loss} Cohesion.")
            return _no_charge(position, unit, target, blockaded)
        if target:
            if contested and pincers.caught(position, unit.side, unit.zone):
                target += numbers.PINCER_BREAKOUT
                explain(self.why, f"Target {signed(numbers.PINCER_BREAKOUT)}: breaking out of a pincer.")
            self.costs.append(("Breakthrough", numbers.BREAKTHROUGH_ENERGY))
            sort = Aside(("Blockade ", domination.about_footing(self.terrain, zone))) if blockaded else ""
            self.risk("blockade" if blockaded else "breakthrough", "courage", target, (sort, "Breakthrough"), True)
        return None

    def enter_core(self, target: int) -> int:
        """The Breakthrough target, given the one that a blockade sets, or 0."""
        sheet = self.unit.sheet
        if sheet.spec.class_ in FREE_ENTRY:
            if not target:
                explain(self.why, f"{capital(an(sheet.spec.class_))} enters a Core freely.")
        elif sheet.squad:
            self.cohesion = numbers.CORE_ENTRY_COHESION
            self.costs += [] if target else [("entering a Core", numbers.CORE_ORDER_ENERGY)]
            if sheet.cohesion:
                explain(self.why, f"A squad enters a Core on an order, and loses {-self.cohesion} Cohesion.")
        elif not target:
            explain(self.why, f"Target {numbers.CORE_ENTRY}: forcing a way into a Core.")
            return numbers.CORE_ENTRY
        return target

    def priced(self, ground: Sum, *, charge: bool) -> Plan[Stride]:
        (name, step), *extras = self.costs
        if extras and step < numbers.MOVE_ENERGY and not self.position.house.cheap_entry_from_outside:
            # The book prices a forced way in or out whole, however cheap the crossing.
            name, step = "move", numbers.MOVE_ENERGY
        energy = step + sum([cost for _, cost in extras])
        energy = max(min(1, energy), energy + ground.total)
        if self.why is not None:
            text = f"{energy} Energy: {name} {step}{''.join(f', {extra} {cost}' for extra, cost in extras)}"
            itemised = text, checks.cost_terms(ground), "."
            self.why.insert(0, itemised if ground.rules or extras else PlainCost(f"{text}."))
        energy = price(self.position, self.terrain, self.unit, energy, self.why)
        stride = Stride(tuple(self.stakes), self.cohesion, self.crossing, charge)
        return Plan(energy, stride, tuple(self.rolls), self.zone)


def _skill(unit: Fighter, way: Rule) -> int:
    return unit.sheet.checks[way.effect.check.skill] - int(way.effect.check.target) if way.effect.check else 0


def _barred(position: Position, terrain: Terrain, unit: Fighter, zone: int) -> str | None:
    start, name = unit.zone, terrain.places[zone].name
    if zone not in terrain.near[start] and (start in terrain.outsides) == (zone in terrain.outsides):
        if zone == start:
            return f"{unit.name} is in {name} already."
        if (start, zone) in terrain.links:
            return f"The way from {position.zone_name(start)} to {name} is blocked."
        return f"{name} is not adjacent to {position.zone_name(start)}."
    if unit.rooted:
        return f"{unit.name} cannot move in the round of taking that stance."
    if unit.thrown_back == zone:
        return f"{unit.name} was thrown back from {name}, and cannot try again before its next breath."
    if start in terrain.outsides:
        if "shifts" in terrain.tags[start] and zone == unit.came_from:
            return f"The yoma has moved: the way back in no longer leads to {name}."
        if "sealable" in terrain.tags[start] and (rule := terrain.bans("emerge", zone)):
            return f"{rule.name} seals the way into {name}."
    elif terrain.cap[start] and unit.came_from not in (NOBODY, zone) and _pinned(position, terrain, unit):
        back = position.zone_name(unit.came_from)
        return f"While the blockade stands, {unit.name} can only go back to {back} {HOUSE}."
    return None


def _pinned(position: Position, terrain: Terrain, unit: Fighter) -> bool:
    blockaded = domination.hold_on(position, terrain, unit.zone).blockade in HOSTILE[unit.side]
    can_go_back = unit.came_from in movement.destinations(terrain, unit.zone)
    return blockaded and can_go_back and position.house.blockade_pins_intruders


def _no_charge(position: Position, unit: Fighter, target: int, blockaded: bool) -> str | None:
    stance = conditions.stance_of(position, unit)
    if not unit.sheet.cohesion or not stance or "charges" not in position.book.spec(stance).tags:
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
        deed = "tries to enter " if move.rolls else "moves to "
        act(position, unit, move.energy, why, "charges into " if stride.charge else deed, position.place(zone))
    unit.crossed |= stride.crossing
    for roll, stake in zip(move.rolls, stride.stakes, strict=True):
        if not _passes(position, unit, zone, roll, stake):
            return
    edge = position.terrain.find("surprise", (), start, unit.loadout, position.favoured(unit.side, start))
    kinds = {rule.effect.surprise for rule in edge}
    unit.surprise = next((kind for kind in ("enhanced", "basic") if kind in kinds), "")
    unit.charging, unit.moved = "mounted" in unit.loadout.traits, True
    if position.log is not None:
        _report_arrival(position, unit, zone, bool(move.rolls))
    wards = [each for each in position.at[start] if each.escort == unit.number]
    apply.enter(position, unit, zone, noticed=unit.hiding and not stealth.sneak(position, unit, zone))
    for ward in wards:
        escort.follow(position, ward, unit, zone)
    if stride.cohesion:
        damage.change_cohesion(position, unit, stride.cohesion, "the charge" if stride.charge else "stragglers")


def _report_arrival(position: Position, unit: Fighter, zone: int, rolled: bool) -> None:
    start, seen = unit.zone, position.sees(ALLIES, unit)
    unit.known, unit.zone = position.met(unit), zone
    if seen and position.terrain.places[zone].hidden:
        position.say("change", UnitCalled(unit.name), " passes out of sight.")
    elif rolled or (not seen and position.sees(ALLIES, unit)):
        position.say("change", unit, " enters ", position.place(zone), ".", brief=DETAIL if seen else IN_FULL)
    unit.zone = start


def _betray_way(position: Position, start: int, zone: int) -> None:
    """A hidden way comes to light when the party sees it used."""
    terrain = position.terrain
    path = terrain.links.get((start, zone))
    secret = path and (path.hidden or terrain.places[zone].hidden or terrain.places[start].hidden)
    if secret and (position.is_manned(ALLIES, start) or position.is_manned(ALLIES, zone)):
        position.reveal_way(start, zone)


def _passes(position: Position, unit: Fighter, zone: int, roll: Roll, stake: Rule | str) -> bool:
    if isinstance(stake, Rule) and (wounds := stake.effect.instead):
        take = f"Take {counted(wounds, 'Wound')}"
        hardy = roll.percent < 40 and unit.wounds > wounds + 2
        text = unit, " meets the ", stake, f": {stake.effect.save}, or take the Wounds and go in?"
        if choices.choose(position, unit, text, ("Make the check", take), take if hardy else "Make the check") == take:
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
        position.say("change", unit, " gets nowhere.", brief=DETAIL)
    return False
