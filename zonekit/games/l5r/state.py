"""A position as the `State` protocol sees it."""

from __future__ import annotations

from typing import Any, Self

from zonekit.games.l5r import gm, legality, objectives, quotes, rounds, saving, scene, tactics, turns
from zonekit.games.l5r.encounter import Encounter
from zonekit.games.l5r.forms import gm_forms
from zonekit.games.l5r.ground import Ground
from zonekit.games.l5r.position import Cohort, Host, Position
from zonekit.model.scene import Scene
from zonekit.model.words import SIDES, Audience, Side
from zonekit.play.actions import Action, Quote, Refused, Toll
from zonekit.play.forms import Form
from zonekit.play.kit.game import State as KitState
from zonekit.play.kit.game import Turn
from zonekit.play.table import Table


class State(Position, KitState):
    @classmethod
    def opening(cls, encounter: Encounter) -> Self:
        hosts: dict[Side, Host] = {}
        for side in SIDES:
            army, commander = encounter.army(side), encounter.commander(side)
            known = side == "allies" or army.hidden is False
            hosts[side] = Host(army, commander.name if commander else "", army.casualties, army.panic, known)
        cohorts = {leader.name: Cohort.of(leader) for leader in encounter.units}
        state = cls(encounter, encounter.house_rules, Ground.of(encounter), cohorts, hosts, _owners(encounter))
        for side, host in hosts.items():
            host.aim = objectives.planned(state, side, objectives.open_to(state, side))
        return state

    def turn(self) -> Turn | None:
        cohort = self.up_next()
        return Turn(cohort.side, cohort.name) if cohort else None

    def actions(self) -> list[Action]:
        return legality.legal_actions(self)

    def quote(self, action: Action, audience: Audience = "gm") -> Quote:
        return quotes.quote(self, action, audience)

    def apply(self, action: Action, table: Table) -> None:
        if self.outcome and action.kind not in gm.AFTER_THE_END:
            raise Refused("The battle is over. Undo a step to play on.")
        if action.kind in gm.RULINGS:
            gm.rule(self, table, action)
        elif action.kind == "proceed":
            legality.check_proceed(self)
            rounds.proceed(self, table)
        else:
            turns.carry_out(self, table, legality.order_for(self, action))

    def suggest(self) -> Action:
        return tactics.suggest(self)

    def forms(self) -> tuple[Form, ...]:
        """Those that can be used now: one whose required choice has nothing to choose from is left out."""
        return tuple(
            form
            for form in gm_forms(self)
            if not self.outcome or form.name in gm.AFTER_THE_END
            if all(blank.choices for blank in form.blanks if blank.required and blank.kind == "choice")
        )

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

    def has_met(self, unit: str) -> bool:
        return self.sees("allies", self.cohorts[unit])

    def skip_turn(self) -> None:
        if cohort := self.up_next():
            turns.end_turn(self, cohort)

    def draw(self, audience: Audience) -> Scene:
        return scene.scene(self, audience)

    def toll(self) -> Toll:
        return Toll(tuple(each.name for each in self.cohorts.values() if each.out == "dead"), dict(self.blood))

    def to_data(self) -> dict[str, Any]:
        return saving.to_data(self)


def _owners(encounter: Encounter) -> dict[str, Side]:
    """A fortification starts as its occupant's, or else as that of the one side that stands openly in its zone."""
    owners: dict[str, Side] = {}
    for zone in encounter.zones:
        if zone.fortification != "none":
            here = [leader for leader in encounter.units if leader.zone == zone.name and not leader.hidden]
            sides = {leader.side for leader in here if leader.fortified} or {leader.side for leader in here}
            if len(sides) == 1:
                owners[zone.name] = sides.pop()
    return owners
