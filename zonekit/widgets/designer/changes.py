"""The forms for the changes that an event or a table's entry makes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pydantic import BaseModel

from zonekit.files.writer import Style
from zonekit.model.editor import amend, name_of, plain, spelling
from zonekit.model.fields import Data, keyed, listed
from zonekit.model.parts import Unit
from zonekit.model.unit_edits import free_name, stem_of
from zonekit.names import fold, key
from zonekit.play.forms import Blank, Form
from zonekit.play.kit.prose import capital
from zonekit.widgets import forms
from zonekit.widgets.designer import parts
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, Node, box, button, heading, hint

Steps = tuple[str | int, ...]  # the way from a holder to something inside it
_WHOM = "units"  # whom a change happens to, which stays beside the field that a form's other values go under


@dataclass(frozen=True)
class Holder:
    """An event or an entry. Its one change may stand among its `own` fields, and several stand under `do`."""

    stated: Callable[[], Data]  # as it is when it is asked for
    put: Callable[[Data], None]
    own: Callable[[str], bool]
    kinds: Sequence[Form]  # the forms for its changes

    def amending(self, steps: Steps) -> forms.Take:
        def apply(values: Data) -> None:
            after = plain(self.stated())
            inner: Any = after
            for step in steps:
                inner = inner[step if isinstance(step, int) else spelling(inner, step)]
            amend(inner, values)
            self.put(after)

        return apply

    def changes(self) -> list[tuple[Steps, Any]]:
        stated = self.stated()
        if "do" in stated:
            return _each(stated["do"], ("do",))
        change = {name: value for name, value in stated.items() if not self.own(name)}
        return [((), change)] if change else []

    def _put_changes(self, changes: list[Data]) -> None:
        own = {name: value for name, value in self.stated().items() if self.own(name) and name != "do"}
        stands_alone = len(changes) == 1 and isinstance(changes[0], dict) and not any(map(self.own, keyed(changes[0])))
        self.put(own | (changes[0] if stands_alone else {"do": changes} if changes else {}))

    def add(self, change: Data) -> None:
        self._put_changes([*(each for _, each in self.changes()), change])

    def remove(self, steps: Steps) -> None:
        self._put_changes([each for way, each in self.changes() if way != steps])


def _each(value: Any, steps: Steps) -> list[tuple[Steps, Any]]:
    """One value counts as a list of one."""
    return [((*steps, at), item) for at, item in enumerate(value)] if isinstance(value, list) else [(steps, value)]


def adder(session: DesignSession, kind: Form, label: str, add: forms.Take, more: Sequence[Blank] = ()) -> Content:
    """The dialog for a new change or objective. `more` are the blanks of what holds it."""
    own = {blank.name for blank in kind.blanks}

    def take(values: Data) -> None:
        if kind.under:
            inner = {name: values.pop(name) for name in list(values) if name in own - {_WHOM}}
            if kind.under == "add_unit":
                inner = {
                    "name": free_name(session.work, inner.pop("name", None) or capital(inner["template"])),
                    **inner,
                }
            values[kind.under] = inner
        add(values)

    # An arrival has a name of its own, and the event's can wait.
    return forms.dialog(
        replace(kind, blanks=(*kind.blanks, *(each for each in more if each.name not in own))), label, take
    )


def cards(session: DesignSession, holder: Holder, made: Sequence[BaseModel]) -> tuple[list[Node], bool]:
    """And whether they show every change."""
    result, complete = [], True
    for (steps, change), each in zip(holder.changes(), made, strict=False):
        title, fields = _fields(session, holder, steps, keyed(change), each)
        complete &= bool(fields)
        remove = button("×", partial(holder.remove, steps), "quiet", aria_label=f"Remove {title}")
        result.append(box("card", heading(title, remove), fields or hint(Style().inline(change)), key=str(steps)))
    return result, complete


def _fields(
    session: DesignSession, holder: Holder, steps: Steps, change: object, made: BaseModel
) -> tuple[str, list[Node]]:
    if not isinstance(change, dict):
        return "A change", []
    stated_units, units = change.get("add_unit"), listed(getattr(made, "add_unit", None))
    if isinstance(stated_units, dict | list):
        arrivals = _each(stated_units, (*steps, "add_unit"))
        return "Reinforcements", [_arrival(session, holder, way, keyed(unit), units) for way, unit in arrivals]
    form = form_of(holder.kinds, change)
    if form is None:
        return "A change", []
    usual = parts.in_effect(made) | (parts.usual(session, units[0]) if stated_units else {})
    if not form.under:
        return form.title, [forms.live(form, change, holder.amending(steps), usual)]

    def take(values: Data) -> None:
        holder.amending(steps if _WHOM in values else (*steps, form.under))(values)

    shown = {**keyed(change[form.under]), _WHOM: change.get(_WHOM)}
    return form.title, [forms.live(form, shown, take, {_WHOM: usual.get(_WHOM)})]


def form_of(kinds: Sequence[Form], change: Data) -> Form | None:
    holding = (form for form in kinds if form.under and isinstance(change.get(form.under), dict))
    return next(holding, None) or parts.form_for(change, [form for form in kinds if not form.under])


def chooser(session: DesignSession, holder: Holder, name: str, prompt: str) -> Content:
    """For a further change."""
    kinds = {form.name: form for form in holder.kinds if not all(holder.own(blank.name) for blank in form.blanks)}

    def dialog(kind: str, then: Callable[[forms.Take], forms.Take]) -> Content:
        return adder(session, kinds[kind], "Add the change", then(holder.add))

    return parts.chooser(session, name, prompt, {kind: form.title for kind, form in kinds.items()}, dialog)


def _arrival(session: DesignSession, holder: Holder, steps: Steps, stated: Data, made: Sequence[Unit]) -> Node:
    copies = [each for each in made if name_of(stated) in (fold(each.name), fold(stem_of(each.name)))] or made

    def change(values: Data) -> None:
        holder.amending(steps)(dict.fromkeys(parts.giving_way(session, stated, values)) | values)

    return forms.live(session.now.forms.unit, stated, change, parts.usual(session, copies[0]), key=str(steps))


def changed_fields(before: Data, after: Data) -> Data:
    """As an edit takes them: None for one that went."""
    return {key(name): after.get(name) for name in before | after if before.get(name) != after.get(name)}
