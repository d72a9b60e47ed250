"""What one unit knows and wants as it decides."""

from collections.abc import Mapping
from dataclasses import dataclass

from zonekit.games.konsei.actions import remove
from zonekit.games.konsei.rules import hazards, movement, objectives, waves
from zonekit.games.konsei.state import ALLIES, FOE, NOBODY, SIDES, Book, Fighter, Goal, Placed, Position, Terrain
from zonekit.games.konsei.terms import WEAPONS
from zonekit.play.kit.caches import remembered


@dataclass(frozen=True, slots=True, eq=False)
class Style:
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


@dataclass(slots=True)
class Option:
    worth: float  # roughly: the Wounds that 2 Energy of it can be expected to deal
    energy: int
    kind: str
    unit: Fighter
    target: str = ""
    options: Mapping[str, str] | None = None


class Outlook:
    """A side's view for one decision."""

    __slots__ = ("_foes", "_friends", "_style", "energy", "goals", "position", "quarry", "restless", "side", "terrain")

    def __init__(self, position: Position, side: int, energy: int) -> None:
        self.position, self.side, self.energy = position, side, energy
        self.terrain = position.terrain.seen_by(side)
        self.restless = position.round - position.last_blood > PATIENCE
        self._foes: dict[int, list[Fighter]] | None = None
        self._friends: list[Fighter] | None = None
        self.goals, self._style = _goals_and_style(position.book, side)
        self.quarry = position.book.quarry[side]

    @property
    def foes(self) -> dict[int, list[Fighter]]:
        """By zone, those in sight who are worth attacking."""
        if (found := self._foes) is None:
            found = self._foes = {}
            position, side, foe, quarry = self.position, self.side, FOE[self.side], self.quarry
            veiled = self.terrain.concealing or self.terrain.open != position.terrain.open
            for unit in position.units:
                if unit.out or unit.hiding or unit.side == side or (veiled and not position.sees(side, unit)):
                    continue
                if (unit.side == foe and unit.sheet.rank != "object") or unit.name in quarry:
                    found.setdefault(unit.zone, []).append(unit)
        return found

    def threatened(self, zone: int) -> bool:
        """Whether a foe could strike this zone in melee from where it stands."""
        foes = self.foes
        for origin in self.terrain.reached_from("melee", zone):
            for each in foes.get(origin, ()):
                if each.sheet.fights and not each.sheet.ranged:
                    return True
        return False

    def friends(self) -> list[Fighter]:
        """Those of this side who can still act."""
        if (found := self._friends) is None:
            position, own = self.position, self.position.fighters(self.side)
            found = self._friends = [unit for unit in own if unit.sheet.leader or not position.leaderless(unit)]
        return found

    def style(self, unit: Fighter) -> Style:
        return STYLES[own] if (own := unit.sheet.spec.tactics) else self._style

    def hazard(self, unit: Fighter, zone: int) -> float:
        """The Wounds that it can expect from each round there."""
        return hazards.expected_wounds(self.terrain, unit.sheet, unit.loadout).staying[zone]

    def last_on_the_field(self, unit: Fighter, outside: int) -> bool:
        """A side with nobody left on the field loses it, so the last goes Outside only to win there."""
        if any(each is not unit and each.zone not in self.terrain.outsides for each in self.friends()):
            return False
        ends = (goal.spec.reach or goal.spec.escape for _, goal in self.goals if goal.side == self.side)
        return all(self.terrain.number(name or "") != outside for name in ends)

    def besieged(self, unit: Fighter) -> bool:
        """Hurt, and unable to hit back at anybody: no wall or throne is worth staying behind now."""
        if unit.wounds == unit.sheet.wounds and unit.count == unit.sheet.count:
            return False
        terrain, zone = self.terrain, unit.zone
        cores = {*terrain.reached_from("melee", zone)} - {*terrain.reach("melee", zone)}
        foes = (each for here in self.foes.values() for each in here)
        return all(each.sheet.ranged or not each.sheet.fights or each.zone in cores for each in foes)

    def sources(self) -> list[Placed]:
        """What keeps bringing foes, such as a crack."""
        return waves.sources(self.terrain, FOE[self.side])

    def must_beat_all(self) -> bool:
        own = [part for goal in self.position.book.goals if goal.side == self.side for part in goal.simple()]
        return not own or any(part.kind == "defeat_all" for part in own)

    def settled(self, unit: Fighter, style: Style) -> bool:
        """Whether it would rather wait where it is: on guard, in ambush, or barring the party's way."""
        zone = unit.zone
        barring = self.terrain.cap[zone] and self.side != ALLIES and self.position.holds[zone].blockade == self.side
        waits = style.stays or unit.lurking or (barring and not unit.sheet.ranged)
        return bool(waits) and not self.restless and not self.besieged(unit)

    def post(self, unit: Fighter, style: Style) -> int:
        """Where the objectives, or its own nature, want it; NOBODY leaves it free to hunt."""
        position, terrain = self.position, self.terrain
        for zone in terrain.outsides:
            if "command post" in terrain.tags[zone] and self._is_wanted_at_headquarters(unit, style, zone):
                return zone
        if "boss" in unit.loadout.traits and position.round - position.last_blood <= PATIENCE + 1:
            lairs = [zone for zone in terrain.cores if "lair" in terrain.tags[zone]]
            if lairs and not self.besieged(unit):
                return unit.zone if unit.zone in lairs else lairs[0]
        for whole, goal in self.goals:
            duty = None if objectives.lapsed(position, whole) else self._duty(unit, whole, goal)
            if duty is not None:
                return duty
        for source in self.sources():
            if self.must_beat_all() and self._sealer(source) is unit:
                return source.toward if source.zone in terrain.outsides and source.toward != NOBODY else source.zone
        return NOBODY

    def _sealer(self, source: Placed) -> Fighter | None:
        """The friend who is best at stopping it."""
        position = self.position
        skills = [way.check.skill for way, _ in position.book.methods(source.name, "removal") if way.check]
        able = [each for each in self.friends() if remove.can_end(position, self.terrain, each, source)]
        return max(able, key=lambda each: [each.sheet.checks[skill] for skill in skills], default=None)

    def _is_wanted_at_headquarters(self, unit: Fighter, style: Style, zone: int) -> bool:
        """A headquarters is worth a look in the first round, and worth staying in while somebody is there."""
        if self.side != ALLIES:
            return unit.zone == zone
        if not style.sneaks or not movement.move_terms(self.terrain, unit.loadout, self.terrain.inside[0], zone).ways:
            return False
        return zone in self.foes if unit.zone == zone else self.position.round == 1 and not unit.moved

    def _duty(self, unit: Fighter, whole: Goal, goal: Goal) -> int | None:
        position, terrain, spec, own, kind = self.position, self.terrain, goal.spec, goal.side == self.side, goal.kind
        if not own and kind in ("reach", "escape", "survive", "clear"):
            return None
        if kind in ("reach", "escape"):
            if goal.key in unit.reached or unit not in objectives.runners(position, goal):
                return None
            # Nobody leaves while there is work to do.
            work = (part for part in whole.simple() if part.kind != "escape")
            ready = kind == "reach" or all(objectives.met(position, part) for part in work)
            return terrain.number(spec.reach or spec.escape or "") if ready else None
        if kind == "survive":
            wards = [each.zone for each in objectives.runners(position, goal) if spec.units and not each.out]
            return wards[0] if wards and not unit.sheet.ranged else self._line(unit)
        if kind == "rite" and spec.rite and own:
            skill = spec.rite.skill
            adept = max(self.friends(), key=lambda each: (each.sheet.checks[skill], each.sheet.leader), default=None)
            return terrain.number(spec.zone or "") if adept is unit and not objectives.met(position, goal) else None
        if kind == "clear":
            return terrain.number(spec.zone or "") if not objectives.met(position, goal) else None
        zones = _contested(terrain, goal)
        if not own and kind != "arrive":
            # Nobody marches off to deny a place that the other side has made no move on.
            zones = [zone for zone in zones if unit.zone == zone or zone in self.foes]
        elif len(zones) > 1 and len(self.friends()) < len(zones):
            return None  # too few are left to hold them all: only beating the foe can win now
        return self._share(unit, zones) if zones else None

    def _line(self, unit: Fighter) -> int | None:
        """To hold out, fighters man their own Front, unless the foe has got past it; shooters find their own place."""
        front = self.terrain.with_role(f"{'allied' if self.side == ALLIES else 'enemy'} front")
        if unit.sheet.ranged or any(each.zone in self.foes and each.zone != front for each in self.friends()):
            return None
        return unit.zone if front is None else front

    def _share(self, unit: Fighter, zones: list[int]) -> int | None:
        """Shooters stay back, and spears stay out of a Core, if others can do the holding."""
        suits_it = unit.zone == zones[0] or not self.terrain.places[zones[0]].core
        if len(zones) == 1 and suits_it and not unit.sheet.ranged:
            return zones[0]
        able = self.friends()
        if unit.sheet.ranged and not self.restless and sum([not each.sheet.ranged for each in able]) >= len(zones):
            return None
        for unfit in (_shoots, _cramped) if any(self.terrain.places[zone].core for zone in zones) else (_shoots,):
            fit = [each for each in able if not unfit(each)]
            able = fit if len(fit) >= len(zones) and not self.restless else able
        return zones[able.index(unit) % len(zones)] if unit in able else None


def _shoots(unit: Fighter) -> bool:
    return unit.sheet.ranged


def _cramped(unit: Fighter) -> bool:
    return WEAPONS[unit.sheet.spec.weapon].kind == "long" or unit.cohesion == 1


@remembered
def _contested(terrain: Terrain, goal: Goal) -> list[int]:
    names = goal.spec.hold or [goal.spec.arrive or goal.spec.zone or ""]
    return [zone for zone in map(terrain.number, names) if zone is not None]


@remembered
def _goals_and_style(book: Book, side: int) -> tuple[list[tuple[Goal, Goal]], Style]:
    """The simple objectives about a place that a side knows of, each with the whole that it is part of."""
    # Its own come first, but holding out is only worth anything if the other side does not win meanwhile.
    known = sorted(book.goals_known_to(side), key=lambda goal: (goal.kind == "survive", goal.side != side))
    goals = [(goal, part) for goal in known for part in goal.simple()]
    goals = [(goal, part) for goal, part in goals if part.kind not in ("defeat", "destroy", "defeat_all")]
    return goals, STYLES[getattr(book.encounter.tactics, SIDES[side])]
