"""What the unit whose turn it is can do, with the price and the chance of each thing."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal, NamedTuple

from zonekit.draw.overlay import Marker, Overlay, Tone
from zonekit.model.scene import Scene
from zonekit.model.words import Audience
from zonekit.play.actions import IDLE, Action, Quote
from zonekit.play.battle import Battle
from zonekit.play.kit.prose import capital

_PLAIN = {"zone": "move", "unit": "attack"}


class MapItem(NamedTuple):
    kind: Literal["zone", "unit"]
    name: str


def target_of(quote: Quote) -> MapItem | None:
    if not quote.action.target:
        return None
    if quote.unit:
        return MapItem("unit", quote.unit)
    return MapItem("zone", quote.zone) if quote.zone == quote.action.target else None


def price(quote: Quote) -> str:
    """ "3 Energy · 72%". A chance never rounds to a certainty that it is not."""
    percent = round(quote.chance * 100) if quote.chance in (0, 1) else min(99, max(1, round(quote.chance * 100)))
    energy = "" if quote.energy is None else f"{quote.energy} Energy"
    chance = f"{percent}%" if quote.target is not None or quote.chance != 1 else ""
    return " · ".join(filter(None, (energy, quote.cost, chance)))


def why(quote: Quote) -> str:
    return " ".join(quote.reasons)


def _tone(item: MapItem, quote: Quote) -> Tone:
    if item.kind == "unit":
        return "danger"
    return "warning" if quote.cost else "good"


class Offers:
    """A turn may be shared, as by a commander and its squads. `unit` is the one that a click on the map moves."""

    def __init__(self, battle: Battle) -> None:
        assert battle.turn
        self.step, self.unit = battle.steps[battle.position], battle.turn.unit
        self._actions = battle.actions()
        self._quotes: dict[str, list[Quote]] = {}
        self.units = list(dict.fromkeys((self.unit, *(action.unit for action in self._actions))))

    @property
    def quotes(self) -> list[Quote]:
        if self.unit not in self._quotes:
            own = (action for action in self._actions if action.unit == self.unit and action.kind not in IDLE)
            self._quotes[self.unit] = [self.step.state.quote(action) for action in own]
        return self._quotes[self.unit]

    def scene(self, audience: Audience) -> Scene:
        """The step's Scene, with the heading and the ring on the unit that is acting."""
        scene = self.step.scene(audience)
        if self.unit == self.units[0]:
            return scene
        if (ending := self.ending) and ending.action.unit == self.unit:  # it takes a turn of its own
            return self.step.state.suppose(self.unit).scene(audience)
        if audience != "gm":  # an order is not given until it is carried out
            return scene
        return replace(scene, turn=self.unit, status=f"{scene.status}. The order is for {self.unit}")

    @property
    def ending(self) -> Quote | None:
        """The action that ends the turn."""
        idle = sorted((each for each in self._actions if each.kind in IDLE), key=lambda each: each.unit != self.unit)
        return self.step.state.quote(idle[0]) if idle else None

    def plain(self, item: MapItem) -> Quote:
        """What a click there means, allowed or not."""
        return self.step.state.quote(Action(_PLAIN[item.kind], self.unit, item.name))

    def aimed_at(self, item: MapItem) -> list[Quote]:
        return [quote for quote in self.quotes if target_of(quote) == item]

    @property
    def overlay(self) -> Overlay:
        markers: dict[str, dict[str, Marker]] = {"zone": {}, "unit": {}}
        own = {self.unit, *(token.zone for token in self.step.scene("gm").units if token.name == self.unit)}
        for quote in self.quotes:
            item = target_of(quote)
            if not item or item.name in own:
                continue
            tip = f"{quote.label}. {why(quote)}"
            if quote.action.kind == _PLAIN[item.kind]:
                label = price(quote) or "Move"
                if item.kind == "unit" and label.endswith("Energy"):
                    label += " · 100%"  # a token has room only for the last part
                markers[item.kind][item.name] = Marker(label, tip, _tone(item, quote))
            elif item.kind == "zone":
                label = " · ".join(filter(None, (capital(quote.action.kind), price(quote))))
                markers["zone"].setdefault(item.name, Marker(label, tip, "muted"))
        return Overlay(zones=markers["zone"], tokens=markers["unit"])
