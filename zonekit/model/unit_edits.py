"""Edits to units and the party."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from zonekit.files.paths import PathName
from zonekit.files.writer import as_text
from zonekit.model.editor import E, Editor, amend, name_of, plain
from zonekit.model.fields import Data, Fields, keyed, listed, whole
from zonekit.model.findings import EncounterError
from zonekit.model.parts import Unit, from_template
from zonekit.model.references import removing, rename_units
from zonekit.model.stated import StatedItem, side_of
from zonekit.names import fold, tidy, unused

if TYPE_CHECKING:
    from zonekit.model.encounter import Encounter

MOST_COPIES = 100


class Party(list[Data]):
    """Characters, each with its fields. In a game of armies their army goes with them, as it does in their file."""

    army: Data | None = None


def _everybody(encounter: Encounter) -> Encounter:
    """An edit must see those who are absent too."""
    return encounter.origin.everybody or encounter


def with_unit(encounter: E, unit: str, fields: Fields) -> E:
    if fields.get("count") is not None and "name" not in fields and _is_numbered(encounter, unit):
        others = {name: value for name, value in fields.items() if name != "count"}
        return with_copies(with_unit(encounter, unit, others), unit, _count(fields["count"]))
    encounter = _singled_out(encounter, unit)
    editor, copies = Editor(encounter), _everybody(encounter).origin.scope.groups.get(fold(str(unit)), ())
    if "name" in fields:
        old, new = str(unit) if copies else encounter.unit(unit).name, tidy(str(fields["name"] or ""))
        if new and new != old:
            rename_units(editor, {old: new} | {each: f"{new} {number}" for number, each in enumerate(copies, 1)})
    if "portrait" in fields:
        fields = {**fields, "portrait": editor.name_picture(fields["portrait"])}
    party = editor.party()
    member, entry = _among(party, unit), _among(editor.items("units"), unit)
    if member:
        # An amendment can set a member's field, but it can neither remove one nor rename the member.
        deep = {name: value for name, value in fields.items() if name == "name" or value is None}
        before = dict(member)
        if amend(member, deep) != before:
            editor.copy_party(party)
        if entry is None and len(deep) < len(fields):
            entry = {"name": keyed(member).get("name")}
            editor.items("units").append(entry)
    elif entry is None:
        if "name" in fields:
            encounter.unit(unit)  # raises, since there is no such unit to rename
        entry = {"name": unit}
        editor.items("units").append(entry)
    if entry is not None:
        amend(entry, fields)
    return editor.result()


def stem_of(name: str) -> str:
    return re.sub(r" [0-9]+$", "", name)


def _is_numbered(encounter: Encounter, unit: str) -> bool:
    """Whether this is one such as "Oni 2", whose count would otherwise make an "Oni 2 1"."""
    known = encounter.origin.scope.units.get(fold(str(unit)))
    found = next((each for each in encounter.units if each.name == known), None)
    return found is not None and stem_of(found.name) != found.name and encounter.counts_copies(found)


def _count(stated: Any) -> int:
    with suppress(TypeError, ValueError):
        if 1 <= (number := whole(stated)) <= MOST_COPIES:
            return int(number)
    raise EncounterError(f"Give a count from 1 to {MOST_COPIES}, not {stated!r}.")


def fellows(encounter: Encounter, unit: str) -> list[str]:
    """The unit, and then those of its side that share its name but for a number."""
    found = encounter.unit(unit)
    alike = (each for each in encounter.units if each.side == found.side and each is not found)
    return [found.name, *(each.name for each in alike if fold(stem_of(each.name)) == fold(stem_of(found.name)))]


def free_name(encounter: Encounter, name: str) -> str:
    """The name, or else the next number after it. A name that numbered copies share is taken too."""
    scope = _everybody(encounter).origin.scope
    taken = {*scope.units, *scope.groups, *map(name_of, listed(keyed(encounter.origin.stated.data).get("units")))}
    if fold(name) in taken or (name == stem_of(name) and fold(f"{name} 1") in taken):
        return unused(stem_of(name), taken, first=2)
    return name


def with_copies(encounter: E, unit: str, total: int) -> E:
    """The encounter with this many of a unit and its fellows, by copying it or by taking away the last."""
    names, stated = fellows(encounter, unit), amend(encounter.stated("unit", unit), {"name": None})
    for name in reversed(names[_count(total) :]):
        encounter = without_unit(encounter, name)
    for _ in range(total - len(names)):
        encounter = with_unit(encounter, free_name(encounter, names[0]), stated)
    return encounter


def without_unit(encounter: E, unit: str) -> E:
    names = _everybody(encounter).origin.scope.groups.get(fold(str(unit))) or (encounter.unit(unit).name,)
    editor = Editor(_singled_out(encounter, unit, leaving=True))
    _dismiss(editor, {fold(name) for name in (str(unit), *names)})
    with removing(str(unit)):
        return editor.result()


def with_party(encounter: E, party: PathName | Iterable[Fields] | None) -> E:
    editor = Editor(encounter)
    put_party(editor, party)
    return editor.result()


def members_from(party: object) -> list[Data]:
    given = [party] if isinstance(party, Mapping) or not isinstance(party, Iterable) else list(party)
    members = [member for member in given if isinstance(member, Mapping | Unit)]
    if len(members) < len(given):
        raise EncounterError(
            'A party is a file, as in party="party.yaml", or a list of characters, each with its fields: '
            '[{"name": "Aki", "template": …}, …]. The Stepper\'s "Save the party" makes a file from a battle.'
        )
    return [plain(member) for member in members]


def put_party(editor: Editor[E], party: object) -> None:
    before = {name_of(member) for member in editor.party()}
    army = party.army if isinstance(party, Party) else None
    if isinstance(party, str | os.PathLike):
        party = editor.name_file(party, "party")
    elif party is not None:
        party = members_from(party)
    amend(editor.data, {"party": party})
    if army or editor.army():
        armies = editor.items("armies")
        armies[:] = [each for each in armies if side_of(StatedItem(keyed(each))) != "allies"]
        armies[:0] = [{"side": "allies", **army}] if army else []
    _dismiss(editor, before - {name_of(member) for member in editor.party()})


def party_names(encounter: Encounter) -> list[str]:
    """The units that its party has in it."""
    stated, roster = {name_of(member) for member in Editor(encounter).party()}, encounter.origin.stated.roster
    if roster and not stated:
        stated = {*map(fold, roster.members)}
    return [unit.name for unit in encounter.units if stated & {fold(unit.name), group_of(encounter, unit.name)}]


def with_members_apart(encounter: E) -> E:
    """Numbered copies in the party each have an entry of their own."""
    for unit in party_names(_everybody(encounter)) if _everybody(encounter).origin.scope.groups else ():
        encounter = _singled_out(encounter, unit)
    return encounter


def kept_places(encounter: Encounter, members: Iterable[Fields], local: Iterable[str]) -> dict[str, Data]:
    """What this fight goes on saying of the allies who are in its new party too, by folded name.

    Its changes to a member stay, but for those that the party now has itself. Of an ally who was stated
    here in full, only the `local` fields do.
    """
    party = {name_of(member): keyed(as_text(plain(member))) for member in members}
    old = {name_of(member) for member in encounter.stated("party")}
    kept = {}
    for unit in map(keyed, listed(encounter.stated("units"))):
        if (name := name_of(unit)) in old and name in party:
            kept[name] = {field: value for field, value in unit.items() if as_text(value) != party[name].get(field)}
        elif name in party and side_of(StatedItem(unit)) == "allies":
            kept[name] = {field: unit[field] for field in local if field in unit and field != "side"}
        else:
            continue
        kept[name] = {"name": unit["name"], **kept[name]}
    return kept


def _dismiss(editor: Editor[E], names: set[str]) -> None:
    def relieve(item: object) -> object:
        if isinstance(item, dict) and fold(str(keyed(item).get("commander", ""))) in names - {""}:
            amend(item, {"commander": None})
        return item

    def without(items: list[object]) -> list[object]:
        return [relieve(item) for item in items if name_of(item) not in names]

    editor.items("units")[:] = without(editor.items("units"))
    if (party := without(editor.party())) != editor.party():
        editor.copy_party(party)
    for army in editor.items("armies"):
        relieve(army)


def _among(items: list[object], name: str) -> Data | None:
    return next((item for item in items if isinstance(item, dict) and name_of(item) == fold(str(name))), None)


def group_of(encounter: Encounter, unit: str) -> str | None:
    """The folded name of the entry whose `count` made this numbered copy."""
    groups = _everybody(encounter).origin.scope.groups
    return next((name for name, copies in groups.items() if fold(str(unit)) in map(fold, copies)), None)


def _singled_out(encounter: E, unit: str, leaving: bool = False) -> E:
    """The encounter with this numbered copy and its fellows each stated on its own.

    If it is `leaving`, what named the whole group now names the rest.
    """
    if (group := group_of(encounter, unit)) is None:
        return encounter
    copies, editor = _everybody(encounter).origin.scope.groups[group], Editor(encounter)

    def apart(items: list[Data]) -> list[Data]:
        result = []
        for item in items:
            if name_of(item) != group:
                result.append(item)
                continue
            # A template may give a count too, which only another count overrides.
            template = from_template({"template": keyed(item).get("template")}, encounter.origin.scope)
            count = 1 if "count" in template else None
            result += [amend(plain(item), {"name": name, "count": count}) for name in copies]
        return result

    editor.items("units")[:] = apart(editor.items("units"))
    if (party := apart(editor.party())) != editor.party():
        editor.copy_party(party)
    stay = [name for name in copies if not leaving or fold(name) != fold(unit)] or list(copies)
    return _without_group(editor, group, stay)


def _without_group(editor: Editor[E], group: str, copies: list[str]) -> E:
    """References to the group name all its copies where a field takes several units, and one where it does not."""
    fields, data = sorted(editor.encounter.UNIT_KEYS), plain(editor.data)

    def attempt(plural: list[str]) -> object:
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
