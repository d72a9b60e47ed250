"""Moving and Marching, and what a cohort finds on the way."""

from dataclasses import replace

from zonekit.games.l5r.numbers import SUCCESSES_PER_ZONE, WITHDRAWAL_PANIC
from zonekit.games.l5r.rules.checks import attempt
from zonekit.games.l5r.rules.losses import add_panic, release
from zonekit.games.l5r.state import Cohort, Position
from zonekit.model.words import Side, counted, other
from zonekit.play.kit.board import Viewer
from zonekit.play.kit.narration import DETAIL, Brief
from zonekit.play.kit.words import GM_ONLY, Aside, UnitCalled, Unsaid, Words, for_gm

HALT = "Halt"


def ways_out(position: Position, cohort: Cohort, viewer: Viewer) -> list[str]:
    exits = position.board.exits[viewer][cohort.zone]
    return [zone for zone in exits if zone == cohort.came_from] if cohort.came_from else exits


def held_against(position: Position, side: Side, viewer: Viewer) -> set[str]:
    """The zones with a foe of `side` in them, as far as the viewer knows."""
    return {each.zone for each in position.standing(other(side)) if position.sees(viewer, each)}


def routes(position: Position, cohort: Cohort, viewer: Viewer) -> dict[str, list[str]]:
    """The shortest way to each zone, without its start; of equal ways, the one through the fewest foes."""
    held, exits = held_against(position, cohort.side, viewer), position.board.exits[viewer]
    found = {zone: [zone] for zone in ways_out(position, cohort, viewer)}
    edge = list(found)
    while edge:
        last, edge = sorted(edge, key=lambda zone: len(held.intersection(found[zone]))), []
        for zone in last:
            if zone in held and "confining" in position.places[zone].qualities:
                continue
            for onward in exits[zone]:
                if onward not in found and onward != cohort.zone:
                    found[onward] = [*found[zone], onward]
                    edge.append(onward)
    return found


def march(position: Position, cohort: Cohort, route: list[str], checked: bool) -> None:
    moves, cohort.fortified = 1, False
    if checked and (bonus := attempt(position, cohort, "march")) >= 0:
        moves += 1 + bonus // SUCCESSES_PER_ZONE
    for zone in route[:moves]:
        moves -= 1
        # Whoever it runs into may bar the way, or make leaving cost panic that nobody had reckoned with.
        if step(position, cohort, zone, "marches"):
            break
    while moves and position.is_played(cohort):
        words: Words = cohort, f" may March {counted(moves, 'more zone')}. Where to?"
        if _panics(position, cohort):
            words = words, " Leaving the enemy in ", position.places[cohort.zone], f" costs {WITHDRAWAL_PANIC} panic."
        zone = position.choose(cohort, words, (HALT, *ways_out(position, cohort, None)), HALT)
        if zone in ("", HALT):
            return
        step(position, cohort, zone, "marches")
        moves -= 1


def _panics(position: Position, cohort: Cohort) -> bool:
    """Whether leaving its zone now would cost panic."""
    due = position.house.panic_for_each_zone or not position.withdrew
    return due and cohort.leader.cohort != "cavalry" and bool(position.foes_in(cohort.zone, cohort.side))


def step(position: Position, cohort: Cohort, zone: str, verb: str = "moves") -> bool:
    """Go to an adjacent zone. Returns whether the cohort ran into a foe that it had not seen."""
    start, left_behind = cohort.zone, position.foes_in(cohort.zone, cohort.side)
    for foe in left_behind:
        expose(position, foe)
    surprised = any(not position.sees(cohort.side, foe) for foe in position.foes_in(zone, cohort.side))
    watched, panics = position.sees("allies", cohort), _panics(position, cohort)
    put(position, cohort, zone, verb)
    if watched and position.sees("allies", cohort):
        position.reveal_link(start, zone)
    if "confining" in position.places[zone].qualities and position.foes_in(zone, cohort.side):
        cohort.came_from = start
    if left_behind and cohort.leader.cohort == "cavalry":
        position.say("change", "Cavalry withdraw without panic.", brief=DETAIL)
    elif panics:
        again = " House ruling: it is paid for each zone left." if position.withdrew else ""
        position.withdrew = True
        cause = UnitCalled(cohort.name), " withdrew from the enemy in ", position.places[start], f".{again}"
        add_panic(position, cohort.side, WITHDRAWAL_PANIC, cause, source=" for withdrawing")
    return surprised


def put(position: Position, cohort: Cohort, zone: str, verb: str) -> None:
    """Stand a cohort in a zone, whatever the rules for getting there."""
    start, end, watched = position.places[cohort.zone], position.places[zone], position.sees("allies", cohort)
    cohort.zone, cohort.fortified, cohort.came_from, cohort.met = zone, False, "", cohort.met or watched
    release(position, start.name)
    if position.log is not None:
        line = cohort, f" {verb} from ", start, " to ", end, "."
        lost = UnitCalled(cohort.name), " leaves ", start, " and is lost from sight."
        short, appears = (cohort, f" {verb} to ", end, ".", Unsaid(start)), (cohort, " appears in ", end, ".")
        words, brief = (Aside(each, lost) if watched else for_gm(each, appears) for each in (line, short))
        position.say("action", words, brief=Brief(brief))
    arrive(position, cohort)


def arrive(position: Position, cohort: Cohort) -> None:
    """Entering a zone reveals it, and foes who share a zone see each other."""
    reveal_zone(position, cohort.zone, cohort.side)
    if position.phase != "opening":
        position.note_arrival(cohort.zone)
    for foe in position.foes_in(cohort.zone, cohort.side):
        expose(position, foe)
        expose(position, cohort)


def expose(position: Position, cohort: Cohort) -> None:
    """The other side learns of a cohort, and so of the zone that it stands in."""
    reveal_zone(position, cohort.zone, other(cohort.side))
    if cohort.hidden:
        cohort.hidden = False
        position.say("event", cohort, " is revealed in ", position.places[cohort.zone], ".")


def reveal_zone(position: Position, zone: str, side: Side) -> None:
    place = position.places[zone]
    if side == "allies" and place.hidden:
        position.reveal_zone(zone)
    elif side == "enemies" and place.hidden_from_enemies:
        position.set_board(position.board.with_place(replace(place, hidden_from_enemies=False)))
        position.say("event", "The enemies discover ", place, ".", GM_ONLY)
