"""A battle as it stands: cohorts, armies, and whose turn it is."""

from __future__ import annotations

import copy
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, Self

from zonekit.games.l5r.encounter import Encounter
from zonekit.games.l5r.ground import Ground
from zonekit.games.l5r.parts import Army, HouseRules, Leader
from zonekit.games.l5r.terms import Aim
from zonekit.model.words import Side
from zonekit.names import fold, suggest
from zonekit.play.actions import Outcome, Refused
from zonekit.play.log import Entry, Kind
from zonekit.play.table import Question, Table


@dataclass(eq=False)
class Cohort:
    leader: Leader
    name: str
    side: Side
    zone: str
    hidden: bool = False
    fortified: bool = False
    out: str = ""
    done: bool = False  # it has had its turn this round
    guard: int = 0  # added to the TN of attacks on it, by Reinforce
    helped: bool = False
    came_from: str = ""  # its one way out of a Confining zone
    tn_shift: int = 0  # the GM's, for its next check
    extra_successes: int = 0

    @classmethod
    def of(cls, leader: Leader) -> Cohort:
        return cls(leader, leader.name, leader.side, leader.zone, leader.hidden, leader.fortified)


@dataclass(eq=False)
class Host:
    """An army in the field. Its collections are replaced, never changed, so a shallow copy is enough."""

    army: Army
    commander: str
    casualties: int = 0
    panic: int = 0
    known: bool = False  # the players know its figures and objectives
    initiative: int | None = None
    aim: Aim | None = None
    momentum: dict[Aim, int] = field(default_factory=dict)
    fulfilled: tuple[tuple[Aim, int], ...] = ()  # each with its round
    doubled: int = 0  # the round in which its Assaults deal double attrition


@dataclass(eq=False)
class Position:
    encounter: Encounter
    rules: HouseRules
    ground: Ground
    cohorts: dict[str, Cohort]
    hosts: dict[Side, Host]
    owners: dict[str, Side]  # who last held each fortification
    round: int = 1
    phase: Literal["opening", "turns", "end"] = "opening"
    first: Side = "allies"
    side: Side = "allies"  # to act
    active: str = ""  # the leader whose turn has begun
    moved: bool = False
    acted: bool = False
    withdrew: bool = False
    clashes: tuple[tuple[str, str], ...] = ()
    blood: dict[str, int] = field(default_factory=dict)
    outcome: Outcome | None = None

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.cohorts = {name: copy.copy(cohort) for name, cohort in self.cohorts.items()}
        twin.hosts = {side: copy.copy(host) for side, host in self.hosts.items()}
        twin.owners, twin.blood = dict(self.owners), dict(self.blood)
        return twin

    def standing(self, side: Side) -> list[Cohort]:
        return [each for each in self.cohorts.values() if each.side == side and not each.out]

    def up_next(self) -> Cohort | None:
        """The leader whose turn it is, unless their side sends another first."""
        if self.phase != "turns" or self.outcome:
            return None
        if self.active:
            return self.cohorts[self.active]
        for each in self.cohorts.values():
            if each.side == self.side and not each.done and not each.out:
                return each
        return None

    def foes_in(self, zone: str, side: Side) -> list[Cohort]:
        return [each for each in self.cohorts.values() if each.zone == zone and each.side != side and not each.out]

    def occupant(self, zone: str) -> Cohort | None:
        return next((each for each in self.cohorts.values() if each.fortified and each.zone == zone), None)

    def commander(self, side: Side) -> Cohort | None:
        return self.cohorts.get(self.hosts[side].commander)

    def sees(self, side: Side | None, cohort: Cohort) -> bool:
        """A side of None is the GM."""
        if side is None or side == cohort.side:
            return True
        return not cohort.hidden and side not in self.ground.places[cohort.zone].concealed_from

    def clashing(self, cohort: Cohort) -> bool:
        return any(cohort.name in pair for pair in self.clashes)

    def find_cohort(self, name: str, viewer: Side | None = None) -> Cohort:
        if (cohort := self.cohorts.get(name)) and self.sees(viewer, cohort):
            return cohort
        seen = [each.name for each in self.cohorts.values() if self.sees(viewer, each)]
        return self.cohorts[_find(name, seen, "leader")]

    def find_zone(self, name: str, viewer: Side | None = None) -> str:
        if name in self.ground.places and self.ground.knows(viewer, name):
            return name
        return _find(name, [zone for zone in self.ground.places if self.ground.knows(viewer, zone)], "zone")

    def say(
        self,
        table: Table,
        kind: Kind,
        text: str,
        reasons: Iterable[str] = (),
        *,
        about: Cohort | None = None,
        told: str | bool = True,
        told_reasons: Iterable[str] = (),
    ) -> None:
        """Write in the log. The players get `told` and `told_reasons` in its place, or nothing if `told` is False.

        Of a line `about` an enemy they never get the reasons, which hold its figures; and nothing if it is unseen.
        """
        if table.log is None:
            return
        why = tuple(reasons)
        if told is False or (about and not self.sees("allies", about)):
            table.log.append(Entry(self.round, kind, text, why))
        elif told is True:
            table.log.append(Entry(self.round, kind, text, why, text, () if about and about.side != "allies" else why))
        else:
            table.log.append(Entry(self.round, kind, text, why, told, tuple(told_reasons)))


def _find(name: str, names: list[str], what: str) -> str:
    for each in names:
        if fold(each) == fold(str(name)):
            return each
    problem = f'There is no {what} called "{name}".' if name else f"Name a {what}."
    raise Refused(f"{problem} {suggest(str(name), names)}".strip())


def choice(table: Table, cohort: Cohort, text: str, options: Iterable[str], default: str = "") -> str:
    """Ask whoever plays this leader. An empty answer leaves it to the tactics."""
    question = Question("choice", cohort.side, cohort.name, text, options=tuple(options), default=default, told=True)
    return str(table.ask(question)[0].get("choice", ""))
