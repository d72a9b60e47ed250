"""Fights to choose from: rolled ones and recipes. Their pictures and their figures are worked out beside the widget."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

from zonekit import games
from zonekit.analysis.estimates import percent
from zonekit.analysis.fitting import Fit, fit
from zonekit.analysis.making import noted
from zonekit.analysis.progress import Progress
from zonekit.analysis.simulation import simulate
from zonekit.builders.generator.rolling import Roll, roll
from zonekit.builders.resolve import start
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data
from zonekit.model.findings import EncounterError
from zonekit.play.kit.prose import capital, joined
from zonekit.widgets.designer.history import Version
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.fallback import thumbnail

_BATTLES = 100  # for a recipe's win rate


@dataclass(eq=False)
class Candidate:
    """A recipe, as it comes with these options and this seed."""

    name: str
    make: Callable[..., Encounter]
    options: Data
    seed: int
    picture: str | None = None  # a data URI; empty if it could not be painted
    verdict: str | None = None  # how it plays; empty if that is not to be had

    @cached_property
    def encounter(self) -> Encounter:
        return self.make(seed=self.seed, **self.options)

    @cached_property
    def goal(self) -> str:
        stakes = start(self.encounter, seed=0).state.stakes()
        return capital(joined((each.words for each in stakes if each.side == "allies"), " or "))

    def stands_for(self, design: Encounter) -> bool:
        return design == self.encounter

    def paint(self) -> None:
        self.picture = thumbnail(replace(start(self.encounter, seed=0).scene("gm"), turn=None))

    def judge(self, progress: Progress) -> Callable[[DesignSession], None]:
        """The long part. What it returns is to be run with the session held."""
        verdict = ""
        if not self.encounter.script and start(self.encounter, seed=0).state.has_tactics:
            report = simulate(self.encounter, _BATTLES, seed=self.seed, jobs=1, progress=progress)
            verdict = _verdict(report.win_rate.value, report.mean_rounds)
        return lambda session: setattr(self, "verdict", verdict)


@dataclass(eq=False)
class RolledCandidate(Candidate):
    """It stands at a first guess until it has been fitted."""

    game: str = ""
    fixed: Data = field(default_factory=dict)
    include: tuple[str, ...] = ()
    found: Fit | None = None
    guess: Encounter | None = None  # what it stood at before it was fitted

    @classmethod
    def of(cls, game: str, options: Data, seed: int, fixed: Data, include: tuple[str, ...]) -> RolledCandidate:
        make = partial(_guessed, game, fixed, include)
        return cls("", make, options, seed, game=game, fixed=fixed, include=include)

    @cached_property
    def rolled(self) -> Roll:
        return _rolled(self.game, self.fixed, self.include, seed=self.seed, **self.options)

    def judge(self, progress: Progress) -> Callable[[DesignSession], None]:
        found = self.found or fit(self.rolled.encounter, self.options["difficulty"], self.seed, 1, progress)
        return partial(self._take, found)

    def _take(self, found: Fit, session: DesignSession) -> None:
        is_on_show = awaiting_fit(session) is self
        if not self.found:
            self.found, self.guess, self.encounter = found, self.encounter, noted(found, with_changes=False)
            self.picture = None
            self.__dict__.pop("goal", None)  # its length may have changed
            self.verdict = _verdict(found.tally.win_rate.value, found.tally.mean_rounds)
            self.verdict += "" if found.reached else f": the nearest to {found.difficulty}"
        if is_on_show:
            session.amend(Version(self.encounter, session.now.autosave))

    def stands_for(self, design: Encounter) -> bool:
        return design in (self.encounter, self.guess)

    def remade(self, options: Data, fixed: Data | None = None) -> RolledCandidate:
        return self.of(self.game, dict(options), self.seed, self.fixed if fixed is None else fixed, self.include)


def _rolled(game: str, fixed: Data, include: tuple[str, ...], *, seed: int, difficulty: str, party: Any) -> Roll:
    return roll(games.game_named(game), seed, difficulty, party, fixed, include=include)


def _guessed(game: str, fixed: Data, include: tuple[str, ...], *, difficulty: str, **options: Any) -> Encounter:
    rules, encounter = games.game_named(game), _rolled(game, fixed, include, difficulty=difficulty, **options).encounter
    return rules.scaled(encounter, rules.first_guess(encounter, difficulty)).encounter


def _verdict(wins: float, rounds: float) -> str:
    return f"{percent(wins)} won, in {rounds:.1f} rounds"


def chosen(session: DesignSession, design: Encounter | None = None) -> Candidate | None:
    """The candidate that the design is, while it has not been changed. Undo may lead back to an earlier one."""
    picked: list[Candidate] = session.choices.get("picked", [])
    return next((each for each in reversed(picked) if each.stands_for(design or session.work)), None)


def choose(session: DesignSession, candidate: Candidate) -> None:
    session.begin(candidate.encounter)
    session.choices.setdefault("picked", []).append(candidate)


def follow_files(session: DesignSession, before: Encounter) -> None:
    """A rolled fight that has only been picked is made again for a party that has changed."""
    if isinstance(old := chosen(session, before), RolledCandidate) and not session.autosave.written:
        with suppress(EncounterError):
            session.amend(Version((new := old.remade(old.options)).encounter, session.now.autosave))
            session.choices["picked"].append(new)


def awaiting_fit(session: DesignSession) -> RolledCandidate | None:
    """The design, if it is a rolled fight that stands at its first guess, and has been neither edited nor used."""
    if not isinstance(candidate := chosen(session), RolledCandidate) or session.autosave.written or session.unsaved:
        return None
    return candidate if candidate.verdict is None or session.work == candidate.guess else None


def settle(session: DesignSession) -> None:
    """Fit the design now, if it is waiting for that."""
    if candidate := awaiting_fit(session):
        candidate.judge(False)(session)


def _wanted(session: DesignSession) -> list[Candidate]:
    """The design first. The others are wanted only while they can be seen."""
    if not session.is_shown or session.is_covered:
        return []
    listed: list[Candidate] = session.choices.get("listed", []) if session.tab == "open" else []
    return [*filter(None, [awaiting_fit(session)]), *listed]


def _is_unjudged(session: DesignSession, candidate: Candidate) -> bool:
    return candidate.verdict is None or candidate is awaiting_fit(session)


def _chores(session: DesignSession) -> Iterator[Callable[[], object]]:
    wanted = _wanted(session)
    yield from (partial(_paint, session, each) for each in wanted if each.picture is None and session.tab == "open")
    yield from (partial(_judge, session, each) for each in wanted if _is_unjudged(session, each))


def _paint(session: DesignSession, candidate: Candidate) -> None:
    candidate.picture = ""
    with suppress(EncounterError):
        candidate.paint()
    session.quietly(lambda: None)


def _judge(session: DesignSession, candidate: Candidate) -> None:
    def progress(done: int, total: int) -> None:
        with session.held:
            wanted = _wanted(session)
            if candidate not in wanted or not _is_unjudged(session, candidate):
                raise KeyboardInterrupt
        for each in wanted if session.tab == "open" else ():  # a picture is quick, and does not wait for a fit
            if each.picture is None:
                _paint(session, each)

    try:
        session.quietly(partial(candidate.judge(progress), session))
    except KeyboardInterrupt:
        return
    except EncounterError:
        session.quietly(partial(setattr, candidate, "verdict", ""))


def fill_in(session: DesignSession) -> None:
    """Start on whatever is lacking. One thread does it all in this process, and so disturbs no simulation's workers."""

    def work() -> None:
        try:
            while True:
                with session.held:
                    if (chore := next(_chores(session), None)) is None:
                        del session.choices["filling"]
                        return
                chore()
        except Exception as fault:
            session.quietly(partial(_fail, fault))

    if "filling" not in session.choices and next(_chores(session), None):
        session.choices["filling"] = thread = threading.Thread(target=work, daemon=True)
        with suppress(RuntimeError):  # with no threads to be had, a fight is fitted when it is kept
            thread.start()


def _fail(fault: Exception) -> None:
    raise fault
