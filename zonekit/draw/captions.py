"""What print calls a zone."""

from __future__ import annotations

from zonekit.model.scene import Card, Way
from zonekit.names import proper


def printed_name(card: Card) -> str:
    """It differs from the name only in its capitals, so the GM can type it wherever a zone is named."""
    return proper(card.name)


def printed_ends(way: Way) -> str:
    return " – ".join(map(proper, way.zones))
