"""Moving and Marching, and what a cohort finds on the way."""

from __future__ import annotations

from zonekit.games.l5r.checks import check, target_number
from zonekit.games.l5r.losses import add_panic, release
from zonekit.games.l5r.position import Cohort, Position, choice
from zonekit.games.l5r.terms import WITHDRAWAL_PANIC
from zonekit.model.words import Side, counted, other
from zonekit.play.table import Table

HALT = "Halt"


def ways_out(at: Position, cohort: Cohort, viewer: Side | None) -> list[str]:
    exits = at.ground.exits[viewer][cohort.zone]
    return [zone for zone in exits if zone == cohort.came_from] if cohort.came_from else exits


def held_against(at: Position, side: Side, viewer: Side | None) -> set[str]:
    """The zones with a foe of `side` in them, as far as the viewer knows."""
    return {each.zone for each in at.standing(other(side)) if at.sees(viewer, each)}


def routes(at: Position, cohort: Cohort, viewer: Side | None) -> dict[str, list[str]]:
    """The shortest way to each zone, without its start; of equal ways, the one through the fewest foes."""
    held, places, exits = held_against(at, cohort.side, viewer), at.ground.places, at.ground.exits[viewer]
    found = {zone: [zone] for zone in ways_out(at, cohort, viewer)}
    edge = list(found)
    while edge:
        last, edge = sorted(edge, key=lambda zone: len(held.intersection(found[zone]))), []
        for zone in last:
            if zone in held and "confining" in places[zone].qualities:
                continue
            for onward in exits[zone]:
                if onward not in found and onward != cohort.zone:
                    found[onward] = [*found[zone], onward]
                    edge.append(onward)
    return found


def march_successes(tn: int, steps: int) -> int:
    """The successes that it takes to March this many zones, if more than one."""
    return tn + 3 * (steps - 2)


def march(at: Position, table: Table, cohort: Cohort, route: list[str], checked: bool) -> None:
    moves = 1
    if checked:
        why: list[str] | None = None if table.log is None else []
        tn = target_number(at, cohort, "march", cohort.zone, why=why)
        bonus = check(at, table, cohort, "command", tn, "March", why) - tn
        moves += 1 + bonus // 3 if bonus >= 0 else 0
    for zone in route[:moves]:
        moves -= 1
        # Whoever it runs into may bar the way, or make leaving cost panic that nobody had reckoned with.
        if step(at, table, cohort, zone, "marches"):
            break
    while moves and table.asking and table.chooses(cohort.side, cohort.name):
        text = f"{cohort.name} may March {counted(moves, 'more zone')}. Where to?"
        if _panics(at, cohort):
            text += f" Leaving the enemy in {cohort.zone} costs {WITHDRAWAL_PANIC} panic."
        zone = choice(table, cohort, text, (HALT, *ways_out(at, cohort, None)), HALT)
        if zone in ("", HALT):
            return
        step(at, table, cohort, zone, "marches")
        moves -= 1


def _panics(at: Position, cohort: Cohort) -> bool:
    """Whether leaving its zone now would cost panic."""
    due = at.rules.panic_for_each_zone or not at.withdrew
    return due and cohort.leader.cohort != "cavalry" and bool(at.foes_in(cohort.zone, cohort.side))


def step(at: Position, table: Table, cohort: Cohort, zone: str, verb: str = "moves") -> bool:
    """Go to an adjacent zone. Returns whether the cohort ran into a foe that it had not seen."""
    start, left_behind = cohort.zone, at.foes_in(cohort.zone, cohort.side)
    for foe in left_behind:
        expose(at, table, foe)
    surprised = any(not at.sees(cohort.side, foe) for foe in at.foes_in(zone, cohort.side))
    watched, panics = at.sees("allies", cohort), _panics(at, cohort)
    put(at, table, cohort, zone, verb)
    path = at.ground.paths[frozenset((start, zone))]
    if path.hidden and watched and at.sees("allies", cohort):
        reveal_path(at, table, start, zone)
    if "confining" in at.ground.places[zone].qualities and at.foes_in(zone, cohort.side):
        cohort.came_from = start
    if left_behind and cohort.leader.cohort == "cavalry":
        at.say(table, "change", "Cavalry withdraw without panic.")
    elif panics:
        again = " House ruling: it is paid for each zone left." if at.withdrew else ""
        at.withdrew = True
        add_panic(at, table, cohort.side, WITHDRAWAL_PANIC, f"{cohort.name} withdrew from the enemy in {start}.{again}")
    return surprised


def put(at: Position, table: Table, cohort: Cohort, zone: str, verb: str) -> None:
    """Stand a cohort in a zone, whatever the rules for getting there."""
    start, watched = cohort.zone, at.sees("allies", cohort)
    cohort.zone, cohort.fortified, cohort.came_from = zone, False, ""
    release(at, start)
    if table.log is not None:
        text = f"{cohort.name} {verb} from {start} to {zone}."
        if at.sees("allies", cohort):
            at.say(table, "action", text, told=watched or f"{cohort.name} appears in {zone}.")
        else:
            at.say(table, "action", text, told=watched and f"{cohort.name} leaves {start} and is lost from sight.")
    arrive(at, table, cohort)


def arrive(at: Position, table: Table, cohort: Cohort) -> None:
    """Entering a zone reveals it, and foes who share a zone see each other."""
    reveal_zone(at, table, cohort.zone, cohort.side)
    for foe in at.foes_in(cohort.zone, cohort.side):
        expose(at, table, foe)
        expose(at, table, cohort)


def expose(at: Position, table: Table, cohort: Cohort) -> None:
    """The other side learns of a cohort, and so of the zone that it stands in."""
    reveal_zone(at, table, cohort.zone, other(cohort.side))
    if cohort.hidden:
        cohort.hidden = False
        at.say(table, "event", f"{cohort.name} is revealed in {cohort.zone}.")


def reveal_zone(at: Position, table: Table, zone: str, side: Side) -> None:
    place = at.ground.places[zone]
    if side in place.concealed_from:
        found = at.ground.next_wave("found") if side == "allies" else place.found
        concealed = tuple(each for each in place.concealed_from if each != side)
        at.ground = at.ground.with_place(place._replace(concealed_from=concealed, found=found))
        at.say(table, "event", f"The {side} discover {zone}.", told=side == "allies")


def reveal_path(at: Position, table: Table, first: str, second: str) -> None:
    path = at.ground.paths[frozenset((first, second))]._replace(hidden=False)
    known = at.ground.knows_path("allies", path)
    at.ground = at.ground.with_path(path._replace(found=at.ground.next_wave("found")) if known else path)
    at.say(table, "event", f"The allies discover the way between {first} and {second}.", told=known)
