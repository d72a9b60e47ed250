"""The Stepper's page for files: the battle's, the party's, and handouts."""

from __future__ import annotations

from zonekit.builders.party_files import party_file_for, write_party
from zonekit.builders.saving import SUFFIXES
from zonekit.files.paths import shown
from zonekit.model.fields import Data
from zonekit.model.scene import Scene
from zonekit.play.forms import Blank, Form
from zonekit.widgets import downloads, forms
from zonekit.widgets.autosave import typed_path
from zonekit.widgets.nodes import Content, folded, hint
from zonekit.widgets.stepper.session import BattleSession


def page(session: BattleSession, scene: Scene) -> Content:
    battle, autosave = session.battle, session.autosave
    party_file = session.choices.get("party file") or party_file_for(battle.encounter)

    def write_back(values: Data) -> None:
        file = typed_path(values["file"], *SUFFIXES)
        session.say(write_party(battle, file), "good")
        if session.ahead:
            session.add("They are as they were at this step, not at the battle's last.")
        session.remember("party file", file)

    battle_form = Form("battle", "", (Blank("file", "The battle's file", default=shown(autosave.path), required=True),))
    party_form = Form("party", "", (Blank("file", "The party's file", default=shown(party_file), required=True),))
    return [
        forms.one_line(battle_form, "Save", lambda values: session.save_as(values["file"], ".json")),
        forms.one_line(party_form, "Save the party", write_back),
        hint("The party is written as it stands, with all that this battle has cost it, for the next fight."),
        folded("Handouts and replays", downloads.page(session)),
        hint(f"The dice of this battle come from seed {battle.seed}."),
    ]
