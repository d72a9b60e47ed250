"""How to run the enemy army, in three lines for the GM's sheet."""

from collections.abc import Iterator
from math import ceil

from zonekit.games.l5r import numbers
from zonekit.games.l5r.rules import objectives
from zonekit.games.l5r.state import Cohort, Position
from zonekit.games.l5r.tactics.reach import holds, is_hurried
from zonekit.games.l5r.terms import CAPTURE, CUT_OFF, GRIND, SEIZE, Objective
from zonekit.model.words import counted
from zonekit.play.kit.prose import joined


def how_to_run(position: Position) -> list[str]:
    """`position` is the opening one."""
    if not (commander := position.commander("enemies")):
        return []
    lines = _posts(position, commander), _aims(position), _care(position, commander)
    return [line for sentences in lines if (line := " ".join(sentences))]


def _posts(position: Position, commander: Cohort) -> Iterator[str]:
    orders: dict[str, list[str]] = {}
    for cohort in position.standing("enemies"):
        if order := _order(position, cohort, commander):
            orders.setdefault(order, []).append(cohort.name)
    for order, names in orders.items():
        yield order.replace("{}", joined(names), 1)
    if any(each.fortified for each in position.standing("enemies")):
        yield "An Assault gives up a fortification."


def _order(position: Position, cohort: Cohort, commander: Cohort) -> str:
    place = position.places[cohort.zone]
    if cohort.fortified and holds(position, cohort):
        return f"Reinforce with {{}} in the {place.fortification} in {place.name}."
    if holds(position, cohort):
        return f"Hold {place.name} with {{}}."
    if cohort is commander and len(position.standing("enemies")) > 1:
        return ""
    if not position.sees("allies", cohort):
        return f"Strike from hiding in {place.name} with {{}}."
    if cohort.leader.cohort == "archers":
        high = "elevated" in place.qualities
        return f"Shoot from {place.name} with {{}}." if high else "Reinforce with {}, whose Archers then deal panic."
    return "Rally the others with {}." if cohort.leader.cohort == "mystics" else "Attack with {}."


def _aims(position: Position) -> Iterator[str]:
    if goals := position.encounter.clock_goals("enemies"):
        yield f"They win by the clock {goals[0].clock_name}, so they need only last."
    if is_hurried(position, "enemies"):
        yield "A clock runs against them, so attack at once."
    if winning := position.winning["enemies"]:
        yield f"Pick {winning[0]} in every round, since it wins the battle."
        return
    choices, picks = objectives.open_to(position, "enemies"), []
    if plan := objectives.next_planned(position, "enemies", choices):
        yield f"Open with {plan}."
    head = Objective(CUT_OFF, position.armies["allies"].commander)
    if head in choices and head != plan:
        hits = ceil(objectives.needed(position, "enemies", head) / numbers.CUT_OFF_MOMENTUM)
        picks.append(f"{head} when {counted(hits, 'Assault')} can reach that cohort")
    if (grind := Objective(GRIND)) in choices and grind != plan:
        needed = counted(objectives.needed(position, "enemies", grind), "casualty", "casualties")
        picks.append(f"{grind} ({needed})")
    empty = [each for each in choices if each.kind == CAPTURE and each != plan and not position.occupant(each.target)]
    picks += [f"{each} while it stands empty" for each in empty[:1]]
    if picks:
        yield f"{'Then pick' if plan else 'Pick'} {', or else '.join(picks)}."
    seize = position.encounter.planned("enemies", Objective(SEIZE))
    if choices and (seize is None or seize.open):
        yield "Take Seize Victory as soon as it opens."


def _care(position: Position, commander: Cohort) -> Iterator[str]:
    if len(position.standing("enemies")) > 1 and not holds(position, commander):
        cost = numbers.COMMANDER_CUT_OFF_PANIC
        yield f"Keep {commander.name} out of a crowd, since a commander who is cut off costs {cost} panic."
    discipline = position.armies["enemies"].stated.discipline
    yield f"Rally from {max(1, discipline - numbers.GRIND_PANIC)} panic: the army collapses above {discipline}."
