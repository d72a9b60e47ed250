"""The page for what no longer fits the fight's party or homebrew."""

from __future__ import annotations

from functools import partial

from zonekit.model import repairs
from zonekit.model.editor import name_of
from zonekit.model.fields import Data, keyed, listed
from zonekit.model.findings import Unknown
from zonekit.model.origin import Misfit
from zonekit.names import fold, nearest
from zonekit.play.forms import Blank, Form
from zonekit.widgets import forms
from zonekit.widgets.designer import party
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.designer.speech import spoken
from zonekit.widgets.nodes import Content, Node, box, button, heading, hint, row, span


def page(session: DesignSession) -> Content:
    misfits = session.work.origin.misfits
    if not misfits:
        return [heading("Everything fits"), row(button("Back to the map", session.recover, "main"))]
    causes: dict[str, list[Misfit]] = {}
    for each in misfits:
        causes.setdefault(_cause(session, each), []).append(each)
    is_own = any(_is_own(session, each) for each in misfits) and not any(each.file for each in misfits)
    return [
        heading("This no longer fits"),
        hint("You can play the fight as it is. What is left out waits in its file until you repair it."),
        (_card(session, alike, alone=len(causes) == 1) for alike in causes.values()),
        row(
            is_own and button("Take it all out for good", partial(session.edit, repairs.without_misfits)),
            button("Read the files again", partial(session.say, "They have been read.")),  # as at every click
        ),
    ]


def _cause(session: DesignSession, misfit: Misfit) -> str:
    """What named a file's contents is stranded with that file, and comes back with it."""
    stated, unknown = session.work.origin.stated, misfit.finding.unknown
    if not unknown:
        return misfit.mark
    party = keyed(stated.data).get("party")
    own = [name_of(unit) for unit in map(keyed, listed(session.work.stated("units"))) if "side" in unit]
    is_member = "unit" in unknown.what and fold(unknown.name) not in own
    files = (each.mark for each in session.work.origin.misfits if each.file and (each.file == party) == is_member)
    return next(files, misfit.mark)


def _is_own(session: DesignSession, misfit: Misfit) -> bool:
    """Whether it stands in the fight's own file. The Designer never edits the others."""
    written, others = misfit.finding.written, session.work.origin.fitted.included.values()
    return written is None or written[0] is None or all(written[0].path != file.path for file in others)


def _card(session: DesignSession, alike: list[Misfit], *, alone: bool) -> Node:
    first = alike[0]
    mending: Content = None
    if first.file:
        is_party = keyed(session.work.origin.stated.data).get("party") == first.file
        drop = partial(session.edit, lambda design: repairs.without_file(design, first.file))
        stop = row(button(f"Stop using {first.file}", drop), span("hint", "All that is listed here goes too."))
        mending = [
            is_party and party.chooser(session),
            stop if alone else hint("To stop using it, repair the rest first."),
        ]
    elif not any(_is_own(session, each) for each in alike):
        mending = hint("Mend it in that file.")
    elif first.finding.unknown:
        mending = _renamer(session, first.finding.unknown)
    lines = dict.fromkeys(
        spoken(each.finding, session.now, placed=not _is_own(session, each) or bool(each.file)) for each in alike
    )
    return box("card", (box("", line) for line in lines), mending, key=first.mark)


def _renamer(session: DesignSession, unknown: Unknown) -> Content:
    def rename(values: Data) -> None:
        session.edit(lambda design: repairs.renamed(design, unknown, values["name"]))
        session.add(f"{values['name']} takes the place of {unknown.name}.")

    choices = tuple(repairs.successors(session.work, unknown))
    blank = Blank("name", f"{unknown.name} is now", "choice", choices, nearest(unknown.name, choices), required=True)
    return bool(choices) and forms.one_line(Form("rename", "", (blank,)), "Repair", rename)
