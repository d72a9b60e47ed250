"""The worked answers for the sample files, through the commands."""

import json
import pickle
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

import zonekit as zk
from zonekit.cli import main

CASES = Path(__file__).parents[1] / "cases"


@pytest.fixture
def ask(capsys):
    def ask(command, file, *arguments):
        main([command, str(CASES / file), *arguments, "--json"])
        return json.loads(capsys.readouterr().out)

    return ask


def test_domination(ask):
    bridge = {zone["name"]: zone for zone in ask("show", "bridge.yaml")["zones"]}["Bridge"]
    assert (bridge["domination"], bridge["blockade"]) == ({"allies": 3, "enemies": 0}, "allies")
    shown = ask("show", "field.yaml")
    zones = {zone["name"]: zone["domination"] for zone in shown["zones"]}
    assert (zones["Allied Front"]["allies"], zones["Enemy Front"]["enemies"], zones["Enemy Rear"]["enemies"]) == (
        4,
        5,
        3,
    )
    assert len(shown["links"]) == 11


@pytest.mark.parametrize(
    ("file", "name", "zone", "energy", "target", "chance"),
    [
        ("bridge.yaml", "Ko-oni", "Bridge", 3, 15, 0.28),
        ("bridge.yaml", "Spears", "Bridge", 2, None, 1),
        ("bridge.yaml", "Genzaburo", "East Bank", 3, 11, 0.72),
        ("field.yaml", "Aki", "Enemy Front", 3, 13, 0.55),
        ("field.yaml", "Aki", "Core", 3, 13, 0.55),
        ("field.yaml", "Kaze", "Core", 2, None, 1),
    ],
)
def test_moves(ask, file, name, zone, energy, target, chance):
    answer = ask("odds", file, name, "--to", zone)
    assert (answer["energy"], answer["target"], answer["chance"]) == (energy, target, chance)


@pytest.mark.parametrize("zone", ["Enemy Rear", "Outside"])
def test_refused_moves(ask, zone):
    assert ask("odds", "field.yaml", "Aki", "--to", zone)["allowed"] is False


@pytest.mark.parametrize(("name", "modifier", "chance"), [("Aki", 4, 0.64), ("Kaze", 1, 0.36), ("Yumi", 4, 0.64)])
def test_attacks(ask, name, modifier, chance):
    answer = ask("odds", "field.yaml", name, "--attack", "Oni")
    assert (answer["target"], answer["modifier"], answer["chance"]) == (14, modifier, chance)


def test_the_shrine(ask):
    shown = ask("show", "shrine.txt")
    zones = {zone["name"]: zone for zone in shown["zones"]}
    assert len(zones) == 5 and zones["torii road"]["role"] == "allied rear"
    assert zones["inner hall"]["type"] == ["boss lair"]
    assert {"stone stairs", "inner hall"} in [set(link["zones"]) for link in shown["links"]]


def test_the_handout_has_the_forest_but_no_secret(tmp_path):
    main(["export", str(CASES / "bridge.yaml"), "-o", str(tmp_path / "handout.md")])
    text = (tmp_path / "handout.md").read_text(encoding="utf-8")
    assert "Forest" in text and "Pit" not in text and "ferryman" not in text


def test_chance_is_the_count_of_rolls():
    for modifier, target in product(range(-4, 13), range(26)):
        rolls = sum(a + b + min(modifier, 10) >= target for a, b in product(range(1, 11), repeat=2))
        assert zk.konsei.chance(modifier, target) == Fraction(rolls, 100)


def test_playing_an_encounter_leaves_it_as_it_was():
    played, fresh = (zk.recipe("spirit-realm-crack-defense", seed=1) for _ in range(2))
    zk.start(played, seed=1).play_out()
    assert played == fresh == pickle.loads(pickle.dumps(played))
    assert played.written_out() == fresh.written_out()
