"""Who can get where this round, and what they can expect to earn there."""

from collections.abc import Iterable
from functools import lru_cache

from zonekit.games.l5r import numbers
from zonekit.games.l5r.dice import outlook
from zonekit.games.l5r.rules.objectives import knows_it_races
from zonekit.games.l5r.state import Cohort, Place, Position
from zonekit.games.l5r.tactics import weights
from zonekit.games.l5r.terms import CAPTURE, CUT_OFF, DRAW_IN, Objective
from zonekit.model.words import Side
from zonekit.play.kit.board import Board

FAR = 10_000  # the moves to a zone that no way leads to
_CROSSING = 2  # what a zone with foes in it adds to a way, in moves


def holds(position: Position, cohort: Cohort) -> bool:
    """Orders to hold give way to a clock that is known to lose the battle."""
    if (cohort.leader.style or position.armies[cohort.side].stated.style) != "hold":
        return False
    return not knows_it_races(position, cohort.side)


def is_hurried(position: Position, side: Side) -> bool:
    """The allies also fear any open clock that is not known to be theirs."""
    if not position.clocks or side == "enemies":
        return knows_it_races(position, side)
    own = {goal.clock_name for goal in position.encounter.clock_goals(side)}
    return any(not (each.hidden or name in own) and each.filled < each.size for name, each in position.clocks.items())


def seen_occupant(position: Position, side: Side, zone: str) -> Cohort | None:
    occupant = position.occupant(zone)
    return occupant if occupant and position.sees(side, occupant) else None


@lru_cache(maxsize=1024)
def detours(board: Board[Place], side: Side, goal: str, held: frozenset[str]) -> dict[str, int]:
    """The moves from each zone to the goal, by ways that go round the foes in `held` if that is not much longer."""
    found, queue = {goal: 0}, [goal]
    for zone in queue:
        moves = found[zone] + 1 + (_CROSSING if zone in held and zone != goal else 0)
        for onward in board.exits[side][zone]:
            if moves < found.get(onward, FAR):
                found[onward] = moves
                queue.append(onward)
    return found


@lru_cache(maxsize=1024)
def gaps(board: Board[Place], side: Side, held: frozenset[str]) -> dict[str, int]:
    """The moves from each zone to the nearest of `held`."""
    ways = [board.distances(side, zone) for zone in held]
    return {zone: min([each.get(zone, FAR) for each in ways], default=FAR) for zone in board.named}


@lru_cache(maxsize=4096)
def melee(ring: int, tactics: int, qualities: tuple[str, ...], terrain_counts: bool, guard: int) -> tuple[float, float]:
    """The chance and the mean bonus successes of an Assault within one zone."""
    footing = numbers.ENTANGLING * ("entangling" in qualities) + numbers.OPEN * ("open" in qualities)
    tn = numbers.ASSAULT_TN + footing * terrain_counts + numbers.OBSCURING * ("obscuring" in qualities) + guard
    return outlook(ring, tactics, False, max(numbers.LEAST_TN, tn))


def attrition(position: Position, cohort: Cohort, bonus: float, reduction: int) -> float:
    """Of a passed Assault with a mean number of bonus successes."""
    leader = cohort.leader
    dealt = (2 * leader.command if leader.cohort == "infantry" else leader.command) + bonus
    if position.armies[cohort.side].doubled == position.round:
        dealt *= 2
    return dealt - reduction if dealt > reduction else 0.0


def earnings(position: Position, cohort: Cohort, kind: str, zone: str, foe: Cohort | None = None) -> float:
    """The momentum for this kind of objective that the cohort can expect from a turn in a zone, on any foe or one."""
    if kind == DRAW_IN:
        return weights.LURING_PACE
    leader, qualities = cohort.leader, position.places[zone].qualities
    passing, bonus = melee(
        leader.ring, leader.tactics, qualities, position.house.terrain_on_actions, foe.guard if foe else 0
    )
    reduction = numbers.REDUCTION[position.places[zone].fortification] if foe and foe.fortified else 0
    return passing * (numbers.CUT_OFF_MOMENTUM if kind == CUT_OFF else attrition(position, cohort, bonus, reduction))


def pace(position: Position, side: Side, cohorts: list[Cohort], objective: Objective, held: frozenset[str]) -> float:
    """The momentum that these cohorts can expect to earn this round, against foes in `held`."""
    (kind, target), total, foe, walk_in = objective, 0.0, None, 0
    zones: Iterable[str] = held
    if kind == CAPTURE:
        zones, foe = (target,), seen_occupant(position, side, target)
        walk_in = 0 if foe else numbers.DIFFICULTY[position.places[target].fortification]
    elif kind == CUT_OFF:
        zones = (foe.zone,) if position.sees(side, foe := position.cohorts[target]) else ()
    exits = position.board.exits[side]
    for cohort in cohorts:
        here, troops, most = cohort.zone, cohort.leader.cohort, 0.0
        if here in zones:
            total += walk_in or earnings(position, cohort, kind, here, foe)
            continue
        for zone in zones:
            if zone not in exits[here]:
                continue
            if troops == "archers" and "elevated" in position.places[here].qualities:
                share = weights.ONE_MOVE_AWAY
            elif cohort.came_from not in ("", zone) or holds(position, cohort):
                continue
            else:
                share = weights.TIED_DOWN if here in held and troops != "cavalry" else weights.ONE_MOVE_AWAY
            if (earned := share * (walk_in or earnings(position, cohort, kind, zone, foe))) > most:
                most = earned
        total += most
    return total
