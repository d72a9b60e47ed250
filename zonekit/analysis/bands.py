"""What a difficulty asks of a fight, and how a sample of its battles stands to that."""

from __future__ import annotations

from math import inf, log, sqrt
from typing import NamedTuple

from zonekit.analysis.tally import Tally
from zonekit.play.kit.game import Game

WINS = {"easy": (0.95, 1.0), "normal": (0.8, 0.95), "hard": (0.55, 0.75), "lethal": (0.25, 0.45)}  # a careful party's
_NEAR_WINS, _NEAR_ROUNDS = 0.05, 0.2  # how far outside its band a fight still counts as in it
_DOUBTED, _SURE = 1.0, 2.2  # standard errors: to give a version up, and to settle for it
_ROUND = 0.15  # a round too many or too few is as bad as this much of the win rate


def _odds(share: float) -> float:
    return log(share / (1 - share))


class Band(NamedTuple):
    wins: tuple[float, float]
    rounds: tuple[float, float] | None

    @classmethod
    def of(cls, game: Game, difficulty: str) -> Band:
        return cls(WINS[difficulty], game.rounds.get(difficulty))

    def lean(self, tally: Tally) -> float:
        """How much too easy it is, in log odds from the band's middle, which change evenly with the enemies' force."""
        return _odds((tally.won_by("allies") + 0.5) / (tally.battles + 1)) - _odds(sum(self.wins) / 2)

    def wins_off(self, tally: Tally) -> float:
        """Above 0 if the party wins too often, below if too seldom."""
        share = tally.win_rate.value
        return share - max(self.wins[0], min(self.wins[1], share))

    def rounds_off(self, tally: Tally) -> float:
        low, high = self.rounds or (0, inf)
        return tally.mean_rounds - max(low - _NEAR_ROUNDS, min(high + _NEAR_ROUNDS, tally.mean_rounds))

    def _error(self, tally: Tally) -> float:
        share = (tally.won_by("allies") + 1) / (tally.battles + 2)
        return sqrt(share * (1 - share) / tally.battles)

    def is_doubted(self, tally: Tally) -> bool:
        return abs(self.wins_off(tally)) > _DOUBTED * self._error(tally)

    def is_sure(self, tally: Tally) -> bool:
        """Whether the win rate is in the band, and other dice would hardly take it far out."""
        share, reach, (low, high) = tally.win_rate.value, _SURE * self._error(tally), self.wins
        is_near = low - _NEAR_WINS <= share - reach and min(1, share + reach) <= high + _NEAR_WINS
        return is_near and not self.wins_off(tally)

    def is_met(self, tally: Tally) -> bool:
        return not self.wins_off(tally) and not self.rounds_off(tally)

    def miss(self, tally: Tally) -> float:
        """The least is the nearest. A figure from few battles is trusted less."""
        return abs(self.wins_off(tally)) + _ROUND * abs(self.rounds_off(tally)) + self._error(tally)

    def __str__(self) -> str:
        low, high = (f"{share * 100:g}" for share in self.wins)
        wins = f"{low}% or more" if self.wins[1] == 1 else f"{low}–{high}%"
        return f"{wins} in {self.rounds[0]:g} to {self.rounds[1]:g} rounds" if self.rounds else wins
