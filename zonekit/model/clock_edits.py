"""Edits to clocks."""

from __future__ import annotations

from zonekit.model.editor import E, Editor, amend, name_of
from zonekit.model.fields import Data, Fields, keyed, named
from zonekit.model.references import removing, rename_clock
from zonekit.names import fold, tidy


def stated_clock(encounter: E, clock: str) -> Data:
    item = next(each for each in Editor(encounter).items("clocks") if name_of(each) == fold(clock))
    return keyed(item) if isinstance(item, dict) else {"name": item}


def with_new_clock(encounter: E, fields: Fields) -> E:
    editor = Editor(encounter)
    editor.items("clocks").append(amend({}, fields))
    return editor.result()


def with_clock(encounter: E, clock: str, fields: Fields) -> E:
    """A `name` renames it, and every reference to it."""
    editor, old = Editor(encounter), named(encounter.clocks, clock, "clock").name
    if (new := tidy(str(fields.get("name") or old))) != old:
        rename_clock(editor, old, new)
    items = editor.items("clocks")
    at = [name_of(each) for each in items].index(fold(old))
    items[at] = amend(items[at] if isinstance(items[at], dict) else {"name": old}, fields)
    return editor.result()


def without_clock(encounter: E, clock: str) -> E:
    editor, name = Editor(encounter), named(encounter.clocks, clock, "clock").name
    editor.items("clocks")[:] = [each for each in editor.items("clocks") if name_of(each) != fold(name)]
    with removing(name):
        return editor.result()
