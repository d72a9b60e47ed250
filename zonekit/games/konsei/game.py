"""Konsei as the layers above see it."""

from typing import Self, cast

from zonekit.games.konsei import saving
from zonekit.games.konsei.actions import quotes, turns
from zonekit.games.konsei.actions.opening import set_out
from zonekit.games.konsei.builders import advice, forms, muster, party, scaling, sketch, strength, variants
from zonekit.games.konsei.commands import running
from zonekit.games.konsei.commands.running import COMMANDS
from zonekit.games.konsei.design.catalog import shipped
from zonekit.games.konsei.design.encounter import Encounter
from zonekit.games.konsei.rules import count, movement
from zonekit.games.konsei.rules.objectives import objective_words
from zonekit.games.konsei.state import NOBODY, SIDES, Position
from zonekit.games.konsei.tactics import briefing, careless, choosing, reasons
from zonekit.games.konsei.text.scene import KonseiView
from zonekit.model.fields import Data, Fields
from zonekit.model.scene import Scene
from zonekit.model.tables import RollTable
from zonekit.model.words import Audience
from zonekit.play.actions import Action, Quote, Toll
from zonekit.play.forms import Form
from zonekit.play.kit.game import Game, Stake, Turn
from zonekit.play.kit.game import State as KitState
from zonekit.play.kit.words import in_full
from zonekit.play.table import Table


class KonseiEncounter(Encounter):
    def with_enemies(self, difficulty: str = "normal", *, seed: int | None = None) -> Self:
        return cast(Self, muster.reroll(self, difficulty, seed))


class State(Position, KitState):
    def turn(self) -> Turn | None:
        actor = self.acting
        return Turn(SIDES[actor.side], actor.name) if actor and not self.outcome else None

    def actions(self) -> list[Action]:
        return turns.legal(self)

    def quote(self, action: Action, audience: Audience = "gm") -> Quote:
        return quotes.quote(self, action, audience)

    def apply(self, action: Action, table: Table) -> None:
        self.table, self.log = table, table.log
        if action.kind in COMMANDS:
            running.run(self, action)
        else:
            turns.take(self, action)

    def suggest(self) -> Action:
        return choosing.suggest(self)

    def suggest_carelessly(self) -> Action:
        return careless.suggest(self)

    def reason_for_suggestion(self) -> str:
        return reasons.reason(self)

    def forms(self) -> tuple[Form, ...]:
        return tuple(running.forms(self))

    def suppose(self, unit: str, zone: str | None = None) -> Self:
        position = self.copy()
        if (who := position.named(unit)) is None or who.out:
            return position  # a quote then says what is wrong
        if zone is not None and (there := position.terrain.number(zone)) is not None and there != who.zone:
            movement.carry(position, who, there)
            who.came_from = NOBODY
        actor = position.chief_of(who)
        position.phase, position.outcome = "count", None
        position.begin_breath(actor.number)
        actor.energy = count.full_energy(actor)
        who.attacks, who.moved, who.rooted, who.crossed = 0, False, False, False
        count.catch_breath(position, who)
        if not actor.energy:
            position.actor = NOBODY
        return position

    def skip_turn(self) -> None:
        self.units[self.actor].waiting = True
        count.next_breath(self)

    def draw(self, audience: Audience) -> Scene:
        return KonseiView(self, audience).scene()

    def toll(self) -> Toll:
        fallen = tuple(
            unit.original for unit in self.units if unit.out in ("down", "routed", "carried off", "captured")
        )
        blood = {self.zone_name(zone): wounds for zone, wounds in self.blood.items()}
        goal = next((each.key for each in self.book.goals if each.key == self.won_by and each.kind != "defeat_all"), "")
        return Toll(fallen, blood, self.entered, self.past_events(), goal)

    def stakes(self) -> list[Stake]:
        stated = len(self.encounter.objectives)
        return [
            Stake(goal.key, SIDES[goal.side], in_full(objective_words(goal.spec)), number if number < stated else None)
            for number, goal in enumerate(self.book.goals)
            if goal.kind != "defeat_all" and not goal.only_guards
        ]

    def to_data(self) -> Data:
        return saving.to_data(self, super().to_data())


class Konsei(Game[Encounter, State]):
    name = "konsei"
    title = "Konsei Reiyotan"
    encounter = KonseiEncounter
    table_field = "gimmicks"
    rounds = strength.ROUNDS

    advise = staticmethod(advice.advise)
    forms = staticmethod(forms.design_forms)
    knows = staticmethod(sketch.knows)
    sketch = staticmethod(sketch.sketch)
    with_party = staticmethod(muster.with_party)
    recast = staticmethod(muster.recast)
    kept_enemies = staticmethod(muster.kept_enemies)
    deploy = staticmethod(muster.deploy)
    muster = staticmethod(muster.muster)
    adjustments = staticmethod(variants.adjustments)
    omissions = staticmethod(variants.omissions)
    party_words = staticmethod(strength.party_words)
    first_guess = staticmethod(scaling.first_guess)
    scaled = staticmethod(scaling.scaled)

    def begin(self, encounter: Encounter) -> State:
        return set_out(State, encounter)

    def restore(self, encounter: Encounter, data: Fields) -> State:
        return saving.restore(State, encounter, data)

    def how_to_run(self, encounter: Encounter) -> list[str]:
        return briefing.how_to_run(self.begin(encounter))

    def is_manned(self, encounter: Encounter) -> bool:
        return super().is_manned(encounter) and not encounter.chance

    def table(self) -> RollTable:
        return RollTable.of(shipped("tables")[0])

    def field(self, seed: int) -> Data:
        return {"game": self.name, "title": "Improvised Field", "layout": "standard"}

    def rolled(self, encounter: Encounter) -> list[str]:
        return [zone.name for zone in encounter.zones if zone.role != "outside"]

    def party(self, encounter: Encounter, state: State | None = None) -> list[Data]:
        return party.members(encounter, state)


GAME = Konsei()
