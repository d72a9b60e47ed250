"""The zones in play. Unlike most games', they can be concealed from either side."""

from dataclasses import dataclass

from zonekit.games.l5r.design.encounter import Encounter
from zonekit.games.l5r.design.parts import Zone
from zonekit.play.kit import board


@dataclass(frozen=True, kw_only=True)
class Place(board.Place):
    feature: str = "none"
    qualities: tuple[str, ...] = ()
    fortification: str = "none"
    hidden_from_enemies: bool = False

    def known_to(self, viewer: board.Viewer) -> bool:
        return viewer is None or not (self.hidden if viewer == "allies" else self.hidden_from_enemies)


def place_of(zone: Zone, **own: object) -> Place:
    return Place.of(zone, feature=zone.feature, qualities=zone.terrain, fortification=zone.fortification, **own)


def board_of(encounter: Encounter) -> board.Board[Place]:
    """No zone is concealed from a side that starts in it."""
    places = []
    for zone in encounter.zones:
        concealed_from = {*zone.concealed_from, "allies"} if zone.hidden else {*zone.concealed_from}
        concealed_from -= {leader.side for leader in encounter.units if leader.zone == zone.name}
        places.append(
            place_of(zone, hidden="allies" in concealed_from, hidden_from_enemies="enemies" in concealed_from)
        )
    return board.Board(tuple(places), tuple(map(board.Path.of, encounter.links)))
