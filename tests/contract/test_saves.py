"""A saved battle opens, and plays on the same, in a later version that has renamed and recalibrated everything."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import zonekit as zk
from zonekit import games
from zonekit.model import catalog
from zonekit.model.words import SIDES

PACKAGE = Path(zk.__file__).parent
RECIPES = ["spirit-realm-crack-defense", "marsh-yoma-hunt", "siege", "river-crossing"]
NO_ARMIES = {
    "game": "l5r",
    "zones": ["Field"],
    "units": [{"name": side, "side": side, "zone": "Field", "tactics": 3, "command": 2} for side in SIDES],
}
# Each is a pattern, and what a later version has in its place. All must match somewhere.
LATER = [
    ("konsei/data/*.yaml", r"konryu fragments", "dragon shards"),
    ("konsei/data/*.yaml", r"poison mist", "miasma"),
    ("konsei/data/*.yaml", r"(?i)\bmedicine\b(?=, energy)", "First Aid"),
    ("konsei/data/*.yaml", r"(save: \w+) 1\d", r"\1 19"),
    ("konsei/design/house.py", r'_rule\(2, "Energy for an ordinary', '_rule(3, "Energy for an ordinary'),
    ("konsei/design/units.py", r"critical: Positive = \w+", "critical: Positive = 5"),
    ("l5r/design/*.py", r'"(ashigaru|elite samurai)"', r'"later \1"'),
    ("l5r/design/templates.py", r'"discipline": \d+', '"discipline": 9'),
    ("l5r/design/parts.py", r"ring: Ring = 2", "ring: Ring = 1"),
    ("l5r/design/parts.py", r'Field\(3, description="Objectives to', 'Field(0, description="Objectives to'),
]
PLAY_ON = """
import sys, zonekit as zk
print(zk.__file__)
for file in sys.argv[1:]:
    battle = zk.load(file)
    battle.play_out()
    print(battle.log.in_full())
    print(battle.log)
"""


def test_it_plays_on_the_same_in_a_later_version(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "zonekit", ignore=shutil.ignore_patterns("__pycache__", "typefaces"))
    for files, old, new in LATER:
        texts = {file: file.read_text(encoding="utf-8") for file in (tmp_path / "zonekit/games").glob(files)}
        assert any(re.search(old, text) for text in texts.values()), old
        for file, text in texts.items():
            file.write_text(re.sub(old, new, text), encoding="utf-8")
    expected = [str(tmp_path / "zonekit" / "__init__.py")]
    encounters = {name: zk.recipe(name, difficulty="hard", seed=2) for name in RECIPES} | {"bare": NO_ARMIES}
    for name, encounter in encounters.items():
        battle = zk.start(encounter, seed=2)
        battle.play_round()
        zk.save(battle, tmp_path / f"{name}.json")
        battle.play_out()
        expected += [battle.log.in_full(), str(battle.log)]
    command = [sys.executable, "-c", PLAY_ON, *(f"{name}.json" for name in encounters)]
    later = subprocess.run(
        command, cwd=tmp_path, env=os.environ | {"PYTHONUTF8": "1"}, capture_output=True, encoding="utf-8", check=False
    )
    assert later.stdout == "\n".join(expected) + "\n", later.stderr


def test_it_says_which_version_wrote_it(tmp_path):
    saved = json.loads(zk.save(zk.start("standard"), tmp_path / "a.json").read_text(encoding="utf-8"))
    assert saved["version"] == zk.__version__


@pytest.mark.parametrize("name", games.NAMES)
def test_the_first_releases_defaults_still_name_fields_that_exist(name):
    """A model's name is a key in every saved battle. If one is renamed, its defaults are silently lost."""
    game = games.game_named(name)
    installed = catalog.installed(game.encounter).defaults
    for model, defaults in (game.earliest_catalog() or {"defaults": {}})["defaults"].items():
        assert set(defaults) <= set(installed[model])


@pytest.mark.parametrize(
    "damage",
    [
        [1],
        {"defaults": {}},
        {"definitions": {"templates": 3}, "defaults": {}},
        {"definitions": {}, "defaults": {"HouseRules": {"round_limit": "x"}}},
    ],
)
def test_a_damaged_catalog_is_named_as_damage(tmp_path, damage):
    file = zk.save(zk.start("standard"), tmp_path / "a.json")
    file.write_text(json.dumps(json.loads(file.read_text(encoding="utf-8")) | {"catalog": damage}), encoding="utf-8")
    with pytest.raises(zk.EncounterError, match=r"a\.json.*damaged"):
        zk.load(file)
