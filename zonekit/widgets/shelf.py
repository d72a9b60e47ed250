"""The GM's own files, found by a glance at each: a folder of many must list at once, and a broken one too."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from zonekit.model.includes import campaign_folder
from zonekit.model.stated import HOMEBREW
from zonekit.text import limits, sheet
from zonekit.text.disk import plain_lines, read_text
from zonekit.text.document import TextError
from zonekit.text.paths import EARLIER, shown

Kind = Literal["encounter", "battle", "party", "homebrew"]
_FIELDS: dict[Kind, str] = {"encounter": "zones|layout", "party": "party", "homebrew": "|".join(HOMEBREW)}
_DEPTH = 2
_MOST_FOLDERS = 200


class Saved(NamedTuple):
    name: str
    kinds: tuple[Kind, ...]
    changed: float
    earlier: bool  # a copy that was kept when its file was replaced


def saved_files(*kinds: Kind) -> list[Saved]:
    """Those beside the notebook and in the campaign's folder, the newest first."""
    found = []
    for path in dict.fromkeys(file for root in (Path.cwd(), campaign_folder()) if root for file in _files(root)):
        with suppress(OSError):
            changed = path.stat().st_mtime
            found.append(Saved(shown(path), _kinds(path, changed), changed, path.parent.name == EARLIER))
    return sorted((each for each in found if {*kinds} & {*each.kinds}), key=lambda each: (each.earlier, -each.changed))


def names(kind: Kind) -> tuple[str, ...]:
    return tuple(each.name for each in saved_files(kind) if not each.earlier)


def _files(root: Path) -> Iterator[Path]:
    for _, (folder, inner, files) in zip(range(_MOST_FOLDERS), os.walk(root), strict=False):
        deep = len(Path(folder).relative_to(root).parts) >= _DEPTH
        inner[:] = [] if deep else sorted(name for name in inner if not name.startswith((".", "_")))
        wanted = (name for name in files if name.lower().endswith((".yaml", ".yml", ".json", ".txt", *sheet.SUFFIXES)))
        yield from (Path(folder, name) for name in wanted if not name.startswith("."))


@lru_cache(maxsize=4096)
def _kinds(path: Path, changed: float) -> tuple[Kind, ...]:
    suffix = path.suffix.lower()
    if suffix in sheet.SUFFIXES:
        return ("party",)
    try:
        text = plain_lines(read_text(path, limits.BATTLE_BYTES).text) if path.is_file() else ""
    except TextError:
        return ()
    if suffix == ".json" and re.search(r'"kind"\s*:\s*"battle"', text[:1000]):
        return ("battle",)
    if suffix == ".txt" and re.search(r"\] +\S{1,3} +\[", text):
        return ("encounter",)
    pattern = '"(?:{})" *:' if suffix == ".json" else "^(?:{}) *:"
    kinds = tuple(kind for kind, fields in _FIELDS.items() if re.search(pattern.format(fields), text, re.I | re.M))
    # A homebrew file's recipes have zones too, which in JSON no margin tells apart.
    return ("encounter",) if "encounter" in kinds and not re.search('"recipes" *:', text) else kinds
