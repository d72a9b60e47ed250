"""Objectives, one record a kind: when it is met, and its words."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from zonekit.games.konsei.design.objectives import Objective
from zonekit.games.konsei.rules import waves
from zonekit.games.konsei.state import DOWN, FOE, SIDES, Fighter, Goal, Position
from zonekit.games.konsei.state.position import GimmickCalled
from zonekit.model.words import counted, other
from zonekit.play.kit.prose import joined, titled
from zonekit.play.kit.words import About, Aside, UnitCalled, Unsaid, Words, ZoneCalled, listing


class ObjectiveKind(NamedTuple):
    is_met: Callable[[Position, Goal], bool]
    text: Callable[[Objective], Words]


def met(position: Position, goal: Goal) -> bool:
    if (deadline := goal.spec.by_round) and (position.progress(goal).met or position.round > deadline):
        return position.progress(goal).met
    return OBJECTIVES[goal.kind].is_met(position, goal)


def lapsed(position: Position, goal: Goal) -> bool:
    return position.round > (goal.spec.by_round or position.round) and not position.progress(goal).met


def objective_words(spec: Objective) -> Words:
    """Starts in lower case."""
    return OBJECTIVES[spec.kind].text(spec), f" by round {spec.by_round}" if spec.by_round else ""


def zones_called(*names: str | None) -> Words:
    return listing(ZoneCalled(name) for name in names if name)


def units_called(*names: str) -> Words:
    return listing(map(UnitCalled, names))


def clauses(items: Iterable[Words]) -> Words:
    return listing(items, ", and ", ", and ")


def beaten(unit: Fighter) -> bool:
    """One that will rise again is not."""
    return bool(unit.out) and not (unit.out == DOWN and "down" in unit.loadout.moments)


def runners(position: Position, goal: Goal) -> list[Fighter]:
    """Those who must get there: the named, or else the side's Lords and Elites."""
    if goal.spec.units:
        return [unit for name in goal.spec.units if (unit := position.named(name))]
    own = [unit for unit in position.units if unit.side == goal.side and unit.sheet.fights]
    return own if goal.kind == "reach" else [unit for unit in own if unit.sheet.leader] or own


def is_cleared(position: Position, side: int) -> bool:
    """Whether all of a side is beaten. A side that has yet to arrive is not."""
    present = False
    for unit in position.units:
        if unit.side == side and unit.sheet.fights:
            if not beaten(unit):
                return False
            present = True
    events = zip(position.encounter.events, position.events, strict=True)
    to_come = (change for event, progress in events if not progress.fired for change in event.do)
    return present or all(unit.side != SIDES[side] for change in to_come for unit in change.add_unit)


def _has_its_rounds(position: Position, goal: Goal) -> bool:
    return position.progress(goal).rounds >= goal.spec.rounds


def _are_beaten(position: Position, goal: Goal) -> bool:
    units = [position.named(name) for name in goal.spec.defeat or goal.spec.destroy]
    return all(unit and beaten(unit) and unit.out != "escaped" for unit in units)


def _is_clear(position: Position, goal: Goal) -> bool:
    zone = position.terrain.number(goal.spec.zone or "")
    there = position.terrain.here[zone] if zone is not None else []
    return not any(position.book.answers_to(each.name, goal.spec.clear) for each in there)


def _are_all_beaten(position: Position, goal: Goal) -> bool:
    return is_cleared(position, FOE[goal.side]) and not (goal.wins and waves.due(position, FOE[goal.side]))


def _have_reached(position: Position, goal: Goal) -> bool:
    return sum(goal.key in unit.reached for unit in runners(position, goal)) >= (len(goal.spec.units) or 1)


def _are_all_met(position: Position, goal: Goal) -> bool:
    return all(met(position, part) for part in goal.parts)


def _have_escaped(position: Position, goal: Goal) -> bool:
    fates = [unit.out for unit in runners(position, goal)]
    return "escaped" in fates and all(fate == "escaped" if goal.spec.units else fate for fate in fates)


def _has_arrived(position: Position, goal: Goal) -> bool:
    core = position.terrain.number(goal.spec.arrive or "")
    return core is not None and position.place(core).at == position.terrain.number(goal.spec.zone or "")


def _hold(spec: Objective) -> Words:
    span = " at a lull" if spec.rounds == 1 else f" for {spec.rounds} lulls running"
    at_once = Aside((" at once", Unsaid(tuple(map(ZoneCalled, spec.hold))))) if len(spec.hold) > 1 else ""
    return "hold ", zones_called(*spec.hold), at_once, span


def _clear(spec: Objective) -> Words:
    names = About(GimmickCalled(spec.clear, spec.zone or ""), joined(map(titled, spec.clear)))
    return "rid ", zones_called(spec.zone), " of ", names


def _rite(spec: Objective) -> Words:
    span = f" for {spec.rounds} rounds running" if spec.rounds > 1 else ""
    return f"keep a rite of {spec.rite} in ", zones_called(spec.zone), span


def _survive(spec: Objective) -> Words:
    task = ("keep ", units_called(*spec.units), " safe") if spec.units else "hold out"
    return task, f" for {counted(spec.survive or 0, 'round')}"


def _reach(spec: Objective) -> Words:
    return ("get ", units_called(*spec.units), " to ") if spec.units else "reach ", zones_called(spec.reach)


def _escape(spec: Objective) -> Words:
    return "get ", units_called(*spec.units) or "everybody", " out through ", zones_called(spec.escape)


def _arrive(spec: Objective) -> Words:
    return "bring ", zones_called(spec.arrive), " to ", zones_called(spec.zone)


OBJECTIVES = {
    "hold": ObjectiveKind(_has_its_rounds, _hold),
    "defeat": ObjectiveKind(_are_beaten, lambda spec: ("defeat ", units_called(*spec.defeat))),
    "defeat_all": ObjectiveKind(_are_all_beaten, lambda spec: f"defeat all the {other(spec.side)}"),
    "destroy": ObjectiveKind(_are_beaten, lambda spec: ("destroy ", units_called(*spec.destroy))),
    "clear": ObjectiveKind(_is_clear, _clear),
    "reach": ObjectiveKind(_have_reached, _reach),
    "escape": ObjectiveKind(_have_escaped, _escape),
    "survive": ObjectiveKind(_has_its_rounds, _survive),
    "rite": ObjectiveKind(_has_its_rounds, _rite),
    "arrive": ObjectiveKind(_has_arrived, _arrive),
    "all": ObjectiveKind(_are_all_met, lambda spec: clauses(map(objective_words, spec.all))),
}
