"""The site's sources: the README, the manual and the course as they are, with maps and replays added."""

from __future__ import annotations

import re
import shutil
from collections.abc import Sequence
from pathlib import Path

import zonekit as zk
from docs.course import LESSONS, executed
from docs.samples import gallery, painted_map, played
from zonekit.builders.cookbook import Recipe
from zonekit.handouts.markdown import plain

ROOT = Path(__file__).parents[2]
REPLAY = re.compile(r"^<!-- replay: (\S+) -->$", re.M)
_LINK = re.compile(r"(?<!!)\[([^]]+)\]\((?!https?:|#)([^)#\s]+)[^)]*\)")
_SECTION = re.compile(r"^### (.+)\n\n((?:- .+\n(?:  .+\n)*)+)", re.M)


def write_pages(source: Path) -> None:
    shutil.copytree(ROOT / "docs/pictures", source / "docs/pictures")
    pages = {f"docs/{page.name}": page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md")}
    pages["index.md"] = _with_navigation((ROOT / "README.md").read_text(encoding="utf-8"))
    pages["docs/gallery.md"] = gallery(lambda recipes: _cards(recipes, source / "docs/pictures"))
    for name, text in pages.items():
        (source / name).write_text(REPLAY.sub(_replay, _without_links_to_code(text, name)), encoding="utf-8")
    (source / "notebooks").mkdir()
    shutil.copy(ROOT / "notebooks/winter.yaml", source / "notebooks")
    for lesson in LESSONS:
        (source / "notebooks" / lesson.name).write_text(executed(lesson, for_site=True), encoding="utf-8")


def _with_navigation(readme: str) -> str:
    """The sidebar follows the README's list of pages, so that there is only one to keep."""
    sections = {title: re.findall(r"\]\((docs/[^)#]+)\)", items) for title, items in _SECTION.findall(readme)}
    first, *rest = sections.items()
    course = "The course", [f"notebooks/{lesson.name}" for lesson in LESSONS]
    for title, pages in (first, course, *rest):
        readme += "\n".join(["", "```{toctree}", ":hidden:", f":caption: {title}", "", *pages, "```", ""])
    return readme


def _without_links_to_code(text: str, page: str) -> str:
    """The site has no copy of the source files. A link that leads nowhere is left for Sphinx to refuse."""

    def link(match: re.Match[str]) -> str:
        target = (ROOT / page).parent / match[2]
        is_code = target.exists() and target.suffix not in (".md", ".ipynb")
        return match[1] if is_code else match[0].replace("../README.md", "../index.md")

    return _LINK.sub(link, text)


def _replay(marker: re.Match[str]) -> str:
    html = zk.replay(played(marker[1]), audience="gm")._repr_html_()
    return f"````````{{raw}} html\n{html}\n````````"


def _cards(recipes: Sequence[Recipe], pictures: Path) -> str:
    cards = []
    for recipe in recipes:
        (pictures / f"map-{recipe.name}.webp").write_bytes(painted_map(recipe.name))
        cards.append(
            f"`````{{figure}} pictures/map-{recipe.name}.webp\n"
            f":alt: The players' map of {recipe.title}\n:width: 100%\n\n"
            f"**{plain(recipe.title)}** `{recipe.name}`\n\n{plain(recipe.description)}\n`````"
        )
    return "\n\n".join(["``````{container} gallery", *cards, "``````"])
