"""A Konsei battle as it stands, in plain values. Nothing here changes it."""

from zonekit.games.konsei.state.book import Book, Goal, Loadout, Settings
from zonekit.games.konsei.state.entries import CatalogEntry, Rule, builtin_entries, filter_of, strongest, trait_sets
from zonekit.games.konsei.state.position import (
    DOWN,
    NEXT_BREATH,
    Borne,
    Fighter,
    GimmickCalled,
    Hold,
    Jaw,
    Position,
    Why,
    for_side,
    values_of,
)
from zonekit.games.konsei.state.sheets import ALLIES, ENEMIES, FOE, NEUTRAL, SIDES, Sheet, Strike, sheet_of
from zonekit.games.konsei.state.standing import ON_DOMINATION, STANDING
from zonekit.games.konsei.state.terrain import EVERYWHERE, Place, Placed, Sum, Terrain, summed, terrain_of
from zonekit.play.kit.codec import NOBODY

__all__ = [
    "ALLIES",
    "DOWN",
    "ENEMIES",
    "EVERYWHERE",
    "FOE",
    "NEUTRAL",
    "NEXT_BREATH",
    "NOBODY",
    "ON_DOMINATION",
    "SIDES",
    "STANDING",
    "Book",
    "Borne",
    "CatalogEntry",
    "Fighter",
    "GimmickCalled",
    "Goal",
    "Hold",
    "Jaw",
    "Loadout",
    "Place",
    "Placed",
    "Position",
    "Rule",
    "Settings",
    "Sheet",
    "Strike",
    "Sum",
    "Terrain",
    "Why",
    "builtin_entries",
    "filter_of",
    "for_side",
    "sheet_of",
    "strongest",
    "summed",
    "terrain_of",
    "trait_sets",
    "values_of",
]
