"""Stopping to ask: a side's choices, and dice from the real table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from zonekit.games.konsei.rules.position import Fighter, Position
from zonekit.games.konsei.rules.sheets import SIDES
from zonekit.model.fields import whole
from zonekit.play.actions import Refused
from zonekit.play.dice import read_face
from zonekit.play.forms import Blank, Form
from zonekit.play.table import Answer, Question

_DOUBLE = Blank("double", "A double", "flag")
TOTAL = Blank("total", "Total, with modifiers", "number", required=True)
CHECK_FORMS = (
    Form(
        "dice",
        "The dice",
        (
            Blank("first", "First die", "number", required=True, low=0, high=10),
            Blank("second", "Second die", "number", required=True, low=0, high=10),
            Blank("bonus", "Extra modifier", "number", rare=True),
        ),
    ),
    Form("total", "A total", (TOTAL, _DOUBLE)),
    Form("result", "Pass or fail", (Blank("result", "Result", "choice", ("pass", "fail"), required=True), _DOUBLE)),
)


def choose(b: Position, unit: Fighter, text: str, options: Sequence[str], advised: str) -> str:
    """The first option is the plain course; `advised` is what the tactics would take."""
    side = SIDES[unit.side]
    player = b.units[unit.commander] if unit.commander >= 0 else unit
    if not b.table.asking or not b.table.chooses(side, player.name):
        return advised
    (answer,) = b.table.ask(Question("choice", side, unit.name, text, options=tuple(options), default=options[0]))
    return str(answer.get("choice", advised))


def die(b: Position, side: int, sides: int, text: str, unit: str = "") -> int:
    """One die that is no check: Misidentified Fire's d10, a tower's d100."""
    if b.table.asking and b.table.types(SIDES[side]):
        form = Form("die", f"A d{sides}", (Blank("face", f"d{sides}", "number", required=True, low=0, high=sides),))
        (answer,) = b.table.ask(Question("roll", SIDES[side], unit, f"{text}: roll a d{sides}.", (form,)))
        if answer:
            return face(answer.get("face"), sides)
    return b.table.dice.roll(sides)


def number(value: Any, what: str) -> int:
    try:
        if isinstance(found := whole(value), int) and not isinstance(found, bool):
            return found
    except ValueError:
        pass
    raise Refused(f"Give {what} as a whole number.")


def face(value: Any, sides: int) -> int:
    return read_face(number(value, "each die"), sides)


def typed_faces(answer: Answer) -> tuple[int, int] | None:
    dice = answer.get("dice") or (
        [answer.get("first"), answer.get("second")] if {"first", "second"} & {*answer} else None
    )
    if dice is None:
        return None
    if not isinstance(dice, list | tuple) or len(dice) != 2:
        raise Refused("A check takes two dice. Give both.")
    return face(dice[0], 10), face(dice[1], 10)
