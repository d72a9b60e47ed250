import json
import re

import pytest

import zonekit as zk
from tests.analysis.fights import fighter, ford, konsei, stop_after
from zonekit.analysis.progress import Meter
from zonekit.analysis.search import Search, Version
from zonekit.analysis.steps import extended, listed
from zonekit.analysis.target import Target
from zonekit.analysis.trials import Trial


def duel(**ogre):
    """With a template of his name, the Ogre is one of a kind of creature, and so may be doubled."""
    units = [fighter("Aki", "allies", attack=4, wounds=5), fighter("Ogre", "enemies", **ogre)]
    return konsei(units, templates=[{"name": "ogre", "rank": "elite"}])


@pytest.mark.sweep(1)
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


def taken(trial, *texts):
    """The steps that a search keeps when it takes these one after another."""
    steps = ()
    for text in texts:
        now = steps[-1].encounter if steps else trial.encounter
        offers = [each for harder in (True, False) for each in trial.start.game.adjustments(now, harder)]
        steps = extended(trial, steps, next(each for each in offers if each.text.startswith(text)))
    return steps


def test_a_change_that_the_others_make_needless_is_dropped():
    trial = Trial(ford())
    idle, *needed = "Rebels: strength 55 → 60", "Rebels: discipline 30 → 35", "Rebels: discipline 35 → 40"
    longer, shorter = taken(trial, idle, *needed), taken(trial, *needed)
    target = Target.of(zk.simulate(shorter[-1].encounter, 100, seed=5).win_rate.value, 0.3, None)
    search = Search(target, 80, 1, 1, Meter(False, 0))
    search.measure(Version(longer, Trial(longer[-1].encounter)))
    assert [len(each.proposal.changes) for each in search.confirmed()] == [2]
    search.prune(trial)
    assert len(search.confirmed()[0].proposal.changes) == 1


UP, TOUGH, TWIN = "Ogre: attack +3, not +2", "Ogre: 4 Wounds, not 3", "Add another Ogre in Yard"


@pytest.mark.parametrize(
    ("texts", "changes", "ogres"),
    [
        ([UP, TOUGH, "Ogre: attack +2"], [TOUGH], [(2, 4)]),
        ([UP, TOUGH, "Ogre: attack +4"], ["Ogre: attack +4, not +2", TOUGH], [(4, 4)]),
        ([UP, TWIN, "Ogre: attack +2"], [TWIN], [(2, 3), (2, 3)]),
        ([TWIN, "Ogre 2: attack +3", TOUGH, "Leave out Ogre 2"], [TOUGH], [(2, 4)]),
        ([TWIN, TOUGH, "Leave out Ogre"], [TOUGH], [(2, 4)]),
        ([TWIN, TWIN], [TWIN, TWIN], [(2, 3)] * 3),
    ],
)
def test_changes_are_listed_net_and_the_encounter_is_what_they_say(texts, changes, ogres):
    steps = taken(Trial(duel()), *texts)
    assert list(listed(steps)) == changes
    assert [(unit.attack, unit.wounds) for unit in steps[-1].encounter.units[1:]] == ogres


def test_a_unit_that_is_left_out_is_not_changed_first():
    fight = duel().with_unit("Imp", side="enemies", zone="Yard", rank="minion")
    assert listed(taken(Trial(fight), UP, "Leave out Ogre")) == ("Leave out Ogre",)


def test_a_mass_battles_changes_are_listed_net():
    texts = ["Rebels: strength 55 → 60", "Add ", "Rebels: strength 60 → 65"]
    steps = taken(trial := Trial(ford()), *texts)
    assert listed(steps)[0] == "Rebels: strength 55 → 65"
    steps = taken(trial, *texts, f"Without {steps[-1].shift.subject}", "Rebels: strength 65 → 60")
    assert listed(steps) == ("Rebels: strength 55 → 60",)
    assert (steps[-1].encounter.army("enemies").strength, steps[-1].encounter.units) == (60, ford().units)


def test_a_search_names_each_figure_once():
    tuning = zk.tune(duel(attack=9, wounds=9), 0.99, within=0.01, changes=4, battles=25, seed=1, jobs=1)
    figures = [re.sub(r"\d", "", change) for change in tuning.closest.changes]  # four steps among three figures
    assert 0 < len(figures) == len(set(figures))


def test_a_fight_that_is_right_already_is_left_alone():
    tuning = zk.tune(ford(), zk.simulate(ford(), 100, seed=9).win_rate.value, within=0.2, battles=100, seed=1)
    assert (tuning.encounter, tuning.closest.changes, tuning.tried) == (ford(), (), 0)
    assert "meets it as it is" in " ".join(str(tuning).split())


def test_it_says_so_when_nothing_reaches_the_target():
    tuning = zk.tune(duel(), "75%", (28, 29), within=1, changes=2, battles=40, seed=1, jobs=1)
    assert (tuning.reached, tuning.encounter, tuning.proposals) == (False, None, [])
    assert tuning.closest.report.mean_rounds > tuning.before.mean_rounds
    assert not tuning.interrupted
    assert "No change was found" in " ".join(str(tuning).split())


def test_the_workers_change_nothing():
    one, two = (zk.tune(duel(), 0.6, changes=2, battles=50, seed=1, jobs=jobs) for jobs in (1, 2))
    assert str(one) == str(two)


@pytest.mark.sweep(1)
@pytest.mark.parametrize("battles", [25, 150, 900])
def test_an_interrupted_search_keeps_what_it_has_and_claims_nothing(battles):
    tuning = zk.tune(ford(), 0.5, (25, 30), battles=50, seed=1, jobs=1, progress=stop_after(battles))
    assert (tuning.interrupted, tuning.reached, tuning.before.battles) == (True, False, min(50, battles))
    assert bool(tuning.closest.changes) == (battles == 900)
    assert tuning.interrupted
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
