"""Where the objectives, or a unit's own nature, want it."""

from zonekit.games.konsei.actions import remove
from zonekit.games.konsei.rules import movement, objectives
from zonekit.games.konsei.state import ALLIES, EVERYWHERE, NOBODY, Fighter, Goal, Placed, Terrain
from zonekit.games.konsei.tactics import racing, rescue, rites, roaming
from zonekit.games.konsei.tactics.outlook import ADVANCE, HOLDING_OUT, PATIENCE, RUSH, SEIZE, Outlook, Post, Style
from zonekit.games.konsei.terms import WEAPONS
from zonekit.play.kit.caches import remembered

# Why a unit is wanted somewhere, by the kind of objective: its own side's, and the other side's.
_OWN = {
    "hold": "The objective is to hold {place}.",
    "rite": "The rite must be kept in {place}, and whoever keeps it needs a guard.",
    "clear": "What must be cleared away is in {place}.",
    "protect": "Somebody who must be kept alive is under attack in {place}.",
    **dict.fromkeys(HOLDING_OUT, "Time is on this side, so the line is held in {place}."),
}
_ERRAND = "The objective leads to {place}."
_DENIAL = "The other side must not have {place}."


def post(view: Outlook, unit: Fighter, style: Style) -> Post:
    position, terrain = view.position, view.terrain
    for zone in terrain.outsides:
        if "command post" in terrain.tags[zone] and _is_wanted_at_headquarters(view, unit, style, zone):
            return Post(zone, "The enemies' orders come from {place}.", RUSH)
    if "boss" in unit.loadout.traits and position.round - position.last_blood <= PATIENCE + 1:
        lairs = [zone for zone in terrain.cores if "lair" in terrain.tags[zone]]
        if lairs and not (_stays_out_of(view, unit, lairs) or view.besieged(unit) or view.is_mopping_up()):
            return Post(unit.zone if unit.zone in lairs else lairs[0], "A boss heals in its lair, {place}.", RUSH)
    if position.clocks and (duty := _at_a_ticker(view, unit)) is not None:
        return Post(duty, "What happens in {place} decides whether a clock ticks.", RUSH)
    for whole, goal in view.goals:
        duty = None if position.progress(whole).failed else _duty(view, unit, style, whole, goal)
        if duty is not None:
            why = _OWN.get(goal.kind, _ERRAND) if goal.side == view.side else _DENIAL
            is_vital = goal.kind in ("rite", "protect") or _leads_a_ward(view, unit)
            is_held = goal.kind in ("hold", *HOLDING_OUT)
            haste = RUSH if is_vital else SEIZE if is_held else ADVANCE
            return Post(duty, why, haste, counts_at_the_lull=is_held or goal.kind == "arrive")
    for source in view.sources() if view.must_beat_all() else ():
        if _sealer(view, source) is unit:
            zone = source.toward if source.zone in terrain.outsides and source.toward != NOBODY else source.zone
            return Post(zone, "More will come until the way is sealed in {place}.", RUSH)
    return Post()


def _stays_out_of(view: Outlook, boss: Fighter, lairs: list[int]) -> bool:
    """It is unhurt and has a fight where it is, or it is too badly hurt to win its lair back."""
    if boss.zone in lairs:
        return False
    if not boss.is_wounded:
        return view.threatened(boss.zone)
    return boss.is_badly_hurt and len(view.foes.get(lairs[0], ())) > 1


def _leads_a_ward(view: Outlook, unit: Fighter) -> bool:
    return view.position.book.has_wards and any(each.escort == unit.number for each in view.position.at[unit.zone])


def _at_a_ticker(view: Outlook, unit: Fighter) -> int | None:
    """Those who keep a clock ticking stay at it. The other side sends whoever can stop it, or else its fighters."""
    position = view.position
    for ticker in racing.tickers(view.terrain, view.side):
        if ticker.clock in racing.raced(position, view.side):
            if ticker.gimmick and _sealer(view, ticker.gimmick) is unit:
                return ticker.zone
            is_kept = any(foe.name in view.quarry for foe in view.foes.get(ticker.zone, ()))
            if is_kept and not unit.sheet.ranged and ticker.zone not in view.terrain.reach("melee", unit.zone):
                return ticker.zone
        keeps_it = unit.zone == ticker.zone and ticker.who and ticker.who.admits(unit.loadout.traits)
        if keeps_it and ticker.clock in racing.wanted(position, view.side):
            return ticker.zone
    return None


def _sealer(view: Outlook, source: Placed) -> Fighter | None:
    """The friend who is best at stopping it."""
    position = view.position
    skills = [way.check.skill for way, _ in position.book.methods(source.name, "removal") if way.check]
    able = [each for each in view.friends() if remove.can_end(position, view.terrain, each, source)]
    return max(able, key=lambda each: [each.sheet.checks[skill] for skill in skills], default=None)


def _is_wanted_at_headquarters(view: Outlook, unit: Fighter, style: Style, zone: int) -> bool:
    """A headquarters is worth a look in the first round, and worth staying in while orders come from it."""
    if view.side != ALLIES:
        return unit.zone == zone
    if not style.sneaks or not movement.move_terms(view.terrain, unit.loadout, view.terrain.inside[0], zone).ways:
        return False
    if unit.zone == zone:
        return zone in view.foes and view.squads_a_leader > 0
    return view.position.round == 1 and not unit.moved


def _duty(view: Outlook, unit: Fighter, style: Style, whole: Goal, goal: Goal) -> int | None:
    position, terrain, spec, own, kind = view.position, view.terrain, goal.spec, goal.side == view.side, goal.kind
    if not own and kind in (*racing.JOURNEYS, "clear", "protect", *HOLDING_OUT):
        return None
    if kind in racing.JOURNEYS:
        if (spec.units or spec.free) and (errand := rescue.post(view, unit, goal)) is not None:
            return errand
        if kind == "free" or goal.key in unit.reached or unit not in objectives.runners(position, goal):
            return None
        # Nobody leaves while there is work to do.
        work = (part for part in whole.simple() if part.kind != "escape")
        ready = kind == "reach" or all(objectives.met(position, part) for part in work)
        return terrain.number(spec.reach or spec.escape or "") if ready else None
    if kind == "protect":
        unled = (each for each in view.exposed_wards() if rescue.is_waiting(view, each))
        zones = [each.zone for each in unled if view.threatened(each.zone)]
        return zones[0] if zones and not unit.sheet.ranged else None
    if kind in ("full", "clock"):
        if style.stays or objectives.met(position, goal) or (line := _line(view, unit)) is None:
            return None
        is_sally = line != unit.zone and any(
            roaming.keeps_its_gate(view, unit, way) for way in terrain.toward(unit.zone, line)[:1]
        )
        return None if is_sally else line
    if kind == "survive":
        wards = [each.zone for each in objectives.runners(position, goal) if spec.units and not each.out]
        return wards[0] if wards and not unit.sheet.ranged else _line(view, unit)
    if kind == "rite" and spec.rite and own:
        is_wanted = not objectives.met(position, goal) and unit in rites.party_for(view, spec.rite)
        return terrain.number(spec.zone or "") if is_wanted else None
    if kind == "clear" and not spec.zone:
        left = (each for each in objectives.still_to_clear(terrain, spec) if each.zone != EVERYWHERE)
        return next((min(each.zones, key=terrain.hops(unit.zone).__getitem__) for each in left), None)
    if kind == "clear":
        return terrain.number(spec.zone or "") if not objectives.met(position, goal) else None
    zones = _contested(terrain, goal)
    if not own and kind != "arrive":
        # Nobody marches off to deny a place that the other side has made no move on.
        if unit.zone in zones and unit.sheet.ranged and terrain.ground[unit.zone] == "rear":
            return unit.zone
        zones = [zone for zone in zones if _needs_a_garrison(view, unit, zone)]
    elif len(zones) > 1 and len(view.friends()) < len(zones):
        return None  # too few are left to hold them all: only beating the foe can win now
    return _share(view, unit, zones) if zones else None


def _needs_a_garrison(view: Outlook, unit: Fighter, zone: int) -> bool:
    """A Rear is held at its Front, unless foes come round it. If they could by the Outside, one stays behind."""
    if zone in view.foes:
        return True
    if view.terrain.ground[zone] != "rear":
        return unit.zone == zone
    side_doors = (each for each in view.terrain.near[zone] if view.terrain.ground[each] != "front")
    if unit.zone == zone and any(each in view.foes for each in side_doors):
        return True
    if not (outsides := view.terrain.outsides):
        return False
    if sum([len(view.foes.get(outside, ())) for outside in outsides]) > 1:
        return True
    fighters = [each for each in view.friends() if not each.sheet.ranged]
    return len(fighters) > 1 and [each for each in fighters if each.zone == zone] == [unit]


def _line(view: Outlook, unit: Fighter) -> int | None:
    """To hold out, fighters man their own Front, unless the foe has got past it; shooters find their own place."""
    front = view.terrain.with_role(f"{'allied' if view.side == ALLIES else 'enemy'} front")
    behind = (each.zone for each in view.friends() if each.zone != front and each.zone not in view.terrain.outsides)
    if unit.sheet.ranged or any(zone in view.foes for zone in behind):
        return None
    if front is None and view.hazard(unit, unit.zone) >= roaming.HARMFUL:
        return None  # any other ground makes as good a line
    line = unit.zone if front is None else front
    return None if _is_bypassed(view, line) else line


def _is_bypassed(view: Outlook, line: int) -> bool:
    """Whether a foe is nearer than the line is to a place that the other side is known to be making for."""
    names = (goal.spec.reach or goal.spec.escape for _, goal in view.goals if goal.side != view.side)
    ends = (view.terrain.hops(end) for name in names if name and (end := view.terrain.number(name)) is not None)
    return any(0 <= hops[zone] < hops[line] for hops in ends for zone in view.foes)


def _share(view: Outlook, unit: Fighter, zones: list[int]) -> int | None:
    """Shooters stay back, and spears stay out of a Core, if others can do the holding."""
    suits_it = unit.zone == zones[0] or not view.terrain.places[zones[0]].core
    if len(zones) == 1 and not unit.sheet.ranged:
        if _can_sally(view, unit, zones[0]):
            return None
        if suits_it:
            return zones[0]
    able = view.friends()
    if unit.sheet.ranged and not view.stalled and sum([not each.sheet.ranged for each in able]) >= len(zones):
        return None
    for unfit in (_shoots, _cramped) if any(view.terrain.places[zone].core for zone in zones) else (_shoots,):
        fit = [each for each in able if not unfit(each)]
        able = fit if len(fit) >= len(zones) and not view.stalled else able
    if unit not in able:
        return None
    # Zones are taken one at a time, all together. Then each needs somebody to stand in it.
    lost = [zone for zone in zones if zone in view.foes and view.position.holds[zone].control != view.side]
    if lost and (unit.zone in lost or unit.zone not in zones or unit.zone not in view.foes):
        return max(lost, key=lambda zone: sum([each.zone == zone for each in able]))
    keepers = {zone: next((each for each in able if each.zone == zone), None) for zone in zones}
    wanting = [zone for zone in zones if zone in view.foes or keepers[zone] is None]
    if unit.zone in zones and (unit.zone in wanting or keepers[unit.zone] is unit or not wanting):
        return unit.zone
    return (wanting or zones)[able.index(unit) % len(wanting or zones)]


def _can_sally(view: Outlook, unit: Fighter, zone: int) -> bool:
    """When only shooters are left against them, one stays to hold the zone, a squad if there is one."""
    if zone in view.foes or not view.foes:
        return False
    for here in view.foes.values():
        for each in here:
            if each.sheet.fights and not each.sheet.ranged:
                return False
    keepers = (each for each in view.friends() if each.zone == zone)
    return min(keepers, key=lambda each: each.sheet.leader, default=unit) is not unit


def _shoots(unit: Fighter) -> bool:
    return unit.sheet.ranged


def _cramped(unit: Fighter) -> bool:
    return WEAPONS[unit.sheet.spec.weapon].kind == "long" or unit.cohesion == 1


@remembered
def _contested(terrain: Terrain, goal: Goal) -> list[int]:
    names = goal.spec.hold or [goal.spec.arrive or goal.spec.zone or ""]
    return [zone for zone in map(terrain.number, names) if zone is not None]
