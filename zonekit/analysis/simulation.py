"""Playing an encounter many times."""

from __future__ import annotations

from zonekit.analysis.progress import Progress
from zonekit.analysis.report import Report
from zonekit.analysis.tally import Tally
from zonekit.analysis.trials import Trial
from zonekit.builders.arguments import seed_from
from zonekit.builders.resolve import Source


def simulate(
    source: Source, battles: int = 1000, *, seed: int | None = None, jobs: int | None = None, progress: Progress = True
) -> Report:
    """Let the built-in tactics play many battles: who wins, how fast, and at what price.

    source: an encounter, or a battle, which is then played on from where it stands.
    seed: the same seed gives the same report, with any number of workers.
    jobs: how many workers. All cores, unless `joblib.parallel_config` says otherwise; that also picks the back end.
    progress: False for silence, or a function to call with (done, total). It may raise KeyboardInterrupt to stop.

    If it is interrupted, it returns the report of the battles so far.
    """
    return Report(Trial(source), seed_from(seed), jobs, Tally()).more(battles, progress=progress)
