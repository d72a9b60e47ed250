import re
from pathlib import Path

import pytest

import zonekit as zk
from zonekit.games.l5r.commands.running import COMMANDS
from zonekit.games.l5r.design.events import Change
from zonekit.games.l5r.design.parts import Army, HouseRules, Leader, PlannedObjective
from zonekit.games.l5r.design.templates import ARMIES, LEADERS

PAGE = (Path(__file__).parents[2] / "docs" / "l5r-rules.md").read_text(encoding="utf-8")


def examples(language):
    return re.findall(f"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_it_names_every_field_setting_template_and_ruling():
    fields = [name for model in (Army, Change, HouseRules, Leader, PlannedObjective) for name in model.model_fields]
    assert [name for name in (*fields, *ARMIES, *LEADERS, *COMMANDS) if f"`{name}`" not in PAGE] == []


@pytest.mark.parametrize("text", examples("yaml"), ids=lambda text: text.splitlines()[0])
def test_its_files_play(tmp_path, text):
    (tmp_path / "ford.yaml").write_text(text, encoding="utf-8")
    assert not zk.check(tmp_path / "ford.yaml") and zk.start(tmp_path / "ford.yaml", seed=1).play_out()


def test_its_code_runs():
    names = {}
    exec("".join(examples("python")), names)
    assert names["battle"].quote("march", "Renji", "Bluff", via="Heron Ford").allowed
