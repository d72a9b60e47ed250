"""What one unit knows and wants as it decides."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from zonekit.games.konsei.numbers import CRITICAL_WOUNDS
from zonekit.games.konsei.rules import hazards, objectives, waves
from zonekit.games.konsei.state import (
    ALLIES,
    FOE,
    HOSTILE,
    NOBODY,
    SIDES,
    WILD,
    Book,
    Fighter,
    Goal,
    Placed,
    Position,
    Sheet,
    Strike,
)
from zonekit.games.konsei.tactics import racing
from zonekit.play.actions import Action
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
    "steady": Style(0.05, 1, 0.25, 5),
    "bold": Style(0.0, 0, 0.05, 2),
    "wary": Style(0.25, 3, 0.50, 9, retires=True),
    "sly": Style(0.05, 1, 0.35, 6, sneaks=True),
    "guard": Style(0.05, 1, 0.25, 5, stays=True),
}
PATIENCE = 3  # rounds without a Wound, after which everybody advances
BESIEGED = 0.6  # the share of its Wounds at which a unit stops sitting under fire
# What a step is worth, beside an attack.
AFTERWARDS = 0.25  # one that can wait until the good blows are struck
ADVANCE = 0.8
SEIZE = 1.5  # to ground that is easier to keep than to take
RUSH = 3.0
HOLDING_OUT = ("survive", "full", "clock")
_OF_PREY = ("defeat", "destroy", "capture", "wounded")


@dataclass(slots=True)
class Option:
    worth: float  # roughly: the Wounds that 2 Energy of it can be expected to deal
    energy: int
    kind: str
    unit: Fighter
    target: str = ""
    options: Mapping[str, str] | None = None
    why: str = ""  # a sentence with {fields}, which `reasons` fills in
    place: int = NOBODY  # where it is bound

    def because(self, why: str, place: int) -> Self:
        self.why, self.place = self.why or why, place
        return self

    def action(self) -> Action:
        return Action(self.kind, self.unit.name, self.target, self.options)


@dataclass(slots=True)
class Post:
    """Where a unit is wanted. NOBODY leaves it free to hunt."""

    zone: int = NOBODY
    why: str = ""
    haste: float = ADVANCE
    counts_at_the_lull: bool = True  # otherwise its work there is done in the course of a round

    @property
    def is_binding(self) -> bool:
        """Whether it stays there however badly it is hurt."""
        return self.haste >= RUSH


class Outlook:
    """A side's view for one decision."""

    __slots__ = (
        *("_friends", "energy", "foes", "goals", "hurried", "position", "quarry", "restless", "side"),
        *("_squads", "_threats", "stalled", "terrain", "wanted_alive"),
    )

    def __init__(self, position: Position, side: int, energy: int) -> None:
        self.position, self.side, self.energy = position, side, energy
        self.terrain = position.terrain.seen_by(side)
        self.hurried = bool(position.clocks) and racing.is_short_of_time(position, side)
        self.stalled = position.round - position.last_blood > PATIENCE
        self.restless = self.hurried or self.stalled
        self._friends: list[Fighter] | None = None
        self._squads: float | None = None
        self._threats: dict[int, bool] = {}
        self.goals, self.quarry = _aims(position.book, side)
        self.wanted_alive = position.book.wanted_alive[side]
        if position.clocks:
            self.quarry |= racing.keepers(position, self.terrain, side)
        if position.book.protected[side]:
            self.quarry |= self._menaces()
        self.foes = self._foes_in_sight()

    def _foes_in_sight(self) -> dict[int, list[Fighter]]:
        """By zone, those who are worth attacking."""
        found: dict[int, list[Fighter]] = {}
        position, side, hostile, quarry = self.position, self.side, HOSTILE[self.side], self.quarry
        veiled = self.terrain.concealing or self.terrain.open != position.terrain.open
        for unit in position.units:
            if unit.side == side or unit.out or unit.hiding or (veiled and not position.sees(side, unit)):
                continue
            if (sheet := unit.sheet).captive and not self._would_kill(unit):
                continue
            if (unit.side in hostile and sheet.rank != "object") or unit.name in quarry:
                found.setdefault(unit.zone, []).append(unit)
        return found

    def exposed_wards(self) -> list[Fighter]:
        """Those whom it must keep alive, and who can neither fight nor count on being left alone."""
        wards = objectives.named(self.position, sorted(self.position.book.protected[self.side]))
        return [each for each in wards if not (each.out or each.is_captive or each.sheet.fights)]

    def _menaces(self) -> set[str]:
        """The foes whose blades reach one of them."""
        zones = (zone for ward in self.exposed_wards() for zone in self.terrain.reached_from("melee", ward.zone))
        foes = (each for zone in zones for each in self.position.foes_in(self.side, zone))
        return {each.name for each in foes if each.sheet.fights and not each.sheet.ranged}

    def _would_kill(self, captive: Fighter) -> bool:
        """Captors have no cause to, unless their objective says so."""
        own = (goal for goal in self.position.book.simple_goals if goal.wins and goal.side == self.side)
        return self.side == WILD or any(captive.name in goal.spec.prey for goal in own)

    def matters(self, foe: Fighter) -> bool:
        """A squad with no commander strikes no blow, so it matters only to a side that must beat everybody."""
        is_a_threat = foe.sheet.fights and (foe.sheet.leader or not self.position.leaderless(foe))
        return is_a_threat or foe.name in self.quarry or (foe.sheet.fights and self.must_beat_all())

    def holds_fire(self, strike: Strike, target: Fighter) -> bool:
        """Nobody shoots one who is wanted alive once a shot might kill, while a friend is left to take him."""
        if strike.can_capture or target.name not in self.wanted_alive:
            return False
        is_safe = target.sheet.leader and not target.is_wounded and strike.critical <= CRITICAL_WOUNDS
        return not is_safe and any(each.sheet.can_capture for each in self.friends())

    def threatened(self, zone: int) -> bool:
        """Whether a foe could strike this zone in melee from where it stands."""
        if (found := self._threats.get(zone)) is None:
            found = self._threats[zone] = self._has_a_blade_on(zone)
        return found

    def _has_a_blade_on(self, zone: int) -> bool:
        foes, leaderless = self.foes, self.position.leaderless
        for origin in self.terrain.reached_from("melee", zone):
            for each in foes.get(origin, ()):
                if each.sheet.fights and not each.sheet.ranged and (each.sheet.leader or not leaderless(each)):
                    return True
        return False

    def friends(self) -> list[Fighter]:
        """Those of this side who can still act."""
        if (found := self._friends) is None:
            position, own = self.position, self.position.fighters(self.side)
            found = self._friends = [unit for unit in own if unit.sheet.leader or not position.leaderless(unit)]
        return found

    @property
    def squads_a_leader(self) -> float:
        """Among the foes in sight. Who commands whom is not to be seen."""
        if (found := self._squads) is None:
            squads = leaders = 0
            for here in self.foes.values():
                for each in here:
                    leaders += each.sheet.leader
                    squads += each.sheet.squad and not self.position.leaderless(each)
            found = self._squads = squads / (leaders or 1)
        return found

    def hazard(self, unit: Fighter, zone: int) -> float:
        """The Wounds that it can expect from each round there."""
        return hazards.expected_wounds(self.terrain, unit.sheet, unit.loadout).staying[zone]

    def last_on_the_field(self, unit: Fighter, outside: int) -> bool:
        """A side with nobody left on the field loses it, so the last goes Outside only to win there."""
        if any(each is not unit and each.zone not in self.terrain.outsides for each in self.friends()):
            return False
        if self.has_only_to_last():
            return False
        ends = (goal.spec.reach or goal.spec.escape for _, goal in self.goals if goal.side == self.side)
        return all(self.terrain.number(name or "") != outside for name in ends)

    def has_only_to_last(self) -> bool:
        """Whether it wins at this round's lull by having anybody left, wherever they stand."""
        position = self.position
        if position.lulls_outside[self.side % 2] + 1 >= position.house.outside_lulls or len(self.goals) != 1:
            return False
        goal, _ = self.goals[0]
        return goal.side == self.side and goal.spec.survive == position.round and not goal.spec.units

    def besieged(self, unit: Fighter) -> bool:
        """Badly hurt, and unable to hit back at anybody: no wall or throne is worth staying behind now."""
        if unit.wounds_in_all > unit.sheet.wounds * unit.sheet.count * BESIEGED:
            return False
        terrain, zone = self.terrain, unit.zone
        cores = {*terrain.reached_from("melee", zone)} - {*terrain.reach("melee", zone)}
        foes = (each for here in self.foes.values() for each in here)
        return all(each.sheet.ranged or not each.sheet.fights or each.zone in cores for each in foes)

    def is_mopping_up(self) -> bool:
        """Whether the other side is down to one, or to shooters, so that waiting for it only drags the battle out."""
        other = FOE[self.side]
        left = [each for here in self.foes.values() for each in here if each.side == other and each.sheet.fights]
        if not left or (len(left) > 1 and not all(each.sheet.ranged for each in left)):
            return False
        return any(
            each.out and each.side == other and self.position.sees(self.side, each) for each in self.position.units
        )

    def sources(self) -> list[Placed]:
        """What keeps bringing foes, such as a crack."""
        return [] if self.side == WILD else waves.sources(self.terrain, FOE[self.side])

    def must_beat_all(self) -> bool:
        return _must_beat_all(self.position.book, self.side)

    def settled(self, unit: Fighter, style: Style) -> bool:
        """Whether it would rather wait where it is: on guard, in ambush, or barring the party's way."""
        zone = unit.zone
        barring = self.terrain.cap[zone] and self.side != ALLIES and self.position.holds[zone].blockade == self.side
        waits = style.stays or unit.lurking or (barring and not unit.sheet.ranged)
        return bool(waits) and not (self.restless or self.besieged(unit) or self.is_mopping_up())


def style_of(book: Book, unit: Fighter) -> Style:
    return _style(book, unit.sheet, unit.side)


@remembered
def _style(book: Book, sheet: Sheet, side: int) -> Style:
    return STYLES[sheet.spec.tactics or ("bold" if side == WILD else getattr(book.encounter.tactics, SIDES[side]))]


@remembered
def _must_beat_all(book: Book, side: int) -> bool:
    own = [part for goal in book.goals if goal.side == side and not goal.only_guards for part in goal.simple()]
    return not own or any(part.kind == "defeat_all" for part in own)


@remembered
def _aims(book: Book, side: int) -> tuple[list[tuple[Goal, Goal]], frozenset[str]]:
    """The simple objectives about a place that a side knows of, each with its whole; and its quarry."""
    # Its own come first, but holding out is only worth anything if the other side does not win meanwhile.
    known = sorted(
        book.goals_known_to(side),
        key=lambda goal: (goal.kind != "protect", goal.kind in HOLDING_OUT, goal.side != side),
    )
    goals = [(goal, part) for goal in known for part in goal.simple()]
    goals = [(goal, part) for goal, part in goals if part.kind not in ("defeat_all", *_OF_PREY)]
    return goals, book.quarry[side] | _levers(book, side)


def _levers(book: Book, side: int) -> frozenset[str]:
    """What the party is known to gain by breaking: a door whose fall opens a link, or a stone that keeps up a ward."""
    found = set[str]()
    for number, trigger in book.triggers.items() if side == ALLIES else ():
        event = book.encounter.events[number]
        if not event.hidden and any(change.open_link or change.remove_gimmick for change in event.do):
            found.update(name for part in trigger.simple() for name in part.spec.prey)
    return frozenset(found)
