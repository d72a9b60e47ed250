"""A cleared field wins nothing while more are due."""

import pytest

import zonekit as zk
from tests.konsei.fields import HIGH, ally, begin, design, do, foe, gang, lull, marks, play, row, unit, winner

FRAIL = foe(zone="A", wounds=1)
WAVE = {"spawn": "bandits", "zone": "E"}
PASSAGE = {"F": {"role": "outside", "type": {"name": "yoma passage", "toward": "C"}}}
MONK = {"name": "Enku", "template": "esoteric monk", "side": "allies", "zone": "A", "wounds": 20}


@pytest.mark.parametrize("objectives", [[], [{"defeat": "all"}]])
@pytest.mark.parametrize(
    ("more", "waits"),
    [
        ({"events": [{"round": 3, **WAVE}]}, True),
        ({"events": [{"every": 2, **WAVE}]}, True),
        ({"events": [{"round": 3, "add_unit": foe("Late")}]}, True),
        ({"events": [{"round": 3, "add_gimmick": "crack", "zone": "E"}]}, True),
        ({"zones": {"C": ["crack"]}}, True),
        ({"zones": PASSAGE}, True),
        ({"zones": PASSAGE | {"C": ["barrier"]}}, False),
        ({"events": [{"round": 31, **WAVE}]}, False),
        ({"events": [{"round": 3, "chance": 50, **WAVE}]}, False),
        ({"events": [{"when": {"reach": "D"}, **WAVE}]}, False),
        ({"events": [{"round": 3, "spawn": "rabble", "zone": "E"}]}, False),
        ({"events": [{"round": 3, "add_unit": ally("Late")}]}, False),
    ],
)
def test_who_is_due(more, waits, objectives):
    b = row(FRAIL, objectives=objectives, **more)
    play(b, "attack", "Aki", "Oni", HIGH)
    assert winner(b) == (None if waits else "allies")


def test_the_wave_arrives_and_beating_it_wins():
    b = row(FRAIL, events=[{"round": 3, **WAVE}])
    play(b, "attack", "Aki", "Oni", HIGH)
    assert "more are due" in lull(b) and "Bandits arrive" in lull(b)
    do(b, "remove unit", "Bandits")
    assert winner(b) == "allies"


def test_the_allies_too_fight_on_while_help_is_due():
    b = row(ally(wounds=1), foe(zone="A"), events=[{"round": 2, "add_unit": ally("Late")}])
    play(b, "attack", "Oni", "Aki", HIGH)
    lull(b)
    assert winner(b) is None and not unit(b, "Late").out


def test_a_side_that_waits_outside_for_its_wave_has_not_left_the_field():
    b = row(foe(zone="F"), zones={"F": {"role": "outside"}}, events=[{"round": 4, **WAVE}])
    lull(b), lull(b), lull(b)
    assert winner(b) is None


def test_a_trigger_on_a_cleared_field_does_not_wait_for_the_wave():
    b = row(FRAIL, events=[{"round": 5, **WAVE}, {"when_defeat": "all", "add_gimmick": "rain", "zone": "B"}])
    play(b, "attack", "Aki", "Oni", HIGH)
    assert marks(b, "B") == ["rain"]


@pytest.mark.parametrize(("zones", "left"), [({"C": ["crack"]}, []), (PASSAGE, ["barrier"])])
def test_the_tactics_seal_what_the_enemies_come_from(zones, left):
    b = begin(design(ally(attack=8, wounds=20), MONK, gang(zone="B", count=1), zones=zones))
    assert b.play_out().winner == "allies"
    assert [name for name in marks(b, "C") if name != "barrier" or left] == left


def test_the_crack_recipe_is_won_only_by_its_rite():
    outcomes = [
        zk.start(zk.recipe("spirit-realm-crack-defense", difficulty="easy", seed=n), seed=n).play_out()
        for n in range(6)
    ]
    assert {each.kind[:11] for each in outcomes if each.winner == "allies"} == {"Keep a rite"}


@pytest.mark.parametrize(("timing", "rounds"), [({"every": 2}, [2, 4, 6]), ({"round": 3, "every": 2}, [3, 5])])
def test_a_repeating_event_counts_from_its_first_round(timing, rounds):
    b = row(events=[{**timing, "description": "A drum."}])
    for _ in range(5):
        lull(b)
    assert [entry.round + 1 for entry in b.log if "A drum" in entry.text] == rounds
