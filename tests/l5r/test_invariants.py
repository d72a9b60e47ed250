"""Seeded battles of random legal actions."""

import random

import pytest

import zonekit as zk
from zonekit.games.l5r.game import GAME
from zonekit.play.actions import Action
from zonekit.play.dice import Dice
from zonekit.play.table import Table

FIELDS = ["river-crossing", "mountain-pass", "siege", 1, 2]


def encounter(field):
    return zk.recipe(field, seed=3) if isinstance(field, str) else zk.improvise(game="l5r", seed=field)


@pytest.mark.parametrize("field", FIELDS)
def test_the_listed_actions_are_the_allowed_ones(field):
    state, chooser, table = GAME.begin(encounter(field)), random.Random(1), Table(Dice(1))
    for step in range(150):
        if state.outcome:
            break
        listed, before = state.actions(), state.to_data()
        assert state.suggest() in listed
        if step % 5 == 0:
            aimed = [(kind, name) for kind in ("attack", "challenge", "rally") for name in state.cohorts]
            for kind, target in (*aimed, *(("move", zone) for zone in state.board.named)):
                for unit in state.cohorts:
                    assert state.quote(Action(kind, unit, target)).allowed == (Action(kind, unit, target) in listed)
        assert state.to_data() == before
        state.apply(chooser.choice(listed), table)
        holders = [cohort.zone for cohort in state.cohorts.values() if cohort.fortified]
        assert len(holders) == len(set(holders))
        assert all(army.panic >= 0 <= army.casualties for army in state.armies.values())


@pytest.mark.parametrize("field", FIELDS)
def test_a_battle_with_a_person_at_it_is_undone_and_saved_exactly(field, tmp_path):
    battle, chooser, saves = zk.start(encounter(field), seed=2), random.Random(2), 0
    battle.seats.played["allies"], battle.seats.dice["allies"] = "gm", "typed"
    while not battle.outcome and battle.round < 5:
        before, action = battle.state.to_data(), chooser.choice(battle.actions())
        for again in (False, True):
            battle.do(action)
            while battle.questions:
                if battle.round >= 2 and saves == 0:
                    saves += 1
                    zk.save(battle, tmp_path / "battle.json")
                    asked, battle = battle.questions, zk.load(tmp_path / "battle.json")
                    assert battle.questions == asked
                battle.scene("players")
                battle.answer(*(each.options[-1] if each.options else {} for each in battle.questions))
            if not again:
                after = battle.state.to_data()
                battle.undo()
                assert battle.state.to_data() == before
        assert battle.state.to_data() == after
    assert saves == 1
