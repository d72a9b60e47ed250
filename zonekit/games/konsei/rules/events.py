"""The encounter's events: at a round, on a trigger, or after talks."""

from __future__ import annotations

from zonekit.games.konsei.design.objectives import Event
from zonekit.games.konsei.rules import checks, choices, goals, happenings
from zonekit.games.konsei.rules.position import Position, Why
from zonekit.games.konsei.rules.sheets import ALLIES
from zonekit.games.konsei.words import titled


def fired(b: Position, number: int) -> int:
    return b.counters.get(f"event {number + 1} fired", 0)


def spent(b: Position, number: int, event: Event) -> bool:
    most = event.times or (None if event.every else 1)
    return most is not None and fired(b, number) >= most


def due(event: Event, round: int) -> bool:
    first = event.round or event.every
    return first is not None and (
        round == first or bool(event.every and round > first and (round - first) % event.every == 0)
    )


def fire(b: Position, number: int) -> None:
    event = b.book.encounter.events[number]
    b.counters[f"event {number + 1} fired"] = fired(b, number) + 1
    b.stirred = True
    name = event.name or f"Event {number + 1}"
    told = event.description or (None if event.hidden else f"{name}: it happens now.")
    b.say("event", f"{name}: {event.description or 'it happens now.'}", told=told, secret=not told)
    for change in event.do:
        happenings.perform(b, [happenings.stated(b, change, "an event" if event.hidden else name)])


def before_round(b: Position, round: int) -> None:
    for number, event in enumerate(b.book.encounter.events):
        if due(event, round) and not spent(b, number, event):
            fire(b, number)


def on_triggers(b: Position) -> None:
    """An event fires when its trigger becomes true, and must see it false before it can fire again."""
    for _ in range(happenings.DEEPEST):
        b.stirred = False
        for number, goal in b.book.triggers.items():
            key = f"event {number + 1} sprung"
            if not goals.met(b, goal):
                b.counters.pop(key, None)
            elif key not in b.counters and not spent(b, number, b.book.encounter.events[number]):
                b.counters[key] = 1
                fire(b, number)
        if not b.stirred:
            return


def hold_talks(b: Position) -> None:
    """The best speaker tries each. The tactics skip any that would end the battle: a GM wants to see the fight."""
    for number, event in enumerate(b.book.encounter.events):
        speakers = [unit for unit in b.units if unit.side == ALLIES and unit.sheet.leader and not unit.out]
        if not event.talk or not speakers or b.outcome or fired(b, number):
            continue
        skill, name = event.talk.skill, event.name or "Talks"
        speaker = max(speakers, key=lambda unit: unit.sheet.checks[skill])
        options = ("Leave it", "Talk")
        advised = options[not any(change.winner for change in event.do)]
        if choices.choose(b, speaker, f"{name}: does {speaker.name} try, at {event.talk}?", options, advised) == "Talk":
            why: Why = [] if b.log is not None else None
            b.say(
                "action", f"{name}: {speaker.name} speaks for the party.", told=f"{speaker.name} tries talking first."
            )
            roll = checks.check(b, b.terrain, speaker, skill, int(event.talk.target), why, what=titled(skill))
            if checks.roll(b, speaker, roll, why).passed:
                fire(b, number)
