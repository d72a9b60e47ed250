"""What a leader may do, and why not."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from zonekit.games.l5r.movement import held_against, routes, ways_out
from zonekit.games.l5r.position import Cohort, Position
from zonekit.games.l5r.terms import MANEUVERS
from zonekit.model.fields import listed
from zonekit.model.words import Side
from zonekit.names import suggest, word
from zonekit.play.actions import PROCEED, Action, Refused

KINDS = ("move", *MANEUVERS, "pass", "proceed")
ALSO = {"assault": "attack", "end turn": "pass"}
# A longer March is allowed, but takes nine successes or more: it is not worth offering.
LONGEST_LISTED_MARCH = 3
_REACH = {"attack": "archers", "rally": "mystics"}


class Order(NamedTuple):
    """A legal action, with its names looked up. `target` is the cohort itself if it has no other."""

    kind: str
    cohort: Cohort
    target: Cohort
    route: list[str]
    checked: bool = False  # a March with its Command check


def reaches(at: Position, cohort: Cohort, kind: str, zone: str, target: Cohort, viewer: Side | None) -> bool:
    """Whether a cohort standing in `zone` can aim this action at the target."""
    return target.zone == zone or (
        cohort.leader.cohort == _REACH.get(kind)
        and "elevated" in at.ground.places[zone].qualities
        and target.zone in at.ground.exits[viewer][zone]
    )


def check_turn(at: Position, cohort: Cohort) -> None:
    if cohort.out:
        raise Refused(f"{cohort.name} is {cohort.out}.")
    if at.phase == "opening":
        raise Refused("The battle has not begun. Proceed to initiative first.")
    if cohort.done:
        raise Refused(f"{cohort.name} has had a turn this round.")
    if at.phase == "end":
        raise Refused("The turns are over. Proceed to the end of the round.")
    if cohort.side != at.side:
        raise Refused(f"It is the turn of the {at.side}.")
    if at.active not in ("", cohort.name):
        raise Refused(f"{at.active} has not finished the turn.")


def check_proceed(at: Position) -> None:
    if at.phase == "turns":
        raise Refused(f"The {at.side} still have a turn to take.")


def order_for(at: Position, action: Action, viewer: Side | None = None) -> Order:
    """Raises Refused. With a viewer, neither the result nor the refusal depends on what that side does not know."""
    kind = ALSO.get(action.kind, action.kind)
    if kind not in KINDS:
        raise Refused(f'There is no action "{kind}". {suggest(kind, KINDS)}')
    cohort = at.find_cohort(action.unit, viewer)
    if viewer and cohort.side != viewer:
        raise Refused(f"What {cohort.name} can do is not known.")
    check_turn(at, cohort)
    for name in action.options or ():
        if kind != "march" or name not in ("via", "check"):
            raise Refused(f'There is no option "{name}" here. Only a March has options: via and check.')
    if kind == "move":
        if at.moved:
            raise Refused(f"{cohort.name} has already moved this turn. A March moves again, as the turn's action.")
        return Order(kind, cohort, cohort, _walk(at, cohort, [action.target], viewer))
    if kind != "pass" and at.acted:
        raise Refused(f"{cohort.name} has already acted this turn.")
    if kind == "march":
        return _march(at, cohort, action, viewer)
    if kind in ("pass", "reinforce"):
        return Order(kind, cohort, cohort, [])
    target = cohort if kind == "rally" and not action.target else at.find_cohort(action.target, viewer)
    if problem := _untargetable(at, cohort, kind, target, viewer):
        raise Refused(problem)
    return Order(kind, cohort, target, [])


def _untargetable(at: Position, cohort: Cohort, kind: str, target: Cohort, viewer: Side | None) -> str:
    if target.out:
        return f"{target.name} is {target.out}."
    if (target.side == cohort.side) != (kind == "rally"):
        return f"{MANEUVERS[kind].label} is aimed at {'a friend' if kind == 'rally' else 'a foe'}, not {target.name}."
    if not at.sees(cohort.side, target):
        return f"The {cohort.side} have not seen {target.name}."
    if target is cohort and not at.rules.rally_own_cohort:
        return "By your house rules, a leader cannot Rally their own cohort."
    if not reaches(at, cohort, kind, cohort.zone, target, viewer):
        hint = f" Only {_REACH[kind].title()} on Elevated ground reach the next zone." if kind in _REACH else ""
        return f"{target.name} is in another zone: {target.zone}, not {cohort.zone}.{hint}"
    if (
        kind == "challenge"
        and at.rules.one_clash_a_round
        and (busy := next(filter(at.clashing, (cohort, target)), None))
    ):
        return f"{busy.name} already has a clash to fight this round (house ruling)."
    return ""


def _march(at: Position, cohort: Cohort, action: Action, viewer: Side | None) -> Order:
    options = action.options or {}
    stops = [*listed(options.get("via")), action.target]
    if len(stops) == 1:
        goal = at.find_zone(action.target, viewer)
        # A cohort takes the way that its side knows, unless the GM sends it where there is none.
        found = routes(at, cohort, cohort.side).get(goal) or routes(at, cohort, viewer).get(goal)
        if not found and goal != cohort.zone and not cohort.came_from:
            raise Refused(f"No way leads from {cohort.zone} to {goal}, or foes on Confining ground bar it.")
        stops = found or [goal]
    route = _walk(at, cohort, stops, viewer)
    checked = word(str(options.get("check", len(route) > 1))) in ("true", "yes")
    if len(route) > 1 and not checked:
        raise Refused("A March of more than one zone needs its Command check.")
    return Order("march", cohort, cohort, route, checked)


def _walk(at: Position, cohort: Cohort, stops: list[str], viewer: Side | None) -> list[str]:
    route = [at.find_zone(stop, viewer) for stop in stops]
    back = cohort.came_from
    for start, zone in pairwise([cohort.zone, *route]):
        if zone == start:
            raise Refused(f"{cohort.name} is already in {zone}.")
        if zone not in at.ground.exits[viewer][start]:
            path = at.ground.paths.get(frozenset((start, zone)))
            if path and at.ground.knows_path(viewer, path):
                raise Refused(f"The way from {start} to {zone} is blocked.")
            raise Refused(f"{zone} is not adjacent to {start}. A move is one zone; a March may go further.")
        if back and zone != back:
            raise Refused(
                f"{start} is Confining and foes hold it: {cohort.name} can only go back to {back} (house ruling)."
            )
        if len(route) > 1:
            confining = "confining" in at.ground.places[zone].qualities
            back = start if confining and zone in held_against(at, cohort.side, cohort.side) else ""
    return route


def legal_actions(at: Position) -> list[Action]:
    """Until a turn has begun, a side may send any of its waiting leaders."""
    if at.outcome:
        return []
    if at.phase != "turns":
        return [PROCEED]
    ready = [each for each in at.standing(at.side) if not each.done and at.active in ("", each.name)]
    return [action for cohort in ready for action in _actions_of(at, cohort)]


def _actions_of(at: Position, cohort: Cohort) -> Iterator[Action]:
    name = cohort.name
    if not at.moved:
        yield from (Action("move", name, zone) for zone in ways_out(at, cohort, None))
    if not at.acted:
        near = [each for each in at.cohorts.values() if each.zone in (cohort.zone, *at.ground.exits[None][cohort.zone])]
        for kind in ("attack", "challenge", "rally"):
            yield from (
                Action(kind, name, each.name) for each in near if not _untargetable(at, cohort, kind, each, None)
            )
        yield Action("reinforce", name)
        ways = routes(at, cohort, None) | routes(at, cohort, cohort.side)
        yield from (Action("march", name, zone) for zone, way in ways.items() if len(way) <= LONGEST_LISTED_MARCH)
    yield Action("pass", name)
