"""The battle as it stands: data, and the plain questions that every rule asks of it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Literal, NamedTuple, Self

from zonekit.games.konsei.rules.book import Book, Kit, Settings
from zonekit.games.konsei.rules.sheets import ALLIES, ENEMIES, FOE, NOBODY, Sheet
from zonekit.games.konsei.rules.terrain import Terrain
from zonekit.games.konsei.words import in_the_plural
from zonekit.names import fold
from zonekit.play.actions import Outcome
from zonekit.play.dice import Dice
from zonekit.play.log import Entry, Kind
from zonekit.play.table import Table

NEXT_BREATH = -1
HOUSE = "(house ruling)"
Why = list[str] | None  # reasons are only gathered when somebody will read them


class Secret(str):
    """A reason that only the GM reads."""

    __slots__ = ()


class Borne(NamedTuple):
    """A condition, a stance or a talent."""

    name: str
    until: int = 0  # the round at whose lull it ends; 0 for never, or NEXT_BREATH
    settings: Settings = ()
    times: int = 0  # left, if limited


@dataclass(slots=True, eq=False)
class Fighter:
    sheet: Sheet
    kit: Kit
    number: int
    name: str
    side: int
    zone: int
    count: int
    wounds: int  # of the member in front
    energy: int = 0
    cohesion: int = 0
    fate: int = 0
    commander: int = NOBODY
    borne: tuple[Borne, ...] = ()
    used: tuple[str, ...] = ()  # a technique's name for each use
    reached: tuple[str, ...] = ()  # the keys of the goals whose zone it has got to
    out: str = ""
    hiding: bool = False
    lurking: bool = False  # hiding since the start, and nobody has come near
    known: bool = False  # the players had it in sight before it last hid, moved or fell
    loaded: bool = True
    halved: bool = False
    cut_off: bool = False
    spawned: bool = False
    came_from: int = NOBODY
    thrown_back: int = NOBODY  # the zone that it may not try again before its next breath
    nudge: int = 0  # the GM's modifier to its next roll
    owed: int = 0  # upkeep, from the next round's Energy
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

    def agreeing(self, text: str) -> str:
        """Rules write of a unit in the singular; a group's sentences are put right on their way out."""
        return in_the_plural(text, self.name) if self.sheet.size > 1 else text


class Jaw(NamedTuple):
    """An attack of this round across a link."""

    side: int
    origin: int
    at: int
    by: int  # with NOBODY, it counts while anybody of the side stands there


class Hold(NamedTuple):
    """Who has a zone."""

    figures: tuple[int, int] = (0, 0)
    control: int = NOBODY
    blockade: int = NOBODY
    blocker: int = NOBODY
    firm: int = 0  # the Breakthrough target that the controlling side's stance sets


_ALL_OF = attrgetter(*(field.name for field in fields(Fighter)))
_NO_TABLE = Table(Dice(0))


class Position:
    def __init__(self, book: Book, terrain: Terrain) -> None:
        self.book, self.house, self.terrain = book, book.house, terrain
        self.units: list[Fighter] = []
        self.numbers: dict[str, int] = {}  # replaced, not changed, so that copies may share it
        self.at: list[list[Fighter]] = [[] for _ in terrain.places]
        self.holds = [Hold()] * len(terrain.places)
        self.round = 1
        self.phase: Literal["opening", "count", "lull"] = "opening"
        self.begun = False
        self.actor = NOBODY
        self.spent = 0
        self.orders: tuple[int, ...] = ()  # the squads ordered in this breath
        self.rite_tried = False
        self.jaws: frozenset[Jaw] = frozenset()
        self.cores: dict[int, tuple[int, int]] = {}  # the side that holds each, and for how many lulls
        self.counters: dict[str, int] = {}  # the progress of objectives, events and gimmicks
        self.blood: dict[int, int] = {}
        self.last_blood = 0  # the round
        self.serial = 0  # numbers gimmicks and waves
        self.outcome: Outcome | None = None
        self.stirred = True  # something has happened that could end the battle
        self.depth = 0  # how many effects deep one is setting off another
        self.chain: frozenset[object] = frozenset()  # what the present cause has set off so far
        self.table = _NO_TABLE
        self.log: list[Entry] | None = None

    def copy(self) -> Self:
        other = object.__new__(type(self))
        other.__dict__.update(self.__dict__)
        units = other.units = [Fighter(*_ALL_OF(unit)) for unit in self.units]
        other.at = [[units[unit.number] for unit in here] for here in self.at]
        other.holds, other.cores = self.holds.copy(), self.cores.copy()
        other.counters, other.blood = self.counters.copy(), self.blood.copy()
        other.table, other.log = _NO_TABLE, None
        return other

    def named(self, name: str) -> Fighter | None:
        number = self.numbers.get(name)
        if number is None:
            number = self.numbers.get(fold(name))
        return None if number is None else self.units[number]

    def zone_name(self, z: int) -> str:
        return self.terrain.places[z].name

    def favoured(self, side: int, z: int) -> bool:
        """Whether the side has the zone's bonuses."""
        return self.holds[z].control != FOE[side]

    def sees(self, side: int, unit: Fighter) -> bool:
        if unit.side == side:
            return True
        terrain = self.terrain
        if unit.hiding or (side == ALLIES and terrain.places[unit.zone].hidden):
            return False
        if unit.zone in terrain.concealing and terrain.find("conceal", (), unit.zone, unit.kit):
            return any(other.side == side for other in self.at[unit.zone])
        return True

    def met(self, unit: Fighter) -> bool:
        """Whether the players know that this unit exists."""
        return unit.known or self.sees(ALLIES, unit)

    def foes_in(self, side: int, z: int) -> list[Fighter]:
        """The other side's units there that this side knows of."""
        foe = FOE[side]
        return [unit for unit in self.at[z] if unit.side == foe and self.sees(side, unit)]

    def squads(self, side: int) -> list[Fighter]:
        return [unit for unit in self.units if unit.side == side and unit.sheet.cohesion and not unit.out]

    def leaderless(self, unit: Fighter) -> bool:
        return unit.cut_off or (unit.commander != NOBODY and bool(self.units[unit.commander].out))

    def at_headquarters(self, unit: Fighter) -> bool:
        """Whether it is the commander in an Enemy Headquarters."""
        if "command post" not in self.terrain.tags[unit.zone] or unit.side != ENEMIES:
            return False
        return "commander" in unit.kit.traits or any(each.commander == unit.number for each in self.units)

    def ending(self, rounds: int) -> int:
        """The round at whose lull something that starts now ends. Nothing ends in the lull that began it."""
        return self.round + rounds - (self.phase != "lull")

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial

    def say(
        self,
        kind: Kind,
        text: str,
        *about: Fighter,
        why: Iterable[str] | None = None,
        told: str | None = None,
        zones: Iterable[int] = (),
        secret: bool = False,
    ) -> None:
        """Write in the log. The players hear `told`, or the same words, if they can see all that it is about."""
        if self.log is None:
            return
        reasons = tuple(why or ())
        if about:
            text, told = about[0].agreeing(text), told and about[0].agreeing(told)
        unseen = any(not self.sees(ALLIES, unit) for unit in about) or any(self.terrain.places[z].hidden for z in zones)
        theirs = not about or about[0].side == ALLIES
        open_reasons = tuple(reason for reason in reasons if theirs and not isinstance(reason, Secret))
        heard = None if secret or unseen else told or text
        self.log.append(
            Entry(
                self.round,
                kind,
                text,
                tuple("".join(reason) for reason in reasons),
                heard,
                open_reasons if heard else (),
            )
        )
