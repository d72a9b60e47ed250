"""What one unit knows and wants as it decides."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from zonekit.games.konsei.rules import goals, movement, waves, works
from zonekit.games.konsei.rules.book import Goal
from zonekit.games.konsei.rules.position import Fighter, Position
from zonekit.games.konsei.rules.sheets import ALLIES, FOE, NOBODY, SIDES
from zonekit.games.konsei.rules.terrain import Placed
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

    __slots__ = ("_foes", "_friends", "_style", "aims", "b", "energy", "quarry", "restless", "side", "t")

    def __init__(self, b: Position, side: int, energy: int) -> None:
        self.b, self.side, self.energy = b, side, energy
        self.t = b.terrain.seen_by(side)
        self.restless = b.round - b.last_blood > PATIENCE
        self._foes: dict[int, list[Fighter]] | None = None
        self._friends: list[Fighter] | None = None
        if (known := b.book.memo.get(("aims", side))) is None:
            style = STYLES[getattr(b.book.encounter.tactics, SIDES[side])]
            known = b.book.memo["aims", side] = (_aims(b, side), style)
        self.aims: list[tuple[Goal, Goal]] = known[0]
        self.quarry = b.book.quarry[side]
        self._style: Style = known[1]

    @property
    def foes(self) -> dict[int, list[Fighter]]:
        """By zone, those in sight who are worth attacking."""
        if (found := self._foes) is None:
            found = self._foes = {}
            b, side, foe, quarry = self.b, self.side, FOE[self.side], self.quarry
            veiled = self.t.concealing or self.t.open != b.terrain.open
            for unit in b.units:
                if unit.out or unit.hiding or unit.side == side or (veiled and not b.sees(side, unit)):
                    continue
                if (unit.side == foe and unit.sheet.rank != "object") or unit.name in quarry:
                    if unit.zone in found:
                        found[unit.zone].append(unit)
                    else:
                        found[unit.zone] = [unit]
        return found

    def threatened(self, z: int) -> bool:
        """Whether a foe could strike this zone in melee from where it stands."""
        foes = self.foes
        for n in self.t.reached_from("melee", z):
            for each in foes.get(n, ()):
                if each.sheet.fights and not each.sheet.ranged:
                    return True
        return False

    def friends(self) -> list[Fighter]:
        """Those of this side who can still act."""
        if (found := self._friends) is None:
            b, side = self.b, self.side
            own = [unit for unit in b.units if unit.side == side and unit.sheet.fights and not unit.out]
            found = self._friends = [unit for unit in own if unit.sheet.leader or not b.leaderless(unit)]
        return found

    def style(self, unit: Fighter) -> Style:
        return STYLES[own] if (own := unit.sheet.spec.tactics) else self._style

    def last_on_the_field(self, unit: Fighter, outside: int) -> bool:
        """A side with nobody left on the field loses it, so the last goes Outside only to win there."""
        if any(each is not unit and each.zone not in self.t.outsides for each in self.friends()):
            return False
        ends = (goal.spec.reach or goal.spec.escape for _, goal in self.aims if goal.side == self.side)
        return all(self.t.number(name or "") != outside for name in ends)

    def besieged(self, unit: Fighter) -> bool:
        """Hurt, and unable to hit back at anybody: no wall or throne is worth staying behind now."""
        if unit.wounds == unit.sheet.wounds and unit.count == unit.sheet.count:
            return False
        t, z = self.t, unit.zone
        cores = {*t.reached_from("melee", z)} - {*t.reach("melee", z)}
        foes = (each for here in self.foes.values() for each in here)
        return all(each.sheet.ranged or not each.sheet.fights or each.zone in cores for each in foes)

    def sources(self) -> list[Placed]:
        """What keeps bringing foes, such as a crack."""
        if (found := self.t.memo.get(("sources", self.side))) is None:
            found = self.t.memo["sources", self.side] = waves.sources(self.b, self.t, FOE[self.side])
        return found

    def must_beat_all(self) -> bool:
        own = [part for goal in self.b.book.goals if goal.side == self.side for part in goal.simple()]
        return not own or any(part.kind == "defeat_all" for part in own)

    def settled(self, unit: Fighter, style: Style) -> bool:
        """Whether it would rather wait where it is: on guard, in ambush, or barring the party's way."""
        z = unit.zone
        barring = self.t.cap[z] and self.side != ALLIES and self.b.holds[z].blockade == self.side
        waits = style.stays or unit.lurking or (barring and not unit.sheet.ranged)
        return bool(waits) and not self.restless and not self.besieged(unit)

    def post(self, unit: Fighter, style: Style) -> int:
        """Where the objectives, or its own nature, want it; NOBODY leaves it free to hunt."""
        b, t = self.b, self.t
        for z in t.outsides:
            if "command post" in t.tags[z] and (unit.zone == z if self.side != ALLIES else self._raids(unit, style, z)):
                return z
        lairs = [z for z in t.cores if "lair" in t.tags[z]] if "boss" in unit.kit.traits else ()
        if lairs and b.round - b.last_blood <= PATIENCE + 1 and not self.besieged(unit):
            return unit.zone if unit.zone in lairs else lairs[0]
        for whole, goal in self.aims:
            duty = None if goals.lapsed(b, whole) else self._duty(unit, whole, goal)
            if duty is not None:
                return duty
        for source in self.sources():
            if self.must_beat_all() and self._sealer(source) is unit:
                return source.toward if source.zone in t.outsides and source.toward != NOBODY else source.zone
        return NOBODY

    def _sealer(self, source: Placed) -> Fighter | None:
        """The friend who is best at stopping it."""
        b = self.b
        skills = [way.check.skill for way, _ in b.book.methods(source.name, "removal") if way.check]
        able = [each for each in self.friends() if works.can_end(b, self.t, each, source)]
        return max(able, key=lambda each: [each.sheet.checks[skill] for skill in skills], default=None)

    def _raids(self, unit: Fighter, style: Style, z: int) -> bool:
        """A headquarters is worth a look in the first round, and worth staying in while somebody is there."""
        if not style.sneaks or not movement.going(self.t, unit.kit, self.t.inside[0], z).ways:
            return False
        return z in self.foes if unit.zone == z else self.b.round == 1 and not unit.moved

    def _duty(self, unit: Fighter, whole: Goal, goal: Goal) -> int | None:
        b, t, spec, own, kind = self.b, self.t, goal.spec, goal.side == self.side, goal.kind
        if kind in ("reach", "escape"):
            if not own or goal.key in unit.reached or unit not in goals.runners(b, goal):
                return None
            # Nobody leaves while there is work to do.
            ready = kind == "reach" or all(goals.met(b, part) for part in whole.simple() if part.kind != "escape")
            return t.number(spec.reach or spec.escape or "") if ready else None
        if kind == "survive":
            wards = [each.zone for each in goals.runners(b, goal) if spec.units and not each.out]
            return (wards[0] if wards and not unit.sheet.ranged else self._line(unit)) if own else None
        if kind == "rite" and spec.rite and own:
            skill = spec.rite.skill
            adept = max(self.friends(), key=lambda each: (each.sheet.checks[skill], each.sheet.leader), default=None)
            return t.number(spec.zone or "") if adept is unit and not goals.met(b, goal) else None
        if kind == "clear":
            return t.number(spec.zone or "") if own and not goals.met(b, goal) else None
        if (zones := t.memo.get(goal.key)) is None:
            names = spec.hold or [spec.arrive or spec.zone or ""]
            zones = t.memo[goal.key] = [z for name in names if (z := t.number(name)) is not None]
        if not own and kind != "arrive":
            # Nobody marches off to deny a place that the other side has made no move on.
            zones = [z for z in zones if unit.zone == z or z in self.foes]
        elif len(zones) > 1 and len(self.friends()) < len(zones):
            return None  # too few are left to hold them all: only beating the foe can win now
        return self._share(unit, zones) if zones else None

    def _line(self, unit: Fighter) -> int | None:
        """To hold out, fighters man their own Front, unless the foe has got past it; shooters find their own place."""
        front = self.t.with_role(f"{'allied' if self.side == ALLIES else 'enemy'} front")
        if unit.sheet.ranged or any(each.zone in self.foes and each.zone != front for each in self.friends()):
            return None
        return unit.zone if front is None else front

    def _share(self, unit: Fighter, zones: list[int]) -> int | None:
        """Shooters stay back, and spears stay out of a Core, if others can do the holding."""
        if len(zones) == 1 and not unit.sheet.ranged and (unit.zone == zones[0] or not self.t.places[zones[0]].core):
            return zones[0]
        able = self.friends()
        if unit.sheet.ranged and not self.restless and sum([not each.sheet.ranged for each in able]) >= len(zones):
            return None
        for unfit in (_shoots, _cramped) if any(self.t.places[z].core for z in zones) else (_shoots,):
            fit = [each for each in able if not unfit(each)]
            able = fit if len(fit) >= len(zones) and not self.restless else able
        return zones[able.index(unit) % len(zones)] if unit in able else None


def _shoots(unit: Fighter) -> bool:
    return unit.sheet.ranged


def _cramped(unit: Fighter) -> bool:
    return WEAPONS[unit.sheet.spec.weapon].kind == "long" or unit.cohesion == 1


def _aims(b: Position, side: int) -> list[tuple[Goal, Goal]]:
    """The simple objectives about a place that a side knows of, each with the whole that it is part of."""
    # Its own come first, but holding out is only worth anything if the other side does not win meanwhile.
    known = sorted(b.book.goals_known_to(side), key=lambda goal: (goal.kind == "survive", goal.side != side))
    aims = [(goal, part) for goal in known for part in goal.simple()]
    return [(goal, part) for goal, part in aims if part.kind not in ("defeat", "destroy", "defeat_all")]
