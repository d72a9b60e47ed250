"""Where leaders stand on a map that gives them no posts: in a line, so that the armies meet along a front."""

from collections.abc import Collection, Iterator
from itertools import cycle

from zonekit.games.l5r.design.encounter import Encounter
from zonekit.games.l5r.state import board_of


def allied_line(encounter: Encounter, avoid: Collection[str] = ()) -> dict[str, str]:
    """A zone for each ally but the commander, who stays behind. Nobody is sent past the middle of the map."""
    board, commander = board_of(encounter), encounter.commander("allies")
    if commander is None:
        return {}
    from_foes = board.distances(None, _far_end(encounter))
    wings = [zone for zone in board.exits["allies"][commander.zone] if from_foes[zone] > 1 and zone not in avoid]
    wings.sort(key=lambda zone: "elevated" not in encounter.zone(zone).terrain)
    others = [leader for leader in encounter.leaders("allies") if leader is not commander]
    others.sort(key=lambda leader: leader.cohort != "archers")
    return {leader.name: zone for leader, zone in zip(others, cycle(wings))}


def enemy_line(encounter: Encounter) -> Iterator[str]:
    """The zone farthest from the allies, for the commander, and then in turn those beside it that they are not in."""
    far, held = _far_end(encounter), {leader.zone for leader in encounter.leaders("allies")}
    yield far
    yield from cycle([zone for zone in board_of(encounter).exits[None][far] if zone not in held] or [far])


def _far_end(encounter: Encounter) -> str:
    commander = encounter.commander("allies")
    return next(
        reversed(board_of(encounter).distances(None, (commander.zone if commander else encounter.zones[0].name)))
    )
