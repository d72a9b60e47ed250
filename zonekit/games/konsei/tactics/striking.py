"""Whom to attack, and with what."""

from zonekit.games.konsei.actions import attack
from zonekit.games.konsei.odds import percent
from zonekit.games.konsei.rules import attacks
from zonekit.games.konsei.state import WILD, Fighter, Strike
from zonekit.games.konsei.tactics.outlook import Option, Outlook, Style


def _value(view: Outlook, unit: Fighter, target: Fighter, post: int) -> float:
    """What a Wound on this target is worth, from what anybody can see of it."""
    sheet, hold = target.sheet, view.position.holds[target.zone]
    contested = target.zone == post and hold.control != unit.side
    if sheet.rank == "mob":
        value = 0.45 if contested else 0.11
    else:
        hurt = target.wounds < sheet.wounds or target.count < sheet.count
        value = (1.0 if sheet.leader else 0.7) * (1.3 if hurt else 1)
    if target.name in view.quarry:
        value += 0.7
    elif target.side == WILD:
        value *= 0.6
    if hold.blockade == target.side and view.terrain.cap[target.zone]:
        value *= 1.6
    return value * 1.3 if contested else value


def _yield(view: Outlook, unit: Fighter, strike: Strike, target: Fighter) -> float:
    """What a technique does on success, in Wounds."""
    technique, position = strike.technique, view.position
    assert technique is not None
    gain = float(strike.wounds)
    if technique.condition and target.sheet.fights and technique.condition.name not in target.loadout.traits:
        gain += 0.6
    in_its_lair = "lair" in view.terrain.tags[target.zone] and "boss" in target.loadout.traits
    if technique.push and in_its_lair and target.is_wounded:
        gain += 1.5
    if technique.area:
        gain *= sum(1 for each in view.foes.get(target.zone, ()) if each.sheet.fights)
    if (left := technique.gimmick) and not position.is_manned(unit.side, target.zone):
        is_new = all(each.name != left.name for each in view.terrain.here[target.zone])
        gain += len(view.foes.get(target.zone, ())) if is_new else 0
    return gain


def best_attack(view: Outlook, unit: Fighter, style: Style, post: int) -> tuple[Option | None, bool]:
    """The best ordinary attack, if any is worth making; and whether a foe who matters can be attacked from here."""
    position, terrain, foes, strike = view.position, view.terrain, view.foes, unit.sheet.strike
    floor = style.floor if unit.attacks else 0.0
    best, top, energy, engaged = None, 0.0, 0, False
    for zone in terrain.reach(strike.reach, unit.zone):
        if (targets := foes.get(zone)) is None:
            continue
        # Cost and modifier are the same against all in a zone, so one plan serves, made for a target that needs a roll.
        for sample in targets:
            if sample.sheet.defense:
                break
        plan = attack.plan(position, terrain, unit, strike, sample, None, guess=True)
        if isinstance(plan, str):
            continue
        may_misfire = strike.reach == "shot" and terrain.places[zone].core and position.is_manned(unit.side, zone)
        for target in targets:
            if view.wanted_alive and view.holds_fire(strike, target):
                continue
            engaged = engaged or target.sheet.fights or target.name in view.quarry
            if plan.energy > view.energy or (value := _value(view, unit, target, post) * 2 / plan.energy) <= top:
                continue
            odds = 1.0
            if target.sheet.defense and not (roll := plan.rolls[0]).sure:
                goal = roll.target
                if target is not sample:
                    goal = attacks.defense(position, terrain, target, strike, unit.zone, None, True)
                odds = percent(roll.modifier, goal) / 100
                odds -= 0.3 * (1 - odds) if may_misfire else 0  # Misidentified Fire
            if odds > floor and odds * value > top:
                best, top, energy = target, odds * value, plan.energy
        if unit.side == WILD:
            break  # it goes for the nearest
    return Option(top, energy, "attack", unit, best.name) if best else None, engaged


def best_technique(view: Outlook, unit: Fighter, style: Style, post: int, to_beat: float) -> Option | None:
    position, terrain, best = view.position, view.terrain, None
    floor = style.floor if unit.attacks else 0.0
    for strike in unit.sheet.hostile:
        for zone in terrain.reach(strike.reach, unit.zone):
            for target in view.foes.get(zone, ()):
                gain = _yield(view, unit, strike, target)
                if strike.wounds and view.holds_fire(strike, target):
                    continue
                if not gain or (gain := gain * _value(view, unit, target, post)) * 2 <= to_beat:
                    continue
                plan = attack.plan(position, terrain, unit, strike, target, None, guess=True)
                if isinstance(plan, str) or plan.energy > view.energy or (odds := plan.odds) <= floor:
                    continue
                if (worth := odds * gain * 2 / plan.energy) > to_beat:
                    best = Option(worth, plan.energy, "use", unit, target.name, {"technique": strike.name})
                    to_beat = worth
    return best


def best_aid(view: Outlook, unit: Fighter) -> Option | None:
    position, terrain, best = view.position, view.terrain, None
    for strike in unit.sheet.aids:
        for zone in terrain.reach(strike.reach, unit.zone):
            for friend in position.at[zone]:
                if friend.side == unit.side and (need := _need(view, strike, friend)):
                    plan = attack.plan(position, terrain, unit, strike, friend, None)
                    if isinstance(plan, str) or plan.energy > view.energy:
                        continue
                    worth = need * plan.odds
                    if best is None or worth > best.worth:
                        best = Option(worth, plan.energy, "use", unit, friend.name, {"technique": strike.name})
    return best


def _need(view: Outlook, strike: Strike, friend: Fighter) -> float:
    """A consumable is kept for a bad wound."""
    need, traits, technique = 0.0, friend.loadout.traits, strike.technique
    assert technique is not None
    if technique.heal and friend.wounds < friend.sheet.wounds:
        scratch = 0.0 if strike.consumable else 0.2
        need = 1.1 if friend.wounds * 2 <= friend.sheet.wounds else scratch
    for name in technique.cure:
        need += 0.5 if name in traits else 0
    if technique.condition and technique.condition.name not in traits and view.foes:
        need += 0.4
    return need


def can_shoot_into(view: Outlook, zone: int) -> bool:
    """Whether a shooter of this side has a line on the zone from where it stands."""
    shooters = (unit for unit in view.friends() if unit.sheet.ranged)
    return any(attacks.can_attack(view.terrain, unit.loadout, "shot", unit.zone, zone) for unit in shooters)
