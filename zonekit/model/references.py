"""The places where stated data names a zone, a unit, a clock or a table."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from zonekit.model.editor import E, Editor, amend
from zonekit.model.fields import Scope, listed
from zonekit.model.findings import EncounterError, Finding
from zonekit.model.parts import LINK_SIGNS, split_link
from zonekit.model.tables import roll_asked
from zonekit.names import fold, key, word

_APART = ("recipes", "include", "house_rules")  # these name nothing in this encounter
CLOCK_KEYS = ("tick", "full", "clock", "when_full", "when_clock")
TABLE_KEYS = ("roll", "table")


def rewrite(
    editor: Editor[E], keys: Collection[str], change: Callable[[str], str | list[str]], in_party: bool = True
) -> None:
    """Change each text that stands under one of the keys, at any depth. A change to a list is spliced in."""

    def walk(value: object, under: str) -> object:
        if isinstance(value, dict):
            return {name: walk(each, key(name)) for name, each in value.items()}
        if isinstance(value, list):
            return walk_list(value, under)
        return change(value) if under in keys and isinstance(value, str) else value

    def walk_list(items: list[object], under: str) -> list[object]:
        result: list[object] = []
        for old in items:
            new = walk(old, under)
            if isinstance(new, list) and not isinstance(old, list):
                result.extend(new)
            else:
                result.append(new)
        return result

    if in_party:
        party, army = editor.party(), editor.army()
        changed = walk_list(party, "party")
        if changed != party or walk(army, "army") != army:
            editor.copy_party(changed)
    for name, value in editor.data.items():
        if key(name) not in (*_APART, "party", "tables"):
            editor.data[name] = walk(value, key(name))
    _rewrite_entries(editor, lambda entries: walk(entries, "entries"))


def _rewrite_entries(editor: Editor[E], change: Callable[[object], object]) -> None:
    """A table that is pasted text, or in another file, is written out here only if it must change."""
    for table in editor.draft().lists["tables"]:
        entries = table.data.get("entries") if isinstance(table.data, dict) else None
        if isinstance(entries, dict | list) and (changed := change(entries)) != entries:
            amend(editor.own_table(table.get("name")), {"entries": changed})


def rename_zone(editor: Editor[E], old: str, new: str) -> None:
    scope: Scope = editor.encounter.origin.scope

    def change(text: str) -> str:
        if fold(text) in scope.zones:
            return new if fold(text) == fold(old) else text
        try:
            *ends, kind = split_link(text, scope.zones)
        except ValueError:
            return text
        renamed = [new if end == old else end for end in ends]
        if renamed == ends:
            return text
        if text.startswith(f"{ends[0]} ") and text.endswith(f" {ends[1]}"):  # keep the GM's own sign
            return f"{renamed[0]}{text[len(ends[0]) : -len(ends[1])]}{renamed[1]}"
        return f"{renamed[0]} {LINK_SIGNS[kind]} {renamed[1]}"

    rewrite(editor, {*editor.encounter.ZONE_KEYS, "links"}, change)


def rename_units(
    editor: Editor[E], names: Mapping[str, str | list[str]], keys: Collection[str] = (), *, in_party: bool = True
) -> None:
    folded = {fold(old): new for old, new in names.items()}
    rewrite(editor, keys or editor.encounter.UNIT_KEYS, lambda text: folded.get(fold(text), text), in_party)


def rename_clock(editor: Editor[E], old: str, new: str) -> None:
    scope = editor.encounter.origin.scope
    shared = () if fold(old) in scope.zones | scope.units else ("reveal",)  # there a zone or a unit comes first
    rewrite(editor, (*CLOCK_KEYS, *shared), lambda text: new if fold(text) == fold(old) else text)


def rename_table(editor: Editor[E], old: str, new: str) -> None:
    def in_words(value: object) -> object:
        """A roll that is asked for in words becomes a change, since not every name can stand in that sentence."""
        if isinstance(value, dict):
            return {name: in_words(each) if key(name) == "words" else each for name, each in value.items()}
        if isinstance(value, list):
            return [item for each in value for item in listed(in_words(each))]
        asked = roll_asked(value) if isinstance(value, str) else None
        if not asked or asked.among(editor.encounter.all_tables()) != old:
            return value
        change = {"roll": new if asked.times == 1 else [new] * asked.times}
        return [asked.before, change] if asked.before else change

    def in_each(entries: object) -> object:
        if isinstance(entries, dict):
            return {faces: in_words(entry) for faces, entry in entries.items()}
        return [in_words(entry) for entry in listed(entries)]

    rewrite(editor, TABLE_KEYS, lambda text: new if word(text) == old else text)
    _rewrite_entries(editor, in_each)


@contextmanager
def removing(name: str) -> Iterator[None]:
    """Within this, a reference that a removal has left dangling is reported as such."""

    def names_it(finding: Finding) -> bool:
        is_unknown = finding.unknown is not None and word(finding.unknown.name) == word(name)
        return is_unknown or f'called "{fold(name)}' in fold(finding.message)

    try:
        yield
    except EncounterError as failure:
        advice = f'This still names "{name}". Change or remove it first.'
        raise EncounterError(
            replace(finding, message=advice) if names_it(finding) else finding for finding in failure.findings
        ) from None
