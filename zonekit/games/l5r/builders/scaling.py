"""A mass battle made larger, sharper or longer by degrees, for fitting it to a party."""

from itertools import cycle, islice

from zonekit.games.l5r.builders import dials
from zonekit.games.l5r.builders.muster import restated, spare_names, stated_list, unique_foes, without_leaders
from zonekit.games.l5r.design.encounter import Encounter
from zonekit.play.kit.dials import changes_between, in_passes, turned
from zonekit.play.kit.game import Scale, Scaled

_MOST_LEADERS, _FEWEST_IN_HASTE = 8, 3
_GOALS = ("task", "rival task")
_ARMY = ("strength", "discipline")
_TIMES = ("wave", "deadline", "wait")
# Each pass turns these dials by one step. The leaders' figures count for much, so they come seldom.
_PASSES = (
    *(_ARMY, ("tactics",), _GOALS, _ARMY, ("command",), _GOALS, _ARMY, ("ring",), _GOALS, _ARMY, ("tactics",)),
    *(_GOALS, _ARMY, _TIMES, _GOALS, _ARMY, ("command",), _GOALS, _ARMY, ("ring",), _TIMES, _GOALS, _ARMY),
)
_PARTS = 4  # the steps of one pass
_GROWTH, _MOST_GROWTH = 1.15, 10  # of a goal's momentum, at each step of size; and the most steps


def scaled(encounter: Encounter, scale: Scale) -> Scaled:
    """Where a goal states its momentum, that sets the size, and the enemy army's limits only have to outlast it."""
    is_raced = any(dial.kind in _GOALS for dial in dials.of_story(encounter))
    # Haste trades leaders for a harder goal, so that the party's army lasts until that decides.
    fewer = max(0, min(scale.haste, len(encounter.leaders("enemies")) - _FEWEST_IN_HASTE))
    sized = dials.with_commander_stated(_sized(encounter, -fewer if is_raced else scale.size))
    values = {dial: dial.value for dial in (*dials.of_army(sized), *dials.of_leaders(sized), *dials.of_story(sized))}
    growth = _GROWTH ** max(-_MOST_GROWTH, min(_MOST_GROWTH, scale.size))
    for dial in (each for each in values if each.kind in _GOALS):
        wanted = dial.value * growth if dial.harder > 0 else dial.value / growth
        values[dial] = dial.within(round(wanted / dial.span[0]) * dial.span[0])
    passes = [kinds for kinds in _PASSES if kinds != (_ARMY if is_raced else _GOALS)]
    for dial in in_passes(values, passes, scale.figures, _PARTS):
        values[dial] = dial.within(values[dial] + (dial.harder if scale.figures > 0 else -dial.harder))
    result, shifts = turned(sized, values)
    return Scaled(result, tuple(changes_between(encounter, result, shifts)))


def _sized(encounter: Encounter, more: int) -> Encounter:
    """The last to be listed go first. Those who are added are like the least of those who are there."""
    foes, unique = encounter.leaders("enemies"), unique_foes(encounter)
    if more < 0:
        spare = [each.name for each in reversed(foes) if each.name not in unique]
        return restated(encounter, **without_leaders(encounter, set(spare[:-more])))
    posts = islice(cycle(each.zone for each in reversed(foes)), max(0, min(more, _MOST_LEADERS - len(foes))))
    recruits = [
        {"name": name, "side": "enemies", "zone": zone, "template": foes[-1].template or "sergeant", "cohort": cohort}
        for zone, name, cohort in zip(
            posts, spare_names(encounter, set()), cycle(("infantry", "cavalry")), strict=False
        )
    ]
    return restated(encounter, units=[*stated_list(encounter, "units"), *recruits])
