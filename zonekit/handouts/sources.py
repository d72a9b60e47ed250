"""What a map or a document is made from."""

from __future__ import annotations

from zonekit.builders.resolve import Source, opened, start
from zonekit.play.battle import Battle


def battle_of(source: Source) -> Battle:
    """A battle as it stands, or an encounter at its opening position (where no die has been rolled)."""
    found = held if isinstance(held := getattr(source, "battle", None), Battle) else opened(source)
    return found if isinstance(found, Battle) else start(found, seed=0)
