"""An adventure in the Designer and the Stepper."""

from pathlib import Path

import pytest

import zonekit as zk
from tests.builders.nights import PARTY, wounds, write_night
from tests.widgets.driving import Widget
from tests.widgets.hands import Hands
from tests.widgets.test_designer import finished


def win(stepper, aki=2):
    stepper.battle.do("set", "Aki", wounds=aki)
    stepper.battle.do("end", winner="allies")
    stepper._session.unsaved = True
    stepper._session.refresh()


def test_one_click_goes_on_and_a_restart_finds_the_same_fight(folder):
    stepper = zk.Stepper(write_night(), file="tonight.json", seed=1)
    hands = Hands(stepper)
    hands.set("Allies played by", "gm typed")
    win(stepper)
    hands.press("Next fight: The Hall")
    assert "Aki has 2 of 5 Wounds left" in hands.text("notice")
    for again in (zk.Stepper("night.yaml", file="tonight.json"), zk.Stepper("tonight.json")):
        assert (again.battle.encounter.title, wounds(again.battle)["Aki"]) == ("The Hall", 2)
        assert again.battle.seats.played["allies"] == "gm"
    hands = Hands(again)
    win(again, aki=1)
    hands.press("Next fight: Mountain Combat")
    assert wounds(again.battle)["Aki"] == 2
    win(again)
    assert "last fight" in hands.text("card")
    assert not (folder / "earlier").exists()


def test_back_returns_to_the_fight_before_and_loses_nothing(folder):
    stepper = zk.Stepper(write_night(), file="tonight.json", seed=1)
    hands = Hands(stepper)
    win(stepper)
    hands.press("Next fight: The Hall")
    hands.press("Next action")
    played = stepper.battle.log
    hands.press("Back")
    hands.press("Back")
    assert (stepper.battle.encounter.title, stepper.battle.outcome.winner) == ("The Gate", "allies")
    stepper = zk.Stepper("tonight.json")
    hands = Hands(stepper)
    hands.press("Next fight: The Hall")
    hands.press("Forward")
    assert stepper.battle.log == played
    for _ in range(3):
        hands.press("Back")
    win(stepper, aki=4)
    hands.press("Next fight: The Hall")
    assert (wounds(stepper.battle)["Aki"], len(stepper.battle.steps)) == (4, 1)
    assert [file.name for file in (folder / "earlier").iterdir()] == ["tonight.json"]


def test_a_broken_later_fight_is_told_and_can_be_mended(folder):
    stepper = zk.Stepper(write_night(), file="tonight.json")
    hands, text = Hands(stepper), Path("night.yaml").read_text()
    win(stepper)
    Path("night.yaml").write_text(text.replace("zone: Hall", "zone: Hell"))
    hands.press("Next fight: The Hall", refused=True)
    assert "night.yaml, line 10" in hands.error
    Path("night.yaml").write_text(text.replace("Oni,", "Ogre,"))
    hands.press("Next fight: The Hall")
    assert stepper.battle.encounter.unit("Ogre 1")


def test_an_adventure_is_made_and_changed_with_forms(folder):
    write_night()
    hands = Hands(zk.Designer("gate.yaml"))
    hands.press("Open")
    hands.press("New adventure")
    hands.set("Title of the adventure, as it prints", "Red Dawn")
    hands.press("Add", {"Another fight": "Recipe: Mountain Combat"})
    hands.set("Rest before it", "2")
    hands.set("Difficulty", "hard")
    hands.press("Add", {"Another fight": "The Gate (gate.yaml)"})
    hands.press("Earlier")
    hands.press("Remove")
    made = zk.load("red-dawn.yaml")
    assert [(each.title, each.difficulty) for each in made.fights] == [("The Gate", None), ("Mountain Combat", "hard")]
    assert made.rests == (0, 2)
    hands.press("Undo")
    assert [each.title for each in zk.load("red-dawn.yaml").fights] == ["The Gate", "The Gate", "Mountain Combat"]
    hands.press("Redo")
    hands.press("Edit")
    assert zk.load("mountain-combat.yaml").units == made.fights[1].units
    hands.press("Notes")
    hands.set("Title of the encounter, as it prints", "The Ledge")
    hands.press("Back to the adventure")
    assert "2. The Ledge" in hands.buttons
    assert zk.load("red-dawn.yaml").rests == (0, 2)
    hands.set("As", "wiki page")
    hands.press("Players' booklet")
    assert b"## The Ledge" in hands.downloads["red-dawn-booklet.md"]
    assert not (folder / "earlier").exists()


def test_a_night_is_tested_with_both_kinds_of_players(folder):
    hands = Hands(zk.Designer(write_night()))
    hands.press("Simulate", {"Nights": "2", "Players": "both"})
    finished(hands, "nights")
    assert "Careless players" in hands.text()


def test_the_designer_starts_a_night_and_finds_it_again(folder):
    designer = zk.Designer(write_night())
    Hands(designer).press("Start the adventure")
    win(designer.stepper)
    Hands(designer.stepper).press("Next fight: The Hall")
    designer = zk.Designer()
    Hands(designer).press("Carry on with One Night: The Hall, round 1")
    assert wounds(designer.stepper.battle)["Aki"] == 2
    designer = zk.Designer("night.yaml")
    Hands(designer).press("Start the adventure")
    assert designer.stepper.battle.encounter.title == "The Hall"
    assert sorted(file.name for file in folder.glob("**/*.*")) == [
        "gate.yaml",
        "night.json",
        "night.yaml",
        "party.yaml",
    ]


def test_a_tick_keeps_a_hero_out_of_this_fight_until_the_party_is_saved(folder):
    write_night()
    designer = zk.Designer("gate.yaml")
    hands, before = Hands(designer), designer.encounter.stated("units")
    hands.press("Units")
    hands.tick("absent", "Kaze")
    hands.tick("absent", "Kaze")
    assert designer.encounter.stated("units") == before
    hands.tick("absent", "Kaze")
    hands.tick("absent", "Seimei")
    assert [unit.name for unit in zk.load("gate.yaml").absent] == ["Kaze"]
    assert Path("party.yaml").read_text() == PARTY
    hands.press("Save the party")
    assert [unit.name for unit in zk.recipe("standard", party="party.yaml").absent] == ["Kaze"]


@pytest.mark.slow
def test_a_night_in_the_browser(lab):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(lab.folder)
        write_night()
    lab.run("import zonekit as zk\ndesigner = zk.Designer('night.yaml')\ndesigner")
    widget = Widget(lab)
    widget.press("2. The Hall")
    widget.type("Rest before it", "1")
    widget.press("Start the adventure")
    widget.press("GM")
    widget.press("End the battle")
    widget.choose("Winner", "allies")
    widget.press("Do it")
    widget.press("Next fight: The Hall")
    widget.shows("Fight 2 of 3 · The Hall")
    widget.shows("gets back 1 Wound")
    lab.map(1).where("zone", "Stair")


def test_one_who_is_absent_all_night_is_in_no_fight(folder):
    party = "party: [{name: Aki, template: samurai}, {name: Kaze, template: ronin}]"
    (folder / "all.yaml").write_text(f"{party}\nfights: [standard, mountain-combat]\n", encoding="utf-8")
    hands = Hands(zk.Designer("all.yaml"))
    hands.tick("absent", "Kaze")
    night = zk.load("all.yaml")
    assert [[unit.name for unit in fight.units if unit.side == "allies"] for fight in night.fights] == [["Aki"]] * 2
    hands.tick("absent", "Kaze")
    assert not any(fight.absent for fight in zk.load("all.yaml").fights)
    (folder / "all.yaml").write_text(f"{party}\nabsent: Kazu\nfights: [standard]\n", encoding="utf-8")
    assert 'line 2, absent: Nobody in the party is called "Kazu". Did you mean "Kaze"?' in str(zk.check("all.yaml"))


def test_an_adventure_opens_after_an_absent_hero_has_left_the_party(folder):
    party = "party: [{name: Aki, template: samurai}, {name: Kaze, template: ronin}]"
    (folder / "party.yaml").write_text(party, encoding="utf-8")
    (folder / "all.yaml").write_text("party: party.yaml\nabsent: Oda\nfights: [standard]\n", encoding="utf-8")
    assert not zk.check("all.yaml").errors and 'called "Oda"' in str(zk.check("all.yaml").warnings)
    with pytest.warns(UserWarning, match='called "Oda"'):
        assert not zk.load("all.yaml").fights[0].absent
    hands = Hands(zk.Designer("all.yaml"))
    assert "no longer in the party" in hands.text()
    hands.tick("absent", "Kaze")
    assert "Oda" not in str(zk.check("all.yaml")) and zk.load("all.yaml").fights[0].unit("Kaze").absent
