"""The page for objectives and events."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from zonekit.play.forms import Form
from zonekit.widgets import forms
from zonekit.widgets.designer import events, parts
from zonekit.widgets.designer.desk import Desk, Selected
from zonekit.widgets.designer.parts import editing
from zonekit.widgets.nodes import Content, Node, box, button, capital, heading, hint, select

_AS_TEXT = "as text"


def page(desk: Desk) -> Content:
    if desk.selected:
        return _one(desk, desk.selected)
    return [_list(desk, "objective"), _list(desk, "event")]


def _kinds(desk: Desk, kind: str) -> Sequence[Form]:
    return desk.now.forms.objectives if kind == "objective" else desk.now.forms.events


def _told(desk: Desk, kind: str) -> list[str]:
    return [desk.now.forms.told(part) for part in getattr(desk.work, f"{kind}s")]


def _list(desk: Desk, kind: str) -> Node:
    kinds = {form.name: form for form in _kinds(desk, kind)}
    chosen, remember = desk.choices.get(kind, ""), partial(desk.remember, kind)

    def add(values: dict[str, Any]) -> None:
        editing(desk, f"with_{kind}")(values)
        remember("")

    options = {
        "": f"Add an {kind}…",
        **{name: form.title for name, form in kinds.items()},
        _AS_TEXT: "Another, as text",
    }
    items = (
        button(text, partial(desk.select, kind, index), "item", key=str(index))
        for index, text in enumerate(_told(desk, kind))
    )
    return box(
        "stack",
        heading(capital(f"{kind}s")),
        box("list", items),
        select(options, chosen if chosen in options else "", remember, key="kind", aria_label=f"Add an {kind}"),
        chosen in kinds and box("card", _adder(desk, kind, kinds[chosen], add)),
        chosen == _AS_TEXT and forms.as_text_box({}, add, f"The {kind}, as a file states it", open=True),
        key=kind,
    )


def _adder(desk: Desk, kind: str, form: Form, add: forms.Take) -> Node:
    return events.adder(desk, form, add) if kind == "event" else forms.dialog(form, "Add the objective", add)


def _one(desk: Desk, selected: Selected) -> Content:
    kind, (index,) = selected
    fields: Content
    if kind == "event":
        title, (fields, complete) = "Event", events.cards(desk, index)
    else:
        form = parts.form_for(desk.work.stated(kind, index), _kinds(desk, kind))
        title, complete = form.title if form else "Objective", form is not None
        fields = form is not None and parts.fields(desk, selected, form, getattr(desk.work, f"{kind}s")[index])
    return [
        parts.title(desk, selected, title),
        hint(_told(desk, kind)[index]),
        fields,
        parts.text(desk, selected, open=not complete),
    ]
