"""A rough measure of two sides, from their figures alone. It only tells a fit where to start."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from zonekit.games.konsei.design.encounter import Encounter
from zonekit.games.konsei.numbers import ORDER_ENERGY, RANGES, YOMA_ENERGY
from zonekit.games.konsei.odds import percent
from zonekit.games.konsei.state import ALLIES, ENEMIES, Sheet, sheet_of
from zonekit.model.fields import Data

ROUNDS = {"easy": (2, 3), "normal": (3, 5), "hard": (4, 7), "lethal": (5, 8)}  # how long a fitted fight lasts
# The enemies' strength over the party's at which generated fights have fitted.
RATIOS = {"easy": 0.36, "normal": 0.58, "hard": 0.78, "lethal": 0.92}
_BLOWS = 3  # the most that are worth striking in a round
_UNDER_ORDERS = 0.4  # of a squad's blows, since its commander pays for them
_LORD_FROM = 1.7  # the enemies' strength, in usual Elites, from which a Lord leads them
_FAIR_FROM = 1.2  # from which the leader has a squad, whatever the fit finds
_STRONG_FROM = 1.9  # and from which they can spare a champion
_MIGHTY_FROM = 4.5  # and from which one Lord would fall too soon


class Fighter(NamedTuple):
    attack: float
    blows: float
    defense: float
    wounds: float


_USUAL_ELITE = Fighter(3, _BLOWS, 14, 4)


def _fighter(sheet: Sheet) -> Fighter:
    blows = min(_BLOWS, sheet.energy // max(sheet.strike.energy, ORDER_ENERGY if sheet.squad else 1))
    wounds = min(sheet.wounds, sheet.spec.wounds_left or sheet.wounds) * sheet.count + sheet.fate
    return Fighter(sheet.strike.attack, blows * (_UNDER_ORDERS if sheet.spec.commander else 1), sheet.defense, wounds)


def _side(encounter: Encounter, side: int) -> list[Fighter]:
    sheets = (sheet_of(unit, encounter) for unit in encounter.units if unit.wounds_left != 0)
    return [_fighter(sheet) for sheet in sheets if sheet.side == side and sheet.fights]


def _strength(own: Sequence[Fighter], foes: Sequence[Fighter], fatigue: int) -> float:
    """Lanchester's: the root of the harm that a side deals in a round, times the blows that it can bear."""
    defense, attack = round(fmean(each.defense for each in foes)), round(fmean(each.attack for each in foes))

    def hits(attack: float, defense: float) -> float:
        return max(1, fmean(percent(int(attack) - fatigue * blow, int(defense)) for blow in range(_BLOWS))) / 100

    harm = sum(each.blows * hits(each.attack, defense) for each in own)
    return sqrt(harm * sum(each.wounds / sqrt(hits(attack, each.defense) * hits(attack, defense)) for each in own))


def _ratio(party: Sequence[Fighter], foes: Sequence[Fighter], encounter: Encounter) -> float:
    fatigue = encounter.house_rules.combo_fatigue
    if not party or not foes:
        return float(bool(foes))
    return _strength(foes, party, fatigue) / max(0.01, _strength(party, foes, fatigue))


def ratio(encounter: Encounter) -> float:
    """The strength of the enemies who start on the field, over the party's."""
    return _ratio(_side(encounter, ALLIES), _side(encounter, ENEMIES), encounter)


def party_words(encounter: Encounter, difficulty: str) -> Data:
    sheets = [sheet_of(unit, encounter) for unit in encounter.units if unit.side == "allies"]
    heroes = [sheet for sheet in sheets if sheet.leader]
    elites = RATIOS[difficulty] / _ratio(_side(encounter, ALLIES), [_USUAL_ELITE], encounter)
    rank = "lord" if elites >= _LORD_FROM else "elite"
    rounds, _ = ROUNDS[difficulty]
    has = {
        "exorcist": any("exorcism novice" in sheet.traits for sheet in heroes),
        "blade": any(sheet.can_capture for sheet in heroes),
        "time for an errand": difficulty != "easy" or len(heroes) > 2,  # two cannot also fight in so few rounds
        "fair party": elites >= _FAIR_FROM,
        "strong party": elites >= _STRONG_FROM,
        "mighty party": elites >= _MIGHTY_FROM,
    }
    return has | {
        "rank": rank,
        "wounds": RANGES[rank]["wounds"][rank == "elite"],
        "yoma energy": YOMA_ENERGY[rank][0] + 2 * (rank == "elite"),
        "few": max(2, min(4, round(elites))),
        "turn": 2 if rounds < 4 else 3,
        "wave": 3 if difficulty == "normal" else 2,
        "task": max(2, rounds - 1),
        "stand": rounds + 1,
        "deadline": {"easy": 5, "lethal": 7}.get(difficulty, 6),
        "sturdy": max(2, min(6, round(elites) + 1)),
    }
