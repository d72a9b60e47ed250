"""The page for testing the fight: a simulation, its typical battles, and tuning. Long work runs beside the widget."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from zonekit.analysis.search import Proposal
from zonekit.analysis.simulation import simulate
from zonekit.analysis.tuning import Tuning, tune
from zonekit.play.forms import Blank, Form
from zonekit.widgets import forms
from zonekit.widgets.designer.desk import Desk, Version
from zonekit.widgets.nodes import Content, Node, box, button, facts, folded, hint, node, row
from zonekit.widgets.stepper import Stepper

# Every version meets the same dice, so that a change in the figures comes from the edit.
_SEED = 1
_BATTLES = 500
_PAUSE = 0.4  # seconds between two reports of progress
_RUN = Form("run", "", (Blank("battles", "Battles", "number", default=_BATTLES, required=True, low=1, high=1_000_000),))
_TUNE = Form("tune", "", (Blank("wins", "Party wins, %", "number", default=75, required=True, low=1, high=99),))


@dataclass
class Job:
    done: int = 0
    total: int = 1
    stopped: bool = False
    shown: float = 0.0


def _in_background(desk: Desk, work: Callable[..., Any], then: Callable[[Any], object]) -> None:
    job = desk.choices["job"] = Job()

    def progress(done: int, total: int) -> None:
        job.done, job.total = done, total
        if job.stopped:
            raise KeyboardInterrupt
        if desk.tab == "test" and time.monotonic() - job.shown > _PAUSE:
            job.shown = time.monotonic()
            desk.refresh()

    def finish(result: Any) -> None:
        del desk.choices["job"]
        if isinstance(result, Exception):
            raise result
        if not isinstance(result, KeyboardInterrupt):
            then(result)

    def run() -> None:
        try:
            result = work(seed=_SEED, progress=progress)
        except (Exception, KeyboardInterrupt) as failure:
            result = failure
        desk.run(finish, result)

    threading.Thread(target=run, daemon=True).start()


def page(desk: Desk) -> Content:
    now, job = desk.now, desk.choices.get("job")
    if job:
        stop = button("Stop, and keep what is done", partial(setattr, job, "stopped", True))
        return [node("progress", max=job.total, value=job.done), hint(f"{job.done:,} battles played."), row(stop)]

    def run(values: dict[str, Any]) -> None:
        _in_background(desk, partial(simulate, now.encounter, values["battles"]), partial(setattr, now, "report"))

    def search(values: dict[str, Any]) -> None:
        work = partial(tune, now.encounter, values["wins"] / 100, battles=_BATTLES)
        _in_background(desk, work, lambda tuning: desk.remember("tuning", (now, tuning)))

    tuned, tuning = desk.choices.get("tuning", (None, None))
    return [
        forms.one_line(_RUN, "Simulate", run),
        _report(desk, now),
        folded(
            "Tune the enemies",
            hint("Looks for the fewest changes to the enemy force that give this fight. It can take minutes."),
            forms.one_line(_TUNE, "Search", search),
            tuned is now and _proposals(desk, tuning),
            open=tuned is now,
        ),
    ]


def _report(desk: Desk, now: Version) -> Content:
    earlier = (each.report for each in reversed(desk.versions[: desk.at]) if each.keeper is now.keeper)
    before = next(filter(None, earlier), None)
    compared = before is not None and hint(f"Before your last changes the allies won {before.win_rate}.")
    if (report := now.report) is None:
        return [
            hint("The built-in tactics play both sides, many times over: who wins, how fast, and who falls."),
            compared,
        ]

    def watch(result: str) -> None:
        battle = report.typical(result)
        battle.go(0)
        desk.cover(Stepper(battle))

    return [
        box("card", facts(report.summary())),
        compared,
        hint("The map is red where blood is shed. Step through one of these battles:"),
        row(
            button(f"Typical {each}" if each in ("win", "loss", "draw") else f"The {each}", partial(watch, each))
            for each in report.examples
        ),
    ]


def _proposals(desk: Desk, tuning: Tuning) -> Content:
    def card(proposal: Proposal) -> Node:
        def use() -> None:
            desk.edit(lambda _: proposal.encounter)
            desk.now.report = proposal.report

        changes = [box("", change) for change in proposal.changes] or "Change nothing."
        taking = bool(proposal.changes) and row(button("Make these changes", use))
        return box("card", node("b", "", f"The allies win {proposal.report.win_rate}"), changes, taking)

    if tuning.proposals:
        return map(card, tuning.proposals)
    return [hint("Nothing that was tried gets there. This came closest:"), card(tuning.closest)]
