"""Small changes to an encounter, for tuning it and for measuring what each part is worth."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from zonekit.games.konsei.design.encounter import Encounter
from zonekit.games.konsei.design.units import Unit
from zonekit.games.konsei.numbers import RANGES
from zonekit.games.konsei.state import sheet_of
from zonekit.games.konsei.terms import LEADERS, SQUADS
from zonekit.model.editor import Editor
from zonekit.model.fields import Data
from zonekit.model.findings import EncounterError
from zonekit.model.repairs import without_misfits
from zonekit.names import fold, unused
from zonekit.play.kit.game import Adjustment, Shift
from zonekit.play.kit.prose import titled

Edit = tuple[str, Callable[[], Encounter], Shift | None]
_TUNED = dict.fromkeys(SQUADS, ("count", "attack")) | dict.fromkeys(LEADERS, ("wounds", "defense", "attack"))
_WORDING = {"wounds": "{new} Wounds", "defense": "Defense {new}", "attack": "attack {new:+}", "count": "{new} strong"}


def _tried(edits: Iterator[Edit]) -> list[Adjustment]:
    """An edit is refused if an objective or an event depends on what it takes away."""
    found = []
    for text, edit, shift in edits:
        with suppress(EncounterError):
            found.append(Adjustment(text, edit(), shift))
    return found


def _enemies(encounter: Encounter) -> list[Unit]:
    return [unit for unit in encounter.units if unit.side == "enemies" and unit.rank != "object"]


def adjustments(encounter: Encounter, harder: bool) -> list[Adjustment]:
    return _tried(_steps(without_misfits(encounter), 1 if harder else -1))


def _steps(encounter: Encounter, step: int) -> Iterator[Edit]:
    """No step takes a figure out of the book's range, or further from it."""
    enemies, copied = _enemies(encounter), set()
    for unit in enemies:
        sheet, amend = sheet_of(unit, encounter), partial(encounter.with_unit, unit.name)
        attack = sheet.strike.attack
        figures = {"wounds": sheet.wounds, "defense": sheet.defense, "attack": attack, "count": sheet.count}
        for name in _TUNED.get(unit.rank, ()):
            low, high = RANGES[unit.rank]["size" if name == "count" else name]
            old, new = figures[name], figures[name] + step
            if (new <= high if step > 0 else new >= low) and (name != "count" or sheet.size > 1):
                change = {name: new} | ({"size": new} if name == "count" and old == sheet.size else {})
                shift = Shift(unit.name, name, old, new, _WORDING[name] + ", not {old}")
                yield str(shift), partial(amend, **change), shift
        if not sheet.fights:
            continue
        kind = unit.template or _stem(unit)
        if step < 0 and sum(each.rank != "mob" for each in enemies) > 1:
            shift = Shift.unit(unit.name, kind, unit.zone, added=False)
            yield f"Leave out {unit.name}", partial(encounter.without_unit, unit.name), shift
        elif step > 0 and (original := unit.template or unit.name) not in copied:
            copied.add(original)
            twin = unused(_stem(unit), {fold(each.name) for each in (*encounter.units, *encounter.arrivals())}, first=2)
            shift = Shift.unit(twin, kind, unit.zone, added=True)
            yield f"Add another {titled(original)} in {unit.zone}", partial(_twin, encounter, unit, twin), shift


def _stem(unit: Unit) -> str:
    return unit.name.rstrip("0123456789 ") or unit.name


def _twin(encounter: Encounter, unit: Unit, name: str) -> Encounter:
    entries = encounter.origin.draft.lists["units"]
    stated: Data = next(entry.data for entry in entries if fold(entry.get("name")) == fold(unit.name))
    editor = Editor(encounter)
    editor.items("units").append({key: value for key, value in stated.items() if key != "pinned"} | {"name": name})
    return editor.result()


def omissions(encounter: Encounter) -> list[Adjustment]:
    return _tried(_omissions(without_misfits(encounter)))


def _omissions(encounter: Encounter) -> Iterator[Edit]:
    for zone in encounter.zones:
        for each in zone.gimmicks:
            text = f"Without {titled(each.name)} in {zone.name}"
            yield text, partial(encounter.without_gimmick, zone.name, each.name), None
    for link in encounter.links:
        for each in link.gimmicks:
            text = f"Without {titled(each.name)} between {link.zones[0]} and {link.zones[1]}"
            yield text, partial(encounter.without_gimmick, " -- ".join(link.zones), each.name), None
    for unit in _enemies(encounter):
        yield f"Without {unit.name}", partial(encounter.without_unit, unit.name), None
