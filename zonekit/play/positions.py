"""The positions of a saved battle, each rebuilt from its step's changes when it is asked for."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from pydantic import TypeAdapter

from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data
from zonekit.model.findings import EncounterError, Finding
from zonekit.model.scene import Scene
from zonekit.model.words import Audience
from zonekit.play.changes import Change, changed
from zonekit.play.kit.game import Game, State
from zonekit.play.timeline import KEPT

DAMAGE = (AttributeError, LookupError, RecursionError, TypeError, ValueError)  # what reading wrong JSON may raise


class _Link(NamedTuple):
    after: int | None
    depth: int
    changes: Sequence[Change]


class Positions:
    """Keeps one position in so many, and the last one asked for, so that reading them in order is quick."""

    def __init__(self, game: Game, encounter: Encounter, file: str) -> None:
        self._game, self._encounter, self._file = game, encounter, file
        self._links: list[_Link] = []
        self._kept: dict[int | None, Data] = {None: {}}
        self._last: tuple[int | None, Data] = (None, {})
        self._last_scenes: dict[Audience, tuple[Data, Scene]] = {}

    def add(self, after: int | None, changes: Sequence[Change]) -> SavedPosition:
        """The next step's position. Its changes are tried at once, so that damage to them shows on opening."""
        number = len(self._links)
        if after is not None and not 0 <= after < number:
            raise ValueError(f"step {number} follows no earlier step")
        depth = 0 if after is None else self._links[after].depth + 1
        self._links.append(_Link(after, depth, changes))
        position = self.data(number)
        if depth % KEPT == 0:
            self._kept[number] = position
        return SavedPosition(self, number)

    def data(self, number: int) -> Data:
        last, last_position = self._last
        trail: list[_Link] = []
        start: int | None = number
        while start is not None and start != last and start not in self._kept:
            trail.append(self._links[start])
            start = trail[-1].after
        position = changed(
            last_position if start == last else self._kept[start],
            (change for link in reversed(trail) for change in link.changes),
        )
        if not isinstance(position, dict) or not position.keys() >= {"state", "gm", "players"}:
            raise ValueError(f"step {number} has no whole position")
        self._last = number, position
        return position

    def scene(self, number: int, audience: Audience) -> Scene:
        """It shares with the Scene before it each card, token and so on that is the same in the file."""
        with self._undamaged("its map cannot be shown at this step"):
            data = self.data(number)[audience]
            known = _parts(*self._last_scenes[audience]) if audience in self._last_scenes else {}
            fields = {
                name: [known.get(id(item), item) for item in value] if isinstance(value, list) else value
                for name, value in data.items()
            }
            scene = self._encounter.origin.pictures.restored(_scene_adapter().validate_python(fields))
        self._last_scenes[audience] = data, scene
        return scene

    def state(self, number: int) -> State:
        with self._undamaged("cannot be played on from here"):
            state = self._game.restore(self._encounter, self.data(number)["state"])
            # A figure of the wrong kind would otherwise only show when some rule trips over it.
            state.scene("gm")
            state.actions()
        return state

    @contextmanager
    def _undamaged(self, consequence: str) -> Iterator[None]:
        try:
            yield
        except DAMAGE as damage:
            message = f"This saved battle is damaged, and {consequence}. Open an earlier copy of it."
            raise EncounterError([Finding("error", message, file=self._file)]) from damage


@dataclass(frozen=True, slots=True)
class SavedPosition:
    positions: Positions
    number: int

    def state(self) -> State:
        return self.positions.state(self.number)

    def state_data(self) -> object:
        return self.positions.data(self.number)["state"]

    def scene(self, audience: Audience) -> Scene:
        return self.positions.scene(self.number, audience)


@cache
def _scene_adapter() -> TypeAdapter[Scene]:
    return TypeAdapter(Scene)


def _parts(data: Data, scene: Scene) -> dict[int, object]:
    """What each mapping in a Scene's lists was read as, by its identity."""
    return {
        id(item): part
        for name, items in data.items()
        if isinstance(items, list)
        for item, part in zip(items, getattr(scene, name, ()), strict=False)
        if isinstance(item, dict)
    }
