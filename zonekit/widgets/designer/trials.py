"""The page for testing the fight: a simulation, its typical battles, and tuning. Long work runs beside the widget."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from zonekit.analysis.fitting import Fit, fit
from zonekit.analysis.making import noted
from zonekit.analysis.players import PLAYERS, WITH_CARELESS
from zonekit.analysis.report import Report
from zonekit.analysis.search import Proposal
from zonekit.analysis.simulation import simulate
from zonekit.analysis.tuning import Tuning, tune
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, keyed
from zonekit.model.scripts import play_alike
from zonekit.model.words import DIFFICULTIES
from zonekit.play.actions import Refused
from zonekit.play.forms import Blank, Form
from zonekit.widgets import forms
from zonekit.widgets.designer.findings import finding_button
from zonekit.widgets.designer.history import Version
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, Node, box, button, facts, folded, hint, node, row
from zonekit.widgets.stepper.opening import open_battle

Result = TypeVar("Result")

# Every version meets the same dice, so that a change in the figures comes from the edit.
_SEED = 1
_BATTLES = 500
_PAUSE = 0.4  # seconds between two reports of progress
_CARELESS = "Careless players hit whatever is nearest and ignore the ground. Both shows how much choices matter."
WHO_PLAYS = Blank("players", "Players", "choice", PLAYERS, default="careful", required=True, hint=_CARELESS)
_COUNT = Blank("battles", "Battles", "number", default=_BATTLES, required=True, low=1, high=1_000_000)
_RUN = Form("run", "", (_COUNT, WHO_PLAYS))
_FIT = Form("fit", "", (Blank("difficulty", "Difficulty", "choice", DIFFICULTIES, required=True),))
_TUNE = Form("tune", "", (Blank("wins", "Party wins, %", "number", default=75, required=True, low=1, high=99),))


@dataclass
class Job:
    done: int = 0
    total: int = 1
    stopped: bool = False
    shown: float = 0.0


def in_background(session: DesignSession, work: Callable[..., Result], then: Callable[[Result], object]) -> None:
    job = session.choices["job"] = Job()

    def progress(done: int, total: int) -> None:
        job.done, job.total = done, total
        if job.stopped:
            raise KeyboardInterrupt
        if session.tab in ("test", "adventure") and time.monotonic() - job.shown > _PAUSE:
            job.shown = time.monotonic()
            session.refresh()

    def finish(result: Result | Exception | KeyboardInterrupt) -> None:
        del session.choices["job"]
        if isinstance(result, Exception):
            raise result
        if isinstance(result, KeyboardInterrupt):
            session.say("It was stopped before it had anything to show.")
        else:
            then(result)

    def run() -> None:
        result: Result | Exception | KeyboardInterrupt
        try:
            result = work(seed=_SEED, progress=progress)
        except (Exception, KeyboardInterrupt) as failure:
            result = failure
        session.run(finish, result)

    try:
        threading.Thread(target=run, daemon=True).start()
    except RuntimeError:  # there are no threads to be had, so the widget waits
        run()


def under_way(session: DesignSession, things: str = "battles") -> Content:
    if not (job := session.choices.get("job")):
        return None
    stop = button("Stop, and keep what is done", partial(setattr, job, "stopped", True))
    return [node("progress", max=job.total, value=job.done), hint(f"{job.done:,} {things} played."), row(stop)]


def _playtest(encounter: Encounter, battles: int, **options: Any) -> Report:
    report: Report = simulate(encounter, battles, **options)
    _ = report.advice  # it plays battles of its own, which must not hold the widget up
    return report


def fit_to_party(session: DesignSession, values: Data | None = None) -> None:
    """At the difficulty that is asked for, or else at the design's own."""
    started = session.now
    difficulty = (values or {}).get("difficulty") or started.encounter.difficulty or "normal"
    design = started.game.recast(started.encounter) if started.encounter.script else started.encounter

    def take(found: Fit) -> None:
        session.edit(partial(_with_changes, started.encounter, noted(found)))
        changes = folded("What was changed", [box("", each) for each in found.changes]) if found.changes else None
        session.say(str(found), "good" if found.reached else "warning", changes)

    session.turn_to("test")
    if "job" not in session.choices:
        in_background(session, partial(fit, design, difficulty), take)


def page(session: DesignSession) -> Content:
    now = session.now
    if not now.has_tactics:
        return hint(
            "This game has no built-in tactics, so it cannot be simulated or tuned. Start the battle to try it."
        )
    if running := under_way(session):
        return running
    typed = session.choices.setdefault("test", {})

    def run(values: Data) -> None:
        typed.update(values)
        started = session.now
        work = partial(_playtest, started.encounter, values["battles"], players=values["players"])
        in_background(session, work, partial(setattr, started, "report"))

    def search(values: Data) -> None:
        typed.update(values)
        started = session.now
        work = partial(tune, started.encounter, values["wins"] / 100, battles=_BATTLES)
        in_background(session, work, lambda tuning: session.remember("tuning", (started, tuning)))

    tuned, tuning = session.choices.get("tuning", (None, None))
    is_tuned = tuned is not None and tuned.autosave is now.autosave
    return [
        forms.one_line(_RUN, "Simulate", run, typed),
        bool(now.encounter.script) and hint("A sample's script fixes its dice, so its battles are all alike."),
        _report(session, now),
        folded(
            "Fit it to the party",
            hint(
                "Changes the enemies, the waves and the goal's length until the fight is this hard. Undo takes it back."
            ),
            forms.one_line(
                _FIT, "Fit", partial(fit_to_party, session), {"difficulty": now.encounter.difficulty or "normal"}
            ),
        ),
        folded(
            "Tune the enemies",
            hint("Looks for the fewest changes that give a win rate of your own. It can take minutes."),
            forms.one_line(_TUNE, "Search", search, typed),
            is_tuned and _proposals(session, tuned, tuning),
            open=is_tuned,
        ),
    ]


def _report(session: DesignSession, now: Version) -> Content:
    history = session.history
    earlier = (each.report for each in reversed(history.versions[: history.at]) if each.autosave is now.autosave)
    before, compared = next(filter(None, earlier), None), None
    # With other players, the difference would not come from the changes.
    if before and (not now.report or (before.players == "careless") == (now.report.players == "careless")):
        who = WITH_CARELESS if before.players == "careless" else ""
        compared = hint(f"Before your last changes the allies won {before.win_rate}{who}.")
    if (report := now.report) is None:
        return [
            hint("The built-in tactics play both sides, many times over: who wins, how fast, and who falls."),
            compared,
        ]

    def watch(result: str) -> None:
        battle = report.typical(result)
        battle.go(0)
        session.cover(open_battle(session.host, battle))

    return [
        box("card", facts(report.summary())),
        compared,
        [finding_button(session, each, each.message) for each in report.advice],
        hint("The map is red where blood is shed. Step through one of these battles:"),
        row(
            button(f"Typical {each}" if each in ("win", "loss", "draw") else f"The {each}", partial(watch, each))
            for each in report.examples
        ),
    ]


def _proposals(session: DesignSession, tuned: Version, tuning: Tuning) -> Content:
    def card(proposal: Proposal) -> Node:
        def use() -> None:
            session.edit(partial(_with_changes, tuned.encounter, proposal.encounter))
            session.now.report = proposal.report if session.work == proposal.encounter else None
            del session.choices["tuning"]

        changes = [box("", change) for change in proposal.changes] or "Change nothing."
        taking = bool(proposal.changes) and row(button("Make these changes", use))
        return box("card", node("b", "", f"The allies win {proposal.report.win_rate}"), changes, taking)

    missed = (
        "You stopped the search before it got there." if tuning.interrupted else "Nothing that was tried gets there."
    )
    return [
        not play_alike(tuned.encounter, session.work) and hint("These figures are from before your last changes."),
        map(card, tuning.proposals)
        if tuning.proposals
        else [hint(f"{missed} This came closest:"), card(tuning.closest)],
    ]


def _with_changes(before: Encounter, proposed: Encounter, design: Encounter) -> Encounter:
    """The proposal's changes, on a design that may have been edited since the search began."""
    old, new, now = (keyed(each.origin.stated.data) for each in (before, proposed, design))
    changes = {field: new.get(field) for field in old | new if old.get(field) != new.get(field)}
    if any(old.get(field) != now.get(field) for field in changes):
        raise Refused("You have changed the same parts since this search began. Search again, or Undo back to then.")
    return design.with_details(**changes)
