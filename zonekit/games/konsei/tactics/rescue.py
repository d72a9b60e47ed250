"""Those whom a side must free or lead to safety, and who goes for them."""

from collections.abc import Iterator

from zonekit.games.konsei.actions import escort
from zonekit.games.konsei.rules import objectives
from zonekit.games.konsei.state import NOBODY, Fighter, Goal
from zonekit.games.konsei.tactics import racing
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
    """An escort makes for the way out. The nearest friend goes for one who is waiting."""
    found = list(wards(view, goal))
    if any(ward.escort == unit.number and ward.zone == unit.zone for ward in found):
        way_out = view.terrain.number(goal.spec.reach or goal.spec.escape or "")
        more_to_free = any(is_waiting(view, ward) and ward.zone == unit.zone for ward in found)
        return unit.zone if more_to_free or (way_out is not None and _had_better_wait(view, unit, way_out)) else way_out
    return next((ward.zone for ward in found if is_waiting(view, ward) and _rescuer(view, ward) is unit), None)


def _can_wait(view: Outlook) -> bool:
    """Whether a round can be spared, beyond those for which a zone must be held afterward."""
    position = view.position
    holds = (goal for _, goal in view.goals if goal.side == view.side and goal.kind == "hold")
    needed = max((goal.spec.rounds for goal in holds), default=1)
    clocks = (position.clocks[name] for name in racing.raced(position, view.side))
    return not view.stalled and all(clock.size - clock.filled > needed for clock in clocks)


def _had_better_wait(view: Outlook, escort: Fighter, way_out: int) -> bool:
    """While its friends clear the next zone of blades."""
    ahead = view.terrain.toward(escort.zone, way_out)[:1]
    is_worse = ahead != [way_out] and any(map(view.threatened, ahead)) and not view.threatened(escort.zone)
    return is_worse and _can_wait(view) and any(each is not escort for each in view.friends())


def _rescuer(view: Outlook, ward: Fighter) -> Fighter | None:
    """The nearest: a blade to reach a captive, but a shooter to stay with the free, since it fights from afar."""
    hops = view.terrain.hops(ward.zone)
    able = (each for each in view.friends() if hops[each.zone] >= 0)
    return min(
        able,
        key=lambda each: (hops[each.zone], each.sheet.ranged == ward.is_captive, not each.sheet.leader),
        default=None,
    )


def all_wards(view: Outlook) -> list[Fighter]:
    own = (goal for _, goal in view.goals if goal.side == view.side and goal.kind in racing.JOURNEYS)
    return [ward for goal in own for ward in wards(view, goal)]


def deeds(view: Outlook, unit: Fighter) -> Iterator[tuple[str, Fighter]]:
    """Whom it would free or take charge of now. One who cannot fight is safer bound while blades are near."""
    wanted = all_wards(view)
    for other in view.position.at[unit.zone]:
        if other.is_captive and other.side == unit.side and other.sheet.rank in (*LEADERS, *SQUADS):
            yield "free", other
        elif other in wanted and is_waiting(view, other) and not (view.threatened(unit.zone) and _can_wait(view)):
            if other.is_captive:
                yield "free", other
            elif _rescuer(view, other) is unit:
                yield "escort", other
