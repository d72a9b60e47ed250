"""The count: whose breath it is, and what it may spend."""

from __future__ import annotations

from zonekit.games.konsei.rules import bearing
from zonekit.games.konsei.rules.position import NEXT_BREATH, Fighter, Position
from zonekit.games.konsei.rules.sheets import FOE, NOBODY

BREATH = 5


def full_energy(unit: Fighter) -> int:
    """A squad has Energy of its own only if it has never had a commander."""
    return 0 if unit.out or unit.cut_off or unit.commander != NOBODY else unit.sheet.energy


def standing(unit: Fighter) -> tuple[int, int, int, int]:
    """Sorts the count: most Energy, then Finesse, then the allies, then the order of the file."""
    return -unit.energy, -unit.sheet.checks["finesse"], unit.side, unit.number


def next_breath(b: Position) -> None:
    actor = None
    for unit in b.units:
        if unit.energy <= 0 or unit.waiting or (actor is not None and unit.energy < actor.energy):
            continue
        if actor is None or unit.energy > actor.energy or standing(unit) < standing(actor):
            actor = unit
    b.actor, b.spent, b.orders, b.rite_tried = NOBODY if actor is None else actor.number, 0, (), False
    if actor is not None:
        for unit in (actor, *commanded(b, actor)):
            catch_breath(b, unit)


def catch_breath(b: Position, unit: Fighter) -> None:
    unit.thrown_back = NOBODY
    if unit.borne:
        bearing.shed(b, unit, lambda each: each.until == NEXT_BREATH)


def commanded(b: Position, commander: Fighter) -> list[Fighter]:
    if not commander.sheet.leader:
        return []
    number = commander.number
    return [unit for unit in b.units if unit.commander == number and not unit.out and not unit.cut_off]


def affordable(b: Position, energy: int) -> bool:
    """One action that costs more than a breath may be a breath by itself."""
    return energy <= b.units[b.actor].energy and (b.spent + energy <= BREATH or (not b.spent and b.house.long_breaths))


def alert(b: Position, newcomer: Fighter) -> None:
    """Those who have passed rejoin the count when an enemy comes within their reach, or their squads'."""
    t, foe = b.terrain, FOE[newcomer.side]
    for unit in b.units:
        if unit.side == foe and not unit.out:
            player = unit if unit.commander == NOBODY else b.units[unit.commander]
            if player.waiting and player.energy and newcomer.zone in t.reach(unit.sheet.strike.reach, unit.zone):
                player.waiting = not b.sees(foe, newcomer)
