"""What one unit knows and wants as it decides."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from zonekit.games.konsei.rules import goals
from zonekit.games.konsei.rules.book import Goal
from zonekit.games.konsei.rules.position import Fighter, Position
from zonekit.games.konsei.rules.sheets import ALLIES, FOE, NOBODY, SIDES
from zonekit.games.konsei.words import WEAPONS


class Style(NamedTuple):
    floor: float  # the least chance worth a further attack
    keep: int  # the Energy that it keeps back for a defence when threatened
    nerve: float  # the least chance worth a Breakthrough, until patience runs out
    caution: float  # the Energy that it would spend to avoid a Wound from the ground
    sneaks: bool = False
    stays: bool = False
    retires: bool = False


STYLES = {
    "steady": Style(0.15, 1, 0.25, 5),
    "bold": Style(0.01, 0, 0.05, 2),
    "wary": Style(0.30, 3, 0.50, 9, retires=True),
    "sly": Style(0.20, 1, 0.35, 6, sneaks=True),
    "guard": Style(0.15, 1, 0.25, 5, stays=True),
}
PATIENCE = 3  # rounds without a Wound, after which everybody advances


class Option(NamedTuple):
    worth: float  # roughly: the Wounds that 2 Energy of it can be expected to deal
    energy: int
    kind: str
    unit: Fighter
    target: str = ""
    options: Mapping[str, Any] | None = None


class Outlook:
    """A side's view for one decision."""

    __slots__ = ("_foes", "aims", "b", "energy", "quarry", "restless", "side", "t")

    def __init__(self, b: Position, side: int, energy: int) -> None:
        self.b, self.side, self.energy = b, side, energy
        self.t = b.terrain.seen_by(side)
        self.restless = b.round - b.last_blood > PATIENCE
        self._foes: dict[int, list[Fighter]] | None = None
        if (known := b.book.memo.get(("aims", side))) is None:
            known = b.book.memo["aims", side] = _aims(b, side)
        self.aims: list[tuple[Goal, Goal]] = known[0]
        self.quarry: frozenset[str] = known[1]

    @property
    def foes(self) -> dict[int, list[Fighter]]:
        """By zone, those in sight who are worth attacking."""
        if (found := self._foes) is None:
            found = self._foes = {}
            b, side, foe = self.b, self.side, FOE[self.side]
            plain = self.t is b.terrain and not self.t.concealing
            for unit in b.units:
                if not unit.out and ((unit.side == foe and unit.sheet.rank != "object") or unit.name in self.quarry):
                    if (plain and not unit.hiding) or b.sees(side, unit):
                        found.setdefault(unit.zone, []).append(unit)
        return found

    def threatened(self, z: int) -> bool:
        """Whether a foe could strike this zone in melee from where it stands."""
        foes = self.foes
        return any(
            each.sheet.fights and not each.sheet.ranged for n in self.t.reach("melee", z) for each in foes.get(n, ())
        )

    def friends(self) -> list[Fighter]:
        return [unit for unit in self.b.units if unit.side == self.side and unit.sheet.fights and not unit.out]

    def style(self, unit: Fighter) -> Style:
        return STYLES[unit.sheet.spec.tactics or getattr(self.b.book.encounter.tactics, SIDES[self.side])]

    def post(self, unit: Fighter) -> int:
        """Where the objectives, or its own nature, want it; NOBODY leaves it free to hunt."""
        b, t = self.b, self.t
        if unit.zone in t.outsides and "command post" in t.tags[unit.zone] and self.side != ALLIES:
            return unit.zone
        if "boss" in unit.kit.traits and b.round - b.last_blood <= PATIENCE + 1:
            if lairs := [z for z in t.cores if "lair" in t.tags[z]]:
                return unit.zone if unit.zone in lairs else lairs[0]
        for whole, goal in self.aims:
            if not goals.lapsed(b, whole) and (z := self._duty(unit, goal)) is not None:
                return z
        return NOBODY

    def _duty(self, unit: Fighter, goal: Goal) -> int | None:
        b, t, spec, own = self.b, self.t, goal.spec, goal.side == self.side
        if goal.kind in ("reach", "escape"):
            done = b.counters.get(f"{goal.key} {unit.name}")
            return (
                t.number(spec.reach or spec.escape or "")
                if own and not done and unit in goals.runners(b, goal)
                else None
            )
        if goal.kind == "survive":
            wards = [
                each.zone
                for each in goals.runners(b, goal)
                if spec.units and not each.out and each.side != FOE[self.side]
            ]
            return (wards[0] if wards and not unit.sheet.ranged else unit.zone) if own else None
        if goal.kind == "rite" and spec.rite and own:
            skill = spec.rite.skill
            adept = max(self.friends(), key=lambda each: (each.sheet.checks[skill], each.sheet.leader))
            return t.number(spec.zone or "") if adept is unit and not goals.met(b, goal) else None
        if goal.kind == "clear":
            return t.number(spec.zone or "") if own and not goals.met(b, goal) else None
        names = spec.hold or ([spec.arrive] if spec.arrive else [spec.zone] if goal.kind == "rite" else [])
        zones = [z for name in names if name and (z := t.number(name)) is not None]
        if not own and goal.kind != "arrive":
            # Nobody marches off to deny a place that the other side has made no move on.
            zones = [z for z in zones if unit.zone == z or z in self.foes]
        return self._share(unit, zones) if zones else None

    def _share(self, unit: Fighter, zones: list[int]) -> int | None:
        """Shooters stay back, and spears stay out of a Core, if others can do the holding."""
        if unit.zone in zones and not unit.sheet.ranged and len(zones) == 1:
            return unit.zone
        core = any(self.t.places[z].core for z in zones)
        able = [each for each in self.friends() if not self.b.leaderless(each)]
        for unfit in (_shoots, _cramped) if core else (_shoots,):
            fit = [each for each in able if not unfit(each)]
            able = fit if len(fit) >= len(zones) and not self.restless else able
        return zones[able.index(unit) % len(zones)] if unit in able else None


def _shoots(unit: Fighter) -> bool:
    return unit.sheet.ranged


def _cramped(unit: Fighter) -> bool:
    return WEAPONS[unit.sheet.spec.weapon].kind == "long" or unit.cohesion == 1


def _aims(b: Position, side: int) -> tuple[list[tuple[Goal, Goal]], frozenset[str]]:
    """The simple objectives that a side knows of, its own first, each with the whole that it is part of; and its prey."""
    known = [
        goal
        for goal in b.book.goals
        if goal.side == side or (goal.spec.hidden is False if side == ALLIES else not goal.spec.hidden)
    ]
    known.sort(key=lambda goal: goal.side != side)
    aims = [(goal, part) for goal in known for part in goal.simple()]
    quarry = [name for _, part in aims if part.side == side for name in (*part.spec.defeat, *part.spec.destroy)]
    quarry += [name for _, part in aims if part.side != side for name in part.spec.units]
    placed = [(goal, part) for goal, part in aims if part.kind not in ("defeat", "destroy", "defeat_all")]
    return placed, frozenset(quarry)
