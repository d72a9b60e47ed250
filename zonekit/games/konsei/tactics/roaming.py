"""Where to go, and by which way."""

from dataclasses import dataclass
from heapq import heappop, heappush

from zonekit.games.konsei.actions import move, remove, stance
from zonekit.games.konsei.actions.move import Stride
from zonekit.games.konsei.actions.plans import Plan
from zonekit.games.konsei.numbers import MOVE_ENERGY
from zonekit.games.konsei.odds import percent
from zonekit.games.konsei.rules import domination, hazards, movement
from zonekit.games.konsei.state import HOSTILE, NOBODY, Fighter, Loadout, Placed, Sheet, Terrain, trait_sets
from zonekit.games.konsei.tactics import racing
from zonekit.games.konsei.tactics.outlook import Option, Outlook, Style
from zonekit.games.konsei.tactics.striking import can_shoot_into
from zonekit.games.konsei.terms import FREE_ENTRY, FREE_EXIT
from zonekit.play.actions import Action
from zonekit.play.kit.caches import remembered

HARMFUL = 0.4  # Wounds a round: no place to stand at the lull
SOFTENING = 1  # rounds for which shooters may work on a blockade before anybody charges it
BREAKERS = 2  # who can be counted on to share the work of breaking a gate


@dataclass(slots=True)
class Route:
    effort: float
    first: int  # the step to take now


Routes = dict[int, Route]  # by the zone that it leads to


@remembered
def _steps(terrain: Terrain, sheet: Sheet, loadout: Loadout, style: Style) -> list[list[tuple[int, float]]]:
    """From each zone, the effort of each step, roughly in Energy, before the other side has any say."""
    bare = terrain.book.loadout(loadout.base, (("mounted", ()),) if "mounted" in loadout.traits else ())
    wounds = zip(*hazards.expected_wounds(terrain, sheet, loadout), strict=True)
    steps, fears = [], [style.caution * (entering + staying / 3) for entering, staying in wounds]
    for start in range(len(terrain.places)):
        zones = movement.destinations(terrain, start)
        efforts = {zone: _effort(terrain, sheet, bare, style, start, zone) for zone in zones}
        steps.append([(zone, effort + fears[zone]) for zone, effort in efforts.items() if effort])
    return steps


def _effort(terrain: Terrain, sheet: Sheet, loadout: Loadout, style: Style, start: int, zone: int) -> float:
    """0 if there is no such step for this unit."""
    ground, class_ = movement.move_terms(terrain, loadout, start, zone), sheet.spec.class_
    barrier = movement.barrier(terrain, ground.ban)
    if (ground.ban and not barrier) or ("sealable" in terrain.tags[start] and terrain.bans("emerge", zone)):
        return 0
    effort = float(max(1, MOVE_ENERGY + ground.cost.total)) + 2 * len(ground.gates)
    if barrier:
        if not (odds := _odds_against(sheet, loadout, terrain, barrier)):
            return 0
        effort += sheet.strike.energy * barrier.durability / odds / BREAKERS
    if start in terrain.outsides or zone in terrain.outsides:
        if not ground.ways:
            return 0
        way = ground.ways[0]
        effort += way.value - MOVE_ENERGY
        if zone in terrain.outsides:
            # A crossing that can be made only once a round means waiting there.
            wait = 7 if way.effect.once_a_round else 0
            effort += wait + (0 if style.sneaks else 4) + (4 if way.effect.check else 0)
    effort -= 1.9 if terrain.ground[zone] == "flank" and style.sneaks else 0
    entering = 3 if terrain.places[zone].core and class_ not in FREE_ENTRY else 0
    leaving = 2 if terrain.places[start].core and class_ not in FREE_EXIT else 0
    return max(0.1, effort + (entering + leaving))


def _odds_against(sheet: Sheet, loadout: Loadout, terrain: Terrain, barrier: Placed) -> float:
    if (able := terrain.spec(barrier).attacked_by) and not any(each <= loadout.traits for each in trait_sets(able)):
        return 0
    return percent(sheet.strike.attack, barrier.defense) / 100 if barrier.defense and not sheet.strike.sure else 1


def keeps_its_gate(view: Outlook, unit: Fighter, zone: int) -> bool:
    """Whether this step would take it out through a gate that is worth staying behind, for now."""
    terrain = view.terrain
    if view.hurried or view.besieged(unit) or (view.restless and not racing.wanted(view.position, view.side)):
        return False
    bans = (
        rule for rule in terrain.crossing.get((unit.zone, zone), ()) if "cross" in rule.subjects and rule.verb == "ban"
    )
    return any(not rule.who.admits(unit.loadout.traits) and movement.barrier(terrain, rule) for rule in bans)


def routes(view: Outlook, unit: Fighter, style: Style) -> Routes:
    position, terrain, foes, start = view.position, view.terrain, HOSTILE[unit.side], unit.zone
    steps = _steps(terrain, unit.sheet, unit.loadout, style)
    found: Routes = {}
    closed = unit.came_from if "shifts" in terrain.tags[start] else NOBODY
    holds, queue = domination.holds_on(position, terrain), [(0.0, start, start)]
    while queue:
        effort, zone, first = heappop(queue)
        if zone in found:
            continue
        found[zone] = Route(effort, first)
        for onward, step in steps[zone]:
            if onward not in found and not (zone == start and onward == closed):
                hold = holds[onward]
                resisted = 3 if hold.control in foes and not terrain.places[onward].core else 0
                resisted = 9 if hold.blockade in foes else resisted
                heappush(queue, (effort + step + resisted, onward, onward if zone == start else first))
    return found


def is_alone(view: Outlook, unit: Fighter, zone: int) -> bool:
    return all(each.side != unit.side or each is unit for each in view.position.at[zone])


def step(view: Outlook, unit: Fighter, style: Style, zone: int, worth: float) -> Option | None:
    """The move to a neighbouring zone, or what clears the way; None if it is better to wait."""
    position, terrain, name = view.position, view.terrain, view.position.zone_name(zone)
    plan = move.plan(position, terrain, unit, zone, None)
    if isinstance(plan, str):
        return _break_through(view, unit, zone, worth)
    if plan.energy > view.energy:
        return None
    if zone in terrain.outsides and view.last_on_the_field(unit, zone):
        return None
    odds = plan.odds
    spent = view.energy - plan.energy < 3 or (zone == unit.came_from and unit.moved)
    if spent and view.hazard(unit, zone) >= HARMFUL and not view.stalled:
        return None  # the lull would catch it there, or it has only just got out
    if odds < 1:
        if detour := _clear_the_way(view, unit, zone, plan, worth):
            return detour
        if is_alone(view, unit, zone) and not view.restless:
            blockaded = domination.hold_on(position, terrain, zone).blockade in HOSTILE[unit.side]
            if blockaded and position.round <= SOFTENING and can_shoot_into(view, zone):
                return None
            if odds < style.nerve and view.threatened(unit.zone):
                return None  # a failure would leave it Defenseless under their blades
    return Option(worth * (0.5 + odds / 2), plan.energy, "move", unit, name) if odds else None


def barrier_before(view: Outlook, unit: Fighter, zone: int) -> Placed | None:
    return movement.barrier(view.terrain, movement.move_terms(view.terrain, unit.loadout, unit.zone, zone).ban)


def _break_through(view: Outlook, unit: Fighter, zone: int, worth: float) -> Option | None:
    """An attack on the gate or the wall that bars this step."""
    position, terrain = view.position, view.terrain
    if not (barrier := barrier_before(view, unit, zone)):
        return None
    blow = remove.plan_breaking(position, terrain, unit, barrier, None)
    if isinstance(blow, str) or blow.energy > view.energy or not blow.odds:
        return None
    options = {"gimmick": barrier.name}
    return Option(worth * min(1, 2 * blow.odds), blow.energy, "break", unit, position.zone_name(zone), options)


def _clear_the_way(view: Outlook, unit: Fighter, zone: int, plain: Plan[Stride], worth: float) -> Option | None:
    position, terrain, name = view.position, view.terrain, view.position.zone_name(zone)
    worth_trying = {"charge": unit.cohesion > 2, "force exit": terrain.places[unit.zone].core and plain.odds < 0.5}
    for kind in filter(worth_trying.get, worth_trying):
        plan = move.plan(position, terrain, unit, zone, None, kind)
        if not isinstance(plan, str) and plan.energy <= view.energy and plan.odds > plain.odds:
            return Option(worth, plan.energy, kind, unit, name)
    could_charge = unit.cohesion > 2 and plain.odds < 0.5 and plain.detail.stakes == ("breakthrough",)
    if could_charge and (wall := _shield_wall(view, unit, zone, plain, worth)):
        return wall
    for gate in plain.detail.stakes:
        if not isinstance(gate, str) and (ward := terrain.by_id.get(gate.source)):
            blow = remove.plan_breaking(position, terrain, unit, ward, None)
            if isinstance(blow, str) or blow.energy > view.energy:
                continue
            if blow.detail.blows >= ward.durability or plain.odds < 0.4:
                return Option(worth, blow.energy, "break", unit, position.zone_name(ward.zone), {"gimmick": ward.name})
    return None


def _shield_wall(view: Outlook, unit: Fighter, zone: int, plain: Plan[Stride], worth: float) -> Option | None:
    """The stance from which a squad can charge, if there is Energy for both."""
    position, book = view.position, view.position.book
    names = () if view.terrain.places[zone].core else book.names("stance")
    for name in (name for name in names if "charges" in book.spec(name).tags and name not in unit.loadout.traits):
        plan = stance.plan(position, view.terrain, unit, Action("stance", unit.name, name), None)
        if not isinstance(plan, str) and plan.energy + plain.energy <= view.energy:
            return Option(worth, plan.energy, "stance", unit, name, why="From it, a charge gets in with no roll.")
    return None


def way_out(view: Outlook, unit: Fighter) -> Option | None:
    """A step off harmful ground, to the place that is safest and easiest to enter."""
    position, terrain, best, least = view.position, view.terrain, None, 1e9
    entering, staying = hazards.expected_wounds(terrain, unit.sheet, unit.loadout)
    for zone in terrain.near[unit.zone]:
        if (wounds := staying[zone] + entering[zone]) >= staying[unit.zone]:
            continue
        plan = move.plan(position, terrain, unit, zone, None)
        if not isinstance(plan, str) and plan.energy <= view.energy:
            risk = wounds + (1 - plan.odds) * staying[unit.zone] + (0.05 if zone == unit.came_from else 0)
            if risk < least:
                best, least = Option(1.5, plan.energy, "move", unit, position.zone_name(zone)), risk
    return best and best.because("{place} would do harm at the lull.", unit.zone)


def haven(view: Outlook, unit: Fighter, ways: Routes) -> int:
    """The nearest zone that heals this unit and holds no foe."""
    lull, traits = view.terrain.timed["lull"], unit.loadout.traits
    healing = {zone for zone, rule in lull if rule.effect.heal and rule.who.admits(traits)}
    return next((zone for zone in ways if zone in healing and zone not in view.foes), NOBODY)
