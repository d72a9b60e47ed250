"""Working on the ground and on conditions: placing, removing and breaking."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from zonekit.games.konsei.catalog import spelling
from zonekit.games.konsei.design.effects import Method
from zonekit.games.konsei.design.gimmicks import Gimmick
from zonekit.games.konsei.rules import alterations, attacks, bearing, checks, happenings, stealth
from zonekit.games.konsei.rules.checks import Roll, check
from zonekit.games.konsei.rules.entries import Entry, trait_sets
from zonekit.games.konsei.rules.plans import Plan, act, chore, option, price, unit_of, zone_of
from zonekit.games.konsei.rules.position import HOUSE, Fighter, Position, Why
from zonekit.games.konsei.rules.sheets import ALLIES, NOBODY, SIDES
from zonekit.games.konsei.rules.terrain import EVERYWHERE, Placed, Terrain
from zonekit.games.konsei.words import titled
from zonekit.model.words import counted
from zonekit.play.actions import Action

Offers = Iterator[tuple[str, dict[str, Any]]]


def entry_named(b: Position, name: str) -> Entry | None:
    known = b.book.scope.catalog.get(spelling(name))
    return b.book.entries[known.name] if known else None


def methods(b: Position, unit: Fighter, name: str, purpose: str) -> list[Method]:
    """The ways open to this unit. `taught` is the trait of having the entry among its talents."""
    taught = any(talent.name == name for talent in unit.sheet.spec.talents)
    kit = unit.kit.plus("taught") if taught else unit.kit
    if (found := b.book.memo.get((purpose, name, kit))) is None:
        found = b.book.memo[purpose, name, kit] = [
            m for m, who in b.book.methods(name, purpose) if who.admits(kit.traits)
        ]
    return found


def _planned(b: Position, t: Terrain, unit: Fighter, method: Method, why: Why, plan: Plan) -> Plan:
    rolls: tuple[Roll, ...] = ()
    if method.check:
        rolls = (check(b, t, unit, method.check.skill, int(method.check.target), why),)
    if method.task:
        return chore(b, t, unit, int(method.energy), why, plan._replace(rolls=rolls))
    return plan._replace(energy=price(b, t, unit, int(method.energy), why), rolls=rolls)


def _works(b: Position, unit: Fighter, plan: Plan) -> bool:
    return not plan.rolls or checks.roll(b, unit, plan.rolls[0]).passed


# Stances


def plan_stance(b: Position, t: Terrain, unit: Fighter, action: Action, why: Why) -> Plan | str:
    current, entry = bearing.stance_of(b, unit), entry_named(b, action.target)
    if spelling(action.target) == "none":
        return Plan(0, zone=unit.zone) if current else f"{unit.name} is in no stance."
    if entry is None or entry.spec.on != "stance":
        return (
            f'There is no stance "{action.target}". Choose from: {", ".join(e.spec.name for e in b.book.on("stance"))}.'
        )
    name = entry.spec.name
    if name == current:
        return f"{unit.name} is in that stance already."
    if not (ways := methods(b, unit, name, "placement")):
        return f"{unit.name} does not have the weapon, the rank or the training for {titled(name)}."
    if entry.spec.roots and unit.moved:
        return f"{titled(name)} allows no move in the round, and {unit.name} has moved."
    if why is not None and t.places[unit.zone].core:
        why.append("No stance adds Domination in a Core.")
    return _planned(b, t, unit, ways[0], why, Plan(0, zone=unit.zone, detail=entry.spec))


def run_stance(b: Position, unit: Fighter, plan: Plan, why: Why) -> None:
    spec = plan.detail
    act(b, unit, plan, f"takes {titled(spec.name)}" if spec else "drops its stance", why)
    if _works(b, unit, plan):
        unit.rooted |= bool(spec and spec.roots)
        bearing.take_stance(b, unit, spec and spec.name)


def stance_offers(b: Position, t: Terrain, unit: Fighter) -> list[tuple[str, None]]:
    return [(name, None) for name in (*(entry.spec.name for entry in b.book.on("stance")), "none")]


# Placing


def plan_place(b: Position, t: Terrain, unit: Fighter, action: Action, why: Why) -> Plan | str:
    """A barricade's target is the zone that it faces."""
    entry, z = entry_named(b, option(action, "gimmick")), zone_of(t, action.target) if action.target else unit.zone
    if isinstance(z, str):
        return z
    if entry is None or entry.spec.on not in ("zone", "link"):
        return "Say which gimmick to place, such as gimmick: barrier."
    name, on_link = entry.spec.name, entry.spec.on == "link"
    if not (ways := methods(b, unit, name, "placement")):
        return f"{unit.name} does not have the class or the skill to place {titled(name)}."
    way = next((way for way in ways if z in (t.near[unit.zone] if on_link else t.reach(way.reach, unit.zone))), None)
    if way is None:
        return "Name the neighbouring zone that it faces." if on_link else f"{b.zone_name(z)} is out of reach."
    if (
        alterations.walled(t, unit.zone, z)
        if on_link
        else any(each.name == name and not each.until for each in t.here[z])
    ):
        return "A link holds one barricade." if on_link else f"{b.zone_name(z)} has {titled(name)} already."
    if problem := alterations.obstacle(t, name, unit.zone if on_link else z):
        return problem
    if why is not None:
        why += [f"It lasts {counted(way.rounds, 'round')}."] if way.rounds else []
        why += [f"Its upkeep is {entry.spec.upkeep} Energy a lull."] if entry.spec.upkeep else []
    return _planned(b, t, unit, way, why, Plan(0, zone=z, detail=(entry.spec, way)))


def run_place(b: Position, unit: Fighter, plan: Plan, why: Why) -> None:
    spec, way = plan.detail
    act(
        b,
        unit,
        plan,
        f"sets {titled(spec.name)} {'facing' if spec.on == 'link' else 'in'} {b.zone_name(plan.zone)}",
        why,
        zones=[plan.zone],
    )
    if _works(b, unit, plan):
        mention = Gimmick.model_construct(name=spec.name, rounds=way.rounds, side=SIDES[unit.side])
        where = (unit.zone, plan.zone) if spec.on == "link" else (plan.zone, NOBODY)
        keeper = b.units[b.actor].name if spec.upkeep else ""
        alterations.add_gimmick(b, alterations.placed_of(b, mention, *where, covers=spec.on == "link", keeper=keeper))


def place_offers(b: Position, t: Terrain, unit: Fighter) -> Offers:
    for entry in b.book.on("zone", "link"):
        if entry.spec.placement and methods(b, unit, entry.spec.name, "placement"):
            yield from ((b.zone_name(z), {"gimmick": entry.spec.name}) for z in t.reach("shot", unit.zone))


# Removing


def _gimmick_at(b: Position, t: Terrain, unit: Fighter, action: Action) -> Placed | str:
    entry, z = entry_named(b, option(action, "gimmick")), zone_of(t, action.target) if action.target else unit.zone
    if isinstance(z, str):
        return z
    found = [each for each in t.here[z] if entry and each.name == entry.spec.name and each.zone != EVERYWHERE]
    found.sort(key=lambda each: unit.zone not in each.zones)
    return (
        found[0] if found else f'{b.zone_name(z)} has no known "{option(action, "gimmick")}". Name one of its gimmicks.'
    )


def plan_remove(b: Position, t: Terrain, unit: Fighter, action: Action, why: Why) -> Plan | str:
    if option(action, "condition"):
        return _plan_relief(b, t, unit, action, why)
    gimmick = _gimmick_at(b, t, unit, action)
    return gimmick if isinstance(gimmick, str) else plan_clearing(b, t, unit, gimmick, why)


def seals(b: Position, unit: Fighter) -> list[str]:
    """What it can place that keeps anything from coming out of the Outside there."""
    placeable = [entry for entry in b.book.on("zone") if methods(b, unit, entry.spec.name, "placement")]
    return [entry.spec.name for entry in placeable if any("emerge" in line.effect.ban for line in entry.lines)]


def can_end(b: Position, t: Terrain, unit: Fighter, source: Placed) -> bool:
    """Whether it has a way to stop what comes from a gimmick: to remove it, break it, or seal its only exit."""
    if source.durability or methods(b, unit, source.name, "removal"):
        return True
    return "sealable" in t.tags[source.zone] and source.toward != NOBODY and bool(seals(b, unit))


def _can_shoot(t: Terrain, unit: Fighter, gimmick: Placed) -> bool:
    lines = (attacks.aim(t, unit.kit, "shot", unit.zone, z, True, True) for z in gimmick.zones)
    return unit.loaded and any(not line.refusal for line in lines)


def plan_clearing(b: Position, t: Terrain, unit: Fighter, gimmick: Placed, why: Why) -> Plan | str:
    if not (ways := methods(b, unit, gimmick.name, "removal")):
        return f"{unit.name} has no way to remove {titled(gimmick.name)}."
    ways = [way for way in ways if any(z in t.reach(way.reach, unit.zone) for z in gimmick.zones)]
    ways = [way for way in ways if way.reach != "shot" or _can_shoot(t, unit, gimmick)]
    if not ways:
        return f"{titled(gimmick.name)} is out of {unit.name}'s reach."
    if b.counters.get(f"gimmick {gimmick.id} worked on") == b.round:
        return "This round's part of the work is done."
    if why is not None and ways[0].rounds:
        why.append(f"It takes a pass in {ways[0].rounds} rounds running.")
    return _planned(b, t, unit, ways[0], why, Plan(0, zone=gimmick.zone, detail=(gimmick, ways[0])))


def _plan_relief(b: Position, t: Terrain, unit: Fighter, action: Action, why: Why) -> Plan | str:
    target = unit_of(b, unit, action.target) if action.target else unit
    if isinstance(target, str):
        return target
    entry = entry_named(b, option(action, "condition"))
    if entry is None or all(each.name != entry.spec.name for each in target.borne) or target.out:
        return f'{target.name} does not have "{option(action, "condition")}".'
    return plan_relief(b, t, unit, target, entry.spec.name, why)


def plan_relief(b: Position, t: Terrain, unit: Fighter, target: Fighter, name: str, why: Why) -> Plan | str:
    relation = None if target is unit else "friend" if target.side == unit.side else "foe"
    for way in methods(b, unit, name, "removal"):
        if way.by == relation and target.zone in t.reach(way.reach, unit.zone):
            return _planned(b, t, unit, way, why, Plan(0, zone=target.zone, target=target, detail=(name, way)))
    return f"{unit.name} cannot end {titled(name)} on {target.name} from there."


def run_remove(b: Position, unit: Fighter, plan: Plan, why: Why) -> None:
    subject, way = plan.detail
    if target := plan.target:
        act(b, unit, plan, f"works against {titled(subject)}{f' on {target.name}' * (target is not unit)}", why, target)
        if _works(b, unit, plan):
            bearing.shed(b, target, lambda each: each.name == subject)
        return
    deed = "shoots to spring" if way.reach == "shot" else "works against"
    act(
        b,
        unit,
        plan,
        f"{deed} {titled(subject.name)} {alterations.whereabouts(b.terrain, subject)}",
        why,
        zones=subject.zones,
    )
    unit.loaded &= not (way.reach == "shot" and unit.sheet.strike.gun)
    if not _works(b, unit, plan):
        if way.backfires:
            happenings.trigger(b, subject, unit)
        return
    key = f"gimmick {subject.id}"
    done = b.counters.get(f"{key} progress", 0) + 1 if b.counters.get(f"{key} worked on") == b.round - 1 else 1
    if done >= (way.rounds or 1):
        alterations.remove_gimmick(b, subject, "is dealt with")
    else:
        b.counters |= {f"{key} progress": done, f"{key} worked on": b.round}
        alterations.announce(b, subject, f"weakens: {done} of {way.rounds} rounds")


def remove_offers(b: Position, t: Terrain, unit: Fighter) -> Offers:
    for z in t.reach("shot", unit.zone):
        for name in dict.fromkeys(each.name for each in t.here[z] if b.book.entries[each.name].spec.removal):
            yield b.zone_name(z), {"gimmick": name}
        for each in b.at[z]:
            if b.sees(unit.side, each):
                yield from (
                    (each.name, {"condition": e.name}) for e in each.borne if b.book.entries[e.name].spec.removal
                )


# Breaking


def plan_break(b: Position, t: Terrain, unit: Fighter, action: Action, why: Why) -> Plan | str:
    gimmick = _gimmick_at(b, t, unit, action)
    return gimmick if isinstance(gimmick, str) else plan_breaking(b, t, unit, gimmick, why)


def _is(unit: Fighter, stated: tuple[str, ...]) -> bool:
    return any(traits <= unit.kit.traits for traits in trait_sets(stated))


def plan_breaking(b: Position, t: Terrain, unit: Fighter, gimmick: Placed, why: Why) -> Plan | str:
    """A wall or a ward is struck from either side of it, so melee reaches it from any neighbouring zone."""
    spec, strike, name = b.book.entries[gimmick.name].spec, unit.sheet.strike, titled(gimmick.name)
    if not gimmick.durability:
        return f"{name} cannot be broken by attacks."
    if spec.attacked_by and not _is(unit, spec.attacked_by):
        return f"Only {' or '.join(spec.attacked_by)} can harm {name}."
    if strike.gun and not unit.loaded:
        return f"{unit.name} must reload first."
    facing = unit.zone in gimmick.zones or (
        gimmick.other == NOBODY and spec.attacked_by and gimmick.zone in t.near[unit.zone]
    )
    ground = attacks.aim(
        t,
        unit.kit,
        strike.reach,
        unit.zone,
        unit.zone if facing else gimmick.zone,
        b.favoured(unit.side, unit.zone),
        True,
    )
    if ground.refusal:
        return ground.refusal
    blows = gimmick.durability if _is(unit, spec.smashed_by) else 1
    if why is not None:
        why.append(f"A structure is hit with no roll {HOUSE}. It has durability {gimmick.durability} left.")
    energy = price(b, t, unit, max(1, strike.energy + ground.cost.total), why)
    return Plan(energy, zone=gimmick.zone, detail=(gimmick, blows))


def run_break(b: Position, unit: Fighter, plan: Plan, why: Why) -> None:
    gimmick, blows = plan.detail
    stealth.expose(b, unit)
    act(
        b,
        unit,
        plan,
        f"attacks {titled(gimmick.name)} {alterations.whereabouts(b.terrain, gimmick)}",
        why,
        zones=gimmick.zones,
    )
    unit.attacks += 1
    unit.loaded &= not unit.sheet.strike.gun
    if unit.side != ALLIES:
        alterations.reveal_gimmick(b, gimmick)
    if blows >= gimmick.durability:
        alterations.remove_gimmick(b, gimmick, "is destroyed", destroyed=True)
    else:
        alterations.set_gimmick(b, gimmick, durability=gimmick.durability - blows)
        alterations.announce(b, gimmick, f"has durability {gimmick.durability - blows} left")


def break_offers(b: Position, t: Terrain, unit: Fighter) -> Offers:
    seen = set()
    for z in t.reach("shot", unit.zone):
        for each in t.here[z]:
            if each.durability and each.id not in seen:
                seen.add(each.id)
                yield (
                    b.zone_name(each.other if each.zone == unit.zone and each.other != NOBODY else each.zone),
                    {"gimmick": each.name},
                )
