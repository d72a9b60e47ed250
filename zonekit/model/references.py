"""The places where stated data names a zone or a unit."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from zonekit.model.editor import E, Editor
from zonekit.model.fields import Scope
from zonekit.model.findings import EncounterError
from zonekit.model.parts import LINK_SIGNS, split_link
from zonekit.names import fold, key

_APART = ("recipes", "tables", "include", "house_rules")  # these name nothing in this encounter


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
        if key(name) not in (*_APART, "party"):
            editor.data[name] = walk(value, key(name))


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


@contextmanager
def removing(name: str) -> Iterator[None]:
    """Within this, a reference that a removal has left dangling is reported as such."""
    try:
        yield
    except EncounterError as failure:
        advice = f'This still names "{name}". Change or remove it first.'
        raise EncounterError(
            replace(finding, message=advice) if f'called "{fold(name)}' in fold(finding.message) else finding
            for finding in failure.findings
        ) from None
