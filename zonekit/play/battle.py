"""A battle that can be played, taken back, and played another way."""

from __future__ import annotations

import copy
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from zonekit.files.store import Store
from zonekit.model.display import Shown
from zonekit.model.encounter import Encounter
from zonekit.model.scene import Scene
from zonekit.model.unit_edits import Party
from zonekit.model.words import Audience
from zonekit.names import suggest, word
from zonekit.play.actions import PROCEED, Action, Outcome, Quote, Refused
from zonekit.play.dice import Dice, fresh_seed
from zonekit.play.kit.game import NO_TACTICS, Game, State, Turn
from zonekit.play.kit.given import whole_number
from zonekit.play.log import Entry, Log
from zonekit.play.party import party_of
from zonekit.play.progress import Progress
from zonekit.play.table import Answer, Question, Seats
from zonekit.play.timeline import KEPT, Attempt, Step

MOST_STEPS = 20_000


class Battle(Shown):
    """Changes in place. Make one with `zonekit.start`, or open a saved one with `zonekit.load`."""

    def __init__(
        self,
        game: Game,
        encounter: Encounter,
        seed: int | None = None,
        dice: Iterable[int] = (),
        *,
        opening: Step | None = None,
    ) -> None:
        self.game = game
        self.encounter = encounter
        self.seed = fresh_seed() if seed is None else seed
        self.seats = Seats()
        self._dice = Dice(self.seed)
        if opening is None:
            state = game.begin(encounter)
            attempt = Attempt(PROCEED, cue=0 if encounter.script else None)
            log = (Entry(1, "round", "Round 1", told="Round 1"),)
            opening = Step(None, attempt, log, state.round, state.outcome, 0, tuple(dice), lambda: state)
        self.steps = [opening]  # the line in play, which may run on past `position`
        self.position = 0
        self.shelf: list[Step] = []  # the last step of each line that was left for another
        self.pending: Step | None = None
        self.store = Store()
        self.progress: Progress | None = None  # if it is a fight of an adventure

    # How it stands

    @property
    def _now(self) -> Step:
        return self.pending or self.steps[self.position]

    @property
    def state(self) -> State:
        """The game's own record of the battle, to read but not to change."""
        return self.steps[self.position].state

    @property
    def round(self) -> int:
        return self._now.round

    @property
    def outcome(self) -> Outcome | None:
        return self.steps[self.position].outcome

    @property
    def turn(self) -> Turn | None:
        return self.state.turn()

    @property
    def party(self) -> Party:
        """The party as it stands, with all that this battle has cost it, in the form that `with_party` takes."""
        party = party_of(self.game, self.encounter, self.state)
        party[:] = [each for each in party if not self.progress or each["name"] not in self.progress.wear.lost]
        return party

    @property
    def questions(self) -> tuple[Question, ...]:
        """What the action in progress has stopped to ask."""
        return self._now.questions

    @property
    def waiting(self) -> bool:
        """Whether a person must answer or act before the battle can go on."""
        if self.pending:
            return True
        return (turn := self.turn) is not None and (self.seats.by_gm(*turn) or not self.plays_itself)

    @property
    def plays_itself(self) -> bool:
        """Whether a script or the game's tactics can take a turn from here."""
        return self.follows_script or self.state.has_tactics

    @property
    def follows_script(self) -> bool:
        return self._cue is not None

    @property
    def _cue(self) -> int | None:
        """The script's next line, while the battle follows it."""
        cue = self.steps[self.position].attempt.cue
        return cue if cue is not None and cue < len(self.encounter.script) else None

    @property
    def log(self) -> Log:
        return self.log_for("gm")

    def log_for(self, audience: Audience) -> Log:
        steps = self.steps[: self.position + 1] + ([self.pending] if self.pending else [])
        return Log(seen for step in steps for entry in step.log if (seen := entry.seen_by(audience)))

    def scene(self, audience: Audience = "gm") -> Scene:
        if audience not in ("gm", "players"):
            raise ValueError(f'There is no audience "{audience}". {suggest(audience, ("gm", "players"))}')
        return self._now.scene(audience)

    def actions(self) -> list[Action]:
        """Every action that the rules allow now."""
        return [] if self.pending else self.state.actions()

    def quote(
        self, action: Action | str, unit: str = "", target: str = "", /, *, audience: Audience = "gm", **options: Any
    ) -> Quote:
        """What an action would cost and its chance, with reasons: `quote("move", "Aki", "Bridge")`."""
        return self.state.quote(_action(action, unit, target, options), audience)

    # Playing

    def do(
        self,
        action: Action | str,
        unit: str = "",
        target: str = "",
        /,
        *,
        dice: Iterable[int] | None = None,
        choose: Iterable[str] | None = None,
        **options: Any,
    ) -> Log:
        """Carry out an action: `do("attack", "Aki", "Oni")`. Raises Refused, with the reason, and changes nothing.

        `dice` gives the faces of the next rolls. With `dice` or `choose`, each choice that comes up is the next
        one in `choose` if that fits, and otherwise the plain course: no defence, no Fate.
        """
        if self.pending:
            raise Refused(f"Answer this first, or undo it: {self.questions[0].text}")
        choices = None if dice is None and choose is None else tuple(choose or ())
        attempt = Attempt(_action(action, unit, target, options), dice=_faces(dice or ()), choices=choices)
        return self._run(replace(attempt, seats=copy.deepcopy(self.seats)))

    def answer(self, *answers: Answer | str) -> Log:
        """Answer each waiting question: an option, the values of one of its forms, or {} to leave it to zonekit."""
        if self.pending is None:
            raise Refused("No question is waiting.")
        if len(answers) != len(self.questions):
            raise Refused(f"Give one answer for each of the {len(self.questions)} waiting, not {len(answers)}.")
        given = tuple(_answer(question, answer) for question, answer in zip(self.questions, answers, strict=True))
        attempt = self.pending.attempt
        return self._run(replace(attempt, answers=attempt.answers + given))

    def step(self) -> Log:
        """Play the next action, by the encounter's script while it lasts and then by the built-in tactics.

        In a game with no tactics it rolls waiting dice and starts the next round, but refuses to take a turn.
        """
        return self._step(careless=False)

    def _step(self, careless: bool) -> Log:
        if self.pending:
            return self.answer(*({} for _ in self.questions))
        if self.outcome:
            return Log()
        if (cue := self._cue) is None:
            tactics = self.state.suggest_carelessly if careless else self.state.suggest
            return self.do(tactics() if self.turn or self.state.has_tactics else PROCEED)
        try:
            return self._run(self._scripted(cue))
        except Refused as refusal:
            raise Refused(f"Line {cue + 1} of the script cannot be played. {refusal}") from None

    def play_round(self) -> Log:
        """Play to the end of the round, or until a person is needed."""
        if self.turn and not self.plays_itself:
            raise Refused(NO_TACTICS)
        round, log = self.round, Log()
        while self.round == round and not self.outcome and not self.waiting:
            log += self.step()
        return log

    def play_out(self, *, careless: bool = False) -> Outcome:
        """Let the tactics and the dice finish the battle, whoever was playing; with `careless` players, if you ask."""
        while not (outcome := self.outcome):
            if not self.plays_itself:
                raise Refused(NO_TACTICS)
            self._step(careless)
        return outcome

    def leave_script(self) -> None:
        """From here the tactics and the seed play, whatever a script or given dice had in store."""
        now = self.steps[self.position]
        self.steps[self.position :] = [replace(now, attempt=replace(now.attempt, cue=None), script=(), record=None)]

    def _scripted(self, cue: int) -> Attempt:
        """The script's next line if it can be played now; until then units pass, and the round may end."""
        line, turn = self.encounter.script[cue], self.turn
        action = Action(line.do, line.unit or "", line.target or "", line.options or None)
        quote = self.state.quote(action)
        if quote.allowed or action.kind in (form.name for form in self.state.forms()):
            return Attempt(action, dice=line.dice, choices=line.choose, note=line.note, cue=cue + 1)
        fresh = self.state.suppose(action.unit).quote(action) if action.unit else quote
        waited = {step.round for step in self.steps[: self.position + 1] if step.attempt.cue == cue}
        if len(waited) > 2 or (turn and turn.unit == action.unit and not fresh.allowed):
            raise Refused(" ".join((quote if fresh.allowed else fresh).reasons))
        return Attempt(Action("pass", turn.unit) if turn else PROCEED, choices=(), cue=cue)

    def _run(self, attempt: Attempt) -> Log:
        if self.position >= MOST_STEPS:
            raise Refused(f"This battle is at the limit of {MOST_STEPS:,} steps. Give it fewer units or rounds.")
        step = self.steps[self.position].then(attempt, self._dice)
        if step.questions and not any(question.told for question in step.questions):
            step.hold_back(self._now)
        self.pending = step if step.questions else None
        if not step.questions:
            self._advance(step)
        return Log(step.log)

    def _advance(self, step: Step) -> None:
        ahead = self.steps[self.position + 1 :]
        if not (ahead and ahead[0].attempt == step.attempt and ahead[0].log == step.log):
            self.shelf += ahead[-1:]
            self.steps[self.position + 1 :] = [step]
        self.position += 1
        # The latest snapshots are all kept, for undoing.
        old = self.position - KEPT
        if old > 0 and old % KEPT:
            self.steps[old].forget()

    # Going back and forth

    def undo(self) -> None:
        """Take back the last step, dice and all, or the action that is waiting for an answer."""
        if self.pending:
            self.pending = None
        elif self.position == 0:
            raise Refused("There is nothing to undo: this is the opening position.")
        else:
            self.position -= 1

    def go(self, position: int) -> None:
        """Move to a step of this line. What follows it is kept, and goes on the shelf if another action is taken."""
        if not 0 <= position < len(self.steps):
            raise Refused(f"There is no step {position}. This battle has steps 0 to {len(self.steps) - 1}.")
        self.position, self.pending = position, None

    def take_line(self, index: int) -> None:
        """Swap the line in play for one on the shelf, and go to its end."""
        self.shelf[index], self.steps = self.steps[-1], self.shelf[index].line()
        self.go(len(self.steps) - 1)

    def at(self, *, round: int | None = None, step: int | None = None) -> Battle:
        """A separate battle that stands at the start of a round, or at a step, of this one."""
        if round is not None:
            step = next((index for index, each in enumerate(self.steps) if each.round == round), None)
            if step is None:
                raise Refused(f"There is no round {round}. This battle has reached round {self.steps[-1].round}.")
        other = Battle(self.game, self.encounter, self.seed, opening=self.steps[0])
        other.steps, other.seats = list(self.steps), copy.deepcopy(self.seats)
        other.progress = self.progress
        other.go(self.position if step is None else step)
        del other.steps[other.position + 1 :]
        return other

    def __repr__(self) -> str:
        return f"<Battle {self.encounter.title!r}: {self.outcome or f'round {self.round}'}>"


def _action(action: Action | str, unit: str, target: str, options: dict[str, Any]) -> Action:
    return action if isinstance(action, Action) else Action(word(action), unit, target, options or None)


def _answer(question: Question, answer: Answer | str) -> Answer:
    given = {"choice": answer} if isinstance(answer, str) else dict(answer)
    if question.kind == "choice" and given:
        options = {word(option): option for option in question.options}
        if (choice := options.get(word(str(given.get("choice"))))) is None:
            raise Refused(f"{question.text} Choose from: {', '.join(question.options)}.")
        return {"choice": choice}
    return given


def _faces(dice: Iterable[int]) -> tuple[int, ...]:
    """As they are read off the dice, so "00" too."""
    return tuple(whole_number(each, "each die") if isinstance(each, str) else each for each in dice)
