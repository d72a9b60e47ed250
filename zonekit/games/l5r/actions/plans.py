"""What a leader may do, and why not."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from zonekit.games.l5r.rules.movement import held_against, routes, ways_out
from zonekit.games.l5r.state import Cohort, Position
from zonekit.games.l5r.terms import MANEUVERS
from zonekit.model.fields import listed
from zonekit.names import suggest, word
from zonekit.play.actions import PROCEED, Action, Refused
from zonekit.play.kit.board import Viewer

KINDS = ("move", *MANEUVERS, "pass", "proceed")
ALSO = {"assault": "attack", "end turn": "pass"}
# A longer March is allowed, but takes nine successes or more: it is not worth offering.
LONGEST_LISTED_MARCH = 3
_REACH = {"attack": "archers", "rally": "mystics"}


class Plan(NamedTuple):
    """A legal action, with its names looked up. `target` is the cohort itself if it has no other."""

    kind: str
    cohort: Cohort
    target: Cohort
    route: list[str]
    checked: bool = False  # a March with its Command check


def reaches(position: Position, cohort: Cohort, kind: str, zone: str, target: Cohort, viewer: Viewer) -> bool:
    """Whether a cohort standing in `zone` can aim this action at the target."""
    return target.zone == zone or (
        cohort.leader.cohort == _REACH.get(kind)
        and "elevated" in position.places[zone].qualities
        and target.zone in position.board.exits[viewer][zone]
    )


def check_turn(position: Position, cohort: Cohort) -> None:
    if cohort.out:
        raise Refused(f"{cohort.name} is {cohort.out}.")
    if position.phase == "opening":
        raise Refused("The battle has not begun. Proceed to initiative first.")
    if cohort.done:
        raise Refused(f"{cohort.name} has had a turn this round.")
    if position.phase == "end":
        raise Refused("The turns are over. Proceed to the end of the round.")
    if cohort.side != position.side:
        raise Refused(f"It is the turn of the {position.side}.")
    if position.active not in ("", cohort.name):
        raise Refused(f"{position.active} has not finished the turn.")


def check_proceed(position: Position, viewer: Viewer = None) -> None:
    waiting = [each for each in position.standing(position.side) if not each.done]
    if position.phase == "turns" and any(viewer is None or position.has_met(each.name) for each in waiting):
        raise Refused(f"The {position.side} still have a turn to take.")


def plan_for(position: Position, action: Action, viewer: Viewer = None) -> Plan:
    """Raises Refused. With a viewer, neither the result nor the refusal depends on what that side does not know."""
    kind = ALSO.get(action.kind, action.kind)
    if kind not in KINDS:
        raise Refused(f'There is no action "{kind}". {suggest(kind, KINDS)}')
    cohort = position.find_cohort(action.unit, viewer)
    if viewer and cohort.side != viewer:
        raise Refused(f"What {cohort.name} can do is not known.")
    check_turn(position, cohort)
    for name in action.options or ():
        if kind != "march" or name not in ("via", "check"):
            raise Refused(f'There is no option "{name}" here. Only a March has options: via and check.')
    if kind == "move":
        if position.moved:
            raise Refused(f"{cohort.name} has already moved this turn. A March moves again, as the turn's action.")
        return Plan(kind, cohort, cohort, _walk(position, cohort, [action.target], viewer))
    if kind != "pass" and position.acted:
        raise Refused(f"{cohort.name} has already acted this turn.")
    if kind == "march":
        return _march(position, cohort, action, viewer)
    if kind in ("pass", "reinforce"):
        return Plan(kind, cohort, cohort, [])
    target = cohort if kind == "rally" and not action.target else position.find_cohort(action.target, viewer)
    if problem := _untargetable(position, cohort, kind, target, viewer):
        raise Refused(problem)
    return Plan(kind, cohort, target, [])


def _untargetable(position: Position, cohort: Cohort, kind: str, target: Cohort, viewer: Viewer) -> str:
    if target.out:
        return f"{target.name} is {target.out}."
    if (target.side == cohort.side) != (kind == "rally"):
        return f"{MANEUVERS[kind].label} is aimed at {'a friend' if kind == 'rally' else 'a foe'}, not {target.name}."
    if not position.sees(cohort.side, target):
        return f"The {cohort.side} have not seen {target.name}."
    if target is cohort and not position.house.rally_own_cohort:
        return "By your house rules, a leader cannot Rally their own cohort."
    if not reaches(position, cohort, kind, cohort.zone, target, viewer):
        hint = f" Only {_REACH[kind].title()} on Elevated ground reach the next zone." if kind in _REACH else ""
        return f"{target.name} is in another zone: {target.zone}, not {cohort.zone}.{hint}"
    if kind == "challenge" and position.house.one_clash_a_round:
        busy = cohort if position.clashing(cohort) else target
        if position.clashing(busy):
            return f"{busy.name} already has a clash to fight this round (house ruling)."
    return ""


def _march(position: Position, cohort: Cohort, action: Action, viewer: Viewer) -> Plan:
    options = action.options or {}
    stops = [*listed(options.get("via")), action.target]
    if len(stops) == 1:
        goal = position.find_zone(action.target, viewer)
        # A cohort takes the way that its side knows, unless the GM sends it where there is none.
        found = routes(position, cohort, cohort.side).get(goal) or routes(position, cohort, viewer).get(goal)
        if not found and goal != cohort.zone and not cohort.came_from:
            raise Refused(f"No way leads from {cohort.zone} to {goal}, or foes on Confining ground bar it.")
        stops = found or [goal]
    route = _walk(position, cohort, stops, viewer)
    checked = word(str(options.get("check", len(route) > 1))) in ("true", "yes")
    if len(route) > 1 and not checked:
        raise Refused("A March of more than one zone needs its Command check.")
    return Plan("march", cohort, cohort, route, checked)


def _walk(position: Position, cohort: Cohort, stops: list[str], viewer: Viewer) -> list[str]:
    route = [position.find_zone(stop, viewer) for stop in stops]
    back = cohort.came_from
    for start, zone in pairwise([cohort.zone, *route]):
        if zone == start:
            raise Refused(f"{cohort.name} is already in {zone}.")
        if zone not in position.board.exits[viewer][start]:
            path = position.board.path(start, zone)
            if path and position.board.knows_path(viewer, path):
                raise Refused(f"The way from {start} to {zone} is blocked.")
            raise Refused(f"{zone} is not adjacent to {start}. A move is one zone; a March may go further.")
        if back and zone != back:
            way_out = f"{cohort.name} can only go back to {back}"
            raise Refused(f"{start} is Confining and foes hold it: {way_out} (house ruling).")
        if len(route) > 1:
            confining = "confining" in position.places[zone].qualities
            back = start if confining and zone in held_against(position, cohort.side, cohort.side) else ""
    return route


def legal_actions(position: Position) -> list[Action]:
    """Until a turn has begun, a side may send any of its waiting leaders."""
    if position.outcome:
        return []
    if position.phase != "turns":
        return [PROCEED]
    ready = [each for each in position.standing(position.side) if not each.done and position.active in ("", each.name)]
    return [action for cohort in ready for action in _actions_of(position, cohort)]


def _actions_of(position: Position, cohort: Cohort) -> Iterator[Action]:
    name = cohort.name
    if not position.moved:
        yield from (Action("move", name, zone) for zone in ways_out(position, cohort, None))
    if not position.acted:
        zones = {cohort.zone, *position.board.exits[None][cohort.zone]}
        near = [each for each in position.cohorts.values() if each.zone in zones]
        for kind, target in product(("attack", "challenge", "rally"), near):
            if not _untargetable(position, cohort, kind, target, None):
                yield Action(kind, name, target.name)
        yield Action("reinforce", name)
        ways = routes(position, cohort, None) | routes(position, cohort, cohort.side)
        yield from (Action("march", name, zone) for zone, way in ways.items() if len(way) <= LONGEST_LISTED_MARCH)
    yield Action("pass", name)
