"""A battle's steps, in either game."""

import random
from pathlib import Path

import pytest

import zonekit as zk
from zonekit.play import battle as battles
from zonekit.play.dice import Dice

BRIDGE = Path(__file__).parents[1] / "cases" / "bridge.yaml"


def test_scripted_faces_come_first_and_then_the_one_stream_that_python_promises_to_keep():
    dice, stream = Dice(7, [10, 1]), random.Random(7)
    assert [dice.roll(10) for _ in range(6)] == [10, 1, *(int(stream.random() * 10) + 1 for _ in range(4))]


def test_a_face_that_the_die_lacks_is_refused_and_changes_nothing():
    battle = zk.start(BRIDGE, seed=1)
    with pytest.raises(zk.Refused, match="A d10 cannot show 11"):
        battle.do("move", "Genzaburo", "East Bank", dice=[11, 2])
    assert (battle.position, battle.state.to_data()) == (0, zk.start(BRIDGE, seed=1).state.to_data())


@pytest.mark.parametrize("name", ["fortress-assault", "siege"])
def test_a_snapshot_that_was_let_go_comes_back_the_same(name):
    battle = zk.start(zk.recipe(name, difficulty="hard", seed=3), seed=3)
    states = [battle.state.to_data()]
    while not battle.outcome:
        battle.step()
        states.append(battle.state.to_data())
    assert any(step.snapshot is None for step in battle.steps)
    assert [step.state.to_data() for step in reversed(battle.steps)] == states[::-1]


def test_another_line_goes_on_the_shelf_and_can_be_taken_up_again():
    battle = zk.start(BRIDGE, seed=1)
    first = battle.play_out(), battle.log
    battle.go(0)
    battle.do("move", "Genzaburo", "West Bank")
    assert (len(battle.steps), len(battle.shelf), battle.outcome) == (2, 1, None)
    battle.take_line(0)
    assert (battle.outcome, battle.log) == first


def test_at_gives_a_separate_battle_at_the_start_of_a_round():
    battle = zk.start(BRIDGE, seed=1)
    outcome = battle.play_out()
    earlier = battle.at(round=2)
    assert (earlier.round, earlier.log[-1].text, earlier.outcome) == (2, "Round 2", None)
    assert earlier.play_out() == outcome == battle.outcome


def test_a_battle_without_end_is_stopped(monkeypatch):
    monkeypatch.setattr(battles, "MOST_STEPS", 5)
    with pytest.raises(zk.Refused, match="limit of 5 steps"):
        zk.start(BRIDGE, seed=1).play_out()


def test_a_script_line_that_can_never_be_played_is_named():
    encounter = zk.load(BRIDGE).with_details(script=[{"unit": "Spears", "move": "East Bank"}])
    with pytest.raises(zk.Refused, match=r"Line 1 of the script.*not adjacent"):
        zk.start(encounter, seed=1).play_out()


def test_a_saved_state_that_is_damaged_says_so_when_it_is_played_on(tmp_path):
    zk.save(zk.start(BRIDGE, seed=1), file := tmp_path / "battle.json")
    file.write_text(file.read_text("utf-8").replace('"spent":0', '"spent":"much"'), "utf-8")
    with pytest.raises(zk.EncounterError, match="damaged"):
        zk.load(file).step()
