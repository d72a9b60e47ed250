"""Warnings: what is allowed, but probably not what the GM meant."""

from __future__ import annotations

from collections.abc import Iterator

from zonekit.games.konsei import words
from zonekit.games.konsei.design.effects import Filtered
from zonekit.games.konsei.design.encounter import Encounter
from zonekit.games.konsei.design.units import Unit
from zonekit.games.konsei.goal_advice import range_of, unreachable_goals
from zonekit.games.konsei.rules import movement
from zonekit.games.konsei.rules.entries import builtin_entries, trait_sets
from zonekit.games.konsei.rules.opening import set_out
from zonekit.games.konsei.rules.position import Position
from zonekit.games.konsei.rules.sheets import ALLIES, ENEMIES, NOBODY, SIDES
from zonekit.model.findings import Finding, warning
from zonekit.names import suggest

_RANGES = {
    "minion": {"wounds": (1, 1), "defense": (9, 12), "size": (3, 6)},
    "veteran": {"wounds": (2, 3), "size": (3, 6)},
    "elite": {"wounds": (3, 4), "defense": (13, 15), "energy": (8, 12)},
}
_OF_THE_MOMENT = ("charging", "engaging", "taught", "boss", "squad", "lightly armoured", "building", "yoma")


def advise(encounter: Encounter) -> Iterator[Finding]:
    b = set_out(Position, encounter)
    ranges = {unit.number: range_of(b, unit) for unit in b.units if unit.sheet.fights and not unit.out}
    yield from _sides(b)
    yield from _zones(b, ranges)
    yield from _links(b)
    yield from unreachable_goals(b)
    for number, unit in enumerate(encounter.units):
        yield from _figures(b, unit, number)
    yield from _traits(b)


def _sides(b: Position) -> Iterator[Finding]:
    coming = {unit.side for unit in b.book.encounter.arrivals()}
    for side in (ALLIES, ENEMIES):
        if SIDES[side] not in coming and not any(unit.side == side and unit.sheet.fights for unit in b.units):
            yield warning(f"The {SIDES[side]} have nobody who can fight, so a battle would end at once. Add units.")


def _zones(b: Position, ranges: dict[int, set[int]]) -> Iterator[Finding]:
    t, encounter = b.terrain, b.book.encounter
    reached = set().union(*ranges.values()) if ranges else {z for z in t.inside if t.hops(t.inside[0])[z] >= 0}
    party = [unit for unit in b.units if unit.side == ALLIES and unit.sheet.leader]
    exorcist = any("exorcism novice" in unit.kit.traits for unit in party)
    changes = [change for event in encounter.events for change in event.do]
    opened = {end for change in changes for link in change.open_link for end in link.zones}
    for z, zone in enumerate(encounter.zones):
        if len(zone.gimmicks) > 2:
            yield warning(
                f"It has {len(zone.gimmicks)} gimmicks, and the book advises two at most. Drop one.", "zones", z
            )
        if z in t.outsides and ranges and z not in reached:
            yield warning(
                "Nobody can enter this Outside. Add a shinobi or a tengu, or give it another type.", "zones", z
            )
        elif z not in reached and z not in t.outsides:
            yield warning("Nobody can reach this zone. Link it to the rest of the map.", "zones", z)
        elif z in t.inside and len(t.inside) > 1 and not t.near[z] and zone.name not in opened:
            yield warning("No way leads to or from this zone. Link it to the rest of the map.", "zones", z)
        if "haunted" in t.tags[z] and not _haunted(b, z):
            yield warning("The book has 1 to 3 yoma live in an Interface, and this has none. Add some.", "zones", z)
        if party and not exorcist and any("taint" in rule.tags for rule in t.rules[z]):
            yield warning(
                "It has Spiritual Taint, and nobody in the party knows Exorcism. Add an exorcist.", "zones", z
            )
        for each in t.here[z]:
            if b.book.entries[each.name].spec.on == "link" and each.other == NOBODY:
                yield warning(
                    f"{words.titled(each.name)} has no free link to stand on, so it only gives cover.", "zones", z
                )
        if "several" in t.tags[z] and len(t.cores) < 2:
            yield warning("It is typed as one of several Cores, but is the only one. Add another.", "zones", z)


def _haunted(b: Position, z: int) -> bool:
    units = (*b.book.encounter.units, *b.book.encounter.arrivals())
    return any("yoma" in unit.tags and unit.zone == b.zone_name(z) for unit in units)


def _links(b: Position) -> Iterator[Finding]:
    for number, link in enumerate(b.book.encounter.links):
        for each in link.gimmicks:
            for rule in b.book.rules(each.name):
                if rule.verb and rule.verb != "defense" and rule.subjects.isdisjoint(("enter", "cross")):
                    text = "Only its costs, bans on entry, cover and timed effects work on a link"
                    yield warning(f"{words.titled(each.name)}: {text}. Put it on a zone for the rest.", "links", number)
                    break


def _figures(b: Position, unit: Unit, number: int) -> Iterator[Finding]:
    """A template's own figures are left alone: only what differs from it is the GM's doing."""
    template = b.book.scope.templates.get(unit.template or "", {})
    ranges = dict(_RANGES.get(unit.rank, {}))
    if unit.rank == "lord" and unit.side == "enemies":
        ranges = {"wounds": (6, 10)} | ({"energy": (12, 15)} if "yoma" in unit.tags else {})
    if unit.rank == "elite" and "yoma" in unit.tags:
        ranges["energy"] = (8, 11)
    if "yoma" not in unit.tags:
        ranges |= dict.fromkeys(words.ATTRIBUTES, (-3, 3))
    for name, (low, high) in ranges.items():
        value = b.units[number].sheet.size if name == "size" else getattr(unit, name)
        if (
            value is not None
            and not low <= value <= high
            and str(value) != str(template.get(name))
            and (name, value) != ("size", 1)
        ):
            usual = str(low) if low == high else f"{low} to {high}"
            whose = "people" if name in words.ATTRIBUTES else f"the rank {unit.rank}"
            yield warning(f"{value} is outside the book's range for {whose}, which is {usual}.", "units", number, name)
    if (
        unit.class_
        and unit.class_ not in words.CLASSES
        and (near := suggest(unit.class_, words.CLASSES)).startswith("Did")
    ):
        yield warning(f'No rule knows the class "{unit.class_}". {near}', "units", number, "class")
    if unit.commander and unit.class_ in words.INDIVIDUALS:
        text = f"In the book a {unit.class_} acts by itself, and takes no orders. Remove `commander`."
        yield warning(text, "units", number, "commander")
    elif unit.commander and unit.energy is not None and "energy" not in template:
        yield warning(
            "A squad with a commander spends the commander's Energy, so its own is not used.", "units", number, "energy"
        )
    if unit.wounds_left == 0:
        yield warning("It has no Wounds left, so it starts the fight down. Give it some.", "units", number)
    kit, z = b.units[number].kit, b.units[number].zone
    if "mounted" in kit.traits and (ban := movement.going(b.terrain, kit, z, z).ban):
        yield warning(f"It starts mounted where no rider can go: {ban.label}.", "units", number)


def _traits(b: Position) -> Iterator[Finding]:
    """A filter on a trait that nothing has is most likely misspelt."""
    encounter, book = b.book.encounter, b.book
    units = [*encounter.units, *encounter.arrivals()]
    known = {*_OF_THE_MOMENT, *SIDES, *words.RANKS, *words.CLASSES, *book.entries, *book.scope.templates}
    known |= {trait for name in words.WEAPONS for trait in words.weapon_traits(name)}
    known |= {f"{skill} {level}" for skill in words.SKILLS for level in words.LEVELS}
    known |= {trait for unit in units for trait in book.sheet(unit).traits}
    known |= {trait for e in builtin_entries().values() for line in e.lines for trait in _used(line.effect)}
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
