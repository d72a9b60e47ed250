"""Taking the smallest thing that holds a fault out of stated data."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from zonekit.model.editor import name_of, plain, spelling
from zonekit.model.fields import Data, Fields, keyed, listed
from zonekit.model.findings import Finding
from zonekit.model.stated import HOMEBREW, LEFT_OUT, LISTS, Stated
from zonekit.names import key, word

_ESSENTIAL = ("name", "side", "template", "rank", "zones")  # an entry is nothing without them
_OPTIONAL = ("commander", "cause")  # an objective or an event means the same without them
_SETTING = r"(?:hidden|lasting|(?:[a-z]+ ?)?[0-9]+(?: [a-z]+)?)"
_PROSE = ("title", "description", "gm_notes", "note")


class Cutter:
    """Works on a copy of an encounter's data and of its named files. What is cut from a list leaves a mark."""

    def __init__(self, stated: Stated) -> None:
        self._before = stated
        self._own = _copy_fields(stated.data)
        self._shared = {name: _copy_fields(file.data) for name, file in stated.included.items()}
        self._done: set[tuple[object, ...]] = set()

    @property
    def stated(self) -> Stated:
        """Its documents go on matching its data, so that findings keep their lines."""
        before = self._before
        included = {name: replace(before.included[name], data=data) for name, data in self._shared.items()}
        document = before.source and replace(before.source, data=self._own)
        return replace(before, data=self._own, document=document, included=included)

    def cut(self, finding: Finding) -> str:
        """Says what was left out; or nothing, if there is nothing that could be."""
        if not finding.written or not finding.written[1]:
            return ""
        document, (top, *rest) = finding.written
        file = next((name for name, each in self._before.included.items() if each is document), None)
        data = self._own if file is None else self._shared[file]
        section, name = str(top), finding.unknown.name if finding.unknown else None
        if (spelt := spelling(data, section)) not in data:
            return ""
        if section == "script":
            del data[spelt]
            return "The script is left out."
        if section == "army":
            return _from_entry(data[spelt], rest, name)
        if section not in (*LISTS, "party"):
            return _from_entry(data, [section], name) if section in ("forces", "chance") else ""
        items = data[spelt] = listed(data[spelt])
        index = rest[0] if rest else None
        if not isinstance(index, int) or index >= len(items) or items[index] is LEFT_OUT:
            return ""
        if (mark := (file, section, index, name or tuple(rest[1:2]))) in self._done:
            return ""  # numbered copies share an entry
        self._done.add(mark)
        if section in ("objectives", "events"):
            outcome = f'"{name}" is left out of it.' if name and _drop(items[index], name, _OPTIONAL) else ""
        else:
            outcome = "" if section in HOMEBREW else _from_entry(items[index], rest[1:], name)
        if outcome or section in ("zones", "links"):
            return outcome
        items[index] = LEFT_OUT
        return "The fight opens without it." if rest[1:] or finding.subject else "Its place in this fight is left out."


def _copy_fields(fields: Fields) -> Data:
    return {name: _copy(each) for name, each in fields.items()}


def _copy(value: object) -> object:
    if isinstance(value, dict):
        return _copy_fields(value)
    if isinstance(value, list):
        return [_copy(each) for each in value]
    return value if value is LEFT_OUT else plain(value)


def settled(data: Fields) -> Data:
    """Cut data as a file would hold it."""
    fields = {
        name: [item for item in value if item is not LEFT_OUT] if isinstance(value, list) else value
        for name, value in data.items()
    }
    return {name: value for name, value in fields.items() if value != [] or data[name] == []}


def _from_entry(entry: object, place: Sequence[str | int], name: str | None) -> str:
    """Take the name out of the field at `place`, or else the field out of the entry."""
    if not isinstance(entry, dict) or not place or (field := str(place[0])) in _ESSENTIAL:
        return ""
    if (spelt := spelling(entry, field)) not in entry:
        return ""
    if isinstance(entry[spelt], str) and field in ("gimmicks", "type", "talents", "conditions", "brings"):
        entry[spelt] = [item.strip() for item in re.split(r"[,;+](?![^(]*\))", entry[spelt])]
    if name and _drop(entry[spelt], name, None):
        return f'"{name}" is left out.'
    del entry[spelt]
    return f'"{name}" is left out.' if name else f'Its "{field}" is left out.'


def names(item: object, name: str) -> bool:
    """Whether an item is that name, perhaps with settings, as in `hidden thin ice target 13`."""
    if not isinstance(item, str | dict):
        return False
    text, wanted = (word(re.sub(r"[(),:=]", " ", each)) for each in (name_of(item), name))
    return bool(re.fullmatch(rf"(?:hidden |lasting )*{re.escape(wanted)}(?: {_SETTING})*", text))


def _drop(value: object, name: str, fields: tuple[str, ...] | None) -> bool:
    """Take the name out of each list that has more, and out of these fields (or any), at any depth."""
    dropped = False
    if isinstance(value, list):
        kept, goes = [], False
        for item in value:
            # A bare setting belongs to the gimmick before it, and goes if that does.
            is_setting = fields is None and isinstance(item, str) and bool(re.fullmatch(_SETTING, word(item)))
            goes = _is(item, name, fields) or (goes and (is_setting or _is_nameless(item)))
            if not goes:
                kept.append(item)
        if kept and len(kept) < len(value):
            value[:], dropped = kept, True
        for item in value:
            dropped |= _drop(item, name, fields)
    if isinstance(value, dict):
        for field, each in list(value.items()):
            if key(field) in _PROSE or key(field) == "name":
                continue
            if isinstance(each, str) and _is(each, name, fields) and (fields is None or key(field) in fields):
                del value[field]
                dropped = True
            else:
                dropped |= _drop(each, name, fields)
    return dropped


def _is(item: object, name: str, fields: tuple[str, ...] | None) -> bool:
    """In an objective or an event names are exact: "Oni 2" is not "Oni" with a setting."""
    return names(item, name) if fields is None else isinstance(item, str) and word(item) == word(name)


def _is_nameless(item: object) -> bool:
    return isinstance(item, dict) and "name" not in keyed(item) and all(isinstance(v, str) for v in item.values())
