"""From a design to its battle."""

from __future__ import annotations

from itertools import takewhile
from pathlib import Path

from zonekit.builders.loading import load
from zonekit.builders.resolve import start
from zonekit.model.findings import EncounterError
from zonekit.play.battle import Battle
from zonekit.text.paths import numbered
from zonekit.widgets.designer.desk import Desk
from zonekit.widgets.keeping import Keeper, same_design
from zonekit.widgets.stepper import Stepper

FOLDER = "battles"


def fight(desk: Desk) -> None:
    """Start the design's battle, or carry on with its last if that is unfinished."""
    design = desk.now.keeper.path
    file = design.parent / FOLDER / f"{design.stem}.json"
    last = [*takewhile(Path.exists, numbered(file))][-1:]
    if last and _is_under_way(last[0], desk):
        desk.cover(Stepper(desk.work, file=last[0]))
        return
    stepper = Stepper(start(desk.work))
    stepper._session.keeper = Keeper(file, fresh=True)
    desk.cover(stepper)


def _is_under_way(file: Path, desk: Desk) -> bool:
    try:
        battle = load(file)
    except EncounterError:
        return False
    return isinstance(battle, Battle) and not battle.outcome and same_design(battle.encounter, desk.work)
