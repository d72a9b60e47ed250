"""Playing an encounter many times."""

from __future__ import annotations

from typing import overload

from zonekit.analysis.night_report import NightReport
from zonekit.analysis.nights import no_nights
from zonekit.analysis.progress import Progress
from zonekit.analysis.report import Report
from zonekit.analysis.tally import Tally
from zonekit.analysis.trials import Trial
from zonekit.builders.arguments import seed_from
from zonekit.builders.resolve import Source, work_of
from zonekit.model.adventure import Adventure
from zonekit.model.encounter import Encounter
from zonekit.play.battle import Battle


@overload
def simulate(
    source: Encounter | Battle,
    battles: int = ...,
    *,
    seed: int | None = ...,
    jobs: int | None = ...,
    progress: Progress = ...,
) -> Report: ...
@overload
def simulate(
    source: Source, battles: int = ..., *, seed: int | None = ..., jobs: int | None = ..., progress: Progress = ...
) -> Report | NightReport: ...
def simulate(
    source: Source, battles: int = 1000, *, seed: int | None = None, jobs: int | None = None, progress: Progress = True
) -> Report | NightReport:
    """Let the built-in tactics play many battles: who wins, how fast, and at what price.

    source: an encounter, or a battle, which is then played on from where it stands.
        Or an adventure: `battles` then counts nights, and the allies win a night by winning every fight.
    seed: the same seed gives the same report, with any number of workers.
    jobs: how many workers. All cores, unless `joblib.parallel_config` says otherwise; that also picks the back end.
    progress: False for silence, or a function to call with (done, total). It may raise KeyboardInterrupt to stop.

    If it is interrupted, it returns the report of the battles so far.
    """
    if isinstance(found := work_of(source), Adventure):
        Trial(found.fights[0])  # refuses a game that has no tactics
        return NightReport(found, seed_from(seed), jobs, no_nights(found)).more(battles, progress=progress)
    return Report(Trial(found), seed_from(seed), jobs, Tally()).more(battles, progress=progress)
