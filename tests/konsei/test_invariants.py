"""A quick sample of what `python -m tests.benchmarks.endings` checks on 200 seeds."""

import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import zonekit as zk
from tests.konsei.invariants import check_battle, check_position
from zonekit.games.konsei.state.entries import builtin_entries
from zonekit.model.words import DIFFICULTIES
from zonekit.play.dice import Dice
from zonekit.play.kit.game import play_out
from zonekit.play.table import Table

NAMES = [recipe.name for recipe in zk.recipes("konsei")]
GIMMICKS = [name for name, entry in builtin_entries().items() if entry.spec.on in ("zone", "link")]


@pytest.mark.sweep(7)
@pytest.mark.parametrize("name", NAMES)
def test_a_recipe_plays_to_an_ending_at_every_difficulty(name):
    for seed, difficulty in enumerate(DIFFICULTIES):
        battle = zk.start(zk.recipe(name, difficulty=difficulty, seed=seed), seed=seed)
        assert check_battle(battle, every=60).kind != "round limit"


@pytest.mark.parametrize("name", ["mountain-combat", "marsh-yoma-hunt", "spirit-realm-crack-defense"])
def test_keeping_no_log_changes_nothing(name):
    battle = zk.start(zk.recipe(name, difficulty="hard", seed=5), seed=5)
    quiet = battle.state.copy()
    play_out(quiet, Table(Dice(5)))
    battle.play_out()
    assert quiet.to_data() == battle.state.to_data()


def chaos(seed):
    """A recipe strewn with gimmicks of every kind, some of them hidden."""
    dice = random.Random(seed)
    encounter = zk.recipe(dice.choice(NAMES), difficulty=dice.choice(DIFFICULTIES), seed=seed).with_details(script=None)
    for zone in encounter.zones:
        for name in dice.sample(GIMMICKS, 2):
            encounter = encounter.with_gimmick(zone.name, name, hidden=dice.random() < 0.3)
    return encounter


@settings(max_examples=12, deadline=None, derandomize=True)
@given(st.integers(0, 10**6))
def test_the_tactics_cope_with_any_mix_of_gimmicks(seed):
    assert check_battle(zk.start(chaos(seed), seed=seed), every=80).round <= 30


@settings(max_examples=12, deadline=None, derandomize=True)
@given(st.integers(0, 10**6))
def test_any_run_of_listed_actions_keeps_the_invariants(seed):
    battle, dice = zk.start(chaos(seed), seed=seed), random.Random(seed)
    while not battle.outcome and battle.position < 120:
        battle.do(dice.choice(battle.actions()))
        check_position(battle.state)


def test_the_bridge_usually_holds():
    report = zk.simulate(Path(__file__).parents[1] / "cases/bridge.yaml", battles=200, seed=1, jobs=1, progress=False)
    assert report.wins["allies"] >= 180
