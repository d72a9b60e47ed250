"""Fitting a fight to its party. How well it does over many seeds is in tests/benchmarks/generating.py."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

import zonekit as zk
from tests.analysis.fights import fighter, konsei
from tests.builders.parties import PARTIES
from zonekit import games
from zonekit.analysis.fitting import fit
from zonekit.analysis.making import FitWarning
from zonekit.builders.generator.rolling import roll
from zonekit.games.konsei.state import sheet_of
from zonekit.model.scripts import ScriptWarning
from zonekit.play.kit.game import Scale

KONSEI, L5R = games.game_named("konsei"), games.game_named("l5r")
NOVICES = PARTIES["konsei"]["two novices"]
QUIET = {"jobs": 1, "progress": False}
SCALES = some.builds(Scale, some.integers(-6, 12), some.integers(-45, 45), some.integers(-4, 6), some.integers(0, 3))


def foes(encounter):
    return [unit.name for unit in encounter.units if unit.side == "enemies"]


def yard(**more):
    units = [fighter("Aki", "allies"), fighter("Lady Kiku", "enemies")]
    return konsei([*units, {"name": "Gaki", "template": "gaki", "side": "enemies", "zone": "Yard"}], **more)


@pytest.mark.sweep(1)
@pytest.mark.parametrize(
    ("game", "difficulty", "wins", "rounds"),
    [
        ("konsei", "normal", (0.8, 0.95), (3, 5)),
        ("konsei", "lethal", (0.25, 0.45), (5, 8)),
        ("l5r", "hard", (0.55, 0.75), (1, 30)),
    ],
)
def test_a_generated_fight_is_near_its_band_on_fresh_dice(game, difficulty, wins, rounds):
    party = PARTIES[game]["two novices"]
    made = zk.generate(game=game, party=party, difficulty=difficulty, goal="hold", seed=2, **QUIET)
    report = zk.simulate(made, 300, seed=99, **QUIET)
    assert wins[0] - 0.05 <= report.win_rate.value <= wins[1] + 0.05
    assert rounds[0] - 0.5 <= report.mean_rounds <= rounds[1] + 0.5
    assert sum(each.battles for each in report.endings if each.goal) > 150
    assert (made.difficulty, zk.check(made)) == (difficulty, [])


@pytest.mark.slow
def test_the_same_seed_gives_the_same_fight_with_any_number_of_workers():
    one, two = (zk.generate("town", party=NOVICES, goal="survive", seed=4, jobs=jobs) for jobs in (1, 2))
    assert one == two


@pytest.mark.slow
def test_allies_count_as_part_of_the_party():
    squads = [{"name": f"Guards {number}", "template": "retainers"} for number in (1, 2, 3)]
    alone, backed = (
        zk.generate(party=party, goal="survive", twist=5, seed=3, **QUIET) for party in (NOVICES, NOVICES + squads)
    )
    assert len(foes(backed)) > len(foes(alone))


def test_where_it_cannot_fit_it_says_so_and_gives_the_nearest():
    doomed = yard(objectives=[{"side": "allies", "defeat": "all"}], events=[{"round": 1, "winner": "enemies"}])
    found = fit(doomed, "normal", 1, **QUIET)
    assert (found.reached, found.tally.won_by("allies")) == (False, 0)
    assert "could not be fitted to the party as normal (80–95% in 3 to 5 rounds)" in str(found)


def test_a_recipe_that_cannot_be_fitted_warns_and_fitting_again_replaces_the_note(folder):
    zk.save(yard(gm_notes="Mine.", events=[{"round": 1, "winner": "enemies"}]), "doomed.yaml")
    for _ in range(2):
        with pytest.warns(FitWarning, match="nearest"):
            zk.save(made := zk.recipe("doomed.yaml", seed=1, fit=True, **QUIET), "again.yaml")
        (folder / "again.yaml").replace("doomed.yaml")
    assert made.gm_notes.startswith("Mine.\n\nThis could not be fitted")
    assert made.gm_notes.count("could not be fitted") == 1


def test_a_sample_that_is_fitted_loses_its_script(recwarn):
    made = zk.recipe("bridge-gunfire", difficulty="normal", seed=1, fit=True, **QUIET)
    assert not made.script
    assert ScriptWarning in [each.category for each in recwarn]


def test_a_game_without_tactics_is_not_fitted():
    with pytest.raises(zk.EncounterError, match="no built-in tactics"):
        zk.recipe("warehouse-job", fit=True)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(some.sampled_from(["marsh-yoma-hunt", "the-salt-store", "standard", "cart-escort", "field-of-crows"]), SCALES)
def test_any_scale_keeps_the_story_the_books_ranges_and_a_true_list_of_changes(name, scale):
    before = zk.recipe(name, difficulty="hard", seed=1)
    after, changes = KONSEI.scaled(before, scale)
    assert zk.check(after).errors == []
    assert not [each for each in zk.check(after) if "range" in each.message]
    assert after.graph().edges == before.graph().edges
    assert [unit for unit in after.units if unit.side != "enemies"] == [u for u in before.units if u.side != "enemies"]
    everybody = [*after.units, *after.arrivals()]
    for boss in ("Tsuchigumo", "Overseer Gonzo", "Lady Akagi"):
        assert sum(unit.name.startswith(boss) for unit in everybody) == (boss in foes(before))
    assert len({line.split(", not")[0] for line in changes}) == len(changes)
    for unit in (each for each in after.units if each.name in foes(before) and each.rank in ("lord", "elite")):
        old, new = (sheet_of(fight.unit(unit.name), fight).wounds for fight in (before, after))
        assert (f"{unit.name}: {new} Wounds, not {old}" in changes) == (old != new)


@settings(max_examples=15, deadline=None, derandomize=True)
@given(some.integers(1, 10), SCALES)
def test_any_scale_of_a_mass_battle_keeps_its_commander_and_its_goal(goal, scale):
    before = roll(L5R, goal, "hard", fixed={"goal": goal}).encounter
    after, _ = L5R.scaled(before, scale)
    assert zk.check(after) == []
    assert after.commander("enemies").name == before.commander("enemies").name
    assert [each.objective for each in after.objectives] == [each.objective for each in before.objectives]


@pytest.mark.parametrize("game", [KONSEI, L5R])
@pytest.mark.parametrize("way", [-1, 1])
def test_the_weakest_and_the_strongest_version_of_a_generated_fight_earn_no_warning(game, way):
    for goal in range(1, 11):
        rolled = roll(game, goal, "easy", PARTIES[game.name]["two novices"], {"goal": goal, "foe": goal}).encounter
        assert zk.check(game.scaled(rolled, Scale(99 * way, 99 * way)).encounter).warnings == zk.check(rolled).warnings


def test_length_goes_to_the_goal_or_else_holds_foes_back():
    held, changes = KONSEI.scaled(yard(objectives=[{"hold": "Yard", "rounds": 2}]), Scale(length=1))
    assert (held.objectives[0].rounds, changes) == (3, ("The allies' hold on Yard: 3 rounds running, not 2",))
    waved, changes = KONSEI.scaled(yard(), Scale(length=1))
    assert (foes(waved), [unit.name for unit in waved.arrivals()], waved.events[0].round) == (
        ["Lady Kiku"],
        ["Gaki"],
        2,
    )
    assert changes == ("Gaki: arrives in round 2",)


def test_tuning_uses_waves_clocks_and_the_goals_length_and_leaves_dice_and_unique_foes_alone():
    fight = yard(
        clocks=[{"name": "Tide", "size": 5}],
        objectives=[{"hold": "Yard", "rounds": 2}, {"side": "enemies", "full": "Tide"}],
        events=[
            {"name": "Wave", "round": 3, "spawn": "gaki", "count": 3, "zone": "Yard"},
            {"name": "Luck", "round": "1d3+1", "spawn": "gaki", "count": "1d3", "zone": "Yard"},
        ],
    )
    harder, easier = ({each.text: each.encounter for each in KONSEI.adjustments(fight, way)} for way in (True, False))
    assert harder["Tide: 4 segments, not 5"].clocks[0].size == 4
    assert harder["Wave: round 2, not 3"].events[0].round == 2
    assert harder["Wave: 4 arrive, not 3"].events[0].do[0].count == 4
    assert easier["The allies' hold on Yard: 1 round running, not 2"].objectives[0].rounds == 1
    assert [text for text in harder | easier if text.startswith(("Add", "Leave", "Luck"))] == [
        "Add another Gaki in Yard",
        "Leave out Gaki",
    ]


@pytest.mark.parametrize("as_file", [True, False])
def test_a_fight_of_ones_own_is_fitted_from_the_enemies_that_it_has(folder, as_file, recwarn):
    zk.save(own := yard(), "own.yaml")
    made = zk.recipe("own.yaml" if as_file else own, seed=1, fit=True, **QUIET)
    everybody = {*foes(made), *(unit.name for unit in made.arrivals())}
    assert "Lady Kiku" in everybody
    for name in everybody ^ {*foes(own)}:
        assert (f"Add {name} in" if name in everybody else f"Leave out {name}") in made.gm_notes
