"""All that stays the same through a battle: the catalog with the GM's homebrew, the house rules, the objectives."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from zonekit.games.konsei.design.catalog import spelling
from zonekit.games.konsei.design.effects import Definition, Method, settled
from zonekit.games.konsei.design.encounter import Encounter
from zonekit.games.konsei.design.objectives import Objective
from zonekit.games.konsei.design.units import Unit
from zonekit.games.konsei.state.entries import CatalogEntry, Filter, Rule, builtin_entries, compile_rules, resolve
from zonekit.games.konsei.state.sheets import ALLIES, ENEMIES, SIDES, Sheet, sheet_of
from zonekit.games.konsei.terms import WEAPONS, weapon_traits
from zonekit.play.kit.caches import remembered
from zonekit.play.kit.codec import Via

Settings = Annotated[tuple[tuple[str, int], ...], Via(dict, lambda saved: tuple(saved.items()))]
_WEAPON_TRAITS = frozenset().union(*(weapon_traits(name) for name in WEAPONS))


class Loadout:
    """A unit's traits and the rules that it bears. Equal loadouts are one object, so that look-ups are remembered."""

    __slots__ = ("_book", "base", "borne", "moments", "rules", "traits", "treatable")

    def __init__(self, book: Book, base: frozenset[str], borne: tuple[tuple[str, Settings], ...]) -> None:
        self._book, self.base, self.borne = book, base, borne
        owner = next((side for side in ("enemies", "wild") if side in base), "allies")
        self.traits = base | {name for name, _ in borne}
        self.rules = tuple(rule for name, settings in borne for rule in book.rules(name, settings, owner, borne=True))
        self.moments = frozenset(moment for rule in self.rules for moment in rule.effect.when)
        self.treatable = tuple(name for name, _ in borne if book.spec(name).removal)

    def __repr__(self) -> str:
        return f"Loadout({sorted(self.base)}, {self.borne})"

    @remembered
    def plus(self, trait: str) -> Loadout:
        """The loadout with a trait of the moment, such as `charging`."""
        return self._book.loadout(self.base | {trait}, self.borne)

    @remembered
    def wielding(self, weapon: str) -> Loadout:
        base = (self.base - _WEAPON_TRAITS) | (weapon_traits(weapon) if weapon else frozenset())
        return self._book.loadout(base, self.borne)


@dataclass(frozen=True, slots=True, eq=False)
class Goal:
    """An objective or an event's trigger, with the key under which a battle keeps its progress."""

    key: str
    spec: Objective
    kind: str
    side: int
    parts: tuple[Goal, ...]
    wins: bool  # it is an objective, or a part of one

    @property
    def only_guards(self) -> bool:
        """Keeping somebody alive can lose a battle, but does not win one."""
        return all(part.only_guards for part in self.parts) if self.parts else self.kind == "protect"

    def simple(self) -> list[Goal]:
        return [each for part in self.parts for each in part.simple()] if self.parts else [self]


def goal_of(key: str, spec: Objective, *, wins: bool) -> Goal:
    parts = tuple(goal_of(f"{key}.{number}", part, wins=wins) for number, part in enumerate(spec.all, 1))
    return Goal(key, spec, spec.kind, SIDES.index(spec.side), parts, wins)


class Book:
    def __init__(self, encounter: Encounter) -> None:
        self.encounter = encounter
        self.house = encounter.house_rules
        self.scope = encounter.origin.scope
        self.entries = resolve(encounter.gimmicks, builtin_entries(self.scope.catalog), self.scope.entries)
        self._figures = {name: value for name, value in self.house if isinstance(value, int)}
        stated = enumerate((*encounter.objectives, *self._implied_objectives()), 1)
        self.goals = tuple(goal_of(f"objective {number}", spec, wins=True) for number, spec in stated)
        cues = {number: event.when for number, event in enumerate(encounter.events) if event.when}
        self.triggers = {number: goal_of(f"event {number + 1}", cue, wins=False) for number, cue in cues.items()}
        self.simple_goals = tuple(each for goal in (*self.goals, *self.triggers.values()) for each in goal.simple())
        self.quarry = [self._quarry(side) for side in range(len(SIDES))]
        self.wanted_alive = [self._named(side, "capture") for side in range(len(SIDES))]
        self.protected = [self._named(side, "protect") for side in range(len(SIDES))]
        has_captives = any(unit.captive for unit in (*encounter.units, *encounter.arrivals()))
        self.has_rites = any(goal.spec.rite for goal in self.simple_goals)
        self.has_wards = has_captives or any(goal.spec.units or goal.spec.free for goal in self.simple_goals)
        self.minds_wounds = any(goal.kind == "wounded" for goal in self.simple_goals)

    def values(self, name: str, settings: Settings = ()) -> dict[str, int]:
        return self._figures | self.entries[name].spec.settings | dict(settings)

    @remembered
    def rules(
        self, name: str, settings: Settings = (), owner: str = "allies", source: int = -1, *, borne: bool = False
    ) -> tuple[Rule, ...]:
        return compile_rules(self.entries[name], self.values(name, settings), owner, source, borne=borne)

    @remembered
    def methods(self, name: str, purpose: str) -> tuple[tuple[Method, Filter], ...]:
        """The ways to place an entry, or to remove it, each with who may."""
        stated = getattr(self.entries[name].spec, purpose)
        return tuple((settled(method, self.values(name)), Filter.of(method)) for method in stated)

    @remembered
    def loadout(self, base: frozenset[str], borne: tuple[tuple[str, Settings], ...] = ()) -> Loadout:
        return Loadout(self, base, borne)

    def sheet(self, unit: Unit, *, boss: bool = False) -> Sheet:
        return sheet_of(unit, self.encounter, boss=boss)

    def on(self, *holders: str) -> list[CatalogEntry]:
        return [entry for entry in self.entries.values() if entry.spec.on in holders]

    def names(self, *holders: str) -> tuple[str, ...]:
        return tuple(entry.spec.name for entry in self.on(*holders))

    def entry_named(self, name: str) -> CatalogEntry | None:
        known = self.scope.entries.get(spelling(name))
        return self.entries[known.name] if known else None

    def spec(self, name: str) -> Definition:
        return self.entries[name].spec

    def answers_to(self, name: str, names: Iterable[str]) -> bool:
        """Whether an entry has one of these as its name, or as a tag."""
        return self.entries[name].answers_to(names)

    def goals_known_to(self, side: int) -> list[Goal]:
        if side not in (ALLIES, ENEMIES):
            return []
        if side == ALLIES:
            return [goal for goal in self.goals if goal.side == side or goal.spec.hidden is False]
        return [goal for goal in self.goals if goal.side == side or not goal.spec.hidden]

    def _quarry(self, side: int) -> frozenset[str]:
        """Those whom a side must bring down, and those whom it knows that the other side needs."""
        parts = [part.spec for goal in self.goals_known_to(side) for part in goal.simple()]
        prey = (part.prey if part.side == SIDES[side] else part.wards for part in parts)
        return self._with_other_names(name for names in prey for name in names)

    def _named(self, side: int, kind: str) -> frozenset[str]:
        """In a side's objectives and triggers of one kind."""
        own = (goal.spec for goal in self.simple_goals if goal.side == side)
        return self._with_other_names(name for spec in own for name in getattr(spec, kind))

    def _with_other_names(self, names: Iterable[str]) -> frozenset[str]:
        """A unit is the same unit whatever it becomes."""
        found = set(names)
        changes = self.encounter.changes() if found else ()
        kin = [{*each.units, each.becomes.name} - {""} for each in changes if each.becomes and len(each.units) == 1]
        for _ in kin:
            found = found.union(*(each for each in kin if each & found))
        return frozenset(found)

    def _implied_objectives(self) -> Iterable[Objective]:
        """An Objective Core is won by holding it, unless the GM has said what holding it means to that side."""
        for side in ("allies", "enemies"):
            parts = [part for each in self.encounter.objectives for part in each.parts() if part.side == side]
            together: dict[str, int] = {}
            for zone in self.encounter.zones:
                tags = {tag: kind for kind in zone.type for tag in self.entries[kind.name].spec.tags}
                if (kind := tags.get(f"{side} win")) is None or any(zone.name in part.hold for part in parts):
                    continue
                lulls = self.values(kind.name, tuple(kind.settings.items())).get("lulls", 3)
                if "several" in tags:
                    together[zone.name] = lulls
                else:
                    yield Objective(side=side, hold=(zone.name,), rounds=lulls)
            if together:
                yield Objective(side=side, hold=tuple(together), rounds=max(together.values()))
