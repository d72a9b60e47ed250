"""Parties, and enemies to suit them."""

from collections import Counter
from itertools import pairwise

import pytest

import zonekit as zk

WEIGHT = {"lord": 7, "elite": 4, "veteran": 3, "minion": 2, "mob": 0}
SKETCH = "[Camp] -- [Ford] <=> [Ridge]"


def enemies(encounter):
    return [unit for unit in encounter.units if unit.side == "enemies"]


def party_of(size):
    return [{"name": f"Hero {number}", "template": "samurai"} for number in range(size)]


@pytest.mark.parametrize(
    ("difficulty", "ranks", "mobs"),
    [
        ("easy", {"elite": 1, "minion": 1}, {4, 5, 6}),
        ("normal", {"elite": 1, "minion": 2}, {6, 7, 8}),
        ("hard", {"elite": 2, "veteran": 1, "minion": 2}, {0}),
        ("lethal", {"lord": 1, "elite": 2, "veteran": 1, "minion": 3}, {0}),
    ],
)
def test_four_characters_meet_the_books_force(difficulty, ranks, mobs):
    forces = [enemies(zk.recipe("standard", difficulty=difficulty, seed=seed)) for seed in range(12)]
    assert all(Counter(unit.rank for unit in force if unit.rank != "mob") == ranks for force in forces)
    assert {sum(unit.count for unit in force if unit.rank == "mob") for force in forces} == mobs


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard", "lethal"])
def test_the_enemies_grow_with_the_party(difficulty):
    forces = [enemies(zk.recipe("standard", party=party_of(n), difficulty=difficulty, seed=1)) for n in range(2, 7)]
    weights = [sum(WEIGHT[unit.rank] for unit in force) for force in forces]
    assert all(smaller <= larger for smaller, larger in pairwise(weights))
    assert weights[0] < weights[2] < weights[4]


def test_a_party_file_replaces_the_sample_party(tmp_path):
    file = tmp_path / "party.yaml"
    file.write_text("party:\n  - {name: Aki, template: spearman}\n  - {name: Rin, template: shinobi}\n", "utf-8")
    party = [unit for unit in zk.recipe("mountain-combat", party=file, seed=1).units if unit.side == "allies"]
    assert [(unit.name, unit.zone) for unit in party] == [("Aki", "Rear"), ("Rin", "Rear")]


@pytest.mark.parametrize("name", [recipe.name for recipe in zk.recipes("konsei")])
def test_every_recipe_takes_a_party_of_ones_own(name):
    encounter = zk.recipe(name, party=party_of(3), seed=1)
    party = [unit.name for unit in encounter.units if unit.side == "allies" and not unit.captive]
    assert party == ["Hero 0", "Hero 1", "Hero 2"]
    assert zk.start(encounter, seed=1).play_out().kind != "round limit"


def test_a_reroll_keeps_the_map_the_party_and_the_enemies_that_the_story_needs():
    before = zk.recipe("fortress-assault", difficulty="lethal", seed=1)
    after = before.with_enemies("easy", seed=2)
    assert (after.zones, after.links, after.objectives) == (before.zones, before.links, before.objectives)
    assert {unit.name for unit in enemies(after) if unit.rank != "mob"} == {
        "Lord of the Castle",
        "Strategist",
        "Gate Guards",
    }
    assert after.with_enemies("lethal", seed=1) == before.with_enemies("lethal", seed=1)


def test_a_sketch_gets_enemies_at_the_far_end_and_an_objective():
    encounter = zk.sketch(SKETCH, party=party_of(4), difficulty="hard", seed=3)
    assert {unit.zone for unit in enemies(encounter)} == {"Ridge"}
    assert [goal.text for goal in zk.start(encounter).scene().goals] == ["Defeat all the enemies"]


def test_a_headquarters_commands_every_squad():
    squads = [unit for unit in enemies(zk.recipe("track-the-onmyoji", seed=1)) if unit.rank == "minion"]
    assert [unit.commander for unit in squads] == ["Doman", "Doman"]


def test_an_unknown_difficulty_is_refused_with_the_nearest():
    with pytest.raises(zk.EncounterError, match='Did you mean "lethal"'):
        zk.recipe("standard", seed=1).with_enemies("leathal")


def test_a_party_comes_out_of_a_battle_with_its_wounds_and_what_is_left_in_its_pockets():
    members = [{"name": "Kaze", "template": "ronin", "items": ["healing salve 2", "antidote"]}]
    battle = zk.start(zk.recipe("standard", party=members, seed=1), seed=1)
    battle.do("set", "Kaze", wounds=1)
    battle.do("condition", "Kaze", condition="curse")
    battle.do("use", "Kaze", "Kaze", technique="healing salve")
    kaze = zk.recipe("standard", party=battle.game.party(battle.encounter, battle.state), seed=1).unit("Kaze")
    assert (kaze.wounds_left, [each.name for each in kaze.conditions]) == (2, ["curse"])
    assert [(item.name, item.uses) for item in kaze.items] == [("Healing Salve", 1), ("antidote", None)]
