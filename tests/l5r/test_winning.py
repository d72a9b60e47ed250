"""An objective that wins the battle."""

import pytest

import zonekit as zk
from tests.l5r.fields import act, aim, ally, begun, design, end_round, foe, until
from zonekit.play.kit.game import Stake

HEAD = aim("cut off the head", unit="Ren") | {"momentum": 6, "wins": True}


@pytest.mark.parametrize(("wins", "winner"), [(True, "allies"), (False, None)])
def test_it_wins_at_the_end_of_the_round_in_which_it_is_fulfilled(wins, winner):
    battle = begun(ally(), ally("Bo"), foe(), aims=[HEAD | {"wins": wins}])
    act(battle, "attack", "Aya", "Ren", successes=2)
    until(battle, "Bo")
    act(battle, "attack", "Bo", "Ren", successes=2)
    assert battle.outcome is None
    end_round(battle)
    assert (battle.outcome and battle.outcome.winner) == winner
    assert bool(battle.state.toll().goal) == wins


def test_a_leader_who_leaves_the_battle_has_been_cut_off():
    battle = begun(ally(), foe(), foe("Ume"), aims=[HEAD])
    battle.do("condition", unit="Ren", becomes="withdrawn")
    end_round(battle)
    assert str(battle.outcome) == "The allies win in round 1: they fulfil Cut Off the Head (Ren)."
    assert battle.state.stakes() == [Stake(battle.state.toll().goal, "allies", "fulfil Cut Off the Head (Ren)", 0)]


@pytest.mark.parametrize(
    ("side", "hidden", "is_shown"), [("allies", None, True), ("enemies", None, False), ("enemies", False, True)]
)
def test_the_players_see_it_from_the_start_if_it_is_theirs_or_no_secret(side, hidden, is_shown):
    goals = [aim("draw them in", side), aim("grind them down", side) | {"wins": True, "hidden": hidden}]
    scene = zk.start(design(objectives=goals)).scene("players")
    assert ("Grind Them Down, to win the battle" in [goal.text for goal in scene.goals]) == is_shown


def test_the_tactics_pick_it_in_every_round_though_it_is_out_of_reach():
    battle = zk.start(
        design(ally(), foe("Ume"), foe(zone="E", style="hold"), objectives=[HEAD | {"momentum": 99}]), seed=1
    )
    for _ in range(2):
        battle.play_round()
        assert battle.state.armies["allies"].objective == ("cut off the head", "Ren")


def test_a_cohort_does_not_leave_the_fortification_whose_capture_would_lose_the_battle():
    goal = aim("capture a position", "enemies", zone="A") | {"wins": True, "hidden": False}
    zones = {"A": {"fortification": "woods"}}
    battle = begun(ally(fortified=True, tactics=4, command=4), foe(), zones=zones, aims=[goal, aim("grind them down")])
    assert battle.state.suggest().kind in ("reinforce", "challenge")


def test_it_cannot_be_out_of_play_too():
    with pytest.raises(zk.EncounterError, match="out of play cannot win"):
        design(objectives=[HEAD | {"open": False}])
