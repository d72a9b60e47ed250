"""The pictures that an encounter names, each read when it is first wanted."""

from __future__ import annotations

import base64
import hashlib
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from zonekit.files import images
from zonekit.files.images import BadImage, Jpeg
from zonekit.files.paths import shown
from zonekit.model.includes import MissingFile, confined
from zonekit.model.picture_names import Use, is_named, name_from, named_in, renamed, shared_data
from zonekit.model.scene import Artwork, Scene
from zonekit.model.stated import Stated
from zonekit.names import nearest

LONGEST: dict[Use, int] = {"background": 2560, "portrait": 320}  # pixels on a side, once it is read
_JPEG = "data:image/jpeg;base64,"


class NoPicture(ValueError):
    """Why a named picture cannot be used, and the fix."""


class Pictures:
    def __init__(self, stated: Stated) -> None:
        self._stated, self._folder = stated, stated.folder
        self._read: dict[tuple[Use, str], Artwork] = {}

    def get(self, use: Use, name: str) -> Artwork | None:
        """None if it cannot be used: a check says why."""
        with suppress(NoPicture):
            return self.read(use, name) if name and is_named(name) else None
        return None

    def read(self, use: Use, name: str) -> Artwork:
        """Raises NoPicture."""
        if (use, name) not in self._read:
            try:
                if path := self.path(name):
                    jpeg = images.read_image(path, LONGEST[use], square=use == "portrait")
                else:
                    jpeg = self._carried(use, name)
            except BadImage as bad:
                raise NoPicture(f'"{name}" {bad}') from None
            self._read[use, name] = artwork_of(jpeg)
        return self._read[use, name]

    def path(self, name: str) -> Path | None:
        """Its file, by the rule for included files. None in a saved battle, which reads none. Raises NoPicture."""
        stated = self._stated
        if name in stated.given_pictures:
            return stated.given_pictures[name]
        if stated.carried_pictures is not None and name not in self._shared:
            return None
        if "://" in name:
            raise NoPicture(f'"{name}" is on the web, which zonekit does not read. Save it beside the encounter.')
        try:
            if home := self._shared.get(name):
                # The caller may name a party or homebrew anywhere, and that may name what is in its own folder.
                with suppress(ValueError):
                    return confined(os.path.join(os.path.realpath(self._folder), name), home, stated.campaign)
            return confined(name, self._folder, stated.campaign)
        except MissingFile as missing:
            raise NoPicture(f'There is no file "{shown(missing.path)}". {_advice(missing.path)}') from None
        except (OSError, ValueError) as refusal:
            raise NoPicture(str(refusal)) from None

    def file_of(self, name: str) -> Path | None:
        """None too if there is none that may be read."""
        with suppress(NoPicture):
            return self.path(name) if is_named(name) else None
        return None

    @cached_property
    def _shared(self) -> dict[str, Path]:
        """The folder of the party or homebrew file that names each picture."""
        files = self._stated.included.values()
        return {
            name: file.path.parent
            for file in files
            for _, name in named_in(shared_data(file, self._folder))
            if file.path
        }

    def _carried(self, use: Use, name: str) -> Jpeg:
        of_that_use = (self._stated.carried_pictures or {}).get(use)
        href = of_that_use.get(name) if isinstance(of_that_use, Mapping) else None
        if href is None:
            raise BadImage("is not in this saved battle, which reads no other file.")
        try:
            return images.checked(base64.b64decode(str(href).removeprefix(_JPEG), validate=True), LONGEST[use])
        except ValueError:
            raise BadImage("is damaged in this saved battle.") from None

    # Saved battles

    def to_data(self, wanted: Iterable[tuple[Use, str]]) -> dict[str, dict[str, str]]:
        """These, and any other that has been shown, by use and by name."""
        data: dict[str, dict[str, str]] = {}
        for use, name in sorted({*wanted, *self._read, *self._carried_names}):
            if artwork := self.get(use, name):
                data.setdefault(use, {})[name] = artwork.href
        return data

    @cached_property
    def _carried_names(self) -> list[tuple[Use, str]]:
        carried = self._stated.carried_pictures or {}
        return [(use, name) for use in LONGEST if isinstance(names := carried.get(use), Mapping) for name in names]

    @cached_property
    def _by_digest(self) -> dict[str, Artwork]:
        return {artwork.digest: artwork for each in self._carried_names if (artwork := self.get(*each))}

    def restored(self, scene: Scene) -> Scene:
        """A saved Scene has only its pictures' digests. Whatever else a file may say of them is dropped."""

        def whole(saved: Artwork | None) -> Artwork | None:
            return saved and self._by_digest.get(saved.digest)

        units = (
            unit if unit.portrait is whole(unit.portrait) else replace(unit, portrait=whole(unit.portrait))
            for unit in scene.units
        )
        return replace(scene, units=tuple(units), background=whole(scene.background))


def _advice(missing: Path) -> str:
    """Names are compared without their suffix, which is the likeliest part to be wrong."""
    with suppress(OSError):
        files = sorted(missing.parent.iterdir())
        there = {each.stem: each.name for each in files if each.suffix.lower() in images.SUFFIXES}
        if (close := nearest(missing.stem, there)) and there[close] != missing.name:
            return f'Did you mean "{there[close]}"?'
    return "Copy it there, or correct the name."


def artwork_of(jpeg: Jpeg) -> Artwork:
    digest, href = hashlib.sha256(jpeg.content).hexdigest()[:16], base64.b64encode(jpeg.content).decode("ascii")
    return Artwork(digest, jpeg.width, jpeg.height, _JPEG + href)


def content_of(artwork: Artwork) -> bytes:
    return base64.b64decode(artwork.href.removeprefix(_JPEG))


def without_file(stated: Stated) -> Stated:
    """The same encounter, no longer tied to the file that it was read from. It keeps the pictures that it found."""
    pictures, given = Pictures(stated), dict(stated.given_pictures)

    def rename(_: Use, name: str) -> str:
        if path := pictures.file_of(name):
            name = name_from(Path.cwd(), path)
            given[name] = path
        return name

    return replace(stated, data=renamed(stated.data, rename), given_pictures=given, document=None, path=None)
