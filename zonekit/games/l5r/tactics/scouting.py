"""Where the tactics look for an enemy to whom their side knows no way."""

from zonekit.games.l5r.rules.movement import routes, ways_out
from zonekit.games.l5r.state import Cohort, Position


def next_zone(position: Position, cohort: Cohort) -> str | None:
    """One step of a sweep of the known field. A concealed zone turns up only for a cohort that stands beside it."""
    board, side = position.board, cohort.side
    for zone in ways_out(position, cohort, None):
        path = board.path(cohort.zone, zone)
        if not board.knows(side, zone) and not (side == "allies" and path and path.hidden):
            return zone
    distances = board.distances(side, cohort.leader.zone)

    def leads_on(zone: str) -> bool:
        return any(distances[onward] > distances[zone] for onward in board.exits[side][zone])

    # The ends of the field come first, since the ways to them pass through most of the rest.
    stops = sorted(distances, key=lambda zone: (leads_on(zone), -distances[zone]))
    # The round stands in for a memory of where it has been: at two zones a turn, a leg is time to reach any stop.
    leg = (position.round - 1) // max(1, *distances.values())
    ends = sum(not leads_on(zone) for zone in stops)
    stop = stops[(leg + position.standing(side).index(cohort) % ends) % len(stops)]
    return next(iter(routes(position, cohort, side).get(stop, ())), None)
