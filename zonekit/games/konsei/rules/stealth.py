"""Hiding, searching and traps."""

from __future__ import annotations

from zonekit.games.konsei.odds import MOST
from zonekit.games.konsei.rules import alterations, checks, count, domination, happenings
from zonekit.games.konsei.rules.checks import Roll, check
from zonekit.games.konsei.rules.entries import strongest
from zonekit.games.konsei.rules.plans import Plan, act, price, zone_of
from zonekit.games.konsei.rules.position import HOUSE, Fighter, Position, Why
from zonekit.games.konsei.rules.sheets import ALLIES, FOE, NOBODY, SIDES
from zonekit.games.konsei.rules.terrain import Placed, Terrain
from zonekit.games.konsei.words import titled
from zonekit.play.actions import Action


def _reasons(b: Position) -> Why:
    return [] if b.log is not None else None


def expose(b: Position, unit: Fighter) -> None:
    if unit.hiding:
        unit.hiding = unit.lurking = False
        b.say("change", f"{unit.name} is revealed in {b.zone_name(unit.zone)}.", unit)
        for gimmick in b.terrain.here[unit.zone]:
            if gimmick.follows and gimmick.cause == unit.name:
                alterations.reveal_gimmick(b, gimmick)
        domination.settle(b, unit.zone)
        count.alert(b, unit)


def plan_hide(b: Position, t: Terrain, unit: Fighter, action: Action, why: Why) -> Plan | str:
    if unit.hiding:
        return f"{unit.name} is hiding already."
    if b.foes_in(unit.side, unit.zone):
        return f"{unit.name} cannot hide with an enemy in the zone {HOUSE}."
    if why is not None:
        why.append(f"Target {b.house.hide_target} {HOUSE}.")
    roll = check(b, t, unit, "infiltration", b.house.hide_target, why)
    return Plan(price(b, t, unit, b.house.task_energy, why), (roll,), unit.zone)


def run_hide(b: Position, unit: Fighter, plan: Plan, why: Why) -> None:
    act(b, unit, plan, "tries to hide", why)
    if checks.roll(b, unit, plan.rolls[0]).passed:
        b.say("change", f"{unit.name} is hiding.", unit)
        unit.known, unit.hiding = b.met(unit), True
        domination.settle(b, unit.zone)


def sneak(b: Position, unit: Fighter, z: int) -> bool:
    """A unit stays hidden through a move by passing the check again, on the ground that it enters."""
    why, unit.lurking = _reasons(b), False
    roll = check(b, b.terrain, unit, "infiltration", b.house.hide_target, why, what="staying hidden", zone=z)
    return checks.roll(b, unit, roll, why).passed


def _look(b: Position, t: Terrain, unit: Fighter, z: int, target: int, why: Why, what: str = "") -> Roll:
    """Darkness hinders once, whether the searcher or the searched stands in it."""
    roll = check(b, t, unit, "perception", target, why, what=what)
    if z == unit.zone or roll.sure:
        return roll
    near = {rule.stack for rule in t.find("modifier", ("perception",), unit.zone, unit.kit)}
    far = strongest(
        r for r in t.matching("modifier", ("perception",), z, unit.kit, where="into") if r.stack not in near
    )
    if why is not None:
        checks.cite(far, why)
    return roll._replace(modifier=min(MOST, roll.modifier + sum(rule.value for rule in far)))


def plan_search(b: Position, t: Terrain, unit: Fighter, action: Action, why: Why) -> Plan | str:
    z = zone_of(t, action.target) if action.target else unit.zone
    if isinstance(z, str):
        return z
    if z not in t.reach("adjacent", unit.zone):
        return f"{unit.name} can search only its own zone and those next to it {HOUSE}."
    if why is not None:
        why.append(f"Target {b.house.search_target} {HOUSE}.")
    roll = _look(b, t, unit, z, b.house.search_target, why)
    return Plan(price(b, t, unit, b.house.task_energy, why), (roll,), z)


def run_search(b: Position, unit: Fighter, plan: Plan, why: Why) -> None:
    act(b, unit, plan, f"searches {b.zone_name(plan.zone)}", why, zones=[plan.zone])
    result, z, before = checks.roll(b, unit, plan.rolls[0]), plan.zone, b.terrain
    found = _flush(b, unit, z) if result.passed else False
    for gimmick in before.here[z]:
        target = b.book.entries[gimmick.name].spec.detect
        if target and (target > result.total if result.passed else target <= result.total):
            result = checks.counted(b, unit, result, f"spotting the {titled(gimmick.name)}")
        if target and gimmick.side != SIDES[unit.side] and (result.total >= target or plan.rolls[0].sure):
            alterations.reveal_gimmick(b, gimmick, spotted=True)
    if result.passed and unit.side == ALLIES:
        for n in before.near[z] if z == unit.zone else ():
            alterations.reveal_link(b, z, n)
    if not found and b.terrain is before:
        b.say("change", f"{unit.name} finds nothing.", unit)


def _flush(b: Position, searcher: Fighter, z: int) -> bool:
    hiding = [unit for unit in b.at[z] if unit.hiding and unit.side != searcher.side]
    for unit in hiding:
        expose(b, unit)
    return bool(hiding)


def first_look(b: Position, unit: Fighter) -> None:
    """The first enemy to come upon an ambush gets a free Search, unless the ground forbids it."""
    z = unit.zone
    lurkers = [each for each in b.at[z] if each.lurking and each.side == FOE[unit.side]]
    if not lurkers or not unit.sheet.fights:
        return
    for each in lurkers:
        each.lurking = False
    if not b.house.free_search:
        return
    if rule := b.terrain.bans("free search", z):
        b.say("change", f"{rule.label}: {unit.name} gets no free Search.", unit, secret=True)
        return
    why, start = _reasons(b), len(b.log or ())
    if checks.roll(b, unit, _look(b, b.terrain, unit, z, b.house.search_target, why, "a free Search"), why).passed:
        _flush(b, unit, z)
    elif b.log is not None and unit.side == ALLIES:
        # That there was anything to roll for would give the ambush away.
        b.log[start] = type(b.log[start])(b.round, "roll", b.log[start].text, b.log[start].reasons)


def meet_trap(b: Position, unit: Fighter, trap: Placed, target: int) -> None:
    trap = b.terrain.by_id.get(trap.id, trap)
    if trap.side == SIDES[unit.side] or trap.id not in b.terrain.by_id:
        return
    if trap.spotted and b.house.spotted_traps_are_safe:
        b.say("change", f"{unit.name} steps round the {titled(trap.name)} {HOUSE}.", unit)
        return
    why = _reasons(b)
    roll = _look(b, b.terrain, unit, unit.zone, target, why, f"Perception against {titled(trap.name)}")
    if checks.roll(b, unit, roll, why).passed:
        alterations.reveal_gimmick(b, trap, spotted=True)
        return
    if trap.unknown_to != NOBODY:
        alterations.reveal_gimmick(b, trap)
    happenings.set_off(b, trap, "enter", unit)
