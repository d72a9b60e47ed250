"""The page for the encounter as a whole: its title and notes, its file, homebrew and house rules."""

from __future__ import annotations

from typing import Any

from zonekit.builders.saving import SUFFIXES
from zonekit.files.paths import free, shown
from zonekit.model.editor import Editor, amend
from zonekit.model.fields import keyed
from zonekit.play.forms import Blank, Form
from zonekit.widgets import forms, shelf
from zonekit.widgets.designer import parts
from zonekit.widgets.designer.desk import Desk
from zonekit.widgets.nodes import Content, Node, folded

_WORDS = (
    Blank("title", "Title of the encounter, as it prints", required=True),
    Blank("description", "To read aloud", "paragraph"),
    Blank("gm_notes", "GM's notes, always secret", "paragraph"),
)


def page(desk: Desk) -> Content:
    stated, keeper, change = Editor(desk.work).data, desk.now.keeper, parts.editing(desk, "with_details")
    homebrew = shelf.names("homebrew", desk.work.game)
    blanks = (*_WORDS, Blank("include", "Homebrew files", "choices", homebrew)) if homebrew else _WORDS
    name = shown(keeper.path if keeper.written else free(keeper.path))
    saving = Form("file", "", (Blank("file", "The encounter's file", default=name, required=True),))
    return [
        forms.live(Form("words", "", blanks), stated, change),
        forms.one_line(saving, "Save as", lambda values: desk.save_as(values["file"], *SUFFIXES)),
        (_settings(desk, form) for form in desk.now.forms.details),
        forms.as_text_box(stated, change, "Edit the whole encounter as text"),
    ]


def _settings(desk: Desk, form: Form) -> Node:
    stated = keyed(desk.work.stated(form.name) or {})

    def change(values: dict[str, Any]) -> None:
        parts.editing(desk, "with_details")(
            {form.name: amend(keyed(desk.work.stated(form.name) or {}), values) or None}
        )

    return folded(form.title, forms.live(form, stated, change))
