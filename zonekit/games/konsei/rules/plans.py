"""What an action would take. Quotes, the tactics and the action itself all work from the same Plan."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from zonekit.games.konsei.rules.checks import Roll, cite
from zonekit.games.konsei.rules.position import HOUSE, Fighter, Position, Why
from zonekit.games.konsei.rules.sheets import ALLIES, NOBODY
from zonekit.games.konsei.rules.terrain import Terrain, terms
from zonekit.games.konsei.words import INDIVIDUALS, possessive
from zonekit.names import suggest, word
from zonekit.play.actions import Action

_PLAIN_COST = re.compile(r"\d+ Energy(: (move|crossing) \d+)?\.")


class Plan(NamedTuple):
    energy: int
    rolls: tuple[Roll, ...] = ()  # all must pass; the last is the one that a quote shows
    zone: int = NOBODY
    target: Fighter | None = None
    detail: Any = None
    task: bool = False  # it used the Rear's discount

    @property
    def odds(self) -> float:
        chance = 1.0
        for roll in self.rolls:
            chance *= roll.percent / 100
        return chance


class Kind(NamedTuple):
    """One kind of action. `plan` gives the reason as text if it is refused."""

    label: Callable[[Action], str]
    plan: Callable[[Position, Terrain, Fighter, Action, Why], Plan | str]
    run: Callable[[Position, Fighter, Plan, Why], None]
    offers: Callable[[Position, Terrain, Fighter], Iterable[tuple[str, Mapping[str, Any] | None]]]


def untargeted(b: Position, t: Terrain, unit: Fighter) -> list[tuple[str, None]]:
    return [("", None)]


def price(b: Position, t: Terrain, unit: Fighter, energy: int, why: Why) -> int:
    """What an action costs whoever pays for it: for a squad, the order and whatever the action costs above 2."""
    if not unit.sheet.squad or (unit.commander == NOBODY and unit.sheet.spec.class_ in INDIVIDUALS):
        return energy
    commander = unit if unit.commander == NOBODY else b.units[unit.commander]
    order = 1 if commander is not unit and commander.sheet.checks["wisdom"] >= 2 else 2
    extra = t.total("cost", ("order",), unit.zone, unit.kit, b.favoured(unit.side, unit.zone))
    if commander.zone != unit.zone:
        far = t.total("cost", ("order",), commander.zone, commander.kit, b.favoured(unit.side, commander.zone))
        extra = terms((*extra.rules, *far.rules)) if far.rules else extra
    total = max(1, order + extra.total + max(0, energy - 2))
    if why is not None and (total != energy or extra.rules):
        why.append(
            f"As an order it costs {order}{' (Wisdom +2)' * (order == 1)}, plus what the action costs above 2 {HOUSE}."
        )
        cite(extra.rules, why, " Energy to an order")
    return total


def chore(b: Position, t: Terrain, unit: Fighter, energy: int, why: Why, plan: Plan) -> Plan:
    """The plan for reloading, a repair or Medicine, with the discount that a unit has once a round."""
    energy = price(b, t, unit, energy, why)
    discount = t.total("cost", ("task",), unit.zone, unit.kit, b.favoured(unit.side, unit.zone))
    if unit.tasked or not discount.rules:
        return plan._replace(energy=energy)
    if why is not None:
        cite(discount.rules, why, " Energy to the round's first task")
    return plan._replace(energy=max(1, energy + discount.total), task=True)


def zone_of(t: Terrain, name: str) -> int | str:
    if (z := t.number(name)) is None:
        known = [place.name for place, is_open in zip(t.places, t.open, strict=True) if is_open]
        return f'There is no known zone called "{name}". {suggest(name, known)}'
    return z


def unit_of(b: Position, viewer: Fighter, name: str) -> Fighter | str:
    target = b.named(name)
    if target is None or not b.sees(viewer.side, target):
        known = [unit.name for unit in b.units if not unit.out and b.sees(viewer.side, unit)]
        return f'{viewer.name} sees nobody called "{name}". {suggest(name, known)}'
    return target


def option(action: Action, name: str) -> str:
    return word(str((action.options or {}).get(name, "")))


def act(
    b: Position, unit: Fighter, plan: Plan, deed: str, why: Why, *about: Fighter, zones: Iterable[int] = ()
) -> None:
    """The log's line for an action. What it cost the enemies is one of their figures."""
    if b.log is None:
        return
    order = f", on {possessive(b.units[unit.commander].name)} order" if unit.commander != NOBODY else ""
    if why and _PLAIN_COST.fullmatch(why[0]):
        why = why[1:]  # the line itself says as much
    told = None if unit.side == ALLIES else f"{unit.name} {deed}."
    b.say("action", f"{unit.name} {deed} ({plan.energy} Energy{order}).", unit, *about, why=why, told=told, zones=zones)
