"""What is always in view: the order of play, the clocks and totals, what is to come, the log, and the timeline."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import groupby, islice
from textwrap import shorten

from zonekit.draw.tokens import is_bound
from zonekit.model.scene import ClockFace, Goal, Scene, Slot, Token, Track
from zonekit.model.words import TO_COME
from zonekit.play.battle import Battle
from zonekit.play.kit.prose import capital
from zonekit.play.log import Line, lines_of
from zonekit.play.timeline import Step
from zonekit.widgets.nodes import Content, Node, box, button, class_names, hint, node, select, span
from zonekit.widgets.signs import named_dial, struck_out, unit_name
from zonekit.widgets.stepper.offers import MapItem
from zonekit.widgets.stepper.session import BattleSession

_RECENT = 40  # steps of the log; the rest come on request
_PACES = {"2500": "Slow", "1200": "Steady", "400": "Fast"}
_PACE = "1200"


def roster(session: BattleSession, scene: Scene) -> Node:
    """Everybody, those in the order of play first."""
    slots = {slot.unit: slot for slot in scene.order}
    places = {name: index for index, name in enumerate(slots)}
    units = sorted(scene.units, key=lambda unit: (bool(unit.out), places.get(unit.name, len(places))))
    to_come = [unit for unit in units if unit.out == TO_COME]
    is_folded = len(to_come) > 1 and not session.choices.get("to come")
    chips = (_chip(session, scene, unit, slots.get(unit.name)) for unit in units if not (is_folded and unit in to_come))
    names, unfold = ", ".join(unit.name for unit in to_come), partial(session.remember, "to come", True)
    more = is_folded and button(f"{len(to_come)} {TO_COME}", unfold, "chip out", key="to come", title=names)
    return box("roster", span("soft", f"{scene.order_title}:"), chips, more)


def _chip(session: BattleSession, scene: Scene, unit: Token, slot: Slot | None) -> Node:
    health = ""
    if unit.count is not None:
        health = f"×{unit.count}"
    elif unit.wounds:
        health = "♥{}/{}".format(*unit.wounds)
    label: Content = [
        slot is not None and slot.count is not None and node("b", "hued", str(slot.count)),
        unit_name(unit.name, unit.side, unit.secret),
        is_bound(unit) and span("soft", "captive"),
        span("soft", unit.out) if unit.out else bool(health) and span("hued error" if unit.hurt else "soft", health),
    ]
    classes = class_names("chip", unit.side, now=unit.name == scene.turn, waiting=slot and slot.waiting, out=unit.out)
    tip = ", ".join(filter(None, (unit.zone, unit.out, *unit.conditions)))
    return button(label, partial(session.look, MapItem("unit", unit.name)), classes, key=unit.name, title=tip)


def clocks(session: BattleSession, scene: Scene) -> Content:
    def set_by_hand(clock: ClockFace) -> None:
        # While a question waits, the GM tab says to answer it first.
        form = next((each for each in session.battle.state.forms() if each.name == "clock"), None)
        if form and not session.battle.pending:
            session.ask(form, {"clock": clock.name, "filled": clock.filled})
        else:
            session.turn_to("gm")

    dials = [button(named_dial(clock), partial(set_by_hand, clock), key=clock.name) for clock in scene.clocks]
    return dials and box("clocks", dials, key="clocks")


def tracks(scene: Scene) -> Content:
    def bar(track: Track) -> Node:
        share = min(1, track.value / track.limit) if track.limit else 0
        figure = f"{track.value}/{track.limit}" if track.limit else track.value
        return span("track", f"{track.label} {figure}", style=f"--zk-share:{share:.0%}")

    groups = groupby(scene.tracks, lambda track: (track.side or "", track.group))
    rows = [box(side, node("b", "hued", name), map(bar, each)) for (side, name), each in groups]
    return rows and box("tracks", rows)


def outlook(scene: Scene) -> Node:
    """The goals, each side's in a paragraph, and what is to come."""

    def goal(each: Goal) -> Node:
        progress = bool(each.progress) and not each.failed and span("soft", f" ({each.progress})")
        text = struck_out(each.text) if each.failed else f"✓ {each.text}" if each.met else each.text
        return span("goal", span(class_names(secret=each.secret), text), progress)

    sides = groupby(sorted(scene.goals, key=lambda each: each.side), lambda each: each.side)
    goals = [box(side, node("b", "hued", capital(side)), map(goal, its)) for side, its in sides]
    cues = {f"{cue.when}: {cue.text}": cue.secret for cue in scene.events if not cue.done}
    upcoming = (re.sub(r"^Event [0-9]+: ", "", line) for line in scene.upcoming)
    coming: list[Content] = [
        node("b", "", f"{scene.interval}:", style="float:left"),
        not scene.upcoming and box("soft", "nothing is due."),
        # The next round's events are among the upcoming too.
        (box("", line) for line in upcoming if not any(line in cue for cue in cues)),
        (box(class_names(secret=secret), line) for line, secret in cues.items()),
        (box(class_names(secret=mark.secret), f"{mark.label}: {mark.rule}") for mark in scene.effects),
    ]
    return box("outlook", goals, not scene.over and box("", *coming))


def log(session: BattleSession) -> Node:
    battle = session.battle
    steps = [*battle.steps[: battle.position + 1]]
    if battle.pending:
        steps.append(battle.pending)
    first = 0 if session.choices.get("whole log") else max(0, len(steps) - _RECENT)
    earlier = first > 0 and button("Show the whole log", partial(session.remember, "whole log", True), "quiet")
    told = (
        box("step", (_line(line, step is steps[-1]) for line in lines_of(step.log)), key=str(number))
        for number, step in enumerate(steps[first:], first)
    )
    return box("log", box("", earlier, told), role="log")


def _line(line: Line, new: bool) -> Node:
    classes = class_names("entry", line.kind, new=new)
    text = [
        span("secret", piece.text, title="The players are not told.") if piece.secret else piece.text
        for piece in line.pieces
    ]
    if not (details := line.details):
        return box(classes, text)
    return node("details", classes, node("summary", "", text), map(hint, details))


def transport(session: BattleSession) -> Node:
    battle, ahead = session.battle, session.ahead
    can_go_on = bool(ahead) or not (battle.outcome or (battle.turn and not battle.plays_itself))
    runs = can_go_on and not battle.pending and (bool(ahead) or not battle.waiting)
    waits = can_go_on and not runs
    pace, last = session.choices.get("pace", _PACE), len(battle.steps) - 1
    lines = {"": "Other lines", **{str(index): label for index, label in enumerate(_lines(battle))}}
    forward_tip = "The next step of this line" if ahead else "Let the tactics or the dice decide the next action"
    playing: Content = [
        button(
            "Forward" if ahead and not battle.pending else "Next action",
            session.forward if can_go_on else None,
            class_names(main=runs),
            key="forward",
            title=forward_tip,
            style="min-width:7em",
        ),
        button("Next round", session.next_round if runs else None, title=waits and "It is for you to act or answer."),
        button(
            "Pause" if session.auto else "Auto-play",
            session.toggle_auto if can_go_on else None,
            class_names(down=session.auto),
            key="auto",
            title="Play on by itself, and wait whenever a person is needed",
        ),
        session.auto and select(_PACES, pace, partial(session.remember, "pace"), key="pace", aria_label="Pace"),
        session.auto and waits and span("soft", "Waiting for you"),
        # The browser is the clock, so the kernel needs no thread and stays free for the next click.
        session.auto and runs and span("clock", key=f"clock {battle.position}", data_after=pace, on=session.forward),
    ]
    if not battle.state.has_tactics and not battle.encounter.script:
        redo = session.forward if ahead and not battle.pending else None
        playing = button("Forward", redo, key="forward", title="The next step of this line")
    return box(
        "transport",
        button("Back", session.back if session.can_go_back else None, title="Undo the last step"),
        playing,
        node("input", type="range", min=0, max=last, value=battle.position, on=session.go, key="at", aria_label="Step"),
        span("soft", f"{battle.position} / {last}"),
        bool(battle.shelf) and select(lines, "", session.take_line, key="lines", aria_label="Lines"),
    )


def _lines(battle: Battle) -> Iterator[str]:
    """Each line on the shelf, by the first thing that happens in it and in no other, and by where it ends."""
    lines = [end.line() for end in battle.shelf]
    shared = Counter(step for line in (battle.steps, *lines) for step in line)
    for number, line in enumerate(lines, 1):
        fork = next((at for at, step in enumerate(line) if shared[step] == 1), len(line) - 1)
        said = lines_of(islice((entry for step in line[fork:] for entry in step.log), 12))
        told = shorten(" ".join(each.text for each in said[:3]), 110, placeholder=" …")
        yield f"{number}. Steps {fork}–{len(line) - 1} ({_ending(line[-1])}): {told}"


def _ending(end: Step) -> str:
    if not end.outcome:
        return f"round {end.round}"
    result = f"the {end.outcome.winner} win" if end.outcome.winner else "a draw"
    return f"{result}, round {end.round}"
