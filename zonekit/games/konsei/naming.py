"""How zones and units are named to each audience."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from zonekit.games.konsei.words import joined

if TYPE_CHECKING:
    from zonekit.games.konsei.rules.position import Position


class Names:
    """How zones and units are named: for the GM, as they are."""

    def zone(self, name: str) -> str:
        return name

    def unit(self, name: str) -> str:
        return name

    def zones(self, names: Iterable[str]) -> str:
        return joined(list(dict.fromkeys(map(self.zone, names))))

    def units(self, names: Iterable[str]) -> str:
        return joined(list(dict.fromkeys(map(self.unit, names))))


class Masked(Names):
    """For the players: what they have not found has no name."""

    def __init__(self, b: Position) -> None:
        self._b = b

    def knows_zone(self, name: str) -> bool:
        z = self._b.terrain.index.get(name)
        return z is not None and not self._b.terrain.places[z].hidden

    def zone(self, name: str) -> str:
        return name if self.knows_zone(name) else "a place not yet found"

    def unit(self, name: str) -> str:
        unit = self._b.named(name)
        return name if unit and self._b.met(unit) else "someone unseen"


PLAIN = Names()
