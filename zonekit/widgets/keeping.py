"""Files that the widgets write as they go. Nothing that a GM has made is ever written over without a copy."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

from zonekit.builders.loading import is_shared
from zonekit.builders.saving import save, write_data
from zonekit.model.editor import amend
from zonekit.model.encounter import Encounter
from zonekit.model.findings import EncounterError
from zonekit.model.includes import PathName
from zonekit.model.stated import Stated
from zonekit.play.battle import Battle
from zonekit.text.reader import read_file
from zonekit.text.store import write_atomically

EARLIER = "earlier"  # the folder, beside a file, for the copies that are kept of it


def absolute(name: PathName) -> Path:
    return Path(os.path.abspath(os.path.expanduser(name)))


def shown(path: Path) -> str:
    return path.relative_to(Path.cwd()).as_posix() if path.is_relative_to(Path.cwd()) else str(path)


def slug(title: str) -> str:
    return "-".join(re.findall(r"\w+", title.casefold()))[:60] or "encounter"


def with_suffix(name: str, *suffixes: str) -> Path:
    """A name that was typed in, with the first suffix unless it has one of them."""
    return absolute(name if name.lower().endswith(suffixes) else name + suffixes[0])


def numbered(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def free(path: Path) -> Path:
    return next(each for each in numbered(path) if not os.path.lexists(each))


def set_aside(path: Path) -> str:
    """Keep a copy of the file, if there is one, and say so."""
    if not path.is_file():
        return ""
    copy = free(path.parent / EARLIER / path.name)
    write_atomically(copy, path.read_bytes())
    return f"What was in {shown(path)} is kept as {shown(copy)}."


def same_design(saved: Encounter, given: Encounter) -> bool:
    """Whether a saved battle's encounter, which is written out in full, is this one."""
    return saved == given.read(Stated(given.written_out(), resolved=True))


class Keeper:
    """A widget's file. It notices when something else has written there: an editor, or a second widget."""

    def __init__(self, path: PathName, *, fresh: bool = False) -> None:
        """A `fresh` name is only a wish: the first save takes the nearest one that is free."""
        self.path, self.fresh = absolute(path), fresh
        self._seen = self._stamp()

    def _stamp(self) -> tuple[int, int, int] | None:
        if not self.path.is_file():
            return None
        status = self.path.stat()
        return status.st_mtime_ns, status.st_size, status.st_ino

    @property
    def written(self) -> bool:
        return not self.fresh and self._seen is not None

    @property
    def overtaken(self) -> bool:
        return not self.fresh and self._stamp() not in (self._seen, None)

    def catch_up(self) -> None:
        self._seen = self._stamp()

    def save(self, work: Encounter | Battle) -> str:
        """Returns what the GM should be told, if anything."""
        told = f"Something else had changed the file. {set_aside(self.path)}" if self.overtaken else ""
        self.path = save(work, free(self.path) if self.fresh else self.path)
        self.fresh = False
        self.catch_up()
        return told


def write_party(game: str, party: list[dict[str, Any]], name: str) -> str:
    """Write a party file, keeping whatever else it holds, and say what was done."""
    path = with_suffix(name, ".yaml", ".yml", ".json")
    if not party:
        raise EncounterError("There is nobody in the party to save. Add units on the allies' side.")
    old = read_file(path).data if path.exists() else None
    if old and not is_shared(old):
        raise EncounterError(f"{shown(path)} is not a party file. Choose another name.")
    kept = set_aside(path)
    write_data(amend(dict(old) if isinstance(old, dict) else {}, {"game": game, "party": party}), path)
    return f"The party is saved as {shown(path)}. {kept}".strip()
