"""Objectives, and how a battle ends."""

from __future__ import annotations

from zonekit.games.konsei.briefing import objective_text
from zonekit.games.konsei.naming import Masked
from zonekit.games.konsei.rules import harm, waves
from zonekit.games.konsei.rules.book import Goal
from zonekit.games.konsei.rules.position import Fighter, Position
from zonekit.games.konsei.rules.sheets import ALLIES, ENEMIES, SIDES
from zonekit.play.actions import Outcome


def beaten(unit: Fighter) -> bool:
    """One that will rise again is not."""
    return bool(unit.out) and not (unit.out == harm.DOWN and "down" in unit.kit.moments)


def runners(b: Position, goal: Goal) -> list[Fighter]:
    """Those who must get there: the named, or else the side's Lords and Elites."""
    if goal.spec.units:
        return [unit for name in goal.spec.units if (unit := b.named(name))]
    own = [unit for unit in b.units if unit.side == goal.side and unit.sheet.fights]
    return own if goal.kind == "reach" else [unit for unit in own if unit.sheet.leader] or own


def lapsed(b: Position, goal: Goal) -> bool:
    return b.round > (goal.spec.by_round or b.round) and not b.counters.get(f"{goal.key} met")


def met(b: Position, goal: Goal) -> bool:
    if goal.spec.by_round:
        if b.counters.get(f"{goal.key} met"):
            return True
        if b.round > goal.spec.by_round:
            return False
    spec, kind, t = goal.spec, goal.kind, b.terrain
    if kind == "all":
        return all(met(b, part) for part in goal.parts)
    if kind in ("hold", "rite"):
        return b.counters.get(goal.key, 0) >= spec.rounds
    if kind in ("defeat", "destroy"):
        units = [b.named(name) for name in spec.defeat or spec.destroy]
        return all(unit and beaten(unit) and unit.out != "escaped" for unit in units)
    if kind == "defeat_all":
        return _cleared(b, 1 - goal.side) and not (goal.wins and waves.due(b, 1 - goal.side))
    if kind == "clear":
        z = t.number(spec.zone or "")
        return z is None or not any(b.book.entries[each.name].answers_to(spec.clear) for each in t.here[z])
    if kind == "reach":
        arrived = [unit for unit in runners(b, goal) if goal.key in unit.reached]
        return len(arrived) >= (len(spec.units) or 1)
    if kind == "escape":
        fates = [unit.out for unit in runners(b, goal)]
        return "escaped" in fates and all(fate == "escaped" if spec.units else fate for fate in fates)
    if kind == "survive":
        return bool(b.counters.get(goal.key))
    core = t.number(spec.arrive or "")
    return core is not None and t.places[core].at == t.number(spec.zone or "")


def note_entry(b: Position, unit: Fighter) -> None:
    for goal in b.book.simple_goals:
        place = goal.spec.reach or goal.spec.escape
        if place and b.terrain.number(place) == unit.zone and unit in runners(b, goal) and not lapsed(b, goal):
            unit.reached += (goal.key,) * (goal.key not in unit.reached)
            if goal.kind == "escape" and not unit.out:
                harm.leave(b, unit, "escaped")


def holds(b: Position, goal: Goal) -> bool:
    zones = [b.terrain.number(name) for name in goal.spec.hold]
    return all(z is not None and _holder(b, z) == goal.side for z in zones)


def _holder(b: Position, z: int) -> int:
    """The lull at which a Core dissolves is its winner's, whatever bonuses then start to count there."""
    place = b.terrain.places[z]
    if place.absorbed and b.counters.get(f"{place.name} dissolved") == b.round:
        return SIDES.index(place.absorbed)
    return b.holds[z].control


def count_lull(b: Position) -> None:
    for goal in b.book.simple_goals:
        spec = goal.spec
        if goal.kind == "hold":
            b.counters[goal.key] = b.counters.get(goal.key, 0) + 1 if holds(b, goal) else 0
        elif (
            goal.kind == "rite"
            and 0 < b.counters.get(goal.key, 0) < spec.rounds
            and b.counters[f"{goal.key} kept"] < b.round
        ):
            b.counters[goal.key] = 0
            b.say("change", "Nobody kept the rite this round: it must start again.", secret=goal.side != ALLIES)
        elif goal.kind == "survive" and b.round == spec.survive:
            b.counters[goal.key] = all(not unit.out or unit.out == "escaped" for unit in runners(b, goal) if spec.units)
    for side in (ALLIES, ENEMIES):
        zones = {unit.zone for unit in b.units if unit.side == side and unit.sheet.fights and not unit.out}
        key = f"lulls with the {SIDES[side]} all Outside"
        if zones and zones <= {*b.terrain.outsides}:
            b.counters[key] = b.counters.get(key, 0) + 1
        else:
            b.counters.pop(key, None)
        if b.log is not None and not zones and waves.due(b, side):
            b.say("change", f"The {SIDES[side]} have nobody on the field, but more are due.", secret=side != ALLIES)


def _cleared(b: Position, side: int) -> bool:
    """A side that has yet to arrive is not."""
    present = False
    for unit in b.units:
        if unit.side == side and unit.sheet.fights:
            if not beaten(unit):
                return False
            present = True
    events = b.book.encounter.events
    due = (
        unit
        for n, each in enumerate(events)
        if not b.counters.get(f"event {n + 1} fired")
        for c in each.do
        for unit in c.add_unit
    )
    return present or all(unit.side != SIDES[side] for unit in due)


def judge(b: Position, *, last_round: bool = False) -> None:
    """End the battle if a side has won."""
    if b.outcome is None:
        b.outcome = _outcome(b, last_round)
    if b.outcome:
        b.say("end", f"{b.outcome}", told=None if b.log is None else f"{outcome_for_players(b)}")


def _outcome(b: Position, last_round: bool) -> Outcome | None:
    for goal in b.book.simple_goals + b.book.goals:
        if goal.spec.by_round and met(b, goal):
            b.counters[f"{goal.key} met"] = 1
    wins: dict[int, tuple[str, str]] = {}
    for goal in b.book.goals:
        if goal.side not in wins and met(b, goal):
            text = objective_text(goal.spec)
            wins[goal.side] = (f"their objective is met ({text[0].lower()}{text[1:]}).", text)
    for side in (ALLIES, ENEMIES):
        # A side whose last unit has just got away has won, not lost.
        if side in wins and any(unit.out == "escaped" for unit in b.units if unit.side == side):
            continue
        if (defeat := _defeat(b, side)) and not waves.due(b, side):
            wins.setdefault(1 - side, defeat)
    if len(wins) == 1:
        ((side, (reason, kind)),) = wins.items()
        return Outcome(SIDES[side], reason, b.round, kind)
    if wins:
        reason = "both sides win at once." if b.units else "there are no units on the field."
        return Outcome(None, reason, b.round, "both win at once")
    return Outcome(None, "the round limit is reached.", b.round, "round limit") if last_round else None


def _defeat(b: Position, side: int) -> tuple[str, str] | None:
    """If the side has nobody on the field: the reason for an Outcome, and its kind."""
    if _cleared(b, side):
        return f"the {SIDES[side]} have nobody left to fight.", f"the {SIDES[side]} are beaten"
    if b.counters.get(f"lulls with the {SIDES[side]} all Outside", 0) >= b.house.outside_lulls:
        return f"the {SIDES[side]} have left the field to them.", f"the {SIDES[side]} leave the field"
    return None


def outcome_for_players(b: Position) -> Outcome | None:
    """An objective that has ended the battle may still name what the players have not found."""
    outcome = b.outcome
    for goal in b.book.goals:
        if outcome and outcome.kind == objective_text(goal.spec) and SIDES[goal.side] == outcome.winner:
            text = objective_text(goal.spec, Masked(b))
            return outcome._replace(reason=f"their objective is met ({text[0].lower()}{text[1:]}).")
    return outcome
