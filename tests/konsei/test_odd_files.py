"""Files that are a little out of the way: each plays, or says what is wrong."""

import pytest

import zonekit as zk
from tests.konsei.fields import (
    HIGH,
    ally,
    begin,
    cost,
    design,
    foe,
    lull,
    marks,
    play,
    row,
    terms,
    unit,
    wounds,
)

SHINOBI = ally(**{"class": "shinobi"})
CUT = {"links": ["A -- B", "B -- C", "C -- D"]}  # E, where the Oni starts, has no link


def test_homebrew_may_be_like_a_later_entry():
    gimmicks = [
        {"name": "thorn wall", "like": "thorns"},
        {"name": "thorns", "like": "brambles"},
        {"name": "brambles", "settings": {"depth": 1}, "effects": [{"cost": "$depth", "of": "enter"}]},
    ]
    assert cost(row(zones={"B": ["thorn wall depth 2"]}, gimmicks=gimmicks), "move", "Aki", "B") == 2 + 2


@pytest.mark.parametrize("likes", [{"a": "a"}, {"a": "b", "b": "a"}])
def test_a_ring_of_likes_is_an_error(likes):
    with pytest.raises(zk.EncounterError, match="ring of entries"):
        design(gimmicks=[{"name": name, "like": like} for name, like in likes.items()])


@pytest.mark.parametrize(("moment", "change"), [("triggered", "trigger"), ("placed", "add_gimmick")])
def test_gimmicks_in_a_ring_go_off_once_for_each_cause(moment, change):
    ring = [{"when": moment, change: "bell"}] * 3
    effects = [{"when": "lull", change: "bell"}, {"when": moment, "damage": 1}, *ring]
    b = row(ally(wounds=9), zones={"A": ["bell"]}, gimmicks=[{"name": "bell", "effects": effects}])
    assert [(lull(b), wounds(b, "Aki"))[1] for _ in range(2)] == [8, 7]


def test_a_short_trigger_goes_with_do_and_follows_a_rename():
    event = {"when_destroy": "Oni", "do": [{"add_gimmick": "rain", "zone": "B"}, {"spawn": "gaki", "zone": "E"}]}
    b = begin(design(foe(zone="A", wounds=1), events=[event]).with_unit("Oni", name="Ogre"))
    play(b, "attack", "Aki", "Ogre", HIGH)
    assert marks(b, "B") == ["rain"] and unit(b, "Gaki")


def test_a_slip_in_a_range_of_a_table_is_said_once():
    with pytest.raises(zk.EncounterError) as failure:
        design(tables=[{"name": "odd", "entries": {"1-3": "none", "4-10": {"spawn": "rubble"}}}])
    assert len(failure.value.findings) == 1


@pytest.mark.parametrize(
    ("template", "objective"),
    [
        ("altar", {"destroy": "It"}),
        ("captain", {"defeat": "It"}),
        ("captain", {"side": "enemies", "survive": 9, "units": "It", "hidden": False}),
    ],
)
def test_the_tactics_attack_a_neutral_whom_an_objective_names(template, objective):
    it = {"name": "It", "template": template, "side": "neutral", "zone": "A"}
    b = row(ally(attack=8), it, foe(zone="A", energy=0, wounds=30), objectives=[objective])
    b.play_out()
    assert unit(b, "It").out == "down"


def test_the_party_may_break_a_neutral_thing_but_spares_a_bystander():
    b = row(*({"name": each, "template": each, "side": "neutral", "zone": "A"} for each in ("altar", "villagers")))
    assert terms(b, "attack", "Aki", "altar") and not terms(b, "attack", "Aki", "villagers")


@pytest.mark.parametrize(
    ("units", "more", "words"),
    [
        ([], CUT, "No way leads to or from this zone"),
        ([], CUT, "cannot get at Oni"),
        ([], {**CUT, "objectives": [{"defeat": "all"}]}, "cannot get at Oni"),
        ([], {**CUT, "zones": {"E": {"role": "core", "type": "objective"}}}, "allies cannot reach E"),
        ([SHINOBI], {**CUT, "zones": {"F": {"role": "outside"}}, "objectives": [{"hold": "E"}]}, "No way leads"),
        (
            [SHINOBI, ally("Ben")],
            {"zones": {"F": {"role": "outside"}}, "objectives": [{"escape": "F"}]},
            "Ben cannot get to F",
        ),
        (
            [ally(), foe("Cart", rank="object"), foe()],
            {"objectives": [{"reach": "C", "units": "Cart"}]},
            "Cart cannot get",
        ),
        ([ally(), ally("Cart", rank="object")], {"objectives": [{"destroy": "Cart"}]}, "Make it neutral"),
        ([], {"objectives": [{"hold": "C", "rounds": 4, "by_round": 3}]}, "time runs out after round 3"),
        (
            [],
            {"zones": {"C": {"role": "core", "type": "moving"}}, "objectives": [{"arrive": "C", "zone": "A"}]},
            "C will never get to A",
        ),
        ([], {"events": [{"name": "Waves", "every": 2, "spawn": "gaki", "zone": "E"}]}, "keep coming from Waves"),
        ([], {"zones": {"F": {"role": "outside", "type": "yoma passage"}}}, "keep coming from Yoma Passage"),
        ([], {"zones": {"F": {"role": "outside", "type": "spirit realm interface"}}}, "1 to 3 yoma"),
        ([foe(tags=["yoma"], energy=12)], {}, "8 to 11"),
        ([ally(), {"name": "Doll", "template": "puppet", "side": "allies", "commander": "Aki"}], {}, "takes no orders"),
    ],
)
def test_advice(units, more, words):
    assert words in str(zk.check(design(*units, **more)).warnings)


@pytest.mark.parametrize(
    "more",
    [
        {**CUT, "events": [{"round": 2, "open_link": "D -- E"}]},
        {"events": [{"every": 2, "times": 3, "spawn": "gaki", "zone": "E"}]},
        {"events": [{"every": 2, "spawn": "gaki", "zone": "E"}], "objectives": [{"survive": 5}]},
    ],
)
def test_a_goal_that_can_be_met_gets_no_advice(more):
    assert not zk.check(design(**more))
