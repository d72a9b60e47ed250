"""Leaders who hit whatever is nearest, whatever the ground, the objective and the state of the army."""

from zonekit.games.l5r.actions.plans import reaches
from zonekit.games.l5r.rules.movement import routes
from zonekit.games.l5r.state import Cohort, Position
from zonekit.games.l5r.tactics import scouting
from zonekit.games.l5r.tactics.reach import holds
from zonekit.model.words import other
from zonekit.play.actions import Action


def suggest(position: Position, cohort: Cohort) -> Action:
    side, name = cohort.side, cohort.name
    if position.acted:
        return Action("pass", name)
    foes = [foe for foe in position.standing(other(side)) if position.sees(side, foe)]
    if near := [foe for foe in foes if reaches(position, cohort, "attack", cohort.zone, foe, side)]:
        return Action("attack", name, min(near, key=lambda foe: foe.zone != cohort.zone).name)
    if not holds(position, cohort):
        ways = routes(position, cohort, side)
        route = min((ways[foe.zone] for foe in foes if foe.zone in ways), key=len, default=None)
        if zone := route[0] if route else scouting.next_zone(position, cohort):
            return Action("march" if position.moved else "move", name, zone)
    return Action("reinforce", name)
