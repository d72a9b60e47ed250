"""Files of format 1, which every later version must open. Never regenerate or edit them: add others."""

import json
from pathlib import Path

import pytest

import zonekit as zk

FILES = Path(__file__).parent / "format-1"


def test_a_konsei_encounter_with_its_party_and_homebrew():
    shrine = zk.load(FILES / "encounter.yaml")
    assert (len(shrine.zones), len(shrine.links), shrine.zone("Shrine").role) == (9, 13, "enemy rear")
    assert [(each.name, each.settings) for each in shrine.zone("Enemy Front").gimmicks] == [
        ("black ice", {"slip": 13}),
        ("narrow path", {"cap": 4}),
    ]
    assert (shrine.unit("Aki").courage, shrine.unit("Aki").zone, shrine.unit("Yuki 2").wounds) == (3, "Allied Front", 3)
    assert shrine.objectives[0].defeat == ("Yuki 1", "Yuki 2")
    assert zk.start(shrine, seed=1).play_out().round <= 12


def test_an_l5r_encounter():
    bridge = zk.load(FILES / "encounter-l5r.yaml")
    assert (bridge.zone("Bridge").fortification, bridge.unit("Goro").glory) == ("outpost", 25)
    assert zk.start(bridge, seed=1).play_out().round <= 12


def test_a_homebrew_file():
    homebrew = FILES / "homebrew.yaml"
    assert not zk.check(homebrew).errors
    ford = zk.recipe("frozen ford", include=homebrew, seed=1)
    assert "snow woman" in {unit.template for unit in ford.units}
    rolled = zk.improvise(ford, table="winter", rolls=[6, 3])
    assert [[each.name for each in zone.gimmicks] for zone in rolled.zones] == [["black ice", "forest"], []]


@pytest.mark.parametrize("name", ["battle.json", "battle-l5r.json"])
def test_a_saved_battle_reads_as_it_was_written_and_plays_on_from_any_step(name):
    saved, battle = json.loads((FILES / name).read_text(encoding="utf-8")), zk.load(FILES / name)
    told = [entry["text"] for step in saved["steps"][: saved["position"] + 1] for entry in step.get("log", ())]
    assert ([entry.text for entry in battle.log], battle.round) == (told, 2)
    for step in range(len(saved["steps"])):
        moment = battle.at(step=step)
        rebuilt, stored = moment.state.scene("gm"), moment.scene()
        arrived = [unit for unit in rebuilt.units if unit.out != "still to come"]
        assert [(unit.name, unit.zone) for unit in arrived] == [(unit.name, unit.zone) for unit in stored.units]
    assert battle.play_out().round <= 12


def test_an_objective_that_wins_does_so_in_its_file_and_in_a_saved_battle():
    folder = FILES.with_name("winning-objective")
    assert zk.load(folder / "encounter.yaml").objectives[0].wins
    battle = zk.load(folder / "battle.json")
    battle.do("tracks", side="allies", momentum=9)
    assert (battle.play_out().winner, battle.outcome.kind) == ("allies", "cut off the head")
