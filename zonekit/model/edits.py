"""Edits to objectives, events and the top-level fields, and a look at what is stated."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from zonekit.model import map_edits, unit_edits
from zonekit.model.editor import E, Editor, amend, name_of, plain
from zonekit.model.fields import Data, Fields, keyed, listed
from zonekit.model.findings import EncounterError
from zonekit.model.stated import is_file_name
from zonekit.names import fold, key, word

if TYPE_CHECKING:
    from zonekit.model.encounter import Encounter


def with_item(encounter: E, section: str, index: int | None, fields: Fields) -> E:
    editor = Editor(encounter)
    if index is None:
        editor.items(section).append(amend({}, fields))
    else:
        editor.items(section)[_stated_index(encounter, section, index)] = amend(_item(editor, section, index), fields)
    return editor.result()


def without_item(encounter: E, section: str, index: int) -> E:
    editor = Editor(encounter)
    del editor.items(section)[_stated_index(encounter, section, index)]
    return editor.result()


def _stated_index(encounter: Encounter, section: str, index: object) -> int:
    """The two differ where an entry before it no longer fits, and is left out."""
    entries, noun = encounter.origin.draft.lists[section], section.removesuffix("s")
    if not isinstance(index, int) or not -len(entries) <= index < len(entries):
        advice = f"Give its number, from 0 to {len(entries) - 1}." if entries else "The encounter has none."
        if not isinstance(index, int):
            advice += f" To add one, name its fields: with_{noun}(field=value, …)."
        raise EncounterError(f"There is no {noun} {index!r}. {advice}")
    return int(entries[index].place[1])


def _item(editor: Editor[E], section: str, index: object) -> Data:
    at = _stated_index(editor.encounter, section, index)
    item: Data = editor.items(section)[at]
    return item if isinstance(item, dict) else plain(getattr(editor.encounter, section)[index])


def with_details(encounter: E, fields: Fields) -> E:
    editor = Editor(encounter)
    for field, value in fields.items():
        if key(field) == "game" and word(str(value)) != encounter.game:
            raise EncounterError("An encounter cannot change its game. Start a new one.")
        if key(field) == "script":
            editor.sample = False  # whoever writes the script answers for it
        if key(field) == "party":
            unit_edits.put_party(editor, value)
        elif key(field) == "background":
            amend(editor.data, {field: editor.name_picture(value)})
        elif key(field) == "include":
            known = listed(editor.get("include"))
            names = [
                editor.name_file(name, "templates")
                if isinstance(name, str | os.PathLike) and name not in known
                else name
                for name in listed(value)
            ]
            amend(editor.data, {field: names[0] if len(names) == 1 else names or None})
        elif key(field) == "tables":
            known = listed(editor.get("tables"))
            tables = [
                editor.name_file(each, "tables")
                if (isinstance(each, os.PathLike) or is_file_name(each)) and each not in known
                else each
                for each in listed(value)
            ]
            amend(editor.data, {field: tables or None})
        else:
            amend(editor.data, {field: value})
    return editor.result()


def stated_part(encounter: Encounter, part: str, which: Sequence[Any]) -> object:
    editor = Editor(encounter)
    if part not in ("zone", "unit", "link", "objective", "event"):
        return editor.party() if part == "party" else editor.get(part)
    if part == "link":
        return map_edits.stated_link(editor, map_edits.existing_link(encounter, which).zones)[1]
    (name,) = which
    if part in ("objective", "event"):
        return keyed(_item(editor, f"{part}s", name))
    group = unit_edits.group_of(encounter, name) if part == "unit" else None
    for entry in editor.draft().lists[f"{part}s"]:
        if name_of(entry.data) == (group or fold(str(name))):
            data = plain(entry.data)
            return amend(data, {"name": encounter.unit(name).name, "count": None}) if group else data
    return plain(getattr(encounter, part)(name))
