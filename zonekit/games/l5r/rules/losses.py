"""Casualties, panic, and fallen leaders."""

from zonekit.games.l5r.numbers import COMMANDER_PANIC, REDUCTION
from zonekit.games.l5r.state import Cohort, FieldArmy, Position
from zonekit.games.l5r.terms import Tally
from zonekit.model.words import Side, counted
from zonekit.play.kit.narration import Brief
from zonekit.play.kit.words import GM_ONLY, About, Aside, UnitCalled, Words, figure, for_gm


def add_panic(
    position: Position, side: Side, amount: int, cause: Words, by: Cohort | None = None, source: Words = ""
) -> None:
    """A negative amount removes panic. The players witness it unless it is `by` a leader whom they cannot see.

    `source` is the cause in a few words, where the line would not show it.
    """
    if amount:
        _add(position, side, "panic", amount, _witnessed(position, amount, by), cause, source)


def add_casualties(
    position: Position,
    side: Side,
    amount: int,
    cause: Words,
    by: Cohort | None = None,
    zone: str = "",
    source: Words = "",
) -> None:
    if zone and amount > 0:
        position.blood[zone] = position.blood.get(zone, 0) + amount
    if amount or zone:
        _add(
            position, side, "casualties", amount, _witnessed(position, amount, by), cause, source, by if zone else None
        )


def set_total(position: Position, side: Side, tally: Tally, total: int, cause: Words) -> None:
    """For the GM and the players alike."""
    army = position.armies[side]
    _add(position, side, tally, total - getattr(army, tally), (total - army.witnessed(tally)) or None, cause)


def _witnessed(position: Position, amount: int, by: Cohort | None) -> int | None:
    return amount if by is None or position.sees("allies", by) else None


def _add(
    position: Position,
    side: Side,
    tally: Tally,
    amount: int,
    witnessed: int | None,
    cause: Words,
    source: Words = "",
    own_doing: Cohort | None = None,
) -> None:
    army = position.armies[side]
    was = getattr(army, tally)
    if position.log is None and witnessed == amount and not army.unseen:  # as nearly always in a simulation
        setattr(army, tally, max(0, was + amount))
        return
    was_seen = army.witnessed(tally)
    now, now_seen = max(0, was + amount), max(0, was_seen + (witnessed or 0))
    setattr(army, tally, now)
    if now - now_seen != was - was_seen:
        army.unseen = {**army.unseen, tally: now - now_seen}
    # That an Assault dealt nothing is news; that there was nothing to remove is not.
    is_told = now_seen != was_seen or witnessed == 0
    if position.log is not None and (now != was or is_told or amount == 0):
        words = for_gm(_change(tally, was, now), _change(tally, was_seen, now_seen) if is_told else GM_ONLY)
        limit = army.stated.discipline if tally == "panic" else army.stated.strength
        whole, seen = (
            _in_brief(army, tally, was, now, limit, source),
            _in_brief(army, tally, was_seen, now_seen, limit, source),
        )
        whose = ("costing ", army, " ") if own_doing else ""
        brief = Brief(for_gm(whole[0], seen[0]), (whose, for_gm(whole[1], seen[1])), of=own_doing)
        position.say("harm", army, words, figure(army, f" of {limit}"), ".", why=[cause], brief=brief)


def _amount(tally: Tally, number: int) -> str:
    amount = f"{number} panic" if tally == "panic" else counted(number, "casualty", "casualties")
    return amount if number else f"no {tally}"


def _change(tally: Tally, was: int, now: int) -> str:
    return f": {_amount(tally, abs(now - was))}{' removed' if now < was else ''}, now {now}"


def _in_brief(army: FieldArmy, tally: Tally, was: int, now: int, limit: int, source: Words) -> tuple[Words, Words]:
    """As a sentence, and as the result of an action."""
    amount = _amount(tally, abs(now - was))
    total = figure(army, f" (now {now} of {limit})", f" (now {now})") if now != was else ""
    rest = Aside(source), total
    if now < was:
        return (army, f" is rid of {amount}", rest, "."), (f"{amount} removed", rest)
    return (army, f" takes {amount}", rest, "."), (amount, rest)


def reduced(position: Position, cohort: Cohort, attrition: int) -> int:
    """What is left of attrition on a cohort after its fortification."""
    if not cohort.fortified:
        return attrition
    reduction = REDUCTION[position.places[cohort.zone].fortification]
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
            kind = position.places[target.zone].fortification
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
        add_panic(position, cohort.side, COMMANDER_PANIC, "The commander is dead.", by=cohort)
    standing = position.standing(cohort.side)
    if heir := max(standing, key=lambda each: (position.has_met(each.name), each.leader.command), default=None):
        army.commander = heir.name
        why = ["House ruling: the leader with the best Command succeeds."]
        position.say("change", heir, " takes command.", About(UnitCalled(cohort.name)), why=why)


def release(position: Position, zone: str) -> None:
    """A cohort that no longer shares a Confining zone with a foe may leave it by any way."""
    for each in position.cohorts.values():
        if each.came_from and each.zone == zone and not position.foes_in(zone, each.side):
            each.came_from = ""
