"""The page for the map: zones, links, and the gimmicks on them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from zonekit.builders.rolling import rerolled
from zonekit.builders.zone_rolls import ZoneRolls
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, keyed, listed
from zonekit.model.map_edits import with_zones
from zonekit.model.parts import Link, Zone
from zonekit.model.scene import Mark
from zonekit.model.tables import RollTable
from zonekit.model.words import counted
from zonekit.names import fold
from zonekit.play.actions import Refused
from zonekit.play.forms import Blank, Form
from zonekit.play.kit import blanks
from zonekit.play.kit.game import Game
from zonekit.play.kit.prose import capital, titled
from zonekit.widgets import forms
from zonekit.widgets.designer import forces, parts, pictures
from zonekit.widgets.designer.parts import editing
from zonekit.widgets.designer.selection import Selected
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, Node, box, button, class_names, heading, hint, row, select, span

_PIN = Blank("pinned", "Pinned", "flag", hint="Rerolling the map leaves it alone.")


class _Gimmick(Protocol):
    name: str

    def model_dump(self, *, mode: str, by_alias: bool, exclude_unset: bool) -> Data: ...


def page(session: DesignSession) -> Content:
    if session.selected:
        form = _zone if session.selected.kind == "zone" else _link
        return form(session, session.selected)
    design = session.work

    def add(values: Data) -> None:
        if fold(name := values["name"]) in design.origin.scope.zones:
            raise Refused(f'There is a zone called "{name}" already. Choose another name.')
        editing(session, "with_zone", name)({"position": session.spot})
        session.select("zone", session.work.zone(name).name)

    def item(zone: Zone) -> Node:
        label = [zone.name, span("soft", zone.pinned and "pinned")]
        return button(label, partial(session.select, "zone", zone.name), "item", key=zone.name)

    label, free = "A new zone, where you clicked" if session.spot else "A new zone", _free_zones(session)
    rolls = Form("rolls", "", (Blank("rolls", "Your own dice, if you like"),))
    reroll = forms.one_line(rolls, "Reroll the map", lambda values: _reroll_map(session, values.get("rolls")))
    placed = [zone.name for zone in design.zones if zone.position]
    return [
        hint("Click a zone, a link or a unit on the map to change it. Drag a zone to move it."),
        forms.one_line(Form("add", "", (Blank("name", label, required=True),)), "Add", add),
        bool(session.now.game.table_field) and [_table_chooser(session), reroll],
        free and hint(dice_wanted(session.now.game, free, _table(session))),
        box("list", map(item, design.zones)),
        placed and row(button("Lay the zones out afresh", partial(_tidy, session, placed))),
        pictures.background(session),
    ]


def dice_wanted(game: Game, zones: list[str], table: RollTable | None = None) -> str:
    dice = (table or game.table()).dice.text
    rolls = counted(len(zones), dice) if dice.startswith("d") else f"{dice} for each zone"
    further = " Where it leads to another table, add that roll next, or leave all those to zonekit."
    return f"Roll {rolls}, in this order: {', '.join(zones)}.{further if table and table.tables() else ''}"


def _table(session: DesignSession) -> RollTable | None:
    """The one that was chosen, or else that the map was last rolled on. None is the game's."""
    used = next((zone.table for zone in session.work.zones if zone.table), "")
    tables = {table.name: table for table in session.work.tables}
    chosen = session.choices.get("map table", used)
    return tables.get(chosen) or (tables.get(used) if chosen else None)


def _table_chooser(session: DesignSession) -> Content:
    options = {"": "Roll on the game's table"} | {
        each.name: f"Roll on {titled(each.name)}" for each in session.work.tables
    }
    now, remember = _table(session), partial(session.remember, "map table")
    return bool(session.work.tables) and select(
        options, now.name if now else "", remember, key="table", aria_label="The table to roll on"
    )


def _reroll(session: DesignSession, zones: list[str], rolls: str | None = None) -> None:
    table = _table(session)
    session.edit(lambda design: rerolled(design, zones, rolls, table.name if table else None))


def _free_zones(session: DesignSession) -> list[str]:
    """Those that hold nothing but what the dice gave them."""
    design, rolls = session.work, ZoneRolls(session.work)
    return [name for name in session.now.game.rolled(design) if not (design.zone(name).pinned or rolls.handmade(name))]


def _reroll_map(session: DesignSession, rolls: str | None) -> None:
    free, alone = _free_zones(session), "To roll for one of those, click it and press Reroll."
    if not free:
        raise Refused(f"Every zone is pinned, or has what you or its recipe gave it, so none is rolled. {alone}")
    kept = [name for name in session.now.game.rolled(session.work) if name not in free]
    _reroll(session, free, rolls)
    session.add(f"Rolled: {', '.join(free)}.")
    if kept:
        session.add(f"Left as you or the recipe made them: {', '.join(kept)}. {alone}")


def _reroll_zone(session: DesignSession, name: str) -> None:
    if session.work.zone(name).pinned:
        raise Refused(f"{name} is pinned. Untick Pinned to roll for it.")
    own = ZoneRolls(session.work).handmade(name)
    _reroll(session, [name])
    zone, after = session.work.zone(name), ZoneRolls(session.work)
    if zone.roll is None:
        session.add("The die gave what it has already.")
    else:
        table = _table(session) or session.now.game.table()
        items = listed(keyed(session.work.stated("zone", name)).get(session.now.game.table_field))
        given = ", ".join(str(each) for each in items if each not in after.handmade(name))
        words = " ".join(after.result_of([table.entry(zone.roll)]).aloud).removesuffix(".")
        session.add(
            f"The {'dice show' if table.dice.dice[1:] else 'die shows'} {zone.roll}: {given or words or 'none'}."
        )
    if own and after.handmade(name):
        session.add("What you or the recipe put there stays.")
    elif own:
        session.add(f"That takes the place of its {own[0]}; Undo brings it back.")


def _remove_zone(session: DesignSession, name: str) -> None:
    """Where they would go is for the GM to say."""
    here = [unit.name for unit in session.work.units if unit.zone == name]
    if not here:
        editing(session, "without_zone", name)()
        return

    def moved(design: Encounter, zone: str) -> Encounter:
        for unit in here:
            design = design.with_unit(unit, zone=zone)
        return design

    def move(zone: str) -> None:
        session.edit(partial(moved, zone=zone))
        session.add(f"They start in {zone}.")

    offer = button("Move them to…", partial(session.ask_for_zone, "Click the zone where they start.", move))
    session.say(f"{name} is the start of {', '.join(here)}. Move them first.", "error", row(offer))


def _tidy(session: DesignSession, zones: list[str]) -> None:
    session.edit(lambda design: with_zones(design, {zone: {"position": None} for zone in zones}))


def _zone(session: DesignSession, selected: Selected) -> Content:
    (name,), design, now = selected.which, session.work, session.now
    zone = design.zone(name)

    def link(other: str) -> None:
        if any({name, other} == {*way.zones} for way in session.work.links):
            session.say(f"{name} and {other} are linked already.")
        editing(session, "with_link", name, other)()
        session.select("link", *session.work.link(name, other).zones)

    def change(values: Data) -> None:
        starts = {unit.name: unit.zone for unit in session.work.units}
        by_hand = {"roll": None, "table": None} if now.game.table_field in values else {}
        parts.amending(session, selected)(values | by_hand)
        # A party that names no zone starts by the zones' roles.
        if "role" in values and (moved := [unit for unit in session.work.units if unit.zone != starts[unit.name]]):
            session.add(f"{moved[0].zone} is the start of {', '.join(unit.name for unit in moved)} now.")

    links = (
        button(other, partial(session.select, "link", *way.zones), title=way.kind)
        for way in design.links
        for other in way.zones
        if name in way.zones and other != name
    )
    marks = next((card.marks for card in now.scene.zones if card.name == name), ())
    form = replace(now.forms.zone, blanks=(*now.forms.zone.blanks, blanks.ground()))
    if now.game.table_field and not any(blank.name == "pinned" for blank in form.blanks):
        form = replace(form, blanks=(*form.blanks, _PIN))
    units = [
        button(unit.name, partial(session.select, "unit", unit.name)) for unit in design.units if unit.zone == name
    ]
    return [
        parts.title(session, selected, "Zone", partial(_remove_zone, session, name)),
        row(
            button("Link to…", partial(session.ask_for_zone, f"Click the zone to link {name} to.", link)),
            button("Add a unit here", partial(forces.add_in, session, name)),
            name in now.game.rolled(design) and button("Reroll", partial(_reroll_zone, session, name)),
        ),
        parts.fields(session, selected, form, zone, change),
        _gimmicks(session, name, zone, now.forms.gimmicks, marks),
        box("powers row", span("hint", "Links:"), list(links) or span("hint", "none")),
        box("powers row", span("hint", "Units:"), units or span("hint", "none")),
        parts.text(session, selected),
    ]


def _link(session: DesignSession, selected: Selected) -> Content:
    link, now = session.work.link(*selected.which), session.now
    marks = next((way.marks for way in now.scene.links if {*way.zones} == {*link.zones}), ())
    return [
        parts.title(session, selected, " – ".join(link.zones)),
        parts.fields(session, selected, _for_its_ends(now.forms.link, link.zones, session), link),
        _gimmicks(session, link.zones, link, now.forms.link_gimmicks, marks),
        parts.text(session, selected),
    ]


def _for_its_ends(form: Form, ends: tuple[str, str], session: DesignSession) -> Form:
    """A link's blank that names a zone can only mean one of its ends."""
    zones = {zone.name for zone in session.work.zones}
    narrowed = (replace(blank, choices=ends) if {*blank.choices} == zones else blank for blank in form.blanks)
    return replace(form, blanks=tuple(narrowed))


def _gimmicks(
    session: DesignSession,
    where: str | tuple[str, str],
    holder: Zone | Link,
    catalog: Sequence[Form],
    marks: Sequence[Mark],
) -> Content:
    if not catalog:
        return None
    gimmicks: Sequence[_Gimmick] = getattr(holder, "gimmicks", ())  # only a game with a catalog has them
    known, rules = {form.name: form for form in catalog}, {mark.name: mark for mark in marks}

    def card(gimmick: _Gimmick) -> Node:
        name, stated = gimmick.name, gimmick.model_dump(mode="json", by_alias=True, exclude_unset=True)
        stated = {**stated.pop("settings", {}), **stated}
        del stated["name"]
        form, mark = known.get(name, Form(name, capital(name))), rules.get(name)

        def change(values: Data) -> None:
            editing(session, "with_gimmick", where, name)(stated | values)

        remove = button(
            "×", editing(session, "without_gimmick", where, name), "quiet", aria_label=f"Remove {form.title}"
        )
        return box(
            "card",
            heading(span(class_names(secret=mark and mark.secret), mark.label if mark else form.title), remove),
            mark is not None and hint(mark.rule),
            bool(form.blanks) and forms.live(form, stated, change),
            key=name,
        )

    def add(name: str) -> None:
        if name:
            editing(session, "with_gimmick", where, name)()

    present = {gimmick.name for gimmick in gimmicks}
    options = {
        form.name: form.title for form in sorted(catalog, key=lambda form: form.title) if form.name not in present
    }
    adder = select({"": "Add a gimmick…", **options}, "", add, key="gimmick", aria_label="Add a gimmick")
    return [map(card, gimmicks), adder]
