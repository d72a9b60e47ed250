"""The Designer rewords some findings by their text, so a message that is reworded must not slip past it."""

import re

import pytest

import zonekit as zk
from zonekit.builders.resolve import resolve
from zonekit.widgets.autosave import Autosave
from zonekit.widgets.designer import speech
from zonekit.widgets.designer.history import Version

UNITS = {
    "konsei": [
        {"name": "Aki", "rank": "elite", "side": "allies", "zone": "Camp"},
        {"name": "Ogre", "rank": "elite", "side": "enemies", "zone": "Gate"},
    ],
    "l5r": [{"name": "Aki", "side": "allies", "zone": "Camp"}, {"name": "Ogre", "side": "enemies", "zone": "Gate"}],
}
EDITS = [
    ("konsei", lambda fight: fight.with_event(description="Rain"), "in a round, or on one trigger."),
    ("konsei", lambda fight: fight.with_event(round=2), "Give it another change first, or remove it."),
    ("konsei", lambda fight: fight.with_unit("Ogre", rank=None), "a Template or a Rank. Choose one."),
    ("konsei", lambda fight: fight.with_unit("Ogre", commander="Ogre"), "Empty its Commander first."),
    ("konsei", lambda fight: fight.with_objective(side="allies"), "Choose just one."),
    ("konsei", lambda fight: fight.with_unit("Aki", skills="perception"), "as in: perception trained"),
    ("konsei", lambda fight: fight.with_objective(side="enemies", arrive="Gate", zone="Camp"), "Tick moving"),
    ("konsei", lambda fight: fight.with_details(zones=["Camp", "Gate", "Gate"]), "One of the zones is called"),
    ("konsei", lambda fight: fight.without_zone("Gate"), "This needs Gate."),
    ("konsei", lambda fight: fight.with_details(zones=["Camp", "Gate", {"hidden": True}]), "Fill this in."),
    ("konsei", lambda fight: fight.with_details(zones=None, units=None), "An encounter needs at least one zone."),
    ("l5r", lambda fight: fight.with_unit("Ogre", fortified=True), "or start this leader outside it."),
    ("l5r", lambda fight: fight.with_event(round=2, change_zone="Gate"), "Say what it becomes"),
]


def refused(game, edit):
    fight = resolve({"game": game, "zones": ["Camp", "Gate"], "units": UNITS[game]})
    with pytest.raises(zk.EncounterError) as refusal:
        edit(fight)
    return refusal.value, Version(fight, Autosave("fight.yaml"))


@pytest.mark.parametrize(("game", "edit", "said"), EDITS, ids=[said for *_, said in EDITS])
def test_a_refusal_is_told_in_the_words_of_the_forms(game, edit, said):
    assert said in speech.refusal(*refused(game, edit))


def test_each_rewording_matches_a_message_that_is_really_given():
    messages = [finding.message for game, edit, _ in EDITS for finding in refused(game, edit)[0].findings]
    idle = resolve({"game": "l5r", "zones": ["Camp", "Gate"], "units": UNITS["l5r"], "clocks": ["Doom"]})
    messages += [finding.message for finding in zk.check(idle)]
    assert [each for each in speech._REPHRASED if not any(re.fullmatch(each, text) for text in messages)] == []
