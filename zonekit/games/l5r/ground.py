"""The map as it stands, and how much of it each side knows."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from zonekit.games.l5r.encounter import Encounter
from zonekit.model.words import SIDES, LinkKind, Side

FAR = 10_000


class Place(NamedTuple):
    name: str
    feature: str = "none"
    qualities: tuple[str, ...] = ()
    fortification: str = "none"
    concealed_from: tuple[Side, ...] = ()
    added: int = 0  # the wave in which it came onto the GM's map
    found: int = 0  # and onto the players'


class Path(NamedTuple):
    zones: tuple[str, str]
    kind: LinkKind = "path"
    hidden: bool = False  # from the allies
    toward: str | None = None
    added: int = 0
    found: int = 0
    opens_as: LinkKind = "path"  # while it is blocked: the kind that it was


@dataclass(frozen=True)
class Ground:
    """Never changed, so copies of a battle share it, and the distances that it has worked out."""

    places: dict[str, Place]
    paths: dict[frozenset[str], Path]

    @classmethod
    def of(cls, encounter: Encounter) -> Ground:
        held = {(leader.zone, leader.side) for leader in encounter.units}
        places = {}
        for zone in encounter.zones:
            stated = (*zone.concealed_from, *(("allies",) if zone.hidden else ()))
            concealed = tuple(side for side in SIDES if side in stated and (zone.name, side) not in held)
            places[zone.name] = Place(zone.name, zone.feature, zone.terrain, zone.fortification, concealed)
        paths = (Path(link.zones, link.kind, link.hidden, link.toward) for link in encounter.links)
        return cls(places, {frozenset(path.zones): path for path in paths})

    def with_place(self, place: Place) -> Ground:
        return replace(self, places={**self.places, place.name: place})

    def with_path(self, path: Path) -> Ground:
        return replace(self, paths={**self.paths, frozenset(path.zones): path})

    def next_wave(self, field: str) -> int:
        parts: Iterable[Place | Path] = (*self.places.values(), *self.paths.values())
        return 1 + max(int(getattr(part, field)) for part in parts)

    def knows(self, side: Side | None, zone: str) -> bool:
        """Here and below, a side of None is the GM, who knows everything."""
        return side not in self.places[zone].concealed_from

    def knows_path(self, side: Side | None, path: Path) -> bool:
        ends = self.knows(side, path.zones[0]) and self.knows(side, path.zones[1])
        return ends and not (path.hidden and side == "allies")

    @cached_property
    def exits(self) -> dict[Side | None, dict[str, list[str]]]:
        """The zones adjacent to each zone, as far as each side knows."""
        exits: dict[Side | None, dict[str, list[str]]] = {}
        for side in (None, *SIDES):
            known = exits.setdefault(side, {name: [] for name in self.places})
            for path in self.paths.values():
                if path.kind != "blocked" and self.knows_path(side, path):
                    first, second = path.zones
                    known[first].append(second)
                    known[second].append(first)
        return exits

    @cached_property
    def _distances(self) -> dict[tuple[Side | None, str], dict[str, int]]:
        return {}

    def distances(self, side: Side | None, start: str) -> dict[str, int]:
        """Moves from `start` to each zone that the side knows a way to, nearest first."""
        found = self._distances.get((side, start))
        if found is None:
            found = self._distances[side, start] = {start: 0}
            queue, exits = [start], self.exits[side]
            for zone in queue:
                for onward in exits[zone]:
                    if onward not in found:
                        found[onward] = found[zone] + 1
                        queue.append(onward)
        return found
