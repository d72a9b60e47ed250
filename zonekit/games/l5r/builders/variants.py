"""Encounters that differ from one in a single way, for tuning it and for weighing its parts."""

from collections.abc import Iterator

from zonekit.games.l5r.builders.muster import armies_with, restated, spare_names, stated_list, without_leaders
from zonekit.games.l5r.design.encounter import Encounter
from zonekit.games.l5r.design.parts import Leader
from zonekit.games.l5r.numbers import MOST_RANK
from zonekit.model.repairs import without_misfits
from zonekit.play.kit.game import Adjustment, Shift
from zonekit.play.kit.words import in_full


def adjustments(encounter: Encounter, harder: bool) -> Iterator[Adjustment]:
    encounter = without_misfits(encounter)
    step, army, foes = 1 if harder else -1, encounter.army("enemies"), encounter.leaders("enemies")
    for name in ("strength", "discipline"):
        if (new := (old := getattr(army, name)) + 5 * step) >= 5:
            armies = armies_with(encounter, "enemies", **{name: new})
            shift = Shift(army.title, name, old, new, name + " {old} → {new}")
            yield Adjustment(str(shift), restated(encounter, armies=armies), shift)
    # Stated, so that a change of Command does not hand the army to another leader.
    commander = encounter.commander("enemies")
    led = restated(encounter, armies=armies_with(encounter, "enemies", commander=commander and commander.name))
    for leader in foes:
        for name, low in (("ring", 1), ("tactics", 0), ("command", 0)):
            if low <= (new := (old := getattr(leader, name)) + step) <= max(MOST_RANK, old):
                shift = Shift(leader.name, name, old, new, name.title() + " {old} → {new}")
                yield Adjustment(str(shift), led.with_unit(leader.name, **{name: new}), shift)
    if not harder:
        yield from (_without(encounter, leader) for leader in foes if leader is not commander)
    elif commander:
        name = next(spare_names(encounter, set()))
        extra = {"name": name, "side": "enemies", "zone": commander.zone, "template": "sergeant", "cohort": "infantry"}
        units = [*stated_list(encounter, "units"), extra]
        shift = Shift.unit(name, "sergeant", commander.zone, added=True)
        yield Adjustment(f"Add {name}, a sergeant of infantry, in {commander.zone}", restated(led, units=units), shift)


def omissions(encounter: Encounter) -> Iterator[Adjustment]:
    encounter = without_misfits(encounter)
    for zone in encounter.zones:
        if zone.terrain:
            what = f"the {zone.feature}" if zone.feature != "none" else "the terrain"
            yield Adjustment(f"Without {what} in {zone.name}", encounter.with_zone(zone.name, qualities="none"))
        if zone.fortification != "none":
            yield Adjustment(f"Without the {zone.fortification} in {zone.name}", _unfortified(encounter, zone.name))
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
