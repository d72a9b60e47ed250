"""What a simulation found, and the further questions that can be put to it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from zonekit.analysis import comparison, playtest, plots
from zonekit.analysis.estimates import Rate, change, percent, rate
from zonekit.analysis.pages import CAVEAT, Cell, Content, Map, Page, PageTable, Result, Section, plural
from zonekit.analysis.players import WITH_CARELESS, Contrast, Showing
from zonekit.analysis.progress import Meter, Progress
from zonekit.analysis.tally import End, Tally
from zonekit.analysis.trials import Trial, seed_of
from zonekit.analysis.workers import Score, counted, run
from zonekit.builders.resolve import Source
from zonekit.draw.overlay import Marker, Overlay
from zonekit.model.encounter import Encounter
from zonekit.model.findings import EncounterError, Findings
from zonekit.model.words import SIDES, TO_COME, Side
from zonekit.names import suggest, word
from zonekit.play.battle import Battle

_RESULTS: dict[str, Side | None] = {"win": "allies", "loss": "enemies", "draw": None}
_EXTREMES = {"shortest": 0, "longest": 1}
_FOES = ("enemies", "wild")
_LABELS: dict[Side | None, str] = {"allies": "Allies win", "enemies": "Enemies win", None: "Draw"}


class Ending(NamedTuple):
    """One way in which battles ended. `example` is the number of such a battle, of middling length."""

    winner: Side | None
    kind: str
    battles: int
    example: int

    @property
    def goal(self) -> bool:
        """Whether an objective ended them. It is no field, since programs unpack the four."""
        return isinstance(self, GoalEnding)


class GoalEnding(Ending):
    __slots__ = ()


@dataclass(frozen=True, repr=False, eq=False)
class Report(Result):
    """Many battles of one encounter. Every interval is a 95% confidence interval."""

    _trial: Trial
    seed: int
    _jobs: int | None
    _tally: Tally
    seconds: float = 0.0
    interrupted: bool = False
    _careless: Score | None = None  # on the same seeds, if both kinds of players were asked for

    # Its figures

    @property
    def encounter(self) -> Encounter:
        return self._trial.encounter

    @property
    def players(self) -> str:
        return "both" if self._careless else "careless" if self._trial.careless else "careful"

    @property
    def careless(self) -> Report | None:
        """With `players="both"`, the careless players' own report."""
        if not self._careless:
            return None
        return replace(self, _trial=Trial(self._trial.start, True), _tally=self._careless.tally, _careless=None)

    @property
    def _contrast(self) -> Contrast | None:
        if not self._careless:
            return None
        tally, gained, lost = self._careless
        careful, careless = (
            Showing(each.win_rate, each.mean_rounds, rate(each.costly, each.battles), each.won_by(None) / each.battles)
            for each in (self._tally, tally)
        )
        return Contrast(careful, careless, change(gained, lost, self.battles))

    @property
    def battles(self) -> int:
        return self._tally.battles

    @property
    def actions(self) -> int:
        return self._tally.actions

    @property
    def wins(self) -> dict[str, int]:
        return {side: self._tally.won_by(side) for side in SIDES}

    @property
    def draws(self) -> int:
        return self._tally.won_by(None)

    @property
    def win_rate(self) -> Rate:
        """The allies'. A draw is not a win."""
        return self._tally.win_rate

    @property
    def mean_rounds(self) -> float:
        return self._tally.mean_rounds

    @property
    def rounds(self) -> dict[int, int]:
        """How many battles ended in each round."""
        return self._lengths(*_LABELS)

    @property
    def endings(self) -> list[Ending]:
        """The commonest first."""
        tally, alike = self._tally, dict[tuple[Side | None, str, bool], list[End]]()
        for end in tally.ends:
            alike.setdefault((end.winner, end.kind, end.goal), []).append(end)
        found = [
            (GoalEnding if goal else Ending)(
                winner, kind, sum(tally.ends[end] for end in ends), tally.first_end[tally.quantile(0.5, ends)]
            )
            for (winner, kind, goal), ends in alike.items()
        ]
        return sorted(found, key=lambda ending: (-ending.battles, ending.example))

    @property
    def falls(self) -> dict[str, Rate]:
        """Each unit's chance to fall: all that stand at the start, and any that arrived later and fell."""
        units = self._trial.scene.units
        later = sorted(self._tally.falls.keys() - {unit.name for unit in units if unit.out != TO_COME})
        names = [unit.name for unit in units if not unit.out] + later
        return {name: rate(self._tally.falls[name], self.battles) for name in names}

    @property
    def any_falls(self) -> Rate:
        """The chance that at least one of the party's characters falls. Squads do not count."""
        return rate(self._tally.costly, self.battles)

    @property
    def heat(self) -> dict[str, float]:
        """The Wounds or casualties of a mean battle, both sides together, by zone."""
        before, blood = self._trial.start.state.toll().blood, self._tally.blood
        zones = dict.fromkeys([*(card.name for card in self._trial.scene.zones if not card.gone), *sorted(blood)])
        return {zone: max(0.0, blood[zone] / self.battles - before.get(zone, 0)) for zone in zones}

    @cached_property
    def advice(self) -> Findings:
        """What a playtester would say, each with its figure and a remedy."""
        return Findings(self.encounter.located(playtest.advice(self._trial, self._tally, self.seed)))

    @property
    def overlay(self) -> Overlay:
        # With its figure, since some ground is reddish of itself.
        zones = {zone: Marker(f"Blood {blood:.1f}", tone="muted") for zone, blood in self.heat.items() if blood >= 0.05}
        return Overlay(zones=zones, heat=self.heat, heat_label="Blood shed")

    def _lengths(self, *winners: Side | None) -> dict[int, int]:
        found: Counter[int] = Counter()
        for end, count in self._tally.ends.items():
            if end.winner in winners:
                found[end.round] += count
        return dict(sorted(found.items()))

    # Its battles

    def battle(self, number: int) -> Battle:
        """One battle of the run, counting from 1, played to its end: for the Stepper, or for a replay."""
        if isinstance(number, bool) or not isinstance(number, int) or not 1 <= number <= self.battles:
            raise EncounterError(f"There is no battle {number!r}. This run has battles 1 to {self.battles}.")
        return self._trial.battle(seed_of(self.seed, number))

    @property
    def examples(self) -> list[str]:
        """The words for which `typical` has a battle."""
        return [result for result, winner in _RESULTS.items() if self._tally.won_by(winner)] + list(_EXTREMES)

    def typical(self, result: str = "loss") -> Battle:
        """A "win", "loss" or "draw" of the commonest kind and middling length; or the "shortest" or "longest"."""
        wanted = word(str(result))
        if wanted in _EXTREMES:
            return self.battle(self._tally.first_end[self._tally.quantile(_EXTREMES[wanted])])
        if wanted not in _RESULTS:
            raise EncounterError(f'There is no typical "{result}". {suggest(wanted, [*_RESULTS, *_EXTREMES])}')
        if wanted not in self.examples:
            none = f"There was no {wanted} in {plural(self.battles, 'battle')}."
            raise EncounterError(f"{none} Choose from: {', '.join(self.examples)}.")
        return self.battle(next(each.example for each in self.endings if each.winner == _RESULTS[wanted]))

    # Further questions

    def more(self, battles: int = 1000, *, progress: Progress = True) -> Report:
        """This report with further battles: just what one longer run would have given."""
        numbers = range(self.battles + 1, self.battles + 1 + counted("battles", battles))
        trials = [self._trial, Trial(self._trial.start, True)] if self._careless else [self._trial]
        with Meter(progress, len(numbers) * len(trials)) as meter:
            (score, *others), _ = run(trials, self.seed, numbers, self._jobs, meter)
        if not (tally := self._tally + score.tally).battles:
            raise KeyboardInterrupt
        cut_short = score.tally.battles < len(numbers)
        careless, seconds = self._careless and self._careless.plus(others[0]), self.seconds + meter.seconds
        return replace(self, _tally=tally, _careless=careless, seconds=seconds, interrupted=cut_short)

    def compare(
        self, *variants: Source | Mapping[str, Source], battles: int | None = None, progress: Progress = True
    ) -> comparison.Comparison:
        """Play other versions on the same seeds: `compare(foggy, dry)`, or by name, `compare({"Fog": foggy})`."""
        count = self.battles if battles is None else battles
        return comparison.compare(self._trial, variants, self.seed, count, self._jobs, progress)

    def rank(self, battles: int | None = None, *, progress: Progress = True) -> comparison.Comparison:
        """What matters: leave out each gimmick and each enemy in turn, on the same seeds, and see the win rate move."""
        count = self.battles if battles is None else battles
        return comparison.rank(self._trial, self.seed, count, self._jobs, progress)

    # Telling it

    def summary(self) -> list[tuple[str, str]]:
        """A few lines for the GM's sheet, as (label, text)."""
        party = {unit.name for unit in self._trial.scene.units if unit.side == "allies"}
        falls = sorted(((share, name) for name, share in self.falls.items() if name in party), reverse=True)
        hottest = sorted(self.heat.items(), key=lambda zone: -zone[1])[:3]
        endings = [
            f"{ending_words(each.winner, each.kind)}, {percent(each.battles / self.battles)}"
            for each in self.endings[:3]
        ]
        lines = [
            ("Allies win", f"{self.win_rate} of {plural(self.battles, 'battle')}{self._terms()}"),
            *([contrast.summary()] if (contrast := self._contrast) else []),
            ("Length", self._length()),
            ("Endings", "; ".join(endings)),
            ("Chance to fall", ", ".join(f"{name} {percent(share.value)}" for share, name in falls[:8] if share.value)),
            ("Most blood", ", ".join(zone for zone, blood in hottest if blood)),
            ("Measured", "with the built-in tactics and house rulings, not real players"),
        ]
        return [(label, text) for label, text in lines if text]

    def to_data(self) -> dict[str, Any]:
        """Plain data, as `zonekit simulate --json` prints it."""
        return {
            "title": self.encounter.title,
            "seed": self.seed,
            "battles": self.battles,
            "interrupted": self.interrupted,
            "players": self.players,
            **({"careless": contrast.to_data()} if (contrast := self._contrast) else {}),
            "wins": self.wins,
            "draws": self.draws,
            "win_rate": self.win_rate._asdict(),
            "mean_rounds": self.mean_rounds,
            "rounds": {str(number): count for number, count in self.rounds.items()},
            "endings": [
                ending._asdict() | {"goal": ending.goal, "seed": seed_of(self.seed, ending.example)}
                for ending in self.endings
            ],
            "advice": [finding.to_data() for finding in self.advice],
            "falls": {name: share._asdict() for name, share in self.falls.items()},
            "any_falls": self.any_falls._asdict(),
            "heat": self.heat,
            "actions": self.actions,
            "seconds": self.seconds,
            "note": CAVEAT,
        }

    def _terms(self) -> str:
        midway = f", played on from round {self._trial.start.round}" if self._trial.midway else ""
        return midway + WITH_CARELESS * self._trial.careless

    def _length(self) -> str:
        low, high = (self._tally.quantile(share).round for share in (0.1, 0.9))
        most = f"round {low}" if low == high else f"rounds {low} to {high}"
        return f"{self.mean_rounds:.1f} rounds on average; at least four in five end in {most}"

    def _page(self) -> Page:
        series = [
            (label, winner or "muted", {at: count / self.battles for at, count in self._lengths(winner).items()})
            for winner, label in _LABELS.items()
        ]
        endings = [
            (ending_words(each.winner, each.kind), each.battles, each.winner or "muted", each.example)
            for each in self.endings
        ]
        hottest = [(zone, blood) for zone, blood in sorted(self.heat.items(), key=lambda zone: -zone[1]) if blood]
        blood = ", ".join(f"{zone} {blood:.1f}" if blood >= 0.05 else f"{zone} <0.1" for zone, blood in hottest)
        wins = [(label, self._tally.won_by(winner), winner or "muted", None) for winner, label in _LABELS.items()]
        sections = [
            *([contrast.section()] if (contrast := self._contrast) else []),
            *([Section("What a playtester would say", [each.message for each in self.advice])] if self.advice else []),
            Section("Who wins", [self._table(wins)], narrow=True),
            Section("How long it takes", [f"{self._length()}.", plots.lengths(series)], narrow=True),
            Section("How it ends", [self._table(endings)], narrow=True),
            Section("Chance to fall", self._fallen(), narrow=True),
            Section(
                "Where the blood is shed",
                [
                    f"Wounds or casualties in an average battle: {blood or 'none'}.",
                    Map(self._trial.scene, self.overlay),
                ],
            ),
        ]
        stopped = "Stopped early. " if self.interrupted else ""
        verdict = f"The allies win {self.win_rate} of {plural(self.battles, 'battle')}{self._terms()}."
        key = f"Ranges are 95% confidence intervals. Seed {self.seed}. A report's battle(N) opens example N."
        return Page(self.encounter.title, stopped + verdict, sections, [CAVEAT, key])

    def _fallen(self) -> list[str | PageTable]:
        tally, units = self._tally, [unit for unit in self._trial.scene.units if not unit.out]
        if not any(tally.falls[unit.name] for unit in units):
            return ["Nobody who stands at the start fell in any battle."]
        friends = [
            (u.name, tally.falls[u.name], u.side, tally.first_fall.get(u.name)) for u in units if u.side not in _FOES
        ]
        enemies, wild = (
            ", ".join(f"{u.name} {percent(tally.falls[u.name] / self.battles)}" for u in units if u.side == side)
            for side in _FOES
        )
        table = self._table([*friends, ("Any character", tally.costly, "warning", None)])
        return [table, f"Enemies: {enemies or 'none at the start'}.{wild and f' Wild creatures: {wild}.'}"]

    def _table(self, counts: Sequence[tuple[str, int, str, int | None]]) -> PageTable:
        """From a label, a count of battles, a colour and an example for each row."""
        rows: list[list[Content]] = []
        for label, count, colour, example in counts:
            share = rate(count, self.battles)
            figures: list[Content] = [
                percent(share.value),
                Cell(share.interval, tone="soft"),
                Cell(str(example or ""), tone="soft"),
            ]
            rows.append([label, plots.bar(share, colour), *figures])
        has_examples = any(example for *_, example in counts)
        return PageTable(["", "", "Share", "Range", "Example" if has_examples else ""], "<<>>>", rows)


def ending_words(winner: Side | None, kind: str) -> str:
    return f"{_LABELS[winner]}: {kind}"
