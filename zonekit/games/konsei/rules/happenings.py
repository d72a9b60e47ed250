"""Carrying out changes: what a gimmick, a condition, an event or the GM makes happen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from zonekit.games.konsei.design.effects import Change, Effect
from zonekit.games.konsei.rules import (
    alterations,
    arrivals,
    bearing,
    checks,
    choices,
    cores,
    harm,
    reshaping,
    stealth,
    travel,
)
from zonekit.games.konsei.rules.entries import Rule, filter_of
from zonekit.games.konsei.rules.position import Fighter, Position, Why
from zonekit.games.konsei.rules.sheets import ALLIES, ENEMIES, FOE, NOBODY, SIDES
from zonekit.games.konsei.rules.terrain import EVERYWHERE, Placed
from zonekit.games.konsei.words import titled
from zonekit.names import fold
from zonekit.play.actions import Outcome

DEEPEST = 12  # effects that set each other off stop at this depth


class Job(NamedTuple):
    """A change, and where and to whom it is about to happen."""

    change: Change
    label: str
    zone: int = NOBODY
    units: Sequence[Fighter] = ()
    gimmick: Placed | None = None
    bearer: Fighter | None = None
    entry: str = ""
    whole_zone: bool = True


def job_of(b: Position, rule: Rule, z: int, subject: Fighter | None = None, *, borne: bool = False) -> Job:
    """`subject` is the unit that has set it off, or that bears it."""
    effect, t = rule.effect, b.terrain
    reach = effect.reach or ("self" if subject else "zone")
    if subject and reach == "self":
        units = [subject]
    else:
        units = [unit for n in t.reach(reach, z) for unit in b.at[n]]
        units += [subject] if subject and subject not in units and not borne else []
    ground = {t.ground[z]}
    units = [unit for unit in units if rule.who.admits(unit.kit.traits | ground) and _meets(b, effect, unit, z)]
    bearer = subject if borne else None
    return Job(effect, rule.label, z, units, t.by_id.get(rule.source), bearer, rule.entry.spec.name, reach != "self")


def _meets(b: Position, effect: Effect, unit: Fighter, z: int) -> bool:
    if effect.needs == "control":
        return b.holds[z].control == unit.side
    if effect.needs == "fallen foe":
        return any(each.out == harm.DOWN and each.zone == z and each.side == FOE[unit.side] for each in b.units)
    return True


def jobs_of(b: Position, gimmick: Placed, moment: str, subject: Fighter | None = None) -> list[Job]:
    t = b.terrain
    rules = [rule for rule in t.rules_of(gimmick) if moment in rule.effect.when]
    zones = [subject.zone] if subject and subject.zone in gimmick.zones else t.zones_of(gimmick)
    return [
        job_of(b, rule, z, subject) for z in zones for rule in rules if gimmick.other != NOBODY or _active(b, rule, z)
    ]


def _active(b: Position, rule: Rule, z: int) -> bool:
    return any(each.source == rule.source and each.stack == rule.stack for each in b.terrain.rules[z])


def set_off(b: Position, gimmick: Placed, moment: str, subject: Fighter | None = None) -> None:
    """One cause sets a gimmick off only once, however many effects lead back to it."""
    link = (gimmick.name, gimmick.zones, moment, subject)
    if gimmick.id in b.terrain.by_id and link not in b.chain:
        b.chain |= {link}
        perform(b, jobs_of(b, gimmick, moment, subject))
        b.chain = b.chain if b.depth else frozenset()


def trigger(b: Position, gimmick: Placed, subject: Fighter | None = None) -> None:
    """Set it off on purpose. A trap then catches `subject`, or everybody there."""
    set_off(b, gimmick, "enter" if b.book.entries[gimmick.name].spec.detect else "triggered", subject)


def stated(b: Position, change: Change, label: str) -> Job:
    """A change that an event or the GM asks for."""
    z = b.terrain.number(change.zone) if change.zone else None
    if change.units:
        units = [unit for name in change.units if (unit := b.named(name))]
    elif change.zone:
        zones = b.terrain.reach(change.reach or "zone", z) if z is not None else ()
        units = [unit for unit in b.units if unit.zone in zones and (change.revive or not unit.out)]
    else:
        units = [unit for unit in b.units if change.revive or not unit.out]
    who = filter_of(change)
    units = [unit for unit in units if who.admits(unit.kit.traits)]
    return Job(change, label, NOBODY if z is None else z, units, whole_zone=not change.units)


def _bites(b: Position, job: Job, unit: Fighter) -> bool:
    """Whether it could do anything to this unit, so that nobody rolls for nothing."""
    change = job.change
    if unit.out:
        return change.revive
    if (
        change.damage
        or change.destroy
        or change.cohesion
        or change.push
        or (change.heal and unit.wounds < unit.sheet.wounds)
    ):
        return True
    if change.cure and any(b.book.entries[each.name].answers_to(change.cure) for each in unit.borne):
        return True
    if (change.reload and not unit.loaded) or (change.resupply and unit.used):
        return True
    insists = getattr(change, "always", False) and unit.sheet.fights
    return change.condition is not None and (insists or not bearing.immune(b, unit, change.condition.name))


def perform(b: Position, jobs: list[Job]) -> None:
    """All their saves are rolled first, together; then each takes effect."""
    if not jobs or b.depth >= DEEPEST:
        return
    b.depth += 1
    jobs = [job._replace(units=[unit for unit in job.units if _bites(b, job, unit)]) for job in jobs]
    jobs = [job for job in jobs if (job.units or job.change.reshapes or _spent_anyway(job)) and _comes_up(b, job)]
    rolls: list[tuple[Fighter, checks.Roll, Why]] = []
    for job in jobs:
        if job.gimmick and job.gimmick.unknown_to != NOBODY and _noticed(b, job):
            alterations.reveal_gimmick(b, job.gimmick)
        if save := job.change.save:
            for unit in job.units:
                why: Why = [] if b.log is not None else None
                what = f"{titled(save.skill)} against {job.label}" if b.log is not None else "save"
                rolls.append(
                    (unit, checks.check(b, b.terrain, unit, save.skill, int(save.target), why, what=what), why)
                )
    results, chain = iter(checks.roll_all(b, rolls) if rolls else ()), b.chain
    for job in jobs:
        for unit in job.units:
            if not job.change.save or not next(results).passed:
                _to_unit(b, job, unit)
            elif getattr(job.change, "ends_on_a_pass", False):
                _end(b, job, "ends")
        if job.change.reshapes:
            _to_map(b, job)
        if b.depth == 1:
            b.chain = chain  # each of these is a cause of its own
    _use_up(b, jobs)
    b.depth -= 1
    b.chain = b.chain if b.depth else frozenset()


def _spent_anyway(job: Job) -> bool:
    """Rocks fall whether or not anybody is under them."""
    return bool(job.gimmick and job.gimmick.times and not {"lull", "round"} & {*getattr(job.change, "when", ())})


def _noticed(b: Position, job: Job) -> bool:
    gimmick = job.gimmick
    return gimmick is not None and (
        any(unit.side == gimmick.unknown_to for unit in job.units) or bool(job.change.delete_zone)
    )


def _comes_up(b: Position, job: Job) -> bool:
    if not job.change.chance:
        return True
    face = choices.die(b, ENEMIES, 100, job.label)
    comes = face <= job.change.chance
    if b.log is not None:
        verdict = "and it happens" if comes else "so nothing happens"
        text = f"{job.label}: a d100 shows {face} against {job.change.chance} or less, {verdict}."
        b.say("roll", text, secret=not job.gimmick or job.gimmick.id not in b.terrain.seen_by(ALLIES).by_id)
    return comes


def _cause(b: Position, job: Job) -> str:
    """The players hear no name that they do not know."""
    unknown = (
        job.gimmick and job.gimmick.id in b.terrain.by_id and job.gimmick.id not in b.terrain.seen_by(ALLIES).by_id
    )
    return "something unseen" if unknown else job.label


def _to_unit(b: Position, job: Job, unit: Fighter) -> None:
    change, cause = job.change, _cause(b, job) if b.log is not None else ""
    if change.revive:
        harm.revive(b, unit, cause)
    if change.damage:
        harm.wound(b, unit, int(change.damage), cause, whole_zone=job.whole_zone)
    if unit.out:
        return
    if change.destroy:
        harm.leave(b, unit, harm.DOWN)
        return
    if change.heal:
        harm.heal(b, unit, int(change.heal), cause)
    if change.cure:
        bearing.shed(b, unit, lambda each: b.book.entries[each.name].answers_to(change.cure))
    if condition := change.condition:
        rounds, settings = condition.rounds or change.rounds, bearing.settings_of(condition)
        bearing.afflict(b, unit, condition.name, rounds=rounds, settings=settings, cause=cause)
    if change.reload and not unit.loaded:
        unit.loaded = True
        b.say("change", f"{unit.name} reloads from {cause}.", unit)
    for _ in range(change.resupply):
        consumables = [each.name for each in unit.sheet.techniques if each.consumable and each.name in unit.used]
        if consumables:
            index = unit.used.index(consumables[0])
            unit.used = unit.used[:index] + unit.used[index + 1 :]
            b.say(
                "change", f"{unit.name} takes another {consumables[0]} from {cause}.", unit, secret=unit.side != ALLIES
            )
    if change.cohesion:
        harm.shake(b, unit, change.cohesion, cause)
    if change.push and not unit.out:
        travel.push(b, unit, change.push, job.zone, job.gimmick.toward if job.gimmick else NOBODY)


def _end(b: Position, job: Job, news: str, *, destroyed: bool = False) -> None:
    if job.bearer:
        bearing.shed(b, job.bearer, lambda each: each.name == job.entry)
    elif job.gimmick:
        alterations.remove_gimmick(b, job.gimmick, news, destroyed=destroyed)


def _use_up(b: Position, jobs: list[Job]) -> None:
    for job in {
        (job.entry, job.gimmick and job.gimmick.id, job.bearer and job.bearer.number): job for job in jobs
    }.values():
        if job.gimmick and (gimmick := b.terrain.by_id.get(job.gimmick.id)) and gimmick.times:
            if gimmick.times == 1:
                _end(b, job, "is spent")
            else:
                alterations.set_gimmick(b, gimmick, times=gimmick.times - 1)
        elif (unit := job.bearer) and (borne := next((e for e in unit.borne if e.name == job.entry and e.times), None)):
            if borne.times == 1:
                _end(b, job, "is spent")
            else:
                bearing.rekit(b.book, unit, [e._replace(times=e.times - 1) if e is borne else e for e in unit.borne])


def _to_map(b: Position, job: Job) -> None:
    change, z = job.change, job.zone
    if change.zone and z == NOBODY and not change.add_zone:
        b.say("event", f"{change.zone} is not on the field, so nothing happens there.", secret=True)
        return
    if change.add_zone:
        reshaping.add_zone(b, change.add_zone, change.open_link)
    else:
        for link in change.open_link:
            reshaping.open_link(b, link)
    _to_gimmicks(b, job)
    _to_forces(b, job)
    if change.cut_link and None not in (ends := [b.terrain.number(name) for name in change.cut_link.zones]):
        reshaping.cut_link(b, *ends)  # type: ignore[arg-type]
    if change.cut_way and b.terrain.open[z]:
        stated_way = [n for n in (job.gimmick.other, job.gimmick.toward) if n != NOBODY] if job.gimmick else []
        for n in (stated_way or alterations.forward(b.terrain, z))[:1]:
            reshaping.cut_link(b, z, n)
    if change.merge and None not in (ends := [b.terrain.number(name) for name in change.merge]):
        reshaping.merge(b, *ends)  # type: ignore[arg-type]
    if (core := _zone(b, job, change.make_core)) is not None:
        cores.wake(b, core, "")
    if (doomed := _zone(b, job, change.delete_zone)) is not None:
        reshaping.delete_zone(b, doomed)
    for name in change.reveal:
        reveal(b, name)
    if change.winner:
        b.outcome = Outcome(
            None if change.winner == "neutral" else change.winner, "the fight is over.", b.round, "an event"
        )


def _zone(b: Position, job: Job, name: str | None) -> int | None:
    if job.change.means_here(name):
        return job.zone if job.zone != NOBODY else None
    return b.terrain.number(name) if name else None


def _to_gimmicks(b: Position, job: Job) -> None:
    change, z, entries = job.change, job.zone, b.book.entries
    for gimmick in list(b.terrain.gimmicks if z == NOBODY else b.terrain.here[z]):
        local = z == NOBODY or gimmick.zone != EVERYWHERE
        if local and entries[gimmick.name].answers_to(change.remove_gimmick):
            alterations.remove_gimmick(b, gimmick, "is gone")
        if change.burn and local:
            set_off(b, gimmick, "burned")
        if entries[gimmick.name].answers_to(change.trigger):
            trigger(b, gimmick)
    if "this" in change.remove_gimmick:
        _end(b, job, "is destroyed", destroyed=True)
    for mention, where in ((change.add_gimmick, z), (change.everywhere, EVERYWHERE)):
        if mention and (mention is change.everywhere or b.terrain.open[z]):
            timed = mention.model_copy(update={"rounds": mention.rounds or change.rounds})
            alterations.add_gimmick(b, alterations.placed_of(b, timed, where))


def _to_forces(b: Position, job: Job) -> None:
    change = job.change
    for spec in change.add_unit:
        arrivals.reinforce(b, spec)
    if change.spawn:
        side = job.gimmick.side if job.gimmick else SIDES[job.bearer.side] if job.bearer else ""
        z = arrivals.exit_zone(b, job.gimmick, job.label) if change.anywhere else job.zone
        if z is not None and b.terrain.open[z]:
            arrivals.spawn(b, change.spawn, int(change.count), z, side or "enemies")
    for name in change.remove_unit:
        if (unit := b.named(name)) and not unit.out:
            harm.leave(b, unit, "gone")


def reveal(b: Position, name: str) -> None:
    """A hidden zone; or, of a zone that is known, its hidden gimmicks and links; or a hiding unit."""
    if (z := b.terrain.number(name)) is not None and b.terrain.places[z].hidden:
        alterations.reveal_zone(b, z)
    elif z is not None:
        for n in b.terrain.near[z]:
            if b.terrain.links[z, n].hidden:
                alterations.reveal_link(b, z, n)
        for gimmick in b.terrain.here[z]:
            if gimmick.unknown_to == ALLIES:
                alterations.reveal_gimmick(b, gimmick)
    for each in b.book.scope.groups.get(fold(name), [name]):
        if unit := b.named(each):
            stealth.expose(b, unit)
