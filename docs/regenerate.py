"""Rewrite the gallery and the sample battles from the recipes: `python docs/regenerate.py`.

With `--course` it runs the notebooks in notebooks/ afresh instead, and stores their outputs.
Only what has gone stale is redrawn, so that pictures do not churn. After a change to the look, add `--all`.
"""

from __future__ import annotations

import hashlib
import io
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from PIL import Image

import zonekit as zk
from zonekit import games
from zonekit.builders.cookbook import Recipe
from zonekit.cli.lab import copy_notebooks
from zonekit.draw.lettering import pill
from zonekit.draw.painted.art import grounds
from zonekit.draw.painted.chart import close_up
from zonekit.draw.painted.stamps import definitions
from zonekit.draw.picture import Picture, as_webp, compact, picture
from zonekit.draw.shapes import Box, path
from zonekit.games import game_named
from zonekit.handouts.documents import render
from zonekit.handouts.frames import frames
from zonekit.handouts.markdown import plain
from zonekit.model.scene import Card, Scene
from zonekit.play import record

DOCS = Path(__file__).parent
DIGESTS = DOCS / "battles" / "digests.json"
SEED = 1
BATTLES = ("bridge-duel", "flank-pincer", "core-dissolution", "battle-of-the-ford")
# The rest are listed without a picture, to keep the repository small.
PICTURED = (
    "standard",
    "mountain-combat",
    "fortress-assault",
    "marsh-yoma-hunt",
    "spirit-realm-invasion-defense",
    "urban-yoma-battle",
    "underground-graveyard-exploration",
    "spirit-realm-crack-defense",
    "deepest-abandoned-mine",
    "giant-snake-hunt",
    "oni-fortress-entry",
    "the-salt-store",
    "river-crossing",
    "mountain-pass",
    "siege",
)
SHEETS = "mountain-combat"
GROUNDS_ACROSS = 8


def opening(name: str) -> zk.Battle:
    return zk.start(zk.recipe(name, seed=SEED), seed=SEED)


@cache
def played(name: str) -> zk.Battle:
    """To the end of the round in which its script ends."""
    battle = opening(name)
    while not battle.outcome and battle.steps[-1].attempt.cue in range(len(battle.encounter.script)):
        battle.play_round()
    return battle


def digests() -> dict[str, str]:
    """Of the Scenes and the log behind each file. The bytes of pictures and fonts change with the libraries."""
    made_from = {f"pictures/{name}.webp": [opening(name).scene("players")] for name in PICTURED}
    made_from["pictures/sheets.png"] = [opening(SHEETS).scene(audience) for audience in ("players", "gm")]
    made_from["pictures/grounds.webp"] = [every_ground()]
    for name in BATTLES:
        told = [part for frame in frames(played(name), "gm") for part in (*frame.log, frame.scene)]
        made_from[f"battles/{name}.html"] = made_from[f"battles/{name}.ipynb"] = told
    return {
        file: hashlib.sha256(json.dumps(list(map(record.plain, parts)), sort_keys=True).encode()).hexdigest()[:16]
        for file, parts in made_from.items()
    }


def gallery() -> Iterator[str]:
    yield "# Gallery"
    yield (
        "Every recipe that comes with zonekit, and some battles to step through. "
        "`python docs/regenerate.py` writes this page and all that it links to."
    )
    yield "## Sample battles"
    yield (
        "Each is a recipe with a `script` of actions and dice, told as the GM sees it. "
        "Open a web page from your copy of the project: it needs no server, and the arrow keys step it."
    )
    rows = ["| Battle | What happens | Step through it |", "|---|---|---|"]
    for name in BATTLES:
        design = played(name).encounter
        links = f"[Read](battles/{name}.md) · [Web page](battles/{name}.html) · [Notebook](battles/{name}.ipynb)"
        rows.append(f"| {plain(design.title)} | {plain(design.description)} | {links} |")
    yield "\n".join(rows)
    recipes = [recipe for game in games.NAMES for recipe in zk.recipes(game) if recipe.name not in BATTLES]
    for game in dict.fromkeys(recipe.game for recipe in recipes):
        own = {recipe.name: recipe for recipe in recipes if recipe.game == game}
        yield f"## {game_named(game).title}"
        for recipe in (own.pop(name) for name in PICTURED if name in own):
            yield f"### {plain(recipe.title)}"
            yield f'`zk.recipe("{recipe.name}")`. {plain(recipe.description)}'
            yield f"![The players' map of {plain(recipe.title)}](pictures/{recipe.name}.webp)"
        if own:
            has_pictures = any(recipe.game == game and recipe.name in PICTURED for recipe in recipes)
            yield "### More recipes" if has_pictures else "### Recipes"
            yield recipe_table(own.values())
    yield "## Adventures"
    yield "Each is [several fights in a row](adventures.md), for one party."
    yield recipe_table(zk.recipes(adventures=True))


def recipe_table(recipes: Iterable[Recipe]) -> str:
    rows = [f"| `{each.name}` | {plain(each.title)} | {plain(each.description)} |" for each in recipes]
    return "\n".join(["| Recipe | Title | The scene |", "|---|---|---|", *rows])


def gallery_text() -> str:
    return "\n\n".join(gallery()) + "\n"


def notebook(name: str) -> str:
    battle = played(name)
    cells = [
        new_markdown_cell(f"# {plain(battle.encounter.title)}\n\n{plain(battle.encounter.description)}"),
        new_markdown_cell(
            "Choose **Run All Cells**. The script gives the actions and the dice, so it always goes this way."
        ),
        new_code_cell(
            f'import zonekit as zk\n\nbattle = zk.start(zk.recipe("{name}", seed={SEED}), seed={SEED})\nbattle'
        ),
    ]
    for round in range(1, battle.round + bool(battle.outcome)):
        cells += [new_markdown_cell(f"## Round {round}"), new_code_cell("battle.play_round()")]
    cells.append(new_markdown_cell("## Step through it\n\nGo back to any moment, and try something else from there."))
    cells.append(new_code_cell("zk.Stepper(battle)"))
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"
    return executed(new_notebook(cells=cells))


def executed(book: nbformat.NotebookNode) -> str:
    with tempfile.TemporaryDirectory() as folder:  # for whatever it saves
        copy_notebooks(Path(folder))
        NotebookClient(book, record_timing=False, store_widget_state=False).execute(cwd=folder)
    book.metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    for output in (output for cell in book.cells for output in cell.get("outputs", ())):
        # Without its state a widget would show as an error until the notebook is run. Its picture stays.
        output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
    return nbformat.writes(book) + "\n"


def sheets() -> bytes:
    """The handout, the GM's sheet and a page of cards, side by side."""
    if not shutil.which("pdftoppm"):
        sys.exit("Picturing the PDFs takes pdftoppm. Install Poppler (poppler-utils on Debian).")
    wanted = [({}, 1), ({"audience": "gm", "theme": "ink"}, 2), ({"pages": "cards"}, 1)]
    spread = Image.new("RGB", (3 * 510 + 10, 727), "#8a8378")
    for index, (options, page) in enumerate(wanted):
        command = ["pdftoppm", "-png", "-scale-to", "1414", "-f", str(page), "-singlefile", "-"]
        made = subprocess.run(command, input=render(opening(SHEETS), "pdf", **options), capture_output=True, check=True)
        spread.paste(Image.open(io.BytesIO(made.stdout)).reduce(2), (10 + index * 510, 10))
    spread.save(out := io.BytesIO(), "PNG")
    return out.getvalue()


def every_ground() -> Scene:
    return Scene("", "", "players", tuple(Card(name, ground=name) for name in grounds()))


def grounds_chart() -> bytes:
    """Each ground as it is on a zone's card, over its name."""
    scene, layers, parts = every_ground(), [], []
    for number, card in enumerate(scene.zones):
        window, landscape = close_up(card, scene)
        row, column = divmod(number, GROUNDS_ACROSS)
        box = Box(column * (window.width + 10), row * (window.height + 10), window.width, window.height)
        drawing = "".join(part for part in landscape if not part.startswith("<defs>"))
        parts.append(
            f'<svg x="{box.x}" y="{box.y}" width="{box.width}" height="{box.height}" viewBox="{path(*window)}">'
        )
        parts += [drawing, "</svg>"]
        layers.append((box.centre[0], box.bottom - 44, pill(card.name, 0, 0, 40, 440, "card", "ink", "ink")))
    whole = Box(0, 0, GROUNDS_ACROSS * (window.width + 10) - 10, box.bottom)
    return Picture("", whole, layers, (*definitions(parts), *parts)).png(width=1500)


def write(file: Path) -> None:
    file.parent.mkdir(exist_ok=True)
    if file.suffix == ".html":
        # Git has the old ones, so none should be kept in earlier/.
        shutil.rmtree(file.with_name(f"{file.stem}-pictures"), ignore_errors=True)
        for replay in (file, file.with_suffix(".md")):
            replay.unlink(missing_ok=True)
            zk.export(played(file.stem), replay, audience="gm")
    elif file.suffix == ".ipynb":
        file.write_bytes(notebook(file.stem).encode("utf-8"))
    elif file.stem == "sheets":
        file.write_bytes(compact(sheets()))
    elif file.stem == "grounds":
        file.write_bytes(as_webp(grounds_chart()))
    else:
        drawn = picture(opening(file.stem).scene("players"), title=False, key=False, style="painted")
        file.write_bytes(as_webp(drawn.png(width=round(drawn.box.width * 0.7))))


def stale() -> list[str]:
    recorded = json.loads(DIGESTS.read_text(encoding="utf-8")) if DIGESTS.exists() else {}
    return [file for file, digest in digests().items() if recorded.get(file) != digest or not (DOCS / file).exists()]


def course() -> None:
    for file in sorted((DOCS.parent / "notebooks").glob("*.ipynb")):
        print(f"notebooks/{file.name}")
        file.write_bytes(executed(nbformat.reads(file.read_text(encoding="utf-8"), 4)).encode("utf-8"))


def main() -> None:
    for file in digests() if "--all" in sys.argv else stale():
        print(f"docs/{file}")
        write(DOCS / file)
    DIGESTS.write_bytes(json.dumps(digests(), indent=2).encode() + b"\n")
    (DOCS / "gallery.md").write_bytes(gallery_text().encode("utf-8"))


if __name__ == "__main__":
    course() if "--course" in sys.argv else main()
