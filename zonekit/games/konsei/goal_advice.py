"""Warnings of goals that cannot be met."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from zonekit.games.konsei.rules import attacks, cores, goals, movement, waves, works
from zonekit.games.konsei.rules.book import Goal
from zonekit.games.konsei.rules.position import Fighter, Position
from zonekit.games.konsei.rules.sheets import ALLIES, FOE, SIDES
from zonekit.games.konsei.words import joined, titled
from zonekit.model.findings import Finding, warning


def range_of(b: Position, unit: Fighter) -> set[int]:
    """The zones that a unit could ever get to, on foot if need be, with the links that events open."""
    t, kit = b.terrain, b.book.kit(unit.kit.base)
    key = ("range", kit, unit.zone)
    if key not in t.memo:
        opened = [link.zones for event in b.book.encounter.events for change in event.do for link in change.open_link]
        extra = [(t.index[a], t.index[c]) for ends in opened for a, c in (ends, ends[::-1]) if {a, c} <= {*t.index}]
        found = [unit.zone]
        seen = t.memo[key] = {unit.zone}
        for z in found:
            for n in (*movement.destinations(t, z), *(far for near, far in extra if near == z)):
                if n in seen:
                    continue
                going = movement.going(t, kit, z, n)
                if not going.ban and (going.ways or not {z, n} & {*t.outsides}):
                    seen.add(n)
                    found.append(n)
    zones: set[int] = t.memo[key]
    return zones


def unreachable_goals(b: Position) -> Iterator[Finding]:
    stated = len(b.book.encounter.objectives)
    for number, goal in enumerate(b.book.goals):
        # An objective that a Core's type implies has no line of its own.
        place = ("objectives", number) if number < stated else ("zones", b.terrain.index[goal.spec.hold[0]])
        for part in goal.simple():
            yield from (warning(text, *place) for text in _obstacles(b, part))
    if not any(goal.side == ALLIES for goal in b.book.goals):
        yield from map(warning, _to_beating_all(b, ALLIES))


def _fighters(b: Position, side: int) -> list[Fighter]:
    return [unit for unit in b.units if unit.side == side and unit.sheet.fights and not unit.out]


def _obstacles(b: Position, goal: Goal) -> Iterator[str]:
    spec, own = goal.spec, _fighters(b, goal.side)
    if goal.kind == "clear" and goals.met(b, goal):
        yield f"{spec.zone} has no {joined(spec.clear, 'or')}, so this is met at once."
    last_round = min(spec.by_round or b.house.round_limit, b.house.round_limit)
    if (needed := spec.survive or spec.rounds) > last_round:
        yield f"It takes {needed} rounds, and time runs out after round {last_round}. Ask for fewer, or allow more."
    if goal.kind == "arrive":
        yield from _to_arriving(b, goal)
    elif own:
        yield from _to_places(b, goal, own)
    for target in filter(None, map(b.named, (*spec.defeat, *spec.destroy))):
        if target.side == goal.side and goal.kind == "destroy":
            yield f"{target.name} belongs to the {spec.side}, who cannot attack it. Make it neutral."
        elif own and not _can_strike(b, own, [target.zone]):
            yield f"The {spec.side} cannot get at {target.name} where it starts."
    if goal.kind == "defeat_all":
        yield from _to_beating_all(b, goal.side)


def _to_places(b: Position, goal: Goal, own: list[Fighter]) -> Iterator[str]:
    t, spec = b.terrain, goal.spec
    named = goals.runners(b, goal) if spec.units or goal.kind == "escape" else []
    for name in (*spec.hold, spec.reach, spec.escape, spec.zone):
        if name is None or (z := t.index.get(name)) is None:
            continue
        if not any(z in range_of(b, unit) for unit in own):
            yield f"The {spec.side} cannot reach {name}. Link it, or change the objective."
        elif stuck := [unit.name for unit in named if not unit.sheet.fights or z not in range_of(b, unit)]:
            yield f"{joined(stuck)} cannot get to {name}. Give a way there, or change the objective."
        elif spec.hold and z in t.outsides:
            yield f"{name} is an Outside, which nobody can control. Hold another zone."


def _to_arriving(b: Position, goal: Goal) -> Iterator[str]:
    t, spec = b.terrain, goal.spec
    core, z = t.number(spec.arrive or ""), t.number(spec.zone or "")
    if core is not None and z is not None and (t.hops(z)[core] < 0 or cores.destination(t, core) is None):
        yield f"{spec.arrive} will never get to {spec.zone}. Link them, and give its type `toward: {spec.zone}`."


def _can_strike(b: Position, units: list[Fighter], zones: Iterable[int]) -> bool:
    t = b.terrain
    return any(
        n in range_of(b, unit) and not attacks.aim(t, unit.kit, strike.reach, n, z, True, True).refusal
        for z in zones
        for unit in units
        for strike in (unit.sheet.strike, *unit.sheet.techniques)
        if strike.wounds
        for n in t.reached_from(strike.reach, z)
    )


def _to_beating_all(b: Position, side: int) -> Iterator[str]:
    """Those in an Outside need not be got at: a side that has only them left has lost the field."""
    t, own, foe = b.terrain, _fighters(b, side), FOE[side]
    if not own:
        return
    inside = [unit for unit in _fighters(b, foe) if unit.zone not in t.outsides]
    if safe := [unit.name for unit in inside if not _can_strike(b, own, range_of(b, unit))]:
        yield f"The {SIDES[side]} must beat everybody, and cannot get at {joined(safe)}. Link their zones."
    if not b.house.victory_waits_for_arrivals:
        return
    endless = [event.name or "an event" for event in waves.scheduled(b, foe) if event.every and not event.times]
    for source in waves.sources(b, t, foe):
        if not (source.until or source.times or source.cause or any(works.can_end(b, t, u, source) for u in own)):
            endless.append(titled(source.name))
    if endless:
        yield (
            f"The {SIDES[side]} must beat everybody, but more keep coming from {joined(list(dict.fromkeys(endless)))}. "
            "Give them another objective, or put a limit on it with `times`."
        )
