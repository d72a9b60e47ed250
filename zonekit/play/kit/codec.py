"""A position as JSON and back, from its fields' own declarations.

Every field of a dataclass or a NamedTuple is saved under its name, unless an annotation says otherwise:
`actor: Annotated[int, Key("breath")]`. Keys are part of the file format, and must be read and written for ever.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, TypeVar, Union, get_args, get_origin, get_type_hints

from zonekit.model.fields import Data, Fields

T = TypeVar("T")
Hint: TypeAlias = Any  # a type, as `typing` takes it apart at run time
Value: TypeAlias = Any  # of the type that the hint beside it says
Names = Mapping[str, Sequence[str]]  # for each kind of thing that goes by a number, its names in order
NOBODY = -1  # the number of no unit, side or zone


class Key(NamedTuple):
    """The field's name in a file."""

    name: str


class Numbered(NamedTuple):
    """A number in memory, and that thing's name in a file."""

    kind: str


class Via(NamedTuple):
    """Another shape in a file than in memory."""

    out: Callable[[Value], object]
    back: Callable[[Value], object]


class Unsaved(Enum):
    REBUILT = "the game puts it back, and the contract holds it to that"
    SCRATCH = "it is no part of how the battle stands"


REBUILT, SCRATCH = Unsaved


class Declared(NamedTuple):
    name: str
    key: str
    hint: Hint
    default: object
    unsaved: Unsaved | None


@cache
def declared(hint: Hint) -> tuple[Declared, ...]:
    """The fields of a dataclass or a NamedTuple; none for any other type."""
    kind: Hint = get_origin(hint) or hint
    if dataclasses.is_dataclass(kind):
        defaults = {field.name: _default(field) for field in dataclasses.fields(kind)}
    elif hasattr(kind, "_fields"):
        defaults = {name: kind._field_defaults.get(name, dataclasses.MISSING) for name in kind._fields}
    else:
        return ()
    hints, found = get_type_hints(kind, include_extras=True), []
    for name, default in defaults.items():
        notes = getattr(hints[name], "__metadata__", ())
        key = next((note.name for note in notes if isinstance(note, Key)), name)
        unsaved = next((note for note in notes if isinstance(note, Unsaved)), None)
        is_generic = get_args(hint) and getattr(hints[name], "__parameters__", ())
        found.append(Declared(name, key, hints[name][get_args(hint)] if is_generic else hints[name], default, unsaved))
    return tuple(found)


def _default(field: dataclasses.Field[object]) -> object:
    return field.default if field.default_factory is dataclasses.MISSING else field.default_factory()


def dump(thing: object, names: Names, *, with_defaults: bool = False) -> Data:
    kind: Hint = type(thing)
    values = ((field, getattr(thing, field.name)) for field in declared(kind) if not field.unsaved)
    written = ((field, value) for field, value in values if with_defaults or value != field.default)
    return {field.key: _out(field.hint, value, names, with_defaults) for field, value in written}


def read(kind: Hint, data: Fields, names: Names) -> Data:
    """The saved fields that `data` has, by their names in memory. Raises TypeError or LookupError at damage."""
    saved = (field for field in declared(kind) if not field.unsaved and field.key in data)
    return {field.name: _back(field.hint, data[field.key], names) for field in saved}


def load(kind: Callable[..., T], data: Fields, names: Names, **unsaved: object) -> T:
    return kind(**read(kind, data, names), **unsaved)


@cache
def _parts(hint: Hint) -> tuple[Hint, tuple[Hint, ...], Numbered | Via | None]:
    """A type's origin, its arguments, and its note on how it is written."""
    origin: Hint = get_origin(hint)
    if origin is Annotated:
        bare, *notes = get_args(hint)
        return *_parts(bare)[:2], next((note for note in notes if isinstance(note, Numbered | Via)), None)
    if origin in (Union, UnionType):
        return _parts(next(each for each in get_args(hint) if each is not NoneType))
    return (hint, (), None) if declared(hint) else (origin or hint, get_args(hint), None)


def _out(hint: Hint, value: Value, names: Names, with_defaults: bool) -> Value:
    kind, arguments, note = _parts(hint)
    if isinstance(note, Numbered):
        return None if value == NOBODY else names[note.kind][value]
    if note:
        return note.out(value)
    if value is None or isinstance(value, str | int | float):
        return value
    if declared(value.__class__):
        return dump(value, names, with_defaults=with_defaults)
    out = partial(_out, names=names, with_defaults=with_defaults)
    if kind is dict:
        return {out(arguments[0], key): out(arguments[1], each) for key, each in value.items()}
    return [out(arguments[0], each) for each in (sorted(value) if kind is frozenset else value)]


def _back(hint: Hint, value: Value, names: Names) -> Value:
    kind, arguments, note = _parts(hint)
    if isinstance(note, Numbered):
        return NOBODY if value is None else names[note.kind].index(value)
    if note:
        return note.back(value)
    if value is None:
        return None
    if declared(kind):
        return load(kind, value, names)
    if kind is dict:
        return {_back(arguments[0], key, names): _back(arguments[1], each, names) for key, each in value.items()}
    if arguments and kind is not Literal:
        return kind(_back(arguments[0], each, names) for each in value)
    if not (value in arguments if kind is Literal else isinstance(value, str if kind is str else int | float)):
        raise TypeError(f"{value!r} is not of the right kind")
    return value
