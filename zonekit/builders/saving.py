"""Writing an encounter, an adventure or a battle to a file."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from zonekit.builders import adventures
from zonekit.builders.adventure_files import written_out
from zonekit.builders.arguments import path_from
from zonekit.builders.loading import BATTLE_MARK, Work, has_too_many_parts, is_shared
from zonekit.builders.picture_files import PictureFiles
from zonekit.builders.portable import portable
from zonekit.builders.resolve import Source, work_of
from zonekit.files import limits
from zonekit.files.disk import encoded_like, plain_lines, read_text
from zonekit.files.document import Document, TextError
from zonekit.files.patch import patched
from zonekit.files.paths import PathName
from zonekit.files.reader import parsed, read_file
from zonekit.files.store import Store, tell
from zonekit.files.writer import Style
from zonekit.model.adventure import Adventure
from zonekit.model.editor import amend
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, keyed
from zonekit.model.findings import EncounterError, Finding
from zonekit.model.includes import refuse_newer
from zonekit.model.looks import pictures_in
from zonekit.model.stated import FORMAT, Stated, party_path
from zonekit.play import record
from zonekit.play.battle import Battle

SUFFIXES = (".yaml", ".yml", ".json")


def save(source: Source, path: PathName) -> Path:
    """Write an encounter or an adventure (.yaml, .json), or a battle (.json). The old file stays whole meanwhile.

    Saving over an encounter's file changes only the lines that must change. If the file holds anything but what
    this encounter or battle last read or wrote there, a copy is kept in `earlier/`, and a warning says so.
    """
    file = path_from(path, 'save(encounter, "ambush.yaml")')
    work = work_of(source)
    tell(write_work(work, file, store_of(work)))
    return file


def store_of(work: Work) -> Store:
    if isinstance(work, Adventure):
        return work.stated.store
    return work.store if isinstance(work, Battle) else work.origin.stated.store


def write_work(work: Work, file: Path, store: Store) -> str:
    """Returns what the GM must be told, if anything."""
    if _holds_shared(file):
        raise _refusal(file, "This holds a party or homebrew, which would be lost. Choose another name.")
    if isinstance(work, Adventure):
        return _write_adventure(work, file, store)
    if not isinstance(work, Battle):
        pictures = PictureFiles(work, Path(os.path.abspath(file)).parent)
        told = write_data(pictures.renamed(portable(work, file)), file, store, work.origin.stated.document)
        pictures.write_copies()
        return told
    if not _is_json(file):
        raise _refusal(file, "A battle is saved as .json. To save its encounter alone, save battle.encounter.")
    text = _battle_text(work, file)
    if has_too_many_parts(text):
        message = f"This would be over the limit of {limits.BATTLE_PARTS:,} parts, and not open again. Shorten it."
        raise _refusal(file, message)
    return _write(file, text.encode("utf-8", "backslashreplace"), store, limits.BATTLE_BYTES)


def write_data(data: Data, file: Path, store: Store, origin: Document | None = None) -> str:
    """Write an encounter's, a party's or homebrew's data, in the layout of the file it replaces or came from."""
    if file.suffix.lower() not in SUFFIXES:
        raise _refusal(file, "End the file's name in .yaml or .json. For a handout or a picture, use export.")
    if "format" not in keyed(data):
        data = {"format": FORMAT, **amend(dict(data), {"format": None})}
    style = Style(json=_is_json(file))
    old = _model(file, origin, data)
    text = old and patched(plain_lines(old.text), data, style)
    return _write(file, encoded_like(text or style.document(data), old), store, limits.FILE_BYTES)


def _holds_shared(file: Path) -> bool:
    with suppress(TextError):
        # A battle is saved at every step, and is far too long to parse each time.
        if file.is_file() and not BATTLE_MARK.search((there := read_text(file)).text):
            return is_shared(parsed(there).data)
    return False


def _write(file: Path, content: bytes, store: Store, limit: int) -> str:
    if len(content) > limit:
        raise _refusal(
            file, f"This would be over the limit of {limit // 1_000_000} MB, and not open again. Shorten it."
        )
    return store.write(file, content)


def _refusal(file: Path, message: str) -> EncounterError:
    return EncounterError([Finding("error", message, file=str(file))])


def _is_json(file: Path) -> bool:
    return file.suffix.lower() == ".json"


def _model(file: Path, origin: Document | None, data: Data) -> Document | None:
    """The file whose comments and layout to keep: the one being replaced, unless that is another encounter's."""
    if origin and (origin.path is None or _is_json(origin.path) != _is_json(file)):
        origin = None
    with suppress(TextError):
        if file.is_file() and isinstance((there := read_file(file)).data, dict) and not record.is_battle(there.data):
            refuse_newer(there.data, there)
            if not origin or origin.path == there.path or keyed(there.data).get("title") == keyed(data).get("title"):
                return there
    return origin


def _write_adventure(adventure: Adventure, file: Path, store: Store) -> str:
    """As it is stated, if the files that it names are the same from there. If not, it holds a copy of each."""
    stated, folder = adventure.stated, Path(os.path.abspath(file)).parent
    with suppress(EncounterError):
        there = adventures.read(Stated(stated.data, path=folder / file.name, campaign=stated.campaign))
        if there == adventure and (stated.folder == folder or not any(map(_has_pictures, adventure.fights))):
            return write_data(dict(stated.data), file, store, stated.document)

    def name_pictures(fight: Encounter, data: Data) -> Data:
        pictures = PictureFiles(fight, folder)
        named = pictures.renamed(data)
        pictures.write_copies()  # now, so that the next fight's copy does not take the same name
        return named

    return write_data(written_out(adventure, name_pictures), file, store)


def _has_pictures(fight: Encounter) -> bool:
    return any(True for _ in pictures_in(fight))


def _battle_text(battle: Battle, file: Path) -> str:
    def from_there(path: Path | None) -> str | None:
        with suppress(ValueError):  # it is on another drive
            return Path(os.path.relpath(path, os.path.abspath(file.parent))).as_posix() if path else None
        return None

    party = from_there(party_path(battle.encounter.origin.stated))
    adventure = from_there(battle.progress.file if battle.progress else None)
    return record.to_text(battle, alone=False, adventure_file=adventure, **({"party_file": party} if party else {}))
