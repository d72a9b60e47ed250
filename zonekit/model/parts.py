"""The parts that an encounter has in every game. Each game adds fields of its own."""

from __future__ import annotations

import re
from typing import Annotated, Any

from pydantic import Field

from zonekit.model import words
from zonekit.model.fields import (
    MANY,
    Count,
    Data,
    FileName,
    Flag,
    Model,
    Name,
    Positive,
    Scope,
    Side,
    Term,
    Terms,
    UnitName,
    ZoneName,
    keyed,
    look_up,
    no_such,
    one_of,
)
from zonekit.names import fold, tidy, word

LINK_TOKENS: dict[str, words.LinkKind] = {
    **dict.fromkeys(("--", "──", "—", "–", "-", "---", "─", "−"), "path"),
    **dict.fromkeys(("<=>", "⇌"), "engagement"),
    **dict.fromkeys(("^", "↕"), "passage"),
    **dict.fromkeys(("x", "X", "×"), "blocked"),
}
LINK_SIGNS: dict[str, str] = {kind: token for token, kind in reversed(LINK_TOKENS.items())}  # as zonekit writes them
_TOKEN = re.compile(rf"(?<= )({'|'.join(map(re.escape, LINK_TOKENS))})(?= )")
Coordinate = Annotated[float, Field(ge=-100_000, le=100_000)]


class Part(Model):
    hidden: Flag = False
    description: str = ""
    gm_notes: str = ""


class Zone(Part):
    name: Name
    position: tuple[Coordinate, Coordinate] | None = None
    ground: Term = ""  # what it looks like on a painted map
    pinned: Flag = False  # a reroll leaves it alone
    roll: Count | None = None  # what the dice showed for it: how the Designer tells what was rolled from what was not
    table: Term = ""  # the table that they were read on, unless that was the game's

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        return {"name": stated} if isinstance(stated, str) else stated


def split_link(text: str, zones: dict[str, str]) -> tuple[str, str, words.LinkKind]:
    """Read `A -- B`. A zone's name may hold a token too, so take the one split whose ends are both zones."""
    text = tidy(text)
    if len(text) > 410:
        raise ValueError("This is too long for a link. Give each link its own line.")
    splits = [(text[: m.start()].strip(), text[m.end() :].strip(), LINK_TOKENS[m[1]]) for m in _TOKEN.finditer(text)]
    if not splits:
        raise ValueError(f'"{text}" is not a link. Write A -- B, A <=> B, A ^ B or A x B, with spaces around the sign.')
    good = [split for split in splits if fold(split[0]) in zones and fold(split[1]) in zones]
    if len(good) > 1:
        raise ValueError(f'"{text}" can be read in more than one way. Write it as {{zones: [A, B], kind: path}}.')
    first, second, kind = (good or splits)[0]
    if not good and len(splits) > 1:
        raise ValueError(f'No reading of "{text}" joins two zones. Check the names, and give each link its own line.')
    return look_up(first, zones, "zone"), look_up(second, zones, "zone"), kind


def short_link(link: Data) -> str | Data:
    """A link's fields as `A -- B`, where that says it all and can be read in only one way."""
    ends, token = link["zones"], LINK_SIGNS.get(str(link.get("kind", "path")))
    if token and set(link) <= {"zones", "kind"} and not any(_TOKEN.search(f" {end} ") for end in ends):
        return f"{ends[0]} {token} {ends[1]}"
    return link


def link_fields(stated: object, scope: Scope) -> Data:
    """A stated link with its short form written out. It has no fields if it is in none of a link's forms."""
    if isinstance(stated, list | tuple):
        return {"zones": stated}
    data = {"zones": stated} if isinstance(stated, str) else stated
    if not isinstance(data, dict):
        return {}
    if isinstance(data.get("zones"), str):
        *ends, kind = split_link(data["zones"], scope.zones)
        return {"kind": kind, **data, "zones": ends}
    return data


def link_ends(stated: object, scope: Scope) -> frozenset[str] | None:
    """The folded names of the zones that a stated link joins, or None if it is no link."""
    try:
        return frozenset(fold(str(end)) for end in link_fields(keyed(stated), scope)["zones"])
    except (ValueError, TypeError, KeyError):
        return None


class Link(Part):
    zones: tuple[ZoneName, ZoneName]
    kind: Annotated[words.LinkKind, one_of(words.LinkKind, "kind of link")] = "path"
    toward: ZoneName | None = None  # downstream, say

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        return link_fields(stated, scope) or stated


class Unit(Part):
    name: Name
    side: Side
    zone: ZoneName
    template: Term | None = None
    portrait: FileName = ""
    absent: Flag = False  # not in tonight's fight

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> Any:
        return from_template(stated, scope) if isinstance(stated, dict) else stated


def from_template(stated: Data, scope: Scope) -> Data:
    """A unit's fields laid over its template's, and those over the template that it names in turn."""
    data, name, seen = dict(stated), stated.get("template"), set()
    while isinstance(name, str) and not scope.resolved:
        if word(name) in seen:
            raise ValueError(f'The template "{name}" is built on itself. Base it on another, or on none.')
        seen.add(word(name))
        if (template := scope.templates.get(word(name))) is None:
            raise no_such("template", name, scope.templates)
        for field, value in template.items():
            if isinstance(value, dict) and isinstance(data.get(field), dict) and field == "skills":
                data[field] = {**value, **data[field]}
            elif field not in ("name", "source"):
                data.setdefault(field, value)
        name = template.get("template")
    return data


class ScriptLine(Model):
    """A line of a script: `{unit: Aki, attack: Oni, dice: [4, 9]}`, or `lull` to let the round end."""

    do: Term
    unit: UnitName | None = None
    target: Name | None = None
    options: Data = Field(default_factory=dict)
    dice: Annotated[tuple[Positive, ...], MANY] = ()
    choose: Terms = ()
    note: str = ""

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        data = {"do": stated} if isinstance(stated, str) else stated
        if not isinstance(data, dict):
            return data
        verbs = [name for name in data if name not in cls.model_fields]
        if "do" not in data and len(verbs) == 1:
            (verb,) = verbs
            others = {name: value for name, value in data.items() if name != verb}
            data = {**others, "do": verb, "target": data[verb]}
        if isinstance(data.get("do"), str) and word(data["do"]) in ("lull", "end round"):
            data = {**data, "do": "proceed"}
        return data
