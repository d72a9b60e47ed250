"""Somebody who plays at random, with the GM's commands too."""

import zonekit as zk
from zonekit.play.actions import Action


def any_action(state, dice, among=None):
    """A kind first, so that the few actions of a rare kind are not drowned by the moves."""
    actions = among or state.actions()
    kind = dice.choice([action.kind for action in actions if dice.random() < 0.5] or [actions[-1].kind])
    kind = dice.choice([kind, dice.choice(sorted({action.kind for action in actions}))])
    return dice.choice([action for action in actions if action.kind == kind])


def any_command(state, dice):
    form = dice.choice([each for each in state.forms() if each.name != "end"])
    values = dict(form.fixed)
    for blank in (each for each in form.blanks if each.required or dice.random() < 0.35):
        if blank.choices:
            choice = dice.choice(blank.choices)
            values[blank.name] = [choice] if blank.kind == "choices" else choice
        elif blank.kind in ("number", "dice"):
            values[blank.name] = max(blank.low or 0, dice.randint(0, 3))
        elif blank.kind == "flag":
            values[blank.name] = dice.random() < 0.5
        else:
            values[blank.name] = blank.default or f"Thing {dice.randrange(100)}"
    return Action(form.name, options=values)


def play_on(battle, dice, steps, commands=0.0):
    """Yields each action that has been carried out, with the state before it."""
    for _ in range(steps):
        if battle.outcome:
            return
        before = battle.state
        action = any_command(before, dice) if dice.random() < commands else any_action(before, dice)
        try:
            battle.do(action)
        except zk.Refused:
            assert action not in before.actions() and battle.state is before
        else:
            yield before, action
