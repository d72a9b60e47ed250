"""The map at one moment. It never changes: an alteration makes another, and each remembers what it has worked out."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple

from zonekit.games.konsei.design.effects import Definition
from zonekit.games.konsei.state.book import Book, Loadout, Settings
from zonekit.games.konsei.state.entries import Rule, strongest
from zonekit.games.konsei.state.sheets import ALLIES, SIDES
from zonekit.games.konsei.state.standing import ON_DOMINATION
from zonekit.games.konsei.terms import ground_of, side_of
from zonekit.names import fold
from zonekit.play.kit.board import Board, Path, distances
from zonekit.play.kit.board import Place as KitPlace
from zonekit.play.kit.caches import forget, remembered
from zonekit.play.kit.codec import NOBODY, Key, Numbered

EVERYWHERE = -1
ZoneNumber = Annotated[int, Numbered("zone")]
SideNumber = Annotated[int, Numbered("side")]
Subjects = tuple[str, ...]  # what a rule must be about, such as "shot"; with none, any will do
_REMEMBERED = 300  # terrains; enough for a simulation's common ones, and it bounds the memory


@dataclass(frozen=True, kw_only=True)
class Place(KitPlace):
    role: str = ""
    core: bool = False  # whether the Core's rules are in force here now
    merged_into: ZoneNumber = NOBODY
    at: ZoneNumber = NOBODY  # where a Moving Core has got to
    absorbed: str = ""  # the side that dissolved it
    dissolved: int = 0  # and the round


class Placed(NamedTuple):
    """A gimmick, or a zone's type."""

    id: int
    name: str
    zone: ZoneNumber
    other: Annotated[ZoneNumber, Key("far_end")] = NOBODY  # the far end, if it stands on a link
    covers: bool = False  # it shelters `zone` alone, not both ends
    settings: Settings = ()
    side: str = ""
    unknown_to: SideNumber = NOBODY
    spotted: bool = False
    until: int = 0  # the round at whose lull it ends
    round: int = 0
    times: int = 0
    durability: int = 0
    defense: int = 0
    cause: str = ""
    follows: bool = False
    keeper: str = ""  # who pays its upkeep
    toward: ZoneNumber = NOBODY
    worked_on: int = 0  # the last round in which somebody worked to remove it
    work_done: int = 0  # in so many rounds running
    widened: int = 0  # what mergers have added to its cap
    description: str = ""
    gm_notes: str = ""

    @property
    def zones(self) -> tuple[int, ...]:
        return (self.zone,) if self.other == NOBODY else (self.zone, self.other)


@dataclass(frozen=True, slots=True)
class Sum:
    total: int
    rules: tuple[Rule, ...]

    @staticmethod
    def of(rules: Iterable[Rule]) -> Sum:
        kept = strongest(rules)
        return Sum(sum(rule.value for rule in kept), kept)


class Terrain:
    """Zones go by their number in `places`."""

    def __init__(self, book: Book, board: Board[Place], gimmicks: tuple[Placed, ...], blind: bool) -> None:
        self.book, self.board, self.gimmicks = book, board, gimmicks
        places = self.places = board.places
        self._views: list[Terrain | None] = [None] * len(SIDES)
        self.index = {name: zone for zone, place in enumerate(places) for name in (fold(place.name), place.name)}
        self.by_id = {gimmick.id: gimmick for gimmick in gimmicks}
        # `blind` is the allies' view: hidden zones keep their numbers, but nothing leads to them.
        self.open = [not place.gone and not (blind and place.hidden) for place in places]
        self.ground = [_ground(place) for place in places]
        zones = [zone for zone, is_open in enumerate(self.open) if is_open]
        self.outsides = tuple(zone for zone in zones if self.ground[zone] == "outside")
        self.inside = tuple(zone for zone in zones if self.ground[zone] != "outside")
        unabsorbed = (zone for zone in self.inside if not places[zone].absorbed)
        self.cores = tuple(zone for zone in unabsorbed if ground_of(places[zone].role) == "core")
        self.links: dict[tuple[int, int], Path] = {}
        near: list[list[int]] = [[] for _ in places]
        for path in board.known_paths("allies" if blind else None):
            first, second = self.ends(path)
            if first not in self.outsides and second not in self.outsides:
                self.links[first, second] = self.links[second, first] = path
                if path.kind != "blocked":
                    near[first].append(second)
                    near[second].append(first)
        self.near = [tuple(sorted(zones)) for zones in near]
        self._compile()

    def __repr__(self) -> str:
        return f"Terrain({self.board}, {self.gimmicks})"

    def changed(self, board: Board[Place] | None = None, *, gimmicks: Iterable[Placed] | None = None) -> Terrain:
        parts = board or self.board, self.gimmicks if gimmicks is None else tuple(gimmicks)
        return self if parts == (self.board, self.gimmicks) else terrain_of(self.book, *parts, False)

    def with_place(self, zone: int, **fields: Any) -> Terrain:
        return self.changed(self.board.with_place(replace(self.places[zone], **fields)))

    def with_gimmick(self, gimmick: Placed) -> Terrain:
        """With this in place of the one that has its id."""
        return self.changed(gimmicks=[gimmick if each.id == gimmick.id else each for each in self.gimmicks])

    def without(self, *gimmicks: Placed) -> Terrain:
        gone = {each.id for each in gimmicks}
        return self.changed(gimmicks=[each for each in self.gimmicks if each.id not in gone])

    def paths_without(self, zone: int) -> list[Path]:
        """The links, with those of this zone gone."""
        return [replace(path, gone=True) if zone in self.ends(path) else path for path in self.board.paths]

    def with_paths(self, paths: Iterable[Path]) -> Terrain:
        return self.changed(self.board.changed(paths=paths))

    def ends(self, path: Path) -> tuple[int, int]:
        return self.index[path.zones[0]], self.index[path.zones[1]]

    def spec(self, gimmick: Placed) -> Definition:
        return self.book.spec(gimmick.name)

    def type_tagged(self, zone: int, tag: str) -> Placed | None:
        return next((each for each in self.here[zone] if tag in self.spec(each).tags), None)

    def seen_by(self, side: int) -> Terrain:
        """The map that is built from what one side knows."""
        if (view := self._views[side]) is None:
            blind = side == ALLIES and any(part.hidden for parts in (self.places, self.board.paths) for part in parts)
            known = tuple(each for each in self.gimmicks if self.knows(side, each))
            whole = not blind and len(known) == len(self.gimmicks)
            view = self._views[side] = self if whole else terrain_of(self.book, self.board, known, blind)
        return view

    def knows(self, side: int, gimmick: Placed) -> bool:
        if gimmick.unknown_to == side:
            return False
        if side != ALLIES or gimmick.zone == EVERYWHERE:
            return True
        path = self.links.get((gimmick.zone, gimmick.other))
        return not any(self.places[zone].hidden for zone in gimmick.zones) and not (path and path.hidden)

    @remembered
    def has_secrets_from(self, side: int) -> bool:
        """Whether something that the side does not know of could change a cost, a roll or a refusal."""
        return any(self.changes_actions(each) for each in self.gimmicks if each.unknown_to == side)

    def changes_actions(self, gimmick: Placed) -> bool:
        return any(rule.verb or rule.effect.stop for rule in self.rules_of(gimmick))

    def zones_of(self, gimmick: Placed) -> tuple[int, ...]:
        return self.inside if gimmick.zone == EVERYWHERE else gimmick.zones

    def owner(self, gimmick: Placed) -> str:
        return gimmick.side or (gimmick.zone != EVERYWHERE and side_of(self.places[gimmick.zone].role)) or "allies"

    def rules_of(self, gimmick: Placed) -> tuple[Rule, ...]:
        rules = self.book.rules(gimmick.name, gimmick.settings, self.owner(gimmick), gimmick.id)
        if gimmick.widened:
            return tuple(_widened(rule, gimmick.widened) if rule.verb == "cap" else rule for rule in rules)
        return rules

    def _compile(self) -> None:
        found: list[list[Rule]] = [list(self.book.rules(ground)) if ground else [] for ground in self.ground]
        self.crossing: dict[tuple[int, int], list[Rule]] = {}
        self.cover: list[list[Rule]] = [[] for _ in self.places]
        self.here: list[list[Placed]] = [[] for _ in self.places]
        self.tags: list[set[str]] = [set() for _ in self.places]
        for gimmick in self.gimmicks:
            rules, spec = self.rules_of(gimmick), self.spec(gimmick)
            for zone in self.zones_of(gimmick):
                self.here[zone].append(gimmick)
                if spec.on in ("core", "outside"):
                    self.tags[zone] |= {*spec.tags}
                if gimmick.other == NOBODY:
                    # A barricade that found no link to stand on still gives cover.
                    found[zone] += rules
                    continue
                far = gimmick.other if zone == gimmick.zone else gimmick.zone
                self.crossing.setdefault((far, zone), []).extend(rules)
                if zone == gimmick.zone or not gimmick.covers:
                    self.cover[zone] += [rule for rule in rules if rule.verb == "defense"]
        self.rules: list[tuple[Rule, ...]] = []
        self.timed: dict[str, list[tuple[int, Rule]]] = {"round": [], "lull": []}
        for zone, rules_here in enumerate(found):
            quelled = {tag for rule in rules_here if rule.verb == "suppress" for tag in rule.subjects}
            kept = tuple(rule for rule in rules_here if not rule.gives_way_to(quelled))
            self.rules.append(kept if self.open[zone] else ())
            crossing = [rule for each in self.here[zone] if each.other != NOBODY for rule in self.rules_of(each)]
            in_force = (*self.rules[zone], *crossing)
            for moment, timed in self.timed.items():
                timed += [(zone, rule) for rule in strongest(each for each in in_force if moment in each.effect.when)]
        # All that Domination takes from a zone: two maps that agree on it agree on who holds the zone.
        self.footing = [
            [(rule.stack, rule.value, rule.effect.multiply, rule.who) for rule in rules if rule.verb in ON_DOMINATION]
            for rules in self.rules
        ]
        self.cap = [min((rule.value for rule in rules if rule.verb == "cap"), default=0) for rules in self.rules]
        self.concealing = {zone for zone, rules in enumerate(self.rules) for rule in rules if rule.verb == "conceal"}

    def matching(
        self, verb: str, subjects: Subjects, zone: int, loadout: Loadout, favoured: bool = True, where: str = "from"
    ) -> list[Rule]:
        """A zone's rules and a loadout's own that apply to it there; or, `into` that zone, to what it aims at."""
        traits = loadout.traits | {self.ground[zone]}
        return [
            rule
            for rule in (*self.rules[zone], *(loadout.rules if where == "from" else ()))
            if rule.verb == verb
            and (not subjects or not rule.subjects.isdisjoint(subjects))
            and rule.effect.where in (where, "either")
            and (favoured or not rule.bonus or (where == "into" and rule.effect.where == "either"))
            and rule.who.admits(traits)
        ]

    @remembered
    def find(self, verb: str, subjects: Subjects, zone: int, loadout: Loadout, favoured: bool = True) -> list[Rule]:
        return self.matching(verb, subjects, zone, loadout, favoured)

    @remembered
    def total(self, verb: str, subjects: Subjects, zone: int, loadout: Loadout, favoured: bool = True) -> Sum:
        return Sum.of(self.matching(verb, subjects, zone, loadout, favoured))

    def bans(self, subject: str, zone: int) -> Rule | None:
        """A ban on the place itself, whoever asks."""
        return next((rule for rule in self.rules[zone] if rule.verb == "ban" and subject in rule.subjects), None)

    @remembered
    def reach(self, kind: str, zone: int) -> tuple[int, ...]:
        """The zones that a blow, a shot or a task reaches from `zone`, its own first."""
        return (zone, *self._beyond(kind, zone))

    @remembered
    def reached_from(self, kind: str, zone: int) -> tuple[int, ...]:
        """The zones from which a blow or a shot reaches `zone`. Melee reaches out of a Core, but not into one."""
        around = self.reach("line" if kind == "melee" else kind, zone)
        return tuple(origin for origin in around if zone in self.reach(kind, origin))

    def _beyond(self, kind: str, zone: int) -> list[int]:
        if kind == "adjacent":
            return list(self.near[zone])
        if kind == "line":
            return [far for far in self.near[zone] if self._is_line(zone, far)]
        if kind == "melee":
            into_cores = self.book.house.melee_reaches_into_cores
            return [far for far in self._beyond("line", zone) if into_cores or not self.places[far].core]
        found, edge = [zone], [zone]
        for _ in range(self.book.house.shot_reach if kind == "shot" else 0):
            clear = [each for each in edge if each == zone or not self.bans("sight", each)]
            edge = list(dict.fromkeys(far for each in clear for far in self.near[each] if far not in found))
            found += edge
        return found[1:]

    def _is_line(self, zone: int, far: int) -> bool:
        if any(rule.verb == "ban" and "melee across" in rule.subjects for rule in self.crossing.get((zone, far), ())):
            return False
        grounds = {self.ground[zone], self.ground[far]}
        return self.links[zone, far].kind == "engagement" or grounds in ({"front", "flank"}, {"front", "core"})

    @remembered
    def hops(self, target: int) -> list[int]:
        """How many links each zone is from `target`; -1 where there is no way."""
        found = distances(target, self.near.__getitem__)
        return [found.get(zone, -1) for zone in range(len(self.places))]

    def toward(self, zone: int, target: int | None) -> list[int]:
        """A zone's neighbours, those nearest to `target` first."""
        if target is None:
            return list(self.near[zone])
        hops = self.hops(target)
        return sorted(self.near[zone], key=lambda far: (hops[far] < 0, hops[far]))

    def with_role(self, role: str) -> int | None:
        return next((zone for zone in self.inside if self.places[zone].role == role), None)

    def number(self, name: str) -> int | None:
        """A zone by name, or the one that it was merged into; None if there is none now."""
        zone = self.index[name] if name in self.index else self.index.get(fold(name))
        while zone is not None and self.places[zone].merged_into != NOBODY:
            zone = self.places[zone].merged_into
        return zone if zone is not None and self.open[zone] else None


_made = itertools.count(1)


@remembered
def terrain_of(book: Book, board: Board[Place], gimmicks: tuple[Placed, ...], blind: bool) -> Terrain:
    """Equal maps are one object across a simulation's battles, and so share all that has been worked out."""
    if next(_made) % _REMEMBERED == 0:
        forget()
    return Terrain(book, board, gimmicks, blind)


def _ground(place: Place) -> str:
    ground = ground_of(place.role)
    if place.core:
        return "core"
    return "" if ground == "core" else ground


def _widened(rule: Rule, by: int) -> Rule:
    return replace(rule, value=rule.value + by, effect=rule.effect.model_copy(update={"cap": rule.value + by}))
