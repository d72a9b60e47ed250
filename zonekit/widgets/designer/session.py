"""An encounter on the screen: its edits, what it takes up from its files, and what a click means."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Self

from zonekit.builders.loading import with_files_read_again
from zonekit.builders.picture_files import PictureFiles
from zonekit.builders.portable import out_of_reach
from zonekit.builders.saving import store_of
from zonekit.draw.layout import layout, room_for
from zonekit.draw.overlay import NOTHING, Overlay
from zonekit.draw.shapes import Point
from zonekit.files.disk import collecting_doubts
from zonekit.files.paths import shown
from zonekit.model import scripts
from zonekit.model.encounter import Encounter
from zonekit.model.findings import EncounterError
from zonekit.model.map_edits import with_zones
from zonekit.model.scene import Scene
from zonekit.model.stated import party_file
from zonekit.play.actions import Refused
from zonekit.widgets.autosave import Autosave
from zonekit.widgets.designer import speech
from zonekit.widgets.designer.adventure_history import AdventureHistory
from zonekit.widgets.designer.history import History, Version, design_in
from zonekit.widgets.designer.selection import Selected, overlay
from zonekit.widgets.host import Click, Host
from zonekit.widgets.nodes import Node
from zonekit.widgets.session import Session
from zonekit.widgets.stepper.session import BattleSession

_NOT_HERE = "To change this fight, press its Edit button."


class DesignSession(Session):
    def __init__(
        self, host: Host, encounter: Encounter, view: Callable[[Self], Iterable[Node]], file: Autosave | None
    ) -> None:
        self.history = History(encounter, file)
        super().__init__(host, self.now.scene, view, self.now.autosave)
        self.tab = "repair" if encounter.origin.misfits else "map"
        self.selected: Selected | None = None
        self.next_zone: Callable[[str], object] | None = None  # takes the next zone that is clicked
        self.spot: Point | None = None  # where the bare ground was last clicked
        self.cover: Callable[[BattleSession], None] = lambda battle: None  # shows a battle in the Designer's place
        self.is_covered = False
        self.files_changed: Callable[[DesignSession, Encounter], None] = lambda session, before: None
        self.adventure_history: AdventureHistory | None = None  # the adventure that was last open
        self.map.on_drag(partial(self.run, self._dragged))

    @property
    def now(self) -> Version:
        return self.history.now

    @property
    def work(self) -> Encounter:
        return self.now.encounter

    @property
    def on_adventure(self) -> AdventureHistory | None:
        """The adventure, while its page is on show in the design's place."""
        return self.adventure_history if self.tab == "adventure" else None

    def open_adventure(self, history: AdventureHistory) -> None:
        if self.unsaved:
            self.save()
        history.follow_files()
        self.adventure_history = history
        self.turn_to("adventure")
        self.map.fit()

    def drawing(self) -> tuple[Scene, Overlay]:
        if history := self.on_adventure:
            self.map.select("")
            return history.now.scenes[history.chosen], NOTHING
        selected = self.selected
        self.map.select(selected.which[0] if selected and selected.kind == "zone" else "")
        return self.now.scene, overlay(self.now, selected, with_heat=self.tab == "test")

    # Changing the design

    def edit(self, change: Callable[[Encounter], Encounter]) -> None:
        before, autosave = self.work, self.now.autosave
        changed = change(before)
        if changed == before and changed.origin.stated.data == before.origin.stated.data:
            return
        version = Version(changed, autosave)
        if version.scene.background and (loose := [zone.name for zone in changed.zones if not zone.position]):
            # A zone means a spot on the picture, and must be at that spot for the players whenever they find it.
            places = layout(version.scene)
            positions = {name: {"position": [round(each, 2) for each in places[name]]} for name in loose}
            version = Version(with_zones(changed, positions), autosave)
        self._add(version)
        self.unsaved = True
        lost_script = before.script and not changed.script
        if lost_script:
            self.add(scripts.DROPPED)
        if lost_script or len(changed.origin.misfits) < len(before.origin.misfits):
            autosave.let_go()  # no form could make either again
        file = party_file(before.origin.stated)
        if file and not party_file(changed.origin.stated) and changed.stated("party"):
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
        """Take up a change to a picture, the party's file or homebrew. It is no edit, so Undo passes over it."""
        now, stated = self.now, self.work.origin.stated
        if now.has_stale_pictures():
            self.history.amend(now := Version(now.encounter.read(stated), now.autosave, typed=now.typed))
        if not now.has_stale_files():
            return
        with suppress(EncounterError):
            read = Version(with_files_read_again(now.encounter), now.autosave, typed=now.typed)
            if read.encounter == now.encounter and read.encounter.origin.stated.excused == stated.excused:
                now.encounter = read.encounter
                return
            self.amend(read)
            self.files_changed(self, now.encounter)
            self.add("The party or the homebrew has changed, and this fight follows it.")

    def begin(self, encounter: Encounter, autosave: Autosave | None = None) -> None:
        """Go on to another design, which gets a file of its own."""
        if self.unsaved:
            self.save()  # or fail again, and stay with the work that no file has
        if autosave:
            autosave.holds(encounter)
        self._add(Version(encounter, autosave or self.history.new_file(encounter)))
        self.selected = None
        if encounter.origin.misfits:
            self.tab = "repair"
        self.map.fit()

    def take(self, encounter: Encounter, autosave: Autosave | None = None) -> None:
        """From a program. Only an edit of this design may take its place in its file."""
        if autosave:
            self.begin(encounter, autosave)
        elif store_of(encounter) is store_of(self.work):
            self.edit(lambda _: encounter)
        elif encounter != self.work:
            self.begin(encounter)
        if self.on_adventure:
            self.turn_to("map")

    def start_over(self, encounter: Encounter) -> None:
        self._add(Version(encounter, self.now.autosave))
        self.now.autosave.let_go()
        self.unsaved = True
        self.say("The design starts afresh.")

    def worded(self, refusal: EncounterError) -> str:
        return speech.refusal(refusal, self.now)

    def _add(self, version: Version) -> None:
        self.history.add(version)
        self._turn_to_version()

    def amend(self, version: Version) -> None:
        """In the place of the present one, so that Undo passes over the change."""
        self.history.amend(version)
        self._turn_to_version()

    def _turn_to_version(self) -> None:
        self.autosave, self.next_zone = self.now.autosave, None
        if self.selected and not self.selected.exists_in(self.work):
            self.selected = None

    def undo(self, by: int = -1) -> None:
        """Or redo, with 1."""
        if self.unsaved and self.history.versions[self.history.at + by].autosave is not self.autosave:
            self.save()
        left = self.now
        self.history.at += by
        self._turn_to_version()
        if left.typed and self.autosave is left.autosave:
            left.autosave.let_go()
        self.unsaved = self.now.autosave.written and self.now.autosave.path == left.autosave.path
        self.follow_files()

    def redo(self) -> None:
        self.undo(1)

    def save(self) -> None:
        self.history.name_after_title()
        super().save()
        self._take_copies()

    def save_as(self, name: str, *suffixes: str) -> None:
        old = self.autosave
        super().save_as(name, *suffixes)
        self.history.change_file(old, self.autosave)
        self._take_copies()

    def _take_copies(self) -> None:
        """Where its file had to take a copy of a party, homebrew or a picture, the design stops following that too."""
        autosave = self.now.autosave
        pictures = PictureFiles(self.work, autosave.path.parent).out_of_reach(self.work.origin.stated.data)
        if copied := out_of_reach(self.work, autosave.path) + pictures:
            self.history.amend(Version(design_in(autosave.path), autosave))
            self.add(f"From its folder it cannot name {' or '.join(copied)}, so it holds a copy as of now.")

    def _dragged(self, zone: str, position: Point) -> None:
        if self.on_adventure:
            raise Refused(_NOT_HERE)
        if self.now.scene.background:  # the others have their spots on the picture, so this one gives way
            position = room_for(self.now.scene, zone, position)
        self.edit(lambda design: design.with_zone(zone, position=position))

    # Looking

    def turn_to(self, tab: str) -> None:
        self.tab, self.selected, self.next_zone, self.spot = tab, None, None, None

    def recover(self) -> None:
        self.turn_to("map")

    def select(self, kind: str, *which: str | int) -> None:
        selected = Selected(kind, which)
        self.turn_to(selected.tab)
        self.selected = selected

    def ask_for_zone(self, words: str, then: Callable[[str], object]) -> None:
        self.next_zone = then
        self.say(words)

    def run(self, handler: Callable[..., object], *values: object) -> None:
        """Anything but a click on the map withdraws a request for one."""
        if handler != self.clicked:
            self.next_zone = None
        super().run(self._up_to_date, handler, *values)

    def _up_to_date(self, handler: Callable[..., object], *values: object) -> None:
        """Whatever a person does is done to the design as its files have it now."""
        asked, listed = self.next_zone, self._selected_among()
        if handler not in (self.undo, self.redo):
            self._read_own_file()
        self.follow_files()
        if history := self.on_adventure:
            with suppress(EncounterError):  # an edit says what is wrong, or else mends it
                history.follow_files()
        if listed and listed != self._selected_among() and handler != self.clicked:
            self.selected = None
            self.add("That has moved what you had open, so nothing was done. Choose it again.")
            return
        news, self.notice, self.next_zone = self.notice, None, asked
        with collecting_doubts() as doubts:  # of a lost script, `edit` tells
            handler(*values)
        self.add(" ".join([news.text if news else "", *doubts]).strip())

    def _selected_among(self) -> tuple[object, ...]:
        return self.selected.among(self.work) if self.selected else ()

    def clicked(self, click: Click) -> None:
        then, self.next_zone = self.next_zone, None
        if self.on_adventure:
            self.say(_NOT_HERE)
        elif then and click.kind in ("zone", "token"):
            then(click.zones[0])
        elif click.kind == "ground":
            self.turn_to(self.tab)
            self.spot = click.position
        elif click.kind == "link":
            self.select("link", *click.zones)
        else:
            self.select("zone" if click.kind == "zone" else "unit", click.name)
