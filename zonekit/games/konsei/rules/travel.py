"""Carrying a move out: its rolls, what waits on arrival, and forced movement."""

from __future__ import annotations

from zonekit.games.konsei.rules import (
    alterations,
    bearing,
    checks,
    choices,
    count,
    domination,
    goals,
    happenings,
    harm,
    pincers,
    stealth,
)
from zonekit.games.konsei.rules.checks import Roll
from zonekit.games.konsei.rules.entries import Rule
from zonekit.games.konsei.rules.movement import going
from zonekit.games.konsei.rules.plans import Plan, act
from zonekit.games.konsei.rules.position import HOUSE, Fighter, Position, Why
from zonekit.games.konsei.rules.sheets import ALLIES, FOE, NOBODY, SIDES
from zonekit.games.konsei.words import rear_of, titled
from zonekit.model.words import counted


def run(b: Position, unit: Fighter, move: Plan, why: Why) -> None:
    z, start, stride = move.zone, unit.zone, move.detail
    if unit.side != ALLIES and not unit.hiding:
        _betray_way(b, start, z)
    if b.log is not None:
        deed = "charges into" if stride.charge else "tries for" if move.rolls else "moves to"
        act(b, unit, move, f"{deed} {b.zone_name(z)}", why, zones=[z])
    unit.crossed |= stride.crossing
    for roll, stake in zip(move.rolls, stride.stakes, strict=True):
        if not _passes(b, unit, z, roll, stake):
            return
    edge = b.terrain.find("surprise", (), start, unit.kit, b.favoured(unit.side, start))
    unit.surprise = "" if not edge else "enhanced" if any(rule.value == "enhanced" for rule in edge) else "basic"
    unit.charging, unit.moved = "mounted" in unit.kit.traits, True
    if b.log is not None and (move.rolls or not b.sees(ALLIES, unit) or b.terrain.places[z].hidden):
        _report_arrival(b, unit, z, bool(move.rolls))
    enter(b, unit, z, noticed=unit.hiding and not stealth.sneak(b, unit, z))
    if stride.strain:
        harm.shake(b, unit, -stride.strain, "the charge" if stride.charge else "stragglers")


def _report_arrival(b: Position, unit: Fighter, z: int, rolled: bool) -> None:
    start, seen = unit.zone, b.sees(ALLIES, unit)
    unit.zone = z
    if seen and b.terrain.places[z].hidden:
        b.say("change", f"{unit.name} passes out of sight.")
    elif rolled or (not seen and b.sees(ALLIES, unit)):
        b.say("change", f"{unit.name} enters {b.zone_name(z)}.", unit)
    unit.zone = start


def _betray_way(b: Position, start: int, z: int) -> None:
    """A hidden way comes to light when the party sees it used."""
    t = b.terrain
    path = t.links.get((start, z))
    secret = path and (path.hidden or t.places[z].hidden or t.places[start].hidden)
    if secret and any(unit.side == ALLIES for unit in (*b.at[start], *b.at[z])):
        alterations.reveal_link(b, start, z)


def _passes(b: Position, unit: Fighter, z: int, roll: Roll, stake: Rule | str) -> bool:
    if isinstance(stake, Rule) and (wounds := stake.effect.instead):
        options = ("Make the check", f"Take {counted(wounds, 'Wound')}")
        hardy = roll.percent < 40 and unit.wounds > wounds + 2
        text = f"{unit.name} meets the {stake.label}: {stake.effect.save}, or take the Wounds and go in?"
        if choices.choose(b, unit, text, options, options[hardy]) == options[1]:
            harm.wound(b, unit, wounds, stake.label)
            return not unit.out
    if checks.roll(b, unit, roll).passed:
        return True
    if stake == "blockade":
        unit.thrown_back = z
        b.say("change", f"{unit.name} is thrown back.", unit)
        bearing.afflict(b, unit, "defenseless", rounds=1)
    elif stake == "breakthrough":
        bearing.afflict(b, unit, "defenseless")
    else:
        b.say("change", f"{unit.name} gets nowhere.", unit)
    return False


def carry(b: Position, unit: Fighter, z: int) -> None:
    """Put a unit in another zone, with nothing set off."""
    unit.known = b.met(unit)
    start, unit.zone = unit.zone, z
    if unit.out:
        return
    unit.came_from, b.stirred = start, True
    b.at[start].remove(unit)
    b.at[z].append(unit)
    if unit.borne and (stance := bearing.stance_of(b, unit)) and b.house.stances_end_on_moving:
        b.say("change", f"{unit.name}: {titled(stance)} ends with the move {HOUSE}.", unit)
        bearing.take_stance(b, unit, None)
    if unit.side == ALLIES:
        alterations.reveal_zone(b, z)
    if unit.sheet.spec.brings:
        moved = [
            each._replace(zone=z) if each.follows and each.cause == unit.name else each for each in b.terrain.gimmicks
        ]
        alterations.alter(b, gimmicks=moved)
    domination.settle(b, start)
    domination.settle(b, z)
    pincers.vacate(b, unit, start)
    count.alert(b, unit)


def enter(b: Position, unit: Fighter, z: int, *, noticed: bool = False) -> None:
    start = unit.zone
    carry(b, unit, z)
    if noticed:
        stealth.expose(b, unit)
    for gimmick in b.terrain.here[z]:
        if unit.out or unit.zone != z:
            return
        if gimmick.other != NOBODY and start not in gimmick.zones:
            continue
        if target := b.book.entries[gimmick.name].spec.detect:
            stealth.meet_trap(b, unit, gimmick, target)
            continue
        if gimmick.unknown_to == unit.side and not gimmick.follows:
            alterations.reveal_gimmick(b, gimmick)
        happenings.set_off(b, gimmick, "enter", unit)
    if not unit.out and unit.zone == z:
        stealth.first_look(b, unit)
        goals.note_entry(b, unit)


def push(b: Position, unit: Fighter, way: str, origin: int, toward: int = NOBODY) -> None:
    """Forced movement: no Breakthrough is needed, but a blockade, a ban or being bound stops it."""
    t, start = b.terrain, unit.zone
    if way == "downstream":
        flows = [n for n in t.near[start] if t.links[start, n].toward == n]
        zones = [n for n in (toward, *flows, unit.came_from, *t.near[start]) if n in t.near[start]]
    elif origin in (start, NOBODY):
        zones = t.toward(
            start, t.with_role(rear_of(SIDES[FOE[unit.side] if way == "closer" or t.places[start].core else unit.side]))
        )
    else:
        zones = t.toward(start, origin)[:: 1 if way == "closer" else -1]
        zones = [n for n in zones if (t.hops(origin)[n] < t.hops(origin)[start]) == (way == "closer")]
    for z in zones:
        if b.holds[z].blockade != FOE[unit.side] and not going(t, unit.kit, start, z).ban:
            if unit.side == ALLIES:
                alterations.reveal_link(b, start, z)
            verb = "swept" if way == "downstream" else "forced"
            b.say("change", f"{unit.name} is {verb} into {b.zone_name(z)}.", unit, zones=[z])
            if b.depth < happenings.DEEPEST:
                b.depth += 1
                enter(b, unit, z)
                b.depth -= 1
            return
    b.say("change", f"{unit.name} cannot be moved from there.", unit)
