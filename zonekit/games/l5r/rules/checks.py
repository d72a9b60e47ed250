"""A check: its TN, and its dice, rolled or typed in."""

import re
from collections.abc import Sequence

from zonekit.games.l5r import dice, numbers
from zonekit.games.l5r.design.blanks import number, required
from zonekit.games.l5r.rules.losses import add_casualties, reduced
from zonekit.games.l5r.state import Cohort, Position
from zonekit.games.l5r.terms import MANEUVERS
from zonekit.model.words import counted
from zonekit.names import fold, word
from zonekit.play.actions import Refused
from zonekit.play.forms import Blank, Form
from zonekit.play.kit.given import Given
from zonekit.play.kit.narration import DETAIL, Brief
from zonekit.play.kit.prose import signed
from zonekit.play.kit.words import figure
from zonekit.play.table import Answer


def target_number(
    position: Position, cohort: Cohort, kind: str, zone: str, target: Cohort | None = None, why: list[str] | None = None
) -> int:
    """The TN of an action by a cohort that stands in `zone`. If given `why`, it adds each reason to it."""
    maneuver, house, places = MANEUVERS[kind], position.house, position.places
    shifts: list[tuple[int, str]] = []
    if maneuver.movement and (house.terrain_on_march if kind == "march" else house.terrain_on_actions):
        if "entangling" in places[zone].qualities:
            shifts.append((numbers.ENTANGLING, "a Movement action on Entangling ground (house ruling)"))
        if "open" in places[zone].qualities:
            shifts.append((numbers.OPEN, "a Movement action on Open ground (house ruling)"))
    if target is not None:
        if target.zone != zone:
            shifts.append((numbers.AT_RANGE, "reaching the next zone from Elevated ground"))
        if kind == "attack":
            there = places[target.zone].qualities
            if "obscuring" in there:
                shifts.append((numbers.OBSCURING, "the target is on Obscuring ground"))
            if house.recessed_helps_archers and cohort.leader.cohort == "archers" and "recessed" in there:
                shifts.append((numbers.RECESSED, "Archers shooting into Recessed ground (optional rule)"))
            if target.guard:
                shifts.append((target.guard, "the target has Reinforced"))
            if shift := position.armies[cohort.side].stated.attack_tn:
                shifts.append((shift, "this army's Assaults"))
    if cohort.tn_shift:
        shifts.append((cohort.tn_shift, "the GM's ruling"))
    tn = maneuver.tn
    for shift, _ in shifts:
        tn += shift
    if why is not None:
        why.append(f"{maneuver.label} is {maneuver.skill.title()} at TN {maneuver.tn}.")
        why += [f"TN {signed(shift)}: {cause}." for shift, cause in shifts]
        if tn < numbers.LEAST_TN:
            why.append(f"A TN is at least {numbers.LEAST_TN}.")
    return tn if tn > numbers.LEAST_TN else numbers.LEAST_TN


def pool(cohort: Cohort, skill: str) -> str:
    ring, rank, helped = cohort.leader.ring, cohort.leader.rank_in(skill), cohort.helped
    text = f"{counted(ring, 'ring die', 'ring dice')} and {counted(rank + helped, 'skill die', 'skill dice')}"
    return f"{text}, keeping {ring + helped}{', with help' if helped else ''}"


def check(position: Position, cohort: Cohort, skill: str, tn: int, purpose: str, why: Sequence[str] | None) -> int:
    """Make a check and return its successes. A TN of 0 is for a contest, which nobody passes or fails."""
    leader, table = cohort.leader, position.table
    result = _typed(position, cohort, skill, tn, purpose) if table.asking and table.types(cohort.side) else None
    if result is None:
        result = dice.roll(leader.ring, leader.rank_in(skill), cohort.helped, table.dice.roll)
    successes = max(0, result.successes + cohort.extra_successes)
    if position.log is not None:
        total, verdict = counted(successes, "success", "successes"), "a pass" if successes >= tn else "a failure"
        # An enemy's bonus successes, taken from what the action then does, would give away a rank.
        words = (figure(cohort, f"{total} against TN {tn}: "), verdict) if tn else total
        reasons, brief = [*(why or ()), *_shown(cohort, skill, result)], _in_brief(cohort, purpose, successes, tn)
        position.say("roll", cohort, f", {purpose}: ", words, ".", why=reasons, brief=brief)
    cohort.helped, cohort.tn_shift, cohort.extra_successes = False, 0, 0
    if result.strife and "dangerous" in position.places[cohort.zone].qualities:
        cause = "Dangerous ground: ", cohort, f" kept {result.strife} strife."
        add_casualties(
            position,
            cohort.side,
            reduced(position, cohort, result.strife),
            cause,
            cohort,
            cohort.zone,
            " on dangerous ground",
        )
    return successes


def _in_brief(cohort: Cohort, purpose: str, successes: int, tn: int) -> Brief:
    total = counted(successes, "success", "successes") if successes else "no successes"
    if not tn:
        return Brief((cohort, f" scores {total}."))
    if purpose == "initiative":
        return DETAIL
    score, passed = f"{total} against TN {tn}", successes >= tn
    words = cohort, f" {'passes' if passed else 'fails'} the {purpose} check", figure(cohort, f" ({score})"), "."
    if passed:
        return Brief(words, figure(cohort, score), "a pass")
    return Brief(words, (figure(cohort, f"{score}, "), "a failure"))


def attempt(position: Position, cohort: Cohort, kind: str, target: Cohort | None = None) -> int:
    """Make an action's check. Returns the bonus successes, or the shortfall as a negative."""
    why: list[str] | None = None if position.log is None else []
    tn = target_number(position, cohort, kind, cohort.zone, target, why)
    return check(position, cohort, MANEUVERS[kind].skill, tn, MANEUVERS[kind].label, why) - tn


def plain_check(position: Position, cohort: Cohort, skill: str, tn: int, purpose: str) -> int:
    """Like `attempt`, for a check that terrain does not change."""
    why = [f"{skill.title()} at TN {tn}."]
    if cohort.tn_shift:
        why.append(f"TN {cohort.tn_shift:+}: the GM's ruling.")
    tn = max(numbers.LEAST_TN, tn + cohort.tn_shift)
    return check(position, cohort, skill, tn, purpose, why) - tn


def _shown(cohort: Cohort, skill: str, result: dice.Roll) -> list[str]:
    lines = [f"{pool(cohort, skill)}."]
    if result.rolled:
        kinds = (("ring", dice.RING), ("skill", dice.SKILL))
        faces = {name: " ".join(str(d.number) for d in result.rolled if d.sides == sides) for name, sides in kinds}
        lines.append(f"Rolled {', '.join(f'{name} {shown}' for name, shown in faces.items() if shown)}.")
        lines.append(f"Kept {', '.join(str(die.face) for die in result.kept) or 'nothing'}.")
    else:
        lines.append("Rolled at the table.")
    if result.strife or result.opportunity:
        lines.append(f"For the table: {result.opportunity} opportunity, {result.strife} strife.")
    if cohort.extra_successes:
        lines.append(f"Successes {cohort.extra_successes:+}: the GM's ruling.")
    return lines


_KEPT = (
    Blank("successes", "Successes kept", "number", required=True, low=0, high=99),
    number("strife", "Strife kept", 0, 99),
    number("opportunity", "Opportunity kept", 0, 99, rare=True),
)
_FACES = Blank("ring", "Ring dice (d6)", required=True, hint="6 4 1"), Blank("skill", "Skill dice (d12)", hint="9 3")
_EXPLOSIVES = "Put the dice that kept explosives earn after the others of their kind."
_MARGIN = "A pass has no bonus successes, and a failure falls short by one."
_FORMS = (
    Form("successes", "Successes", _KEPT, hint="Strife matters on Dangerous ground."),
    Form("faces", "Numbers on plain dice", _FACES, hint=_EXPLOSIVES),
    Form("result", "Pass or fail", (required("result", "Result", ("pass", "fail")),), hint=_MARGIN),
)


def _typed(position: Position, cohort: Cohort, skill: str, tn: int, purpose: str) -> dice.Roll | None:
    text = f", {purpose}: {skill.title()}{f' at TN {tn}' if tn else ''}. Roll {pool(cohort, skill)}."
    words = cohort, figure(cohort, text)
    (answer,) = position.table.ask(position.question(cohort.side, cohort, words, forms=_FORMS if tn else _FORMS[:2]))
    if not answer:
        return None
    if "successes" in answer:
        successes, strife, opportunity = (Given(answer).number(blank.name, 0, low=0, high=99) for blank in _KEPT)
        return dice.Roll(successes, strife, opportunity)
    if "ring" in answer:
        return _from_faces(answer, cohort, skill)
    if tn and (result := word(str(answer.get("result")))) in ("pass", "fail"):
        return dice.Roll((tn if result == "pass" else tn - 1) - cohort.extra_successes)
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
