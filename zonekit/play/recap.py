"""What a round has changed. It compares an audience's Scenes, so it can tell them nothing that they do not see."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from zonekit.model.scene import Goal, Scene, Token
from zonekit.model.words import SIDES, TO_COME, Audience, counted, other
from zonekit.play.kit.game import State
from zonekit.play.kit.prose import capital, joined, signed, spaced, zone_called
from zonekit.play.log import Entry, Gist

_UNSEEN = ("out of sight", TO_COME)


@dataclass(frozen=True, slots=True)
class Fact:
    """How one thing stands. A step that closes a round saves these, for the next recap to start from."""

    topic: Literal["unit", "track", "zone", "goal", "clock"]
    name: str
    whose: str = ""
    state: str = ""
    level: int = 0  # the harm that a unit has taken, or how far a track, a goal or a clock has come
    words: str = ""
    secret: bool = False


Standing = dict[Audience, tuple[Fact, ...]]
Change = tuple[Fact, Fact]  # as it was, and as it is


def standing(scenes: Iterable[Scene], left_out: tuple[str, ...]) -> Standing:
    return {scene.audience: tuple(_facts(scene, left_out)) for scene in scenes}


def standing_of(state: State) -> Standing:
    return standing((state.scene("gm"), state.scene("players")), state.not_recapped)


def _facts(scene: Scene, left_out: tuple[str, ...]) -> Iterator[Fact]:
    yield from (_unit(unit) for unit in scene.units if unit.out not in _UNSEEN)
    secret = {unit.name for unit in scene.units if unit.secret}
    own = (track for unit in scene.units if not unit.out for track in unit.tracks)
    for track in dict.fromkeys((*scene.tracks, *own)):
        if not track.label.startswith(left_out):
            words = f"{track.value} of {track.limit}" if track.limit else str(track.value)
            yield Fact("track", track.label, track.group, "", track.value, words, track.group in secret)
    manned = {(unit.zone, unit.side) for unit in scene.units if not unit.out}
    for zone in scene.zones:
        present = " ".join(side for side in SIDES if (zone.name, side) in manned)
        yield Fact("zone", zone.name, zone.control or "", present, secret=zone.secret)
    yield from (_goal(goal) for goal in scene.goals if not goal.text.startswith(left_out))
    for clock in scene.clocks:
        words = f"{clock.filled} of {clock.size}"
        yield Fact("clock", clock.name, level=clock.filled, words=words, secret=clock.secret)


def _unit(unit: Token) -> Fact:
    left, most = unit.wounds or (0, 0)
    if unit.count is None:
        level, words = most - left or int(unit.hurt), f"{counted(left, 'Wound')} left" if most else ""
    else:
        level, words = -unit.count * max(1, most) + most - left, f"{unit.count} left"
    return Fact("unit", unit.name, "", unit.out or ("hurt" if unit.hurt else ""), level, words, unit.secret)


def _goal(goal: Goal) -> Fact:
    name = re.split(r"(?<=\w{4})\. |(?<=\))\. |: ", goal.text)[0].removesuffix(".")  # without the GM's notes
    if goal.met or goal.failed:
        when = re.search(r"round (\d+)", goal.progress)  # one that can be met again is news each time
        return Fact(
            "goal", name, goal.side, "met" if goal.met else "failed", int(when[1]) if when else 0, "", goal.secret
        )
    level = sum(map(int, re.findall(r"(?<!of )\b\d+", goal.progress)))
    return Fact("goal", name, goal.side, "", level, goal.progress, goal.secret)


def entries(round: int, before: Standing, after: Standing, *, is_last: bool) -> list[Entry]:
    """The recap, and for the GM a second part about what the players do not know of."""
    changes = _changes(before["gm"], after["gm"])
    gm, hidden = (_told([each for each in changes if each[1].secret == secret]) for secret in (False, True))
    players = _told(_changes(before["players"], after["players"]))
    text, told = (f"End of round {round}. {news or 'No change.'}" for news in (gm, players))
    if is_last and not (gm or hidden or players):
        return []
    found = [Entry(round, "recap", text, told=told if players or not is_last else None)]
    return (
        [*found, Entry(round, "recap", f"(Unknown to the players. {hidden})", gist=Gist("sentence"))]
        if hidden
        else found
    )


def _changes(before: Iterable[Fact], after: Iterable[Fact]) -> list[Change]:
    def key(fact: Fact) -> tuple[object, ...]:
        if fact.topic == "goal" and fact.state:
            return fact.topic, fact.name, fact.whose, fact.state, fact.level
        return fact.topic, fact.name, "" if fact.topic == "zone" else fact.whose

    earlier = {key(fact): fact for fact in before}
    pairs = ((earlier.get(key(fact), Fact(fact.topic, "")), fact) for fact in after)
    return [(old, new) for old, new in pairs if _differs(old, new)]


def _differs(old: Fact, new: Fact) -> bool:
    if new.topic == "zone":
        return old.whose != new.whose
    if new.topic == "unit" and not old.name:
        return bool(new.state)  # a newcomer's strength is no change
    return (old.state, old.level) != (new.state, new.level)


def _told(changes: list[Change]) -> str:
    topics = ("unit", "track", "zone", "goal", "clock")
    units, tracks, zones, goals, clocks = ([each for each in changes if each[1].topic == topic] for topic in topics)
    clock_words = [f"The clock “{new.name}” is at {new.words}." for _, new in clocks]
    return spaced(*_units(units), *_tracks(tracks), *_ground(zones), *_goals(goals, clocks), *clock_words)


def _units(changes: list[Change]) -> Iterator[str]:
    out: dict[str, list[str]] = {"down": []}
    others: dict[str, list[str]] = {"hurt": []}
    for old, new in changes:
        if new.state not in ("", "hurt"):
            out.setdefault(new.state, []).append(new.name)
            continue
        better = "reinforced" if new.level < 0 and "Wound" not in new.words else "recovering"
        heading = (
            "back" if old.state not in ("", "hurt") else "hurt" if new.level > old.level or not old.name else better
        )
        others.setdefault(heading, []).append(f"{new.name} ({new.words})" if new.words else new.name)
    return (f"{capital(heading)}: {', '.join(names)}." for heading, names in (out | others).items() if names)


def _tracks(changes: list[Change]) -> Iterator[str]:
    for whose, pairs in groupby(changes, lambda change: change[1].whose):
        totals = (f"{new.name.lower()} {new.words} ({signed(new.level - old.level)})" for old, new in pairs)
        yield f"{whose or 'Totals'}: {', '.join(totals)}."


def _ground(changes: list[Change]) -> Iterator[str]:
    """To walk onto ground, off it or into hiding is no news while the other side has no part in it."""
    for side in SIDES:
        held = ((old, new) for old, new in changes if new.whose == side)
        won = joined(zone_called(new.name) for old, new in held if old.whose or other(side) in old.state + new.state)
        left = (new for old, new in changes if old.whose == side and not new.whose)
        lost = joined(zone_called(zone.name) for zone in left if other(side) in zone.state)
        if news := joined(filter(None, (won and f"have taken {won}", lost and f"have lost {lost}")), ", and "):
            yield f"The {side} {news}."


def _goals(changes: list[Change], clocks: list[Change]) -> Iterator[str]:
    for side in SIDES:
        theirs = [new for _, new in changes if new.whose == side]
        for state in ("met", "failed"):
            if names := [each.name for each in theirs if each.state == state]:
                yield f"The {side} have {state} {'goals' if names[1:] else 'a goal'}: {'; '.join(names)}."
        # A clock speaks for a goal that only waits on it.
        going = [
            each
            for each in theirs
            if each.words and not any(f"“{new.name}”" in each.name and new.words == each.words for _, new in clocks)
        ]
        if going:
            yield f"The {side}' progress: {'; '.join(f'{each.name}, {each.words}' for each in going)}."
