"""Objectives, and the cues of events, in words."""

from __future__ import annotations

from zonekit.games.konsei.design.objectives import Event, Objective
from zonekit.games.konsei.naming import PLAIN, Names
from zonekit.games.konsei.words import joined, titled
from zonekit.model.words import counted


def objective_text(goal: Objective, names: Names = PLAIN) -> str:
    kind, zone, who = goal.kind, names.zone(goal.zone or goal.reach or goal.escape or ""), names.units(goal.units)
    if kind == "all":
        texts = [objective_text(part, names) for part in goal.all]
        text = ", and ".join([texts[0], *(each[0].lower() + each[1:] for each in texts[1:])])
    elif kind == "hold":
        span = "at a lull" if goal.rounds == 1 else f"for {goal.rounds} lulls running"
        text = f"Hold {names.zones(goal.hold)}{' at once' * (len(goal.hold) > 1)} {span}"
    elif kind == "rite":
        text = f"Keep a rite of {goal.rite} in {zone}{f' for {goal.rounds} rounds running' * (goal.rounds > 1)}"
    else:
        text = {
            "defeat": f"Defeat {names.units(goal.defeat)}",
            "defeat_all": f"Defeat all the {'allies' if goal.side == 'enemies' else 'enemies'}",
            "destroy": f"Destroy {names.units(goal.destroy)}",
            "clear": f"Rid {zone} of {joined([titled(name) for name in goal.clear])}",
            "reach": f"Get {who} to {zone}" if who else f"Reach {zone}",
            "escape": f"Get {who or 'everybody'} out through {zone}",
            "survive": f"{f'Keep {who} safe' if who else 'Hold out'} for {counted(goal.survive or 0, 'round')}",
            "arrive": f"Bring {names.zone(goal.arrive or '')} to {zone}",
        }[kind]
    return text + (f" by round {goal.by_round}" if goal.by_round else "")


def cue_text(event: Event, names: Names = PLAIN) -> str:
    """When an event happens."""
    if event.when:
        text = objective_text(event.when, names)
        return f"When the {event.when.side} {text[0].lower()}{text[1:]}"
    if event.talk:
        return f"Talks, {event.talk}"
    if event.every:
        return f"Every {counted(event.every, 'round').removeprefix('1 ')} from round {event.round or event.every}"
    return f"Round {event.round}"
