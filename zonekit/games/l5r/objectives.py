"""Strategic objectives: which are open, their momentum, and what they pay."""

from __future__ import annotations

from zonekit.games.l5r import movement
from zonekit.games.l5r.losses import add_panic, remove
from zonekit.games.l5r.position import Cohort, Position, choice
from zonekit.games.l5r.terms import BARRED_ROUNDS, CAPTURE, CUT_OFF, DRAW_IN, FORTIFICATIONS, GRIND, SEIZE, Aim
from zonekit.model.words import Side, other
from zonekit.play.table import Table

# Archers may feed these from the next zone, but not complete them.
CLOSE_WORK = (CAPTURE, CUT_OFF, SEIZE)


def open_to(at: Position, side: Side) -> list[Aim]:
    """What a side's commander may pick this round."""
    host = at.hosts[side]
    if not at.commander(other(side)):
        return []
    aims = [Aim(SEIZE)] if len(host.fulfilled) >= at.rules.seize_after else []
    aims += [Aim(GRIND), Aim(DRAW_IN)]
    aims += [Aim(CUT_OFF, foe.name) for foe in at.standing(other(side)) if at.sees(side, foe)]
    for place in at.ground.places.values():
        if place.fortification != "none" and side not in place.concealed_from and at.owners.get(place.name) != side:
            aims.append(Aim(CAPTURE, place.name))
    return [
        aim
        for aim in aims
        if not barred(at, side, aim) and ((stated := at.encounter.objective(side, aim)) is None or stated.open)
    ]


def barred(at: Position, side: Side, aim: Aim) -> bool:
    recent = (done for done, round in at.hosts[side].fulfilled if at.round <= round + BARRED_ROUNDS)
    return any(done == aim or (done.kind == aim.kind and at.rules.bar_whole_kind) for done in recent)


def planned(at: Position, side: Side, aims: list[Aim]) -> Aim | None:
    """The next objective of the side's stated plan that is among `aims`."""
    done = [aim for aim, _ in at.hosts[side].fulfilled]
    plan = (each.aim for each in at.encounter.objectives if each.side == side)
    return next((aim for aim in plan if aim in aims and aim not in done), None)


def needed(at: Position, side: Side, aim: Aim) -> int:
    if (stated := at.encounter.objective(side, aim)) and stated.momentum:
        return stated.momentum
    if aim.kind == CAPTURE:
        return FORTIFICATIONS[at.ground.places[aim.target].fortification].difficulty
    if aim.kind == CUT_OFF:
        return at.cohorts[aim.target].leader.focus
    foe = at.cohorts[at.hosts[other(side)].commander].leader
    if aim.kind == DRAW_IN:
        return foe.vigilance
    return max(1, foe.glory // 10 + foe.command) if aim.kind == GRIND else foe.focus + foe.tactics


def public(at: Position, side: Side, aim: Aim) -> bool:
    """Whether the players know that this side pursues it."""
    stated = at.encounter.objective(side, aim)
    known = side == "allies" or (at.hosts[side].known if not stated or stated.hidden is None else not stated.hidden)
    return known and (aim.kind != CAPTURE or at.ground.knows("allies", aim.target))


def needed_as_told(at: Position, side: Side, aim: Aim) -> int | None:
    """The momentum needed, unless it would give away the figures of a leader whom the players have not seen."""
    source = at.commander("enemies") if side == "allies" and not aim.target else None
    return None if source and not at.sees("allies", source) else needed(at, side, aim)


def from_assault(at: Position, aim: Aim, target: Cohort, casualties: int, passed: bool) -> int:
    """The momentum that an Assault earns its own side."""
    if aim.kind == CUT_OFF:
        return 3 if aim.target == target.name and (passed or at.rules.misses_cut_off) else 0
    if aim.kind == CAPTURE:
        return casualties if target.fortified and target.zone == aim.target else 0
    return 0 if aim.kind == DRAW_IN else casualties


def after_assault(at: Position, table: Table, cohort: Cohort, target: Cohort, casualties: int, passed: bool) -> None:
    if (aim := at.hosts[cohort.side].aim) and (points := from_assault(at, aim, target, casualties, passed)):
        earn(at, table, cohort, points, at_range=target.zone != cohort.zone)
    elif table.log is not None and aim == Aim(CUT_OFF, target.name):
        text = f"A failed Assault earns no momentum for {aim} (house ruling)."
        at.say(table, "change", text, told=public(at, cohort.side, aim))
    if casualties <= 3 and (passed or at.rules.misses_draw_in):
        drawn_in(at, table, target, "" if passed else "House ruling: a failed Assault counts.")


def drawn_in(at: Position, table: Table, cohort: Cohort, reason: str = "") -> None:
    """The enemy has risen to this cohort's bait."""
    if (aim := at.hosts[cohort.side].aim) and aim.kind == DRAW_IN:
        earn(at, table, cohort, 1, reason=reason)


def earn(at: Position, table: Table, cohort: Cohort, points: int, *, at_range: bool = False, reason: str = "") -> None:
    """Add momentum to the objective of the cohort's side, if it has one."""
    side, host = cohort.side, at.hosts[cohort.side]
    if (aim := host.aim) is None:
        return
    goal, before = needed(at, side, aim), host.momentum.get(aim, 0)
    now = before + points
    held_back = at_range and aim.kind in CLOSE_WORK and now >= goal
    if held_back:
        now = max(before, goal - at.rules.archers_stop_short)
    host.momentum = {**host.momentum, aim: now}
    if table.log is not None:
        why = ["Archers cannot complete this from the next zone; where they stop is a house ruling."] * held_back
        why += [reason] if reason else []
        text = f"{host.army.title}: {now - before} momentum for {aim}, now {now}"
        told = f"{text} of {goal}." if needed_as_told(at, side, aim) else f"{text}."
        at.say(table, "change", f"{text} of {goal}.", why, told=public(at, side, aim) and told, told_reasons=why)
    if now >= goal and not held_back:
        fulfil(at, table, side, cohort)


def fulfil(at: Position, table: Table, side: Side, by: Cohort | None = None) -> None:
    host, foes = at.hosts[side], other(side)
    if (aim := host.aim) is None:
        return
    host.aim, host.fulfilled = None, (*host.fulfilled, (aim, at.round))
    host.momentum = {each: points for each, points in host.momentum.items() if each != aim}
    if table.log is not None:
        seen = aim.kind != CAPTURE or at.ground.knows("allies", aim.target)
        at.say(table, "event", f"{host.army.title}: {aim} is fulfilled.", told=seen)
    if aim.kind == CAPTURE:
        _capture(at, table, aim.target, side, by)
    elif aim.kind == CUT_OFF:
        _cut_off(at, table, at.cohorts[aim.target], by)
    elif aim.kind == DRAW_IN:
        host.doubled = at.round + 1
        add_panic(at, table, foes, 5, "Drawn in: Assaults on it deal double attrition next round.")
    elif aim.kind == GRIND:
        add_panic(at, table, foes, 10, "Ground down.")


def _cut_off(at: Position, table: Table, target: Cohort, by: Cohort | None) -> None:
    commander = at.hosts[target.side].commander == target.name
    add_panic(
        at, table, target.side, 20 if commander else 10, f"{'The commander' if commander else 'A leader'} is cut off."
    )
    if by and table.asking and (table.chooses(by.side, by.name) or table.chooses(target.side, target.name)):
        text = f"{by.name} strikes at {target.name}. Play the blow at the table: what becomes of {target.name}?"
        if choice(table, by, text, ("Survives", "Dies"), "Survives") == "Dies":
            remove(at, table, target, "dead")


def _capture(at: Position, table: Table, zone: str, side: Side, by: Cohort | None) -> None:
    at.owners[zone] = side
    if (occupant := at.occupant(zone)) and occupant.side != side:
        occupant.fortified = False
        stays = ", and stays in the zone (house ruling)" if at.rules.put_out_stays else ""
        at.say(table, "change", f"{occupant.name} is put out of the fortification{stays}.", about=occupant)
        clear = [way for way in movement.ways_out(at, occupant, occupant.side) if not at.foes_in(way, occupant.side)]
        if clear and not at.rules.put_out_stays:
            movement.put(at, table, occupant, clear[0], "falls back")
    if by and by.zone == zone and not at.occupant(zone):
        asked = table.asking and table.chooses(side, by.name)
        text = f"Does {by.name} move into the fortification?"
        if not asked or choice(table, by, text, ("Move in", "Stay out")) != "Stay out":
            occupy(at, table, by)


def occupy(at: Position, table: Table, cohort: Cohort) -> None:
    cohort.fortified, at.owners[cohort.zone] = True, cohort.side
    kind = at.ground.places[cohort.zone].fortification
    at.say(table, "change", f"{cohort.name} occupies the {kind} in {cohort.zone}.", about=cohort)


def kill(at: Position, table: Table, loser: Cohort) -> None:
    """A leader killed in a clash fulfils Cut Off the Head outright."""
    if at.hosts[other(loser.side)].aim == Aim(CUT_OFF, loser.name):
        fulfil(at, table, other(loser.side))
    remove(at, table, loser, "dead")
