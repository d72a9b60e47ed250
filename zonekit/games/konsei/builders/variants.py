"""Small changes to an encounter, for tuning it and for measuring what each part is worth."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from zonekit.files.document import Place
from zonekit.games.konsei.builders import dials
from zonekit.games.konsei.builders.muster import unique_foes
from zonekit.games.konsei.design.encounter import Encounter
from zonekit.games.konsei.design.gimmicks import Gimmick
from zonekit.games.konsei.design.units import Unit
from zonekit.games.konsei.state import sheet_of
from zonekit.model.editor import Editor
from zonekit.model.fields import Data
from zonekit.model.findings import EncounterError
from zonekit.model.repairs import without_misfits
from zonekit.names import fold, unused
from zonekit.play.kit.dials import steps
from zonekit.play.kit.game import Adjustment, Shift
from zonekit.play.kit.prose import joined, titled

Edit = tuple[str, Callable[[], Encounter], Shift | None]


def _tried(edits: Iterator[Edit]) -> list[Adjustment]:
    """An edit is refused if an objective or an event depends on what it takes away."""
    found = []
    for text, edit, shift in edits:
        with suppress(EncounterError):
            found.append(Adjustment(text, edit(), shift))
    return found


def adjustments(encounter: Encounter, harder: bool) -> list[Adjustment]:
    """No step takes a figure out of the book's range, or further from it."""
    encounter = without_misfits(encounter)
    figures = (dial for dial in dials.of_foes(encounter) if dial.kind != "energy")
    return [*steps(encounter, (*figures, *dials.of_story(encounter)), harder), *_tried(_numbers(encounter, harder))]


def _numbers(encounter: Encounter, harder: bool) -> Iterator[Edit]:
    enemies, unique, copied = dials.foes(encounter), unique_foes(encounter), set()
    for unit in enemies:
        if unit.name in unique or not sheet_of(unit, encounter).fights:
            continue
        kind = unit.template or _stem(unit)
        if not harder and sum(each.rank != "mob" for each in enemies) > 1:
            shift = Shift.unit(unit.name, kind, unit.zone, added=False)
            yield f"Leave out {unit.name}", partial(encounter.without_unit, unit.name), shift
        elif harder and (original := unit.template or unit.name) not in copied:
            copied.add(original)
            twin = unused(_stem(unit), {fold(each.name) for each in (*encounter.units, *encounter.arrivals())}, first=2)
            shift = Shift.unit(twin, kind, unit.zone, added=True)
            yield f"Add another {_called(unit, encounter)} in {unit.zone}", partial(_twin, encounter, unit, twin), shift


def _called(unit: Unit, encounter: Encounter) -> str:
    """As its template spells it."""
    return titled(str(encounter.origin.scope.templates[unit.template]["name"]) if unit.template else unit.name)


def _stem(unit: Unit) -> str:
    return unit.name.rstrip("0123456789 ") or unit.name


def _twin(encounter: Encounter, unit: Unit, name: str) -> Encounter:
    entries = encounter.origin.draft.lists["units"]
    stated: Data = next(entry.data for entry in entries if fold(entry.get("name")) == fold(unit.name))
    editor = Editor(encounter)
    editor.items("units").append({key: value for key, value in stated.items() if key != "pinned"} | {"name": name})
    return editor.result()


def omissions(encounter: Encounter) -> Iterator[Adjustment]:
    encounter = without_misfits(encounter)
    places: list[tuple[Place, str, str, Sequence[Gimmick]]] = [
        (("zones", number), zone.name, f"in {zone.name}", zone.gimmicks) for number, zone in enumerate(encounter.zones)
    ]
    places += [
        (("links", number), " -- ".join(link.zones), f"between {joined(link.zones)}", link.gimmicks)
        for number, link in enumerate(encounter.links)
    ]
    for place, name, where, gimmicks in places:
        for each in gimmicks:
            with suppress(EncounterError):
                without = encounter.without_gimmick(name, each.name)
                yield Adjustment(f"Without {titled(each.name)} {where}", without, ground=place)
    for unit in dials.foes(encounter):
        with suppress(EncounterError):
            yield Adjustment(f"Without {unit.name}", encounter.without_unit(unit.name))
