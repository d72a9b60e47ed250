"""The Designer: an encounter to change by clicking."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from zonekit.builders.loading import read_work
from zonekit.builders.resolve import Source, resolve
from zonekit.builders.saving import SUFFIXES
from zonekit.files.paths import PathName, shown
from zonekit.model.encounter import Encounter
from zonekit.model.findings import Finding
from zonekit.model.includes import find
from zonekit.widgets import downloads
from zonekit.widgets.autosave import Autosave
from zonekit.widgets.designer import battles, details, forces, goals, ground, picker, repairs, trials
from zonekit.widgets.designer.session import DesignSession, design_in
from zonekit.widgets.designer.speech import spoken
from zonekit.widgets.nodes import Content, Node, box, button, capital, facts, hint, span
from zonekit.widgets.session import Frame
from zonekit.widgets.stepper import Stepper

__all__ = ["Designer"]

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


class Designer(Frame):
    """Design an encounter without writing code. With no encounter, it opens on the recipes and your saved files.

    Each edit is saved in `file` (.yaml or .json). If that file exists, the Designer carries on from it, and offers
    to start over. With no `file`, an encounter that is opened by its file's name is saved there, and any other gets
    a new file, named after its title, as soon as it is edited, printed or played.
    """

    _session: DesignSession

    def __init__(self, encounter: Source | None = None, *, file: PathName | None = None) -> None:
        if file is None and _is_design_file(encounter):
            assert isinstance(encounter, str | os.PathLike)
            file, encounter = find(encounter), None
        given, autosave = None if encounter is None else resolve(encounter), None if file is None else Autosave(file)
        saved = design_in(autosave.path) if autosave and autosave.written else None
        if autosave and saved:
            autosave.holds(saved)
        pick, options = (None, None) if saved or given else picker.first_pick()
        first = saved or given or (pick and pick.made)
        assert first
        self._session = session = DesignSession(first, _view, autosave)
        session.tab, session.cover = "open" if pick else "repair" if first.origin.misfits else "map", self._cover
        session.choices |= {"pick": pick, f"options {first.game}": options} if pick else {}
        if autosave and saved and given and saved != given:
            session.offer_to_start_over(f"Carrying on from {shown(autosave.path)}.", partial(session.start_over, given))
        elif autosave and saved:
            session.say(f"Carrying on from {shown(autosave.path)}.")
        elif autosave and given:
            session.save()
        super().__init__(session)

    @property
    def encounter(self) -> Encounter:
        """The design as it stands."""
        return self._session.work

    @property
    def file(self) -> Path | None:
        """Where it is saved; None for a design that has no file yet."""
        return autosave.path if (autosave := self._session.now.autosave).written else None

    @property
    def stepper(self) -> Stepper | None:
        """The battle that is on show in the design's place, if one is."""
        return next((child for child in self.children if isinstance(child, Stepper)), None)

    def _cover(self, stepper: Stepper | None) -> None:
        old = self.stepper
        if stepper:
            stepper._session.leave = partial(self._session.run, self._cover, None)
            stepper._session.refresh()
        self.children = (self._session.panel, self._session.map, *filter(None, [stepper]))
        if old:
            old.close()

    def __repr__(self) -> str:
        return f"<Designer of {self.encounter.title!r}>"


def _is_design_file(source: Source | None) -> bool:
    named = isinstance(source, str | os.PathLike) and Path(source).suffix.lower() in SUFFIXES
    return named and source is not None and isinstance(read_work(find(str(source))), Encounter)


def _view(session: DesignSession) -> Iterator[Node]:
    yield session.top(
        session.work.title,
        session.file_state(),
        button("Undo", session.undo if session.at else None),
        button("Redo", session.redo if session.versions[session.at + 1 :] else None),
        button("Start the battle", partial(battles.fight, session), "main"),
    )
    yield box("below", box("findings", session.tab == "open" and _outline(session), _findings(session)))
    yield session.side(_TABS, _PAGES[session.tab](session), key=_subject(session))


def _outline(session: DesignSession) -> Content:
    """Enough to choose a fight by."""
    goals = [(f"{capital(goal.side)}:", goal.text) for goal in session.now.scene.goals]
    return [box("", session.work.description), facts(goals)]


def _findings(session: DesignSession) -> Content:
    misfits = [each.finding for each in session.work.origin.misfits]
    advice = [_finding(session, finding) for finding in session.now.findings if finding not in misfits]
    repair = "Some of this fight no longer fits its party or homebrew, and is left out. Repair it…"
    return [
        bool(misfits) and button(repair, partial(session.turn_to, "repair"), "item error"),
        bool(session.work.script) and hint("A sample battle: it plays by a script, until you change it."),
        advice or (not misfits and span("hued good", "✓ No problems found.")),
    ]


def _finding(session: DesignSession, finding: Finding) -> Node:
    text = spoken(finding, session)
    if finding.place[:1] == ("units",) and finding.place[1:]:
        look = partial(session.select, "unit", session.work.units[int(finding.place[1])].name)
    elif finding.zone:
        look = partial(session.select, "zone", finding.zone)
    else:
        look = partial(session.turn_to, "goals" if finding.place[:1] in (("objectives",), ("events",)) else "map")
    return button(text, look, f"item {finding.severity}")


def _subject(session: DesignSession) -> str:
    """By number, so that renaming a zone or a unit does not take the cursor out of its form."""
    if not session.selected:
        return ""
    kind, which = session.selected
    if kind in ("zone", "unit"):
        which = ([part.name for part in getattr(session.work, f"{kind}s")].index(which[0]),)
    return f"{kind} {which}"
