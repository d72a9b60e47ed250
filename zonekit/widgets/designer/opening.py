"""Which design a Designer opens on: the one that is saved, the one that it is given, or a newly rolled fight."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path
from typing import TypeGuard

from zonekit.builders.cookbook import fresh
from zonekit.builders.loading import read_work
from zonekit.builders.resolve import Source, resolve, work_of
from zonekit.builders.saving import SUFFIXES
from zonekit.files.paths import PathName, shown
from zonekit.model.adventure import Adventure
from zonekit.model.encounter import Encounter
from zonekit.model.includes import find
from zonekit.widgets.autosave import Autosave
from zonekit.widgets.designer import candidates, picker
from zonekit.widgets.designer.adventure_history import AdventureHistory
from zonekit.widgets.designer.history import design_in
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.designer.view import view
from zonekit.widgets.host import Host


def open_design(host: Host, source: Source | None, *, file: PathName | None = None) -> DesignSession:
    session = _session(host, source, file)
    session.files_changed = candidates.follow_files
    return session


def take_up(session: DesignSession, source: Source) -> None:
    """What a program sets as the design. A file that it names is edited in place, as when a Designer is made."""
    encounter = resolve(source)
    if not _is_design_file(source):
        session.run(session.take, encounter)
    elif (autosave := Autosave(find(source))).path != session.autosave.path:
        session.run(session.take, encounter, autosave)


def _session(host: Host, source: Source | None, file: PathName | None) -> DesignSession:
    if file is None and _is_design_file(source):
        file, source = find(source), None
    work = None if source is None else work_of(source)
    autosave = None if file is None else Autosave(file)
    saved = read_work(shown(autosave.path)) if autosave and autosave.written else None
    if isinstance(adventure := saved or work, Adventure):
        return _on_adventure(host, adventure, autosave)
    given = None if work is None else resolve(work)
    if autosave and autosave.written:
        return _carry_on(host, autosave, given)
    if given is None:
        first, choices = picker.first_choices()
        session = DesignSession(host, first, view, autosave)
        session.choices |= choices
        session.turn_to("open")
        return session
    session = DesignSession(host, given, view, autosave)
    if autosave:
        session.save()
    return session


def _on_adventure(host: Host, adventure: Adventure, autosave: Autosave | None) -> DesignSession:
    session = DesignSession(host, fresh(adventure.fights[0]), view, None)
    history = AdventureHistory(adventure, autosave)
    if autosave and autosave.written:
        session.say(f"Carrying on from {shown(autosave.path)}.")
    elif autosave:
        history.save()
    session.open_adventure(history)
    return session


def _carry_on(host: Host, autosave: Autosave, given: Encounter | None) -> DesignSession:
    saved = design_in(autosave.path)
    autosave.holds(saved)
    session = DesignSession(host, saved, view, autosave)
    told = f"Carrying on from {shown(autosave.path)}."
    if given and given != saved:
        session.offer_to_start_over(told, partial(session.start_over, given))
    else:
        session.say(told)
    return session


def _is_design_file(name: object) -> TypeGuard[PathName]:
    if not isinstance(name, str | os.PathLike):
        return False
    return Path(name).suffix.lower() in SUFFIXES and isinstance(read_work(find(name)), Encounter | Adventure)
