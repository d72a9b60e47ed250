"""The Stepper's page for files: the battle's, the party's, and handouts."""

from __future__ import annotations

from typing import Any

from zonekit.model.scene import Scene
from zonekit.play.forms import Blank, Form
from zonekit.text.paths import absolute, free, shown, slug
from zonekit.widgets import downloads, forms
from zonekit.widgets.keeping import write_party
from zonekit.widgets.nodes import Content, folded, hint
from zonekit.widgets.stepper.session import Session


def page(session: Session, scene: Scene) -> Content:
    battle, keeper = session.battle, session.keeper
    path = keeper.path if keeper and keeper.written else free(absolute(f"{slug(scene.title)}-battle.json"))
    party = battle.encounter._stated.data.get("party")
    party_file = party if isinstance(party, str) and party.endswith((".yaml", ".yml", ".json")) else "party.yaml"

    def write_back(values: dict[str, Any]) -> None:
        session.say(write_party(battle.game.name, battle.game.party(battle.encounter, battle.state), values["file"]))

    battle_form = Form("battle", "", (Blank("file", "The battle's file", default=shown(path), required=True),))
    party_form = Form("party", "", (Blank("file", "The party's file", default=party_file, required=True),))
    return [
        forms.one_line(battle_form, "Save", lambda values: session.save_as(values["file"], ".json")),
        forms.one_line(party_form, "Save the party", write_back),
        hint("The party is written as it stands, wounds and all, for the next fight."),
        folded("Handouts and replays", downloads.page(session)),
        hint(f"The dice of this battle come from seed {battle.seed}."),
    ]
