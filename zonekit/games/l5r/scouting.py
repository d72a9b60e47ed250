"""Where the tactics look for an enemy to whom their side knows no way."""

from __future__ import annotations

from zonekit.games.l5r.movement import routes, ways_out
from zonekit.games.l5r.position import Cohort, Position


def next_zone(at: Position, cohort: Cohort) -> str | None:
    """One step of a sweep of the known field. A concealed zone turns up only for a cohort that stands beside it."""
    ground, side = at.ground, cohort.side
    for zone in ways_out(at, cohort, None):
        secret_way = side == "allies" and ground.paths[frozenset((cohort.zone, zone))].hidden
        if not ground.knows(side, zone) and not secret_way:
            return zone
    distances = ground.distances(side, cohort.leader.zone)

    def leads_on(zone: str) -> bool:
        return any(distances[onward] > distances[zone] for onward in ground.exits[side][zone])

    # The ends of the field come first, since the ways to them pass through most of the rest.
    stops = sorted(distances, key=lambda zone: (leads_on(zone), -distances[zone]))
    # The round stands in for a memory of where it has been: at two zones a turn, a leg is time to reach any stop.
    leg = (at.round - 1) // max(1, *distances.values())
    ends = sum(not leads_on(zone) for zone in stops)
    stop = stops[(leg + at.standing(side).index(cohort) % ends) % len(stops)]
    return next(iter(routes(at, cohort, side).get(stop, ())), None)
