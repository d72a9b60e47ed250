"""Saving the party, and bringing a saved one into the design."""

from __future__ import annotations

from contextlib import suppress

from zonekit.builders.parties import taking_party
from zonekit.builders.party_files import party_file_for, write_party
from zonekit.builders.saving import SUFFIXES
from zonekit.files.paths import shown
from zonekit.model.editor import name_of
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, keyed, listed
from zonekit.model.findings import EncounterError
from zonekit.model.stated import party_file
from zonekit.model.unit_edits import party_names
from zonekit.model.words import counted
from zonekit.names import fold
from zonekit.play.actions import Refused
from zonekit.play.forms import Blank, Form
from zonekit.play.party import roster_of
from zonekit.widgets import file_list, forms
from zonekit.widgets.autosave import typed_path
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, Node, folded, hint


def section(session: DesignSession) -> Node:
    file = session.choices.get(f"party file {session.autosave.path}") or party_file_for(session.work)

    def save(values: Data) -> None:
        file = typed_path(values["file"], *SUFFIXES)
        told = write_party(session.work, file)
        session.follow_files()
        session.say(told, "good")
        session.remember(f"party file {session.autosave.path}", file)

    saving = Form("save", "", (Blank("file", "The party's file", default=shown(file), required=True),))
    return folded(
        "The party",
        hint("Make the allies above your players' characters, and save them once. Every recipe can then take them."),
        _absences(session),
        forms.one_line(saving, "Save the party", save),
        chooser(session),
        open=bool(session.work.absent),
    )


def _absences(session: DesignSession) -> Content:
    design = session.work
    absent = [unit.name for unit in design.absent]
    members = tuple(dict.fromkeys((*roster_of(session.now.game, design).members, *absent)))

    def change(values: Data) -> None:
        ticked = values["absent"] or []
        if {*members} <= {*ticked}:
            raise Refused("That would be everybody. Leave at least one of them in the fight.")
        changed = session.work
        for name in (name for name in members if (name in ticked) != (name in absent)):
            changed = _with_absence(changed, name, is_absent=name in ticked)
        session.edit(lambda _: changed)
        if session.now.game.musters:
            session.add("The enemies are as they were. Reroll them to suit those who are here.")

    form = Form("absent", "", (Blank("absent", "Absent tonight", "choices", members),))
    return bool(members) and forms.live(form, {"absent": absent}, change)


def _with_absence(design: Encounter, name: str, *, is_absent: bool) -> Encounter:
    """This fight says only what its party's file does not."""
    is_filed = any(name_of(each) == fold(name) and "absent" in keyed(each) for each in design.stated("party"))
    changed = design.with_unit(name, absent=is_absent if is_absent or is_filed else None)
    units = listed(changed.stated("units"))
    rest = [unit for unit in units if keyed(unit) != {"name": name}]
    return changed if rest == units else changed.with_details(units=rest or None)


def chooser(session: DesignSession) -> Content:
    files = file_list.names("party", session.work.game)
    using = Form("use", "", (Blank("file", "A saved party", "choice", files, next(iter(files), None), required=True),))
    return bool(files) and forms.one_line(using, "Use this party", lambda values: use(session, values["file"]))


def use(session: DesignSession, file: str) -> None:
    """The file's party in place of the design's. One that has no party has only allies, and they give way."""
    before, game = session.work, session.now.game
    changed = taking_party(before, file, game.with_party)
    members = party_names(changed.origin.everybody or changed)
    if not (before.stated("party") or party_file(before.origin.stated)):
        for other in [each["name"] for each in game.party(changed) if each["name"] not in members]:
            with suppress(EncounterError):  # an objective or an event needs this one
                changed = changed.without_unit(other)
    session.say(f"The party is {', '.join(members)}.")
    allies = (unit.name for unit in before.units if unit.side == "allies")
    if left := [name for name in allies if fold(name) not in changed.origin.scope.units and name not in members]:
        session.add(f"No longer in this fight: {', '.join(left)}.")
    if before.stated("party") != changed.stated("party"):
        session.autosave.let_go()  # the old party may be written nowhere else
    for kind in ("objective", "event"):
        if (lost := len(listed(before.stated(f"{kind}s"))) - len(listed(changed.stated(f"{kind}s")))) > 0:
            session.add(f"Gone with those who left: {counted(lost, kind)}.")
    session.edit(lambda _: changed)
