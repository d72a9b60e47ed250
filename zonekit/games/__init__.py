"""The games, by the names that files give them."""

from __future__ import annotations

from importlib import import_module
from typing import cast

from zonekit.model.findings import EncounterError
from zonekit.names import suggest, word
from zonekit.play.kit.game import Game

NAMES = ("konsei", "l5r", "freeform")
DEFAULT = NAMES[0]


def game_named(name: str) -> Game:
    """By its name or its title. A game is imported only when it is asked for."""
    if word(name) in NAMES:
        return cast(Game, import_module(f"{__name__}.{word(name)}.game").GAME)
    for game in map(game_named, NAMES):
        if word(game.title) == word(name):
            return game
    raise EncounterError(f'There is no game "{name}". {suggest(name, NAMES)}')
