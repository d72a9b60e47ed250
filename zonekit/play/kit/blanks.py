"""The blanks and forms for the fields that every game has."""

from typing import get_args

from zonekit.model.looks import grounds
from zonekit.model.words import LinkKind, Side
from zonekit.play.forms import Blank, Form

NAME = Blank("name", "Name", required=True)
SIDE = Blank("side", "Side", "choice", get_args(Side), "enemies", required=True)
HIDDEN = Blank("hidden", "Hidden", "flag")
NOTES = (
    Blank("description", "To read aloud", "paragraph", rare=True),
    Blank("gm_notes", "GM's notes", "paragraph", rare=True),
)
LINK = Form("link", "Link", (Blank("kind", "Kind", "choice", get_args(LinkKind), "path", required=True), HIDDEN))
CUE = Form(
    "cue",
    "When",
    (
        Blank("round", "At the start of round", "number", low=1),
        Blank("every", "Again every (rounds)", "number", low=1),
        Blank("name", "The event's name", rare=True),
        Blank("hidden", "A surprise to the players", "flag", default=True, rare=True),
        *NOTES,
    ),
)


def ground(_position: object = None) -> Blank:
    """A function, as a command's blank may be, so that the table of grounds is read only when a form is shown."""
    return Blank("ground", "Ground", "choice", grounds(), hint="How it is painted. Left empty, it suits the name.")
