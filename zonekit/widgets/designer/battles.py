"""From a design to its battle."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from zonekit.builders.loading import read_work
from zonekit.builders.resolve import start
from zonekit.files.paths import free, numbered
from zonekit.model.findings import EncounterError
from zonekit.play.battle import Battle
from zonekit.widgets import file_list
from zonekit.widgets.autosave import BATTLES, Autosave, same_design
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import button, row
from zonekit.widgets.stepper.opening import open_battle


def fight(session: DesignSession) -> None:
    """Start the design's battle, or carry on with its latest if that is unfinished, under whatever name."""
    session.keep()
    design = session.autosave.path
    file = design.parent / BATTLES / f"{design.stem}.json"
    own = [file_list.summary(each) for each in takewhile(Path.exists, numbered(file))]
    titled = (each for each in file_list.saved_files("battle") if each.title == session.work.title)
    saved = sorted({*own, *titled}, key=lambda each: -each.changed)
    latest = next((each for each, battle in _opened(saved) if same_design(battle.encounter, session.work)), None)
    if latest and not latest.over:
        session.cover(open_battle(session.host, session.work, file=latest.path))
        return
    playing, autosave = open_battle(session.host, start(session.work)), Autosave(free(file))
    for unplayed, battle in _opened([each for each in own[-1:] if not each.round]):
        autosave = Autosave(unplayed.path)  # it holds nothing but the design as it was before the last edits
        autosave.holds(battle)
    playing.autosave, playing.unsaved = autosave, True
    if saved and saved[0].round and not saved[0].over:
        waiting = saved[0]

        def carry_on() -> None:
            session.cover(open_battle(session.host, waiting.path))

        older = button(f"Carry on with the old one, round {waiting.round}", carry_on)
        playing.say("This is a new battle, since the design or its party has changed.", "info", row(older))
    if session.work.origin.misfits:
        playing.add("It is played without what no longer fits the party or the homebrew. The Designer can repair that.")
    session.cover(playing)


def _opened(files: list[file_list.Saved]) -> Iterator[tuple[file_list.Saved, Battle]]:
    for file in files:
        with suppress(EncounterError):
            if isinstance(battle := read_work(file.path), Battle):
                yield file, battle
