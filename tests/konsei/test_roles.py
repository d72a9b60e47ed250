"""The Front, the Rear and the Flank; reach; hiding."""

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
    cost,
    dice,
    do,
    field,
    figures,
    foe,
    lull,
    play,
    quote,
    rest,
    row,
    squad,
    terms,
    token,
    unit,
    wounds,
)


def test_the_standard_field_has_the_books_neighbours():
    near = {AR: {AF, AFL}, AF: {AR, EF, AFL, "Core"}, EF: {AF, ER, EFL, "Core"}, ER: {EF, EFL}}
    near |= {AFL: {AR, AF, "Core"}, EFL: {ER, EF, "Core"}, "Core": {AF, EF, AFL, EFL}}
    for zone, others in near.items():
        assert {each.target for each in field(ally(zone=zone)).actions() if each.kind == "move"} == others


@pytest.mark.parametrize(
    ("weapon", "zone", "reached"),
    [
        ("katana", AF, {AF, EF, AFL}),
        ("katana", AR, {AR}),
        ("katana", EFL, {EFL, EF}),
        ("katana", "Core", {"Core", AF, EF}),
        ("bow", AR, {AR, AF, AFL, EF, "Core"}),
        ("bow", "Core", set()),
        ("bow", "Outside", {"Outside"}),
    ],
)
def test_reach(weapon, zone, reached):
    zones = (AF, AR, AFL, EF, ER, EFL, "Core", "Outside")
    b = field(ally(zone=zone, weapon=weapon), *(foe(f"Oni of {each}", each) for each in zones))
    assert {each for each in zones if terms(b, "attack", "Aki", f"Oni of {each}")} == reached


def test_no_shot_crosses_a_blocked_link_and_no_blow_leaves_a_rear():
    b = row(ally(weapon="bow"), foe(zone="B"), links=["A x B"])
    assert not terms(b, "attack", "Aki", "Oni") and "is blocked" in str(quote(b, "move", "Aki", "B"))
    b = row(foe(zone="B"), links=["A <=> B"], zones={"A": {"role": "allied rear"}})
    assert not terms(b, "attack", "Aki", "Oni") and terms(b, "attack", "Oni", "Aki")


@pytest.mark.parametrize(
    ("zone", "weapon", "held", "lost"),
    [(AF, "yari", 1, 0), (AF, "dagger", -1, -1), (AF, "katana", 0, 0), (AR, "bow", 1, 0), (AR, "teppo", 1, 0)],
)
def test_a_zones_bonus_goes_with_control_and_its_penalty_stays(zone, weapon, held, lost):
    for at, modifier in ((EF, held), (zone, lost)):
        assert quote(field(ally(zone=zone, weapon=weapon), foe(zone=at)), "attack", "Aki", "Oni").modifier == modifier


def test_a_stalemate_leaves_both_sides_the_bonus():
    b = field(ally(zone=AF, rank="elite", weapon="yari"), foe(zone=AF, weapon="yari"))
    assert quote(b, "attack", "Aki", "Oni").modifier == quote(b, "attack", "Oni", "Aki").modifier == 1


@pytest.mark.parametrize(("mounted", "zone", "modifier"), [(True, AF, 2), (False, AF, 0), (True, AFL, 0)])
def test_a_cavalry_charge_is_a_mounted_move_into_a_front(mounted, zone, modifier):
    b = field(ally(zone=AR, mounted=mounted), foe(zone=EF if zone == AF else AF))
    do(b, "move", "Aki", zone)
    assert b.quote("attack", "Aki", "Oni").modifier == modifier


def test_the_rear_discounts_one_task_a_round():
    aki = ally(zone=AR, weapon="teppo", skills={"medicine": "novice"}, wounds_left=2, conditions=["damaged gear"])
    b = field(aki, ally("Kaze", AR, wounds_left=1), foe(zone=EF))
    assert [cost(b, "use", "Aki", whom, technique="medicine") for whom in ("Kaze", "Aki")] == [1, 2]
    assert cost(b, "remove", "Aki", "Aki", condition="damaged gear") == 1
    assert quote(b, "attack", "Aki", "Oni").modifier == 1 - 2
    do(b, "attack", "Aki", "Oni", LOW)
    do(b, "reload", "Aki")
    assert unit(b, "Aki").energy == 7 and b.quote("use", "Aki", "Kaze", technique="medicine").energy == 2
    lull(b)
    assert b.quote("use", "Aki", "Kaze", technique="medicine").energy == 1


def test_the_flank_helps_infiltration_and_hinders_orders():
    b = field(ally(zone=AFL), ally("Kaze", AR), squad(zone=AFL, commander="Kaze"))
    assert (quote(b, "hide", "Aki").modifier, cost(b, "move", "Spears", AF)) == (-2 + 2, 3)


def test_a_move_out_of_the_flank_gives_the_first_attack_surprise():
    b = field(ally(zone=AFL, finesse=3), foe(zone=EF))
    do(b, "move", "Aki", AF)
    assert "9 + 3 + 2 = 14" in do(b, "attack", "Aki", "Oni", [9, 3, *HIGH], ["defend"]) and wounds(b, "Oni") == 4
    rest(b)
    assert b.quote("attack", "Aki", "Oni").modifier == -3


def test_a_hiding_unit_cannot_be_attacked_and_strikes_with_surprise():
    b = row(ally(weapon="bow"), foe(zone="C", weapon="bow"))
    do(b, "hide", "Aki", roll=dice(14))
    assert terms(b, "attack", "Oni", "Aki")
    do(b, "hide", "Aki", roll=dice(15))
    assert not terms(b, "attack", "Oni", "Aki") and figures(b, "A") == (0, 0)
    lull(b)
    assert "Surprise Attack +2" in do(b, "attack", "Aki", "Oni", dice(12))
    assert wounds(b, "Oni") == 3 and terms(b, "attack", "Oni", "Aki")


def test_nobody_hides_beside_an_enemy():
    assert not terms(row(foe(zone="A")), "hide", "Aki")


@pytest.mark.parametrize(("total", "seen"), [(15, None), (14, "D")])
def test_staying_hidden_through_a_move_takes_the_check_again(total, seen):
    b = row(foe(hidden=True))
    play(b, "move", "Oni", "D", dice(total))
    assert getattr(token(b, "Oni", "players"), "zone", None) == seen
    assert ("Oni is revealed in D" in repr(b.log_for("players"))) == bool(seen)


def test_a_search_finds_who_hides_next_door():
    b = row(foe(zone="B", hidden=True))
    assert not terms(b, "search", "Aki", "C")
    do(b, "search", "Aki", "B", dice(14))
    assert unit(b, "Oni").hiding
    do(b, "search", "Aki", "B", dice(15))
    assert not unit(b, "Oni").hiding


@pytest.mark.parametrize(("ground", "roll", "hiding"), [([], HIGH, False), ([], LOW, True), (["forest"], [], True)])
def test_the_first_to_come_on_an_ambush_searches_free_except_in_a_forest(ground, roll, hiding):
    b = row(ally(), ally("Kaze"), foe(zone="B", hidden=True), zones={"B": ground})
    do(b, "move", "Aki", "B", roll)
    assert unit(b, "Oni").hiding == hiding
    if hiding:
        play(b, "move", "Kaze", "B")
