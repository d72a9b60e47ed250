"""What a zone can be expected to do to a unit that goes there."""

from typing import NamedTuple

from zonekit.games.konsei.odds import percent
from zonekit.games.konsei.rules.checks import Roll, check
from zonekit.games.konsei.state import SIDES, Fighter, Loadout, Position, Rule, Sheet, Terrain
from zonekit.play.kit.caches import remembered
from zonekit.play.kit.words import Words

CONDITION = 0.3  # in Wounds, for weighing one against the other


class ExpectedWounds(NamedTuple):
    """In each zone."""

    entering: list[float]
    staying: list[float]  # for each round there


def undertows(position: Position, terrain: Terrain, unit: Fighter, zone: int, why: list[Words]) -> list[Roll]:
    """The saves on arrival whose failure sweeps the unit on, which count against its chance to arrive."""
    rolls = []
    for rule in terrain.rules[zone]:
        save = rule.effect.save
        if save and rule.effect.push and "enter" in rule.effect.when and rule.who.admits(unit.loadout.traits):
            why.append((rule, f": {save} on arrival, or it is swept on."))
            rolls.append(check(position, terrain, unit, save.skill, int(save.target), why, where=zone))
    return rolls


def _expected(terrain: Terrain, sheet: Sheet, loadout: Loadout, rule: Rule) -> float:
    effect, checks = rule.effect, sheet.checks
    if not rule.who.admits(loadout.traits):
        return 0.0
    harm = int(effect.damage) + (CONDITION if effect.condition and effect.needs is None else 0.0)
    if effect.save:
        harm *= 1 - percent(checks[effect.save.skill], int(effect.save.target)) / 100
    if (target := rule.entry.spec.detect) and (trap := terrain.by_id.get(rule.source)):
        spared = trap.side == SIDES[sheet.side] or (trap.spotted and terrain.book.house.spotted_traps_are_safe)
        harm *= 0 if spared else 1 - percent(checks["perception"], target) / 100
    return harm * (effect.chance or 100) / 100


@remembered
def expected_wounds(terrain: Terrain, sheet: Sheet, loadout: Loadout) -> ExpectedWounds:
    def at(*moments: str) -> list[float]:
        timed = ([rule for rule in rules if {*moments} & {*rule.effect.when}] for rules in terrain.rules)
        return [sum(_expected(terrain, sheet, loadout, rule) for rule in rules) for rules in timed]

    return ExpectedWounds(at("enter"), at("lull", "round"))


def danger(position: Position, terrain: Terrain, unit: Fighter, zone: int) -> float:
    entering, staying = expected_wounds(terrain, unit.sheet, unit.loadout)
    crossing = (rule for rule in terrain.crossing.get((unit.zone, zone), ()) if "enter" in rule.effect.when)
    return entering[zone] + staying[zone] + sum(_expected(terrain, unit.sheet, unit.loadout, rule) for rule in crossing)
