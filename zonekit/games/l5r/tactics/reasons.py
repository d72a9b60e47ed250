"""Why the tactics do what they do, in a sentence. It tells only what the leader's own side knows."""

from zonekit.games.l5r.rules import objectives
from zonekit.games.l5r.rules.movement import held_against
from zonekit.games.l5r.state import Cohort, Position
from zonekit.games.l5r.tactics.fears import fears_of
from zonekit.games.l5r.tactics.reach import FAR, holds, is_hurried
from zonekit.games.l5r.terms import CAPTURE, CUT_OFF, DRAW_IN, GRIND, Objective
from zonekit.model.words import other
from zonekit.play.actions import Action


def reason(position: Position, action: Action) -> str:
    if action.kind == "proceed":
        return "The battle opens with initiative." if position.phase == "opening" else "Every leader has had a turn."
    return _REASONS[action.kind](position, position.cohorts[action.unit], action.target)


def _can_be_cut_off(position: Position, cohort: Cohort) -> bool:
    return fears_of(position, cohort, alone=len(position.standing(cohort.side)) == 1).wary


def _fears_bait(position: Position, cohort: Cohort) -> bool:
    foes = other(cohort.side)
    likely = objectives.may_be_luring(position, foes) and objectives.barred(position, foes, Objective(GRIND))
    return likely and not _gap(position, cohort, cohort.zone)


def _gap(position: Position, cohort: Cohort, zone: str) -> int:
    """The moves from a zone to the nearest foe in view."""
    distances = position.board.distances(cohort.side, zone)
    return min((distances.get(each, FAR) for each in held_against(position, cohort.side, cohort.side)), default=FAR)


def _is_free_fort(position: Position, cohort: Cohort, zone: str) -> bool:
    occupant = position.occupant(zone)
    return position.places[zone].fortification != "none" and not (occupant and position.sees(cohort.side, occupant))


def _assault(position: Position, cohort: Cohort, target: str) -> str:
    foe, army = position.cohorts[target], position.armies[cohort.side]
    if objectives.victory(position, foe.side):
        return "The enemy has seized victory, so all that is left is to break its army in this round."
    if army.objective and objectives.from_assault(position, army.objective, foe, 1, True):
        return f"An Assault on {target} earns momentum for {army.objective}."
    if army.doubled == position.round:
        return "The enemy has been drawn in, so Assaults deal double attrition this round."
    if foe.zone != cohort.zone:
        return f"The Archers can hit {target} without leaving the high ground."
    if cohort.leader.rank_as("cavalry"):
        return f"A Cavalry Assault on {target} deals panic as well as casualties."
    return f"An Assault on {target} does the enemy the most harm."


def _challenge(position: Position, cohort: Cohort, target: str) -> str:
    if position.armies[cohort.side].objective == Objective(DRAW_IN):
        return f"If {target} accepts, that earns momentum for Draw Them In, and a refusal costs the enemy panic."
    if cohort.fortified:
        return f"A Challenge can deal panic without giving up the {position.places[cohort.zone].fortification}."
    return f"A Challenge costs the enemy panic if {target} refuses or loses, which is worth more than an Assault here."


def _rally(position: Position, cohort: Cohort, target: str) -> str:
    army = position.armies[cohort.side]
    tally = f"{army.panic} panic against a discipline of {army.stated.discipline}"
    if army.panic > army.stated.discipline:
        return f"With {tally}, the army collapses this round unless it is rallied."
    if 2 * army.panic >= army.stated.discipline:
        return f"With {tally}, the army needs steadying."
    if _fears_bait(position, cohort):
        return f"A weak Assault could feed Draw Them In, so {cohort.name} rallies instead."
    if target != cohort.name:
        return f"A Rally gives {target} help on the next check{', and removes panic' if army.panic else ''}."
    if army.casualties and cohort.leader.rank_as("mystics"):
        return "Mystics who Rally also remove casualties or panic."
    return "There is time to remove some panic." if army.panic else "There is nothing better to do from here."


def _reinforce(position: Position, cohort: Cohort, _: str) -> str:
    army, fort = position.armies[cohort.side], position.places[cohort.zone].fortification
    if _is_free_fort(position, cohort, cohort.zone):
        if army.objective == Objective(CAPTURE, cohort.zone):
            return f"The {fort} is empty, so occupying it fulfils {army.objective}."
        return f"Reinforcing makes {cohort.name} harder to hit, and occupies the {fort}."
    if cohort.leader.cohort == "archers" and cohort.leader.tactics:
        return f"Archers who Reinforce deal {cohort.leader.tactics} panic, and are harder to hit."
    if cohort.leader.rank_as("mystics") and (army.casualties or army.panic):
        return "Mystics who Reinforce remove casualties or panic, and are harder to hit."
    if cohort.fortified:
        return f"Reinforcing keeps the {fort}, which an Assault or a Rally would give up."
    if _can_be_cut_off(position, cohort):
        return "Reinforcing makes the commander harder to cut off."
    if _gap(position, cohort, cohort.zone):
        return f"No foe is worth attacking yet, so {cohort.name} prepares for the enemy's Assault."
    return f"Making {cohort.name} harder to hit is worth more than an Assault from here."


def _going(position: Position, cohort: Cohort, zone: str) -> str:
    side, objective = cohort.side, position.armies[cohort.side].objective
    if not position.board.knows(side, zone) or (gap := _gap(position, cohort, zone)) == FAR:
        return f"No way to a foe is known, so {cohort.name} searches the field."
    if objective and objective.target:
        foe = position.cohorts[objective.target] if objective.kind == CUT_OFF else None
        if foe is None or position.sees(side, foe):
            distances = position.board.distances(side, foe.zone if foe else objective.target)
            if distances.get(zone, FAR) < distances.get(cohort.zone, FAR):
                return f"{zone} {'leads toward' if distances[zone] else 'holds'} the target of {objective}."
    was = _gap(position, cohort, cohort.zone)
    if gap > was and _can_be_cut_off(position, cohort):
        return f"The commander is harder to cut off in {zone}."
    if _is_free_fort(position, cohort, zone):
        return f"The {position.places[zone].fortification} in {zone} is free to occupy."
    for fort in position.board.exits[side][zone]:
        if fort != cohort.zone and position.owners.get(fort) != side and _is_free_fort(position, cohort, fort):
            return f"From {zone}, {cohort.name} can reach the empty {position.places[fort].fortification} in {fort}."
    if gap and cohort.leader.cohort == "archers" and "elevated" in position.places[zone].qualities:
        return f"From the high ground of {zone}, Archers reach the zones around it."
    if gap < was and is_hurried(position, side):
        return f"The clock is running, so {cohort.name} closes with the enemy."
    if not gap:
        joins = any(each.zone == zone for each in position.standing(side))
        return f"{cohort.name} can {'join the fight' if joins else 'pin the enemy down'} in {zone}."
    if gap < was:
        return f"{zone} is nearer the enemy."
    return f"{zone} is a better place from which to meet the enemy."


def _staying(position: Position, cohort: Cohort, _: str) -> str:
    if cohort.fortified:
        return f"Moving would give up the {position.places[cohort.zone].fortification}."
    if holds(position, cohort):
        return f"{cohort.name} has orders to hold {cohort.zone}."
    if not _gap(position, cohort, cohort.zone) and cohort.leader.cohort != "cavalry":
        return "Withdrawing from the enemy would cost panic."
    if _can_be_cut_off(position, cohort):
        return "The commander stays here rather than risk being cut off."
    return f"No zone within a move is better than {cohort.zone}."


_REASONS = {
    "attack": _assault,
    "challenge": _challenge,
    "rally": _rally,
    "reinforce": _reinforce,
    "move": _going,
    "march": _going,
    "pass": _staying,
}
