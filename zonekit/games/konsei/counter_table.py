"""The saved state's `progress`: every count in one table, under keys such as "objective 1 kept".

It is all that the first release's saves have, and it is still written for the programs that read it.
"""

from collections.abc import Iterator, Mapping

from zonekit.games.konsei.rules import objectives
from zonekit.games.konsei.state import SIDES, Position
from zonekit.play.kit import events
from zonekit.play.kit.prose import capital
from zonekit.play.kit.words import in_full


def of(position: Position) -> dict[str, int]:
    return {" ".join(map(str, key)): int(count) for key, count in _counts(position) if count}


def _counts(position: Position) -> Iterator[tuple[tuple[object, ...], int]]:
    for key, progress in position.goals.items():
        yield (key,), progress.rounds
        yield from (((key, name), getattr(progress, name)) for name in ("kept", "met", "revealed"))
    yield from (((key, unit.name), 1) for unit in position.units for key in unit.reached)
    for number, event in enumerate(position.events, 1):
        yield from ((("event", number, name), count) for name, count in event._asdict().items())
    for side, expansion, lulls in zip(SIDES[:2], position.expansion, position.lulls_outside, strict=True):
        yield ("expansion for the", side), expansion
        yield ("lulls with the", side, "all Outside"), lulls
    yield from (((place.name, "dissolved"), place.dissolved) for place in position.terrain.places if place.dissolved)
    for gimmick in (each for each in position.terrain.gimmicks if each.worked_on):
        yield ("gimmick", gimmick.id, "worked on"), gimmick.worked_on
        yield ("gimmick", gimmick.id, "progress"), gimmick.work_done


def read(position: Position, counters: Mapping[str, int]) -> None:
    """Set the position's progress from a save that has no other record of it."""

    def counter(*key: object) -> int:
        return counters.get(" ".join(map(str, key)), 0)

    for goal in (*position.book.goals, *position.book.simple_goals):
        met, revealed = bool(counter(goal.key, "met")), bool(counter(goal.key, "revealed"))
        kept = counter(goal.key, "kept")
        position.set_progress(goal, rounds=int(counter(goal.key)), kept=kept, met=met, revealed=revealed)
        for unit in position.units if goal.kind in ("reach", "escape") else ():
            if unit.name not in ("met", "revealed", "fired", "sprung") and counter(goal.key, unit.name):
                unit.reached = (*{*unit.reached, goal.key},)
        if position.outcome and position.outcome.kind == capital(in_full(objectives.objective_words(goal.spec))):
            position.won_by = position.won_by or goal.key
    for number, key in enumerate(f"event {number + 1}" for number in range(len(position.events))):
        sprung, revealed = bool(counter(key, "sprung")), bool(counter(key, "revealed"))
        events.note(position, number, fired=counter(key, "fired"), sprung=sprung, revealed=revealed)
    position.expansion = tuple(counter("expansion for the", side) for side in SIDES[:2])
    position.lulls_outside = tuple(counter("lulls with the", side, "all Outside") for side in SIDES[:2])
    for zone, place in enumerate(position.terrain.places):
        position.set_terrain(position.terrain.with_place(zone, dissolved=counter(place.name, "dissolved")))
    for each in position.terrain.gimmicks:
        worked_on, work_done = counter("gimmick", each.id, "worked on"), counter("gimmick", each.id, "progress")
        position.set_terrain(position.terrain.with_gimmick(each._replace(worked_on=worked_on, work_done=work_done)))
