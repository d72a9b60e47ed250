"""Sharing battles out through joblib, on whatever back end the caller has chosen."""

from __future__ import annotations

import signal
import warnings
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import islice
from typing import Any, NamedTuple, TypeVar

import joblib

from zonekit.analysis.progress import Meter
from zonekit.analysis.tally import Tally
from zonekit.analysis.trials import Batch, Trial, play
from zonekit.model.findings import EncounterError

T = TypeVar("T")
BATCH = 25
_FEW = 150  # battles that are over before new processes would have started


class Score(NamedTuple):
    """One trial's battles, and how they went beside the first trial's on the same seeds."""

    tally: Tally
    gained: int = 0  # the allies won here, and not there
    lost: int = 0

    def plus(self, later: Score) -> Score:
        return Score(self.tally + later.tally, self.gained + later.gained, self.lost + later.lost)


class Played(NamedTuple):
    scores: list[Score]
    interrupted: bool


def counted(name: str, value: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__") or value < 1:
        raise EncounterError(f"`{name}` cannot be {value!r}. Give a whole number of 1 or more.")
    return int(value)


def run(trials: Sequence[Trial], seed: int, numbers: range, jobs: int | None, meter: Meter) -> Played:
    """Play the same battles of each trial. If interrupted, each has had the same first few of them, perhaps none."""
    scores = [Score(Tally()) for _ in trials]
    done: list[Batch] = []
    try:
        with batches(play, [trial.parcel for trial in trials], seed, numbers, jobs) as results:
            for batch in results:
                done.append(batch)
                if len(done) == len(trials):
                    # One assignment, so that an interruption finds every score at the same battle.
                    scores = [_added(score, each, done[0]) for score, each in zip(scores, done, strict=True)]
                    done = []
                meter.advance(batch.tally.battles)
    except KeyboardInterrupt:
        return Played(scores, True)
    return Played(scores, False)


def batches(
    task: Callable[[bytes, int, range], T],
    parcels: Sequence[bytes],
    seed: int,
    numbers: range,
    jobs: int | None,
    battles_each: int = 1,
) -> closing[Generator[T]]:
    """The task's result for each parcel in turn, for one batch of the numbers after another."""
    starts = range(0, len(numbers), BATCH)
    tasks = (joblib.delayed(task)(parcel, seed, numbers[at : at + BATCH]) for at in starts for parcel in parcels)
    return closing(_results(tasks, _workers(jobs, len(numbers) * len(parcels) * battles_each)))


def _added(score: Score, batch: Batch, first: Batch) -> Score:
    return score.plus(Score(batch.tally, *swings(batch.won, first.won)))


def swings(won: int, first_won: int) -> tuple[int, int]:
    """From a bit for each seed: how many were won only here, and how many only by the first."""
    return (won & ~first_won).bit_count(), (first_won & ~won).bit_count()


def _workers(jobs: int | None, battles: int) -> int:
    if jobs is not None:
        # As in joblib, -1 is every core and -2 all but one.
        return jobs if isinstance(jobs, int) and jobs < 0 else counted("jobs", jobs)
    backend, configured = joblib.parallel.get_active_backend()
    if configured is not None:
        return int(configured)
    return 1 if battles <= _FEW and isinstance(backend, joblib.parallel.LokyBackend) else -1


def _results(tasks: Iterator[object], workers: int) -> Generator[Any]:
    """In the order of the tasks, with only a few in hand at a time."""
    with ExitStack() as stack:
        with _starting(workers):
            if joblib.parallel.get_active_backend()[0].supports_return_generator:
                results = joblib.Parallel(workers, return_as="generator", batch_size=1)(tasks)
            else:
                parallel = stack.enter_context(joblib.Parallel(workers, batch_size=1))
                waves = iter(lambda: list(islice(tasks, 4 * joblib.effective_n_jobs(workers))), [])
                results = (batch for wave in waves for batch in parallel(wave))
            stack.callback(_close, results)
        for batch in results:  # noqa: UP028 (`yield from` would close it before its warning is silenced)
            yield batch


def _close(results: Generator[Any]) -> None:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", r"\d+ tasks", UserWarning)  # of the tasks that stopping has cancelled
        results.close()


@contextmanager
def _starting(workers: int) -> Iterator[None]:
    """Hold Ctrl+C back. Workers that start meanwhile never hear it, so they print no tracebacks; joblib stops them."""
    if workers == 1 or not hasattr(signal, "pthread_sigmask"):
        yield
        return
    # Late, since a Python in the browser has neither.
    from multiprocessing import resource_tracker

    from joblib.externals.loky.backend import resource_tracker as loky_tracker

    for tracker in (resource_tracker, loky_tracker):  # starting one of these would lift the hold
        tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
