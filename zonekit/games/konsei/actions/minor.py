"""The small actions: reloading, reserving a defence, mounting, carrying off the fallen, and rites."""

from zonekit.games.konsei.actions.plans import Offers, Plan, act, price, succeeds, with_task_discount
from zonekit.games.konsei.numbers import RESERVED_DEFENCE_ENERGY
from zonekit.games.konsei.rules import checks, conditions, movement, objectives
from zonekit.games.konsei.rules.checks import explain
from zonekit.games.konsei.state import DOWN, Fighter, Goal, Position, Terrain, Why, for_side
from zonekit.games.konsei.terms import HOUSE
from zonekit.play.actions import Action
from zonekit.play.kit.prose import titled


def plan_reload(position: Position, terrain: Terrain, unit: Fighter, action: Action, why: Why) -> Plan[None] | str:
    if unit.loaded:
        return f"{unit.name} has nothing to reload."
    explain(why, f"Reloading costs {position.house.reload_energy} {HOUSE}.")
    return with_task_discount(position, terrain, unit, position.house.reload_energy, why, Plan(0, None, zone=unit.zone))


def run_reload(position: Position, unit: Fighter, plan: Plan[None], why: Why) -> None:
    act(position, unit, plan.energy, why, "reloads")
    unit.loaded = True


def plan_reserve(position: Position, terrain: Terrain, unit: Fighter, action: Action, why: Why) -> Plan[None] | str:
    if not unit.sheet.leader:
        return f"Only a Lord or an Elite can defend {HOUSE}."
    if unit.reserved:
        return f"{unit.name} has a defence in reserve already {HOUSE}."
    explain(why, f"It lasts until it is used, or to the lull {HOUSE}.")
    return Plan(RESERVED_DEFENCE_ENERGY, None, zone=unit.zone)


def run_reserve(position: Position, unit: Fighter, plan: Plan[None], why: Why) -> None:
    act(position, unit, plan.energy, why, "reserves a defence")
    unit.reserved = True


def plan_mount(position: Position, terrain: Terrain, unit: Fighter, action: Action, why: Why) -> Plan[None] | str:
    mounted = "mounted" in unit.loadout.traits
    if not mounted and not unit.sheet.spec.mounted:
        return f"{unit.name} has no mount."
    if mounted == (action.kind == "mount"):
        return f"{unit.name} is {'mounted' if mounted else 'on foot'} already."
    if not mounted and (ban := movement.move_terms(terrain, unit.loadout.plus("mounted"), unit.zone, unit.zone).ban):
        return f"{unit.name} cannot mount here: {ban.name}."
    return Plan(price(position, terrain, unit, position.house.task_energy, why), None, zone=unit.zone)


def run_mount(position: Position, unit: Fighter, plan: Plan[None], why: Why) -> None:
    mounted = "mounted" in unit.loadout.traits
    act(position, unit, plan.energy, why, "dismounts" if mounted else "mounts")
    others = [each for each in unit.borne if each.name != "mounted"]
    borne = others if mounted else [*others, conditions.borne_of(position, "mounted")]
    conditions.set_borne(position.book, unit, borne)


def fallen_near(position: Position, unit: Fighter) -> list[Fighter]:
    return [each for each in position.units if each.out == DOWN and each.zone == unit.zone and each.side == unit.side]


def plan_carry(position: Position, terrain: Terrain, unit: Fighter, action: Action, why: Why) -> Plan[None] | str:
    if (target := position.named(action.target)) not in fallen_near(position, unit):
        return f"{unit.name} can only carry off a friend who lies fallen in the same zone."
    explain(why, f"The fallen are taken off the field, out of any yoma's reach {HOUSE}.")
    return Plan(price(position, terrain, unit, position.house.task_energy, why), None, zone=unit.zone, target=target)


def run_carry(position: Position, unit: Fighter, plan: Plan[None], why: Why) -> None:
    assert plan.target is not None
    act(position, unit, plan.energy, why, "carries off ", plan.target)
    plan.target.out = "carried off"


def carry_offers(position: Position, terrain: Terrain, unit: Fighter) -> Offers:
    return ((each.name, None) for each in fallen_near(position, unit))


def rite_here(position: Position, unit: Fighter) -> Goal | None:
    for goal in position.book.simple_goals:
        ours = goal.kind == "rite" and goal.side == unit.side
        if ours and position.terrain.number(goal.spec.zone or "") == unit.zone and not objectives.met(position, goal):
            return goal
    return None


def plan_rite(position: Position, terrain: Terrain, unit: Fighter, action: Action, why: Why) -> Plan[Goal] | str:
    if (goal := rite_here(position, unit)) is None or goal.spec.rite is None:
        return f"There is no rite for {unit.name} to keep in {position.zone_name(unit.zone)}."
    if position.progress(goal).kept == position.round:
        return f"The rite is kept for this round {HOUSE}."
    if position.rite_tried:
        return f"A rite can be tried once in a breath {HOUSE}."
    roll = checks.check_of(position, terrain, unit, goal.spec.rite, why)
    return Plan(price(position, terrain, unit, position.house.rite_energy, why), goal, (roll,), unit.zone)


def run_rite(position: Position, unit: Fighter, plan: Plan[Goal], why: Why) -> None:
    goal, position.rite_tried = plan.detail, position.house.one_rite_a_breath
    assert goal.spec.rite
    act(position, unit, plan.energy, why, f"works a rite of {titled(goal.spec.rite.skill)}")
    if succeeds(position, unit, plan):
        kept, position.stirred = position.progress(goal).rounds + 1, True
        position.set_progress(goal, rounds=kept, kept=position.round)
        position.say("change", f"The rite is kept: {kept} of {goal.spec.rounds} rounds.", for_side(unit.side))
