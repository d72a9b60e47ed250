"""An attack or a technique: planning it, the roll, the defence, and what a hit or a miss does."""

from zonekit.games.konsei.actions.plans import Offers, PlainCost, Plan, act, option, price, unit_of, with_task_discount
from zonekit.games.konsei.design.effects import Change
from zonekit.games.konsei.effects import apply
from zonekit.games.konsei.effects.jobs import Job
from zonekit.games.konsei.numbers import IMPROVISED_DEFENCE_ENERGY, MISIDENTIFIED_FIRE, MOST_MODIFIER, VOLLEY_WOUNDS
from zonekit.games.konsei.rules import attacks, checks, choices, count, damage, domination, gimmicks, pincers, stealth
from zonekit.games.konsei.rules.attacks import AttackTerms
from zonekit.games.konsei.rules.checks import Result, Roll, check_of, cite
from zonekit.games.konsei.state import (
    ALLIES,
    HOSTILE,
    NEUTRAL,
    NOBODY,
    SIDES,
    WILD,
    Fighter,
    Position,
    Strike,
    Terrain,
    Why,
)
from zonekit.games.konsei.terms import HOUSE
from zonekit.names import suggest, word
from zonekit.play.actions import Action
from zonekit.play.kit.narration import DETAIL, IN_FULL, Brief
from zonekit.play.kit.prose import signed
from zonekit.play.kit.rolls import with_numbers_rolled
from zonekit.play.kit.words import About, Aside, Words, for_gm, listing


def strike_named(unit: Fighter, name: str) -> Strike | str:
    known = {word(strike.name): strike for strike in unit.sheet.techniques}
    return known.get(name) or f'{unit.name} has no technique "{name}". {suggest(name, known)}'.strip()


def plan_named(
    position: Position, terrain: Terrain, unit: Fighter, action: Action, why: Why, guess: bool = False
) -> Plan[Strike] | str:
    strike = strike_named(unit, option(action, "technique")) if action.kind == "use" else unit.sheet.strike
    if isinstance(strike, str):
        return strike
    target = unit_of(position, unit, action.target) if action.target or strike.reach != "self" else unit
    return target if isinstance(target, str) else plan(position, terrain, unit, strike, target, why, guess)


def _unfit(position: Position, unit: Fighter, strike: Strike, target: Fighter) -> str | None:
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
    if target.side == unit.side or (target.side == NEUTRAL and not _fair_game(position, unit, target)):
        return f"{target.name} is no enemy of {unit.name}."
    if stays_out(position, unit):
        return f"{unit.name} commands from the headquarters, and does not attack."
    return f"{unit.name} must reload first." if strike.gun and not unit.loaded else None


def stays_out(position: Position, unit: Fighter) -> bool:
    return position.at_headquarters(unit) and not position.house.headquarters_fight


def _fair_game(position: Position, unit: Fighter, neutral: Fighter) -> bool:
    """The party may break any thing, but harms a bystander only when an objective turns on it."""
    return unit.side != ALLIES or neutral.sheet.rank == "object" or neutral.name in position.book.quarry[unit.side]


def terms(position: Position, terrain: Terrain, unit: Fighter, strike: Strike, zone: int, side: int) -> AttackTerms:
    """What the ground says of an attack on those of a side in a zone."""
    start, technique = unit.zone, strike.technique
    loadout = unit.loadout if technique is None else unit.loadout.wielding(strike.weapon)
    if unit.charging:
        loadout = loadout.plus("charging")
    holds = domination.holds_on(position, terrain)
    favoured, theirs = holds[start].control not in HOSTILE[unit.side], holds[zone].control not in HOSTILE[side]
    tags = technique.tags if technique else ()
    return attacks.attack_terms(terrain, loadout, strike.reach, start, zone, favoured, theirs, tags)


def energy_of(strike: Strike, ground: AttackTerms) -> int:
    energy = strike.energy + ground.cost.total
    return energy if energy > 1 else 1


def plan(
    position: Position, terrain: Terrain, unit: Fighter, strike: Strike, target: Fighter, why: Why, guess: bool = False
) -> Plan[Strike] | str:
    if refusal := _unfit(position, unit, strike, target):
        return refusal
    zone, technique = target.zone, strike.technique
    if technique and strike.is_aid:
        return _plan_aid(position, terrain, unit, strike, target, why)
    if (ground := terms(position, terrain, unit, strike, zone, target.side)).refusal:
        return ground.refusal
    energy = energy_of(strike, ground)
    if why is not None:
        itemised = f"{energy} Energy: {strike.name} {strike.energy}", checks.cost_terms(ground.cost), "."
        why.append(itemised if ground.cost.rules else PlainCost(f"{energy} Energy."))
    energy = price(position, terrain, unit, energy, why)
    if technique and (technique.roll or technique.save or technique.sure):
        return Plan(energy, strike, _own_rolls(position, terrain, unit, strike, target, why, guess), zone, target)
    if not target.sheet.defense:
        if why is not None:
            outcome = "An attack on Mobs removes one" if target.sheet.rank == "mob" else "A structure is hit"
            why.append(f"{outcome}, with no roll {HOUSE}.")
        return Plan(energy, strike, (), zone, target)
    roll = attacks.attack_roll(position, unit, strike, target, ground, why, guess)
    return Plan(energy, strike, (roll,), zone, target)


def _own_rolls(
    position: Position, terrain: Terrain, unit: Fighter, strike: Strike, target: Fighter, why: Why, guess: bool
) -> tuple[Roll, ...]:
    """A save is quoted as the roll that the target must fail, turned about so that its chance is the technique's."""
    technique = strike.technique
    assert technique is not None
    if technique.roll:
        return (check_of(position, terrain, unit, technique.roll, why, strike.name),)
    if technique.save and target.sheet.is_person:
        save = check_of(position, terrain, target, technique.save, None)
        if why is not None:
            why.append((target, f" saves with {technique.save}."))
        modifier = 1 if guess else save.modifier
        return (Roll("save", -modifier, 99 if save.sure and not guess else 23 - save.target),)
    return ()


def _plan_aid(
    position: Position, terrain: Terrain, unit: Fighter, strike: Strike, target: Fighter, why: Why
) -> Plan[Strike] | str:
    technique = strike.technique
    assert technique is not None
    if target.zone not in terrain.reach(strike.reach, unit.zone):
        return f"{target.name} is out of reach."
    rolls = _own_rolls(position, terrain, unit, strike, target, why, False) if technique.roll else ()
    aid = Plan(0, strike, rolls, target.zone, target)
    if technique.task and target is not unit:
        return with_task_discount(position, terrain, unit, strike.energy, why, aid)
    return aid._replace(energy=price(position, terrain, unit, strike.energy, why))


def offers(position: Position, terrain: Terrain, unit: Fighter) -> Offers:
    return ((each.name, None) for each in _in_reach(position, terrain, unit, unit.sheet.strike))


def technique_offers(position: Position, terrain: Terrain, unit: Fighter) -> Offers:
    for strike in unit.sheet.techniques:
        yield from ((each.name, {"technique": strike.name}) for each in _in_reach(position, terrain, unit, strike))


def _in_reach(position: Position, terrain: Terrain, unit: Fighter, strike: Strike) -> list[Fighter]:
    zones = terrain.reach(strike.reach, unit.zone)
    return [each for zone in zones for each in position.at[zone] if position.sees(unit.side, each)]


def run(position: Position, unit: Fighter, attack: Plan[Strike], why: Why) -> None:
    strike, target, start = attack.detail, attack.target, unit.zone
    assert target is not None
    technique = strike.technique
    hostile = not strike.is_aid
    # To rise among the foe is news by itself, and may change who controls the zone.
    from_afar = hostile and unit.hiding and not position.foes_in(unit.side, start)
    if hostile:
        position.reveal_zone(position.zone_name(start))
        if target.side == ALLIES and target.zone != start:
            _betray_ways(position, strike, start, target.zone)
        if unit.hiding:
            stealth.expose(position, unit, DETAIL if from_afar else IN_FULL)
        unit.attacks += 1
        unit.loaded &= not strike.gun
    if position.log is not None:
        cover = Aside((" from hiding in ", position.place(start))) if from_afar else ""
        act(position, unit, attack.energy, why, _deed(unit, strike, target), cover, aim=target)
    if technique and technique.uses is not None:
        unit.used += (strike.name,)
    rolled = attack.rolls and not strike.resisted
    result = checks.roll(position, unit, attack.rolls[0]) if rolled else Result(True, False, 0)
    blow = bool(rolled and attack.rolls[0].blow)
    volley = blow and attacks.is_volley(unit, strike)
    if volley and result.uncounted and result.passed and not result.double:
        result = checks.with_total(position, unit, result, "the volley's second Wound")
    if result.passed and not (blow and _defends(position, target, unit, strike, result)):
        wounds = strike.critical if result.double else strike.wounds
        margin = position.house.volley_margin
        if volley and wounds < VOLLEY_WOUNDS and result.total >= attack.rolls[0].target + margin:
            wounds, text = VOLLEY_WOUNDS, f"The volley beats Defense by {margin} or more: a second Wound {HOUSE}."
            position.say("roll", About(unit), for_gm(text, "The volley tears in."), brief=DETAIL)
        if technique is None:
            damage.wound(position, target, wounds, captor=_captor(unit, strike))
        else:
            land(position, unit, strike, target, wounds)
    elif not result.passed and blow and strike.reach == "shot":
        _misfire(position, unit, attack.zone)
    if hostile and target.side != WILD and not unit.out and unit.zone == start:
        pincers.note_attack(position, unit.side, start, attack.zone, unit.number)
    if technique and (technique.area or "loud" in technique.tags):
        _noise(position, (start, attack.zone))


def _captor(unit: Fighter, strike: Strike) -> int:
    """A shot takes no prisoner."""
    return unit.side if strike.can_capture else NOBODY


def _betray_ways(position: Position, strike: Strike, start: int, zone: int) -> None:
    """The party learns of a hidden way through which it is attacked."""
    while zone not in position.terrain.seen_by(ALLIES).reach(strike.reach, start):
        onward = position.terrain.toward(start, zone)[0]
        position.reveal_way(start, onward)
        start = onward


def _deed(unit: Fighter, strike: Strike, target: Fighter) -> Words:
    if strike.technique:
        around = " and those nearby" if strike.technique.area else ""
        return f"uses {strike.name}" if target is unit else (f"uses {strike.name} on ", target, around)
    return "shoots " if strike.reach == "shot" else "attacks ", target


def improvised(position: Position, unit: Fighter, strike: Strike, target: Fighter, goal: int | None) -> None:
    """An attack roll for a technique of the table's own, at any reach. A `goal` takes the place of Defense."""
    terrain, why, zone = position.terrain, list[Words](), target.zone
    loadout = unit.loadout.plus("charging") if unit.charging else unit.loadout
    favoured, theirs = position.favoured(unit.side, unit.zone), position.favoured(target.side, zone)
    ground = attacks.attack_terms(terrain, loadout, strike.reach, unit.zone, zone, favoured, theirs)
    roll = attacks.attack_roll(position, unit, strike, target, ground, why, guess=False)
    roll = roll._replace(what=(f"{strike.name} on ", target))
    if goal is not None:
        roll, why = roll._replace(target=goal), [*why, f"The GM's target number, {goal}, stands for its Defense."]
    result = checks.roll(position, unit, roll, why)
    if result.passed and not _defends(position, target, unit, strike, result):
        land(position, unit, strike, target, strike.critical if result.double else strike.wounds)


def _noise(position: Position, zones: tuple[int, ...]) -> None:
    for gimmick in dict.fromkeys(each for zone in zones for each in position.terrain.here[zone]):
        apply.set_off(position, gimmick, "noise")


def land(position: Position, unit: Fighter, strike: Strike, target: Fighter, wounds: int) -> None:
    technique, zone = strike.technique, target.zone
    assert technique is not None
    change = with_numbers_rolled(position, Change.made_by(technique, wounds), strike.name, unit)
    targets = [each for each in position.at[zone] if each.side == target.side] if technique.area else [target]
    job = Job(change, strike.name, unit.zone, targets, whole_zone=technique.area, captor=_captor(unit, strike))
    apply.perform(position, [job])
    if technique.gimmick and position.terrain.open[zone]:
        left = with_numbers_rolled(position, technique.gimmick, strike.name, unit)
        apply.add_gimmick(position, gimmicks.placed_of(position, left, zone, side=SIDES[unit.side]))
    elif "fire" in technique.tags:
        apply.perform(position, [Job(Change.model_construct(burn=True), strike.name, zone)])


def _defends(position: Position, unit: Fighter, attacker: Fighter, strike: Strike, hit: Result) -> bool:
    """Whether the target defends, and turns the blow."""
    is_ready = unit.sheet.leader and (unit.reserved or unit.energy >= IMPROVISED_DEFENCE_ENERGY)
    if not is_ready or attacker.surprise == "enhanced":
        return False
    terrain, too_swift = position.terrain, strike.reach == "shot" and not position.house.defend_against_shots
    if too_swift or terrain.find("ban", ("defence",), unit.zone, unit.loadout):
        return False
    extra = position.total(terrain, "modifier", ("checks", "defence"), unit)
    own, narrow = unit.sheet.strike, position.reasons()
    bonus, edge = position.house.defend_bonus, attacks.blockade_edge(position, terrain, unit, unit.loadout, narrow)
    modifier = own.attack + bonus + extra.total + edge
    roll = Roll("defence", min(MOST_MODIFIER, modifier), hit.total, own.sure, veiled=attacker.side != ALLIES)
    dire = (strike.critical if hit.double else strike.wounds) >= unit.wounds
    # After two attacks its Energy has little other use, unless it gives orders.
    has_spare = unit.attacks >= 2 and not count.commanded(position, unit)
    advised = "Defend" if unit.reserved or roll.percent >= (10 if dire else 20 if has_spare else 35) else "Take the hit"
    if position.table.asking:
        cost = "the reserved defence" if unit.reserved else f"{IMPROVISED_DEFENCE_ENERGY} of {unit.energy} Energy"
        more, most = (" or more", " at most") if hit.uncounted else ("", "")
        text = unit, f" is hit on {hit.total}{more}. Defend, with {cost}? The chance is {roll.percent}%{most}."
        advised = choices.choose(position, unit, text, ("Take the hit", "Defend"), advised)
    if advised != "Defend":
        return False
    if hit.uncounted:
        roll = roll._replace(target=checks.with_total(position, attacker, hit, ("the defence of ", unit)).total)
    if (why := position.reasons()) is not None:
        how = "Reserved." if unit.reserved else f"Improvised: {IMPROVISED_DEFENCE_ENERGY} Energy."
        more = f", and {signed(bonus)} for a defence" if bonus else ""
        why += [how, f"Its attack bonus, {signed(own.attack)}{more} {HOUSE}.", *(narrow or ())]
        cite(extra.rules, why)
    unit.energy -= 0 if unit.reserved else IMPROVISED_DEFENCE_ENERGY
    unit.reserved = False
    if turned := checks.roll(position, unit, roll, why).passed:
        position.say("change", unit, " turns the blow.")
    return turned


def _misfire(position: Position, unit: Fighter, zone: int) -> None:
    friends = attacks.friends_in_core(position, unit, zone)
    if not friends:
        return
    face = choices.die(position, unit.side, 10, "Misidentified Fire", unit)
    if position.log is not None:
        verdict = "it hits a friend" if face <= MISIDENTIFIED_FIRE else "nobody is hit"
        text = f"Misidentified Fire: a d10 shows {face} against {MISIDENTIFIED_FIRE} or less, and {verdict}."
        brief = Brief("The shot goes astray.") if face <= MISIDENTIFIED_FIRE else DETAIL
        position.say("roll", About(unit), text, brief=brief)
    if face > MISIDENTIFIED_FIRE:
        return
    if len(friends) > 1:
        names = listing(((f"{face} ", each) for face, each in enumerate(friends, 1)), ", ")
        friends = [friends[choices.die(position, unit.side, len(friends), ("Who is hit (", names, ")"), unit) - 1]]
    damage.wound(position, friends[0], 1, "Misidentified Fire")
