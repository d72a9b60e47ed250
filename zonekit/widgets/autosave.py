"""The file that a widget writes as it goes."""

from __future__ import annotations

from pathlib import Path

from zonekit.builders.loading import Work
from zonekit.builders.saving import store_of, write_work
from zonekit.files.paths import PathName, absolute, free, name_fault
from zonekit.files.store import Store
from zonekit.model.encounter import Encounter
from zonekit.model.findings import EncounterError
from zonekit.model.stated import Stated
from zonekit.play.actions import Refused

BATTLES = "battles"  # the folder for battles that have been given no file


def typed_path(name: str, *suffixes: str) -> Path:
    """A name that was typed in, with the first suffix unless it has one of them. A campaign may move to Windows."""
    if not name.lower().endswith(suffixes):
        name += suffixes[0]
    path, fault = absolute(name), name_fault(Path(name))
    if fault and not path.exists():
        raise Refused(fault)
    return path


def same_design(saved: Encounter, given: Encounter) -> bool:
    """Whether a saved battle's encounter, which is written out in full, is this one.

    The design is read with the battle's catalog, so that a default which has changed since is not taken for an edit.
    """
    try:
        return saved == given.read(Stated(given.written_out(), resolved=True, catalog=saved.origin.stated.catalog))
    except EncounterError:  # it names something that the battle's catalog lacks
        return False


class Autosave:
    """A widget's file. It notices when something else has written there: an editor, or a second widget."""

    def __init__(self, path: PathName, *, fresh: bool = False) -> None:
        """A `fresh` name is only a wish: the first save takes the nearest one that is free."""
        self.path, self.fresh = absolute(path), fresh
        self._store = Store()

    @property
    def written(self) -> bool:
        return not self.fresh and self.path.is_file()

    @property
    def overtaken(self) -> bool:
        return not self.fresh and self._store.changed(self.path)

    def holds(self, loaded: Work) -> None:
        """The widget carries on from this, which was read from its file."""
        self._store.adopt(store_of(loaded))

    def let_go(self) -> None:
        """What the file holds is to be replaced by something else, so the next save keeps a copy."""
        self._store.forget(self.path)

    def save(self, work: Work) -> str:
        """Returns what the GM should be told, if anything."""
        path = free(self.path) if self.fresh else self.path
        told = write_work(work, path, self._store)
        self.path, self.fresh = path, False
        return told
