"""The few words that every game shares."""

from typing import Literal

from zonekit.model.findings import EncounterError
from zonekit.names import suggest, word

Side = Literal["allies", "enemies", "neutral", "wild"]
Audience = Literal["gm", "players"]
LinkKind = Literal["path", "engagement", "passage", "blocked"]

SIDES: tuple[Side, Side] = ("allies", "enemies")
DIFFICULTIES = ("easy", "normal", "hard", "lethal")
TO_COME = "still to come"  # why a reinforcement's Token is out


def other(side: Side) -> Side:
    """The side that `side` fights. Neutrals are the enemies' prey."""
    return "allies" if side == "enemies" else "enemies"


def difficulty_named(stated: object) -> str:
    if (found := word(str(stated))) not in DIFFICULTIES:
        raise EncounterError(f'There is no difficulty "{stated}". {suggest(str(stated), DIFFICULTIES)}')
    return found


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or f'{one}s'}"
