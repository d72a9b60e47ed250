"""Where to go, and by which way."""

from __future__ import annotations

from heapq import heappop, heappush

from zonekit.games.konsei.rules import attacks, domination, hazards, movement, works
from zonekit.games.konsei.rules.book import Kit
from zonekit.games.konsei.rules.plans import Plan
from zonekit.games.konsei.rules.position import Fighter
from zonekit.games.konsei.rules.sheets import FOE, NOBODY
from zonekit.games.konsei.rules.terrain import Terrain
from zonekit.games.konsei.tactics.outlook import Option, Outlook, Style
from zonekit.games.konsei.tactics.striking import can_shoot_into
from zonekit.games.konsei.words import FREE_ENTRY, FREE_EXIT

HARMFUL = 0.4  # Wounds a round: no place to stand at the lull
SOFTENING = 2  # rounds for which shooters may work on a blockade before anybody charges it
Routes = dict[int, tuple[float, int]]  # by zone: the effort to get there, and the first step


def _steps(view: Outlook, unit: Fighter, style: Style) -> list[list[tuple[int, float]]]:
    """From each zone, the effort of each step, roughly in Energy, before the other side has any say."""
    t, mounted = view.t, "mounted" in unit.kit.traits
    key = ("steps", unit.sheet, unit.kit, style)
    if (steps := t.memo.get(key)) is None:
        kit = view.b.book.kit(unit.kit.base, (("mounted", ()),) * mounted)
        efforts = [
            [(z, _effort(t, unit, kit, style, start, z)) for z in movement.destinations(t, start)]
            for start in range(len(t.places))
        ]
        steps = t.memo[key] = [[(z, effort) for z, effort in each if effort] for each in efforts]
    return steps


def _effort(t: Terrain, unit: Fighter, kit: Kit, style: Style, start: int, z: int) -> float:
    """0 if there is no such step for this unit."""
    ground, class_ = movement.going(t, kit, start, z), unit.sheet.spec.class_
    if ground.ban or ("sealable" in t.tags[start] and t.bans("emerge", z)):
        return 0
    effort = float(max(1, 2 + ground.cost.total)) + 2 * len(ground.gates)
    if start in t.outsides or z in t.outsides:
        if not ground.ways:
            return 0
        way = ground.ways[0]
        effort += way.value - 2
        if z in t.outsides:
            # A crossing that can be made only once a round means waiting there.
            effort += 7 * way.effect.once_a_round + 4 * (not style.sneaks) + 4 * bool(way.effect.check)
    effort -= 1.9 * (t.ground[z] == "flank" and style.sneaks)
    effort += 3 * (t.places[z].core and class_ not in FREE_ENTRY) + 2 * (
        t.places[start].core and class_ not in FREE_EXIT
    )
    entering, staying = hazards.tolls(t, unit)
    return max(0.1, effort) + style.caution * (entering[z] + staying[z] / 3)


def routes(view: Outlook, unit: Fighter, style: Style) -> Routes:
    b, t, foe, start = view.b, view.t, FOE[unit.side], unit.zone
    steps, found = _steps(view, unit, style), Routes()
    closed = unit.came_from if "shifts" in t.tags[start] else NOBODY
    queue = [(0.0, start, start)]
    while queue:
        effort, z, first = heappop(queue)
        if z in found:
            continue
        found[z] = (effort, first)
        for n, step in steps[z]:
            if n not in found and not (z == start and n == closed):
                hold = domination.hold_on(b, t, n)
                resisted = 9 if hold.blockade == foe else 3 if hold.control == foe and not t.places[n].core else 0
                heappush(queue, (effort + step + resisted, n, n if z == start else first))
    return found


def _stands(view: Outlook, unit: Fighter, z: int) -> list[tuple[int, float]]:
    """The zones from which the unit could attack `z`, each with what is wrong with it."""
    t, strike = view.t, unit.sheet.strike
    key = ("stands", unit.sheet, z)
    if (stands := t.memo.get(key)) is None:
        stands, kit = [], view.b.book.kit(unit.kit.base)
        for n in t.reached_from(strike.reach, z):
            ground = attacks.aim(t, kit, strike.reach, n, z, True, True)
            if not ground.refusal:
                stands.append(
                    (n, 5.0 * ground.cost.total * (1 if ground.cost.total > 0 else 0.4) - ground.modifier.total)
                )
        t.memo[key] = stands
    return stands


def hunting_ground(view: Outlook, unit: Fighter, style: Style, ways: Routes) -> int:
    """The best place from which to attack somebody; NOBODY if there is none."""
    b, ranged, staying = view.b, unit.sheet.ranged, hazards.tolls(view.t, unit)[1]
    best, least = NOBODY, 1e9
    for z, foes in view.foes.items():
        appeal = (
            5
            if any(each.name in view.quarry for each in foes)
            else 0
            if any(each.sheet.fights for each in foes)
            else -30
        )
        if style.sneaks and any(each.sheet.ranged for each in foes):
            appeal += 3
        for n, fault in _stands(view, unit, z):
            if n in ways:
                effort = ways[n][0] + fault + style.caution * staying[n] - appeal
                if ranged:
                    effort += 8 * (n in view.foes) + 5 * view.threatened(n)
                elif style.sneaks and n != z and all(each.side != unit.side or each is unit for each in b.at[n]):
                    effort -= 3  # the other jaw of a pincer
                if effort < least:
                    best, least = n, effort
    return best


def step(view: Outlook, unit: Fighter, style: Style, z: int, worth: float) -> Option | None:
    """The move to a neighbouring zone, or what clears the way; None if it is better to wait."""
    b, t, name = view.b, view.t, view.b.zone_name(z)
    plan = movement.plan(b, t, unit, z, None)
    if isinstance(plan, str) or plan.energy > view.energy:
        return None
    if z in t.outsides and view.last_on_the_field(unit, z):
        return None
    odds = plan.odds
    spent = view.energy - plan.energy < 3 or (z == unit.came_from and unit.moved)
    if spent and hazards.tolls(t, unit)[1][z] >= HARMFUL and not view.restless:
        return None  # the lull would catch it there, or it has only just got out
    if odds < 1:
        if detour := _clear_the_way(view, unit, z, plan, worth):
            return detour
        alone = all(each.side != unit.side for each in b.at[z])
        if alone and not view.restless:
            blockaded = domination.hold_on(b, t, z).blockade == FOE[unit.side]
            if blockaded and b.round <= SOFTENING and can_shoot_into(view, z):
                return None
            if odds < style.nerve and view.threatened(unit.zone):
                return None  # a failure would leave it Defenseless under their blades
    return Option(worth * (0.5 + odds / 2), plan.energy, "move", unit, name) if odds else None


def _clear_the_way(view: Outlook, unit: Fighter, z: int, move: Plan, worth: float) -> Option | None:
    b, t, name = view.b, view.t, view.b.zone_name(z)
    for kind in ("charge",) * (unit.cohesion > 2) + ("force exit",) * (t.places[unit.zone].core and move.odds < 0.5):
        plan = movement.plan(b, t, unit, z, None, kind)
        if not isinstance(plan, str) and plan.energy <= view.energy and plan.odds > move.odds:
            return Option(worth, plan.energy, kind, unit, name)
    for gate in move.detail.stakes:
        if not isinstance(gate, str) and (ward := t.by_id.get(gate.source)):
            plan = works.plan_breaking(b, t, unit, ward, None)
            if (
                not isinstance(plan, str)
                and plan.energy <= view.energy
                and (plan.detail[1] >= ward.durability or move.odds < 0.4)
            ):
                return Option(worth, plan.energy, "break", unit, b.zone_name(ward.zone), {"gimmick": ward.name})
    return None


def way_out(view: Outlook, unit: Fighter) -> Option | None:
    """A step off harmful ground, to the place that is safest and easiest to enter."""
    b, t, best, least = view.b, view.t, None, 1e9
    entering, staying = hazards.tolls(t, unit)
    for z in t.near[unit.zone]:
        plan = movement.plan(b, t, unit, z, None) if staying[z] + entering[z] < staying[unit.zone] else ""
        if not isinstance(plan, str) and plan.energy <= view.energy:
            risk = staying[z] + entering[z] + (1 - plan.odds) * staying[unit.zone] + 0.05 * (z == unit.came_from)
            if risk < least:
                best, least = Option(1.5, plan.energy, "move", unit, b.zone_name(z)), risk
    return best


def haven(view: Outlook, unit: Fighter, ways: Routes) -> int:
    """The nearest zone that heals this unit and holds no foe."""
    healing = {z for z, rule in view.t.timed["lull"] if rule.effect.heal and rule.who.admits(unit.kit.traits)}
    return next((z for z in ways if z in healing and z not in view.foes), NOBODY)
