"""Errors, warnings, homebrew, and the saved state."""

import json

import pytest

import zonekit as zk
from tests.konsei.fields import ally, card, cost, design, dice, do, foe, lull, quote, row, squad, wounds
from zonekit.games.konsei.game import GAME


def brew(**effect):
    return {"gimmicks": [{"name": "odd", "effects": [effect]}]}


@pytest.mark.parametrize(
    ("units", "more", "words"),
    [
        ([ally(zone="Z")], {}, '"Z"'),
        ([ally(), ally()], {}, "Aki"),
        ([], {"zones": {"B": ["forrest"]}}, 'Did you mean "forest"'),
        ([], {"zones": {"B": ["narrow path cap 0"]}}, "cap"),
        ([], {"zones": {"B": ["forest cap 3"]}}, "no setting"),
        ([], {"zones": {"B": ["forest", "brush"]}}, "listed twice"),
        ([], {"zones": {"B": {"type": "boss lair"}}}, "role: core"),
        ([ally(weapon="katanna")], {}, "Did you mean"),
        ([ally(skills={"cookery": "master"})], {}, "no skill"),
        ([ally(techniques=["shuve"])], {}, "Did you mean"),
        ([squad(commander="Oni")], {}, "cannot command"),
        ([squad(size=3, count=4)], {}, "over its size"),
        ([], {"objectives": [{"hold": "A", "reach": "B"}]}, "exactly one"),
        ([], {"objectives": [{"rite": "exorcism 15"}]}, "needs a place"),
        ([], {"objectives": [{"arrive": "B", "zone": "A"}]}, "does not move"),
        ([], {"events": [{"damage": 1, "zone": "A"}]}, "when it happens"),
        ([], {"events": [{"round": 2, "add_gimmick": "fire"}]}, "where it happens"),
        ([], {"events": [{"round": 2, "spawn": "gaki", "zone": "A", "count": 999}]}, "1 to 100"),
        ([], {"events": [{"round": 2, "damage": -1, "zone": "A"}]}, "negative"),
        ([], {"house_rules": {"combo_fatige": 1}}, "Did you mean"),
        ([], {"gimmicks": [{}]}, "name"),
        ([], {"gimmicks": [{"name": "odd", "like": "forrest"}]}, "Did you mean"),
        ([], brew(damage=1), "Add `when`"),
        ([], brew(cost=1), "Add `of`"),
        ([], brew(modifier=1, to="shot", cap=3), "more than one thing"),
        ([], brew(cap="$width"), "not among its settings"),
    ],
)
def test_errors(units, more, words):
    with pytest.raises(zk.EncounterError) as failure:
        design(*units, **more)
    assert words in str(failure.value)


def test_all_errors_come_at_once():
    with pytest.raises(zk.EncounterError) as failure:
        design(ally(zone="Z"), foe(), foe(), zones={"B": ["forrest"], "C": ["narrow path cap 0"]})
    assert len(failure.value.findings) == 4


@pytest.mark.parametrize(
    ("units", "more", "words"),
    [
        ([], {"zones": {"B": ["forest", "water", "pit"]}}, "two at most"),
        ([], {"zones": {"F": []}}, "Nobody can reach"),
        ([], {"zones": {"F": {"role": "outside"}}}, "Nobody can enter"),
        ([], {"links": ["A -- B", "B -- C", "D -- E"], "objectives": [{"hold": "D"}]}, "cannot reach D"),
        ([], {"links": ["A -- B", "B -- C", "D -- E"], "objectives": [{"defeat": "Oni"}]}, "cannot get at Oni"),
        ([], {"zones": {"B": ["spiritual taint"]}}, "Add an exorcist"),
        ([foe(wounds=7)], {}, "3 to 4"),
        ([ally(courage=4)], {}, "-3 to 3"),
        ([ally(**{"class": "shinobe"})], {}, "Did you mean"),
        ([ally(mounted=True)], {"zones": {"A": ["water"]}}, "starts mounted"),
        ([], brew(cost=1, of="enter", only="yomma"), "Did you mean"),
    ],
)
def test_warnings(units, more, words):
    (finding,) = zk.check(design(*units, **more))
    assert finding in zk.check(design(*units, **more)).warnings and words in finding.message


def test_a_sound_encounter_has_no_finding():
    units = ally(skills={"exorcism": "novice"}, **{"class": "shinobi"}), foe()
    assert not zk.check(design(*units, zones={"B": ["taint", "forest"], "F": {"role": "outside", "type": "refuge"}}))


HOMEBREW = """
gimmicks:
  - name: thorns
    settings: {depth: 1}
    effects:
      - {cost: $depth, of: enter, except: small}
      - {when: lull, save: finesse 12, damage: 1, condition: snagged}
  - {name: snagged, on: condition, rounds: 1, effects: [{defense: -1}]}
templates:
  - {name: sprite, rank: elite, tags: [small]}
"""
ENCOUNTER = """
zones: [A, {name: B, gimmicks: [thorns depth 2]}, C]
links: [A -- B, B -- C]
units:
  - {name: Aki, rank: lord, side: allies, zone: A}
  - {name: Imp, template: sprite, side: enemies, zone: C, weapon: bow}
"""


@pytest.mark.parametrize("head", [HOMEBREW, "include: brew.yaml"])
def test_homebrew_plays_from_the_encounter_or_a_shared_file_and_from_a_saved_battle(tmp_path, head):
    (tmp_path / "brew.yaml").write_text(HOMEBREW, encoding="utf-8")
    (tmp_path / "thicket.yaml").write_text(head + ENCOUNTER, encoding="utf-8")
    zk.save(zk.start(tmp_path / "thicket.yaml", seed=1), tmp_path / "battle.json")
    (tmp_path / "brew.yaml").unlink()
    b = zk.load(tmp_path / "battle.json")
    assert (cost(b, "move", "Aki", "B"), cost(b, "move", "Imp", "B")) == (4, 2)
    assert "Entering costs 2 more Energy" in card(b, "B").marks[0].rule
    do(b, "move", "Aki", "B")
    lull(b, dice(11))
    assert wounds(b, "Aki") == 2 and quote(b, "attack", "Imp", "Aki").target == 9


def test_homebrew_may_replace_or_extend_a_built_in_entry():
    thin = {"name": "forest", "like": "forest", "effects": [{"name": "foliage", "modifier": -1, "to": "shot"}]}
    b = row(ally(weapon="bow"), foe(zone="B"), zones={"A": ["forest"]}, gimmicks=[thin])
    assert (quote(b, "attack", "Aki", "Oni").modifier, quote(b, "hide", "Aki").modifier) == (-1, 0)


def test_an_entry_that_is_like_itself_changes_one_detail():
    b = row(ally(conditions=["fear"]), gimmicks=[{"name": "fear", "like": "fear", "rounds": 2}])
    assert [quote(b, "hide", "Aki").modifier for _ in range(2) if lull(b)] == [-4, -2]


def test_a_homebrew_stance_may_set_the_breakthrough():
    stance = {"name": "mountain", "on": "stance", "effects": [{"breakthrough": 13}]}
    assert quote(row(foe(zone="B", stance="mountain"), gimmicks=[stance]), "move", "Aki", "B").target == 13


def test_effects_that_set_each_other_off_come_to_rest():
    echo = {"name": "echo", "tags": ["loop"], "effects": [{"when": ["lull", "triggered"], "trigger": "loop"}]}
    b = row(zones={"A": ["echo"]}, gimmicks=[echo])
    lull(b)
    assert b.round == 2


@pytest.mark.sweep(1)
@pytest.mark.parametrize(
    "recipe",
    ["spirit-realm-crack-defense", "giant-yoma-heart", "fortress-assault", "underground-graveyard-exploration"],
)
def test_every_position_of_a_battle_is_restored_from_its_data(recipe):
    b = zk.start(zk.recipe(recipe, seed=3), seed=3)
    b.play_out()
    for step in b.steps[::3]:
        data = step.state.to_data()
        restored = GAME.restore(b.encounter, json.loads(json.dumps(data)))
        assert restored.to_data() == data and restored.actions() == step.state.actions()
        assert all(restored.scene(audience) == step.state.scene(audience) for audience in ("gm", "players"))
