"""The forms for an event: when it happens, and each change that it makes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from zonekit.model.editor import amend, name_of, plain, spelling
from zonekit.model.fields import Data, keyed, listed
from zonekit.model.parts import Unit
from zonekit.model.unit_edits import free_name, stem_of
from zonekit.names import fold, key
from zonekit.play.forms import Form
from zonekit.widgets import forms
from zonekit.widgets.designer import parts
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, Node, box, capital, heading

Steps = tuple[str | int, ...]  # the way from an event to something inside it


def adder(session: DesignSession, kind: Form, add: forms.Take) -> Node:
    own = {blank.name for blank in kind.blanks}
    # An arrival has a name of its own, and the event's can wait.
    cue = tuple(blank for blank in session.now.forms.cue.blanks if blank.name not in own)

    def take(values: Data) -> None:
        if kind.under:
            inner = {name: values.pop(name) for name in list(values) if name in own}
            name = free_name(session.work, inner.pop("name", None) or capital(inner["template"]))
            values[kind.under] = {"name": name, **inner}
        add(values)

    return forms.dialog(replace(kind, blanks=(*kind.blanks, *cue)), "Add the event", take)


def cards(session: DesignSession, index: int) -> tuple[Content, bool]:
    """And whether they show every change."""
    stated, event, design = session.work.stated("event", index), session.work.events[index], session.now.forms
    shown = dict(stated)
    if isinstance(when := keyed(stated.get("when")), dict) and len(when) == 1:
        shown |= {f"when_{name}": value for name, value in when.items()}
    result: list[Content] = [forms.live(design.cue, shown, _amending(session, index, ()), parts.in_effect(event))]
    changes: list[tuple[Steps, object]] = [((), stated)] if event.do else []
    if "do" in stated:
        changes = _each(stated["do"], ("do",))
    complete = True
    for (steps, change), made in zip(changes, event.do, strict=False):
        found = _change(session, index, steps, keyed(change), made)
        complete &= bool(found)
        result.append(found)
    return result, complete


def _each(value: Any, steps: Steps) -> list[tuple[Steps, Any]]:
    """One value counts as a list of one."""
    return [((*steps, at), item) for at, item in enumerate(value)] if isinstance(value, list) else [(steps, value)]


def _change(session: DesignSession, index: int, steps: Steps, change: object, made: BaseModel) -> list[Node]:
    design = session.now.forms
    if not isinstance(change, dict):
        return []
    stated_units, units = change.get("add_unit"), listed(getattr(made, "add_unit", None))
    if isinstance(stated_units, dict | list):
        arrivals = _each(stated_units, (*steps, "add_unit"))
        return [_arrival(session, index, way, keyed(unit), units) for way, unit in arrivals]
    form = parts.form_for(change, [each for each in design.events if not each.under])
    if form is None:
        return []
    usual = parts.in_effect(made)
    if stated_units:
        usual |= parts.usual(session, units[0])
    live = forms.live(form, change, _amending(session, index, steps), usual)
    return [box("card", heading(form.title), live, key=str(steps))]


def _arrival(session: DesignSession, index: int, steps: Steps, stated: Data, made: Sequence[Unit]) -> Node:
    copies = [each for each in made if name_of(stated) in (fold(each.name), fold(stem_of(each.name)))]
    amending = _amending(session, index, steps)

    def change(values: Data) -> None:
        amending(dict.fromkeys(parts.giving_way(session, stated, values)) | values)

    live = forms.live(session.now.forms.unit, stated, change, parts.usual(session, copies[0]))
    return box("card", heading("Reinforcements"), live, key=str(steps))


def _amending(session: DesignSession, index: int, steps: Steps) -> forms.Take:
    def apply(values: Data) -> None:
        before = session.work.stated("event", index)
        inner = after = plain(before)
        for step in steps:
            inner = inner[step if isinstance(step, int) else spelling(inner, step)]
        amend(inner, values)
        fields = {key(name): after.get(name) for name in before | after if before.get(name) != after.get(name)}
        parts.editing(session, "with_event", index)(fields)

    return apply
