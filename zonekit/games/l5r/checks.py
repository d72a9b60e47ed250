"""A check: its TN, and its dice, rolled or typed in."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from zonekit.games.l5r import dice
from zonekit.games.l5r.losses import add_casualties, reduced
from zonekit.games.l5r.position import Cohort, Position
from zonekit.games.l5r.terms import MANEUVERS
from zonekit.model.fields import whole
from zonekit.model.words import counted
from zonekit.names import fold, word
from zonekit.play.actions import Refused
from zonekit.play.forms import Blank, Form
from zonekit.play.table import Answer, Question, Table


def target_number(
    at: Position, cohort: Cohort, kind: str, zone: str, target: Cohort | None = None, why: list[str] | None = None
) -> int:
    """The TN of an action by a cohort that stands in `zone`. If given `why`, it adds each reason to it."""
    maneuver, rules, places = MANEUVERS[kind], at.rules, at.ground.places
    shifts: list[tuple[int, str]] = []
    if maneuver.movement and (rules.terrain_on_march if kind == "march" else rules.terrain_on_actions):
        if "entangling" in places[zone].qualities:
            shifts.append((2, "a Movement action on Entangling ground (house ruling)"))
        if "open" in places[zone].qualities:
            shifts.append((-1, "a Movement action on Open ground (house ruling)"))
    if target is not None:
        if target.zone != zone:
            shifts.append((1, "reaching the next zone from Elevated ground"))
        if kind == "attack":
            there = places[target.zone].qualities
            if "obscuring" in there:
                shifts.append((1, "the target is on Obscuring ground"))
            if rules.recessed_helps_archers and cohort.leader.cohort == "archers" and "recessed" in there:
                shifts.append((-1, "Archers shooting into Recessed ground (optional rule)"))
            if target.guard:
                shifts.append((target.guard, "the target has Reinforced"))
            if shift := at.hosts[cohort.side].army.attack_tn:
                shifts.append((shift, "this army's Assaults"))
    if cohort.tn_shift:
        shifts.append((cohort.tn_shift, "the GM's ruling"))
    tn = maneuver.tn
    for shift, _ in shifts:
        tn += shift
    if why is not None:
        why.append(f"{maneuver.label} is {maneuver.skill.title()} at TN {maneuver.tn}.")
        why += [f"TN {shift:+}: {cause}.".replace("TN -", "TN −") for shift, cause in shifts]
        why += ["A TN is at least 1."] if tn < 1 else []
    return tn if tn > 1 else 1


def pool(cohort: Cohort, skill: str) -> str:
    ring, rank, helped = cohort.leader.ring, cohort.leader.rank_in(skill), cohort.helped
    text = f"{counted(ring, 'ring die', 'ring dice')} and {counted(rank + helped, 'skill die', 'skill dice')}"
    return f"{text}, keeping {ring + helped}{', with help' if helped else ''}"


def check(
    at: Position, table: Table, cohort: Cohort, skill: str, tn: int, purpose: str, why: Sequence[str] | None = None
) -> int:
    """Make a check and return its successes. A TN of 0 is for a contest, which nobody passes or fails."""
    leader = cohort.leader
    result = _typed(table, cohort, skill, tn, purpose) if table.asking and table.types(cohort.side) else None
    if result is None:
        result = dice.roll(leader.ring, leader.rank_in(skill), cohort.helped, table.dice.roll)
    successes = max(0, result.successes + cohort.extra_successes)
    if table.log is not None:
        verdict = f" against TN {tn}: {'a pass' if successes >= tn else 'a failure'}" if tn else ""
        text = f"{cohort.name}, {purpose}: {counted(successes, 'success', 'successes')}{verdict}."
        at.say(table, "roll", text, [*(why or ()), *_shown(cohort, skill, result)], about=cohort)
    cohort.helped, cohort.tn_shift, cohort.extra_successes = False, 0, 0
    if result.strife and "dangerous" in at.ground.places[cohort.zone].qualities:
        cause = f"Dangerous ground: {cohort.name} kept {result.strife} strife."
        lost, unseen = reduced(at, cohort, result.strife), not at.sees("allies", cohort)
        add_casualties(at, table, cohort.side, lost, cause, cohort.zone, secret=unseen)
    return successes


def plain_check(at: Position, table: Table, cohort: Cohort, skill: str, tn: int, purpose: str) -> int:
    """A check that terrain does not change. Returns the bonus successes, or the shortfall as a negative."""
    why = [f"{skill.title()} at TN {tn}."] + ([f"TN {cohort.tn_shift:+}: the GM's ruling."] if cohort.tn_shift else [])
    tn = max(1, tn + cohort.tn_shift)
    return check(at, table, cohort, skill, tn, purpose, why) - tn


def _shown(cohort: Cohort, skill: str, result: dice.Roll) -> list[str]:
    lines = [f"{pool(cohort, skill)}."]
    if result.rolled:
        kinds = (("ring", dice.RING), ("skill", dice.SKILL))
        numbers = {name: " ".join(str(d.number) for d in result.rolled if d.sides == sides) for name, sides in kinds}
        lines.append(f"Rolled {', '.join(f'{name} {shown}' for name, shown in numbers.items() if shown)}.")
        lines.append(f"Kept {', '.join(str(die.face) for die in result.kept) or 'nothing'}.")
    else:
        lines.append("Rolled at the table.")
    if result.strife or result.opportunity:
        lines.append(f"For the table: {result.opportunity} opportunity, {result.strife} strife.")
    if cohort.extra_successes:
        lines.append(f"Successes {cohort.extra_successes:+}: the GM's ruling.")
    return lines


_FORMS = (
    Form(
        "successes",
        "Successes",
        (
            Blank("successes", "Successes kept", "number", required=True, low=0, high=99),
            Blank("strife", "Strife kept", "number", low=0, high=99),
            Blank("opportunity", "Opportunity kept", "number", low=0, high=99, rare=True),
        ),
        hint="Strife matters on Dangerous ground.",
    ),
    Form(
        "faces",
        "Numbers on plain dice",
        (Blank("ring", "Ring dice (d6)", required=True, hint="6 4 1"), Blank("skill", "Skill dice (d12)", hint="9 3")),
        hint="Put the dice that kept explosives earn after the others of their kind.",
    ),
    Form(
        "result",
        "Pass or fail",
        (Blank("result", "Result", "choice", ("pass", "fail"), required=True),),
        hint="A pass has no bonus successes, and a failure falls short by one.",
    ),
)


def _typed(table: Table, cohort: Cohort, skill: str, tn: int, purpose: str) -> dice.Roll | None:
    text = f"{cohort.name}, {purpose}: {skill.title()}{f' at TN {tn}' if tn else ''}. Roll {pool(cohort, skill)}."
    (answer,) = table.ask(Question("roll", cohort.side, cohort.name, text, _FORMS if tn else _FORMS[:2], told=True))
    if not answer:
        return None
    if "successes" in answer:
        kept = [number(answer, name, 0, 99) or 0 for name in ("successes", "strife", "opportunity")]
        return dice.Roll(kept[0], kept[1], kept[2])
    if "ring" in answer:
        return _from_faces(answer, cohort, skill)
    if tn and (result := word(str(answer.get("result")))) in ("pass", "fail"):
        return dice.Roll(tn - (result == "fail") - cohort.extra_successes)
    raise Refused(f"Give the successes kept, or the numbers on the dice{', or pass or fail' if tn else ''}.")


def _from_faces(answer: Answer, cohort: Cohort, skill: str) -> dice.Roll:
    names = {dice.RING: "ring", dice.SKILL: "skill"}
    left = {sides: re.findall(r"[^\s,;\[\]()']+", fold(str(answer.get(name) or ""))) for sides, name in names.items()}

    def throw(sides: int) -> int:
        if not left[sides]:
            advice = f"Roll {pool(cohort, skill)}; each kept explosive earns one more die of its kind."
            raise Refused(f"A {names[sides]} die is missing. {advice}")
        if (face := left[sides].pop(0)) not in map(str, range(1, sides + 1)):
            raise Refused(f'A {names[sides]} die cannot show "{face}". Give a number from 1 to {sides}.')
        return int(face)

    result = dice.roll(cohort.leader.ring, cohort.leader.rank_in(skill), cohort.helped, throw)
    for sides, spare in left.items():
        if spare:
            raise Refused(f"There are too many {names[sides]} dice, by {len(spare)}. Roll {pool(cohort, skill)}.")
    return result


def number(values: Answer, name: str, low: int, high: int) -> int | None:
    """A number that a person filled in, or None if they left it empty."""
    given: Any = values.get(name)
    if given is None or given == "":
        return None
    try:
        given = whole(str(given))
    except ValueError as problem:
        raise Refused(f"{name.replace('_', ' ').capitalize()}: {problem}") from None
    if not low <= given <= high:
        raise Refused(f"{name.replace('_', ' ').capitalize()} cannot be {given}. Give a number from {low} to {high}.")
    return int(given)
