"""The page for the map: zones, links, and the gimmicks on them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial, reduce
from typing import Any

from zonekit.builders.rolling import handmade, rerolled
from zonekit.model.map_edits import with_zones
from zonekit.model.scene import Mark
from zonekit.model.words import counted
from zonekit.names import fold
from zonekit.play.actions import Refused
from zonekit.play.forms import Blank, Form
from zonekit.play.kit.game import Game
from zonekit.widgets import forms
from zonekit.widgets.designer import forces, parts
from zonekit.widgets.designer.desk import Desk, Selected
from zonekit.widgets.designer.parts import editing
from zonekit.widgets.nodes import Content, Node, box, button, capital, heading, hint, node, row, select, span

_PIN = Blank("pinned", "Pinned", "flag", hint="Rerolling the map leaves it alone.")


def page(desk: Desk) -> Content:
    if desk.selected:
        return (_zone if desk.selected.kind == "zone" else _link)(desk, desk.selected)
    design = desk.work

    def add(values: dict[str, Any]) -> None:
        if fold(name := values["name"]) in design.origin.scope.zones:
            raise Refused(f'There is a zone called "{name}" already. Choose another name.')
        editing(desk, "with_zone", name)({"position": desk.spot})
        desk.select("zone", desk.work.zone(name).name)

    def item(zone: Any) -> Node:
        label = [zone.name, span("soft", "pinned" * zone.pinned)]
        return button(label, partial(desk.select, "zone", zone.name), "item", key=zone.name)

    label, free = "A new zone, where you clicked" if desk.spot else "A new zone", _free_zones(desk)
    rolls = Form("rolls", "", (Blank("rolls", "Your own dice, if you like"),))
    placed = [zone.name for zone in design.zones if zone.position]
    return [
        hint("Click a zone, a link or a unit on the map to change it. Drag a zone to move it."),
        forms.one_line(Form("add", "", (Blank("name", label, required=True),)), "Add", add),
        forms.one_line(rolls, "Reroll the map", lambda values: _reroll_map(desk, values.get("rolls"))),
        free and hint(dice_wanted(desk.now.game, free)),
        box("list", map(item, design.zones)),
        placed and row(button("Lay the zones out afresh", partial(_tidy, desk, placed))),
    ]


def dice_wanted(game: Game, zones: list[str]) -> str:
    return f"Roll {counted(len(zones), f'd{len(game.table().entries)}')}, in this order: {', '.join(zones)}."


def _free_zones(desk: Desk) -> list[str]:
    """Those that hold nothing but what the dice gave them."""
    design = desk.work
    return [name for name in desk.now.game.rolled(design) if not (design.zone(name).pinned or handmade(design, name))]


def _reroll_map(desk: Desk, rolls: str | None) -> None:
    free, alone = _free_zones(desk), "To roll for one of those, click it and press Reroll."
    if not free:
        raise Refused(f"Every zone is pinned, or has what you or its recipe gave it, so none is rolled. {alone}")
    kept = [name for name in desk.now.game.rolled(desk.work) if name not in free]
    desk.edit(lambda design: rerolled(design, free, rolls))
    desk.add(f"Rolled: {', '.join(free)}.")
    desk.add(f"Left as you or the recipe made them: {', '.join(kept)}. {alone}" * bool(kept))


def _reroll_zone(desk: Desk, name: str) -> None:
    if desk.work.zone(name).pinned:
        raise Refused(f"{name} is pinned. Untick Pinned to roll for it.")
    own = handmade(desk.work, name)
    desk.edit(lambda design: rerolled(design, [name]))
    roll, entries = desk.work.zone(name).roll, desk.now.game.table().entries
    desk.add(f"The die shows {roll}: {', '.join(entries[roll - 1])}." if roll else "The die gave what it has already.")
    if own and handmade(desk.work, name):
        desk.add("What you or the recipe put there stays.")
    elif own:
        desk.add(f"That takes the place of its {own[0]}; Undo brings it back.")


def _remove_zone(desk: Desk, name: str) -> None:
    """Where they would go is for the GM to say."""
    if not (here := [unit.name for unit in desk.work.units if unit.zone == name]):
        return editing(desk, "without_zone", name)()

    def move(zone: str) -> None:
        desk.edit(lambda design: reduce(lambda made, unit: made.with_unit(unit, zone=zone), here, design))
        desk.add(f"They start in {zone}.")

    offer = button("Move them to…", partial(desk.ask_for_zone, "Click the zone where they start.", move))
    desk.say(f"{name} is the start of {', '.join(here)}. Move them first.", "error", row(offer))
    return None


def _tidy(desk: Desk, zones: list[str]) -> None:
    desk.edit(lambda design: with_zones(design, {zone: {"position": None} for zone in zones}))


def _zone(desk: Desk, selected: Selected) -> Content:
    (name,), design, now = selected.which, desk.work, desk.now
    zone = design.zone(name)

    def link(other: str) -> None:
        if any({name, other} == {*way.zones} for way in desk.work.links):
            desk.say(f"{name} and {other} are linked already.")
        editing(desk, "with_link", name, other)()
        desk.select("link", *desk.work.link(name, other).zones)

    def change(values: dict[str, Any]) -> None:
        starts = {unit.name: unit.zone for unit in desk.work.units}
        by_hand = {"roll": None} if now.game.table_field in values else {}
        parts.amending(desk, selected)(values | by_hand)
        # A party that names no zone starts by the zones' roles.
        if "role" in values and (moved := [unit for unit in desk.work.units if unit.zone != starts[unit.name]]):
            desk.add(f"{moved[0].zone} is the start of {', '.join(unit.name for unit in moved)} now.")

    links = (
        button(other, partial(desk.select, "link", *way.zones), title=way.kind)
        for way in design.links
        for other in way.zones
        if name in way.zones and other != name
    )
    marks = next((card.marks for card in now.scene.zones if card.name == name), ())
    has_pin = any(blank.name == "pinned" for blank in now.forms.zone.blanks)
    form = now.forms.zone if has_pin else replace(now.forms.zone, blanks=(*now.forms.zone.blanks, _PIN))
    units = [button(unit.name, partial(desk.select, "unit", unit.name)) for unit in design.units if unit.zone == name]
    return [
        parts.title(desk, selected, "Zone", partial(_remove_zone, desk, name)),
        row(
            button("Link to…", partial(desk.ask_for_zone, f"Click the zone to link {name} to.", link)),
            button("Add a unit here", partial(forces.add_in, desk, name)),
            name in now.game.rolled(design) and button("Reroll", partial(_reroll_zone, desk, name)),
        ),
        parts.fields(desk, selected, form, zone, change),
        _gimmicks(desk, name, zone, now.forms.gimmicks, marks),
        box("powers row", span("hint", "Links:"), list(links) or span("hint", "none")),
        box("powers row", span("hint", "Units:"), units or span("hint", "none")),
        parts.text(desk, selected),
    ]


def _link(desk: Desk, selected: Selected) -> Content:
    link, now = desk.work.link(*selected.which), desk.now
    marks = next((way.marks for way in now.scene.links if {*way.zones} == {*link.zones}), ())
    return [
        parts.title(desk, selected, " – ".join(link.zones)),
        parts.fields(desk, selected, _for_its_ends(now.forms.link, link.zones, desk), link),
        _gimmicks(desk, link.zones, link, now.forms.link_gimmicks, marks),
        parts.text(desk, selected),
    ]


def _for_its_ends(form: Form, ends: tuple[str, str], desk: Desk) -> Form:
    """A link's blank that names a zone can only mean one of its ends."""
    zones = {zone.name for zone in desk.work.zones}
    blanks = (replace(blank, choices=ends) if {*blank.choices} == zones else blank for blank in form.blanks)
    return replace(form, blanks=tuple(blanks))


def _gimmicks(desk: Desk, where: Any, holder: Any, catalog: Sequence[Form], marks: Sequence[Mark]) -> Content:
    if not catalog:
        return None
    known, rules = {form.name: form for form in catalog}, {mark.name: mark for mark in marks}

    def card(gimmick: Any) -> Node:
        name, stated = gimmick.name, gimmick.model_dump(mode="json", by_alias=True, exclude_unset=True)
        stated = {**stated.pop("settings", {}), **stated}
        del stated["name"]
        form, mark = known.get(name, Form(name, capital(name))), rules.get(name)

        def change(values: dict[str, Any]) -> None:
            editing(desk, "with_gimmick", where, name)(stated | values)

        remove = button("×", editing(desk, "without_gimmick", where, name), "quiet", aria_label=f"Remove {form.title}")
        return box(
            "card",
            heading(node("span", "secret" * bool(mark and mark.secret), mark.label if mark else form.title), remove),
            mark is not None and hint(mark.rule),
            bool(form.blanks) and forms.live(form, stated, change),
            key=name,
        )

    def add(name: str) -> None:
        if name:
            editing(desk, "with_gimmick", where, name)()

    present = {gimmick.name for gimmick in holder.gimmicks}
    options = {
        form.name: form.title for form in sorted(catalog, key=lambda form: form.title) if form.name not in present
    }
    adder = select({"": "Add a gimmick…", **options}, "", add, key="gimmick", aria_label="Add a gimmick")
    return [map(card, holder.gimmicks), adder]
