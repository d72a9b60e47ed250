"""A battle as one audience watched it."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from zonekit.model.scene import Scene
from zonekit.model.words import Audience
from zonekit.play.battle import Battle
from zonekit.play.log import Entry


class Frame(NamedTuple):
    """What was told, and how things stood after it."""

    log: list[Entry]
    scene: Scene


def frames(battle: Battle, audience: Audience) -> list[Frame]:
    """Up to its present step. A step that shows and tells nothing has no frame, since that would betray it."""
    found: list[Frame] = []
    for step in battle.steps[: battle.position + 1] + ([battle.pending] if battle.pending else []):
        frame = Frame([seen for entry in step.log if (seen := entry.seen_by(audience))], step.scene(audience))
        if found and not frame.log and _in_sight(frame.scene) == _in_sight(found[-1].scene):
            # The later Scene, so that nobody is seen to wait for a turn that is not told.
            found[-1] = found[-1]._replace(scene=frame.scene)
        else:
            found.append(frame)
    return found


def _in_sight(scene: Scene) -> Scene:
    return replace(scene, status="", turn=None, order=(), upcoming=())
