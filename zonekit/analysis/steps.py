"""The steps from an encounter to a tuned one, kept so that none of them undoes another."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from zonekit.analysis.trials import Trial
from zonekit.play.kit.game import Adjustment, Shift

Steps = tuple[Adjustment, ...]


def listed(steps: Steps) -> tuple[str, ...]:
    """A line for each change. The steps of one figure make one line, from its first value to its last."""
    lines = []
    for _, together in groupby(steps, _line_of):
        first, *rest = together
        last = rest[-1].shift if rest else None
        lines.append(str(last._replace(old=first.shift.old)) if first.shift and last else first.text)
    return tuple(lines)


def _line_of(step: Adjustment) -> object:
    """Equal for steps that move one figure of one subject. Any other step has a line to itself."""
    if step.shift and step.shift.wording:
        return step.shift.subject, step.shift.figure
    return id(step)


def extended(start: Trial, steps: Steps, step: Adjustment) -> Steps | None:
    """With one more step, or without the earlier one that it takes back. None if the rest cannot then be taken."""
    if not (shift := step.shift):
        return (*steps, step)
    earlier = [(at, each.shift) for at, each in enumerate(steps) if each.shift and _add_up(each.shift, shift)]
    if earlier and earlier[-1][1].old == shift.new:
        at, undone = earlier[-1]
        wanted = [*steps[:at], *steps[at + 1 :]] if shift.wording else _apart_from(undone.subject, steps)
    elif earlier and shift.wording:
        at = earlier[-1][0] + 1
        wanted = [*steps[:at], step, *steps[at:]]
    else:
        wanted = [*(steps if shift.wording else _apart_from(shift.subject, steps)), step]
    return retaken(start, wanted, (*steps, step))


def _add_up(one: Shift, other: Shift) -> bool:
    """Units of one kind in one zone stand in for each other, whatever their names."""
    return one.figure == other.figure and (one.subject == other.subject or not one.wording)


def _apart_from(subject: str, steps: Steps) -> list[Adjustment]:
    return [step for step in steps if not step.shift or step.shift.subject != subject]


def retaken(start: Trial, wanted: Sequence[Adjustment], taken: Steps) -> Steps | None:
    """Take the steps again from where they part from those `taken`, so that the encounter is just what they say.

    None if one of them is no longer on offer.
    """
    steps: Steps = ()
    for at, step in enumerate(wanted):
        if at < len(taken) and all(new is old for new, old in zip(wanted[: at + 1], taken, strict=False)):
            steps += (step,)
            continue
        encounter = steps[-1].encounter if steps else start.unscripted
        offers = (each for harder in (True, False) for each in start.start.game.adjustments(encounter, harder))
        if (found := next((each for each in offers if each.text == step.text), None)) is None:
            return None
        steps += (found,)
    return steps
