"""Edits to units and the party."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from zonekit.model.editor import E, Editor, amend, name_of, plain
from zonekit.model.fields import keyed
from zonekit.model.findings import EncounterError
from zonekit.model.includes import PathName
from zonekit.model.parts import from_template
from zonekit.model.references import removing, rename_units
from zonekit.text.names import fold, tidy

if TYPE_CHECKING:
    from zonekit.model.encounter import Encounter


def with_unit(encounter: E, unit: str, fields: Mapping[str, Any]) -> E:
    encounter = _singled_out(encounter, unit)
    editor, copies = Editor(encounter), encounter._scope.groups.get(fold(str(unit)), ())
    if "name" in fields:
        old, new = str(unit) if copies else encounter.unit(unit).name, tidy(str(fields["name"] or ""))
        if new and new != old:
            rename_units(editor, {old: new} | {each: f"{new} {number}" for number, each in enumerate(copies, 1)})
    party = editor.party()
    member, entry = _among(party, unit), _among(editor.items("units"), unit)
    if member:
        # An amendment can set a member's field, but it can neither remove one nor rename the member.
        deep = {name: value for name, value in fields.items() if name == "name" or value is None}
        before = dict(member)
        if amend(member, deep) != before:
            amend(editor.data, {"party": party})
        if entry is None and len(deep) < len(fields):
            editor.items("units").append(entry := {"name": keyed(member).get("name")})
    elif entry is None:
        if "name" in fields:
            encounter.unit(unit)
        editor.items("units").append(entry := {"name": unit})
    if entry is not None:
        amend(entry, fields)
    return editor.result()


def without_unit(encounter: E, unit: str) -> E:
    names = encounter._scope.groups.get(fold(str(unit))) or (encounter.unit(unit).name,)
    editor = Editor(_singled_out(encounter, unit, leaving=True))
    _dismiss(editor, {fold(name) for name in (str(unit), *names)})
    with removing(str(unit)):
        return editor.result()


def with_party(encounter: E, party: PathName | Iterable[Mapping[str, Any]] | None) -> E:
    editor = Editor(encounter)
    put_party(editor, party)
    return editor.result()


def put_party(editor: Editor[Any], party: Any) -> None:
    before = {name_of(member) for member in editor.party()}
    if isinstance(party, str | os.PathLike):
        party = editor.name_file(party, "party")
    elif isinstance(party, Iterable) and not isinstance(party, Mapping):
        party = list(party)
    amend(editor.data, {"party": party})
    _dismiss(editor, before - {name_of(member) for member in editor.party()})


def _dismiss(editor: Editor[Any], names: set[str]) -> None:
    def relieve(item: Any) -> Any:
        if isinstance(item, dict) and fold(str(keyed(item).get("commander", ""))) in names - {""}:
            amend(item, {"commander": None})
        return item

    def without(items: list[Any]) -> list[Any]:
        return [relieve(item) for item in items if name_of(item) not in names]

    editor.items("units")[:] = without(editor.items("units"))
    for army in editor.items("armies"):
        relieve(army)
    if (party := without(editor.party())) != editor.party():
        amend(editor.data, {"party": party or None})


def _among(items: list[Any], name: str) -> dict[str, Any] | None:
    return next((item for item in items if isinstance(item, dict) and name_of(item) == fold(str(name))), None)


def group_of(encounter: Encounter, unit: str) -> str | None:
    """The folded name of the entry whose `count` made this numbered copy."""
    return next(
        (name for name, copies in encounter._scope.groups.items() if fold(str(unit)) in map(fold, copies)), None
    )


def _singled_out(encounter: E, unit: str, leaving: bool = False) -> E:
    """The encounter with this numbered copy and its fellows each stated on its own.

    If it is `leaving`, what named the whole group now names the rest.
    """
    if (group := group_of(encounter, unit)) is None:
        return encounter
    copies, editor = encounter._scope.groups[group], Editor(encounter)

    def apart(items: list[Any]) -> list[Any]:
        result = []
        for item in items:
            if name_of(item) != group:
                result.append(item)
                continue
            # A template may give a count too, which only another count overrides.
            template = from_template({"template": keyed(item).get("template")}, encounter._scope)
            count = 1 if "count" in template else None
            result += [amend(plain(item), {"name": name, "count": count}) for name in copies]
        return result

    editor.items("units")[:] = apart(editor.items("units"))
    if (party := apart(editor.party())) != editor.party():
        amend(editor.data, {"party": party})
    stay = [name for name in copies if not leaving or fold(name) != fold(unit)] or list(copies)
    return _without_group(editor, group, stay)


def _without_group(editor: Editor[E], group: str, copies: list[str]) -> E:
    """References to the group name all its copies where a field takes several units, and one where it does not."""
    fields, data = sorted(editor.encounter.UNIT_KEYS), plain(editor.data)

    def attempt(plural: list[str]) -> Any:
        editor.data = plain(data)
        if plural:
            rename_units(editor, {group: list(copies)}, plural)
        rename_units(editor, {group: copies[0]})
        return editor.data

    plural: list[str] = []
    for field in fields:
        if attempt(plural) != attempt([*plural, field]):
            with suppress(EncounterError):
                editor.result()
                plural.append(field)
    attempt(plural)
    return editor.result()
