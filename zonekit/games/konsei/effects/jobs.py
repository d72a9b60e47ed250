"""A change made ready to happen: where, and to whom."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zonekit.games.konsei.design.effects import Change
from zonekit.games.konsei.design.places import ROLLED_FOR
from zonekit.games.konsei.rules import objectives, places
from zonekit.games.konsei.state import DOWN, HOSTILE, NOBODY, Fighter, Filter, Placed, Position, Rule, Terrain
from zonekit.play.kit.words import Aside, Words


class Job(NamedTuple):
    """A change, and where and to whom it is about to happen."""

    change: Change
    label: Words
    zone: int = NOBODY
    units: Sequence[Fighter] = ()
    gimmick: Placed | None = None
    bearer: Fighter | None = None
    entry: str = ""
    whole_zone: bool = True
    captor: int = NOBODY  # the side that does it hand to hand

    @property
    def cause(self) -> Words:
        return Aside(self.label, "something unseen")


# What a verb may set going in its turn. It yields one, and `apply` carries that out before the verb goes on.


class SetOff(NamedTuple):
    gimmick: Placed
    moment: str


class Destroyed(NamedTuple):
    gimmick: Placed


class Enters(NamedTuple):
    unit: Fighter
    zone: int


Sequels = Iterator[SetOff | Destroyed | Enters | Job]


def job_of(position: Position, rule: Rule, zone: int, subject: Fighter | None = None, *, borne: bool = False) -> Job:
    """`subject` is the unit that has set it off, or that bears it."""
    effect, terrain = rule.effect, position.terrain
    reach = effect.reach or ("self" if subject else "zone")
    if subject and reach == "self":
        units = [subject]
    else:
        units = [unit for reached in terrain.reach(reach, zone) for unit in position.at[reached]]
        if subject and subject not in units and not borne:
            units.append(subject)
    ground = {terrain.ground[zone]}
    units = [unit for unit in units if rule.who.admits(unit.loadout.traits | ground)]
    if effect.needs:
        units = [unit for unit in units if _meets(position, effect.needs, unit, zone)]
    bearer = subject if borne else None
    return Job(effect, rule, zone, units, terrain.by_id.get(rule.source), bearer, rule.entry.spec.name, reach != "self")


def _meets(position: Position, need: str, unit: Fighter, zone: int) -> bool:
    if need == "control":
        return position.holds[zone].control == unit.side
    return any(each.out == DOWN and each.zone == zone and each.side in HOSTILE[unit.side] for each in position.units)


def jobs_of(position: Position, gimmick: Placed, moment: str, subject: Fighter | None = None) -> list[Job]:
    terrain = position.terrain
    rules = [rule for rule in terrain.rules_of(gimmick) if moment in rule.effect.when]
    zones = [subject.zone] if subject and subject.zone in gimmick.zones else terrain.zones_of(gimmick)
    on_link = gimmick.other != NOBODY
    active = ((rule, zone) for zone in zones for rule in rules if on_link or _active(position, rule, zone))
    return [job_of(position, rule, zone, subject) for rule, zone in active]


def _active(position: Position, rule: Rule, zone: int) -> bool:
    return any(each.source == rule.source and each.stack == rule.stack for each in position.terrain.rules[zone])


def job_for(position: Position, change: Change, label: Words) -> Job:
    """A change that an event or the GM asks for."""
    zone = places.zone_meant(position, change.zone, change.side) if change.zone else None
    if change.units:
        units = list(dict.fromkeys(unit for name in change.units if (unit := position.named(name))))
    elif change.zone:
        zones = position.terrain.reach(change.reach or "zone", zone) if zone is not None else ()
        units = [unit for unit in position.units if unit.zone in zones and (change.revive or not unit.out)]
    else:
        units = [unit for unit in position.units if change.revive or not unit.out]
    who = Filter.of(change)
    units = [unit for unit in units if who.admits(unit.loadout.traits)]
    return Job(change, label, NOBODY if zone is None else zone, units, whole_zone=not change.units)


def job_from_table(position: Position, change: Change, roller: Job) -> Job:
    """An entry that names no zone or unit takes those of the change that rolled, or else a die picks a zone."""
    # Those for whom it was rolled may have fallen since. Nobody else is to take their place.
    whom = () if roller.whole_zone else roller.units or objectives.named(position, roller.change.units)
    named = tuple(unit.name for unit in whom) or roller.change.units
    zone = whom[0].zone if whom and roller.zone == NOBODY else roller.zone
    is_placed = any(unit.zone == ROLLED_FOR for unit in change.add_unit)
    update: dict[str, object] = {}
    if not change.zone and zone != NOBODY:
        update["zone"] = position.zone_name(zone)
    elif change.lacks_a_zone or change.lacks_units or (is_placed and not change.zone):
        update["zone"] = ROLLED_FOR
    if named and not (change.zone or change.units):
        update["units"] = named
    return job_for(position, change.model_copy(update=update), roller.label)


def triggering(terrain: Terrain, gimmick: Placed) -> str:
    """The moment that comes when a gimmick is set off on purpose. A trap then catches whoever is there."""
    return "enter" if terrain.spec(gimmick).detect else "triggered"
