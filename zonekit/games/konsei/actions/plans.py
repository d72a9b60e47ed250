"""What an action would take. Quotes, the tactics and the action itself all work from the same Plan."""

from collections.abc import Iterator
from typing import Generic, NamedTuple, TypeVar

from zonekit.games.konsei.design.effects import Method
from zonekit.games.konsei.numbers import ORDER_ENERGY, WISE, WISE_ORDER_ENERGY
from zonekit.games.konsei.rules import checks
from zonekit.games.konsei.rules.checks import Roll, check_of, cite
from zonekit.games.konsei.state import NOBODY, Book, Fighter, Loadout, Position, Sheet, Sum, Terrain, Why
from zonekit.games.konsei.terms import HOUSE, INDIVIDUALS
from zonekit.names import suggest, word
from zonekit.play.actions import Action
from zonekit.play.kit.caches import remembered
from zonekit.play.kit.narration import Brief
from zonekit.play.kit.prose import possessive, signed
from zonekit.play.kit.words import About, Subject, Words, figure

D = TypeVar("D", covariant=True)
Offers = Iterator[tuple[str, dict[str, str] | None]]  # each a target, with its options


class Plan(NamedTuple, Generic[D]):
    energy: int
    detail: D  # whatever else its run needs
    rolls: tuple[Roll, ...] = ()  # all must pass; the last is the one that a quote shows
    zone: int = NOBODY
    target: Fighter | None = None
    task: bool = False  # it used the Rear's discount

    @property
    def odds(self) -> float:
        chance = 1.0
        for roll in self.rolls:
            chance *= roll.percent / 100
        return chance


class PlainCost(str):
    """A reason that only repeats the cost. A quote gives it; the log's line says as much already."""

    __slots__ = ()


def untargeted(position: Position, terrain: Terrain, unit: Fighter) -> Offers:
    yield "", None


def price(position: Position, terrain: Terrain, unit: Fighter, energy: int, why: Why) -> int:
    """What an action costs whoever pays for it: for a squad, the order and whatever the action costs above 2."""
    if not unit.sheet.squad or (unit.commander == NOBODY and unit.sheet.spec.class_ in INDIVIDUALS):
        return energy
    commander = position.chief_of(unit)
    wise = commander is not unit and commander.sheet.checks["wisdom"] >= WISE
    order = WISE_ORDER_ENERGY if wise else ORDER_ENERGY
    extra = position.total(terrain, "cost", ("order",), unit)
    if commander.zone != unit.zone:
        far = position.total(terrain, "cost", ("order",), commander)
        extra = Sum.of((*extra.rules, *far.rules)) if far.rules else extra
    total = max(1, order + extra.total + max(0, energy - ORDER_ENERGY))
    if why is not None and (total != energy or extra.rules):
        cause = f" (Wisdom {signed(WISE)})" if wise else ""
        why.append(f"As an order it costs {order}{cause}, plus what the action costs above {ORDER_ENERGY} {HOUSE}.")
        cite(extra.rules, why, " Energy to an order")
    return total


def with_task_discount(
    position: Position, terrain: Terrain, unit: Fighter, energy: int, why: Why, plan: Plan[D]
) -> Plan[D]:
    """The plan for reloading, a repair or Medicine, with the discount that a unit has once a round."""
    energy = price(position, terrain, unit, energy, why)
    discount = position.total(terrain, "cost", ("task",), unit)
    if unit.tasked or not discount.rules:
        return plan._replace(energy=energy)
    if why is not None:
        cite(discount.rules, why, " Energy to the round's first task")
    return plan._replace(energy=max(1, energy + discount.total), task=True)


def zone_of(terrain: Terrain, name: str) -> int | str:
    if (zone := terrain.number(name)) is None:
        known = [place.name for place, is_open in zip(terrain.places, terrain.open, strict=True) if is_open]
        return f'There is no known zone called "{name}". {suggest(name, known)}'
    return zone


def target_zone(terrain: Terrain, unit: Fighter, action: Action) -> int | str:
    """The zone that an action names, or else the unit's own."""
    return zone_of(terrain, action.target) if action.target else unit.zone


def unit_of(position: Position, viewer: Fighter, name: str) -> Fighter | str:
    target = position.named(name)
    if target is None or not position.sees(viewer.side, target):
        known = [unit.name for unit in position.units if not unit.out and position.sees(viewer.side, unit)]
        return f'{viewer.name} sees nobody called "{name}". {suggest(name, known)}'
    return target


def option(action: Action, name: str) -> str:
    return word(str((action.options or {}).get(name, "")))


def act(position: Position, unit: Fighter, energy: int, why: Why, *deed: Words, aim: Subject | None = None) -> None:
    """The log's line for an action. What it cost the enemies is one of their figures."""
    if position.log is not None:
        chief = position.units[unit.commander] if unit.commander != NOBODY else None
        order = About(chief, f", on {possessive(chief.name)} order") if chief else ""
        reasons = [reason for reason in why or () if not isinstance(reason, PlainCost)]
        cost, brief = (
            figure(unit, (f" ({energy} Energy", order, ")")),
            Brief((unit, " ", deed, "."), aims=[aim] if aim else ()),
        )
        position.say("action", unit, " ", deed, cost, ".", why=reasons, brief=brief)


def succeeds(position: Position, unit: Fighter, plan: Plan[object]) -> bool:
    return not plan.rolls or checks.roll(position, unit, plan.rolls[0]).passed


def by_method(position: Position, terrain: Terrain, unit: Fighter, method: Method, why: Why, plan: Plan[D]) -> Plan[D]:
    """The plan with the cost and the check of a catalog entry's method."""
    if method.check:
        plan = plan._replace(rolls=(check_of(position, terrain, unit, method.check, why),))
    if method.task:
        return with_task_discount(position, terrain, unit, int(method.energy), why, plan)
    return plan._replace(energy=price(position, terrain, unit, int(method.energy), why))


@remembered
def methods(book: Book, sheet: Sheet, loadout: Loadout, name: str, purpose: str) -> list[Method]:
    """The ways open to a unit. `taught` is the trait of having the entry among its talents."""
    taught = any(talent.name == name for talent in sheet.spec.talents)
    traits = loadout.plus("taught").traits if taught else loadout.traits
    return [method for method, who in book.methods(name, purpose) if who.admits(traits)]


def placements(position: Position, unit: Fighter, name: str) -> list[Method]:
    return methods(position.book, unit.sheet, unit.loadout, name, "placement")
