"""Sampled rates against exact odds, exact odds against icepool, and a mirror match."""

from fractions import Fraction
from math import sqrt

import icepool
import pytest

import zonekit as zk
from tests.analysis.fights import CASES, field, fighter, ford, konsei
from tests.analysis.mirror import mirror
from zonekit.play.dice import Dice
from zonekit.play.table import Table

TWO_D10 = 2 @ icepool.d10


def near(count, trials, exact):
    """Within four standard errors."""
    return abs(count / trials - exact) <= 4 * sqrt(exact * (1 - exact) / trials)


def test_konsei_odds_agree_with_icepool():
    for modifier in range(-6, 14):
        for target in range(34):
            assert zk.konsei.chance(modifier, target) == (TWO_D10 + min(10, modifier)).probability(">=", target)
    table = zk.odds(field())
    quotes = [odds for kind in (table.moves, table.attacks) for row in kind.values() for odds in row.values()]
    rolled = [odds for odds in quotes if odds.allowed and odds.target is not None]
    assert {odds.action.kind for odds in rolled} == {"move", "attack"}
    for odds in rolled:
        assert odds.chance == (TWO_D10 + odds.modifier).probability(">=", odds.target)


def successes(ring, skill):
    """A face is 0 for no success, 1 for a success, 2 for an explosive ring die and 3 for an explosive skill die."""
    ring_die, skill_die = icepool.Die({0: 3, 1: 2, 2: 1}), icepool.Die({0: 5, 1: 5, 3: 2})

    def burst(die, face):
        return 1 + die.map({face: 1 + icepool.Again}, again_depth=6, again_end=0)

    worth = [icepool.Die([0]), icepool.Die([1]), burst(ring_die, 2), burst(skill_die, 3)]
    kept = icepool.Pool([ring_die] * ring + [skill_die] * skill).highest(ring).expand()
    return kept.map(lambda faces: sum(worth[face] for face in faces), star=False)


@pytest.mark.parametrize(("unit", "foe"), [("Sora", "Taro"), ("Hana", "Taro"), ("Taro", "Sora")])
def test_mass_battle_odds_agree_with_icepool(unit, foe):
    encounter = ford().with_unit("Sora", zone="Ford")
    odds, leader = zk.odds(encounter, unit, attack=foe), encounter.unit(unit)
    assert odds.chance == successes(leader.ring, leader.tactics).probability(">=", odds.target)


def tried(encounter, action, trials):
    ready = zk.start(encounter).state.suppose(action.unit)
    for seed in range(trials):
        state = ready.copy()
        state.apply(action, Table(Dice(seed)))
        yield state


@pytest.mark.parametrize(("fight", "unit", "foe"), [(ford, "Hana", "Taro"), (field, "Oni", "Kaze")])
def test_attacks_hit_as_often_as_their_odds_say(fight, unit, foe):
    encounter = fight()
    if fight is field:  # the odds are those before any defence or Fate
        encounter = encounter.with_unit(foe, zone="Enemy Front", energy=0)
    odds = zk.odds(encounter, unit, attack=foe)
    assert 0.1 < odds.chance < 0.95
    assert near(sum(bool(state.toll().blood) for state in tried(encounter, odds.action, 2000)), 2000, odds.chance)


def test_a_blockade_is_broken_as_often_as_its_odds_say():
    bridge = zk.load(CASES / "bridge.yaml")
    odds = zk.odds(bridge, "Ko-oni", to="Bridge")
    zones = [{unit.name: unit.zone for unit in state.scene("gm").units} for state in tried(bridge, odds.action, 600)]
    assert near(sum(each["Ko-oni"] == "Bridge" for each in zones), 600, Fraction(28, 100))


def test_whole_battles_agree_with_a_duel_that_can_be_worked_out():
    """One shot each a round, the first hit wins, and the ally shoots first."""
    archer = {"weapon": "bow", "wounds": 1, "energy": 2, "defense": 14}
    units = [fighter("Aki", "allies", attack=1, **archer), fighter("Bo", "enemies", attack=2, **archer)]
    duel = konsei(units, house_rules={"defenseless": 0})
    ours, theirs = zk.odds(duel, "Aki", attack="Bo").chance, zk.odds(duel, "Bo", attack="Aki").chance
    decided = 1 - (1 - ours) * (1 - theirs)
    report = zk.simulate(duel, 3000, seed=1, jobs=1)
    assert near(report.wins["allies"], 3000, ours / decided)
    assert near(report.rounds[1], 3000, decided)
    assert near(report.rounds[2], 3000, (1 - decided) * decided)
    assert report.falls["Aki"].value == report.any_falls.value == report.wins["enemies"] / 3000


def test_a_mirror_match_is_even_but_for_the_tie_rule():
    """Hand the ties to the enemies, and the very same dice give the opposite results."""
    ours, theirs = (zk.simulate(mirror(first), 200, seed=1, jobs=1) for first in ("allies", "enemies"))
    assert ours.wins == {"allies": theirs.wins["enemies"], "enemies": theirs.wins["allies"]}
    assert ours.rounds == theirs.rounds
    assert 0.25 < ours.win_rate.value < 0.75
