"""What is unwise in a valid encounter."""

from __future__ import annotations

from collections.abc import Iterator

from zonekit.games.l5r import terms
from zonekit.games.l5r.encounter import Encounter
from zonekit.games.l5r.ground import Ground, Path
from zonekit.model.findings import Finding, warning
from zonekit.model.words import SIDES, other

_LORE = {"cavalry": "survival", "mystics": "theology", "siege": "labor"}


def advise(encounter: Encounter) -> Iterator[Finding]:
    ground = Ground.of(encounter)
    for event in encounter.events:
        for effect in event.do:
            ground = ground.with_path(Path(effect.open_link)) if effect.open_link else ground
    yield from _map(encounter, ground)
    yield from _leaders(encounter)
    yield from _objectives(encounter, ground)
    for index, army in enumerate(encounter.armies):
        if army.casualties > army.strength or army.panic > army.discipline:
            yield warning("This army starts beaten. Lower its casualties or its panic.", "armies", index)
    for index, event in enumerate(encounter.events):
        if event.round > encounter.house_rules.round_limit:
            yield warning("This comes after the round limit, so it never happens. Bring it forward.", "events", index)
        for ends in (effect.cut_link for effect in event.do if effect.cut_link):
            if frozenset(ends) not in ground.paths:
                yield warning(f"{ends[0]} and {ends[1]} have no link to cut. Check the names.", "events", index)


def _map(encounter: Encounter, ground: Ground) -> Iterator[Finding]:
    starts = {side: [leader.zone for leader in encounter.leaders(side)] for side in SIDES}
    origins = [*starts["allies"], *starts["enemies"]] or [encounter.zones[0].name]
    reached = {zone for start in origins for zone in ground.distances(None, start)}
    for index, zone in enumerate(encounter.zones):
        if zone.name not in reached:
            yield warning("No cohort can reach this zone. Link it to another.", "zones", index)
        elif not ground.exits[None][zone.name] and len(encounter.zones) > 1:
            yield warning("No way leads to or from this zone. Link it to another.", "zones", index)
        if zone.feature == "none" and zone.qualities is None:
            yield warning(
                "It has no feature, so it counts as plain ground. Give it one, such as field.", "zones", index
            )
        if {"open", "entangling"} <= set(zone.terrain):
            yield warning("Open and Entangling pull against each other. Keep one.", "zones", index, "qualities")
    if not all(starts.values()):
        return

    def meet(on: Ground) -> bool:
        return any(not set(starts["enemies"]).isdisjoint(on.distances(None, zone)) for zone in starts["allies"])

    advancing = {each.side for each in encounter.units if (each.style or encounter.army(each.side).style) != "hold"}
    open_ways = Ground(ground.places, {ends: path for ends, path in ground.paths.items() if not path.hidden})
    if not meet(ground):
        yield warning("The armies cannot reach each other. Add a link between their ends of the map.")
    elif "enemies" not in advancing and not meet(open_ways):
        yield warning("The enemies hold beyond a hidden link, which tactics will not find. Let one of them advance.")
    if not advancing and set(starts["allies"]).isdisjoint(starts["enemies"]):
        yield warning("Every leader holds, so tactics will never close. Let one side advance.")


def _leaders(encounter: Encounter) -> Iterator[Finding]:
    for side in SIDES:
        if not encounter.leaders(side):
            yield warning(f"The {side} have no leader. Add one before you play.")
    for index, leader in enumerate(encounter.units):
        high = [name for name in ("ring", *terms.SKILLS) if (getattr(leader, name) or 0) > 5]
        if high:
            yield warning(f"Rings and skills stop at 5. Check {' and '.join(high)}.", "units", index)
        if (lore := _LORE.get(leader.cohort)) and leader.rank_in(lore) == 0 and leader.tactics + leader.command:
            yield warning(f"With no {lore.title()}, the cohort's ability adds nothing. Give it a rank.", "units", index)
        if leader.tactics + leader.command == 0:
            yield warning(
                "No Tactics and no Command. Give ranks or a template, or open the file as a recipe.", "units", index
            )


def _objectives(encounter: Encounter, ground: Ground) -> Iterator[Finding]:
    for index, each in enumerate(encounter.objectives):
        own = encounter.leaders(each.side)
        zone = each.zone or next((leader.zone for leader in encounter.units if leader.name == each.unit), None)
        if not each.open or not zone or not own:
            continue
        if not any(zone in ground.distances(None, leader.zone) for leader in own):
            target = f"{each.unit} in {zone}" if each.unit else zone
            yield warning(f"The {each.side} cannot reach {target}. Link it to their side.", "objectives", index)
        here = {leader.side for leader in encounter.units if leader.zone == each.zone}
        if here == {each.side}:
            advice = f"The {each.side} hold {each.zone} already: this waits until the {other(each.side)} take it."
            yield warning(advice, "objectives", index)
