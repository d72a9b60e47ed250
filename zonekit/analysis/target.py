"""The fight that a GM wants, and how far a simulation is from it."""

from __future__ import annotations

from math import inf
from typing import NamedTuple

from zonekit.analysis.tally import Tally
from zonekit.model.findings import EncounterError

_ROUND = 0.1  # a round too many or too few is as bad as ten points of win rate


class Target(NamedTuple):
    wins: float
    within: float
    rounds: tuple[float, float] | None  # of the mean length

    @classmethod
    def of(cls, wins: float | str, within: float | str, rounds: tuple[float, float] | float | None) -> Target:
        return cls(_share("wins", wins, 75), _share("within", within, 5), None if rounds is None else _span(rounds))

    def _rounds_off(self, tally: Tally) -> float:
        low, high = self.rounds or (0, inf)
        return max(0, low - tally.mean_rounds, tally.mean_rounds - high)

    def wins_off(self, tally: Tally) -> float:
        """Above 0 if the allies win too often, below if too seldom."""
        off = tally.win_rate.value - self.wins
        return 0 if abs(off) <= self.within + 1e-9 else off

    def met(self, tally: Tally) -> bool:
        return not self.wins_off(tally) and not self._rounds_off(tally)

    def miss(self, tally: Tally) -> float:
        off = tally.win_rate.value - self.wins
        # Where one side wins every battle the win rate shows no slope, but a closer fight is longer, and costs it more.
        closeness = tally.mean_rounds / 20 + (1 if off > 0 else -1) * tally.costly / tally.battles
        lopsided = self.wins_off(tally) and not 0.03 < tally.win_rate.value < 0.97
        return abs(off) + _ROUND * self._rounds_off(tally) - (0.05 * min(closeness, 2) if lopsided else 0)

    def __str__(self) -> str:
        wins = f"the allies win {self.wins * 100:g}% (give or take {self.within * 100:g})"
        if self.rounds is None:
            return wins
        return f"{wins} in {self.rounds[0]:g} to {self.rounds[1]:g} rounds on average"


def _share(name: str, given: float | str, example: int) -> float:
    """0.75, 75 and "75%" are the same."""
    try:
        number = float(given.strip().removesuffix("%") if isinstance(given, str) else given)
    except (TypeError, ValueError):
        number = -1
    share = number / 100 if number > 1 or "%" in str(given) else number
    if not 0 <= share <= 1:
        raise EncounterError(f'`{name}` cannot be {given!r}. Give a share, such as {example / 100} or "{example}%".')
    return share


def _span(given: tuple[float, float] | float) -> tuple[float, float]:
    try:
        if isinstance(given, int | float):
            given = given - 0.5, given + 0.5
        low, high = map(float, () if isinstance(given, str) else given)
    except (TypeError, ValueError):
        low, high = 1, 0
    if not 0 <= low <= high:
        raise EncounterError(f"`rounds` cannot be {given!r}. Give the fewest and the most, such as (3, 5).")
    return low, high
