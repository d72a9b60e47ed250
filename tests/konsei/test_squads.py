"""Orders, Cohesion and the ranks."""

import pytest

from tests.konsei.fields import (
    HIGH,
    LOW,
    ally,
    dice,
    do,
    foe,
    gang,
    lull,
    play,
    quote,
    row,
    squad,
    terms,
    unit,
    where,
    wounds,
)


@pytest.mark.parametrize(
    ("wisdom", "weapon", "energy"), [(1, "yari", 2), (2, "yari", 1), (2, "tetsubo", 2), (0, "club", 3)]
)
def test_an_order_costs_two_or_one_and_whatever_is_above_two(wisdom, weapon, energy):
    b = row(ally(wisdom=wisdom), squad(zone="E", commander="Aki", weapon=weapon))
    assert "on Aki's order" in do(b, "attack", "Spears", "Oni", LOW)
    assert unit(b, "Aki").energy == 10 - energy


def test_a_squad_takes_one_order_in_a_breath():
    b = row(ally(), squad(commander="Aki"))
    assert "Spears move to B" in do(b, "move", "Spears", "B")
    assert "Spears have had their order" in str(b.quote("move", "Spears", "C"))


def test_a_squad_that_never_had_a_commander_acts_on_six_energy():
    b = row(gang(wisdom=3))
    play(b, "move", "Gaki", "D")
    assert unit(b, "Gaki").energy == 4


@pytest.mark.parametrize(("roll", "left"), [(HIGH, 4), ([9, 9], 3)])
def test_a_hit_fells_one_minion_and_a_critical_two(roll, left):
    b = row(gang(zone="A"))
    do(b, "attack", "Aki", "Gaki", roll)
    assert unit(b, "Gaki").count == left


def test_each_veteran_has_wounds_of_their_own():
    b = row(gang(zone="A", rank="veteran"))
    do(b, "attack", "Aki", "Gaki", HIGH)
    assert (unit(b, "Gaki").count, wounds(b, "Gaki")) == (5, 1)
    do(b, "attack", "Aki", "Gaki", [9, 9])
    assert (unit(b, "Gaki").count, wounds(b, "Gaki"), unit(b, "Gaki").cohesion) == (4, 2, 4)


@pytest.mark.parametrize(("check", "cohesion"), [(9, 2), (8, 1)])
def test_at_half_a_squad_loses_cohesion_and_checks_once(check, cohesion):
    b = row(gang(zone="A", size=6, count=4))
    do(b, "attack", "Aki", "Gaki", HIGH + dice(check))
    do(b, "attack", "Aki", "Gaki", HIGH)
    assert unit(b, "Gaki").cohesion == cohesion


def test_a_lords_fall_shakes_every_squad_and_its_own_check_until_they_rout():
    b = row(ally(), ally("Kaze"), squad(commander="Aki", cohesion=2), squad("Bows", commander="Kaze"))
    do(b, "set", "Aki", wounds=0)
    assert (unit(b, "Spears").cohesion, unit(b, "Bows").cohesion) == (1, 2)
    assert not quote(b, "move", "Spears", "B").allowed
    lull(b, dice(10))
    assert "Spears rout" in lull(b, dice(9)) and where(b, "Spears") is None


def test_an_elites_fall_shakes_nobody_and_its_lone_veteran_leaves_at_the_lull():
    b = row(foe(), gang(), gang("Guard", rank="veteran", count=1, commander="Oni"))
    do(b, "set", "Oni", wounds=0)
    assert unit(b, "Gaki").cohesion == 3 and "Guard routs" in lull(b)


@pytest.mark.parametrize(("total", "left"), [(18, 3), (19, 2)])
def test_a_volley_takes_a_second_wound_when_it_beats_defense_by_five(total, left):
    b = row(squad(weapon="bow", energy=10), foe(zone="C"))
    assert "Volley Fire" in do(b, "attack", "Spears", "Oni", dice(total)) and wounds(b, "Oni") == left


def test_mobs_never_act_and_fall_one_to_an_attack_or_all_to_a_blast():
    b = row(ally(techniques=["sweep"]), foe(), foe("Wisps", "A", rank="mob", count=5), gang(zone="A"))
    assert not quote(b, "move", "Wisps", "B").allowed
    do(b, "attack", "Aki", "Wisps")
    assert unit(b, "Wisps").count == 4
    lull(b)
    do(b, "use", "Aki", "Gaki", LOW * 2, technique="sweep")
    assert (unit(b, "Wisps").count, unit(b, "Gaki").count) == (0, 4)


def test_a_shield_wall_charge_breaks_through_for_three_energy_and_a_point_of_cohesion():
    b = row(ally(), squad(commander="Aki", stance="shield wall"), squad("Bows"), foe(zone="B"))
    assert not terms(b, "charge", "Bows", "B")
    do(b, "charge", "Spears", "B")
    assert (where(b, "Spears"), unit(b, "Aki").energy, unit(b, "Spears").cohesion) == ("B", 7, 2)


def test_a_groups_verbs_are_plural():
    singular = ("is", "has", "tries", "steadies", "searches", "passes", "uses", "loses", "cannot")
    plural = ("are", "have", "try", "steady", "search", "pass", "use", "lose", "cannot")
    b = row(ally(), squad())
    assert [unit(b, "Spears").agreeing(f"Spears {verb}.") for verb in singular] == [
        f"Spears {verb}." for verb in plural
    ]
    assert unit(b, "Aki").agreeing("Aki moves.") == "Aki moves."
