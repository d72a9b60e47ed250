"""Wounds, healing, Cohesion, and leaving the fight."""

from __future__ import annotations

from zonekit.games.konsei.rules import alterations, bearing, checks, cores, domination, pincers
from zonekit.games.konsei.rules.position import HOUSE, Fighter, Position, Why
from zonekit.games.konsei.rules.sheets import ALLIES, NOBODY
from zonekit.games.konsei.words import signed
from zonekit.model.words import counted

DOWN = "down"


def wound(b: Position, unit: Fighter, amount: int, cause: str = "", *, whole_zone: bool = False) -> None:
    if unit.out or amount <= 0:
        return
    sheet, count, left = unit.sheet, unit.count, unit.wounds
    if sheet.rank == "mob":
        unit.count = 0 if whole_zone else count - 1
    elif sheet.wounds == 1 or b.house.pooled_veterans:
        pool = max(0, (count - 1) * sheet.wounds + left - amount)
        unit.count = -(-pool // sheet.wounds)
        unit.wounds = pool - (unit.count - 1) * sheet.wounds
    elif amount < left:
        unit.wounds -= amount
    else:
        unit.count, unit.wounds = count - 1, sheet.wounds
    lost = (count - unit.count) * sheet.wounds + left - unit.wounds
    b.blood[unit.zone] = b.blood.get(unit.zone, 0) + lost
    b.last_blood = b.round
    if b.log is not None:
        _report(b, unit, amount, count - unit.count, f" from {cause}" if cause else "")
    if not unit.count:
        leave(b, unit, DOWN)
    elif unit.count < count:
        domination.settle(b, unit.zone)
        if sheet.cohesion and not unit.halved and unit.count * 2 <= sheet.size:
            unit.halved = True
            shake(b, unit, -b.house.cohesion_lost_at_half, f"down to half {HOUSE}")
            check_cohesion(b, [unit])


def _report(b: Position, unit: Fighter, amount: int, fallen: int, cause: str) -> None:
    if unit.sheet.size > 1 and fallen:
        b.say("harm", f"{unit.name} loses {fallen}{cause}: {unit.count or 'none'} left.", unit)
        return
    text = f"{unit.name} takes {counted(amount, 'Wound')}{cause}"
    left = f": {unit.wounds} left" if unit.count else ""
    b.say("harm", f"{text}{left}.", unit, told=None if unit.side == ALLIES else f"{text}.")


def heal(b: Position, unit: Fighter, amount: int, cause: str) -> None:
    """The fallen of a squad do not come back."""
    if not unit.out and (gained := min(amount, unit.sheet.wounds - unit.wounds)) > 0:
        unit.wounds += gained
        if b.log is not None:
            told = None if unit.side == ALLIES else f"{unit.name} recovers."
            b.say(
                "harm",
                f"{unit.name} recovers {counted(gained, 'Wound')} from {cause}: {unit.wounds} now.",
                unit,
                told=told,
            )


def leave(b: Position, unit: Fighter, how: str, why: Why = None) -> None:
    """Take a unit out of the fight: down, routed, escaped or gone."""
    z, sheet = unit.zone, unit.sheet
    if b.log is not None:
        fall = "is destroyed" if sheet.rank == "object" else "is wiped out" if sheet.size > 1 else "falls"
        verb = {DOWN: fall, "routed": "routs", "escaped": "gets away"}.get(how, "leaves the field")
        b.say("harm", f"{unit.name} {verb}.", unit, why=why)
    unit.known = b.met(unit)
    b.at[z].remove(unit)
    unit.out, unit.energy, unit.reserved, b.stirred = how, 0, False, True
    if how == DOWN:
        unit.count = unit.wounds = 0
    if unit.borne:
        bearing.rekit(b.book, unit, [each for each in unit.borne if b.book.entries[each.name].spec.on == "talent"])
    domination.settle(b, z)
    pincers.vacate(b, unit, z)
    for gimmick in b.terrain.gimmicks:
        if gimmick.cause == unit.name and "sleeps" in b.book.entries[gimmick.name].spec.tags:
            cores.wake(b, gimmick.zone, f"{unit.name} has fallen", unit)
        elif unit.name in (gimmick.cause, gimmick.keeper):
            alterations.remove_gimmick(b, gimmick, "ends")
    if how == DOWN and sheet.leader:
        _shock(b, unit)


def _shock(b: Position, fallen: Fighter) -> None:
    if b.at_headquarters(fallen):
        b.say("change", "With their headquarters taken, the squads get no more orders.")
        for unit in b.units:
            if unit.side == fallen.side and unit.sheet.squad and not unit.out:
                unit.cut_off, unit.energy = True, 0
                shake(b, unit, -2, "the headquarters has fallen")
    if fallen.sheet.rank == "lord":
        for squad in b.squads(fallen.side):
            shake(b, squad, -1, "a Lord has fallen")


def revive(b: Position, unit: Fighter, cause: str) -> None:
    if unit.out:
        sheet = unit.sheet
        unit.out, unit.count, unit.wounds, unit.cohesion, unit.halved = (
            "",
            sheet.count,
            sheet.wounds,
            sheet.cohesion,
            False,
        )
        b.at[unit.zone].append(unit)
        b.stirred = True
        b.say(
            "harm", f"{unit.name} rises again{f': {cause}' if cause else ''}.", unit, told=f"{unit.name} rises again."
        )
        domination.settle(b, unit.zone)


def shake(b: Position, unit: Fighter, change: int, cause: str) -> None:
    """Change a squad's Cohesion. At 0 it routs."""
    if unit.out or not unit.sheet.cohesion:
        return
    before = unit.cohesion
    unit.cohesion = max(0, min(max(b.house.most_cohesion, before), before + change))
    if b.log is not None and unit.cohesion != before:
        text = f"{unit.name}: Cohesion {signed(change)}, now {unit.cohesion}: {cause}."
        b.say(
            "change",
            text,
            unit,
            told=None if unit.side == ALLIES else f"{unit.name} {'wavers' if change < 0 else 'steadies'}.",
        )
    if not unit.cohesion:
        leave(b, unit, "routed")


def check_cohesion(b: Position, squads: list[Fighter]) -> None:
    rolls = []
    for unit in squads:
        if not unit.out:
            pinched = pincers.caught(b, unit.side, unit.zone)
            extra = b.terrain.total("modifier", ("checks",), unit.zone, unit.kit, b.favoured(unit.side, unit.zone))
            why = None
            if b.log is not None:
                why = [f"Cohesion {unit.cohesion} {HOUSE}.", *(["Pincer −1."] if pinched else [])]
                checks.cite(extra.rules, why)
            rolls.append(
                (unit, checks.Roll("Cohesion", unit.cohesion - pinched + extra.total, b.house.cohesion_target), why)
            )
    for (unit, _, _), result in zip(rolls, checks.roll_all(b, rolls), strict=True):
        if not result.passed:
            shake(
                b, unit, -1, "a failed check" if unit.commander == NOBODY or not b.leaderless(unit) else "no commander"
            )
