"""The shipped recipes, and the point that each sample battle is there to make."""

import pytest

import zonekit as zk
from zonekit.play.actions import Action

NAMES = [recipe.name for recipe in zk.recipes("konsei")]
QUICK_MIX = [
    "mountain-combat",
    "fortress-assault",
    "marsh-yoma-hunt",
    "spirit-realm-invasion-defense",
    "urban-yoma-battle",
    "underground-graveyard-exploration",
    "spirit-realm-crack-defense",
    "standard",
]
SAMPLES = ["bridge-duel", "bridge-gunfire", "spear-wall", "flank-pincer", "core-dissolution"]


def card(scene, name):
    return next(card for card in scene.zones if card.name == name)


def token(scene, name):
    return next(token for token in scene.units if token.name == name)


def up_to_line(name, line):
    """The sample battle, just after that line of its script."""
    battle = zk.start(name, seed=0)
    while battle.steps[-1].attempt.cue < line:
        battle.step()
    return battle


@pytest.mark.parametrize("name", NAMES)
def test_a_recipe_has_no_error_and_at_most_the_warning_that_the_book_itself_earns(name):
    findings = zk.check(zk.recipe(name, seed=1))
    assert [finding.message for finding in findings if "two at most" not in finding.message] == []


@pytest.mark.parametrize("name", QUICK_MIX)
def test_a_quick_mix_recipe_comes_with_a_party_of_four_in_its_rear_and_an_objective(name):
    encounter = zk.recipe(name, seed=2)
    party = [unit for unit in encounter.units if unit.side == "allies"]
    assert [(unit.rank, encounter.zone(unit.zone).role) for unit in party] == [("lord", "allied rear")] * 4
    assert any(goal.side == "allies" for goal in zk.start(encounter).scene().goals)


def test_the_standard_field_has_eight_zones_and_eleven_links():
    graph = zk.recipe("standard", seed=0).graph()
    assert (len(graph), graph.number_of_edges()) == (8, 11)
    assert set(graph["Core"]) == {"Allied Front", "Enemy Front", "Allied Flank", "Enemy Flank"}


def test_the_seed_puts_rockfall_traps_in_one_or_two_places_on_the_mountain():
    placings = {
        tuple(zone.name for zone in encounter.zones if "rockfall trap" in [each.name for each in zone.gimmicks])
        for encounter in (zk.recipe("mountain-combat", seed=seed) for seed in range(12))
    }
    assert {len(places) for places in placings} == {1, 2}
    assert len(placings) > 2


def test_the_defenders_start_out_holding_the_fortress_gate():
    scene = zk.start(zk.recipe("fortress-assault", seed=0)).scene()
    assert card(scene, "castle gate").control == "enemies"
    assert (token(scene, "Lord of the Castle").rank, token(scene, "Lord of the Castle").zone) == ("lord", "main keep")


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_battle_is_won_on_its_last_line_with_no_die_left_to_chance(name):
    battle = zk.start(name, seed=0)
    assert battle.play_out().winner == "allies"
    assert (battle.steps[-1].attempt.cue, battle.steps[-1].used) == (len(battle.encounter.script), 0)


def test_nobody_crosses_the_bridge():
    battle = zk.start("bridge-duel", seed=0)
    battle.play_out()
    scenes = [step.scene("gm") for step in battle.steps]
    assert card(scenes[0], "Bridge").blockade is None
    assert {card(scene, "Bridge").blockade for scene in scenes[1:]} == {"allies"}
    assert {token(scene, "Ko-oni").zone for scene in scenes} == {"East Bank", "Bridge"}


def test_gunfire_lifts_the_blockade():
    charge = Action("move", "Masa", "Bridge")
    assert up_to_line("bridge-gunfire", 2).state.suppose("Masa").quote(charge).target == 15
    battle = up_to_line("bridge-gunfire", 3)
    assert card(battle.scene(), "Bridge").blockade is None
    assert battle.state.suppose("Masa").quote(charge).target == 11


def test_the_spear_wall_leaves_the_raiders_defenseless_under_the_bows():
    battle = up_to_line("spear-wall", 2)
    assert card(battle.scene(), "Allied Front").figures["allies"] == 7  # 1.5 + 2, yari 1, Presence 1, stance 1
    assert "Defenseless" in token(battle.scene(), "Raiders").conditions
    battle.play_out()
    assert token(battle.scene(), "Raiders").count == 3


def test_the_pincer_closes_only_when_both_sides_have_attacked():
    assert "pincer" not in card(up_to_line("flank-pincer", 2).scene(), "Enemy Front").badges
    battle = up_to_line("flank-pincer", 3)
    assert "pincer" in card(battle.scene(), "Enemy Front").badges
    assert battle.quote("attack", "Genzaburo", "Oni").target == 14 - 2


def test_the_core_dissolves_and_the_enemy_rear_routs():
    battle = zk.start("core-dissolution", seed=0)
    assert card(battle.scene(), "Core").role == "core"
    assert battle.play_out().round == 3
    assert card(battle.scene(), "Core").role == ""
    assert token(battle.scene(), "Bows").out == "routed"


def test_a_recipes_seed_settles_its_dice_and_is_written_only_where_there_are_any():
    assert {zk.recipe("the-salt-store", seed=seed).unit("Salt Boilers").count for seed in range(12)} == {4, 5, 6}
    assert zk.recipe("the-bell-keeper", seed=5).stated("seed") is None


@pytest.mark.parametrize(
    ("name", "beats"),
    [
        ("the-bell-keeper", ["becomes The Bell Serpent", "learns of a clock", "The Bell Serpent withdraws"]),
        ("the-salt-store", ["frees Omitsu", "is taken alive", "Omitsu gets away"]),
        ("field-of-crows", ["on Omens", "The dead stir", "hold Banner Mound"]),
    ],
)
def test_a_story_that_is_won_has_been_told(name, beats):
    battles = (zk.start(zk.recipe(name, seed=seed), seed=seed) for seed in range(9))
    told = repr(next(battle for battle in battles if battle.play_out().winner == "allies").log)
    assert [beat for beat in beats if beat not in told] == []
