"""A battle that the first release saved, in its second round. Never regenerate the file."""

from pathlib import Path

import pytest

import zonekit as zk
from tests.konsei.fields import HIGH, lull, play, terms

FILE = Path(__file__).parent / "old-wall-format-1.json"


@pytest.fixture(params=["as it was", "saved again"])
def battle(request, tmp_path):
    opened = zk.load(FILE)
    return opened if request.param == "as it was" else zk.load(zk.save(opened, tmp_path / "again.json"))


def test_it_keeps_the_figures_of_its_day(battle, tmp_path):
    today = zk.start(zk.save(battle.encounter, tmp_path / "today.yaml"))
    assert [terms(each, "attack", "Aki", "Oni")[2] for each in (battle, today)] == [14 + 1, 14]  # a barricade's cover
    assert (battle.encounter.house_rules.fire_rounds, today.encounter.house_rules.fire_rounds) == (0, 3)
    battle.do("add gimmick", gimmick="fire", zone="A")
    assert battle.scene().zones[0].marks[0].label == "Fire"  # with no last round


def test_all_its_progress_carries_on(battle):
    assert [goal.progress for goal in battle.state.scene("players").goals] == ["1 of 4", ""]  # theirs was revealed
    assert "A drum" not in lull(battle, HIGH)  # it has sounded its two times
    assert "2 of 3 rounds" in play(battle, "remove", "Aki", "B", HIGH, gimmick="spiritual taint")
