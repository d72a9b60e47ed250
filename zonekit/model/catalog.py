"""All that an encounter takes for granted: the game's shipped definitions, and its fields' defaults.

A saved battle carries a copy, so that it plays on the same whatever is renamed or recalibrated later.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, get_args

from pydantic import BaseModel

if TYPE_CHECKING:
    from zonekit.model.encounter import Encounter
    from zonekit.model.fields import Data, Fields


@dataclass(frozen=True, eq=False)
class Catalog:
    definitions: Mapping[str, Mapping[str, Fields]]  # by section, such as "templates", and then by name
    defaults: Mapping[str, Fields]  # by model, and then by field

    def to_data(self) -> Data:
        return {"definitions": self.definitions, "defaults": self.defaults}


@cache
def installed(kind: type[Encounter]) -> Catalog:
    found: dict[str, Data] = {}
    for model in _models(kind, set()):
        fields = ((name, field.default) for name, field in model.model_fields.items())
        if figures := {name: value for name, value in fields if isinstance(value, int | float | str) and value != ""}:
            found[model.__name__] = figures
    return Catalog(kind.definitions(), found)


def _models(hint: object, seen: set[object]) -> Iterator[type[BaseModel]]:
    """The models that a type's fields are made of, at any depth."""
    is_model = isinstance(hint, type) and issubclass(hint, BaseModel)
    parts = [field.annotation for field in getattr(hint, "model_fields", {}).values()] if is_model else get_args(hint)
    for part in parts:
        if isinstance(part, type) and issubclass(part, BaseModel):
            if part in seen:
                continue
            seen.add(part)
            yield part
        yield from _models(part, seen)


def carried(kind: type[Encounter], saved: Fields | None, earliest: Fields | None) -> Catalog | None:
    """The catalog of a saved battle, with only the defaults that are not today's. None if it is the installed one.

    `earliest` stands in for a save that has none, and for any default that came after the save.
    """
    now, source = installed(kind), saved or earliest
    if source is None:
        return None
    defaults: dict[str, Data] = {}
    for model, usual in now.defaults.items():
        then = {**(earliest or source)["defaults"].get(model, {}), **source["defaults"].get(model, {})}
        differing = {name: then[name] for name in usual if then.get(name, usual[name]) != usual[name]}
        if any(type(value) is not type(usual[name]) for name, value in differing.items()):
            raise TypeError(f"a default of {model} is not of the right kind")
        defaults |= {model: differing} if differing else {}
    definitions = {
        section: {name: dict(entry) for name, entry in source["definitions"].get(section, {}).items()}
        for section in now.definitions  # one that came after the save is empty
    }
    return Catalog(definitions, defaults) if defaults or definitions != now.definitions else None


def in_use(encounter: Encounter) -> Catalog:
    now, own = installed(type(encounter)), encounter.origin.stated.catalog
    if own is None:
        return now
    return Catalog(
        own.definitions, {model: {**usual, **own.defaults.get(model, {})} for model, usual in now.defaults.items()}
    )
