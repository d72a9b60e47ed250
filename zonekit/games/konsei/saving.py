"""A position as a saved battle holds it: names for numbers, and nothing that is at its default.

The keys are part of the file format. Each table below pairs one with the field that holds it in memory.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields
from typing import Any, TypeVar

from zonekit.games.konsei.design.encounter import Encounter
from zonekit.games.konsei.design.units import Unit
from zonekit.games.konsei.rules import arrivals, bearing, domination, opening
from zonekit.games.konsei.rules.book import Book
from zonekit.games.konsei.rules.position import NEXT_BREATH, Borne, Fighter, Hold, Jaw, Position
from zonekit.games.konsei.rules.sheets import NOBODY, SIDES
from zonekit.games.konsei.rules.terrain import Path, Place, Placed, Terrain
from zonekit.model.fields import Scope
from zonekit.names import fold
from zonekit.play.actions import Outcome

P = TypeVar("P", bound=Position)
Keys = Mapping[str, str]


def _keys(plain: str, **renamed: str) -> Keys:
    return {name: name for name in plain.split()} | renamed


_ZONE = _keys(
    "name role core hidden gone absorbed added revealed position description gm_notes at", merged_into="merged"
)
_LINK = _keys("kind toward hidden gone added revealed opens_as", first="a", second="b")
_GIMMICK = _keys(
    "id name zone covers settings side unknown_to spotted until round times durability cause follows keeper toward "
    "widened description gm_notes",
    far_end="other",
)
_UNIT = _keys(
    "name zone count wounds energy cohesion fate commander used reached out hiding lurking known loaded halved "
    "cut_off spawned came_from thrown_back waiting reserved attacks moved rooted tasked crossed surprise charging",
    modifier="nudge",
    upkeep="owed",
)
_BATTLE = _keys("round phase begun spent rite_tried last_blood serial", breath="actor", progress="counters")
_ZONES = frozenset({"zone", "other", "toward", "at", "merged", "a", "b", "came_from", "thrown_back"})
_UNITS = frozenset({"commander", "actor"})
_COUNTERS = ("met", "revealed", "fired", "sprung")  # the words that follow a goal's key among the counters
_UNIT_DEFAULTS = {field.name: field.default for field in fields(Fighter) if field.default is not MISSING}


class _Names:
    """Translates the fields that hold a number in memory and a name in the file."""

    def __init__(self, zones: list[str], units: list[str]) -> None:
        self._names: dict[str, list[str]] = {"unknown_to": list(SIDES)}
        self._names |= dict.fromkeys(_ZONES, zones) | dict.fromkeys(_UNITS, units)
        self._numbers = {id(names): {name: n for n, name in enumerate(names)} for names in self._names.values()}

    def out(self, field: str, value: Any) -> Any:
        if field in self._names:
            return None if value == NOBODY else self._names[field][value]
        return dict(value) if field in ("settings", "counters") else list(value) if isinstance(value, tuple) else value

    def back(self, field: str, value: Any) -> Any:
        if field in self._names:
            return NOBODY if value is None else self._numbers[id(self._names[field])][value]
        if field in ("settings", "counters"):
            return tuple(value.items()) if field == "settings" else dict(value)
        return tuple(value) if isinstance(value, list) else value

    def dump(self, thing: Any, keys: Keys, defaults: Mapping[str, Any]) -> dict[str, Any]:
        values = {key: (field, getattr(thing, field)) for key, field in keys.items()}
        return {
            key: self.out(field, value)
            for key, (field, value) in values.items()
            if value != defaults.get(field, MISSING)
        }

    def load(self, data: Mapping[str, Any], keys: Keys) -> dict[str, Any]:
        return {field: self.back(field, data[key]) for key, field in keys.items() if key in data}


def to_data(b: Position) -> dict[str, Any]:
    t, zone = b.terrain, b.zone_name
    names = _Names([place.name for place in t.places], [unit.name for unit in b.units])
    zones = [names.dump(place, _ZONE, Place._field_defaults) for place in t.places]
    for z, (data, hold) in enumerate(zip(zones, b.holds, strict=True)):
        if hold.blockade != NOBODY:
            data |= {"blockade": SIDES[hold.blockade], "blocker": names.out("actor", hold.blocker)}
        if z in b.cores:
            data |= {"held_by": SIDES[b.cores[z][0]], "lulls_held": b.cores[z][1]}
        data |= {"blood": b.blood.get(z, 0), "units": [unit.name for unit in b.at[z]]}
    return {
        **names.dump(b, _BATTLE, {}),
        "ordered": [b.units[number].name for number in b.orders],
        "attacks": [
            {"side": SIDES[side], "from": zone(origin), "at": zone(z), "by": names.out("actor", by)}
            for side, origin, z, by in sorted(b.jaws)
        ],
        "outcome": b.outcome and b.outcome._asdict(),
        "zones": zones,
        "links": [names.dump(path, _LINK, Path._field_defaults) for path in t.paths],
        "gimmicks": [names.dump(gimmick, _GIMMICK, Placed._field_defaults) for gimmick in t.gimmicks],
        "units": [_unit_data(b, unit, names) for unit in b.units],
    }


def _unit_data(b: Position, unit: Fighter, names: _Names) -> dict[str, Any]:
    data = names.dump(unit, _UNIT, _UNIT_DEFAULTS)
    data["bears"] = [
        {"name": each.name, "until": "next breath" if each.until == NEXT_BREATH else each.until}
        | {"settings": dict(each.settings), "times": each.times}
        for each in unit.borne
    ]
    if unit.number >= len(b.book.encounter.units):
        data["stated"] = unit.sheet.spec.model_dump(mode="json", by_alias=True, exclude_unset=True)
    return data


def restore(kind: Callable[[Book, Terrain], P], encounter: Encounter, data: Mapping[str, Any]) -> P:
    book = Book(encounter)
    zones, units = ([each["name"] for each in data[section]] for section in ("zones", "units"))
    names = _Names(zones, units)
    places = tuple(Place(**names.load(each, _ZONE)) for each in data["zones"])
    paths = tuple(Path(**names.load(each, _LINK)) for each in data["links"])
    b = kind(
        book, Terrain.of(book, places, paths, tuple(Placed(**names.load(each, _GIMMICK)) for each in data["gimmicks"]))
    )
    known = [{fold(name): name for name in each} for each in (zones, units)]
    scope = Scope(
        book.scope.zones | known[0], book.scope.units | known[1], {}, book.scope.templates, book.scope.catalog
    )
    sheets = opening.sheets_of(book)
    for number, each in enumerate(data["units"]):
        sheet = book.sheet(Unit.of(each["stated"], scope)) if "stated" in each else sheets[number]
        unit = arrivals.fighter_of(b, sheet, 0, each["name"])
        for field, value in names.load(each, _UNIT).items():
            setattr(unit, field, value)
        bearing.rekit(book, unit, map(_borne, each["bears"]))
    for field, value in names.load(data, _BATTLE).items():
        setattr(b, field, value)
    b.orders = tuple(b.numbers[name] for name in data["ordered"])
    index = b.terrain.index
    b.jaws = frozenset(
        Jaw(SIDES.index(each["side"]), index[each["from"]], index[each["at"]], names.back("actor", each.get("by")))
        for each in data["attacks"]
    )
    _move_arrivals(b)
    b.outcome = Outcome(**data["outcome"]) if data["outcome"] else None
    for z, each in enumerate(data["zones"]):
        b.at[z] = [b.units[b.numbers[name]] for name in each["units"]]
        b.blood |= {z: each["blood"]} if each["blood"] else {}
        if "held_by" in each:
            b.cores[z] = (SIDES.index(each["held_by"]), each["lulls_held"])
        if "blockade" in each:
            b.holds[z] = Hold(blockade=SIDES.index(each["blockade"]), blocker=names.back("actor", each["blocker"]))
    domination.settle_all(b)
    return b


def _move_arrivals(b: Position) -> None:
    """Older files say who has reached a goal among its counters, as "objective 1 Aki"."""
    for goal in b.book.simple_goals:
        for unit in b.units if goal.kind in ("reach", "escape") else ():
            if unit.name not in _COUNTERS and b.counters.pop(f"{goal.key} {unit.name}", 0):
                unit.reached += (goal.key,)


def _borne(data: Mapping[str, Any]) -> Borne:
    until = NEXT_BREATH if data["until"] == "next breath" else data["until"]
    return Borne(data["name"], until, tuple(data["settings"].items()), data["times"])
