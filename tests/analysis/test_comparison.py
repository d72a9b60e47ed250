import json

import pytest

import zonekit as zk
from tests.analysis.fights import fighter, figures, ford, konsei, stop_after


def test_variants_are_paired_battle_by_battle():
    weaker = ford().with_unit("Sora", tactics=1)
    base, other = (zk.simulate(each, 40, seed=1) for each in (ford(), weaker))
    same, changed = base.compare(ford(), {"Weaker": weaker}).variants
    assert (same.name, same.change.value, same.change.clear) == ("Variant 1", 0, False)
    assert (changed.name, changed.win_rate, changed.mean_rounds) == ("Weaker", other.win_rate, other.mean_rounds)
    assert changed.change.value == pytest.approx(other.win_rate.value - base.win_rate.value)
    # Two separate samples of 40 could differ by 20 points. On the same seeds a copy cannot differ at all.
    assert same.change.high < 0.08


def test_ranking_finds_the_enemy_that_matters_and_not_the_idle_gimmick():
    units = [
        fighter("Aki", "allies", attack=4, wounds=4),
        fighter("Ogre", "enemies", attack=5, wounds=5),
        fighter("Rat", "enemies", attack=-3, wounds=1, defense=5, energy=2),
    ]
    far = {"name": "Far Wood", "gimmicks": ["forest"]}
    ranking = zk.simulate(konsei(units, ["Yard", far]), 100, seed=1).rank()
    first = ranking.variants[0]
    assert "Ogre" in first.name
    assert first.change.low > 0.3
    (wood,) = (each for each in ranking.variants if "Far Wood" in each.name)
    assert wood.change.value == 0
    assert wood not in ranking.findings
    assert json.loads(json.dumps(ranking.to_data()))["variants"][0]["clear"]


def test_a_mass_battle_ranks_its_terrain_and_leaders():
    names = " ".join(each.name for each in zk.simulate(ford(), 5, seed=1).rank().variants)
    assert all(part in names for part in ("river", "outpost", "Goro", "Taro"))


def test_a_sample_battle_can_be_ranked_though_its_script_names_everybody():
    names = " ".join(each.name for each in zk.simulate("spear-wall", 2, seed=1).rank().variants)
    assert any(unit.name in names for unit in zk.recipe("spear-wall").units if unit.side == "enemies")


def test_an_interrupted_comparison_gives_every_variant_the_same_battles():
    report = zk.simulate(ford(), 50, seed=1, jobs=1)
    found = report.compare(ford(), ford(), battles=1000, progress=stop_after(175))
    assert (found.battles, found.interrupted) == (50, True)
    assert [each.win_rate for each in (found.base, *found.variants)] == [report.win_rate] * 3
    assert figures(report)["battles"] == 50


def test_what_cannot_be_compared_is_refused():
    battle = zk.start(ford(), seed=1)
    with pytest.raises(zk.EncounterError, match="something to compare"):
        zk.simulate(battle, 1).compare()
    battle.step()
    with pytest.raises(zk.EncounterError, match="under way"):
        zk.simulate(battle, 1).rank()
