"""Edits to zones, links and the gimmicks on them."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar

from zonekit.model.editor import E, Editor, amend, name_of, plain
from zonekit.model.fields import Data, Fields, Scope, keyed, listed, look_up
from zonekit.model.findings import EncounterError
from zonekit.model.parts import Link, link_ends, link_fields, short_link, split_link
from zonekit.model.references import removing, rename_zone
from zonekit.names import fold, suggest, tidy

if TYPE_CHECKING:
    from zonekit.model.encounter import Encounter

Where = str | Sequence[str]
L = TypeVar("L", bound=Link)


def with_zones(encounter: E, changes: Mapping[str, Fields]) -> E:
    """Add or amend each zone, by name."""
    editor = Editor(encounter)
    for zone, fields in changes.items():
        _put_zone(editor, zone, fields)
    if not encounter.layout:
        return editor.result()
    # In a layout a stated zone finds its place by name or by role, and some amendments would lose it.
    written_out = Editor(encounter)
    written_out.write_out_layout()
    for zone, fields in changes.items():
        _put_zone(written_out, zone, fields)
    return editor.result() if _zones(editor) == _zones(written_out) else written_out.result()


def _zones(editor: Editor[E]) -> list[object]:
    return [entry.data for entry in editor.draft().lists["zones"]]


def _put_zone(editor: Editor[E], zone: str, fields: Fields) -> None:
    entries = editor.draft().lists["zones"]
    entry = next((each for each in entries if fold(each.get("name")) == fold(str(zone))), None)
    if entry is None:
        if "name" in fields:
            editor.encounter.zone(zone)  # raises, since there is no such zone to rename
        # The layout's own zone of this role is stated by name, so that the new one does not take its place.
        role = editor.encounter.role_name(str(fields.get("role") or "")) if editor.get("layout") else ""
        editor.items("zones").extend(
            {"name": each.get("name")} for each in entries if role and not each.place and each.get("role") == role
        )
        editor.items("zones").append(amend({"name": zone}, fields))
        return
    old = tidy(entry.get("name"))
    renamed = isinstance(fields.get("name"), str | int) and tidy(str(fields["name"])) != old
    if renamed:
        rename_zone(editor, old, tidy(str(fields["name"])) or old)
    items = editor.items("zones")
    if not entry.place:
        items.append({"name": old})
    at = int(entry.place[1]) if entry.place else -1
    item = items[at] if isinstance(items[at], dict) else {"name": items[at]}
    if renamed and entry.get("role") and "role" not in keyed(item):
        item["role"] = entry.get("role")
    amend(item, fields)
    if len(item) > 1 or isinstance(items[at], dict):
        items[at] = item
    if not entry.place and item == {"name": old}:
        del items[at]


def without_zone(encounter: E, zone: str) -> E:
    name, editor = encounter.zone(zone).name, Editor(encounter)
    index = [each.name for each in encounter.zones].index(name)
    entry = editor.draft().lists["zones"][index]
    if entry.under or not entry.place:
        editor.write_out_layout()
        entry = editor.draft().lists["zones"][index]
    del editor.items("zones")[int(entry.place[1])]
    links = editor.items("links")
    links[:] = [link for link in links if fold(name) not in (link_ends(link, encounter.origin.scope) or ())]
    encounter.drop_zone(editor.data, name)
    with removing(name):
        changed = editor.result()
    # A party that names no zone starts in whichever suits, and must not land among its foes.
    hostile = {unit.zone for unit in changed.units if unit.side == "enemies"}
    moved = [unit.name for unit in encounter.units if unit.zone == name and changed.unit(unit.name).zone in hostile]
    if moved:
        raise EncounterError(f"{', '.join(moved)} would have nowhere to start but among the enemies. Move them first.")
    return changed


def _named_link(scope: Scope, link: Sequence[object]) -> Data:
    """`("A -- B",)` or `("A", "B")` as a link's fields."""
    zones = scope.zones
    try:
        if len(link) == 1 and isinstance(link[0], str):
            *ends, kind = split_link(link[0], zones)
            return {"zones": ends, "kind": kind}
        pair = listed(link[0]) if len(link) == 1 else link
        if len(pair) != 2:
            raise ValueError('Name a link as "A -- B", or by its two zones.')
        return {"zones": [look_up(str(end), zones, "zone") for end in pair]}
    except ValueError as failure:
        raise EncounterError(str(failure)) from None


def existing_link(encounter: Encounter, link: Sequence[object]) -> Link:
    return link_among(encounter.links, encounter.origin.scope, link)


def link_among(links: Sequence[L], scope: Scope, link: Sequence[object]) -> L:
    ends = _named_link(scope, link)["zones"]
    for each in links:
        if set(each.zones) == set(ends):
            return each
    raise EncounterError(f"{ends[0]} and {ends[1]} are not linked.")


def stated_link(editor: Editor[E], ends: Sequence[str]) -> tuple[int | None, Data | None]:
    """A link's place among those stated, unless it is the layout's, and its fields, unless there is no such link."""
    scope = editor.encounter.origin.scope
    for entry in editor.draft().lists["links"]:
        if link_ends(entry.data, scope) == frozenset(map(fold, ends)):
            index = int(entry.place[1]) if entry.place else None
            return index, plain(link_fields(entry.data, scope))
    return None, None


def with_link(encounter: E, link: Sequence[object], fields: Fields) -> E:
    editor, wanted = Editor(encounter), _named_link(encounter.origin.scope, link)
    index, old = stated_link(editor, wanted["zones"])
    if old:
        del wanted["zones"]
    new = amend({**(old or {}), **wanted}, fields)
    if new == old:
        return encounter
    links = editor.items("links")
    if index is not None and isinstance(links[index], dict) and old:
        amend(links[index], {name: new.get(name) for name in {**old, **new} if new.get(name) != old.get(name)})
    else:
        if new.get("kind") == "path":
            del new["kind"]
        stated = short_link(new) if len(listed(new.get("zones"))) == 2 and "zones" not in fields else new
        if index is None:
            links.append(stated)
        else:
            links[index] = stated
    return editor.result()


def without_link(encounter: E, link: Sequence[object]) -> E:
    editor, ends = Editor(encounter), existing_link(encounter, link).zones
    while True:
        index, fields = stated_link(editor, ends)
        if not fields:
            return editor.result()
        if index is None:
            editor.write_out_layout()
        else:
            del editor.items("links")[index]


def with_gimmick(encounter: E, where: Where, gimmick: object, settings: Fields) -> E:
    item = plain(gimmick)
    if any(value is not None for value in settings.values()):
        item = amend(item if isinstance(item, dict) else {"name": item}, settings)
    items, name = _gimmicks(encounter, where), _gimmick_name(encounter, item)
    if span := _span(encounter, items, name):
        items[span] = [item]
    else:
        items.append(item)
    return _with_gimmicks(encounter, where, items)


def without_gimmick(encounter: E, where: Where, gimmick: str) -> E:
    items = _gimmicks(encounter, where)
    if (span := _span(encounter, items, _gimmick_name(encounter, gimmick))) is None:
        names = [name for item in items if (name := _listed_name(encounter, item))]
        place = where if isinstance(where, str) else "That link"
        raise EncounterError(f'{place} has no gimmick "{gimmick}". {suggest(str(gimmick), names)}'.strip())
    del items[span]
    return _with_gimmicks(encounter, where, items)


def _gimmick_name(encounter: Encounter, item: object) -> str | None:
    try:
        return encounter.gimmick_name(item)
    except EncounterError:
        raise
    except ValueError as unknown:
        raise EncounterError(str(unknown)) from None


def _listed_name(encounter: Encounter, item: object) -> str | None:
    """One that is on the map already may have gone from its homebrew file."""
    try:
        return _gimmick_name(encounter, item)
    except EncounterError:
        return name_of(item)


def _span(encounter: Encounter, items: Sequence[object], name: str | None) -> slice | None:
    """The gimmick of that name, and the bare settings that follow it."""
    names = [_listed_name(encounter, item) for item in items]
    if name is None or name not in names:
        return None
    start = names.index(name)
    return slice(start, next((at for at in range(start + 1, len(names)) if names[at]), len(names)))


def _is_zone(encounter: Encounter, where: Where) -> bool:
    return isinstance(where, str) and (
        fold(where) in encounter.origin.scope.zones or not link_ends(where, encounter.origin.scope)
    )


def _gimmicks(encounter: Encounter, where: Where) -> list[object]:
    stated = encounter.stated("zone" if _is_zone(encounter, where) else "link", where).get("gimmicks")
    items = [item.strip() for item in re.split(r"[,;+]", stated)] if isinstance(stated, str) else listed(stated)
    return [item for item in items if item and fold(str(item)) != "none"]


def _with_gimmicks(encounter: E, where: Where, items: list[object]) -> E:
    fields = {"gimmicks": items or None}
    if _is_zone(encounter, where):
        return with_zones(encounter, {str(where): fields})
    return with_link(encounter, existing_link(encounter, [where]).zones, fields)
