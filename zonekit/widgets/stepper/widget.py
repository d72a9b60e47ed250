"""The Stepper as a notebook's widget."""

from __future__ import annotations

from functools import partial
from numbers import Integral
from pathlib import Path

from traitlets import TraitError

from zonekit.builders.resolve import Source
from zonekit.files.paths import PathName
from zonekit.play.battle import Battle
from zonekit.widgets.frame import NOTEBOOK, Frame
from zonekit.widgets.stepper.opening import open_battle
from zonekit.widgets.stepper.session import BattleSession
from zonekit.widgets.traits import SessionTrait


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

    def _get_step(self) -> int:
        return self._session.battle.position

    def _set_step(self, step: int) -> None:
        if not isinstance(step, Integral):
            raise TraitError(f"A Stepper's step is a whole number, counted from 0, not {step!r}.")
        # A link sets it to what it is already, and that must not wipe the notice.
        act = self._session.quietly if step == self._get_step() else self._session.run
        act(partial(self._session.play_to, int(step)))

    step: SessionTrait[int, int] = SessionTrait(
        _get_step, _set_step, help="The step on show, from 0. Set it past the last, and the battle plays on to there."
    )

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
