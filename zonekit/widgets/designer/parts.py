"""The form for one zone, link, unit, objective or event: its fields, and its text for what they cannot say."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from pydantic import BaseModel

from zonekit.model.encounter import Encounter
from zonekit.model.fields import keyed
from zonekit.play.forms import Form
from zonekit.text import names
from zonekit.text.names import tidy
from zonekit.widgets import forms
from zonekit.widgets.designer.desk import Desk, Selected
from zonekit.widgets.nodes import Content, Node, button, heading, span


def editing(desk: Desk, method: str, *which: Any) -> Callable[..., None]:
    """A handler that calls one of the encounter's edits, with the fields that it is given."""

    def apply(fields: forms.Values = forms.NO_VALUES) -> None:
        def change(design: Encounter) -> Encounter:
            changed: Encounter = getattr(design, method)(*which, **fields)
            return changed

        desk.edit(change)

    return apply


def amending(desk: Desk, selected: Selected) -> forms.Take:
    kind, which = selected

    def apply(fields: dict[str, Any]) -> None:
        editing(desk, f"with_{kind}", *which)(fields)
        if kind in ("zone", "unit") and "name" in fields:
            name = tidy(str(fields["name"]))
            if any(part.name == name for part in getattr(desk.work, f"{kind}s")):
                desk.select(kind, name)

    return apply


def in_effect(part: BaseModel) -> dict[str, Any]:
    """What a part's fields come to, with its template and the defaults, where a form can show that."""
    values = part.model_dump(mode="json", by_alias=True)
    return {name: value for name, value in values.items() if value is not None and forms.as_typed(value) is not None}


def title(desk: Desk, selected: Selected, words: str) -> Node:
    def remove() -> None:
        editing(desk, f"without_{selected.kind}", *selected.which)()
        desk.selected = None

    buttons = button("Remove", remove, "quiet"), button("Done", partial(desk.turn_to, desk.tab))
    return heading(span("", words), span("buttons", buttons))


def fields(desk: Desk, selected: Selected, form: Form, part: BaseModel, usual: forms.Values = forms.NO_VALUES) -> Node:
    stated = keyed(desk.work.stated(selected.kind, *selected.which))
    return forms.live(form, stated, amending(desk, selected), {**in_effect(part), **usual})


def text(desk: Desk, selected: Selected, *, open: bool = False) -> Content:
    return forms.as_text_box(desk.work.stated(selected.kind, *selected.which), amending(desk, selected), open=open)


def unused(name: str, taken: Any) -> str:
    """The name, or the name with the first number that no part of `taken` has."""
    return names.unused(name, {names.fold(part.name) for part in taken})
