"""The versions of a design that Undo and Redo go through, and the file that each belongs to."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from zonekit import games
from zonekit.builders.checking import check
from zonekit.builders.loading import read_work
from zonekit.builders.resolve import start
from zonekit.files.paths import PathName, absolute, shown, slug
from zonekit.files.store import Store
from zonekit.model.adventure import Adventure
from zonekit.model.encounter import Encounter
from zonekit.model.findings import EncounterError, Findings
from zonekit.model.includes import named_files
from zonekit.model.looks import pictures_in
from zonekit.model.pictures import Pictures
from zonekit.play.forms import DesignForms
from zonekit.widgets.autosave import Autosave

if TYPE_CHECKING:
    from zonekit.analysis.report import Report


def design_in(file: PathName) -> Encounter:
    if isinstance(found := read_work(shown(absolute(file))), Adventure):
        raise EncounterError(f"{file} is an adventure, not one fight. Give the design another file.")
    if not isinstance(found, Encounter):
        raise EncounterError(f"{file} is a saved battle, not a design. Give the design another file.")
    return found


class Version:
    """The design after one edit, and all that follows from it."""

    def __init__(self, encounter: Encounter, autosave: Autosave, *, typed: bool = False) -> None:
        if encounter.script and not encounter.origin.stated.sample:
            encounter = encounter.read(replace(encounter.origin.stated, sample=True))
        self.encounter, self.autosave = encounter, autosave
        self.typed = typed  # it was written in the file by hand
        self.game = games.game_named(encounter.game)
        # Now, so that a design which cannot be drawn is refused, and not saved.
        opening = start(encounter, seed=0)
        self.scene, self.has_tactics = replace(opening.scene("gm"), turn=None), opening.state.has_tactics
        self.report: Report | None = None
        self._picture_names = list(pictures_in(encounter))
        self._pictures = [encounter.origin.pictures.get(*each) for each in self._picture_names]

    @cached_property
    def forms(self) -> DesignForms:
        return self.game.forms(self.encounter)

    @cached_property
    def findings(self) -> Findings:
        return check(self.encounter)

    def has_stale_pictures(self) -> bool:
        """Whether one has come, changed or gone since the design was drawn."""
        afresh = Pictures(self.encounter.origin.stated)
        return [afresh.get(*each) for each in self._picture_names] != self._pictures

    def has_stale_files(self) -> bool:
        """Whether its party's file or a homebrew file has changed, or gone, since it was read."""
        stated = self.encounter.origin.stated
        files = (stated.included[name] for name, _ in named_files(stated.data))
        return any(file.path and (not file.path.is_file() or Store(file).changed(file.path)) for file in files)


class History:
    def __init__(self, encounter: Encounter, named: Autosave | None) -> None:
        self._named = named  # the file that the cell names, for the first design to be saved
        self.versions = [Version(encounter, named or self.new_file(encounter))]
        self.at = 0

    @property
    def now(self) -> Version:
        return self.versions[self.at]

    @property
    def can_undo(self) -> bool:
        return self.at > 0

    @property
    def can_redo(self) -> bool:
        return self.at < len(self.versions) - 1

    def add(self, version: Version) -> None:
        self.at += 1
        self.versions[self.at :] = [version]

    def amend(self, version: Version) -> None:
        """In the place of the present one, so that Undo passes over the change."""
        self.versions[self.at] = version

    def new_file(self, encounter: Encounter) -> Autosave:
        if self._named and not self._named.path.exists():
            return Autosave(self._named.path, fresh=True)
        return Autosave(f"{slug(encounter.title)}.yaml", fresh=True)

    def name_after_title(self) -> None:
        """For a file that is yet to be written: the first edit may well be its title."""
        autosave = self.now.autosave
        is_named = self._named is not None and autosave.path == self._named.path
        if autosave.fresh and not is_named:
            autosave.path = self.new_file(self.now.encounter).path

    def change_file(self, old: Autosave, new: Autosave) -> None:
        for version in self.versions:
            if version.autosave is old:
                version.autosave = new
