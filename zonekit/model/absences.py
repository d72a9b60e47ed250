"""A fight without those who are absent tonight, and without what is there only for them.

This works on the draft. The stated data keeps it all, so that it comes back when they do.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from zonekit.model.findings import Finding
from zonekit.names import fold, key

if TYPE_CHECKING:
    from zonekit.model.stated import Draft, StatedItem

_GONE = object()
_OPTIONAL = frozenset({"commander", "cause"})  # whatever has these stands without them
_VERBS = frozenset({"remove_unit", "reveal", "withdraw"})  # a change that has more to do goes on without these
_CUES = frozenset({"round", "every", "when", "talk", "name", "hidden", "description", "gm_notes"})
_PARTS = ("zones", "links", "units", "armies")  # these never go for another's sake
_STORY = ("objectives", "events", "tables")


def leave_out(draft: Draft, absent: Collection[str], unit_keys: Collection[str]) -> Iterator[Finding]:
    """Change the draft in place, and note each thing that this changes. `absent` has folded names."""
    lists = draft.lists
    lists["units"] = [entry for entry in lists["units"] if fold(entry.get("name")) not in absent]
    for section in (*_PARTS, *_STORY):
        kept = []
        for number, entry in enumerate(lists[section], 1):
            pruner = _Pruner(absent, _OPTIONAL if section in _PARTS else unit_keys)
            data = pruner.pruned(entry.data)
            if pruner.names:
                yield _note(entry, section, number, pruner.names, _outcome(section, data, pruner.fields))
            if data is not _GONE:
                kept.append(replace(entry, data=data) if pruner.names else entry)
        lists[section] = kept
    for number, line in enumerate(lists["script"], 1):
        pruner = _Pruner(absent, unit_keys)
        pruner.pruned(line.data)
        if pruner.names:
            yield _note(line, "script", number, pruner.names, "the script is left out, and dice decide")
            lists["script"] = []
            break


class _Pruner:
    """Takes names out of the fields that hold units, and with a field's last name the smallest thing that has it."""

    def __init__(self, absent: Collection[str], unit_keys: Collection[str]) -> None:
        self._absent, self._keys = absent, unit_keys
        self.names: list[str] = []
        self.fields: set[str] = set()

    def pruned(self, value: object, under: str = "") -> object:
        if isinstance(value, str) and under in self._keys and fold(value) in self._absent:
            self.names.append(value)
            self.fields.add(under)
            return _GONE
        if isinstance(value, list):
            items = [self._item(each, under) for each in value]
            return [each for each in items if each is not _GONE] or (_GONE if value else value)
        if not isinstance(value, dict):
            return value
        if under == "entries":
            return {faces: self._item(each, under) for faces, each in value.items()}
        fields = {name: self.pruned(each, key(str(name))) for name, each in value.items()}
        gone = {key(str(name)) for name, each in fields.items() if each is _GONE} - _OPTIONAL
        rest = {name: each for name, each in fields.items() if each is not _GONE}
        has_more_to_do = gone <= _VERBS and any(key(str(name)) not in _CUES for name in rest)
        return rest if not gone or has_more_to_do else _GONE

    def _item(self, value: object, under: str) -> object:
        if under != "entries":
            return self.pruned(value, under)
        entry = self.pruned(value)
        return "none" if entry is _GONE else entry  # a table keeps every face of its die


def _outcome(section: str, data: object, fields: set[str]) -> str:
    if data is _GONE:
        return "this is left out"
    if fields == {"commander"} and section in _PARTS:
        return "another leader commands it" if section == "armies" else "it has no commander, and acts by itself"
    return "this goes on without them"


def _note(entry: StatedItem, section: str, number: int, names: list[str], outcome: str) -> Finding:
    names = list(dict.fromkeys(names))
    noun = section.replace("armies", "army").replace("script", "script line").removesuffix("s")
    subject = f'{noun} "{entry.get("name")}"' if entry.get("name") else f"{noun} {number}"
    message = f"{' and '.join(names)} {'are' if names[1:] else 'is'} absent, so {outcome}."
    file, line = (entry.document.source, entry.document.line(entry.place)) if entry.document else ("", None)
    return Finding("warning", message, subject, file=file, line=line, place=(section,))
