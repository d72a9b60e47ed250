"""Strategic objectives: which are open, their momentum, and what they pay."""

from functools import lru_cache

from zonekit.games.l5r import numbers
from zonekit.games.l5r.rules import movement
from zonekit.games.l5r.rules.losses import add_panic, remove
from zonekit.games.l5r.state import Cohort, Position, Pursuit
from zonekit.games.l5r.terms import CAPTURE, CUT_OFF, DRAW_IN, GRIND, SEIZE, Fulfilled, Objective
from zonekit.model.words import Side, other
from zonekit.play.kit.narration import DETAIL, Brief
from zonekit.play.kit.words import About, Aside, Words

# Archers may feed these from the next zone, but not complete them.
CLOSE_WORK = (CAPTURE, CUT_OFF, SEIZE)
_DRAW_IN, _GRIND, _SEIZE = Objective(DRAW_IN), Objective(GRIND), Objective(SEIZE)


def open_to(position: Position, side: Side) -> list[Objective]:
    """What a side's commander may pick this round."""
    if not position.commander(other(side)):
        return []
    can_seize = len(position.armies[side].fulfilled) >= position.house.seize_after
    found = [_SEIZE, _GRIND, _DRAW_IN] if can_seize else [_GRIND, _DRAW_IN]
    found += [Objective(CUT_OFF, foe.name) for foe in position.standing(other(side)) if position.sees(side, foe)]
    for place in position.board.places:
        if place.fortification != "none" and place.known_to(side) and position.owners.get(place.name) != side:
            found.append(Objective(CAPTURE, place.name))
    if position.armies[side].fulfilled:
        found = [each for each in found if not barred(position, side, each)]
    if all(each.open for each in position.encounter.objectives):
        return found
    return [each for each in found if (plan := position.encounter.planned(side, each)) is None or plan.open]


@lru_cache(maxsize=4096)
def barred_kinds(round: int, fulfilled: Fulfilled, whole_kind: bool, target: str = "") -> frozenset[str]:
    """The kinds of objective that a side cannot aim at this target in that round."""
    recent = (done for done, then in fulfilled if round <= then + numbers.BARRED_ROUNDS)
    return frozenset(done.kind for done in recent if whole_kind or done.target in ("", target))


def barred(position: Position, side: Side, objective: Objective) -> bool:
    fulfilled, whole_kind = position.armies[side].fulfilled, position.house.bar_whole_kind
    return objective.kind in barred_kinds(position.round, fulfilled, whole_kind, objective.target)


def may_be_luring(position: Position, side: Side) -> bool:
    """Whether, for all that its foes know, a side may be pursuing Draw Them In."""
    fulfilled = position.armies[side].fulfilled
    if len(fulfilled) >= position.house.seize_after or (fulfilled and fulfilled[-1][1] == position.round):
        return False
    return not barred(position, side, _DRAW_IN)


def victory(position: Position, side: Side) -> Objective | None:
    """The objective by which a side wins at the round's end. A leader who is gone has been cut off for good."""
    winning = position.winning[side]
    for objective, _ in position.armies[side].fulfilled:
        if objective.kind == SEIZE or objective in winning:
            return objective
    for objective in winning:
        if objective.kind == CUT_OFF and (target := position.cohorts.get(objective.target)) and target.out:
            return objective
    return None


def knows_it_races(position: Position, side: Side) -> bool:
    """Whether a side knows that a clock which it can see wins for the other."""
    return bool(position.clocks) and any(
        not position.clocks[goal.clock_name].hidden and (side == "enemies" or position.knows(goal))
        for goal in position.encounter.clock_goals(other(side))
    )


def next_planned(position: Position, side: Side, choices: list[Objective]) -> Objective | None:
    """The next objective of the side's stated plan that is among `choices`."""
    done = [objective for objective, _ in position.armies[side].fulfilled]
    plan = (each.objective for each in position.encounter.objectives if each.side == side and each.pursue)
    return next((objective for objective in plan if objective in choices and objective not in done), None)


def needed(position: Position, side: Side, objective: Objective) -> int:
    kind, target = objective
    if (plan := position.encounter.planned(side, objective)) and plan.momentum:
        return plan.momentum
    if kind == CAPTURE:
        return numbers.DIFFICULTY[position.places[target].fortification]
    foe = _measured_against(position, side, objective).leader
    if kind == GRIND:
        return max(1, foe.glory // numbers.GLORY_PER_RANK + foe.command)
    if kind == SEIZE:
        return foe.focus + foe.tactics
    return foe.focus if kind == CUT_OFF else foe.vigilance


def telling_need(position: Position, side: Side, objective: Objective, words: Words) -> Words:
    """Words that tell the momentum needed, and so a figure of the leader whom it is measured against."""
    plan = position.encounter.planned(side, objective)
    if objective.kind == CAPTURE or (plan and plan.momentum):
        return words
    return Aside(About(_measured_against(position, side, objective), words))


def _measured_against(position: Position, side: Side, objective: Objective) -> Cohort:
    return position.cohorts[objective.target or position.armies[other(side)].commander]


def pursue(position: Position, side: Side, objective: Objective | None) -> None:
    army = position.armies[side]
    army.objective = objective
    if not position.house.momentum_stays:
        army.momentum = {each: points for each, points in army.momentum.items() if each == objective}
    if position.log is not None and objective:
        progress = f"Momentum {army.momentum.get(objective, 0)} of {needed(position, side, objective)}."
        why = [telling_need(position, side, objective, progress)]
        brief = Brief((army, " sets out to ", Pursuit(side, objective), "."), joins="line")
        position.say("change", army, ": the objective is ", Pursuit(side, objective), ".", why=why, brief=brief)


def from_assault(position: Position, objective: Objective, target: Cohort, casualties: int, passed: bool) -> int:
    """The momentum that an Assault earns its own side."""
    if objective.kind == CUT_OFF:
        counts = objective.target == target.name and (passed or position.house.misses_cut_off)
        return numbers.CUT_OFF_MOMENTUM if counts else 0
    if objective.kind == CAPTURE:
        return casualties if target.fortified and target.zone == objective.target else 0
    return 0 if objective.kind == DRAW_IN else casualties


def after_assault(position: Position, cohort: Cohort, target: Cohort, casualties: int, passed: bool) -> None:
    objective = position.armies[cohort.side].objective
    if objective and (points := from_assault(position, objective, target, casualties, passed)):
        earn(position, cohort, points, at_range=target.zone != cohort.zone)
    elif position.log is not None and objective == Objective(CUT_OFF, target.name):
        pursuit = Pursuit(cohort.side, objective)
        position.say("change", "A failed Assault earns no momentum for ", pursuit, " (house ruling).", brief=DETAIL)
    if casualties <= numbers.DRAW_IN_CASUALTIES and (passed or position.house.misses_draw_in):
        drawn_in(position, target, "" if passed else "House ruling: a failed Assault counts.")


def drawn_in(position: Position, cohort: Cohort, reason: str = "") -> None:
    """The enemy has risen to this cohort's bait."""
    if (objective := position.armies[cohort.side].objective) and objective.kind == DRAW_IN:
        earn(position, cohort, numbers.DRAW_IN_MOMENTUM, reason=reason)


def earn(position: Position, cohort: Cohort, points: int, *, at_range: bool = False, reason: str = "") -> None:
    """Add momentum to the objective of the cohort's side, if it has one."""
    side, army = cohort.side, position.armies[cohort.side]
    if (objective := army.objective) is None:
        return
    goal, before = needed(position, side, objective), army.momentum.get(objective, 0)
    now = before + points
    held_back = at_range and objective.kind in CLOSE_WORK and now >= goal
    if held_back:
        now = max(before, goal - position.house.archers_stop_short)
        reason = "Archers cannot complete this from the next zone; where they stop is a house ruling."
    army.momentum = {**army.momentum, objective: now}
    if position.log is not None:
        gain = f": {now - before} momentum for ", Pursuit(side, objective), f", now {now}"
        of_goal = telling_need(position, side, objective, f" of {goal}")
        earned = f"{now - before or 'no'} momentum"
        total = f" (now {now}", of_goal, ")"
        brief = Brief((army, f" gains {earned} for ", Pursuit(side, objective), total, "."), (earned, total), of=cohort)
        position.say("change", army, gain, of_goal, ".", why=[reason] if reason else [], brief=brief)
    if now >= goal and not held_back:
        fulfil(position, side, cohort)


def fulfil(position: Position, side: Side, by: Cohort | None = None) -> None:
    army, foes = position.armies[side], other(side)
    if (objective := army.objective) is None:
        return
    army.objective, army.fulfilled = None, (*army.fulfilled, (objective, position.round))
    army.momentum = {each: points for each, points in army.momentum.items() if each != objective}
    if position.log is not None:
        brief = Brief((army, " fulfils ", objective.words(), "."), aims=[position.armies[foes]])
        position.say("event", army, ": ", objective.words(), " is fulfilled.", brief=brief)
    if objective.kind == CAPTURE:
        _capture(position, objective.target, side, by)
    elif objective.kind == CUT_OFF:
        _cut_off(position, position.cohorts[objective.target], by)
    elif objective.kind == DRAW_IN:
        army.doubled = position.round + 1
        add_panic(position, foes, numbers.DRAW_IN_PANIC, "Drawn in: Assaults on it deal double attrition next round.")
    elif objective.kind == GRIND:
        add_panic(position, foes, numbers.GRIND_PANIC, "Ground down.")


def _cut_off(position: Position, target: Cohort, by: Cohort | None) -> None:
    if position.commander(target.side) is target:
        add_panic(position, target.side, numbers.COMMANDER_CUT_OFF_PANIC, "The commander is cut off.")
    else:
        add_panic(position, target.side, numbers.CUT_OFF_PANIC, "A leader is cut off.")
    if by and position.is_played(by, target):
        words = by, " strikes at ", target, ". Play the blow at the table: what becomes of ", target, "?"
        if position.choose(by, words, ("Survives", "Dies"), "Survives") == "Dies":
            remove(position, target, "dead")


def _capture(position: Position, zone: str, side: Side, by: Cohort | None) -> None:
    position.owners[zone] = side
    if (occupant := position.occupant(zone)) and occupant.side != side:
        occupant.fortified = False
        stays = ", and stays in the zone (house ruling)" if position.house.put_out_stays else ""
        position.say("change", occupant, f" is put out of the fortification{stays}.")
        ways = movement.ways_out(position, occupant, occupant.side)
        clear = [way for way in ways if not position.foes_in(way, occupant.side)]
        if clear and not position.house.put_out_stays:
            movement.put(position, occupant, clear[0], "falls back")
    if by and by.zone == zone and not position.occupant(zone):
        words = "Does ", by, " move into the fortification?"
        if not position.is_played(by) or position.choose(by, words, ("Move in", "Stay out")) != "Stay out":
            occupy(position, by)


def occupy(position: Position, cohort: Cohort) -> None:
    cohort.fortified, position.owners[cohort.zone] = True, cohort.side
    place = position.places[cohort.zone]
    position.say("change", cohort, f" occupies the {place.fortification} in ", place, ".")


def can_occupy(position: Position, zone: str) -> bool:
    return position.places[zone].fortification != "none" and not position.occupant(zone)
