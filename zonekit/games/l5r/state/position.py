"""A battle as it stands: cohorts, armies, whose turn it is, and what the players know of them."""

import copy
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Literal, Self

from zonekit.games.l5r.design.encounter import Encounter
from zonekit.games.l5r.design.parts import Army, HouseRules, Leader, PlannedObjective
from zonekit.games.l5r.state.board import Place
from zonekit.games.l5r.terms import CAPTURE, Fulfilled, Objective, Tally
from zonekit.model.words import SIDES, Side
from zonekit.names import fold, suggest
from zonekit.play.actions import Refused
from zonekit.play.kit.board import Board, Viewer
from zonekit.play.kit.codec import REBUILT, SCRATCH, Via
from zonekit.play.kit.position import Position as KitPosition
from zonekit.play.kit.prose import names_several, the
from zonekit.play.kit.words import FiguresOf, Subject, Words

_MOMENTUM = Via(
    lambda momentum: [{**objective._asdict(), "points": points} for objective, points in momentum.items()],
    lambda saved: {Objective(each["kind"], each["target"]): each["points"] for each in saved},
)
_FULFILLED = Via(
    lambda fulfilled: [{**objective._asdict(), "round": round} for objective, round in fulfilled],
    lambda saved: tuple((Objective(each["kind"], each["target"]), each["round"]) for each in saved),
)


@dataclass(eq=False)
class Cohort:
    leader: Annotated[Leader, REBUILT]
    name: str
    side: Side
    zone: str
    hidden: bool = False
    fortified: bool = False
    met: bool = False  # the players had it in sight before some move of its
    out: str = ""
    done: bool = False  # it has had its turn this round
    guard: int = 0  # added to the TN of attacks on it, by Reinforce
    helped: bool = False
    came_from: str = ""  # its one way out of a Confining zone
    tn_shift: int = 0  # the GM's, for its next check
    extra_successes: int = 0

    @classmethod
    def of(cls, leader: Leader, *, fortified: bool = False) -> Self:
        return cls(leader, leader.name, leader.side, leader.zone, leader.hidden, fortified)


@dataclass(eq=False)
class FieldArmy:
    """Its collections are replaced, never changed, so a shallow copy is enough."""

    stated: Annotated[Army, REBUILT]
    commander: str
    casualties: int = 0
    panic: int = 0
    known: bool = False  # the players know its figures and objectives
    initiative: int | None = None
    objective: Objective | None = None
    momentum: Annotated[dict[Objective, int], _MOMENTUM] = field(default_factory=dict)
    fulfilled: Annotated[Fulfilled, _FULFILLED] = ()
    doubled: int = 0  # the round in which its Assaults deal double attrition
    unseen: dict[Tally, int] = field(default_factory=dict)  # the part of a tally that the players did not witness

    @property
    def name(self) -> str:
        return self.stated.title

    def witnessed(self, tally: Tally) -> int:
        return (self.panic if tally == "panic" else self.casualties) - self.unseen.get(tally, 0)


@dataclass(frozen=True)
class Pursuit:
    """A side's objective as the subject of a line: known if the players know that the side pursues it."""

    side: Side
    objective: Objective

    @property
    def name(self) -> str:
        return str(self.objective)


@dataclass(eq=False, kw_only=True)
class Position(KitPosition[Place]):
    encounter: Annotated[Encounter, SCRATCH]
    house: Annotated[HouseRules, REBUILT]
    places: Annotated[dict[str, Place], REBUILT] = field(init=False)  # the board's, by name
    # The objectives that the file says win the battle for each side.
    winning: Annotated[dict[Side, tuple[Objective, ...]], REBUILT] = field(init=False)
    cohorts: Annotated[dict[str, Cohort], REBUILT] = field(default_factory=dict)
    armies: Annotated[dict[Side, FieldArmy], REBUILT] = field(default_factory=dict)
    owners: dict[str, Side] = field(default_factory=dict)  # who last held each fortification
    phase: Literal["opening", "turns", "end"] = "opening"
    first: Side = "allies"
    side: Side = "allies"  # to act
    active: str = ""  # the leader whose turn has begun
    moved: bool = False
    acted: bool = False
    withdrew: bool = False
    clashes: tuple[tuple[str, str], ...] = ()
    blood: dict[str, int] = field(default_factory=dict)

    def copy(self) -> Self:
        twin = super().copy()
        twin.cohorts = {name: copy.copy(cohort) for name, cohort in self.cohorts.items()}
        twin.armies = {side: copy.copy(army) for side, army in self.armies.items()}
        twin.owners, twin.blood = dict(self.owners), dict(self.blood)
        return twin

    def __post_init__(self) -> None:
        super().__post_init__()
        plans = [each for each in self.encounter.objectives if each.wins]
        self.winning = {side: tuple(each.objective for each in plans if each.side == side) for side in SIDES}
        self.set_board(self.board)

    def set_board(self, board: Board[Place]) -> None:
        self.board = _shared(board)
        self.places = self.board.named

    def standing(self, side: Side) -> list[Cohort]:
        return [each for each in self.cohorts.values() if each.side == side and not each.out]

    def up_next(self) -> Cohort | None:
        """The leader whose turn it is, unless their side sends another first."""
        if self.phase != "turns" or self.outcome:
            return None
        if self.active:
            return self.cohorts[self.active]
        unmet = None
        for each in self.cohorts.values():
            if each.side == self.side and not each.done and not each.out:
                if each.met or self.sees("allies", each):
                    return each
                unmet = unmet or each
        return unmet

    def foes_in(self, zone: str, side: Side) -> list[Cohort]:
        return [each for each in self.cohorts.values() if each.zone == zone and each.side != side and not each.out]

    def occupant(self, zone: str) -> Cohort | None:
        for each in self.cohorts.values():
            if each.fortified and each.zone == zone:
                return each
        return None

    def commander(self, side: Side) -> Cohort | None:
        return self.cohorts.get(self.armies[side].commander)

    def clashing(self, cohort: Cohort) -> bool:
        return any(cohort.name in pair for pair in self.clashes)

    def sees(self, viewer: Viewer, cohort: Cohort) -> bool:
        if viewer is None or viewer == cohort.side:
            return True
        place = self.places[cohort.zone]
        return not (cohort.hidden or (place.hidden if viewer == "allies" else place.hidden_from_enemies))

    def is_plural(self, subject: object) -> bool:
        return isinstance(subject, FieldArmy) and names_several(subject.name, are_several=True)

    def called(self, subject: Subject) -> str:
        if isinstance(subject, FieldArmy):
            return the(subject.stated.name or subject.name.lower())
        return super().called(subject)

    def has_met(self, unit: str) -> bool:
        return (cohort := self.cohorts.get(unit)) is not None and (cohort.met or self.sees("allies", cohort))

    def is_ours(self, subject: object) -> bool:
        return not isinstance(subject, Cohort) or subject.side == "allies"

    def knows(self, subject: object) -> bool:
        match subject:
            case Cohort():
                return self.sees("allies", subject)
            case FieldArmy():
                return True
            case FiguresOf(FieldArmy() as army):
                return army.known
            case Place() if self.foes_in(subject.name, "enemies"):
                return True  # an ally has just walked in
            case PlannedObjective():  # one that reads a clock
                public = self.armies[subject.side].known if subject.hidden is None else not subject.hidden
                return (subject.side == "allies" or public) and not self.clocks[subject.clock_name].hidden
            case Pursuit(side, objective):
                plan = self.encounter.planned(side, objective)
                public = self.armies[side].known if not plan or plan.hidden is None else not plan.hidden
                aimed_in_view = objective.kind != CAPTURE or self.board.knows("allies", objective.target)
                return (side == "allies" or public) and aimed_in_view
        return super().knows(subject)

    def is_played(self, *cohorts: Cohort) -> bool:
        """Whether a person or a script, rather than the tactics, chooses for any of these."""
        return self.table.asking and any(self.table.chooses(each.side, each.name) for each in cohorts)

    def choose(self, cohort: Cohort, words: Words, options: Iterable[str], default: str = "") -> str:
        """Ask whoever plays this leader. An empty answer leaves it to the tactics."""
        question = self.question(cohort.side, cohort, words, options=options, default=default)
        return str(self.table.ask(question)[0].get("choice", ""))

    def find_cohort(self, name: str, viewer: Viewer = None) -> Cohort:
        if (cohort := self.cohorts.get(name)) and self.sees(viewer, cohort):
            return cohort
        seen = [each.name for each in self.cohorts.values() if self.sees(viewer, each)]
        return self.cohorts[_find(name, seen, "leader")]

    def find_zone(self, name: str, viewer: Viewer = None) -> str:
        return name if self.board.knows(viewer, name) else _find(name, self.board.known_zones(viewer), "zone")


@lru_cache(maxsize=64)
def _shared(board: Board[Place]) -> Board[Place]:
    """A simulation makes the same changes to the map in each battle, and so works out each map's ways only once."""
    return board


def _find(name: str, names: list[str], what: str) -> str:
    for each in names:
        if fold(each) == fold(str(name)):
            return each
    problem = f'There is no {what} called "{name}".' if name else f"Name a {what}."
    raise Refused(f"{problem} {suggest(str(name), names)}".strip())
