"""Writing an encounter or a battle to a file."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from zonekit.builders.arguments import path_from
from zonekit.builders.loading import BATTLE_MARK, has_too_many_parts, is_shared
from zonekit.builders.picture_files import PictureFiles
from zonekit.builders.resolve import Source, opened
from zonekit.files import limits
from zonekit.files.disk import encoded_like, plain_lines, read_text
from zonekit.files.document import Document, TextError
from zonekit.files.patch import patched
from zonekit.files.paths import PathName
from zonekit.files.reader import parsed, read_file
from zonekit.files.store import Store, tell
from zonekit.files.writer import Style
from zonekit.model.editor import Editor, amend, spelling
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, keyed, listed
from zonekit.model.findings import EncounterError, Finding
from zonekit.model.includes import MissingFile, campaign_folder, confined, named_files, refuse_newer
from zonekit.model.picture_names import shared_data
from zonekit.model.stated import FORMAT, HOMEBREW, party_path
from zonekit.names import word
from zonekit.play import record
from zonekit.play.battle import Battle

SUFFIXES = (".yaml", ".yml", ".json")


def save(source: Source, path: PathName) -> Path:
    """Write an encounter (.yaml or .json) or a battle (.json). The old file stays whole until the new one is.

    Saving over an encounter's file changes only the lines that must change. If the file holds anything but what
    this encounter or battle last read or wrote there, a copy is kept in `earlier/`, and a warning says so.
    """
    file = path_from(path, 'save(encounter, "ambush.yaml")')
    work = opened(source)
    tell(write_work(work, file, store_of(work)))
    return file


def store_of(work: Encounter | Battle) -> Store:
    return work.store if isinstance(work, Battle) else work.origin.stated.store


def write_work(work: Encounter | Battle, file: Path, store: Store) -> str:
    """Returns what the GM must be told, if anything."""
    if _holds_shared(file):
        raise _refusal(file, "This holds a party or homebrew, which would be lost. Choose another name.")
    if not isinstance(work, Battle):
        pictures = PictureFiles(work, Path(os.path.abspath(file)).parent)
        told = write_data(pictures.renamed(_portable(work, file)), file, store, work.origin.stated.document)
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


def out_of_reach(encounter: Encounter, file: Path) -> list[str]:
    """The party and homebrew files that the encounter could not name from there."""
    stated, folder = encounter.origin.stated, Path(os.path.abspath(file)).parent
    return [name for name, _ in named_files(stated.data) if not _reference(encounter, name, folder)]


def _portable(encounter: Encounter, file: Path) -> Data:
    """The stated data, naming each file as it is found from `file`, and holding a copy of any that is not."""
    stated, folder = encounter.origin.stated, Path(os.path.abspath(file)).parent
    if encounter.origin.misfits and out_of_reach(encounter, file):
        raise _refusal(file, "Some of this fight no longer fits its party or homebrew. Repair it before it is moved.")
    editor = Editor(encounter)
    if isinstance(party := keyed(editor.data).get("party"), str):
        if reference := _reference(encounter, party, folder):
            amend(editor.data, {"party": reference})
        else:
            editor.copy_party(editor.party())
    data, fields = editor.data, keyed(editor.data)
    if "game" not in fields and not (stated.path and stated.game):
        data = {"game": encounter.game, **amend(data, {"game": None})}
    names = listed(fields.get("include"))
    references = [_reference(encounter, name, folder) for name in names]
    if None in references:
        # All are copied or none, since a later file's entries override an earlier one's.
        files = [keyed(shared_data(stated.included[name], stated.folder)) for name in names]
        for section in HOMEBREW:
            shared = [item for each in files for item in listed(each.get(section))]
            if shared:
                amend(data, {section: _last_of_each(shared + listed(fields.get(section)))})
        del data[spelling(data, "include")]
    elif references != names:
        amend(data, {"include": references if isinstance(fields["include"], list) else references[0]})
    return data


def _last_of_each(items: list[Data]) -> list[Data]:
    return list({word(str(keyed(item).get("name"))): item for item in items}.values())


def _reference(encounter: Encounter, name: str, folder: Path) -> str | None:
    stated = encounter.origin.stated
    if PictureFiles(encounter, folder).out_of_reach(shared_data(stated.included[name], stated.folder)):
        return None
    target = Path(os.path.realpath(stated.included[name].path or name))
    roots = [Path(os.path.realpath(root)) for root in (folder, campaign_folder(stated.campaign)) if root]
    names = [target.relative_to(root).as_posix() for root in roots if target.is_relative_to(root)]
    for candidate in names if os.path.isabs(name) else [name, *names]:
        try:
            if confined(candidate, folder, stated.campaign) == target:
                return candidate
        except MissingFile as missing:
            if missing.path == target and name in stated.unread:
                return candidate
        except ValueError:
            continue
    return None


def _battle_text(battle: Battle, file: Path) -> str:
    more: dict[str, str] = {}
    if party := party_path(battle.encounter.origin.stated):
        with suppress(ValueError):  # it is on another drive
            more["party_file"] = Path(os.path.relpath(party, os.path.abspath(file.parent))).as_posix()
    return record.to_text(battle, **more)
