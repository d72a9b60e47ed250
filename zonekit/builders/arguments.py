"""What a caller passes in Python, taken in the forms that people try, or refused in a GM's words."""

from __future__ import annotations

import operator
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from zonekit.files.paths import PathName
from zonekit.model.fields import Fields, whole
from zonekit.model.findings import EncounterError
from zonekit.play.dice import fresh_seed

Party = PathName | Iterable[Fields]
Files = PathName | Iterable[PathName]


def seed_from(seed: int | str | None) -> int:
    try:
        return fresh_seed() if seed is None else int(whole(seed))
    except (TypeError, ValueError):
        raise EncounterError(f"A seed is a whole number, such as 7, not {seed!r}.") from None


def path_from(name: object, usage: str) -> Path:
    """`usage` is a call that is right, since the usual slip is to give the arguments the other way round."""
    if not isinstance(name, str | os.PathLike):
        raise EncounterError(f"Give a name in quotes here, not {type(name).__name__}: {usage}.")
    return Path(os.path.expanduser(name))


def several(given: object) -> list[Any]:
    """None, one value, or any number."""
    if given is None:
        return []
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]


def faces_from(dice: Iterable[int | str] | int | str | None) -> list[int]:
    """One die, a list of them, or a text such as "3, 10, 7"."""
    typed = re.findall(r"[^\s,;、，]+", dice) if isinstance(dice, str) else several(dice)
    try:
        return [operator.index(whole(die)) for die in typed]
    except (TypeError, ValueError):
        raise EncounterError("Give the rolls as whole numbers, such as 3, 10, 7.") from None
