"""Objectives, one record a kind: when it is met, when it no longer can be, and its words."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from zonekit.games.konsei.design.effects import Change
from zonekit.games.konsei.design.objectives import Objective
from zonekit.games.konsei.rules import waves
from zonekit.games.konsei.state import CAPTURED, DOWN, FOE, SIDES, Fighter, Goal, Placed, Position, Terrain
from zonekit.games.konsei.state.position import GimmickCalled
from zonekit.model.rolled import M
from zonekit.model.words import counted, other
from zonekit.play.kit import clocks
from zonekit.play.kit.prose import joined, titled
from zonekit.play.kit.words import About, Aside, UnitCalled, Unsaid, Words, ZoneCalled, listing


class ObjectiveKind(NamedTuple):
    is_met: Callable[[Position, Goal], bool]
    text: Callable[[Objective], Words]
    has_failed: Callable[[Position, Goal], bool] = lambda position, goal: False
    cue: Callable[[Objective], Words] | None = None  # as a trigger, if it is not something that a side does


def met(position: Position, goal: Goal) -> bool:
    if (deadline := goal.spec.by_round) and (position.progress(goal).met or position.round > deadline):
        return position.progress(goal).met
    return OBJECTIVES[goal.kind].is_met(position, goal)


def lapsed(position: Position, goal: Goal) -> bool:
    return position.round > (goal.spec.by_round or position.round) and not position.progress(goal).met


def failed(position: Position, goal: Goal) -> bool:
    """Whether it can no longer be met, as things stand: the GM may yet raise the dead."""
    return (lapsed(position, goal) or OBJECTIVES[goal.kind].has_failed(position, goal)) and not met(position, goal)


def trigger_words(spec: Objective) -> Words:
    """Follows "When"."""
    if (cue := OBJECTIVES[spec.kind].cue) and not spec.by_round:
        return cue(spec)
    return f"the {spec.side} ", objective_words(spec)


def objective_words(spec: Objective) -> Words:
    """Starts in lower case."""
    return OBJECTIVES[spec.kind].text(spec), f" by round {spec.by_round}" if spec.by_round else ""


def words_now(position: Position, spec: Objective) -> Words:
    return objective_words(with_present_names(position, spec))


def with_present_names(position: Position, part: M) -> M:
    """An objective, an event or a change, with each unit that has become another under the name that it now has."""

    def now(value: object, is_units: bool) -> object:
        if isinstance(value, Objective | Change):
            return with_present_names(position, value)
        if isinstance(value, tuple):
            return tuple(now(each, is_units) for each in value)
        return unit.name if is_units and isinstance(value, str) and (unit := position.named(value)) else value

    if not any(unit.former for unit in position.units):
        return part
    return part.model_copy(
        update={name: now(value, name in position.encounter.UNIT_KEYS) for name, value in part if value}
    )


def zones_called(*names: str | None) -> Words:
    return listing(ZoneCalled(name) for name in names if name)


def units_called(*names: str) -> Words:
    return listing(map(UnitCalled, names))


def clauses(items: Iterable[Words]) -> Words:
    return listing(items, ", and ", ", and ")


def beaten(unit: Fighter) -> bool:
    """One that will rise again is not."""
    return bool(unit.out) and not (unit.out == DOWN and "down" in unit.loadout.moments)


def is_lost(unit: Fighter) -> bool:
    """Fallen for good, or taken."""
    return unit.out in (DOWN, CAPTURED, "carried off") and beaten(unit)


def named(position: Position, names: Iterable[str]) -> list[Fighter]:
    """Those of them that have taken the field."""
    return [unit for name in names if (unit := position.named(name))]


def runners(position: Position, goal: Goal) -> list[Fighter]:
    """Those who must get there: the named, or else the side's Lords and Elites."""
    if goal.spec.units:
        return named(position, goal.spec.units)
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
    return not still_to_clear(position.terrain, goal.spec)


def still_to_clear(terrain: Terrain, spec: Objective) -> list[Placed]:
    zone = terrain.number(spec.zone or "")
    there = terrain.here[zone] if zone is not None else () if spec.zone else terrain.gimmicks
    return [each for each in there if terrain.book.answers_to(each.name, spec.clear)]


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


def _are_captured(position: Position, goal: Goal) -> bool:
    return [unit.out for unit in named(position, goal.spec.capture)] == [CAPTURED] * len(goal.spec.capture)


def _are_free(position: Position, goal: Goal) -> bool:
    return sum(not unit.is_captive for unit in named(position, goal.spec.free)) == len(goal.spec.free)


def _are_wounded(position: Position, goal: Goal) -> bool:
    def is_wounded(unit: Fighter) -> bool:
        whole, to = unit.sheet.count * unit.sheet.wounds, goal.spec.to
        most = to if isinstance(to, int) else whole // 2 if to else whole - 1
        return goal.key in unit.reached or unit.wounds_in_all <= most

    return sum(map(is_wounded, named(position, goal.spec.wounded))) == len(goal.spec.wounded)


def _clock_has_come(position: Position, goal: Goal) -> bool:
    return clocks.is_reached(position, goal.spec)


def _zone_is_gone(position: Position, goal: Goal) -> bool:
    terrain, spec = position.terrain, goal.spec
    names = (*spec.hold, spec.reach, spec.escape, spec.arrive, spec.zone)
    return any(name in terrain.index and terrain.number(name) is None for name in names if name)


def _runner_is_out(position: Position, goal: Goal) -> bool:
    short = (unit for unit in named(position, goal.spec.units) if goal.key not in unit.reached)
    return any(map(beaten, short)) or _zone_is_gone(position, goal)


def _ward_is_out(position: Position, goal: Goal) -> bool:
    return any(beaten(unit) and unit.out != "escaped" for unit in named(position, goal.spec.units))


def _ward_is_lost(position: Position, goal: Goal) -> bool:
    return any(map(is_lost, named(position, goal.spec.protect)))


def _prey_got_away(position: Position, goal: Goal) -> bool:
    return any(unit.out == "escaped" for unit in named(position, goal.spec.prey))


def _prey_is_out(position: Position, goal: Goal) -> bool:
    return any(beaten(unit) and unit.out != CAPTURED for unit in named(position, goal.spec.capture))


def _captive_is_out(position: Position, goal: Goal) -> bool:
    return any(unit.is_captive and beaten(unit) for unit in named(position, goal.spec.free))


def _wounded(spec: Objective) -> Words:
    who = units_called(*spec.wounded)
    return ("wound ", who) if spec.to is None else ("bring ", who, " down to ", _level(spec))


def _wounded_cue(spec: Objective) -> Words:
    state = "wounded" if spec.to is None else f"down to {_level(spec)}"
    return clauses((UnitCalled(name), f" is {state}") for name in spec.wounded)


def _level(spec: Objective) -> str:
    return counted(spec.to, "Wound") if isinstance(spec.to, int) else "half Wounds"


def _clock(spec: Objective) -> Words:
    return "hold out until ", clocks.reading_words(spec)


def _hold(spec: Objective) -> Words:
    span = " at a lull" if spec.rounds == 1 else f" for {spec.rounds} lulls running"
    at_once = Aside((" at once", Unsaid(tuple(map(ZoneCalled, spec.hold))))) if len(spec.hold) > 1 else ""
    return "hold ", zones_called(*spec.hold), at_once, span


def _clear(spec: Objective) -> Words:
    names = About(GimmickCalled(spec.clear, spec.zone or ""), joined(map(titled, spec.clear)))
    return "rid ", zones_called(spec.zone) or "the field", " of ", names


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
    "hold": ObjectiveKind(_has_its_rounds, _hold, _zone_is_gone),
    "defeat": ObjectiveKind(_are_beaten, lambda spec: ("defeat ", units_called(*spec.defeat)), _prey_got_away),
    "defeat_all": ObjectiveKind(_are_all_beaten, lambda spec: f"defeat all the {other(spec.side)}"),
    "destroy": ObjectiveKind(_are_beaten, lambda spec: ("destroy ", units_called(*spec.destroy)), _prey_got_away),
    "clear": ObjectiveKind(_is_clear, _clear),
    "reach": ObjectiveKind(_have_reached, _reach, _runner_is_out),
    "escape": ObjectiveKind(_have_escaped, _escape, _runner_is_out),
    "survive": ObjectiveKind(_has_its_rounds, _survive, _ward_is_out),
    "rite": ObjectiveKind(_has_its_rounds, _rite, _zone_is_gone),
    "arrive": ObjectiveKind(_has_arrived, _arrive, _zone_is_gone),
    "capture": ObjectiveKind(
        _are_captured, lambda spec: ("take ", units_called(*spec.capture), " alive"), _prey_is_out
    ),
    "protect": ObjectiveKind(
        lambda position, goal: not _ward_is_lost(position, goal),
        lambda spec: ("keep ", units_called(*spec.protect), " alive"),
        _ward_is_lost,
    ),
    "free": ObjectiveKind(_are_free, lambda spec: ("free ", units_called(*spec.free)), _captive_is_out),
    "wounded": ObjectiveKind(_are_wounded, _wounded, _prey_got_away, _wounded_cue),
    "full": ObjectiveKind(_clock_has_come, _clock, cue=clocks.reading_words),
    "clock": ObjectiveKind(_clock_has_come, _clock, cue=clocks.reading_words),
    "all": ObjectiveKind(
        _are_all_met,
        lambda spec: clauses(map(objective_words, spec.all)),
        lambda position, goal: any(failed(position, part) for part in goal.parts),
    ),
}
