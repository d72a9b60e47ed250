"""The Stepper's whole face: its top bar, what stands round the map, and the page that is open."""

from __future__ import annotations

from collections.abc import Iterator

from zonekit.widgets.nodes import Content, Node, box, button
from zonekit.widgets.stepper import adventure, pages, saving, status, turn
from zonekit.widgets.stepper.session import BattleSession

_TABS = {"play": "Play", "gm": "GM", "table": "Table", "save": "Save"}
_PAGES = {"play": turn.page, "gm": pages.powers, "table": pages.table, "save": saving.page}


def view(session: BattleSession) -> Iterator[Node]:
    scene = session.scene("gm")
    # By its file a players' window knows the battle again, when the page has been reloaded or the cell run anew.
    known_as = str(session.autosave.path)
    window = button("Players' window", session.watch, data_does="players", data_battle=known_as)
    leave = session.leave and button("Back to the design", session.leave)
    yield session.top(
        f"{adventure.place(session.battle)}{scene.title} · Round {scene.round}",
        session.file_state(),
        window,
        before=leave,
    )
    yield status.transport(session)
    yield box("above", status.roster(session, scene), status.tracks(scene), status.clocks(session, scene))
    yield box("below", status.outlook(scene))
    page: Content
    if session.dialog:
        page, key = pages.dialog(session, session.dialog), session.dialog.form.name
    elif session.looking and not session.battle.pending:
        page, key = pages.looked_at(session, scene, session.looking), session.looking.name
    else:
        page, key = _PAGES[session.tab](session, scene), ""
    # The Table tab shares the units out between the GM and the tactics.
    tabs = {name: title for name, title in _TABS.items() if name != "table" or session.battle.state.has_tactics}
    yield session.side(tabs, page, status.log(session), key=key)
