"""A roll that the GM writes out, such as 4dF+2: rolled by zonekit, or typed in from the table."""

from zonekit.model.words import Side
from zonekit.play import expressions
from zonekit.play.forms import Blank, Form
from zonekit.play.kit.commands import Given
from zonekit.play.kit.position import AnyPosition
from zonekit.play.kit.prose import signed
from zonekit.play.kit.words import Subject, Words


def roll(position: AnyPosition, unit: Subject | None, written: str, about: Words = "") -> int:
    """Log and return the total. The players hear of it only if they know the unit and all that it is `about`.

    The GM rolls the enemies' dice, and those that are nobody's.
    """
    expression, answer = expressions.parse(written), Given({})
    side: Side = "allies" if unit and position.is_ours(unit) else "enemies"
    words = unit or "The GM", " rolls ", expression.text, about
    low, high = expression.span
    if position.table.types(side):
        label = f"Sum of the dice, before the {signed(expression.bonus)}" if expression.bonus else "Sum of the dice"
        form = Form("sum", "Sum", (Blank("sum", label, "number", required=True, low=low, high=high),))
        answer = Given(position.table.ask(position.question(side, unit, words, forms=[form]))[0], "roll")
    shown = [answer.number("sum", low=low, high=high)] if answer else expression.roll(position.table.dice)
    total = sum(shown) + expression.bonus
    position.say("roll", *words, f": {total}.", why=[f"The dice show {', '.join(map(str, shown))}."])
    return total
