"""How well the party plays in a simulation, and how much that matters."""

from __future__ import annotations

from math import ceil, floor
from typing import Any, NamedTuple

from zonekit.analysis import plots
from zonekit.analysis.estimates import Change, Rate, percent
from zonekit.analysis.pages import Cell, Content, PageTable, Section
from zonekit.model.findings import EncounterError
from zonekit.names import word

PLAYERS = ("careful", "careless", "both")
WITH_CARELESS = ", with careless players"
_LITTLE, _MUCH = 10, 15  # wins in 100; the whole interval must lie beyond one to earn its word


def players_named(given: object) -> str:
    if (players := word(str(given))) not in PLAYERS:
        raise EncounterError(f'`players` cannot be {given!r}. Give "careful", "careless" or "both".')
    return players


class Showing(NamedTuple):
    win_rate: Rate
    mean_rounds: float
    any_falls: Rate
    drawn: float  # a share, shown since a stalemate is not a defeat


class Contrast(NamedTuple):
    """Careful and careless play on the same seeds."""

    careful: Showing
    careless: Showing
    change: Change  # of the win rate, from careful to careless

    @property
    def verdict(self) -> str:
        if not self.change.clear:
            gain, cost = (ceil(100 * bound) for bound in (self.change.high, -self.change.low))
            return (
                "Any effect of choices on who wins is too small to tell from luck: "
                f"in 100 tries, careless play might win up to {cost} fewer or {gain} more."
            )
        gap = max(1, round(100 * abs(self.change.value)))
        # Rounded outwards, so that the words never claim more than the interval does.
        low, high = sorted(100 * abs(bound) for bound in (self.change.low, self.change.high))
        least, most = floor(low), ceil(high)
        if self.change.value > 0:
            return f"Caution does not pay here: in 100 tries, careless play wins about {gap} more ({least} to {most})."
        degree = " a great deal" if least >= _MUCH else " a little" if most <= _LITTLE else ""
        return f"Choices matter{degree} here: in 100 tries, careless play wins about {gap} fewer ({least} to {most})."

    def summary(self) -> tuple[str, str]:
        win_rate, rounds, _, drawn = self.careless
        draws = f"draw {percent(drawn)}, " if drawn else ""
        figures = f"win {win_rate}, {draws}and take {rounds:.1f} rounds on average."
        return "Careless players", f"{figures} {self.verdict} The other lines are of careful players."

    def to_data(self) -> dict[str, Any]:
        return {
            "win_rate": self.careless.win_rate._asdict(),
            "drawn": self.careless.drawn,
            "mean_rounds": self.careless.mean_rounds,
            "any_falls": self.careless.any_falls._asdict(),
            "change": self.change._asdict(),
            "clear": self.change.clear,
            "verdict": self.verdict,
        }

    def section(self) -> Section:
        def row(label: str, showing: Showing) -> list[Content]:
            wins, rounds, falls, drawn = showing
            share = plots.bar(wins, "allies"), percent(wins.value), Cell(wins.interval, tone="soft")
            return [label, *share, percent(drawn), f"{rounds:.1f}", percent(falls.value)]

        heads = ["Players", "", "Win", "Range", "Draw", "Rounds", "A character falls"]
        table = PageTable(heads, "<<>>>>>", [row("Careful", self.careful), row("Careless", self.careless)])
        key = "Careless players hit whatever is nearest and ignore the ground. All else below is of careful players."
        return Section("How much choices matter", [self.verdict, table, key])
