"""Encounters that differ from one in a single way, for tuning it and for weighing its parts."""

from collections.abc import Iterator

from zonekit.games.l5r.builders import dials
from zonekit.games.l5r.builders.muster import (
    armies_with,
    restated,
    spare_names,
    stated_list,
    unique_foes,
    without_leaders,
)
from zonekit.games.l5r.design.encounter import Encounter
from zonekit.games.l5r.design.parts import Leader
from zonekit.model.repairs import without_misfits
from zonekit.play.kit.dials import steps
from zonekit.play.kit.game import Adjustment, Shift
from zonekit.play.kit.words import in_full


def adjustments(encounter: Encounter, harder: bool) -> Iterator[Adjustment]:
    encounter = without_misfits(encounter)
    led, foes = dials.with_commander_stated(encounter), encounter.leaders("enemies")
    commander, unique = encounter.commander("enemies"), unique_foes(encounter)
    yield from steps(encounter, dials.of_army(encounter), harder)
    yield from steps(led, dials.of_leaders(led), harder)
    yield from steps(encounter, dials.of_story(encounter), harder)
    if not harder:
        yield from (_without(encounter, leader) for leader in foes if leader.name not in unique)
    elif commander:
        name = next(spare_names(encounter, set()))
        extra = {"name": name, "side": "enemies", "zone": commander.zone, "template": "sergeant", "cohort": "infantry"}
        units = [*stated_list(encounter, "units"), extra]
        shift = Shift.unit(name, "sergeant", commander.zone, added=True)
        yield Adjustment(f"Add {name}, a sergeant of infantry, in {commander.zone}", restated(led, units=units), shift)


def omissions(encounter: Encounter) -> Iterator[Adjustment]:
    encounter = without_misfits(encounter)
    for number, zone in enumerate(encounter.zones):
        place = "zones", number
        if zone.terrain:
            what = f"the {zone.feature}" if zone.feature != "none" else "the terrain"
            yield Adjustment(
                f"Without {what} in {zone.name}", encounter.with_zone(zone.name, qualities="none"), ground=place
            )
        if zone.fortification != "none":
            yield Adjustment(
                f"Without the {zone.fortification} in {zone.name}", _unfortified(encounter, zone.name), ground=place
            )
    if len(foes := encounter.leaders("enemies")) > 1:
        yield from (_without(encounter, leader) for leader in foes)
    events = stated_list(encounter, "events")
    for index, event in enumerate(encounter.events):
        names = {leader.name for leader in event.arrivals()}
        rest = restated(encounter, events=events[:index] + events[index + 1 :], **without_leaders(encounter, names))
        what = " and ".join(sorted(names))
        if event.round and not event.every:
            yield Adjustment(f"Without {what or 'the event'} in round {event.round}", rest)
        else:
            yield Adjustment(f"Without {what or event.title(index)} ({in_full(event.cue())})", rest)


def _without(encounter: Encounter, leader: Leader) -> Adjustment:
    lists = without_leaders(encounter, {leader.name})
    if encounter.army("enemies").commander == leader.name:
        lists["armies"] = armies_with(encounter, "enemies", commander=None)
    shift = Shift.unit(leader.name, leader.template or leader.name, leader.zone, added=False)
    return Adjustment(f"Without {leader.name}", restated(encounter, **lists), shift)


def _unfortified(encounter: Encounter, zone: str) -> Encounter:
    stated = zip(encounter.objectives, stated_list(encounter, "objectives"), strict=True)
    changed = restated(encounter, objectives=[entry for objective, entry in stated if objective.zone != zone])
    for leader in encounter.units:
        if leader.fortified and leader.zone == zone:
            changed = changed.with_unit(leader.name, fortified=False)
    return changed.with_zone(zone, fortification="none")
