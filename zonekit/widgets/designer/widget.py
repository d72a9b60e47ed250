"""The Designer as a notebook's widget."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from zonekit.builders.resolve import Source
from zonekit.files.paths import PathName
from zonekit.model.encounter import Encounter
from zonekit.widgets.designer.opening import open_design, take_up
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.frame import NOTEBOOK, Frame
from zonekit.widgets.stepper.session import BattleSession
from zonekit.widgets.stepper.widget import Stepper
from zonekit.widgets.traits import SessionTrait


class Designer(Frame):
    """Design an encounter without writing code. With no encounter, it opens on new fights, recipes and your files.

    Each edit is saved in `file` (.yaml or .json). If that file exists, the Designer carries on from it, and offers
    to start over. With no `file`, an encounter that is opened by its file's name is saved there, and any other gets
    a new file, named after its title, as soon as it is edited, printed or played.
    """

    _session: DesignSession

    def __init__(self, encounter: Source | None = None, *, file: PathName | None = None) -> None:
        session = open_design(NOTEBOOK, encounter, file=file)
        session.cover = self._cover
        super().__init__(session)

    def _get_encounter(self) -> Encounter:
        return self._session.work

    def _set_encounter(self, source: Source) -> None:
        take_up(self._session, source)

    encounter: SessionTrait[Encounter, Source] = SessionTrait(
        _get_encounter,
        _set_encounter,
        help="The design as it stands. Set it to an edit of itself, which is saved, or to another fight.",
    )

    @property
    def file(self) -> Path | None:
        """Where it is saved; None for a design that has no file yet."""
        autosave = self._session.autosave
        return autosave.path if autosave.written else None

    @property
    def stepper(self) -> Stepper | None:
        """The battle that is on show in the design's place, if one is."""
        return next((child for child in self.children if isinstance(child, Stepper)), None)

    def _cover(self, battle: BattleSession | None) -> None:
        old, children = self.stepper, [self._session.panel, self._session.map]
        if battle:
            battle.map.set_style(self._session.map.style)
            battle.leave = partial(self._session.run, self._cover, None)
            children.append(Stepper(battle))
        self.children, self._session.is_covered = tuple(children), battle is not None
        if old:
            self._session.map.set_style(old.children[1].style)
            old.close()

    def __repr__(self) -> str:
        return f"<Designer of {self.encounter.title!r}>"
