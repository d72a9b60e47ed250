"""Planning an attack or a technique: its reach, its cost, its modifiers and the Defense to beat."""

from __future__ import annotations

from typing import NamedTuple

from zonekit.games.konsei.odds import MOST
from zonekit.games.konsei.rules import domination, pincers
from zonekit.games.konsei.rules.book import Kit
from zonekit.games.konsei.rules.checks import Roll, check, cite
from zonekit.games.konsei.rules.entries import Rule
from zonekit.games.konsei.rules.plans import Plan, chore, option, price, unit_of
from zonekit.games.konsei.rules.position import HOUSE, Fighter, Position, Secret, Why
from zonekit.games.konsei.rules.sheets import ALLIES, ENEMIES, NEUTRAL, SIDES, Strike
from zonekit.games.konsei.rules.terrain import Terms, Terrain, terms
from zonekit.games.konsei.words import signed
from zonekit.names import suggest, word
from zonekit.play.actions import Action

SURPRISE = 2
LEAST_DEFENSE = 2
PIERCED = 10
_BANNED = {"reach": "melee beyond the zone", "shot": "shooting", "long shot": "shot from beyond the next zone"}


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
        if sort == "shot" and z not in t.reach("adjacent", start) and not t.book.house.long_shots_reach_interiors:
            banned += ("long shot",)
        bans = [*t.matching("ban", banned, start, kit), *t.matching("ban", banned, z, kit, where="into")]
        if z not in t.reach(reach, start):
            refusal = (
                f"{t.places[z].name} is out of {'range' if sort == 'shot' else 'reach'} from {t.places[start].name}."
            )
            if reach == "melee" and z in t.reach("line", start):
                refusal += " To fight in a Core, enter it."
        elif bans:
            what = next(name for name in banned if name in bans[0].subjects)
            refusal = f"{bans[0].label} allows no {_BANNED.get(what, what)}."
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
    pierced = bool(strike.technique and strike.technique.pierce) and base > PIERCED
    base = PIERCED if pierced else base
    sort = "shot" if strike.reach == "shot" else "melee"
    cover = _cover(t, target.kit, z, sort, hold.control != 1 - target.side, start != z)
    blocker, pinched = hold.blocker == target.number, pincers.caught(b, target.side, z)
    total, least = base + cover.total + blocker - 2 * pinched, min(base, LEAST_DEFENSE)
    if why is not None:
        cause = f": a gun ignores armour {HOUSE}" if strike.gun else ", a guess from its rank" * guess
        text = f"Defense {base}{': it pierces armour' if pierced else cause}."
        why.append(text if guess or target.side == ALLIES else Secret(text))
        talents = [rule for rule in cover.rules if rule.entry.spec.on == "talent" and target.side != ALLIES]
        cite((rule for rule in cover.rules if rule not in talents), why, " to Defense")
        why += [Secret(f"{rule.label} {signed(rule.value)} to Defense.") for rule in talents if not guess]
        if blocker:
            why.append("The blocker has Defense +1.")
        if pinched:
            why.append("Pincer −2 to Defense.")
        if total < least:
            why.append(Secret(f"No penalty takes Defense below {LEAST_DEFENSE}."))
    return total if total > least else least


def blockade_edge(b: Position, t: Terrain, unit: Fighter, kit: Kit, why: Why) -> int:
    """What the length of a weapon does to the attacks and defences of those who hold a blockade."""
    if not t.cap[unit.zone] or domination.hold_on(b, t, unit.zone).blockade != unit.side:
        return 0
    edge = ("long weapon" in kit.traits) - ("short weapon" in kit.traits)
    if edge and why is not None:
        why.append(f"A {'long' if edge > 0 else 'short'} weapon in a blockade {signed(edge)}.")
    return edge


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
    if target.side == unit.side or (target.side == NEUTRAL and not _fair_game(b, unit, target)):
        return f"{target.name} is no enemy of {unit.name}."
    if b.at_headquarters(unit) and not b.house.headquarters_fight:
        return f"{unit.name} commands from the headquarters, and does not attack."
    return f"{unit.name} must reload first." if strike.gun and not unit.loaded else None


def _fair_game(b: Position, unit: Fighter, neutral: Fighter) -> bool:
    """The party may break any thing, but harms a bystander only when an objective turns on it."""
    return unit.side == ENEMIES or neutral.sheet.rank == "object" or neutral.name in b.book.quarry[unit.side]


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
            outcome = "An attack on Mobs removes one" if target.sheet.rank == "mob" else "A structure is hit"
            why.append(f"{outcome}, with no roll {HOUSE}.")
        return Plan(energy, (), z, target, strike)
    return Plan(energy, (attack_roll(b, t, unit, kit, strike, target, ground, why, guess),), z, target, strike)


def attack_roll(
    b: Position,
    t: Terrain,
    unit: Fighter,
    kit: Kit,
    strike: Strike,
    target: Fighter,
    ground: Aim,
    why: Why,
    guess: bool = False,
) -> Roll:
    if why is not None:
        why.append(f"Attack {signed(strike.attack)}.")
        cite(ground.modifier.rules, why)
    start, narrow = unit.zone, blockade_edge(b, t, unit, kit, why) if strike.reach != "shot" else 0
    fatigue = unit.attacks * b.house.combo_fatigue
    surprise = SURPRISE if unit.surprise or unit.hiding else 0
    modifier = strike.attack + ground.modifier.total + narrow + surprise - fatigue
    expanded = (
        not unit.attacks and bool(b.counters) and b.counters.get(f"expansion for the {SIDES[unit.side]}") == b.round
    )
    if why is not None:
        if surprise:
            why.append(f"{'Enhanced ' * (unit.surprise == 'enhanced')}Surprise Attack +2.")
        if fatigue:
            why.append(f"Combo Fatigue {signed(-fatigue)} {HOUSE}.")
        if modifier > MOST:
            why.append(f"A modifier stops at +{MOST}.")
        if expanded:
            why.append(f"Critical Hit expansion: dice {b.house.critical_spread} apart count as a double {HOUSE}.")
        if strike.reach == "shot" and friends_in_core(b, unit, target.zone):
            why.append("A miss risks Misidentified Fire.")
    goal = defense(b, t, target, strike, start, why, guess)
    what = strike.name if strike.technique else "Volley Fire" if is_volley(unit, strike) else "attack"
    return Roll(
        what, min(MOST, modifier), goal, strike.sure, b.house.critical_spread * expanded, True, target.side != ALLIES
    )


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


def is_volley(unit: Fighter, strike: Strike) -> bool:
    return strike.reach == "shot" and unit.sheet.squad and unit.count > 1 and strike.technique is None


def friends_in_core(b: Position, unit: Fighter, z: int) -> list[Fighter]:
    return [each for each in b.at[z] if each.side == unit.side] if b.terrain.places[z].core and z != unit.zone else []


def offers(b: Position, t: Terrain, unit: Fighter, strike: Strike) -> list[Fighter]:
    return [each for z in t.reach(strike.reach, unit.zone) for each in b.at[z] if b.sees(unit.side, each)]
