"""An encounter's stated data as another file must have it: naming its party and homebrew, or holding a copy."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path

from zonekit.builders.picture_files import PictureFiles
from zonekit.model.editor import Editor, amend, spelling
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, keyed, listed
from zonekit.model.findings import EncounterError, Finding
from zonekit.model.includes import MissingFile, campaign_folder, confined, named_files
from zonekit.model.picture_names import shared_data
from zonekit.model.stated import HOMEBREW, is_file_name
from zonekit.names import word


def out_of_reach(encounter: Encounter, file: Path) -> list[str]:
    """The party and homebrew files that the encounter could not name from there."""
    stated, folder = encounter.origin.stated, Path(os.path.abspath(file)).parent
    return [name for name, _ in named_files(stated.data) if not _reference(encounter, name, folder)]


def portable(encounter: Encounter, file: Path) -> Data:
    """The stated data, naming each file as it is found from `file`, and holding a copy of any that is not."""
    if encounter.origin.misfits and out_of_reach(encounter, file):
        message = "Some of this fight no longer fits its party or homebrew. Repair it before it is moved."
        raise EncounterError([Finding("error", message, file=str(file))])
    return _naming_files(encounter, lambda name: _reference(encounter, name, Path(os.path.abspath(file)).parent))


def self_contained(encounter: Encounter) -> Data:
    return _naming_files(encounter, lambda name: None)


def _naming_files(encounter: Encounter, reference_to: Callable[[str], str | None]) -> Data:
    stated, editor = encounter.origin.stated, Editor(encounter)
    if isinstance(party := keyed(editor.data).get("party"), str):
        if reference := reference_to(party):
            amend(editor.data, {"party": reference})
        else:
            editor.copy_party(editor.party())
    for name in filter(is_file_name, listed(editor.get("tables"))):
        if not (reference := reference_to(name)):
            editor.copy_tables(name)
        elif reference != name:
            editor.items("tables")[editor.items("tables").index(name)] = reference
    data, fields = editor.data, keyed(editor.data)
    if "game" not in fields and not (stated.path and stated.game):
        data = {"game": encounter.game, **amend(data, {"game": None})}
    names = listed(fields.get("include"))
    references = [reference_to(name) for name in names]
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


def _last_of_each(items: list[object]) -> list[object]:
    """A table's file, or its text, has no `name`."""
    names = (isinstance(item, dict) and word(str(keyed(item).get("name", ""))) for item in items)
    return list({name or at: item for at, (name, item) in enumerate(zip(names, items, strict=True))}.values())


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
