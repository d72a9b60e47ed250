import io
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

import zonekit as zk
from tests.builders.art import GREEN, RED, UNITS, YELLOW, colour_at, fight, paint
from zonekit.draw.painted.chart import painted
from zonekit.handouts.documents import render

pytestmark = pytest.mark.usefixtures("folder")


def chart_of(design, audience="gm"):
    return painted(zk.start(design).scene(audience))


@pytest.mark.parametrize("game", UNITS)
def test_the_picture_is_the_map_and_portraits_are_on_the_tokens(game):
    drawn = chart_of(fight(game), "players")
    scene = zk.start("story/fight.yaml").scene("players")
    assert all(drawn.box.holds(*tile.box.centre) for tile in drawn.tiles)
    assert drawn.box.width / drawn.box.height == pytest.approx(1.5, abs=0.001)
    image = Image.open(io.BytesIO(render("story/fight.yaml", "png", width=1000))).convert("RGB")
    found = {colour_at(image, (x, y)) for x in range(0, 1000, 6) for y in range(0, image.height, 6)}
    assert {YELLOW, RED, GREEN} <= found
    assert scene.background.href in render("story/fight.yaml", "svg").decode()


def test_the_picture_stays_still_while_zones_are_dragged_added_and_hidden():
    design = zk.load(fight())
    dragged = design.with_zone("Gate", position=[0, 0]).with_zone("Far", position=[9, -3], hidden=True)
    charts = chart_of(design), chart_of(dragged), chart_of(dragged, "players")
    assert len({each.landscape for each in charts}) == 1
    assert charts[0].box == charts[2].box and charts[1].box.holds(*charts[1].tiles[-1].box.centre)


def test_each_kind_of_link_has_lines_of_its_own():
    design = zk.load(fight("freeform")).with_zone("Gate", position=[0, 0]).with_zone("Yard", position=[2, 0])
    kinds = ("path", "engagement", "passage", "blocked")
    roads = (chart_of(design.with_link("Gate", "Yard", kind=kind)).roads[0] for kind in kinds)
    assert len({tuple((line.width, line.dash) for line in road.strokes) for road in roads}) == len(kinds)


@pytest.mark.parametrize("format", ["svg", "html", "pdf", "md", "zip"])
def test_the_players_get_no_hidden_portrait_and_no_name_of_a_file(format):
    design = zk.load(fight())
    before = render(design, format)
    paint("story/spy.jpg", RED, (50, 70))
    Path("story/maps/yard.webp").rename("story/maps/trapdoor.webp")
    assert render(zk.load("story/fight.yaml").with_details(background="maps/trapdoor.webp"), format) == before


def test_a_zones_card_shows_its_part_of_the_picture():
    design = zk.load(fight()).with_zone("Gate", position=[-0.4, -0.4]).with_zone("Yard", position=[4, 2])
    picture = Image.new("RGB", (900, 600), RED)
    picture.paste(GREEN, (450, 0, 900, 600))
    picture.save("story/maps/yard.webp")
    first_page = PdfReader(io.BytesIO(render(design, "pdf", pages="cards"))).pages[0]
    assert {colour_at(each.image) for each in first_page.images} == {RED, GREEN}


def test_a_replay_does_not_hold_a_portrait_again_for_each_step():
    battle = zk.start(zk.load(fight()).with_details(background=None), seed=1)
    battle.play_out()
    portrait = battle.scene().units[0].portrait.href
    assert len(battle.steps) > 5 and render(battle, "html").decode().count(portrait) in (1, 2)
