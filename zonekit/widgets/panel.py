"""One widget for all the controls around a map, so that a step is one message and leaves the cursor where it is."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypedDict

import anywidget
import traitlets

from zonekit.draw.themes import PALETTES, SIDES
from zonekit.widgets.assets import asset, compact_json, esm
from zonekit.widgets.nodes import Node

_HUES = (*SIDES, "clock", "secret", "turn", "good", "danger", "warning", "info")
_SHOWN = "shown"  # js/panel.js sends it. A control's own id starts with a slash, or is empty.


class _Message(TypedDict):
    """A control was used."""

    id: str
    values: list[object]


def _colours(selector: str, theme: str) -> str:
    return f"{selector} {{{''.join(f'--zk-{hue}:{PALETTES[theme][hue]};' for hue in _HUES)}}}\n"


class Panel(anywidget.AnyWidget):
    """`run` is given each handler that a person sets off, with its arguments."""

    _esm = esm("panel.js")
    _css = (
        _colours(".zk-frame", "colour")
        + _colours(":is([data-jp-theme-light=false], .vscode-dark) .zk-frame", "dark")
        + asset("frame.css")
        + asset("controls.css")
        + asset("signs.css")
    )
    _tree = traitlets.Unicode("[]").tag(sync=True)
    _players = traitlets.Unicode("").tag(sync=True)  # with its landscape, all that the players' window is given
    _players_landscape = traitlets.Unicode("").tag(sync=True)
    _players_css = traitlets.Unicode(_colours("body", "dark") + asset("signs.css") + asset("players.css")).tag(
        sync=True
    )

    def __init__(self, run: Callable[..., None]) -> None:
        super().__init__()
        self._run = run
        self._handlers: dict[str, Callable[..., object]] = {}
        self._shown = 0
        self._on_shown: Callable[[], None] = lambda: None
        self.on_msg(self._receive)

    def show(self, nodes: Iterable[Node]) -> None:
        handlers: dict[str, Callable[..., object]] = {}
        tree = [_plain(each, "", handlers) for each in nodes]
        # The count tells the browser that it was heard, even if nothing has changed.
        self._handlers, self._shown = handlers, self._shown + 1
        self._tree = compact_json([self._shown, *tree])

    def show_players(self, nodes: Iterable[Node], svg: str, landscape: str) -> None:
        with self.hold_sync():
            self._players = compact_json([svg, *map(plain_tree, nodes)])
            self._players_landscape = landscape

    def on_shown(self, callback: Callable[[], None]) -> None:
        self._on_shown = callback

    def download(self, name: str, content: bytes) -> None:
        self.send({"do": "download", "name": name}, [content])

    def pick(self, name: str) -> None:
        """Choose this name in the open form, as if from its list."""
        self.send({"do": "pick", "name": name})

    def _receive(self, _: object, message: _Message, buffers: object) -> None:
        if message["id"] == _SHOWN:
            return self._on_shown()
        # A control that has gone since it was pressed does nothing: a double click must not answer the next question.
        return self._run(self._handlers.get(message["id"], lambda *_: None), *message["values"])


def plain_tree(node: Node) -> object:
    """As js/patch.js takes it, for a tree with nothing to press."""
    return _plain(node, "", {})


def _plain(node: Node | str, path: str, handlers: dict[str, Callable[..., object]]) -> object:
    """A control is known by the keys above it, and not by its place, which the next step may give to another."""
    if isinstance(node, str):
        return node
    attributes = node.attributes
    if "key" in attributes:
        path = f"{path}/{attributes['key']}"
    if callable(handler := attributes.get("on")):
        name = path
        while name in handlers:
            name += "+"
        handlers[name], attributes = handler, {**attributes, "on": name}
    return [node.tag, attributes, *(_plain(child, path, handlers) for child in node.children)]
