"""The Designer's whole face: its top bar, the findings under the map, and the page that is open."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from zonekit.play.kit.prose import capital
from zonekit.widgets import downloads
from zonekit.widgets.designer import (
    adventures,
    battles,
    candidates,
    details,
    forces,
    goals,
    ground,
    picker,
    repairs,
    trials,
)
from zonekit.widgets.designer.findings import finding_button
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, Node, box, button, facts, hint, span

_PAGES: dict[str, Callable[[DesignSession], Content]] = {
    "open": picker.page,
    "map": ground.page,
    "units": forces.page,
    "goals": goals.page,
    "notes": details.page,
    "test": trials.page,
    "print": lambda session: downloads.page(session, session.now.report),
}
_TABS = {name: capital(name) for name in _PAGES}
_PAGES["repair"] = repairs.page  # it has no tab: a fight that needs it opens on it
_UNFITTED = "It is still being fitted to the party, so its enemies may change. An edit keeps them as they are."


def view(session: DesignSession) -> Iterator[Node]:
    if history := session.on_adventure:
        yield adventures.top(session, history)
        yield box("below", box("findings", adventures.findings(history)))
        yield session.side({"open": "Open", "adventure": "Adventure"}, adventures.page(session, history))
        return
    back = None
    if (history := session.adventure_history) and history.has_fight(session.autosave.path):
        back = button("Back to the adventure", partial(session.open_adventure, history))
    yield session.top(
        session.work.title,
        session.file_state(),
        button("Undo", session.undo if session.history.can_undo else None),
        button("Redo", session.redo if session.history.can_redo else None),
        button("Start the battle", partial(_start, session), "main"),
        before=back,
    )
    yield box("below", box("findings", session.tab == "open" and _outline(session), _findings(session)))
    yield session.side(_TABS, _PAGES[session.tab](session), key=_subject(session))
    candidates.fill_in(session)


def _start(session: DesignSession) -> None:
    candidates.settle(session)
    battles.fight(session)


def _outline(session: DesignSession) -> Content:
    """Enough to choose a fight by."""
    goals = [(f"{capital(goal.side)}:", goal.text) for goal in session.now.scene.goals]
    return [box("", session.work.description), facts(goals)]


def _findings(session: DesignSession) -> Content:
    misfits = [each.finding for each in session.work.origin.misfits]
    advice = [finding_button(session, finding) for finding in session.now.findings if finding not in misfits]
    repair = "Some of this fight no longer fits its party or homebrew, and is left out. Repair it…"
    return [
        bool(misfits) and button(repair, partial(session.turn_to, "repair"), "item error"),
        bool(session.work.script) and hint("A sample battle: it plays by a script, until you change it."),
        candidates.awaiting_fit(session) is not None and hint(_UNFITTED),
        advice or (not misfits and span("hued good", "✓ No problems found.")),
    ]


def _subject(session: DesignSession) -> str:
    """By number, so that renaming a zone or a unit does not take the cursor out of its form."""
    if not session.selected:
        return ""
    kind, which = session.selected
    if kind in ("zone", "unit"):
        which = ([part.name for part in getattr(session.work, f"{kind}s")].index(which[0]),)
    return f"{kind} {which}"
