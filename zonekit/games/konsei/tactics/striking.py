"""Whom to attack, and with what."""

from zonekit.games.konsei.actions import attack
from zonekit.games.konsei.actions.plans import price
from zonekit.games.konsei.design.units import Technique
from zonekit.games.konsei.odds import percent
from zonekit.games.konsei.rules import attacks
from zonekit.games.konsei.state import ALLIES, ENEMIES, WILD, Fighter, Strike
from zonekit.games.konsei.tactics import danger, targets
from zonekit.games.konsei.tactics.outlook import Option, Outlook, Style

FUMBLE = 0.09  # what a further attack must be worth, since a miss on a double leaves it Defenseless
STAY_HIDDEN = 0.3  # the least chance worth coming out for, once it has struck and hidden
DISLODGE = 1.0  # the worth of forcing a point of Domination out of a zone
SWING = 3  # the Domination that may yet come or go before the lull


def _floor(unit: Fighter, style: Style) -> float:
    """The least chance that is worth an attack."""
    if not unit.attacks:
        return 0.0
    return max(style.floor, STAY_HIDDEN) if unit.hiding else style.floor


def _would_take(view: Outlook, technique: Technique, target: Fighter) -> bool:
    """Whether its condition would be news to the target, who may have it already or be immune where it stands."""
    if not (technique.condition and target.sheet.fights) or (name := technique.condition.name) in target.loadout.traits:
        return False
    wards = view.terrain.find("immune", (name, *view.position.book.spec(name).tags), target.zone, target.loadout)
    return not any(rule.entry.spec.on != "talent" for rule in wards)  # a talent is not to be seen


def _yield(view: Outlook, unit: Fighter, strike: Strike, target: Fighter) -> float:
    """What a technique does on success, in Wounds."""
    technique, position = strike.technique, view.position
    assert technique is not None
    gain = float(strike.wounds)
    if technique.area:
        caught = [each for each in view.foes.get(target.zone, ()) if each.sheet.fights]
        gain = gain * len(caught) + 0.6 * sum(_would_take(view, technique, each) for each in caught)
    elif _would_take(view, technique, target):
        gain += 0.6
    in_its_lair = "lair" in view.terrain.tags[target.zone] and "boss" in target.loadout.traits
    if technique.push and in_its_lair and target.is_wounded:
        gain += 1.5
    if (left := technique.gimmick) and not position.is_manned(unit.side, target.zone):
        is_new = all(each.name != left.name for each in view.terrain.here[target.zone])
        gain += len(view.foes.get(target.zone, ())) if is_new else 0
    return gain


def _ground_won(view: Outlook, unit: Fighter, strike: Strike, target: Fighter, post: int) -> float:
    """What it is worth to force a foe out of the zone that is wanted. A Core is hard to get back into."""
    push = strike.technique and strike.technique.push
    if not push or target.zone != post:
        return 0.0
    figures = view.position.holds[post].figures
    own, theirs = figures[unit.side % 2], figures[target.side % 2]
    weight = target.sheet.domination * target.count
    if view.terrain.places[post].core:
        return DISLODGE * weight if own <= 2 else 0.0
    if not any(view.position.zone_name(post) in goal.spec.hold for _, goal in view.goals):
        return 0.0  # it might only be driven somewhere worse
    could_decide = theirs - weight - SWING < own <= theirs + SWING
    return DISLODGE * weight * (1 + targets.lulls_lost(view)) if could_decide else 0.0


def best_attack(view: Outlook, unit: Fighter, style: Style, post: int) -> tuple[Option | None, bool]:
    """The best ordinary attack, if any is worth making; and whether a foe who matters can be attacked from here."""
    position, terrain, foes, strike = view.position, view.terrain, view.foes, unit.sheet.strike
    if unit.side == ENEMIES and attack.stays_out(position, unit):
        return None, False
    floor, has_just_hidden = _floor(unit, style), unit.hiding and unit.attacks
    best, top, energy, engaged = None, 0.0, 0, False
    for zone in terrain.reach(strike.reach, unit.zone):
        if zone not in foes:
            continue
        there = foes[zone]
        if (terms := attack.terms(position, terrain, unit, strike, zone, there[0].side)).refusal:
            continue
        cost, modifier = price(position, terrain, unit, attack.energy_of(strike, terms), None), None
        for target in there:
            if view.wanted_alive and view.holds_fire(strike, target):
                continue
            engaged = engaged or view.matters(target)
            if cost > view.energy or (has_just_hidden and target.sheet.rank == "mob" and zone != post):
                continue
            value, odds = targets.value(view, unit, target, post), 1.0
            if value * 2 / cost <= top:
                continue  # even a sure hit would not do
            if target.sheet.defense and not strike.sure:
                if modifier is None:
                    modifier = attacks.attack_modifier(position, unit, strike, terms, None)
                defense = attacks.defense(position, terrain, target, strike, unit.zone, None, guess=True)
                odds = percent(modifier, defense) / 100
                if strike.reach == "shot" and terrain.places[zone].core and position.is_manned(unit.side, zone):
                    odds -= 0.3 * (1 - odds)  # Misidentified Fire
            if odds > floor and (worth := odds * value * 2 / cost) > top:
                best, top, energy = target, worth, cost
        if unit.side == WILD:
            break  # it goes for the nearest
    if best is None:
        return None, engaged
    is_a_long_shot = top < FUMBLE and unit.attacks and style.keep and best.sheet.defense
    if is_a_long_shot and danger.danger(view, unit, unit.zone):
        return None, engaged
    return Option(top, energy, "attack", unit, best.name), engaged


def is_for_a_crowd(strike: Strike) -> bool:
    """An area technique with few uses is kept until it would catch two."""
    return bool(strike.technique and strike.technique.area and strike.technique.uses)


def best_technique(view: Outlook, unit: Fighter, style: Style, post: int, to_beat: float) -> Option | None:
    position, terrain, best = view.position, view.terrain, None
    floor = _floor(unit, style)
    for strike in unit.sheet.hostile:
        for zone in terrain.reach(strike.reach, unit.zone):
            for target in view.foes.get(zone, ()):
                gain = _yield(view, unit, strike, target)
                if gain < 1 and is_for_a_crowd(strike) and not unit.is_wounded:
                    continue
                if strike.wounds and view.holds_fire(strike, target):
                    continue
                gain = gain and gain * targets.value(view, unit, target, post)
                if (gain := gain + _ground_won(view, unit, strike, target, post)) * 2 <= to_beat:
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
        if strike.consumable and strike.technique and unit.used.count(strike.name) == strike.technique.uses:
            continue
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
        need = 2.0 / friend.wounds if friend.is_badly_hurt else scratch
    for name in technique.cure:
        need += 0.5 if name in traits else 0
    if technique.condition and technique.condition.name not in traits and view.foes:
        need += 0.4
    return need


def can_shoot_into(view: Outlook, zone: int) -> bool:
    """Whether a shooter of this side has a line on the zone from where it stands."""
    shooters = (unit for unit in view.friends() if unit.sheet.ranged)
    return any(attacks.can_attack(view.terrain, unit.loadout, "shot", unit.zone, zone) for unit in shooters)


def blow_at_a_thing(view: Outlook, unit: Fighter) -> Option | None:
    """For a party that can get at nobody: one of the enemies' things may be what bars the way."""
    position, terrain, strike = view.position, view.terrain, unit.sheet.strike
    for zone in terrain.reach(strike.reach, unit.zone) if unit.side == ALLIES else ():
        for thing in position.foes_in(ALLIES, zone):
            plan = attack.plan(position, terrain, unit, strike, thing, None, guess=True)
            if thing.sheet.rank == "object" and not isinstance(plan, str) and plan.energy <= view.energy and plan.odds:
                return Option(0.3, plan.energy, "attack", unit, thing.name, why="No foe can be reached past {target}.")
    return None
