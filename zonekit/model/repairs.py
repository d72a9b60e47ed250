"""Mending a fight that no longer fits its party or its homebrew."""

from __future__ import annotations

from dataclasses import replace

from zonekit.model import cuts
from zonekit.model.editor import E, Editor, amend, name_of, spelling
from zonekit.model.fields import keyed, listed
from zonekit.model.findings import Unknown
from zonekit.model.references import rename_units
from zonekit.model.stated import HOMEBREW, shared_names
from zonekit.names import fold, key, word

_OWN_WORDS = ("title", "description", "gm_notes", "note", "party", "include", "links")


def successors(encounter: E, unknown: Unknown) -> list[str]:
    """What a missing name may have become: a member of the party; or homebrew, and after that what is built in."""
    stated = encounter.origin.stated
    sections = ("party",) if "unit" in unknown.what else HOMEBREW
    shared = shared_names(stated, *sections)
    known = {fold(name) for name in unknown.known}
    placed = {name_of(unit) for unit in listed(keyed(stated.data).get("units"))}
    fitting = [name for name in shared if fold(name) in known or word(name) in known]
    if "unit" in unknown.what:
        return [name for name in fitting if fold(name) not in placed or fold(unknown.name) not in placed]
    return list(dict.fromkeys([*map(word, fitting), *sorted(unknown.known)]))


def renamed(encounter: E, unknown: Unknown, new: str) -> E:
    """The encounter naming `new` wherever its own file named what has gone."""
    editor = Editor(encounter)
    if "unit" in unknown.what:
        for unit in editor.items("units"):
            if isinstance(unit, dict) and name_of(unit) == fold(unknown.name):
                amend(unit, {"name": new})
        rename_units(editor, {unknown.name: new}, in_party=False)
    else:
        apart = {*_OWN_WORDS, *encounter.ZONE_KEYS, *encounter.UNIT_KEYS} - {"zones", "units"}
        for field in [field for field in editor.data if key(field) not in apart]:
            editor.data[field] = _renamed(
                editor.data[field], unknown.name, new, apart, key(field) in ("zones", "units")
            )
    return editor.result()


def _renamed(value: object, old: str, new: str, apart: set[str], is_part: bool = False) -> object:
    """A zone or a unit keeps its own name, though that be its template's."""
    if isinstance(value, list):
        return [_renamed(each, old, new, apart, is_part) for each in value]
    if isinstance(value, dict):
        kept = apart | {"name"} if is_part else apart
        return {
            field: each if key(field) in kept else _renamed(each, old, new, apart, key(field) == "add_unit")
            for field, each in value.items()
        }
    if is_part or not isinstance(value, str):
        return value
    items = [item.strip() for item in value.split(",")]
    changed = [word(item).replace(word(old), new, 1) if cuts.names(item, old) else item for item in items]
    return value if changed == items else ", ".join(changed)


def without_misfits(encounter: E) -> E:
    """The encounter with what no longer fits taken out of its own file for good."""
    if not encounter.origin.misfits:
        return encounter
    return encounter.read(replace(encounter.origin.stated, data=cuts.settled(encounter.origin.fitted.data)))


def without_file(encounter: E, name: str) -> E:
    """The encounter no longer naming a file that cannot be used, nor anything that came from it."""
    data = cuts.settled(encounter.origin.fitted.data)
    if keyed(data).get("party") == name:
        del data[spelling(data, "party")]
    for field in ("include", "tables"):
        amend(data, {field: [each for each in listed(keyed(data).get(field)) if each != name] or None})
    return encounter.read(replace(encounter.origin.stated, data=data))
