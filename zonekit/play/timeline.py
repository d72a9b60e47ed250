"""The steps of a battle: a tree, since a GM may go back and try another line."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Protocol

from zonekit.model.scene import Scene
from zonekit.model.words import Audience
from zonekit.play import recap
from zonekit.play.actions import Action, Outcome
from zonekit.play.dice import Dice
from zonekit.play.kit.game import State
from zonekit.play.log import Entry
from zonekit.play.table import Answer, Halt, Question, Seats, Table

KEPT = 32  # of a long battle's positions, one in so many is kept, and the others are made again from it


class Saved(Protocol):
    """A step's position as a file holds it, which is read without running any rule."""

    def state_data(self) -> object: ...

    def scene(self, audience: Audience) -> Scene: ...


@dataclass(frozen=True)
class Attempt:
    """All that decides how an action goes, given the step before it."""

    action: Action
    answers: tuple[Answer, ...] = ()
    dice: tuple[int, ...] = ()
    choices: tuple[str, ...] | None = None
    seats: Seats = field(default_factory=Seats)
    note: str = ""
    cue: int | None = None  # the script's next line after this; None once the battle has left the script


@dataclass(eq=False)
class Step:
    """An action and the battle after it; or, while `questions` wait, the battle as far as the action has got."""

    parent: Step | None
    attempt: Attempt
    log: tuple[Entry, ...]
    round: int
    outcome: Outcome | None
    used: int  # seeded dice
    script: tuple[int, ...]  # scripted dice still to come
    load: Callable[[], State]
    questions: tuple[Question, ...] = ()
    saved: Saved | None = None  # if it came from a file
    record: str | None = None  # its entry in a saved battle, kept so that saving each step stays quick
    snapshot: State | None = None  # its state, while that is in memory
    standing: recap.Standing | None = None  # how things stood, if it closed a round
    _scenes: dict[Audience, Scene] = field(default_factory=dict)

    @property
    def state(self) -> State:
        """Never changed: an action is applied to a copy. A step from a file is rebuilt only when it is played on."""
        if self.snapshot is None:
            self.snapshot = self.load()
        return self.snapshot

    def then(self, attempt: Attempt, dice: Dice) -> Step:
        """The step that follows from trying something here. Raises Refused."""
        state = self.state.copy()
        dice.used, dice.script = self.used, [*attempt.dice, *self.script]
        log = [Entry(self.round, "note", attempt.note, told=attempt.note)] if attempt.note else []
        table = Table(dice, log=log, seats=attempt.seats, answers=attempt.answers, choices=attempt.choices)
        questions: tuple[Question, ...] = ()
        try:
            state.apply(attempt.action, table)
        except Halt as halt:
            questions = halt.questions
        # Faces given for this action end with it.
        script = tuple(dice.script[max(0, len(dice.script) - len(self.script)) :])
        standing = self._recap(log, table.closings, None if self.outcome or questions else state)
        return Step(
            self,
            attempt,
            tuple(log),
            state.round,
            state.outcome,
            dice.used,
            script,
            lambda: self.then(attempt, dice).state,
            questions,
            snapshot=state,
            standing=standing,
        )

    def _recap(self, log: list[Entry], closings: list[tuple[int, State]], last: State | None) -> recap.Standing | None:
        """Add a recap to the next step's log for each round that it closed, or that `last` ends the battle in."""
        moments = [(at, state.round - 1, state) for at, state in closings]
        if last and last.outcome:
            moments.append(
                (next((at for at, each in enumerate(log) if each.kind == "end"), len(log)), last.round, last)
            )
        if not moments:
            return None
        before, added = self._last_standing(moments[0][2].not_recapped), 0
        for at, round, state in moments:
            after = recap.standing_of(state)
            entries = recap.entries(round, before, after, is_last=state is last)
            log[at + added : at + added] = entries
            before, added = after, added + len(entries)
        return before

    def _last_standing(self, left_out: tuple[str, ...]) -> recap.Standing:
        """As this round began. The opening has none saved, and nor has a battle from before there were recaps."""
        step = self
        while not step.standing and step.parent and step.parent.round == step.round:
            step = step.parent
        return step.standing or recap.standing((step.scene("gm"), step.scene("players")), left_out)

    def hold_back(self, shown: Step) -> None:
        """Leave the players with what they had at `shown`: that anything is being asked would give a secret away."""
        heard = shown.log if shown.questions else ()
        self.log = (
            *heard,
            *(replace(entry, told=None, told_reasons=(), told_gist=None) for entry in self.log[len(heard) :]),
        )
        self._scenes["players"] = shown.scene("players")

    def forget(self) -> None:
        """Let go of the snapshot and the Scenes, to bound a long battle's memory. They are made again if needed."""
        self.snapshot, self._scenes = None, {}

    def scene(self, audience: Audience) -> Scene:
        if audience not in self._scenes:
            self._scenes[audience] = (self.saved or self.state).scene(audience)
        return self._scenes[audience]

    def line(self) -> list[Step]:
        """The steps from the opening position to this one."""
        steps = [self]
        while parent := steps[-1].parent:
            steps.append(parent)
        return steps[::-1]


def visit(steps: Iterable[Step]) -> Iterator[Step]:
    """Each step in turn. One that had been forgotten is forgotten again, once the next has been made from it."""
    borrowed: Step | None = None
    for step in steps:
        was_forgotten = step.snapshot is None
        yield step
        if borrowed:
            borrowed.forget()
        borrowed = step if was_forgotten else None
