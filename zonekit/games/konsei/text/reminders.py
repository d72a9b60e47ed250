"""What a Scene tells the GM to keep in mind: what the next lull will do, and the rules in brief."""

from collections.abc import Iterable, Iterator

from zonekit.games.konsei import numbers
from zonekit.games.konsei.design.effects import Effect
from zonekit.games.konsei.rules import cores, damage, domination, gimmicks, objectives
from zonekit.games.konsei.state import DOWN, NOBODY, SIDES, WILD, Fighter, Position, Sheet, Terrain
from zonekit.games.konsei.state.sheets import skill_attributes
from zonekit.games.konsei.terms import HOUSE
from zonekit.games.konsei.text.prospects import Prospects
from zonekit.games.konsei.text.rule_text import BORNE, change_words
from zonekit.model.words import counted
from zonekit.play.kit import events
from zonekit.play.kit.prose import joined, sentence, signed, spaced, titled
from zonekit.play.kit.words import GM_ONLY, Aside, Words, figure, in_full, listing


def upcoming(position: Position, terrain: Terrain) -> Iterator[Words]:
    """`terrain` is the map as the audience knows it."""
    for zone, rule in (*terrain.timed["lull"], *terrain.timed["round"]):
        effect, ground = rule.effect, {terrain.ground[zone]}
        regardless = effect.spawn or effect.chance or effect.tick or effect.roll  # of who is there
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
        event = objectives.with_present_names(position, position.encounter.events[number])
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
    if any(
        goal.kind in ("hold", "rite", "survive", "full", "clock") or goal.spec.by_round
        for goal in position.book.simple_goals
    ):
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
    for rules in (_rules_of_acting, _rules_of_attacks, _rules_of_ground, _rules_of_squads, _rules_of_stories):
        yield from rules(position, found)


def _rules_of_acting(position: Position, found: Prospects) -> Iterator[tuple[str, str]]:
    house = position.house
    yield (
        "The count",
        f"The unit with the most Energy takes a breath, and spends up to {numbers.BREATH}. "
        "A tie goes to the higher Finesse, and then to the allies. "
        "When all have run out or passed, the lull ends the round.",
    )
    yield (
        "Energy",
        f"A move costs {numbers.MOVE_ENERGY}, and a Breakthrough {numbers.BREAKTHROUGH_ENERGY} more. "
        "No discount takes a cost below 1.",
    )
    yield (
        "Checks",
        f"Roll 2d10 plus the modifier, at most {signed(numbers.MOST_MODIFIER)}, and reach the number given. "
        "A double is a critical if it passes, and leaves the unit Defenseless if not.",
    )
    by_attribute: dict[str, list[str]] = {}
    for skill, attribute in skill_attributes(house).items():
        by_attribute.setdefault(attribute, []).append(titled(skill))
    bases = "; ".join(f"{titled(attribute)} for {joined(skills)}" for attribute, skills in by_attribute.items())
    untrained = signed(numbers.LEVELS["untrained"])
    yield "Skills", f"A skill that a stat block does not list is an attribute at {untrained}: {bases}."
    if any(sheet.fate for sheet in found.sheets):
        yield "Fate", "After its own roll, a unit may spend 1 Fate to move one die up or down by 1. It is not regained."
    if house.stances_end_on_moving and any(entry.spec.on == "stance" for entry in found.entries()):
        yield "Keeping a stance", f"A unit has one stance at a time, and loses it when it changes zone {HOUSE}."


def _rules_of_attacks(position: Position, found: Prospects) -> Iterator[tuple[str, str]]:
    house, sheets = position.house, found.sheets
    yield (
        "Attacks",
        f"An attack that reaches the target's Defense deals {counted(numbers.HIT_WOUNDS, 'Wound')}, and a critical "
        f"deals {numbers.CRITICAL_WOUNDS}. A unit with no Wounds left is out. "
        f"A unit attacks at {signed(-house.combo_fatigue)} for each earlier attack that it made in the round {HOUSE}.",
    )
    yield "Reach", _reach(position, found)
    if any(sheet.rank == "mob" for sheet in sheets):
        yield (
            "Mobs",
            "A Mob never acts. An attack removes one member with no roll, and damage to a whole zone removes them all "
            f"{HOUSE}.",
        )
    has_objects = any(sheet.rank == "object" and not sheet.defense for sheet in sheets)
    if has_objects or any(entry.spec.durability and not entry.spec.defense for entry in found.entries()):
        yield "Structures", f"An attack on a thing that has no Defense hits with no roll {HOUSE}."
    if any(sheet.leader for sheet in sheets):
        hit = "a hit" if house.defend_against_shots else "a melee hit"
        more = f" + {house.defend_bonus}" if house.defend_bonus else ""
        yield (
            "Defences",
            f"A Lord or an Elite stops {hit} by reaching its total on 2d10 + Attack{more}. That costs "
            f"{numbers.RESERVED_DEFENCE_ENERGY} Energy in advance, or {numbers.IMPROVISED_DEFENCE_ENERGY} on the spot.",
        )
    if any(strike.gun for sheet in sheets for strike in (sheet.strike, *sheet.techniques)):
        yield "Guns", f"Against a gun, any listed Defense counts as {house.gun_defense}, before modifiers {HOUSE}."
    effects = (line.effect for entry in found.entries() for line in entry.lines)
    if any("lightly armoured" in traits for effect in effects for traits in (*effect.only, *effect.except_)):
        yield "Lightly armoured", "That is a unit in light armour, or in none."
    if position.terrain.inside[2:]:
        stay = "the attackers stay" if house.pincers_need_their_attackers else "their side stays in both"
        yield (
            "Pincer",
            "A zone that is attacked from two neighbouring zones in one round is in a pincer until the lull, while "
            f"{stay}. Its defenders have {signed(numbers.PINCER_DEFENSE)} Defense, take "
            f"{signed(numbers.PINCER_COHESION)} on Cohesion checks, and need {numbers.PINCER_BREAKOUT} more on a "
            "Breakthrough out of it.",
        )


def _reach(position: Position, found: Prospects) -> str:
    house, grounds = position.house, {*position.terrain.ground, *found.grounds}
    lines = ["its own zone", "across an engagement line"]
    if {"front", "flank"} <= grounds:
        lines.append("between a Front and a Flank next to it")
    if "front" in grounds and _has_a_core(position, found):
        both_ways = house.melee_reaches_into_cores
        lines.append("between a Core and a Front next to it" if both_ways else "from a Core into a Front next to it")
    return f"Melee reaches {joined(lines)}. A shot reaches up to {counted(house.shot_reach, 'link')} away {HOUSE}."


def _rules_of_ground(position: Position, found: Prospects) -> Iterator[tuple[str, str]]:
    house = position.house
    if shares := _domination_shares(found.sheets):
        parts = [f"In each zone, a side counts {shares}."]
        if any(sheet.squad and sheet.size > 1 for sheet in found.sheets):
            parts.append("A squad under full strength counts in proportion to its members.")
        if any(sheet.leader and sheet.checks["presence"] > 0 for sheet in found.sheets):
            parts.append("Add the best Presence among its Lords and Elites there, if that is above 0.")
        parts.append("Add each bonus of the ground or of a stance once. Round the sum, with a half going up.")
        yield "Domination", spaced(*parts)
        yield "Control", _control(position, found)
    yield (
        "Breakthrough",
        f"To enter a zone that the other side controls, a unit must pass Courage {numbers.BREAKTHROUGH}, or "
        f"{numbers.COMPLETE_BREAKTHROUGH} against a lead of {numbers.COMPLETE_DOMINATION} or more. If it fails, it "
        "stays where it is, Defenseless.",
    )
    if found.has_a_cap():
        pinned = f" One that passes can leave only the way it came {HOUSE}." if house.blockade_pins_intruders else ""
        yield (
            "Blockade",
            "Its holder controls the zone, and names one unit there as the blocker, which has "
            f"{signed(numbers.BLOCKER_DEFENSE)} Defense. The holder's long weapons get "
            f"{signed(numbers.BLOCKADE_WEAPON)} on melee attacks and defences, and its short ones "
            f"{signed(-numbers.BLOCKADE_WEAPON)}. A unit that fails the Breakthrough is Thrown back, and Defenseless "
            f"until the lull.{pinned}",
        )
    if _has_a_core(position, found):
        entering = (
            f"The check to enter a Core is a Breakthrough at {numbers.CORE_ENTRY}, whoever controls it. "
            "Each side's Domination there is its lead over the other, after rounding."
        )
        if any(sheet.squad for sheet in found.sheets):
            entering += (
                f" A squad enters with no check, for {numbers.CORE_ORDER_ENERGY} more Energy and "
                f"{-numbers.CORE_ENTRY_COHESION} Cohesion."
            )
        yield "Taking a Core", f"{entering} A side holds a Core by controlling it at a lull."
    if _has_a_standard_core(position, found):
        yield (
            "A dissolved Core",
            f"It becomes an ordinary zone. Its holder's squads gain {numbers.CORE_WON_COHESION} Cohesion. The other "
            f"side's lose {-numbers.CORE_LOST_COHESION}, and one in its Rear routs. In the next round, the first "
            "attack of each of the holder's units is a critical if it hits with dice that are at most "
            f"{house.critical_spread} apart.",
        )


def _control(position: Position, found: Prospects) -> str:
    grounded = (entry for entry in found.entries() if entry.spec.on not in BORNE)
    sure = [entry for entry in grounded if any(line.effect.verb and line.effect.always for line in entry.lines)]
    sources = sorted(titled(entry.spec.name) for entry in sure)
    if _has_a_core(position, found):
        sources.insert(0, "a Core")
    also = f" and those of {joined(sources, ' or ')}" if sources else ""
    return (
        "The side with the higher Domination controls a zone. The other side gets none of that zone's bonuses, "
        f"except those to Domination{also} {HOUSE}."
    )


def _rules_of_squads(position: Position, found: Prospects) -> Iterator[tuple[str, str]]:
    house, squads = position.house, [sheet for sheet in found.sheets if sheet.squad]
    if squads:
        yield (
            "Orders",
            f"A commander spends its own Energy to give each squad {counted(house.orders_per_breath, 'order')} a "
            f"breath, at any distance. An order costs {numbers.ORDER_ENERGY}, or {numbers.WISE_ORDER_ENERGY} with "
            f"Wisdom {signed(numbers.WISE)} or more, plus what the action costs above {numbers.ORDER_ENERGY}. A squad "
            f"that has Energy of its own orders itself {HOUSE}.",
        )
    if any(sheet.cohesion for sheet in squads):
        parts = ["A squad attacks with one roll, and takes Wounds one member at a time."]
        if not house.pooled_veterans and any(sheet.size > 1 and sheet.wounds > 1 for sheet in squads):
            parts.append("Wounds beyond a Veteran's last are lost.")
        if any(sheet.ranged and sheet.size > 1 for sheet in squads):
            parts.append(
                f"A shot by two or more members deals {counted(numbers.VOLLEY_WOUNDS, 'Wound')} if it beats Defense "
                f"by {house.volley_margin} {HOUSE}."
            )
        yield "Squads", spaced(*parts)
        yield (
            "Cohesion",
            f"On first falling to half its full strength, a squad loses {house.cohesion_lost_at_half} Cohesion and "
            f"checks: it must reach {house.cohesion_target} on 2d10 + Cohesion, or lose "
            f"{-numbers.FAILED_CHECK_COHESION} more {HOUSE}. It loses {-numbers.LORD_FALLEN_COHESION} when a Lord of "
            f"its side falls. Gains stop at {house.most_cohesion}. At 0 it routs, and leaves the fight.",
        )
    if found.has_tag("charges"):
        stopped = found.has_a_cap() and not house.charge_breaks_blockade
        yield (
            "Shield Wall Charge",
            f"The squad breaks through without a roll, for {numbers.MOVE_ENERGY + numbers.CHARGE_ENERGY} Energy and "
            f"{-numbers.CHARGE_COHESION} Cohesion{f', but not into a blockade {HOUSE}' if stopped else ''}.",
        )


def _rules_of_stories(position: Position, found: Prospects) -> Iterator[tuple[str, str]]:
    book = position.book
    sides = [goal.side for goal in book.goals if not goal.only_guards]
    if len(sides) > len({*sides}):
        yield "Objectives", "A side wins by meeting any one of its own."
    if any(sheet.rank == "civilian" for sheet in found.sheets):
        yield (
            "Civilians",
            f"A civilian never acts. It follows whoever freed it, or a friend in its zone who spends "
            f"{position.house.task_energy} Energy to escort it. It needs no Breakthrough, but meets traps and hazards "
            f"{HOUSE}.",
        )
    if any(book.wanted_alive):
        yield (
            "Taking alive",
            f"A melee blow that would fell one who is wanted alive takes them prisoner. "
            f"A shot or a hazard kills {HOUSE}.",
        )
    if damage.saving_triggers(book):
        yield (
            "A last Wound",
            f"A unit whose Wounds will yet make it withdraw or become another keeps its last Wound until then {HOUSE}.",
        )
    if any(sheet.side == WILD for sheet in found.sheets):
        yield (
            "Wild creatures",
            "They attack the nearest unit of either side, and either side may attack them. They add no Domination, "
            f"take no part in a pincer, and need not be beaten {HOUSE}.",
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
