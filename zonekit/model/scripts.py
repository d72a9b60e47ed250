"""A sample battle's script fits one fight, so a change to that fight drops it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zonekit.files import caller

if TYPE_CHECKING:
    from zonekit.model.encounter import Encounter

DROPPED = "This was a sample battle, whose script fits it only as it was. The script is dropped, and dice decide."
_ART = ("ground", "background", "background_width", "portrait")
_LOOKS = ("title", "description", "gm_notes", "position", "pinned", *_ART)


class ScriptWarning(UserWarning):
    """A sample battle was changed, and has lost its script."""


def warn_of_drop() -> None:
    caller.warn(DROPPED, ScriptWarning)


def play_alike(one: Encounter, other: Encounter) -> bool:
    """Whether they differ only in their words and in how they are drawn."""
    return bool(_without_looks(one.written_out()) == _without_looks(other.written_out()))


def _without_looks(value: object) -> object:
    if isinstance(value, dict):
        return {name: _without_looks(each) for name, each in value.items() if name not in _LOOKS}
    return [_without_looks(each) for each in value] if isinstance(value, list) else value
