"""One call from an encounter, an adventure, or any moment of a battle, to a file."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

from zonekit.analysis.night_report import NightReport
from zonekit.builders.arguments import path_from
from zonekit.builders.resolve import Source, battle_of, work_of
from zonekit.draw.picture import Picture, as_webp, moment, picture
from zonekit.draw.styles import STYLES, Style, style_for
from zonekit.draw.themes import PALETTES
from zonekit.files import caller
from zonekit.files.paths import EARLIER
from zonekit.files.store import EXPORTS, tell
from zonekit.handouts import booklet, markdown, tabletop, web
from zonekit.handouts.contents import Report, as_printed, heat_of
from zonekit.handouts.frames import Frame, frames, present
from zonekit.handouts.paper import PAPERS, Press
from zonekit.model.adventure import Adventure
from zonekit.model.findings import EncounterError
from zonekit.model.looks import ArtWarning, slips_in_looks, slips_in_play
from zonekit.model.scene import Scene
from zonekit.model.words import Audience
from zonekit.names import suggest, word
from zonekit.play.battle import Battle

Choice = TypeVar("Choice", bound=str)
FORMATS = ("svg", "png", "webp", "pdf", "html", "md", "zip")
PAGES = ("sheet", "cards", "all")
MOST_PIXELS = 100_000_000
LONGEST_WEBP = 16_383  # pixels: the format's own limit
_ALSO = {"htm": "html", "markdown": "md", "color": "colour", "player": "players", "us letter": "letter"}


def export(
    source: Source,
    out: str | os.PathLike[str],
    *,
    audience: str = "players",
    style: str = "painted",
    theme: str = "colour",
    paper: str = "a4",
    pages: str = "sheet",
    width: int | None = None,
    height: int | None = None,
    bare: bool = False,
    replay: bool = True,
    details: bool = False,
    report: Report | NightReport | None = None,
) -> Path:
    """Write a map, a handout or a replay. `out` ends in .svg, .png, .webp, .pdf, .html or .md.

    Or in .zip, for a virtual tabletop: the ground, a transparent overlay of zones and links, and a token for each unit.
    An adventure is one booklet, as .pdf, .html or .md.

    audience: "players" shows only what they know at this moment; "gm" shows everything.
    style: "painted" is a landscape, and "cards" a diagram, which also serves the ink theme and very large maps.
    theme: "colour", "ink" (black on white) or "dark".
    paper: "a4" or "letter".
    pages: what a PDF holds. "sheet" is the players' handout or the GM's sheet, "cards" is a large card for each
        zone, and "all" is both; for the GM, "all" has the players' pages too.
    width, height: a picture's size in pixels.
    bare: a picture of the ground alone, with no title, clocks, legend or units, for a virtual tabletop.
    replay: whether the HTML or Markdown of a battle tells it from the start, or shows only this moment.
    details: whether a Markdown replay has the arithmetic under each line. In HTML it is always a click away.
    report: a simulation, for the GM's copy to carry.
    """
    path = path_from(out, 'export(encounter, "ambush.pdf")')
    if not path.suffix:
        raise EncounterError(
            f"{out}: end the name in {', '.join(f'.{each}' for each in FORMATS)} to say what to write."
        )
    if isinstance(source := work_of(source), Adventure):
        options = {"style": style, "theme": theme, "paper": paper, "pages": pages, "width": width, "height": height}
        tell(
            EXPORTS.write(path, render(source, path.suffix[1:], audience=audience, bare=bare, report=report, **options))
        )
        return path
    job = _job(
        source, path.suffix[1:], audience, style, theme, paper, pages, width, height, bare, replay, details, report
    )
    folder = path.with_name(f"{path.stem}-pictures")
    pictures: dict[Path, bytes] = {}

    def illustrate(scene: Scene, name: str) -> str:
        drawn = picture(scene, title=False, key=not pictures, style=job.style_in_use)
        pictures[folder / f"{name}.svg"] = drawn.svg(job.theme).encode("utf-8")
        return f"![The map: {word(name)}]({quote(folder.name)}/{name}.svg)"

    told = [EXPORTS.write(path, job.story(illustrate) if job.format == "md" and job.frames[1:] else job.render())]
    # An earlier replay's pictures may be the GM's, so none stays in the folder that goes out with this one.
    copies = path.parent / EARLIER / folder.name
    told += [EXPORTS.write(file, content, copies=copies) for file, content in pictures.items()]
    if job.format == "md":
        for file in {*folder.glob("round-[0-9]*.svg"), *folder.glob("end.svg")} - set(pictures):
            file.unlink()
    tell(" ".join(filter(None, told)))
    return path


def render(source: Source, format: str, **options: Any) -> bytes:
    """What `export` would write, for a download. A Markdown replay has Mermaid maps, so that it is one file."""
    if isinstance(source := work_of(source), Adventure):
        return _booklet(source, format, **_with_defaults(options))
    return job_for(source, format, **options).render()


def job_for(source: Source, format: str, **options: Any) -> Job:
    """One fight's export, with `export`'s options checked, and yet to be rendered."""
    return _job(source, format, **_with_defaults(options))


def _with_defaults(options: dict[str, Any]) -> dict[str, Any]:
    return {**(export.__kwdefaults__ or {}), **options}


def _booklet(adventure: Adventure, format: str, report: object, **options: Any) -> bytes:
    if _pick(format, FORMATS, "export format") not in booklet.FORMATS:
        raise EncounterError(
            f"A booklet ends in .pdf, .html or .md, and a picture is of one fight. {adventure.refusal()}"
        )
    if report is not None and not (isinstance(report, NightReport) and len(report.parts) == len(adventure.fights)):
        raise EncounterError("`report` takes what zonekit.simulate returns for this adventure.")
    parts = report.parts if report else [None] * len(adventure.fights)
    jobs = [_job(fight, format, report=part, **options) for fight, part in zip(adventure.fights, parts, strict=True)]
    scenes = [job.frames[-1].scene for job in jobs]
    cover = booklet.cover_of(adventure, scenes, report.summary() if report else ())
    if jobs[0].format == "pdf":
        return booklet.pdf(cover, [(job.press(scene), scene) for job, scene in zip(jobs, scenes, strict=True)])
    fights = [job.render().decode("utf-8") for job in jobs]
    text = booklet.markdown(cover, fights) if jobs[0].format == "md" else booklet.page(cover, fights, jobs[0].theme)
    return text.encode("utf-8")


@dataclass(frozen=True)
class Job:
    battle: Battle
    frames: list[Frame]
    format: str
    audience: Audience
    style: Style  # as it was asked for
    theme: str
    paper: str
    pages: str
    size: tuple[int | None, int | None]
    bare: bool
    details: bool
    report: Report | None

    @cached_property
    def style_in_use(self) -> Style:
        return style_for([frame.scene for frame in self.frames], self.style, self.theme)

    @property
    def how_to_run(self) -> list[str]:
        """Only for the GM's sheet of a fight that is still to be fought."""
        scene = self.frames[-1].scene
        if self.audience != "gm" or scene.over or self.frames[1:]:
            return []
        return [as_printed(line, scene) for line in self.battle.game.how_to_run(self.battle.encounter)]

    def render(self) -> bytes:
        scene = self.frames[-1].scene
        if self.format == "pdf":
            return self.press(scene).pdf(scene)
        if self.format == "html":
            return web.page(self.frames, self.theme, self.report, self.style, self.how_to_run).encode("utf-8")
        if self.format == "md" and self.frames[1:]:
            return self.story(lambda each, _: markdown.mermaid(each, self.theme))
        if self.format == "md":
            return markdown.handout(*self._still(scene), self.theme, self.report, self.how_to_run).encode("utf-8")
        scene, caption = self._still(scene)
        if self.format == "zip":
            self._check_size(tabletop.sheets(scene, self.style_in_use)[0])
            return tabletop.archive(scene, self.style_in_use, self.theme, *self.size)
        if self.bare:
            scene = tabletop.emptied(scene)
        framed = not self.bare
        drawn = picture(scene, heat_of(self.report), title=framed, key=framed, caption=caption, style=self.style_in_use)
        drawn.check_glyphs()
        if self.format == "svg":
            return drawn.svg(self.theme, *self.size, with_fonts=True).encode("utf-8")
        self._check_size(drawn)
        png = drawn.png(self.theme, *self.size)
        return as_webp(png) if self.format == "webp" else png

    def story(self, illustrate: Callable[[Scene, str], str]) -> bytes:
        return markdown.replay(self.frames, illustrate, details=self.details).encode("utf-8")

    def _check_size(self, drawn: Picture) -> None:
        wide, high = drawn.size(*self.size, 0)
        if wide * high > MOST_PIXELS:
            raise EncounterError(f"{wide} × {high} is over {MOST_PIXELS // 10**6} million pixels. Ask for fewer.")
        if self.format != "png" and max(wide, high) > LONGEST_WEBP:
            raise EncounterError(f"{wide} × {high} is over a WebP's {LONGEST_WEBP} pixels to a side. Ask for fewer.")

    def _still(self, scene: Scene) -> tuple[Scene, str]:
        """A Scene for print, and its caption. Until its audience has seen the battle move, it is nobody's turn."""
        begun = self.battle.scene(scene.audience) != self.battle.steps[0].scene(scene.audience)
        return (scene, moment(scene)) if begun else (replace(scene, turn=None), "")

    def press(self, scene: Scene) -> Press:
        press = Press(self.theme, self.paper, self.style)
        if self.pages != "cards":
            press.sheet(*self._still(scene), self.report, self.how_to_run)
        if self.pages == "all" and self.audience == "gm":
            theirs = present(self.battle, "players")
            press.sheet(*self._still(theirs))
            press.cards(theirs, theirs.zones)
            press.cards_to_keep_back(scene)
        elif self.pages != "sheet":
            press.cards(scene, scene.zones)
        return press


def _pick(given: object, choices: Collection[Choice], what: str) -> Choice:
    spelt = _ALSO.get(word(str(given)), word(str(given)))
    for choice in choices:
        if choice == spelt:
            return choice
    raise EncounterError(f'There is no {what} "{given}". {suggest(spelt, choices)}')


def _job(
    source: Source,
    format: str,
    audience: str,
    style: str,
    theme: str,
    paper: str,
    pages: str,
    width: int | None,
    height: int | None,
    bare: bool,
    replay: bool,
    details: bool,
    report: Report | NightReport | None,
) -> Job:
    format, pages = _pick(format, FORMATS, "export format"), _pick(pages, PAGES, "choice of pages")
    reader: Audience = "gm" if _pick(audience, ("players", "gm"), "audience") == "gm" else "players"
    theme, paper = _pick(theme, PALETTES, "theme"), _pick(paper, PAPERS, "paper")
    wanted = _pick(style, STYLES, "style")
    if pages != "sheet" and format != "pdf":
        raise EncounterError(f'Only a PDF has pages. End the name in .pdf, or leave out "{pages}".')
    if (width, height, bare) != (None, None, False) and format not in ("svg", "png", "webp", "zip"):
        raise EncounterError("Only a picture has a width, a height or a bare form. End the name in .png or .svg.")
    for name, pixels in (("width", width), ("height", height)):
        if pixels is not None and not (type(pixels) is int and 16 <= pixels <= 20_000):
            raise EncounterError(f"A picture's {name} is a whole number of pixels from 16 to 20000, not {pixels!r}.")
    if report is not None and reader != "gm":
        raise EncounterError('A simulation gives secrets away, so only the GM\'s copy carries one. Add audience="gm".')
    if isinstance(report, NightReport):
        raise EncounterError("That report is of a whole adventure. Export the adventure, or simulate this one fight.")
    if report is not None and not (hasattr(report, "summary") and hasattr(report, "heat")):
        raise EncounterError(f"`report` takes what zonekit.simulate returns, not {type(report).__name__}.")
    battle = battle_of(source)
    design = battle.encounter
    for slip in (*design.located(slips_in_looks(design)), *slips_in_play(design, battle.scene(reader))):
        caller.warn(str(slip), ArtWarning)
    told = frames(battle, reader) if replay and format in ("html", "md") else [Frame([], battle.scene(reader))]
    if not told[1:]:
        told = [told[0]._replace(scene=present(battle, reader))]
    return Job(battle, told, format, reader, wanted, theme, paper, pages, (width, height), bare, details, report)
