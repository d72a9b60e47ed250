"""Tuning an encounter, and what came of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from zonekit.analysis.estimates import percent
from zonekit.analysis.pages import CAVEAT, Page, PageTable, Result, Section, plural
from zonekit.analysis.progress import Meter, Progress
from zonekit.analysis.report import Report
from zonekit.analysis.search import Proposal, Search, Version
from zonekit.analysis.target import Target
from zonekit.analysis.trials import Trial
from zonekit.analysis.workers import counted
from zonekit.builders.arguments import seed_from
from zonekit.builders.resolve import Source, resolve
from zonekit.model.encounter import Encounter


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
            verdict = f"{plural(len(self.closest.changes), 'change')} will do it, as fresh seeds confirm."
            verdict += " The search was stopped early, so fewer may do." if self.interrupted else ""
        elif self.interrupted:
            verdict = "The search was stopped before it got there. A full search may still find a way."
        else:
            verdict = (
                f"No change was found that reaches it, in {plural(self._steps, 'step')}. "
                "Allow more `changes`, widen the target, or change the map or the objectives."
            )
        method = f"{plural(self.tried, 'version')} tried, from seed {self.seed}. Ranges are 95% confidence intervals."
        heads = ["", "Changes", "Allies win", "Rounds", "A character falls"]
        sections = [Section("The changes", [PageTable(heads, "<<>>>", table)])]
        return Page(self.before.encounter.title, f"The target: {self.target}. {verdict}", sections, [CAVEAT, method])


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
    """Propose the fewest changes that give this fight: `tune(ambush, wins=0.75, rounds=(3, 5))`.

    wins, within: the allies' win rate, and how far from it will do.
    rounds: the least and the most that the mean length may be.
    changes: the most single changes to make.
    battles: how many confirm a proposal, on fresh seeds. The search spends in proportion.

    The other options are those of `simulate`, and the players are careful. If it is interrupted, it returns what it
    has found so far.
    """
    target, most, start = Target.of(wins, within, rounds), counted("changes", changes), Trial(resolve(source))
    interrupted = False
    with Meter(progress, counted("battles", battles)) as meter:
        search = Search(target, battles, seed_from(seed), jobs, meter)
        try:
            search.go(Version((), start), most)
        except KeyboardInterrupt:
            if not search.measured:
                raise
            interrupted = True
    confirmed = sorted(search.confirmed(), key=lambda each: target.miss(each.tally))
    proposals = [each.proposal for each in confirmed]
    closest = min(confirmed or search.measured, key=lambda each: target.miss(each.tally)).proposal
    before = search.measured[0].proposal.report
    return Tuning(target, before, proposals, closest, len(search.seen) - 1, search.seed, interrupted, search.steps)
