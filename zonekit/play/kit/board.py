"""The zones and links in play, how far apart they are, and who knows of them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Generic, Self, TypeVar

from zonekit.model.fields import Data
from zonekit.model.parts import Link, Zone
from zonekit.model.words import SIDES, LinkKind, Side
from zonekit.play.kit.codec import Key

Viewer = Side | None  # None is the GM, who knows everything


@dataclass(frozen=True, kw_only=True)
class Place:
    """A zone in play. A game adds its own fields."""

    name: str
    hidden: bool = False  # from the allies
    gone: bool = False
    # The waves in which it joined the GM's map, and the players'. `Board.changed` keeps them.
    added: int = 0
    revealed: int = 0
    position: tuple[float, float] | None = None
    ground: str = ""
    description: str = ""
    gm_notes: str = ""

    @classmethod
    def of(cls, zone: Zone, **own: object) -> Self:
        names = "name", "hidden", "position", "ground", "description", "gm_notes"
        shared: Data = {name: getattr(zone, name) for name in names}
        shared.update(own)
        return cls(**shared)

    def known_to(self, viewer: Viewer) -> bool:
        return not (self.hidden and viewer == "allies")


@dataclass(frozen=True)
class Path:
    """A link in play."""

    zones: tuple[str, str]
    kind: LinkKind = "path"
    toward: str | None = None
    hidden: bool = False  # from the allies
    gone: bool = False
    added: int = 0
    revealed: int = 0
    opens_as: LinkKind = "path"  # while it is blocked: the kind that it was

    @classmethod
    def of(cls, link: Link) -> Path:
        return cls(link.zones, link.kind, link.toward, link.hidden)

    def joins(self, first: str, second: str) -> bool:
        return self.zones in ((first, second), (second, first))

    def blocked(self) -> Path:
        return self if self.kind == "blocked" else replace(self, kind="blocked", opens_as=self.kind)

    def opened(self) -> Path:
        return replace(self, kind=self.opens_as, opens_as="path") if self.kind == "blocked" else self


Z = TypeVar("Z", bound=Place)
Part = TypeVar("Part", bound=Place | Path)
Node = TypeVar("Node", bound=Hashable)


@dataclass(frozen=True)
class Board(Generic[Z]):
    """Never changed, so a battle's snapshots share it and all that it has worked out. Nothing ever leaves its lists."""

    places: Annotated[tuple[Z, ...], Key("zones")] = ()
    paths: Annotated[tuple[Path, ...], Key("links")] = ()

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.places, self.paths))

    @cached_property
    def named(self) -> dict[str, Z]:
        return {place.name: place for place in self.places}

    @cached_property
    def _between(self) -> dict[frozenset[str], Path]:
        return {frozenset(path.zones): path for path in self.paths if not path.gone}

    def path(self, first: str, second: str) -> Path | None:
        return self._between.get(frozenset((first, second)))

    def knows(self, viewer: Viewer, zone: str) -> bool:
        return zone in self.named and self.named[zone].known_to(viewer)

    def knows_path(self, viewer: Viewer, path: Path) -> bool:
        return not (path.hidden and viewer == "allies") and all(self.knows(viewer, end) for end in path.zones)

    def known_zones(self, viewer: Viewer) -> list[str]:
        return [place.name for place in self.places if not place.gone and place.known_to(viewer)]

    def known_paths(self, viewer: Viewer) -> list[Path]:
        """Those that are there now, blocked or not."""
        there = (path for path in self.paths if not path.gone and not any(self.named[end].gone for end in path.zones))
        return [path for path in there if self.knows_path(viewer, path)]

    @cached_property
    def exits(self) -> dict[Viewer, dict[str, list[str]]]:
        """The zones adjacent to each zone, as far as each viewer knows."""
        exits: dict[Viewer, dict[str, list[str]]] = {}
        for viewer in (None, *SIDES):
            known = exits[viewer] = {name: [] for name in self.named}
            for first, second in (path.zones for path in self.known_paths(viewer) if path.kind != "blocked"):
                known[first].append(second)
                known[second].append(first)
        return exits

    @cached_property
    def _distances(self) -> dict[tuple[Viewer, str], dict[str, int]]:
        return {}

    def distances(self, viewer: Viewer, start: str) -> dict[str, int]:
        if (found := self._distances.get((viewer, start))) is None:
            found = self._distances[viewer, start] = distances(start, self.exits[viewer].__getitem__)
        return found

    def with_place(self, place: Z, *paths: Path) -> Board[Z]:
        """With a new zone and its links, or with this in place of the zone of its name."""
        return self.changed((self.named | {place.name: place}).values(), (*self.paths, *paths))

    def with_path(self, path: Path) -> Board[Z]:
        """With a new link, or with this in place of the one between its ends."""
        old = self.path(*path.zones) or next((each for each in self.paths if each.joins(*path.zones)), None)
        return self.changed(
            paths=[path if each is old else each for each in self.paths] if old else [*self.paths, path]
        )

    def changed(self, places: Iterable[Z] | None = None, paths: Iterable[Path] | None = None) -> Board[Z]:
        """What is new to a map gets the next wave, so that no card on it moves. The players' waves count no secret."""
        new = Board(self.places if places is None else tuple(places), self.paths if paths is None else tuple(paths))
        parts: tuple[Place | Path, ...] = (*self.places, *self.paths)
        added = 1 + max((part.added for part in parts), default=0)
        revealed = 1 + max((part.revealed for part in parts), default=0)

        def stamped(before: tuple[Part, ...], index: int, part: Part) -> Part:
            is_new = index >= len(before)
            if is_new and not part.added:
                part = replace(part, added=added)
            comes_to_light = (is_new and not part.revealed) or (not is_new and before[index].hidden)
            if comes_to_light and (new.knows_path("allies", part) if isinstance(part, Path) else not part.hidden):
                return replace(part, revealed=revealed)
            return part

        return Board(
            tuple(stamped(self.places, *each) for each in enumerate(new.places)),
            tuple(stamped(self.paths, *each) for each in enumerate(new.paths)),
        )


def distances(start: Node, exits: Callable[[Node], Iterable[Node]]) -> dict[Node, int]:
    """The moves from `start` to each zone that it has a way to, nearest first."""
    found, queue = {start: 0}, [start]
    for zone in queue:
        for onward in exits(zone):
            if onward not in found:
                found[onward] = found[zone] + 1
                queue.append(onward)
    return found
