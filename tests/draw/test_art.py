"""The tables and the stamps, which an artist edits without running any Python of their own."""

import re
from importlib.resources import files
from pathlib import Path

import pytest

from zonekit.draw.icons import icon_set
from zonekit.draw.painted.art import grounds, lands, scenery
from zonekit.draw.painted.stamps import stamp, variants

FOLDER = Path(str(files("zonekit.draw.painted")))
FEATURES = [
    "bridge",
    "chasm",
    "cliff",
    "field",
    "forest",
    "hill",
    "hollow",
    "river",
    "road",
    "swamp",
    "town",
    "tunnel",
    "valley",
]


def grey(colour):
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def stamps_in_the_tables():
    for ground in grounds().values():
        placed = [each.stamp for group in (ground.behind, *ground.landmarks) for each in group]
        yield from (*placed, *ground.rim, *ground.floor, ground.wall, ground.paving, ground.doorway)
    for land in lands().values():
        yield from (name for filler in (land.skyline, *land.fillers) for name in filler.stamps)
        yield from (land.paving, land.sun)
    for row in scenery().values():
        yield from (row.stamp, *row.instead.values())


def test_every_stamp_that_a_table_names_is_drawn_and_every_one_drawn_is_used():
    named = set(stamps_in_the_tables()) - {""}
    assert named <= set(variants())
    code = "".join(file.read_text(encoding="utf-8") for file in FOLDER.glob("*.py"))
    banners = {"banner-allies", "banner-enemies"}
    assert [name for name in variants() if name not in named | banners and f'"{name}"' not in code] == []


def test_every_stamp_is_plain_drawing():
    allowed = {"path", "g", "defs", "linearGradient", "radialGradient", "stop", "circle", "ellipse", "rect", "use"}
    for name in (name for names in variants().values() for name in names):
        box, markup = stamp(name)
        assert re.fullmatch(r"[a-z][a-z-]*(\.\d+)?", name)
        assert min(box.width, box.height) > 0, name
        assert set(re.findall(r"<(\w+)", markup)) <= allowed | {"line", "polygon", "polyline"}, name
        assert set(re.findall(r'(?:href="|url\()#?([^")]+)', markup)) <= set(re.findall(r' id="([^"]+)', markup)), name


def test_the_tables_name_each_other_rightly():
    assert {ground.land for ground in grounds().values()} <= {"", *lands()}
    assert {land for row in scenery().values() for land in row.instead} <= {*lands(), *grounds()}
    assert {key for land in lands().values() for pair in land.instead.items() for key in pair} <= set(grounds())
    assert {land.plain for land in lands().values()} <= {"", *grounds()}
    assert {icon for ground in grounds().values() for icon in (*ground.icons, *ground.roles)} <= set(icon_set())
    words = [word for ground in grounds().values() for word in ground.words]
    assert [word for word in words if words.count(word) > 1 or word != word.lower()] == []


def test_there_are_grounds_for_all_sorts_of_places():
    assert len(grounds()) >= 24
    assert {"indoors", "underground", "innards"} <= {ground.land for ground in grounds().values()}
    of_features = {key for key, ground in grounds().items() for feature in FEATURES if feature in ground.icons}
    assert len(of_features) == len(FEATURES) == 13


@pytest.mark.parametrize("land", lands())
def test_floors_and_roads_are_lighter_than_the_land_in_grey(land):
    between = grey(lands()[land].wash)
    assert grey(lands()[land].road) > between + 0.15
    assert [key for key, ground in grounds().items() if grey(ground.wash) < between + 0.08] == []
