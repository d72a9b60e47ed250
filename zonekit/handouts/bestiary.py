"""The stat blocks of a Scene: foes first, each kind once, with a row for every unit of it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from zonekit.model.scene import Mark, Profile, Scene, Token
from zonekit.names import proper
from zonekit.play.kit.prose import capital, joined

HEADINGS = {"enemies": "Enemies", "wild": "Wild creatures", "neutral": "Neutrals", "allies": "Allies"}
_MOST_NAMED = 3  # in a block's title
_MOST_BOXES = 150
_ASIDE = re.compile(r" \([^()]*\)$")
_COPY_NUMBER = re.compile(r" \d+$")


class Boxes(NamedTuple):
    """Tick boxes."""

    label: str
    total: int
    ticked: int
    each: int = 0  # how many make one member, if that is more than one


class Row(NamedTuple):
    """One unit as it stands. Its words are here only if the others of its block do not share them."""

    name: str  # empty if the block is its alone
    place: str  # its zone, or why it is in none
    state: str
    boxes: tuple[Boxes, ...]
    secret: bool
    description: str
    notes: str


class Block(NamedTuple):
    name: str
    kind: str
    side: str
    icon: str
    figures: tuple[tuple[tuple[str, str], ...], ...]
    lines: tuple[tuple[str, str], ...]
    powers: tuple[tuple[str, str], ...]  # with its rule, each that no other block has
    more_powers: tuple[str, ...]  # by name, for their rules are in the glossary
    description: str
    notes: str
    rows: tuple[Row, ...]


class Kind(NamedTuple):
    """Units that share a block."""

    profile: Profile
    units: list[Token]

    @property
    def first(self) -> Token:
        return self.units[0]


def kinds(scene: Scene) -> list[Kind]:
    found: dict[Hashable, Kind] = {}
    for token in sorted(scene.units, key=lambda token: list(HEADINGS).index(token.side)):
        profile = token.profile or _listed(token)
        # Two of the party are never one kind, and nor are two foes of whom little is known, unless they are copies.
        by_name = token.side == "allies" or not token.profile
        key = token.side, token.rank, profile, _stem(token) if by_name else ""
        found.setdefault(key, Kind(profile, [])).units.append(token)
    return list(found.values())


def _listed(token: Token) -> Profile:
    """For a game that gives no profiles, and for a battle saved before there were any."""
    boxed = {capital(track.label) for track in token.tracks}
    return Profile(lines=tuple(line for line in token.stats if line[0] not in boxed))


def _stem(token: Token) -> str:
    return _COPY_NUMBER.sub("", token.name)


def shared_powers(found: Sequence[Kind]) -> list[Mark]:
    """Those that several kinds have, under a label without what is each one's own, such as its uses."""
    counts = Counter(_plainly(power) for kind in found for power in kind.profile.powers if power.rule)
    return sorted((power for power, count in counts.items() if count > 1), key=lambda power: power.label)


def _plainly(power: Mark) -> Mark:
    return Mark(power.name, _ASIDE.sub("", power.label), rule=power.rule)


def block(kind: Kind, shared: Sequence[Mark]) -> Block:
    profile, first, tokens = kind.profile, kind.first, kind.units
    description = first.description if all(each.description == first.description for each in tokens) else ""
    notes = first.gm_notes if all(each.gm_notes == first.gm_notes for each in tokens) else ""
    own = [power for power in profile.powers if power.rule and _plainly(power) not in shared]
    rows = (
        Row(
            token.name if tokens[1:] else "",
            proper(token.zone) if token.zone and not token.out else capital(token.out),
            ", ".join(_state(token)),
            _boxes(token, profile),
            token.secret,
            "" if description else token.description,
            "" if notes else token.gm_notes,
        )
        for token in tokens
    )
    title, kind_of = _title(tokens), ", ".join(filter(None, (capital(first.rank), profile.traits)))
    return Block(
        title,
        "" if kind_of == title else kind_of,
        first.side,
        first.icon,
        profile.figures,
        profile.lines,
        tuple((power.label, power.rule) for power in own),
        tuple(power.label for power in profile.powers if power not in own),
        description,
        notes,
        tuple(rows),
    )


def _title(tokens: Sequence[Token]) -> str:
    if len(tokens) == 1:
        return tokens[0].name
    names = list(dict.fromkeys(map(_stem, tokens)))
    return joined(names if len(names) <= _MOST_NAMED else [*names[: _MOST_NAMED - 1], "others"])


def _state(token: Token) -> Iterator[str]:
    if token.count is not None and not token.out:
        yield f"{token.count} strong"
    if token.hurt and not token.boxes:
        yield "hurt"
    yield from token.conditions
    if token.energy and (token.energy[0] != token.energy[1] or not token.profile):
        yield "{} of {} Energy left".format(*token.energy)
    yield from token.particulars


def _boxes(token: Token, profile: Profile) -> tuple[Boxes, ...]:
    own = tuple(Boxes(capital(track.label), track.limit or 0, track.value) for track in token.tracks if track.limit)
    if not token.boxes:
        return own
    # The Wounds are those of the member in front. Any others that are left are unhurt.
    front, each = token.wounds or (1, 1)
    members = 1 if token.count is None else token.count
    left = max(0, (members - 1) * each + front)
    return (Boxes("", max(token.boxes, left), max(0, token.boxes - left), profile.boxes_each), *own)


def named_powers(block: Block) -> list[tuple[str, str]]:
    """The line that names the powers which the glossary defines, if there are any."""
    return [("Other powers" if block.powers else "Powers", ", ".join(block.more_powers))] if block.more_powers else []


def grouped(boxes: Boxes) -> list[list[bool]]:
    """Whether each box is ticked, by member or else in fives. Empty if there are too many to draw."""
    size = boxes.each or 5
    ticks = [number < boxes.ticked for number in range(boxes.total if boxes.total <= _MOST_BOXES else 0)]
    return [ticks[start : start + size] for start in range(0, len(ticks), size)]


def counted_out(boxes: Boxes) -> str:
    return f"{boxes.ticked} of {boxes.total} marked"


def forces(found: Sequence[Kind]) -> dict[str, list[Block]]:
    """By heading."""
    shared = shared_powers(found)
    sides: dict[str, list[Block]] = {}
    for each in (block(kind, shared) for kind in found):
        sides.setdefault(HEADINGS[each.side], []).append(each)
    return sides
