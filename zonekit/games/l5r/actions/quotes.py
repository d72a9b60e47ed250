"""An action's TN, chance and consequences, before it is taken."""

from dataclasses import replace
from fractions import Fraction

from zonekit.games.l5r import dice
from zonekit.games.l5r.actions.plans import ALSO, Plan, check_proceed, plan_for, reaches
from zonekit.games.l5r.numbers import CLASH_PANIC, RALLY_PANIC, REFUSAL_PANIC, SUCCESSES_PER_ZONE, WITHDRAWAL_PANIC
from zonekit.games.l5r.rules import objectives
from zonekit.games.l5r.rules.checks import pool, target_number
from zonekit.games.l5r.rules.losses import casualties_of
from zonekit.games.l5r.rules.movement import held_against
from zonekit.games.l5r.state import Cohort, Position
from zonekit.games.l5r.terms import GUARDED, MANEUVERS
from zonekit.model.words import Audience, counted, other
from zonekit.play.actions import Action, Quote, Refused
from zonekit.play.kit.board import Viewer

CERTAIN = Fraction(1)


def quote(position: Position, action: Action, audience: Audience) -> Quote:
    viewer: Viewer = "allies" if audience == "players" else None
    kind = ALSO.get(action.kind, action.kind)
    try:
        if position.outcome:
            raise Refused("The battle is over.")
        if kind == "proceed":
            check_proceed(position, viewer)
        plan = None if kind == "proceed" else plan_for(position, action, viewer)
    except Refused as refusal:
        return Quote(action, _label(position, kind, action.target), False, reasons=(str(refusal),))
    if plan is None or kind == "pass":
        return Quote(action, _label(position, kind, ""), True, chance=CERTAIN)
    cohort, target = plan.cohort, plan.target
    why: list[str] = []
    tn, chance = None, CERTAIN
    if plan.checked or not plan.route:
        tn = target_number(position, cohort, kind, cohort.zone, None if target is cohort else target, why)
        chance = _chance(plan, tn, why)
    if cohort.fortified and kind not in ("reinforce", "challenge"):
        why.append(f"{cohort.name} gives up the fortification.")
    if tn and "dangerous" in position.places[cohort.zone].qualities:
        why.append("Dangerous ground: each strife kept is 1 attrition to the own army.")
    plain = Quote(action, "", True, target=tn, chance=chance)
    if plan.route:
        zone, panic = plan.route[-1], _journey(position, plan, viewer, why)
        label, cost = _label(position, kind, zone), f"{panic} panic" if panic else ""
        danger = panic + _exposure(position, cohort, zone, viewer)
        return replace(plain, label=label, cost=cost, reasons=tuple(why), zone=zone, danger=danger)
    why += _effects(position, plan)
    unit = None if kind == "reinforce" else target.name
    return replace(plain, label=_label(position, kind, unit or ""), reasons=tuple(why), zone=target.zone, unit=unit)


def _label(position: Position, kind: str, target: str) -> str:
    if kind == "proceed":
        return "Roll initiative" if position.phase == "opening" else "End the round"
    if kind == "pass":
        return "End the turn"
    verb = MANEUVERS[kind].label if kind in MANEUVERS else kind.capitalize()
    return f"{verb} to {target}" if kind in ("move", "march") else f"{verb} {target}".strip()


def _chance(plan: Plan, tn: int, why: list[str]) -> Fraction:
    cohort, skill, steps = plan.cohort, MANEUVERS[plan.kind].skill, len(plan.route)
    why.append(f"{pool(cohort, skill)}.")
    if cohort.extra_successes:
        why.append(f"Successes {cohort.extra_successes:+}: the GM's ruling.")
    if steps == 1:
        why.append("The first zone is certain; a pass allows more.")
        return CERTAIN
    if steps:
        tn += SUCCESSES_PER_ZONE * (steps - 2)
        why.append(f"{steps} zones take {counted(tn, 'success', 'successes')}; the first zone is certain.")
    leader = cohort.leader
    return dice.at_least(leader.ring, leader.rank_in(skill), cohort.helped, tn - cohort.extra_successes)


def _journey(position: Position, plan: Plan, viewer: Viewer, why: list[str]) -> int:
    """Adds the reasons for a move, and returns the panic that it costs."""
    cohort, route = plan.cohort, plan.route
    held = held_against(position, cohort.side, viewer)
    left = [zone for zone in (cohort.zone, *route[:-1]) if zone in held]
    if len(route) > 1:
        why.append(f"By way of {', '.join(route[:-1])}.")
    elif not plan.checked:
        why.append("The turn's one move." if plan.kind == "move" else "A March of one zone needs no check.")
    if left and cohort.leader.cohort == "cavalry":
        why.append("Cavalry withdraw without panic.")
        left = []
    if not position.house.panic_for_each_zone:
        left = [] if position.withdrew else left[:1]
    why += [f"{WITHDRAWAL_PANIC} panic for withdrawing from the enemy in {zone}." for zone in left]
    if len(left) > 1 or (left and position.withdrew):
        why.append("House ruling: it is paid for each zone left.")
    if route[-1] in held and "confining" in position.places[route[-1]].qualities:
        why.append(f"{route[-1]} is Confining: while foes are there, the only way out is back (house ruling).")
    return WITHDRAWAL_PANIC * len(left)


def _exposure(position: Position, cohort: Cohort, zone: str, viewer: Viewer) -> float:
    """The casualties to expect from a round in this zone."""
    there = Cohort(cohort.leader, cohort.name, cohort.side, zone)
    harm = 1.0 if "dangerous" in position.places[zone].qualities else 0.0
    for foe in position.standing(other(cohort.side)):
        if position.sees(viewer, foe) and reaches(position, foe, "attack", foe.zone, there, viewer):
            if viewer:
                harm += 3  # an ordinary Assault: the foe's own figures are secret
                continue
            tn = target_number(position, foe, "attack", foe.zone, there)
            passing, bonus = dice.outlook(foe.leader.ring, foe.leader.tactics, foe.helped, tn)
            harm += passing * (casualties_of(position, foe, there, 0) + bonus)
    return harm


def _effects(position: Position, plan: Plan) -> list[str]:
    cohort, target, kind = plan.cohort, plan.target, plan.kind
    leader, troops = cohort.leader, cohort.leader.cohort
    if kind == "challenge":
        return [f"Refused, it deals {REFUSAL_PANIC} panic. Accepted, the loser of the clash takes {CLASH_PANIC}."]
    if kind == "attack":
        least = counted(casualties_of(position, cohort, target, 0), "casualty", "casualties")
        lines = [f"A bare pass deals {least}; bonus successes add attrition."]
        if troops == "cavalry" and leader.survival:
            lines.append(f"Cavalry also deal {leader.survival} panic.")
        objective = position.armies[cohort.side].objective
        if objective and target.zone != cohort.zone and objective.kind in objectives.CLOSE_WORK:
            lines.append(f"From the next zone it cannot complete {objective}.")
        return lines
    if kind == "rally":
        lines = [f"A pass removes {RALLY_PANIC + leader.rank_as('siege')} panic, and 1 per bonus success."]
        if target is not cohort:
            lines.append(f"Pass or fail, {target.name} has help on the next check.")
        else:
            lines.append("House ruling: a leader may Rally their own cohort, but it gives no help.")
    else:
        lines = [f"On a pass, attacks on the cohort take {GUARDED}, for a round."]
        fort, occupant = position.places[cohort.zone].fortification, position.occupant(cohort.zone)
        if fort != "none" and not (occupant and position.sees(cohort.side, occupant)):
            lines.append(f"It occupies the {fort}.")
        if troops == "archers":
            lines.append(f"Archers also deal {leader.tactics} panic.")
    if troops == "mystics":
        lines.append(f"Mystics also remove {leader.theology} casualties or panic.")
    return lines
