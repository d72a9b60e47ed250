"""Warnings of goals that cannot be met."""

from collections.abc import Iterable, Iterator

from zonekit.games.konsei.actions import remove
from zonekit.games.konsei.rules import attacks, cores, damage, movement, objectives, waves
from zonekit.games.konsei.state import ALLIES, FOE, NEUTRAL, SIDES, Fighter, Goal, Loadout, Position, Terrain
from zonekit.model.findings import Finding, warning
from zonekit.play.kit.board import distances
from zonekit.play.kit.caches import remembered
from zonekit.play.kit.prose import joined, titled


def range_of(position: Position, unit: Fighter) -> set[int]:
    """The zones that a unit could ever get to, on foot if need be, through what it can break and what events open."""
    return _range(position.terrain, position.book.loadout(unit.loadout.base), unit.zone)


@remembered
def _range(terrain: Terrain, loadout: Loadout, start: int) -> set[int]:
    links = (link.zones for change in terrain.book.encounter.changes() for link in change.open_link)
    opened = [{terrain.index[end] for end in ends} for ends in links if {*ends} <= {*terrain.index}]

    def exits(zone: int) -> Iterator[int]:
        for far in (*movement.destinations(terrain, zone), *(end for ends in opened if zone in ends for end in ends)):
            step = movement.move_terms(terrain, loadout, zone, far)
            is_barred = step.ban and not movement.barrier(terrain, step.ban)
            if not is_barred and (step.ways or not {zone, far} & {*terrain.outsides}):
                yield far

    return set(distances(start, exits))


def unreachable_goals(position: Position) -> Iterator[Finding]:
    stated = len(position.encounter.objectives)
    for number, goal in enumerate(position.book.goals):
        # An objective that a Core's type implies has no line of its own.
        place = ("objectives", number) if number < stated else ("zones", position.terrain.index[goal.spec.hold[0]])
        for part in goal.simple():
            yield from (warning(text, *place) for text in _obstacles(position, part))
    if not any(goal.side == ALLIES and not goal.only_guards for goal in position.book.goals):
        yield from map(warning, _to_beating_all(position, ALLIES))


def _obstacles(position: Position, goal: Goal) -> Iterator[str]:
    spec, own = goal.spec, position.fighters(goal.side)
    if goal.kind == "clear" and objectives.met(position, goal):
        yield f"{spec.zone or 'The field'} has no {joined(spec.clear, ' or ')}, so this is met at once."
    last_round = min(spec.by_round or position.house.round_limit, position.house.round_limit)
    if (needed := spec.survive or spec.rounds) > last_round:
        yield f"It takes {needed} rounds, and time runs out after round {last_round}. Ask for fewer, or allow more."
    if goal.kind == "arrive":
        yield from _to_arriving(position, goal)
    elif own:
        yield from _to_places(position, goal, own)
    yield from _to_taking_alive(position, goal, own)
    for captive in objectives.named(position, spec.free):
        if not captive.is_captive:
            yield f"{captive.name} is no captive, so this is met at once. Give it `captive: yes`."
        elif own and not _can_fetch(position, own, captive):
            yield f"The {spec.side} cannot free {captive.name}. Make it their friend, in a zone that they can reach."
    for target in objectives.named(position, spec.prey):
        if target.side == goal.side and goal.kind in ("destroy", "capture"):
            yield f"{target.name} belongs to the {spec.side}, who cannot attack it. Make it neutral."
        elif own and not _can_strike(position, own, [target.zone]):
            yield f"The {spec.side} cannot get at {target.name} where it starts."
    if goal.kind == "defeat_all":
        yield from _to_beating_all(position, goal.side)


def _to_taking_alive(position: Position, goal: Goal, own: list[Fighter]) -> Iterator[str]:
    if goal.spec.capture and own and not any(unit.sheet.can_capture for unit in own):
        yield f"Only a melee blow takes a prisoner, and the {goal.spec.side} can only shoot. Give one of them a blade."
    for number, name in damage.saving_triggers(position.book).values():
        if name in goal.spec.capture and any(name in each.withdraw for each in position.encounter.events[number].do):
            yield f"{name} withdraws before a blow can fell them, so cannot be taken alive. Change the event or this."


def _can_fetch(position: Position, own: list[Fighter], ward: Fighter) -> bool:
    return ward.side in (own[0].side, NEUTRAL) and any(ward.zone in range_of(position, unit) for unit in own)


def _can_get_to(position: Position, own: list[Fighter], unit: Fighter, zone: int) -> bool:
    is_led = not unit.sheet.fights and _can_fetch(position, own, unit)
    return (unit.sheet.fights or is_led) and zone in range_of(position, unit)


def _to_places(position: Position, goal: Goal, own: list[Fighter]) -> Iterator[str]:
    terrain, spec = position.terrain, goal.spec
    named = objectives.runners(position, goal) if spec.units or goal.kind == "escape" else []
    for name in (*spec.hold, spec.reach, spec.escape, spec.zone):
        if name is None or (zone := terrain.index.get(name)) is None:
            continue
        if not any(zone in range_of(position, unit) for unit in own):
            yield f"The {spec.side} cannot reach {name}. Link it, or change the objective."
        elif stuck := [unit.name for unit in named if not _can_get_to(position, own, unit, zone)]:
            yield f"{joined(stuck)} cannot get to {name}. Give a way there, or change the objective."
        elif spec.hold and zone in terrain.outsides:
            yield f"{name} is an Outside, which nobody can control. Hold another zone."


def _to_arriving(position: Position, goal: Goal) -> Iterator[str]:
    terrain, spec = position.terrain, goal.spec
    core, zone = terrain.number(spec.arrive or ""), terrain.number(spec.zone or "")
    if core is None or zone is None:
        return
    if terrain.hops(zone)[core] < 0 or cores.destination(terrain, core) is None:
        yield f"{spec.arrive} will never get to {spec.zone}. Link them, and give its type `toward: {spec.zone}`."


def _can_strike(position: Position, units: list[Fighter], zones: Iterable[int]) -> bool:
    terrain = position.terrain
    return any(
        origin in range_of(position, unit) and attacks.can_attack(terrain, unit.loadout, strike.reach, origin, zone)
        for zone in zones
        for unit in units
        for strike in (unit.sheet.strike, *unit.sheet.techniques)
        if strike.wounds
        for origin in terrain.reached_from(strike.reach, zone)
    )


def _to_beating_all(position: Position, side: int) -> Iterator[str]:
    """Those in an Outside need not be got at: a side that has only them left has lost the field."""
    terrain, own, foe = position.terrain, position.fighters(side), FOE[side]
    if not own:
        return
    inside = [unit for unit in position.fighters(foe) if unit.zone not in terrain.outsides]
    if safe := [unit.name for unit in inside if not _can_strike(position, own, range_of(position, unit))]:
        yield f"The {SIDES[side]} must beat everybody, and cannot get at {joined(safe)}. Link their zones."
    if not position.house.victory_waits_for_arrivals:
        return
    endless = [event.name or "an event" for event in waves.scheduled(position, foe) if event.every and not event.times]
    for source in waves.sources(terrain, foe):
        ends_by_itself = source.until or source.times or source.cause
        if not ends_by_itself and not any(remove.can_end(position, terrain, unit, source) for unit in own):
            endless.append(titled(source.name))
    if endless:
        problem = f"must beat everybody, but more keep coming from {joined(dict.fromkeys(endless))}"
        yield f"The {SIDES[side]} {problem}. Give them another objective, or put a limit on it with `times`."
