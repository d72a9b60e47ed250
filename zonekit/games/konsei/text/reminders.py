"""What a Scene tells the GM to keep in mind: what the next lull will do, and the rules in brief."""

from collections.abc import Iterable, Iterator

from zonekit.games.konsei import numbers
from zonekit.games.konsei.design.effects import Effect
from zonekit.games.konsei.rules import cores, domination, gimmicks
from zonekit.games.konsei.state import DOWN, NOBODY, SIDES, Fighter, Position, Sheet, Terrain
from zonekit.games.konsei.terms import HOUSE
from zonekit.games.konsei.text.prospects import Prospects
from zonekit.games.konsei.text.rule_text import change_words
from zonekit.model.words import counted
from zonekit.play.kit import events
from zonekit.play.kit.prose import joined, sentence, signed, spaced, titled
from zonekit.play.kit.words import GM_ONLY, Aside, Words, figure, in_full, listing


def upcoming(position: Position, terrain: Terrain) -> Iterator[Words]:
    """`terrain` is the map as the audience knows it."""
    for zone, rule in (*terrain.timed["lull"], *terrain.timed["round"]):
        effect, ground = rule.effect, {terrain.ground[zone]}
        regardless = effect.spawn or effect.chance  # of who is there
        caught = [unit for unit in position.at[zone] if rule.who.admits(unit.loadout.traits | ground)]
        whom: Words = (" (", listing(caught), ")") if caught and effect.personal else ""
        if whom or regardless:
            text = change_words(effect.model_copy(update={"except_": ()}), "each unit that it catches")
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
            yield ", ", rule, ": ", change_words(rule.effect, borne=True), "."
    if unit.sheet.cohesion and not unit.out and position.leaderless(unit):
        yield ": a Cohesion check, for want of a commander."


def _acting_at(found: Prospects, moments: set[str], restful: bool | None = None) -> str:
    """The entries that do something then; with `restful`, only those that help, or only those that harm."""

    def acts(effect: Effect) -> bool:
        return bool(moments & {*effect.when}) and restful in (None, effect.restful)

    return _named(entry.spec.name for entry in found.entries() if any(acts(line.effect) for line in entry.lines))


def _named(names: Iterable[str]) -> str:
    return joined(sorted(map(titled, names)))


def _has_a_core(position: Position, found: Prospects) -> bool:
    return "core" in found.grounds or any(not position.terrain.places[zone].absorbed for zone in position.terrain.cores)


def _has_a_standard_core(position: Position, found: Prospects) -> bool:
    terrain = position.terrain
    standing = (zone for zone in terrain.cores if not terrain.places[zone].absorbed)
    return "core" in found.grounds or any(cores.is_standard(terrain, zone) for zone in standing)


def lull_steps(position: Position, found: Prospects) -> Iterator[str]:
    """In the lull's order, and only those that this fight has or can bring."""
    if kept := _named(entry.spec.name for entry in found.entries() if entry.spec.upkeep):
        yield f"Upkeep: pay for {kept} out of the next round's Energy."
    if hazards := _acting_at(found, {"lull"}, restful=False):
        yield f"Hazards: apply {hazards}."
    if found.delayed:
        yield f"Set off {_named(found.delayed)} if its round has come."
    if found.has_tag("command post") or any(sheet.squad and sheet.spec.commander for sheet in found.sheets):
        lone = any(sheet.squad and sheet.spec.commander and not sheet.cohesion for sheet in found.sheets)
        leaves = ", and a lone Veteran leaves" if lone else ""
        yield f"Cohesion: each squad that has lost its commander checks{leaves}."
    if _has_a_core(position, found):
        yield _core_step(position, found)
    if found.has_tag("moves"):
        yield "Move the Moving Core if its round has come."
    if rests := _acting_at(found, {"lull", "down"}, restful=True):
        yield f"Recovery: apply {rests}."
    if found.timed:
        yield f"Durations: see whether time is up for {_named(found.timed)}."
    if any(not position.encounter.events[number].talk for number in events.to_come(position)):
        yield "Events: bring on those that are due for the next round."
    if any(goal.kind in ("hold", "rite", "survive") or goal.spec.by_round for goal in position.book.simple_goals):
        yield "Objectives: count the round, and see whether a side has won."
    starting = _acting_at(found, {"round"})
    yield f"New round: restore everybody's Energy{f', then apply {starting}' if starting else ''}."


def _core_step(position: Position, found: Prospects) -> str:
    gains = f"{signed(numbers.CORE_PRESSURE)} Domination in its Front"
    if any(sheet.cohesion for sheet in found.sheets):
        gains += f" and {signed(numbers.CORE_HELD_COHESION)} Cohesion"
    dissolves = _has_a_standard_core(position, found)
    ending = f" A standard Core dissolves at {numbers.DISSOLVES_AFTER} lulls running." if dissolves else ""
    return f"Core: the side that holds it gets {gains}.{ending}"


def reminders(position: Position, found: Prospects) -> Iterator[tuple[str, str]]:
    """Only those that this fight can need."""
    house, sheets = position.house, found.sheets
    yield (
        "The count",
        f"The unit with the most Energy takes a breath, and spends up to {numbers.BREATH}. "
        "A tie goes to the higher Finesse, and then to the allies.",
    )
    costs = f"A move costs {numbers.MOVE_ENERGY}, and a Breakthrough {numbers.BREAKTHROUGH_ENERGY} more."
    if any(sheet.squad for sheet in sheets):
        costs += f" An order to a squad costs {numbers.ORDER_ENERGY}, or {numbers.WISE_ORDER_ENERGY} with Wisdom "
        costs += f"{signed(numbers.WISE)}."
    yield "Energy", costs
    yield (
        "Checks",
        "Roll 2d10 plus the modifier. A double is a critical if it passes, and leaves the unit Defenseless if not.",
    )
    yield (
        "Attacks",
        f"An attack that reaches the target's Defense deals {counted(numbers.HIT_WOUNDS, 'Wound')}, and a critical "
        f"deals {numbers.CRITICAL_WOUNDS}. "
        f"A unit attacks at {signed(-house.combo_fatigue)} for each earlier attack that it made in the round {HOUSE}.",
    )
    if any(sheet.leader for sheet in sheets):
        yield (
            "Defences",
            f"A Lord or an Elite stops a hit by matching its total with an attack roll. That costs "
            f"{numbers.RESERVED_DEFENCE_ENERGY} Energy in advance, or {numbers.IMPROVISED_DEFENCE_ENERGY} on the spot.",
        )
    if any(sheet.strike.gun for sheet in sheets):
        yield "Guns", f"Against a gun, any listed Defense counts as {house.gun_defense} {HOUSE}."
    if shares := _domination_shares(sheets):
        yield "Domination", f"In each zone, a side counts {shares}. The higher total controls it."
    yield (
        "Breakthrough",
        f"To enter a zone that the other side controls, a unit must pass Courage {numbers.BREAKTHROUGH}, or "
        f"{numbers.COMPLETE_BREAKTHROUGH} against a lead of {numbers.COMPLETE_DOMINATION}. If it fails, it stays where "
        "it is, Defenseless.",
    )
    if position.terrain.inside[2:]:
        yield (
            "Pincer",
            f"A zone that is attacked from two neighbouring zones in one round is in a pincer. Its defenders have "
            f"{signed(numbers.PINCER_DEFENSE)} Defense, take {signed(numbers.PINCER_COHESION)} on Cohesion checks, and "
            f"need {numbers.PINCER_BREAKOUT} more to break out.",
        )
    if _has_a_standard_core(position, found):
        yield (
            "A dissolved Core",
            f"Its holder's squads gain {numbers.CORE_WON_COHESION} Cohesion. The other side's lose "
            f"{-numbers.CORE_LOST_COHESION}, and one in its Rear routs. In the next round, each of the holder's first "
            f"attacks is a critical if it hits with dice that are at most {house.critical_spread} apart.",
        )
    if house.stances_end_on_moving and any(entry.spec.on == "stance" for entry in found.entries()):
        yield "Keeping a stance", f"A unit has one stance at a time, and loses it when it changes zone {HOUSE}."
    if any(sheet.cohesion for sheet in sheets):
        yield (
            "Squads",
            f"At half strength a squad loses {house.cohesion_lost_at_half} Cohesion and checks: it must reach "
            f"{house.cohesion_target} on 2d10 + Cohesion, or lose {-numbers.FAILED_CHECK_COHESION} more {HOUSE}. "
            "At 0 it routs.",
        )
    if found.has_tag("charges"):
        yield (
            "Shield Wall Charge",
            f"The squad breaks through without a roll, for {numbers.MOVE_ENERGY + numbers.CHARGE_ENERGY} Energy and "
            f"{-numbers.CHARGE_COHESION} Cohesion.",
        )


def _domination_shares(sheets: Iterable[Sheet]) -> str:
    shares: dict[str, float] = {}
    for sheet in (each for each in sheets if each.domination):
        if sheet.rank == "mob":
            shares["each member of a Mob"] = sheet.domination
        elif sheet.size > 1:
            shares[f"a full {titled(sheet.rank)} squad"] = sheet.domination * sheet.size
        else:
            shares[f"each {'lone ' if sheet.squad else ''}{titled(sheet.rank)}"] = sheet.domination
    return joined(f"{share:g} for {who}" for who, share in sorted(shares.items(), key=lambda pair: -pair[1]))
