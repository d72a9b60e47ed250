"""The architecture page maps every folder, and names nothing that is not there."""

import re
from pathlib import Path

import zonekit

ROOT = Path(__file__).parents[1]
PACKAGE = Path(zonekit.__file__).parent
NAMED = set(re.findall(r"`([\w./-]+(?:/|\.py|\.json))`", (ROOT / "docs/architecture.md").read_text(encoding="utf-8")))
JUPYTERS_OWN = ("cli/jupyter/l", "cli/jupyter/voila")  # where it looks for settings and templates


def test_every_folder_and_each_module_of_the_kit_is_named():
    folders = {path for path in PACKAGE.rglob("*") if path.is_dir() and any(path.glob("*.*"))}
    spelt = {f"{path.relative_to(PACKAGE).as_posix()}/" for path in folders if path.name != "__pycache__"}
    inside_games = {re.sub(r"^games/\w+/(?=.)", "", folder) for folder in spelt if not folder.startswith(JUPYTERS_OWN)}
    assert inside_games - NAMED == set()
    assert {path.name for path in (PACKAGE / "play/kit").glob("[a-z]*.py")} - NAMED == set()


def test_every_path_that_it_names_exists():
    roots = (
        ROOT,
        PACKAGE,
        PACKAGE / "play/kit",
        PACKAGE / "draw/painted",
        PACKAGE / "games/konsei",
        ROOT / "tests/konsei",
    )
    assert [name for name in NAMED - {"earlier/"} if not any((root / name).exists() for root in roots)] == []
