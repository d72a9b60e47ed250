"""What the foes in sight can do and can take. It is guessed from rank and weapon, never read from their figures."""

from zonekit.games.konsei.odds import percent
from zonekit.games.konsei.rules import attacks
from zonekit.games.konsei.state import ALLIES, Fighter, Sheet, Terrain
from zonekit.games.konsei.tactics.outlook import Outlook
from zonekit.play.kit.caches import remembered

_USUAL_ATTACK = {"minion": 1, "veteran": 1, "elite": 3, "lord": 4}
_USUAL_WOUNDS = {"veteran": 2, "elite": 4, "lord": 8, "object": 3, "civilian": 2}
_HEROS_WOUNDS = 4
USUAL_DEFENSE = 13
ONE_STEP_AWAY = 0.5  # how much of its harm a foe does if it must move first


@remembered
def harm(terrain: Terrain, sheet: Sheet, defense: int) -> float:
    """The Wounds that such a unit deals in a round."""
    if not sheet.fights:
        return 0.0
    house, attack = terrain.book.house, _USUAL_ATTACK[sheet.rank] + sheet.ranged
    goal = house.gun_defense if sheet.strike.gun else defense
    return sum(percent(attack - swing * house.combo_fatigue, goal) for swing in range(3 if sheet.leader else 2)) / 100


def wounds_left(unit: Fighter) -> int:
    """What is usual for its rank, less the Wounds that it has been seen to take."""
    sheet = unit.sheet
    each = _HEROS_WOUNDS if sheet.leader and unit.side == ALLIES else _USUAL_WOUNDS.get(sheet.rank, 1)
    left = unit.count * each - (sheet.wounds - unit.wounds)
    return left if left > 1 else 1


@remembered
def _exposure(terrain: Terrain, origin: int, zone: int) -> tuple[float, float]:
    """To blades, and to shots, from those who stand in `origin`."""

    def share(reach: str) -> float:
        anybody = terrain.book.loadout(frozenset())
        if attacks.can_attack(terrain, anybody, reach, origin, zone):
            return 1.0
        return ONE_STEP_AWAY * any(attacks.can_attack(terrain, anybody, reach, at, zone) for at in terrain.near[origin])

    return share("melee"), share("shot")


def danger(view: Outlook, unit: Fighter, zone: int) -> float:
    """The Wounds that it would take in a round there, if every foe that could went for it."""
    terrain, defense, total = view.terrain, unit.sheet.defense, 0.0
    for origin, foes in view.foes.items():
        exposure = _exposure(terrain, origin, zone)
        for foe in foes:
            if (share := exposure[foe.sheet.ranged]) and not view.position.leaderless(foe):
                total += share * harm(terrain, foe.sheet, defense)
    return total


def dealt(view: Outlook, units: list[Fighter]) -> float:
    """The Wounds that a force deals in a round, against a usual Defense."""
    return sum([harm(view.terrain, each.sheet, USUAL_DEFENSE) for each in units])


def strength(view: Outlook, units: list[Fighter]) -> float:
    """What a force deals in a round, times what it can take."""
    return dealt(view, units) * sum([wounds_left(each) for each in units if each.sheet.fights])
