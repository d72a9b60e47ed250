"""Searching for the fewest changes to the enemy force that give the fight which a GM wants."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from zonekit.analysis.estimates import percent
from zonekit.analysis.pages import CAVEAT, Page, Result, Section, Table, plural
from zonekit.analysis.progress import Meter, Progress
from zonekit.analysis.report import Report
from zonekit.analysis.tally import Tally
from zonekit.analysis.target import Target
from zonekit.analysis.trials import Trial
from zonekit.analysis.workers import counted, run
from zonekit.builders.cookbook import seed_from
from zonekit.builders.resolve import Source, resolve
from zonekit.model.encounter import Encounter

# The heats of one step: how many of the best go on, and the share of `battles` that they have had by its end.
_HEATS = ((None, 0.05), (8, 0.2), (3, 0.5))
_FEWEST = 25


class Proposal(NamedTuple):
    """`report` is from seeds that had no part in choosing it."""

    changes: tuple[str, ...]
    encounter: Encounter
    report: Report


@dataclass(frozen=True, repr=False, eq=False)
class Tuning(Result):
    """Each of `proposals` reaches the target, and the nearest comes first. If none does, see `closest`."""

    target: Target
    before: Report
    proposals: Sequence[Proposal]
    closest: Proposal
    tried: int
    seed: int
    interrupted: bool
    _steps: int

    @property
    def reached(self) -> bool:
        return bool(self.proposals)

    @property
    def encounter(self) -> Encounter | None:
        """That of the first proposal."""
        return self.proposals[0].encounter if self.proposals else None

    def to_data(self) -> dict[str, Any]:
        def plain(proposal: Proposal) -> dict[str, Any]:
            return {"changes": list(proposal.changes), "report": proposal.report.to_data()}

        return {
            **{name: getattr(self, name) for name in ("reached", "tried", "seed", "interrupted")},
            "target": self.target._asdict(),
            "before": self.before.to_data(),
            "proposals": [plain(proposal) for proposal in self.proposals],
            "closest": plain(self.closest),
        }

    def _page(self) -> Page:
        def rows(label: str, changes: Sequence[str], report: Report) -> list[list[str]]:
            figures = [str(report.win_rate), f"{report.mean_rounds:.1f}", percent(report.any_falls.value)]
            first, *rest = changes or [""]
            return [[label, first, *figures], *(["", change, "", "", ""] for change in rest)]

        shown = [(f"Proposal {number}", each) for number, each in enumerate(self.proposals, 1)]
        table = rows("As it is", (), self.before)
        for label, proposal in shown or [("Closest", self.closest)]:
            table += rows(label, proposal.changes, proposal.report) if proposal.changes else []
        if self.reached and not self.closest.changes:
            verdict = "The encounter meets it as it is."
        elif self.reached:
            verdict = (
                f"{plural(len(self.closest.changes), 'change')} to the enemies will do it, as fresh seeds confirm."
            )
        elif self.interrupted:
            verdict = "The search was stopped before it had reached it."
        else:
            verdict = (
                f"No change to the enemies was found that reaches it, in {plural(self._steps, 'step')}. "
                "Allow more `changes`, widen the target, or change the map or the objectives."
            )
        method = f"{plural(self.tried, 'version')} tried, from seed {self.seed}. Ranges are 95% confidence intervals."
        heads = ["", "Changes", "Allies win", "Rounds", "A character falls"]
        sections = [Section("The enemy force", [Table(heads, "<<>>>", table)])]
        return Page(self.before.encounter.title, f"The target: {self.target}. {verdict}", sections, [CAVEAT, method])


@dataclass
class _Version:
    changes: tuple[str, ...]
    trial: Trial
    tally: Tally = field(default_factory=Tally)


class _Search:
    """Each step tries every single change to the best version so far, and spends more battles on those that promise."""

    def __init__(self, target: Target, battles: int, seed: int, jobs: int | None, meter: Meter) -> None:
        self.target, self.battles, self.seed, self.jobs, self.meter = target, battles, seed, jobs, meter
        self.seen: set[str] = set()
        self.measured: list[Proposal] = []
        self.steps = 0
        self._runs = 0

    def measure(self, version: _Version) -> Report:
        """On a seed of its own: the best of many versions owes some of its lead to luck."""
        self._runs += 1
        seed, began = self.seed + self._runs, self.meter.seconds
        (score,), interrupted = run([version.trial], seed, range(1, self.battles + 1), self.jobs, self.meter)
        report = Report(version.trial, seed, self.jobs, score.tally, self.meter.seconds - began, interrupted)
        if report.battles and not (interrupted and self.measured):
            self.measured.append(Proposal(version.changes, version.trial.encounter, report))
        if interrupted:
            raise KeyboardInterrupt
        return report

    def confirmed(self) -> list[Proposal]:
        return [each for each in self.measured if not each.report.interrupted and self.target.met(each.report._tally)]

    def is_new(self, encounter: Encounter) -> bool:
        known = len(self.seen)
        self.seen.add(json.dumps(encounter.model_dump(mode="json"), sort_keys=True))
        return len(self.seen) > known

    def neighbours(self, version: _Version) -> list[_Version]:
        """In the direction that the win rate calls for; in both, if only the length is wrong."""
        off, start = self.target.wins_off(version.tally), version.trial.start
        return [
            _Version((*version.changes, text), Trial(encounter))
            for harder in ([off > 0] if off else [True, False])
            for text, encounter in start.game.adjustments(start.encounter, harder)
            if self.is_new(encounter)
        ]

    def race(self, versions: list[_Version], steps_left: int) -> list[_Version]:
        """The finalists, best first. All play the same seeds, so luck counts for little between them."""
        heats = [(places, min(self.battles, max(_FEWEST, round(share * self.battles)))) for places, share in _HEATS]
        before = [0, *(battles for _, battles in heats)]
        cost = sum(
            len(versions[:places]) * (battles - had) for (places, battles), had in zip(heats, before, strict=False)
        )
        self.meter.total = self.meter.done + cost * steps_left + self.battles
        for (places, battles), had in zip(heats, before, strict=False):
            versions = versions[:places]
            scores, interrupted = run(
                [each.trial for each in versions], self.seed, range(had + 1, battles + 1), self.jobs, self.meter
            )
            if interrupted:
                raise KeyboardInterrupt
            for version, score in zip(versions, scores, strict=True):
                version.tally += score.tally
            versions.sort(key=lambda version: self.target.miss(version.tally))
        return versions

    def go(self, version: _Version, most: int) -> None:
        self.is_new(version.trial.encounter)
        version.tally = self.measure(version)._tally
        unconfirmed: list[_Version] = []
        try:
            while self.steps < most and not self.confirmed() and (versions := self.neighbours(version)):
                finalists = self.race(versions, most - self.steps)
                self.steps += 1
                version = finalists[0]
                if not self.target.met(version.tally):
                    unconfirmed.append(version)
                for each in finalists:
                    if self.target.met(each.tally):
                        each.tally += self.measure(each)._tally
        except KeyboardInterrupt:
            # There is no time for fresh seeds, but the GM keeps the way that the search had come.
            for each in unconfirmed:
                report = Report(each.trial, self.seed, self.jobs, each.tally, interrupted=True)
                self.measured.append(Proposal(each.changes, each.trial.encounter, report))
            raise
        if unconfirmed and not self.confirmed():
            self.measure(min(unconfirmed, key=lambda each: self.target.miss(each.tally)))


def tune(
    source: Source,
    wins: float | str = 0.75,
    rounds: tuple[float, float] | float | None = None,
    *,
    within: float | str = 0.05,
    changes: int = 8,
    battles: int = 1000,
    seed: int | None = None,
    jobs: int | None = None,
    progress: Progress = True,
) -> Tuning:
    """Propose the fewest changes to the enemy force that give this fight: `tune(ambush, wins=0.75, rounds=(3, 5))`.

    wins, within: the allies' win rate, and how far from it will do.
    rounds: the least and the most that the mean length may be.
    changes: the most single changes to make.
    battles: how many confirm a proposal, on fresh seeds. The search spends in proportion.

    The other options are those of `simulate`. If it is interrupted, it returns what it has found so far.
    """
    target, most, start = Target.of(wins, within, rounds), counted("changes", changes), Trial(resolve(source))
    interrupted = False
    with Meter(progress, counted("battles", battles)) as meter:
        search = _Search(target, battles, seed_from(seed), jobs, meter)
        try:
            search.go(_Version((), start), most)
        except KeyboardInterrupt:
            if not search.measured:
                raise
            interrupted = True
    proposals = sorted(search.confirmed(), key=lambda each: target.miss(each.report._tally))
    closest = min(proposals or search.measured, key=lambda each: target.miss(each.report._tally))
    before = search.measured[0].report
    return Tuning(target, before, proposals, closest, len(search.seen) - 1, search.seed, interrupted, search.steps)
