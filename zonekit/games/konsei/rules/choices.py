"""Stopping to ask: a side's choices, and dice from the real table."""

from collections.abc import Sequence

from zonekit.games.konsei.state import SIDES, Fighter, Position
from zonekit.play.actions import Refused
from zonekit.play.dice import read_face
from zonekit.play.forms import Blank, Form
from zonekit.play.kit.given import whole_number
from zonekit.play.kit.words import Words
from zonekit.play.table import Answer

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


def choose(position: Position, unit: Fighter, text: Words, options: Sequence[str], advised: str) -> str:
    """The first option is the plain course; `advised` is what the tactics would take."""
    side = SIDES[unit.side]
    if not position.table.asking or not position.table.chooses(side, position.chief_of(unit).name):
        return advised
    (answer,) = position.table.ask(position.question(side, unit, text, options=options, default=options[0]))
    return str(answer.get("choice", advised))


def ask(position: Position, side: int, unit: Fighter | None, text: Words, form: Form) -> Answer:
    """One question about a roll at the real table."""
    (answer,) = position.table.ask(position.question(SIDES[side], unit, text, forms=[form]))
    return answer


def die(position: Position, side: int, sides: int, text: Words, unit: Fighter | None = None) -> int:
    """One die that is no check: Misidentified Fire's d10, a tower's d100."""
    if position.table.asking and position.table.types(SIDES[side]):
        form = Form("die", f"A d{sides}", (Blank("face", f"d{sides}", "number", required=True, low=0, high=sides),))
        if answer := ask(position, side, unit, (text, f": roll a d{sides}."), form):
            return face(answer.get("face"), sides)
    return position.table.dice.roll(sides)


def face(value: object, sides: int) -> int:
    return read_face(whole_number(value, "each die"), sides)


def typed_faces(answer: Answer) -> tuple[int, int] | None:
    dice = answer.get("dice")
    if not dice and {"first", "second"} & {*answer}:
        dice = [answer.get("first"), answer.get("second")]
    if not dice:
        return None
    if not isinstance(dice, list | tuple) or len(dice) != 2:
        raise Refused("A check takes two dice. Give both.")
    return face(dice[0], 10), face(dice[1], 10)
