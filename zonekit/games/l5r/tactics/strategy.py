"""Which strategic objective a commander picks."""

from functools import cache

from zonekit.games.l5r.rules import objectives
from zonekit.games.l5r.rules.movement import held_against
from zonekit.games.l5r.state import Cohort, Position
from zonekit.games.l5r.terms import CAPTURE, CUT_OFF, DRAW_IN, GRIND, SEIZE, Objective
from zonekit.model.words import Side, other

FAR = 10_000  # the moves to a zone that no way leads to
# What fulfilling each objective is worth, in casualties.
PRIZES = {CAPTURE: 7.0, CUT_OFF: 10.0, DRAW_IN: 8.0, GRIND: 10.0, SEIZE: 30.0}
# How likely a cohort is to come to blows this round, by the moves between it and the foe.
_CONTACT = {0: 1.0, 1: 0.7, 2: 0.2}


def holds(position: Position, cohort: Cohort) -> bool:
    return (cohort.leader.style or position.armies[cohort.side].stated.style) == "hold"


def is_hurried(position: Position, side: Side) -> bool:
    """Whether a clock that it can see wins for the other side. The allies fear any that is not known to be theirs."""
    if not position.clocks:
        return False
    own, theirs = ({goal.clock_name for goal in position.encounter.clock_goals(each)} for each in (side, other(side)))
    running = {name for name, clock in position.clocks.items() if not clock.hidden and clock.filled < clock.size}
    return bool(running - own if side == "allies" else running & theirs)


def prize(position: Position, side: Side, objective: Objective) -> float:
    commander = objective.kind == CUT_OFF and objective.target == position.armies[other(side)].commander
    return PRIZES[objective.kind] * (2 if commander else 1)


def momentum_left(position: Position, side: Side, objective: Objective) -> int:
    return max(1, objectives.needed(position, side, objective) - position.armies[side].momentum.get(objective, 0))


def pick(position: Position, side: Side, choices: list[Objective]) -> Objective:
    """Seize Victory if it is open, else the stated plan, else what promises most this round."""
    if Objective(SEIZE) in choices:
        return Objective(SEIZE)
    if plan := objectives.next_planned(position, side, choices):
        return plan
    own, momentum = position.standing(side), position.armies[side].momentum
    held, foe_commander = held_against(position, side, side), position.armies[other(side)].commander
    rooted = [holds(position, each) or (each.zone in held and each.leader.cohort != "cavalry") for each in own]

    @cache
    def near(zone: str) -> float:
        """How many of the side's cohorts can expect to fight in this zone."""
        distances, total = position.board.distances(side, zone), 0.0
        for cohort, stays in zip(own, rooted, strict=True):
            moves = distances.get(cohort.zone, FAR)
            total += 0.02 if moves and (stays or cohort.came_from) else _CONTACT.get(moves, 0.02)
        return total

    # Foes who are close will bring the fight even to cohorts that stand still.
    front = max(0.5, *(near(zone) for zone in held)) if held else 0.02

    def promise(objective: Objective) -> float:
        if objective.kind == CUT_OFF:
            # Cutting off a lesser leader bars the greater prize for some rounds.
            rate = (1.5 if objective.target == foe_commander else 0.9) * near(position.cohorts[objective.target].zone)
        elif objective.kind == CAPTURE:
            rate = 1.2 * near(objective.target)
        else:
            rate = (2.2 if objective.kind == GRIND else 0.25) * front
        left = momentum_left(position, side, objective)
        fruitless = objective == position.armies[side].objective and objective not in momentum
        return (prize(position, side, objective) * min(1.0, rate / left) + 0.01 * rate) * (0.5 if fruitless else 1)

    return max(choices, key=promise)
