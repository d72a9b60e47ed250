"""The examples in the pages on files and names do work."""

import re
from pathlib import Path

import zonekit as zk
from tests.builders.art import RED, paint

DOCS = Path(__file__).parents[2] / "docs"


def examples(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )


def test_the_python_examples_run():
    names = {"zk": zk}
    exec("\n".join(examples("api.md", "python")), names)
    assert names["battle"].outcome


def test_every_public_name_is_documented_and_can_be_had():
    page = (DOCS / "api.md").read_text(encoding="utf-8")
    assert [name for name in zk.__all__ if f"zk.{name}" not in page or not hasattr(zk, name)] == []


def test_the_file_examples_work_together(tmp_path):
    encounter, party, homebrew, script = examples("file-format.md", "yaml")
    sheet, sketch = examples("file-format.md", "text")
    files = {"party.yaml": party, "party.csv": sheet, "homebrew.yaml": homebrew, "shrine.txt": sketch}
    files["duel.yaml"] = f"{encounter}{script}party: party.yaml\ninclude: homebrew.yaml"
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert [error for name in files for error in zk.check(tmp_path / name).errors] == []
    assert (
        zk.recipe("hags ford", include=tmp_path / "homebrew.yaml", party=tmp_path / "party.csv").unit("Aki").courage
        == 3
    )
    battle = zk.start(tmp_path / "duel.yaml", seed=1)
    assert "They rush the bridge." in str(battle.play_round())


def test_the_examples_of_own_art_work(folder):
    paint("maps/mill.jpg", RED)
    paint("faces/wren.png", RED)
    (folder / "mill.yaml").write_text(*examples("own-art.md", "yaml"), encoding="utf-8")
    assert not zk.check("mill.yaml")
    exec(*examples("own-art.md", "python"), {})
    assert (folder / "ambush.zip").is_file()


def test_the_examples_of_tables_work(folder):
    fen, _, error = examples("tables.md", "text")
    (folder / "marsh.yaml").write_text(*examples("tables.md", "yaml"), encoding="utf-8")
    (folder / "fen.txt").write_text(fen, encoding="utf-8")
    assert not zk.check("marsh.yaml").errors and not zk.check("fen.txt")
    assert zk.improvise(table="fen.txt", rolls="1,3,4,5,6,2,2").zone("Enemy Rear").description == "Something stirs."
    (folder / "fen.txt").write_text(fen.replace("4 Water\n", ""), encoding="utf-8")
    assert [str(each) for each in zk.check("fen.txt")] == [error.strip()]
