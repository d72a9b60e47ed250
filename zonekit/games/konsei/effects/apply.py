"""Carrying changes out, and all that they set off in their turn."""

from zonekit.games.konsei.design.effects import Change, Effect
from zonekit.games.konsei.design.places import PICKED
from zonekit.games.konsei.effects.jobs import Destroyed, Job, Sequels, SetOff, jobs_of, triggering
from zonekit.games.konsei.effects.to_field import FIELD_VERBS
from zonekit.games.konsei.effects.to_units import UNIT_VERBS
from zonekit.games.konsei.rules import checks, choices, conditions, endings, gimmicks, movement, places, stealth
from zonekit.games.konsei.rules.checks import Roll
from zonekit.games.konsei.state import ALLIES, ENEMIES, NOBODY, SIDES, Fighter, Placed, Position, Why
from zonekit.games.konsei.terms import HOUSE
from zonekit.play.kit.events import DEEPEST
from zonekit.play.kit.narration import Brief
from zonekit.play.kit.prose import titled
from zonekit.play.kit.rolls import with_numbers_rolled
from zonekit.play.kit.words import GM_ONLY, Aside


def set_off(position: Position, gimmick: Placed, moment: str, subject: Fighter | None = None) -> None:
    """One cause sets a gimmick off only once, however many effects lead back to it."""
    link = (gimmick.name, gimmick.zones, moment, subject)
    if gimmick.id in position.terrain.by_id and link not in position.chain:
        position.chain |= {link}
        perform(position, jobs_of(position, gimmick, moment, subject))
        position.chain = position.chain if position.depth else frozenset()


def trigger(position: Position, gimmick: Placed, subject: Fighter | None = None) -> None:
    set_off(position, gimmick, triggering(position.terrain, gimmick), subject)


def add_gimmick(position: Position, gimmick: Placed) -> None:
    if placed := gimmicks.put(position, gimmick):
        set_off(position, placed, "placed")


def destroy(position: Position, gimmick: Placed) -> None:
    if gimmick.id in position.terrain.by_id:
        blast = jobs_of(position, gimmick, "destroyed")
        gimmicks.remove(position, gimmick, "is destroyed")
        perform(position, blast)


def enter(position: Position, unit: Fighter, zone: int, *, noticed: bool = False) -> None:
    start = unit.zone
    movement.carry(position, unit, zone)
    if noticed:
        stealth.expose(position, unit)
    for gimmick in position.terrain.here[zone]:
        if unit.out or unit.zone != zone:
            return
        if gimmick.other != NOBODY and start not in gimmick.zones:
            continue
        if target := position.terrain.spec(gimmick).detect:
            _meet_trap(position, unit, gimmick, target)
            continue
        if gimmick.unknown_to == unit.side and not gimmick.follows:
            gimmicks.reveal(position, gimmick)
        set_off(position, gimmick, "enter", unit)
    if not unit.out and unit.zone == zone:
        stealth.first_look(position, unit)
        endings.note_entry(position, unit)


def _meet_trap(position: Position, unit: Fighter, trap: Placed, target: int) -> None:
    trap = position.terrain.by_id.get(trap.id, trap)
    if trap.side == SIDES[unit.side] or trap.id not in position.terrain.by_id:
        return
    if trap.spotted and position.house.spotted_traps_are_safe:
        position.say("change", unit, " steps round the ", gimmicks.named(trap), f" {HOUSE}.")
        return
    why, against = position.reasons(), (" against ", gimmicks.named(trap))
    what = "Perception", Aside(against) if unit.side == ALLIES else against
    roll = stealth.look(position, position.terrain, unit, unit.zone, target, why, what)
    spotted = checks.roll(position, unit, roll, why).passed
    # What somebody else spots and steps round stays as hidden as it was.
    if trap.unknown_to in (NOBODY, unit.side) or (not spotted and position.knows(unit)):
        gimmicks.reveal(position, trap, spotted=spotted)
    if not spotted:
        set_off(position, trap, "enter", unit)


def perform(position: Position, jobs: list[Job]) -> None:
    """All their saves are rolled first, together; then each takes effect."""
    if not jobs or position.depth >= DEEPEST:
        return
    position.depth += 1
    jobs = [job._replace(units=[unit for unit in job.units if _matters(position, job.change, unit)]) for job in jobs]
    jobs = [job for job in _once_each(jobs) if _has_work(job) and comes_up(position, job)]
    jobs = [job._replace(change=with_numbers_rolled(position, job.change, job.label)) for job in jobs]
    rolls: list[tuple[Fighter, Roll, Why]] = []
    for job in jobs:
        if job.gimmick and job.gimmick.unknown_to != NOBODY and _noticed(job, job.gimmick):
            gimmicks.reveal(position, job.gimmick)
        if save := job.change.save:
            for unit in job.units:
                why, what = position.reasons(), (titled(save.skill), " against ", job.label)
                rolls.append((unit, checks.check_of(position, position.terrain, unit, save, why, what), why))
    results, chain = iter(checks.roll_all(position, rolls) if rolls else ()), position.chain
    for job in jobs:
        caught = []
        for unit in job.units:
            if not job.change.save or not next(results).passed:
                caught.append(unit)
                _to_unit(position, job, unit)
            elif isinstance(job.change, Effect) and job.change.ends_on_a_pass:
                _end(position, job, "ends")
        if job.change.reshapes and (caught or not job.change.hinges_on_units):
            _to_field(position, job._replace(units=caught))
        if position.depth == 1:
            position.chain = chain  # each of these is a cause of its own
    _use_up(position, jobs)
    position.depth -= 1
    position.chain = position.chain if position.depth else frozenset()


def _matters(position: Position, change: Change, unit: Fighter) -> bool:
    if unit.out:
        return change.revive
    if change.roll or change.hinges_on_units:
        return True
    return any(verb.matters(position, change, unit) for field, verb in UNIT_VERBS.items() if getattr(change, field))


def _has_work(job: Job) -> bool:
    return bool(job.units or (job.change.reshapes and not job.change.hinges_on_units) or _spent_anyway(job))


def _once_each(jobs: list[Job]) -> list[Job]:
    """A gimmick on a link, or over the whole field, has a job in each zone. It ticks and rolls for only one of them."""
    if not any(job.change.tick or job.change.roll for job in jobs):
        return jobs
    seen, found = set(), []
    for job in jobs:
        if job.gimmick and _has_work(job):
            if (cause := (job.gimmick.id, id(job.change))) in seen:
                job = job._replace(change=job.change.model_copy(update={"tick": None, "roll": ()}))  # noqa: PLW2901
            seen.add(cause)
        found.append(job)
    return found


def _spent_anyway(job: Job) -> bool:
    """Rocks fall whether or not anybody is under them."""
    return bool(job.gimmick and job.gimmick.times and not {"lull", "round"} & {*getattr(job.change, "when", ())})


def _noticed(job: Job, gimmick: Placed) -> bool:
    return any(unit.side == gimmick.unknown_to for unit in job.units) or bool(job.change.delete_zone)


def comes_up(position: Position, job: Job) -> bool:
    if not (chance := job.change.chance):
        return True
    label = job.label, "" if job.gimmick else GM_ONLY
    face = choices.die(position, ENEMIES, 100, label)
    verdict = "and it happens" if face <= chance else "so nothing happens"
    if position.log is not None:
        brief = Brief((label, " takes effect." if face <= chance else " does nothing this time."))
        position.say("roll", label, f": a d100 shows {face} against {chance} or less, {verdict}.", brief=brief)
    return face <= chance


def _to_unit(position: Position, job: Job, unit: Fighter) -> None:
    for field, verb in UNIT_VERBS.items():
        if getattr(job.change, field) and (field == "revive" or not unit.out):
            _follow(position, verb.run(position, job, unit))


def _to_field(position: Position, job: Job) -> None:
    change = job.change
    if isinstance(change, Effect) and change.zone in PICKED:
        zone = places.zone_meant(position, change.zone or "", change.side)
        job = job._replace(zone=NOBODY if zone is None else zone)
    if change.zone and job.zone == NOBODY and not change.add_zone:
        position.say("event", f"{change.zone} is not on the field, so nothing happens there.", GM_ONLY)
        return
    for field, verb in FIELD_VERBS.items():
        if getattr(change, field):
            _follow(position, verb.run(position, job))


def _follow(position: Position, sequels: Sequels | None) -> None:
    for sequel in sequels or ():
        if isinstance(sequel, Job):
            perform(position, [sequel])
        elif isinstance(sequel, SetOff):
            set_off(position, *sequel)
        elif isinstance(sequel, Destroyed):
            destroy(position, sequel.gimmick)
        elif position.depth < DEEPEST:
            position.depth += 1
            enter(position, *sequel)
            position.depth -= 1


def _end(position: Position, job: Job, news: str) -> None:
    if job.bearer:
        conditions.end_borne(position, job.bearer, lambda each: each.name == job.entry)
    elif job.gimmick:
        gimmicks.remove(position, job.gimmick, news)


def _use_up(position: Position, jobs: list[Job]) -> None:
    """Whatever works only so many times has one fewer, however many of its effects have run."""
    for job in {(job.entry, job.gimmick and job.gimmick.id, job.bearer): job for job in jobs}.values():
        gimmick, unit = position.terrain.by_id.get(job.gimmick.id) if job.gimmick else None, job.bearer
        borne = next((each for each in unit.borne if each.name == job.entry), None) if unit else None
        if (limited := gimmick or borne) and limited.times == 1:
            _end(position, job, "is spent")
        elif gimmick and gimmick.times:
            gimmicks.update(position, gimmick._replace(times=gimmick.times - 1))
        elif unit and borne and borne.times:
            left = borne._replace(times=borne.times - 1)
            conditions.set_borne(position.book, unit, [left if each is borne else each for each in unit.borne])
