"""A rough measure of two armies' leaders, from their figures alone. It only tells a fit where to start."""

from collections.abc import Iterable

from zonekit.games.l5r import numbers
from zonekit.games.l5r.builders.muster import LEVELS
from zonekit.games.l5r.design.encounter import Encounter
from zonekit.games.l5r.design.parts import Leader
from zonekit.games.l5r.design.templates import GRADES
from zonekit.games.l5r.dice import outlook
from zonekit.model.fields import Data

# What the enemies deal in a round over what the party does, in the generated fights that have fitted.
RATIOS = {"easy": 0.45, "normal": 0.6, "hard": 0.75, "lethal": 0.85}
# The rounds of the party's best work that its goal takes, likewise.
_TASK = {"easy": 1.0, "normal": 1.4, "hard": 1.7, "lethal": 2.0}
_DEADLINE = 5
_MOST_HARM = 0.3  # of the party's army in a round: more would end the battle before any goal could


def _odds(leader: Leader) -> tuple[float, float]:
    return outlook(leader.ring, leader.tactics, False, numbers.ASSAULT_TN)


def harm(leaders: Iterable[Leader]) -> float:
    """The casualties that they deal in a round, if all of them Assault on plain ground."""
    return sum(
        passing * (leader.command * (1 + (leader.cohort == "infantry")) + bonus)
        for leader in leaders
        for passing, bonus in [_odds(leader)]
    )


def ratio(encounter: Encounter) -> float:
    own = min(harm(encounter.leaders("allies")), _MOST_HARM * encounter.army("allies").strength)
    return harm(encounter.leaders("enemies")) / max(1, own)


def party_words(encounter: Encounter, difficulty: str) -> Data:
    party, army, commander = encounter.leaders("allies"), encounter.army("allies"), encounter.commander("allies")
    dealt, hits, task = harm(party), sum(_odds(leader)[0] for leader in party), _TASK[difficulty]
    grades = list(GRADES)
    grade = grades.index(LEVELS[difficulty].commander) - (dealt < 6) * 2 - (dealt < 16)

    def whole(figure: float, least: int = 1, step: int = 1) -> int:
        return step * max(least, round(figure / step))

    return {
        "commander": commander.name if commander else "",
        "grade": grades[max(0, grade)],
        "lesser grade": grades[max(0, min(grade - 1, grades.index("captain")))],
        "strength": whole(dealt * _DEADLINE, 8, 5),
        "discipline": whole(30 + 2 * dealt, 8, 5),
        "casualties to deal": whole(dealt * task, 3),
        "casualties to storm": whole(dealt * task * 0.45, 2),
        "assaults to land": whole(numbers.CUT_OFF_MOMENTUM * hits * task * 0.8, 1, numbers.CUT_OFF_MOMENTUM),
        "baits": whole(2 * task, 2),
        "casualties to bear": whole(min(dealt * 1.8, army.strength * 0.6), 3),
        "turn": 2,
        "deadline": _DEADLINE,
    }
