"""Lines of the book that are easy to bend, each with its near relatives."""

from pathlib import Path

import pytest

import zonekit as zk
from tests.konsei.fields import (
    AF,
    AFL,
    AR,
    EF,
    EFL,
    ER,
    HIGH,
    LOW,
    ally,
    card,
    cost,
    dice,
    do,
    field,
    figures,
    foe,
    gang,
    has,
    lull,
    marks,
    play,
    quote,
    row,
    squad,
    terms,
    unit,
    winner,
    wounds,
)

RONIN, SHINOBI = {"class": "ronin"}, {"class": "shinobi"}
HEADQUARTERS = {"Outside": {"type": "enemy headquarters"}}


def test_melee_does_not_reach_into_a_core_even_over_an_engagement_link():
    b = row(ally(), foe(zone="B"), zones={"B": {"role": "core"}}, links=["A <=> B"])
    assert "To fight in a Core, enter it." in str(quote(b, "attack", "Aki", "Oni"))
    assert terms(b, "attack", "Oni", "Aki")


@pytest.mark.parametrize(
    ("technique", "reaches"),
    [
        ({}, False),
        ({"save": "finesse 11"}, False),
        ({"condition": "poison"}, False),
        ({"save": "courage 11", "condition": "fear"}, True),
    ],
)
def test_only_a_technique_that_is_no_blow_carries_into_a_core(technique, reaches):
    b = field(ally(zone=AF, techniques=[{"name": "Art", **technique}]), foe(zone="Core"))
    assert quote(b, "use", "Aki", "Oni", technique="art").allowed == reaches


def test_losing_an_objective_core_for_a_moment_restarts_the_count():
    b = field(ally(zone="Core"), foe(zone=EF), zones={"Core": {"type": "objective"}})
    lull(b)
    play(b, "move", "Oni", "Core", HIGH)
    play(b, "move", "Oni", EF, HIGH)
    assert [(lull(b), winner(b))[1] for _ in range(3)] == [None, None, "allies"]


@pytest.mark.parametrize(("leaving", "front", "held"), [("Aki", 3, "2 of 3"), ("Aki Kaze", 2, "0 of 3")])
def test_leaving_a_core_empty_ends_the_bonus_and_the_count(leaving, front, held):
    units = ally(zone="Core", **RONIN), ally("Kaze", "Core", **RONIN), ally("Ben", AF)
    b = field(*units, objectives=[{"hold": "Core", "rounds": 3}])
    lull(b), lull(b)
    for name in leaving.split():
        play(b, "move", name, AFL)
    assert (figures(b, AF)[0], b.scene().goals[0].progress) == (front, held)


def test_one_unit_makes_no_pincer():
    b = field(ally(zone=AF, weapon="dagger", **RONIN), ally("Ben", AF), foe(zone=EF, energy=2))
    play(b, "attack", "Aki", "Oni", LOW)
    play(b, "move", "Aki", "Core")
    play(b, "attack", "Aki", "Oni", LOW)
    assert "pincer" not in card(b, EF).badges
    play(b, "attack", "Ben", "Oni", LOW)
    assert "pincer" in card(b, EF).badges
    do(b, "set", "Ben", wounds=0)
    assert "pincer" not in card(b, EF).badges


def test_one_unit_makes_no_pincer_with_a_technique_of_its_own():
    b = field(ally(zone=AF, weapon="dagger", **RONIN), ally("Ben", AF), foe(zone=EF, energy=2))
    b.do("other", "Aki", targets=["Oni"], roll="none", wounds=1, energy=1)
    play(b, "move", "Aki", "Core")
    play(b, "attack", "Aki", "Oni", LOW)
    assert "pincer" not in card(b, EF).badges


def test_a_pincer_hardens_a_breakthrough_but_not_the_way_into_a_core():
    b = field(ally(zone=AF), ally("Ben", EFL), foe(zone=EF))
    play(b, "attack", "Aki", "Oni", LOW)
    play(b, "attack", "Ben", "Oni", LOW)
    assert [quote(b, "move", "Oni", zone).target for zone in (AF, "Core")] == [11 + 2, 13]


@pytest.mark.parametrize(
    ("mover", "zone", "energy"),
    [(SHINOBI, AF, 3), (SHINOBI, AR, 3), (SHINOBI, EF, 0), ({"tags": ["tengu"]}, "Core", 3), (SHINOBI, "Core", 0)],
)
def test_forcing_a_way_in_from_the_outside_costs_what_it_costs_from_anywhere(mover, zone, energy):
    units = ally(zone=AF, rank="elite"), ally("Ben", AR), foe(zone="Outside", **mover)
    assert cost(field(*units, zones={AF: ["narrow path cap 3"]}), "move", "Oni", zone) == energy


@pytest.mark.parametrize(
    ("weapon", "ground", "bonus"),
    [
        ("naginata", ["narrow path cap 2"], 1),
        ("kodachi", ["narrow path cap 2"], -1),
        ("naginata", [], 0),
        ("yari", [], 1),  # every yari technique, in a Front
        ("dagger", [], 0),  # only its attacks suffer there
        ("unarmed", ["underwater"], 2),
    ],
)
def test_the_ground_bears_on_a_defence(weapon, ground, bonus):
    for short, left in ((0, 3), (1, 2)):
        b = field(ally(zone=AF, weapon=weapon), foe(zone=EF), zones={AF: ground})
        play(b, "attack", "Oni", "Aki", dice(16) + dice(16 - 2 - bonus - short), ["defend"])
        assert wounds(b, "Aki") == left


@pytest.mark.parametrize(
    ("ground", "rides"), [("water", False), ("deep marsh", False), ("shallow stream", True), ("tight interior", True)]
)
def test_no_rider_moves_out_of_water(ground, rides):
    b = row(ally(zone="B", mounted=True, tags=["aquatic"]), zones={"B": [ground]})
    assert quote(b, "move", "Aki", "C").allowed == rides


def test_a_barrier_keeps_off_fear_in_an_interface_but_the_taint_stays():
    units = ally(zone="Outside", skills={"barrier": "novice"}), ally("Ben", AR), foe(zone="Outside", tags=["yoma"])
    b = field(*units, zones={"Outside": {"type": "spirit realm interface"}})
    play(b, "place", "Aki", "Outside", gimmick="barrier")
    assert quote(b, "attack", "Oni", "Aki").modifier == 2
    assert "Courage against Spirit Realm Interface" in lull(b, LOW) and not has(b, "Aki", "fear")


@pytest.mark.parametrize("name", ["fire", "barrier"])
@pytest.mark.parametrize(
    ("stated", "lulls"),
    [
        ("{}", 3),
        ("{} 2 rounds", 2),
        ("lasting {}", 5),
        ("hidden lasting {}", 5),
        ("{}, lasting", 5),
        ({"lasting": "yes"}, 5),
        ({"cause": "Oni"}, 5),
    ],
)
def test_a_fire_or_barrier_on_the_map_ends_unless_the_file_says_that_it_lasts(name, stated, lulls):
    b = row(zones={"C": {"gimmicks": stated.format(name) if isinstance(stated, str) else [{"name": name, **stated}]}})
    assert sum((marks(b, "C") == [name], lull(b))[0] for _ in range(5)) == lulls


def test_a_fire_that_an_event_lights_burns_out_and_one_that_a_unit_brings_does_not():
    b = row(foe(brings=["fire"], wounds=20), events=[{"round": 2, "add_gimmick": "fire", "zone": "C"}])
    assert [(lull(b), len(marks(b, "C")), len(marks(b, "E")))[1:] for _ in range(4)] == [(1, 1)] * 3 + [(0, 1)]


def test_cover_that_is_turned_off_is_not_mentioned():
    b = field(ally(zone=AR, weapon="bow"), foe(zone=EF), zones={EF: ["barricade"]})
    shot = quote(b, "attack", "Aki", "Oni")
    assert shot.target == 14 and "Barricade" not in str(shot.reasons) and "+0" not in card(b, EF).marks[0].rule


def test_the_commander_of_a_headquarters_orders_and_defends_but_only_his_guard_attacks():
    chief, guard = foe("Doman", "Outside", techniques=["sweep"]), foe("Guard", "Outside")
    units = ally(zone="Outside"), ally("Ben", AR), chief, guard, gang(zone=EF, commander="Doman")
    b = field(*units, zones=HEADQUARTERS)
    assert not terms(b, "attack", "Doman", "Aki") and not terms(b, "use", "Doman", "Aki", technique="sweep")
    assert terms(b, "attack", "Guard", "Aki") and terms(b, "move", "Gaki", ER)
    assert "turns the blow" in play(b, "attack", "Aki", "Doman", HIGH * 2, ["defend"])


def test_a_raider_who_falls_in_a_headquarters_is_not_its_commander():
    units = ally(zone="Outside", rank="elite"), squad(zone=AR, commander="Aki"), ally("Ben", AR), foe(zone="Outside")
    b = field(*units, zones=HEADQUARTERS)
    assert terms(b, "attack", "Aki", "Oni")
    do(b, "set", "Aki", wounds=0)
    assert unit(b, "Spears").cohesion == 3


@pytest.mark.parametrize(("start", "reaches"), [("A", False), ("B", True), ("C", True)])
def test_a_shot_gets_into_a_tight_interior_only_from_next_door(start, reaches):
    trap = {"name": "rockfall trap", "hidden": False}
    b = row(ally(zone=start, weapon="bow"), foe(zone="C"), zones={"C": ["tight interior", trap]})
    assert quote(b, "attack", "Aki", "Oni").allowed == reaches
    assert quote(b, "remove", "Aki", "C", gimmick="rockfall trap").allowed == reaches


def test_only_those_who_know_a_way_shoot_through_it_and_that_gives_it_away():
    b = row(ally(weapon="bow"), foe(zone="C", weapon="bow"), links=[{"zones": "A -- B", "hidden": True}, "B -- C"])
    assert not terms(b, "attack", "Aki", "Oni")
    assert "A hidden way between B and A is revealed" in play(b, "attack", "Oni", "Aki", LOW)
    assert terms(b, "attack", "Aki", "Oni")


@pytest.mark.parametrize(("stated", "met"), [(16, 10), (9, 9)])
def test_pierce_ignores_armour_down_to_ten(stated, met):
    b = row(ally(techniques=[{"name": "Thrust", "pierce": True}]), foe(zone="A", defense=stated))
    assert quote(b, "use", "Aki", "Oni", technique="thrust").target == met


def test_no_penalty_takes_defense_below_two():
    b = row(ally(), foe(zone="A", defense=5, conditions=["defenseless"]))
    assert b.quote("attack", "Aki", "Oni").target == 2


def test_damaged_armour_is_mended_at_the_lull_for_one_energy():
    b = row(ally(conditions=["damaged armour"]), foe(zone="A"))
    assert quote(b, "attack", "Oni", "Aki").target == 10 - 2
    lull(b)
    assert (quote(b, "attack", "Oni", "Aki").target, unit(b, "Aki").energy) == (10, 10 - 1)


def test_a_puppet_pays_for_no_orders():
    b = field({"name": "Doll", "template": "puppet", "side": "allies", "zone": AFL}, squad(zone=AFL))
    assert (cost(b, "move", "Doll", AF), cost(b, "move", "Spears", AF)) == (2, 3)


def test_a_battle_saved_in_format_1_keeps_its_pincer_its_progress_and_its_fire():
    b = zk.load(Path(__file__).with_name("mid-pincer-format-1.json"))
    assert b.quote("attack", "Kaze", "Oni").target == 14 - 2
    assert b.scene().goals[0].progress == "1 of 5"
    for _ in range(3):
        b.do("set", "Oni", energy=0)
        lull(b)
    assert marks(b, "Barn") == ["fire"]
    do(b, "put", "Kaze", zone="Camp")  # Aki got there before the save
    assert b.outcome.kind == "Get Aki and Kaze to Camp"
