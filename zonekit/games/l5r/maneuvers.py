"""Assault, Challenge, Rally and Reinforce."""

from __future__ import annotations

from zonekit.games.l5r import objectives, tactics
from zonekit.games.l5r.checks import check, target_number
from zonekit.games.l5r.losses import add_casualties, add_panic, casualties_from
from zonekit.games.l5r.movement import expose, reveal_path
from zonekit.games.l5r.position import Cohort, Position, choice
from zonekit.games.l5r.terms import CAPTURE, MANEUVERS, REFUSAL_PANIC, Aim
from zonekit.model.words import other
from zonekit.play.table import Table


def _attempt(at: Position, table: Table, cohort: Cohort, kind: str, target: Cohort | None) -> int:
    """Make an action's check. Returns its bonus successes, or a negative number if it fails."""
    maneuver = MANEUVERS[kind]
    why: list[str] | None = None if table.log is None else []
    tn = target_number(at, cohort, kind, cohort.zone, target, why)
    return check(at, table, cohort, maneuver.skill, tn, maneuver.label, why) - tn


def leave_fortification(at: Position, table: Table, cohort: Cohort) -> None:
    if cohort.fortified:
        cohort.fortified = False
        at.say(table, "change", f"{cohort.name} gives up the fortification to act.", about=cohort)


def assault(at: Position, table: Table, cohort: Cohort, target: Cohort) -> None:
    leader = cohort.leader
    expose(at, table, cohort)
    if target.zone != cohort.zone and at.ground.paths[frozenset((cohort.zone, target.zone))].hidden:
        reveal_path(at, table, cohort.zone, target.zone)
    if table.log is not None:
        where = f"in {cohort.zone}" if target.zone == cohort.zone else f"in {target.zone}, from {cohort.zone}"
        at.say(table, "action", f"{cohort.name} assaults {target.name} {where}.")
    leave_fortification(at, table, cohort)
    bonus, casualties = _attempt(at, table, cohort, "attack", target), 0
    if bonus >= 0:
        why: list[str] | None = None if table.log is None else []
        casualties = casualties_from(at, cohort, target, bonus, why)
        secret = cohort.side == "enemies"
        add_casualties(at, table, target.side, casualties, " ".join(why or ()), target.zone, secret=secret)
        if leader.cohort == "cavalry":
            add_panic(at, table, target.side, leader.survival, "Cavalry deal panic equal to Survival.")
    objectives.after_assault(at, table, cohort, target, casualties, bonus >= 0)


def challenge(at: Position, table: Table, cohort: Cohort, target: Cohort) -> None:
    expose(at, table, cohort)
    at.say(table, "action", f"{cohort.name} challenges {target.name}.")
    passed = _attempt(at, table, cohort, "challenge", target) >= 0
    if passed or at.rules.failed_challenges_draw_in:
        objectives.drawn_in(at, table, target, "" if passed else "House ruling: a failed Challenge counts.")
    if not passed:
        return
    answer = ""
    if table.asking and table.chooses(target.side, target.name):
        text = f"Does {target.name} accept {cohort.name}'s Challenge? Refusing costs {REFUSAL_PANIC} panic."
        answer = choice(table, target, text, ("Accept", "Refuse"))
    if answer == "Accept" or (not answer and tactics.accepts(at, target)):
        at.clashes = (*at.clashes, (cohort.name, target.name))
        at.say(table, "change", f"{target.name} accepts: they will clash at the end of the round.")
        objectives.drawn_in(at, table, cohort)
    else:
        add_panic(at, table, target.side, REFUSAL_PANIC, f"{target.name} refused the Challenge.")


def rally(at: Position, table: Table, cohort: Cohort, target: Cohort) -> None:
    if table.log is not None:
        text = f"{cohort.name} rallies {'their own cohort' if target is cohort else target.name}."
        why = ["House ruling: allowed, but it gives no help."] if target is cohort else []
        at.say(table, "action", text, why, about=cohort, told=at.sees("allies", target) or f"{cohort.name} rallies.")
    leave_fortification(at, table, cohort)
    bonus = _attempt(at, table, cohort, "rally", target)
    if bonus >= 0:
        labor = cohort.leader.labor if cohort.leader.cohort == "siege" else 0
        cause = f"Rally: 1 + {bonus} bonus{f' + Labor {labor} for Siege Specialists' if labor else ''}."
        add_panic(at, table, cohort.side, -(1 + bonus + labor), cause, secret=cohort.side == "enemies")
        _mend(at, table, cohort)
    if target is not cohort:
        target.helped = True
        at.say(table, "change", f"{target.name} has help on the next check.", about=target)


def reinforce(at: Position, table: Table, cohort: Cohort) -> None:
    leader, zone = cohort.leader, cohort.zone
    at.say(table, "action", f"{cohort.name} reinforces in {zone}.", about=cohort)
    bonus = _attempt(at, table, cohort, "reinforce", None)
    if bonus < 0:
        return
    cohort.guard = 1 + bonus // 2
    if table.log is not None:
        text = f"Attacks on {cohort.name} take TN +{cohort.guard} until their next turn."
        at.say(
            table,
            "change",
            text,
            ["1, and 1 for every two bonus successes. When it ends is a house ruling."],
            about=cohort,
        )
    if at.ground.places[zone].fortification != "none" and not at.occupant(zone):
        objectives.occupy(at, table, cohort)
        if at.hosts[cohort.side].aim == Aim(CAPTURE, zone):
            objectives.fulfil(at, table, cohort.side)
    if leader.cohort == "archers":
        cause = "Archers who Reinforce deal panic equal to Tactics."
        add_panic(at, table, other(cohort.side), leader.tactics, cause, secret=not at.sees("allies", cohort))
    _mend(at, table, cohort)


def _mend(at: Position, table: Table, cohort: Cohort) -> None:
    host, theology = at.hosts[cohort.side], cohort.leader.theology
    if cohort.leader.cohort != "mystics" or not theology:
        return
    answer = ""
    if host.casualties and host.panic and table.asking and table.chooses(cohort.side, cohort.name):
        answer = choice(table, cohort, f"{cohort.name}'s Mystics remove {theology} of which?", ("Casualties", "Panic"))
    remove = add_casualties if (answer or tactics.worse_off(host)) == "Casualties" else add_panic
    cause = "Mystics remove as many as their Theology."
    remove(at, table, cohort.side, -theology, cause, secret=not at.sees("allies", cohort))
