"""The GM's own files, found by a glance at each: a folder of many must list at once, and a broken one too."""

from __future__ import annotations

import json
import os
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from zonekit import games
from zonekit.files import images, limits, sheet
from zonekit.files.disk import plain_lines, read_text
from zonekit.files.document import Document, TextError
from zonekit.files.paths import EARLIER, is_copy, shown
from zonekit.files.reader import parse
from zonekit.model.findings import EncounterError
from zonekit.model.includes import campaign_folder
from zonekit.model.stated import HOMEBREW
from zonekit.model.table_text import holds_rows, is_table_file
from zonekit.widgets.autosave import BATTLES

Kind = Literal["encounter", "adventure", "battle", "party", "homebrew", "table"]
_FIELDS: dict[Kind, str] = {
    "adventure": "fights",
    "encounter": "zones|layout",
    "party": "party",
    "homebrew": "|".join((*HOMEBREW, "generator")),
}
_DEPTH = 2
_MOST_FOLDERS = 200


class Saved(NamedTuple):
    path: Path
    changed: float
    kinds: tuple[Kind, ...] = ()
    title: str = ""
    game: str = ""  # if it says
    party: str = ""  # the file that a design names
    round: int = 0  # of a battle in which anything has been played
    over: bool = False  # in an adventure, with no fight left to go on to after a win
    adventure: str = ""  # the title of the one that a battle is a fight of

    @property
    def name(self) -> str:
        return shown(self.path)


def saved_files(*kinds: Kind, earlier: bool = False) -> list[Saved]:
    """Those beside the notebook and in the campaign's folder, the newest first; or else their `earlier` copies."""
    found = []
    for path in _files_at_hand(".yaml", ".yml", ".json", ".txt", *sheet.SUFFIXES):
        if is_copy(path) == earlier:
            with suppress(OSError):
                found.append(summary(path))
    return sorted((each for each in found if {*kinds} & {*each.kinds}), key=lambda each: -each.changed)


def names(kind: Kind, game: str) -> tuple[str, ...]:
    return tuple(each.name for each in saved_files(kind) if each.game in ("", game))


def pictures() -> tuple[str, ...]:
    return tuple(sorted(shown(path) for path in _files_at_hand(*images.SUFFIXES) if not is_copy(path)))


def summary(path: Path) -> Saved:
    status = path.stat()
    return _summary(path, status.st_mtime_ns, status.st_size)


def _files_at_hand(*suffixes: str) -> Iterable[Path]:
    return dict.fromkeys(file for root in (Path.cwd(), campaign_folder()) if root for file in _files(root, suffixes))


def _files(root: Path, suffixes: tuple[str, ...]) -> Iterator[Path]:
    for _, (folder, inner, files) in zip(range(_MOST_FOLDERS), os.walk(root), strict=False):
        deep = len(Path(folder).relative_to(root).parts) >= _DEPTH
        inner[:] = sorted(
            name for name in inner if not name.startswith((".", "_")) and (name in (BATTLES, EARLIER) or not deep)
        )
        wanted = (name for name in files if name.lower().endswith(suffixes))
        yield from (Path(folder, name) for name in wanted if not name.startswith("."))


@lru_cache(maxsize=4096)
def _summary(path: Path, changed: int, size: int) -> Saved:
    saved, suffix = Saved(path, changed / 1e9), path.suffix.lower()
    try:
        with warnings.catch_warnings(action="ignore"):  # doubts about a file can wait until it is opened
            document = read_text(path, limits.BATTLE_BYTES) if path.is_file() else Document(None)
        if suffix in sheet.SUFFIXES:
            return saved._replace(kinds=("table" if is_table_file(document) else "party",))
    except TextError:
        return saved._replace(kinds=("party",) if suffix in sheet.SUFFIXES else ())
    text = plain_lines(document.text)
    if suffix == ".txt" and holds_rows(document):
        return saved._replace(kinds=("table",))
    if suffix == ".json" and re.search(r'"kind"\s*:\s*"battle"', text[:1000]):
        return _battle(saved._replace(kinds=("battle",)), text)
    if suffix == ".txt" and re.search(r"\] +\S{1,3} +\[", text):
        return saved._replace(kinds=("encounter",))
    pattern = '"(?:{})" *:' if suffix == ".json" else "^(?:{}) *:"
    kinds = tuple(kind for kind, fields in _FIELDS.items() if re.search(pattern.format(fields), text, re.I | re.M))
    # A homebrew file's recipes have zones too, which in JSON no margin tells apart.
    if {"adventure", "encounter"} & {*kinds} and not re.search('"recipes" *:', text):
        kinds = kinds[:1]
    title, game, party = (_one_line(pattern.format(field), text) for field in ("title", "game", "party"))
    if not game and "encounter" in kinds:
        game = games.DEFAULT
    with suppress(EncounterError):
        game = game and games.game_named(game).name
    return saved._replace(kinds=kinds, title=title, game=game, party=party)


def _one_line(label: str, text: str) -> str:
    """A field whose value is a text on its own line."""
    with suppress(TextError):
        if found := re.search(f"{label}(.+?),?$", text, re.I | re.M):
            value = parse(f"value: {found[1]}").data["value"]
            return value if isinstance(value, str) else ""
    return ""


def _battle(saved: Saved, text: str) -> Saved:
    with suppress(AttributeError, LookupError, RecursionError, TypeError, ValueError):
        data = json.loads(text)
        steps, line = data["steps"], [data["lines"][0]]
        while (before := steps[line[-1]]["after"]) is not None and before < line[-1]:
            line.append(before)
        now = steps[line[-1 - data["position"]]]
        round = int(now["round"]) if steps[1:] else 0
        saved = saved._replace(title=str(data["encounter"].get("title", "")), round=round, over="outcome" in now)
        if night := data.get("adventure"):
            goes_on = night["number"] + 1 < len(night["fights"]) and now.get("outcome", {}).get("winner") == "allies"
            saved = saved._replace(adventure=str(night["title"]), over=saved.over and not goes_on)
            saved = saved._replace(
                title=f"{saved.adventure}: {saved.title}", round=round or int("other_fights" in data)
            )
    return saved
