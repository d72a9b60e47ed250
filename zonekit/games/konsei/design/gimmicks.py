"""A mention of a catalog entry: a gimmick on the map, a zone's type, or something that a unit bears."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, PlainValidator, ValidationInfo

from zonekit.games.konsei.design.catalog import FLAGS, ON_THE_MAP, Known, find, known_in, spelling
from zonekit.games.konsei.terms import ATTRIBUTES, SKILLS
from zonekit.model import fields
from zonekit.model.fields import Data, Flag, Model, Positive, Scope, Side, Term, UnitName, ZoneName
from zonekit.model.findings import Unknown
from zonekit.model.rolled import PositiveOrDice, number_or_dice, written
from zonekit.names import key, suggest, word
from zonekit.play.kit.prose import titled

COMMON = ("rounds", "round", "durability", "defense", "times")
_HOMES = {
    **dict.fromkeys(ON_THE_MAP, "a zone's `gimmicks`"),
    **dict.fromkeys(("core", "outside"), "the zone's `type`"),
    "unit": "a unit's `conditions`",
    "stance": "a unit's `stance`",
    "talent": "a unit's `talents`",
}


class Mention(Model):
    ON: ClassVar[tuple[str, ...]] = ON_THE_MAP
    WHAT: ClassVar[str] = "gimmick"

    name: Term
    settings: dict[str, Positive] = Field(default_factory=dict)
    rounds: PositiveOrDice | None = None
    times: PositiveOrDice | None = None

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        data = {"name": stated} if isinstance(stated, str) else stated
        if not isinstance(data, dict) or not isinstance(data.get("name"), str):
            return data
        entry, said = parse(data["name"], known_in(scope), cls.ON, cls.WHAT)
        data = {**said, **data, "name": entry.name}
        if isinstance(nested := fields.keyed(data.pop("settings", {})), dict):
            data = {**nested, **data}
        for name in data:
            if name not in cls.model_fields and name not in entry.settings:
                choices = [*entry.settings, *(each for each in cls.model_fields if each not in ("name", "settings"))]
                message = f'{titled(entry.name)} has no setting "{name}". {suggest(name, choices)}'
                raise Unknown(message, "setting", name, choices)
        settings = {name: data.pop(name) for name in entry.settings if name in data}
        return {**data, "settings": settings} if settings else data

    def stated(self) -> Data:
        """As a file would state it, with its settings among its fields."""
        return self.model_dump(mode="json", exclude_unset=True, exclude={"settings"}) | self.settings


class Gimmick(Mention):
    hidden: Flag | None = None  # a trap is hidden unless this says no
    lasting: Flag = False  # it does not fade, as a Fire or a Barrier would
    side: Side | None = None
    round: PositiveOrDice | None = None  # it is set off at this round's lull
    durability: PositiveOrDice | None = None
    defense: Positive | None = None  # with none, an attack on it needs no roll
    cause: UnitName | None = None  # it ends when this unit falls
    toward: ZoneName | None = None
    description: str = ""
    gm_notes: str = ""


class ZoneType(Mention):
    ON = ("core", "outside")
    WHAT = "type of Core or Outside"

    toward: ZoneName | None = None  # where a Moving Core is going
    cause: UnitName | None = None  # whose fall wakes a Conditional Core


class Condition(Mention):
    ON = ("unit",)
    WHAT = "condition"


class Ability(Mention):
    ON = ("talent", "stance")
    WHAT = "talent"


class Stance(Mention):
    ON = ("stance",)
    WHAT = "stance"


def parse(text: str, known: Mapping[str, Known], on: tuple[str, ...], what: str) -> tuple[Known, Data]:
    """`hidden narrow path cap 3` as an entry and its settings."""
    spelt = spelling(re.sub(r"(?<=[\s(])[-−](?=[0-9])", "minus", text))
    words, flags = spelt.split(), []
    while not (found := find(" ".join(words), known, on)) and words and words[0] in FLAGS:
        flags.append(words.pop(0))
    if found:
        entry, rest = found.entry, " ".join([found.rest, *flags]).strip()
        if (said := _settings(rest, entry)) is not None:
            return entry, said
        if re.search(r"[0-9]", rest):
            choices = ", ".join(f"{name} 3" for name in (*entry.settings, "rounds"))
            message = f'{titled(entry.name)} has no setting "{rest}". It takes, for example: {choices}.'
            raise Unknown(message, "setting", text, ())
    elif (other := find(spelt, known, _HOMES)) and not other.rest:
        raise ValueError(f'"{text}" is no {what}. Put it under {_HOMES[other.entry.on]}.')
    names = dict.fromkeys(entry.name for entry in known.values() if entry.on in on)
    bare = re.sub(r" \w+ [0-9]+$", "", spelt)
    name = " ".join(each for each in bare.split() if each not in FLAGS)
    raise Unknown(f'There is no {what} "{text}". {suggest(bare, names)}', what, name, names)


def _settings(rest: str, entry: Known) -> Data | None:
    parts = re.sub(r"\b([a-z]+?)(?<!minus)([0-9]+)\b", r"\1 \2", rest.replace("=", " ")).replace("minus", "-").split()
    said: Data = {flag: True for flag in FLAGS if flag in parts}
    parts = [each for each in parts if each not in FLAGS]
    if len(parts) == 1 and len(entry.settings) == 1:
        parts.insert(0, entry.settings[0])
    if len(parts) % 2:
        return None
    for name, value in zip(parts[::2], parts[1::2], strict=True):
        name, value = (value, name) if name.isdigit() else (name, value)  # noqa: PLW2901  # "2 rounds"
        if name not in (*entry.settings, *COMMON) or not re.fullmatch(r"-?[0-9]+|[0-9]+d[0-9]+(\+[0-9]+)?", value):
            return None
        said[name] = value
    return said


def is_setting(item: object, known: Mapping[str, Known]) -> bool:
    """Whether an item of a list is a bare setting, such as `cap 3`, that belongs to the gimmick before it."""
    if isinstance(item, dict):
        return "name" not in fields.keyed(item)
    if not isinstance(item, str) or find(item, known, (*ON_THE_MAP, "core", "outside")):
        return False
    return spelling(item) in FLAGS or bool(re.fullmatch(r"[a-z]+ ?=? ?[0-9]+|[0-9]+ [a-z]+", spelling(item)))


def _grouped(stated: object, info: ValidationInfo) -> list[object]:
    known, items = known_in(fields.scope_of(info)), list[object]()
    # A spreadsheet's cell, or a line without brackets, holds the whole list as one text.
    for item in re.split(r"[,;+](?![^(]*\))", stated) if isinstance(stated, str) else fields.listed(stated):
        if isinstance(item, str) and word(item) in ("", "none"):
            continue
        if not items or not is_setting(item, known):
            items.append(item)
            continue
        last = {"name": items[-1]} if isinstance(items[-1], str) else fields.keyed(items[-1])
        if isinstance(last, dict):
            more = fields.keyed(item) if isinstance(item, dict) else {"name": f"{last.get('name')} {item}"}
            items[-1] = last | more
    return items


def _once_each(mentions: tuple[Mention, ...]) -> tuple[Mention, ...]:
    names = [mention.name for mention in mentions]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise ValueError(f"{titled(twice)} is listed twice, and effects of one name do not add up. Keep one.")
    return mentions


GROUPED = BeforeValidator(_grouped)
Gimmicks = Annotated[tuple[Gimmick, ...], GROUPED, AfterValidator(_once_each)]


def amount(stated: object) -> object:
    """A whole number, or `$name` for a setting or a house rule; `-$name` is its negative."""
    if isinstance(stated, str) and (match := re.fullmatch(r"([-+]?)\$(.+)", stated.strip())):
        return f"{match[1].strip('+')}${key(match[2])}"
    if not isinstance(number := fields.whole(stated), int):
        raise ValueError("Write a whole number here.")
    return number


def _amount_or_dice(stated: object) -> object:
    return amount(stated) if isinstance(stated, str) and "$" in stated else number_or_dice(stated)


Amount = Annotated[int | str, BeforeValidator(amount)]
AmountOrDice = Annotated[
    int | str, PlainValidator(_amount_or_dice, json_schema_input_type=int | str), PlainSerializer(written)
]


class Check(Model):
    """`exorcism 15`: an attribute or a skill, and a target."""

    skill: Term
    target: Amount

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        if isinstance(stated, str):
            if not (match := re.fullmatch(r"(.+?)\s*(?:>=|≥|\s)\s*([0-9]+|\$\w+)", stated.strip())):
                raise ValueError(f'"{stated}" is not a check. Write an attribute or skill and a target: finesse 13.')
            stated = {"skill": match[1], "target": match[2]}
        if isinstance(stated, dict) and word(str(stated.get("skill"))) not in (known := (*ATTRIBUTES, *SKILLS)):
            wrong = str(stated.get("skill"))
            raise ValueError(f'There is no attribute or skill "{wrong}". {suggest(wrong, known)}')
        return stated

    def __str__(self) -> str:
        return f"{titled(self.skill)} {self.target}"
