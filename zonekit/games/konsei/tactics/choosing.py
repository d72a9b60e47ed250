"""The next action for whoever has the breath."""

from __future__ import annotations

from zonekit.games.konsei.rules import count, hazards, tasks
from zonekit.games.konsei.rules.position import Fighter, Position
from zonekit.games.konsei.rules.sheets import ALLIES, NOBODY
from zonekit.games.konsei.tactics import chores, roaming, striking
from zonekit.games.konsei.tactics.outlook import Option, Outlook, Style
from zonekit.play.actions import PROCEED, Action


def suggest(b: Position) -> Action:
    if b.actor == NOBODY:
        return PROCEED
    actor = b.units[b.actor]
    view = Outlook(b, actor.side, actor.energy)
    room = min(actor.energy, count.BREATH - b.spent)
    best = None
    if room > 1 or _thrifty(view, actor):
        best = _consider(view, actor)
        for squad in count.commanded(b, actor):
            if b.orders.count(squad.number) < b.house.orders_per_breath:
                best = _better(best, _consider(view, squad))
    keep = view.style(actor).keep if actor.sheet.leader else 0
    guard = keep and not actor.reserved and "defenseless" not in actor.kit.traits
    if best and count.affordable(b, best.energy):
        # The last of its Energy goes on a defence rather than on a long shot.
        if not (guard and actor.energy - best.energy < keep and best.worth < 0.3 and view.threatened(actor.zone)):
            return Action(best.kind, best.unit.name, best.target, best.options)
    if guard and view.threatened(actor.zone):
        return Action("reserve", actor.name)
    return Action("pass", actor.name)


def _thrifty(view: Outlook, actor: Fighter) -> bool:
    """Whether anything that it would do could cost as little as 1."""
    t, z, sheet = view.t, actor.zone, actor.sheet
    if sheet.squad:
        return False
    if sheet.checks["wisdom"] >= 2 or not actor.loaded or view.style(actor).sneaks or z in t.outsides:
        return True
    cheapest = min(strike.energy for strike in (sheet.strike, *sheet.techniques))
    return cheapest + t.total("cost", ("melee", "shot"), z, actor.kit).total < 2


def _better(first: Option | None, second: Option | None) -> Option | None:
    return second if second and (first is None or second.worth > first.worth) else first


def _consider(view: Outlook, unit: Fighter) -> Option | None:
    style, post = view.style(unit), view.post(unit)
    best, engaged = (
        striking.best_attack(view, unit, style, post) if unit.loaded or unit.sheet.techniques else (None, True)
    )
    if unit.sheet.techniques:
        best = _better(best, striking.best_aid(view, unit))
    for option in chores.chores(view, unit, post):
        if option.energy <= view.energy and option.worth > 0.05:
            best = _better(best, option)
    return _better(best, _place(view, unit, style, post, engaged))


def _place(view: Outlook, unit: Fighter, style: Style, post: int, engaged: bool) -> Option | None:
    """A move, if it has somewhere better to be; a stance, if it has not."""
    b, t, z = view.b, view.t, unit.zone
    toll = hazards.tolls(t, unit)[1][z]
    if toll >= roaming.HARMFUL and (post != z or toll >= unit.wounds) and not view.restless:
        if (leave := roaming.way_out(view, unit, style)) and view.energy - leave.energy < (
            2 if unit.commander == NOBODY else 5
        ):
            return leave
    if style.retires and unit.wounds * 2 <= unit.sheet.wounds and unit.sheet.leader and not view.restless:
        haven = roaming.haven(view, unit, roaming.routes(view, unit, style))
        post = post if haven == NOBODY else haven
    if post == NOBODY and unit.side == ALLIES and style.sneaks:
        posts = [n for n in t.outsides if "command post" in t.tags[n] and (n != z or n in view.foes)]
        if (
            posts
            and posts[0] in roaming.routes(view, unit, style)
            and any(
                each.commander != NOBODY and not each.out and not b.leaderless(each)
                for foes in view.foes.values()
                for each in foes
            )
        ):
            post = posts[0]
    if post == z:
        return chores.best_stance(view, unit, holding=True)
    if post == NOBODY:
        settled = (
            style.stays
            or unit.lurking
            or (t.cap[z] and b.holds[z].blockade == unit.side and not unit.sheet.ranged and unit.side != ALLIES)
        )
        if settled and not view.restless:
            return None if unit.hiding else chores.best_stance(view, unit, holding=False)
        if (
            engaged
            and not (unit.sheet.ranged and view.threatened(z))
            and not (style.sneaks and not unit.attacks and not unit.moved)
        ):
            return None
    ways = roaming.routes(view, unit, style)
    if post in ways:
        return roaming.step(view, unit, style, ways[post][1], 0.8)
    ground = roaming.hunting_ground(view, unit, style, ways)
    if ground == NOBODY:
        return _cast_about(view, unit, style, ways)
    if ground == z:
        return None
    return roaming.step(view, unit, style, ways[ground][1], 0.8 if engaged else 0.5)


def _cast_about(view: Outlook, unit: Fighter, style: Style, ways: roaming.Routes) -> Option | None:
    """Nobody can be reached: walk the map and search, or leave the horse if that is what is in the way."""
    if "mounted" in unit.kit.traits and view.foes:
        plan = tasks.plan_mount(view.b, view.t, unit, Action("dismount"), None)
        return next((each for each in chores.offer(plan, 0.2, "dismount", unit) if each.energy <= view.energy), None)
    zones = sorted(z for z in ways if z not in view.t.outsides)
    goal = zones[(view.b.round + unit.number) % len(zones)] if zones else unit.zone
    if goal != unit.zone:
        return roaming.step(view, unit, style, ways[goal][1], 0.2)
    return chores.search(view, unit)
