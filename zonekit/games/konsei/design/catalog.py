"""The built-in data, and the names by which a file may ask for it."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path as FilePath
from typing import NamedTuple

from zonekit.files.reader import read_file
from zonekit.model.catalog import Catalog
from zonekit.model.fields import Data, Fields, Scope, keyed, listed
from zonekit.names import key, word

ON_THE_MAP = ("zone", "link")
FLAGS = ("hidden", "lasting")  # each may stand before a gimmick's name, or after it
HOLDER_WORDS = {"condition": "unit"}


class Known(NamedTuple):
    """As much of a catalog entry as it takes to read a mention of it."""

    name: str
    on: str
    settings: tuple[str, ...]
    tags: tuple[str, ...]


class Found(NamedTuple):
    entry: Known
    rest: str  # the words after its name


@cache
def shipped(name: str) -> list[Data]:
    return [keyed(entry) for entry in read_file(FilePath(__file__).parents[1] / "data" / f"{name}.yaml").data]


@cache
def installed() -> Catalog:
    sections = {"entries": [*shipped("gimmicks"), *shipped("grounds"), *shipped("conditions")]}
    sections |= {name: shipped(name) for name in ("templates", "techniques", "tables")}
    return Catalog({name: {word(each["name"]): each for each in entries} for name, entries in sections.items()}, {})


def techniques_in(scope: Scope) -> Mapping[str, Fields]:
    return (scope.catalog or installed()).definitions["techniques"]


def spelling(text: str) -> str:
    """`Trap (pit)` and `Water/Waterside` as bare words."""
    return word(re.sub(r"[()/,:]", " ", word(text)))


def index(entries: Iterable[object], base: Mapping[str, Known]) -> dict[str, Known]:
    """`base` plus the entries, by every spelling. They are not yet validated, so they may hold anything."""
    known = dict(base)
    for entry in entries:
        if not isinstance(entry, dict) or not isinstance(entry.get("name"), str):
            continue
        like = known.get(spelling(str(entry.get("like")))) or Known("", "zone", (), ())
        stated = entry.get("settings")
        settings = [key(name) for name in stated] if isinstance(stated, dict) else []
        on = word(str(entry.get("on", like.on)))
        tags = tuple(word(str(tag)) for tag in listed(entry.get("tags"))) or like.tags
        all_settings = tuple(dict.fromkeys([*like.settings, *settings]))
        new = Known(word(entry["name"]), HOLDER_WORDS.get(on, on), all_settings, tags)
        known |= {spelt: new for spelt, old in known.items() if old.name == new.name}
        known |= {spelling(str(name)): new for name in (new.name, *listed(entry.get("also")))}
    return known


@lru_cache(maxsize=8)
def builtin(catalog: Catalog | None = None) -> dict[str, Known]:
    return index((catalog or installed()).definitions["entries"].values(), {})


def known_in(scope: Scope) -> Mapping[str, Known]:
    return scope.entries or builtin(scope.catalog)


def find(text: str, known: Mapping[str, Known], on: Iterable[str]) -> Found | None:
    """The entry whose longest spelling starts `text`."""
    words, on = spelling(text).split(), tuple(on)
    for length in range(min(len(words), 12), 0, -1):
        spelt = " ".join(words[:length])
        # A Core and an Outside may both be called standard.
        for entry in (known.get(spelt), *(known.get(f"{spelt} {place}") for place in on)):
            if entry and entry.on in on:
                return Found(entry, " ".join(words[length:]))
    return None


def find_gimmick(text: str) -> str | None:
    """The built-in gimmick that `text` names, with or without settings after it."""
    found = find(text, builtin(), ON_THE_MAP)
    return found.entry.name if found and (found.rest in ("", *FLAGS) or re.search(r"[0-9]", found.rest)) else None


def find_type(text: str, role: str) -> str | None:
    """The type of Core or Outside that `text` names."""
    found = find(text, builtin(), [role])
    return found.entry.name if found and (not found.rest or re.search(r"[0-9]", found.rest)) else None
