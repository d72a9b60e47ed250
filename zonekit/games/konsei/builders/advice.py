"""Warnings: what is allowed, but probably not what the GM meant."""

from collections.abc import Iterator

from zonekit.games.konsei import terms
from zonekit.games.konsei.actions.opening import set_out
from zonekit.games.konsei.builders.goal_advice import range_of, unreachable_goals
from zonekit.games.konsei.design.effects import Effect, Filtered
from zonekit.games.konsei.design.encounter import Encounter
from zonekit.games.konsei.design.units import Unit
from zonekit.games.konsei.numbers import HUMAN_ATTRIBUTES, LEVELS, RANGES, YOMA_ENERGY
from zonekit.games.konsei.rules import movement, objectives
from zonekit.games.konsei.state import ALLIES, ENEMIES, NOBODY, SIDES, WILD, Position, builtin_entries, trait_sets
from zonekit.games.konsei.text.prospects import cast_of, prospects
from zonekit.model.findings import Finding, warning
from zonekit.names import suggest
from zonekit.play.kit import advice
from zonekit.play.kit.advice import ClockGoal
from zonekit.play.kit.prose import an, joined, titled
from zonekit.play.kit.words import in_full

_OF_THE_MOMENT = ("charging", "engaging", "taught", "boss", "squad", "lightly armoured", "building", "yoma", "captive")


def advise(encounter: Encounter) -> Iterator[Finding]:
    position = set_out(Position, encounter)
    ranges = [range_of(position, unit) for unit in position.units if unit.sheet.fights and not unit.out]
    yield from _sides(position)
    yield from _zones(position, ranges)
    yield from _links(position)
    yield from unreachable_goals(position)
    for number, unit in enumerate(encounter.units):
        yield from _figures(position, unit, number)
    yield from _traits(position)
    yield from _clocks_and_tables(position)
    yield from _triggers(position)


def _sides(position: Position) -> Iterator[Finding]:
    coming = {unit.side for unit in position.encounter.arrivals()}
    for side in (ALLIES, ENEMIES):
        if SIDES[side] not in coming and not any(unit.side == side and unit.sheet.fights for unit in position.units):
            has_wild = side == ENEMIES and any(unit.side == WILD for unit in position.units)
            fix = "Wild creatures need not be beaten: make one an enemy." if has_wild else "Add units."
            yield warning(f"The {SIDES[side]} have nobody who can fight, so a battle would end at once. {fix}")


def _zones(position: Position, ranges: list[set[int]]) -> Iterator[Finding]:
    for zone, stated in enumerate(position.encounter.zones):
        if len(stated.gimmicks) > 2:
            text = f"It has {len(stated.gimmicks)} gimmicks, and the book advises two at most. Drop one."
            yield warning(text, "zones", zone)
        for text in (*_ways_to(position, zone, ranges), *_contents(position, zone)):
            yield warning(text, "zones", zone)


def _ways_to(position: Position, zone: int, ranges: list[set[int]]) -> Iterator[str]:
    terrain, changes = position.terrain, position.encounter.changes()
    opened = any(position.zone_name(zone) in link.zones for change in changes for link in change.open_link)
    reached = any(zone in each for each in ranges)
    if zone in terrain.outsides:
        if ranges and not reached:
            yield "Nobody can enter this Outside. Add a shinobi or a tengu, or give it another type."
    elif not (reached if ranges else terrain.hops(terrain.inside[0])[zone] >= 0):
        yield "Nobody can reach this zone. Link it to the rest of the map."
    elif len(terrain.inside) > 1 and not terrain.near[zone] and not opened:
        yield "No way leads to or from this zone. Link it to the rest of the map."


def _contents(position: Position, zone: int) -> Iterator[str]:
    terrain, units = position.terrain, (*position.encounter.units, *position.encounter.arrivals())
    has_yoma = any("yoma" in unit.tags and unit.zone == position.zone_name(zone) for unit in units)
    if "haunted" in terrain.tags[zone] and not has_yoma:
        yield "The book has 1 to 3 yoma live in an Interface, and this has none. Add some."
    party = [unit for unit in position.units if unit.side == ALLIES and unit.sheet.leader]
    exorcist = any("exorcism novice" in unit.loadout.traits for unit in party)
    if party and not exorcist and any("taint" in rule.tags for rule in terrain.rules[zone]):
        yield "It has Spiritual Taint, and nobody in the party knows Exorcism. Add an exorcist."
    for each in terrain.here[zone]:
        if terrain.spec(each).on == "link" and each.other == NOBODY:
            yield f"{titled(each.name)} has no free link to stand on, so it only gives cover."
    if "several" in terrain.tags[zone] and len(terrain.cores) < 2:
        yield "It is typed as one of several Cores, but is the only one. Add another."


def _links(position: Position) -> Iterator[Finding]:
    for number, link in enumerate(position.encounter.links):
        for each in link.gimmicks:
            for rule in position.book.rules(each.name):
                if (
                    rule.verb
                    and rule.verb != "defense"
                    and rule.subjects.isdisjoint(("enter", "cross", "melee across"))
                ):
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
        is_stated = value is not None and str(value) != str(template.get(name)) and (name, value) != ("size", 1)
        if is_stated and not low <= value <= high:
            usual = str(low) if low == high else f"{low} to {high}"
            whose = "people" if name in terms.ATTRIBUTES else f"the rank {unit.rank}"
            yield warning(f"{value} is outside the book's range for {whose}, which is {usual}.", "units", number, name)
    near = suggest(unit.class_, terms.CLASSES) if unit.class_ and unit.class_ not in terms.CLASSES else ""
    if near.startswith("Did"):
        yield warning(f'No rule knows the class "{unit.class_}". {near}', "units", number, "class")
    if unit.commander and unit.class_ in terms.INDIVIDUALS:
        text = f"In the book {an(unit.class_)} acts by itself, and takes no orders. Remove `commander`."
        yield warning(text, "units", number, "commander")
    elif unit.commander and unit.energy is not None and "energy" not in template:
        text = "A squad with a commander spends the commander's Energy, so its own is not used."
        yield warning(text, "units", number, "energy")
    if unit.wounds_left == 0:
        yield warning("It has no Wounds left, so it starts the fight down. Give it some.", "units", number)
    loadout, zone = position.units[number].loadout, position.units[number].zone
    if "mounted" in loadout.traits and (ban := movement.move_terms(position.terrain, loadout, zone, zone).ban):
        yield warning(f"It starts mounted where no rider can go: {ban.name}.", "units", number)


def _clocks_and_tables(position: Position) -> Iterator[Finding]:
    encounter = position.encounter
    found = prospects(position, position.terrain, cast_of(position, gm=True), in_full, gm=True)
    goals = [
        ClockGoal(number, part, part.by_round or whole.by_round)
        for number, whole in enumerate(encounter.objectives)
        for part in whole.parts()
        if part.full or part.clock
    ]
    effects = [change for change in found.changes if isinstance(change, Effect)]
    # The last lull brings on the events of the round after it.
    goals = [goal._replace(last_round=goal.last_round and goal.last_round + 1) for goal in goals]
    yield from advice.advise(encounter, others=effects, goals=goals, last_round=position.house.round_limit + 1)
    names = position.book.names("zone", "link")
    for number, table in enumerate(encounter.tables):
        for faces, entry in table.entries.items() if table.name in found.tables else ():
            for text in (each for each in entry.changes(position.book.scope) if isinstance(each, str)):
                if len(text.split()) <= 3 and (near := suggest(text, names)).startswith("Did"):
                    problem = f'"{text}" is no gimmick, so it will only be read aloud. {near}'
                    yield warning(problem, "tables", number, "entries", faces)


def _triggers(position: Position) -> Iterator[Finding]:
    for number, trigger in position.book.triggers.items():
        if trigger.kind == "wounded" and objectives.met(position, trigger):
            problem = f"{joined(trigger.spec.wounded)} starts with no more Wounds than that, so this happens at once."
            yield warning(f"{problem} Lower `to`.", "events", number)
        changes = position.encounter.events[number].do
        if trigger.spec.wounded[1:] and any(change.becomes or change.withdraw for change in changes):
            problem = f"This waits for all of {joined(trigger.spec.wounded)}, so one of them may fall first."
            yield warning(f"{problem} Give each an event of its own.", "events", number)


def _traits(position: Position) -> Iterator[Finding]:
    """A filter on a trait that nothing has is most likely misspelt."""
    encounter, book = position.encounter, position.book
    units = [*encounter.units, *encounter.arrivals()]
    known = {*_OF_THE_MOMENT, *SIDES, *terms.RANKS, *terms.CLASSES, *book.entries, *book.scope.templates}
    known |= {trait for name in terms.WEAPONS for trait in terms.weapon_traits(name)}
    known |= {f"{skill} {level}" for skill in terms.SKILLS for level in LEVELS}
    known |= {trait for unit in units for trait in book.sheet(unit).traits}
    lines = (line for entry in builtin_entries(book.scope.catalog).values() for line in entry.lines)
    known |= {trait for line in lines for trait in _used(line.effect)}
    homebrew = [(*each.effects, *each.placement, *each.removal) for each in encounter.gimmicks]
    for section, items in (("gimmicks", homebrew), ("events", [event.do for event in encounter.events])):
        for number, parts in enumerate(items):
            for trait in sorted({trait for part in parts for trait in _used(part)} - known):
                near = suggest(trait, sorted(known))
                advice = near if near.startswith("Did") else "Give it as a tag."
                yield warning(f'No unit has the trait "{trait}". {advice}', section, number)


def _used(part: Filtered) -> set[str]:
    return set().union(*trait_sets((*part.only, *part.except_)))
