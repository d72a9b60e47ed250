"""The forms for clocks."""

from __future__ import annotations

from functools import partial

from zonekit.model import clock_edits
from zonekit.model.clocks import MOST_SEGMENTS, Clock
from zonekit.model.fields import Data
from zonekit.play.forms import Blank, Form
from zonekit.play.kit.blanks import NAME, NOTES
from zonekit.widgets import forms
from zonekit.widgets.designer import parts
from zonekit.widgets.designer.selection import Selected
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, Node, box, button, class_names, heading, hint, row, span

_FORM = Form(
    "clock",
    "Clock",
    (
        NAME,
        Blank("size", "Segments", "dice", default=Clock.model_fields["size"].default, low=1, high=MOST_SEGMENTS),
        Blank("filled", "Filled at first", "dice", default=0, low=0),
        Blank("hidden", "Secret", "flag", hint="The players see nothing of it until you reveal it."),
        *NOTES,
    ),
)
_USE = "To tick it, add an event. An objective or another event can wait for it to fill."


def listing(session: DesignSession) -> Node:
    def add(values: Data) -> None:
        stated = {name: value for name, value in values.items() if (name, value) != ("filled", 0)}
        session.edit(lambda design: clock_edits.with_new_clock(design, stated))
        session.remember("clock", False)
        session.add(_USE)

    def item(index: int, clock: Clock) -> Node:
        label = span(class_names(secret=clock.hidden), clock.name), span("soft", f"{clock.filled} of {clock.size}")
        return button(label, partial(session.select, "clock", index), "item", key=str(index))

    is_open = bool(session.choices.get("clock"))
    return box(
        "stack",
        heading("Clocks"),
        box("list", (item(*each) for each in enumerate(session.work.clocks))),
        row(button("Add a clock…", partial(session.remember, "clock", not is_open), class_names(down=is_open))),
        is_open and box("card", forms.dialog(_FORM, "Add the clock", add)),
        key="clock",
    )


def page(session: DesignSession, selected: Selected) -> Content:
    clock = session.work.clocks[selected.which[0]]

    def change(values: Data) -> None:
        session.edit(lambda design: clock_edits.with_clock(design, clock.name, values))

    def remove() -> None:
        session.edit(lambda design: clock_edits.without_clock(design, clock.name))
        session.selected = None

    stated = clock_edits.stated_clock(session.work, clock.name)
    return [parts.title(session, selected, "Clock", remove), forms.live(_FORM, stated, change), hint(_USE)]
