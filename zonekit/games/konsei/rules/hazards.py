"""What a zone can be expected to do to a unit that goes there."""

from __future__ import annotations

from zonekit.games.konsei.odds import percent
from zonekit.games.konsei.rules.checks import Roll, check
from zonekit.games.konsei.rules.entries import Rule
from zonekit.games.konsei.rules.position import Fighter, Position
from zonekit.games.konsei.rules.sheets import SIDES
from zonekit.games.konsei.rules.terrain import Terrain
from zonekit.games.konsei.words import titled

CONDITION = 0.3  # in Wounds, for weighing one against the other


def undertows(b: Position, t: Terrain, unit: Fighter, z: int, why: list[str]) -> list[Roll]:
    """The saves on arrival whose failure sweeps the unit on, which count against its chance to arrive."""
    rolls = []
    for rule in t.rules[z]:
        save = rule.effect.save
        if save and rule.effect.push and "enter" in rule.effect.when and rule.who.admits(unit.kit.traits):
            why.append(f"{rule.label}: {titled(save.skill)} {save.target} on arrival, or it is swept on.")
            rolls.append(check(b, t, unit, save.skill, int(save.target), why, zone=z))
    return rolls


def _expected(t: Terrain, unit: Fighter, rule: Rule) -> float:
    effect, checks = rule.effect, unit.sheet.checks
    if not rule.who.admits(unit.kit.traits):
        return 0.0
    harm = int(effect.damage) + CONDITION * bool(effect.condition) * (effect.needs is None)
    if effect.save:
        harm *= 1 - percent(checks[effect.save.skill], int(effect.save.target)) / 100
    if (target := rule.entry.spec.detect) and (trap := t.by_id.get(rule.source)):
        spared = trap.side == SIDES[unit.side] or (trap.spotted and t.book.house.spotted_traps_are_safe)
        harm *= 0 if spared else 1 - percent(checks["perception"], target) / 100
    return harm * (effect.chance or 100) / 100


def tolls(t: Terrain, unit: Fighter) -> tuple[list[float], list[float]]:
    """The Wounds to expect in each zone: on entering it, and for each round there."""
    key = ("tolls", unit.sheet, unit.kit)
    if (found := t.memo.get(key)) is None:
        found = t.memo[key] = tuple(
            [
                sum(_expected(t, unit, rule) for rule in rules if not moments.isdisjoint(rule.effect.when))
                for rules in t.rules
            ]
            for moments in ({"enter"}, {"lull", "round"})
        )
    return found


def danger(b: Position, t: Terrain, unit: Fighter, z: int) -> float:
    entering, staying = tolls(t, unit)
    crossing = t.crossing.get((unit.zone, z), ())
    return entering[z] + staying[z] + sum(_expected(t, unit, rule) for rule in crossing if "enter" in rule.effect.when)
