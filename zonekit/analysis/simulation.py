"""Playing an encounter many times."""

from __future__ import annotations

from typing import overload

from zonekit.analysis.night_report import NightReport
from zonekit.analysis.nights import Careless, no_nights
from zonekit.analysis.players import players_named
from zonekit.analysis.progress import Progress
from zonekit.analysis.report import Report
from zonekit.analysis.tally import Tally
from zonekit.analysis.trials import Trial
from zonekit.analysis.workers import Score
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
    players: str = ...,
) -> Report: ...
@overload
def simulate(
    source: Source,
    battles: int = ...,
    *,
    seed: int | None = ...,
    jobs: int | None = ...,
    progress: Progress = ...,
    players: str = ...,
) -> Report | NightReport: ...
def simulate(
    source: Source,
    battles: int = 1000,
    *,
    seed: int | None = None,
    jobs: int | None = None,
    progress: Progress = True,
    players: str = "careful",
) -> Report | NightReport:
    """Let the built-in tactics play many battles: who wins, how fast, and at what price.

    source: an encounter, or a battle, which is then played on from where it stands.
        Or an adventure: `battles` then counts nights, and the allies win a night by winning every fight.
    seed: the same seed gives the same report, with any number of workers.
    jobs: how many workers. All cores, unless `joblib.parallel_config` says otherwise; that also picks the back end.
    progress: False for silence, or a function to call with (done, total). It may raise KeyboardInterrupt to stop.
    players: "careful"; "careless", who hit whatever is nearest and ignore the ground; or "both", for the careful
        report with the careless figures beside it. The foes always play with care.

    If it is interrupted, it returns the report of the battles so far.
    """
    players = players_named(players)
    careless, both = players == "careless", players == "both"
    if isinstance(found := work_of(source), Adventure):
        Trial(found.fights[0])  # refuses a game that has no tactics
        beside = Careless(no_nights(found)) if both else None
        nights = NightReport(found, seed_from(seed), jobs, no_nights(found), _is_careless=careless, _careless=beside)
        return nights.more(battles, progress=progress)
    report = Report(Trial(found, careless), seed_from(seed), jobs, Tally(), _careless=Score(Tally()) if both else None)
    return report.more(battles, progress=progress)
