"""A leader's turn: one action, and one move before or after it."""

from zonekit.games.l5r.actions import maneuvers
from zonekit.games.l5r.actions.plans import Plan
from zonekit.games.l5r.rules import movement, order, rounds
from zonekit.games.l5r.state import Position

_AIMED = {"attack": maneuvers.assault, "challenge": maneuvers.challenge, "rally": maneuvers.rally}


def carry_out(position: Position, plan: Plan) -> None:
    kind, cohort, target, route, checked = plan
    order.begin_turn(position, cohort)
    if kind == "pass":
        if not (position.moved or position.acted):
            position.say("action", cohort, " waits.")
    elif kind == "move":
        position.moved = True
        movement.step(position, cohort, route[0])
    else:
        position.acted = True
        if kind == "march":
            movement.march(position, cohort, route, checked)
        elif kind == "reinforce":
            maneuvers.reinforce(position, cohort)
        else:
            _AIMED[kind](position, cohort, target)
    if kind == "pass" or (position.moved and position.acted):
        order.end_turn(position, cohort)
    if rounds.settle(position) and not position.active:
        order.hand_to(position, position.side)  # a leader may have come
