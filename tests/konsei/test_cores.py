"""The Core, and its six types."""

import pytest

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
    play,
    quote,
    row,
    squad,
    terms,
    unit,
    where,
    winner,
    wounds,
)


def core(*units, type=(), gimmicks=(), **more):
    return field(*units, zones={"Core": {"type": list(type), "gimmicks": list(gimmicks)}}, **more)


def test_domination_cancels_and_takes_no_bonus():
    b = core(ally(zone="Core", presence=3, stance="immovable formation"), foe(zone="Core"))
    assert figures(b, "Core") == (0, 2)


@pytest.mark.parametrize(
    ("weapon", "plain", "shura"),
    [("dagger", 1, 1), ("ninjato", 1, 1), ("unarmed", 1, 1), ("katana", 2, 1), ("yari", 3, 2), ("tetsubo", 4, 3)],
)
def test_weapon_costs_and_the_seal_of_shura(weapon, plain, shura):
    monks = [ally(name, zone, weapon=weapon, talents=["seal of shura"]) for name, zone in (("In", "Core"), ("Out", AF))]
    b = core(ally(zone="Core", weapon=weapon), *monks, foe(zone="Core"), foe("Imp", AF))
    assert [cost(b, "attack", name, "Oni") for name in ("Aki", "In")] == [plain, shura]
    assert cost(b, "attack", "Out", "Imp") == 2 + (weapon == "tetsubo")


@pytest.mark.parametrize(("roll", "left"), [(HIGH, [3, 3]), ([*LOW, 4], [3, 3]), ([*LOW, 3, 2], [3, 2])])
def test_a_shot_that_misses_into_the_core_may_hit_a_friend(roll, left):
    b = core(ally(zone=AF, weapon="bow"), ally("Kaze", "Core"), ally("Enku", "Core"), foe(zone="Core"))
    do(b, "attack", "Aki", "Oni", roll)
    assert wounds(b, "Kaze", "Enku") == left


@pytest.mark.parametrize("class_", ["ronin", "shinobi", "esoteric monk", "shugenja", "wildlander", "hanyo", "puppet"])
def test_the_free_classes_walk_in_whoever_is_there(class_):
    assert terms(core(ally(zone=AF, **{"class": class_}), foe(zone="Core")), "move", "Aki", "Core") == (2, None, None)


@pytest.mark.parametrize(("total", "zone"), [(13, "Core"), (12, AF)])
def test_others_force_their_way_in_at_13(total, zone):
    b = core(ally(zone=AF, **{"class": "puppeteer"}))
    do(b, "move", "Aki", "Core", dice(total))
    assert (where(b, "Aki"), unit(b, "Aki").energy, has(b, "Aki", "defenseless")) == (zone, 7, zone == AF)


def test_a_squad_enters_on_an_order_plus_one_and_loses_cohesion():
    b = core(ally(zone=AR, wisdom=2), squad(zone=AF, commander="Aki"), foe(zone="Core"))
    do(b, "move", "Spears", "Core")
    assert (where(b, "Spears"), unit(b, "Aki").energy, unit(b, "Spears").cohesion) == ("Core", 8, 2)


def test_the_three_exits():
    others = [ally(each, "Core", **{"class": each}) for each in ("ronin", "shinobi", "hanyo")]
    b = core(ally(zone="Core", physique=2, finesse=1), *others)
    assert [terms(b, "move", each["name"], AF) for each in others] == [(2, None, None), (2, None, None), (2, 0, 11)]
    assert terms(b, "force exit", "Aki", AF) == (4, None, None)
    do(b, "move", "Aki", AF, dice(8))
    assert where(b, "Aki") == "Core" and has(b, "Aki", "defenseless")
    do(b, "move", "Aki", AF, dice(9))
    assert where(b, "Aki") == AF


def test_leaving_for_enemy_ground_takes_both_checks():
    b = core(ally(zone="Core"), foe(zone=EF))
    assert quote(b, "move", "Aki", EF).chance * 10_000 == 55 * 55 and cost(b, "force exit", "Aki", EF) == 5
    do(b, "move", "Aki", EF, HIGH + LOW)
    assert (where(b, "Aki"), unit(b, "Aki").energy) == ("Core", 7)


def test_a_cap_applies_after_cancelling_and_its_blockade_stops_the_free_classes():
    units = ally(zone=AF, **{"class": "ronin"}), foe(zone="Core")
    assert terms(core(*units, gimmicks=["narrow path cap 3"]), "move", "Aki", "Core") == (3, 0, 15)
    assert card(core(*units, ally("Kaze", "Core"), gimmicks=["narrow path cap 3"]), "Core").blockade is None


def test_a_lull_in_control_presses_the_front_until_the_enemy_pulls_ahead():
    b = core(ally(zone="Core"), squad(zone=AF), squad("Bows", AR, cohesion=5), foe(zone=EF))
    assert figures(b, AF) == (2, 0)
    lull(b)
    assert (figures(b, AF), unit(b, "Spears").cohesion, unit(b, "Bows").cohesion) == ((3, 0), 4, 5)
    assert "lose their hold" in play(b, "move", "Oni", "Core", HIGH)
    assert figures(b, AF) == (2, 0) and not card(b, "Core").badges


def test_three_lulls_dissolve_it():
    enemies = foe(zone=EF), gang(zone=ER, cohesion=5), gang("Guards", EF, cohesion=5), gang("Ko-oni", EFL)
    b = core(ally(zone="Core", weapon="yari", presence=1), ally("Kaze", AF), squad(zone=AR, cohesion=1), *enemies)
    lull(b)
    lull(b)
    assert card(b, "Core").role == "core"
    assert "Core dissolves" in lull(b)
    assert (unit(b, "Gaki").out, unit(b, "Ko-oni").out, unit(b, "Guards").cohesion) == ("routed", "routed", 2)
    assert unit(b, "Spears").cohesion == 1 + 1 + 1 + 2
    assert figures(b, "Core") == (3, 0) and terms(b, "move", "Aki", AF) == (2, None, None)
    assert "a critical" in play(b, "attack", "Kaze", "Oni", [10, 9])
    assert "a hit" in do(b, "attack", "Kaze", "Oni", [10, 9])
    lull(b)
    assert "a hit" in play(b, "attack", "Kaze", "Guards", [10, 9])


def test_the_dissolving_lull_counts_toward_holding_it_whatever_bonuses_wake():
    units = ally(zone="Core", rank="elite"), foe(zone="Core", rank="lord", presence=3)
    b = core(*units, objectives=[{"hold": "Core", "rounds": 3}])
    for _ in range(3):
        lull(b)
    assert winner(b) == "allies"


@pytest.mark.parametrize("holder", [ally(zone="Core"), foe(zone="Core")])
def test_an_objective_point_wins_for_whoever_holds_it_three_lulls(holder):
    b = core(holder, type=["objective"])
    assert [winner(b) for _ in range(3) if lull(b)] == [None, None, holder["side"]]


def test_a_seat_of_power_strengthens_an_enemy_lord_instead():
    b = core(ally(zone=AF), foe(zone="Core", rank="lord"), type=["seat of power"])
    for _ in range(3):
        lull(b)
    assert winner(b) is None and quote(b, "attack", "Oni", "Aki").modifier == 2


@pytest.mark.parametrize(("kind", "healed"), [("boss lair", 2), ("boss lair recovery 2", 3)])
def test_a_lair_heals_its_boss_alone_and_never_dissolves(kind, healed):
    b = core(foe("Guard", "Core", wounds_left=1), foe(zone="Core", rank="lord", wounds_left=1), type=[kind])
    lull(b)
    assert wounds(b, "Oni", "Guard") == [healed, 1]
    lull(b)
    lull(b)
    assert card(b, "Core").role == "core"


@pytest.mark.parametrize(("technique", "zone"), [("shove", "Core"), ("provoke", AF), ("shift the ground", AFL)])
def test_a_boss_can_be_dragged_from_its_lair(technique, zone):
    b = core(ally(zone=zone, techniques=[technique]), foe(zone="Core", wounds_left=1), type=["boss lair"])
    do(b, "use", "Aki", "Oni", dice(13), technique=technique)
    b.undo()
    do(b, "use", "Aki", "Oni", dice(12), technique=technique)
    lull(b)
    assert where(b, "Oni") != "Core" and wounds(b, "Oni") == 1


def test_a_lair_ends_with_the_stone_that_feeds_it():
    units = ally(zone=EF), foe(zone="Core", wounds_left=1), foe("Stone", EF, rank="object", wounds=1)
    b = core(*units, type=[{"name": "boss lair", "cause": "Stone"}])
    do(b, "attack", "Aki", "Stone")
    lull(b)
    assert wounds(b, "Oni") == 1


def test_a_moving_core_carries_its_units_a_zone_every_two_rounds_to_the_allied_rear():
    b = core(foe(zone="Core"), type=["moving"], objectives=[{"side": "enemies", "arrive": "Core", "zone": AR}])
    assert ["Core moves to" in lull(b) for _ in range(3)] == [False, True, False]
    assert terms(b, "force exit", "Oni", AR) and not terms(b, "force exit", "Oni", EFL)
    lull(b)
    assert winner(b) == "enemies" and where(b, "Oni") == "Core"


def test_multiple_objective_cores_must_be_held_together():
    kind = {"role": "core", "type": ["objective", "multiple"]}
    for zone, result in (("B", None), ("C", "allies")):
        b = row(ally(zone="B"), ally("Kaze", zone), zones={"B": kind, "C": kind})
        for _ in range(3):
            lull(b)
        assert winner(b) == result


def test_a_conditional_core_wakes_at_three_a_side_and_sleeps_when_one_masters_it():
    b = core(ally(zone=AF), ally("Kaze", "Core"), foe(zone="Core"), type=["conditional"])
    assert figures(b, "Core") == (2, 4)
    assert "becomes a Core" in do(b, "move", "Aki", "Core", dice(11)) and figures(b, "Core") == (0, 1)
    play(b, "force exit", "Oni", EF)
    assert "ordinary zone again" in lull(b) and terms(b, "move", "Aki", AF) == (2, None, None)


def test_a_conditional_core_may_wake_at_a_units_fall():
    b = core(ally(zone=AF), foe(zone=ER), foe("Priest", ER), type=[{"name": "conditional", "cause": "Priest"}])
    assert quote(b, "move", "Aki", "Core").target is None
    do(b, "set", "Priest", wounds=0)
    assert quote(b, "move", "Aki", "Core").target == 13
