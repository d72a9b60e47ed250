"""The page for the encounter as a whole: its title and notes, its file, homebrew and house rules."""

from __future__ import annotations

from zonekit.builders.saving import SUFFIXES
from zonekit.files.paths import free, shown
from zonekit.model.editor import Editor, amend
from zonekit.model.fields import Data, keyed
from zonekit.play.forms import Blank, Form
from zonekit.widgets import file_list, forms
from zonekit.widgets.designer import parts
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, Node, folded

_WORDS = (
    Blank("title", "Title of the encounter, as it prints", required=True),
    Blank("description", "To read aloud", "paragraph"),
    Blank("gm_notes", "GM's notes, always secret", "paragraph"),
)


def page(session: DesignSession) -> Content:
    stated, autosave, change = Editor(session.work).data, session.autosave, parts.editing(session, "with_details")
    homebrew = file_list.names("homebrew", session.work.game)
    blanks = (*_WORDS, Blank("include", "Homebrew files", "choices", homebrew)) if homebrew else _WORDS
    name = shown(autosave.path if autosave.written else free(autosave.path))
    saving = Form("file", "", (Blank("file", "The encounter's file", default=name, required=True),))
    return [
        forms.live(Form("words", "", blanks), stated, change),
        forms.one_line(saving, "Save as", lambda values: session.save_as(values["file"], *SUFFIXES)),
        (_settings(session, form) for form in session.now.forms.details),
        forms.as_text_box(stated, change, "Edit the whole encounter as text"),
    ]


def _settings(session: DesignSession, form: Form) -> Node:
    stated = keyed(session.work.stated(form.name) or {})

    def change(values: Data) -> None:
        parts.editing(session, "with_details")(
            {form.name: amend(keyed(session.work.stated(form.name) or {}), values) or None}
        )

    return folded(form.title, forms.live(form, stated, change))
