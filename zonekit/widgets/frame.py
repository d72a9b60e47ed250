"""A session as a notebook's widget."""

from __future__ import annotations

from functools import partial

import ipywidgets

from zonekit.widgets.host import Host
from zonekit.widgets.live_map import FILL, LiveMap, display_with_fallback
from zonekit.widgets.panel import Panel
from zonekit.widgets.session import Session
from zonekit.widgets.traits import SessionTrait

NOTEBOOK = Host(Panel, partial(LiveMap, height=FILL))


class Frame(ipywidgets.Box):  # type: ignore[misc]
    """It holds the controls and the map of a session whose host is `NOTEBOOK`."""

    def __init__(self, session: Session) -> None:
        self._session = session
        session.refresh()
        super().__init__([session.panel, session.map])
        self.add_class("zk-frame")
        self._announce()
        session.announce = self._announce

    def _announce(self) -> None:
        for trait in self.traits().values():
            if isinstance(trait, SessionTrait):
                trait.announce(self)

    def _ipython_display_(self) -> None:
        self._session.refresh()
        _, live_map, *_ = self.children
        display_with_fallback(self, live_map)

    def close(self) -> None:
        if not hasattr(self, "_session"):  # its file was refused, and ipywidgets is clearing it away
            return
        self._session.is_shown = False
        for child in self.children:
            child.close()
        super().close()
