"""Legend of the Five Rings as the layers above see it."""

from typing import Self

from zonekit.games.l5r import saving
from zonekit.games.l5r.actions import plans, quotes, turns
from zonekit.games.l5r.builders import advice, battlefields, forms, muster, party, scaling, strength, variants
from zonekit.games.l5r.commands import running
from zonekit.games.l5r.design.encounter import Encounter
from zonekit.games.l5r.rules import order, rounds
from zonekit.games.l5r.state import Position
from zonekit.games.l5r.tactics import appraisal, briefing, careless, reasons, strategy
from zonekit.games.l5r.text.scene import FiveRingsView
from zonekit.model.fields import Data, Fields
from zonekit.model.scene import Scene
from zonekit.model.words import Audience
from zonekit.play.actions import Action, Quote, Refused, Toll
from zonekit.play.forms import Form
from zonekit.play.kit.clocks import reading_words
from zonekit.play.kit.game import Game, Stake, Turn
from zonekit.play.kit.game import State as KitState
from zonekit.play.kit.words import in_full
from zonekit.play.table import Table


class FiveRingsEncounter(Encounter):
    def with_enemies(self, difficulty: str = "normal", *, seed: int | None = None) -> Self:
        return muster.with_enemies(self, difficulty, seed)


class State(Position, KitState):
    not_recapped = ("Momentum", "Rout the ")  # the strategic objectives tell of both

    def turn(self) -> Turn | None:
        cohort = self.up_next()
        return Turn(cohort.side, cohort.name) if cohort else None

    def actions(self) -> list[Action]:
        return plans.legal_actions(self)

    def quote(self, action: Action, audience: Audience = "gm") -> Quote:
        return quotes.quote(self, action, audience)

    def apply(self, action: Action, table: Table) -> None:
        self.table, self.log = table, table.log
        if self.outcome and action.kind not in running.AFTER_THE_END:
            raise Refused("The battle is over. Undo a step to play on.")
        if action.kind in running.COMMANDS:
            running.run(self, action)
        elif action.kind == "proceed":
            plans.check_proceed(self)
            rounds.proceed(self, strategy.pick)
        else:
            turns.carry_out(self, plans.plan_for(self, action))

    def suggest(self) -> Action:
        return appraisal.suggest(self)

    def suggest_carelessly(self) -> Action:
        cohort = self.up_next()
        return careless.suggest(self, cohort) if cohort and cohort.side == "allies" else self.suggest()

    def reason_for_suggestion(self) -> str:
        return "" if self.outcome else reasons.reason(self, self.suggest())

    def forms(self) -> tuple[Form, ...]:
        return running.forms(self)

    def suppose(self, unit: str, zone: str | None = None) -> Self:
        twin = self.copy()
        try:
            cohort = twin.find_cohort(unit)
        except Refused:
            return twin  # a quote then names the mistake
        if zone is not None and (zone := twin.find_zone(zone)) != cohort.zone:
            cohort.zone, cohort.fortified, cohort.came_from = zone, False, ""
        cohort.done = twin.moved = twin.acted = twin.withdrew = False
        twin.phase, twin.side, twin.active = "turns", cohort.side, cohort.name
        return twin

    def skip_turn(self) -> None:
        if cohort := self.up_next():
            order.end_turn(self, cohort)

    def draw(self, audience: Audience) -> Scene:
        return FiveRingsView(self, audience).scene()

    def toll(self) -> Toll:
        dead = tuple(each.name for each in self.cohorts.values() if each.out == "dead")
        return Toll(dead, dict(self.blood), self.entered, self.past_events(), rounds.deciding_goal(self))

    def stakes(self) -> list[Stake]:
        found = []
        for number, goal in enumerate(self.encounter.objectives):
            if goal.wins:
                found.append(
                    Stake(rounds.goal_key(goal.side, goal.objective), goal.side, f"fulfil {goal.objective}", number)
                )
            elif not goal.pursue:
                words = f"hold out until {in_full(reading_words(goal))}"
                found.append(Stake(rounds.goal_key(goal.side, goal.clock_name), goal.side, words, number))
        return found

    def to_data(self) -> Data:
        return saving.to_data(self, super().to_data())


class FiveRings(Game[Encounter, State]):
    name = "l5r"
    title = "Legend of the Five Rings"
    encounter = FiveRingsEncounter
    table_field = "feature"

    advise = staticmethod(advice.advise)
    forms = staticmethod(forms.design_forms)
    table = staticmethod(battlefields.table)
    field = staticmethod(battlefields.field)
    knows = staticmethod(battlefields.knows)
    sketch = staticmethod(battlefields.sketch)
    with_party = staticmethod(muster.with_party)
    recast = staticmethod(muster.recast)
    kept_enemies = staticmethod(muster.kept_enemies)
    is_manned = staticmethod(muster.is_manned)
    deploy = staticmethod(muster.deploy)
    muster = staticmethod(muster.muster)
    army = staticmethod(party.army)
    party = staticmethod(party.members)
    adjustments = staticmethod(variants.adjustments)
    omissions = staticmethod(variants.omissions)
    party_words = staticmethod(strength.party_words)
    scaled = staticmethod(scaling.scaled)

    def begin(self, encounter: Encounter) -> State:
        return rounds.set_out(State, encounter)

    def how_to_run(self, encounter: Encounter) -> list[str]:
        return briefing.how_to_run(self.begin(encounter))

    def restore(self, encounter: Encounter, data: Fields) -> State:
        return saving.restore(State, encounter, data)


GAME = FiveRings()
