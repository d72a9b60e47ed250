"""An encounter on the screen: its history, its file, and what is selected."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from zonekit import games
from zonekit.builders.checking import check
from zonekit.builders.loading import read_work, with_files_read_again
from zonekit.builders.resolve import start
from zonekit.builders.saving import out_of_reach
from zonekit.draw.overlay import Marker, Overlay
from zonekit.draw.shapes import Point
from zonekit.files.disk import collecting_doubts
from zonekit.files.paths import PathName, absolute, shown, slug
from zonekit.files.store import Store
from zonekit.model import scripts
from zonekit.model.encounter import Encounter
from zonekit.model.findings import EncounterError, Findings
from zonekit.model.includes import named_files
from zonekit.model.scene import Scene
from zonekit.model.stated import party_file
from zonekit.play.forms import DesignForms
from zonekit.widgets.autosave import Autosave
from zonekit.widgets.designer.speech import spoken
from zonekit.widgets.live_map import Click
from zonekit.widgets.nodes import Node
from zonekit.widgets.session import Session
from zonekit.widgets.stepper import Stepper

if TYPE_CHECKING:
    from zonekit.analysis.report import Report

_MOST_LINES = 4  # of a refusal


class Version:
    """The design after one edit, and all that follows from it."""

    def __init__(self, encounter: Encounter, autosave: Autosave, *, typed: bool = False) -> None:
        if encounter.script and not encounter.origin.stated.sample:
            encounter = encounter.read(replace(encounter.origin.stated, sample=True))
        self.encounter, self.autosave = encounter, autosave
        self.typed = typed  # it was written in the file by hand
        self.game = games.game_named(encounter.game)
        # Now, so that a design which cannot be drawn is refused, and not saved.
        self.scene = replace(start(encounter, seed=0).scene("gm"), turn=None)
        self.report: Report | None = None

    @cached_property
    def forms(self) -> DesignForms:
        return self.game.forms(self.encounter)

    @cached_property
    def findings(self) -> Findings:
        return check(self.encounter)


class Selected(NamedTuple):
    """`which` is what `Encounter.stated` takes after the kind."""

    kind: str
    which: tuple[Any, ...] = ()


def design_in(file: PathName) -> Encounter:
    if not isinstance(found := read_work(shown(absolute(file))), Encounter):
        raise EncounterError(f"{file} is a saved battle, not a design. Give the design another file.")
    return found


class DesignSession(Session):
    def __init__(
        self, encounter: Encounter, view: Callable[[DesignSession], Iterable[Node]], file: Autosave | None
    ) -> None:
        self.named = file  # the file that the cell names, for the first design to be saved
        self.versions = [Version(encounter, file or self._new_file(encounter))]
        self.at = 0
        super().__init__(self.now.scene, view, self.now.autosave)
        self.selected: Selected | None = None
        self.next_zone: Callable[[str], object] | None = None  # takes the next zone that is clicked
        self.spot: Point | None = None  # where the bare ground was last clicked
        self.cover: Callable[[Stepper], None] = lambda stepper: None  # shows a battle in the Designer's place
        self.map.on_drag(partial(self.run, self._dragged))

    @property
    def now(self) -> Version:
        return self.versions[self.at]

    @property
    def work(self) -> Encounter:
        return self.now.encounter

    def drawing(self) -> tuple[Scene, Overlay]:
        kind, which = self.selected or Selected("")
        self.map.selected = which[0] if kind == "zone" else ""
        warned: dict[str, list[str]] = {}
        for finding in self.now.findings:
            if finding.zone:
                warned.setdefault(finding.zone, []).append(finding.message)
        return self.now.scene, Overlay(
            zones={zone: Marker("Check this", " ".join(messages), "warning") for zone, messages in warned.items()},
            tokens={which[0]: Marker()} if kind == "unit" else {},
            links={(which[0], which[1]): Marker()} if kind == "link" else {},
            heat=self.now.report.heat if self.now.report and self.tab == "test" else {},
        )

    # Changing the design

    def edit(self, change: Callable[[Encounter], Encounter]) -> None:
        before, autosave = self.work, self.now.autosave
        changed = change(before)
        if changed == before and changed.origin.stated.data == before.origin.stated.data:
            return
        self._add(Version(changed, autosave))
        self.unsaved = True
        if before.script and not changed.script:
            self.add(scripts.DROPPED)
        if (before.script and not changed.script) or len(changed.origin.misfits) < len(before.origin.misfits):
            autosave.let_go()  # no form could make either again
        if (
            (file := party_file(before.origin.stated))
            and not party_file(changed.origin.stated)
            and changed.stated("party")
        ):
            self.add(f"This fight has its own copy of the party now, and no longer follows {file.source}.")

    def _read_own_file(self) -> None:
        """Take up what was typed into the file. If it no longer reads, saving will keep a copy of it."""
        autosave = self.now.autosave
        with suppress(EncounterError):
            if autosave.overtaken:
                typed = design_in(autosave.path)
                self._add(Version(typed, autosave, typed=True))
                autosave.holds(typed)
                self.add(f"{shown(autosave.path)} was changed elsewhere, and the Designer goes on from that.")

    def follow_files(self) -> None:
        """Take up a change to the party's or a homebrew file. It is no edit, so Undo passes over it."""
        now, stated = self.now, self.work.origin.stated
        files = (stated.included[name] for name, _ in named_files(stated.data))
        if not any(file.path and (not file.path.is_file() or Store(file).changed(file.path)) for file in files):
            return
        with suppress(EncounterError):
            read = Version(with_files_read_again(now.encounter), now.autosave, typed=now.typed)
            if read.encounter == now.encounter and read.encounter.origin.stated.excused == stated.excused:
                now.encounter = read.encounter
                return
            self.versions[self.at] = read
            self._move(0)
            self.add("The party or the homebrew has changed, and this fight follows it.")

    def begin(self, encounter: Encounter, autosave: Autosave | None = None) -> None:
        """Go on to another design, which gets a file of its own."""
        if self.unsaved:
            self.save()  # or fail again, and stay with the work that no file has
        if autosave:
            autosave.holds(encounter)
        self._add(Version(encounter, autosave or self._new_file(encounter)))
        self.selected = None
        self.tab = "repair" if encounter.origin.misfits else self.tab
        self.map.fit()

    def start_over(self, encounter: Encounter) -> None:
        self._add(Version(encounter, self.now.autosave))
        self.now.autosave.let_go()
        self.unsaved = True
        self.say("The design starts afresh.")

    def worded(self, refusal: EncounterError) -> str:
        lines = [*dict.fromkeys(spoken(finding, self) for finding in refusal.findings)]
        stranded = self.work.origin.misfits and any(finding.unknown for finding in refusal.findings)
        more = [f"… and {len(lines) - _MOST_LINES} more."] if lines[_MOST_LINES:] else []
        return "\n".join([*lines[:_MOST_LINES], *more, *["Repair what no longer fits first."] * bool(stranded)])

    def _new_file(self, encounter: Encounter) -> Autosave:
        if self.named and not self.named.path.exists():
            return Autosave(self.named.path, fresh=True)
        return Autosave(f"{slug(encounter.title)}.yaml", fresh=True)

    def _add(self, version: Version) -> None:
        self.versions[self.at + 1 :] = [version]
        self._move(1)

    def _move(self, by: int) -> None:
        self.at += by
        self.autosave, self.next_zone = self.now.autosave, None
        if self.selected and not self._exists(self.selected):
            self.selected = None

    def _exists(self, selected: Selected) -> bool:
        kind, which = selected
        if kind in ("objective", "event"):
            return len(getattr(self.work, f"{kind}s")) > int(which[0])
        try:
            return bool(getattr(self.work, kind)(*which))
        except EncounterError:
            return False

    def undo(self, by: int = -1) -> None:
        """Or redo, with 1."""
        if self.unsaved and self.versions[self.at + by].autosave is not self.autosave:
            self.save()
        left = self.now
        self._move(by)
        if left.typed and self.autosave is left.autosave:
            left.autosave.let_go()
        self.unsaved = self.now.autosave.written and self.now.autosave.path == left.autosave.path
        self.follow_files()

    def redo(self) -> None:
        self.undo(1)

    def save(self) -> None:
        if self.autosave and self.autosave.fresh and self.autosave.path != (self.named and self.named.path):
            self.autosave.path = self._new_file(self.work).path  # the first edit may well be its title
        super().save()
        self._take_copies()

    def save_as(self, name: str, *suffixes: str) -> None:
        old = self.autosave
        super().save_as(name, *suffixes)
        for version in self.versions:
            if version.autosave is old and self.autosave:
                version.autosave = self.autosave
        self._take_copies()

    def _take_copies(self) -> None:
        """Where its file had to take a copy of a party or homebrew, the design stops following that too."""
        autosave = self.now.autosave
        if copied := out_of_reach(self.work, autosave.path):
            self.versions[self.at] = Version(design_in(autosave.path), autosave)
            self.add(f"From its folder it cannot name {' or '.join(copied)}, so it holds a copy as of now.")

    def _dragged(self, zone: str, position: Point) -> None:
        self.edit(lambda design: design.with_zone(zone, position=position))

    # Looking

    def turn_to(self, tab: str) -> None:
        self.tab, self.selected, self.next_zone, self.spot = tab, None, None, None

    def recover(self) -> None:
        self.turn_to("map")

    def select(self, kind: str, *which: Any) -> None:
        self.turn_to({"zone": "map", "link": "map", "unit": "units"}.get(kind, "goals"))
        self.selected = Selected(kind, which)

    def ask_for_zone(self, words: str, then: Callable[[str], object]) -> None:
        self.next_zone = then
        self.say(words)

    def run(self, handler: Callable[..., object], *values: Any) -> None:
        """Anything but a click on the map withdraws a request for one."""
        if handler != self.clicked:
            self.next_zone = None
        super().run(self._up_to_date, handler, *values)

    def _up_to_date(self, handler: Callable[..., object], *values: Any) -> None:
        """Whatever a person does is done to the design as its files have it now."""
        asked, listed = self.next_zone, self._selected_among()
        if handler not in (self.undo, self.redo):
            self._read_own_file()
        self.follow_files()
        if listed and listed != self._selected_among() and handler != self.clicked:
            self.selected = None
            self.add("That has moved what you had open, so nothing was done. Choose it again.")
            return
        news, self.notice, self.next_zone = self.notice, None, asked
        with collecting_doubts() as doubts:  # of a lost script, `edit` tells
            handler(*values)
        self.add(" ".join([news.text if news else "", *doubts]).strip())

    def _selected_among(self) -> tuple[Any, ...]:
        """The objectives or the events, if one is selected: it is known only by its place among them."""
        kind = self.selected.kind if self.selected else ""
        return tuple(getattr(self.work, f"{kind}s")) if kind in ("objective", "event") else ()

    def clicked(self, click: Click) -> None:
        then, self.next_zone = self.next_zone, None
        if then and click.kind in ("zone", "token"):
            then(click.zones[0])
        elif click.kind == "ground":
            self.turn_to(self.tab)
            self.spot = click.position
        elif click.kind == "link":
            self.select("link", *click.zones)
        else:
            self.select("zone" if click.kind == "zone" else "unit", click.name)
