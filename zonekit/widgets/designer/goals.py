"""The page for objectives, events, clocks and tables."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from zonekit.play.forms import Form
from zonekit.play.kit.prose import capital
from zonekit.widgets import forms
from zonekit.widgets.designer import changes, clocks, events, objectives, parts, tables
from zonekit.widgets.designer.parts import editing
from zonekit.widgets.designer.selection import Selected
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, Node, box, button, heading, hint, span

_AS_TEXT = "as text"


def page(session: DesignSession) -> Content:
    if selected := session.selected:
        return {"clock": clocks.page, "table": tables.page}.get(selected.kind, _one)(session, selected)
    last = tables.listing(session)
    if tables.is_adding(session):  # pasted text needs the room
        return last
    return [_list(session, "objective"), _list(session, "event"), clocks.listing(session), last]


def _kinds(session: DesignSession, kind: str) -> Sequence[Form]:
    return session.now.forms.objectives if kind == "objective" else session.now.forms.events


def _told(session: DesignSession, kind: str) -> list[str]:
    return [session.now.forms.told(part) for part in getattr(session.work, f"{kind}s")]


def _list(session: DesignSession, kind: str) -> Node:
    kinds = {form.name: form for form in _kinds(session, kind)}
    add, when = editing(session, f"with_{kind}"), session.now.forms.cue
    cue = (replace(when.blanks[0], heading=when.title), *when.blanks[1:]) if kind == "event" else ()

    def dialog(name: str, then: Callable[[forms.Take], forms.Take]) -> Content:
        if name == _AS_TEXT:
            return forms.as_text_box({}, then(add), f"The {kind}, as a file states it", open=True)
        return changes.adder(session, kinds[name], f"Add the {kind}", then(add), cue)

    options = {**{name: form.title for name, form in kinds.items()}, _AS_TEXT: "Another, as text"}
    items = (
        button(
            [span("soft", str(index + 1)), span("entry", text)],
            partial(session.select, kind, index),
            "item",
            key=str(index),
            aria_label=text,
        )
        for index, text in enumerate(_told(session, kind))
    )
    adder = parts.chooser(session, kind, f"Add an {kind}…", options, dialog)
    are_rivals = kind == "objective" and session.work.objectives[1:] and objectives.can_have_parts(session)
    note = bool(are_rivals) and hint("A side wins by any one of its own. To ask for several at once, open one.")
    return box("stack", heading(capital(f"{kind}s")), box("list", items), note, adder, key=kind)


def _one(session: DesignSession, selected: Selected) -> Content:
    kind, (index,) = selected
    fields: Content
    if kind == "event":
        title, (fields, complete) = "Event", events.cards(session, index)
    else:
        title, fields, complete = objectives.cards(session, selected)
    return [
        parts.title(session, selected, title),
        hint(_told(session, kind)[index]),
        fields,
        parts.text(session, selected, open=not complete),
    ]
