"""The Stepper's Suggest button."""

from pathlib import Path

import pytest

import zonekit as zk
from tests.widgets.driving import Widget
from tests.widgets.layout import faults_at_each_size
from tests.widgets.test_stepper import playing
from zonekit.games.konsei.game import State
from zonekit.play.actions import Action

pytestmark = pytest.mark.usefixtures("folder")

REASON = "The <b>Oni</b> bars the way."


def suggesting(monkeypatch, *action):
    monkeypatch.setattr(State, "suggest", lambda _: Action(*action))
    monkeypatch.setattr(State, "reason_for_suggestion", lambda _: REASON)


def take(hands):
    hands.send(next(node for node, _ in hands.elements if node[1].get("class") == "zk-item zk-chosen"))


@pytest.mark.parametrize("seat", ["", "gm rolled"])
def test_it_shows_the_action_its_chance_and_why_and_does_nothing(monkeypatch, seat):
    suggesting(monkeypatch, "attack", "Aki", "Oni")
    stepper, hands = playing(seat)
    hands.press("Players' window")
    files, theirs = {path: path.read_bytes() for path in Path().rglob("*.json")}, hands.panel.get_state()
    hands.press("Suggest")
    # 2d10 + 2 against 13 needs 11 or more, which 55 of the 100 rolls give.
    assert hands.text("suggestion") == f"Aki: Attack Oni 2 Energy · 55% {REASON}"
    assert hands.map.overlay.tokens["Oni"].label == "Suggested · 2 Energy · 55%"
    assert len(stepper.battle.steps) == 1
    assert {path: path.read_bytes() for path in Path().rglob("*.json")} == files
    assert [name for name, value in hands.panel.get_state().items() if value != theirs[name]] == ["_tree"]
    hands.press("Suggest")
    assert not hands.text("suggestion")


@pytest.mark.parametrize("name", ["standard", "river-crossing"])
def test_taking_each_one_plays_the_battle_that_the_tactics_would(name):
    stepper, hands = playing(encounter=name)
    battle = zk.start(name, seed=1)
    for _ in range(12):
        battle.step()
        if "Suggest" in hands.buttons:
            hands.press("Suggest")
            take(hands)
        else:
            assert not stepper.battle.turn
            hands.press("Next action")
    assert stepper.battle.log == battle.log


@pytest.mark.parametrize("moves", [["Next action"], ["Back"], ["Back", "Forward"], ["Next round"]])
def test_it_goes_when_the_battle_moves(moves):
    _, hands = playing()
    hands.press("Next action")
    hands.press("Suggest")
    for name in moves:
        hands.press(name)
    assert not hands.text("suggestion")
    assert not hands.map.overlay.tokens
    assert not hands.map.overlay.zones


def test_it_goes_when_a_cell_moves_the_battle():
    stepper, hands = playing()
    hands.press("Suggest")
    stepper.battle.play_round()
    hands.press("Play")
    assert not hands.text("suggestion")


def test_it_is_offered_only_when_a_unit_has_a_choice(monkeypatch):
    assert "Suggest" not in playing(encounter={"game": "freeform", "zones": ["A"]}, file="free.json")[1].buttons
    suggesting(monkeypatch, "attack", "Aki", "Oni")
    stepper, hands = playing("gm typed")
    hands.press("Suggest")
    take(hands)
    assert stepper.battle.pending
    assert "Suggest" not in hands.buttons
    assert not hands.map.overlay.tokens
    monkeypatch.undo()
    stepper.battle.play_out()
    hands.press("Play")
    assert "Suggest" not in hands.buttons


def test_it_pauses_auto_play_and_warns_of_leaving_a_script():
    stepper, hands = playing(encounter="bridge-duel")
    hands.press("Auto-play")
    hands.press("Suggest")
    assert "Auto-play" in hands.buttons
    assert "leaves its script" in hands.text("suggestion")
    assert stepper.battle.follows_script
    take(hands)
    assert not stepper.battle.follows_script


@pytest.mark.slow
def test_in_a_browser(lab):
    lab.run("import zonekit as zk\nstepper = zk.Stepper(zk.recipe('fortress-assault', seed=2), seed=1)\nstepper")
    lab.map()
    lab.page.evaluate("jupyterapp.shell.expandLeft()")
    widget = Widget(lab)
    with lab.page.expect_popup() as popup:
        widget.press("Players' window")
    popup.value.locator("svg").first.wait_for()
    widget.choose("Allies played by", "gm rolled")
    widget.press("Suggest")
    assert lab.evaluate("stepper.battle.quote(stepper.battle.state.suggest()).label") in widget.text("suggestion")
    assert faults_at_each_size(widget.frame) == {}
    assert "Suggest" not in popup.value.content()
    assert lab.evaluate("len(stepper.battle.steps)") == 1
    widget.frame.locator(".zk-suggestion button").click()
    widget.answered()
    assert lab.evaluate("stepper.battle.position") == 1
    assert not widget.frame.locator(".zk-suggestion").count()
