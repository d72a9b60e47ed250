"""The page for units, armies and the party."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from zonekit.model.editor import amend, name_of
from zonekit.model.encounter import Encounter
from zonekit.model.fields import SIDE_WORDS, keyed, listed
from zonekit.model.findings import EncounterError
from zonekit.model.parts import from_template
from zonekit.model.words import DIFFICULTIES
from zonekit.play.forms import Blank, Form
from zonekit.play.game import Game
from zonekit.text.names import key, word
from zonekit.widgets import forms, shelf
from zonekit.widgets.designer import parts
from zonekit.widgets.designer.desk import Desk, Selected
from zonekit.widgets.designer.parts import editing
from zonekit.widgets.keeping import write_party
from zonekit.widgets.nodes import Content, Node, box, button, capital, facts, folded, hint, row, span

_QUICK = ("template", "name", "side", "zone", "count")
_REROLL = Form(
    "enemies", "", (Blank("difficulty", "Other enemies", "choice", DIFFICULTIES, default="normal", required=True),)
)


def add_in(desk: Desk, zone: str) -> None:
    desk.turn_to("units")
    desk.remember("new unit", {**desk.choices.get("new unit", {}), "zone": zone})


def page(desk: Desk) -> Content:
    if desk.selected:
        return _unit(desk, desk.selected)

    def item(unit: Any) -> Node:
        label = [unit.name, span("soft", unit.zone)]
        return button(label, partial(desk.select, "unit", unit.name), f"item {unit.side}", key=unit.name)

    def reroll(values: dict[str, Any]) -> None:
        desk.edit(lambda design: design.with_enemies(values["difficulty"]))

    return [
        _adder(desk),
        box("list", map(item, sorted(desk.work.units, key=lambda unit: unit.side))),
        forms.one_line(_REROLL, "Reroll the enemies", reroll),
        _party(desk),
        _armies(desk),
    ]


def _adder(desk: Desk) -> Node:
    """Just enough to put a unit down. The rest is changed once it stands on the map."""
    known = {blank.name: blank for blank in desk.now.forms.unit.blanks}
    blanks = [
        replace(known[name], rare=False, required=name in ("side", "zone", "template"))
        for name in _QUICK
        if name in known
    ]
    last = desk.choices.get("new unit", {})
    values = {"side": "enemies"} | {
        name: last[name] for name in ("side", "zone") if name in known and last.get(name) in known[name].choices
    }

    def add(values: dict[str, Any]) -> None:
        name = parts.unused(values.pop("name", None) or capital(values["template"]), desk.work.units)
        editing(desk, "with_unit", name)(values)
        desk.remember("new unit", values)
        desk.say(f"{name} is in {values['zone']}. Click it to change it.", "good")

    fresh = f"add {len(desk.work.units)}"
    return box("card", forms.dialog(Form("add", "", tuple(blanks)), "Add the unit", add, values=values, key=fresh))


def _unit(desk: Desk, selected: Selected) -> Content:
    unit, now = desk.work.unit(*selected.which), desk.now
    stats = next((token.stats for token in now.scene.units if token.name == unit.name), ())

    figures = {key(label): value for label, value in stats if re.fullmatch(r"[-+−]?[0-9]+", value)}
    template = keyed(from_template({"template": unit.template}, desk.work._scope))

    def move(zone: str) -> None:
        editing(desk, "with_unit", unit.name)({"zone": zone})

    def copy() -> None:
        stated, name = (
            keyed(desk.work.stated("unit", unit.name)),
            parts.unused(re.sub(r" [0-9]+$", "", unit.name), desk.work.units),
        )
        del stated["name"]
        editing(desk, "with_unit", name)(stated)
        desk.select("unit", name)

    return [
        parts.title(desk, selected, now.forms.unit.title),
        row(
            button("Move to…", partial(desk.ask_for_zone, f"Click the zone where {unit.name} starts.", move)),
            button("Make a copy", copy),
        ),
        parts.fields(desk, selected, now.forms.unit, unit, figures | template),
        facts(stats),
        parts.text(desk, selected),
    ]


def _party(desk: Desk) -> Node:
    game, files = desk.now.game, shelf.names("party")

    def save(values: dict[str, Any]) -> None:
        desk.say(write_party(game.name, game.party(desk.work), values["file"]), "good")

    def use(values: dict[str, Any]) -> None:
        desk.edit(partial(_with_party, game, values["file"]))

    saving = Form("save", "", (Blank("file", "The party's file", default="party.yaml", required=True),))
    using = Form("use", "", (Blank("file", "A saved party", "choice", files, next(iter(files), None), required=True),))
    return folded(
        "The party",
        hint("Make the allies above your players' characters, and save them once. Every recipe can then take them."),
        forms.one_line(saving, "Save the party", save),
        bool(files) and forms.one_line(using, "Use this party", use),
    )


def _with_party(game: Game, file: str, design: Encounter) -> Encounter:
    """The file's party in place of those whom saving would write. The enemies stay as they are."""
    changed = design.with_party(file)
    members = {name_of(member) for member in changed.stated("party")}
    for member in game.party(changed):
        if name_of(member) not in members:
            with suppress(EncounterError):  # an objective or an event needs this one
                changed = changed.without_unit(member["name"])
    return changed


def _armies(desk: Desk) -> Content:
    if (form := desk.now.forms.armies) is None:
        return None
    stated = [keyed(army) for army in listed(desk.work.stated(form.name))]
    own = replace(form, blanks=tuple(blank for blank in form.blanks if blank.name != "side"))

    def one(side: str) -> Node:
        at = next((at for at, army in enumerate(stated) if _side_of(army) == side), len(stated))
        army = stated[at] if stated[at:] else {"side": side}

        def change(values: dict[str, Any]) -> None:
            editing(desk, "with_details")({form.name: [*stated[:at], amend(dict(army), values), *stated[at + 1 :]]})

        usual = next((parts.in_effect(each) for each in getattr(desk.work, form.name) if each.side == side), {})
        return folded(f"{form.title} of the {side}", forms.live(own, army, change, usual))

    return map(one, ("allies", "enemies"))


def _side_of(army: dict[str, Any]) -> str:
    side = word(str(army.get("side")))
    return SIDE_WORDS.get(side, side)
