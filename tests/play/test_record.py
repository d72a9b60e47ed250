"""Saving and opening a battle take work and memory in proportion to what is written."""

import json
from pathlib import Path

import pytest

import zonekit as zk
from tests.play.crowds import crowd
from zonekit.files import limits
from zonekit.model.scene import Card, Token, Way
from zonekit.play import record
from zonekit.play.timeline import visit

BRIDGE = Path(__file__).parents[1] / "cases" / "bridge.yaml"
STEPS = 150


@pytest.fixture
def battle(tmp_path):
    battle = zk.start(crowd(tmp_path, 20, 30), seed=1)
    for _ in range(STEPS):
        battle.step()
    return battle


def calls(monkeypatch, owner, name):
    """The first argument of each call from now on."""
    firsts, real = [], getattr(owner, name)

    def counted(first, *rest):
        firsts.append(first)
        return real(first, *rest)

    monkeypatch.setattr(owner, name, counted)
    return firsts


def in_memory(battle):
    return [step for step in battle.steps if step.snapshot is not None]


def story(steps):
    return [(step.log, step.scene("gm"), step.scene("players")) for step in visit(steps)]


def test_saving_converts_only_what_changed_and_keeps_no_more_snapshots(battle, tmp_path, monkeypatch):
    converted, held = calls(monkeypatch, record, "plain"), in_memory(battle)
    zk.save(battle, tmp_path / "tonight.json")
    assert 0 < sum(isinstance(value, Card | Token | Way) for value in converted) < 15 * STEPS  # of 140 in a step
    assert in_memory(battle) == held


@pytest.mark.parametrize("reopened", [False, True])
def test_one_more_step_is_saved_without_going_over_the_earlier_ones(battle, tmp_path, monkeypatch, reopened):
    file = zk.save(battle, tmp_path / "tonight.json")
    battle = zk.load(file) if reopened else battle
    battle.step()
    applied, dumped = (calls(monkeypatch, type(battle.state), name) for name in ("apply", "to_data"))
    zk.save(battle, file)
    assert (len(applied), len(dumped)) == (0, 1 if reopened else 2)


def test_a_battle_opens_to_the_same_scenes_in_any_order_and_without_running_a_rule(battle, tmp_path, monkeypatch):
    battle.go(70)
    battle.do("note", text="Another way")
    battle.step()
    opened = zk.load(zk.save(battle, tmp_path / "tonight.json"))
    lines = story(battle.steps), story(battle.shelf[0].line())[::-1]
    monkeypatch.setattr(type(battle.state), "draw", None)
    assert (story(opened.steps), story(opened.shelf[0].line()[::-1])) == lines
    assert not in_memory(opened)


def test_the_scenes_of_an_opened_battle_share_what_did_not_change(battle, tmp_path):
    scenes = [step.scene("gm") for step in zk.load(zk.save(battle, tmp_path / "tonight.json")).steps]
    parts = {id(part) for scene in scenes for part in (*scene.zones, *scene.links, *scene.units)}
    assert len(parts) < 6 * STEPS  # of 70 in a step


def test_an_opened_battle_is_saved_as_it_was(battle, tmp_path):
    file = zk.save(battle, tmp_path / "tonight.json")
    steps = json.loads(file.read_bytes())["steps"]
    assert json.loads(zk.save(zk.load(file), tmp_path / "again.json").read_bytes())["steps"] == steps


def test_a_battle_of_too_many_parts_to_open_is_not_saved(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "BATTLE_PARTS", 50)
    with pytest.raises(zk.EncounterError, match="limit of 50 parts, and not open again"):
        zk.save(zk.start(BRIDGE, seed=1), file := tmp_path / "tonight.json")
    assert not file.exists()


def damaged(tmp_path, step, *changes):
    battle = zk.start(BRIDGE, seed=1)
    battle.play_round()
    file = zk.save(battle, tmp_path / "tonight.json")
    data = json.loads(file.read_bytes())
    for index, change in enumerate(changes):
        data["steps"][step + index]["changes"].append(change)
    file.write_text(json.dumps(data), encoding="utf-8")
    return file


@pytest.mark.parametrize(
    ("step", "change"), [(1, [["gm", "zones"], 99, 1, []]), (1, [["players"]]), (-1, [["gm", "title"], 5])]
)
def test_damage_to_the_changes_or_the_present_scene_is_refused_on_opening(tmp_path, step, change):
    with pytest.raises(zk.EncounterError, match=r"tonight\.json: This saved battle is damaged"):
        zk.load(damaged(tmp_path, step, change))


def test_damage_to_an_earlier_scene_is_named_when_it_is_shown(tmp_path):
    battle = zk.load(damaged(tmp_path, 1, [["gm", "title"], 5], [["gm", "title"], "Mended"]))
    assert battle.scene().title == "Mended"
    with pytest.raises(zk.EncounterError, match=r"tonight\.json: .*damaged, and its map cannot be shown"):
        battle.at(step=1).scene()
