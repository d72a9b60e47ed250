"""A leader's turn: one action, and one move before or after it."""

from __future__ import annotations

from zonekit.games.l5r import maneuvers, movement
from zonekit.games.l5r.legality import Order
from zonekit.games.l5r.position import Cohort, Position
from zonekit.model.words import Side, other
from zonekit.play.table import Table


def carry_out(at: Position, table: Table, order: Order) -> None:
    kind, cohort, target, route, checked = order
    begin_turn(at, cohort)
    if kind == "pass":
        if not (at.moved or at.acted):
            at.say(table, "action", f"{cohort.name} waits.", about=cohort)
        end_turn(at, cohort)
        return
    if kind == "move":
        at.moved = True
        movement.step(at, table, cohort, route[0])
    else:
        at.acted = True
        if kind == "attack":
            maneuvers.assault(at, table, cohort, target)
        elif kind == "challenge":
            maneuvers.challenge(at, table, cohort, target)
        elif kind == "rally":
            maneuvers.rally(at, table, cohort, target)
        elif kind == "reinforce":
            maneuvers.reinforce(at, table, cohort)
        else:
            cohort.fortified = False
            movement.march(at, table, cohort, route, checked)
    if at.moved and at.acted:
        end_turn(at, cohort)


def begin_turn(at: Position, cohort: Cohort) -> None:
    if not at.active:
        at.active, cohort.guard = cohort.name, 0


def end_turn(at: Position, cohort: Cohort) -> None:
    cohort.done = True
    if not at.rules.confining_lasts:
        cohort.came_from = ""
    at.active, at.moved, at.acted, at.withdrew = "", False, False, False
    hand_to(at, other(cohort.side))


def hand_to(at: Position, side: Side) -> None:
    """Give the next turn to `side`, or to the other if that is due; with nobody waiting, the turns are over."""
    waiting = {"allies": 0, "enemies": 0}
    for each in at.cohorts.values():
        if not each.done and not each.out:
            waiting[each.side] += 1
    chosen = next_side(at, side, waiting)
    at.side, at.phase = chosen, "turns" if waiting[chosen] else "end"


def next_side(at: Position, due: Side, waiting: dict[str, int]) -> Side:
    if at.rules.spare_leaders == "first":
        return other(at.first) if waiting[other(at.first)] > waiting[at.first] else at.first
    return due if waiting[due] else other(due)
