"""The Outside, its six types, and every way in."""

import pytest

from tests.konsei.fields import (
    AF,
    AFL,
    AR,
    EF,
    EFL,
    ER,
    HIGH,
    ally,
    card,
    cost,
    dice,
    do,
    field,
    foe,
    gang,
    has,
    lull,
    play,
    quote,
    terms,
    token,
    unit,
    where,
    winner,
    wounds,
)

OUT = "Outside"
SHINOBI, YOMA = {"class": "shinobi"}, {"tags": ["yoma"]}


def outside(kind, *units, zones=None, **more):
    return field(*units, zones={OUT: {"type": kind}, **(zones or {})}, **more)


@pytest.mark.parametrize(
    ("kind", "who", "energy"),
    [
        ("standard", {}, None),
        ("standard", YOMA, None),
        ("standard", SHINOBI, 0),
        ("standard", {"tags": ["tengu"]}, 1),
        ("standard", {"tags": ["shadow walker"]}, 2),
        ("standard", {"skills": {"infiltration": "master"}}, 2),
        ("standard", {"skills": {"infiltration": "licensed"}}, None),
        ("standard", {"skills": {"lightness": "saint"}}, 1),
        ("standard", {"skills": {"lightness": "master"}}, None),
        ("spirit realm interface", {"rank": "minion", **YOMA}, 2),
        ("spirit realm interface", {"rank": "minion"}, None),
        ("enemy headquarters", SHINOBI, 0),
        ("refuge", {"skills": {"infiltration": "trained"}}, 2),
        ("refuge", {"skills": {"infiltration": "novice"}}, None),
        ("yoma passage", YOMA, 1),
        ("yoma passage", SHINOBI, None),
        ("inside a giant yoma", {"class": "wildlander"}, 2),
        ("inside a giant yoma", {"skills": {"lightness": "trained"}}, 2),
        ("inside a giant yoma", {}, None),
    ],
)
def test_ways_in(kind, who, energy):
    assert cost(outside(kind, ally(zone=AF, **who)), "move", "Aki", OUT) == energy


def test_shadow_crossing_is_once_a_round_and_its_attack_cannot_be_defended():
    b = outside("standard", ally(zone=AR, **SHINOBI), foe(zone="Core"))
    do(b, "move", "Aki", OUT)
    assert "once a round" in str(b.quote("move", "Aki", "Core")) and not card(b, OUT).figures
    lull(b)
    do(b, "move", "Aki", "Core")
    assert "Enhanced Surprise Attack +2" in do(b, "attack", "Aki", "Oni", dice(12), ["defend"])
    assert wounds(b, "Oni") == 3


def test_a_side_that_stays_outside_for_two_lulls_loses():
    b = outside("standard", ally(zone=OUT))
    assert [winner(b) for _ in range(2) if lull(b)] == [None, "enemies"]


@pytest.mark.parametrize("skill", ["exorcism", "barrier"])
def test_the_spirit_realm_opens_to_a_check_of_13_and_is_tainted(skill):
    b = outside("spirit realm interface", ally(zone=AR, skills={skill: "trained"}))
    do(b, "move", "Aki", OUT, dice(11))
    assert where(b, "Aki") == AR
    do(b, "move", "Aki", OUT, dice(12))
    lull(b, dice(10))
    assert where(b, "Aki") == OUT and has(b, "Aki", "fear")


def test_a_headquarters_hides_its_commander_whose_fall_ends_all_orders():
    enemies = foe(zone=OUT, wounds=1), gang(zone=EF, commander="Oni"), gang("Ko-oni", ER)
    b = outside("enemy headquarters", ally(zone=AR, **SHINOBI), *enemies)
    assert token(b, "Oni", "players") is None and terms(b, "move", "Gaki", AF)
    do(b, "move", "Aki", OUT)
    do(b, "attack", "Aki", "Oni", HIGH)
    assert [(unit(b, name).cohesion, terms(b, "move", name, EFL)) for name in ("Gaki", "Ko-oni")] == [(1, None)] * 2


def test_a_refuge_heals_the_allies_and_hides_them_until_an_enemy_gets_in():
    b = outside("refuge", ally(zone=OUT, wounds_left=1), ally("Kaze", AR), foe(zone=ER, wounds_left=1, **SHINOBI))
    assert "sees nobody" in str(quote(b, "attack", "Oni", "Aki"))
    play(b, "move", "Oni", OUT)
    assert terms(b, "attack", "Oni", "Aki")
    lull(b)
    assert wounds(b, "Aki", "Oni") == [2, 1]


def test_a_yoma_passage_sends_yoma_to_a_random_zone_unless_a_barrier_seals_it():
    b = outside("yoma passage", foe(zone=OUT, **YOMA), gang(zone=ER), zones={AF: ["barrier"]})
    assert not terms(b, "move", "Oni", AF) and cost(b, "move", "Oni", EF) == 1
    assert "nothing comes through" in lull(b, [2]) and where(b, "Lesser Yoma") is None
    lull(b, [3])
    assert where(b, "Lesser Yoma") == AFL


def test_nobody_gets_back_into_a_giant_yoma_where_they_left():
    b = outside("inside a giant yoma", ally(zone=AF, **{"class": "wildlander"}))
    do(b, "move", "Aki", OUT)
    assert not b.quote("move", "Aki", AF).allowed and b.quote("move", "Aki", AR).allowed
