"""The games, by the names that files give them."""

from __future__ import annotations

from importlib import import_module
from typing import cast

from zonekit.model.findings import EncounterError
from zonekit.names import suggest, word
from zonekit.play.kit.game import Game

NAMES = ("konsei", "l5r")
DEFAULT = NAMES[0]
_ALSO = {"konsei reiyotan": "konsei", "legend of the five rings": "l5r"}


def game_named(name: str) -> Game:
    found = _ALSO.get(word(name), word(name))
    if found not in NAMES:
        raise EncounterError(f'There is no game "{name}". {suggest(name, NAMES)}')
    return cast(Game, import_module(f"{__name__}.{found}.game").GAME)
