"""The Designer: an encounter to change by clicking."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from zonekit.builders.resolve import Source, opened, resolve
from zonekit.model.encounter import Encounter
from zonekit.model.findings import Finding
from zonekit.model.includes import PathName, find
from zonekit.text.paths import shown
from zonekit.widgets import downloads
from zonekit.widgets.designer import battles, details, forces, goals, ground, picker, trials
from zonekit.widgets.designer.desk import Desk, design_in
from zonekit.widgets.keeping import Keeper
from zonekit.widgets.nodes import Content, Node, box, button, capital, span
from zonekit.widgets.screen import Frame
from zonekit.widgets.stepper import Stepper

__all__ = ["Designer"]

_PAGES: dict[str, Callable[[Desk], Content]] = {
    "open": picker.page,
    "map": ground.page,
    "units": forces.page,
    "goals": goals.page,
    "notes": details.page,
    "test": trials.page,
    "print": lambda desk: downloads.page(desk, desk.now.report),
}


class Designer(Frame):
    """Design an encounter without writing code. With no encounter, it opens on the recipes and your saved files.

    Each edit is saved in `file` (.yaml or .json). If that file exists, the Designer carries on from it, and offers
    to start over. With no `file`, an encounter that is opened by its file's name is saved there, and any other gets
    a new file, named after its title, at the first edit.
    """

    def __init__(self, encounter: Source | None = None, *, file: PathName | None = None) -> None:
        if file is None and _is_design_file(encounter):
            assert isinstance(encounter, str | os.PathLike)
            file, encounter = find(encounter), None
        given, keeper = None if encounter is None else resolve(encounter), None if file is None else Keeper(file)
        saved = design_in(keeper.path) if keeper and keeper.written else None
        if keeper and saved:
            keeper.holds(saved)
        pick = None if saved or given else picker.first_pick()
        first = saved or given or (pick and pick.made)
        assert first
        self._desk = desk = Desk(first, _view, keeper)
        desk.tab, desk.choices["pick"], desk.cover = "open" if pick else "map", pick, self._cover
        if keeper and saved and given and saved != given:
            desk.offer_to_start_over(f"Carrying on from {shown(keeper.path)}.", partial(desk.start_over, given))
        elif keeper and saved:
            desk.say(f"Carrying on from {shown(keeper.path)}.")
        elif keeper and given:
            desk.save()
        super().__init__(desk)

    @property
    def encounter(self) -> Encounter:
        """The design as it stands."""
        return self._desk.work

    @property
    def file(self) -> Path | None:
        """Where it is saved; None before the first edit of a design that has no file yet."""
        return keeper.path if (keeper := self._desk.now.keeper).written else None

    @property
    def stepper(self) -> Stepper | None:
        """The battle that is on show in the design's place, if one is."""
        return next((child for child in self.children if isinstance(child, Stepper)), None)

    def _cover(self, stepper: Stepper | None) -> None:
        old = self.stepper
        if stepper:
            stepper._session.leave = partial(self._desk.run, self._cover, None)
            stepper._session.refresh()
        self.children = (self._desk.panel, self._desk.map, *filter(None, [stepper]))
        if old:
            old.close()

    def __repr__(self) -> str:
        return f"<Designer of {self.encounter.title!r}>"


def _is_design_file(source: Source | None) -> bool:
    named = isinstance(source, str | os.PathLike) and Path(source).suffix.lower() in (".yaml", ".yml", ".json")
    return named and source is not None and isinstance(opened(source), Encounter)


def _view(desk: Desk) -> Iterator[Node]:
    yield desk.top(
        desk.work.title,
        desk.file_state(),
        button("Undo", desk.undo if desk.at else None),
        button("Redo", partial(desk.undo, 1) if desk.versions[desk.at + 1 :] else None),
        button("Start the battle", partial(battles.fight, desk), "main"),
    )
    findings = [_finding(desk, finding) for finding in desk.now.findings] or span("hued good", "✓ No problems found.")
    yield box("below", box("findings", desk.tab == "open" and box("", desk.work.description), findings))
    yield desk.side({name: capital(name) for name in _PAGES}, _PAGES[desk.tab](desk), key=_subject(desk))


def _finding(desk: Desk, finding: Finding) -> Node:
    text = f"{capital(finding.subject)}: {finding.message}" if finding.subject else finding.message
    if finding.place[:1] == ("units",) and finding.place[1:]:
        look = partial(desk.select, "unit", desk.work.units[int(finding.place[1])].name)
    elif finding.zone:
        look = partial(desk.select, "zone", finding.zone)
    else:
        look = partial(desk.turn_to, "goals" if finding.place[:1] in (("objectives",), ("events",)) else "map")
    return button(text, look, f"item {finding.severity}")


def _subject(desk: Desk) -> str:
    """By number, so that renaming a zone or a unit does not take the cursor out of its form."""
    if not desk.selected:
        return ""
    kind, which = desk.selected
    if kind in ("zone", "unit"):
        which = ([part.name for part in getattr(desk.work, f"{kind}s")].index(which[0]),)
    return f"{kind} {which}"
