"""The battle as it stands: data, and the plain questions that every rule asks of it."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Annotated, Any, Literal, NamedTuple, Self

from zonekit.games.konsei.design.encounter import Encounter
from zonekit.games.konsei.design.house import HouseRules
from zonekit.games.konsei.state.book import Book, Goal, Loadout, Settings
from zonekit.games.konsei.state.entries import Rule
from zonekit.games.konsei.state.sheets import ALLIES, ENEMIES, HOSTILE, SIDES, Sheet
from zonekit.games.konsei.state.terrain import Place, Placed, SideNumber, Subjects, Sum, Terrain, ZoneNumber
from zonekit.names import fold
from zonekit.play.kit import codec
from zonekit.play.kit.board import Board
from zonekit.play.kit.codec import NOBODY, REBUILT, SCRATCH, Key, Numbered, Via
from zonekit.play.kit.position import Position as KitPosition
from zonekit.play.kit.prose import in_the_plural, names_several, the
from zonekit.play.kit.words import GM_ONLY, Subject, UnitCalled, Words

NEXT_BREATH = -1
DOWN = "down"  # how a unit is `out` when it has no Wounds left
CAPTURED, WITHDREW = "captured", "withdrew"
UnitNumber = Annotated[int, Numbered("unit")]
Why = list[Words] | None  # reasons are only gathered when somebody will read them
_UNTIL = Via(
    lambda until: "next breath" if until == NEXT_BREATH else until,
    lambda saved: NEXT_BREATH if saved == "next breath" else saved,
)


class Borne(NamedTuple):
    """A condition, a stance or a talent."""

    name: str
    until: Annotated[int, _UNTIL] = 0  # the round at whose lull it ends; 0 for never, or NEXT_BREATH
    settings: Settings = ()
    times: int = 0  # left, if limited


@dataclass(slots=True, eq=False)
class Fighter:
    sheet: Annotated[Sheet, REBUILT]
    loadout: Annotated[Loadout, REBUILT]
    number: Annotated[int, REBUILT]
    name: str
    side: Annotated[int, REBUILT]
    zone: ZoneNumber
    count: int
    wounds: int  # of the member in front
    energy: int = 0
    cohesion: int = 0
    fate: int = 0
    commander: UnitNumber = NOBODY
    borne: Annotated[tuple[Borne, ...], Key("bears")] = ()
    used: tuple[str, ...] = ()  # a technique's name for each use
    reached: tuple[str, ...] = ()  # the keys of the goals whose zone it has got to, or that kept it from falling
    former: tuple[str, ...] = ()  # its names before it became another, the first of them first
    escort: UnitNumber = NOBODY  # whom it follows, if it cannot move by itself
    out: str = ""
    hiding: bool = False
    lurking: bool = False  # hiding since the start, and nobody has come near
    known: bool = False  # the players had it in sight before it last hid, moved or fell
    loaded: bool = True
    halved: bool = False
    cut_off: bool = False
    spawned: bool = False
    came_from: ZoneNumber = NOBODY
    thrown_back: ZoneNumber = NOBODY  # the zone that it may not try again before its next breath
    modifier: int = 0  # the GM's modifier to its next roll
    upkeep: int = 0  # owed from the next round's Energy
    # These last for one round.
    waiting: bool = False
    reserved: bool = False
    attacks: int = 0
    moved: bool = False
    rooted: bool = False
    tasked: bool = False
    crossed: bool = False
    surprise: str = ""
    charging: bool = False

    @property
    def is_wounded(self) -> bool:
        return self.wounds < self.sheet.wounds

    @property
    def is_badly_hurt(self) -> bool:
        return self.wounds * 2 <= self.sheet.wounds

    @property
    def wounds_in_all(self) -> int:
        """What all its members have left between them."""
        return max(0, (self.count - 1) * self.sheet.wounds + self.wounds)

    @property
    def is_captive(self) -> bool:
        return self.sheet.captive

    @property
    def original(self) -> str:
        """Its name when it took the field."""
        return self.former[0] if self.former else self.name

    def values(self) -> object:
        """All its fields, to tell whether it has changed."""
        return _values_of(self)

    @property
    def is_plural(self) -> bool:
        return self.sheet.size > 1 and names_several(self.name, are_several=self.sheet.count > 1)

    def agreeing(self, text: str) -> str:
        """Rules write of a unit in the singular; a group's sentences are put right on their way out."""
        return in_the_plural(text, self.name) if self.is_plural else text


class Jaw(NamedTuple):
    """An attack of this round across a link."""

    side: SideNumber
    origin: Annotated[ZoneNumber, Key("from")]
    at: ZoneNumber
    by: UnitNumber = NOBODY  # with NOBODY, it counts while anybody of the side stands there


class Hold(NamedTuple):
    """Who has a zone."""

    figures: tuple[int, int] = (0, 0)
    control: int = NOBODY
    blockade: int = NOBODY
    blocker: int = NOBODY
    firm: int = 0  # the Breakthrough target that the controlling side's stance sets


class Progress(NamedTuple):
    """How far an objective, or an event's trigger, has come."""

    rounds: int = 0  # held, kept or survived
    kept: int = 0  # the last round in which its rite was kept
    met: bool = False  # in time, if it has a deadline
    revealed: bool = False
    failed: bool = False  # the log has said that it can no longer be met


class GimmickCalled(NamedTuple):
    """Whatever answers to one of these names in a zone, or anywhere, as an objective or an event mentions it."""

    names: tuple[str, ...]
    zone: str
    is_known_if_absent: bool = True


def for_side(side: int) -> Words:
    """Makes a whole line that side's own business."""
    return "" if side == ALLIES else GM_ONLY


_values_of = attrgetter(*(each.name for each in fields(Fighter)))
_NOT_BEGUN = Progress()


@dataclass(eq=False, kw_only=True)
class Position(KitPosition[Place]):
    encounter: Annotated[Encounter, SCRATCH]
    book: Annotated[Book, SCRATCH]
    house: Annotated[HouseRules, REBUILT]
    terrain: Annotated[Terrain, REBUILT]
    units: Annotated[list[Fighter], REBUILT] = field(default_factory=list)
    numbers: Annotated[dict[str, int], REBUILT] = field(default_factory=dict)  # replaced, so that copies may share it
    at: Annotated[list[list[Fighter]], REBUILT] = field(default_factory=list)
    holds: Annotated[list[Hold], REBUILT] = field(default_factory=list)
    # The side that holds each Core, and for how many lulls.
    cores: Annotated[dict[int, tuple[int, int]], REBUILT] = field(default_factory=dict)
    blood: Annotated[dict[int, int], REBUILT] = field(default_factory=dict)
    phase: Literal["opening", "count", "lull"] = "opening"
    begun: bool = False  # the players have seen somebody act
    actor: Annotated[UnitNumber, Key("breath")] = NOBODY
    spent: int = 0
    orders: Annotated[tuple[UnitNumber, ...], Key("ordered")] = ()  # the squads ordered in this breath
    rite_tried: bool = False
    jaws: Annotated[frozenset[Jaw], Key("attacks")] = frozenset()
    goals: dict[str, Progress] = field(default_factory=dict)  # by key; replaced, so that copies may share it
    won_by: str = ""  # the key of the objective that ended the battle
    expansion: tuple[int, ...] = (0, 0)  # by side: the round in which it has Critical Hit expansion
    lulls_outside: tuple[int, ...] = (0, 0)  # by side: the lulls running with all of it Outside
    last_blood: int = 0  # the round
    serial: int = 0  # the last id given to a gimmick
    stirred: bool = True  # something has happened that could end the battle
    depth: Annotated[int, SCRATCH] = 0  # how many effects deep one is setting off another
    chain: Annotated[frozenset[object], SCRATCH] = frozenset()  # what the present cause has set off so far

    @classmethod
    def empty(cls, terrain: Terrain) -> Self:
        book = terrain.book
        position = cls(encounter=book.encounter, board=terrain.board, book=book, house=book.house, terrain=terrain)
        position.set_terrain(terrain)
        return position

    def copy(self) -> Self:
        twin = super().copy()
        units = twin.units = [Fighter(*_values_of(unit)) for unit in self.units]
        twin.at = [[units[unit.number] for unit in here] for here in self.at]
        twin.holds, twin.cores, twin.blood = self.holds.copy(), self.cores.copy(), self.blood.copy()
        return twin

    def set_terrain(self, terrain: Terrain) -> None:
        """It leaves Domination as it was: a rule uses `control.alter`."""
        self.terrain, self.board = terrain, terrain.board
        while len(self.at) < len(terrain.places):
            self.at.append([])
            self.holds.append(Hold())

    def set_board(self, board: Board[Place]) -> None:
        self.set_terrain(self.terrain.changed(board))
        self.stirred = True

    def names(self) -> codec.Names:
        return {"zone": list(self.board.named), "unit": [unit.name for unit in self.units], "side": SIDES}

    def knows(self, subject: object) -> bool:
        if isinstance(subject, Fighter):
            return self.sees(ALLIES, subject)
        if isinstance(subject, Placed):
            return self.terrain.knows(ALLIES, self.terrain.by_id.get(subject.id, subject))
        if isinstance(subject, Goal):
            # `hidden` keeps an objective from the other side; the enemies' are kept unless stated.
            return subject.side == ALLIES or subject.spec.hidden is False or self.progress(subject).revealed
        if isinstance(subject, GimmickCalled):
            zone = self.terrain.number(subject.zone)
            there = self.terrain.here[zone] if zone is not None else []
            placed = there if subject.zone else self.terrain.gimmicks
            meant = [each for each in placed if self.book.answers_to(each.name, subject.names)]
            return any(map(self.knows, meant)) if meant else subject.is_known_if_absent
        if isinstance(subject, Rule):
            return subject.source not in self.terrain.by_id or self.knows(self.terrain.by_id[subject.source])
        return super().knows(subject)

    def has_met(self, unit: str) -> bool:
        return (found := self.named(unit)) is not None and self.met(found)

    def is_ours(self, subject: object) -> bool:
        return not isinstance(subject, Fighter) or subject.side == ALLIES

    def is_plural(self, subject: object) -> bool:
        unit = self.named(subject.name) if isinstance(subject, UnitCalled) else subject
        return isinstance(unit, Fighter) and unit.is_plural

    def called(self, subject: Subject) -> str:
        return the(subject.name) if self.is_plural(subject) else super().called(subject)

    def reasons(self) -> Why:
        return None if self.log is None else []

    def progress(self, goal: Goal) -> Progress:
        return self.goals.get(goal.key, _NOT_BEGUN)

    def set_progress(self, goal: Goal, **fields: Any) -> None:
        self.goals = self.goals | {goal.key: self.progress(goal)._replace(**fields)}

    def place(self, zone: int) -> Place:
        return self.terrain.places[zone]

    @property
    def acting(self) -> Fighter | None:
        """Whoever has the breath."""
        return None if self.actor == NOBODY else self.units[self.actor]

    def begin_breath(self, actor: int) -> None:
        self.actor, self.spent, self.orders, self.rite_tried = actor, 0, (), False

    def chief_of(self, unit: Fighter) -> Fighter:
        """Whose breath and Energy it acts on: its commander's, or its own."""
        return unit if unit.commander == NOBODY else self.units[unit.commander]

    def named(self, name: str) -> Fighter | None:
        number = self.numbers[name] if name in self.numbers else self.numbers.get(fold(name))
        return None if number is None else self.units[number]

    def enrol(self, unit: Fighter) -> None:
        """It answers to every name that it has had."""
        names = (*unit.former, unit.name)
        self.numbers = self.numbers | dict.fromkeys((*names, *map(fold, names)), unit.number)

    def zone_name(self, zone: int) -> str:
        return self.terrain.places[zone].name

    def reveal_way(self, first: int, second: int) -> None:
        self.reveal_link(self.zone_name(first), self.zone_name(second))

    def favoured(self, side: int, zone: int) -> bool:
        """Whether the side has the zone's bonuses."""
        return self.holds[zone].control not in HOSTILE[side]

    def total(self, terrain: Terrain, verb: str, subjects: Subjects, unit: Fighter) -> Sum:
        """All that a unit has of a standing verb where it stands."""
        favoured = self.holds[unit.zone].control not in HOSTILE[unit.side]
        return terrain.total(verb, subjects, unit.zone, unit.loadout, favoured)

    def sees(self, side: int, unit: Fighter) -> bool:
        if unit.side == side:
            # The party does not know what a captive knows.
            return side != ALLIES or not (unit.sheet.captive and self.terrain.places[unit.zone].hidden)
        terrain = self.terrain
        if unit.hiding or (side == ALLIES and terrain.places[unit.zone].hidden):
            return False
        if unit.zone in terrain.concealing and terrain.find("conceal", (), unit.zone, unit.loadout):
            return self.is_manned(side, unit.zone)
        return True

    def met(self, unit: Fighter) -> bool:
        """Whether the players know that this unit exists."""
        return unit.known or self.sees(ALLIES, unit)

    def foes_in(self, side: int, zone: int) -> list[Fighter]:
        """The hostile units there that this side knows of."""
        return [unit for unit in self.at[zone] if unit.side in HOSTILE[side] and self.sees(side, unit)]

    def fighters(self, side: int) -> list[Fighter]:
        """Those who can attack, and are still on the field."""
        return [unit for unit in self.units if unit.side == side and unit.sheet.fights and not unit.out]

    def is_manned(self, side: int, zone: int) -> bool:
        return any(unit.side == side and not unit.sheet.captive for unit in self.at[zone])

    def squads(self, side: int) -> list[Fighter]:
        return [unit for unit in self.units if unit.side == side and unit.sheet.cohesion and not unit.out]

    def leaderless(self, unit: Fighter) -> bool:
        return unit.cut_off or (unit.commander != NOBODY and bool(self.units[unit.commander].out))

    def at_headquarters(self, unit: Fighter) -> bool:
        """Whether it is the commander in an Enemy Headquarters."""
        if "command post" not in self.terrain.tags[unit.zone] or unit.side != ENEMIES:
            return False
        return "commander" in unit.loadout.traits or any(each.commander == unit.number for each in self.units)

    def ending(self, rounds: int) -> int:
        """The round at whose lull something that starts now ends. Nothing ends in the lull that began it."""
        return self.round + rounds - (self.phase != "lull")

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial
