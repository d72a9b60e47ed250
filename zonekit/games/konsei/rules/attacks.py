"""An attack's reach, its modifiers, and the Defense to beat."""

from dataclasses import dataclass

from zonekit.games.konsei import numbers
from zonekit.games.konsei.rules import domination, pincers
from zonekit.games.konsei.rules.checks import Roll, cite, explain
from zonekit.games.konsei.state import (
    ALLIES,
    HOSTILE,
    WILD,
    Fighter,
    Loadout,
    Placed,
    Position,
    Strike,
    Sum,
    Terrain,
    Why,
)
from zonekit.games.konsei.terms import HOUSE
from zonekit.play.kit.caches import remembered
from zonekit.play.kit.prose import signed
from zonekit.play.kit.words import figure, for_gm

Tags = tuple[str, ...]
_BANNED = {"reach": "melee beyond the zone", "shot": "shooting", "long shot": "shot from beyond the next zone"}


@dataclass(frozen=True, slots=True)
class AttackTerms:
    """What the ground alone says of an attack by a loadout."""

    terrain: Terrain
    loadout: Loadout
    refusal: str
    cost: Sum
    modifier: Sum


@remembered
def attack_terms(
    terrain: Terrain, loadout: Loadout, reach: str, start: int, zone: int, favoured: bool, theirs: bool, tags: Tags = ()
) -> AttackTerms:
    """`theirs` is whether the target has its own zone's bonuses."""
    sort, refusal = "shot" if reach == "shot" else "melee", ""
    banned = [sort, *tags]
    is_long = zone not in terrain.reach("adjacent", start)
    if sort == "melee" and zone != start:
        banned.append("reach")
    elif sort == "shot" and is_long and not terrain.book.house.long_shots_reach_interiors:
        banned.append("long shot")
    bans = terrain.matching("ban", tuple(banned), start, loadout)
    bans += terrain.matching("ban", tuple(banned), zone, loadout, where="into")
    if zone not in terrain.reach(reach, start):
        limit = "range" if sort == "shot" else "reach"
        refusal = f"{terrain.places[zone].name} is out of {limit} from {terrain.places[start].name}."
        if reach == "melee" and zone in terrain.reach("line", start):
            refusal += " To fight in a Core, enter it."
    elif bans:
        what = next(name for name in banned if name in bans[0].subjects)
        refusal = f"{bans[0].name} allows no {_BANNED.get(what, what)}."
    modifiers = terrain.matching("modifier", (sort, "checks"), start, loadout, favoured)
    modifiers += terrain.matching("modifier", (sort,), zone, loadout, theirs, "into")
    cost = Sum.of(terrain.matching("cost", (sort,), start, loadout, favoured))
    return AttackTerms(terrain, loadout, refusal, cost, Sum.of(modifiers))


def can_attack(terrain: Terrain, loadout: Loadout, reach: str, start: int, zone: int) -> bool:
    return not attack_terms(terrain, loadout, reach, start, zone, True, True).refusal


@remembered
def _cover(terrain: Terrain, loadout: Loadout, zone: int, sort: str, favoured: bool, from_afar: bool) -> Sum:
    walls = [rule for rule in terrain.cover[zone] if sort in rule.subjects and rule.who.admits(loadout.traits)]
    rules = terrain.matching("defense", (sort,), zone, loadout, favoured)
    return Sum.of([*rules, *(rule for rule in walls if from_afar and (favoured or not rule.bonus))])


def defense(
    position: Position, terrain: Terrain, target: Fighter, strike: Strike, start: int, why: Why, guess: bool = False
) -> int:
    """With `guess`, the figure that is usual for the target's rank stands in for its own."""
    zone, sheet = target.zone, target.sheet
    hold = domination.hold_on(position, terrain, zone)
    own = sheet.usual_defense if guess else sheet.defense
    base = position.house.gun_defense if strike.gun else own
    pierced = bool(strike.technique and strike.technique.pierce) and base > numbers.UNARMOURED
    base = numbers.UNARMOURED if pierced else base
    sort = "shot" if strike.reach == "shot" else "melee"
    cover = _cover(terrain, target.loadout, zone, sort, hold.control not in HOSTILE[target.side], start != zone)
    blocker, pinched = hold.blocker == target.number, pincers.caught(position, target.side, zone)
    total = base + cover.total + (numbers.BLOCKER_DEFENSE if blocker else 0)
    total += numbers.PINCER_DEFENSE if pinched else 0
    least = base if base < numbers.LEAST_DEFENSE else numbers.LEAST_DEFENSE
    if why is not None:
        cause = ", a guess from its rank" if guess else ""
        if pierced or strike.gun:
            cause = ": it pierces armour" if pierced else f": a gun ignores armour {HOUSE}"
        text = f"Defense {base}{cause}."
        why.append(text if guess else figure(target, text))
        talents = [rule for rule in cover.rules if rule.entry.spec.on == "talent" and target.side != ALLIES]
        cite((rule for rule in cover.rules if rule not in talents), why, " to Defense")
        why += [figure(target, (rule, f" {signed(rule.value)} to Defense.")) for rule in talents if not guess]
        if blocker:
            why.append(f"The blocker has Defense {signed(numbers.BLOCKER_DEFENSE)}.")
        if pinched:
            why.append(f"Pincer {signed(numbers.PINCER_DEFENSE)} to Defense.")
        if total < least:
            why.append(for_gm(f"No penalty takes Defense below {numbers.LEAST_DEFENSE}."))
    return total if total > least else least


def blockade_edge(position: Position, terrain: Terrain, unit: Fighter, loadout: Loadout, why: Why) -> int:
    """What the length of a weapon does to the attacks and defences of those who hold a blockade."""
    if not terrain.cap[unit.zone] or domination.hold_on(position, terrain, unit.zone).blockade != unit.side:
        return 0
    edge = numbers.BLOCKADE_WEAPON * (("long weapon" in loadout.traits) - ("short weapon" in loadout.traits))
    if edge and why is not None:
        why.append(f"A {'long' if edge > 0 else 'short'} weapon in a blockade {signed(edge)}.")
    return edge


def attack_modifier(position: Position, unit: Fighter, strike: Strike, ground: AttackTerms, why: Why) -> int:
    if why is not None:
        why.append(f"Attack {signed(strike.attack)}.")
        cite(ground.modifier.rules, why)
    narrow = 0 if strike.reach == "shot" else blockade_edge(position, ground.terrain, unit, ground.loadout, why)
    fatigue = unit.attacks * position.house.combo_fatigue
    surprise = numbers.SURPRISE if unit.surprise or unit.hiding else 0
    modifier = strike.attack + ground.modifier.total + narrow + surprise - fatigue
    if why is not None:
        if surprise:
            why.append(f"{'Enhanced ' if unit.surprise == 'enhanced' else ''}Surprise Attack {signed(surprise)}.")
        if fatigue:
            why.append(f"Combo Fatigue {signed(-fatigue)} {HOUSE}.")
        if modifier > numbers.MOST_MODIFIER:
            why.append(f"A modifier stops at +{numbers.MOST_MODIFIER}.")
    return modifier if modifier < numbers.MOST_MODIFIER else numbers.MOST_MODIFIER


def attack_roll(
    position: Position,
    unit: Fighter,
    strike: Strike,
    target: Fighter | Placed,
    ground: AttackTerms,
    why: Why,
    guess: bool,
) -> Roll:
    modifier = attack_modifier(position, unit, strike, ground, why)
    expanded = not unit.attacks and unit.side != WILD and position.expansion[unit.side] == position.round
    spread = position.house.critical_spread if expanded else 0
    if why is not None:
        if expanded:
            why.append(f"Critical Hit expansion: dice {spread} apart count as a double {HOUSE}.")
        if strike.reach == "shot" and isinstance(target, Fighter) and friends_in_core(position, unit, target.zone):
            why.append("A miss risks Misidentified Fire.")
    if isinstance(target, Placed):
        explain(why, f"Defense {target.defense}.")
        return Roll(strike.name, modifier, target.defense, strike.sure, spread, True)
    goal = defense(position, ground.terrain, target, strike, unit.zone, why, guess)
    what = "Volley Fire" if is_volley(unit, strike) else strike.name
    return Roll(what, modifier, goal, strike.sure, spread, True, target.side != ALLIES)


def is_volley(unit: Fighter, strike: Strike) -> bool:
    return strike.reach == "shot" and unit.sheet.squad and unit.count > 1 and strike.technique is None


def friends_in_core(position: Position, unit: Fighter, zone: int) -> list[Fighter]:
    if zone == unit.zone or not position.terrain.places[zone].core:
        return []
    return [each for each in position.at[zone] if each.side == unit.side]
