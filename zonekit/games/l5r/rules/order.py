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
    hand_to(position, other(cohort.side))


def hand_to(position: Position, side: Side) -> None:
    """Give the next turn to `side`, or to the other if that is due; with nobody waiting, the turns are over."""
    waiting = {"allies": 0, "enemies": 0}
    for each in position.cohorts.values():
        if not each.done and not each.out:
            waiting[each.side] += 1
    position.side = next_side(position, side, waiting)
    position.phase = "turns" if waiting[position.side] else "end"


def next_side(position: Position, due: Side, waiting: dict[str, int]) -> Side:
    if position.house.spare_leaders == "first":
        first = position.first
        return other(first) if waiting[other(first)] > waiting[first] else first
    return due if waiting[due] else other(due)
