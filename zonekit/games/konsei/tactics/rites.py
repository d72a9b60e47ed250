"""Who keeps a rite, and who guards them."""

from zonekit.games.konsei.actions import minor
from zonekit.games.konsei.design.gimmicks import Check
from zonekit.games.konsei.odds import percent
from zonekit.games.konsei.state import Fighter, Position
from zonekit.games.konsei.tactics.outlook import Outlook
from zonekit.games.konsei.terms import FREE_ENTRY

ADEPT = 20  # the chance in a hundred at which somebody is worth sending


def _is_adept(unit: Fighter, rite: Check) -> bool:
    return percent(unit.sheet.checks[rite.skill], int(rite.target)) >= ADEPT


def party_for(view: Outlook, rite: Check) -> list[Fighter]:
    """The best at it, whoever else has a fair chance, and one fighter to guard them."""
    friends = sorted(view.friends(), key=lambda each: (-each.sheet.checks[rite.skill], not each.sheet.leader))
    able = [each for each in friends[1:] if _is_adept(each, rite)]
    guards = [each for each in friends[1:] if each not in able and not each.sheet.ranged]
    guards.sort(key=lambda each: (each.sheet.spec.class_ not in FREE_ENTRY, -each.sheet.defense))
    return friends[:1] + able + guards[:1]


def is_left_to(view: Outlook, unit: Fighter) -> bool:
    """Whether there is a rite where it stands, and it is not merely the guard."""
    if (goal := minor.rite_here(view.position, unit)) is None or (rite := goal.spec.rite) is None:
        return False
    return _is_adept(unit, rite) or not any(_is_adept(each, rite) for each in view.friends())


def is_due(position: Position, unit: Fighter) -> bool:
    """Whether an adept has yet to keep it in this round, and the Energy for another try."""
    goal = minor.rite_here(position, unit)
    if goal is None or goal.spec.rite is None or position.progress(goal).kept == position.round:
        return False
    return _is_adept(unit, goal.spec.rite) and unit.energy >= position.house.rite_energy


def is_keeping_one(view: Outlook, foe: Fighter) -> bool:
    """Who is good at a rite shows once it has been kept."""
    for _, goal in view.goals:
        if (rite := goal.spec.rite) and goal.side == foe.side and view.position.progress(goal).kept:
            return foe.zone == view.terrain.number(goal.spec.zone or "") and _is_adept(foe, rite)
    return False
