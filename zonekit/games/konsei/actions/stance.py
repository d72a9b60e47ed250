"""Taking a stance, and dropping one."""

from zonekit.games.konsei.actions.plans import Offers, Plan, act, by_method, placements, succeeds
from zonekit.games.konsei.design.catalog import spelling
from zonekit.games.konsei.design.effects import Definition
from zonekit.games.konsei.rules import conditions
from zonekit.games.konsei.state import Fighter, Position, Terrain, Why
from zonekit.play.actions import Action
from zonekit.play.kit.prose import titled

Stance = Definition | None  # None is to drop the one that it has


def plan(position: Position, terrain: Terrain, unit: Fighter, action: Action, why: Why) -> Plan[Stance] | str:
    current, entry = conditions.stance_of(position, unit), position.book.entry_named(action.target)
    if spelling(action.target) == "none":
        return Plan(0, None, zone=unit.zone) if current else f"{unit.name} is in no stance."
    if entry is None or entry.spec.on != "stance":
        stances = ", ".join(position.book.names("stance"))
        return f'There is no stance "{action.target}". Choose from: {stances}.'
    name = entry.spec.name
    if name == current:
        return f"{unit.name} is in that stance already."
    if not (ways := placements(position, unit, name)):
        return f"{unit.name} does not have the weapon, the rank or the training for {titled(name)}."
    if entry.spec.roots and unit.moved:
        return f"{titled(name)} allows no move in the round, and {unit.name} has moved."
    if why is not None and terrain.places[unit.zone].core:
        why.append("No stance adds Domination in a Core.")
    return by_method(position, terrain, unit, ways[0], why, Plan(0, entry.spec, zone=unit.zone))


def run(position: Position, unit: Fighter, plan: Plan[Stance], why: Why) -> None:
    spec = plan.detail
    act(position, unit, plan.energy, why, f"takes {titled(spec.name)}" if spec else "drops its stance")
    if succeeds(position, unit, plan):
        unit.rooted |= bool(spec and spec.roots)
        conditions.take_stance(position, unit, spec.name if spec else None)


def offers(position: Position, terrain: Terrain, unit: Fighter) -> Offers:
    return ((name, None) for name in (*position.book.names("stance"), "none"))
