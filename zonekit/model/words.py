"""The few words that every game shares."""

from typing import Literal

Side = Literal["allies", "enemies", "neutral"]
Audience = Literal["gm", "players"]
LinkKind = Literal["path", "engagement", "passage", "blocked"]

SIDES: tuple[Side, Side] = ("allies", "enemies")
DIFFICULTIES = ("easy", "normal", "hard", "lethal")
TO_COME = "still to come"  # why a reinforcement's Token is out


def other(side: Side) -> Side:
    """The side that `side` fights. Neutrals are the enemies' prey."""
    return "allies" if side == "enemies" else "enemies"
