"""Hiding, and noticing what is hidden."""

from zonekit.games.konsei.numbers import MOST_MODIFIER
from zonekit.games.konsei.rules import checks, control, count, gimmicks
from zonekit.games.konsei.rules.checks import Roll, check
from zonekit.games.konsei.state import ALLIES, HOSTILE, Fighter, Position, Terrain, Why, strongest
from zonekit.play.kit.narration import IN_FULL, Brief
from zonekit.play.kit.words import GM_ONLY, Words


def expose(position: Position, unit: Fighter, brief: Brief = IN_FULL) -> None:
    if unit.hiding:
        unit.hiding = unit.lurking = False
        position.say("change", unit, " is revealed in ", position.place(unit.zone), ".", brief=brief)
        for gimmick in position.terrain.here[unit.zone]:
            if gimmick.follows and gimmick.cause == unit.name:
                gimmicks.reveal(position, gimmick)
        control.settle(position, unit.zone)
        count.alert(position, unit)


def sneak(position: Position, unit: Fighter, zone: int) -> bool:
    """A unit stays hidden through a move by passing the check again, on the ground that it enters."""
    unit.lurking = False
    why, target = position.reasons(), position.house.hide_target
    roll = check(
        position,
        position.terrain,
        unit,
        "infiltration",
        target,
        why,
        what=("Infiltration", " to stay hidden"),
        where=zone,
    )
    return checks.roll(position, unit, roll, why).passed


def look(
    position: Position, terrain: Terrain, unit: Fighter, zone: int, target: int, why: Why, what: Words = ""
) -> Roll:
    """Darkness hinders once, whether the searcher or the searched stands in it."""
    roll = check(position, terrain, unit, "perception", target, why, what=what)
    if zone == unit.zone or roll.sure:
        return roll
    near = {rule.stack for rule in terrain.find("modifier", ("perception",), unit.zone, unit.loadout)}
    there = terrain.matching("modifier", ("perception",), zone, unit.loadout, where="into")
    far = strongest(rule for rule in there if rule.stack not in near)
    if why is not None:
        checks.cite(far, why)
    return roll._replace(modifier=min(MOST_MODIFIER, roll.modifier + sum(rule.value for rule in far)))


def flush_out(position: Position, searcher: Fighter, zone: int) -> bool:
    hiding = [unit for unit in position.at[zone] if unit.hiding and unit.side != searcher.side]
    for unit in hiding:
        expose(position, unit)
    return bool(hiding)


def first_look(position: Position, unit: Fighter) -> None:
    """The first enemy to come upon an ambush gets a free Search, unless the ground forbids it."""
    zone = unit.zone
    lurkers = [each for each in position.at[zone] if each.lurking and each.side in HOSTILE[unit.side]]
    if not lurkers or not unit.sheet.fights:
        return
    for each in lurkers:
        each.lurking = False
    if not position.house.free_search:
        return
    if rule := position.terrain.bans("free search", zone):
        position.say("change", rule, ": ", unit, " gets no free Search.", GM_ONLY)
        return
    # That there was anything to roll for would give the ambush away.
    is_secret = any(each.side != ALLIES for each in lurkers)
    why, what = position.reasons(), ("a free Search", GM_ONLY if is_secret else "")
    roll = look(position, position.terrain, unit, zone, position.house.search_target, why, what)
    if checks.roll(position, unit, roll._replace(secret=is_secret), why).passed:
        flush_out(position, unit, zone)
