"""Encounters and battles as maps."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zonekit.builders.resolve import Source, battle_of
from zonekit.draw import network as drawing
from zonekit.model.adventure import Adventure
from zonekit.model.words import Audience
from zonekit.widgets.live_map import LiveMap, display_with_fallback

if TYPE_CHECKING:
    from pyvis.network import Network


def show(source: Source) -> None:
    """The GM's map of an encounter's opening position, or of a battle as it stands. Of an adventure, each fight's."""
    if isinstance(source, Adventure):
        for number, fight in enumerate(source.fights, 1):
            print(f"{source.title}, fight {number}: {fight.title}")
            show(fight)
        return
    live_map = LiveMap(battle_of(source).scene("gm"))
    display_with_fallback(live_map, live_map)


def network(source: Source, *, audience: Audience = "gm") -> Network:
    """The pyvis `Network` that the live map is built from: a node for each zone, in its place, and an edge a link."""
    return drawing.network(battle_of(source).scene(audience))
