"""Freeform as the layers above see it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Self

from zonekit.games.freeform.commands import COMMANDS
from zonekit.games.freeform.design import Encounter
from zonekit.games.freeform.forms import design_forms
from zonekit.games.freeform.position import Changes, Place, Position
from zonekit.games.freeform.scene import FreeformView
from zonekit.model.fields import Data, Fields
from zonekit.model.findings import Finding, warning
from zonekit.model.scene import Scene
from zonekit.model.words import Audience
from zonekit.names import fold
from zonekit.play.actions import PROCEED, Action, Quote, Refused
from zonekit.play.forms import DesignForms, Form
from zonekit.play.kit import advice, codec, game
from zonekit.play.kit.board import Board, Path, Viewer
from zonekit.play.kit.commands import usable
from zonekit.play.kit.given import pick
from zonekit.play.kit.prose import capital, spaced
from zonekit.play.table import Table

_LABELS = {"move": "Move to", "pass": "End the turn", "proceed": "Start the next round"}


class State(Position, game.State):
    def turn(self) -> game.Turn | None:
        return game.Turn(self.order()[self.actor].side, self.actor) if self.actor and not self.outcome else None

    def actions(self) -> list[Action]:
        if not self.turn():
            return [] if self.outcome else [PROCEED]
        exits = self.board.exits[None][self.order()[self.actor].zone]
        return [*(Action("move", self.actor, zone) for zone in exits), Action("pass", self.actor)]

    def _allowed(self, action: Action, viewer: Viewer) -> Action:
        """The action with its names spelt right. Listing, quoting and applying agree through this. Raises Refused."""
        if action.kind not in _LABELS:
            raise Refused(f'This game has no rule for "{action.kind}". Tell it as an "other" action, with its dice.')
        if self.outcome or (action.kind == "proceed") == bool(self.actor):
            raise Refused(f"Not now. {self.scene('players' if viewer else 'gm').status.rstrip('.')}.")
        if action.kind == "proceed":
            return PROCEED
        unit = self.order()[self.actor]
        if fold(action.unit) not in ("", fold(unit.name)) or (viewer and not self.knows(unit)):
            raise Refused("It is somebody else's turn.")
        if action.kind == "pass":
            return Action("pass", unit.name)
        zone = pick(action.target, {name: name for name in self.board.known_zones(viewer)}, "zone")
        if zone not in self.board.exits[viewer][unit.zone]:
            raise Refused(f"{unit.name} is in {unit.zone}, and can move along any open link from there.")
        return Action("move", unit.name, zone)

    def quote(self, action: Action, audience: Audience = "gm") -> Quote:
        label = spaced(_LABELS.get(action.kind, capital(action.kind)), action.target)
        try:
            action = self._allowed(action, None if audience == "gm" else "allies")
        except Refused as refusal:
            return Quote(action, label, False, reasons=(str(refusal),))
        unit = self.order()[action.unit] if action.target else None
        finds = unit and self.is_ours(unit) and action.target not in self.board.exits["allies"][unit.zone]
        cost = "Reveals it" if finds else ""
        return Quote(action, label, True, chance=Fraction(1), zone=action.target or None, cost=cost)

    def apply(self, action: Action, table: Table) -> None:
        self.table, self.log = table, table.log
        if command := COMMANDS.get(action.kind):
            command.run(self, command.given(self, action))
        elif (action := self._allowed(action, None)).kind == "move":
            self.move(self.order()[self.actor], action.target)
        elif action.kind == "pass":
            self.skip_turn()
        else:
            self.next_round()
            self.acted = frozenset()
            Changes().before_round(self, self.round)
            self.skip_turn()
        if action.kind == "end":
            self.say("end", str(self.outcome))
        self.look_around()
        if not self.outcome and Changes().settle(self):
            self.look_around()

    def forms(self) -> tuple[Form, ...]:
        return usable(command.form(self) for command in COMMANDS.values())

    def suppose(self, unit: str, zone: str | None = None) -> Self:
        state = self.copy()
        if found := self.order().get(unit):
            state.actor, state.outcome = unit, None
            state.update(found, zone=zone or found.zone)
        return state

    def draw(self, audience: Audience) -> Scene:
        return FreeformView(self, audience).scene()


class Freeform(game.Game[Encounter, State]):
    name = "freeform"
    title = "Freeform"
    encounter = Encounter
    has_attacks = False

    def begin(self, encounter: Encounter) -> State:
        places = (Place.of(zone, aspects=zone.aspects, hidden_aspects=zone.hidden_aspects) for zone in encounter.zones)
        units = tuple(unit.model_copy(update={"template": None}) for unit in encounter.units)
        state = State(encounter=encounter, board=Board((*places,), tuple(map(Path.of, encounter.links))), units=units)
        state.look_around()
        state.skip_turn()
        return state

    def restore(self, encounter: Encounter, data: Fields) -> State:
        return codec.load(State, data, {}, encounter=encounter, board=codec.load(Board[Place], data, {}))

    def forms(self, encounter: Encounter) -> DesignForms:
        return design_forms(self.begin(encounter))

    def advise(self, encounter: Encounter) -> Iterator[Finding]:
        yield from advice.advise(encounter, by_hand=True)
        units = (*encounter.units, *encounter.arrivals())
        for number, event in enumerate(encounter.events):
            when = event.when
            if when and when.wounded and not any(when.track_of(each) for each in units if each.name == when.wounded):
                yield warning(f"{when.wounded} has no such track, so this never happens. Add one.", "events", number)
            for track in (change.mark for change in event.do):
                if track and not any(unit.track(track) for unit in units):
                    yield warning(f'No unit has a track "{track}" to mark. Check its spelling.', "events", number)

    def sketch(self, boxes: Sequence[game.Box]) -> list[Data]:
        zones = zip(super().sketch(boxes), boxes, strict=True)
        return [zone | {"aspects": list(box.notes)} if box.notes else zone for zone, box in zones]

    def party(self, encounter: Encounter, state: State | None = None) -> list[Data]:
        return super().party(encounter.model_copy(update={"units": (state or self.begin(encounter)).units}))


GAME = Freeform()
