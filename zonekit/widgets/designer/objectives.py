"""The forms for an objective, which in some games may be made of several that must all be met."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from zonekit.model.editor import amend, plain
from zonekit.model.fields import Data, keyed, listed
from zonekit.play.forms import Form
from zonekit.widgets import forms
from zonekit.widgets.designer import changes, parts
from zonekit.widgets.designer.selection import Selected
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, Node, box, button, heading, hint

_OF_THE_WHOLE = ("side", "name", "by_round", "hidden", "description", "gm_notes")


def can_have_parts(session: DesignSession) -> bool:
    return "all" in session.work.model_of("objectives").model_fields


def cards(session: DesignSession, selected: Selected) -> tuple[str, Content, bool]:
    """Its title, its forms, and whether they show all of it."""
    (index,), kinds = selected.which, session.now.forms.objectives
    stated, made = keyed(session.work.stated("objective", index)), session.work.objectives[index]
    more = can_have_parts(session) and _chooser(session, index)
    if "all" not in stated:
        form = parts.form_for(stated, kinds)
        fields = form is not None and parts.fields(session, selected, form, made)
        return form.title if form else "Objective", [fields, more], form is not None
    whole = replace(kinds[0], blanks=tuple(each for each in kinds[0].blanks if each.name in _OF_THE_WHOLE), fixed={})
    found = [(keyed(part), parts.form_for(keyed(part), kinds)) for part in listed(stated["all"])]
    each = [_card(session, index, at, part, form) for at, (part, form) in enumerate(found)]
    return "All of these", [each, more, parts.fields(session, selected, whole, made)], all(form for _, form in found)


def _as_a_part(form: Form) -> Form:
    return replace(form, blanks=tuple(each for each in form.blanks if each.name not in _OF_THE_WHOLE))


def _parts_of(session: DesignSession, index: int) -> list[Data]:
    stated = keyed(plain(session.work.stated("objective", index)))
    own = {name: value for name, value in stated.items() if name not in _OF_THE_WHOLE}
    return [keyed(part) for part in listed(stated["all"])] if "all" in stated else [own]


def _put(session: DesignSession, index: int, new: list[Data]) -> None:
    before = keyed(session.work.stated("objective", index))
    after = {name: value for name, value in before.items() if name in _OF_THE_WHOLE}
    after |= {"all": new} if new[1:] else new[0]
    parts.editing(session, "with_objective", index)(changes.changed_fields(before, after))


def _card(session: DesignSession, index: int, at: int, part: Data, form: Form | None) -> Node:
    def change(values: Data) -> None:
        new = _parts_of(session, index)
        amend(new[at], values)
        _put(session, index, new)

    others = [each for number, each in enumerate(_parts_of(session, index)) if number != at]
    title = form.title if form else "A part"
    remove = bool(others) and button("×", partial(_put, session, index, others), "quiet", aria_label=f"Remove {title}")
    fields = forms.live(_as_a_part(form), part, change) if form else hint("Only its text can say this.")
    return box("card", heading(title, remove), fields, key=f"part {at}")


def _chooser(session: DesignSession, index: int) -> Content:
    kinds = {form.name: _as_a_part(form) for form in session.now.forms.objectives}

    def add(values: Data) -> None:
        _put(session, index, [*_parts_of(session, index), values])

    titles = {name: form.title for name, form in kinds.items()}
    return parts.chooser(
        session,
        f"also needs {index}",
        "It also needs this…",
        titles,
        lambda name, then: forms.dialog(kinds[name], "Add it", then(add)),
    )
