"""Keeping a unit alive: falling back, hiding, and going in last."""

from zonekit.games.konsei.actions import hiding, move
from zonekit.games.konsei.numbers import BREATH, MOVE_ENERGY, RESERVED_DEFENCE_ENERGY
from zonekit.games.konsei.rules import count, movement
from zonekit.games.konsei.state import ALLIES, FOE, NOBODY, Fighter
from zonekit.games.konsei.tactics import danger, posts, roaming
from zonekit.games.konsei.tactics.outlook import Option, Outlook, Post, Style
from zonekit.play.actions import Action

AHEAD = 1.5  # how many times the foes' strength its friends need, to do without it
SAFER = 0.65  # the share of the danger here that makes another zone worth the step
GOOD_AT_HIDING = 2  # Infiltration


def refuge(view: Outlook, unit: Fighter, style: Style, post: Post) -> Post | None:
    """Where a badly hurt Lord or Elite had better be, if it had better not be in the thick of it."""
    if not unit.sheet.leader or not unit.is_badly_hurt or view.restless or not style.keep:
        return None
    if style.retires and (haven := roaming.haven(view, unit, roaming.routes(view, unit, style))) != NOBODY:
        return Post(haven, "Wounds heal in {place}.")
    if post.is_binding or not (why := _cause_to_fall_back(view, unit, style)):
        return None
    position, terrain = view.position, view.terrain
    best, least = unit.zone, (danger.danger(view, unit, unit.zone) + view.hazard(unit, unit.zone)) * SAFER
    can_leave = unit.zone in terrain.outsides or view.has_only_to_last()
    for zone in movement.destinations(terrain, unit.zone) if can_leave else terrain.near[unit.zone]:
        if (risk := danger.danger(view, unit, zone) + view.hazard(unit, zone)) < least:
            plan = move.plan(position, terrain, unit, zone, None)
            if not isinstance(plan, str) and not plan.rolls:
                best, least = zone, risk
    is_cornered = best == unit.zone and (view.threatened(best) or unit.sheet.ranged)
    return None if is_cornered else Post(best, why)


def _cause_to_fall_back(view: Outlook, unit: Fighter, style: Style) -> str:
    position = view.position
    if view.has_only_to_last():
        return "This is the last round to hold out, and all that matters is to live through it."
    others = [each for each in view.friends() if each is not unit and each.zone not in view.terrain.outsides]
    if not any(not each.sheet.ranged and each.wounds_in_all > 1 for each in others):
        return ""
    if unit.name in position.book.protected[view.side] or unit.name in _hunted(view):
        return "The battle is lost if {unit} falls, so others take the blows."
    if sum([each.count for each in count.commanded(position, unit)]) > 2:
        return "A commander can give orders from anywhere, but not once fallen."
    if style.retires or (view.side == ALLIES and unit.wounds == 1 and _can_be_spared(view, others)):
        return "Another blow or two would fell {unit}, and the others can hold."
    return ""


def _hunted(view: Outlook) -> list[str]:
    """Those whose fall alone wins for the other side, as far as this side knows."""
    goals = (goal for goal in view.position.book.goals_known_to(view.side) if goal.side == FOE[view.side])
    return [name for goal in goals for name in goal.spec.prey]


def _can_be_spared(view: Outlook, others: list[Fighter]) -> bool:
    foes = [each for here in view.foes.values() for each in here if not view.position.leaderless(each)]
    return danger.strength(view, others) >= AHEAD * danger.strength(view, foes)


def fall_back(view: Outlook, unit: Fighter, style: Style, refuge: Post, best: Option | None) -> Option | None:
    """It does its best deed first, if it can still get away in the same breath."""
    left = min(view.energy, BREATH - view.position.spent)
    if refuge.zone == unit.zone or (best and best.energy + MOVE_ENERGY <= left):
        return best
    way = roaming.routes(view, unit, style).get(refuge.zone)
    step = way and roaming.step(view, unit, style, way.first, 5)
    return step.because(refuge.why, refuge.zone) if step else best


def leave_in_time(view: Outlook, unit: Fighter, style: Style, best: Option | None) -> Option | None:
    """On harmful ground, the best deed is done for as long as the unit can still get out before the lull."""
    toll = view.hazard(unit, unit.zone)
    if toll < roaming.HARMFUL or view.stalled or (best and best.unit is unit and best.kind == "move"):
        return best
    post = posts.post(view, unit, style)
    if post.zone == unit.zone and toll < (unit.wounds if post.counts_at_the_lull else 1):
        return best
    if (leave := roaming.way_out(view, unit)) is None:
        return best
    margin = 0 if unit.commander == NOBODY else BREATH  # a commander's Energy has other calls on it
    is_rooting = best and best.unit is unit and best.kind == "stance" and view.position.book.spec(best.target).roots
    return best if best and not is_rooting and view.energy - best.energy >= leave.energy + margin else leave


def hide(view: Outlook, unit: Fighter, to_beat: float) -> Option | None:
    """Between its blows. A lone foe does not, since that would leave the party with nothing to do but search."""
    position, skill = view.position, unit.sheet.checks["infiltration"]
    if skill < (0 if unit.sheet.ranged else GOOD_AT_HIDING) or unit.hiding or view.restless or unit.zone in view.foes:
        return None
    # At the end of a breath it is worth more, for the foes have the next.
    risk = min(1.0, danger.danger(view, unit, unit.zone) / unit.wounds) if position.spent else 0.0
    worth = 0.2 + 0.6 * risk
    if worth <= to_beat or (skill < GOOD_AT_HIDING and risk < 0.4):
        return None
    around = view.terrain.reach("adjacent", unit.zone)
    if unit.side != ALLIES and all(each is unit or each.hiding or each.zone not in around for each in view.friends()):
        return None
    plan = hiding.plan_hide(position, view.terrain, unit, Action("hide"), None)
    if isinstance(plan, str) or plan.energy > view.energy:
        return None
    return Option(plan.odds * worth, plan.energy, "hide", unit)


def let_others_lead(view: Outlook, unit: Fighter, step: Option) -> Option | None:
    """The first one in takes every blow. To pass is to leave the count, so the frail spend a little Energy instead."""
    position, zone = view.position, view.terrain.number(step.target)
    if zone is None or not unit.sheet.leader or view.threatened(unit.zone) or not view.threatened(zone):
        return None
    if not roaming.is_alone(view, unit, zone) or danger.danger(view, unit, zone) * 3 < unit.wounds:
        return None
    ready = (each for each in view.friends() if each.energy >= BREATH and not (each.waiting or each.sheet.ranged))
    around = view.terrain.reach("adjacent", unit.zone)
    if not any(each.zone in around and _toughness(each) > _toughness(unit) for each in ready):
        return None
    why = "Somebody sturdier should go into {place} first."
    if not unit.reserved:
        return Option(step.worth, RESERVED_DEFENCE_ENERGY, "reserve", unit, why=why, place=zone)
    if position.spent:
        return Option(step.worth, 0, "pass", unit, why=why, place=zone)
    plan = hiding.plan_hide(position, view.terrain, unit, Action("hide"), None)
    if isinstance(plan, str) or plan.odds < 0.5 or view.energy < BREATH + plan.energy:
        return None
    return Option(step.worth, plan.energy, "hide", unit, why=why, place=zone)


def _toughness(unit: Fighter) -> int:
    return unit.wounds * 2 + unit.sheet.defense
