"""The page for units and armies."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from zonekit.model.editor import amend, name_of
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, keyed, listed
from zonekit.model.parts import Unit
from zonekit.model.stated import StatedItem, side_of
from zonekit.model.unit_edits import fellows, free_name, stem_of, with_copies
from zonekit.model.words import DIFFICULTIES, SIDES
from zonekit.names import fold
from zonekit.play.actions import Refused
from zonekit.play.forms import Blank, Form
from zonekit.play.kit.game import Game
from zonekit.play.kit.prose import capital
from zonekit.widgets import forms
from zonekit.widgets.designer import parts, party, pictures
from zonekit.widgets.designer.selection import Selected
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, Node, box, button, facts, folded, row, span

_QUICK = ("template", "name", "side", "zone", "count")
_KEPT = Blank("pinned", "Kept in a reroll", "flag")


def add_in(session: DesignSession, zone: str) -> None:
    session.turn_to("units")
    session.remember("new unit", {**session.choices.get("new unit", {}), "zone": zone})


def page(session: DesignSession) -> Content:
    if session.selected:
        return _unit(session, session.selected)
    design, game = session.work, session.now.game
    kept = game.kept_enemies(design) if game.musters else []

    def item(unit: Unit) -> Node:
        label = [unit.name, span("soft", f"{unit.zone}, kept" if unit.name in kept else unit.zone)]
        return button(label, partial(session.select, "unit", unit.name), f"item {unit.side}", key=unit.name)

    level = Blank("difficulty", "Difficulty", "choice", DIFFICULTIES, design.difficulty, required=True)
    rolling = Form("enemies", "", (level,))
    return [
        _adder(session),
        box("list", map(item, sorted(design.units, key=lambda unit: unit.side))),
        game.musters and forms.one_line(rolling, "Reroll the enemies", lambda to: reroll(session, to["difficulty"])),
        party.section(session),
        _armies(session),
    ]


def reroll(session: DesignSession, difficulty: str) -> None:
    before = session.work
    changed = before.with_enemies(difficulty)
    kept = session.now.game.kept_enemies(changed)
    staying = f"Kept, as made by hand or needed by the story: {', '.join(kept)}." if kept else ""
    all_kept = all(unit.name in kept for unit in changed.units if unit.side == "enemies")
    if changed is before:
        raise Refused(f"There is nothing to reroll. {staying}")
    if all_kept and _forces(changed) == _forces(before):
        offer = button("Reroll them too", partial(_reroll_all, session, difficulty))
        session.say(f"There is nothing else to reroll. {staying}", "error", row(offer))
    else:
        session.say(f"The enemies are rolled afresh, as {difficulty}. {staying}".strip())
        session.edit(lambda _: changed)


def _reroll_all(session: DesignSession, difficulty: str) -> None:
    design = session.work
    for unit in [unit for unit in design.units if unit.side == "enemies"]:
        design = design.with_unit(unit.name, pinned=False)
    if "enemies" in _stated_armies(design):
        design = _with_army(design, "enemies", {"strength": None, "discipline": None})
    session.say(f"The enemies are rolled afresh, as {difficulty}.")
    session.edit(lambda _: design.with_enemies(difficulty))
    session.autosave.let_go()


def _forces(design: Encounter) -> tuple[set[str], list[tuple[int, int]]]:
    armies = [(army.strength, army.discipline) for army in getattr(design, "armies", ())]
    return {unit.name for unit in design.units}, armies


def _named(design: Encounter, name: str) -> tuple[str, ...]:
    """The unit of that name, or the numbered copies that share it."""
    return design.origin.scope.groups.get(fold(name)) or (design.unit(name).name,)


def _kept(game: Game, design: Encounter, unit: str) -> Encounter:
    """An enemy that the GM has touched is theirs, even if a roll could have given the same."""
    for name in _named(design, unit):
        if design.unit(name).side == "enemies" and name not in game.kept_enemies(design):
            design = design.with_unit(name, pinned=True)
    return design


def _adder(session: DesignSession) -> Node:
    """Just enough to put a unit down. The rest is changed once it stands on the map."""
    known = {blank.name: blank for blank in session.now.forms.unit.blanks}
    needed = ("side", "zone", "template" if "template" in known else "name")
    blanks = [replace(known[name], rare=False, required=name in needed) for name in _QUICK if name in known]
    last = session.choices.get("new unit", {})
    values = {"side": "enemies"} | {
        name: last[name] for name in ("side", "zone") if name in known and last.get(name) in known[name].choices
    }

    def add(values: Data) -> None:
        before = {unit.name for unit in session.work.units}
        name = free_name(session.work, values.pop("name", None) or capital(values["template"]))
        session.edit(lambda design: _kept(session.now.game, _with_new(design, name, values), name))
        session.remember("new unit", values)
        added = [unit.name for unit in session.work.units if unit.name not in before]
        session.add(f"Added in {values['zone']}: {', '.join(added)}. Click a unit to change it.")

    fresh = f"add {len(session.work.units)}"
    return box("card", forms.dialog(Form("add", "", tuple(blanks)), "Add the unit", add, values=values, key=fresh))


def _with_new(design: Encounter, name: str, values: Data) -> Encounter:
    """Copies take the next free numbers, where there are some of their name already."""
    if name == stem_of(name) or "count" not in values:
        return design.with_unit(name, **values)
    added = design.with_unit(name, **amend(dict(values), {"count": None}))
    if not added.counts_copies(added.unit(name)):
        return design.with_unit(name, **values)
    added = added.with_unit(name, pinned=True if values["side"] == "enemies" else None)
    return with_copies(added, name, len(fellows(added, name)) - 1 + values["count"])


def _unit(session: DesignSession, selected: Selected) -> Content:
    design, now = session.work, session.now
    unit = design.unit(*selected.which)
    stated, usual = keyed(design.stated("unit", unit.name)), parts.usual(session, unit)
    stats = next((token.stats for token in now.scene.units if token.name == unit.name), ())
    form = replace(now.forms.unit, blanks=(*now.forms.unit.blanks, pictures.portrait(unit)))
    if unit.side == "enemies" and now.game.musters:
        form = replace(form, blanks=(*form.blanks, _KEPT))
    usual["pinned"] = unit.name in now.game.kept_enemies(design)
    if design.counts_copies(unit):
        stated.pop("count", None)
        usual["count"] = len(fellows(design, unit.name))
    for fields in (stated, usual):
        fields["portrait"] = pictures.as_listed(design, str(fields.get("portrait", "")))
    if usual["pinned"]:
        stated.pop("pinned", None)

    def change(values: Data) -> None:
        session.edit(lambda design: _changed(session, design, unit.name, values))
        name = _named(session.work, values.get("name") or unit.name)[0]
        session.select("unit", name)
        if values.get("pinned") is False and name in now.game.kept_enemies(session.work):
            session.add(f"{name} stays all the same, since a goal, an event or a kept squad needs them.")

    def copy() -> None:
        name = free_name(session.work, unit.name)
        fields = amend(session.work.stated("unit", unit.name), {"name": None})
        session.edit(lambda design: _kept(now.game, design.with_unit(name, **fields), name))
        session.select("unit", name)

    move = partial(session.ask_for_zone, f"Click the zone where {unit.name} starts.", lambda to: change({"zone": to}))
    return [
        parts.title(session, selected, now.forms.unit.title),
        row(button("Move to…", move), button("Make a copy", copy)),
        forms.live(form, stated, change, usual),
        facts(stats),
        parts.text(session, selected),
    ]


def _changed(session: DesignSession, design: Encounter, name: str, values: Data) -> Encounter:
    # A field of the party's file cannot be taken away here, only stated again.
    member = [field for each in design.stated("party") if name_of(each) == fold(name) for field in keyed(each)]
    hidden = parts.giving_way(session, keyed(design.stated("unit", name)), values)
    fields = {field: value if field in member else None for field, value in hidden.items()} | values
    if "count" in values and design.counts_copies(design.unit(name)) and fellows(design, name)[1:]:
        total = values["count"] or len(fellows(design, name))
        return with_copies(_kept(session.now.game, design, name), name, total)
    changed = design.with_unit(name, **fields)
    return changed if "pinned" in values else _kept(session.now.game, changed, values.get("name") or name)


def _armies(session: DesignSession) -> Content:
    if (form := session.now.forms.armies) is None:
        return None
    own = replace(form, blanks=tuple(blank for blank in form.blanks if blank.name != "side"))

    def one(side: str) -> Node:
        def change(values: Data) -> None:
            session.edit(lambda design: _with_army(design, side, values))

        usual = parts.usual(session, getattr(session.work, "army")(side))  # noqa: B009  # only a game with armies has it
        return folded(
            f"{form.title} of the {side}", forms.live(own, _stated_armies(session.work).get(side, {}), change, usual)
        )

    return map(one, SIDES)


def _stated_armies(design: Encounter) -> dict[str, Data]:
    return {side_of(StatedItem(army)): army for army in map(keyed, listed(design.stated("armies")))}


def _with_army(design: Encounter, side: str, values: Data) -> Encounter:
    armies = _stated_armies(design)
    amend(armies.setdefault(side, {"side": side}), values)
    return design.with_details(armies=list(armies.values()))
