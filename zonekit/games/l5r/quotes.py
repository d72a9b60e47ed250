"""An action's TN, chance and consequences, before it is taken."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction

from zonekit.games.l5r import dice, objectives
from zonekit.games.l5r.checks import pool, target_number
from zonekit.games.l5r.legality import ALSO, Order, check_proceed, order_for, reaches
from zonekit.games.l5r.losses import casualties_from
from zonekit.games.l5r.movement import held_against, march_successes
from zonekit.games.l5r.position import Cohort, Position
from zonekit.games.l5r.terms import CLASH_PANIC, MANEUVERS, REFUSAL_PANIC, WITHDRAWAL_PANIC
from zonekit.model.words import Audience, Side, counted, other
from zonekit.play.actions import Action, Quote, Refused

CERTAIN = Fraction(1)


def quote(at: Position, action: Action, audience: Audience) -> Quote:
    viewer: Side | None = "allies" if audience == "players" else None
    kind = ALSO.get(action.kind, action.kind)
    try:
        if at.outcome:
            raise Refused("The battle is over.")
        if kind == "proceed":
            check_proceed(at)
            return Quote(action, _label(at, kind, ""), True, chance=CERTAIN)
        order = order_for(at, action, viewer)
    except Refused as refusal:
        return Quote(action, _label(at, kind, action.target), False, reasons=(str(refusal),))
    cohort, target = order.cohort, order.target
    if kind == "pass":
        return Quote(action, _label(at, kind, ""), True, chance=CERTAIN)
    why: list[str] = []
    tn, chance = None, CERTAIN
    if order.checked or not order.route:
        tn = target_number(at, cohort, kind, cohort.zone, None if target is cohort else target, why)
        chance = _chance(order, tn, why)
    if cohort.fortified and kind not in ("reinforce", "challenge"):
        why.append(f"{cohort.name} gives up the fortification.")
    if tn and "dangerous" in at.ground.places[cohort.zone].qualities:
        why.append("Dangerous ground: each strife kept is 1 attrition to the own army.")
    if order.route:
        zone, panic = order.route[-1], _journey(at, order, viewer, why)
        plain = Quote(action, _label(at, kind, zone), True, target=tn, chance=chance, reasons=tuple(why), zone=zone)
        return replace(plain, danger=panic + _exposure(at, cohort, zone, viewer), cost=f"{panic} panic" * bool(panic))
    why += _effects(at, order)
    unit = None if kind == "reinforce" else target.name
    label = _label(at, kind, unit or "")
    return Quote(action, label, True, target=tn, chance=chance, reasons=tuple(why), zone=target.zone, unit=unit)


def _label(at: Position, kind: str, target: str) -> str:
    if kind == "proceed":
        return "Roll initiative" if at.phase == "opening" else "End the round"
    if kind == "pass":
        return "End the turn"
    verb = MANEUVERS[kind].label if kind in MANEUVERS else kind.capitalize()
    return f"{verb} to {target}" if kind in ("move", "march") else f"{verb} {target}".strip()


def _chance(order: Order, tn: int, why: list[str]) -> Fraction:
    cohort, skill, steps = order.cohort, MANEUVERS[order.kind].skill, len(order.route)
    why.append(f"{pool(cohort, skill)}.")
    if cohort.extra_successes:
        why.append(f"Successes {cohort.extra_successes:+}: the GM's ruling.")
    if steps == 1:
        why.append("The first zone is certain; a pass allows more.")
        return CERTAIN
    if steps:
        tn = march_successes(tn, steps)
        why.append(f"{steps} zones take {counted(tn, 'success', 'successes')}; the first zone is certain.")
    leader = cohort.leader
    return dice.at_least(leader.ring, leader.rank_in(skill), cohort.helped, tn - cohort.extra_successes)


def _journey(at: Position, order: Order, viewer: Side | None, why: list[str]) -> int:
    """Adds the reasons for a move, and returns the panic that it costs."""
    cohort, route = order.cohort, order.route
    held = held_against(at, cohort.side, viewer)
    left = [zone for zone in (cohort.zone, *route[:-1]) if zone in held]
    if len(route) > 1:
        why.append(f"By way of {', '.join(route[:-1])}.")
    elif not order.checked:
        why.append("The turn's one move." if order.kind == "move" else "A March of one zone needs no check.")
    if left and cohort.leader.cohort == "cavalry":
        why.append("Cavalry withdraw without panic.")
        left = []
    if not at.rules.panic_for_each_zone:
        left = left[: not at.withdrew]
    why += [f"{WITHDRAWAL_PANIC} panic for withdrawing from the enemy in {zone}." for zone in left]
    if left and len(left) + at.withdrew > 1:
        why.append("House ruling: it is paid for each zone left.")
    if route[-1] in held and "confining" in at.ground.places[route[-1]].qualities:
        why.append(f"{route[-1]} is Confining: while foes are there, the only way out is back (house ruling).")
    return WITHDRAWAL_PANIC * len(left)


def _exposure(at: Position, cohort: Cohort, zone: str, viewer: Side | None) -> float:
    """The casualties to expect from a round in this zone."""
    there = Cohort(cohort.leader, cohort.name, cohort.side, zone)
    harm = float("dangerous" in at.ground.places[zone].qualities)
    for foe in at.standing(other(cohort.side)):
        if at.sees(viewer, foe) and reaches(at, foe, "attack", foe.zone, there, viewer):
            if viewer:
                harm += 3  # an ordinary Assault: the foe's own figures are secret
                continue
            tn = target_number(at, foe, "attack", foe.zone, there)
            passing, bonus = dice.outlook(foe.leader.ring, foe.leader.tactics, foe.helped, tn)
            harm += passing * (casualties_from(at, foe, there, 0) + bonus)
    return harm


def _effects(at: Position, order: Order) -> list[str]:
    cohort, target, kind = order.cohort, order.target, order.kind
    leader, troops = cohort.leader, cohort.leader.cohort
    if kind == "challenge":
        return [f"Refused, it deals {REFUSAL_PANIC} panic. Accepted, the loser of the clash takes {CLASH_PANIC}."]
    if kind == "attack":
        least = counted(casualties_from(at, cohort, target, 0), "casualty", "casualties")
        lines = [f"A bare pass deals {least}; bonus successes add attrition."]
        if troops == "cavalry" and leader.survival:
            lines.append(f"Cavalry also deal {leader.survival} panic.")
        aim = at.hosts[cohort.side].aim
        if aim and target.zone != cohort.zone and aim.kind in objectives.CLOSE_WORK:
            lines.append(f"From the next zone it cannot complete {aim}.")
        return lines
    if kind == "rally":
        lines = [f"A pass removes {1 + (leader.labor if troops == 'siege' else 0)} panic, and 1 per bonus success."]
        if target is not cohort:
            lines.append(f"Pass or fail, {target.name} has help on the next check.")
        else:
            lines.append("House ruling: a leader may Rally their own cohort, but it gives no help.")
    else:
        lines = ["On a pass, attacks on the cohort take TN +1, and +1 per two bonus successes, for a round."]
        fort, occupant = at.ground.places[cohort.zone].fortification, at.occupant(cohort.zone)
        if fort != "none" and not (occupant and at.sees(cohort.side, occupant)):
            lines.append(f"It occupies the {fort}.")
        if troops == "archers":
            lines.append(f"Archers also deal {leader.tactics} panic.")
    if troops == "mystics":
        lines.append(f"Mystics also remove {leader.theology} casualties or panic.")
    return lines
