"""The page for one entry of a table."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from zonekit.model import table_edits
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, listed
from zonekit.model.tables import Entry, RollTable
from zonekit.names import word
from zonekit.play.forms import Blank, Form
from zonekit.play.kit.blanks import NOTES
from zonekit.play.kit.prose import titled
from zonekit.widgets import forms
from zonekit.widgets.designer import changes
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, Node, box, button, heading, select, span

_FACES = Blank("faces", "On a roll of", required=True, hint="The entries beside it give way.")
_ALOUD, _NOTES = NOTES


def show(session: DesignSession, table: str, *faces: str) -> None:
    """By name, since a table that is copied or replaced may have moved in the list."""
    session.select("table", [each.name for each in session.work.tables].index(table), *faces)


def edit(session: DesignSession, table: RollTable, change: Callable[[Encounter], Encounter]) -> None:
    file = table_edits.file_of_table(session.work, table.name)
    session.edit(change)
    if file:
        session.add(f"This fight has its own copy of the table now, and no longer follows {file} for it.")


def move(session: DesignSession, table: RollTable, old: str, new: str) -> None:
    changed, faces = table_edits.with_faces(session.work, table.name, old, new)
    edit(session, table, lambda _: changed)
    show(session, table.name, faces)


def _kinds(session: DesignSession) -> list[Form]:
    """The game's changes, with a roll first. What a roll can be made for, such as a zone, an entry may leave to it."""
    known = sorted(session.now.forms.events, key=lambda form: form.name != "roll")
    aims = {blank.name for form in known if form.name == "roll" for blank in form.blanks[1:]}

    def optional(blank: Blank) -> Blank:
        if blank.name not in aims or not blank.required:
            return blank
        return replace(blank, label=f"{blank.label}, if not as rolled for", required=False, default=None)

    return [form if form.under else replace(form, blanks=tuple(map(optional, form.blanks))) for form in known]


def _terms(session: DesignSession) -> tuple[str, dict[str, str]]:
    """What the game calls its words for a zone, and each of them with its title."""
    design, field = session.now.forms, session.now.game.table_field
    if design.gimmicks:
        return "gimmick", {form.name: form.title for form in sorted(design.gimmicks, key=lambda form: form.title)}
    choices = next((blank.choices for blank in design.zone.blanks if blank.name == field), ())
    return field, {choice: titled(choice) for choice in sorted(choices)}


def page(session: DesignSession, table: RollTable, faces: str) -> Content:
    entry, (noun, terms) = table.entries[faces], _terms(session)

    def stated() -> Data:
        return table_edits.stated_entry(session.work, table.name, faces)

    def put(fields: Data) -> None:
        edit(session, table, lambda design: table_edits.with_entry(design, table.name, faces, fields))
        show(session, table.name, faces)

    def put_words(words: list[str]) -> None:
        holder.amending(())({"words": words or None})

    def change(values: Data) -> None:
        if "faces" in values:
            move(session, table, faces, values["faces"])
        else:
            holder.amending(())(values)

    def word_card(at: int, text: str) -> Node:
        before, after = list(entry.words[:at]), list(entry.words[at + 1 :])
        title = terms.get(word(text), "Words")
        remove = button("×", partial(put_words, before + after), "quiet", aria_label=f"Remove {title}")
        blank = Blank("words", f"Read aloud, unless they name a {noun}" if terms else "Read aloud", "paragraph")

        def retype(values: Data) -> None:
            put_words([*before, *listed(values["words"]), *after])

        form = word(text) not in terms and forms.live(Form("words", "", (blank,)), {"words": text}, retype)
        return box("card", heading(title, remove), form, key=f"words {at}")

    def add_term(name: str) -> None:
        put_words([*entry.words, *filter(None, [name])])

    holder = changes.Holder(stated, put, Entry.model_fields.__contains__, _kinds(session))
    cards, complete = changes.cards(session, holder, entry.do)
    has_prose = any(each not in terms for each in entry.terms) and not entry.description  # one box for it is enough
    blanks = _FACES, replace(_ALOUD, rare=has_prose), _NOTES
    free = {name: title for name, title in terms.items() if name not in entry.terms}
    buttons = button("Empty it", partial(put, {}), "quiet"), button("Done", partial(show, session, table.name))
    return [
        heading(span("", titled(table.name)), span("buttons", buttons)),
        forms.live(Form("entry", "", blanks), {**stated(), "faces": faces}, change),
        (word_card(*each) for each in enumerate(entry.words)),
        cards,
        bool(terms) and select({"": f"Add a {noun}…", **free}, "", add_term, key="term", aria_label=f"Add a {noun}"),
        changes.chooser(session, holder, f"entry {table.name} {faces}", "Add a change, or a roll on a table…"),
        forms.as_text_box(stated(), holder.amending(()), open=not complete),
    ]
