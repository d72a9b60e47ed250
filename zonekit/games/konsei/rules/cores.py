"""What a lull does to a Core: it is held, it dissolves, or it travels."""

from dataclasses import replace

from zonekit.games.konsei import numbers
from zonekit.games.konsei.rules import control, damage
from zonekit.games.konsei.state import ALLIES, NOBODY, SIDES, Placed, Position, Terrain
from zonekit.games.konsei.terms import HOUSE, rear_of
from zonekit.play.kit.board import Path
from zonekit.play.kit.narration import Brief
from zonekit.play.kit.prose import signed
from zonekit.play.kit.words import About


def is_standard(terrain: Terrain, zone: int) -> bool:
    """Being one of several Cores does not make it any less so."""
    kinds = (terrain.spec(kind) for kind in _types(terrain, zone))
    return "dissolves" in terrain.tags[zone] or all("several" in kind.tags for kind in kinds)


def _types(terrain: Terrain, zone: int) -> list[Placed]:
    return [each for each in terrain.here[zone] if terrain.spec(each).on == "core"]


def at_lull(position: Position) -> None:
    for zone in position.terrain.inside:
        if position.terrain.places[zone].core:
            _count(position, zone)
    for zone in position.terrain.cores:
        if "moves" in position.terrain.tags[zone]:
            _travel(position, zone)


def _count(position: Position, zone: int) -> None:
    hold, terrain, place = position.holds[zone], position.terrain, position.place(zone)
    side = hold.control
    if side == NOBODY:
        if zone in position.cores:
            control.lose_core(position, zone, position.cores[zone][0])
        return
    alone = not any(unit.side == 1 - side and unit.sheet.domination for unit in position.at[zone])
    if "sleeps" in terrain.tags[zone] and (alone or hold.figures[side] >= numbers.COMPLETE_DOMINATION):
        position.say("event", f"The {SIDES[side]} have mastered ", place, ": it is an ordinary zone again.")
        position.cores.pop(zone, None)
        control.alter(position, position.terrain.with_place(zone, core=False))
        return
    lulls = position.cores.get(zone, (side, 0))[1] + 1
    position.cores[zone] = (side, lulls)
    if lulls >= numbers.DISSOLVES_AFTER and is_standard(terrain, zone):
        _dissolve(position, zone, side)
        return
    if position.log is not None:
        streak = f"{lulls} of {numbers.DISSOLVES_AFTER} lulls" if is_standard(terrain, zone) else f"lull {lulls}"
        pressure, cohesion = signed(numbers.CORE_PRESSURE), signed(numbers.CORE_HELD_COHESION)
        brief = Brief((f"The {SIDES[side]} hold ", place, f" ({streak})."), aims=position.squads(side))
        gains = f"Domination {pressure} in their Front, and Cohesion {cohesion}"
        position.say("change", f"The {SIDES[side]} hold ", place, f" ({streak}): {gains}.", brief=brief)
    control.settle_fronts(position)
    for squad in position.squads(side):
        damage.change_cohesion(position, squad, numbers.CORE_HELD_COHESION, About(place, "their side holds the Core"))


def _dissolve(position: Position, zone: int, side: int) -> None:
    prize = "Next round each of their first attacks has Critical Hit expansion."
    place = position.place(zone)
    brief = Brief((f"The {SIDES[side]} have won ", place, f": it is an ordinary zone again. {prize}"))
    position.say("event", place, f" dissolves and falls to the {SIDES[side]}. {prize}", brief=brief)
    del position.cores[zone]
    terrain, foe = position.terrain, 1 - side
    ordinary = terrain.without(*_types(terrain, zone))
    control.alter(position, ordinary.with_place(zone, core=False, absorbed=SIDES[side], dissolved=position.round))
    allies, enemies = position.expansion
    position.expansion = (position.round + 1, enemies) if side == ALLIES else (allies, position.round + 1)
    rear = [squad for squad in position.squads(foe) if terrain.places[squad.zone].role == rear_of(SIDES[foe])]
    if rear:
        # The steadiest, since the loss of Cohesion may well rout the others.
        steadiest = max(rear, key=lambda squad: squad.cohesion)
        damage.leave(position, steadiest, "routed", [About(place, "The Core has dissolved.")])
    for squad in position.squads(foe):
        damage.change_cohesion(position, squad, numbers.CORE_LOST_COHESION, About(place, "the Core has dissolved"))
    for squad in position.squads(side):
        damage.change_cohesion(position, squad, numbers.CORE_WON_COHESION, About(place, "the Core has dissolved"))


def destination(terrain: Terrain, zone: int) -> int | None:
    kind = terrain.type_tagged(zone, "moves")
    return kind.toward if kind and kind.toward != NOBODY else terrain.with_role("allied rear")


def next_stop(terrain: Terrain, zone: int) -> int | None:
    target, at = destination(terrain, zone), terrain.places[zone].at
    if target is None or at == target:
        return None
    # The Core's own links follow it about, so they are no road for it.
    road = terrain.with_paths(terrain.paths_without(zone))
    hops = road.hops(target)
    ahead = terrain.near[zone] if at == NOBODY or not terrain.open[at] else road.near[at]
    return min((stop for stop in ahead if hops[stop] >= 0), key=hops.__getitem__, default=None)


def _travel(position: Position, zone: int) -> None:
    terrain, kind = position.terrain, position.terrain.type_tagged(zone, "moves")
    if kind is None or position.round % position.book.values(kind.name, kind.settings).get("every", 2):
        return
    if position.house.control_halts_a_core and position.holds[zone].control == ALLIES:
        position.say("event", "The allies hold ", position.place(zone), f" back {HOUSE}.")
    elif (stop := next_stop(terrain, zone)) is not None:
        move(position, zone, stop)


def move(position: Position, zone: int, stop: int) -> None:
    """The Core stands at a zone: it touches that zone and its neighbours, and nothing else."""
    terrain = position.terrain
    position.say("event", position.place(zone), " moves to ", position.place(stop), ", with everybody in it.")
    core = position.zone_name(zone)
    # Each link is as secret as the one that it follows.
    hidden = {position.zone_name(stop): False}
    hidden |= {position.zone_name(far): terrain.links[stop, far].hidden for far in terrain.near[stop] if far != zone}
    paths = [replace(path, gone=True) if core in path.zones else path for path in terrain.board.paths]
    for end, is_hidden in hidden.items():
        if (old := next((path for path in paths if path.joins(core, end)), None)) is None:
            paths.append(Path((core, end), hidden=is_hidden))
        else:
            paths[paths.index(old)] = replace(old, gone=False, hidden=is_hidden)
    control.alter(position, terrain.with_paths(paths).with_place(zone, at=stop))
