"""The live map: vis-network in an anywidget, painting the shapes that `zonekit.draw` works out."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Literal, TypedDict

import anywidget
import ipywidgets
import traitlets
from IPython.display import display

from zonekit.draw.chart import Chart
from zonekit.draw.network import network_of, plain
from zonekit.draw.overlay import NOTHING, Overlay
from zonekit.draw.shapes import Box, Point, bounds
from zonekit.draw.styles import STYLES, Style, chart_in, style_for
from zonekit.draw.svg import font_faces
from zonekit.draw.themes import PALETTES
from zonekit.model.scene import Scene
from zonekit.model.words import counted
from zonekit.names import suggest
from zonekit.widgets.assets import asset, compact_json, esm, packed
from zonekit.widgets.fallback import fallback
from zonekit.widgets.host import Click, ClickKind
from zonekit.widgets.landscape import packed_landscape
from zonekit.widgets.panel import plain_tree
from zonekit.widgets.portraits import without_portraits
from zonekit.widgets.signs import named_dial

FILL = -1  # as a map's height: that of the box which holds it


@cache
def _vis_network() -> str:
    return packed((files("pyvis") / "lib" / "vis-9.1.2" / "vis-network.min.js").read_text(encoding="utf-8"))


@cache
def _fonts() -> str:
    """With the accented Latin letters. The browser finds its own fonts for any other script."""
    return font_faces("".join(map(chr, range(ord("¡"), ord("ž") + 1))))


class _Library(anywidget.AnyWidget):
    """Never shown. It hands the page the one copy of vis-network and of the fonts that a notebook's maps share."""

    _esm = esm("library.js")
    source = traitlets.Unicode().tag(sync=True)
    fonts = traitlets.Unicode().tag(sync=True)


@cache
def _library() -> _Library:
    return _Library(source=_vis_network(), fonts=_fonts())


class _Drawing(TypedDict):
    """js/types.d.ts has the details."""

    title: str
    nodes: list[dict[str, object]]
    edges: list[dict[str, object]]
    options: object
    under: object
    over: object
    box: Box
    field: Box
    style: Style
    whyCards: str
    typeSize: float
    drags: int


class _Message(TypedDict, total=False):
    did: Literal["click", "drag", "switch style", "need library"]
    at: Point  # in the drawing's pixels
    name: str
    kind: ClickKind
    zones: list[str]


class LiveMap(anywidget.AnyWidget):
    """A map that updates in place. `height` is in pixels; 0 lets the map's own shape decide.

    `style` is the one that is wanted: the ink theme, and a map that is too large to paint, get cards all the same.
    """

    _esm = esm("live_map.js")
    _css = asset("live_map.css") + asset("signs.css")
    height = traitlets.Int(0).tag(sync=True)
    selected = traitlets.Unicode("").tag(sync=True)  # the zone that has a ring of selection
    theme = traitlets.Enum(["auto", *PALETTES], "auto").tag(sync=True)
    # As text, since a notebook file would indent every item of a nested value.
    _drawing = traitlets.Unicode().tag(sync=True)
    _redrawn = traitlets.Unicode("{}").tag(sync=True)  # the cards that now differ from the drawing's, by index
    # These two stand apart, so that they are sent only when they change.
    _landscape = traitlets.Unicode().tag(sync=True)
    _portraits = traitlets.Unicode().tag(sync=True)
    _clocks = traitlets.Unicode("[]").tag(sync=True)  # under the map, where no zoom hides them and they hide nothing
    _palettes = traitlets.Unicode(compact_json(PALETTES)).tag(sync=True)
    _acting = traitlets.Unicode().tag(sync=True)  # the zone to keep in view
    _fallback = traitlets.Unicode().tag(sync=True)

    def __init__(self, scene: Scene, overlay: Overlay = NOTHING, *, style: Style = "painted", **traits: object) -> None:
        if style not in STYLES:
            raise ValueError(f'There is no style "{style}". {suggest(style, STYLES)}')
        if _library().comm is None:
            _library.cache_clear()
            _library()
        self._clicked: list[Callable[[Click], None]] = []
        self._dragged: list[Callable[[str, Point], None]] = []
        self._switched: list[Callable[[Style], None]] = []
        self._moved: dict[str, Point] = {}
        self._drags = 0
        self.scene, self.overlay, self.style = scene, overlay, style
        self._chart, portraits, self._whole = self._draw(str(traits.get("theme", "auto")))
        super().__init__(
            _drawing=compact_json(self._whole),
            _landscape=packed_landscape(self._chart),
            _portraits=portraits,
            _clocks=_clocks(scene),
            _acting=_acting(scene, overlay),
            **traits,
        )
        self.on_msg(self._receive)
        self.observe(lambda _: self.show(self.scene, self.overlay), "theme")

    def show(self, scene: Scene, overlay: Overlay = NOTHING) -> None:
        """Draw another Scene. The map refits itself until someone zooms or pans it, and then stays as they left it."""
        self.scene, self.overlay = scene, overlay
        self._chart, portraits, new = self._draw(self.theme)
        old = self._whole
        # A step changes few cards, and sending only those is quicker for the kernel, the server and the browser.
        pairs = enumerate(zip(new["nodes"], old["nodes"], strict=False))
        redrawn = {index: node for index, (node, before) in pairs if node != before}
        same_ground = len(new["nodes"]) == len(old["nodes"]) and {**new, "nodes": None} == {**old, "nodes": None}
        with self.hold_sync():
            if not same_ground or 3 * len(redrawn) > len(new["nodes"]):
                self._whole, self._drawing, redrawn = new, compact_json(new), {}
            self._redrawn, self._acting = compact_json(redrawn), _acting(scene, overlay)
            self._landscape, self._portraits = packed_landscape(self._chart), portraits
            self._clocks = _clocks(scene)

    def set_style(self, style: Style) -> None:
        if style != self.style:
            self.style = style
            self._show_afresh()

    def select(self, zone: str) -> None:
        self.selected = zone

    def put(self, zone: str, position: Point) -> None:
        """Remember where a zone was dragged, without changing any Scene."""
        self._moved[zone] = position

    def as_dragged(self, scene: Scene) -> Scene:
        zones = (replace(card, position=self._moved.get(card.name, card.position)) for card in scene.zones)
        return replace(scene, zones=tuple(zones)) if self._moved else scene

    def fit(self) -> None:
        """Bring the whole map into view again, as for a new encounter."""
        self._moved.clear()
        self._show_afresh()

    def _show_afresh(self) -> None:
        self.show(self.scene, self.overlay)
        self.send({"do": "fit"})

    def on_click(self, callback: Callable[[Click], None]) -> None:
        self._clicked.append(callback)

    def on_drag(self, callback: Callable[[str, Point], None]) -> None:
        """Take charge of dragging: the card goes back unless the callback shows a Scene with its new position.

        With no such callback the map itself remembers where cards were put.
        """
        self._dragged.append(callback)

    def on_switch(self, callback: Callable[[Style], None]) -> None:
        """Take charge of the button that switches the style: nothing changes unless the callback sets it."""
        self._switched.append(callback)

    def display_fallback(self) -> None:
        """Follow the widget's output with a picture: hidden while this map lives, it shows in a reopened notebook.

        A widget that holds a map calls this in its `_ipython_display_`, through `display_with_fallback`.
        """
        media_type, content, self._fallback = fallback(self.scene, self.overlay, self._whole["style"])
        display({media_type: content, "text/plain": repr(self)}, raw=True)  # type: ignore[no-untyped-call]

    def _draw(self, theme: str) -> tuple[Chart, str, _Drawing]:
        """The chart, its portraits as JSON, and the rest as the browser takes it."""
        scene = self.as_dragged(self.scene)
        why_cards = _why_cards(scene, theme)
        style = "cards" if why_cards else self.style
        drawn, portraits = chart_in(style, scene, self.overlay), dict[str, str]()
        if any(unit.portrait for unit in scene.units):
            drawn, portraits = without_portraits(drawn)
        nodes, edges, *_, options = network_of(drawn).get_network_data()
        drawing: _Drawing = {
            "title": self.scene.title,
            "nodes": [{key: node[key] for key in ("id", "x", "y", "card")} for node in nodes],
            "edges": [{key: edge[key] for key in ("from", "to", "implied", "road")} for edge in edges],
            "options": json.loads(options),
            "under": plain(drawn.under),
            "over": plain(drawn.over),
            "box": drawn.box,
            "field": _field(drawn) if style == "painted" and not scene.background else drawn.box,
            "style": style,
            "whyCards": why_cards,
            "typeSize": drawn.type_size,
            "drags": self._drags,
        }
        return drawn, compact_json(dict(sorted(portraits.items()))), drawing

    def _receive(self, _: object, message: _Message, buffers: object) -> None:
        if message["did"] == "need library":
            self.send({"do": "library", "source": _vis_network(), "fonts": _fonts()})
            return
        if message["did"] == "switch style":
            for switched in self._switched or [self.set_style]:
                switched("cards" if self.style == "painted" else "painted")
            return
        # Quarters of the way from zone to zone, so that dragged zones line up and their positions read well in a file.
        steps = 20 if self.scene.background else 4  # but on the GM's own picture, a zone goes where it is put
        x, y = (
            round(value / pitch * steps) / steps for value, pitch in zip(message["at"], self._chart.pitch, strict=True)
        )
        if message["did"] == "click":
            for clicked in self._clicked:
                clicked(Click(message["kind"], message["name"], tuple(message["zones"]), (x, y)))
        elif message["did"] == "drag":
            try:
                for dragged in self._dragged or [self.put]:
                    dragged(message["name"], (x, y))
            finally:
                self._drags += 1  # so the browser hears back even if the card is to stand where it did
                self.show(self.scene, self.overlay)

    def __repr__(self) -> str:
        zones = sum(not card.gone for card in self.scene.zones)
        return f"<Map of {self.scene.title!r}: {counted(zones, 'zone')}>"


def _clocks(scene: Scene) -> str:
    return compact_json([plain_tree(named_dial(clock)) for clock in scene.clocks])


def _field(drawn: Chart) -> Box:
    """A painted map without its sky and its foreground. It leaves a plate room to grow, so the view stays still."""
    zones = bounds(tile.box for tile in drawn.tiles).grown(50)
    plates = bounds(tile.label.moved(*tile.box.centre) for tile in drawn.tiles)
    bottom = max(zones.bottom + 20, plates.bottom + 5)
    return drawn.box._replace(y=zones.y, height=min(bottom, drawn.box.bottom) - zones.y)


def _why_cards(scene: Scene, theme: str) -> str:
    """Why a map cannot be painted, in words for its button; "" if it can."""
    if style_for([scene]) == "cards":
        return "Too large to paint"
    if theme == "ink":
        return "Ink is drawn as cards"
    return ""


def _acting(scene: Scene, overlay: Overlay) -> str:
    """The zone of the unit whose turn it is, or else of one that is marked."""
    name = scene.turn or next(iter(overlay.tokens), None)
    return next((unit.zone or "" for unit in scene.units if unit.name == name), "")


def display_widget(widget: ipywidgets.Widget) -> None:
    view = {"version_major": 2, "version_minor": 1, "model_id": widget.model_id}
    bundle = {"text/plain": repr(widget), "application/vnd.jupyter.widget-view+json": view}
    display(bundle, raw=True)  # type: ignore[no-untyped-call]


def display_with_fallback(widget: ipywidgets.Widget, live_map: LiveMap) -> None:
    """Display a widget, and after it the picture of the map that it holds (or is)."""
    display_widget(widget)
    live_map.display_fallback()
