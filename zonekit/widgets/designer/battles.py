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
from zonekit.widgets import shelf
from zonekit.widgets.designer.desk import Desk
from zonekit.widgets.keeping import BATTLES, Keeper, same_design
from zonekit.widgets.nodes import button, row
from zonekit.widgets.stepper import Stepper


def fight(desk: Desk) -> None:
    """Start the design's battle, or carry on with its latest if that is unfinished, under whatever name."""
    desk.keep()
    design = desk.now.keeper.path
    file = design.parent / BATTLES / f"{design.stem}.json"
    own = [shelf.glance(each) for each in takewhile(Path.exists, numbered(file))]
    titled = (each for each in shelf.saved_files("battle") if each.title == desk.work.title)
    saved = sorted({*own, *titled}, key=lambda each: -each.changed)
    latest = next((each for each, battle in _opened(saved) if same_design(battle.encounter, desk.work)), None)
    if latest and not latest.over:
        desk.cover(Stepper(desk.work, file=latest.path))
        return
    stepper, keeper = Stepper(start(desk.work)), Keeper(free(file))
    for unplayed, battle in _opened([each for each in own[-1:] if not each.round]):
        keeper = Keeper(unplayed.path)  # it holds nothing but the design as it was before the last edits
        keeper.holds(battle)
    session = stepper._session
    session.keeper, session.unsaved = keeper, True
    if waiting := next((each for each in saved[:1] if each.round and not each.over), None):
        older = button(f"Carry on with the old one, round {waiting.round}", lambda: desk.cover(Stepper(waiting.path)))
        session.say("This is a new battle, since the design or its party has changed.", "info", row(older))
    if desk.work.origin.misfits:
        session.add("It is played without what no longer fits the party or the homebrew. The Designer can repair that.")
    desk.cover(stepper)


def _opened(files: list[shelf.Saved]) -> Iterator[tuple[shelf.Saved, Battle]]:
    for file in files:
        with suppress(EncounterError):
            if isinstance(battle := read_work(file.path), Battle):
                yield file, battle
