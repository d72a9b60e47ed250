"""Where a unit with no post goes to find a fight."""

from zonekit.games.konsei.actions import minor
from zonekit.games.konsei.rules import attacks, hazards, objectives
from zonekit.games.konsei.state import ALLIES, ENEMIES, NOBODY, WILD, Fighter, Goal, Terrain
from zonekit.games.konsei.tactics import chores, danger, flanking, rescue, roaming, striking
from zonekit.games.konsei.tactics.outlook import ADVANCE, AFTERWARDS, HOLDING_OUT, Option, Outlook, Style
from zonekit.games.konsei.tactics.roaming import Routes
from zonekit.play.actions import Action
from zonekit.play.kit.caches import remembered

SHOOTERS_FEAR = 2.5  # how many times more the foes' blows count with one who need not face them
MAIN_FIGHT = 6  # the Energy that it is worth spending to strike at the foes who do the most harm


def hunt(view: Outlook, unit: Fighter, style: Style, engaged: bool, to_beat: float) -> Option | None:
    zone, worth = unit.zone, ADVANCE if engaged else 0.5
    exposed = unit.sheet.ranged and view.threatened(zone)
    if engaged and not exposed and not (style.sneaks and not unit.attacks and not unit.moved):
        if to_beat >= AFTERWARDS or not _quarry_is_elsewhere(view, unit):
            return None
        worth = AFTERWARDS
    if unit.sheet.ranged and not engaged and unit.side == ENEMIES and view.position.round == 1 and not view.hurried:
        return None  # the party will come into range by itself
    ways = roaming.routes(view, unit, style)
    ground = _hunting_ground(view, unit, style, ways)
    if ground == NOBODY:
        return _cast_about(view, unit, style, ways)
    if ground == zone:
        return None
    if roaming.keeps_its_gate(view, unit, ways[ground].first):
        return chores.best_stance(view, unit, to_beat, holding=True)
    step = roaming.step(view, unit, style, ways[ground].first, worth)
    if step and worth == AFTERWARDS and step.worth < 0.8 * worth:
        return None  # it has foes enough here, and a failed Breakthrough would leave it Defenseless among them
    why = "{place} is a safer place to shoot from." if exposed else "{place} is the best place to attack from."
    return step and step.because(why, ground)


def _quarry_is_elsewhere(view: Outlook, unit: Fighter) -> bool:
    if not view.quarry:
        return False
    zones = {zone for zone, foes in view.foes.items() for each in foes if each.name in view.quarry}
    return bool(zones) and zones.isdisjoint(view.terrain.reach(unit.sheet.strike.reach, unit.zone))


def _cast_about(view: Outlook, unit: Fighter, style: Style, ways: Routes) -> Option | None:
    """Nobody can be reached: walk the map and search, or leave the horse if that is what is in the way."""
    if "mounted" in unit.loadout.traits and (view.foes or len(ways) == 1):
        plan = minor.plan_mount(view.position, view.terrain, unit, Action("dismount"), None)
        return next((each for each in chores.offer(plan, 0.2, "dismount", unit) if each.energy <= view.energy), None)
    if view.side != ALLIES and view.foes and not view.restless:
        return None  # they know their own ground, so there is no way to be found
    if blow := striking.blow_at_a_thing(view, unit):
        return blow
    if (needed := _where_to_wait(view, unit)) in ways:
        step = None if needed == unit.zone else roaming.step(view, unit, style, ways[needed].first, 0.2)
        return step and step.because("No foe is in sight, and somebody in {place} needs a guard.", needed)
    zones = sorted(zone for zone in ways if zone not in view.terrain.outsides)
    goal = zones[(view.position.round + unit.number) % len(zones)] if zones else unit.zone
    if goal == unit.zone or (unit.sheet.ranged and view.threatened(ways[goal].first) and not view.stalled):
        return chores.search(view, unit)
    step = roaming.step(view, unit, style, ways[goal].first, 0.2)
    return step and step.because("No foe can be reached, so {place} is worth a look.", goal)


def _where_to_wait(view: Outlook, unit: Fighter) -> int:
    """A side that has nobody to find keeps with its ward, or stays put while time wins for it. Otherwise NOBODY."""
    if view.foes or view.quarry or view.stalled or view.must_beat_all():
        return NOBODY
    if wards := rescue.all_wards(view):
        # An escort who comes here has yet to find the way out.
        return NOBODY if any(ward.escort == unit.number for ward in wards) else wards[0].zone
    own = [goal for _, goal in view.goals if goal.side == view.side and goal.kind != "protect"]
    return unit.zone if own and all(_is_in_hand(view, goal) for goal in own) else NOBODY


def _is_in_hand(view: Outlook, goal: Goal) -> bool:
    if goal.kind not in ("hold", "rite"):
        return goal.kind in HOLDING_OUT or objectives.met(view.position, goal)
    manned = {each.zone for each in view.friends()}
    return all(view.terrain.number(name or "") in manned for name in goal.spec.hold or [goal.spec.zone])


@remembered
def _stands(terrain: Terrain, base: frozenset[str], reach: str, zone: int) -> list[tuple[int, float]]:
    """The zones from which a unit with these traits could attack `zone`, each with what is wrong with it."""
    stands, loadout = [], terrain.book.loadout(base)
    for origin in terrain.reached_from(reach, zone):
        ground = attacks.attack_terms(terrain, loadout, reach, origin, zone, True, True)
        if not ground.refusal:
            cost = ground.cost.total
            stands.append((origin, 5.0 * cost * (1 if cost > 0 else 0.4) - ground.modifier.total))
    return stands


def _hunting_ground(view: Outlook, unit: Fighter, style: Style, ways: Routes) -> int:
    """The best place from which to attack somebody; NOBODY if there is none. The frailer it is, the more it fears."""
    staying = hazards.expected_wounds(view.terrain, unit.sheet, unit.loadout).staying
    best, least = NOBODY, 1e9
    risks: dict[int, float] = {}
    fear = (SHOOTERS_FEAR if unit.sheet.ranged else 1) / unit.wounds_in_all
    for zone, foes in view.foes.items():
        reach, appeal = _approach(view, unit, style, foes)
        for stand, fault in _stands(view.terrain, unit.loadout.base, reach, zone):
            if stand not in ways:
                continue
            if stand not in risks:
                risks[stand] = style.caution * (staying[stand] + fear * danger.danger(view, unit, stand))
            effort = ways[stand].effort + fault + risks[stand] - appeal
            if reach == "shot" and view.threatened(stand):
                if stand in view.foes and stand != unit.zone and not view.stalled:
                    best = unit.zone if best == NOBODY else best  # better not to shoot than to walk in among blades
                    continue
                effort += 5 if stand in view.foes else 2
            elif reach != "shot" and flanking.would_close(view, unit, stand, zone):
                effort -= flanking.WORTH
            elif reach != "shot" and style.sneaks and stand != zone and roaming.is_alone(view, unit, stand):
                effort -= 3  # its friends will bring the other jaw of a pincer
            if effort < least:
                best, least = stand, effort
    return best


def _approach(view: Outlook, unit: Fighter, style: Style, foes: list[Fighter]) -> tuple[str, float]:
    """How it would attack those in one zone, and how much Energy it would spend for the chance."""
    reach, appeal = unit.sheet.strike.reach, 0.0 if any(each.sheet.fights for each in foes) else -30.0
    if any(each.name in view.quarry for each in foes):
        appeal = 5
    elif all(each.side == WILD for each in foes):
        appeal -= 12  # beating them wins nothing
    elif all(view.position.leaderless(each) or not each.sheet.fights for each in foes):
        appeal -= 6 if view.must_beat_all() else 30  # they can wait, or be left standing
    if view.wanted_alive and all(view.holds_fire(unit.sheet.strike, each) for each in foes):
        must_close = unit.sheet.can_capture and all(each.sheet.ranged for each in view.friends())
        reach, appeal = ("melee", 0) if must_close else (reach, -30)
    harm = danger.dealt(view, [each for each in foes if not view.position.leaderless(each)])
    appeal += MAIN_FIGHT * min(1.0, harm / 3)
    return reach, appeal + (3 if style.sneaks and any(each.sheet.ranged for each in foes) else 0)
