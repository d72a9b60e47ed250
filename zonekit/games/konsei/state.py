"""The position as the `State` protocol sees it."""

from __future__ import annotations

from typing import Any, Self

from zonekit.games.konsei import gm_forms, saving, scene
from zonekit.games.konsei.rules import actions, count, gm, travel
from zonekit.games.konsei.rules.position import Position
from zonekit.games.konsei.rules.sheets import NOBODY, SIDES
from zonekit.games.konsei.tactics import choosing
from zonekit.model.scene import Scene
from zonekit.model.words import Audience
from zonekit.play.actions import Action, Quote, Toll
from zonekit.play.forms import Form
from zonekit.play.kit.game import Turn
from zonekit.play.table import Table


class State(Position):
    def turn(self) -> Turn | None:
        if self.outcome or self.actor == NOBODY:
            return None
        actor = self.units[self.actor]
        return Turn(SIDES[actor.side], actor.name)

    def actions(self) -> list[Action]:
        return actions.legal(self)

    def quote(self, action: Action, audience: Audience = "gm") -> Quote:
        return actions.quote(self, action, for_players=audience != "gm")

    def apply(self, action: Action, table: Table) -> None:
        self.table, self.log = table, table.log
        if action.kind in gm.POWERS:
            gm.apply(self, action)
        else:
            actions.apply(self, action)

    def suggest(self) -> Action:
        return choosing.suggest(self)

    def forms(self) -> tuple[Form, ...]:
        return gm_forms.forms(self)

    def suppose(self, unit: str, zone: str | None = None) -> Self:
        b = self.copy()
        if (who := b.named(unit)) is None or who.out:
            return b  # a quote then says what is wrong
        if zone is not None and (z := b.terrain.number(zone)) is not None and z != who.zone:
            travel.carry(b, who, z)
            who.came_from = NOBODY
        actor = who if who.commander == NOBODY else b.units[who.commander]
        b.phase, b.outcome, b.actor, b.spent, b.orders, b.rite_tried = "count", None, actor.number, 0, (), False
        actor.energy = count.full_energy(actor)
        who.attacks, who.moved, who.rooted, who.crossed = 0, False, False, False
        count.catch_breath(b, who)
        if not actor.energy:
            b.actor = NOBODY
        return b

    def scene(self, audience: Audience) -> Scene:
        return scene.scene(self, audience)

    def toll(self) -> Toll:
        fallen = tuple(unit.name for unit in self.units if unit.out in ("down", "routed", "carried off"))
        return Toll(fallen, {self.zone_name(z): wounds for z, wounds in self.blood.items()})

    def to_data(self) -> dict[str, Any]:
        return saving.to_data(self)
