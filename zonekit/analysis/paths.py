"""A unit's ways across the map, and the places that every way must pass."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from math import prod
from typing import Any, NamedTuple

import networkx

from zonekit.analysis.estimates import percent
from zonekit.analysis.pages import Cell, Map, Page, PageTable, Result, Section, plural
from zonekit.builders.resolve import Source, battle_of
from zonekit.draw import overlay as drawn
from zonekit.model.fields import named
from zonekit.model.findings import EncounterError
from zonekit.model.scene import Scene, Token
from zonekit.play.actions import Action, Quote
from zonekit.play.dice import Dice
from zonekit.play.kit.game import State
from zonekit.play.table import Table

# Where a unit came from and where it stands: in some zones the way in decides the ways out.
Spot = tuple[str, str]
_TIE = 1e-6
_BOTH = "Cheapest and safest"


class Route(NamedTuple):
    """`zones` begins where the unit stands, and `steps` has the quote for each move."""

    zones: tuple[str, ...]
    steps: tuple[Quote, ...]

    @property
    def energy(self) -> int | None:
        costs = [step.energy for step in self.steps if step.energy is not None]
        return sum(costs) if costs else None

    @property
    def chance(self) -> Fraction:
        """That no roll on the way fails."""
        return prod((step.chance for step in self.steps), start=Fraction(1))

    @property
    def danger(self) -> float:
        """The harm to expect, if it stays a round in each zone."""
        return sum(step.danger for step in self.steps)

    @property
    def cost(self) -> str:
        return plural(len(self.steps), "move") if self.energy is None else f"{self.energy} Energy"

    def __repr__(self) -> str:
        return f"{' → '.join(self.zones)}: {self.cost}, {percent(float(self.chance))}, danger {self.danger:.1f}"


def _cost(step: Quote) -> float:
    return 1 if step.energy is None else step.energy


def _risk(step: Quote) -> float:
    """A failed roll weighs as much as one point of harm."""
    return step.danger + float(1 - step.chance)


class _Lucky(Dice):
    """Every roll passes. It gives out in the end, or a die that explodes would never stop."""

    def roll(self, sides: int) -> int:
        face = super().roll(sides)
        return sides if self.used < 50 else face


class Ways:
    """Every move that a unit could come to make, as the rules quote it, with everybody else standing still."""

    def __init__(self, state: State, unit: Token) -> None:
        assert unit.zone is not None
        self.start: Spot = ("", unit.zone)
        self.graph: networkx.DiGraph[Spot] = networkx.DiGraph()
        self.graph.add_node(self.start)
        self.standing = {self.start: state.suppose(unit.name)}
        waiting = [self.start]
        for spot in waiting:
            there = self.standing[spot]
            for action in there.actions():
                if action[:2] == ("move", unit.name) and (step := there.quote(action)).chance:
                    onward = (spot[1], step.zone or action.target)
                    self.graph.add_edge(spot, onward, step=step)
                    if onward not in self.standing:
                        before = self.standing[spot] if spot == self.start else state.suppose(unit.name, spot[1])
                        self.standing[onward] = _arrived(before, action)
                        waiting.append(onward)

    @cached_property
    def cheapest(self) -> dict[str, Route]:
        return self._best(lambda step: _cost(step) + _TIE * (_risk(step) + _TIE))

    @cached_property
    def safest(self) -> dict[str, Route]:
        return self._best(lambda step: _risk(step) + _TIE * (_cost(step) + _TIE))

    def _best(self, weigh: Callable[[Quote], float]) -> dict[str, Route]:
        found: Any = networkx.single_source_dijkstra(
            self.graph, self.start, weight=lambda a, b, edge: weigh(edge["step"])
        )
        lengths, paths = found
        best: dict[str, Route] = {}
        for spot in sorted(lengths, key=lengths.get):
            if spot[1] not in best:
                steps = tuple(self.graph.edges[pair]["step"] for pair in pairwise(paths[spot]))
                best[spot[1]] = Route(tuple(zone for _, zone in paths[spot]), steps)
        return best


def _arrived(before: State, move: Action) -> State:
    """The move is really made where it can be, so that the rules know which way the unit came in."""
    after = before.copy()
    if after.quote(move).allowed:
        after.apply(move, Table(_Lucky(0)))
    return (before if after.outcome else after).suppose(move.unit, move.target)


def choke_points(scene: Scene) -> tuple[list[str], list[tuple[str, str]]]:
    """The zones, and the links, without which some part of the map could not be reached from another."""
    zones = [card.name for card in scene.zones if not card.gone]
    links = [way.zones for way in scene.links if not (way.gone or way.implied or way.kind == "blocked")]
    graph: networkx.Graph[str] = networkx.from_edgelist(links).subgraph(zones)
    cuts, bridges = set(networkx.articulation_points(graph)), set(map(frozenset, networkx.bridges(graph)))
    return [zone for zone in zones if zone in cuts], [link for link in links if frozenset(link) in bridges]


def on_field(scene: Scene, name: str) -> Token:
    unit = named(scene.units, name, "unit")
    if unit.out or unit.zone is None:
        raise EncounterError(f"{unit.name} is {unit.out or 'not on the field'}. Name a unit that is in the fight.")
    return unit


@dataclass(frozen=True, repr=False, eq=False)
class Routes(Result):
    """`cheapest` and `safest` are None if there is no way, or if no zone was named."""

    _scene: Scene
    choke_zones: list[str]
    choke_links: list[tuple[str, str]]
    unit: str | None = None
    to: str | None = None
    _ways: Ways | None = None

    @property
    def cheapest(self) -> Route | None:
        return self._ways.cheapest.get(self.to) if self._ways and self.to else None

    @property
    def safest(self) -> Route | None:
        return self._ways.safest.get(self.to) if self._ways and self.to else None

    @property
    def overlay(self) -> drawn.Overlay:
        tip = "A choke point: there is no way round it."
        zones = dict.fromkeys(self.choke_zones, drawn.Marker("choke point", tip, "warning"))
        return drawn.Overlay(
            zones=zones,
            links=dict.fromkeys(self.choke_links, drawn.Marker("", tip, "warning")),
            tokens={self.unit: drawn.Marker()} if self.unit else {},
            routes=[
                drawn.Route(route.zones, "Best" if label == _BOTH else label, tone)
                for label, tone, route in self._chosen()
            ],
        )

    def _chosen(self) -> list[tuple[str, drawn.Tone, Route]]:
        cheapest, safest = self.cheapest, self.safest
        if cheapest is None or safest is None or not cheapest.steps:
            return []
        if cheapest.zones == safest.zones:
            return [(_BOTH, "good", cheapest)]
        return [("Cheapest", "info", cheapest), ("Safest", "good", safest)]

    def _page(self) -> Page:
        zones = ", ".join(self.choke_zones) or "none"
        links = ", ".join(" – ".join(link) for link in self.choke_links) or "none"
        chokes = f"Zones with no way round: {zones}. Links with no way round: {links}."
        ground = Map(self._scene, self.overlay)
        if self._ways is None:
            return Page(self._scene.title, chokes, [Section("Choke points", [ground])])
        if self.to is None:
            verdict, sections = f"{self.unit}'s ways from {self._ways.start[1]}.", [self._everywhere(self._ways)]
        elif chosen := self._chosen():
            verdict = f"{self.unit} to {self.to}."
            sections = [Section(f"{label}: {route}", [_steps(route)]) for label, _, route in chosen]
        elif self.cheapest:
            verdict, sections = f"{self.unit} is in {self.to} already.", []
        else:
            verdict, sections = f"{self.unit} has no way to {self.to}.", self._obstacles(self._ways)
        note = (
            "Everybody else is taken to stand still. The chance is that no roll fails; "
            "danger is the harm to expect from entering a zone and staying a round."
        )
        return Page(self._scene.title, verdict, [*sections, Section("Choke points", [chokes, ground])], [note])

    def _everywhere(self, ways: Ways) -> Section:
        def told(best: Mapping[str, Route], zone: str) -> list[str | Cell]:
            if (route := best.get(zone)) is None:
                return [Cell("no way", tone="soft"), "", "", ""]
            return [
                " → ".join(route.zones[1:-1]) or "direct",
                route.cost,
                percent(float(route.chance)),
                f"{route.danger:.1f}",
            ]

        rows = []
        for card in self._scene.zones:
            if not card.gone and card.name != ways.start[1]:
                cheapest, safest = told(ways.cheapest, card.name), told(ways.safest, card.name)
                rows.append(
                    [
                        card.name,
                        *cheapest,
                        *([Cell("the same", tone="soft"), "", "", ""] if safest == cheapest else safest),
                    ]
                )
        figures = ["Cost", "Chance", "Danger"]
        return Section("Routes", [PageTable(["To", "Cheapest by", *figures, "Safest by", *figures], "<<>>><>>>", rows)])

    def _obstacles(self, ways: Ways) -> list[Section]:
        """Why each step is not to be had that would leave the part of the map which the unit can reach."""
        links = {pair for way in self._scene.links if not way.gone for pair in (way.zones, way.zones[::-1])}
        rows: dict[tuple[str, str], list[str]] = {}
        for (_, here), state in ways.standing.items():
            for card in self._scene.zones:
                if (here, card.name) in links and card.name not in ways.cheapest and not card.gone:
                    step = state.quote(Action("move", self.unit or "", card.name))
                    why = " ".join([*step.reasons, "No roll can pass."] if step.allowed else step.reasons)
                    rows.setdefault((here, card.name), [f"{here} → {card.name}", why])
        table = PageTable(["", ""], "<<", list(rows.values()))
        return [Section("What is in the way", [table if rows else "No link leads there."])]


def _steps(route: Route) -> PageTable:
    rows = [
        [
            zone,
            "" if step.energy is None else str(step.energy),
            percent(float(step.chance)),
            f"{step.danger:.1f}",
            " ".join(step.reasons),
        ]
        for zone, step in zip(route.zones[1:], route.steps, strict=True)
    ]
    return PageTable(["To", "" if route.energy is None else "Energy", "Chance", "Danger", "Why"], "<>>><", rows)


def routes(source: Source, unit: str | None = None, to: str | None = None) -> Routes:
    """A unit's cheapest and safest way to a zone, and the map's choke points, drawn on the map.

    Without `to` it lists the unit's ways to every zone, and without a unit it shows the choke points alone.
    """
    battle = battle_of(source)
    scene = battle.scene("gm")
    if unit is None:
        if to is not None:
            raise EncounterError(f'Say who is to go there: routes(encounter, "a unit", to="{to}").')
        return Routes(scene, *choke_points(scene))
    mover = on_field(scene, unit)
    goal = None if to is None else named([card for card in scene.zones if not card.gone], to, "zone").name
    return Routes(scene, *choke_points(scene), mover.name, goal, Ways(battle.state, mover))
