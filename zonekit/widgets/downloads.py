"""The page of exports, for an encounter or for a moment of a battle."""

from __future__ import annotations

from functools import partial
from typing import Any, NamedTuple

from zonekit.draw.themes import PALETTES
from zonekit.files.paths import slug
from zonekit.handouts.contents import Report
from zonekit.handouts.documents import render
from zonekit.handouts.paper import PAPERS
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
    options: dict[str, Any]


_TONIGHT = Export("Everything for tonight", "pdf", "tonight", {"pages": "all"})
_EXPORTS = (
    Export("One-page handout", "pdf", "handout", {}),
    Export("Zone cards", "pdf", "cards", {"pages": "cards"}),
    Export("Map", "png", "map", {}),
    Export("Map, scalable", "svg", "map", {}),
    Export("Bare map, for a virtual tabletop", "png", "ground", {"bare": True}),
    Export("Web page", "html", "page", {}),
    Export("Wiki page", "md", "page", {}),
)
_OPTIONS = Form(
    "print",
    "Options",
    (
        Blank("audience", "For", "choice", ("players", "GM"), required=True),
        Blank("theme", "Colours", "choice", tuple(PALETTES), required=True),
        Blank("paper", "Paper", "choice", tuple(PAPERS), required=True),
        Blank("width", "Width of a map alone, in pixels", "number", low=16, high=20_000, hint="to suit"),
    ),
)


def page(session: Session, report: Report | None = None) -> Content:
    chosen = session.choices.setdefault("print", {"audience": "players", "theme": "colour", "paper": "a4"})
    work = session.work
    title, played = (work.encounter.title, work.position > 0) if isinstance(work, Battle) else (work.title, False)
    later = len(work.steps) - 1 - work.position if isinstance(work, Battle) else 0
    short = f"You have gone back, so a replay stops here, without the {counted(later, 'step')} after it." * bool(later)

    def download(export: Export) -> None:
        secret = export is _TONIGHT or chosen["audience"] == "GM"
        options = {**chosen, **export.options, "audience": "gm" if secret else "players"}
        options["report"] = report if secret and "bare" not in options else None
        if export.format not in ("png", "svg"):
            options["width"] = None
        ending = "sheet" if secret and export.name == "handout" else export.name
        if isinstance(work, Battle) and played:  # so that it does not take the name of the encounter's own
            ending = "replay" if export.name == "page" else f"round-{work.round}-{ending}"
        name = f"{slug(title)}-{'gm-' * secret}{ending}.{export.format}"
        session.download(name, partial(render, session.work, export.format, **options))
        session.add(short * (export.name == "page"))

    def label(export: Export) -> str:
        if export.name == "handout" and chosen["audience"] == "GM":
            return "GM's sheet"
        return export.label + ", with the replay" * (played and export.name == "page")

    items = (
        button([label(each), span("soft", each.format.upper())], partial(download, each), "item", key=each.label)
        for each in _EXPORTS
    )
    return [
        button(_TONIGHT.label, partial(download, _TONIGHT), "main"),
        hint("One PDF: your sheet, with the secrets, and then the players' handout and the zone cards."),
        heading("Or download one thing"),
        short and box("notice warning", short),
        forms.live(_OPTIONS, chosen, chosen.update),
        box("list", items),
    ]
