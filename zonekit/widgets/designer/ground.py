"""The page for the map: zones, links, and the gimmicks on them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from zonekit.builders.rolling import improvise
from zonekit.model.map_edits import with_zones
from zonekit.model.scene import Mark
from zonekit.play.actions import Refused
from zonekit.play.forms import Blank, Form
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
        if parts.unused(name := values["name"], design.zones) != name:
            raise Refused(f'There is a zone called "{name}" already. Choose another name.')
        editing(desk, "with_zone", name)({"position": desk.spot})
        desk.select("zone", desk.work.zone(name).name)

    def item(zone: Any) -> Node:
        label = [zone.name, span("soft", "pinned" * zone.pinned)]
        return button(label, partial(desk.select, "zone", zone.name), "item", key=zone.name)

    label = "A new zone, where you clicked" if desk.spot else "A new zone"
    rolls = Form("rolls", "", (Blank("rolls", "Your own dice, if you like", hint="one for each unpinned zone"),))
    placed = [zone.name for zone in design.zones if zone.position]
    return [
        hint("Click a zone, a link or a unit on the map to change it. Drag a zone to move it."),
        forms.one_line(Form("add", "", (Blank("name", label, required=True),)), "Add", add),
        forms.one_line(rolls, "Reroll the map", lambda values: desk.edit(partial(improvise, **values))),
        box("list", map(item, design.zones)),
        placed and row(button("Lay the zones out afresh", partial(_tidy, desk, placed))),
    ]


def _tidy(desk: Desk, zones: list[str]) -> None:
    desk.edit(lambda design: with_zones(design, {zone: {"position": None} for zone in zones}))


def _zone(desk: Desk, selected: Selected) -> Content:
    (name,), design, now = selected.which, desk.work, desk.now
    zone = design.zone(name)
    others = [each.name for each in design.zones if each is not zone]

    def link(other: str) -> None:
        editing(desk, "with_link", name, other)()
        desk.select("link", *desk.work.link(name, other).zones)

    can_roll = not zone.pinned and name in now.game.rolled(design)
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
        parts.title(desk, selected, "Zone"),
        row(
            button("Link to…", partial(desk.ask_for_zone, f"Click the zone to link {name} to.", link)),
            button("Add a unit here", partial(forces.add_in, desk, name)),
            button("Reroll", partial(desk.edit, partial(improvise, pin=others)) if can_roll else None),
        ),
        parts.fields(desk, selected, form, zone),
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
