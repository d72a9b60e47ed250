"""The lull that ends a round, and the start of the next."""

from zonekit.games.konsei.effects import apply, events
from zonekit.games.konsei.effects.events import EVENTS
from zonekit.games.konsei.effects.jobs import Job, job_of
from zonekit.games.konsei.rules import conditions, cores, count, damage, endings, gimmicks
from zonekit.games.konsei.state import DOWN, NOBODY, Fighter, Position, for_side
from zonekit.games.konsei.terms import HOUSE
from zonekit.play.kit.narration import Brief
from zonekit.play.kit.prose import titled
from zonekit.play.kit.words import Words

_LULL = Brief("The lull comes.", joins="heading")


def jobs_at(position: Position, moment: str, restful: bool | None = None) -> list[Job]:
    jobs = [
        job_of(position, rule, zone)
        for zone, rule in position.terrain.timed[moment]
        if restful in (None, rule.effect.restful) and (position.at[zone] or rule.effect.reshapes or rule.effect.reach)
    ]
    for unit in position.units:
        fallen = "down" if unit.out == DOWN and restful else None
        when = fallen if unit.out else moment
        for rule in unit.loadout.rules if when in unit.loadout.moments else ():
            if when in rule.effect.when and restful in (None, rule.effect.restful):
                jobs.append(job_of(position, rule, unit.zone, unit, borne=True))
    return jobs


def needs_opening(position: Position) -> bool:
    """Whether anything must be rolled or set off before the first breath."""
    early = any(event.talk or event.is_due(1) for event in position.encounter.events)
    return early or any(job.units or job.change.reshapes for job in jobs_at(position, "round"))


def opening(position: Position) -> None:
    events.hold_talks(position)
    if not position.outcome:
        EVENTS.before_round(position, 1)
        apply.perform(position, jobs_at(position, "round"))
    position.phase = "count"


def lull(position: Position) -> None:
    position.phase = "lull"
    position.say("action", f"The lull ends round {position.round}.", brief=_LULL)
    _upkeep(position)
    apply.perform(position, jobs_at(position, "lull", restful=False))
    if position.book.minds_wounds:
        events.on_triggers(position)  # before anybody recovers
    for gimmick in position.terrain.gimmicks:
        if gimmick.round == position.round:
            apply.trigger(position, gimmick)
    squads = [unit for unit in position.units if unit.sheet.cohesion and not unit.out]
    damage.check_cohesion(position, [squad for squad in squads if position.leaderless(squad)])
    for unit in position.units:
        # A lone Veteran has no Cohesion to lose, and would otherwise stand there for ever.
        if unit.sheet.squad and not unit.sheet.cohesion and not unit.out and position.leaderless(unit):
            damage.leave(position, unit, "routed", [f"A lone Veteran does not outstay its commander {HOUSE}."])
    position.jaws = frozenset()
    cores.at_lull(position)
    apply.perform(position, jobs_at(position, "lull", restful=True))
    _durations(position)
    EVENTS.before_round(position, position.round + 1)
    endings.count_lull(position)
    events.on_triggers(position)
    endings.judge(position, last_round=position.round >= position.house.round_limit)
    if not position.outcome:
        new_round(position)


def _upkeep(position: Position) -> None:
    for gimmick in position.terrain.gimmicks:
        if gimmick.keeper and gimmick.until != position.round and (keeper := position.named(gimmick.keeper)):
            _owe(position, keeper, (" keeps up the ", gimmicks.named(gimmick)), position.terrain.spec(gimmick).upkeep)
    for unit in position.units:
        for each in unit.borne:
            if upkeep := position.book.spec(each.name).upkeep:
                _owe(position, unit, f" sees to {titled(each.name)}", upkeep)


def _owe(position: Position, unit: Fighter, deed: Words, upkeep: int) -> None:
    unit.upkeep += upkeep
    if position.log is not None:
        cost = f": {upkeep} Energy less next round."
        position.say("change", unit, deed, cost, for_side(unit.side), brief=Brief((unit, deed, ".")))


def _durations(position: Position) -> None:
    for unit in position.units:
        if unit.borne and not unit.out:
            conditions.end_borne(position, unit, lambda each: 0 < each.until <= position.round)
            if not unit.sheet.energy or position.leaderless(unit):
                count.catch_breath(position, unit)  # it will never have a breath
    for gimmick in position.terrain.gimmicks:
        if 0 < gimmick.until <= position.round:
            gimmicks.remove(position, gimmick, "runs its course")


def new_round(position: Position) -> None:
    position.next_round()
    position.phase, position.actor = "count", NOBODY
    for unit in position.units:
        unit.energy, unit.upkeep = max(0, count.full_energy(unit) - unit.upkeep), 0
        unit.attacks, unit.surprise = 0, ""
        unit.waiting = unit.reserved = unit.moved = unit.rooted = unit.tasked = unit.crossed = unit.charging = False
    endings.note_failures(position)
    apply.perform(position, jobs_at(position, "round"))
