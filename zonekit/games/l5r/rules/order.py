"""Whose turn it is."""

from zonekit.games.l5r.state import Cohort, Position
from zonekit.model.words import Side, other


def begin_turn(position: Position, cohort: Cohort) -> None:
    if not position.active:
        position.active, cohort.guard = cohort.name, 0


def end_turn(position: Position, cohort: Cohort) -> None:
    cohort.done = True
    if not position.house.confining_lasts:
        cohort.came_from = ""
    position.active, position.moved, position.acted, position.withdrew = "", False, False, False
    # A leader whom the players have never seen does not use up their side's place.
    hand_to(position, other(cohort.side) if position.has_met(cohort.name) else cohort.side)


def hand_to(position: Position, side: Side) -> None:
    """Give the next turn to `side`, or to the other if that is due. Leaders whom the players have not met go last."""
    waiting, unmet = {"allies": 0, "enemies": 0}, False
    for each in position.cohorts.values():
        if each.done or each.out:
            continue
        if each.side == "allies" or each.met or position.sees("allies", each):
            waiting[each.side] += 1
        else:
            unmet = True
    side = next_side(position, side, waiting)
    position.side = side if waiting[side] else "enemies"
    position.phase = "turns" if waiting[side] or unmet else "end"


def next_side(position: Position, due: Side, waiting: dict[str, int]) -> Side:
    if position.house.spare_leaders == "first":
        first = position.first
        return other(first) if waiting[other(first)] > waiting[first] else first
    return due if waiting[due] else other(due)
