"""The next action for whoever has the breath."""

from zonekit.games.konsei.actions import minor
from zonekit.games.konsei.numbers import BREATH, WISE
from zonekit.games.konsei.rules import count
from zonekit.games.konsei.state import NOBODY, Fighter, Position
from zonekit.games.konsei.tactics import chores, posts, roaming, striking
from zonekit.games.konsei.tactics.outlook import Option, Outlook, Style
from zonekit.games.konsei.tactics.roaming import HARMFUL, Routes
from zonekit.play.actions import PROCEED, Action

LONG_SHOT = 0.3
ADVANCE = 0.8  # the worth of a step toward where it is wanted
RUSH = 1.6  # the same, when a clock is running out


def suggest(position: Position) -> Action:
    if position.actor == NOBODY:
        return PROCEED
    actor = position.units[position.actor]
    view = Outlook(position, actor.side, actor.energy)
    style, best = view.style(actor), None
    if min(actor.energy, BREATH - position.spent) > 1 or _has_a_cheap_action(view, actor, style):
        best = _consider(view, actor, style)
        for squad in count.commanded(position, actor):
            if position.orders.count(squad.number) < position.house.orders_per_breath:
                best = _better(best, _consider(view, squad, view.style(squad)))
    guard = style.keep and actor.sheet.leader and not actor.reserved and "defenseless" not in actor.loadout.traits
    if guard and actor.energy <= BREATH and view.hazard(actor, actor.zone) >= HARMFUL:
        guard = False  # it needs what is left to get out
    if best and count.affordable(position, best.energy):
        # The last of its Energy goes on a defence rather than on a long shot.
        spare = actor.energy - best.energy >= style.keep
        if spare or not guard or best.worth >= LONG_SHOT or not view.threatened(actor.zone):
            return Action(best.kind, best.unit.name, best.target, best.options)
    return Action("reserve" if guard and view.threatened(actor.zone) else "pass", actor.name)


def _has_a_cheap_action(view: Outlook, actor: Fighter, style: Style) -> bool:
    """Whether anything that it would do could cost as little as 1."""
    terrain, zone, sheet = view.terrain, actor.zone, actor.sheet
    if sheet.squad:
        return False
    will_sneak = style.sneaks and not actor.moved
    if sheet.checks["wisdom"] >= WISE or not actor.loaded or zone in terrain.outsides or will_sneak:
        return True
    cheapest = min([strike.energy for strike in (sheet.strike, *sheet.techniques)])
    return cheapest + terrain.total("cost", ("melee", "shot"), zone, actor.loadout).total < 2


def _better(first: Option | None, second: Option | None) -> Option | None:
    return second if second and (first is None or second.worth > first.worth) else first


def _consider(view: Outlook, unit: Fighter, style: Style) -> Option | None:
    post = posts.post(view, unit, style)
    best, engaged = striking.best_attack(view, unit, style, post) if unit.loaded else (None, True)
    if unit.sheet.hostile:
        best = striking.best_technique(view, unit, style, post, best.worth if best else 0.0) or best
    if unit.sheet.aids:
        best = _better(best, striking.best_aid(view, unit))
    for option in chores.chores(view, unit, post):
        if option.energy <= view.energy and option.worth > 0.05:
            best = _better(best, option)
    best = _better(best, _place(view, unit, style, post, engaged, best.worth if best else 0.0))
    toll = 0.0 if view.restless else view.hazard(unit, unit.zone)
    if toll < HARMFUL or (post == unit.zone and toll < unit.wounds):
        return best
    # It fights on for as long as it can still get out before the lull. A commander's Energy has other calls on it.
    leave, margin = roaming.way_out(view, unit), 0 if unit.commander == NOBODY else BREATH
    if leave is None or (best and best.kind == "move"):
        return best
    return best if best and view.energy - best.energy >= leave.energy + margin else leave


def _place(view: Outlook, unit: Fighter, style: Style, post: int, engaged: bool, to_beat: float) -> Option | None:
    """A move, if it has somewhere better to be; a stance, if it has not."""
    zone, outsides = unit.zone, view.terrain.outsides
    if style.retires and unit.wounds * 2 <= unit.sheet.wounds and unit.sheet.leader and not view.restless:
        haven = roaming.haven(view, unit, roaming.routes(view, unit, style))
        post = post if haven == NOBODY else haven
    if zone in outsides and post != zone and all(each.zone in outsides for each in view.friends()):
        # With its whole side Outside, somebody must go back before the field is lost.
        post = next((way for way in roaming.routes(view, unit, style) if way not in outsides), post)
    if post == zone:
        return chores.best_stance(view, unit, to_beat, holding=True)
    advance = RUSH if view.hurried and post != NOBODY else ADVANCE
    if to_beat >= advance:
        return None
    if post == NOBODY:
        if view.settled(unit, style):
            return None if unit.hiding else chores.best_stance(view, unit, to_beat, holding=False)
        exposed = unit.sheet.ranged and view.threatened(zone)
        if engaged and not exposed and not (style.sneaks and not unit.attacks and not unit.moved):
            return None
    is_next_door = post in view.terrain.near[zone] and not style.sneaks
    if (
        is_next_door
        and not roaming.barrier_before(view, unit, post)
        and (direct := roaming.step(view, unit, style, post, advance))
    ):
        return direct
    ways = roaming.routes(view, unit, style)
    if post in ways:
        return roaming.step(view, unit, style, ways[post].first, advance)
    ground = roaming.hunting_ground(view, unit, style, ways)
    if ground == NOBODY:
        return _cast_about(view, unit, style, ways)
    if ground != zone and roaming.keeps_its_gate(view, unit, ways[ground].first):
        return chores.best_stance(view, unit, to_beat, holding=True)
    worth = ADVANCE if engaged else 0.5
    return None if ground == zone else roaming.step(view, unit, style, ways[ground].first, worth)


def _cast_about(view: Outlook, unit: Fighter, style: Style, ways: Routes) -> Option | None:
    """Nobody can be reached: walk the map and search, or leave the horse if that is what is in the way."""
    if "mounted" in unit.loadout.traits and (view.foes or len(ways) == 1):
        plan = minor.plan_mount(view.position, view.terrain, unit, Action("dismount"), None)
        return next((each for each in chores.offer(plan, 0.2, "dismount", unit) if each.energy <= view.energy), None)
    zones = sorted(zone for zone in ways if zone not in view.terrain.outsides)
    goal = zones[(view.position.round + unit.number) % len(zones)] if zones else unit.zone
    if goal != unit.zone:
        return roaming.step(view, unit, style, ways[goal].first, 0.2)
    return chores.search(view, unit)
