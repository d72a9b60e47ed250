"""A roll that is written out, such as 4dF+2: rolled by zonekit, or typed in from the table."""

from pydantic import BaseModel

from zonekit.model import expressions
from zonekit.model.expressions import Die, Expression
from zonekit.model.rolled import M, Rolled, with_dice_rolled
from zonekit.model.words import Side
from zonekit.play.actions import Refused
from zonekit.play.forms import Blank, Form
from zonekit.play.kit.given import Given
from zonekit.play.kit.narration import AN_EVENT, DETAIL, Brief
from zonekit.play.kit.position import AnyPosition
from zonekit.play.kit.prose import signed, titled
from zonekit.play.kit.words import GM_ONLY, Subject, Words, in_full

_WITH_A_ZERO = ((Die(1, 10),), (Die(1, 100),))  # these show 0, or 00, for their highest face
_PURPOSES = {"count": "how many", "size": "how many", "rounds": "how many rounds", "by": "how far the clock moves"}
_PURPOSES |= dict.fromkeys(("damage", "heal", "wounds"), "how many Wounds")


def roll(
    position: AnyPosition,
    unit: Subject | None,
    written: str | Expression,
    about: Words = "",
    *,
    is_detail: bool = False,
) -> int:
    """Log and return the total. The players hear of it only if they know the unit and all that it is `about`.

    The GM rolls the enemies' dice, and those that are nobody's.
    """
    try:
        expression = expressions.parse(written) if isinstance(written, str) else written
    except ValueError as wrong:
        raise Refused(str(wrong)) from None
    side: Side = "allies" if unit and position.is_ours(unit) else "enemies"
    words = unit or "The GM", " rolls ", expression.text, about
    typed = _typed(position, side, unit, expression, words) if position.table.types(side) else None
    shown = expression.roll(position.table.dice) if typed is None else [typed]
    total = sum(shown) + expression.bonus
    if position.log is not None:
        why = [] if shown == [total] and typed is None else [f"The dice show {', '.join(map(str, shown))}."]
        result = None if in_full(about) else f"rolling {total} on {expression.text}"
        position.say("roll", *words, f": {total}.", why=why, brief=DETAIL if is_detail else Brief(result=result))
    return total


def _typed(position: AnyPosition, side: Side, unit: Subject | None, expression: Expression, words: Words) -> int | None:
    """None if it is left to zonekit."""
    low, high = expression.span
    low = 0 if expression.dice in _WITH_A_ZERO else low
    label = f"Sum of the dice, before the {signed(expression.bonus)}" if expression.bonus else "Sum of the dice"
    form = Form("sum", "Sum", (Blank("sum", label, "number", required=True, low=low, high=high),))
    if not (answer := Given(position.table.ask(position.question(side, unit, words, forms=[form]))[0], "roll")):
        return None
    shown = answer.number("sum", low=low, high=high)
    return high if shown == 0 and expression.dice in _WITH_A_ZERO else shown


def settled(position: AnyPosition, number: int, unit: Subject | None, about: Words) -> int:
    """The number, or what its dice come to."""
    return roll(position, unit, number.dice, about) if isinstance(number, Rolled) else number


def with_numbers_rolled(position: AnyPosition, change: M, cause: Words, unit: Subject | None = None) -> M:
    """A change with its dice rolled: by the unit that causes it, or else behind the screen."""

    def rolled(number: Rolled, part: BaseModel, field: str) -> int:
        whom = vars(part).get("name") or titled(vars(part).get("spawn") or "") if field == "count" and not unit else ""
        source = "" if cause == AN_EVENT else (" (", cause, ")")
        purpose = " for ", _PURPOSES.get(field, field.replace("_", " ")), f" {whom}" if whom else "", source
        return roll(position, unit, number.dice, (purpose, "" if unit else GM_ONLY), is_detail=True)

    return with_dice_rolled(change, rolled)
