"""The next action for whoever has the breath."""

from zonekit.games.konsei.numbers import BREATH, WISE
from zonekit.games.konsei.rules import count
from zonekit.games.konsei.state import NOBODY, Fighter, Loadout, Position, Sheet, Terrain
from zonekit.games.konsei.tactics import caution, chores, flanking, placing, posts, rites, striking
from zonekit.games.konsei.tactics.outlook import Option, Outlook, Post, Style, style_of
from zonekit.games.konsei.tactics.roaming import HARMFUL
from zonekit.play.actions import PROCEED, Action
from zonekit.play.kit.caches import remembered

LONG_SHOT = 0.3


def suggest(position: Position) -> Action:
    return PROCEED if position.actor == NOBODY else choose(position).action()


def choose(position: Position) -> Option:
    actor = position.units[position.actor]
    if position.rite_tried and rites.is_due(position, actor):
        return Option(0, 0, "pass", actor, why="A new breath allows another try at the rite, so Energy is kept for it.")
    can_act = (actor.energy > 1 and BREATH - position.spent > 1) or _has_a_cheap_action(position, actor)
    if not can_act and (actor.reserved or actor.hiding or not actor.sheet.leader):
        return Option(0, 0, "pass", actor)
    view = Outlook(position, actor.side, actor.energy)
    style, best = style_of(position.book, actor), None
    if can_act:
        best = _consider(view, actor, style)
        for squad in count.commanded(position, actor):
            if position.orders.count(squad.number) < position.house.orders_per_breath:
                best = _better(best, _consider(view, squad, style_of(position.book, squad)))
        if best and best.unit is not actor:
            best = caution.leave_in_time(view, actor, style, best)
    guard = style.keep and actor.sheet.leader and not (actor.reserved or actor.hiding)
    guard = guard and "defenseless" not in actor.loadout.traits and view.threatened(actor.zone)
    if guard and actor.energy <= BREATH and view.hazard(actor, actor.zone) >= HARMFUL:
        guard = False  # it needs what is left to get out
    # The last of its Energy goes on a defence rather than on a long shot.
    is_too_dear = best and guard and actor.energy - best.energy < style.keep and best.worth < LONG_SHOT
    if best and not is_too_dear and count.affordable(position, best.energy):
        return best
    return Option(0, 0, "reserve" if guard else "pass", actor)


def _has_a_cheap_action(position: Position, actor: Fighter) -> bool:
    """Whether anything that it would do could cost as little as 1."""
    if (sheet := actor.sheet).squad:
        return False
    terrain, zone = position.terrain.seen_by(actor.side), actor.zone
    will_sneak = not actor.moved and style_of(position.book, actor).sneaks
    if sheet.checks["wisdom"] >= WISE or not actor.loaded or zone in terrain.outsides or will_sneak:
        return True
    return _least_cost(terrain, sheet, actor.loadout, zone) < 2


@remembered
def _least_cost(terrain: Terrain, sheet: Sheet, loadout: Loadout, zone: int) -> int:
    cheapest = min(strike.energy for strike in (sheet.strike, *sheet.techniques))
    return cheapest + terrain.total("cost", ("melee", "shot"), zone, loadout).total


def _better(first: Option | None, second: Option | None) -> Option | None:
    return second if second and (first is None or second.worth > first.worth) else first


def _consider(view: Outlook, unit: Fighter, style: Style) -> Option | None:
    post = posts.post(view, unit, style)
    best, engaged = striking.best_attack(view, unit, style, post.zone) if unit.loaded else (None, True)
    is_fresh = not (unit.attacks or unit.moved or unit.sheet.ranged)
    if best and is_fresh and unit.sheet.leader and post.zone != unit.zone and not view.settled(unit, style):
        best = flanking.step_round(view, unit, best) or best
    if unit.sheet.hostile:
        best = striking.best_technique(view, unit, style, post.zone, best.worth if best else 0.0) or best
    if unit.sheet.aids:
        best = _better(best, striking.best_aid(view, unit))
    for option in chores.chores(view, unit, post.zone):
        if option.energy <= view.energy and option.worth > 0.05:
            best = _better(best, option)
    if unit.is_badly_hurt and (refuge := caution.refuge(view, unit, style, post)):
        return caution.fall_back(view, unit, style, refuge, best)
    step = placing.place(view, unit, style, post, engaged, best.worth if best else 0.0)
    if step and not _is_dithering(view, step, post):
        best = _better(best, step)
    if engaged and unit.attacks and post.zone != unit.zone:
        best = _better(best, caution.hide(view, unit, best.worth if best else 0.0))
    if best and best.kind == "move" and not engaged and not post.is_binding and style.keep:
        best = caution.let_others_lead(view, unit, best) or best
    return caution.leave_in_time(view, unit, style, best)


def _is_dithering(view: Outlook, step: Option, post: Post) -> bool:
    """To go back where it came from, in a round in which it has done nothing here, or has got away badly hurt."""
    unit = step.unit
    if not unit.moved or step.kind != "move" or post.is_binding or view.hurried:
        return False
    return (not unit.attacks or unit.is_badly_hurt) and view.terrain.number(step.target) == unit.came_from
