"""A player who stays away: not in the fight, and never lost."""

import json

import pytest

import zonekit as zk
from zonekit.builders.party_files import write_party
from zonekit.files.reader import read_file

PARTY = [{"name": "Aki", "template": "samurai"}, {"name": "Seimei", "template": "onmyoji", "absent": "yes"}]
FILES = {
    "party.yaml": "party:\n  - {name: Aki, template: samurai}\n  - {name: Seimei, template: onmyoji, absent: yes}\n",
    "party.json": json.dumps({"party": [PARTY[0], {**PARTY[1], "absent": True}]}),
    "party.csv": "Name,Template,Absent\nAki,samurai,\nSeimei,onmyoji,TRUE\n",
}
FIGHT = """\
title: The Yard
zones: [{name: Road, role: allied rear}, {name: Yard, role: enemy rear}]
links: [Road -- Yard]
party: party.yaml
units:
  - {name: Seimei, zone: Yard}
  - {name: Levy, template: spears, side: allies, commander: Seimei}
  - {name: Oni, template: oni warrior, side: enemies, zone: Yard}
objectives:
  - {reach: Yard, units: [Aki, Seimei]}
  - {all: [{reach: Yard, units: Seimei}, {defeat: Oni}]}
  - {side: enemies, defeat: Seimei}
events:
  - {round: 2, do: [{units: Seimei, damage: 1}, {units: Oni, damage: 1}]}
  - {when: {reach: Yard, units: Seimei}, description: The seal glows.}
  - {round: 3, remove_unit: Seimei, add_unit: {name: Imp, template: ko-oni, zone: Yard}}
script:
  - {unit: Seimei, move: Road}
"""


def names(units):
    return [unit["name"] if isinstance(unit, dict) else unit.name for unit in units]


@pytest.fixture
def fight(folder):
    (folder / "party.yaml").write_text(FILES["party.yaml"])
    (folder / "yard.yaml").write_text(FIGHT)
    return zk.load("yard.yaml")


@pytest.mark.parametrize("file", FILES)
def test_each_kind_of_party_file_can_say_who_is_absent(folder, file):
    (folder / file).write_text(FILES[file])
    (folder / "a.yaml").write_text(f"zones: [Road]\nparty: {file}\n")
    assert names(zk.load("a.yaml").units) == ["Aki"]
    assert names(zk.start("a.yaml").scene("players").units) == ["Aki"]


def test_whatever_names_an_absent_hero_goes_on_without_them(fight):
    assert names(fight.units) == ["Aki", "Levy", "Oni"]
    assert fight.unit("Levy").commander is None
    reach, both = fight.objectives
    assert reach.units == ("Aki",)
    assert [part.defeat for part in both.all] == [("Oni",)]
    blow, arrival = fight.events
    assert [change.units for change in blow.do] == [("Oni",)]
    assert names(arrival.do[0].add_unit) == ["Imp"]
    assert not fight.script
    notes = {each.line: each.message for each in zk.check(fight).warnings if "is absent" in each.message}
    assert sorted(notes) == [7, 10, 11, 12, 14, 15, 16, 18]
    assert "left out" in notes[12]
    assert zk.start(fight, seed=1).play_out()


def test_a_table_keeps_the_faces_of_an_entry_that_named_them():
    entries = {"1-3": {"target": "Moss", "add_aspect": "Cursed"}, "4-6": {"target": "Wren", "add_aspect": "Cursed"}}
    party = [{"name": "Wren"}, {"name": "Moss", "absent": True}]
    stated = {"game": "freeform", "zones": ["Hall"], "party": party, "tables": [{"name": "luck", "entries": entries}]}
    without = {**stated, "party": party[:1], "tables": [{"name": "luck", "entries": {**entries, "1-3": "none"}}]}
    assert zk.start(stated).encounter.tables == zk.start(without).encounter.tables


def test_an_edit_keeps_the_absent_and_all_that_names_them(fight, folder):
    edited = fight.with_unit("Aki", name="Akira").with_event(1, round=4).with_objective(1, by_round=9)
    zk.save(edited.with_unit("Seimei", name="Abe"), "yard.yaml")
    back = zk.load("yard.yaml").with_unit("Abe", absent=False)
    assert back.unit("Abe").zone == "Yard"
    assert back.unit("Levy").commander == "Abe"
    assert [each.round for each in back.events] == [2, None, 4]
    assert [each.by_round for each in back.objectives] == [None, 9, None]
    assert back.script
    assert (folder / "party.yaml").read_text() == FILES["party.yaml"]


def test_a_slip_in_an_absent_member_is_found():
    (found,) = zk.check({"zones": ["Road"], "party": [PARTY[0], {**PARTY[1], "template": "onmyogi"}]}).errors
    assert "onmyogi" in found.message


@pytest.mark.parametrize("recipe", ["mountain-combat", "river-crossing"])
def test_enemies_are_sized_to_those_who_are_here(recipe, folder):
    party = zk.start(zk.recipe(recipe, seed=1)).party[:]
    two = zk.recipe(recipe, party=party[2:], seed=3)
    made = zk.recipe(recipe, party=[*({**each, "absent": True} for each in party[:2]), *party[2:]], seed=3)
    assert made.units == two.units != zk.recipe(recipe, party=party, seed=3).units
    assert made.with_enemies("hard", seed=1).units == two.with_enemies("hard", seed=1).units
    assert names(made.with_enemies("hard", seed=1).stated("party")) == names(party)
    again = zk.recipe(zk.save(made, "made.yaml"), party=party, seed=3)
    assert names(again.units)[: len(party)] == names(party)


def test_another_leader_commands_the_army_of_one_who_is_absent():
    party = [{"name": "Kiyo", "command": 4, "absent": True}, {"name": "Renji", "command": 1}]
    armies = [{"side": "allies", "commander": "Kiyo"}]
    made = zk.start({"game": "l5r", "zones": ["Ford"], "party": party, "armies": armies}).encounter
    assert made.commander("allies").name == "Renji"
    assert made.with_unit("Kiyo", absent=False).commander("allies").name == "Kiyo"


def test_a_saved_battle_keeps_its_own_cast_and_the_file_its_own_word(fight, folder):
    battle = zk.start(fight, seed=1)
    battle.do("set", "Aki", wounds=1)
    zk.save(battle, "tonight.json")
    swapped = (
        "party:\n  - {name: Aki, template: samurai, absent: yes}\n  - {name: Seimei, template: onmyoji, fate: 3}\n"
    )
    (folder / "party.yaml").write_text(swapped)
    saved = zk.load("tonight.json")
    assert names(saved.scene().units)[:2] == ["Aki", "Levy"]
    assert fight.with_party(saved.party).unit("Aki") == fight.with_party(battle.party).unit("Aki")
    assert [(each["name"], each.get("absent")) for each in saved.party] == [("Aki", None), ("Seimei", True)]
    write_party(saved, folder / "party.yaml")
    aki, seimei, *_ = read_file(folder / "party.yaml").data["party"]
    assert (aki["absent"], aki["wounds_left"]) == ("yes", "1")
    assert seimei == {"name": "Seimei", "template": "onmyoji", "fate": "3"}


def test_a_party_saved_under_another_name_has_the_absent_too(fight, folder):
    write_party(zk.start(fight), folder / "other.yaml")
    assert names(zk.recipe("standard", party="other.yaml", seed=1).absent) == ["Seimei"]


def test_what_only_an_absent_heros_event_brings_is_left_out_with_it():
    summons = {
        "when": {"reach": "Yard", "units": "Seimei"},
        "add_unit": {"name": "Imp", "rank": "elite", "zone": "Yard"},
    }
    stated = {"zones": ["Road", "Yard"], "party": PARTY, "events": [summons]}
    stated["objectives"] = [{"defeat": "Imp"}, {"reach": "Yard"}]
    fight = zk.start(stated).encounter
    assert ([each.kind for each in fight.objectives], fight.events) == (["reach"], ())
    assert any("Imp comes only" in each.message for each in zk.check(fight).warnings)
    assert len(fight.with_objective(0, by_round=3).with_unit("Seimei", absent=False).objectives) == 2


def test_a_foe_who_shares_an_absent_members_name_stays_in_the_fight():
    foe = zk.recipe("river-crossing", seed=1).leaders("enemies")[0].name
    made = zk.recipe("river-crossing", party=[{"name": "Aki"}, {"name": foe, "absent": True}], seed=1)
    assert (names(made.absent), names(made.leaders("enemies"))) == ([foe], [f"{foe} 2"])


@pytest.mark.parametrize(
    "text",
    [
        "party: [{name: A, rank: lord}, {name: Ume, rank: lord, absent: y}, {name: B, rank: minion, commander: Ume}]",
        "game: l5r\nparty: [{name: Aki}, {name: Ume, absent: yes}]\narmy: {commander: Ume}",
    ],
)
def test_an_absent_commander_keeps_their_command_when_the_party_is_saved(folder, text):
    (folder / "a.yaml").write_text(f"{'game: l5r' * ('l5r' in text)}\nzones: [Road]\nparty: party.yaml\n")
    for work in (zk.load, zk.start, lambda file: zk.load(zk.save(zk.start(file), "tonight.json"))):
        (folder / "party.yaml").write_text(text)
        write_party(work("a.yaml"), folder / "party.yaml")
        assert "commander: Ume" in (folder / "party.yaml").read_text()
