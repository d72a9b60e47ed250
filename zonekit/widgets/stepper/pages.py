"""The Stepper's other pages: a zone or a unit, the GM's own powers, and who plays whom."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from zonekit.draw import tips
from zonekit.model.fields import Data
from zonekit.model.scene import PrintedTable, Scene
from zonekit.play.actions import Action
from zonekit.play.forms import Form
from zonekit.widgets import forms
from zonekit.widgets.nodes import Content, box, button, facts, folded, heading, hint, node, row, span, switch
from zonekit.widgets.stepper import turn
from zonekit.widgets.stepper.offers import MapItem, why
from zonekit.widgets.stepper.session import BattleSession, Dialog

_RECENT = 6


def looked_at(session: BattleSession, scene: Scene, item: MapItem) -> Content:
    if item.kind == "zone":
        here = [unit for unit in scene.units if unit.zone == item.name]
        rows = [tips.zone_tip(card, here, scene.figure, None) for card in scene.zones if card.name == item.name]
    else:
        rows = [tips.token_tip(unit, None) for unit in scene.units if unit.name == item.name]
    if not rows:  # a cell has played on, and the unit has become another
        return [heading(item.name, button("Close", session.recover)), hint("Nothing has this name at this step.")]
    (_, kind), *details = rows[0]
    possible: Content = None
    if offers := session.offers:
        plain, own = offers.plain(item), item.name in offers.units
        could_be_meant = not own and (item.kind == "zone" or session.battle.game.has_attacks)
        refusal = not plain.allowed and could_be_meant and box("notice warning", f"{plain.label}: {why(plain)}")
        possible = [refusal, turn.actions(session, offers.aimed_at(item))]
    powers = []
    for form in session.battle.state.forms():
        blank = next((each for each in form.blanks if each.required and item.name in each.choices), None)
        if blank and form.name != "other":
            powers.append(button(form.title, partial(session.ask, form, {blank.name: item.name})))
    return [
        heading(span("", item.name, span("hint", f" {kind}")), button("Close", session.recover)),
        possible,
        box("powers row", powers),
        facts(details),
    ]


def dialog(session: BattleSession, opened: Dialog) -> Content:
    # A default is typed in for the GM. Once they clear it, it must not stay in grey as if it still held.
    start = {blank.name: blank.default for blank in opened.form.blanks} | opened.values
    blanks = (blank if blank.kind == "flag" else replace(blank, default=None) for blank in opened.form.blanks)
    form = replace(opened.form, blanks=tuple(blanks))

    def do(values: Data) -> None:
        session.do(Action(form.name, values.get("unit", "") if form.name == "other" else "", options=values))

    close = button("Cancel", partial(session.turn_to, session.tab))
    names = {each.name for each in session.map.scene.zones} | {each.name for each in session.map.scene.units}
    picks = any(names.intersection(blank.choices) for blank in form.blanks)
    more = [close, picks and span("hint", "A click on the map picks a name.")]
    return [
        heading(form.title),
        form.name == "other" and _again(session, opened),
        forms.dialog(form, "Do it", do, more, values=start, key=str(opened.values), data_picks=True),
        _events_among(session.map.scene, form),
        form.name == "table" and _tables(session.map.scene),
    ]


def _events_among(scene: Scene, form: Form) -> Content:
    """A list has room only for "Event 2", so this says what each does."""
    choices = {choice for blank in form.blanks for choice in blank.choices}
    offered = (cue for cue in scene.events if cue.label in choices)
    return [hint(f"{cue.label.partition(':')[0]}. {cue.when}: {cue.text}") for cue in offered]


def _again(session: BattleSession, opened: Dialog) -> Content:
    """A technique need be typed in only once a battle. It comes back as it was, but for who does it and to whom."""
    blanks = opened.form.blanks
    aimed = {each.name for each in blanks if each.name.startswith("target") and each.choices}
    emptied = {each.name: None for each in blanks if each.kind != "flag" and not each.required}
    recent: dict[str, Data] = {}
    for step in reversed(session.battle.steps):
        values = dict(step.attempt.action.options or {})
        if step.attempt.action.kind == "other" and "name" in values:
            kept = {name: value for name, value in values.items() if name not in (*aimed, "unit")}
            acting = {"unit": opened.values["unit"]} if "unit" in opened.values else {}
            recent.setdefault(str(values["name"]), emptied | kept | acting)
    again = [button(name, partial(session.ask, opened.form, values)) for name, values in recent.items()]
    return again and row(span("hint", "Again:"), again[:_RECENT])


def powers(session: BattleSession, scene: Scene) -> Content:
    listed = (button(form.title, partial(session.ask, form, {}), "item") for form in session.battle.state.forms())
    if session.battle.pending:
        return [hint("A question is waiting on the Play tab. Answer it first, or go Back."), _tables(scene)]
    over = scene.over and " The battle is over: go Back to take up the fight again."
    told = hint("These go outside the rules. Each is logged, and Back undoes it.", over)
    return [_tables(scene), told, box("list", listed)]


def _tables(scene: Scene) -> Content:
    def one(table: PrintedTable) -> Content:
        rows = (node("tr", "", node("th", "", faces), node("td", "", text)) for faces, text in table.rows)
        notes = bool(table.notes) and hint(table.notes)
        return folded(f"Table: {table.name} ({table.die})", notes, node("table", "rolled", rows))

    return list(map(one, scene.tables))


def table(session: BattleSession, scene: Scene) -> Content:
    played, options = session.battle.seats.played, {"": "As its side", "tactics": "Tactics", "gm": "Me"}
    units = (
        row(
            node("span", f"wide hued {unit.side}", unit.name),
            switch(options, played.get(unit.name, ""), partial(session.seat, played, unit.name)),
            key=unit.name,
        )
        for unit in scene.units
        if not unit.out and unit.side != "neutral"
    )
    return [
        turn.seats(session),
        hint("Whoever plays a unit makes its choices too. Typed dice are the real ones on your table."),
        heading("Unit by unit"),
        units,
    ]
