"""A mass battle made larger, sharper or longer by degrees, for fitting it to a party."""

from itertools import cycle, islice

from zonekit.games.l5r.builders import dials, strength
from zonekit.games.l5r.builders.muster import restated, spare_names, stated_list, unique_foes, without_leaders
from zonekit.games.l5r.design.encounter import Encounter
from zonekit.play.kit.dials import shares, turned
from zonekit.play.kit.game import Scale, Scaled

_MOST_LEADERS = 8
_GOALS = ("task", "rival task")
_ARMY = ("strength", "discipline")
# Each pass turns these dials by one step. The leaders' figures count for much, so they come seldom.
_PASSES = (
    *(_GOALS, _ARMY, ("tactics",), _GOALS, _ARMY, _GOALS, ("command",), _GOALS, _ARMY, _GOALS, ("ring",)),
    *(_GOALS, _ARMY, ("wave", "deadline", "wait"), _GOALS, ("tactics",), _GOALS, _ARMY, ("command",), _GOALS),
    *(_ARMY, ("ring",), _GOALS, ("wave", "deadline", "wait"), _GOALS, _ARMY, _GOALS, _ARMY),
)
_PARTS = 2  # the steps of one pass
_HASTE = 3  # steps


def first_guess(encounter: Encounter, difficulty: str) -> Scale:
    """A recipe has as many leaders as the party already. Only a fight with a goal of its own is measured."""
    if not any(goal.wins for goal in encounter.objectives):
        return Scale()
    spare = len(encounter.leaders("enemies")) - len(unique_foes(encounter))
    wanted = strength.RATIOS[difficulty]
    return Scale(min(range(-spare, 2), key=lambda more: abs(strength.ratio(_sized(encounter, more)) - wanted)))


def scaled(encounter: Encounter, scale: Scale) -> Scaled:
    sized = dials.with_commander_stated(_sized(encounter, scale.numbers))
    values = {dial: dial.value for dial in (*dials.of_army(sized), *dials.of_leaders(sized), *dials.of_story(sized))}
    # A mass battle has no length to keep to. In haste the goals grow harder, so that fewer foes are needed.
    for dial in values:
        values[dial] = dial.within(dial.value + dial.harder * scale.haste * _HASTE * (dial.kind in _GOALS))
    # Against a goal that wins, the enemy army's limits are there only to outlast it.
    is_raced = any(goal.wins for goal in encounter.objectives)
    passes = [kinds for kinds in _PASSES if kinds != (_ARMY if is_raced else _GOALS)]
    for kinds, share in zip(passes, shares(scale.figures, _PARTS), strict=False):
        for dial in share([dial for dial in values if dial.kind in kinds]):
            values[dial] = dial.within(values[dial] + (dial.harder if scale.figures > 0 else -dial.harder))
    result, shifts = turned(sized, values)
    before, after = ({each.name: each for each in fight.leaders("enemies")} for fight in (encounter, result))
    changes = [f"Leave out {name}" for name in before if name not in after]
    changes += [f"Add {name} in {each.zone}" for name, each in after.items() if name not in before]
    return Scaled(result, (*changes, *map(str, shifts)))


def _sized(encounter: Encounter, more: int) -> Encounter:
    """The last to be listed go first. Those who are added are like the least of those who are there."""
    foes, unique = encounter.leaders("enemies"), unique_foes(encounter)
    if more < 0:
        lists = without_leaders(encounter, set([each.name for each in foes if each.name not in unique][more:]))
        return restated(encounter, **lists)
    posts = islice(cycle(each.zone for each in reversed(foes)), max(0, min(more, _MOST_LEADERS - len(foes))))
    recruits = [
        {"name": name, "side": "enemies", "zone": zone, "template": foes[-1].template or "sergeant", "cohort": cohort}
        for zone, name, cohort in zip(posts, spare_names(encounter, set()), cycle(("infantry", "cavalry")), strict=False)
    ]
    return restated(encounter, units=[*stated_list(encounter, "units"), *recruits])
