"""A candidate as it stands in a list: its picture, its title, its goal, and how it plays."""

from __future__ import annotations

from collections.abc import Callable

from zonekit.widgets import file_list
from zonekit.widgets.designer.candidates import Candidate, chosen
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Node, box, button, class_names, hint, node, span


def state_of(files: tuple[str | None, ...]) -> tuple[object, ...]:
    """Tells one state of the GM's files from another."""
    return tuple(each.changed for each in file_list.saved_files("party", "homebrew") if each.name in files)


def card_of(session: DesignSession, candidate: Candidate, on: Callable[[], object], key: str) -> Node:
    session.choices["listed"].append(candidate)
    title, waiting = candidate.encounter.title, "Fitting it to the party…" if not candidate.name else "Playing it…"
    picture = node("img", "thumbnail", src=candidate.picture, alt="") if candidate.picture else box("thumbnail")
    words = (
        node("b", "", title),
        span("", candidate.goal),
        hint(waiting if candidate.verdict is None else candidate.verdict),
    )
    classes = class_names("item", "candidate", chosen=chosen(session) is candidate)
    return button([picture, box("about", words)], on, classes, key=key, aria_label=title)
