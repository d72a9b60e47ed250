"""The page for objectives and events."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from zonekit.model.fields import Data
from zonekit.play.forms import Form
from zonekit.widgets import forms
from zonekit.widgets.designer import events, parts
from zonekit.widgets.designer.parts import editing
from zonekit.widgets.designer.selection import Selected
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, Node, box, button, capital, heading, hint, select

_AS_TEXT = "as text"


def page(session: DesignSession) -> Content:
    if session.selected:
        return _one(session, session.selected)
    return [_list(session, "objective"), _list(session, "event")]


def _kinds(session: DesignSession, kind: str) -> Sequence[Form]:
    return session.now.forms.objectives if kind == "objective" else session.now.forms.events


def _told(session: DesignSession, kind: str) -> list[str]:
    return [session.now.forms.told(part) for part in getattr(session.work, f"{kind}s")]


def _list(session: DesignSession, kind: str) -> Node:
    kinds = {form.name: form for form in _kinds(session, kind)}
    chosen, remember = session.choices.get(kind, ""), partial(session.remember, kind)

    def add(values: Data) -> None:
        editing(session, f"with_{kind}")(values)
        remember("")

    options = {
        "": f"Add an {kind}…",
        **{name: form.title for name, form in kinds.items()},
        _AS_TEXT: "Another, as text",
    }
    items = (
        button(text, partial(session.select, kind, index), "item", key=str(index))
        for index, text in enumerate(_told(session, kind))
    )
    return box(
        "stack",
        heading(capital(f"{kind}s")),
        box("list", items),
        select(options, chosen if chosen in options else "", remember, key="kind", aria_label=f"Add an {kind}"),
        chosen in kinds and box("card", _adder(session, kind, kinds[chosen], add)),
        chosen == _AS_TEXT and forms.as_text_box({}, add, f"The {kind}, as a file states it", open=True),
        key=kind,
    )


def _adder(session: DesignSession, kind: str, form: Form, add: forms.Take) -> Node:
    return events.adder(session, form, add) if kind == "event" else forms.dialog(form, "Add the objective", add)


def _one(session: DesignSession, selected: Selected) -> Content:
    kind, (index,) = selected
    fields: Content
    if kind == "event":
        title, (fields, complete) = "Event", events.cards(session, index)
    else:
        form = parts.form_for(session.work.stated(kind, index), _kinds(session, kind))
        title, complete = form.title if form else "Objective", form is not None
        fields = form is not None and parts.fields(session, selected, form, getattr(session.work, f"{kind}s")[index])
    return [
        parts.title(session, selected, title),
        hint(_told(session, kind)[index]),
        fields,
        parts.text(session, selected, open=not complete),
    ]
