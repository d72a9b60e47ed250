"""The Konsei pages of the manual keep up with the code."""

import re
import runpy
from pathlib import Path

import pytest

import zonekit as zk
from zonekit.games.konsei import terms
from zonekit.games.konsei.actions.kinds import KINDS
from zonekit.games.konsei.commands.running import COMMANDS
from zonekit.games.konsei.design import effects, forces, gimmicks, objectives, units, zones
from zonekit.model import parts

DOCS = Path(__file__).parents[2] / "docs"
PAGES = {name: (DOCS / f"konsei-{name}.md").read_text(encoding="utf-8") for name in ("rules", "files", "homebrew")}
EXAMPLES = [text for page in PAGES.values() for text in re.findall("```yaml\n(.*?)```", page, re.DOTALL)]


def missing(page, names):
    return [name for name in names if not re.search(f"`{name}[`:]", PAGES[page])]


def fields(*models):
    shared = {name for model in (parts.Zone, parts.Link, parts.Unit) for name in model.model_fields}
    return {field.alias or name for model in models for name, field in model.model_fields.items()} - shared


def test_what_is_generated_is_fresh():
    for path, text in runpy.run_path(str(DOCS / "konsei_pages.py"))["pages"]().items():
        assert path.read_text(encoding="utf-8") == text, "Run: python docs/konsei_pages.py"


@pytest.mark.parametrize("text", EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_plays(tmp_path, text):
    file = tmp_path / "example.yaml"
    file.write_text(text, encoding="utf-8")
    assert not zk.check(file).errors and zk.start(zk.recipe(file, seed=1), seed=1).play_out()


def test_every_field_and_action_is_named():
    models = zones.Zone, zones.Link, gimmicks.Gimmick, units.Unit, units.Technique, forces.Forces, forces.Scatter
    names = *fields(*models, objectives.Objective, objectives.Event), *KINDS, *COMMANDS, *terms.STYLES
    assert missing("files", names) == []


def test_every_word_of_the_vocabulary_is_named():
    names = *fields(effects.Definition, effects.Effect, effects.Method), *effects.MOMENTS, *effects.COSTS, *effects.BANS
    assert missing("homebrew", names) == []


def test_every_key_of_a_saved_state_is_named():
    battle = zk.start(zk.recipe("spirit-realm-crack-defense", seed=1), seed=1)
    battle.play_out()
    states = [step.state.to_data() for step in battle.steps]
    items = [each for state in states for name in ("zones", "links", "gimmicks", "units") for each in state[name]]
    assert missing("files", {key for each in (*states, *items) for key in each}) == []
