"""Casualties, panic, and fallen leaders."""

from zonekit.games.l5r.numbers import COMMANDER_PANIC, REDUCTION
from zonekit.games.l5r.state import Cohort, FieldArmy, Position
from zonekit.model.words import Side, counted
from zonekit.play.kit.words import Words, figure


def add_panic(position: Position, side: Side, amount: int, cause: Words) -> None:
    """A negative amount removes panic."""
    army = position.armies[side]
    change = max(amount, -army.panic)
    army.panic += change
    if position.log is not None and change:
        _report(position, army, f"{abs(change)} panic", change, army.panic, army.stated.discipline, cause)


def add_casualties(position: Position, side: Side, amount: int, cause: Words, zone: str = "") -> None:
    army = position.armies[side]
    change = max(amount, -army.casualties)
    army.casualties += change
    if zone and change > 0:
        position.blood[zone] = position.blood.get(zone, 0) + change
    if position.log is not None and (change or zone):
        what = counted(abs(change), "casualty", "casualties")
        _report(position, army, what, change, army.casualties, army.stated.strength, cause)


def _report(position: Position, army: FieldArmy, what: str, change: int, now: int, limit: int, cause: Words) -> None:
    what += " removed" if change < 0 else ""
    position.say("harm", army, f": {what}, now {now}", figure(army, f" of {limit}"), ".", why=[cause])


def reduced(position: Position, cohort: Cohort, attrition: int) -> int:
    """What is left of attrition on a cohort after its fortification."""
    if not cohort.fortified:
        return attrition
    reduction = REDUCTION[position.place(cohort.zone).fortification]
    return max(attrition - reduction, min(attrition, position.house.least_attrition))


def casualties_of(position: Position, cohort: Cohort, target: Cohort, bonus: int, why: list[str] | None = None) -> int:
    """What a passed Assault with this many bonus successes deals."""
    command, house = cohort.leader.command, position.house
    infantry = command if cohort.leader.cohort == "infantry" else 0
    attrition = command + bonus + infantry
    factor = 2 if position.armies[cohort.side].doubled == position.round else 1
    early = house.double_before_reduction
    if why is not None:
        why.append(f"Attrition: Command {command} + {bonus} bonus{f' + {infantry} for Infantry' if infantry else ''}.")
        if factor > 1:
            order = f", {'before' if early else 'after'} the reduction (house ruling)" if target.fortified else ""
            why.append(f"Doubled by Draw Them In{order}.")
        if target.fortified:
            kind = position.place(target.zone).fortification
            why.append(f"Less {REDUCTION[kind]} for the {kind}.")
            if attrition * (factor if early else 1) <= REDUCTION[kind] + house.least_attrition:
                why.append(f"House ruling: it can be reduced as far as {house.least_attrition}.")
    return reduced(position, target, attrition * factor) if early else reduced(position, target, attrition) * factor


def remove(position: Position, cohort: Cohort, how: str) -> None:
    """Take a leader out of the battle, "dead" or "withdrawn". The cohort goes with them."""
    cohort.out, cohort.fortified, cohort.guard, cohort.helped, cohort.came_from = how, False, 0, False, ""
    position.clashes = tuple(pair for pair in position.clashes if cohort.name not in pair)
    release(position, cohort.zone)
    position.say("harm", cohort, f" is {how}, and the cohort leaves the battle.")
    army = position.armies[cohort.side]
    if army.commander != cohort.name:
        return
    if how == "dead":
        add_panic(position, cohort.side, COMMANDER_PANIC, "The commander is dead.")
    standing = position.standing(cohort.side)
    if heir := max(standing, key=lambda each: (position.has_met(each.name), each.leader.command), default=None):
        army.commander = heir.name
        why = ["House ruling: the leader with the best Command succeeds."]
        position.say("change", heir, " takes command.", why=why)


def release(position: Position, zone: str) -> None:
    """A cohort that no longer shares a Confining zone with a foe may leave it by any way."""
    for each in position.cohorts.values():
        if each.came_from and each.zone == zone and not position.foes_in(zone, each.side):
            each.came_from = ""
