"""The page of exports, for an encounter or for a moment of a battle."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from zonekit.draw.styles import STYLES
from zonekit.draw.themes import PALETTES
from zonekit.files.paths import slug
from zonekit.handouts.contents import Report
from zonekit.handouts.documents import render
from zonekit.handouts.paper import PAPERS
from zonekit.model.fields import Data
from zonekit.model.words import counted
from zonekit.play.battle import Battle
from zonekit.play.forms import Blank, Form
from zonekit.widgets import forms
from zonekit.widgets.nodes import Content, box, button, heading, hint, span
from zonekit.widgets.session import Session


class Export(NamedTuple):
    label: str
    format: str
    name: str  # what ends the file's name
    options: dict[str, object]


_TONIGHT = Export("Everything for tonight", "pdf", "tonight", {"pages": "all"})
_EXPORTS = (
    Export("One-page handout", "pdf", "handout", {}),
    Export("Zone cards", "pdf", "cards", {"pages": "cards"}),
    Export("Map", "png", "map", {}),
    Export("Map, scalable", "svg", "map", {}),
    Export("Bare map, for a virtual tabletop", "png", "ground", {"bare": True}),
    Export("Virtual tabletop: ground, overlay, tokens", "zip", "tabletop", {}),
    Export("Web page", "html", "page", {}),
    Export("Wiki page", "md", "page", {}),
)
_OPTIONS = Form(
    "print",
    "Options",
    (
        Blank("audience", "For", "choice", ("players", "GM"), required=True),
        Blank("style", "Map", "choice", STYLES, required=True),
        Blank("theme", "Colours", "choice", tuple(PALETTES), required=True),
        Blank("paper", "Paper", "choice", tuple(PAPERS), required=True),
        Blank("width", "Width of a map alone, in pixels", "number", low=16, high=20_000, hint="to suit"),
    ),
)


def page(session: Session, report: Report | None = None) -> Content:
    chosen = session.choices.setdefault("print", {"audience": "players", "theme": "colour", "paper": "a4"})
    chosen["style"] = session.map.style  # one choice, so that the map on the screen is the map that prints
    work = session.work
    if isinstance(work, Battle):
        title, played, later = work.encounter.title, work.position > 0, len(work.steps) - 1 - work.position
    else:
        title, played, later = work.title, False, 0
    cut_short = ""
    if later:
        cut_short = f"You have gone back, so a replay stops here, without the {counted(later, 'step')} after it."

    def download(export: Export) -> None:
        secret = export is _TONIGHT or chosen["audience"] == "GM"
        options = {**chosen, **export.options, "audience": "gm" if secret else "players"}
        options["report"] = report if secret and "bare" not in options else None
        if export.format not in ("png", "svg", "zip"):
            options["width"] = None
        ending = "sheet" if secret and export.name == "handout" else export.name
        if isinstance(work, Battle) and played:  # so that it does not take the name of the encounter's own
            ending = "replay" if export.name == "page" else f"round-{work.round}-{ending}"
        if secret:
            ending = f"gm-{ending}"
        name = f"{slug(title)}-{ending}.{export.format}"
        session.download(name, partial(render, session.work, export.format, **options))
        if export.name == "page":
            session.add(cut_short)

    def choose(values: Data) -> None:
        chosen.update(values)
        session.map.set_style(chosen["style"])

    def label(export: Export) -> str:
        if export.name == "handout" and chosen["audience"] == "GM":
            return "GM's sheet"
        if export.name == "page" and played:
            return f"{export.label}, with the replay"
        return export.label

    items = (
        button([label(each), span("soft", each.format.upper())], partial(download, each), "item", key=each.label)
        for each in _EXPORTS
    )
    return [
        button(_TONIGHT.label, partial(download, _TONIGHT), "main"),
        hint("One PDF: your sheet, with the secrets, and then the players' handout and the zone cards."),
        heading("Or download one thing"),
        cut_short and box("notice warning", cut_short),
        forms.live(_OPTIONS, chosen, choose),
        box("list", items),
    ]
