"""Reading an adventure, and what goes from one of its fights to the next."""

import json
from pathlib import Path

import pytest

import zonekit as zk
from tests.builders.nights import GATE, NIGHT, PARTY, wounds, write_night
from zonekit.builders.carrying import next_battle
from zonekit.builders.party_files import write_party
from zonekit.cli import main

pytestmark = pytest.mark.usefixtures("folder")


def allies(fight):
    return [unit.name for unit in fight.units if unit.side == "allies"]


def test_a_fight_is_a_file_a_recipe_or_written_in_place_and_each_has_the_party():
    night = zk.load(write_night())
    assert [fight.title for fight in night.fights] == ["The Gate", "The Hall", "Mountain Combat"]
    assert [allies(fight) for fight in night.fights] == [["Aki", "Kaze", "Guide"], ["Aki", "Kaze"], ["Aki", "Kaze"]]
    assert night.fights[0] == zk.load("gate.yaml")
    assert night.fights[2] == zk.recipe("mountain-combat", party="party.yaml", seed=1)


def test_with_no_party_stated_it_is_the_first_fights():
    night = zk.load(write_night(NIGHT.replace("party: party.yaml\n", "")))
    assert allies(night.fights[1]) == allies(night.fights[2]) == ["Aki", "Kaze"]


def test_a_fight_in_another_folder_takes_the_adventures_party_and_homebrew():
    Path("fights").mkdir()
    Path("fights/a.yaml").write_text("zones: [Fen]\nunits: [{name: Hag, template: hag, side: enemies, zone: Fen}]\n")
    write_night("party: party.yaml\ntemplates: [{name: hag, rank: elite, wounds: 7}]\nfights: [fights/a.yaml]\n")
    (fight,) = zk.load("night.yaml").fights
    assert (allies(fight), fight.unit("Hag").wounds) == (["Aki", "Kaze"], 7)


def test_wounds_items_and_the_fallen_go_on_and_rest_raises_nobody():
    first = zk.start(write_night(), seed=1)
    first.do("set", "Aki", wounds=1)
    while first.turn.unit != "Aki":
        first.do("pass", first.turn.unit)
    first.do("use", "Aki", "Aki", technique="draught")
    first.do("set", "Kaze", wounds=0)
    second = next_battle(first)
    assert wounds(second) == {"Aki": 2, "Kaze": 0}
    aki = second.encounter.unit("Aki")
    assert ([item.uses for item in aki.items], aki.mounted) == ([1], False)
    third = next_battle(second)
    assert wounds(third) == {"Aki": 3, "Kaze": 0}
    assert [item.uses for item in third.encounter.unit("Aki").items] == [1]


def test_healing_goes_on_too_and_rest_stops_at_full():
    first = zk.start(write_night(NIGHT.replace("rest: 1", "rest: 9")), seed=1)
    first.do("set", "Aki", wounds=1)
    first.do("set", "Kaze", wounds=1)
    second = next_battle(first)
    assert wounds(next_battle(second)) == {"Aki": 5, "Kaze": 4}
    second.do("set", "Aki", wounds=5)
    assert "wounds_left" not in second.party[0]


def test_a_battles_party_is_what_with_party_takes():
    write_night()
    battle = zk.start("gate.yaml")
    battle.do("set", "Aki", wounds=2)
    assert [(each["name"], each.get("wounds_left")) for each in battle.party] == [
        ("Aki", 2),
        ("Kaze", None),
        ("Seimei", None),
    ]
    following = zk.recipe("standard", seed=1).with_party(json.loads(json.dumps(battle.party)))
    assert wounds(zk.start(following)) == {"Aki": 2, "Kaze": 4}


def test_a_squad_that_is_wiped_out_is_gone_and_copies_carry_their_own_wounds():
    party = [{"name": "Monk", "rank": "elite", "wounds": 3, "count": 2}, {"name": "Levy", "template": "spears"}]
    fight = {
        "zones": ["Road", "Yard"],
        "units": [
            {"name": "Monk", "zone": "Road"},
            {"name": "Oni", "rank": "elite", "side": "enemies", "zone": "Yard"},
        ],
        "objectives": [{"reach": "Yard", "units": ["Levy", "Monk"]}],
    }
    first = zk.start({"party": party, "fights": [fight, fight]})
    first.do("set", "Monk 2", wounds=1)
    first.do("set", "Levy", count=0)
    second = next_battle(first)
    assert wounds(second) == {"Monk 1": 3, "Monk 2": 1}
    assert second.encounter.objectives[0].units == ("Monk 1", "Monk 2")
    assert [each["name"] for each in second.party] == ["Monk 1", "Monk 2"]


def test_an_army_takes_its_casualties_and_panic_along_and_leaves_its_dead():
    night = {"game": "l5r", "fights": ["river-crossing", {"recipe": "siege", "rest": 2}]}
    first = zk.start(night, seed=1)
    dead = first.party[-1]["name"]
    first.do("tracks", side="allies", casualties=7, panic=1)
    first.do("condition", dead, becomes="dead")
    second = next_battle(first).encounter
    assert (second.army("allies").casualties, second.army("allies").panic) == (5, 0)
    assert allies(second) == allies(first.encounter)[:-1]
    for by_hand in (zk.recipe("siege", party=first.party), zk.recipe("siege").with_party(first.party)):
        assert (by_hand.army("allies").casualties, by_hand.army("allies").panic) == (7, 1)


def test_freeform_carries_marks_and_aspects():
    party = [{"name": "Wren", "tracks": {"stress": 4, "luck": 2}}]
    first = zk.start(
        {"game": "freeform", "party": party, "fights": [{"zones": ["Inn"]}, {"zones": ["Road"], "rest": 1}]}
    )
    first.do("mark", "Wren", track="stress", boxes=3)
    first.do("add aspect", target="Wren", aspect="Limping")
    wren = next_battle(first).encounter.unit("Wren")
    assert (wren.marked, wren.aspects, wren.zone) == ({"stress": 2}, ("Limping",), "Road")


def test_a_saved_night_goes_on_with_its_files_as_they_are_then_or_without_them():
    first = zk.start(write_night(), seed=1)
    first.do("set", "Aki", wounds=2)
    zk.save(first, "battles/tonight.json")
    Path("party.yaml").write_text(PARTY.replace(", absent: yes", ""))
    assert [*wounds(next_battle(zk.load("battles/tonight.json"))).items()][::2] == [
        ("Aki", 2),
        ("Seimei", pytest.approx(3, abs=2)),
    ]
    for name in ("night", "gate", "party"):
        Path(f"{name}.yaml").unlink()
    assert wounds(next_battle(zk.load("battles/tonight.json"))) == {"Aki": 2, "Kaze": 4}


def test_saving_the_party_in_a_later_fight_writes_all_that_the_night_has_cost():
    first = zk.start(write_night(), seed=1)
    first.do("set", "Aki", wounds=2)
    write_party(next_battle(first), Path("party.yaml").absolute())
    fight = zk.load("night.yaml").fights[1]
    assert (fight.unit("Aki").wounds_left, allies(fight), fight.unit("Seimei").absent) == (2, ["Aki", "Kaze"], True)


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("gone.yaml", 'no file "gone.yaml"'),
        ("night.yaml", "names itself"),
        ("other.yaml", "cannot hold another"),
        ("party.yaml", "not a fight"),
        ("../gate.yaml", "outside the adventure's folder"),
        ("gate", 'no recipe "gate"'),
        ("siege", "must be of one game"),
        ("{file: gate.yaml, rest: -1}", "too low"),
        ("{file: gate.yaml, rest: long}", "not a whole number"),
        ("{file: gate.yaml, rset: 1}", 'Did you mean "rest"'),
        ("{file: gate.yaml, difficulty: hard}", "Only a recipe"),
        ("{rest: 1}", "This is no fight"),
        ("{zones: [A], links: [A -- B]}", 'no zone called "B"'),
    ],
)
def test_a_bad_entry_is_named_by_file_and_line(entry, words):
    Path("other.yaml").write_text("fights: [night.yaml]\n")
    (found,) = zk.check(write_night(f"party: party.yaml\nfights:\n  - gate.yaml\n  - {entry}\n")).errors
    assert (found.file, found.line) == ("night.yaml", 4)
    assert words in found.message


def test_a_fault_is_told_once_where_it_is_written():
    write_night(
        "party:\n  - {name: Aki, template: samuray}\nfights:\n  - {zones: [A]}\n  - {zones: [B]}\n  - bad.yaml\n"
    )
    Path("bad.yaml").write_text(GATE.replace("zone: Yard}", "zone: Yarn}"))
    assert [(each.file, each.line) for each in zk.check("night.yaml").errors] == [("night.yaml", 2), ("bad.yaml", 8)]


def test_saving_keeps_its_lines_and_elsewhere_holds_a_copy_of_each_fight():
    night = zk.load(write_night(f"format: 1\n# Tuesday\n{NIGHT}"))
    assert zk.save(night, "copy.yaml").read_text() == Path("night.yaml").read_text()
    moved = zk.load(zk.save(night, "far/night.json"))
    assert (moved.rests, [each.units for each in moved.fights]) == (night.rests, [each.units for each in night.fights])


def test_an_adventure_can_be_a_recipe_which_the_plain_list_leaves_out(monkeypatch, capsys):
    write_night()
    Path("shipped.yaml").write_text(
        "title: Two Hills\nfights:\n  - {layout: standard}\n  - {layout: standard, difficulty: hard}\n"
    )
    monkeypatch.setattr(
        "zonekit.builders.cookbook._shipped_files", lambda: {"two-hills": Path("shipped.yaml").absolute()}
    )
    assert (zk.recipes(), zk.recipes("konsei"), [each.name for each in zk.recipes(adventures=True)]) == (
        [],
        [],
        ["two-hills"],
    )
    assert main(["recipes"]) == 0
    assert "two-hills" in capsys.readouterr().err
    assert (
        main(["new", "two-hills", "--party", "party.yaml", "--difficulty", "easy", "--seed", "4", "-o", "mine.yaml"])
        == 0
    )
    made = zk.load("mine.yaml")
    assert made == zk.recipe("two-hills", party="party.yaml", difficulty="easy", seed=4)
    assert [(each.difficulty, allies(each)) for each in made.fights] == [
        ("easy", ["Aki", "Kaze"]),
        ("normal", ["Aki", "Kaze"]),
    ]
    assert Path("mine.yaml").read_text().count("party.yaml") == 1


def test_what_takes_one_fight_says_how_to_give_it_one(capsys):
    night = zk.load(write_night())
    for call in (zk.odds, zk.routes, zk.tune, zk.network, zk.improvise, lambda each: zk.export(each, "map.png")):
        with pytest.raises(zk.EncounterError, match=r"--fight 1.*fights\[0\]"):
            call(night)
    assert main(["show", "night.yaml", "--fight", "2", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["title"] == "The Hall"
    assert main(["show", "night.yaml", "--fight", "4"]) == main(["show", "gate.yaml", "--fight", "1"]) == 1


def test_those_who_were_saved_stay_behind_and_a_hero_who_changed_or_left_goes_on_hurt():
    write_night()
    oni = {"name": "Oni", "rank": "elite", "side": "enemies", "zone": "Yard"}
    porter = {"name": "Porter", "template": "villager", "captive": True, "side": "allies", "zone": "Yard"}
    events = [
        {"when": {"wounded": "Aki", "to": 3}, "units": "Aki", "becomes": {"name": "The Fury", "attack": 9}},
        {"when": {"wounded": "Kaze", "to": 1}, "withdraw": "Kaze"},
    ]
    fights = [
        {"zones": ["Road", "Yard"], "units": [oni, porter], "events": events},
        {"zones": ["Road", "Yard"], "units": [oni]},
    ]
    first = zk.start({"party": "party.yaml", "fights": fights})
    first.do("set", "Aki", wounds=3)
    first.do("set", "Kaze", wounds=1)
    assert {unit.name: unit.out for unit in first.scene().units}.items() >= {"The Fury": "", "Kaze": "withdrew"}.items()
    second = next_battle(zk.load(zk.save(first, "tonight.json")))
    assert wounds(second) == {"Aki": 3, "Kaze": 1}
    assert second.encounter.unit("Aki").attack != 9
    write_party(zk.start(first.encounter), Path("saved.yaml"))
    assert "Porter" not in Path("saved.yaml").read_text()


@pytest.mark.parametrize("is_shared", [True, False])
def test_a_homebrew_condition_lasts_where_the_next_fight_knows_it(is_shared):
    write_night()
    homebrew = {"gimmicks": [{"name": "hexed", "like": "poisoned"}]}
    fights = [{"zones": ["Fen"], **({} if is_shared else homebrew)}, {"zones": ["Road"]}]
    first = zk.start({"party": "party.yaml", "fights": fights, **(homebrew if is_shared else {})})
    first.do("condition", "Aki", condition="hexed")
    assert [each.name for each in next_battle(first).encounter.unit("Aki").conditions] == ["hexed"] * is_shared


def test_a_table_in_a_file_is_shared_by_every_fight():
    Path("fights").mkdir()
    Path("omens.csv").write_text("d6,Result\n1-3,none\n4-6,A crow calls.\n")
    Path("fights/a.yaml").write_text("zones: [Fen]\nevents: [{round: 2, roll: omens}]\n")
    night = zk.load(write_night("party: party.yaml\ntables: [omens.csv]\nfights: [fights/a.yaml, standard]\n"))
    for each in (night, zk.load(zk.save(night, "far/night.yaml"))):
        assert [[table.name for table in fight.tables] for fight in each.fights] == [["omens"], ["omens"]]
