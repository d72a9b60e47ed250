"""A unit's figures, worked out once from what the GM stated."""

from dataclasses import dataclass, replace

from zonekit.games.konsei import numbers, terms
from zonekit.games.konsei.design.catalog import techniques_in
from zonekit.games.konsei.design.encounter import Encounter
from zonekit.games.konsei.design.house import HouseRules
from zonekit.games.konsei.design.units import Technique, Unit
from zonekit.model.rolled import most, plus, with_dice_rolled
from zonekit.model.words import Side
from zonekit.names import word

SIDES: tuple[Side, ...] = ("allies", "enemies", "neutral", "wild")
ALLIES, ENEMIES, NEUTRAL, WILD = range(4)
FOE = (ENEMIES, ALLIES, ENEMIES, ALLIES)  # the other side, where there is room for only one
HOSTILE = ((ENEMIES, WILD), (ALLIES, WILD), (ENEMIES, WILD), (ALLIES, ENEMIES))  # by side: all who are against it
_FOES = ("enemies", "wild")  # of the party
_GUESSED_DEFENSE = 13  # of a Lord


@dataclass(frozen=True, slots=True)
class Strike:
    """The ordinary attack or a technique, with the unit's figures in it."""

    technique: Technique | None
    name: str
    weapon: str
    reach: str
    energy: int
    attack: int
    sure: bool  # a saint's
    wounds: int
    critical: int
    gun: bool
    consumable: bool = False

    @property
    def is_aid(self) -> bool:
        return self.reach == "self" or bool(self.technique and self.technique.friendly)

    @property
    def can_capture(self) -> bool:
        return self.reach != "shot"

    @property
    def resisted(self) -> bool:
        """Whether the target rolls a save, and the user rolls nothing."""
        return bool(self.technique and self.technique.save and not self.technique.roll)


@dataclass(frozen=True, slots=True, eq=False)
class Sheet:
    spec: Unit
    name: str
    side: int
    rank: str
    squad: bool  # Minions or Veterans, who act on orders
    leader: bool  # a Lord or an Elite
    fights: bool
    captive: bool
    size: int
    count: int
    wounds: int  # each
    defense: int
    usual_defense: int  # what the other side would guess
    energy: int
    cohesion: int  # 0 for whatever has none
    fate: int
    domination: float  # each member's
    strike: Strike
    ranged: bool
    techniques: tuple[Strike, ...]
    hostile: tuple[Strike, ...]  # its techniques again, by whom they are for
    aids: tuple[Strike, ...]
    checks: dict[str, int]
    traits: frozenset[str]

    @property
    def can_capture(self) -> bool:
        return any(strike.can_capture and strike.wounds for strike in (self.strike, *self.hostile))

    @property
    def is_person(self) -> bool:
        """Mobs and things make no save against a technique, and bear no condition."""
        return self.rank not in ("mob", "object")


def sheet_of(spec: Unit, encounter: Encounter, *, boss: bool = False) -> Sheet:
    """Dice that are still to be rolled count at their highest. A captive has none of its rank's powers."""
    unit = with_dice_rolled(spec, lambda dice, *_: most(dice))
    house, scope = encounter.house_rules, encounter.origin.scope
    rank, side = unit.rank, SIDES.index(unit.side)
    squad, leader = rank in terms.SQUADS, rank in terms.LEADERS
    alone = rank == "veteran" and (unit.size or unit.count) == 1
    size = 1 if alone or not (squad or rank == "mob") else unit.size or max(numbers.SQUAD_SIZE, unit.count or 0)
    count = min(unit.count or size, size)
    domination = numbers.LONE_VETERAN_DOMINATION if alone else numbers.DOMINATION.get(rank, 0) / size
    if rank == "mob":
        domination = numbers.MOB_DOMINATION
    usual = {"minion": house.minion_defense + 1, "veteran": house.veteran_defense, "elite": house.elite_defense}
    if side == ALLIES and unit.armour:  # anybody can see what a hero wears
        usual[rank] = numbers.ARMOUR[unit.armour][0]
    stated = list(unit.techniques)
    heals = numbers.LEVELS[unit.skills.get("medicine", "untrained")] >= 0
    if heals and all(technique.name != "Medicine" for technique in stated):
        stated.append(Technique.of(techniques_in(scope)["medicine"], scope))
    strike, techniques = _strike(unit, house, None), [_strike(unit, house, each) for each in stated]
    techniques += [replace(_strike(unit, house, item), consumable=True) for item in unit.items if _usable(item)]
    return Sheet(
        spec=spec,
        name=unit.name,
        side=side,
        rank=rank,
        squad=squad and not unit.captive,
        leader=leader and not unit.captive,
        fights=(squad or leader) and side != NEUTRAL and not unit.captive,
        captive=unit.captive,
        size=count if rank == "mob" else size,
        count=count,
        wounds=unit.wounds or _wounds(unit, house),
        defense=_defense(unit, house),
        usual_defense=usual.get(rank, _GUESSED_DEFENSE if leader else numbers.UNARMOURED),
        energy=_energy(unit, house),
        cohesion=(unit.cohesion or numbers.COHESION[rank]) if squad and not alone and not unit.captive else 0,
        fate=max(1, unit.fate) if rank == "lord" and (side == ALLIES or house.enemies_have_fate) else 0,
        domination=domination if side in (ALLIES, ENEMIES) and not unit.captive else 0,
        strike=strike,
        ranged=strike.reach == "shot",
        techniques=tuple(techniques),
        hostile=tuple(each for each in techniques if not each.is_aid),
        aids=tuple(each for each in techniques if each.is_aid),
        checks=_checks(unit, house),
        traits=_traits(unit, boss),
    )


def _usable(item: Technique) -> bool:
    return bool(item.wounds != 0 or item.heal or item.condition or item.cure or item.push or item.gimmick)


def _wounds(unit: Unit, house: HouseRules) -> int:
    if unit.rank == "lord":
        return max(numbers.LORD_WOUNDS + unit.physique, house.enemy_lord_wounds if unit.side in _FOES else 1)
    return {"veteran": house.veteran_wounds, "elite": house.elite_wounds, "object": 3}.get(unit.rank, 1)


def _defense(unit: Unit, house: HouseRules) -> int:
    """0 for what is hit without a roll."""
    if unit.rank == "mob" or (unit.rank == "object" and unit.defense is None):
        return 0
    if unit.defense is not None:
        return unit.defense
    by_rank = {"minion": house.minion_defense, "veteran": house.veteran_defense, "elite": house.elite_defense}
    worn, _ = numbers.ARMOUR[unit.armour or "none"]
    return (worn if unit.armour else by_rank.get(unit.rank, worn)) + unit.shield


def _energy(unit: Unit, house: HouseRules) -> int:
    """A squad's counts only while it has never had a commander."""
    if unit.rank in ("mob", "civilian", "object") or unit.side == "neutral" or unit.captive:
        return 0
    if unit.energy is not None:
        return unit.energy
    if unit.rank != "lord":
        return house.elite_energy if unit.rank == "elite" else house.squad_energy
    if "yoma" in unit.tags and unit.side in _FOES:
        return house.yoma_lord_energy
    _, weight = numbers.ARMOUR[unit.armour or "none"]
    burden = max(0, weight - max(0, unit.physique))
    return max(1, numbers.LORD_ENERGY + unit.finesse - burden)


def skill_attributes(house: HouseRules) -> dict[str, str]:
    attributes = terms.SKILLS | {"infiltration": house.infiltration_attribute}
    return attributes | dict.fromkeys(("exorcism", "barrier"), house.rite_attribute)


def _checks(unit: Unit, house: HouseRules) -> dict[str, int]:
    checks: dict[str, int] = {name: getattr(unit, name) for name in terms.ATTRIBUTES}
    for skill, attribute in skill_attributes(house).items():
        level = numbers.LEVELS[unit.skills.get(skill, "untrained")]
        checks[skill] = level if level == numbers.SAINT else checks[attribute] + level
    return checks


def _strike(unit: Unit, house: HouseRules, technique: Technique | None) -> Strike:
    name = (technique and technique.weapon) or unit.weapon
    weapon = terms.WEAPONS[name]
    reach = "shot" if weapon.ranged else "melee"
    if technique:
        reach = technique.reach
    if technique and technique.weapon and weapon.ranged and "reach" not in technique.model_fields_set:
        reach = "shot"
    general = unit.skills.get("weapon") if name == unit.weapon else None
    level = numbers.LEVELS[unit.skills.get(name) or general or "novice"]
    sure = level == numbers.SAINT
    attack = getattr(unit, house.shot_attribute if reach == "shot" else house.melee_attribute) + (0 if sure else level)
    if unit.attack is not None and name == unit.weapon:
        attack = unit.attack
    if technique is None:
        energy = house.heavy_attack_energy if weapon.heavy else house.attack_energy
        gun = weapon.kind == "gun"
        return Strike(None, "attack", name, reach, energy, attack, sure, numbers.HIT_WOUNDS, unit.critical, gun)
    if technique.attack is not None:
        attack = technique.attack
    other = technique.friendly or technique.heal or technique.condition or technique.push or technique.gimmick
    usual = 0 if other or technique.cure else numbers.HIT_WOUNDS
    wounds = usual if technique.wounds is None else technique.wounds
    critical = technique.critical if technique.critical is not None else plus(wounds, bool(wounds))
    armed = not (technique.roll or technique.save or technique.sure) and weapon.ranged == (reach == "shot")
    if reach == "melee" and not armed and not wounds:
        reach = "line"  # a taunt or a roar is no blow, so it carries into a Core
    gun, used = armed and weapon.kind == "gun", name if armed else ""
    attack += technique.bonus
    return Strike(technique, technique.name, used, reach, technique.energy, attack, sure, wounds, critical, gun)


def _traits(unit: Unit, boss: bool) -> frozenset[str]:
    traits = {unit.side, unit.rank, *unit.tags, *(word(item.name) for item in unit.items)}
    traits |= {name for name in (unit.class_, unit.template) if name}
    traits |= {f"{skill} {name}" for skill, has in unit.skills.items() for name in _levels_up_to(has)}
    if unit.rank in terms.SQUADS:
        traits.add("squad")
    if unit.captive:
        traits.add("captive")
    if unit.armour in (None, "none", "light"):
        traits.add("lightly armoured")
    return frozenset(traits | ({"boss"} if boss else set()))


def _levels_up_to(level: str) -> list[str]:
    return [name for name, bonus in numbers.LEVELS.items() if 0 <= bonus <= numbers.LEVELS[level]]
