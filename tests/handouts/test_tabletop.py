import io
import zipfile
from pathlib import Path

import pytest
from PIL import Image

import zonekit as zk
from tests.builders.art import BLUE, GREEN, RED, UNITS, YELLOW, colour_at, fight
from tests.widgets.hands import CASES, Hands
from zonekit.cli import main
from zonekit.handouts.documents import render

pytestmark = pytest.mark.usefixtures("folder")


def unpacked(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: Image.open(io.BytesIO(archive.read(name))) for name in archive.namelist()}


def tokens(files):
    return {Path(name).stem: image for name, image in files.items() if name.startswith("tokens/")}


@pytest.mark.parametrize("game", UNITS)
def test_the_ground_is_the_gms_picture_and_each_audience_gets_its_own_tokens(game):
    theirs, own = (unpacked(render(fight(game), "zip", width=500, audience=each)) for each in ("players", "gm"))
    assert {name: colour_at(image) for name, image in tokens(theirs).items()} == {"aki": RED, "hag": GREEN}
    assert colour_at(tokens(own)["spy"]) == BLUE
    for name, kind in (("ground.png", "PNG"), ("ground.webp", "WEBP")):
        ground = theirs[name]
        assert (ground.format, ground.size) == (kind, theirs["overlay.png"].size)
        assert {colour_at(ground, (x, ground.height // 2)) for x in range(5, 495, 5)} == {YELLOW}


@pytest.mark.parametrize("size", [{"width": 600}, {"width": 700, "height": 300}])
@pytest.mark.parametrize("style", ["painted", "cards"])
def test_the_overlay_on_the_ground_is_the_bare_map(size, style):
    files = unpacked(render(fight(), "zip", style=style, **size))
    overlay = files["overlay.png"].convert("RGBA")
    assert overlay.getpixel((1, 1))[3] == 0 and overlay.getextrema()[3] == (0, 255)
    both = Image.alpha_composite(files["ground.png"].convert("RGBA"), overlay)
    bare = Image.open(io.BytesIO(render("story/fight.yaml", "png", bare=True, style=style, **size))).convert("RGBA")
    assert max(abs(one - other) for one, other in zip(both.tobytes(), bare.tobytes(), strict=True)) < 8


def test_a_token_is_round_with_a_portrait_or_without():
    for image in tokens(unpacked(render(zk.load(fight()).with_unit("Hag", portrait="none"), "zip", width=64))).values():
        alpha = image.getchannel("A")
        assert image.size == (320, 320)
        assert [alpha.getpixel(at) for at in ((40, 40), (280, 280), (52, 52), (4, 160))] == [0, 0, 255, 255]


def test_tokens_have_safe_and_distinct_names():
    names = ["../Oni", "Oni!", "ＯＮＩ?", "Oni 2", "CON", "???", "鬼"]
    units = [{"name": name, "side": "enemies", "zone": "Yard"} for name in names]
    files = unpacked(render({"game": "freeform", "zones": ["Yard"], "units": units}, "zip", width=64))
    assert list(tokens(files)) == ["oni", "oni~2", "oni~3", "oni-2", "con-unit", "unit", "鬼"]


def test_the_players_archive_is_the_same_with_and_without_secrets():
    design = zk.load(CASES / "tavern.yaml")
    assert render(design, "zip", width=300) == render(design.without_zone("Cellar"), "zip", width=300)


def test_the_command_and_the_designer_make_one_too():
    assert main(["export", str(fight()), "-o", "out.zip", "--width", "200"]) == 0
    hands = Hands(zk.Designer(file="story/fight.yaml"))
    hands.press("Print")
    hands.set("Width of a map alone, in pixels", "200")
    hands.press("Virtual tabletop: ground, overlay, tokens")
    assert hands.downloads == {"the-yard-tabletop.zip": Path("out.zip").read_bytes()}


def test_a_webp_has_the_size_asked_for_within_its_limit():
    with Image.open(zk.export(fight(), "ground.webp", bare=True, width=300, height=200)) as image:
        assert (image.format, image.size) == ("WEBP", (300, 200))
    with pytest.raises(zk.EncounterError, match="16383"):
        zk.export("story/fight.yaml", "wide.webp", width=17000, height=100)
