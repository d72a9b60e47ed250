"""The page for objectives and events."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from zonekit.model.fields import keyed, listed
from zonekit.play.forms import Form
from zonekit.text.names import key, word
from zonekit.text.writer import Style, as_text
from zonekit.widgets import forms
from zonekit.widgets.designer import parts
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
    """Each in the Scene's words where that lists them one for one, and else as it is stated."""
    count, scene = len(listed(desk.work.stated(f"{kind}s"))), desk.now.scene
    goals = [f"{capital(goal.side)}: {goal.text}" for goal in scene.goals]
    told = goals if kind == "objective" else [f"{cue.when}: {cue.text}" for cue in scene.events]
    sides = [each.side for each in getattr(desk.work, "objectives", ())]
    if len(told) == count and (kind == "event" or sides == [goal.side for goal in scene.goals]):
        return told
    return [_as_stated(desk.work.stated(kind, index), _kinds(desk, kind)) for index in range(count)]


def _as_stated(stated: dict[str, Any], kinds: Sequence[Form]) -> str:
    form = form_for(stated, kinds)
    rest = {name: value for name, value in stated.items() if name != "side" and not (form and name in form.fixed)}
    title = ": ".join(filter(None, (capital(str(stated.get("side", ""))), form.title if form else "")))
    return f"{title} ({Style().inline(rest)[1:-1]})".strip() if rest else title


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
        chosen in kinds and box("card", forms.dialog(kinds[chosen], f"Add the {kind}", add)),
        chosen == _AS_TEXT and forms.as_text_box({}, add, f"The {kind}, as a file states it", open=True),
        key=kind,
    )


def _one(desk: Desk, selected: Selected) -> Content:
    kind, (index,) = selected
    form = form_for(desk.work.stated(kind, index), _kinds(desk, kind))
    return [
        parts.title(desk, selected, form.title if form else capital(kind)),
        hint(_told(desk, kind)[index]),
        form is not None and parts.fields(desk, selected, form, getattr(desk.work, f"{kind}s")[index]),
        parts.text(desk, selected, open=form is None),
    ]


def form_for(stated: dict[str, Any], kinds: Sequence[Form]) -> Form | None:
    """The form that would have made this, if any."""
    stated = keyed(as_text(stated))

    def fits(form: Form) -> bool:
        needed = (key(blank.name) for blank in form.blanks if blank.required and blank.name != "side")
        fixed = as_text(dict(form.fixed)).items()
        return all(name in stated for name in needed) and all(
            word(str(stated.get(n))) == word(str(v)) for n, v in fixed
        )

    def covered(form: Form) -> tuple[int, int]:
        return len(stated.keys() & {*form.fixed, *(key(blank.name) for blank in form.blanks)}), len(form.fixed)

    return max(filter(fits, kinds), key=covered, default=None)
