"""Domination, stances, Breakthroughs, the blockade and the pincer."""

import pytest

from tests.konsei.fields import (
    AF,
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
    give_breath,
    has,
    lull,
    play,
    quote,
    row,
    squad,
    terms,
    unit,
    where,
)

IMMOVABLE = {"stance": "immovable formation"}


@pytest.mark.parametrize(
    ("units", "figure"),
    [
        ([ally(rank="mob", count=5)], 3),  # 2.5 rounds up
        ([squad()], 2),
        ([squad(size=5, count=3)], 1),
        ([squad(rank="veteran")], 3),
        ([squad(rank="veteran", count=1)], 1),
        ([ally(rank="elite")], 4),
        ([ally(), ally("Kaze")], 3),  # rounded once, not 2 + 2
        ([ally(presence=2), ally("Kaze", presence=1)], 5),
        ([ally(presence=-2)], 2),
        ([ally(**IMMOVABLE)], 6),
        ([ally(**IMMOVABLE), ally("Kaze", **IMMOVABLE)], 7),
        ([ally(stance="checking stance")], 4),
        ([squad(stance="shield wall"), ally(rank="elite")], 7),
        ([ally(weapon="yari", stance="spear wall")], 2),  # no Front
        ([ally(hidden=True)], 0),
    ],
)
def test_domination(units, figure):
    assert figures(row(*units), "A") == (figure, 0)


def test_yari_count_once_in_a_front_and_a_spear_wall_once_more():
    b = field(ally(zone=AF, weapon="yari"), ally("Kaze", AF, weapon="yari"))
    assert figures(b, AF) == (4, 0)
    do(b, "stance", "Aki", "spear wall")
    assert figures(b, AF) == (5, 0) and unit(b, "Aki").energy == 8


def test_a_stance_needs_its_training_stands_alone_outlasts_the_lull_and_ends_on_moving():
    b = row(ally(talents=["immovable formation"]), ally("Kaze", "B"))
    assert not any(terms(b, "stance", "Kaze", each) for each in ("immovable formation", "spear wall", "shield wall"))
    do(b, "stance", "Aki", "checking stance")
    do(b, "stance", "Aki", "immovable formation")
    lull(b)
    assert figures(b, "A") == (6, 0)
    do(b, "move", "Aki", "B")
    assert figures(b, "B") == (3, 0)


def test_checking_stance_allows_no_move_before_or_after_it():
    b = row()
    do(b, "stance", "Aki", "checking stance")
    assert not b.quote("move", "Aki", "B").allowed
    lull(b)
    do(b, "move", "Aki", "B")
    assert not b.quote("stance", "Aki", "checking stance").allowed


@pytest.mark.parametrize(
    ("there", "expected"),
    [
        ([foe(zone="B"), ally("Kaze", "B", rank="elite")], (2, None, None)),
        ([foe(zone="B")], (3, 1, 11)),
        ([foe(zone="B", presence=1)], (3, 1, 13)),
        ([foe(zone="B", presence=2), ally("Kaze", "B")], (3, 1, 11)),
        ([foe(zone="B", **IMMOVABLE), ally("Kaze", "B", rank="elite")], (3, 1, 13)),
        ([foe(zone="B", stance="checking stance"), ally("Kaze", "B", rank="elite")], (3, 1, 11)),
    ],
)
def test_breakthrough_targets(there, expected):
    assert terms(row(ally(courage=1), *there), "move", "Aki", "B") == expected


@pytest.mark.parametrize(("total", "zone"), [(11, "B"), (10, "A")])
def test_a_failed_breakthrough_costs_the_energy_and_leaves_it_defenseless(total, zone):
    b = row(foe(zone="B"))
    assert "Target 11: the enemies control B, 4 to 0" in do(b, "move", "Aki", "B", dice(total))
    assert (where(b, "Aki"), unit(b, "Aki").energy, has(b, "Aki", "defenseless")) == (zone, 7, zone == "A")


def test_control_changes_the_moment_a_minion_falls():
    b = row(ally(), gang(zone="A", size=6, count=5))
    assert card(b, "A").control is None
    assert "The allies control A (2 to 1)" in do(b, "attack", "Aki", "Gaki", HIGH)


def test_wind_blade_discounts_entering_an_engaged_zone():
    b = row(ally(zone="B", talents=["wind blade"]), foe(zone="C"))
    assert (cost(b, "move", "Aki", "A"), cost(b, "move", "Aki", "C")) == (2, 2 + 1 - 1)


def bridge(*units, **more):
    return row(*units, zones={"B": ["narrow path cap 3"]}, **more)


@pytest.mark.parametrize(("name", "cap"), [("narrow path", 4), ("log bridge", 2), ("wide gate", 6)])
def test_caps(name, cap):
    b = row(foe(**IMMOVABLE), zones={"E": [name]})
    assert figures(b, "E") == (0, cap) and card(b, "E").blockade == "enemies"


def test_reaching_the_cap_blockades_and_more_friends_are_surplus():
    b = bridge(ally(zone="B", talents=["immovable formation"]), squad(), foe(zone="C"))
    assert card(b, "B").blockade is None
    assert "blockade B" in do(b, "stance", "Aki", "immovable formation")
    play(b, "move", "Spears", "B")
    assert figures(b, "B") == (3, 0) and terms(b, "move", "Oni", "B") == (3, 0, 15)


def test_a_blockade_helps_long_weapons_hinders_short_and_guards_the_blocker():
    weapons = {"Aki": "yari", "Kaze": "dagger", "Enku": "katana", "Yumi": "bow"}
    b = bridge(*(ally(name, "B", weapon=each) for name, each in weapons.items()), foe(zone="B", weapon="yari"))
    assert [quote(b, "attack", name, "Oni").modifier for name in weapons] == [1, -1, 0, 0]
    assert [terms(b, "attack", "Oni", name) for name in ("Aki", "Kaze")] == [(2, 0, 11), (2, 0, 10)]


def test_the_blocker_is_chosen_stays_and_is_chosen_again_when_it_leaves():
    b = bridge(ally(), ally("Kaze", "B"), ally("Enku", rank="elite", wounds=9))
    do(b, "move", "Aki", "B", choose=["Kaze"])
    play(b, "move", "Enku", "B", choose=["Enku"])
    assert card(b, "B").badges == ("blocker: Kaze",)
    assert "Aki is the blocker" in play(b, "move", "Kaze", "A", choose=["Aki"])


def test_a_failed_blockade_breakthrough_throws_back_and_leaves_it_defenseless_to_the_lull():
    b = bridge(ally(wisdom=2), squad(commander="Aki"), foe(zone="B"), house_rules={"orders_per_breath": 2})
    assert "thrown back" in do(b, "move", "Spears", "B", dice(14))
    assert "thrown back" in str(b.quote("move", "Spears", "B"))
    give_breath(b, "Oni")
    give_breath(b, "Aki")
    assert b.quote("move", "Spears", "B").allowed and has(b, "Spears", "defenseless")
    lull(b)
    assert not has(b, "Spears", "defenseless")


def test_a_blockade_breakthrough_admits_one_unit_who_cannot_walk_on():
    b = bridge(ally(rank="elite", presence=3), ally("Kaze"), foe(zone="B"))
    do(b, "move", "Aki", "B", dice(15))
    assert (figures(b, "B"), card(b, "B").control) == ((3, 3), "enemies")
    assert quote(b, "move", "Kaze", "B").target == 15
    assert not b.quote("move", "Aki", "C").allowed and b.quote("move", "Aki", "A").allowed


@pytest.mark.parametrize(("presence", "holder"), [(0, None), (1, "allies")])
def test_if_both_start_at_the_cap_the_higher_sum_blockades(presence, holder):
    assert card(bridge(ally(zone="B", rank="elite", presence=presence), foe(zone="B")), "B").blockade == holder


@pytest.mark.parametrize(
    ("action", "roll"),
    [(("stance", "Gaki", "none"), []), (("move", "Gaki", "C"), []), (("attack", "Aki", "Gaki"), [9, 9])],
)
def test_a_blockade_lifts_when_its_side_falls_below_the_cap(action, roll):
    b = bridge(ally(weapon="bow"), gang(zone="B", stance="shield wall"))
    assert "The blockade of B lifts" in play(b, *action, roll)
    assert quote(b, "move", "Aki", "B").target in (None, 11)


def test_a_shield_wall_charge_does_not_break_a_blockade():
    assert not terms(bridge(squad(stance="shield wall"), foe(zone="B")), "charge", "Spears", "B")


def pincer(*more):
    b = field(ally(zone=AF), ally("Kaze", EFL), foe(zone=EF), *more)
    do(b, "attack", "Aki", "Oni", LOW)
    return b


def test_a_pincer_needs_attacks_from_two_sides_and_lasts_the_round():
    b = pincer()
    do(b, "attack", "Aki", "Oni", LOW)
    assert quote(b, "attack", "Aki", "Oni").target == 14
    assert "Pincer on Enemy Front" in play(b, "attack", "Kaze", "Oni", LOW)
    assert (quote(b, "attack", "Aki", "Oni").target, quote(b, "move", "Oni", AF).target) == (12, 13)
    lull(b)
    assert quote(b, "attack", "Aki", "Oni").target == 14


def test_a_pincer_opens_when_one_side_is_empty():
    b = pincer()
    play(b, "attack", "Kaze", "Oni", LOW)
    assert "pincer on Enemy Front opens" in do(b, "move", "Kaze", ER)
    assert quote(b, "attack", "Aki", "Oni").target == 14


def test_a_pincer_takes_one_from_a_cohesion_check():
    b = pincer(gang(zone=EF, size=6, count=4))
    play(b, "attack", "Kaze", "Oni", LOW)
    assert "Pincer −1" in do(b, "attack", "Kaze", "Gaki", HIGH + dice(9)) and unit(b, "Gaki").cohesion == 1
