"""The figures that a generated mass battle starts from, by a rough measure of the party."""

from collections.abc import Iterable

from zonekit.games.l5r import numbers
from zonekit.games.l5r.builders.muster import LEVELS
from zonekit.games.l5r.design.encounter import Encounter
from zonekit.games.l5r.design.parts import Leader
from zonekit.games.l5r.design.templates import GRADES
from zonekit.games.l5r.dice import outlook
from zonekit.model.fields import Data

# The rounds of the party's best work that its goal takes.
_TASK = {"easy": 1.8, "normal": 2.3, "hard": 2.6, "lethal": 2.9}
_DEADLINE = 5
_WEAK = 6  # casualties in a round: a party that deals fewer meets the least of leaders


def _odds(leader: Leader) -> tuple[float, float]:
    return outlook(leader.ring, leader.tactics, False, numbers.ASSAULT_TN)


def _harm(leaders: Iterable[Leader]) -> float:
    """The casualties that they deal in a round, if all of them Assault on plain ground."""
    total = 0.0
    for leader in leaders:
        passing, bonus = _odds(leader)
        total += passing * (leader.command * (2 if leader.cohort == "infantry" else 1) + bonus)
    return total


def party_words(encounter: Encounter, difficulty: str) -> Data:
    party, army, commander = encounter.leaders("allies"), encounter.army("allies"), encounter.commander("allies")
    dealt, hits, task = _harm(party), sum(_odds(leader)[0] for leader in party), _TASK[difficulty]
    grades = list(GRADES)
    grade = grades.index(LEVELS[difficulty].commander) - 1 - 2 * (dealt < _WEAK)

    def whole(figure: float, least: int = 1, step: int = 1) -> int:
        return step * max(least, round(figure / step))

    sizes = {"three leaders": 3, "four leaders": 4, "five leaders": 5}
    return {name: len(party) >= size for name, size in sizes.items()} | {
        "commander": commander.name if commander else "",
        "grade": grades[max(0, grade)],
        "lesser grade": grades[max(0, min(grade - 1, grades.index("sergeant")))],
        "strength": whole(dealt * _DEADLINE, 8, 5),
        "discipline": whole(30 + 2 * dealt, 8, 5),
        "great strength": whole(dealt * _DEADLINE * 1.6, 12, 5),
        "great discipline": whole(65 + 2.5 * dealt, 8, 5),
        "casualties to deal": whole(dealt * task, 3),
        "casualties to storm": whole(dealt * task * 0.45, 2),
        "assaults to land": whole(numbers.CUT_OFF_MOMENTUM * hits * task * 0.8, 1, numbers.CUT_OFF_MOMENTUM),
        "baits": whole(len(party) * task * 0.8, 2),
        "casualties to bear": whole(army.strength * min(0.6, len(party) / 8), 3),
        "assaults to bear": numbers.CUT_OFF_MOMENTUM * (len(party) + 3),
        "casualties to hold": 4 * min(5, len(party)),
        "turn": 2,
        "deadline": _DEADLINE,
    }
