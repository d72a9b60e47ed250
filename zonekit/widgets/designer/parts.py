"""The form for one zone, link, unit, objective or event: its fields, and its text for what they cannot say."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pydantic import BaseModel

from zonekit.files.writer import as_text
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, Fields, keyed
from zonekit.model.parts import Unit, from_template
from zonekit.names import key, tidy, word
from zonekit.play.forms import Form
from zonekit.widgets import forms
from zonekit.widgets.designer.selection import Selected
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, Node, box, button, heading, select, span


def editing(session: DesignSession, method: str, *which: object) -> Callable[..., None]:
    """A handler that calls one of the encounter's edits, with the fields that it is given."""

    def apply(fields: Fields = forms.NO_VALUES) -> None:
        def change(design: Encounter) -> Encounter:
            changed: Encounter = getattr(design, method)(*which, **fields)
            return changed

        session.edit(change)

    return apply


def amending(session: DesignSession, selected: Selected) -> forms.Take:
    kind, which = selected

    def apply(fields: Data) -> None:
        editing(session, f"with_{kind}", *which)(fields)
        if kind in ("zone", "unit") and "name" in fields:
            name = tidy(str(fields["name"]))
            if any(part.name == name for part in getattr(session.work, f"{kind}s")):
                session.select(kind, name)

    return apply


def in_effect(part: BaseModel) -> Data:
    """What a part's fields come to, with its template and the defaults, where a form can show that."""
    values = part.model_dump(mode="json", by_alias=True)
    return {name: value for name, value in values.items() if value is not None and forms.as_typed(value) is not None}


def title(session: DesignSession, selected: Selected, words: str, remover: Callable[[], None] | None = None) -> Node:
    def remove() -> None:
        editing(session, f"without_{selected.kind}", *selected.which)()
        session.selected = None

    buttons = button("Remove", remover or remove, "quiet"), button("Done", partial(session.turn_to, session.tab))
    return heading(span("", words), span("buttons", buttons))


def usual(session: DesignSession, part: BaseModel) -> Data:
    """What holds for each field that a part leaves empty."""
    template = from_template({"template": part.template}, session.work.origin.scope) if isinstance(part, Unit) else {}
    return {**template, **in_effect(part), **session.now.forms.figures(part)}


def fields(
    session: DesignSession, selected: Selected, form: Form, part: BaseModel, take: forms.Take | None = None
) -> Node:
    stated = keyed(session.work.stated(selected.kind, *selected.which))
    return forms.live(form, stated, take or amending(session, selected), usual(session, part))


def giving_way(session: DesignSession, stated: Fields, values: Fields) -> Data:
    """For a unit that takes a new template: the template's value for each field of the unit's that would hide it."""
    if not values.get("template"):
        return {}
    given = from_template({"template": values["template"]}, session.work.origin.scope)
    hidden = {name: value for name, value in given.items() if name != "template" and name in stated}
    labels = [blank.label for blank in session.now.forms.unit.blanks if blank.name in hidden]
    if labels:
        session.add(f"The template's {', '.join(labels)} {'take' if labels[1:] else 'takes'} over.")
    return hidden


def text(session: DesignSession, selected: Selected, *, open: bool = False) -> Content:
    return forms.as_text_box(
        session.work.stated(selected.kind, *selected.which), amending(session, selected), open=open
    )


def chooser(
    session: DesignSession,
    name: str,
    prompt: str,
    options: Mapping[str, str],
    dialog: Callable[[str, Callable[[forms.Take], forms.Take]], Content],
) -> Content:
    """A list of things to add, and the dialog for the one that is chosen.

    `dialog` gets the choice, and a wrapper for its handler that closes it once that has succeeded.
    """
    chosen, remember = session.choices.get(name, ""), partial(session.remember, name)
    chosen = chosen if chosen in options else ""

    def closing(take: forms.Take) -> forms.Take:
        def apply(values: Data) -> None:
            take(values)
            remember("")

        return apply

    return [
        select({"": prompt, **options}, chosen, remember, key=f"add {name}", aria_label=prompt.removesuffix("…")),
        bool(chosen) and box("card", dialog(chosen, closing), key=f"new {name}"),
    ]


def form_for(stated: Data, kinds: Sequence[Form]) -> Form | None:
    """The form that would have made this, if any."""
    stated = keyed(as_text(stated))

    def fits(form: Form) -> bool:
        needed = (key(blank.name) for blank in form.blanks if blank.required and blank.name != "side")
        fixed = as_text(dict(form.fixed)).items()
        has_needed = all(name in stated for name in needed)
        return has_needed and all(word(str(stated.get(name))) == word(str(value)) for name, value in fixed)

    def covered(form: Form) -> tuple[int, int]:
        return len(stated.keys() & {*form.fixed, *(key(blank.name) for blank in form.blanks)}), len(form.fixed)

    return max(filter(fits, kinds), key=covered, default=None)
