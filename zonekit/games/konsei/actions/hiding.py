"""Hiding and searching."""

from zonekit.games.konsei.actions.plans import Offers, Plan, act, price, succeeds, target_zone
from zonekit.games.konsei.rules import checks, control, gimmicks, stealth
from zonekit.games.konsei.rules.checks import check, explain
from zonekit.games.konsei.state import ALLIES, SIDES, Fighter, Position, Terrain, Why
from zonekit.games.konsei.terms import HOUSE
from zonekit.play.actions import Action


def plan_hide(position: Position, terrain: Terrain, unit: Fighter, action: Action, why: Why) -> Plan[None] | str:
    if unit.hiding:
        return f"{unit.name} is hiding already."
    if position.foes_in(unit.side, unit.zone):
        return f"{unit.name} cannot hide with an enemy in the zone {HOUSE}."
    explain(why, f"Target {position.house.hide_target} {HOUSE}.")
    roll = check(position, terrain, unit, "infiltration", position.house.hide_target, why)
    return Plan(price(position, terrain, unit, position.house.task_energy, why), None, (roll,), unit.zone)


def run_hide(position: Position, unit: Fighter, plan: Plan[None], why: Why) -> None:
    act(position, unit, plan.energy, why, "tries to hide")
    if succeeds(position, unit, plan):
        position.say("change", unit, " is hiding.")
        unit.known, unit.hiding = position.met(unit), True
        control.settle(position, unit.zone)


def plan_search(position: Position, terrain: Terrain, unit: Fighter, action: Action, why: Why) -> Plan[None] | str:
    if isinstance(zone := target_zone(terrain, unit, action), str):
        return zone
    if zone not in terrain.reach("adjacent", unit.zone):
        return f"{unit.name} can search only its own zone and those next to it {HOUSE}."
    explain(why, f"Target {position.house.search_target} {HOUSE}.")
    roll = stealth.look(position, terrain, unit, zone, position.house.search_target, why)
    return Plan(price(position, terrain, unit, position.house.task_energy, why), None, (roll,), zone)


def run_search(position: Position, unit: Fighter, plan: Plan[None], why: Why) -> None:
    act(position, unit, plan.energy, why, "searches ", position.place(plan.zone))
    result, zone, before = checks.roll(position, unit, plan.rolls[0]), plan.zone, position.terrain
    found = result.passed and stealth.flush_out(position, unit, zone)
    for gimmick in before.here[zone]:
        target = before.spec(gimmick).detect
        if target and (target > result.total if result.passed else target <= result.total):
            result = checks.with_total(position, unit, result, ("spotting the ", gimmicks.named(gimmick)))
        if target and gimmick.side != SIDES[unit.side] and (result.total >= target or plan.rolls[0].sure):
            gimmicks.reveal(position, gimmick, spotted=True)
    if result.passed and unit.side == ALLIES:
        for far in before.near[zone] if zone == unit.zone else ():
            position.reveal_way(zone, far)
    if not found and position.terrain is before:
        position.say("change", unit, " finds nothing.")


def search_offers(position: Position, terrain: Terrain, unit: Fighter) -> Offers:
    return ((position.zone_name(zone), None) for zone in terrain.reach("adjacent", unit.zone))
