import subprocess
import sys
from pathlib import Path

import pytest

import zonekit as zk

CASES = Path(__file__).parents[1] / "cases"
PARTY = "party:\n  - {name: Aki, template: samurai}\n  - {name: Bo, rank: lord}\n"
BREW = """\
gimmicks:
  - {name: ice, effects: [{cost: 1, of: enter}]}
tables:
  - {name: winter, entries: {1-3: none, 4-5: ice, 6: [ice, forest]}}
recipes:
  - name: frozen ford
    zones: [{name: Bank, role: allied rear}, {name: Ford, role: enemy front, gimmicks: [ice]}]
    links: [Bank -- Ford]
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("party.yaml").write_text(PARTY, encoding="utf-8")
    Path("brew.yaml").write_text(BREW, encoding="utf-8")


def gimmicks(encounter):
    return [[gimmick.name for gimmick in zone.gimmicks] for zone in encounter.zones if zone.role != "outside"]


def allies(encounter):
    return [unit.name for unit in encounter.units if unit.side == "allies"]


def test_importing_loads_nothing_heavy():
    code = "import sys, zonekit; zonekit.recipe('standard'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "zonekit.builders.cookbook" in loaded
    assert not {"pyvis", "ipywidgets", "anywidget", "typst"} & set(loaded)


def test_a_seed_settles_a_recipe():
    assert zk.recipe("mountain-combat", seed=7) == zk.recipe("mountain-combat", seed=7)
    assert any(zk.recipe("mountain-combat", seed=seed) != zk.recipe("mountain-combat", seed=7) for seed in range(4))


def test_a_party_file_replaces_the_sample_and_stays_named():
    zk.save(zk.recipe("mountain-combat", party="party.yaml", seed=1), "fight.yaml")
    assert allies(zk.load("fight.yaml")) == ["Aki", "Bo"]
    assert "party: party.yaml\n" in Path("fight.yaml").read_text(encoding="utf-8")


def test_a_fault_in_the_party_is_found_in_its_file():
    Path("party.yaml").write_text(PARTY.replace("lord", "lrod"), encoding="utf-8")
    with pytest.raises(zk.EncounterError, match=r"party\.yaml, line 3"):
        zk.recipe("mountain-combat", party="party.yaml")


def test_a_wrong_name_gets_the_right_one():
    with pytest.raises(zk.EncounterError, match='Did you mean "mountain-combat"'):
        zk.recipe("mountain-combta")
    with pytest.raises(zk.EncounterError, match='Did you mean "lethal"'):
        zk.recipe("standard", difficulty="letal")


def test_a_homebrew_recipe_uses_its_files_gimmicks():
    ford = zk.recipe("Frozen Ford", include="brew.yaml", seed=1)
    assert (ford.title, gimmicks(ford)) == ("frozen ford", [[], ["ice"]])
    assert zk.recipe("brew.yaml", seed=1) == ford == zk.load(zk.save(ford, "ford.yaml"))
    assert "frozen ford" in [each.name for each in zk.recipes("konsei", include="brew.yaml")]


def test_typed_rolls_follow_the_books_table():
    assert gimmicks(zk.improvise(rolls=[1, 2, 3, 4, 5, 6, 7])) == [
        *([], ["forest"], ["narrow path"], ["high ground"], ["water"], ["pit"], ["barricade"])
    ]
    assert gimmicks(zk.improvise(rolls="8, 9,10 0,1,1,1"))[:4] == [
        *(["fire"], ["spiritual taint"], ["spiritual vein"], ["spiritual vein"])
    ]


@pytest.mark.parametrize(
    ("rolls", "message"), [([1, 2], "7 rolls, not 2"), ([11] * 7, "cannot show 11"), ("a", "whole")]
)
def test_wrong_rolls_are_refused(rolls, message):
    with pytest.raises(zk.EncounterError, match=message):
        zk.improvise(rolls=rolls)


def test_a_pin_keeps_its_zone_and_changes_no_other():
    first = zk.improvise(rolls=[8] * 7, seed=1)
    free, pinned = zk.improvise(first, seed=2), zk.improvise(first, seed=2, pin="allied front")
    assert gimmicks(free)[1] != ["fire"]
    assert gimmicks(pinned) == [*gimmicks(free)[:1], ["fire"], *gimmicks(free)[2:]]
    assert gimmicks(zk.improvise(first.with_zone("Allied Front", pinned=True), seed=2)) == gimmicks(pinned)
    assert pinned.units == first.units


def test_any_map_can_be_rolled_on_a_table_of_your_own():
    bridge, rolls = CASES / "bridge.yaml", [3, 4, 6]
    assert gimmicks(zk.improvise(bridge, table="brew.yaml", rolls=rolls)) == [[], ["ice"], ["ice", "forest"]]
    assert gimmicks(zk.improvise(bridge, table="winter", include="brew.yaml", rolls=rolls))[1] == ["ice"]
    assert gimmicks(zk.improvise(bridge, table=["fire", "water"], rolls=[2, 1, 2])) == [["water"], ["fire"], ["water"]]


@pytest.mark.parametrize("game", ["konsei", "l5r"])
def test_a_rolled_field_is_ready_to_play_on_any_seed(game):
    for seed in range(25):
        rolled = zk.improvise(game=game, seed=seed)
        assert (rolled.game, {unit.side for unit in rolled.units}) == (game, {"allies", "enemies"})
    assert rolled == zk.improvise(game=game, seed=seed)


def test_a_party_comes_in_the_same_call():
    assert allies(zk.improvise(party="party.yaml", seed=1)) == ["Aki", "Bo"]
    assert allies(zk.sketch("[A] <=> [B]", party=[{"name": "Aki", "rank": "lord"}], seed=1)) == ["Aki"]


@pytest.mark.filterwarnings("ignore:This was a sample battle")
def test_a_loop_over_the_recipes_can_play_each_at_a_difficulty():
    for each in zk.recipes():
        assert zk.start(zk.recipe(each, difficulty="hard", seed=1)).state.has_tactics
    assert [each.name for each in zk.recipes("freeform")] == ["warehouse-job"]
