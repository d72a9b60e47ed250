"""What a Wound on a foe is worth: the harm that the foe does, by how soon it would fall."""

from zonekit.games.konsei.state import WILD, Fighter
from zonekit.games.konsei.tactics import danger, rites
from zonekit.games.konsei.tactics.outlook import Outlook

USUAL_WORTH = 3.0  # makes a hit on a fresh Elite worth about 1
FOCUS = 0.7  # how far a foe who is nearer to falling is preferred: at 1, by as much as it is nearer
PARRIED = 0.7  # the share of blows on a Lord or an Elite that no defence turns
# What a foe is worth beside the Wounds that it deals in a round, and in the same coin.
PRESENT = 0.15  # for being there at all
QUARRY = 1.2  # if the battle turns on it
COMMAND = 0.4  # for each squad that it may command
GROUND = 0.15  # for each point of its Domination, in a zone that is wanted


def value(view: Outlook, unit: Fighter, target: Fighter, post: int) -> float:
    sheet, hold = target.sheet, view.position.holds[target.zone]
    contested = target.zone == post and hold.control != unit.side
    if sheet.rank == "mob":
        worth = 0.45 if contested else 0.11
    else:
        worth = USUAL_WORTH * _threat(view, target, contested) / danger.wounds_left(target) ** FOCUS
        if sheet.leader and not unit.sheet.ranged and "defenseless" not in target.loadout.traits:
            worth *= PARRIED
    if target.side == WILD and target.name not in view.quarry:
        around = view.terrain.reach("adjacent", target.zone)
        is_far = len(view.foes) > 1 and not any(each.zone in around for each in view.friends())
        worth *= 0 if is_far and not view.stalled else 0.4  # far off, it is the other side's trouble
    return worth * 1.6 if hold.blockade == target.side else worth


def _threat(view: Outlook, foe: Fighter, contested: bool) -> float:
    sheet, threat = foe.sheet, PRESENT
    if sheet.leader or not view.position.leaderless(foe):
        threat += danger.harm(view.terrain, sheet, danger.USUAL_DEFENSE)
    if sheet.leader:
        threat += COMMAND * view.squads_a_leader
    if contested:
        threat += GROUND * (1 + lulls_lost(view)) * sheet.domination * foe.count
    if foe.name in view.quarry or (view.position.book.has_rites and rites.is_keeping_one(view, foe)):
        threat += QUARRY
    return threat


def lulls_lost(view: Outlook) -> int:
    """How far the other side has come toward holding a zone."""
    for _, goal in view.goals:
        if goal.kind == "hold" and goal.side != view.side:
            return view.position.progress(goal).rounds
    return 0
