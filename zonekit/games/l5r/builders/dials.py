"""The figures of a mass battle that fitting and tuning may change."""

from collections.abc import Iterator
from functools import partial

from zonekit.games.l5r.builders.muster import armies_with, restated, stated_list
from zonekit.games.l5r.design.encounter import Encounter
from zonekit.games.l5r.numbers import CUT_OFF_MOMENTUM, MOST_RANK
from zonekit.games.l5r.terms import CUT_OFF
from zonekit.model.stated import StatedItem, side_of
from zonekit.model.words import other
from zonekit.play.kit.dials import Dial, of_clocks, of_waves, refuse_dice, setter

_ARMY_STEP, _LARGEST_ARMY = 5, 999
_MOMENTUM_STEPS = 12  # a step is this part of what an objective needs


def with_commander_stated(encounter: Encounter) -> Encounter:
    """So that a change of Command does not hand the army to another leader."""
    commander = encounter.commander("enemies")
    return restated(encounter, armies=armies_with(encounter, "enemies", commander=commander and commander.name))


def of_army(encounter: Encounter) -> Iterator[Dial]:
    army = encounter.army("enemies")
    for name in ("strength", "discipline"):
        span, wording = (_ARMY_STEP, _LARGEST_ARMY), name + " {old} → {new}"
        yield Dial(army.title, name, getattr(army, name), span, wording, partial(_with_army, name), _ARMY_STEP)


def _with_army(figure: str, encounter: Encounter, value: int) -> Encounter:
    for army in stated_list(encounter, "armies"):
        refuse_dice(army if side_of(StatedItem(army)) == "enemies" else {}, [figure])
    return restated(encounter, armies=armies_with(encounter, "enemies", **{figure: value}))


def of_leaders(encounter: Encounter) -> Iterator[Dial]:
    for leader in encounter.leaders("enemies"):
        for name, low in (("ring", 1), ("tactics", 1), ("command", 0)):
            wording, train = name.title() + " {old} → {new}", partial(_with_leader, leader.name, name)
            yield Dial(leader.name, name, getattr(leader, name), (low, MOST_RANK), wording, train)


def _with_leader(name: str, figure: str, encounter: Encounter, value: int) -> Encounter:
    return encounter.with_unit(name, **{figure: value})


def of_story(encounter: Encounter) -> Iterator[Dial]:
    """The momentum that a winning objective states, the clocks that win, and when enemies arrive."""
    for number, goal in enumerate(encounter.objectives):
        if goal.wins and goal.momentum:
            step = CUT_OFF_MOMENTUM if goal.pursue == CUT_OFF else 1
            # A goal that takes more casualties than the army has would never decide.
            span = step, max(step, encounter.army(other(goal.side)).strength - _ARMY_STEP)
            step *= max(1, goal.momentum // step // _MOMENTUM_STEPS)
            kind, harder = ("task", step) if goal.side == "allies" else ("rival task", -step)
            subject, lengthen = f"The {goal.side}' {goal.objective}", setter(("objectives", number), "momentum")
            yield Dial(subject, kind, goal.momentum, span, "momentum {old} → {new}", lengthen, harder)
    yield from of_clocks(encounter, {goal.full: goal.side for goal in encounter.objectives if goal.full})
    yield from of_waves(encounter, lambda event: any(leader.side == "enemies" for leader in event.arrivals()))
