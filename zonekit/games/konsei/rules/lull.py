"""The lull that ends a round, and the start of the next."""

from __future__ import annotations

from zonekit.games.konsei.rules import alterations, bearing, cores, count, events, goals, happenings, harm
from zonekit.games.konsei.rules.happenings import Job
from zonekit.games.konsei.rules.position import HOUSE, Position
from zonekit.games.konsei.rules.sheets import ALLIES, NOBODY
from zonekit.games.konsei.words import titled

STEPS = (
    "Upkeep: it comes out of the next round's Energy",
    "Hazards: fire, taint, poison, spawning",
    "Cohesion: each squad without its commander checks",
    "Core control: count the lull; the third dissolves a standard Core",
    "Recovery: veins, lairs, depots",
    "Durations: conditions and gimmicks run out",
    "Events for the next round",
    "Objectives",
    "New round: Energy resets; Poison Mist and Deep Marsh act",
)


def jobs_at(b: Position, moment: str, restful: bool | None = None) -> list[Job]:
    jobs = [
        happenings.job_of(b, rule, z)
        for z, rule in b.terrain.timed[moment]
        if restful in (None, rule.effect.restful) and (b.at[z] or rule.effect.reshapes or rule.effect.reach)
    ]
    for unit in b.units:
        when = moment if not unit.out else "down" if unit.out == harm.DOWN and restful else None
        if when in unit.kit.moments:
            rules = [
                rule for rule in unit.kit.rules if when in rule.effect.when and restful in (None, rule.effect.restful)
            ]
            jobs += [happenings.job_of(b, rule, unit.zone, unit, borne=True) for rule in rules]
    return jobs


def needs_opening(b: Position) -> bool:
    """Whether anything must be rolled or set off before the first breath."""
    early = any(event.talk or events.due(event, 1) for event in b.book.encounter.events)
    return early or any(job.units or job.change.reshapes for job in jobs_at(b, "round"))


def opening(b: Position) -> None:
    events.hold_talks(b)
    if not b.outcome:
        events.before_round(b, 1)
        happenings.perform(b, jobs_at(b, "round"))
    b.phase = "count"


def lull(b: Position) -> None:
    b.phase = "lull"
    b.say("action", f"The lull ends round {b.round}.")
    _upkeep(b)
    happenings.perform(b, jobs_at(b, "lull", restful=False))
    for gimmick in b.terrain.gimmicks:
        if gimmick.round == b.round:
            happenings.trigger(b, gimmick)
    harm.check_cohesion(b, [unit for unit in b.units if unit.sheet.cohesion and not unit.out and b.leaderless(unit)])
    for unit in b.units:
        # A lone Veteran has no Cohesion to lose, and would otherwise stand there for ever.
        if unit.sheet.squad and not unit.sheet.cohesion and not unit.out and b.leaderless(unit):
            harm.leave(b, unit, "routed", [f"A lone Veteran does not outstay its commander {HOUSE}."])
    b.jaws = frozenset()
    cores.at_lull(b)
    happenings.perform(b, jobs_at(b, "lull", restful=True))
    _durations(b)
    events.before_round(b, b.round + 1)
    goals.count_lull(b)
    events.on_triggers(b)
    goals.judge(b, last_round=b.round >= b.house.round_limit)
    if not b.outcome:
        new_round(b)


def _upkeep(b: Position) -> None:
    for gimmick in b.terrain.gimmicks:
        if gimmick.keeper and gimmick.until != b.round and (keeper := b.named(gimmick.keeper)):
            upkeep = b.book.entries[gimmick.name].spec.upkeep
            keeper.owed += upkeep
            b.say(
                "change",
                f"{keeper.name} keeps up {titled(gimmick.name)}: {upkeep} Energy less next round.",
                keeper,
                secret=keeper.side != ALLIES,
            )
    for unit in b.units:
        for each in unit.borne:
            if upkeep := b.book.entries[each.name].spec.upkeep:
                unit.owed += upkeep
                text = f"{unit.name} sees to {titled(each.name)}: {upkeep} Energy less next round."
                b.say("change", text, unit, secret=unit.side != ALLIES)


def _durations(b: Position) -> None:
    for unit in b.units:
        if unit.borne and not unit.out:
            bearing.shed(b, unit, lambda each: 0 < each.until <= b.round)
            if not unit.sheet.energy or b.leaderless(unit):
                count.catch_breath(b, unit)  # it will never have a breath
    for gimmick in b.terrain.gimmicks:
        if 0 < gimmick.until <= b.round:
            alterations.remove_gimmick(b, gimmick, "runs its course")


def new_round(b: Position) -> None:
    b.round += 1
    b.phase, b.actor = "count", NOBODY
    b.say("round", f"Round {b.round}")
    for unit in b.units:
        unit.energy, unit.owed = max(0, count.full_energy(unit) - unit.owed), 0
        unit.attacks, unit.surprise = 0, ""
        unit.waiting = unit.reserved = unit.moved = unit.rooted = unit.tasked = unit.crossed = unit.charging = False
    happenings.perform(b, jobs_at(b, "round"))
