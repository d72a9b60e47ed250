"""The map at one moment. It never changes: an alteration makes another, and each remembers what it has worked out."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from zonekit.games.konsei.rules.book import Book, Kit, Settings
from zonekit.games.konsei.rules.entries import WEIGHTY, Rule, strongest
from zonekit.games.konsei.rules.sheets import ALLIES, NOBODY
from zonekit.games.konsei.words import ground_of, side_of
from zonekit.model.words import LinkKind
from zonekit.names import fold

EVERYWHERE = -1
_REMEMBERED = 300  # terrains; enough for a simulation's common ones, and it bounds the memory


class Place(NamedTuple):
    name: str
    role: str = ""
    core: bool = False  # whether the Core's rules are in force here now
    hidden: bool = False
    gone: bool = False
    merged: int = NOBODY  # the zone that it became part of
    at: int = NOBODY  # where a Moving Core has got to
    absorbed: str = ""  # the side that dissolved it
    added: int = 0  # the waves in which it joined the GM's map, and the players'
    revealed: int = 0
    position: tuple[float, float] | None = None
    description: str = ""
    gm_notes: str = ""


class Path(NamedTuple):
    a: int
    b: int
    kind: LinkKind = "path"
    toward: int = NOBODY
    hidden: bool = False
    gone: bool = False
    added: int = 0
    revealed: int = 0
    opens_as: LinkKind = "path"  # while it is blocked: the kind that it was


class Placed(NamedTuple):
    """A gimmick, or a zone's type."""

    id: int
    name: str
    zone: int
    other: int = NOBODY  # the far end, if it stands on a link
    covers: bool = False  # it shelters `zone` alone, not both ends
    settings: Settings = ()
    side: str = ""
    unknown_to: int = NOBODY
    spotted: bool = False
    until: int = 0  # the round at whose lull it ends
    round: int = 0
    times: int = 0
    durability: int = 0
    cause: str = ""
    follows: bool = False
    keeper: str = ""  # who pays its upkeep
    toward: int = NOBODY
    widened: int = 0  # what mergers have added to its cap
    description: str = ""
    gm_notes: str = ""

    @property
    def zones(self) -> tuple[int, ...]:
        return (self.zone,) if self.other == NOBODY else (self.zone, self.other)


class Terms(NamedTuple):
    total: int
    rules: tuple[Rule, ...]


def terms(rules: Iterable[Rule]) -> Terms:
    kept = strongest(rules)
    return Terms(sum(rule.value for rule in kept), kept)


class Terrain:
    def __init__(
        self,
        book: Book,
        places: tuple[Place, ...],
        paths: tuple[Path, ...],
        gimmicks: tuple[Placed, ...],
        blind: bool = False,
    ) -> None:
        self.book, self.places, self.paths, self.gimmicks = book, places, paths, gimmicks
        self.memo: dict[Any, Any] = {}
        self._views: list[Terrain | None] = [None, None, None]
        self.index = {name: z for z, place in enumerate(places) for name in (fold(place.name), place.name)}
        self.by_id = {gimmick.id: gimmick for gimmick in gimmicks}
        # `blind` is the allies' view: hidden zones keep their numbers, but nothing leads to them.
        self.open = [not place.gone and not (blind and place.hidden) for place in places]
        self.ground = [_ground(place) for place in places]
        self.outsides = tuple(z for z, ground in enumerate(self.ground) if ground == "outside" and self.open[z])
        self.inside = tuple(z for z, ground in enumerate(self.ground) if ground != "outside" and self.open[z])
        self.cores = tuple(z for z in self.inside if ground_of(places[z].role) == "core" and not places[z].absorbed)
        self.links: dict[tuple[int, int], Path] = {}
        near: list[list[int]] = [[] for _ in places]
        for path in paths:
            ends = (path.a, path.b)
            if (
                not path.gone
                and not (blind and path.hidden)
                and all(self.open[z] and z not in self.outsides for z in ends)
            ):
                self.links[path.a, path.b] = self.links[path.b, path.a] = path
                if path.kind != "blocked":
                    near[path.a].append(path.b)
                    near[path.b].append(path.a)
        self.near = [tuple(sorted(zones)) for zones in near]
        self._compile()

    @staticmethod
    def of(book: Book, *parts: Any) -> Terrain:
        if (terrain := book.terrains.get(parts)) is None:
            if len(book.terrains) > _REMEMBERED:
                book.terrains.clear()
                book.memo.clear()
            terrain = book.terrains[parts] = Terrain(book, *parts)
        return terrain

    def changed(
        self,
        *,
        places: Iterable[Place] | None = None,
        paths: Iterable[Path] | None = None,
        gimmicks: Iterable[Placed] | None = None,
    ) -> Terrain:
        return Terrain.of(
            self.book,
            self.places if places is None else tuple(places),
            self.paths if paths is None else tuple(paths),
            self.gimmicks if gimmicks is None else tuple(gimmicks),
        )

    def seen_by(self, side: int) -> Terrain:
        """The map that is built from what one side knows."""
        if (view := self._views[side]) is None:
            blind = side == ALLIES and (any(z.hidden for z in self.places) or any(p.hidden for p in self.paths))
            known = tuple(each for each in self.gimmicks if self._knows(side, each))
            whole = not blind and len(known) == len(self.gimmicks)
            view = self._views[side] = self if whole else Terrain.of(self.book, self.places, self.paths, known, blind)
        return view

    def _knows(self, side: int, gimmick: Placed) -> bool:
        if gimmick.unknown_to == side:
            return False
        if side != ALLIES or gimmick.zone == EVERYWHERE:
            return True
        path = self.links.get((gimmick.zone, gimmick.other))
        return not any(self.places[z].hidden for z in gimmick.zones) and not (path and path.hidden)

    def veiled(self, side: int) -> frozenset[int]:
        """The zones where something that the side does not know of could change a cost, a roll or a refusal."""
        if (zones := self.memo.get(("veiled", side))) is None:
            secrets = [each for each in self.gimmicks if each.unknown_to == side]
            active = [each for each in secrets if any(r.verb or r.effect.stop for r in self.rules_of(each))]
            zones = self.memo["veiled", side] = frozenset(z for each in active for z in self.zones_of(each))
        return zones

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
            rules, spec = self.rules_of(gimmick), self.book.entries[gimmick.name].spec
            for z in self.zones_of(gimmick):
                self.here[z].append(gimmick)
                if spec.on in ("core", "outside"):
                    self.tags[z] |= {*spec.tags}
                if gimmick.other == NOBODY:
                    # A barricade that found no link to stand on still gives cover.
                    found[z] += rules
                    continue
                far = gimmick.other if z == gimmick.zone else gimmick.zone
                self.crossing.setdefault((far, z), []).extend(rules)
                if z == gimmick.zone or not gimmick.covers:
                    self.cover[z] += [rule for rule in rules if rule.verb == "defense"]
        self.rules: list[tuple[Rule, ...]] = []
        self.timed: dict[str, list[tuple[int, Rule]]] = {"round": [], "lull": []}
        for z, rules_here in enumerate(found):
            quelled = {tag for rule in rules_here if rule.verb == "suppress" for tag in rule.subjects}
            self.rules.append(
                tuple(rule for rule in rules_here if not rule.gives_way_to(quelled)) if self.open[z] else ()
            )
            crossing = [rule for each in self.here[z] if each.other != NOBODY for rule in self.rules_of(each)]
            for moment, timed in self.timed.items():
                timed += [
                    (z, rule) for rule in strongest(r for r in (*self.rules[z], *crossing) if moment in r.effect.when)
                ]
        # All that Domination takes from a zone: two maps that agree on it agree on who holds the zone.
        self.footing = [
            tuple((r.verb, r.stack, r.value, r.who) for r in rules if r.verb in WEIGHTY) for rules in self.rules
        ]
        self.cap = [min((rule.value for rule in rules if rule.verb == "cap"), default=0) for rules in self.rules]
        self.concealing = {z for z, rules in enumerate(self.rules) if any(rule.verb == "conceal" for rule in rules)}

    def matching(
        self, verb: str, subjects: tuple[str, ...], z: int, kit: Kit, favoured: bool = True, where: str = "from"
    ) -> list[Rule]:
        """The rules of a zone, and the kit's own, that apply to it there: or, `into` that zone, to what it aims at."""
        traits = kit.traits | {self.ground[z]}
        return [
            rule
            for rule in (*self.rules[z], *(kit.rules if where == "from" else ()))
            if rule.verb == verb
            and (not subjects or not rule.subjects.isdisjoint(subjects))
            and rule.effect.where in (where, "either")
            and (favoured or not rule.bonus or (where == "into" and rule.effect.where == "either"))
            and rule.who.admits(traits)
        ]

    def find(self, verb: str, subjects: tuple[str, ...], z: int, kit: Kit, favoured: bool = True) -> tuple[Rule, ...]:
        key = (verb, subjects, z, kit, favoured)
        if (found := self.memo.get(key)) is None:
            found = self.memo[key] = tuple(self.matching(verb, subjects, z, kit, favoured))
        return found

    def total(self, verb: str, subjects: tuple[str, ...], z: int, kit: Kit, favoured: bool = True) -> Terms:
        key = (subjects, verb, z, kit, favoured)
        if (found := self.memo.get(key)) is None:
            found = self.memo[key] = terms(self.matching(verb, subjects, z, kit, favoured))
        return found

    def bans(self, subject: str, z: int) -> Rule | None:
        """A ban on the place itself, whoever asks."""
        return next((rule for rule in self.rules[z] if rule.verb == "ban" and subject in rule.subjects), None)

    def reach(self, kind: str, z: int) -> tuple[int, ...]:
        """The zones that a blow, a shot or a task reaches from `z`, its own first."""
        if (zones := self.memo.get((kind, z))) is None:
            zones = self.memo[kind, z] = (z, *self._beyond(kind, z))
        return zones

    def reached_from(self, kind: str, z: int) -> tuple[int, ...]:
        """The zones from which a blow or a shot reaches `z`. Melee reaches out of a Core, but not into one."""
        if (zones := self.memo.get(("from", kind, z))) is None:
            around = self.reach("line" if kind == "melee" else kind, z)
            zones = self.memo["from", kind, z] = tuple(n for n in around if z in self.reach(kind, n))
        return zones

    def _beyond(self, kind: str, z: int) -> list[int]:
        if kind == "adjacent":
            return list(self.near[z])
        if kind == "line":
            lines = ({"front", "flank"}, {"front", "core"})
            return [
                n
                for n in self.near[z]
                if self.links[z, n].kind == "engagement" or {self.ground[z], self.ground[n]} in lines
            ]
        if kind == "melee":
            into_cores = self.book.house.melee_reaches_into_cores
            return [n for n in self._beyond("line", z) if into_cores or not self.places[n].core]
        found, edge = [z], [z]
        for _ in range(self.book.house.shot_reach if kind == "shot" else 0):
            clear = [each for each in edge if each == z or not self.bans("sight", each)]
            edge = [n for n in dict.fromkeys(n for each in clear for n in self.near[each]) if n not in found]
            found += edge
        return found[1:]

    def hops(self, target: int) -> list[int]:
        """How many links each zone is from `target`; -1 where there is no way."""
        if (hops := self.memo.get(("hops", target))) is None:
            hops, queue = [-1] * len(self.places), [target]
            hops[target] = 0
            for z in queue:
                for n in self.near[z]:
                    if hops[n] < 0:
                        hops[n] = hops[z] + 1
                        queue.append(n)
            self.memo["hops", target] = hops
        return hops

    def toward(self, z: int, target: int | None) -> list[int]:
        """A zone's neighbours, those nearest to `target` first."""
        if target is None:
            return list(self.near[z])
        hops = self.hops(target)
        return sorted(self.near[z], key=lambda n: (hops[n] < 0, hops[n]))

    def with_role(self, role: str) -> int | None:
        return next((z for z in self.inside if self.places[z].role == role), None)

    def number(self, name: str) -> int | None:
        """A zone by name, or the one that it was merged into; None if there is none now."""
        z = self.index.get(name)
        if z is None:
            z = self.index.get(fold(name))
        while z is not None and self.places[z].merged != NOBODY:
            z = self.places[z].merged
        return z if z is not None and self.open[z] else None


def _ground(place: Place) -> str:
    ground = ground_of(place.role)
    return "core" if place.core else "" if ground == "core" else ground


def _widened(rule: Rule, by: int) -> Rule:
    return replace(rule, value=rule.value + by, effect=rule.effect.model_copy(update={"cap": rule.value + by}))
