"""The forms for an event: when it happens, and each change that it makes."""

from __future__ import annotations

from dataclasses import replace

from zonekit.model.fields import Data, keyed
from zonekit.play.forms import Form
from zonekit.widgets import forms
from zonekit.widgets.designer import changes, parts
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content


def cards(session: DesignSession, index: int) -> tuple[Content, bool]:
    """And whether they show every change."""
    shown, event, design = session.work.stated("event", index), session.work.events[index], session.now.forms
    if isinstance(when := keyed(shown.get("when")), dict) and _has_blanks_for(session, when):
        shown |= {f"when_{name}": value for name, value in when.items()}

    def stated() -> Data:
        return dict(session.work.stated("event", index))

    def put(after: Data) -> None:
        parts.editing(session, "with_event", index)(changes.changed_fields(stated(), after))

    def cue(values: Data) -> None:
        """A trigger that is stated whole is spelt out, so that one of its blanks can change alone."""
        before = keyed(stated().get("when"))
        if isinstance(before, dict) and _has_blanks_for(session, before) and any(map(_is_trigger, values)):
            values = {"when": None, **{f"when_{name}": value for name, value in before.items()}, **values}
        holder.amending(())(values)

    def is_own(field: str) -> bool:
        return field in type(event).model_fields or _is_trigger(field)

    holder = changes.Holder(stated, put, is_own, design.events)
    found, complete = changes.cards(session, holder, event.do)
    also = changes.chooser(session, holder, f"also {index}", "It also does this…")
    return [
        forms.live(_without_idle_details(design.cue, shown), shown, cue, parts.in_effect(event)),
        found,
        also,
    ], complete


def _without_idle_details(cue: Form, shown: Data) -> Form:
    """A detail such as "How far" means something only to the triggers that do not clear it."""
    cleared = {name for blank in cue.blanks if blank.name in shown for name in blank.clears}
    return replace(cue, blanks=tuple(each for each in cue.blanks if each.clears or each.name not in cleared))


def _is_trigger(field: str) -> bool:
    return field.startswith("when_")


def _has_blanks_for(session: DesignSession, when: Data) -> bool:
    return {f"when_{name}" for name in when} <= {blank.name for blank in session.now.forms.cue.blanks}
