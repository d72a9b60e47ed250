"""Wounds, healing, Cohesion, and leaving the fight."""

from zonekit.games.konsei.numbers import FAILED_CHECK_COHESION, HEADQUARTERS_LOSS, LORD_FALLEN_COHESION, PINCER_COHESION
from zonekit.games.konsei.rules import checks, conditions, control, gimmicks, pincers
from zonekit.games.konsei.rules.checks import Roll
from zonekit.games.konsei.state import CAPTURED, DOWN, NOBODY, WITHDREW, Book, Fighter, Position, Why
from zonekit.games.konsei.terms import HOUSE
from zonekit.model.words import counted
from zonekit.play.kit import events
from zonekit.play.kit.caches import remembered
from zonekit.play.kit.narration import Brief
from zonekit.play.kit.prose import signed, spelled
from zonekit.play.kit.words import GM, About, Aside, Words, figure, for_gm

_EXITS = {"routed": "routs", "escaped": "gets away", CAPTURED: "is taken alive", WITHDREW: "withdraws"}
_FAILED_CHECKS = "a failed check", "no commander"


def wound(
    position: Position, unit: Fighter, amount: int, cause: Words = "", *, whole_zone: bool = False, captor: int = NOBODY
) -> None:
    """`captor` is the side that deals it hand to hand, and so may take the unit alive."""
    if unit.out or amount <= 0:
        return
    sheet, count, left = unit.sheet, unit.count, unit.wounds
    if position.book.minds_wounds:
        position.stirred = True
        if amount >= left and is_spared(position, unit) and not (amount := left - 1):
            position.last_blood = position.round
            position.say("harm", unit, " reels, and does not fall.")
            return
    if sheet.rank == "mob":
        unit.count = 0 if whole_zone else count - 1
    elif sheet.wounds == 1 or position.house.pooled_veterans:
        pool = max(0, (count - 1) * sheet.wounds + left - amount)
        unit.count = -(-pool // sheet.wounds)
        unit.wounds = pool - (unit.count - 1) * sheet.wounds
    elif amount < left:
        unit.wounds -= amount
    else:
        unit.count, unit.wounds = count - 1, sheet.wounds
    lost = (count - unit.count) * sheet.wounds + left - unit.wounds
    shed_blood(position, unit.zone, lost)
    position.last_blood = position.round
    if position.log is not None:
        _report(position, unit, amount, count - unit.count, cause)
    if not unit.count:
        is_taken = captor != NOBODY and unit.name in position.book.wanted_alive[captor]
        leave(position, unit, CAPTURED if is_taken else DOWN)
    elif unit.count < count:
        control.settle(position, unit.zone)
        if sheet.cohesion and not unit.halved and unit.count * 2 <= sheet.size:
            unit.halved = True
            change_cohesion(position, unit, -position.house.cohesion_lost_at_half, f"down to half {HOUSE}")
            check_cohesion(position, [unit])


def shed_blood(position: Position, zone: int, wounds: int) -> None:
    position.blood[zone] = position.blood.get(zone, 0) + wounds


@remembered
def saving_triggers(book: Book) -> dict[str, tuple[int, str]]:
    """By a trigger's key, its event's number, and the unit whose Wounds make it withdraw or become another."""
    found = {}
    for number, trigger in book.triggers.items():
        changes = book.encounter.events[number].do
        saved = {name for change in changes for name in (*change.withdraw, *(change.units if change.becomes else ()))}
        if len(names := trigger.spec.wounded) == 1 and names[0] in saved:
            found[trigger.key] = number, names[0]
    return found


def _can_still_fire(position: Position, number: int) -> bool:
    in_time = position.round <= (position.book.triggers[number].spec.by_round or position.round)
    return in_time and not position.events[number].sprung and not events.is_spent(position, number)


def is_spared(position: Position, unit: Fighter) -> bool:
    """Whether a unit that is about to fall keeps a last Wound, since it has yet to withdraw or become another."""
    keys = tuple(
        key
        for key, (number, name) in saving_triggers(position.book).items()
        if position.named(name) is unit and _can_still_fire(position, number)
    )
    if not keys or unit.sheet.size > 1:
        return False
    unit.reached += tuple(key for key in keys if key not in unit.reached)
    position.stirred = True
    return True


def _report(position: Position, unit: Fighter, amount: int, fallen: int, cause: Words) -> None:
    source = (" from ", cause) if cause else ""
    if fallen and (unit.count or fallen > 1 or unit.sheet.count > 1):
        number, left = spelled(fallen), f" ({unit.count} left)" if unit.count else ""
        last = "the last one" if fallen == 1 else f"the last {number}"
        rest: Words = (" to ", cause) if cause else "", left
        lost = f"{number if unit.count else last} {'falls' if fallen == 1 else 'fall'}", rest
        brief = unit, f" loses {number if unit.count else last}", rest, "."
        words: Words = f" loses {fallen}", source, f": {unit.count or 'none'} left."
    else:
        wounds = counted(amount, "Wound")
        rest = (
            source,
            figure(unit, f" ({unit.wounds} left{' on that one' if unit.count > 1 else ''})" if unit.count else ""),
        )
        lost, brief = (wounds, rest), (unit, f" takes {wounds}", rest, ".")
        words = f" takes {wounds}", source, figure(unit, f": {unit.wounds} left" if unit.count else ""), "."
    position.say("harm", unit, words, brief=Brief(brief, lost))


def heal(position: Position, unit: Fighter, amount: int, cause: Words) -> None:
    """The fallen of a squad do not come back."""
    if not unit.out and (gained := min(amount, unit.sheet.wounds - unit.wounds)) > 0:
        unit.wounds += gained
        position.stirred |= position.book.minds_wounds
        if position.log is not None:
            wounds, now = counted(gained, "Wound"), f" ({unit.wounds} now)"
            result = figure(unit, (f"{wounds} healed", " by ", cause, now), "some healing")
            brief = Brief((unit, " recovers", figure(unit, (f" {wounds}", " from ", cause, now)), "."), result)
            amounts = f" {wounds} from ", cause, f": {unit.wounds} now"
            position.say("harm", unit, " recovers", figure(unit, amounts), ".", brief=brief)


def leave(position: Position, unit: Fighter, how: str, why: Why = None) -> None:
    """Take a unit out of the fight: down, gone, or by one of the `_EXITS`."""
    zone, sheet = unit.zone, unit.sheet
    if position.log is not None:
        fall = "is wiped out" if sheet.count > 1 or unit.is_plural else "falls"
        fall = "is destroyed" if sheet.rank == "object" else fall
        verb = fall if how == DOWN else _EXITS.get(how, "leaves the field")
        position.say("harm", unit, f" {verb}.", why=why)
    unit.known = position.met(unit)
    position.at[zone].remove(unit)
    unit.out, unit.energy, unit.reserved, position.stirred = how, 0, False, True
    if how in (DOWN, CAPTURED):
        unit.count = unit.wounds = 0
    if unit.borne:
        talents = [each for each in unit.borne if position.book.spec(each.name).on == "talent"]
        conditions.set_borne(position.book, unit, talents)
    control.settle(position, zone)
    pincers.vacate(position, unit, zone)
    for gimmick in position.terrain.gimmicks:
        if gimmick.cause == unit.name and "sleeps" in position.book.spec(gimmick.name).tags:
            control.wake(position, gimmick.zone, About(GM, (unit, " has fallen")))
        elif unit.name in (gimmick.cause, gimmick.keeper):
            gimmicks.remove(position, gimmick, "ends")
    _hand_over(position, unit)
    if how in (DOWN, CAPTURED) and sheet.leader:
        _after_a_leader_falls(position, unit)


def _hand_over(position: Position, escort: Fighter) -> None:
    """Whoever followed it now follows a friend who is there, if there is one."""
    escort.escort = NOBODY
    for ward in position.units:
        if ward.escort == escort.number:
            friends = (each for each in position.at[ward.zone] if each.side == escort.side and each.sheet.fights)
            heir = next((each for each in friends if not position.leaderless(each)), None)
            ward.escort = heir.number if heir else NOBODY
            if heir:
                position.say("change", ward, " now follows ", heir, ".")


def _after_a_leader_falls(position: Position, fallen: Fighter) -> None:
    if position.at_headquarters(fallen):
        news = "With their headquarters taken, the squads get no more orders."
        position.say("change", About(position.place(fallen.zone), news))
        for unit in position.units:
            if unit.side == fallen.side and unit.sheet.squad and not unit.out:
                unit.cut_off, unit.energy = True, 0
                change_cohesion(position, unit, -HEADQUARTERS_LOSS, "the headquarters has fallen")
    if fallen.sheet.rank == "lord":
        for squad in position.squads(fallen.side):
            change_cohesion(position, squad, LORD_FALLEN_COHESION, "a Lord has fallen")


def revive(position: Position, unit: Fighter, cause: Words) -> None:
    if unit.out:
        sheet = unit.sheet
        unit.out, unit.halved = "", False
        unit.count, unit.wounds, unit.cohesion = sheet.count, sheet.wounds, sheet.cohesion
        position.at[unit.zone].append(unit)
        position.stirred = True
        position.say("harm", unit, " rises again", for_gm((" (", cause, ")") if cause else ""), ".")
        control.settle(position, unit.zone)


def change_cohesion(position: Position, unit: Fighter, change: int, cause: Words) -> None:
    """Change a squad's Cohesion. At 0 it routs."""
    if unit.out or not unit.sheet.cohesion:
        return
    before = unit.cohesion
    unit.cohesion = max(0, min(max(position.house.most_cohesion, before), before + change))
    if position.log is not None and unit.cohesion != before:
        figures = f": Cohesion {signed(change)}, now {unit.cohesion}", Aside((": ", cause))
        mood = " wavers" if change < 0 else " steadies"
        brief = Brief(
            (
                unit,
                " loses heart" if cause in _FAILED_CHECKS else mood,
                figure(unit, f" (Cohesion {unit.cohesion})"),
                ".",
            )
        )
        position.say("change", unit, figure(unit, figures, mood), ".", brief=brief)
    if not unit.cohesion:
        leave(position, unit, "routed")


def check_cohesion(position: Position, squads: list[Fighter]) -> None:
    rolls = []
    for unit in squads:
        if not unit.out:
            pinched = pincers.caught(position, unit.side, unit.zone)
            extra = position.total(position.terrain, "modifier", ("checks",), unit)
            if (why := position.reasons()) is not None:
                why.append(f"Cohesion {unit.cohesion} {HOUSE}.")
                why += [f"Pincer {signed(PINCER_COHESION)}."] if pinched else []
                checks.cite(extra.rules, why)
            modifier = unit.cohesion + (PINCER_COHESION if pinched else 0) + extra.total
            rolls.append((unit, Roll("Cohesion", modifier, position.house.cohesion_target), why))
    for (unit, _, _), result in zip(rolls, checks.roll_all(position, rolls), strict=True):
        if not result.passed:
            abandoned = unit.commander != NOBODY and position.leaderless(unit)
            change_cohesion(position, unit, FAILED_CHECK_COHESION, _FAILED_CHECKS[abandoned])
