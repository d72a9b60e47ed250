"""The players' window. It is made from their Scene and their log, and from nothing else."""

from __future__ import annotations

from collections.abc import Sequence

from zonekit.draw.picture import picture
from zonekit.model.scene import Scene
from zonekit.play.battle import Battle
from zonekit.play.log import Entry
from zonekit.widgets.nodes import Node, box, heading, span

_SLOTS = 12  # lines for the order of play and the tracks
_LINES = 3


def view(battle: Battle) -> tuple[list[Node], str]:
    """The words, and the map as SVG."""
    scene = battle.scene("players")
    return _words(scene, battle.log_for("players")[-_LINES:]), picture(scene, title=False, key=False).svg("dark")


def _words(scene: Scene, log: Sequence[Entry]) -> list[Node]:
    order = [
        box(
            f"slot {slot.side} {'now' * (slot.unit == scene.turn)} {'waiting' * slot.waiting}",
            span("", slot.unit),
            slot.count is not None and span("", str(slot.count)),
        )
        for slot in scene.order[: _SLOTS - len(scene.tracks)]
    ]
    tracks = [
        box(f"track {track.side}", span("", track.label), f"{track.value}{f' / {track.limit}' * bool(track.limit)}")
        for track in scene.tracks
    ]
    goals = [box(f"goal {goal.side}", " · ".join(filter(None, (goal.text, goal.progress)))) for goal in scene.goals]
    return [
        box("top", span("turn", scene.status), span("soft", f"Round {scene.round}")),
        box(
            "side",
            order and heading(scene.order_title),
            order,
            tracks and heading("Totals"),
            tracks,
            goals and heading("Objectives"),
            goals,
        ),
        box("told", (box("", entry.text) for entry in log)),
    ]
