"""What one audience may see of a battle, as plain values.

Every map, handout and replay is drawn from a Scene, so a secret that is not in the Scene cannot leak.
Saved battles store Scenes: a field may be added, with a default, but never renamed or removed.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from pydantic import Field

from zonekit.model.parts import Link
from zonekit.model.words import Audience, LinkKind, Side


@dataclass(frozen=True, slots=True)
class Artwork:
    """A picture of the GM's own. It has no name, which might tell a secret or a path."""

    digest: str
    width: int  # in pixels
    height: int
    # A data URI. A saved battle holds each once, apart from its Scenes.
    href: Annotated[str, Field(exclude=True)] = field(default="", compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Mark:
    """Something drawn on a zone or a link: a gimmick, a terrain quality, a fortification."""

    name: str  # as the catalog has it: "narrow path"
    label: str  # as it prints: "Narrow Path, cap 3"
    icon: str = ""  # a key of the icon set; an unknown key gets a plain mark
    rule: str = ""  # its rules in a line
    secret: bool = False  # only in the GM's Scene: the players do not know of it
    definition: str = ""  # the part of `rule` that all of its kind share, if this one has words of its own too
    group: str = ""  # its heading in the glossary: "Conditions"


@dataclass(frozen=True, slots=True)
class Card:
    """A zone."""

    name: str
    role: str = ""  # in lower case: "allied front", "hill"
    rule: str = ""  # what the role does, in a line
    icon: str = ""
    frame: Literal["plain", "heavy", "dashed"] = "plain"
    side: Side | None = None  # whose end of the field it belongs to
    marks: tuple[Mark, ...] = ()
    figures: dict[str, int] = field(default_factory=dict)  # by side; the Scene's `figure` names it
    control: Side | None = None
    blockade: Side | None = None
    badges: tuple[str, ...] = ()  # passing states: "pincered", "held 2 of 3"
    entry: str = ""  # what it takes to get in just now: "Allies: Breakthrough 13"
    description: str = ""
    gm_notes: str = ""
    secret: bool = False
    # Hints, in cards: columns run from the allies' edge (0) to the enemies', and rows down from the main line (0).
    column: float | None = None
    row: float | None = None
    position: tuple[float, float] | None = None  # the centre, where the GM dragged it
    wave: int = 0  # 0 if known from the opening; later waves take free space and move no earlier card
    gone: bool = False  # destroyed or merged: not drawn, but its place stays empty
    facts: dict[str, Any] = field(default_factory=dict)  # the game's own keys for `zonekit show --json`
    ground: str = ""  # what it looks like on a painted map, if the GM said
    late: bool = False  # it was not on the players' opening map


@dataclass(frozen=True, slots=True)
class Way:
    """A link."""

    zones: tuple[str, str]
    kind: LinkKind = "path"
    marks: tuple[Mark, ...] = ()
    toward: str | None = None  # the end that an arrow points at
    secret: bool = False
    implied: bool = False  # only says where a card hangs: drawn faintly, and not listed as a link
    wave: int = 0
    gone: bool = False
    description: str = ""
    gm_notes: str = ""
    late: bool = False  # it was not on the players' opening map


def annotated(ways: Iterable[Way], links: Iterable[Link], audience: Audience) -> tuple[Way, ...]:
    """The ways, with what the GM wrote about each link."""
    stated = {frozenset(link.zones): link for link in links if link.description or link.gm_notes}
    return tuple(
        replace(way, description=link.description, gm_notes=link.gm_notes if audience == "gm" else "")
        if (link := stated.get(frozenset(way.zones)))
        else way
        for way in ways
    )


@dataclass(frozen=True, slots=True)
class Profile:
    """What a unit is, whatever befalls it. Foes with equal profiles share a stat block."""

    traits: str = ""  # "samurai, yoma"
    # Rows of (label, value). A game gives each row the same labels for every unit; a figure that it lacks is empty.
    figures: tuple[tuple[tuple[str, str], ...], ...] = ()
    lines: tuple[tuple[str, str], ...] = ()  # its weapon, its skills
    powers: tuple[Mark, ...] = ()  # one without a rule is defined in the glossary
    boxes_each: int = 0  # how many of its tick boxes make one member, if that is more than one


@dataclass(frozen=True, slots=True)
class Token:
    """A unit. Figures that the audience may not know are None or empty."""

    name: str
    side: Side
    zone: str | None  # None once it has left the field
    rank: str = ""
    icon: str = ""
    count: int | None = None  # members, for a group
    wounds: tuple[int, int] | None = None  # left, and at full health
    energy: tuple[int, int] | None = None  # left, and at a round's start
    hurt: bool = False
    out: str = ""  # why it is out of the fight: "down", "routed", "escaped"
    conditions: tuple[str, ...] = ()  # stances too
    stats: tuple[tuple[str, str], ...] = ()  # the stat block, as (label, value)
    boxes: int = 0  # tick boxes that it needs on paper
    description: str = ""
    gm_notes: str = ""
    secret: bool = False
    portrait: Artwork | None = None
    profile: Profile | None = None  # without one, its stat block lists `stats`
    particulars: tuple[str, ...] = ()  # what its profile leaves out: "led by Chief", "Cohesion 2"
    tracks: tuple[Track, ...] = ()  # its own, which are boxes in its stat block


@dataclass(frozen=True, slots=True)
class Track:
    """A running total that stays in view: casualties, panic, momentum."""

    label: str
    value: int
    limit: int | None = None
    side: Side | None = None
    group: str = ""  # whose it is: an army's name


@dataclass(frozen=True, slots=True)
class ClockFace:
    """A clock."""

    name: str
    filled: int
    size: int
    description: str = ""
    gm_notes: str = ""
    secret: bool = False


@dataclass(frozen=True, slots=True)
class PrintedTable:
    """A table that the fight rolls on. Only the GM's Scene has any."""

    name: str
    die: str
    rows: tuple[tuple[str, str], ...] = ()  # as (faces, what happens)
    notes: str = ""


@dataclass(frozen=True, slots=True)
class Goal:
    """An objective, and how far it has come."""

    side: Side
    text: str
    progress: str = ""
    zones: tuple[str, ...] = ()
    met: bool = False
    secret: bool = False
    failed: bool = False  # it can no longer be met


@dataclass(frozen=True, slots=True)
class Cue:
    """An event that is still to come, or has come."""

    when: str
    text: str
    round: int | None = None
    done: bool = False
    secret: bool = False
    every: int | None = None  # the rounds between one time and the next, if it repeats
    label: str = ""  # for the GM: what the commands' forms call it

    def falls_in(self, round: int) -> bool:
        if self.every and not self.done:
            return round in range(self.round or self.every, round + 1, self.every)
        return self.round == round


@dataclass(frozen=True, slots=True)
class Slot:
    """A place in the order of play."""

    unit: str
    side: Side
    count: int | None = None  # what orders it: Energy left, initiative
    waiting: bool = False  # it has passed, or has had its turn


@dataclass(frozen=True, slots=True)
class Scene:
    """One moment of a battle, for one audience."""

    game: str
    title: str
    audience: Audience
    zones: tuple[Card, ...] = ()
    links: tuple[Way, ...] = ()
    units: tuple[Token, ...] = ()
    round: int = 0
    status: str = ""  # "Aki's breath: 3 Energy left", "The allies win: ..."
    turn: str | None = None  # the unit to act
    winner: Side | None = None
    over: bool = False
    figure: str = ""  # what the cards' figures measure: "Domination"
    order_title: str = "Order of play"
    order: tuple[Slot, ...] = ()
    tracks: tuple[Track, ...] = ()
    goals: tuple[Goal, ...] = ()
    events: tuple[Cue, ...] = ()
    effects: tuple[Mark, ...] = ()  # in force on the whole field
    interval: str = "End of the round"  # the game's word for it: "Lull"
    upcoming: tuple[str, ...] = ()  # what the next interval will do, as things stand
    checklist: tuple[str, ...] = ()  # the interval's steps, for running it from paper
    reminders: tuple[tuple[str, str], ...] = ()  # rules for the GM's sheet, as (heading, line)
    description: str = ""
    gm_notes: str = ""
    credit: str = ""
    background: Artwork | None = None
    background_width: int | None = None  # in cards, if the GM said
    glossary: tuple[Mark, ...] = ()  # each condition, stance and gimmick that the fight has, or can bring
    clocks: tuple[ClockFace, ...] = ()
    tables: tuple[PrintedTable, ...] = ()
