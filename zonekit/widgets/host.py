"""What a session needs of whatever shows it. In a notebook, frame.py supplies that with anywidgets."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, Protocol

from zonekit.draw.overlay import Overlay
from zonekit.draw.shapes import Point
from zonekit.draw.styles import Style
from zonekit.model.scene import Scene
from zonekit.widgets.nodes import Node

ClickKind = Literal["zone", "token", "link", "ground"]


class Click(NamedTuple):
    kind: ClickKind
    name: str = ""  # of the zone or the unit
    zones: tuple[str, ...] = ()  # a link's ends, or the zone that was clicked in
    position: Point = (0, 0)  # in cards, as a zone's `position` is


class Map(Protocol):
    scene: Scene
    overlay: Overlay
    style: Style  # the one that is wanted, which the players' window and the exports follow

    def show(self, scene: Scene, overlay: Overlay) -> None: ...

    def set_style(self, style: Style) -> None: ...

    def select(self, zone: str) -> None:
        """Put the ring of selection on this zone, or with "" on none."""

    def put(self, zone: str, position: Point) -> None: ...

    def as_dragged(self, scene: Scene) -> Scene: ...

    def fit(self) -> None: ...

    def on_click(self, callback: Callable[[Click], None]) -> None: ...

    def on_drag(self, callback: Callable[[str, Point], None]) -> None: ...

    def on_switch(self, callback: Callable[[Style], None]) -> None: ...


class Controls(Protocol):
    def show(self, nodes: Iterable[Node]) -> None: ...

    def show_players(self, nodes: Iterable[Node], svg: str, landscape: str) -> None: ...

    def on_shown(self, callback: Callable[[], None]) -> None: ...

    def download(self, name: str, content: bytes) -> None: ...

    def pick(self, name: str) -> None: ...


class Host(NamedTuple):
    """Makes a session's controls, from the function that runs their handlers, and its map, from the first Scene."""

    controls: Callable[[Callable[..., None]], Controls]
    map: Callable[[Scene], Map]
