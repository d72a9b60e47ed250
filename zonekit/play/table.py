"""The table at which an action is played: its dice, its log, and the people who may be asked.

Rules are written as straight-line code. When one needs an answer that nobody has given yet, `ask` raises Halt;
the Battle keeps the action and the answers so far as plain data, and later runs the action again from its snapshot.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from zonekit.model.words import Side
from zonekit.names import word
from zonekit.play.dice import Dice
from zonekit.play.forms import Form
from zonekit.play.log import Entry

# The values of one of a question's forms, or {"choice": option}. An empty answer leaves it to the dice or the tactics.
Answer = Mapping[str, Any]


@dataclass(frozen=True)
class Question:
    """A roll to type in, in any one of its `forms`, or a choice among `options`."""

    kind: Literal["roll", "choice"]
    side: Side
    unit: str
    text: str
    forms: tuple[Form, ...] = ()
    options: tuple[str, ...] = ()
    default: str = ""  # what a script that says nothing chooses; if empty, the tactics choose
    told: bool = False  # the players may know that it is being asked


def seat_of(side: Side) -> Side:
    """Whoever plays the enemies, and rolls their dice, does so for wild creatures too."""
    return "enemies" if side == "wild" else side


@dataclass
class Seats:
    """Who does what. `played` is keyed by side or by unit, and a unit's own entry comes first."""

    played: dict[str, Literal["gm", "tactics"]] = field(default_factory=dict)
    dice: dict[str, Literal["rolled", "typed"]] = field(default_factory=dict)

    def by_gm(self, side: Side, unit: str) -> bool:
        return self.played.get(unit, self.played.get(seat_of(side))) == "gm"


class Halt(Exception):
    def __init__(self, questions: Sequence[Question]) -> None:
        self.questions = tuple(questions)


class Table:
    """`log` is None in a simulation, and then no rule spends time on words."""

    __slots__ = ("_answers", "_choices", "_seats", "asking", "closings", "dice", "log")

    def __init__(
        self,
        dice: Dice,
        *,
        log: list[Entry] | None = None,
        seats: Seats | None = None,
        answers: Iterable[Answer] = (),
        choices: Iterable[str] | None = None,
    ) -> None:
        self.dice = dice
        self.log = log
        self.closings: list[tuple[int, Any]] = []  # where in the log a round closed, and the State at that moment
        self._seats = seats or Seats()
        self._answers = list(answers)
        self._choices = None if choices is None else [word(choice) for choice in choices]
        # False when nobody can be asked anything: the quick test for the inner loop.
        self.asking = choices is not None or bool(self._seats.played or self._seats.dice)

    def types(self, side: Side) -> bool:
        """Whether this side's dice are rolled at the real table."""
        return self._seats.dice.get(seat_of(side)) == "typed" and not self.dice.script

    def chooses(self, side: Side, unit: str) -> bool:
        """Whether a person or a script, rather than the tactics, makes this unit's choices."""
        return self._choices is not None or self._seats.by_gm(side, unit)

    def ask(self, *questions: Question) -> list[Answer]:
        """Questions that are asked together go on one form. A rule raises Refused for an answer that makes no sense."""
        if self._choices is not None and all(question.kind == "choice" for question in questions):
            return [self._scripted(question, self._choices) for question in questions]
        if len(self._answers) < len(questions):
            raise Halt(questions)
        answers, self._answers = self._answers[: len(questions)], self._answers[len(questions) :]
        return answers

    @staticmethod
    def _scripted(question: Question, choices: list[str]) -> Answer:
        for option in question.options:
            if choices and word(option) == choices[0]:
                choices.pop(0)
                return {"choice": option}
        return {"choice": question.default} if question.default else {}
