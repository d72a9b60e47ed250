"""Whom to attack, and with what."""

from __future__ import annotations

from zonekit.games.konsei.rules import attacks
from zonekit.games.konsei.rules.position import Fighter
from zonekit.games.konsei.rules.sheets import Strike
from zonekit.games.konsei.tactics.outlook import Option, Outlook, Style


def _value(view: Outlook, unit: Fighter, target: Fighter, post: int) -> float:
    """What a Wound on this target is worth, from what anybody can see of it."""
    sheet, hold = target.sheet, view.b.holds[target.zone]
    contested = target.zone == post and hold.control != unit.side
    if sheet.rank == "mob":
        value = 0.45 if contested else 0.11
    else:
        value = (1.0 if sheet.leader else 0.7) * (
            1.3 if target.wounds < sheet.wounds or target.count < sheet.count else 1
        )
    if target.name in view.quarry:
        value += 0.7
    if hold.blockade == target.side and view.t.cap[target.zone]:
        value *= 1.6
    return value * 1.3 if contested else value


def _yield(view: Outlook, unit: Fighter, strike: Strike, target: Fighter) -> float:
    """What a technique does on success, in Wounds."""
    technique, b = strike.technique, view.b
    assert technique is not None
    gain = float(strike.wounds)
    if technique.condition and target.sheet.fights and technique.condition.name not in target.kit.traits:
        gain += 0.6
    if (
        technique.push
        and "lair" in view.t.tags[target.zone]
        and "boss" in target.kit.traits
        and target.wounds < target.sheet.wounds
    ):
        gain += 1.5
    if technique.area:
        gain *= sum(1 for each in view.foes.get(target.zone, ()) if each.sheet.fights)
    if technique.gimmick and all(each.side != unit.side for each in b.at[target.zone]):
        gain += len(view.foes.get(target.zone, ())) * all(
            each.name != technique.gimmick.name for each in view.t.here[target.zone]
        )
    return gain


def best_attack(view: Outlook, unit: Fighter, style: Style, post: int) -> tuple[Option | None, bool]:
    """The best attack, if any is worth making; and whether a fighting foe can be attacked from here at all."""
    b, t, foes, sheet = view.b, view.t, view.foes, unit.sheet
    best, engaged, top = None, False, 0.0
    floor = style.floor if unit.attacks else 0.0
    for strike in (sheet.strike, *sheet.techniques) if sheet.techniques else (sheet.strike,):
        technique = strike.technique
        if technique and (technique.friendly or strike.reach == "self"):
            continue
        for z in t.reach(strike.reach, unit.zone):
            for target in foes.get(z, ()):
                gain = _value(view, unit, target, post) * (_yield(view, unit, strike, target) if technique else 1)
                if not gain or (engaged and gain <= top * strike.energy / 3):
                    continue
                plan = attacks.plan(b, t, unit, strike, target, None, guess=True)
                if isinstance(plan, str):
                    continue
                odds = plan.odds
                engaged |= technique is None and (target.sheet.fights or target.name in view.quarry)
                if strike.reach == "shot" and t.places[z].core and any(each.side == unit.side for each in b.at[z]):
                    odds -= 0.3 * (1 - odds)  # Misidentified Fire
                worth = odds * gain * 2 / plan.energy
                if odds > floor and worth > top and plan.energy <= view.energy:
                    options = {"technique": strike.name} if technique else None
                    best, top = (
                        Option(worth, plan.energy, "use" if technique else "attack", unit, target.name, options),
                        worth,
                    )
    return best, engaged


def best_aid(view: Outlook, unit: Fighter) -> Option | None:
    b, best = view.b, None
    for strike in unit.sheet.techniques:
        technique = strike.technique
        if technique is None or not (technique.friendly or strike.reach == "self"):
            continue
        for friend in attacks.offers(b, view.t, unit, strike):
            need = 0.0
            if technique.heal and friend.wounds < friend.sheet.wounds:
                need = 1.1 if friend.wounds * 2 <= friend.sheet.wounds else 0.2 * (not strike.consumable)
            need += 0.5 * sum(name in friend.kit.traits for name in technique.cure)
            if technique.condition and technique.condition.name not in friend.kit.traits and view.foes:
                need += 0.4
            plan = attacks.plan(b, view.t, unit, strike, friend, None) if need and friend.side == unit.side else ""
            if (
                not isinstance(plan, str)
                and plan.energy <= view.energy
                and (best is None or need * plan.odds > best.worth)
            ):
                best = Option(need * plan.odds, plan.energy, "use", unit, friend.name, {"technique": strike.name})
    return best


def can_shoot_into(view: Outlook, z: int) -> bool:
    """Whether a shooter of this side has a line on the zone from where it stands."""
    t = view.t
    shooters = (unit for unit in view.friends() if unit.sheet.ranged and not view.b.leaderless(unit))
    return any(not attacks.aim(t, unit.kit, "shot", unit.zone, z, True, True).refusal for unit in shooters)
