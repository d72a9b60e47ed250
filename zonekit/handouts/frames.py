"""A battle as one audience watched it."""

from __future__ import annotations

from dataclasses import fields, replace
from typing import NamedTuple

from zonekit.model.fields import Data
from zonekit.model.findings import EncounterError
from zonekit.model.scene import Scene
from zonekit.model.words import Audience
from zonekit.play.battle import Battle
from zonekit.play.log import Entry, lines_of
from zonekit.play.timeline import visit


class Frame(NamedTuple):
    """What was told, and how things stood after it."""

    log: list[Entry]
    scene: Scene


def frames(battle: Battle, audience: Audience) -> list[Frame]:
    """Up to its present step. A step that shows and tells nothing has no frame, since that would betray it."""
    found: list[Frame] = []
    for step in visit([*battle.steps[: battle.position + 1], *filter(None, [battle.pending])]):
        scene = _sharing(step.scene(audience), found[-1].scene) if found else step.scene(audience)
        frame = Frame([seen for entry in step.log if (seen := entry.seen_by(audience))], scene)
        if found and not lines_of(frame.log) and _in_sight(frame.scene) == _in_sight(found[-1].scene):
            # The later Scene, so that nobody is seen to wait for a turn that is not told.
            found[-1] = found[-1]._replace(scene=frame.scene)
        else:
            found.append(frame)
    return found


def present(battle: Battle, audience: Audience) -> Scene:
    """The present step's Scene, for print. One that was saved with no glossary is drawn again from its state."""
    scene, step = battle.scene(audience), battle.steps[battle.position]
    if scene.glossary or not step.saved or battle.pending:
        return scene
    try:
        return step.state.scene(audience)
    except EncounterError:  # a battle that cannot be played on can still be read
        return scene


def _in_sight(scene: Scene) -> Scene:
    return replace(scene, status="", turn=None, order=(), upcoming=())


def _sharing(scene: Scene, before: Scene) -> Scene:
    """The Scene, made of the earlier one's parts where they are equal, so that a frame holds only what is new."""
    values: Data = {each.name: _shared(getattr(scene, each.name), getattr(before, each.name)) for each in fields(Scene)}
    return replace(scene, **values)


def _shared(value: object, before: object) -> object:
    if value == before:
        return before
    if isinstance(value, tuple) and isinstance(before, tuple):
        kept = [old if old is new or old == new else new for old, new in zip(before, value, strict=False)]
        return (*kept, *value[len(kept) :])
    return value
