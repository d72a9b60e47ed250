"""Closing a pincer."""

from zonekit.games.konsei.actions import move
from zonekit.games.konsei.rules import attacks, hazards
from zonekit.games.konsei.state import Fighter
from zonekit.games.konsei.tactics import danger
from zonekit.games.konsei.tactics.outlook import Option, Outlook

WORTH = 4  # the Energy that it is worth spending to be the second jaw


def would_close(view: Outlook, unit: Fighter, stand: int, zone: int) -> bool:
    """Whether its friends are at `zone` from just one side, and `stand` is another."""
    around = view.terrain.near[zone]
    if stand not in around:
        return False
    reach = view.terrain.reach
    others = (each for each in view.friends() if each is not unit and each.zone in around)
    jaws = {each.zone for each in others if zone in reach(each.sheet.strike.reach, each.zone)}
    return len(jaws) == 1 and stand not in jaws


def step_round(view: Outlook, unit: Fighter, attack: Option) -> Option | None:
    """Before its first blow, a free step to the target's other side, if a friend stays on this one."""
    position, terrain = view.position, view.terrain
    zone = position.units[position.numbers[attack.target]].zone
    if zone == unit.zone or unit.zone not in terrain.near[zone]:
        return None
    for stand in terrain.near[unit.zone]:
        if stand in view.foes or not would_close(view, unit, stand, zone):
            continue
        if not attacks.can_attack(terrain, unit.loadout, "melee", stand, zone):
            continue
        entering, staying = hazards.expected_wounds(terrain, unit.sheet, unit.loadout)
        added = danger.danger(view, unit, stand) - danger.danger(view, unit, unit.zone)
        if entering[stand] + staying[stand] - staying[unit.zone] + added / 2 > unit.wounds / 10:
            continue
        plan = move.plan(position, terrain, unit, stand, None)
        if not isinstance(plan, str) and not plan.rolls and plan.energy + 2 * attack.energy <= view.energy:
            step = Option(attack.worth, plan.energy, "move", unit, position.zone_name(stand))
            return step.because("An attack from {place} closes a pincer.", stand)
    return None
