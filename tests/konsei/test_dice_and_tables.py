"""Dice in place of numbers, tables that are rolled in battle, and the zones that a battle picks."""

import pytest

import zonekit as zk
from tests.konsei.fields import (
    HIGH,
    ally,
    design,
    do,
    foe,
    gang,
    has,
    lull,
    marks,
    play,
    row,
    token,
    unit,
    where,
    wounds,
)
from zonekit.model.findings import EncounterError


def at_the_lull(change, *units, **more):
    return row(*units, events=[{"round": 2, **change}], **more)


def test_a_change_rolls_its_dice_each_time_and_behind_the_screen():
    b = row(events=[{"every": 1, "round": 2, "damage": "1d3-1", "units": "Oni"}])
    lull(b, roll=[3])
    assert wounds(b, "Oni") == 2
    lull(b, roll=[1])
    assert wounds(b, "Oni") == 2
    assert "1d3" in repr(b.log) and "1d3" not in repr(b.log_for("players"))
    assert b.scene().events[0].text == "Oni takes 1d3-1 Wounds."


def test_a_range_is_one_die():
    b = at_the_lull({"spawn": "rabble", "count": "4-9", "zone": "C"})
    lull(b, roll=[6])
    assert unit(b, "Rabble").count == 9


def test_dice_are_typed_in_like_any_roll_of_the_gm():
    b = at_the_lull({"spawn": "gaki", "count": "2d4", "zone": "C"})
    while b.turn:
        b.do("pass")
    b.seats.dice["enemies"] = "typed"
    b.do("proceed")
    assert b.questions[0].text == "The GM rolls 2d4 for how many Gaki"
    with pytest.raises(zk.Refused):
        b.answer({"sum": 9})
    b.answer({"sum": 7})
    assert unit(b, "Gaki").count == 7


def test_leaders_who_arrive_by_the_dice_are_counted_when_they_come():
    b = at_the_lull({"add_unit": {"name": "Thug", "template": "captain", "count": "1d4", "zone": "C"}})
    lull(b, roll=[3])
    assert [each.name for each in b.state.units[2:]] == ["Thug", "Thug 2", "Thug 3"]


def test_a_technique_rolls_its_wounds_in_the_open_and_a_critical_adds_one():
    smite = ally(zone="E", techniques=[{"name": "Smite", "wounds": "1d3"}])
    b = row(smite, foe(rank="object", wounds=9, defense=10), foe("Other", "A"))
    play(b, "use", "Aki", "Oni", technique="Smite", roll=[*HIGH, 2])
    do(b, "use", "Aki", "Oni", technique="Smite", roll=[9, 9, 3])
    assert wounds(b, "Oni") == 9 - 2 - (3 + 1)
    assert "Aki rolls 1d3" in repr(b.log_for("players"))


def test_a_template_with_dice_is_rolled_for_each_arrival():
    brute = {"name": "brute", "rank": "elite", "wounds": "1d4+2"}
    b = at_the_lull({"spawn": "brute", "count": 2, "zone": "C"}, templates=[brute])
    assert "1d4+2 Wounds" in token(b, "Brute").particulars
    lull(b, roll=[1, 4])
    assert wounds(b, "Brute", "Brute 2") == [3, 6]


def test_the_seed_settles_what_stands_at_the_start():
    def figures(seed):
        events = [{"round": "2-4", "description": "Now."}]
        made = design(gang(count="1d3+2"), foe(count="1d2"), ally(), seed=seed, events=events)
        return made.unit("Gaki").count, sum(each.rank == "elite" for each in made.units), made.events[0].round

    found = [figures(seed) for seed in range(30)]
    assert [{*each} for each in zip(*found, strict=True)] == [{3, 4, 5}, {1, 2}, {2, 3, 4}]
    assert found[:3] == [figures(seed) for seed in range(3)]


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"damage": "1d"}, "is not a roll"),
        ({"damage": "1d4-3"}, "cannot be negative"),
        ({"spawn": "gaki", "count": "1d4-1"}, "from 1 to 100"),
        ({"add_gimmick": "fire", "rounds": "3-1"}, "lower number first"),
    ],
)
def test_bad_dice_are_refused(change, says):
    with pytest.raises(EncounterError, match=says):
        design(events=[{"round": 2, "zone": "B", **change}])


TABLES = [
    {
        "name": "signs",
        "entries": {"01-50": "none", "51-70": "forest", "71-90": "A dog howls.", "91-00": {"roll": "sky"}},
    },
    {"name": "sky", "die": "2d6", "entries": {"2-7": {"damage": 1}, "8-12": {"everywhere": "darkness"}}},
]


def test_an_entry_is_a_gimmick_or_words_or_a_change_in_the_zone_that_was_rolled_for():
    b = row(tables=TABLES, events=[{"every": 1, "round": 2, "roll": "signs", "zone": "E"}])
    lull(b, roll=[50])
    assert [each.text for each in b.log_for("players") if each.kind in ("event", "roll")] == []
    lull(b, roll=[51])
    assert marks(b, "E") == ["forest"]
    lull(b, roll=[90])
    assert "A dog howls." in repr(b.log_for("players"))
    lull(b, roll=[100, 3, 4])
    assert wounds(b, "Aki", "Oni") == [3, 3]
    assert [table.name for table in b.scene().tables] == ["Signs", "Sky"] and not b.scene("players").tables


def test_with_no_zone_a_die_picks_one_that_the_party_knows():
    b = row(tables=TABLES, zones={"B": {"hidden": True}})
    do(b, "table", table="signs", roll=[60, 2])
    assert marks(b, "C") == ["forest"]
    do(b, "table", table="signs", zone="A", roll=[60])
    assert marks(b, "A") == ["forest"]


def test_a_roll_for_a_unit_falls_on_that_unit_alone():
    b = at_the_lull({"roll": "sky", "units": "Oni"}, ally(zone="E"), foe(), tables=TABLES)
    lull(b, roll=[1, 2])
    assert wounds(b, "Aki", "Oni") == [3, 3]


def test_a_gimmick_rolls_for_whoever_walks_in():
    strange = {"name": "strange", "effects": [{"when": "enter", "roll": "sky"}]}
    b = row(ally(), ally("Kaze", "B"), tables=TABLES, gimmicks=[strange], zones={"B": ["strange"]})
    play(b, "move", "Aki", "B", roll=[1, 2])
    assert wounds(b, "Aki", "Kaze") == [2, 3]


def test_a_table_that_keeps_rolling_on_itself_stops():
    b = row(tables=[{"name": "more", "entries": {"1-99": {"roll": ["more", "more"]}, "100": "none"}}])
    assert repr(b.do("table", table="more")).count("rolls d100") <= 30


def test_arrivals_come_where_most_wounds_were_taken():
    b = at_the_lull({"spawn": "gaki", "zone": "bloodiest"}, ally(zone="B"), foe(zone="D"))
    for name, left in (("Aki", 1), ("Oni", 2)):
        b.do("other", b.turn.unit, energy=0, targets=[name], wounds=left, spare=False)
    lull(b)
    assert where(b, "Gaki") == "D"


@pytest.mark.parametrize(("side", "zone"), [("enemies", "B"), ("wild", "E")])
def test_arrivals_come_beside_the_weakest_lord_whom_they_would_fight(side, zone):
    lords = ally(), ally("Kaze", "B", wounds_left=2), foe(rank="lord", wounds_left=1)
    b = at_the_lull({"add_unit": {"name": "Hound", "rank": "elite"}, "side": side, "zone": "weakest lord"}, *lords)
    lull(b)
    assert (where(b, "Hound"), token(b, "Hound").side) == (zone, side)


@pytest.mark.parametrize("total", range(2, 13))
def test_every_omen_works_on_a_bare_map(total):
    b = row(ally(wounds_left=2))
    first = max(1, total - 6)
    said = repr(b.do("table", table="omens", dice=[first, total - first]))
    entry = b.encounter.all_tables()["omens"].entry(total)
    assert (entry.description or "".join(entry.words) or "Nothing comes") in said
    assert b.game.restore(b.encounter, b.state.to_data()).scene("gm") == b.scene()
    assert (total == 12) == (wounds(b, "Aki") == 3 and not has(b, "Aki", "fear"))


def test_check_notices_a_misspelt_gimmick_on_a_table():
    made = design(tables=[{"name": "t", "entries": ["forrest", "A dog howls."]}], events=[{"round": 2, "roll": "t"}])
    assert [each.message for each in zk.check(made)] == [
        '"forrest" is no gimmick, so it will only be read aloud. Did you mean "forest"?'
    ]


def test_what_is_rolled_for_one_who_has_fallen_hits_nobody_else():
    b = at_the_lull({"roll": "sky", "units": "Oni"}, ally(zone="E"), foe(wounds_left=0), foe("Other"), tables=TABLES)
    lull(b, roll=[1, 2])
    assert wounds(b, "Aki", "Other") == [3, 4]


def test_blood_counts_the_wounds_that_the_gm_takes_and_goes_with_a_merged_zone():
    b = at_the_lull({"spawn": "gaki", "zone": "bloodiest"}, foe(zone="C"), foe("Other"))
    do(b, "set", "Oni", wounds=1)
    do(b, "set", "Other", wounds=3)
    do(b, "merge", zone="B", **{"with": "C"})
    lull(b)
    assert where(b, "Gaki") == "B"


def test_a_d100_is_read_as_it_is_printed():
    b = row(tables=TABLES)
    assert "d100 on Signs: 100" in repr(b.do("table", table="signs", dice=["00", 6, 6]))
