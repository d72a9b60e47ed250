"""The Stepper as a notebook's widget."""

from __future__ import annotations

from pathlib import Path

from zonekit.builders.resolve import Source
from zonekit.files.paths import PathName
from zonekit.play.battle import Battle
from zonekit.widgets.frame import NOTEBOOK, Frame
from zonekit.widgets.stepper.opening import open_battle
from zonekit.widgets.stepper.session import BattleSession


class Stepper(Frame):
    """Play a battle, forwards and back.

    `battle` may also be an encounter, an adventure, a Designer, a recipe's name or a file; `seed` gives its dice.
    Each step is saved in `file` (.json). If that file exists, the Stepper carries on from it, and offers to start over.
    A saved battle that is opened by its name goes on saving there. Any other gets a file in `battles/` as soon as
    something new is played in it.
    """

    _session: BattleSession

    def __init__(
        self, battle: Source | BattleSession | None = None, *, file: PathName | None = None, seed: int | None = None
    ) -> None:
        if not isinstance(battle, BattleSession):  # which is what a Designer gives
            battle = open_battle(NOTEBOOK, battle, file=file, seed=seed)
        super().__init__(battle)

    @property
    def battle(self) -> Battle:
        """The battle as it stands."""
        return self._session.battle

    @property
    def file(self) -> Path | None:
        """Where it is saved."""
        autosave = self._session.autosave
        return autosave.path if autosave.written else None

    def __repr__(self) -> str:
        return f"<Stepper of {self.battle.encounter.title!r}>"
