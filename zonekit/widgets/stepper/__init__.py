"""The Stepper: a battle to watch, or to run at the table."""

from __future__ import annotations

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from zonekit.builders.loading import load
from zonekit.builders.resolve import Source, opened, start
from zonekit.files.paths import PathName, absolute, free, shown, slug
from zonekit.model.findings import EncounterError
from zonekit.model.includes import find
from zonekit.play.battle import Battle
from zonekit.widgets.autosave import BATTLES, Autosave, same_design
from zonekit.widgets.nodes import Content, Node, box, button
from zonekit.widgets.session import Frame
from zonekit.widgets.stepper import pages, saving, status, turn
from zonekit.widgets.stepper.session import BattleSession

__all__ = ["Stepper"]

_TABS = {"play": "Play", "gm": "GM", "table": "Table", "save": "Save"}
_PAGES = {"play": turn.page, "gm": pages.powers, "table": pages.table, "save": saving.page}


class Stepper(Frame):
    """Play a battle, forwards and back.

    `battle` may also be an encounter, a Designer, a recipe's name or a file; `seed` then gives its dice.
    Each step is saved in `file` (.json). If that file exists, the Stepper carries on from it, and offers to start over.
    A saved battle that is opened by its name goes on saving there. Any other gets a file in `battles/` as soon as
    something new is played in it.
    """

    _session: BattleSession

    def __init__(self, battle: Source | None = None, *, file: PathName | None = None, seed: int | None = None) -> None:
        given = None if battle is None else opened(battle)
        if file is None and isinstance(given, Battle) and isinstance(battle, str | os.PathLike):
            file, given = find(battle), None
        fresh = given if given is None or isinstance(given, Battle) else start(given, seed)
        autosave = None if file is None else Autosave(file)
        saved = _saved(autosave) if autosave and (autosave.written or fresh is None) else None
        if saved and fresh and not (saved.steps[1:] or saved.pending):
            if autosave and not same_design(saved.encounter, fresh.encounter):
                autosave.let_go()
            fresh.seats, saved = saved.seats, None  # nothing has been played
        if not (playing := saved or fresh):
            raise EncounterError('Give the Stepper something to play: Stepper("mountain-combat"), or a saved battle.')
        self._session = session = BattleSession(playing, _view, autosave or _unnamed(playing))
        if autosave and saved:
            told = f"Carrying on from {shown(autosave.path)}, in round {saved.round}."
            if fresh and not same_design(saved.encounter, fresh.encounter):
                told += " The design has changed since that battle began."
            session.offer_to_start_over(
                told, partial(session.start_over, fresh.at(step=0) if fresh else start(saved.encounter))
            )
        elif autosave:
            session.save()
        super().__init__(session)

    @property
    def battle(self) -> Battle:
        """The battle as it stands."""
        return self._session.battle

    @property
    def file(self) -> Path | None:
        """Where it is saved."""
        return autosave.path if (autosave := self._session.autosave) and autosave.written else None

    def __repr__(self) -> str:
        return f"<Stepper of {self.battle.encounter.title!r}>"


def _unnamed(battle: Battle) -> Autosave:
    return Autosave(free(absolute(BATTLES) / f"{slug(battle.encounter.title)}.json"), fresh=True)


def _saved(autosave: Autosave) -> Battle:
    if not isinstance(found := load(autosave.path), Battle):
        raise EncounterError(
            f"{shown(autosave.path)} is an encounter, not a saved battle. Give the battle another file."
        )
    autosave.holds(found)
    return found


def _view(session: BattleSession) -> Iterator[Node]:
    scene = session.scene("gm")
    # By its file a players' window knows the battle again, when the page has been reloaded or the cell run anew.
    known_as = str(session.autosave.path) if session.autosave else session.panel.model_id
    window = button("Players' window", session.watch, data_does="players", data_battle=known_as)
    leave = session.leave and button("Back to the design", session.leave)
    yield session.top(f"{scene.title} · Round {scene.round}", session.file_state(), window, before=leave)
    yield status.transport(session)
    yield box("above", status.roster(session, scene), status.tracks(scene))
    yield box("below", status.outlook(scene))
    page: Content
    if session.dialog:
        page, key = pages.dialog(session, session.dialog), session.dialog.form.name
    elif session.looking and not session.battle.pending:
        page, key = pages.looked_at(session, scene, session.looking), session.looking.name
    else:
        page, key = _PAGES[session.tab](session, scene), ""
    yield session.side(_TABS, page, status.log(session), key=key)
