"""Sampled figures, each with its 95% confidence interval."""

from __future__ import annotations

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

_DOUBT = 0.05


class Rate(NamedTuple):
    """A share, from 0 to 1."""

    value: float
    low: float
    high: float

    @property
    def interval(self) -> str:
        return f"{percent(self.low)[:-1]}–{percent(self.high)}"

    def __repr__(self) -> str:
        return f"{percent(self.value)} ({self.interval})"


class Change(NamedTuple):
    """The difference between two shares, from -1 to 1."""

    value: float
    low: float
    high: float

    @property
    def clear(self) -> bool:
        """Whether it is more than the dice would give by luck."""
        return self.low > 0 or self.high < 0

    def __repr__(self) -> str:
        return f"{self.value * 100:+z.1f} ({self.low * 100:+.1f} to {self.high * 100:+.1f})"


def percent(share: float) -> str:
    """Only what never happens prints as 0%, and only what always does as 100%."""
    if 0 < share < 0.0005 or 0.9995 <= share < 1:
        return "<0.1%" if share < 0.5 else ">99.9%"
    return f"{share:.1%}" if 0 < share < 0.01 or 0.99 < share < 1 else f"{share:.0%}"


def _z(questions: int = 1) -> float:
    return NormalDist().inv_cdf(1 - _DOUBT / 2 / questions)


def rate(count: int, battles: int) -> Rate:
    """Wilson's interval, which stays honest near 0 and 1."""
    z, share = _z(), count / battles
    centre = (count + z * z / 2) / (battles + z * z)
    reach = z * sqrt(battles * share * (1 - share) + z * z / 4) / (battles + z * z)
    return Rate(share, centre - reach if count else 0.0, centre + reach if count < battles else 1.0)


def change(gained: int, lost: int, battles: int, questions: int = 1) -> Change:
    """Bonett and Price's interval for paired trials, from the pairs that went different ways.

    Of twenty useless gimmicks one would stand out by luck, so the doubt is shared among the `questions` (Bonferroni).
    """
    up, down = (gained + 1) / (battles + 2), (lost + 1) / (battles + 2)
    reach = _z(questions) * sqrt((up + down - (up - down) ** 2) / (battles + 2))
    return Change((gained - lost) / battles, max(-1.0, up - down - reach), min(1.0, up - down + reach))
