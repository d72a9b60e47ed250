"""A finding as a button that leads to what it is about."""

from __future__ import annotations

from functools import partial

from zonekit.model.findings import Finding
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.designer.speech import spoken
from zonekit.widgets.nodes import Node, button


def finding_button(session: DesignSession, finding: Finding, text: str = "") -> Node:
    if finding.place[:1] == ("units",) and finding.place[1:]:
        look = partial(session.select, "unit", session.work.units[int(finding.place[1])].name)
    elif finding.place[:1] in (("clocks",), ("tables",)) and finding.place[1:]:
        look = partial(session.select, str(finding.place[0])[:-1], finding.place[1], *finding.place[3:4])
    elif finding.zone:
        look = partial(session.select, "zone", finding.zone)
    else:
        look = partial(session.turn_to, "goals" if finding.place[:1] in (("objectives",), ("events",)) else "map")
    return button(text or spoken(finding, session.now), look, f"item {finding.severity}")
