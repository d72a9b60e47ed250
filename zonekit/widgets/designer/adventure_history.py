"""The adventure that the Designer has open: its versions, its file, and the fight that the map shows."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from zonekit.builders import adventures
from zonekit.builders.checking import check
from zonekit.builders.loading import read_work
from zonekit.builders.resolve import start
from zonekit.files.paths import absolute, shown, slug
from zonekit.model.adventure import Adventure
from zonekit.model.findings import Findings
from zonekit.model.scene import Scene
from zonekit.widgets.autosave import Autosave

if TYPE_CHECKING:
    from zonekit.analysis.night_report import NightReport


class AdventureVersion:
    """The adventure after one edit, and all that follows from it."""

    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        openings = [start(fight, seed=0) for fight in adventure.fights]
        self.scenes: list[Scene] = [replace(each.scene("gm"), turn=None) for each in openings]
        self.has_tactics = openings[0].state.has_tactics
        self.report: NightReport | None = None

    @cached_property
    def findings(self) -> list[Findings]:
        """Each fight's."""
        return [check(fight) for fight in self.adventure.fights]


class AdventureHistory:
    def __init__(self, adventure: Adventure, autosave: Autosave | None = None) -> None:
        self.versions, self.at = [AdventureVersion(adventure)], 0
        self._chosen = 0
        self._is_named = autosave is not None
        self.autosave = autosave or Autosave(f"{slug(adventure.title, 'adventure')}.yaml", fresh=True)
        self.autosave.holds(adventure)

    @property
    def now(self) -> AdventureVersion:
        return self.versions[self.at]

    @property
    def adventure(self) -> Adventure:
        return self.now.adventure

    @property
    def chosen(self) -> int:
        return min(self._chosen, len(self.adventure.fights) - 1)

    def has_fight(self, file: Path) -> bool:
        paths = (fight.origin.stated.path for fight in self.adventure.fights)
        return any(path and path.resolve() == file.resolve() for path in paths)

    def choose(self, index: int) -> None:
        self._chosen = index

    def add(self, adventure: Adventure) -> str:
        """This, `undo` and `save` return what the GM should be told, if anything."""
        self.versions[self.at + 1 :] = [AdventureVersion(adventure)]
        self.at += 1
        return self.save()

    def undo(self, by: int) -> str:
        stated = self.versions[self.at + by].adventure.stated
        self.versions[self.at + by] = AdventureVersion(
            adventures.read(replace(stated, included={}))
        )  # its fights may be newer
        self.at += by
        return self.save()

    def save(self) -> str:
        if self.autosave.fresh and not self._is_named:
            self.autosave.path = absolute(f"{slug(self.adventure.title, 'adventure')}.yaml")
        told = self.autosave.save(self.adventure)
        self.follow_files()  # from now on it names its files from where it is
        return told

    def follow_files(self) -> None:
        """Take up a change to its own file, a fight's or the party's. Raises EncounterError if one no longer reads."""
        if self.autosave.written:
            found = read_work(shown(self.autosave.path))
        else:
            found = adventures.read(self.adventure.stated)
        if not isinstance(found, Adventure):
            return
        self.autosave.holds(found)
        if found == self.adventure:
            self.now.adventure = found
        else:
            self.versions[self.at] = AdventureVersion(found)
