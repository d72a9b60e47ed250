"""The verbs that change the map or who is on it, in the order in which they happen. Their fields are `ToField`'s."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, cast

from zonekit.games.konsei.design.effects import Change, Effect
from zonekit.games.konsei.design.gimmicks import Gimmick
from zonekit.games.konsei.design.places import HERE, PICKED, ROLLED_FOR
from zonekit.games.konsei.design.tables import Entry
from zonekit.games.konsei.design.units import Unit
from zonekit.games.konsei.design.zones import Link, Zone
from zonekit.games.konsei.effects.jobs import Destroyed, Job, Sequels, SetOff, job_from_table, triggering
from zonekit.games.konsei.rules import arrivals, conditions, control, damage, gimmicks, places, stealth, topology
from zonekit.games.konsei.rules.objectives import clauses, units_called, zones_called
from zonekit.games.konsei.state import ALLIES, EVERYWHERE, NOBODY, SIDES, WITHDREW, Placed, Position
from zonekit.games.konsei.state.position import GimmickCalled
from zonekit.games.konsei.terms import COPIED
from zonekit.model.rolled import Rolled
from zonekit.model.words import counted
from zonekit.names import fold
from zonekit.play.actions import Outcome
from zonekit.play.kit import clocks, tables
from zonekit.play.kit.prose import joined, titled
from zonekit.play.kit.words import GM_ONLY, About, LinkCalled, UnitCalled, Words, ZoneCalled, for_gm, listing

Run = Callable[[Position, Job], Sequels | None]


class FieldVerb(NamedTuple):
    text: Callable[[Change], Words]
    run: Run


FIELD_VERBS: dict[str, FieldVerb] = {}
_SPAWNED = {"allies": "friendly", "neutral": "neutral", "wild": "wild"}


def verb(field: str, text: Callable[[Change], Words]) -> Callable[[Run], Run]:
    def enter(run: Run) -> Run:
        FIELD_VERBS[field] = FieldVerb(text, run)
        return run

    return enter


def place_words(change: Change, name: str | None) -> Words:
    return "this zone" if change.means_here(name) else PICKED.get(name or "") or zones_called(name)


def _where(change: Change) -> Words:
    return (" in ", place_words(change, change.zone)) if change.zone else ""


def _zone(position: Position, job: Job, name: str | None, side: str | None = None) -> int | None:
    if job.change.means_here(name):
        return job.zone if job.zone != NOBODY else None
    if name in PICKED and job.zone != NOBODY and name in (job.change.zone, ROLLED_FOR):
        return job.zone  # it has been picked already
    return places.zone_meant(position, name or "", side or job.change.side)


def _both(position: Position, names: Iterable[str]) -> Iterator[tuple[int, int]]:
    """The two zones, if both are on the field."""
    first, second = map(position.terrain.number, names)
    if first is not None and second is not None:
        yield first, second


def _gimmicks_there(position: Position, job: Job, *, or_everywhere: bool = False) -> list[Placed]:
    if job.zone == NOBODY:
        return list(position.terrain.gimmicks)
    return [each for each in position.terrain.here[job.zone] if or_everywhere or each.zone != EVERYWHERE]


def _between(ends: tuple[str, str]) -> Words:
    return "between ", ZoneCalled(ends[0]), " and ", ZoneCalled(ends[1])


def _coming(part: Zone | Unit | None, vaguely: str) -> Words:
    """Of what an event is to bring, the players hear only that something comes; of what will be hidden, nothing."""
    assert part
    return for_gm(part.name, GM_ONLY if part.hidden else vaguely)


def _new_zone_text(change: Change) -> Words:
    zone = change.add_zone
    assert zone
    has = joined(titled(each.name) for each in (*zone.type, *zone.gimmicks))
    return _coming(zone, "a new zone"), " joins the field", for_gm(f" with {has}" if has else "")


@verb("add_zone", _new_zone_text)
def _add_zone(position: Position, job: Job) -> None:
    if job.change.add_zone:
        topology.add_zone(position, job.change.add_zone, job.change.open_link)


def _opening(link: Link) -> Words:
    return "a way opens ", _between(link.zones), GM_ONLY if link.hidden else ""


@verb("open_link", lambda change: clauses(map(_opening, change.open_link)))
def _open_link(position: Position, job: Job) -> None:
    for link in () if job.change.add_zone else job.change.open_link:
        topology.open_link(position, link)


def _gimmick(change: Change, name: str, words: str) -> Words:
    """An entry's own rule speaks of any of the kind. All else points to one on the map, which may be a secret."""
    if isinstance(change, Effect) and change.zone in (None, HERE):
        return words
    return About(GimmickCalled((name,), change.zone or "", is_known_if_absent=False), words)


def _any_of(change: Change, names: Iterable[str]) -> Words:
    kinds = listing((_gimmick(change, name, titled(name)) for name in names), " or ")
    return ("any ", kinds, _where(change)) if kinds else ""


def _removal_text(change: Change) -> Words:
    others = _any_of(change, (name for name in change.remove_gimmick if name != "this"))
    itself = "it is destroyed" if "this" in change.remove_gimmick else ""
    return clauses([(others, " ends") if others else "", itself])


@verb("remove_gimmick", _removal_text)
def _remove_gimmick(position: Position, job: Job) -> Sequels:
    for gimmick in _gimmicks_there(position, job):
        if position.book.answers_to(gimmick.name, job.change.remove_gimmick):
            gimmicks.remove(position, gimmick, "is gone")
    if "this" in job.change.remove_gimmick and job.bearer:
        conditions.end_borne(position, job.bearer, lambda each: each.name == job.entry)
    elif "this" in job.change.remove_gimmick and job.gimmick:
        yield Destroyed(job.gimmick)


@verb("burn", lambda change: ("whatever can burn", _where(change), " catches fire"))
def _burn(position: Position, job: Job) -> Sequels:
    return (SetOff(gimmick, "burned") for gimmick in _gimmicks_there(position, job))


@verb("trigger", lambda change: (_any_of(change, change.trigger), " is set off"))
def _trigger(position: Position, job: Job) -> Sequels:
    for gimmick in _gimmicks_there(position, job, or_everywhere=True):
        if position.book.answers_to(gimmick.name, job.change.trigger):
            yield SetOff(gimmick, triggering(position.terrain, gimmick))


def _appearing(change: Change, gimmick: Gimmick | None, how: Words) -> Words:
    assert gimmick
    rounds = gimmick.rounds or change.rounds
    lasting = f" for {counted(rounds, 'round')}" if rounds else ""
    return titled(gimmick.name), how, lasting, GM_ONLY if gimmick.hidden else ""


def _put(position: Position, job: Job, gimmick: Gimmick | None, zone: int) -> Sequels:
    assert gimmick
    timed = gimmick.model_copy(update={"rounds": gimmick.rounds or job.change.rounds})
    if placed := gimmicks.put(position, gimmicks.placed_of(position, timed, zone)):
        yield SetOff(placed, "placed")


@verb("add_gimmick", lambda change: _appearing(change, change.add_gimmick, (" appears", _where(change))))
def _add_gimmick(position: Position, job: Job) -> Sequels | None:
    return _put(position, job, job.change.add_gimmick, job.zone) if position.terrain.open[job.zone] else None


@verb("everywhere", lambda change: _appearing(change, change.everywhere, " covers the field"))
def _everywhere(position: Position, job: Job) -> Sequels:
    return _put(position, job, job.change.everywhere, EVERYWHERE)


def _arrival(change: Change, unit: Unit) -> Words:
    notes = [*([f"{unit.count} of them"] if isinstance(unit.count, Rolled) else []), *["wild"] * (unit.side == "wild")]
    number = for_gm(f" ({', '.join(notes)})") if notes else ""
    is_group = isinstance(unit.count, Rolled) or (unit.rank not in COPIED and unit.count != 1)
    deed = for_gm(" arrive in ", " arrives in ") if is_group else " arrives in "
    zone = change.zone if unit.zone == ROLLED_FOR and change.zone else unit.zone
    return _coming(unit, "someone"), number, deed, place_words(change, zone)


@verb("add_unit", lambda change: clauses(_arrival(change, unit) for unit in change.add_unit))
def _add_unit(position: Position, job: Job) -> None:
    for spec in job.change.add_unit:
        arrivals.reinforce(position, spec, _zone(position, job, spec.zone, spec.side))


def _spawn_text(change: Change) -> Words:
    where = " in a random zone" if change.anywhere else _where(change)
    kind = f"{_SPAWNED.get(change.side or '', 'more')} {titled(change.spawn or '')}"
    return f"{change.count} {kind} {'appears' if change.count == 1 else 'appear'}", where


@verb("spawn", _spawn_text)
def _spawn(position: Position, job: Job) -> None:
    change, bearers_side = job.change, SIDES[job.bearer.side] if job.bearer else ""
    side = change.side or (job.gimmick.side if job.gimmick else bearers_side)
    zone = arrivals.exit_zone(position, job.gimmick, job.label) if change.anywhere else job.zone
    if zone is not None and position.terrain.open[zone]:
        arrivals.spawn(position, change.spawn or "", int(change.count), zone, side or "enemies")


@verb("remove_unit", lambda change: (units_called(*change.remove_unit), " leaves the field"))
def _remove_unit(position: Position, job: Job) -> None:
    for name in job.change.remove_unit:
        if (unit := position.named(name)) and not unit.out:
            damage.leave(position, unit, "gone")


@verb("withdraw", lambda change: clauses((UnitCalled(name), " withdraws") for name in change.withdraw))
def _withdraw(position: Position, job: Job) -> None:
    for name in job.change.withdraw:
        if (unit := position.named(name)) and not unit.out:
            damage.leave(position, unit, WITHDREW)


def _cut_text(change: Change) -> Words:
    assert change.cut_link
    return About(LinkCalled(change.cut_link.zones), "the way "), _between(change.cut_link.zones), " is blocked"


@verb("cut_link", _cut_text)
def _cut_link(position: Position, job: Job) -> None:
    assert job.change.cut_link
    for ends in _both(position, job.change.cut_link.zones):
        topology.cut_link(position, *ends)


@verb("cut_way", lambda change: "the way on is blocked")
def _cut_way(position: Position, job: Job) -> None:
    stated = [end for end in (job.gimmick.other, job.gimmick.toward) if end != NOBODY] if job.gimmick else []
    if position.terrain.open[job.zone] and (ways := stated or gimmicks.forward(position.terrain, job.zone)):
        topology.cut_link(position, job.zone, ways[0])


def _merge_text(change: Change) -> Words:
    kept, lost = change.merge or ("", "")
    return zones_called(lost), " becomes part of ", zones_called(kept)


@verb("merge", _merge_text)
def _merge(position: Position, job: Job) -> None:
    for ends in _both(position, job.change.merge or ()):
        topology.merge(position, *ends)


@verb("make_core", lambda change: (place_words(change, change.make_core), " becomes a Core"))
def _make_core(position: Position, job: Job) -> None:
    if (zone := _zone(position, job, job.change.make_core)) is not None:
        control.wake(position, zone)


@verb("delete_zone", lambda change: (place_words(change, change.delete_zone), " is destroyed"))
def _delete_zone(position: Position, job: Job) -> None:
    if (zone := _zone(position, job, job.change.delete_zone)) is not None:
        topology.delete_zone(position, zone)


@verb("reveal", lambda change: (f"the players discover {joined(change.reveal)}", GM_ONLY))
def _reveal(position: Position, job: Job) -> None:
    """A hidden zone; of a zone that is known, its hidden gimmicks and links; a hiding unit; or a clock."""
    for name in job.change.reveal:
        zone = position.terrain.number(name)
        if zone is not None and not position.reveal_zone(position.zone_name(zone)):
            for far in position.terrain.near[zone]:
                if position.terrain.links[zone, far].hidden:
                    position.reveal_way(zone, far)
            for gimmick in position.terrain.here[zone]:
                if gimmick.unknown_to == ALLIES:
                    gimmicks.reveal(position, gimmick)
        for unit in filter(None, map(position.named, position.book.scope.groups.get(fold(name), [name]))):
            stealth.expose(position, unit)
        if name in position.clocks:
            clocks.reveal(position, name)


def _ending_text(change: Change) -> Words:
    return "the fight ends" if change.winner == "neutral" else f"the fight ends, won by the {change.winner}"


@verb("winner", _ending_text)
def _winner(position: Position, job: Job) -> None:
    winner = None if job.change.winner == "neutral" else job.change.winner
    position.outcome, position.won_by = Outcome(winner, "the fight is over.", position.round, "an event"), ""


# The kit's own


@verb("tick", lambda change: clocks.tick_words(change.tick or "", change.by))
def _tick(position: Position, job: Job) -> None:
    clocks.tick(position, job.change.tick or "", job.change.by)
    position.stirred = True


def _roll_text(change: Change) -> Words:
    whom = units_called(*change.units) or (place_words(change, change.zone) if change.zone else "")
    return for_gm((f"roll on {joined(map(titled, change.roll))}", (" for ", whom) if whom else ""), "the dice decide")


@verb("roll", _roll_text)
def _roll(position: Position, job: Job) -> Sequels:
    for name in job.change.roll:
        for entry in tables.roll_on(position, name):
            for change in cast(Entry, entry).changes(position.book.scope):
                if isinstance(change, str):
                    position.say("event", change)
                else:
                    yield job_from_table(position, change, job)
