"""Exact chances, with their reasons: of one action, or of every unit against every zone and foe."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import Any, overload

from zonekit.analysis.estimates import percent
from zonekit.analysis.pages import Cell, Page, PageTable, Result, Section
from zonekit.analysis.paths import Ways, on_field
from zonekit.builders.resolve import Source, battle_of
from zonekit.model.fields import named
from zonekit.model.findings import EncounterError
from zonekit.model.scene import Scene, Token
from zonekit.play.actions import Action, Quote
from zonekit.play.kit.game import State

_ATTACKERS = {"allies": "To hit the enemies", "enemies": "To hit the allies", "wild": "Wild creatures, to hit"}
_EXACT = "A chance is exact: to arrive or to hit, before any reroll or defence, as if it were that unit's turn."


@dataclass(frozen=True, repr=False)
class Odds(Result, Quote):
    """A Quote that shows itself."""

    def _page(self) -> Page:
        title = f"{self.action.unit}: {self.label}"
        if not self.allowed:
            return Page(title, f"Not allowed. {' '.join(self.reasons)}", [])
        roll = "No roll" if self.target is None else f"Target {self.target}"
        roll += "" if self.modifier is None else f", rolling at {self.modifier:+}"
        exactly = f" ({self.chance})" if 0 < self.chance < 1 else ""
        cost = "" if self.energy is None else f" {self.energy} Energy."
        return Page(title, f"{percent(float(self.chance))}{exactly}. {roll}.{cost}", [Section("Why", self.reasons)])

    def to_data(self) -> dict[str, Any]:
        data = {name: getattr(self, name) for name in ("label", "allowed", "energy", "target", "modifier")}
        return {**data, "chance": float(self.chance), "fraction": str(self.chance), "reasons": list(self.reasons)}


def _odds(state: State, action: Action) -> Odds:
    quote = state.quote(action)
    return Odds(**{field.name: getattr(quote, field.name) for field in fields(Quote)})


class OddsTable(Result):
    """`moves[unit][zone]` and `attacks[unit][foe]` are quotes, refusals included."""

    def __init__(self, state: State, scene: Scene, units: list[Token], has_attacks: bool) -> None:
        self._state, self._scene, self._units = state, scene, units
        self._standing = {unit.name: unit for unit in _standing(scene)}
        self.moves: dict[str, dict[str, Odds]] = {}
        self.attacks: dict[str, dict[str, Odds]] = {}
        for unit in units:
            ready, name = state.suppose(unit.name), unit.name
            zones = [card.name for card in scene.zones if not card.gone]
            foes = [
                foe.name
                for foe in self._standing.values()
                if has_attacks and unit.side != foe.side and {"enemies", "wild"} & {unit.side, foe.side}
            ]
            self.moves[name] = {zone: _odds(ready, Action("move", name, zone)) for zone in zones}
            self.attacks[name] = {foe: _odds(ready, Action("attack", name, foe)) for foe in foes}
        self._made: Page | None = None

    def to_data(self) -> dict[str, Any]:
        return {
            kind: {unit: {aim: odds.to_data() for aim, odds in row.items()} for unit, row in table.items()}
            for kind, table in (("moves", self.moves), ("attacks", self.attacks))
        }

    def _page(self) -> Page:
        if self._made is None:
            sections = [Section("To arrive", [_grid({unit.name: self._move_cells(unit) for unit in self._units})])]
            for side, heading in _ATTACKERS.items():
                rows = {unit.name: self._attack_cells(unit) for unit in self._units if unit.side == side}
                if any(rows.values()):
                    sections.append(Section(heading, [_grid(rows)]))
            has_energy = any(unit.energy for unit in self._scene.units)
            key = (
                "In brackets is what takes more than one action: a far zone by its cheapest route, "
                "or an attack once the unit stands in its foe's zone. A dash is not allowed. "
                f"After a dot comes the cost{': in Energy, or else' if has_energy else ','} in moves."
            )
            where = "In a notebook, point at a figure for its reasons; or ask for one action, with to= or attack=."
            self._made = Page(self._scene.title, _EXACT, sections, [key, where])
        return self._made

    def _move_cells(self, unit: Token) -> dict[str, Cell]:
        cheapest, cells = Ways(self._state, unit).cheapest, {}
        for zone, odds in self.moves[unit.name].items():
            if zone == unit.zone:
                cells[zone] = Cell("here", tone="soft")
            elif not odds.allowed and (route := cheapest.get(zone)):
                cost = len(route.steps) if route.energy is None else route.energy
                cells[zone] = Cell(f"({percent(float(route.chance))} · {cost})", str(route), "soft")
            else:
                cells[zone] = _cell(odds)
        return cells

    def _attack_cells(self, unit: Token) -> dict[str, Cell]:
        cells = {}
        for foe, odds in self.attacks[unit.name].items():
            zone = self._standing[foe].zone
            if not odds.allowed and (close := _odds(self._state.suppose(unit.name, zone), odds.action)).allowed:
                cells[foe] = Cell(f"({percent(float(close.chance))})", f"From {zone}. {close}", "soft")
            else:
                cells[foe] = _cell(odds)
        return cells


def _cell(odds: Odds) -> Cell:
    if not odds.allowed:
        return Cell("–", " ".join(odds.reasons), "soft")
    return Cell(percent(float(odds.chance)) + ("" if odds.energy is None else f" · {odds.energy}"), str(odds))


def _grid(rows: dict[str, dict[str, Cell]]) -> PageTable:
    heads = list(next(iter(rows.values()), {}))
    return PageTable(["", *heads], "<" + ">" * len(heads), [[name, *cells.values()] for name, cells in rows.items()])


def _standing(scene: Scene) -> list[Token]:
    return [unit for unit in scene.units if unit.zone is not None and not unit.out]


@overload
def odds(source: Source, unit: str | None = None) -> OddsTable: ...
@overload
def odds(source: Source, unit: str, *, to: str) -> Odds: ...
@overload
def odds(source: Source, unit: str, *, attack: str) -> Odds: ...
def odds(
    source: Source, unit: str | None = None, *, to: str | None = None, attack: str | None = None
) -> Odds | OddsTable:
    """The exact chance that a unit gets `to` a zone, or hits with an `attack` on a foe, and the reasons for it.

    With neither, a table of that unit, or of every unit, against every zone and foe.
    """
    battle = battle_of(source)
    scene = battle.scene("gm")
    if to is not None and attack is not None:
        raise EncounterError("Ask about one action at a time: give `to` or `attack`, not both.")
    if to is None and attack is None:
        units = _standing(scene) if unit is None else [on_field(scene, unit)]
        return OddsTable(battle.state, scene, units, battle.game.has_attacks)
    if unit is None:
        raise EncounterError('Say who is to do it: odds(encounter, "a unit", to="a zone").')
    name = named(scene.units, unit, "unit").name
    if to is not None:
        action = Action("move", name, named(scene.zones, to, "zone").name)
    else:
        action = Action("attack", name, named(scene.units, attack or "", "unit").name)
    return _odds(battle.state.suppose(name), action)
