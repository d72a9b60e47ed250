"""What a Scene tells the GM to keep in mind: what the next lull will do, and the rules in brief."""

from collections.abc import Iterator

from zonekit.games.konsei import numbers
from zonekit.games.konsei.design.house import HouseRules
from zonekit.games.konsei.rules import domination, gimmicks
from zonekit.games.konsei.state import DOWN, NOBODY, SIDES, Fighter, Position, Terrain
from zonekit.games.konsei.text.rule_text import change_words
from zonekit.model.words import counted
from zonekit.play.kit import events
from zonekit.play.kit.prose import sentence, signed, spaced
from zonekit.play.kit.words import GM_ONLY, Aside, Words, figure, in_full, listing

STEPS = (
    "Upkeep: it comes out of the next round's Energy",
    "Hazards: fire, taint, poison, spawning",
    "Cohesion: each squad without its commander checks",
    f"Core control: count the lull; lull {numbers.DISSOLVES_AFTER} dissolves a standard Core",
    "Recovery: veins, lairs, depots",
    "Durations: conditions and gimmicks run out",
    "Events for the next round",
    "Objectives",
    "New round: Energy resets; Poison Mist and Deep Marsh act",
)


def upcoming(position: Position, terrain: Terrain) -> Iterator[Words]:
    """`terrain` is the map as the audience knows it."""
    for zone, rule in (*terrain.timed["lull"], *terrain.timed["round"]):
        effect, ground = rule.effect, {terrain.ground[zone]}
        regardless = effect.spawn or effect.chance  # of who is there
        caught = [unit for unit in position.at[zone] if rule.who.admits(unit.loadout.traits | ground)]
        whom: Words = (" (", listing(caught), ")") if caught and effect.personal else ""
        if whom or regardless:
            text = change_words(effect.model_copy(update={"only": (), "except_": ()}))
            yield rule, " in ", terrain.places[zone], ": ", text, Aside(whom) if regardless else whom, "."
    for unit in position.units:
        if unit.loadout.moments or unit.sheet.cohesion:
            yield from (figure(unit, (unit, words)) for words in _from_a_unit(position, unit))
    for zone in terrain.inside:
        if terrain.places[zone].core and (side := domination.hold_on(position, terrain, zone).control) != NOBODY:
            _, lulls = position.cores.get(zone, (side, 0))
            yield f"The {SIDES[side]} hold ", terrain.places[zone], f" for lull {lulls + 1}."
    now, placed = position.round, terrain.gimmicks
    yield from ((gimmicks.named(each), " runs its course.") for each in placed if each.until == now)
    yield from ((gimmicks.named(each), " is set off.", GM_ONLY) for each in placed if each.round == now)
    for number in events.due(position, position.round + 1):
        event = position.encounter.events[number]
        changes = spaced(*(sentence(in_full(change_words(change))) for change in event.do))
        yield f"{event.title(number)}: {changes or event.description}", GM_ONLY


def _from_a_unit(position: Position, unit: Fighter) -> Iterator[Words]:
    moments = {"": {"lull", "round"}, DOWN: {"down"}}.get(unit.out, set())
    for rule in unit.loadout.rules:
        if moments & {*rule.effect.when}:
            yield ", ", rule, ": ", change_words(rule.effect), "."
    if unit.sheet.cohesion and not unit.out and position.leaderless(unit):
        yield ": a Cohesion check, for want of a commander."


def reminders(house: HouseRules) -> tuple[tuple[str, str], ...]:
    lines = {
        "Count": f"Most Energy acts, spending up to {numbers.BREATH} in a breath. Ties: Finesse, then allies.",
        "Energy": f"Move {numbers.MOVE_ENERGY}, Breakthrough {numbers.MOVE_ENERGY + numbers.BREAKTHROUGH_ENERGY}, "
        f"attack {house.attack_energy}, order {numbers.ORDER_ENERGY}. "
        f"Defence {numbers.RESERVED_DEFENCE_ENERGY} reserved, {numbers.IMPROVISED_DEFENCE_ENERGY} improvised.",
        "Attack": f"2d10 + attack ≥ Defense: {counted(numbers.HIT_WOUNDS, 'Wound')}, "
        f"{numbers.CRITICAL_WOUNDS} on a double. Each further attack −{house.combo_fatigue} (house).",
        "Breakthrough": f"2d10 + Courage: {numbers.BREAKTHROUGH}; {numbers.COMPLETE_BREAKTHROUGH} against a lead of "
        f"{numbers.COMPLETE_DOMINATION}; {numbers.BLOCKADE_BREAKTHROUGH} at a blockade. Failure: Defenseless.",
        "Defenseless": f"Defense {signed(house.defenseless)} and no defence until its next breath (house). "
        "Also after a failed double.",
        "Squads": f"At half: Cohesion −{house.cohesion_lost_at_half}, then 2d10 + Cohesion ≥ {house.cohesion_target} "
        f"or {signed(numbers.FAILED_CHECK_COHESION)} more (house). At 0 it routs.",
    }
    return tuple(lines.items())
