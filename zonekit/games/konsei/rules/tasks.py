"""The small actions: reloading, reserving a defence, mounting, carrying off the fallen, and rites."""

from __future__ import annotations

from zonekit.games.konsei.rules import bearing, checks, goals, movement
from zonekit.games.konsei.rules.book import Goal
from zonekit.games.konsei.rules.plans import Plan, act, chore, price
from zonekit.games.konsei.rules.position import HOUSE, Fighter, Position, Why
from zonekit.games.konsei.rules.sheets import ALLIES
from zonekit.games.konsei.rules.terrain import Terrain
from zonekit.games.konsei.words import titled
from zonekit.play.actions import Action


def plan_reload(b: Position, t: Terrain, unit: Fighter, action: Action | None, why: Why) -> Plan | str:
    if unit.loaded:
        return f"{unit.name} has nothing to reload."
    if why is not None:
        why.append(f"Reloading costs {b.house.reload_energy} {HOUSE}.")
    return chore(b, t, unit, b.house.reload_energy, why, Plan(0, zone=unit.zone))


def run_reload(b: Position, unit: Fighter, plan: Plan, why: Why) -> None:
    act(b, unit, plan, "reloads", why)
    unit.loaded = True


def plan_reserve(b: Position, t: Terrain, unit: Fighter, action: Action | None, why: Why) -> Plan | str:
    if not unit.sheet.leader:
        return f"Only a Lord or an Elite can defend {HOUSE}."
    if unit.reserved:
        return f"{unit.name} has a defence in reserve already {HOUSE}."
    if why is not None:
        why.append(f"It lasts until it is used, or to the lull {HOUSE}.")
    return Plan(1, zone=unit.zone)


def run_reserve(b: Position, unit: Fighter, plan: Plan, why: Why) -> None:
    if b.log is not None:
        act(b, unit, plan, "reserves a defence", why)
    unit.reserved = True


def plan_mount(b: Position, t: Terrain, unit: Fighter, action: Action, why: Why) -> Plan | str:
    mounted = "mounted" in unit.kit.traits
    if not mounted and not unit.sheet.spec.mounted:
        return f"{unit.name} has no mount."
    if mounted == (action.kind == "mount"):
        return f"{unit.name} is {'mounted' if mounted else 'on foot'} already."
    if not mounted and (ban := movement.going(t, unit.kit.plus("mounted"), unit.zone, unit.zone).ban):
        return f"{unit.name} cannot mount here: {ban.label}."
    return Plan(price(b, t, unit, b.house.task_energy, why), zone=unit.zone, detail=mounted)


def run_mount(b: Position, unit: Fighter, plan: Plan, why: Why) -> None:
    act(b, unit, plan, "dismounts" if plan.detail else "mounts", why)
    others = [each for each in unit.borne if each.name != "mounted"]
    bearing.rekit(b.book, unit, others if plan.detail else [*others, bearing.borne_of(b, "mounted")])


def fallen_near(b: Position, unit: Fighter) -> list[Fighter]:
    return [each for each in b.units if each.out == "down" and each.zone == unit.zone and each.side == unit.side]


def plan_carry(b: Position, t: Terrain, unit: Fighter, action: Action, why: Why) -> Plan | str:
    if (target := b.named(action.target)) not in fallen_near(b, unit):
        return f"{unit.name} can only carry off a friend who lies fallen in the same zone."
    if why is not None:
        why.append(f"The fallen are taken off the field, out of any yoma's reach {HOUSE}.")
    return Plan(price(b, t, unit, b.house.task_energy, why), zone=unit.zone, target=target)


def run_carry(b: Position, unit: Fighter, plan: Plan, why: Why) -> None:
    assert plan.target is not None
    act(b, unit, plan, f"carries off {plan.target.name}", why)
    plan.target.out = "carried off"


def rite_here(b: Position, unit: Fighter) -> Goal | None:
    for goal in b.book.simple_goals:
        ours = goal.kind == "rite" and goal.side == unit.side
        if ours and b.terrain.number(goal.spec.zone or "") == unit.zone and not goals.met(b, goal):
            return goal
    return None


def plan_rite(b: Position, t: Terrain, unit: Fighter, action: Action | None, why: Why) -> Plan | str:
    if (goal := rite_here(b, unit)) is None or goal.spec.rite is None:
        return f"There is no rite for {unit.name} to keep in {b.zone_name(unit.zone)}."
    if b.counters.get(f"{goal.key} kept") == b.round:
        return f"The rite is kept for this round {HOUSE}."
    if b.rite_tried:
        return f"A rite can be tried once in a breath {HOUSE}."
    roll = checks.check(b, t, unit, goal.spec.rite.skill, int(goal.spec.rite.target), why)
    return Plan(price(b, t, unit, b.house.rite_energy, why), (roll,), unit.zone, detail=goal)


def run_rite(b: Position, unit: Fighter, plan: Plan, why: Why) -> None:
    goal, b.rite_tried = plan.detail, b.house.one_rite_a_breath
    act(b, unit, plan, f"works a rite of {titled(goal.spec.rite.skill)}", why)
    if checks.roll(b, unit, plan.rolls[0]).passed:
        kept = b.counters[goal.key] = b.counters.get(goal.key, 0) + 1
        b.counters[f"{goal.key} kept"], b.stirred = b.round, True
        b.say("change", f"The rite is kept: {kept} of {goal.spec.rounds} rounds.", unit, secret=unit.side != ALLIES)
