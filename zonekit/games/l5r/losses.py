"""Casualties, panic, and fallen leaders."""

from __future__ import annotations

from zonekit.games.l5r.position import Cohort, Position
from zonekit.games.l5r.terms import COMMANDER_PANIC, FORTIFICATIONS
from zonekit.model.words import Side, counted
from zonekit.play.table import Table


def add_panic(at: Position, table: Table, side: Side, amount: int, cause: str, *, secret: bool = False) -> None:
    """A negative amount removes panic. The players are not told a `secret` cause."""
    host = at.hosts[side]
    change = max(amount, -host.panic)
    host.panic += change
    if table.log is not None and change:
        what = f"{change} panic" if change > 0 else f"{-change} panic removed"
        _report(at, table, side, what, host.panic, host.army.discipline, cause, secret)


def add_casualties(
    at: Position, table: Table, side: Side, amount: int, cause: str, zone: str = "", *, secret: bool = False
) -> None:
    host = at.hosts[side]
    change = max(amount, -host.casualties)
    host.casualties += change
    if zone and change > 0:
        at.blood[zone] = at.blood.get(zone, 0) + change
    if table.log is not None and (change or zone):
        what = counted(abs(change), "casualty", "casualties") + (" removed" if change < 0 else "")
        _report(at, table, side, what, host.casualties, host.army.strength, cause, secret)


def _report(at: Position, table: Table, side: Side, what: str, now: int, limit: int, cause: str, secret: bool) -> None:
    host = at.hosts[side]
    text = f"{host.army.title}: {what}, now {now} of {limit}."
    told = text if host.known else f"{host.army.title}: {what}, now {now}."
    at.say(table, "harm", text, [cause], told=told, told_reasons=[] if secret else [cause])


def reduced(at: Position, cohort: Cohort, attrition: int) -> int:
    """What is left of attrition on a cohort after its fortification."""
    if not cohort.fortified:
        return attrition
    reduction = FORTIFICATIONS[at.ground.places[cohort.zone].fortification].reduction
    return max(attrition - reduction, min(attrition, at.rules.least_attrition))


def casualties_from(at: Position, cohort: Cohort, target: Cohort, bonus: int, why: list[str] | None = None) -> int:
    """What a passed Assault with this many bonus successes deals."""
    command = cohort.leader.command
    infantry = command if cohort.leader.cohort == "infantry" else 0
    attrition = command + bonus + infantry
    factor = 2 if at.hosts[cohort.side].doubled == at.round else 1
    early = at.rules.double_before_reduction
    if why is not None:
        why.append(f"Attrition: Command {command} + {bonus} bonus{f' + {infantry} for Infantry' if infantry else ''}.")
        if factor > 1:
            order = f", {'before' if early else 'after'} the reduction (house ruling)" if target.fortified else ""
            why.append(f"Doubled by Draw Them In{order}.")
        if target.fortified:
            kind = at.ground.places[target.zone].fortification
            why.append(f"Less {FORTIFICATIONS[kind].reduction} for the {kind}.")
            if attrition * (factor if early else 1) <= FORTIFICATIONS[kind].reduction + at.rules.least_attrition:
                why.append(f"House ruling: it can be reduced as far as {at.rules.least_attrition}.")
    return reduced(at, target, attrition * factor) if early else reduced(at, target, attrition) * factor


def remove(at: Position, table: Table, cohort: Cohort, how: str) -> None:
    """Take a leader out of the battle, "dead" or "withdrawn". The cohort goes with them."""
    cohort.out, cohort.fortified, cohort.guard, cohort.helped, cohort.came_from = how, False, 0, False, ""
    at.clashes = tuple(pair for pair in at.clashes if cohort.name not in pair)
    release(at, cohort.zone)
    at.say(table, "harm", f"{cohort.name} is {how}, and the cohort leaves the battle.", about=cohort)
    host = at.hosts[cohort.side]
    if host.commander != cohort.name:
        return
    if how == "dead":
        add_panic(at, table, cohort.side, COMMANDER_PANIC, "The commander is dead.")
    if heir := max(at.standing(cohort.side), key=lambda each: each.leader.command, default=None):
        host.commander = heir.name
        why = ["House ruling: the leader with the best Command succeeds."]
        at.say(table, "change", f"{heir.name} takes command.", why, about=heir)


def release(at: Position, zone: str) -> None:
    """A cohort that no longer shares a Confining zone with a foe may leave it by any way."""
    for each in at.cohorts.values():
        if each.came_from and each.zone == zone and not at.foes_in(zone, each.side):
            each.came_from = ""
