"""Warnings: what is allowed, but probably not what the GM meant."""

from collections.abc import Iterator

from zonekit.games.konsei import terms
from zonekit.games.konsei.actions.opening import set_out
from zonekit.games.konsei.builders.goal_advice import range_of, unreachable_goals
from zonekit.games.konsei.design.effects import Filtered
from zonekit.games.konsei.design.encounter import Encounter
from zonekit.games.konsei.design.units import Unit
from zonekit.games.konsei.numbers import HUMAN_ATTRIBUTES, LEVELS, RANGES, YOMA_ENERGY
from zonekit.games.konsei.rules import movement
from zonekit.games.konsei.state import ALLIES, ENEMIES, SIDES, Position, builtin_entries, trait_sets
from zonekit.model.findings import Finding, warning
from zonekit.names import suggest
from zonekit.play.kit.codec import NOBODY
from zonekit.play.kit.prose import titled

_OF_THE_MOMENT = ("charging", "engaging", "taught", "boss", "squad", "lightly armoured", "building", "yoma")


def advise(encounter: Encounter) -> Iterator[Finding]:
    position = set_out(Position, encounter)
    ranges = {unit.number: range_of(position, unit) for unit in position.units if unit.sheet.fights and not unit.out}
    yield from _sides(position)
    yield from _zones(position, ranges)
    yield from _links(position)
    yield from unreachable_goals(position)
    for number, unit in enumerate(encounter.units):
        yield from _figures(position, unit, number)
    yield from _traits(position)


def _sides(position: Position) -> Iterator[Finding]:
    coming = {unit.side for unit in position.book.encounter.arrivals()}
    for side in (ALLIES, ENEMIES):
        if SIDES[side] not in coming and not any(unit.side == side and unit.sheet.fights for unit in position.units):
            yield warning(f"The {SIDES[side]} have nobody who can fight, so a battle would end at once. Add units.")


def _zones(position: Position, ranges: dict[int, set[int]]) -> Iterator[Finding]:
    terrain, encounter = position.terrain, position.book.encounter
    reached = (
        set().union(*ranges.values())
        if ranges
        else {zone for zone in terrain.inside if terrain.hops(terrain.inside[0])[zone] >= 0}
    )
    party = [unit for unit in position.units if unit.side == ALLIES and unit.sheet.leader]
    exorcist = any("exorcism novice" in unit.loadout.traits for unit in party)
    changes = [change for event in encounter.events for change in event.do]
    opened = {end for change in changes for link in change.open_link for end in link.zones}
    for zone, stated in enumerate(encounter.zones):
        if len(stated.gimmicks) > 2:
            yield warning(
                f"It has {len(stated.gimmicks)} gimmicks, and the book advises two at most. Drop one.", "zones", zone
            )
        if zone in terrain.outsides and ranges and zone not in reached:
            yield warning(
                "Nobody can enter this Outside. Add a shinobi or a tengu, or give it another type.", "zones", zone
            )
        elif zone not in reached and zone not in terrain.outsides:
            yield warning("Nobody can reach this zone. Link it to the rest of the map.", "zones", zone)
        elif (
            zone in terrain.inside and len(terrain.inside) > 1 and not terrain.near[zone] and stated.name not in opened
        ):
            yield warning("No way leads to or from this zone. Link it to the rest of the map.", "zones", zone)
        if "haunted" in terrain.tags[zone] and not _haunted(position, zone):
            yield warning("The book has 1 to 3 yoma live in an Interface, and this has none. Add some.", "zones", zone)
        if party and not exorcist and any("taint" in rule.tags for rule in terrain.rules[zone]):
            yield warning(
                "It has Spiritual Taint, and nobody in the party knows Exorcism. Add an exorcist.", "zones", zone
            )
        for each in terrain.here[zone]:
            if terrain.spec(each).on == "link" and each.other == NOBODY:
                yield warning(
                    f"{titled(each.name)} has no free link to stand on, so it only gives cover.", "zones", zone
                )
        if "several" in terrain.tags[zone] and len(terrain.cores) < 2:
            yield warning("It is typed as one of several Cores, but is the only one. Add another.", "zones", zone)


def _haunted(position: Position, zone: int) -> bool:
    units = (*position.book.encounter.units, *position.book.encounter.arrivals())
    return any("yoma" in unit.tags and unit.zone == position.zone_name(zone) for unit in units)


def _links(position: Position) -> Iterator[Finding]:
    for number, link in enumerate(position.book.encounter.links):
        for each in link.gimmicks:
            for rule in position.book.rules(each.name):
                if rule.verb and rule.verb != "defense" and rule.subjects.isdisjoint(("enter", "cross")):
                    text = "Only its costs, bans on entry, cover and timed effects work on a link"
                    yield warning(f"{titled(each.name)}: {text}. Put it on a zone for the rest.", "links", number)
                    break


def _figures(position: Position, unit: Unit, number: int) -> Iterator[Finding]:
    """A template's own figures are left alone: only what differs from it is the GM's doing."""
    template = position.book.scope.templates.get(unit.template or "", {})
    ranges = {name: span for name, span in RANGES.get(unit.rank, {}).items() if name != "attack"}
    if unit.rank == "lord":
        ranges = {"wounds": ranges["wounds"]} if unit.side == "enemies" else {}
    if "yoma" not in unit.tags:
        ranges |= dict.fromkeys(terms.ATTRIBUTES, HUMAN_ATTRIBUTES)
    elif ranges and unit.rank in YOMA_ENERGY:
        ranges["energy"] = YOMA_ENERGY[unit.rank]
    for name, (low, high) in ranges.items():
        value = position.units[number].sheet.size if name == "size" else getattr(unit, name)
        if (
            value is not None
            and not low <= value <= high
            and str(value) != str(template.get(name))
            and (name, value) != ("size", 1)
        ):
            usual = str(low) if low == high else f"{low} to {high}"
            whose = "people" if name in terms.ATTRIBUTES else f"the rank {unit.rank}"
            yield warning(f"{value} is outside the book's range for {whose}, which is {usual}.", "units", number, name)
    if (
        unit.class_
        and unit.class_ not in terms.CLASSES
        and (near := suggest(unit.class_, terms.CLASSES)).startswith("Did")
    ):
        yield warning(f'No rule knows the class "{unit.class_}". {near}', "units", number, "class")
    if unit.commander and unit.class_ in terms.INDIVIDUALS:
        text = f"In the book a {unit.class_} acts by itself, and takes no orders. Remove `commander`."
        yield warning(text, "units", number, "commander")
    elif unit.commander and unit.energy is not None and "energy" not in template:
        yield warning(
            "A squad with a commander spends the commander's Energy, so its own is not used.", "units", number, "energy"
        )
    if unit.wounds_left == 0:
        yield warning("It has no Wounds left, so it starts the fight down. Give it some.", "units", number)
    loadout, zone = position.units[number].loadout, position.units[number].zone
    if "mounted" in loadout.traits and (ban := movement.move_terms(position.terrain, loadout, zone, zone).ban):
        yield warning(f"It starts mounted where no rider can go: {ban.name}.", "units", number)


def _traits(position: Position) -> Iterator[Finding]:
    """A filter on a trait that nothing has is most likely misspelt."""
    encounter, book = position.book.encounter, position.book
    units = [*encounter.units, *encounter.arrivals()]
    known = {*_OF_THE_MOMENT, *SIDES, *terms.RANKS, *terms.CLASSES, *book.entries, *book.scope.templates}
    known |= {trait for name in terms.WEAPONS for trait in terms.weapon_traits(name)}
    known |= {f"{skill} {level}" for skill in terms.SKILLS for level in LEVELS}
    known |= {trait for unit in units for trait in book.sheet(unit).traits}
    known |= {
        trait
        for entry in builtin_entries(book.scope.catalog).values()
        for line in entry.lines
        for trait in _used(line.effect)
    }
    stated = [
        ("gimmicks", n, (*each.effects, *each.placement, *each.removal)) for n, each in enumerate(encounter.gimmicks)
    ]
    for section, number, parts in (*stated, *(("events", n, event.do) for n, event in enumerate(encounter.events))):
        for trait in sorted({trait for part in parts for trait in _used(part)} - known):
            near = suggest(trait, sorted(known))
            yield warning(
                f'No unit has the trait "{trait}". {near if near.startswith("Did") else "Give it as a tag."}',
                section,
                number,
            )


def _used(part: Filtered) -> set[str]:
    return set().union(*trait_sets((*part.only, *part.except_)))
