"""Freeing a captive, and leading those who cannot move by themselves."""

from zonekit.games.konsei.actions.plans import Offers, Plan, act, price, unit_of
from zonekit.games.konsei.effects import apply
from zonekit.games.konsei.rules import arrivals, becoming, endings, movement, objectives
from zonekit.games.konsei.rules.checks import explain
from zonekit.games.konsei.state import NEUTRAL, NOBODY, Fighter, Position, Terrain, Why
from zonekit.games.konsei.terms import HOUSE
from zonekit.play.actions import Action
from zonekit.play.kit.narration import DETAIL, IN_FULL, Brief


def needs_an_escort(position: Position, unit: Fighter) -> bool:
    """A civilian does, and whatever else cannot act and has somewhere to be."""
    if unit.sheet.fights or unit.is_captive:
        return False
    goals = (goal for goal in position.book.simple_goals if goal.kind in ("reach", "escape"))
    return unit.sheet.rank == "civilian" or any(unit in objectives.named(position, goal.spec.units) for goal in goals)


def _friend_here(position: Position, unit: Fighter, name: str) -> Fighter | str:
    if isinstance(friend := unit_of(position, unit, name), str):
        return friend
    if friend.out or friend.zone != unit.zone or friend.side not in (unit.side, NEUTRAL):
        return f"{friend.name} must be a friend who stands in the same zone."
    return friend


def _task(position: Position, terrain: Terrain, unit: Fighter, friend: Fighter, why: Why) -> Plan[None]:
    return Plan(price(position, terrain, unit, position.house.task_energy, why), None, zone=unit.zone, target=friend)


def plan_free(position: Position, terrain: Terrain, unit: Fighter, action: Action, why: Why) -> Plan[None] | str:
    if isinstance(captive := _friend_here(position, unit, action.target), str):
        return captive
    if not captive.is_captive:
        return f"{captive.name} is no captive."
    explain(why, f"One who can fight acts from the next round. Any other follows whoever frees them {HOUSE}.")
    return _task(position, terrain, unit, captive, why)


def run_free(position: Position, unit: Fighter, plan: Plan[None], why: Why) -> None:
    assert plan.target is not None
    act(position, unit, plan.energy, why, "frees ", plan.target)
    set_captive(position, plan.target, False)
    if needs_an_escort(position, plan.target):
        _lead(position, unit, plan.target)
    endings.note_entry(position, plan.target)


def set_captive(position: Position, unit: Fighter, is_captive: bool) -> None:
    becoming.change_sheet(position, unit, arrivals.with_captivity(position.book, unit.sheet, is_captive))
    unit.escort = NOBODY
    for each in position.units:
        if unit in (each, position.named(each.sheet.spec.commander or "")) and each.commander == NOBODY:
            arrivals.take_orders(position, each)
            each.energy = each.energy if each.commander == NOBODY else 0


def plan_escort(position: Position, terrain: Terrain, unit: Fighter, action: Action, why: Why) -> Plan[None] | str:
    if isinstance(ward := _friend_here(position, unit, action.target), str):
        return ward
    if not needs_an_escort(position, ward):
        return f"{ward.name} must be freed first." if ward.is_captive else f"{ward.name} takes no escort."
    if ward.escort == unit.number:
        return f"{ward.name} follows {unit.name} already."
    explain(why, f"From then on they go along with each move, at no cost {HOUSE}.")
    return _task(position, terrain, unit, ward, why)


def run_escort(position: Position, unit: Fighter, plan: Plan[None], why: Why) -> None:
    assert plan.target is not None
    act(position, unit, plan.energy, why, "takes charge of ", plan.target)
    _lead(position, unit, plan.target, DETAIL)


def _lead(position: Position, unit: Fighter, ward: Fighter, brief: Brief = IN_FULL) -> None:
    ward.escort, position.stirred = unit.number, True
    position.say("change", ward, " now follows ", unit, ".", brief=brief)


def plan_leave(position: Position, terrain: Terrain, unit: Fighter, action: Action, why: Why) -> Plan[None] | str:
    if isinstance(ward := _friend_here(position, unit, action.target), str):
        return ward
    if ward.escort != unit.number:
        return f"{ward.name} is not following {unit.name}."
    return Plan(0, None, zone=unit.zone, target=ward)


def run_leave(position: Position, unit: Fighter, plan: Plan[None], why: Why) -> None:
    assert plan.target is not None
    act(position, unit, plan.energy, why, "tells ", plan.target, " to stay")
    plan.target.escort = NOBODY


def offers(position: Position, terrain: Terrain, unit: Fighter) -> Offers:
    here = (each for each in position.at[unit.zone] if not each.sheet.fights and position.sees(unit.side, each))
    return ((each.name, None) for each in here)


def follow(position: Position, ward: Fighter, escort: Fighter, zone: int) -> None:
    """It needs no Breakthrough, but meets what it walks into. What it cannot pass leaves it behind."""
    terrain = position.terrain
    if ward.out or not terrain.open[zone]:
        return
    step = movement.move_terms(terrain, ward.loadout, ward.zone, zone)
    if step.ban or (not step.ways and {ward.zone, zone} & {*terrain.outsides}):
        ward.escort = NOBODY
        position.say("change", ward, " cannot follow, and stays in ", position.place(ward.zone), ".")
    else:
        position.say("change", ward, " goes with ", escort, ".")
        apply.enter(position, ward, zone)
