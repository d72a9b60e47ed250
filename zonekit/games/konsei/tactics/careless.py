"""A party that hits whatever is nearest and ignores the ground: the low end of what a table may do."""

from zonekit.games.konsei.actions import attack, minor, move
from zonekit.games.konsei.rules import count
from zonekit.games.konsei.state import ALLIES, Fighter, Position
from zonekit.games.konsei.tactics import choosing
from zonekit.games.konsei.tactics.outlook import Outlook
from zonekit.play.actions import Action


def suggest(position: Position) -> Action:
    """With nobody to hit, or a gate in the way, even such players turn to what the careful would do."""
    actor = position.acting
    if actor is None or actor.side != ALLIES:
        return choosing.suggest(position)
    view, orders = Outlook(position, ALLIES, actor.energy), position.house.orders_per_breath
    squads = (each for each in count.commanded(position, actor) if position.orders.count(each.number) < orders)
    for unit in (actor, *squads):
        if (found := _lunge(view, unit)) is None:
            return choosing.suggest(position)
        action, energy = found
        if action and count.affordable(position, energy):
            return action
    return Action("pass", actor.name)


def _lunge(view: Outlook, unit: Fighter) -> tuple[Action | None, int] | None:
    """What it would do, and for how much Energy. None if it can get at nobody."""
    position, terrain, hops = view.position, view.terrain, view.terrain.hops(unit.zone)
    foes = [each for here in view.foes.values() for each in here if each.sheet.fights or each.name in view.quarry]
    foes = sorted((each for each in foes if hops[each.zone] >= 0), key=lambda each: hops[each.zone])
    if not foes:
        return None
    if not isinstance(reload := minor.plan_reload(position, terrain, unit, Action("reload"), None), str):
        return Action("reload", unit.name), reload.energy
    for foe in foes:
        blow = attack.plan(position, terrain, unit, unit.sheet.strike, foe, None, guess=True)
        if not isinstance(blow, str):
            return Action("attack", unit.name, foe.name) if blow.odds else None, blow.energy
    if foes[0].zone == unit.zone:
        return None
    zone = terrain.toward(unit.zone, foes[0].zone)[0]
    step = move.plan(position, terrain, unit, zone, None)
    return None if isinstance(step, str) else (Action("move", unit.name, position.zone_name(zone)), step.energy)
