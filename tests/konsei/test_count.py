"""The round, the check, and what a hit does."""

import pytest

from tests.konsei.fields import (
    HIGH,
    LOW,
    ally,
    dice,
    do,
    foe,
    give_breath,
    has,
    lull,
    play,
    quote,
    rest,
    row,
    terms,
    unit,
    wounds,
)
from zonekit.play.actions import Refused


def duel(aki=None, oni=None, **more):
    return row(ally(**aki or {}), foe(zone="A", **oni or {}), **more)


@pytest.mark.parametrize(
    ("stated", "energy", "defense"),
    [
        ({"finesse": 2}, 12, 10),
        ({"armour": "light"}, 10, 12),
        ({"armour": "heavy"}, 9, 14),
        ({"armour": "o-yoroi"}, 8, 16),
        ({"armour": "o-yoroi", "physique": 1}, 9, 16),
        ({"armour": "heavy", "physique": 3, "shield": True}, 10, 15),
    ],
)
def test_energy_and_defense_come_from_finesse_and_armour(stated, energy, defense):
    b = duel(stated)
    assert (unit(b, "Aki").energy, quote(b, "attack", "Oni", "Aki").target) == (energy, defense)
    assert wounds(b, "Aki") == 3 + stated.get("physique", 0)


@pytest.mark.parametrize(
    ("oni", "first"),
    [({"energy": 11}, "Oni"), ({"finesse": 1}, "Oni"), ({}, "Aki"), ({"energy": 9, "finesse": 3}, "Aki")],
)
def test_most_energy_acts_then_finesse_then_the_allies(oni, first):
    assert row(foe(**oni), ally()).turn.unit == first


def test_a_breath_is_five_energy_and_a_round_restores_it():
    b = row()
    do(b, "move", "Aki", "B")
    do(b, "move", "Aki", "C")
    assert "this breath has 1 left" in str(b.quote("move", "Aki", "B"))
    do(b, "reserve", "Aki")
    assert b.turn.unit == "Oni" and unit(b, "Aki").energy == 5
    lull(b)
    assert b.round == 2 and unit(b, "Aki").energy == 10 and not unit(b, "Aki").reserved


def test_one_dear_action_may_be_a_breath_by_itself():
    b = row(ally(), foe(zone="B"), zones={"B": ["deep marsh", "high ground"]})
    do(b, "proceed", roll=HIGH)
    do(b, "move", "Aki", "B", HIGH)
    assert unit(b, "Aki").energy == 10 - (2 + 1 + 2 + 1) and b.turn.unit == "Oni"


def test_a_unit_that_passed_rejoins_when_an_enemy_comes_in_reach():
    b = row(ally(), foe(zone="C"))
    rest(b)
    do(b, "move", "Oni", "B")
    assert unit(b, "Aki").waiting
    do(b, "move", "Oni", "A", HIGH)
    assert b.turn.unit == "Aki"


def test_a_refused_action_changes_nothing():
    b = row()
    before = b.state.to_data()
    for action in (("move", "Aki", "C"), ("move", "Oni", "D"), ("attack", "Aki", "Oni"), ("fly", "Aki"), ("proceed",)):
        with pytest.raises(Refused):
            b.do(*action)
    assert b.state.to_data() == before and b.position == 0


@pytest.mark.parametrize(
    ("roll", "left", "word"), [([9, 4], 4, "a miss"), ([9, 5], 3, "a hit"), ([7, 7], 2, "a critical")]
)
def test_a_hit_takes_one_wound_and_a_critical_two(roll, left, word):
    b = duel()
    assert word in do(b, "attack", "Aki", "Oni", roll) and wounds(b, "Oni") == left


def test_an_onis_club_costs_three_and_takes_three_on_a_critical():
    b = row(ally(physique=1), foe(zone="A", template="oni warrior"))
    play(b, "attack", "Oni", "Aki", [8, 8])
    assert wounds(b, "Aki") == 1 and unit(b, "Oni").energy == 7


def test_a_fumble_leaves_it_defenseless_until_its_next_breath():
    b = duel()
    assert "from a fumble" in do(b, "attack", "Aki", "Oni", [3, 3])
    rest(b)
    assert b.quote("attack", "Oni", "Aki").target == 6
    do(b, "attack", "Oni", "Aki", dice(6), ["defend"])
    assert wounds(b, "Aki") == 2
    do(b, "reserve", "Oni")
    assert "Defenseless ends" in do(b, "pass", "Oni") and not has(b, "Aki", "defenseless")


def test_no_roll_succeeds_or_fails_by_itself_and_a_modifier_stops_at_ten():
    b = duel({"attack": 14}, {"defense": 12})
    assert terms(b, "attack", "Aki", "Oni") == (2, 10, 12)
    assert "a critical" in do(b, "attack", "Aki", "Oni", [1, 1])
    assert "a fumble" in do(duel(oni={"defense": 21}), "attack", "Aki", "Oni", [10, 10])


@pytest.mark.parametrize(
    ("level", "bonus"), {"untrained": -2, "novice": 0, "trained": 1, "licensed": 2, "master": 3}.items()
)
def test_skill_levels(level, bonus):
    assert quote(row(ally(finesse=1, skills={"infiltration": level})), "hide", "Aki").modifier == 1 + bonus


def test_a_saint_rolls_nothing():
    b = row(ally(skills={"infiltration": "saint"}))
    do(b, "hide", "Aki")
    assert unit(b, "Aki").hiding


def test_each_further_attack_in_a_round_is_three_worse():
    b = duel()
    do(b, "attack", "Aki", "Oni", LOW)
    assert "Combo Fatigue −3 (house ruling)" in do(b, "attack", "Aki", "Oni", LOW)
    give_breath(b, "Oni")
    give_breath(b, "Aki")
    assert b.quote("attack", "Aki", "Oni").modifier == -6
    lull(b)
    assert b.quote("attack", "Aki", "Oni").modifier == 0


@pytest.mark.parametrize(("total", "left"), [(13, 4), (12, 3)])
def test_an_improvised_defence_costs_two_and_must_match_the_attack(total, left):
    b = duel(oni={"courage": 2})
    do(b, "attack", "Aki", "Oni", dice(17) + dice(total), ["defend"])
    assert (wounds(b, "Oni"), unit(b, "Oni").energy) == (left, 8)


def test_a_reserved_defence_costs_one_and_serves_once():
    b = duel()
    do(b, "reserve", "Aki")
    assert not b.quote("reserve", "Aki").allowed
    play(b, "attack", "Oni", "Aki", dice(12) + HIGH, ["defend"])
    assert (wounds(b, "Aki"), unit(b, "Aki").energy) == (3, 9)
    do(b, "attack", "Oni", "Aki", dice(14) + HIGH, ["defend"])
    assert unit(b, "Aki").energy == 7


def test_nobody_defends_against_a_shot():
    b = duel({"weapon": "bow"})
    do(b, "attack", "Aki", "Oni", HIGH, ["defend"])
    assert wounds(b, "Oni") == 3


def test_a_gun_ignores_armour_and_must_be_reloaded():
    b = duel({"weapon": "teppo"})
    do(b, "attack", "Aki", "Oni", dice(10))
    assert wounds(b, "Oni") == 3 and "reload" in str(b.quote("attack", "Aki", "Oni"))
    do(b, "reload", "Aki")
    assert unit(b, "Aki").energy == 6 and quote(b, "attack", "Aki", "Oni").allowed


@pytest.mark.parametrize(("fate", "uses"), [(-1, 1), (2, 2)])
def test_fate_moves_a_die_as_many_times_as_fate_and_at_least_once(fate, uses):
    b = duel({"fate": fate})
    for _ in range(3):
        play(b, "attack", "Aki", "Oni", [9, 4], ["spend fate"])
        lull(b)
    assert wounds(b, "Oni") == 4 - uses


@pytest.mark.parametrize(("roll", "left"), [([8, 7], 2), ([2, 2], 4)])
def test_fate_can_make_a_critical_or_undo_a_fumble(roll, left):
    b = duel()
    do(b, "attack", "Aki", "Oni", roll, ["spend fate"])
    assert (wounds(b, "Oni"), unit(b, "Aki").fate, has(b, "Aki", "defenseless")) == (left, 0, False)


def test_a_technique_has_its_own_cost_reach_roll_wounds_and_condition():
    bolt = {
        "name": "Bolt",
        "energy": 4,
        "reach": "shot",
        "roll": "wisdom 12",
        "wounds": 2,
        "condition": "fear",
        "uses": 1,
    }
    b = row(ally(wisdom=1, techniques=[bolt]), foe(zone="C"))
    assert terms(b, "use", "Aki", "Oni", technique="bolt") == (4, 1, 12)
    do(b, "use", "Aki", "Oni", dice(11), technique="bolt")
    assert wounds(b, "Oni") == 2 and has(b, "Oni", "fear") and not terms(b, "use", "Aki", "Oni", technique="bolt")


def test_a_saved_against_technique_quotes_the_chance_that_the_save_fails():
    b = duel({"techniques": ["roar"]}, {"courage": 2})
    assert quote(b, "use", "Aki", "Oni", technique="roar").chance * 100 == 28  # 2d10 is 8 or less


def test_medicine_and_consumables_heal_but_not_past_full():
    b = row(
        ally(skills={"medicine": "trained"}, items=["spirit medicine"]),
        ally("Kaze", wounds_left=1, conditions=["poison"]),
    )
    do(b, "use", "Aki", "Kaze", dice(10), technique="medicine")
    assert wounds(b, "Kaze") == 2
    do(b, "use", "Aki", "Kaze", technique="spirit medicine")
    assert wounds(b, "Kaze") == 3 and not has(b, "Kaze", "poison")


def test_poison_bites_at_each_lull_until_it_is_shaken_off():
    b = row(ally(conditions=["poison"]))
    lull(b, dice(10))
    lull(b, dice(11))
    lull(b)
    assert wounds(b, "Aki") == 2


def test_a_curse_lasts_until_exorcism_15():
    b = row(ally(conditions=["curse"]), ally("Enku", skills={"exorcism": "novice"}))
    lull(b)
    assert quote(b, "search", "Aki").modifier == -2 - 2
    play(b, "remove", "Enku", "Aki", dice(14), condition="curse")
    assert has(b, "Aki", "curse")
    do(b, "remove", "Enku", "Aki", dice(15), condition="curse")
    assert not has(b, "Aki", "curse")


@pytest.mark.parametrize(("energy", "defends"), [(1, False), (2, True), (3, True)])
def test_an_improvised_defence_takes_2_energy(energy, defends):
    b = row(ally(), foe(zone="A"))
    do(b, "set", "Aki", energy=energy)
    play(b, "attack", "Oni", "Aki", dice(12) + HIGH * defends, choose=["Defend"])
    assert (wounds(b, "Aki"), unit(b, "Aki").energy) == ((3, energy - 2) if defends else (2, energy))
