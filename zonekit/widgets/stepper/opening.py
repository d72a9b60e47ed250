"""Which battle a Stepper plays, and in which file: the one that it is given, or the one that is saved."""

from __future__ import annotations

import os
from dataclasses import replace
from functools import partial

from zonekit.builders.loading import load
from zonekit.builders.resolve import Source, start, work_of
from zonekit.files.paths import PathName, absolute, free, shown, slug
from zonekit.model.findings import EncounterError
from zonekit.model.includes import find
from zonekit.model.looks import pictures_in
from zonekit.model.scene import Artwork
from zonekit.play.battle import Battle
from zonekit.widgets.autosave import BATTLES, Autosave, same_design
from zonekit.widgets.host import Host
from zonekit.widgets.stepper.session import BattleSession
from zonekit.widgets.stepper.view import view


def open_battle(
    host: Host, source: Source | None, *, file: PathName | None = None, seed: int | None = None
) -> BattleSession:
    given = None if source is None else work_of(source)
    if file is None and isinstance(given, Battle) and isinstance(source, str | os.PathLike):
        file, given = find(source), None
    fresh = given if given is None or isinstance(given, Battle) else start(given, seed)
    if file is None:
        if fresh is None:
            raise EncounterError('Give the Stepper something to play: Stepper("mountain-combat"), or a saved battle.')
        return BattleSession(host, fresh, view, _unnamed(fresh))
    autosave = Autosave(file)
    if fresh is None:
        return _carry_on(host, _saved(autosave), autosave, None)
    if autosave.written:
        saved = _saved(autosave)
        if saved.steps[1:] or saved.pending or (saved.progress and saved.progress.others):
            return _carry_on(host, saved, autosave, fresh)
        # Nothing has been played in it.
        if not same_design(saved.encounter, fresh.encounter):
            autosave.let_go()
        fresh.seats = saved.seats
    session = BattleSession(host, fresh, view, autosave)
    session.save()
    return session


def _carry_on(host: Host, saved: Battle, autosave: Autosave, fresh: Battle | None) -> BattleSession:
    session = BattleSession(host, saved, view, autosave)
    told = f"Carrying on from {shown(autosave.path)}, in round {saved.round}."
    if (progress := saved.progress) and progress.number:
        told = f"Carrying on from {shown(autosave.path)}, in round {saved.round} of fight {progress.number + 1}."
    elif fresh and not same_design(saved.encounter, fresh.encounter):
        told += " The design has changed since that battle began."
    elif fresh and _pictures(saved) != _pictures(fresh):
        told += " A picture has changed since that battle began, and the battle keeps the one that it had."
    opening = fresh.at(step=0) if fresh else _afresh(saved)
    session.offer_to_start_over(told, partial(session.start_over, opening))
    return session


def _afresh(saved: Battle) -> Battle:
    """A fight of an adventure starts over with the party as it came to it, and the earlier fights stand."""
    battle = start(saved.encounter)
    if progress := saved.progress:
        earlier = {number: text for number, text in progress.others.items() if number < progress.number}
        battle.progress = replace(progress, others=earlier)
    return battle


def _pictures(battle: Battle) -> list[Artwork | None]:
    return [battle.encounter.origin.pictures.get(*each) for each in pictures_in(battle.encounter)]


def _unnamed(battle: Battle) -> Autosave:
    return Autosave(free(absolute(BATTLES) / f"{slug((battle.progress or battle.encounter).title)}.json"), fresh=True)


def _saved(autosave: Autosave) -> Battle:
    if not isinstance(found := load(autosave.path), Battle):
        raise EncounterError(
            f"{shown(autosave.path)} is an encounter, not a saved battle. Give the battle another file."
        )
    autosave.holds(found)
    return found
