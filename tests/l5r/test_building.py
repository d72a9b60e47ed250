"""Recipes, rolled and sketched maps, validation, and what the Designer and the tuner ask of the game."""

import pytest

import zonekit as zk
from tests.l5r.fields import aim, ally, design, foe
from zonekit.games.l5r.design.parts import HouseRules
from zonekit.games.l5r.game import GAME
from zonekit.games.l5r.terms import FEATURES
from zonekit.model.words import DIFFICULTIES
from zonekit.play.dice import Dice
from zonekit.play.kit.game import play_out
from zonekit.play.table import Table

RECIPES = ["river-crossing", "mountain-pass", "siege"]


def win_rate(encounter, battles):
    wins = 0
    for seed in range(battles):
        state = GAME.begin(encounter)
        play_out(state, Table(Dice(seed)))
        assert state.outcome.kind != "round limit"
        wins += state.outcome.winner == "allies"
    return wins / battles


@pytest.mark.sweep(1)
@pytest.mark.parametrize("name", RECIPES)
def test_harder_is_harder_and_normal_is_usually_won(name):
    encounters = [zk.recipe(name, difficulty=each, seed=1) for each in DIFFICULTIES]
    easy, normal, hard, lethal = (win_rate(each, 80) for each in encounters)
    assert easy >= normal > hard > lethal and normal > 0.5
    assert [list(zk.check(each)) for each in encounters] == [[]] * 4


@pytest.mark.parametrize("name", RECIPES)
@pytest.mark.parametrize("size", [1, 2, 6])
def test_a_party_replaces_the_allied_leaders_and_the_enemy_scales(name, size):
    names = ["Daigo", "Saburo", "Oka", "Pei", "Rin", "Sen"][:size]
    party = [{"name": each, "template": "captain", "cohort": "archers"} for each in names]
    sample, encounter = zk.recipe(name, seed=1), zk.recipe(name, party=party, seed=1)
    assert [(each.name, each.zone) for each in encounter.leaders("allies")] == [
        (each, sample.unit("Natsu").zone) for each in names
    ]
    assert (len(encounter.leaders("enemies")) > len(sample.leaders("enemies"))) == (size > 4)
    assert zk.start(encounter, seed=1).play_out()


def test_the_sample_battle_plays_on_its_own_dice_and_makes_its_points():
    battle = zk.start("battle-of-the-ford", seed=1)
    assert battle.play_out()[::2] == ("allies", 3) and battle.steps[-1].used == 0
    log = repr(battle.log)
    for point in ("Cavalry withdraw", "Archers cannot complete", "Isamu withdrew", "(Market) is fulfilled", "40 of 38"):
        assert point in log


def test_enemies_are_rolled_afresh_without_growing():
    first = zk.recipe("siege", difficulty="hard", seed=1)
    again = [first.with_enemies("hard", seed=seed) for seed in (1, 1, 2, 3, 4)]
    assert again[0] == again[1] and len({each.units for each in again}) > 1
    assert {each.army("enemies") for each in again} == {first.army("enemies")}


def test_a_rolled_battlefield_is_ready_to_play_and_any_feature_may_come_up():
    fields = [zk.improvise(game="l5r", seed=seed) for seed in range(25)]
    assert {zone.feature for field in fields for zone in field.zones} == set(FEATURES)
    for field in fields:
        assert not zk.check(field) and win_rate(field, 1) in (0, 1)


def test_a_sketch():
    sketch = zk.sketch("[Lookout (hill)] ── [Ford (River, dangerous)] ── [Old Town (outpost, concealed)]")
    assert sketch.game == "l5r"
    assert [(zone.feature, zone.terrain, zone.fortification, zone.hidden) for zone in sketch.zones] == [
        ("hill", ("elevated",), "none", False),
        ("river", ("entangling", "recessed", "dangerous"), "none", False),
        ("town", ("confining", "obscuring"), "outpost", True),
    ]
    assert zk.start(zk.sketch("[Lookout (hill)] ── [Ford (river)]", difficulty="easy", seed=1), seed=1).play_out()


@pytest.mark.parametrize(("text", "why"), [("[A (hill, river)]", "one feature"), ("[A (hil)]", 'Did you mean "hill"')])
def test_a_faulty_sketch(text, why):
    with pytest.raises(zk.EncounterError, match=why):
        zk.sketch(text, game="l5r")


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"zones": {"A": "rivr"}}, 'Did you mean "river"'),
        ({"units": [ally(cohort="cavalary")]}, 'Did you mean "cavalry"'),
        ({"units": [ally(side="neutral")]}, "no side"),
        ({"units": [ally(fortified=True)]}, "no fortification"),
        ({"units": [ally(fire=3)]}, "missing ring"),
        (
            {"units": [ally(fortified=True), foe(fortified=True)], "zones": {"A": {"fortification": "woods"}}},
            "holds one",
        ),
        ({"allies": {"commander": "Ren"}}, "not a leader of the allies"),
        ({"allies": {"strength": 0}}, "too low"),
        ({"armies": [{"side": "allies"}] * 2}, "two armies"),
        ({"objectives": [aim("capture a position", zone="A")]}, "no fortification to capture"),
        ({"objectives": [aim("cut off the head")]}, 'Add "unit"'),
        ({"objectives": [aim("cut off the head", unit="Aya")]}, "Name a foe"),
        ({"events": [{"round": 2}]}, "Say what happens"),
        ({"events": [{"round": 2, "panic": 5}]}, '"side" goes with'),
        ({"events": [{"round": 2, "add_unit": foe()}]}, "Ren"),
        ({"house_rules": {"round_limt": 3}}, 'Did you mean "round_limit"'),
    ],
)
def test_errors(fields, why):
    with pytest.raises(zk.EncounterError, match=why):
        design(**fields)


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"links": ["A -- B"]}, "No cohort can reach"),
        ({"links": [], "units": [ally(), foe(zone="B")]}, "cannot reach each other"),
        (
            {"links": [{"zones": "A -- B", "hidden": True}], "units": [ally(), foe(zone="B", style="hold")]},
            "hidden link",
        ),
        ({"units": [ally(style="hold"), foe(zone="C", style="hold")]}, "Every leader holds"),
        ({"units": [ally()]}, "enemies have no leader"),
        ({"units": [ally(ring=6), foe()]}, "stop at 5"),
        ({"units": [ally(cohort="mystics"), foe()]}, "no Theology"),
        ({"allies": {"panic": 41}}, "starts beaten"),
        ({"events": [{"round": 31, "reveal": "A"}]}, "never happens"),
        ({"events": [{"round": 2, "cut_link": "A -- C"}]}, "no link to cut"),
    ],
)
def test_warnings(fields, why):
    assert why in str(zk.check(design(**fields)).warnings) and why not in str(zk.check(design()).warnings)


def test_renaming_follows_into_events_and_objectives():
    siege = zk.recipe("siege", seed=1).with_zone("Moat", name="Ditch").with_zone("Gatehouse", name="Gate")
    assert (siege.events[0].do[0].open_link, siege.objectives[0].zone) == (("Ditch", "Castle Town"), "Gate")
    assert siege.with_unit("Kiyo", name="Kei").army("allies").commander == "Kei"


def test_each_design_form_fills_in_to_a_valid_edit():
    siege = zk.recipe("siege", seed=1)

    def filled(form):
        samples = {"text": "New", "number": 2, "dice": "1d6", "link": "Moat -- Keep", "flag": False}
        values = {each.name: samples.get(each.kind) or each.choices[-1] for each in form.blanks if each.required}
        return values | dict(form.fixed) | ({"side": "allies"} if "side" in values else {})

    forms = GAME.forms(siege)
    for form in forms.objectives:
        assert len(siege.with_objective(**filled(form)).objectives) == 2
    for form in forms.events:
        terrain = {"feature": "swamp"} if form.name == "change_zone" else {}
        assert getattr(siege.with_event(round=2, **filled(form), **terrain).events[-1].do[0], form.name)
    rules = {each.name: each.default for each in forms.details[0].blanks}
    assert siege.with_details(house_rules=rules).house_rules == HouseRules()


def test_adjustments_and_omissions_each_make_another_playable_encounter():
    siege = zk.recipe("siege", seed=1)
    harder, easier = (list(GAME.adjustments(siege, harder)) for harder in (True, False))
    without = list(GAME.omissions(siege))
    assert harder[0].encounter.army("enemies").strength == easier[0].encounter.army("enemies").strength + 10
    assert {"Without Masakado", "Without the outpost in Gatehouse", "Without Kenta in round 6"} <= {
        each.text for each in without
    }
    for variant in (each.encounter for each in (*harder, *easier, *without)):
        assert variant != siege and win_rate(variant, 1) in (0, 1)


def test_the_party_is_written_back_without_its_dead():
    battle = zk.start("siege", seed=1)
    battle.do("condition", "Tetsu", becomes="dead")
    party = GAME.party(battle.encounter, battle.state)
    again = zk.recipe("river-crossing", party=party, seed=1)
    assert [(each.name, each.command) for each in again.leaders("allies")] == [("Kiyo", 2), ("Natsu", 1), ("Michi", 2)]


def test_a_samples_enemies_are_rolled_for_the_difficulty():
    with pytest.warns(UserWarning, match="sample battle"):
        easy, lethal = (zk.recipe("battle-of-the-ford").with_enemies(level, seed=1) for level in ("easy", "lethal"))
    assert (easy.commander("enemies").template, lethal.commander("enemies").template) == ("captain", "general")
    assert easy.army("enemies").strength < lethal.army("enemies").strength


@pytest.mark.parametrize("seed", range(1, 5))
def test_rolled_armies_stand_in_line_before_their_commanders(seed):
    field = zk.improvise(game="l5r", seed=seed)
    for side, camp, line in (("allies", "Allied Camp", "Near"), ("enemies", "Enemy Camp", "Far")):
        wings = {zone.name for zone in field.zones if zone.name.startswith(line)}
        assert field.commander(side).zone == camp
        assert {leader.zone for leader in field.leaders(side) if leader != field.commander(side)} == wings
