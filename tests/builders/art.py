"""Pictures to test with, and a small fight of each game that names some."""

import io
from pathlib import Path

from PIL import Image

from zonekit.model.pictures import content_of

RED, GREEN, BLUE, YELLOW = (200, 30, 30), (30, 160, 60), (30, 60, 200), (240, 220, 40)
UNITS = {"konsei": "rank: elite", "l5r": "ring: 2", "freeform": "initiative: 1"}


def paint(path, colour, size=(90, 60), **options):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, colour).save(path, **options)


def opened(artwork):
    return Image.open(io.BytesIO(content_of(artwork)))


def colour_at(image, place=None):
    """The nearest of our colours, since a JPEG is not exact. None if it is near none."""
    pixel = image.convert("RGB").getpixel(place or (image.width // 2, image.height // 2))
    near = (
        each for each in (RED, GREEN, BLUE, YELLOW) if all(abs(a - b) < 14 for a, b in zip(each, pixel, strict=True))
    )
    return next(near, None)


def colours(scene):
    pictures = {"background": scene.background} | {unit.name: unit.portrait for unit in scene.units}
    return {name: colour_at(opened(artwork)) for name, artwork in pictures.items() if artwork}


ALL = {"background": YELLOW, "Aki": RED, "Hag": GREEN, "Spy": BLUE}


def fight(game="konsei", folder="story"):
    """The party, the homebrew and the encounter each name a picture, from a folder of their own."""
    home, figures = Path(folder), UNITS[game]
    paint(home / "maps/yard.webp", YELLOW)
    paint(home / "people/face.png", RED)
    paint(home / "beasts/face.png", GREEN)
    paint(home / "spy.jpg", BLUE)
    (home / "people/party.yaml").write_text(f"party:\n  - {{name: Aki, {figures}, portrait: face.png}}\n")
    (home / "beasts/all.yaml").write_text(f"templates:\n  - {{name: hag, {figures}, portrait: face.png}}\n")
    (home / "fight.yaml").write_text(
        f"""title: The Yard
game: {game}
background: maps/yard.webp
party: people/party.yaml
include: beasts/all.yaml
zones: [Gate, Yard, Loft]
links: [Gate -- Yard, Yard ^ Loft]
units:
  - {{name: Aki, zone: Gate}}
  - {{name: Hag, template: hag, side: enemies, zone: Yard}}
  - {{name: Spy, {figures}, side: enemies, zone: Loft, hidden: true, portrait: spy.jpg}}
"""
    )
    return home / "fight.yaml"
