"""What the Designer and the Stepper share: a map, a panel of controls, a file, and errors that show in the widget."""

from __future__ import annotations

import threading
import time
import traceback
import warnings
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple, Self

from zonekit.draw.fonts import MissingGlyphWarning
from zonekit.draw.overlay import NOTHING, Overlay
from zonekit.files.document import TextError
from zonekit.files.paths import shown
from zonekit.model.encounter import Encounter
from zonekit.model.findings import EncounterError
from zonekit.model.looks import ArtWarning
from zonekit.model.scene import Scene
from zonekit.play.actions import Refused
from zonekit.play.battle import Battle
from zonekit.widgets.autosave import Autosave, typed_path
from zonekit.widgets.host import Click, Host
from zonekit.widgets.nodes import Content, Node, box, button, folded, node, row, span, switch

_LATE = "Waiting for Python. If nothing else is running, run this widget's cell again, or start zonekit app again."
_LACKS = (MissingGlyphWarning, ArtWarning)  # what a download had to do without


class Notice(NamedTuple):
    text: str
    tone: str = "info"
    more: Content = None


def _trace(summary: str) -> Node:
    return folded(summary, node("pre", "code", traceback.format_exc()))


class Session:
    """The state of a widget. Whatever a person does goes through `run`, which then shows the result."""

    def __init__(self, host: Host, scene: Scene, view: Callable[[Self], Iterable[Node]], autosave: Autosave) -> None:
        self.host, self.autosave = host, autosave
        self._view = partial(view, self)
        self.notice: Notice | None = None
        self.tab = ""
        self.unsaved = False  # there is a change that the file lacks
        self.choices: dict[str, Any] = {}  # what was last chosen on a page, for when it is shown again
        self.panel, self.map = host.controls(self.run), host.map(scene)
        self.map.on_click(partial(self.run, self.clicked))
        self.map.on_switch(partial(self.run, self.map.set_style))
        self.held = threading.RLock()
        self.announce: Callable[[], None] = lambda: None  # tells a program that observes the widget of any change
        self.is_shown = False  # in a browser, so that work in the background is worth doing
        self.panel.on_shown(partial(self.quietly, partial(setattr, self, "is_shown", True)))

    # What each widget supplies

    @property
    def work(self) -> Encounter | Battle:
        raise NotImplementedError

    def drawing(self) -> tuple[Scene, Overlay]:
        return self.map.scene, NOTHING

    def clicked(self, click: Click) -> None:
        raise NotImplementedError

    # Running

    def run(self, handler: Callable[..., object], *values: object) -> None:
        with self.held:
            self.notice = None
            self._guarded(handler, *values)
            self.refresh()

    def quietly(self, handler: Callable[[], object]) -> None:
        """For what nobody has asked for just now, and so leaves the notice standing."""
        with self.held:
            self._guarded(handler)
            self.refresh()

    def refresh(self) -> None:
        with self.held:
            # The map goes first, so that nobody waits for the disk.
            self._guarded(self._draw)
            if self.unsaved:
                self._guarded(self.save)
            self._show_controls()
            try:
                self.announce()
            except Exception as fault:
                self.say(f"Your code that observes this widget failed: {fault!r}", "error", _trace("Details"))
                self._show_controls()

    def _show_controls(self) -> None:
        if not self._guarded(lambda: self.panel.show(self._view())):
            self.panel.show([box("side", self._notice(), button("Go back", self.recover))])

    def recover(self) -> None:
        """Leave a page that cannot be shown."""
        raise NotImplementedError

    def _draw(self) -> None:
        scene, overlay = self.drawing()
        if scene is not self.map.scene or overlay != self.map.overlay:
            self.map.show(scene, overlay)
            time.sleep(0.001)  # lets the kernel's other thread send it now, and not after the saving

    def _guarded(self, work: Callable[..., object], *values: object) -> bool:
        try:
            work(*values)
        except EncounterError as refusal:
            self.say(self.worded(refusal), "error")
        except (Refused, TextError) as refusal:
            self.say(str(refusal), "error")
        except OSError as failure:
            self.say(f"{failure.filename} cannot be written: {failure.strerror}. Save under another name.", "error")
        except Exception as fault:  # a widget's exception would otherwise go to a log that no GM opens
            trace = _trace("Details, for a bug report")
            self.say(f"That failed, through a fault in zonekit: {fault!r}", "error", trace)
        else:
            return True
        return False

    def worded(self, refusal: EncounterError) -> str:
        return str(refusal)

    def say(self, text: str, tone: str = "info", more: Content = None) -> None:
        self.notice = Notice(text, tone, more)

    def add(self, text: str) -> None:
        """Say this too."""
        if text:
            said = self.notice or Notice("")
            self.notice = said._replace(text=f"{said.text} {text}".strip())

    def remember(self, name: str, value: object) -> None:
        self.choices[name] = value

    def turn_to(self, tab: str) -> None:
        self.tab = tab

    # Files

    def save(self) -> None:
        self.add(self.autosave.save(self.work))
        self.unsaved = False

    def keep(self) -> None:
        """What has been printed or started is work too, though nothing in it was changed."""
        if not self.autosave.written:
            self.unsaved = True
            self.save()
            self.add(f"It is saved in {shown(self.autosave.path)}.")

    def save_as(self, name: str, *suffixes: str) -> None:
        path = typed_path(name, *suffixes)
        is_same = self.autosave.written and self.autosave.path == path
        autosave = self.autosave if is_same else Autosave(path)
        kept = autosave.save(self.work)
        self.autosave, self.unsaved = autosave, False
        self.say(f"Saved as {shown(path)}, and each change from now on. {kept}".strip(), "good")

    def offer_to_start_over(self, text: str, start_over: Callable[[], object]) -> None:
        self.say(text, "info", row(button("Start over", start_over, title="A copy of the file is kept.")))

    def download(self, name: str, make: Callable[[], bytes], *, keep: bool = True) -> None:
        with warnings.catch_warnings(record=True) as caught:
            for category in _LACKS:
                warnings.simplefilter("always", category)
            self.panel.download(name, make())
        missing = dict.fromkeys(str(each.message) for each in caught if each.category in _LACKS)
        self.say("\n".join([f"{name} is in your browser's downloads.", *missing]), "warning" if missing else "good")
        if keep:
            self.keep()

    # Parts of the view

    def top(self, title: str, status: Content, *buttons: Content, before: Content = None) -> Node:
        enlarge = button("Full screen", None, disabled=False, data_does="enlarge")
        late = box("late", _LATE)
        return box("top", before, span("title", title, title=title), span("status", status), *buttons, enlarge, late)

    def file_state(self) -> Node:
        if self.autosave.written and not self.unsaved:
            return span("soft", f"Saved in {shown(self.autosave.path)}", title=str(self.autosave.path))
        if not self.unsaved:
            return span("soft", "Saves itself once you use it")
        return span("hued warning", "Not saved")

    def side(self, tabs: Mapping[str, str], page: Content, *after: Content, key: str = "") -> Node:
        """A page with another `key` starts afresh: scrolled to the top, with its forms empty."""
        bar = switch(tabs, self.tab, self.turn_to, "tabs")
        return box("side", bar, self._notice(), box("page", page, key=f"{self.tab} {key}"), *after, tabindex=-1)

    def _notice(self) -> Content:
        if self.notice is None:
            return None
        text, tone, more = self.notice
        close = button("×", lambda: None, "quiet", aria_label="Dismiss")
        return box(f"notice {tone}", close, text, more, role="alert" if tone == "error" else "status", key="notice")
