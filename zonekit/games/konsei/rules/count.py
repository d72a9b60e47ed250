"""The count: whose breath it is, and what it may spend."""

from zonekit.games.konsei.numbers import BREATH
from zonekit.games.konsei.rules import conditions
from zonekit.games.konsei.state import HOSTILE, NEXT_BREATH, NOBODY, Fighter, Position


def full_energy(unit: Fighter) -> int:
    """A squad has Energy of its own only if it has never had a commander."""
    return 0 if unit.out or unit.cut_off or unit.commander != NOBODY else unit.sheet.energy


def standing(unit: Fighter) -> tuple[int, int, int, int]:
    """Sorts the count: most Energy, then Finesse, then the allies, then the order of the file."""
    return -unit.energy, -unit.sheet.checks["finesse"], unit.side, unit.number


def next_breath(position: Position) -> None:
    actor = None
    for unit in position.units:
        if unit.energy <= 0 or unit.waiting or (actor is not None and unit.energy < actor.energy):
            continue
        if actor is None or unit.energy > actor.energy or standing(unit) < standing(actor):
            actor = unit
    position.begin_breath(NOBODY if actor is None else actor.number)
    if actor is not None:
        catch_breath(position, actor)
        for squad in commanded(position, actor):
            catch_breath(position, squad)


def catch_breath(position: Position, unit: Fighter) -> None:
    unit.thrown_back = NOBODY
    if unit.borne:
        conditions.end_borne(position, unit, lambda each: each.until == NEXT_BREATH)


def commanded(position: Position, commander: Fighter) -> list[Fighter]:
    if not commander.sheet.leader:
        return []
    number = commander.number
    return [unit for unit in position.units if unit.commander == number and not unit.out and not unit.cut_off]


def affordable(position: Position, energy: int) -> bool:
    """One action that costs more than a breath may be a breath by itself."""
    fits = position.spent + energy <= BREATH or (not position.spent and position.house.long_breaths)
    return fits and energy <= position.units[position.actor].energy


def alert(position: Position, newcomer: Fighter) -> None:
    """Those who have passed rejoin the count when an enemy comes within their reach, or their squads'."""
    terrain, foes = position.terrain, HOSTILE[newcomer.side]
    for unit in position.units:
        if unit.side in foes and not unit.out:
            chief = position.chief_of(unit)
            if chief.waiting and chief.energy and newcomer.zone in terrain.reach(unit.sheet.strike.reach, unit.zone):
                chief.waiting = not position.sees(unit.side, newcomer)
