"""Keeping an encounter's pictures within reach of a file that is written in another folder."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from zonekit.files.paths import numbered, slug
from zonekit.files.store import Store
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data
from zonekit.model.includes import confined
from zonekit.model.picture_names import Use, name_from, named_in, renamed
from zonekit.model.pictures import content_of

ART = "art"  # the folder, beside a saved file, for copies of the pictures that it could not name


class PictureFiles:
    """An encounter's pictures, as a file in `folder` can name them."""

    def __init__(self, encounter: Encounter, folder: Path, *, shared: bool = False) -> None:
        """A `shared` file, which is a party or homebrew, counts names from its own folder alone."""
        self._pictures, self._campaign = encounter.origin.pictures, encounter.origin.stated.campaign
        self._folder = Path(os.path.realpath(folder))
        self._shared = shared
        self._copies: dict[Path, bytes] = {}

    def out_of_reach(self, data: object) -> list[str]:
        return [name for use, name in named_in(data) if not self._reference(name) and self._pictures.get(use, name)]

    def renamed(self, data: Data) -> Data:
        """With the names that the file must have. Some may be of copies, which `write_copies` then makes."""
        return renamed(data, self._name)

    def write_copies(self) -> None:
        for path, content in self._copies.items():
            Store().write(path, content)

    def _name(self, use: Use, name: str) -> str:
        if reference := self._reference(name):
            return reference
        if not (artwork := self._pictures.get(use, name)):
            return name  # what could not be read is never copied
        stem = slug(PureWindowsPath(name).stem, use)
        with suppress(OSError):  # it may have gone since it was read
            if path := self._pictures.file_of(name):
                return self._copy(stem + path.suffix.lower(), path.read_bytes())
        return self._copy(f"{stem}.jpg", content_of(artwork))

    def _reference(self, name: str) -> str | None:
        if (target := self._pictures.file_of(name)) is None:
            return None
        direct = name_from(self._folder, target)
        for candidate in [direct] if self._shared or name.startswith("..") else [name, direct]:
            with suppress(ValueError):
                if not os.path.isabs(candidate) and confined(candidate, self._folder, self._campaign) == target:
                    return candidate
        return None

    def _copy(self, name: str, content: bytes) -> str:
        """One that is there already serves again, and no other picture is replaced."""

        def holds(path: Path) -> bytes | None:
            if path in self._copies or not os.path.lexists(path):
                return self._copies.get(path)
            return path.read_bytes() if path.is_file() and not path.is_symlink() else b""

        folder = next(each for each in numbered(self._folder / ART) if _is_own_folder(each))
        path = next(each for each in numbered(folder / name) if holds(each) in (None, content))
        if not path.exists():
            self._copies[path] = content
        return name_from(self._folder, path)


def _is_own_folder(path: Path) -> bool:
    return not os.path.lexists(path) or (path.is_dir() and not path.is_symlink())
