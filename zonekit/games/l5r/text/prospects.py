"""All that a battle has or can yet bring."""

from typing import NamedTuple

from zonekit.games.l5r import numbers, terms
from zonekit.games.l5r.design.encounter import Encounter
from zonekit.games.l5r.design.events import Change
from zonekit.games.l5r.state import Position
from zonekit.model.words import SIDES
from zonekit.play.kit import events
from zonekit.play.kit.board import Viewer


class Prospects(NamedTuple):
    """The first three are as far as the viewer knows. The others are for the GM alone."""

    qualities: frozenset[str]
    fortifications: frozenset[str]
    has_hidden: bool  # leaders
    objectives: frozenset[str]  # the kinds that are open to some side
    has_events: bool  # that come by the round
    has_triggers: bool
    has_clock_goals: bool
    has_fatigue: bool


def prospects(position: Position, viewer: Viewer) -> Prospects:
    encounter, board, is_gm = position.encounter, position.board, viewer is None
    places = [place for place in board.places if place.known_to(viewer)]
    qualities = {name for place in places for name in place.qualities}
    forts = {place.fortification for place in places}
    to_come = events.to_come(position)
    # What a table may bring is behind the screen.
    public = (
        change for number in to_come if events.is_public(position, number) for change in encounter.events[number].do
    )
    for change in (*encounter.changes(to_come), *_entries(encounter)) if is_gm else public:
        if is_gm or (change.change_zone and board.knows(viewer, change.change_zone)):
            by_feature = terms.FEATURES.get(change.feature or "", ())
            qualities.update(by_feature if change.qualities is None else change.qualities)
            forts.add(change.fortification or "none")
    forts.discard("none")
    kinds = _open_kinds(encounter)
    hidden = [cohort.hidden for cohort in position.cohorts.values() if is_gm or cohort.side == viewer]
    hidden += [leader.hidden for leader in encounter.arrivals() if is_gm]
    can_tire = not all(army.stated.tireless for army in position.armies.values())
    return Prospects(
        frozenset(qualities),
        frozenset(forts),
        has_hidden=any(hidden),
        objectives=kinds if forts else kinds - {terms.CAPTURE},
        has_events=any(not encounter.events[number].when for number in to_come),
        has_triggers=any(encounter.events[number].when for number in to_come),
        has_clock_goals=any(map(encounter.clock_goals, SIDES)),
        has_fatigue=can_tire and position.house.round_limit >= numbers.FATIGUE_ROUND,
    )


def _entries(encounter: Encounter) -> list[Change]:
    """The GM may roll on any table."""
    return [change for table in encounter.tables for entry in table.entries.values() for change in entry.do]


def _open_kinds(encounter: Encounter) -> frozenset[str]:
    closed = {(plan.side, plan.objective) for plan in encounter.objectives if not plan.open}
    planned = {plan.pursue for plan in encounter.objectives if plan.open}
    return frozenset(
        kind
        for kind in terms.OBJECTIVES
        if kind in planned or any((side, terms.Objective(kind)) not in closed for side in SIDES)
    )
