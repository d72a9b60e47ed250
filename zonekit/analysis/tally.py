"""What is kept of many battles: counts, whose size does not depend on how many were played."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from zonekit.analysis.estimates import Rate, rate
from zonekit.model.words import Side
from zonekit.play.actions import Outcome, Toll


class End(NamedTuple):
    winner: Side | None
    kind: str
    round: int
    goal: bool = False  # an objective ended it


@dataclass
class Tally:
    """All whole numbers, so a sum is the same however the battles were shared out."""

    battles: int = 0
    actions: int = 0
    costly: int = 0  # battles in which one of the party's characters fell
    ends: Counter[End] = field(default_factory=Counter)
    falls: Counter[str] = field(default_factory=Counter)
    blood: Counter[str] = field(default_factory=Counter)
    goals: Counter[str] = field(default_factory=Counter)  # the battles that each objective ended
    events: Counter[int] = field(default_factory=Counter)  # those in which each event happened
    action: Counter[str] = field(default_factory=Counter)  # those in which a zone was entered, or blood was shed there
    # The number of the first battle of each sort.
    first_end: dict[End, int] = field(default_factory=dict)
    first_fall: dict[str, int] = field(default_factory=dict)

    def count(self, number: int, outcome: Outcome, toll: Toll, actions: int, characters: frozenset[str]) -> None:
        end = End(outcome.winner, outcome.kind, outcome.round, bool(toll.goal))
        self.battles += 1
        self.actions += actions
        self.costly += not characters.isdisjoint(toll.fallen)
        self.ends[end] += 1
        self.first_end.setdefault(end, number)
        self.blood.update(toll.blood)
        self.goals[toll.goal] += 1
        self.events.update(toll.events)
        self.action.update(toll.entered.union(zone for zone, blood in toll.blood.items() if blood))
        for name in dict.fromkeys(toll.fallen):
            self.falls[name] += 1
            self.first_fall.setdefault(name, number)

    def __add__(self, later: Tally) -> Tally:
        return Tally(
            self.battles + later.battles,
            self.actions + later.actions,
            self.costly + later.costly,
            self.ends + later.ends,
            self.falls + later.falls,
            self.blood + later.blood,
            self.goals + later.goals,
            self.events + later.events,
            self.action + later.action,
            later.first_end | self.first_end,
            later.first_fall | self.first_fall,
        )

    def won_by(self, winner: Side | None) -> int:
        return sum(count for end, count in self.ends.items() if end.winner == winner)

    @property
    def win_rate(self) -> Rate:
        return rate(self.won_by("allies"), self.battles)

    @property
    def mean_rounds(self) -> float:
        return sum(end.round * count for end, count in self.ends.items()) / self.battles

    def quantile(self, share: float, among: list[End] | None = None) -> End:
        """The end of the battle that is this far along, with the battles in order of length."""
        ends = sorted(among or self.ends, key=lambda end: (end.round, self.first_end[end]))
        left = share * sum(self.ends[end] for end in ends)
        for end in ends[:-1]:
            if (left := left - self.ends[end]) <= 0:
                return end
        return ends[-1]
