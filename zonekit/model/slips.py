"""Slips that leave a file good YAML, but make it say something that its author cannot have meant."""

from __future__ import annotations

import re
from collections.abc import Iterator

from zonekit.files.document import Place
from zonekit.model.fields import Fields, keyed, listed
from zonekit.model.findings import Finding
from zonekit.model.includes import fault
from zonekit.model.stated import HOMEBREW, Stated

_NAMED_LISTS = ("zones", "units", "party")
_ONE_A_LINE = 'Give each its own line, starting with a dash and a space: "- name: …".'


def slips(stated: Stated) -> list[Finding]:
    """These are reported alone, since whatever else is found is likely to follow from them."""
    return [fault(stated.source, message, *place) for message, place in (*_lists(stated.data), *_party(stated))]


def _lists(data: Fields) -> Iterator[tuple[str, Place]]:
    fields = keyed(data)
    if isinstance(zones := fields.get("zones"), str) and (zones.startswith("-") or "," in zones):
        yield f'This would be one zone, called "{zones[:60]}". {_ONE_A_LINE}', ("zones",)
    for section in _NAMED_LISTS:
        for index, item in enumerate(listed(fields.get(section))):
            if isinstance(item, str) and re.match(r"name:\S", item, re.IGNORECASE):
                yield f'"{item[:60]}" needs a space after its colon.', (section, index)
            elif _is_keyed_by_name(item):
                yield f'"{next(iter(item))}" stands where a field\'s name should. {_ONE_A_LINE}', (section, index)


def _is_keyed_by_name(item: object) -> bool:
    """As in `Yard: {role: front}`."""
    return isinstance(item, dict) and bool(keyed(item)) and all(isinstance(each, dict) for each in keyed(item).values())


def _party(stated: Stated) -> Iterator[tuple[str, Place]]:
    fields = keyed(stated.data)
    for index, name in enumerate(listed(fields.get("include"))):
        file = stated.included.get(name) if isinstance(name, str) else None
        held = set(keyed(file.data)) if file else set()
        if "party" in held and held.isdisjoint(HOMEBREW) and name != fields.get("party"):
            yield f'"include" takes homebrew, and this file holds a party. Write "party: {name}".', ("include", index)
