import io
import warnings
from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.draw.scenes import field, mark
from zonekit.draw import fonts
from zonekit.draw.chart import chart
from zonekit.draw.icons import icon, icon_set
from zonekit.draw.legend import keys
from zonekit.draw.lettering import fit, wrap
from zonekit.draw.network import network
from zonekit.draw.overlay import NOTHING, Marker, Overlay, Route
from zonekit.draw.picture import picture
from zonekit.draw.shapes import Box, Text
from zonekit.draw.terrain import MOTIFS
from zonekit.draw.themes import PALETTES
from zonekit.draw.tokens import chips
from zonekit.model.scene import Card, Scene, Token, Way


def alone(card, units=()):
    return Scene("test", "Alone", "players", (card,), units=tuple(units))


def texts(svg):
    return ["".join(each.itertext()) for each in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def assert_text_is_inside(tile):
    for shape in tile.shapes:
        if isinstance(shape, Text):
            left = shape.x - shape.width * {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
            assert -tile.box.width / 2 <= left <= left + shape.width <= tile.box.width / 2, shape.text


def test_every_icon_has_a_hue_and_a_texture():
    for each in icon_set().values():
        assert each.hue in PALETTES["colour"]
        assert each.texture in MOTIFS
    assert icon("no such icon", 0, 0, 24) == icon("plain", 0, 0, 24) != icon("fire", 0, 0, 24)


@pytest.mark.parametrize("count", range(1, 13))
def test_up_to_twelve_units_fit_with_their_names(count):
    units = [Token(f"Bandit {n}", ("allies", "enemies")[n % 2], "Yard") for n in range(count)]
    card = Card("Yard", marks=(mark("narrow path"), mark("high ground"), mark("spiritual taint")))
    (tile,) = chart(alone(card, units)).tiles
    assert {unit.name for unit in units} <= {shape.text for shape in tile.shapes if isinstance(shape, Text)}
    assert_text_is_inside(tile)
    boxes = [chip.box for chip in tile.tokens]
    assert max(box.bottom for box in boxes) <= tile.box.height / 2
    for a, b in combinations(boxes, 2):
        assert max(a.x - b.right, b.x - a.right, a.y - b.bottom, b.y - a.bottom) > 0


def test_a_horde_says_how_many_are_not_drawn():
    scene = alone(Card("Yard"), [Token(f"Rat {n}", "enemies", "Yard") for n in range(200)])
    (tile,) = chart(scene).tiles
    assert f"+{200 - len(tile.tokens)}" in [shape.text for shape in tile.shapes if isinstance(shape, Text)]


@pytest.mark.parametrize("name", ["The Very Long Hall " * 10, "W" * 200, "城門の外の長い長い道" * 9])
def test_long_names_stay_on_their_card(name):
    card = Card(name, name[:90], marks=(mark("fire", name),), badges=(name,), figures={"allies": 1, "enemies": 100})
    units = [Token(name + end, "allies", name, conditions=(name,)) for end in "123"]
    assert_text_is_inside(chart(alone(card, units)).tiles[0])


def test_wrapping_loses_nothing_and_cutting_keeps_the_end():
    assert " ".join(wrap("The long road to the half-sunk shrine", 120, 14)).replace("- ", "-") == (
        "The long road to the half-sunk shrine"
    )
    assert fit("Ashigaru of the Northern March 12", 60, 10, 12, 8)[1][0].endswith("…12")


def test_markup_in_a_name_stays_text():
    name = '<a href="x">&amp;</a>'
    scene = replace(alone(Card(name)), title=name + "\x07")
    assert texts(picture(scene).svg()).count(name) == 2
    assert "href" not in network(scene).nodes[0]["title"]


def test_the_legend_has_just_what_is_used():
    scene = Scene("test", "T", "gm", (Card("A", marks=(mark("fire"),)), Card("B")), (Way(("A", "B"), "passage"),))
    assert [words for words, _, _ in keys([scene], NOTHING)] == ["Passage", "Fire"]


def test_the_ink_theme_has_no_colour_and_little_ink():
    image = Image.open(io.BytesIO(picture(field()).png("ink", width=600))).convert("RGB")
    colours = image.getcolors(2**24)
    assert all(red == green == blue for _, (red, green, blue) in colours)
    assert sum(count * (255 - red) for count, (red, _, _) in colours) / 255 / image.width / image.height < 0.1


def test_a_png_has_the_size_asked_for():
    drawn = picture(field())
    assert Image.open(io.BytesIO(drawn.png(width=700, height=300))).size == (700, 300)
    assert Image.open(io.BytesIO(drawn.png(height=333))).height == 333


def test_each_script_is_set_in_a_font_that_has_it():
    assert [(face, run) for face, run in fonts.runs("Łódź 城門한")] == [(fonts.LATIN, "Łódź "), (fonts.CJK, "城門한")]
    with warnings.catch_warnings(action="error"):
        fonts.warn_of_missing("Łódź Dağ 城門 한국 简体")


def test_a_glyph_that_no_font_has_says_what_to_install(monkeypatch):
    monkeypatch.setattr(fonts, "_installed", list)
    fonts.face_of.cache_clear()
    with pytest.warns(fonts.MissingGlyphWarning, match='U\\+0E01.*Install "Noto Sans Thai"'):
        picture(alone(Card("ก"))).check_glyphs()
    fonts.face_of.cache_clear()


def test_overlays_are_labelled_and_pass_over_unknown_names():
    overlay = Overlay(
        zones={"Bridge": Marker("Choke point"), "Nowhere": Marker("Lost")},
        tokens={"Yumi": Marker("64%")},
        links={("Bridge", "Shrine Steps"): Marker("Only way")},
        routes=[Route(["Outside", "Shrine Steps", "Nowhere"], "Safest")],
        heat={"Bridge": 4, "Outside": 1},
        heat_label="Wounds",
    )
    words = texts(picture(field(), overlay).svg())
    assert {"Choke point", "64%", "Only way", "Safest", "Wounds"} <= set(words)
    assert "Lost" not in words
    tiles = chart(field(), overlay).tiles
    heat = {tile.name: shape.opacity for tile in tiles for shape in tile.shapes if shape.fill == "heat"}
    assert sorted(heat, key=heat.get) == ["Outside", "Bridge"]


def test_the_network_has_each_zone_and_link(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    net, scene = network(field()), field()
    assert net.get_nodes() == [card.name for card in scene.zones]
    assert [(edge["from"], edge["to"], edge["kind"]) for edge in net.edges] == [(*w.zones, w.kind) for w in scene.links]
    assert "Shrine Steps" in net.generate_html()
    assert list(tmp_path.iterdir()) == []


def test_more_conditions_than_fit_are_counted_in_words():
    units = [Token(name, "allies", "A", conditions=("fortified", "reinforced +1", "helped")) for name in "ABCD"]
    shapes, _ = chips(units, Box(0, 0, 226, 60), None, {})
    assert "fortified, 2 more" in [shape.text for shape in shapes if isinstance(shape, Text)]
