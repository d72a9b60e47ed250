"""All that is neither an attack nor a move: rites, stances, wards, and ridding the field of trouble."""

from collections.abc import Iterator

from zonekit.games.konsei.actions import hiding, minor, place, remove, stance
from zonekit.games.konsei.actions.kinds import KINDS
from zonekit.games.konsei.actions.plans import Plan, methods
from zonekit.games.konsei.numbers import COMPLETE_DOMINATION
from zonekit.games.konsei.rules import conditions, domination
from zonekit.games.konsei.state import (
    ALLIES,
    EVERYWHERE,
    FOE,
    NOBODY,
    SIDES,
    WILD,
    Book,
    Fighter,
    Loadout,
    Placed,
    Sheet,
    Terrain,
)
from zonekit.games.konsei.tactics import racing, rescue, rites
from zonekit.games.konsei.tactics.outlook import Option, Outlook
from zonekit.play.actions import Action
from zonekit.play.kit.caches import remembered


def offer(
    plan: Plan[object] | str, worth: float, kind: str, unit: Fighter, target: str = "", **options: str
) -> Iterator[Option]:
    if not isinstance(plan, str):
        yield Option(worth * plan.odds, plan.energy, kind, unit, target, options or None)


def chores(view: Outlook, unit: Fighter, post: int) -> list[Option]:
    position, terrain = view.position, view.terrain
    found: list[Option] = []
    if not unit.loaded:
        found += offer(minor.plan_reload(position, terrain, unit, Action("reload"), None), 0.45, "reload", unit)
    if post == unit.zone and position.book.has_rites and rites.is_left_to(view, unit):
        found += offer(minor.plan_rite(position, terrain, unit, Action("rite"), None), 12, "rite", unit)
    if unit.attacks > 1 and unit.side == ALLIES and unit.sheet.leader:
        found += _carrying(view, unit)
    for other in position.units:
        if other.borne and other.loadout.treatable and not other.out and position.sees(unit.side, other):
            found += _relief(view, unit, other) if other.zone in terrain.reach("adjacent", unit.zone) else ()
    if position.book.has_wards:
        for kind, ward in rescue.deeds(view, unit):
            plan = KINDS[kind].plan(position, terrain, unit, Action(kind, unit.name, ward.name), None)
            found += offer(plan, 3, kind, unit, ward.name)
    for gimmick in _within_reach(terrain, unit.sheet, unit.loadout, unit.zone):
        if worth := _grudge(view, unit, gimmick):
            found += _clearing(view, unit, gimmick, worth)
    if _wards(position.book, unit.sheet, unit.loadout):
        found += _warding(view, unit, post)
    return found


def _carrying(view: Outlook, unit: Fighter) -> Iterator[Option]:
    """With Energy to spare, since there is no telling which yoma feed on the dead."""
    if not [foe for here in view.foes.values() for foe in here if "yoma" in foe.loadout.traits]:
        return
    for fallen in minor.fallen_near(view.position, unit):
        if fallen.sheet.leader:
            plan = minor.plan_carry(view.position, view.terrain, unit, Action("carry", unit.name, fallen.name), None)
            yield from offer(plan, 0.12, "carry", unit, fallen.name)


def _relief(view: Outlook, unit: Fighter, other: Fighter) -> Iterator[Option]:
    for name in other.loadout.treatable:
        if other.side == unit.side or other.is_wounded:
            plan = remove.plan_relief(view.position, view.terrain, unit, other, name, None)
            yield from offer(plan, 1.0 if other.side == unit.side else 2.0, "remove", unit, other.name, condition=name)


@remembered
def _within_reach(terrain: Terrain, sheet: Sheet, loadout: Loadout, start: int) -> list[Placed]:
    """The gimmicks in reach that this unit has some way to be rid of."""
    around = (each for zone in terrain.reach("adjacent", start) for each in terrain.here[zone])
    near = dict.fromkeys(each for each in around if each.zone != EVERYWHERE)
    return [each for each in near if each.durability or methods(terrain.book, sheet, loadout, each.name, "removal")]


def _grudge(view: Outlook, unit: Fighter, gimmick: Placed) -> float:
    terrain, entry = view.terrain, view.position.book.entries[gimmick.name]
    for _, goal in view.goals:
        wanted = goal.side == unit.side and entry.answers_to(goal.spec.clear)
        if wanted and (not goal.spec.zone or terrain.number(goal.spec.zone) in gimmick.zones):
            return 4
    if gimmick in view.sources() and view.must_beat_all():
        return 4
    if view.position.clocks:
        raced = racing.raced(view.position, view.side)
        if any(each.gimmick == gimmick and each.clock in raced for each in racing.tickers(terrain, view.side)):
            return 4
    if gimmick.durability or gimmick.spotted or gimmick.side == SIDES[unit.side]:
        return 0
    if gimmick.follows or entry.spec.detect:
        return 0.7
    return 1.0 if gimmick.zone == unit.zone and view.hazard(unit, unit.zone) > 0.3 else 0


def _clearing(view: Outlook, unit: Fighter, gimmick: Placed, worth: float) -> Iterator[Option]:
    position, terrain, where = view.position, view.terrain, view.position.zone_name(gimmick.zone)
    plan = remove.plan_clearing(position, terrain, unit, gimmick, None)
    if not isinstance(plan, str) and (plan.odds >= 0.3 or worth > 1):
        yield from offer(plan, worth, "remove", unit, where, gimmick=gimmick.name)
    if worth > 1:
        blow = remove.plan_breaking(position, terrain, unit, gimmick, None)
        yield from offer(blow, worth / 3, "break", unit, where, gimmick=gimmick.name)


@remembered
def _wards(book: Book, sheet: Sheet, loadout: Loadout) -> list[str]:
    """What it can raise in its own zone that stops a foe at the edge."""
    gates = (entry.spec for entry in book.on("zone") if any("approach" in line.effect.when for line in entry.lines))
    return [gate.name for gate in gates if methods(book, sheet, loadout, gate.name, "placement")]


def _warding(view: Outlook, unit: Fighter, post: int) -> Iterator[Option]:
    position, terrain, zone = view.position, view.terrain, unit.zone
    if any(each.keeper == unit.name for each in terrain.gimmicks):
        return
    for name in _wards(position.book, unit.sheet, unit.loadout):
        if any(each.name == name for each in terrain.here[zone]):
            continue
        rules = position.book.rules(name)
        around = (*terrain.near[zone], *terrain.outsides)
        near = [foe for next_door in around for foe in view.foes.get(next_door, ()) if foe.sheet.fights]
        stops = any(rule.effect.stop and rule.who.admits(foe.loadout.traits) for rule in rules for foe in near)
        quelled = {tag for rule in rules if rule.verb == "suppress" for tag in rule.subjects}
        cleans = any(rule.gives_way_to(quelled) for rule in terrain.rules[zone])
        cleans |= any(source.toward == zone for source in view.sources()) and name in place.seals(position, unit)
        if cleans or (stops and (post == zone or unit.sheet.ranged)):
            action = Action("place", unit.name, position.zone_name(zone), {"gimmick": name})
            plan = place.plan(position, terrain, unit, action, None)
            yield from offer(plan, 2.5 if cleans else 0.8, "place", unit, action.target, gimmick=name)


@remembered
def _stances(book: Book, sheet: Sheet, loadout: Loadout, ground: str) -> list[str]:
    """Those that it can take on this ground and that add Domination, the best first."""
    gains, own = {}, sheet.domination * sheet.count
    for name in book.names("stance"):
        rules = [rule for rule in book.rules(name) if rule.who.admits(loadout.base | {ground})]
        gain = sum(rule.value for rule in rules if rule.verb == "domination")
        gains[name] = gain + sum(own * (rule.effect.multiply - 1) for rule in rules if rule.effect.multiply)
    useful = (name for name, gain in gains.items() if gain > 0 and methods(book, sheet, loadout, name, "placement"))
    return sorted(useful, key=lambda name: -gains[name])


def best_stance(view: Outlook, unit: Fighter, to_beat: float, *, holding: bool) -> Option | None:
    """For a unit that is staying put, while more Domination would still change something."""
    position, terrain, zone, side = view.position, view.terrain, unit.zone, unit.side
    if side == WILD:
        return None
    if terrain.places[zone].core or zone in terrain.outsides or (unit.borne and conditions.stance_of(position, unit)):
        return None
    hold = domination.hold_on(position, terrain, zone)
    lead = hold.figures[side] - hold.figures[FOE[side]]
    around = (*terrain.near[zone], *terrain.outsides) if holding else ()
    coming = sum([foe.sheet.domination * foe.count for each in around for foe in view.foes.get(each, ())])
    if hold.blockade != NOBODY or lead >= max(COMPLETE_DOMINATION, coming + 1):
        return None
    # Control is what counts at the lull, and a blockade or a higher Breakthrough is what keeps a foe out.
    pressing = holding and (
        -4 < lead <= coming or terrain.cap[zone] or (zone not in view.foes and view.threatened(zone))
    )
    worth = 1.0 if pressing else 0.1
    for name in _stances(position.book, unit.sheet, unit.loadout, terrain.ground[zone]) if worth > to_beat else ():
        taken = any(name in each.loadout.traits for each in position.at[zone] if each.side == side)
        if not taken and not (unit.moved and position.book.spec(name).roots):
            plan = stance.plan(position, terrain, unit, Action("stance", unit.name, name), None)
            if not isinstance(plan, str) and plan.energy <= view.energy:
                return Option(worth, plan.energy, "stance", unit, name)
    return None


def search(view: Outlook, unit: Fighter) -> Option | None:
    """With nobody to be found or reached, look here, a limited number of times a round."""
    plan = hiding.plan_search(view.position, view.terrain, unit, Action("search"), None)
    return next(offer(plan, 0.2, "search", unit, view.position.zone_name(unit.zone)), None) if view.energy > 5 else None
