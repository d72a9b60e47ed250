"""The blanks and forms for the fields that every game has."""

from typing import get_args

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
