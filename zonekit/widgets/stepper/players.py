"""The players' window. It is made from their Scene and their log, and from nothing else."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from zonekit.draw.picture import picture
from zonekit.model.scene import Scene
from zonekit.play.log import Entry
from zonekit.widgets.nodes import Node, box, class_names, heading, span

_LINES = 3


def view(scene: Scene, log: Sequence[Entry]) -> tuple[list[Node], str]:
    """The words, and the map as SVG."""
    words = [
        box("top", span("turn", scene.status), span("soft", f"Round {scene.round}")),
        box("side", _standing(scene)),
        box("told", (box("", entry.text) for entry in log[-_LINES:])),
    ]
    return words, picture(scene, title=False, key=False).svg("dark")


def _standing(scene: Scene) -> Iterator[Node]:
    if scene.order:
        yield heading(scene.order_title)
    for slot in scene.order:
        classes = class_names("slot", slot.side, now=slot.unit == scene.turn, waiting=slot.waiting)
        yield box(classes, span("", slot.unit), slot.count is not None and span("", str(slot.count)))
    for group, tracks in groupby(scene.tracks, lambda track: track.group):
        yield heading(group or "Totals")
        for track in tracks:
            figure = f"{track.value} / {track.limit}" if track.limit else str(track.value)
            yield box(f"track {track.side}", span("", track.label), figure)
    if scene.goals:
        yield heading("Objectives")
    for goal in scene.goals:
        yield box(f"goal {goal.side}", " · ".join(filter(None, (goal.text, goal.progress))))
