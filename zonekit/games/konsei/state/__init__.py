"""A Konsei battle as it stands, in plain values. Nothing here changes it."""

from zonekit.games.konsei.state.book import Book, Goal, Loadout, Settings
from zonekit.games.konsei.state.entries import CatalogEntry, Filter, Rule, builtin_entries, strongest, trait_sets
from zonekit.games.konsei.state.position import (
    CAPTURED,
    DOWN,
    NEXT_BREATH,
    WITHDREW,
    Borne,
    Fighter,
    Hold,
    Position,
    Why,
    for_side,
)
from zonekit.games.konsei.state.sheets import (
    ALLIES,
    ENEMIES,
    FOE,
    HOSTILE,
    NEUTRAL,
    SIDES,
    WILD,
    Sheet,
    Strike,
    sheet_of,
)
from zonekit.games.konsei.state.standing import ON_DOMINATION, STANDING, Voice
from zonekit.games.konsei.state.terrain import EVERYWHERE, Place, Placed, Sum, Terrain, terrain_of
from zonekit.play.kit.codec import NOBODY

__all__ = [
    "ALLIES",
    "CAPTURED",
    "DOWN",
    "ENEMIES",
    "EVERYWHERE",
    "FOE",
    "HOSTILE",
    "NEUTRAL",
    "NEXT_BREATH",
    "NOBODY",
    "ON_DOMINATION",
    "SIDES",
    "STANDING",
    "WILD",
    "WITHDREW",
    "Book",
    "Borne",
    "CatalogEntry",
    "Fighter",
    "Filter",
    "Goal",
    "Hold",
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
    "Voice",
    "Why",
    "builtin_entries",
    "for_side",
    "sheet_of",
    "strongest",
    "terrain_of",
    "trait_sets",
]
