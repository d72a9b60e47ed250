"""Every game, held to the kit's contract on seeded random encounters with random play."""

import random
import re

import pytest

import zonekit as zk
from tests.contract.encounters import GAMES, SECRETS, twins
from tests.contract.players import play_on
from zonekit import games
from zonekit.play.kit import contract
from zonekit.play.log import lines_of

CASES = [(game, seed) for game in GAMES for seed in range(len(SECRETS[game]))]


def test_every_game_is_here():
    assert set(GAMES) == set(games.NAMES)


def check_battle(game, seed, steps=60):
    _, encounter, markers = twins(game, SECRETS[game][seed % len(SECRETS[game])], seed)
    battle, dice = zk.start(encounter, seed=seed), random.Random(seed)
    names = [*(part.name for part in (*encounter.zones, *encounter.units)), *(each.title() for each in markers[:1])]
    for before, action in play_on(battle, dice, steps, commands=0.2):
        contract.check_action(before, action, seed)
        contract.check_names_are_subjects(before, action, seed, names)
        contract.check_saving(battle.game, encounter, battle.state)
        if battle.position % 10 == 0:
            contract.check_listed_actions(battle.state, seed)
            after, log = contract.whole(battle.state), battle.steps[-1].log
            battle.undo()
            assert battle.state is before
            assert (tuple(battle.do(action)), contract.whole(battle.state)) == (log, after)  # the dice went back too
    assert battle.position > 5
    check_short_log(battle)


def check_short_log(battle):
    """It gives the players no number that their full log keeps from them, and its sentences are well made."""
    for entry in battle.log_for("players"):
        short = (entry.gist and entry.gist.text) or ""
        assert {*re.findall(r"\d+", short)} <= {*re.findall(r"\d+", entry.text)}, entry
    for audience in contract.AUDIENCES:
        text = "\n".join(line.text for line in lines_of(battle.log_for(audience)) if line.kind != "end")
        assert not re.findall(r".*(?:house ruling|\b[Tt]he the\b|[.,:] ?[.,:]| [.,:]|  ).*|^[a-z,: ].*|^$", text, re.M)


@pytest.mark.sweep(9)
@pytest.mark.parametrize(("game", "seed"), CASES)
def test_random_play_keeps_the_contract(game, seed):
    check_battle(game, seed)
