"""The base model and the field types that turn what a GM typed into values."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, Protocol, Self, TypeVar, get_args, overload

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo, model_validator

from zonekit.model import words
from zonekit.model.catalog import Catalog
from zonekit.model.findings import EncounterError, Unknown
from zonekit.names import fold, key, suggest, tidy, word

# A mapping as a person stated it, in a file or a form. Its values have no type until they are validated.
Data = dict[str, Any]
Fields = Mapping[str, Any]

NO_FIELD = "There is no field"
CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

_SWALLOWED = re.compile(r"\b(gm[_ ]notes|hidden(?=: ?(?:true|yes)\b)):", re.IGNORECASE)
_COMMON = ("format", "hidden", "description", "gm_notes", "position", "ground", "portrait", "pinned", "roll", "table")
# Words that people try for a field, and that look nothing like it. They are offered, never taken.
_TRIED_FOR = {
    "background": ("image", "picture", "map"),
    "defense": ("ac",),
    "description": ("desc", "text"),
    "feature": ("terrain", "type"),
    "gimmicks": ("terrain", "hazards", "traps"),
    "gm_notes": ("secrets", "comment"),
    "hidden": ("secret", "concealed", "invisible"),
    "links": ("connections", "paths", "edges"),
    "name": ("title",),
    "objectives": ("goal", "goals"),
    "portrait": ("image", "picture", "token", "art"),
    "side": ("team", "faction"),
    "title": ("name",),
    "units": ("allies", "enemies", "monsters", "characters"),
    "wounds": ("hp", "health", "hit_points"),
    "zone": ("location", "place", "at"),
    "zones": ("areas", "link", "between", "from", "to"),
}


@dataclass
class Scope:
    """The names that a reference may use, each keyed by its folded form. Validators get it as their context."""

    zones: dict[str, str] = field(default_factory=dict)
    units: dict[str, str] = field(default_factory=dict)
    groups: dict[str, tuple[str, ...]] = field(default_factory=dict)  # numbered copies, by the name they share
    templates: dict[str, Fields] = field(default_factory=dict)
    clocks: dict[str, str] = field(default_factory=dict)
    tables: set[str] = field(default_factory=set)
    seed: int = 1  # settles the dice in what stands at the start
    has_dice: bool = False  # whether there were any
    entries: Data = field(default_factory=dict)  # the game's own: gimmicks, say
    catalog: Catalog | None = None  # a saved battle's, in place of the installed one
    resolved: bool = False  # the units take nothing from their templates
    # Those that only an event brings. They join `zones` and `units` once `prepare` is done.
    later_zones: dict[str, str] = field(default_factory=dict)
    later_units: dict[str, str] = field(default_factory=dict)


def scope_of(info: ValidationInfo) -> Scope:
    return info.context if isinstance(info.context, Scope) else Scope()


@dataclass(frozen=True)
class Stray:
    """Stands in for a value that cannot be taken, such as an unknown field's, and carries the advice about it."""

    advice: str
    wrong: str = ""
    known: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.advice} {suggest(self.wrong, self.known)}".strip()


class Model(BaseModel):
    """Frozen, strict about field names but not about their spelling, and open to a short form."""

    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, defer_build=True)

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        """Turn a short form into the mapping that it stands for. A mapping's keys are already tidy."""
        return stated

    @model_validator(mode="before")
    @classmethod
    def _read(cls, stated: object, info: ValidationInfo) -> object:
        data = cls.expand(keyed(stated), scope_of(info))
        if not isinstance(data, dict):
            return data
        known = _field_names(cls)
        return {name: _vetted(name, value, known) for name, value in data.items()}

    @model_validator(mode="after")
    def _as_of_its_day(self, info: ValidationInfo) -> Self:
        if isinstance(info.context, Scope) and info.context.catalog:
            defaults = info.context.catalog.defaults.get(type(self).__name__, {})
            vars(self).update({name: value for name, value in defaults.items() if name not in self.model_fields_set})
        return self

    @classmethod
    def of(cls, stated: object, scope: Scope | None = None) -> Self:
        return cls.model_validate(stated, context=scope)


@cache
def _field_names(model: type[Model]) -> tuple[str, ...]:
    return tuple(info.alias or name for name, info in model.model_fields.items())


def _vetted(name: str, value: object, known: tuple[str, ...]) -> object:
    if name not in known:
        if meant := [field for field in known if name in _TRIED_FOR.get(field, ())]:
            return Stray(f'{NO_FIELD} "{name}" here. Did you mean "{meant[0]}"?')
        # Only the first few are offered, so those that every part has come last.
        return Stray(f'{NO_FIELD} "{name}" here.', name, tuple(sorted(known, key=_COMMON.__contains__)))
    if name == "description" and isinstance(value, str) and (found := _SWALLOWED.search(value)):
        advice = f'Line it up with "description", as "{found[1]}: …".'
        return Stray(f'"{found[1]}" has become a part of this text, which the players will read. {advice}')
    if isinstance(value, str) and (found := CONTROL.search(value)):
        advice = "Take it out; inside double quotes, write a backslash as \\\\."
        return Stray(f"This holds a character that cannot print (U+{ord(found[0]):04X}). {advice}")
    return value


@overload
def keyed(stated: Fields) -> Data: ...
@overload
def keyed(stated: object) -> object: ...
def keyed(stated: object) -> object:
    """A mapping with its keys as the models spell them and its blank values dropped; anything else as it is."""
    if not isinstance(stated, Mapping):
        return stated
    return {key(str(name)): value for name, value in stated.items() if value is not None and value != ""}


def listed(stated: object) -> list[Any]:
    """One value counts as a list of one."""
    if stated is None:
        return []
    return list(stated) if isinstance(stated, list | tuple) else [stated]


@overload
def whole(stated: str | int) -> int: ...
@overload
def whole(stated: object) -> object: ...
def whole(stated: object) -> object:
    """A text as the whole number that it spells; anything else as it is."""
    if not isinstance(stated, str):
        return stated
    text = "".join(unicodedata.normalize("NFKC", stated).replace("−", "-").replace("–", "-").split())
    if not (match := re.fullmatch(r"([+-]?[0-9]{1,9})(?:[.,]0{1,2})?", text)):
        raise ValueError(f'"{stated}" is not a whole number. Write one in digits, such as 3.')
    return int(match[1])


def _name(stated: object) -> object:
    if isinstance(stated, int) and not isinstance(stated, bool):
        return str(stated)
    if isinstance(stated, str) and not (stated := tidy(stated)):
        raise ValueError("A name cannot be blank.")
    return stated


def _term(stated: object) -> object:
    return word(stated) if isinstance(stated, str) else stated


@dataclass(frozen=True)
class _Choice(BeforeValidator):
    choices: tuple[str, ...] = ()
    synonyms: tuple[str, ...] = ()

    def __get_pydantic_json_schema__(self, schema: object, handler: object) -> dict[str, list[str]]:
        return {"enum": list(self.choices), "synonyms": list(self.synonyms)}


def one_of(choices: Any, what: str, also: Mapping[str, str] | None = None) -> BeforeValidator:
    """Accept a word from `choices` (a Literal or a collection), in any spelling, or one of its synonyms in `also`."""
    known: dict[str, str] = {word(choice): choice for choice in get_args(choices) or choices}

    def pick(stated: object) -> str:
        if not isinstance(stated, str):
            raise ValueError(f"Write one {what} here. Choose from: {', '.join(known.values())}.")
        found = known.get(word(stated)) or (also or {}).get(word(stated))
        if found is None:
            raise ValueError(f'There is no {what} "{stated}". {suggest(stated, known.values())}')
        return found

    return _Choice(pick, choices=tuple(known.values()), synonyms=tuple(also or ()))


def no_such(what: str, name: str, known: Collection[str]) -> Unknown:
    return Unknown(f'There is no {what} "{name}". {suggest(name, known)}', what, name, known)


def look_up(name: str, names: Mapping[str, str], what: str) -> str:
    if (found := names.get(fold(name))) is None:
        message = f'There is no {what} called "{name}". {suggest(name, names.values())}'.strip()
        raise Unknown(message, what, name, names.values())
    return found


class HasName(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=HasName)


def named(parts: Iterable[N], name: str, what: str) -> N:
    """The zone or unit of that name, or an EncounterError."""
    by_name = {part.name: part for part in parts}
    try:
        return by_name.get(name) or by_name[look_up(str(name), {fold(each): each for each in by_name}, what)]
    except ValueError as unknown:
        raise EncounterError(str(unknown)) from None


def _zone_or_unit(name: str, info: ValidationInfo) -> str:
    return look_up(name, scope_of(info).zones | scope_of(info).units, "zone or unit")


def _zone(name: str, info: ValidationInfo) -> str:
    return look_up(name, info.context.zones, "zone") if info.context else name


def _units(names: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
    if not info.context:
        return names
    scope = scope_of(info)
    return tuple(
        each for name in names for each in scope.groups.get(fold(name)) or [look_up(name, scope.units, "unit")]
    )


def _unit(name: str, info: ValidationInfo) -> str:
    return _units((name,), info)[0]


MANY = BeforeValidator(listed)
SIDE_WORDS = {"ally": "allies", "allied": "allies", "party": "allies", "players": "allies", "enemy": "enemies"}

Whole = Annotated[int, BeforeValidator(whole)]
Count = Annotated[int, Field(ge=0), BeforeValidator(whole)]
Positive = Annotated[int, Field(ge=1), BeforeValidator(whole)]
Flag = Annotated[bool, BeforeValidator(_term)]
Name = Annotated[str, Field(max_length=200), BeforeValidator(_name)]
FileName = Annotated[str, Field(max_length=1000)]
Term = Annotated[str, BeforeValidator(_term)]
Terms = Annotated[tuple[Term, ...], MANY]
Side = Annotated[words.Side, one_of(words.Side, "side", SIDE_WORDS)]
ZoneOrUnit = Annotated[Name, AfterValidator(_zone_or_unit)]
ZoneName = Annotated[Name, AfterValidator(_zone)]
ZoneNames = Annotated[tuple[ZoneName, ...], MANY]
UnitName = Annotated[Name, AfterValidator(_unit)]
UnitNames = Annotated[tuple[Name, ...], MANY, AfterValidator(_units)]
