"""Careless play, the reason for a suggestion, and the GM's lines on running the enemy."""

import pytest

import zonekit as zk
from tests.l5r.fields import aim, ally, begun, design, foe, opening
from zonekit.games.l5r.game import GAME
from zonekit.play.dice import Dice
from zonekit.play.table import Table


@pytest.mark.parametrize(
    ("units", "more", "action"),
    [
        ([ally(), foe()], {"allies": {"panic": 40}}, "attack Ren"),
        ([ally(), foe(), foe("Ume")], {"aims": [aim("cut off the head", unit="Ume")]}, "attack Ren"),
        ([ally(fortified=True), foe()], {"zones": {"A": {"fortification": "castle"}}}, "attack Ren"),
        ([ally(zone="C"), foe(zone="A"), foe("Ume", "D")], {"zones": {"D": "swamp"}}, "move D"),
        ([ally(zone="C"), foe(zone="A"), foe("Ume", "D", hidden=True)], {}, "move B"),
    ],
)
def test_careless_allies_hit_whatever_is_nearest(units, more, action):
    assert str(begun(*units, **more).state.suggest_carelessly()) == f"Aya: {action}"


@pytest.mark.parametrize("recipe", ["river-crossing", "mountain-pass", "siege"])
def test_careless_play_is_legal_and_its_foes_stay_careful(recipe):
    state, table = GAME.begin(zk.recipe(recipe, seed=1)), Table(Dice(1))
    while not state.outcome:
        action, turn, reason = state.suggest_carelessly(), state.turn(), state.reason_for_suggestion()
        assert action in state.actions() and (action == state.suggest() or turn.side == "allies")
        assert reason.endswith(".") and ". " not in reason
        if turn:
            unknown = [name for name, each in state.cohorts.items() if not state.sees(turn.side, each)]
            unknown += [name for name in state.places if not state.board.knows(turn.side, name)]
            assert not [name for name in unknown if name in reason]
        state.apply(action, table)


@pytest.mark.parametrize(
    ("units", "more", "words"),
    [
        ([ally(), foe()], {"allies": {"panic": 41}}, "41 panic against a discipline of 40"),
        ([ally(), foe(), foe("Ume")], {"aims": [aim("cut off the head", unit="Ume")]}, "Cut Off the Head (Ume)"),
        ([ally(), foe(zone="C")], {"zones": {"B": {"hidden": True}}}, "searches the field"),
    ],
)
def test_a_suggestion_has_its_reason(units, more, words):
    assert words in begun(*units, **more).state.reason_for_suggestion()


def test_proceeding_has_a_reason():
    assert "initiative" in opening().state.reason_for_suggestion()


def test_the_gm_is_told_who_does_what_which_objective_to_pick_and_when_to_rally():
    units = ally(), foe(zone="E"), foe("Ume", "D", cohort="archers"), foe("Goro", "C", fortified=True, style="hold")
    zones = {"D": "hill", "C": {"fortification": "outpost"}}
    posts, aims, care = GAME.how_to_run(design(*units, foe("Kai", "E", hidden=True), zones=zones))
    assert all(each in posts for each in ("from D with Ume", "Goro in the outpost in C", "hiding in E with Kai"))
    # Focus 5 at 3 momentum an Assault; glory rank 9 + Command 2.
    assert "Cut Off the Head (Aya) when 2 Assaults" in aims and "Grind Them Down (11 casualties)" in aims
    assert "Keep Ren out" in care and "collapses above 40" in care


def test_the_gm_is_not_told_to_pick_what_is_out_of_play():
    closed = [aim(kind, "enemies", open=False) for kind in ("cut off the head", "seize victory")]
    lines = " ".join(GAME.how_to_run(design(objectives=[aim("draw them in", "enemies"), *closed])))
    assert "Open with Draw Them In" in lines and "Cut Off" not in lines and "Seize" not in lines
    assert GAME.how_to_run(design(ally())) == []
