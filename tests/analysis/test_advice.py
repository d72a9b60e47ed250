"""Playtest advice: each finding comes up in a fight that is built to deserve it, and in no fight that is not."""

import pytest

import zonekit as zk
from tests.analysis.fights import fighter, ford, konsei

HERO = fighter("Aki", "allies", attack=8, defense=18, wounds=4)
FOE = fighter("Oni", "enemies", defense=15, wounds=4, energy=2)
EVEN = [fighter("Aki", "allies", wounds=4, energy=4), fighter("Oni", "enemies", wounds=4, energy=4)]


def simulated(encounter, battles=60):
    return zk.simulate(encounter, battles, seed=1, jobs=1, progress=False)


def advice(encounter):
    return [(each.place, each.message) for each in simulated(encounter).advice]


def test_a_plain_even_fight_gets_none():
    assert advice(konsei(EVEN)) == []


def test_a_goal_that_never_decides_and_one_that_does():
    report = simulated(konsei([HERO, FOE], objectives=[{"survive": 25}]))
    (finding,) = (each for each in report.advice if each.place == ("objectives", 0))
    assert "to hold out for 25 rounds, never decides: it gave them 0 of their 60 wins" in finding.message
    assert [each.goal for each in report.endings] == [False]
    report = simulated(konsei([HERO, FOE], objectives=[{"defeat": "Oni"}]))
    assert "decides" not in repr(report.advice)
    assert [each["goal"] for each in report.to_data()["endings"]] == [True]


def test_beating_everybody_is_no_goal_and_an_ending_still_has_four_fields():
    ((winner, _, battles, _),) = endings = simulated(konsei([HERO, FOE], objectives=[{"defeat": "all"}])).endings
    assert (winner, battles, endings[0].goal) == ("allies", 60, False)


def test_a_fight_that_is_over_in_round_1():
    found = advice(konsei(EVEN, objectives=[{"survive": 1}]))
    assert "It can be over in round 1: the allies win that soon in" in found[0][1]


def test_a_zone_that_nobody_goes_to_unless_it_is_hidden_or_a_wave_comes_through_it():
    zones, links = ["Yard", "Loft", {"name": "Cellar", "hidden": True}], ["Yard -- Loft", "Yard -- Cellar"]
    ((place, message),) = advice(konsei(EVEN, zones, links))
    assert (place, message.split(". ")[0]) == (
        ("zones", 1),
        "Nobody goes to Loft: it saw action in none of the 60 battles",
    )
    wave = {"round": 1, "spawn": "rabble", "zone": "Loft"}
    assert "Loft" not in str(advice(konsei(EVEN, zones, links, events=[wave])))


@pytest.mark.parametrize(("gimmick", "is_idle"), [("rain", True), ("poison mist", False)])
def test_a_gimmick_that_changes_no_battle(gimmick, is_idle):
    found = [text for _, text in advice(konsei(EVEN, [{"name": "Yard", "gimmicks": [gimmick]}])) if "matters" in text]
    assert [text.split(". ")[0] for text in found] == [
        "Rain in Yard never matters: without it, 30 of 30 battles went just the same, roll for roll"
    ] * is_idle


@pytest.mark.parametrize(("round", "is_missed"), [(1, False), (29, True)])
def test_a_wave_that_never_comes(round, is_missed):
    fight = konsei(EVEN, events=[{"name": "Help", "round": round, "spawn": "rabble", "zone": "Yard"}])
    assert ('"Help" never comes: it happens in none of the 60 battles' in str(advice(fight))) == is_missed


def test_a_hero_who_nearly_always_falls():
    report = simulated(konsei([HERO | {"side": "enemies"}, FOE | {"side": "allies"}]))
    (finding,) = (each for each in report.advice if each.place == ("units", 1))
    assert finding.message.startswith("Oni nearly always falls: in 100% of the battles.")
    assert finding.message in " ".join(repr(report).split())
    assert finding.to_data() in report.to_data()["advice"]


def test_too_few_battles_or_a_battle_under_way_get_none():
    quick = konsei(EVEN, objectives=[{"survive": 1}])
    battle = zk.start(quick, seed=1)
    battle.step()
    assert (simulated(quick, 29).advice, simulated(battle).advice) == ([], [])


def test_a_mass_battle_gets_it_too():
    fight = ford().with_zone("Far Moor", feature="swamp")
    fight = fight.with_event(name="Dusk", round=29, description="Night falls.")
    assert {place[0] for place, _ in advice(fight)} >= {"zones", "events"}
