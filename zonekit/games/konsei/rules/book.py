"""All that stays the same through a battle: the catalog with the GM's homebrew, the house rules, the objectives."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from zonekit.games.konsei.design.effects import Method, settled
from zonekit.games.konsei.design.encounter import Encounter
from zonekit.games.konsei.design.objectives import Objective
from zonekit.games.konsei.design.units import Unit
from zonekit.games.konsei.rules.entries import Entry, Filter, Rule, builtin_entries, compile_rules, filter_of, resolve
from zonekit.games.konsei.rules.sheets import ALLIES, ENEMIES, SIDES, Sheet, sheet_of
from zonekit.games.konsei.words import WEAPONS, weapon_traits

if TYPE_CHECKING:
    from zonekit.games.konsei.rules.terrain import Terrain

Settings = tuple[tuple[str, int], ...]
_WEAPON_TRAITS = frozenset().union(*(weapon_traits(name) for name in WEAPONS))


class Kit:
    """A unit's traits and the rules that it bears. Equal kits are one object, so that look-ups can be remembered."""

    __slots__ = ("_book", "_variants", "base", "borne", "moments", "rules", "traits", "treatable")

    def __init__(self, book: Book, base: frozenset[str], borne: tuple[tuple[str, Settings], ...]) -> None:
        self._book, self.base, self.borne = book, base, borne
        owner = "enemies" if "enemies" in base else "allies"
        self.traits = base | {name for name, _ in borne}
        self.rules = tuple(rule for name, settings in borne for rule in book.rules(name, settings, owner, borne=True))
        self.moments = frozenset(moment for rule in self.rules for moment in rule.effect.when)
        self.treatable = tuple(name for name, _ in borne if book.entries[name].spec.removal)
        self._variants: dict[Any, Kit] = {}

    def plus(self, trait: str) -> Kit:
        """The kit with a trait of the moment, such as `charging`."""
        if (kit := self._variants.get(trait)) is None:
            kit = self._variants[trait] = self._book.kit(self.base | {trait}, self.borne)
        return kit

    def wielding(self, weapon: str) -> Kit:
        if (kit := self._variants.get((weapon,))) is None:
            base = (self.base - _WEAPON_TRAITS) | (weapon_traits(weapon) if weapon else frozenset())
            kit = self._variants[weapon,] = self._book.kit(base, self.borne)
        return kit


class Goal(NamedTuple):
    """An objective or an event's trigger, with the key under which a battle keeps its progress."""

    key: str
    spec: Objective
    kind: str
    side: int
    parts: tuple[Goal, ...]
    wins: bool  # it is an objective, or a part of one

    def simple(self) -> list[Goal]:
        return [each for part in self.parts for each in part.simple()] if self.parts else [self]


def goal_of(key: str, spec: Objective, *, wins: bool) -> Goal:
    parts = tuple(goal_of(f"{key}.{n}", part, wins=wins) for n, part in enumerate(spec.all, 1))
    return Goal(key, spec, spec.kind, SIDES.index(spec.side), parts, wins)


class Book:
    def __init__(self, encounter: Encounter) -> None:
        self.encounter = encounter
        self.house = encounter.house_rules
        self.scope = encounter.origin.scope
        self.entries = resolve(encounter.gimmicks, builtin_entries(), self.scope.catalog)
        self._figures = {name: value for name, value in self.house if isinstance(value, int)}
        stated = (*encounter.objectives, *self._implied_objectives())
        self.goals = tuple(goal_of(f"objective {n}", spec, wins=True) for n, spec in enumerate(stated, 1))
        self.triggers = {
            n: goal_of(f"event {n + 1}", each.when, wins=False) for n, each in enumerate(encounter.events) if each.when
        }
        self.simple_goals = tuple(each for goal in (*self.goals, *self.triggers.values()) for each in goal.simple())
        self.quarry = [self._quarry(side) for side in (ALLIES, ENEMIES)]
        self.terrains: dict[Any, Terrain] = {}
        self.memo: dict[Any, Any] = {}
        self._kits: dict[Any, Kit] = {}

    def values(self, name: str, settings: Settings = ()) -> dict[str, int]:
        return self._figures | self.entries[name].spec.settings | dict(settings)

    def rules(
        self, name: str, settings: Settings = (), owner: str = "allies", source: int = -1, *, borne: bool = False
    ) -> tuple[Rule, ...]:
        key = ("rules", name, settings, owner, source, borne)
        if (rules := self.memo.get(key)) is None:
            values = self.values(name, settings)
            rules = self.memo[key] = compile_rules(self.entries[name], values, owner, source, borne=borne)
        return rules

    def methods(self, name: str, purpose: str) -> tuple[tuple[Method, Filter], ...]:
        """The ways to place an entry, or to remove it, each with who may."""
        if (found := self.memo.get((purpose, name))) is None:
            stated = getattr(self.entries[name].spec, purpose)
            found = self.memo[purpose, name] = tuple((settled(m, self.values(name)), filter_of(m)) for m in stated)
        return found

    def kit(self, base: frozenset[str], borne: tuple[tuple[str, Settings], ...] = ()) -> Kit:
        if (kit := self._kits.get((base, borne))) is None:
            kit = self._kits[base, borne] = Kit(self, base, borne)
        return kit

    def sheet(self, unit: Unit, *, boss: bool = False) -> Sheet:
        return sheet_of(unit, self.house, boss=boss)

    def on(self, *holders: str) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.spec.on in holders]

    def goals_known_to(self, side: int) -> list[Goal]:
        return [
            goal
            for goal in self.goals
            if goal.side == side or (goal.spec.hidden is False if side == ALLIES else not goal.spec.hidden)
        ]

    def _quarry(self, side: int) -> frozenset[str]:
        """Those whom a side must bring down, and those whom it knows that the other side needs."""
        parts = [part.spec for goal in self.goals_known_to(side) for part in goal.simple()]
        prey = ((*part.defeat, *part.destroy) if part.side == SIDES[side] else part.units for part in parts)
        return frozenset(name for names in prey for name in names)

    def _implied_objectives(self) -> Iterable[Objective]:
        """An Objective Core is won by holding it, unless the GM has said what holding it means to that side."""
        for side in ("allies", "enemies"):
            parts = [part for each in self.encounter.objectives for part in each.parts() if part.side == side]
            together: list[tuple[str, int]] = []
            for zone in self.encounter.zones:
                tags = {tag: kind for kind in zone.type for tag in self.entries[kind.name].spec.tags}
                if (kind := tags.get(f"{side} win")) is None or any(zone.name in part.hold for part in parts):
                    continue
                lulls = self.values(kind.name, tuple(kind.settings.items())).get("lulls", 3)
                if "several" in tags:
                    together.append((zone.name, lulls))
                else:
                    yield Objective(side=side, hold=(zone.name,), rounds=lulls)
            if together:
                yield Objective(side=side, hold=tuple(name for name, _ in together), rounds=max(n for _, n in together))
