"""Searching for the fewest changes that give the fight which a GM wants."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from zonekit.analysis.progress import Meter
from zonekit.analysis.report import Report
from zonekit.analysis.steps import Steps, extended, listed, retaken
from zonekit.analysis.tally import Tally
from zonekit.analysis.target import Target
from zonekit.analysis.trials import Trial
from zonekit.analysis.workers import run
from zonekit.model.encounter import Encounter

# The heats of one step: how many of the best go on, and the share of `battles` that they have had by its end.
_HEATS = ((None, 0.05), (8, 0.2), (3, 0.5))
_FEWEST = 25


class Proposal(NamedTuple):
    """`report` is from seeds that had no part in choosing it."""

    changes: tuple[str, ...]
    encounter: Encounter
    report: Report


class Measured(NamedTuple):
    """A proposal, and the counts behind its report."""

    proposal: Proposal
    tally: Tally


@dataclass
class Version:
    steps: Steps
    trial: Trial
    tally: Tally = field(default_factory=Tally)

    @property
    def changes(self) -> tuple[str, ...]:
        return listed(self.steps)


class Search:
    """Each step tries every single change to the best version so far, and spends more battles on those that promise."""

    def __init__(self, target: Target, battles: int, seed: int, jobs: int | None, meter: Meter) -> None:
        self.target, self.battles, self.seed, self.jobs, self.meter = target, battles, seed, jobs, meter
        self.seen: set[str] = set()
        self.measured: list[Measured] = []
        self.steps = 0
        self._runs = 0
        self._steps_to: dict[tuple[str, ...], Steps] = {}

    def measure(self, version: Version) -> Tally:
        """On a seed of its own: the best of many versions owes some of its lead to luck."""
        self._runs += 1
        self._steps_to[version.changes] = version.steps
        seed, began = self.seed + self._runs, self.meter.seconds
        (score,), interrupted = run([version.trial], seed, range(1, self.battles + 1), self.jobs, self.meter)
        report = Report(version.trial, seed, self.jobs, score.tally, self.meter.seconds - began, interrupted)
        if report.battles and not (interrupted and self.measured):
            self.measured.append(Measured(Proposal(version.changes, version.trial.encounter, report), score.tally))
        if interrupted:
            raise KeyboardInterrupt
        return score.tally

    def confirmed(self) -> list[Measured]:
        """Of those that reach the target, the ones with the fewest changes, and of those the smallest."""
        met = [each for each in self.measured if not each.proposal.report.interrupted and self.target.met(each.tally)]
        sizes = [(len(proposal.changes), len(self._steps_to[proposal.changes])) for proposal, _ in met]
        return [each for each, size in zip(met, sizes, strict=True) if size == min(sizes)]

    def promise(self, version: Version) -> float:
        """Least is best. Going too far counts double: to add a unit and then weaken another is no small change."""
        off, at_first = self.target.wins_off(version.tally), self.target.wins_off(self.measured[0].tally)
        return self.target.miss(version.tally) + (abs(off) if off * at_first < 0 else 0)

    def is_new(self, encounter: Encounter) -> bool:
        known = len(self.seen)
        self.seen.add(json.dumps(encounter.model_dump(mode="json"), sort_keys=True))
        return len(self.seen) > known

    def new_versions(self, ways: Iterable[Steps | None]) -> list[Version]:
        return [Version(way, Trial(way[-1].encounter)) for way in ways if way and self.is_new(way[-1].encounter)]

    def neighbours(self, start: Trial, version: Version) -> list[Version]:
        """In the direction that the win rate calls for; in both, if only the length is wrong."""
        off, game = self.target.wins_off(version.tally), version.trial.start.game
        return self.new_versions(
            extended(start, version.steps, step)
            for harder in ([off > 0] if off else [True, False])
            for step in game.adjustments(version.trial.unscripted, harder)
        )

    def race(self, versions: list[Version], steps_left: int) -> list[Version]:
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
            versions.sort(key=self.promise)
        return versions

    def confirm(self, finalists: list[Version]) -> None:
        for version in finalists:
            if self.target.met(version.tally):
                version.tally += self.measure(version)

    def prune(self, start: Trial) -> None:
        """An early change may have been made needless by the later ones."""
        while shorter := self.new_versions(
            retaken(start, fewer, steps)
            for steps in [self._steps_to[proposal.changes] for proposal, _ in self.confirmed()]
            for fewer in combinations(steps, max(0, len(steps) - 1))
        ):
            self.confirm(self.race(shorter, 1))

    def go(self, version: Version, most: int) -> None:
        start = version.trial
        self.is_new(start.unscripted)
        version.tally = self.measure(version)
        unconfirmed: list[Version] = []
        try:
            while self.steps < most and not self.confirmed() and (versions := self.neighbours(start, version)):
                finalists = self.race(versions, most - self.steps)
                self.steps += 1
                version = finalists[0]
                if not self.target.met(version.tally):
                    unconfirmed.append(version)
                self.confirm(finalists)
        except KeyboardInterrupt:
            # There is no time for fresh seeds, but the GM keeps the way that the search had come.
            for each in unconfirmed:
                report = Report(each.trial, self.seed, self.jobs, each.tally, interrupted=True)
                self.measured.append(Measured(Proposal(each.changes, each.trial.encounter, report), each.tally))
            raise
        if unconfirmed and not self.confirmed():
            self.measure(min(unconfirmed, key=lambda each: self.target.miss(each.tally)))
        self.prune(start)
