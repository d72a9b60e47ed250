"""Attacks and techniques: reach, modifiers, Defense, the defence, and what a hit does."""

from __future__ import annotations

from typing import NamedTuple

from zonekit.games.konsei.design.effects import Change
from zonekit.games.konsei.odds import MOST
from zonekit.games.konsei.rules import alterations, checks, choices, domination, happenings, harm, pincers, stealth
from zonekit.games.konsei.rules.book import Kit
from zonekit.games.konsei.rules.checks import Result, Roll, check, cite
from zonekit.games.konsei.rules.entries import Rule
from zonekit.games.konsei.rules.plans import Plan, act, chore, option, price, unit_of
from zonekit.games.konsei.rules.position import HOUSE, Fighter, Position, Secret, Why
from zonekit.games.konsei.rules.sheets import ALLIES, ENEMIES, NEUTRAL, SIDES, Strike
from zonekit.games.konsei.rules.terrain import Terms, Terrain, terms
from zonekit.games.konsei.words import signed
from zonekit.play.actions import Action
from zonekit.text.names import suggest, word

SURPRISE = 2
MISFIRE = 3  # on a d10, or less


class Aim(NamedTuple):
    """What the ground alone says of an attack."""

    refusal: str
    cost: Terms
    modifier: Terms


def aim(
    t: Terrain, kit: Kit, reach: str, start: int, z: int, favoured: bool, theirs: bool, tags: tuple[str, ...] = ()
) -> Aim:
    """`theirs` is whether the target has its own zone's bonuses."""
    key = ("aim", kit, reach, start, z, favoured, theirs, tags)
    if (found := t.memo.get(key)) is None:
        sort, refusal = "shot" if reach == "shot" else "melee", ""
        banned = (sort, *tags, *(["reach"] if sort == "melee" and z != start else []))
        bans = [*t.matching("ban", banned, start, kit), *t.matching("ban", banned, z, kit, where="into")]
        if z not in t.reach(reach, start):
            refusal = (
                f"{t.places[z].name} is out of {'range' if sort == 'shot' else 'reach'} from {t.places[start].name}."
            )
        elif bans:
            what = next(name for name in banned if name in bans[0].subjects)
            refusal = f"{bans[0].label} allows no {'melee beyond the zone' if what == 'reach' else what if what != 'shot' else 'shooting'}."
        modifiers = t.matching("modifier", (sort, "checks"), start, kit, favoured)
        modifiers += t.matching("modifier", (sort,), z, kit, theirs, "into")
        found = t.memo[key] = Aim(refusal, terms(t.matching("cost", (sort,), start, kit, favoured)), terms(modifiers))
    return found


def _cover(t: Terrain, kit: Kit, z: int, sort: str, favoured: bool, from_afar: bool) -> Terms:
    key = ("cover", kit, z, sort, favoured, from_afar)
    if (found := t.memo.get(key)) is None:
        walls = [rule for rule in t.cover[z] if from_afar and sort in rule.subjects and rule.who.admits(kit.traits)]
        rules: list[Rule] = t.matching("defense", (sort,), z, kit, favoured)
        found = t.memo[key] = terms([*rules, *(rule for rule in walls if favoured or not rule.bonus)])
    return found


def defense(b: Position, t: Terrain, target: Fighter, strike: Strike, start: int, why: Why, guess: bool = False) -> int:
    """With `guess`, the figure that is usual for the target's rank stands in for its own."""
    z, sheet = target.zone, target.sheet
    hold = domination.hold_on(b, t, z)
    base = b.house.gun_defense if strike.gun else sheet.usual_defense if guess else sheet.defense
    sort = "shot" if strike.reach == "shot" else "melee"
    cover = _cover(t, target.kit, z, sort, hold.control != 1 - target.side, start != z)
    blocker, pinched = hold.blocker == target.number, pincers.caught(b, target.side, z)
    if why is not None:
        text = (
            f"Defense {base}{f': a gun ignores armour {HOUSE}' if strike.gun else ', a guess from its rank' * guess}."
        )
        why.append(text if guess or target.side == ALLIES else Secret(text))
        talents = [rule for rule in cover.rules if rule.entry.spec.on == "talent" and target.side != ALLIES]
        cite((rule for rule in cover.rules if rule not in talents), why, " to Defense")
        why += [Secret(f"{rule.label} {signed(rule.value)} to Defense.") for rule in talents if not guess]
        why += ["The blocker has Defense +1."] * blocker + ["Pincer −2 to Defense."] * pinched
    return base + cover.total + blocker - 2 * pinched


def strike_named(unit: Fighter, name: str) -> Strike | str:
    known = {word(strike.name): strike for strike in unit.sheet.techniques}
    return known.get(name) or f'{unit.name} has no technique "{name}". {suggest(name, known)}'.strip()


def plan_named(b: Position, t: Terrain, unit: Fighter, action: Action, why: Why, guess: bool = False) -> Plan | str:
    strike = strike_named(unit, option(action, "technique")) if action.kind == "use" else unit.sheet.strike
    if isinstance(strike, str):
        return strike
    target = unit_of(b, unit, action.target) if action.target or strike.reach != "self" else unit
    return target if isinstance(target, str) else plan(b, t, unit, strike, target, why, guess)


def _unfit(b: Position, unit: Fighter, strike: Strike, target: Fighter) -> str | None:
    technique = strike.technique
    if target.out:
        return f"{target.name} is out of the fight."
    if technique:
        if technique.uses is not None and unit.used.count(strike.name) >= technique.uses:
            return f"{unit.name} has no use of {strike.name} left."
        if strike.reach == "self":
            return None if target is unit else f"{strike.name} is for {unit.name} alone."
        if technique.friendly:
            if target.side not in (unit.side, NEUTRAL):
                return f"{strike.name} is for friends."
            if technique.heal and not technique.cure and not technique.area and target.wounds >= target.sheet.wounds:
                return f"{target.name} is not hurt."
            return None
    if target.side == unit.side or (target.side == NEUTRAL and unit.side != ENEMIES):
        return f"{target.name} is no enemy of {unit.name}."
    return f"{unit.name} must reload first." if strike.gun and not unit.loaded else None


def plan(
    b: Position, t: Terrain, unit: Fighter, strike: Strike, target: Fighter, why: Why, guess: bool = False
) -> Plan | str:
    if refusal := _unfit(b, unit, strike, target):
        return refusal
    start, z, technique = unit.zone, target.zone, strike.technique
    if technique and (technique.friendly or strike.reach == "self"):
        return _plan_aid(b, t, unit, strike, target, why)
    here = domination.hold_on(b, t, start)
    kit = unit.kit if technique is None else unit.kit.wielding(strike.weapon)
    if unit.charging:
        kit = kit.plus("charging")
    favoured, theirs = here.control != 1 - unit.side, domination.hold_on(b, t, z).control != unit.side
    ground = aim(t, kit, strike.reach, start, z, favoured, theirs, technique.tags if technique else ())
    if ground.refusal:
        return ground.refusal
    energy = max(1, strike.energy + ground.cost.total)
    if why is not None:
        parts = [
            f"{strike.name} {strike.energy}",
            *(f"{rule.label} {signed(rule.value)}" for rule in ground.cost.rules),
        ]
        why.append(f"{energy} Energy: {', '.join(parts)}." if ground.cost.rules else f"{energy} Energy.")
    energy = price(b, t, unit, energy, why)
    if technique and (technique.roll or technique.save or technique.sure):
        return Plan(energy, _own_rolls(b, t, unit, strike, target, why, guess), z, target, strike)
    if not target.sheet.defense:
        if why is not None:
            why.append(
                f"{'An attack on Mobs removes one' if target.sheet.rank == 'mob' else 'A structure is hit'}, with no roll {HOUSE}."
            )
        return Plan(energy, (), z, target, strike)
    narrow = 0
    if here.blockade == unit.side and strike.reach != "shot":
        narrow = ("long weapon" in kit.traits) - ("short weapon" in kit.traits)
    fatigue = unit.attacks * b.house.combo_fatigue
    surprise = SURPRISE if unit.surprise or unit.hiding else 0
    modifier = strike.attack + ground.modifier.total + narrow + surprise - fatigue
    expanded = (
        not unit.attacks and bool(b.counters) and b.counters.get(f"expansion for the {SIDES[unit.side]}") == b.round
    )
    if why is not None:
        why.append(f"Attack {signed(strike.attack)}.")
        cite(ground.modifier.rules, why)
        why += [f"A {'long' if narrow > 0 else 'short'} weapon in a blockade {signed(narrow)}."] * bool(narrow)
        why += [f"{'Enhanced ' * (unit.surprise == 'enhanced')}Surprise Attack +2."] * bool(surprise)
        why += [f"Combo Fatigue {signed(-fatigue)} {HOUSE}."] * bool(fatigue)
        why += [f"A modifier stops at +{MOST}."] * (modifier > MOST)
        why += [f"Critical Hit expansion: dice {b.house.critical_spread} apart count as a double {HOUSE}."] * expanded
        why += ["A miss risks Misidentified Fire."] * bool(strike.reach == "shot" and _friends_in_core(b, unit, z))
    goal = defense(b, t, target, strike, start, why, guess)
    what = strike.name if technique else "Volley Fire" if _volley(unit, strike) else "attack"
    roll = Roll(
        what, min(MOST, modifier), goal, strike.sure, b.house.critical_spread * expanded, True, target.side != ALLIES
    )
    return Plan(energy, (roll,), z, target, strike)


def _own_rolls(
    b: Position, t: Terrain, unit: Fighter, strike: Strike, target: Fighter, why: Why, guess: bool
) -> tuple[Roll, ...]:
    """A save is quoted as the roll that the target must fail, turned about so that its chance is the technique's."""
    technique = strike.technique
    assert technique is not None
    if technique.roll:
        return (check(b, t, unit, technique.roll.skill, int(technique.roll.target), why, what=strike.name),)
    if technique.save and (target.sheet.squad or target.sheet.leader):
        save = check(b, t, target, technique.save.skill, int(technique.save.target), None)
        if why is not None:
            why.append(f"{target.name} saves with {technique.save}.")
        modifier = 1 if guess else save.modifier
        return (Roll("save", -modifier, 99 if save.sure and not guess else 23 - save.target),)
    return ()


def _plan_aid(b: Position, t: Terrain, unit: Fighter, strike: Strike, target: Fighter, why: Why) -> Plan | str:
    technique = strike.technique
    assert technique is not None
    if target.zone not in t.reach(strike.reach, unit.zone):
        return f"{target.name} is out of reach."
    rolls = _own_rolls(b, t, unit, strike, target, why, False) if technique.roll else ()
    aid = Plan(0, rolls, target.zone, target, strike)
    if technique.task and target is not unit:
        return chore(b, t, unit, strike.energy, why, aid)
    return aid._replace(energy=price(b, t, unit, strike.energy, why))


def _volley(unit: Fighter, strike: Strike) -> bool:
    return strike.reach == "shot" and unit.sheet.squad and unit.count > 1 and strike.technique is None


def _friends_in_core(b: Position, unit: Fighter, z: int) -> list[Fighter]:
    return [each for each in b.at[z] if each.side == unit.side] if b.terrain.places[z].core and z != unit.zone else []


def run(b: Position, unit: Fighter, attack: Plan, why: Why) -> None:
    strike, target, start = attack.detail, attack.target, unit.zone
    assert target is not None
    technique = strike.technique
    hostile = not (technique and (technique.friendly or strike.reach == "self"))
    if hostile:
        alterations.reveal_zone(b, start)
        if unit.hiding:
            stealth.expose(b, unit)
        unit.attacks += 1
        unit.loaded &= not strike.gun
    if b.log is not None:
        deed = f"uses {strike.name}{f' on {target.name}' * (target is not unit)}" if technique else ""
        act(
            b,
            unit,
            attack,
            deed or f"{'shoots at' if strike.reach == 'shot' else 'attacks'} {target.name}",
            why,
            target,
        )
    if technique and technique.uses is not None:
        unit.used += (strike.name,)
    rolled = attack.rolls and not (technique and technique.save and not technique.roll)
    result = checks.roll(b, unit, attack.rolls[0]) if rolled else Result(True, False, 0)
    blow = bool(rolled and attack.rolls[0].blow)
    if result.passed and not (blow and _defends(b, target, unit, strike, result)):
        wounds = strike.critical if result.double else strike.wounds
        if (
            blow
            and _volley(unit, strike)
            and result.total >= attack.rolls[0].target + b.house.volley_margin
            and wounds < 2
        ):
            wounds = 2
            b.say(
                "roll",
                f"The volley beats Defense by {b.house.volley_margin}: a second Wound {HOUSE}.",
                unit,
                told="The volley tears in.",
            )
        if technique is None:
            harm.wound(b, target, wounds)
        else:
            land(b, unit, strike, target, wounds)
    elif not result.passed and blow and strike.reach == "shot":
        _misfire(b, unit, attack.zone)
    if hostile and not unit.out and unit.zone == start:
        pincers.note_attack(b, unit.side, start, attack.zone)
    if technique and (technique.area or "loud" in technique.tags):
        noise(b, (start, attack.zone))


def improvised(b: Position, unit: Fighter, strike: Strike, target: Fighter) -> None:
    """An attack roll for a technique of the table's own, at any reach."""
    t, why, z = b.terrain, [f"Attack {signed(strike.attack)}."], target.zone
    ground = aim(t, unit.kit, strike.reach, unit.zone, z, b.favoured(unit.side, unit.zone), b.favoured(target.side, z))
    cite(ground.modifier.rules, why)
    fatigue, surprise = unit.attacks * b.house.combo_fatigue, SURPRISE * bool(unit.surprise)
    why += [f"Combo Fatigue {signed(-fatigue)} {HOUSE}."] * bool(fatigue) + ["Surprise Attack +2."] * bool(surprise)
    modifier = min(MOST, strike.attack + ground.modifier.total + surprise - fatigue)
    goal = defense(b, t, target, strike, unit.zone, why)
    result = checks.roll(b, unit, Roll(strike.name, modifier, goal, strike.sure, 0, True, target.side != ALLIES), why)
    if result.passed and not _defends(b, target, unit, strike, result):
        land(b, unit, strike, target, strike.critical if result.double else strike.wounds)


def noise(b: Position, zones: tuple[int, ...]) -> None:
    for gimmick in dict.fromkeys(each for z in zones for each in b.terrain.here[z]):
        happenings.set_off(b, gimmick, "noise")


def land(b: Position, unit: Fighter, strike: Strike, target: Fighter, wounds: int) -> None:
    technique, z = strike.technique, target.zone
    assert technique is not None
    shared = {name: getattr(technique, name) for name in ("save", "heal", "condition", "rounds", "cure", "push")}
    change = Change.model_construct(damage=wounds, **shared)
    targets = [each for each in b.at[z] if each.side == target.side] if technique.area else [target]
    happenings.perform(b, [happenings.Job(change, strike.name, unit.zone, targets, whole_zone=technique.area)])
    if technique.gimmick and b.terrain.open[z]:
        alterations.add_gimmick(b, alterations.placed_of(b, technique.gimmick, z, side=SIDES[unit.side]))
    elif "fire" in technique.tags:
        happenings.perform(b, [happenings.Job(Change.model_construct(burn=True), strike.name, z)])


def _defends(b: Position, unit: Fighter, attacker: Fighter, strike: Strike, hit: Result) -> bool:
    """Whether the target defends, and turns the blow."""
    if not unit.sheet.leader or not (unit.reserved or unit.energy >= 2) or attacker.surprise == "enhanced":
        return False
    t, z = b.terrain, unit.zone
    if (strike.reach == "shot" and not b.house.defend_against_shots) or t.find("ban", ("defence",), z, unit.kit):
        return False
    extra = t.total("modifier", ("checks",), z, unit.kit, b.favoured(unit.side, z))
    own = unit.sheet.strike
    roll = Roll("defence", min(MOST, own.attack + extra.total), hit.total, own.sure, veiled=attacker.side != ALLIES)
    dire = (strike.critical if hit.double else strike.wounds) >= unit.wounds
    advised = "Defend" if unit.reserved or roll.percent >= (10 if dire else 35) else "Take the hit"
    if b.table.asking:
        cost = "the reserved defence" if unit.reserved else f"2 of {unit.energy} Energy"
        text = f"{unit.name} is hit on {hit.total}. Defend, with {cost}? The chance is {roll.percent}%."
        advised = choices.choose(b, unit, text, ("Take the hit", "Defend"), advised)
    if advised != "Defend":
        return False
    why: Why = None
    if b.log is not None:
        why = [
            "Reserved." if unit.reserved else "Improvised: 2 Energy.",
            f"Its attack bonus, {signed(own.attack)} {HOUSE}.",
        ]
        cite(extra.rules, why)
    unit.energy -= 0 if unit.reserved else 2
    unit.reserved = False
    if turned := checks.roll(b, unit, roll, why).passed:
        b.say("change", f"{unit.name} turns the blow.", unit)
    return turned


def _misfire(b: Position, unit: Fighter, z: int) -> None:
    if friends := _friends_in_core(b, unit, z):
        face = choices.die(b, unit.side, 10, "Misidentified Fire", unit.name)
        b.say(
            "roll",
            f"Misidentified Fire: a d10 shows {face}, and {'it hits a friend' if face <= MISFIRE else 'nobody is hit'}.",
            unit,
        )
        if face <= MISFIRE:
            names = ", ".join(f"{n} {each.name}" for n, each in enumerate(friends, 1))
            pick = (
                choices.die(b, unit.side, len(friends), f"Who is hit ({names})", unit.name) if len(friends) > 1 else 1
            )
            harm.wound(b, friends[pick - 1], 1, "Misidentified Fire")


def offers(b: Position, t: Terrain, unit: Fighter, strike: Strike) -> list[Fighter]:
    return [each for z in t.reach(strike.reach, unit.zone) for each in b.at[z] if b.sees(unit.side, each)]
