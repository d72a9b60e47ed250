"""The page for playing: whose turn it is, what they can do, and what the rules have stopped to ask."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from zonekit.model.fields import Fields
from zonekit.model.scene import Scene
from zonekit.model.words import counted
from zonekit.play.actions import PROCEED, Quote, Refused
from zonekit.play.forms import Blank, Form
from zonekit.play.kit.prose import capital
from zonekit.play.table import Answer, Question
from zonekit.widgets import forms
from zonekit.widgets.nodes import (
    Content,
    Node,
    box,
    button,
    class_names,
    heading,
    hint,
    node,
    row,
    select,
    span,
    switch,
)
from zonekit.widgets.stepper import adventure
from zonekit.widgets.stepper.offers import Offers, price, why
from zonekit.widgets.stepper.session import BattleSession

_SEATS = {
    "tactics rolled": "Tactics",
    "gm rolled": "Me, dice rolled",
    "gm typed": "Me, dice typed in",
    "tactics typed": "Tactics, dice typed in",
}
_DICE = {"rolled": "Rolled for me", "typed": "Typed in"}


def page(session: BattleSession, scene: Scene) -> Content:
    battle = session.battle
    if battle.pending:
        return _questions(session, battle.questions)
    if battle.outcome:
        keep = button("Save the party, or a replay", partial(session.turn_to, "save"))
        return box(
            f"card {battle.outcome.winner or ''}",
            node("b", "", str(battle.outcome)),
            adventure.onward(session),
            row(keep),
        )
    if offers := session.offers:
        return [seats(session), _turn(session, scene, offers)]
    if turn := battle.turn:
        buttons = row(button("Play this turn myself", session.take_over), _other(session, turn.unit), _suggest(session))
        card = box(f"card {turn.side}", node("b", "", scene.status), buttons, _suggestion(session))
    else:
        card = box("card", node("b", "", scene.status), row(button(battle.quote(PROCEED).label, session.forward)))
    return [seats(session), card]


def seats(session: BattleSession) -> Node:
    """Who plays each side, and whose dice it uses."""
    now = session.battle.seats

    def one(side: str) -> Node:
        def change(seat: str) -> None:
            played, dice = seat.split()
            session.seat(now.played, side, played)
            session.seat(now.dice, side, dice)

        seat, label = f"{now.played.get(side, 'tactics')} {now.dice.get(side, 'rolled')}", f"{capital(side)} played by"
        choice = select(_SEATS, seat, change, aria_label=label)
        return node("label", f"field {side}", span("hued", label), choice, key=side)

    def dice_only(side: str) -> Node:
        label = f"{capital(side)}' dice"
        choice = select(_DICE, now.dice.get(side, "rolled"), partial(session.seat, now.dice, side), aria_label=label)
        return node("label", f"field {side}", span("hued", label), choice, key=side)

    return box("fields", map(one if session.battle.state.has_tactics else dice_only, ("allies", "enemies")))


def _other(session: BattleSession, unit: str) -> Content:
    form = next((form for form in session.battle.state.forms() if form.name == "other"), None)
    return form is not None and button("Other action…", partial(session.ask, form, {"unit": unit}), title=form.hint)


def _suggest(session: BattleSession) -> Content:
    return session.battle.state.has_tactics and button(
        "Suggest",
        session.toggle_suggestion,
        class_names(down=session.suggestion),
        title="Show what the tactics would do, and why, without doing it",
        aria_pressed=str(bool(session.suggestion)).lower(),
    )


def _suggestion(session: BattleSession) -> Content:
    if not (suggestion := session.suggestion):
        return None
    quote = suggestion.quote
    label = [suggestion.label, span("soft", price(quote))]
    take = button(label, partial(session.do, quote.action), "item chosen", title=f"Click to do it. {why(quote)}")
    leaves = session.battle.follows_script and hint("If you take it, the battle leaves its script.")
    return box("suggestion", take, bool(suggestion.reason) and box("", suggestion.reason), leaves, role="status")


def _turn(session: BattleSession, scene: Scene, offers: Offers) -> Content:
    battle, ending = session.battle, offers.ending
    assert battle.turn
    who: Content = node("b", "", scene.status)
    if offers.units[1:]:
        names = {unit: unit for unit in offers.units}
        who = [who, row("Acting:", select(names, offers.unit, session.act_with, key="acting", aria_label="Acting"))]
    end = ending is not None and button(ending.label, partial(session.do, ending.action), title=why(ending))
    buttons = row(_other(session, offers.unit), end, _suggest(session))
    return [
        box(f"card {battle.turn.side}", who, buttons, _suggestion(session), key=battle.turn.unit),
        actions(session, offers.quotes) if offers.quotes else hint(f"{offers.unit} can do nothing more."),
    ]


def actions(session: BattleSession, quotes: Iterable[Quote]) -> Node:
    def item(quote: Quote) -> Node:
        key = f"{quote.action.unit} {quote.label}"
        label = [quote.label, span("soft", price(quote))]
        return button(label, partial(session.do, quote.action), "item", key=key, title=why(quote))

    return box("list", map(item, quotes))


def _questions(session: BattleSession, questions: Sequence[Question]) -> Node:
    battle = session.battle
    assert battle.pending
    key = f"question {battle.position} {len(battle.pending.attempt.answers)}"
    first = questions[0]
    if first.kind == "choice" and not questions[1:]:
        options = (
            button(each, partial(session.answer, [each]), data_focus=each == first.options[0]) for each in first.options
        )
        return box(f"card {first.side}", node("b", "", first.text), row(options), key=key)
    ways = {form.name: form.title for question in questions for form in question.forms}
    way = session.choices.get("way") if session.choices.get("way") in ways else next(iter(ways), "")
    asked = [(question, _form(question, str(way))) for question in questions]

    def answer(typed: Fields) -> None:
        session.answer([_answer(*pair, typed, f"{number} ") for number, pair in enumerate(asked)])

    cards = (
        box(f"card {question.side}", node("b", "", question.text), _blanks(form, number), key=f"{number} {form.name}")
        for number, (question, form) in enumerate(asked)
    )
    rolls = sum(question.kind == "roll" for question in questions)
    counts = [counted(count, kind) for count, kind in ((rolls, "roll"), (len(questions) - rolls, "choice")) if count]
    empty = "is rolled for you" if rolls else "is left to the tactics"
    return node(
        "form",
        "stack questions",
        len(ways) > 1 and switch(ways, str(way), partial(session.remember, "way")),
        bool(questions[1:]) and heading(" and ".join(counts)),
        cards,
        bool(asked[0][1].hint) and hint(asked[0][1].hint),
        forms.submit("Enter", span("hint", f"What you leave empty {empty}.")),
        key=key,
        on=answer,
    )


def _form(question: Question, way: str) -> Form:
    if question.kind == "choice":
        return Form("choice", "", (Blank("choice", "Choice", "choice", question.options),))
    return next((form for form in question.forms if form.name == way), question.forms[0])


def _blanks(form: Form, number: int) -> Node:
    first = form.blanks[0] if number == 0 else None
    return box("fields", (forms.field(blank, prefix=f"{number} ", focus=blank is first) for blank in form.blanks))


def _answer(question: Question, form: Form, typed: Fields, prefix: str) -> Answer:
    if not any(typed.get(prefix + blank.name) for blank in form.blanks if blank.required):
        # Left to the dice, though perhaps with a modifier.
        form = replace(form, blanks=tuple(blank for blank in form.blanks if not blank.required))
    try:
        return forms.filled(form, typed, prefix)
    except Refused as refusal:
        raise Refused(f"{question.unit}: {refusal}" if question.unit else str(refusal)) from None
