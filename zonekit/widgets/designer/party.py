"""Saving the party, and bringing a saved one into the design."""

from __future__ import annotations

from contextlib import suppress

from zonekit.builders.parties import taking_party
from zonekit.builders.party_files import party_file_for, write_party
from zonekit.builders.saving import SUFFIXES
from zonekit.files.paths import shown
from zonekit.model.editor import name_of
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data
from zonekit.model.findings import EncounterError
from zonekit.model.stated import party_file
from zonekit.model.unit_edits import group_of
from zonekit.model.words import counted
from zonekit.names import fold
from zonekit.play.forms import Blank, Form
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
        forms.one_line(saving, "Save the party", save),
        chooser(session),
    )


def chooser(session: DesignSession) -> Content:
    files = file_list.names("party", session.work.game)
    using = Form("use", "", (Blank("file", "A saved party", "choice", files, next(iter(files), None), required=True),))
    return bool(files) and forms.one_line(using, "Use this party", lambda values: use(session, values["file"]))


def use(session: DesignSession, file: str) -> None:
    """The file's party in place of the design's. One that has no party has only allies, and they give way."""
    before, game = session.work, session.now.game
    changed = taking_party(before, file, game.with_party)
    members = _members(changed)
    if not (before.stated("party") or party_file(before.origin.stated)):
        for other in [each["name"] for each in game.party(changed) if each["name"] not in members]:
            with suppress(EncounterError):  # an objective or an event needs this one
                changed = changed.without_unit(other)
    session.say(f"The party is {', '.join(members)}.")
    allies = (unit.name for unit in before.units if unit.side == "allies")
    if left := [name for name in allies if fold(name) not in changed.origin.scope.units]:
        session.add(f"No longer in this fight: {', '.join(left)}.")
    if before.stated("party") != changed.stated("party"):
        session.autosave.let_go()  # the old party may be written nowhere else
    for kind in ("objective", "event"):
        if (lost := len(getattr(before, f"{kind}s")) - len(getattr(changed, f"{kind}s"))) > 0:
            session.add(f"Gone with those who left: {counted(lost, kind)}.")
    session.edit(lambda _: changed)


def _members(design: Encounter) -> list[str]:
    stated = {name_of(member) for member in design.stated("party")}
    return [unit.name for unit in design.units if stated & {fold(unit.name), group_of(design, unit.name)}]
