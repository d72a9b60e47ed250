"""What a unit may do, what it would cost, and how a battle ends."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from zonekit.model.words import Side


class Action(NamedTuple):
    """Every game has `move` (to a zone), `attack` (on a unit), `pass`, and `proceed` (nobody's turn: a lull)."""

    kind: str
    unit: str = ""
    target: str = ""
    options: Mapping[str, Any] | None = None

    def __str__(self) -> str:
        return " ".join(part for part in (f"{self.unit}:" if self.unit else "", self.kind, self.target) if part)


PROCEED = Action("proceed")
# These move the battle on without anybody doing anything.
IDLE = frozenset({"pass", "proceed"})


@dataclass(frozen=True, slots=True)
class Quote:
    """An action's price and chance, with the reason for each number. If it is refused, `reasons` says why."""

    action: Action
    label: str  # "Move to Bridge"
    allowed: bool
    energy: int | None = None
    target: int | None = None  # None if there is no roll
    modifier: int | None = None
    chance: Fraction = Fraction(0)
    reasons: tuple[str, ...] = ()
    zone: str | None = None  # where on the map it is aimed
    unit: str | None = None  # and at whom
    danger: float = 0.0  # for a move: the harm to expect from arriving and staying a round, in the game's own measure
    cost: str = ""  # what else it costs for certain: "5 panic"

    def __str__(self) -> str:
        if not self.allowed:
            return f"{self.label}: refused. {' '.join(self.reasons)}"
        cost = f"{self.energy} Energy, " if self.energy is not None else ""
        roll = "no roll" if self.target is None else f"target {self.target}, {float(self.chance):.0%}"
        return f"{self.label}: {cost}{roll}. {' '.join(self.reasons)}".strip()


class Refused(ValueError):
    """An action or an answer that the rules do not allow. It says why, and nothing has changed."""

    def _render_traceback_(self) -> list[str]:
        return [f"Refused: {self}"]


class Outcome(NamedTuple):
    winner: Side | None  # None for a draw
    reason: str
    round: int
    kind: str  # a few words that are the same for all battles that end this way: "hold Bridge", "round limit"

    def __str__(self) -> str:
        reason = re.sub(f"^the {self.winner} ", "they ", self.reason)
        return f"{f'The {self.winner} win' if self.winner else 'A draw'} in round {self.round}: {reason}"


class Toll(NamedTuple):
    """What a battle has cost so far, and what has come into it."""

    fallen: tuple[str, ...]
    blood: Mapping[str, int]  # Wounds or casualties, by zone
    entered: frozenset[str] = frozenset()  # the zones that anybody has come into
    events: tuple[int, ...] = ()  # the numbers of those that have happened
    goal: str = ""  # the key of the objective that ended it, unless that was merely to beat everybody
