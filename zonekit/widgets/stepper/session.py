"""A battle on the screen: what is selected, and all that the GM can do to it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple, Self

from zonekit.builders import carrying
from zonekit.draw.overlay import NOTHING, Overlay
from zonekit.model.fields import Data
from zonekit.model.scene import Scene
from zonekit.model.words import Audience
from zonekit.play.actions import Action
from zonekit.play.battle import Battle
from zonekit.play.forms import Form
from zonekit.play.table import Answer
from zonekit.play.timeline import Step
from zonekit.widgets.autosave import Autosave
from zonekit.widgets.host import Click, Host
from zonekit.widgets.nodes import Node
from zonekit.widgets.session import Session
from zonekit.widgets.stepper import players
from zonekit.widgets.stepper.offers import MapItem, Offers
from zonekit.widgets.stepper.suggestion import Suggestion


class Dialog(NamedTuple):
    form: Form
    values: Data


class BattleSession(Session):
    def __init__(self, host: Host, battle: Battle, view: Callable[[Self], Iterable[Node]], autosave: Autosave) -> None:
        super().__init__(host, battle.scene("gm"), view, autosave)
        self.battle, self.tab = battle, "play"
        self.looking: MapItem | None = None  # the zone or the unit whose details are open
        self.dialog: Dialog | None = None
        self.auto = False
        self.watched = False  # the players' window has been opened
        self.leave: Callable[[], object] | None = None  # back to the design
        self._in_hand: Step | None = None  # a turn of the tactics' that the GM has taken over
        self._offers: Offers | None = None
        self._suggestion: Suggestion | None = None
        self.map.on_drag(partial(self.run, self.map.put))  # through `run`, so that the players' window follows

    @property
    def work(self) -> Battle:
        return self.battle

    @property
    def step(self) -> Step:
        return self.battle.steps[self.battle.position]

    @property
    def ahead(self) -> int:
        """How many steps of this line lie past the one on show."""
        return len(self.battle.steps) - 1 - self.battle.position

    @property
    def offers(self) -> Offers | None:
        """What may be done now, if it is for a person to say."""
        battle = self.battle
        if battle.pending or not battle.turn or not (battle.waiting or self._in_hand is self.step):
            return None
        if self._offers is None or self._offers.step is not self.step:
            self._offers = Offers(battle)
        return self._offers

    @property
    def suggestion(self) -> Suggestion | None:
        """It lapses once the battle has moved, whether by a button or by code in a cell."""
        if self._suggestion and (self._suggestion.step is not self.step or self.battle.pending):
            self._suggestion = None
        return self._suggestion

    def scene(self, audience: Audience) -> Scene:
        return (self.offers or self.battle).scene(audience)

    def drawing(self) -> tuple[Scene, Overlay]:
        self.map.select(self.looking.name if self.looking and self.looking.kind == "zone" else "")
        if self.dialog:
            return self.scene("gm"), NOTHING
        overlay = offers.overlay if (offers := self.offers) else NOTHING
        return self.scene("gm"), self.suggestion.marked_on(overlay) if self.suggestion else overlay

    def refresh(self) -> None:
        super().refresh()
        if self.watched:
            scene, log = self.map.as_dragged(self.scene("players")), self.battle.log_for("players")
            self.panel.show_players(players.words(scene, log), *players.map_of(scene, self.map.style))

    # Playing

    def play(self, change: Callable[..., object], *arguments: object) -> None:
        """Change the battle in any way."""
        battle = self.battle
        before, last = (self.step, battle.pending, len(battle.shelf)), battle.steps[-1]
        try:
            change(*arguments)
        except Exception:
            self.auto = False
            raise
        finally:
            # A round may be refused part of the way through.
            if before != (self.step, battle.pending, len(battle.shelf)):
                self.looking, self.dialog = None, None
                # Only looking through a battle that has no file yet does not make one.
                is_new = battle.steps[-1] is not last or battle.pending is not None
                self.unsaved |= is_new or not self.autosave.fresh
        if battle.outcome:
            self.auto = False
        if battle.pending:
            self.tab = "play"
        if len(battle.shelf) > before[2]:
            self.say("This is a new line of play. The one that you left is kept, under Other lines.")

    def do(self, action: Action) -> None:
        self._by_hand(self.battle.do, action)
        self.tab = "play"

    def answer(self, answers: Iterable[Answer | str]) -> None:
        self._by_hand(self.battle.answer, *answers)

    def _by_hand(self, change: Callable[..., object], *arguments: object) -> None:
        """A turn that the GM has taken over stays theirs until it ends, whichever of its units they act with."""
        turn = self.battle.turn if self._in_hand is self.step else None
        round = self.battle.round
        self.play(change, *arguments)
        now = self.battle.turn
        if turn and now and self.battle.round == round and now.unit in (turn.unit, self.step.attempt.action.unit):
            self._in_hand = self.step

    def forward(self) -> None:
        """Along the line where it has been played, and else by the tactics."""
        if self.ahead and not self.battle.pending:
            self.play(self.battle.go, self.battle.position + 1)
        else:
            self.play(self.battle.step)

    def next_round(self) -> None:
        battle = self.battle
        later = (at for at, step in enumerate(battle.steps) if step.round > battle.round)
        if self.ahead:
            self.play(battle.go, next(later, len(battle.steps) - 1))
        else:
            self.play(battle.play_round)

    @property
    def can_go_back(self) -> bool:
        return bool(self.battle.position or self.battle.pending) or self._fight_before is not None

    @property
    def _fight_before(self) -> int | None:
        progress = self.battle.progress
        return progress.number - 1 if progress and progress.number - 1 in progress.others else None

    def back(self) -> None:
        self.auto = False
        if self.battle.position or self.battle.pending or (before := self._fight_before) is None:
            self.play(self.battle.undo)
        else:
            self._take_up(carrying.other_battle(self.battle, before))
            self.say(f"You are back at the end of {self.battle.encounter.title}.")

    def next_fight(self) -> None:
        left = self.battle
        following = carrying.next_battle(left)
        assert left.progress and following.progress
        begun = left.progress.others.get(following.progress.number)
        if following.steps[1:]:
            self.say(f"{following.encounter.title} is as you left it.")
        else:
            self.say(carrying.news(following))
            if begun and carrying.other_battle(left, following.progress.number).steps[1:]:
                self.add("The party is not as it was when you played this fight before, so it starts afresh.")
                self.autosave.let_go()
        self._take_up(following)

    def _take_up(self, battle: Battle) -> None:
        self.battle, self.unsaved, self.auto = battle, True, False
        self.recover()
        self.map.fit()

    def go(self, position: str | int) -> None:
        self.auto = False
        self.play(self.battle.go, int(position))

    def play_to(self, position: int) -> None:
        """Like `go`, but past the last step it plays on, until the battle ends or a person is needed."""
        battle = self.battle

        def change() -> None:
            if (nearest := max(0, min(position, len(battle.steps) - 1))) != battle.position:
                battle.go(nearest)
            while battle.position < position and not (battle.outcome or battle.waiting):
                battle.step()

        self.auto &= position == battle.position
        self.play(change)

    def take_line(self, index: str) -> None:
        if index:
            self.auto = False
            self.play(self.battle.take_line, int(index))
            self.say("You are at the end of that line. The one that you left is kept, under Other lines.")

    def toggle_auto(self) -> None:
        self.auto = not self.auto

    def take_over(self) -> None:
        self._in_hand, self.auto = self.step, False

    def toggle_suggestion(self) -> None:
        self._suggestion, self.auto = None if self.suggestion else Suggestion(self.step), False

    def seat(self, seats: dict[str, Any], who: str, how: str) -> None:
        """Set an entry of the battle's `seats.played` or `seats.dice`; an empty `how` removes it."""
        if how:
            seats[who] = how
        else:
            seats.pop(who, None)
        self.unsaved = True

    def start_over(self, battle: Battle) -> None:
        self.autosave.let_go()
        self.battle, self.unsaved = battle, True
        self.recover()
        self.say("The battle starts afresh.")

    def watch(self, opened: bool) -> None:
        self.watched |= opened
        if not opened:
            self.say("The browser blocked the players' window. Allow pop-ups for this page, and try again.", "error")

    # Looking

    def turn_to(self, tab: str) -> None:
        self.tab, self.looking, self.dialog = tab, None, None

    def recover(self) -> None:
        self.turn_to("play")

    def ask(self, form: Form, values: Data) -> None:
        self.dialog, self.looking, self.auto = Dialog(form, values), None, False

    def look(self, item: MapItem) -> None:
        questions = self.battle.questions
        if self.dialog and any(item.name in blank.choices for blank in self.dialog.form.blanks):
            self.panel.pick(item.name)
        elif self.dialog:
            self.say(f"This form has no place for {item.name}. Send or cancel it first.", "warning")
        elif len(questions) == 1 and item.name in questions[0].options:
            self.answer([item.name])
        elif self.battle.pending:
            self.say("Answer the question first, or go Back.", "warning")
            self.tab = "play"
        elif (offers := self.offers) and item.kind == "unit" and item.name in offers.units and item.name != offers.unit:
            self.act_with(item.name)
        else:
            self.looking, self.tab = item, "play"

    def act_with(self, unit: str) -> None:
        if offers := self.offers:
            offers.unit = unit
            self.recover()

    def clicked(self, click: Click) -> None:
        if click.kind not in ("zone", "token"):
            self.looking = None
            return
        item = MapItem("zone" if click.kind == "zone" else "unit", click.name)
        offers = None if self.dialog else self.offers
        quote = offers.plain(item) if offers else None
        if quote and quote.allowed:
            self.do(quote.action)
        else:
            self.look(item)
