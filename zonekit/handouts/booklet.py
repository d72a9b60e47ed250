"""An adventure as one document: a first page, and then each fight as it would print alone."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from string import Template
from typing import NamedTuple

from zonekit import games
from zonekit.builders.carrying import carrying_words, rest_words
from zonekit.draw import svg
from zonekit.draw.svg import escaped
from zonekit.draw.themes import palette
from zonekit.handouts import contents, paper
from zonekit.handouts.contents import Bullet
from zonekit.handouts.markdown import plain
from zonekit.model.adventure import Adventure
from zonekit.model.fields import Data
from zonekit.model.scene import Scene
from zonekit.model.words import counted
from zonekit.play.party import roster_of

FORMATS = ("pdf", "html", "md")


class Listed(NamedTuple):
    title: str
    description: str
    rest: str
    goals: list[Bullet]


class Cover(NamedTuple):
    """The first page, with only what its audience may know."""

    title: str
    caption: str
    description: str
    notes: str
    fights: list[Listed]
    carrying: str
    carried: list[str]  # whose state the GM notes after each fight
    report: list[Bullet]


def cover_of(adventure: Adventure, scenes: Sequence[Scene], summary: Sequence[tuple[str, str]]) -> Cover:
    caption = f"An adventure of {counted(len(scenes), 'fight')}"
    if scenes[0].audience != "gm":
        fights = [Listed(scene.title, "", "", []) for scene in scenes]
        return Cover(adventure.title, caption, _prose(adventure.description), "", fights, "", [], [])
    fights = [
        Listed(scene.title, _prose(scene.description), rest_words(fight, rest), list(contents.goals(scene)))
        for scene, fight, rest in zip(scenes, adventure.fights, adventure.rests, strict=True)
    ]
    game, first = games.game_named(adventure.game), adventure.fights[0]
    here = (name for each in adventure.fights for name in roster_of(game, each).members if not each.unit(name).absent)
    carried = [*(["Casualties", "Panic"] if game.army(first) else []), *dict.fromkeys(here)] if scenes[1:] else []
    words = _prose(adventure.description), _prose(adventure.gm_notes)
    report = [Bullet(*row) for row in summary]
    return Cover(
        adventure.title,
        f"{caption} · The GM's copy, with secrets",
        *words,
        fights,
        carrying_words(first),
        carried,
        report,
    )


def _prose(words: str) -> str:
    return "\n".join(" ".join(paragraph.split()) for paragraph in words.split("\n\n") if paragraph.strip())


def pdf(cover: Cover, chapters: Sequence[tuple[paper.Press, Scene]]) -> bytes:
    """Each fight's templates are given its own `data`, and so print its own title."""
    press, scene = chapters[0]
    listed = [each._asdict() | {"goals": _lines(each.goals)} for each in cover.fights]
    data = press.data(scene) | {
        "title": cover.title,
        "pages": [],
        "cover": cover._asdict() | {"fights": listed, "report": _lines(cover.report)},
        "fights": [{"title": scene.title, "pages": press.pages} for press, scene in chapters],
    }
    parts, *fight = map(paper.template, paper.TEMPLATES)
    chapter = f"\n#let chapter(data) = [\n{''.join(fight)}\n]\n"
    return paper.printed(parts + chapter + paper.template("booklet.typ"), data)


def _lines(bullets: Sequence[Bullet]) -> list[Data]:
    return [each._asdict() | {"icon": ""} for each in bullets]


def markdown(cover: Cover, fights: Sequence[str]) -> str:
    blocks = [f"# {plain(cover.title)}", plain(cover.caption)]
    blocks += [f"> {plain(paragraph)}" for paragraph in cover.description.splitlines()]
    blocks.append(cover.notes and f"**GM**: {plain(cover.notes)}")
    rows = (
        f"{at}. **{plain(each.title)}**{each.rest and f'. {plain(each.rest)}'}"
        for at, each in enumerate(cover.fights, 1)
    )
    blocks += ["\n".join(rows), plain(cover.carrying)]
    blocks.append("\n".join(f"- **{plain(line.label)}**: {plain(line.text)}" for line in cover.report))
    # A GM's own # is escaped, so each one that starts a line is a heading's.
    blocks += [re.sub(r"^#", "##", fight, flags=re.MULTILINE).strip() for fight in fights]
    return "\n\n".join(filter(None, blocks)) + "\n"


def page(cover: Cover, fights: Sequence[str], theme: str) -> str:
    """Each fight's own page is in a frame, which is held to this page's policy as well as to its own."""
    policy = re.search(r'<meta http-equiv="Content-Security-Policy".*?>', fights[0])
    assert policy is not None
    names = [f"{at}. {escaped(each.title)}" for at, each in enumerate(cover.fights, 1)]
    links = "".join(f'<a href="#fight-{at}">{name}</a>' for at, name in enumerate(names, 1))
    frames = "".join(
        f'<iframe id="fight-{at}" title="{name}" srcdoc="{_attribute(fight)}"></iframe>\n'
        for at, (name, fight) in enumerate(zip(names, fights, strict=True), 1)
    )
    article = "".join(_article(cover))
    colours = "".join(f"--{name}:{hue};" for name, hue in palette(theme).items())
    on_show = [f'body:has(#fight-{at}:target) #parts [href="#fight-{at}"]' for at in range(1, len(names) + 1)]
    chosen = f'{",".join(on_show)},body:not(:has(:target)) #parts [href="#"]{{border-color:var(--ink)}}'
    css = paper.template("page.css") + paper.template("booklet.css")
    style = f"{svg.font_faces(article)}\n:root{{{colours}}}\n{css}{chosen}"
    parts = {"policy": policy[0], "title": escaped(cover.title), "links": links, "frames": frames, "article": article}
    return Template(paper.template("booklet.html")).substitute(parts, style=style)


def _attribute(markup: str) -> str:
    return markup.replace("&", "&amp;").replace('"', "&quot;")


def _article(cover: Cover) -> Iterator[str]:
    def story(words: str) -> str:
        return "".join(f'<p class="story">{escaped(paragraph)}</p>' for paragraph in words.splitlines())

    def lines(bullets: Sequence[Bullet]) -> str:
        labels = (escaped(each.label) + (" (secret)" if each.secret else "") for each in bullets)
        return "".join(
            f"<p><b>{label}</b> {escaped(each.text)}</p>" for label, each in zip(labels, bullets, strict=True)
        )

    yield f'<h1>{escaped(cover.title)}</h1><p class="caption">{escaped(cover.caption)}</p>{story(cover.description)}'
    yield cover.notes and f'<p class="kept"><b>GM</b> {escaped(cover.notes)}</p>'
    yield "<h2>The fights</h2><ol>"
    for at, each in enumerate(cover.fights, 1):
        rest = each.rest and f" <small>{escaped(each.rest)}</small>"
        yield f'<li><a href="#fight-{at}">{escaped(each.title)}</a>{rest}'
        yield f"{story(each.description)}{lines(each.goals)}</li>"
    yield f"</ol><p>{escaped(cover.carrying)}</p>"
    yield f"<h2>Simulation</h2>{lines(cover.report)}" if cover.report else ""
