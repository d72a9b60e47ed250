import re
from pathlib import Path

import zonekit as zk
from zonekit.games.l5r.events import Effect
from zonekit.games.l5r.gm import RULINGS
from zonekit.games.l5r.parts import Army, HouseRules, Leader, Objective
from zonekit.games.l5r.templates import ARMIES, LEADERS

PAGE = (Path(__file__).parents[2] / "docs" / "l5r-rules.md").read_text(encoding="utf-8")


def examples(language):
    return re.findall(f"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_it_names_every_field_setting_template_and_ruling():
    fields = [name for model in (Army, Effect, HouseRules, Leader, Objective) for name in model.model_fields]
    assert [name for name in (*fields, *ARMIES, *LEADERS, *RULINGS) if f"`{name}`" not in PAGE] == []


def test_its_file_plays(tmp_path):
    (text,) = examples("yaml")
    (tmp_path / "ford.yaml").write_text(text, encoding="utf-8")
    assert not zk.check(tmp_path / "ford.yaml") and zk.start(tmp_path / "ford.yaml", seed=1).play_out()


def test_its_code_runs():
    names = {}
    exec("".join(examples("python")), names)
    assert names["battle"].quote("march", "Renji", "Bluff", via="Heron Ford").allowed
