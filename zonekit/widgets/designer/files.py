"""The GM's files, on the page to start from: the fight in progress, designs, battles and earlier copies."""

from __future__ import annotations

import time
from functools import partial

from zonekit.builders.loading import read_work
from zonekit.files.paths import original_of, shown
from zonekit.files.store import bring_back
from zonekit.model.adventure import Adventure
from zonekit.play.actions import Refused
from zonekit.widgets import file_list
from zonekit.widgets.autosave import Autosave
from zonekit.widgets.designer.adventure_history import AdventureHistory
from zonekit.widgets.designer.history import design_in
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.file_list import Saved
from zonekit.widgets.nodes import Content, Node, box, button, folded, heading, hint, span
from zonekit.widgets.stepper.opening import open_battle

_RECENT = 3


def page(session: DesignSession) -> Content:
    saved = file_list.saved_files("encounter", "adventure", "battle")
    battles = [file for file in saved if "battle" in file.kinds]
    designs = [_item(file, partial(_open, session, file)) for file in saved if file not in battles]
    fought = [_item(file, partial(_open, session, file)) for file in battles]
    copies = [
        _item(file, partial(_bring_back, session, file))
        for file in file_list.saved_files("encounter", "adventure", "battle", "party", "homebrew", earlier=True)
    ]
    last = next((file for file in battles if file.round), None)
    return (saved or copies) and box(
        "files stack",
        last is not None and not last.over and _carry_on(session, last),
        heading("Your files"),
        box("list", designs[:_RECENT]),
        designs[_RECENT:] and folded("Older designs", box("list", designs[_RECENT:])),
        fought and folded("Battles", box("list", fought)),
        copies and folded("Earlier copies", hint("Click one to bring it back. Nothing is lost."), box("list", copies)),
    )


def _carry_on(session: DesignSession, file: Saved) -> Node:
    return button(f"Carry on with {file.title or file.name}, round {file.round}", partial(_open, session, file), "main")


def _item(file: Saved, on: partial[None]) -> Node:
    when = time.strftime("%d %b %H:%M", time.localtime(file.changed)).lstrip("0")
    if file.over:
        state = "over"
    elif file.round:
        state = f"round {file.round}"
    else:
        state = "not begun" if "battle" in file.kinds else "adventure" if "adventure" in file.kinds else ""
    details = span("hint", " · ".join(filter(None, (state, when, file.title and file.name))))
    return button([file.title or file.name, details], on, "item file", key=file.name)


def _open(session: DesignSession, file: Saved) -> None:
    if "battle" in file.kinds:
        session.cover(open_battle(session.host, file.path))
    elif "adventure" in file.kinds and isinstance(found := read_work(file.name), Adventure):
        session.open_adventure(AdventureHistory(found, Autosave(file.path)))
    else:
        session.begin(design_in(file.name), None if file.path.suffix.lower() == ".txt" else Autosave(file.path))


def _bring_back(session: DesignSession, copy: Saved) -> None:
    if original_of(copy.path).is_dir():
        raise Refused(f"{shown(original_of(copy.path))} is a folder now. Rename it first.")
    if is_work := bool({"encounter", "adventure", "battle"} & {*copy.kinds}):
        read_work(copy.name)  # a good file must not give way to one that will not open
    file, kept = bring_back(copy.path)
    if is_work and "battle" not in copy.kinds:
        _open(session, file_list.summary(file))
    session.follow_files()
    session.say(f"{shown(file)} is back as it was. {kept}".strip(), "good")
