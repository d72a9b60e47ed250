"""Showing how far long work has got: a bar in a notebook, a line in a terminal, or the caller's own function."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from typing import Any, Self

Progress = bool | Callable[[int, int], object] | None
_QUIET = 0.5  # seconds before anything shows, and between updates


class Meter:
    """Counts battles. What it shows goes away when the work ends."""

    def __init__(self, progress: Progress, total: int, things: str = "battles") -> None:
        self._things = things
        self.done, self.total = 0, total
        self._progress = progress
        self._began = self._updated = time.perf_counter()
        self._first: tuple[float, int] | None = None
        self._output: Any = None
        self._written = 0

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._began

    def advance(self, battles: int) -> None:
        self.done += battles
        self.total = max(self.total, self.done)
        now = time.perf_counter()
        # The pace is taken from the first batch on, since that one waits for the workers to start.
        if self._first is None:
            self._first = (now, self.done)
        since, had = self._first
        if callable(self._progress):
            self._progress(self.done, self.total)
        elif self._progress and now - self._updated > _QUIET:
            self._updated, wait = now, ""
            if now - since > _QUIET:
                left = (now - since) * (self.total - self.done) / (self.done - had)
                wait = f", about {left / 60:.0f} min to go" if left > 100 else f", about {left:.0f} s to go"
            self._show(f"{self.done:,} of {self.total:,} {self._things}{wait}.")

    def _show(self, words: str) -> None:
        ipython = sys.modules.get("IPython")
        if ipython and hasattr(ipython.get_ipython(), "kernel"):
            bar = f'<progress value="{self.done}" max="{self.total}"></progress>'
            bundle = {"text/plain": words, "text/html": f"{bar} {words} Press ■ to stop and keep what is done."}
            if self._output is None:
                self._output = ipython.display.display(bundle, raw=True, display_id=True)
            else:
                self._output.update(bundle, raw=True)
        elif sys.stderr and sys.stderr.isatty():
            line = f"{words} Ctrl+C stops, and keeps them.".ljust(self._written)
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            self._written = len(line)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        if self._output is not None:
            self._output.update({"text/plain": "", "text/html": ""}, raw=True)
        if self._written:
            print(f"\r{' ' * (self._written + 2)}\r", end="", file=sys.stderr, flush=True)
