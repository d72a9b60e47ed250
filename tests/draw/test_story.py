"""Clocks, gates, wild creatures, captives and failed goals on a map."""

import io
from dataclasses import replace
from itertools import combinations
from math import cos, sin, tau

import pytest
from PIL import Image

from tests.draw.scenes import CLOCKS, field, mark, story
from zonekit.draw import clocks
from zonekit.draw.legend import keys
from zonekit.draw.overlay import NOTHING
from zonekit.draw.painted.chart import painted
from zonekit.draw.painted.inference import scenery_of
from zonekit.draw.picture import Picture, picture
from zonekit.draw.shapes import Box, Text
from zonekit.draw.styles import STYLES, chart_in
from zonekit.draw.themes import SIDES
from zonekit.draw.tokens import badge
from zonekit.handouts.tabletop import sheets
from zonekit.model.scene import ClockFace, Mark


def in_grey(shapes, box):
    png = Picture("", box, [(0, 0, shapes)]).png("ink", 440)
    return Image.open(io.BytesIO(png)).convert("L")


@pytest.mark.parametrize(("filled", "size"), [(0, 1), (1, 1), (1, 2), (2, 3), (0, 6), (5, 8), (23, 24), (24, 24)])
def test_a_dial_fills_clockwise_from_the_top_and_leaves_the_rest_for_a_pencil(filled, size):
    image = in_grey(clocks.dial(ClockFace("Doom", filled, size)), clocks.BOX)

    def is_dark(share):
        return image.getpixel((round(220 + 160 * sin(tau * share)), round(220 - 160 * cos(tau * share)))) < 128

    assert [is_dark((number + 0.5) / size) for number in range(size)] == [number < filled for number in range(size)]
    # Between two filled segments is a light line, and between two empty ones a dark line.
    assert not any(is_dark(number / size) for number in range(1, filled))
    assert all(is_dark(number / size) for number in range(filled + 1, size))


@pytest.mark.parametrize("room", [480, 900, 2400])
@pytest.mark.parametrize("count", [1, 5, 12])
def test_the_words_of_clocks_keep_to_their_room_and_apart(room, count):
    shapes, high = clocks.in_rows(CLOCKS[:count], 0, 0, room, 20)
    words = [
        Box(each.x, each.y - each.size * 0.7, each.width, each.size * 0.8) for each in shapes if isinstance(each, Text)
    ]
    assert len(words) >= 2 * count
    assert all(box.x >= 0 and box.right <= room and box.y >= 0 and box.bottom <= high for box in words)
    for a, b in combinations(words, 2):
        assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y


@pytest.mark.parametrize("style", STYLES)
def test_clocks_stand_under_the_map_and_never_move_it(style):
    scene = story(12)
    without, shown = (picture(each, title=False, key=False, style=style) for each in (story(0), scene))
    assert shown.layers[:-1] == without.layers[: len(shown.layers) - 1]
    assert shown.box[:3] == without.box[:3]
    assert all(each.y > without.box.bottom for each in shown.layers[-1][2] if isinstance(each, Text))
    assert "城門が焼け落ちるまで 17 of 24" in shown.words
    later = replace(scene, clocks=tuple(replace(each, filled=each.size, secret=False) for each in scene.clocks))
    assert picture(later, title=False, key=False, style=style).box == shown.box


def test_a_tabletops_ground_has_no_clocks():
    assert all("Relief column" not in each.words for each in sheets(story(), "cards"))


def test_each_side_has_a_shape_of_its_own_without_colour():
    images = [in_grey(badge(side, 0, 0, 9), Box(-12, -12, 24, 24)) for side in SIDES]
    for a, b in combinations(images, 2):
        assert sum(abs(x - y) > 50 for x, y in zip(a.tobytes(), b.tobytes(), strict=True)) > 440 * 440 / 20


def test_the_legend_explains_the_new_signs():
    assert {"Wild", "Civilian", "Captive", "Gate", "Wall"} <= {key[0] for key in keys([story()], NOTHING)}


@pytest.mark.parametrize("icon", ["gate", "wall"])
def test_a_gate_or_a_wall_is_painted_until_it_is_broken(icon):
    scene = field()
    barred = replace(scene, links=(replace(scene.links[0], marks=(mark(icon),)), *scene.links[1:]))
    standing, broken = painted(barred).landscape, painted(scene).landscape
    assert f"#road-{icon}" in "".join(standing)
    assert "#road-" not in "".join(broken)
    # Nothing else of the landscape changes when it falls.
    assert [part for part in standing if "road-" not in part] == [
        part for part in broken if not part.startswith("<defs><use")
    ]


@pytest.mark.parametrize(("name", "shown"), [("Wall of Fire", "fire"), ("Locked gate", "door"), ("Low wall", "wall")])
def test_a_name_that_says_more_than_gate_or_wall_shows_that(name, shown):
    assert scenery_of(Mark(name, name)) == shown


@pytest.mark.parametrize("style", STYLES)
def test_only_a_captive_is_bound(style):
    def ropes(scene):
        drawn = chart_in(style, scene)
        shapes = [each for tile in drawn.tiles for part in (tile, *tile.tokens) for each in part.shapes]
        return sum(getattr(each, "fill", "") == "rope" for each in shapes)

    scene = story()
    assert ropes(scene) == 1
    assert ropes(replace(scene, units=tuple(replace(unit, out="down") for unit in scene.units))) == 0


@pytest.mark.parametrize("style", STYLES)
def test_a_failed_goal_has_no_flag(style):
    scene = story()
    kept, failed = scene.goals
    tiles = [chart_in(style, replace(scene, goals=goals)).tiles for goals in ((kept,), (kept, failed))]
    assert tiles[0] == tiles[1] != chart_in(style, replace(scene, goals=(kept, replace(failed, failed=False)))).tiles
