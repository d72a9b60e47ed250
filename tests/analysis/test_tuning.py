import json

import pytest

import zonekit as zk
from tests.analysis.fights import fighter, ford, konsei, stop_after
from zonekit.analysis.progress import Meter
from zonekit.analysis.search import Search, Version, _changed
from zonekit.analysis.target import Target
from zonekit.analysis.trials import Trial


def duel(**ogre):
    return konsei([fighter("Aki", "allies", attack=4, wounds=5), fighter("Ogre", "enemies", **ogre)])


@pytest.mark.parametrize(
    ("fight", "wins"), [(duel, 0.55), (lambda: duel(attack=5, wounds=7), 0.7), (ford, 0.4)], ids=["up", "down", "l5r"]
)
def test_a_proposal_reaches_the_target_on_seeds_that_the_search_never_saw(fight, wins):
    tuning = zk.tune(fight(), wins, within=0.1, battles=120, seed=1, jobs=1)
    assert abs(tuning.before.win_rate.value - wins) > 0.1
    assert tuning.reached
    for changes, encounter, report in tuning.proposals:
        assert len(changes) == len(tuning.closest.changes) > 0
        assert report.seed not in (tuning.seed, tuning.before.seed)
        assert (report.battles, report.encounter) == (120, encounter)
        assert report.win_rate.value == pytest.approx(wins, abs=0.1001)
    assert zk.simulate(tuning.encounter, 200, seed=99, jobs=1).win_rate.value == pytest.approx(wins, abs=0.18)
    party = [[unit for unit in each.units if unit.side == "allies"] for each in (fight(), tuning.encounter)]
    assert party[0] == party[1]
    assert tuning.closest.changes[0] in str(tuning)
    assert json.loads(json.dumps(tuning.to_data()))["reached"]


def test_one_change_is_proposed_where_one_will_do():
    adjustments = zk.start(duel()).game.adjustments(duel(), True)
    hardest = min(zk.simulate(each.encounter, 200, seed=7, jobs=1).win_rate.value for each in adjustments)
    tuning = zk.tune(duel(), hardest, within=0.1, battles=200, seed=1, jobs=1)
    assert len(tuning.proposals[0].changes) == 1


def test_a_change_that_the_others_make_needless_is_dropped():
    trial = Trial(ford())
    idle, *needed = "Rebels: strength 55 → 60", "Rebels: discipline 30 → 35", "Rebels: discipline 35 → 40"
    longer, shorter = (_changed(trial, changes) for changes in ([idle, *needed], needed))
    target = Target.of(zk.simulate(shorter, 100, seed=5).win_rate.value, 0.3, None)
    search = Search(target, 80, 1, 1, Meter(False, 0))
    search.measure(Version((idle, *needed), Trial(longer)))
    assert [len(each.changes) for each in search.confirmed()] == [3]
    search.prune(trial)
    assert len(search.confirmed()[0].changes) < 3


def test_a_fight_that_is_right_already_is_left_alone():
    tuning = zk.tune(ford(), zk.simulate(ford(), 100, seed=9).win_rate.value, within=0.2, battles=100, seed=1)
    assert (tuning.encounter, tuning.closest.changes, tuning.tried) == (ford(), (), 0)
    assert "meets it as it is" in " ".join(str(tuning).split())


def test_it_says_so_when_nothing_reaches_the_target():
    tuning = zk.tune(duel(), "75%", (28, 29), within=1, changes=2, battles=40, seed=1, jobs=1)
    assert (tuning.reached, tuning.encounter, tuning.proposals) == (False, None, [])
    assert tuning.closest.report.mean_rounds > tuning.before.mean_rounds
    assert "No change to the enemies was found" in " ".join(str(tuning).split())


def test_the_workers_change_nothing():
    one, two = (zk.tune(duel(), 0.6, changes=2, battles=50, seed=1, jobs=jobs) for jobs in (1, 2))
    assert str(one) == str(two)


@pytest.mark.parametrize("battles", [25, 150, 900])
def test_an_interrupted_search_keeps_what_it_has_and_claims_nothing(battles):
    tuning = zk.tune(ford(), 0.5, (25, 30), battles=50, seed=1, jobs=1, progress=stop_after(battles))
    assert (tuning.interrupted, tuning.reached, tuning.before.battles) == (True, False, min(50, battles))
    assert bool(tuning.closest.changes) == (battles == 900)
    assert "stopped" in str(tuning)


def test_a_target_may_be_said_in_several_ways():
    assert Target.of("75%", "1%", [3, 5]) == Target.of(75, 0.01, (3, 5)) == (0.75, 0.01, (3, 5))
    assert Target.of(0.75, 5, 4) == (0.75, 0.05, (3.5, 4.5))


@pytest.mark.parametrize(
    "options", [{"wins": 150}, {"wins": "most"}, {"rounds": (5, 3)}, {"rounds": "35"}, {"changes": 0}]
)
def test_a_target_that_makes_no_sense_is_refused(options):
    with pytest.raises(zk.EncounterError, match=f"`{next(iter(options))}` cannot be"):
        zk.tune(ford(), **options)
