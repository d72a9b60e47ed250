"""The Core: holding it, dissolving it, and the kinds that sleep or travel."""

from __future__ import annotations

from zonekit.games.konsei.rules import alterations, domination, harm
from zonekit.games.konsei.rules.position import HOUSE, Fighter, Position
from zonekit.games.konsei.rules.sheets import ALLIES, ENEMIES, NOBODY, SIDES
from zonekit.games.konsei.rules.terrain import Path, Placed, Terrain
from zonekit.games.konsei.words import rear_of

DISSOLVES_AFTER = 3


def type_tagged(t: Terrain, z: int, tag: str) -> Placed | None:
    return next((each for each in t.here[z] if tag in t.book.entries[each.name].spec.tags), None)


def is_standard(t: Terrain, z: int) -> bool:
    """Being one of several Cores does not make it any less so."""
    return "dissolves" in t.tags[z] or all("several" in t.book.entries[kind.name].spec.tags for kind in _types(t, z))


def _types(t: Terrain, z: int) -> list[Placed]:
    return [each for each in t.here[z] if t.book.entries[each.name].spec.on == "core"]


def wake(b: Position, z: int, cause: str, *about: Fighter) -> None:
    place = b.terrain.places[z]
    if not place.core and b.terrain.ground[z] != "outside":
        text = f"{place.name} becomes a Core"
        b.say("event", f"{text}: {cause}." if cause else f"{text}.", zones=[z], told=f"{text}." if about else None)
        alterations.set_place(b, z, core=True, absorbed="")


def wake_if_crowded(b: Position, z: int) -> None:
    """A Conditional Core that names no `cause` wakes when both sides crowd in and neither has the upper hand."""
    if (kind := type_tagged(b.terrain, z, "sleeps")) and not kind.cause:
        low, high = sorted(map(domination.rounded, domination.sums(b, b.terrain, z)[0]))
        if low >= (at := b.book.values(kind.name, kind.settings).get("at", 3)) and high - low < domination.COMPLETE:
            wake(b, z, f"both sides have Domination {at} or more")


def review(b: Position, z: int) -> None:
    """A side's streak in a Core ends as soon as the other side pulls ahead, or it has nobody left there."""
    control = b.holds[z].control
    for side in (ALLIES, ENEMIES):
        if control == side:
            continue
        present = any(unit.side == side and unit.sheet.domination and not unit.hiding for unit in b.at[z])
        if control != NOBODY or not (present or b.house.empty_cores_stay_held):
            _lose(b, z, side)


def _lose(b: Position, z: int, side: int) -> None:
    """Its bonus ends, and so does the count of any objective to hold that Core."""
    counting = [goal for goal in b.book.simple_goals if goal.side == side and b.counters.get(goal.key)]
    streaks = {goal.key: 0 for goal in counting if z in map(b.terrain.number, goal.spec.hold)}
    held = z in b.cores and b.cores[z][0] == side
    if held or streaks:
        b.counters |= streaks
        b.say(
            "change",
            f"The {SIDES[side]} lose their hold on {b.zone_name(z)}.",
            zones=[z],
            secret=not held and side != ALLIES,
        )
    if held:
        del b.cores[z]
        _settle_fronts(b)


def _settle_fronts(b: Position) -> None:
    for z in b.terrain.inside:
        if b.terrain.ground[z] == "front":
            domination.settle(b, z)


def at_lull(b: Position) -> None:
    for z in b.terrain.inside:
        if b.terrain.places[z].core:
            _count(b, z)
    for z in b.terrain.cores:
        if "moves" in b.terrain.tags[z]:
            _travel(b, z)


def _count(b: Position, z: int) -> None:
    hold, t = b.holds[z], b.terrain
    side = hold.control
    if side == NOBODY:
        if z in b.cores:
            _lose(b, z, b.cores[z][0])
        return
    alone = not any(unit.side == 1 - side and unit.sheet.domination for unit in b.at[z])
    if "sleeps" in t.tags[z] and (alone or hold.figures[side] >= domination.COMPLETE):
        b.say("event", f"The {SIDES[side]} have mastered {b.zone_name(z)}: it is an ordinary zone again.", zones=[z])
        b.cores.pop(z, None)
        alterations.set_place(b, z, core=False)
        return
    lulls = b.cores.get(z, (side, 0))[1] + 1
    b.cores[z] = (side, lulls)
    if lulls >= DISSOLVES_AFTER and is_standard(t, z):
        _dissolve(b, z, side)
        return
    if b.log is not None:
        streak = f"{lulls} of {DISSOLVES_AFTER} lulls" if is_standard(t, z) else f"lull {lulls}"
        text = f"The {SIDES[side]} hold {b.zone_name(z)} ({streak}): Domination +1 in their Front, and Cohesion +1."
        b.say("change", text, zones=[z])
    _settle_fronts(b)
    for squad in b.squads(side):
        harm.shake(b, squad, 1, "their side holds the Core")


def _dissolve(b: Position, z: int, side: int) -> None:
    text = f"{b.zone_name(z)} dissolves and falls to the {SIDES[side]}"
    b.say("event", f"{text}. Next round each of their first attacks has Critical Hit expansion.", zones=[z])
    del b.cores[z]
    t, foe = b.terrain, 1 - side
    b.terrain = t.changed(gimmicks=[each for each in t.gimmicks if each not in _types(t, z)])
    alterations.set_place(b, z, core=False, absorbed=SIDES[side])
    b.counters[f"expansion for the {SIDES[side]}"] = b.round + 1
    b.counters[f"{b.zone_name(z)} dissolved"] = b.round
    rear = [squad for squad in b.squads(foe) if t.places[squad.zone].role == rear_of(SIDES[foe])]
    if rear:
        # The steadiest, since the loss of Cohesion may well rout the others.
        harm.leave(b, max(rear, key=lambda squad: squad.cohesion), "routed", ["The Core has dissolved."])
    for squad in b.squads(foe):
        harm.shake(b, squad, -3, "the Core has dissolved")
    for squad in b.squads(side):
        harm.shake(b, squad, 2, "the Core has dissolved")


def destination(t: Terrain, z: int) -> int | None:
    kind = type_tagged(t, z, "moves")
    return kind.toward if kind and kind.toward != NOBODY else t.with_role("allied rear")


def next_stop(t: Terrain, z: int) -> int | None:
    target, at = destination(t, z), t.places[z].at
    if target is None or at == target:
        return None
    # The Core's own links follow it about, so they are no road for it.
    road = t.changed(paths=[path for path in t.paths if z not in (path.a, path.b)])
    hops = road.hops(target)
    ahead = [n for n in (t.near[z] if at == NOBODY or not t.open[at] else road.near[at]) if hops[n] >= 0]
    return min(ahead, key=lambda n: hops[n], default=None)


def _travel(b: Position, z: int) -> None:
    t, kind = b.terrain, type_tagged(b.terrain, z, "moves")
    if kind is None or b.round % b.book.values(kind.name, kind.settings).get("every", 2):
        return
    if b.house.control_halts_a_core and b.holds[z].control == ALLIES:
        b.say("event", f"The allies hold {b.zone_name(z)} back {HOUSE}.", zones=[z])
    elif (stop := next_stop(t, z)) is not None:
        move(b, z, stop)


def move(b: Position, z: int, stop: int) -> None:
    """The Core stands at a zone: it touches that zone and its neighbours, and nothing else."""
    t = b.terrain
    b.say("event", f"{b.zone_name(z)} moves to {b.zone_name(stop)}, with everybody in it.", zones=[z, stop])
    touches = [stop, *(n for n in t.near[stop] if n != z)]
    paths = [path._replace(gone=not {path.a, path.b} & {*touches}) if z in path[:2] else path for path in t.paths]
    linked = {end for path in paths if z in path[:2] for end in path[:2]}
    wave = b.next_serial()
    b.terrain = t.changed(paths=[*paths, *(Path(z, n, added=wave, revealed=wave) for n in touches if n not in linked)])
    alterations.set_place(b, z, at=stop)
