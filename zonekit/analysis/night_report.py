"""What the simulation of an adventure found: the chance to get through, and where the night is lost."""

from __future__ import annotations

import pickle
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, NoReturn

from zonekit import games
from zonekit.analysis import nights, plots
from zonekit.analysis.estimates import Rate, change, percent, rate
from zonekit.analysis.nights import Careless, Nights
from zonekit.analysis.pages import CAVEAT, Cell, Content, Page, PageTable, Result, Section, plural
from zonekit.analysis.players import WITH_CARELESS, Contrast, Showing
from zonekit.analysis.progress import Meter, Progress
from zonekit.analysis.report import Report, ending_words
from zonekit.analysis.trials import Trial, seed_of
from zonekit.analysis.workers import batches, counted
from zonekit.model.adventure import Adventure
from zonekit.model.findings import EncounterError
from zonekit.names import suggest, word
from zonekit.play.battle import Battle
from zonekit.play.party import roster_of

_RESULTS = {"win": "allies", "loss": "enemies", "draw": None}


class FightFigures(NamedTuple):
    """Counts of nights. The figures after them are of the nights that reached this fight, and None if none did."""

    title: str
    reached: int
    won: int
    lost: int
    drawn: int
    win_rate: Rate | None
    mean_rounds: float | None
    fallen_before: float | None  # how many of the party's characters, on average


@dataclass(frozen=True, repr=False, eq=False)
class NightReport(Result):
    """Many nights of one adventure. Every interval is a 95% confidence interval."""

    adventure: Adventure
    seed: int
    _jobs: int | None
    _nights: Nights
    seconds: float = 0.0
    interrupted: bool = False
    _is_careless: bool = False
    _careless: Careless | None = None  # if both kinds of players were asked for

    # Its figures

    @property
    def players(self) -> str:
        return "both" if self._careless else "careless" if self._is_careless else "careful"

    @property
    def careless(self) -> NightReport | None:
        """With `players="both"`, the careless players' own report."""
        return self._careless and replace(self, _nights=self._careless.nights, _is_careless=True, _careless=None)

    @property
    def _contrast(self) -> Contrast | None:
        if not (self._careless and (other := self.careless)):
            return None
        careful, careless = (
            Showing(each.win_rate, each.mean_rounds, each.any_falls, each.draws / each.battles)
            for each in (self, other)
        )
        return Contrast(careful, careless, change(self._careless.gained, self._careless.lost, self.battles))

    @property
    def battles(self) -> int:
        """The nights, which is what `simulate` was asked for."""
        return self._nights.count

    @property
    def actions(self) -> int:
        return sum(tally.actions for tally in self._nights.fights)

    @property
    def wins(self) -> dict[str, int]:
        """The allies' are the nights on which they won every fight."""
        return {"allies": self.fights[-1].won, "enemies": sum(fight.lost for fight in self.fights)}

    @property
    def draws(self) -> int:
        return sum(fight.drawn for fight in self.fights)

    @property
    def win_rate(self) -> Rate:
        return rate(self.wins["allies"], self.battles)

    @property
    def mean_rounds(self) -> float:
        """Of a whole night."""
        return sum(tally.mean_rounds * tally.battles for tally in self._nights.fights if tally.battles) / self.battles

    @property
    def fights(self) -> list[FightFigures]:
        found = []
        for index, (fight, tally) in enumerate(zip(self.adventure.fights, self._nights.fights, strict=True)):
            counts = tally.battles, tally.won_by("allies"), tally.won_by("enemies"), tally.won_by(None)
            if tally.battles:
                fallen = self._nights.short[index] / tally.battles
                found.append(FightFigures(fight.title, *counts, tally.win_rate, tally.mean_rounds, fallen))
            else:
                found.append(FightFigures(fight.title, *counts, None, None, None))
        return found

    @property
    def falls(self) -> dict[str, Rate]:
        """The chance of each of the party to fall, in any fight of the night."""
        game = games.game_named(self.adventure.game)
        here = (
            name
            for fight in self.adventure.fights
            for name in roster_of(game, fight).members
            if not fight.unit(name).absent
        )
        return {name: rate(self._nights.falls[name], self.battles) for name in here}

    @property
    def any_falls(self) -> Rate:
        return rate(self._nights.costly, self.battles)

    @cached_property
    def parts(self) -> list[Report | None]:
        """For each fight's own sheet: its summary and its heat, on the nights that reached it."""
        return [
            Report(Trial(fight, self._is_careless), self.seed, self._jobs, tally) if tally.battles else None
            for fight, tally in zip(self.adventure.fights, self._nights.fights, strict=True)
        ]

    # Its nights

    def battle(self, number: int) -> Battle:
        """The last battle of one night, counting from 1. In the Stepper, Back goes on into those before it."""
        if isinstance(number, bool) or not isinstance(number, int) or not 1 <= number <= self.battles:
            raise EncounterError(f"There is no night {number!r}. This run has nights 1 to {self.battles}.")
        return nights.night(self.adventure, seed_of(self.seed, number), careless=self._is_careless)[-1]

    def _endings(self) -> list[dict[str, Any]]:
        """How nights ended, the commonest first."""
        last = len(self.parts)
        found = [
            {"fight": number, **ending._asdict(), "seed": seed_of(self.seed, ending.example)}
            for number, part in enumerate(self.parts, 1)
            for ending in (part.endings if part else ())
            if ending.winner != "allies" or number == last
        ]
        return sorted(found, key=lambda ending: (-ending["battles"], ending["example"]))

    @property
    def examples(self) -> list[str]:
        """The words for which `typical` has a night."""
        winners = {ending["winner"] for ending in self._endings()}
        return [result for result, winner in _RESULTS.items() if winner in winners]

    def typical(self, result: str = "loss") -> Battle:
        """A night that ends in a "win", a "loss" or a "draw" of the commonest kind."""
        wanted = word(str(result))
        if wanted not in _RESULTS:
            raise EncounterError(f'There is no typical "{result}". {suggest(wanted, _RESULTS)}')
        if wanted not in self.examples:
            none = f"There was no {wanted} in {plural(self.battles, 'night')}."
            raise EncounterError(f"{none} Choose from: {', '.join(self.examples)}.")
        return self.battle(next(each["example"] for each in self._endings() if each["winner"] == _RESULTS[wanted]))

    # Further questions

    def more(self, battles: int = 1000, *, progress: Progress = True) -> NightReport:
        """This report with further nights: just what one longer run would have given."""
        numbers = range(self.battles + 1, self.battles + 1 + counted("battles", battles))
        total, careless, size = self._nights, self._careless, len(self.adventure.fights)
        parcels = [
            pickle.dumps((self.adventure, each)) for each in ([False, True] if careless else [self._is_careless])
        ]
        with Meter(progress, len(numbers) * len(parcels), "nights") as meter:
            try:
                with batches(nights.play, parcels, self.seed, numbers, self._jobs, size) as results:
                    for batch, won in results:
                        # One assignment, so that an interruption finds both at the same night.
                        total, careless = total + batch, careless and careless.plus(*next(results), won)
                        meter.advance(batch.count * len(parcels))
            except KeyboardInterrupt:
                if not total.count:
                    raise
        cut_short, seconds = total.count < numbers[-1], self.seconds + meter.seconds
        return replace(self, _nights=total, _careless=careless, seconds=seconds, interrupted=cut_short)

    def compare(self, *variants: object, **options: object) -> NoReturn:
        raise self.adventure.refusal()

    rank = compare

    # Telling it

    def summary(self) -> list[tuple[str, str]]:
        """A few lines for the GM's booklet, as (label, text)."""
        ends = [(each.title, each.lost + each.drawn) for each in self.fights]
        falls = sorted(self.falls.items(), key=lambda each: -each[1].value)[:8]
        lines = [
            ("Gets through", f"{self.win_rate} of {self._played()}"),
            *([contrast.summary()] if (contrast := self._contrast) else []),
            ("Lost at", "; ".join(f"{title}, {percent(count / self.battles)}" for title, count in ends if count)),
            ("Length", f"{self.mean_rounds:.1f} rounds in all, on average"),
            ("Chance to fall", ", ".join(f"{name} {percent(share.value)}" for name, share in falls if share.value)),
            ("Measured", "with the built-in tactics and house rulings, not real players"),
        ]
        return [(label, text) for label, text in lines if text]

    def to_data(self) -> dict[str, Any]:
        """Plain data, as `zonekit simulate --json` prints it."""
        return {
            "title": self.adventure.title,
            "seed": self.seed,
            "battles": self.battles,
            "interrupted": self.interrupted,
            "players": self.players,
            **({"careless": contrast.to_data()} if (contrast := self._contrast) else {}),
            "wins": self.wins,
            "draws": self.draws,
            "win_rate": self.win_rate._asdict(),
            "mean_rounds": self.mean_rounds,
            "fights": [
                each._asdict() | {"win_rate": each.win_rate and each.win_rate._asdict()} for each in self.fights
            ],
            "endings": self._endings(),
            "falls": {name: share._asdict() for name, share in self.falls.items()},
            "any_falls": self.any_falls._asdict(),
            "actions": self.actions,
            "seconds": self.seconds,
            "note": CAVEAT,
        }

    def _played(self) -> str:
        return plural(self.battles, "night") + WITH_CARELESS * self._is_careless

    def _page(self) -> Page:
        fights = self.fights
        ends = [(f"{at}. {each.title}", each.lost + each.drawn, "enemies") for at, each in enumerate(fights, 1)]
        falls = [(name, self._nights.falls[name], "allies") for name in self.falls]
        sections = [
            *([contrast.section()] if (contrast := self._contrast) else []),
            Section(
                "Where the night is lost", [self._shares([*ends, ("Gets through", fights[-1].won, "allies")])], True
            ),
            Section(
                "Chance to fall", [self._shares([*falls, ("Any character", self._nights.costly, "warning")])], True
            ),
            Section("Each fight, on the nights that reach it", [self._each_fight()]),
            Section("How the night ends", [self._how_it_ends()]),
        ]
        verdict = f"The party gets through on {self.win_rate} of {self._played()}."
        title, most, _ = max(ends, key=lambda each: each[1])
        if most and fights[1:]:
            verdict += f" The night is lost most often in fight {title.replace('.', ',', 1)}."
        rule = "A night ends with the first fight that is lost or drawn."
        key = f"{rule} Ranges are 95% confidence intervals. Seed {self.seed}. A report's battle(N) opens example N."
        return Page(self.adventure.title, "Stopped early. " * self.interrupted + verdict, sections, [CAVEAT, key])

    def _shares(self, counts: Sequence[tuple[str, int, str]]) -> PageTable:
        rows: list[list[Content]] = []
        for label, count, colour in counts:
            share = rate(count, self.battles)
            rows.append([label, plots.bar(share, colour), percent(share.value), Cell(share.interval, tone="soft")])
        return PageTable(["", "", "Share", "Range"], "<<>>", rows)

    def _each_fight(self) -> PageTable:
        rows: list[list[Content]] = []
        for at, (each, rest) in enumerate(zip(self.fights, self.adventure.rests, strict=True), 1):
            figures: list[Content] = ["–"] * 4
            if each.win_rate:
                interval = Cell(each.win_rate.interval, tone="soft")
                figures = [
                    f"{each.fallen_before:.1f}",
                    percent(each.win_rate.value),
                    interval,
                    f"{each.mean_rounds:.1f}",
                ]
            rows.append([f"{at}. {each.title}", str(rest or ""), percent(each.reached / self.battles), *figures])
        return PageTable(["", "Rest", "Reached", "Fallen before", "Won", "Range", "Rounds"], "<>>>>>>", rows)

    def _how_it_ends(self) -> PageTable:
        rows: list[list[Content]] = [
            [
                f"Fight {each['fight']}. {ending_words(each['winner'], each['kind'])}",
                percent(each["battles"] / self.battles),
                Cell(str(each["example"]), tone="soft"),
            ]
            for each in self._endings()
        ]
        return PageTable(["", "Share", "Example"], "<>>", rows)
