"""The docs' pictures, gallery and commentary still tell what the rules and recipes now do."""

import re

import pytest

import zonekit as zk
from docs import regenerate, samples
from zonekit import games
from zonekit.builders.cookbook import is_sample
from zonekit.handouts.frames import frames

ADVICE = "Run: python -m docs.regenerate"
COMMENTARY = (regenerate.DOCS / "sample-battles.md").read_text(encoding="utf-8")
SAMPLES = [each.name for game in games.NAMES for each in zk.recipes(game) if is_sample(each.name)]
# What the log must say at each step that the commentary points to.
POINTED_TO = {
    "bridge-duel": {12: "Ko-oni enter Bridge", 13: "14 against 15, a miss"},
    "bridge-gunfire": {4: "12 against 11, a pass"},
    "spear-wall": {4: "9 against 8, a hit", 5: "9 against 8, a hit"},
    "flank-pincer": {2: "Kagero attacks Oni", 3: "12 against 14, a miss", 4: "12 against 12, a hit"},
    "core-dissolution": {29: "Routed: Swords, Bows"},
    "battle-of-the-ford": {5: "Rebels: 10 panic", 16: "Rebels: 20 panic", 25: "3 panic, now 40 of 38"},
}


def test_no_scene_has_changed_since_the_pictures_were_made():
    assert regenerate.stale() == [], ADVICE


def test_the_gallery_lists_the_recipes_as_they_are():
    assert (regenerate.DOCS / "gallery.md").read_text(encoding="utf-8") == samples.gallery(), ADVICE


@pytest.mark.parametrize("name", SAMPLES)
def test_each_sample_battle_has_commentary_that_points_to_the_right_steps(name):
    (section,) = (part for part in COMMENTARY.split("\n## ") if f"<!-- replay: {name} -->" in part)
    steps = {int(step) for found in re.findall(r"steps?\s(\d+)(?: and (\d+))?", section) for step in found if step}
    assert steps == POINTED_TO[name].keys()
    told = frames(samples.played(name), "gm")
    for step, words in POINTED_TO[name].items():
        assert words in " ".join(line.text for line in told[step].log)
