from itertools import pairwise

import pytest
from playwright.sync_api import expect

import zonekit as zk
from tests.handouts.reading import case
from tests.handouts.stepping import IN_VIEW
from tests.handouts.test_documents import MARKUP, named
from tests.konsei.fields import ally, foe, row
from zonekit.handouts.documents import render
from zonekit.play.log import lines_of


def test_a_replay_steps_from_a_file_and_asks_for_nothing(page, tmp_path):
    battle = zk.start(case("ford"), seed=1)
    outcome = battle.play_out()
    address = zk.export(battle, tmp_path / "ford.html").as_uri()
    page.goto(address)
    status, slider, opening = page.locator("#status"), page.get_by_role("slider"), page.inner_html("#map")

    page.get_by_role("button", name="Next step").click()
    assert slider.input_value() == "1"
    assert "initiative" in page.inner_text("#log")
    page.get_by_role("button", name="Next round").click()
    assert status.inner_text().startswith("Round 2")
    assert page.inner_html("#map") != opening
    page.keyboard.press("ArrowLeft")
    assert status.inner_text().startswith("Round 1")
    page.keyboard.press("ArrowUp")
    assert slider.input_value() == "0"
    assert "initiative" not in page.inner_text("#log")

    slider.fill(slider.get_attribute("max"))
    assert f"The {outcome.winner} win" in status.inner_text()
    lines, shown, held = lines_of(battle.log_for("players")), page.inner_text("#log"), page.text_content("#log")
    assert all(line.text in shown and all(each in held for each in line.details) for line in lines)
    assert "Focus" not in shown
    page.get_by_text("why?").first.click()
    assert "Focus" in page.inner_text("#log") and slider.input_value() == slider.get_attribute("max")
    page.get_by_text("why?").last.click()
    expect(page.locator("#log details[open] small").last).to_be_in_viewport()
    page.keyboard.press("ArrowRight")
    assert slider.input_value() == slider.get_attribute("max")
    assert [url for url in page.requests if not url.startswith("data:")] == [address]
    assert page.errors == []


def test_a_replay_fits_a_phone(page, tmp_path):
    battle = zk.start(case("ford"), seed=1)
    battle.play_round()
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(zk.export(battle, tmp_path / "ford.html").as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    button = page.get_by_role("button", name="Next step").bounding_box()
    assert button["y"] + button["height"] < 700
    assert page.locator("#map .zone").first.bounding_box()["width"] > 140


def test_a_replay_on_a_phone_shows_who_shoots_and_who_is_shot_at(page, tmp_path):
    battle = row(ally(weapon="bow", zone="A"), foe(zone="B"))
    battle.do("attack", "Aki", "Oni", dice=[1, 2])
    battle.do("move", "Aki", "B")
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(zk.export(battle, tmp_path / "shot.html").as_uri())
    for zones in ("AB", "B"):
        page.get_by_role("button", name="Next step").click()
        sizes = dict(page.evaluate(IN_VIEW))
        assert {"Aki", "Oni", *zones} <= sizes.keys()
        boxes = [each.bounding_box() for each in page.locator("#close-up .zone").all()]
        assert all(upper["y"] + upper["height"] < lower["y"] for upper, lower in pairwise(boxes))
        assert min(sizes.values()) >= 7.5 and min(sizes["Aki"], sizes["Oni"]) >= 10


def test_a_page_shows_rules_on_hover_zooms_and_keeps_markup_as_text(page, tmp_path):
    page.goto(zk.export(named(*MARKUP, "<!-- <script>"), tmp_path / "map.html").as_uri())
    assert page.title() == MARKUP[0]
    assert all(name in page.inner_text("#reference") for name in MARKUP)
    assert not page.get_by_role("slider").is_visible()
    zone = page.locator("#map .zone").first
    zone.hover(position={"x": 60, "y": 10})
    assert MARKUP[0] in page.inner_text("#tip")
    assert "Elevated" in page.inner_text("#tip")
    width = zone.bounding_box()["width"]
    page.get_by_role("button", name="Zoom in").click()
    assert zone.bounding_box()["width"] > width * 1.2
    assert page.errors == []


@pytest.mark.slow
def test_ten_rounds_of_a_large_fight_are_under_one_and_a_half_megabytes():
    data = case("field")
    sturdy = [{"name": f"{side} {n}", "rank": "lord", "wounds": 60, "side": side, "zone": zone}
              for side, zone in (("allies", "Allied Front"), ("enemies", "Enemy Front")) for n in range(6)]  # fmt: skip
    battle = zk.start({**data, "units": sturdy}, seed=1)
    for _ in range(10):
        battle.play_round()
    assert battle.round == 11
    assert len(battle.steps) > 300
    assert len(render(battle, "html", audience="gm")) < 1_500_000
