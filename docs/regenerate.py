"""Remake what the docs hold so that GitHub can show it, a few pictures and the gallery: `python -m docs.regenerate`.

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
from pathlib import Path

from PIL import Image

from docs.course import LESSONS, executed
from docs.samples import gallery, opening, painted_map
from zonekit.draw.lettering import pill
from zonekit.draw.painted.art import grounds
from zonekit.draw.painted.chart import close_up
from zonekit.draw.painted.stamps import definitions
from zonekit.draw.picture import Picture, as_webp, compact
from zonekit.draw.shapes import Box, path
from zonekit.handouts.documents import render
from zonekit.model.scene import Card, Scene
from zonekit.play import record

DOCS = Path(__file__).parent
PICTURES = DOCS / "pictures"
DIGESTS = PICTURES / "digests.json"
COVER = "fortress-assault"
SHEETS = "mountain-combat"
GROUNDS_ACROSS = 8


def digests() -> dict[str, str]:
    """Of the Scenes behind each picture. The bytes of pictures change with the libraries."""
    made_from = {
        f"{COVER}.webp": [opening(COVER).scene("players")],
        "sheets.png": [opening(SHEETS).scene(audience) for audience in ("players", "gm")],
        "grounds.webp": [every_ground()],
    }
    return {
        file: hashlib.sha256(json.dumps(list(map(record.plain, parts)), sort_keys=True).encode()).hexdigest()[:16]
        for file, parts in made_from.items()
    }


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


def drawn(name: str) -> bytes:
    if name == "sheets.png":
        return compact(sheets())
    return as_webp(grounds_chart()) if name == "grounds.webp" else painted_map(COVER, scale=0.7)


def stale() -> list[str]:
    recorded = json.loads(DIGESTS.read_text(encoding="utf-8")) if DIGESTS.exists() else {}
    return [name for name, now in digests().items() if recorded.get(name) != now or not (PICTURES / name).exists()]


def course() -> None:
    for lesson in LESSONS:
        print(f"notebooks/{lesson.name}")
        lesson.write_bytes(executed(lesson, for_site=False).encode("utf-8"))


def main() -> None:
    for name in digests() if "--all" in sys.argv else stale():
        print(f"docs/pictures/{name}")
        (PICTURES / name).write_bytes(drawn(name))
    DIGESTS.write_bytes(json.dumps(digests(), indent=2).encode() + b"\n")
    (DOCS / "gallery.md").write_bytes(gallery().encode("utf-8"))


if __name__ == "__main__":
    course() if "--course" in sys.argv else main()
