"""Those whom a side must free or lead to safety, and who goes for them."""

from collections.abc import Iterator

from zonekit.games.konsei.actions import escort
from zonekit.games.konsei.rules import objectives
from zonekit.games.konsei.state import NOBODY, Fighter, Goal
from zonekit.games.konsei.tactics.outlook import Outlook
from zonekit.games.konsei.terms import LEADERS, SQUADS


def wards(view: Outlook, goal: Goal) -> Iterator[Fighter]:
    """Those in sight whom one of its own objectives names, and who cannot see to it by themselves."""
    position = view.position
    for unit in objectives.named(position, goal.spec.free or goal.spec.units):
        is_helpless = unit.is_captive or (goal.kind != "free" and escort.needs_an_escort(position, unit))
        if is_helpless and not unit.out and goal.key not in unit.reached and position.sees(view.side, unit):
            yield unit


def is_waiting(view: Outlook, ward: Fighter) -> bool:
    """Whether somebody has yet to come for it."""
    return ward.escort == NOBODY or view.position.units[ward.escort].zone != ward.zone


def post(view: Outlook, unit: Fighter, goal: Goal) -> int | None:
    """An escort makes for the way out. The nearest friend goes for one who is waiting, once free of its own fight."""
    found = list(wards(view, goal))
    if any(ward.escort == unit.number and ward.zone == unit.zone for ward in found):
        if any(is_waiting(view, ward) and ward.zone == unit.zone for ward in found):
            return unit.zone
        return view.terrain.number(goal.spec.reach or goal.spec.escape or "")
    if view.threatened(unit.zone) and not view.restless:
        return None
    return next((ward.zone for ward in found if is_waiting(view, ward) and _rescuer(view, ward) is unit), None)


def _rescuer(view: Outlook, ward: Fighter) -> Fighter | None:
    hops = view.terrain.hops(ward.zone)
    able = (each for each in view.friends() if hops[each.zone] >= 0)
    return min(able, key=lambda each: (hops[each.zone], each.sheet.ranged, not each.sheet.leader), default=None)


def deeds(view: Outlook, unit: Fighter) -> Iterator[tuple[str, Fighter]]:
    """Whom it would free or take charge of now. One who cannot fight is safer bound while blades are near."""
    own = (goal for _, goal in view.goals if goal.side == view.side and goal.kind in ("free", "reach", "escape"))
    wanted = [ward for goal in own for ward in wards(view, goal)]
    for other in view.position.at[unit.zone]:
        if other.is_captive and other.side == unit.side and other.sheet.rank in (*LEADERS, *SQUADS):
            yield "free", other
        elif other in wanted and is_waiting(view, other) and (view.restless or not view.threatened(unit.zone)):
            yield "free" if other.is_captive else "escort", other
