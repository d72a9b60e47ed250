"""The places where stated data names a picture. A name counts from the folder of the file that states it."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import Literal, overload

from zonekit.files.document import Document
from zonekit.model.fields import Data, Fields
from zonekit.names import key, word

Use = Literal["background", "portrait"]
Rename = Callable[[Use, str], str]


def is_named(name: str) -> bool:
    """`none` takes away the portrait that a template or a party gives."""
    return word(name) not in ("", "none")


@overload
def renamed(data: Fields, rename: Rename) -> Data: ...
@overload
def renamed(data: object, rename: Rename) -> object: ...
def renamed(data: object, rename: Rename) -> object:
    """A copy of an encounter's, a party's or homebrew's data, with each picture's name changed."""

    def walk(value: object, is_encounter: bool) -> object:
        if isinstance(value, list):
            return [walk(each, is_encounter) for each in value]
        if not isinstance(value, dict):
            return value
        fields = {key(str(name)): name for name in value}
        copy = {name: walk(each, key(str(name)) == "recipes") for name, each in value.items()}
        use: Use = "background" if is_encounter else "portrait"
        # A unit has a name or a template, which a mapping of the GM's own words, such as of tracks, has not.
        if use in fields and (is_encounter or fields.keys() & {"name", "template"}):
            name = value[fields[use]]
            if isinstance(name, str) and is_named(name):
                copy[fields[use]] = rename(use, name)
        return copy

    return walk(data, True)


def named_in(data: object) -> list[tuple[Use, str]]:
    found: list[tuple[Use, str]] = []

    def note(use: Use, name: str) -> str:
        found.append((use, name))
        return name

    renamed(data, note)
    return list(dict.fromkeys(found))


def name_from(folder: Path, path: Path) -> str:
    """The name by which a file in `folder` means this path. The path is only read as text."""
    try:
        return Path(os.path.relpath(path, os.path.realpath(folder))).as_posix()
    except ValueError:  # it is on another drive
        return path.as_posix()


def shared_data(file: Document, folder: Path) -> Data:
    """A party's or homebrew's data, with its pictures named as an encounter in `folder` would name them."""

    def rename(_: Use, name: str) -> str:
        home = Path(os.path.realpath(file.path.parent)) if file.path else folder
        return name_from(folder, home / name.strip().replace("\\", "/"))

    data: Data = file.data
    return renamed(data, rename)
