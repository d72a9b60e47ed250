"""Objectives, events, and the recipes' special rules."""

import pytest

import zonekit as zk
from tests.konsei.fields import (
    HIGH,
    LOW,
    ally,
    cost,
    design,
    dice,
    do,
    figures,
    foe,
    lull,
    marks,
    play,
    quote,
    row,
    terms,
    token,
    unit,
    where,
    winner,
    wounds,
)

RITE = {"rite": "exorcism 15", "zone": "A", "rounds": 3}
MONK = {"skills": {"exorcism": "novice"}}


def lulls(b, number):
    return [winner(b) for _ in range(number) if lull(b)]


def test_holding_counts_lulls_running():
    b = row(objectives=[{"hold": "A", "rounds": 2}])
    lull(b)
    do(b, "move", "Aki", "B")
    lull(b)
    do(b, "move", "Aki", "A")
    assert lulls(b, 2) == [None, "allies"]


def test_several_zones_must_be_held_at_once():
    b = row(ally(), ally("Kaze"), objectives=[{"hold": ["A", "B"]}])
    assert lulls(b, 1) == [None]
    do(b, "move", "Aki", "B")
    assert lulls(b, 1) == ["allies"]


@pytest.mark.parametrize(("kind", "rank", "roll"), [("defeat", "elite", HIGH), ("destroy", "object", [])])
def test_defeating_or_destroying_what_is_named_wins_at_once(kind, rank, roll):
    b = row(foe(), foe("Mark", "A", rank=rank, wounds=1), objectives=[{kind: "Mark"}])
    do(b, "attack", "Aki", "Mark", roll)
    assert winner(b) == "allies" and not b.actions()


def test_a_side_with_only_mobs_left_loses():
    b = row(foe(zone="A", wounds=1), foe("Wisps", rank="mob"))
    do(b, "attack", "Aki", "Oni", HIGH)
    assert winner(b) == "allies"


def test_reaching_is_met_on_entry_by_those_named():
    b = row(ally(), ally("Kaze"), objectives=[{"reach": "B", "units": "Kaze"}])
    do(b, "move", "Aki", "B")
    assert winner(b) is None
    play(b, "move", "Kaze", "B")
    assert winner(b) == "allies"


def test_everybody_must_get_out():
    b = row(ally(), ally("Kaze"), objectives=[{"escape": "B"}])
    do(b, "move", "Aki", "B")
    assert (unit(b, "Aki").out, winner(b)) == ("escaped", None)
    play(b, "move", "Kaze", "B")
    assert winner(b) == "allies"


@pytest.mark.parametrize(("left", "result"), [(3, "allies"), (0, None)])
def test_surviving(left, result):
    b = row(ally(), ally("Cart", rank="object"), objectives=[{"survive": 2, "units": "Cart"}])
    do(b, "set", "Cart", wounds=left)
    assert lulls(b, 2) == [None, result]


def test_clearing_a_gimmick():
    b = row(zones={"A": ["supply depot"]}, objectives=[{"clear": "supply depot", "zone": "A"}])
    assert [winner(b) for _ in range(2) if do(b, "break", "Aki", gimmick="supply depot")] == [None, "allies"]


def test_a_rite_is_tried_once_a_breath_and_starts_again_after_a_missed_round():
    b = row(ally(**MONK), objectives=[RITE])
    for total in (15, 14, 15, 15):
        do(b, "rite", "Aki", roll=dice(total))
        assert unit(b, "Aki").energy == 8 and not b.quote("rite", "Aki").allowed
        assert lulls(b, 1) == [None]
    do(b, "rite", "Aki", roll=dice(15))
    assert winner(b) == "allies"


def test_all_of_several_and_a_deadline():
    goal = {"all": [{"reach": "B"}, {"hold": "C"}], "by_round": 2}
    for waits, result in ((1, "allies"), (2, None)):
        b = row(objectives=[goal])
        lulls(b, waits)
        do(b, "move", "Aki", "B")
        do(b, "move", "Aki", "C")
        assert lulls(b, 1) == [result]


def test_draws():
    assert lulls(row(objectives=[{"hold": "A"}, {"side": "enemies", "hold": "E"}]), 1) == ["draw"]
    assert lulls(row(), 30)[-2:] == [None, "draw"]


# Events


def after(change, *units, **more):
    """The battle at the start of round 2, for which the change is due."""
    b = row(*units, events=[{"round": 2, **change}], **more)
    lull(b)
    return b


def test_reinforcements_arrive_for_their_round_with_their_energy():
    b = row(events=[{"round": 3, "add_unit": foe("Late", "C")}])
    assert [where(b, "Late") for _ in range(2) if lull(b)] == [None, "C"]
    assert unit(b, "Late").energy == 10 and figures(b, "C") == (0, 4)


def test_the_gm_alone_has_the_stat_blocks_of_what_is_to_come():
    b = row(events=[{"round": 3, "add_unit": foe("Late", defense=15)}, {"round": 2, "spawn": "ko-oni", "zone": "C"}])
    assert ("Defense", "15") in token(b, "Late").stats and token(b, "Ko-oni").stats
    assert [each.name for each in b.scene("players").units] == ["Aki", "Oni"]


def test_an_event_repeats_as_often_as_it_says():
    b = row(ally(wounds=9), events=[{"round": 2, "every": 2, "times": 2, "damage": 1, "zone": "A"}])
    assert [wounds(b, "Aki") for _ in range(6) if lull(b)] == [8, 8, 7, 7, 7, 7]


def test_a_trigger_fires_at_once_and_once():
    b = row(events=[{"when": {"reach": "B"}, "add_gimmick": "water", "zone": "C"}])
    do(b, "move", "Aki", "B")
    assert b.quote("move", "Aki", "C").energy == 3


def test_a_gimmick_is_removed():
    assert not marks(after({"remove_gimmick": "forest", "zone": "B"}, zones={"B": ["forest"]}), "B")


def test_an_effect_covers_the_field_for_its_rounds():
    b = row(ally(weapon="bow"), foe(zone="C"), events=[{"round": 2, "everywhere": "darkness", "rounds": 2}])
    assert [quote(b, "attack", "Aki", "Oni").modifier for _ in range(3) if lull(b)] == [-2, -2, 0]


def test_the_map_changes():
    assert not terms(after({"cut_link": "A -- B"}), "move", "Aki", "B")
    assert terms(after({"open_link": "A -- D"}), "move", "Aki", "D")
    assert (
        cost(after({"add_zone": {"name": "F", "gimmicks": ["water"]}, "open_link": "A -- F"}), "move", "Aki", "F") == 3
    )
    assert where(after({"delete_zone": "A"}), "Aki") == "B"
    assert quote(after({"make_core": "B"}), "move", "Aki", "B").target == 13


@pytest.mark.parametrize(("caps", "figure"), [({"D": 2, "E": 5}, 3), ({"D": 6, "E": 3}, 4), ({"E": 4}, 5), ({}, 8)])
def test_a_merged_zone_has_the_smaller_cap_plus_one(caps, figure):
    zones = {zone: [f"narrow path cap {cap}"] for zone, cap in caps.items()}
    b = after({"merge": ["E", "D"]}, foe(), foe("Other", "D"), zones=zones)
    assert figures(b, "E") == (0, figure) and terms(b, "move", "Other", "C")


def test_endless_arrivals_end_the_battle():
    b = row(events=[{"round": 2, "every": 1, "add_unit": foe("Clone", count=100, energy=0)}])
    assert lulls(b, 2) == [None, "draw"] and b.outcome.kind == "too many arrivals"


@pytest.mark.parametrize(("choice", "roll", "out"), [("talk", HIGH, "gone"), ("talk", LOW, ""), ("leave it", [], "")])
def test_talks_thin_the_enemy(choice, roll, out):
    b = zk.start(zk.recipe("urban-yoma-battle", seed=1), seed=1)
    do(b, "proceed", roll=roll, choose=[choice])
    assert unit(b, "Tanuki").out == out


def test_talks_can_avoid_the_graveyard_fight():
    b = zk.start(zk.recipe("underground-graveyard-exploration", seed=1), seed=1)
    do(b, "proceed", roll=HIGH, choose=["talk"])
    assert winner(b) == "allies"


def test_the_crack_bursts_after_six_rounds():
    b = zk.start(zk.recipe("spirit-realm-crack-defense", seed=1), seed=1)
    while not any(each.side == 1 and each.sheet.rank == "lord" for each in b.state.units):
        b.do("pass", b.turn.unit) if b.turn else b.do("proceed")
    assert b.round == 7 and unit(b, "Konryu Fragments")


def yoma(template, zone="A", **more):
    return {"name": "Yoma", "template": template, "side": "enemies", "zone": zone, **more}


def test_a_dorotabo_revives_three_times():
    b = row(yoma("dorotabo"))
    for _ in range(3):
        do(b, "set", "Yoma", wounds=0)
        assert winner(b) is None and "rises again" in lull(b)
    do(b, "set", "Yoma", wounds=0)
    assert winner(b) == "allies"


def test_exorcism_stops_a_gashadokuro_knitting_itself_together():
    b = row(ally(**MONK), yoma("gashadokuro", wounds_left=1))
    lull(b)
    healed = wounds(b, "Yoma")
    play(b, "remove", "Aki", "Yoma", HIGH, condition="regeneration")
    lull(b)
    assert wounds(b, "Yoma") == healed > 1


@pytest.mark.parametrize("carried", [False, True])
def test_a_jikininki_grows_strong_beside_the_fallen(carried):
    b = row(ally(), ally("Kaze", wounds_left=0), yoma("jikininki"))
    before = quote(b, "attack", "Yoma", "Aki").modifier
    if carried:
        play(b, "carry", "Aki", "Kaze")
    lull(b)
    assert quote(b, "attack", "Yoma", "Aki").modifier == before + 2 * (not carried)


def test_what_a_yoma_brings_follows_it_and_ends_with_it():
    b = row(ally(zone="B"), foe(), yoma("nurikabe", "D"))
    play(b, "move", "Yoma", "C")
    assert (marks(b, "D"), cost(b, "move", "Aki", "C")) == ([], 2 + 1 + 2)
    do(b, "set", "Yoma", wounds=0)
    assert cost(b, "move", "Aki", "C") == 2


def test_a_bakeneko_blurs_attacks_and_the_seed_of_izanami_hinders_rites():
    assert quote(row(yoma("bakeneko")), "attack", "Aki", "Yoma").modifier == -2
    assert quote(row(ally(**MONK), yoma("seed of izanami"), objectives=[RITE]), "rite", "Aki").modifier == -2


def test_a_report_counts_the_falls_of_reinforcements():
    late = {"round": 1, "add_unit": foe("Late", "A", wounds=1, defense=2, energy=0)}
    report = zk.simulate(design(ally(), foe(zone="A", energy=0), events=[late]), 5, seed=1, jobs=1, progress=False)
    assert report.falls["Late"].value == 1
