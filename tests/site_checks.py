"""The built site, in a browser. Building takes minutes, so only `.ci/run` names this file, and sets ZONEKIT_SITE."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

import zonekit as zk
from tests.handouts.stepping import REPLAYS, watch
from tests.handouts.test_gallery import SAMPLES
from zonekit import games

SITE = Path(os.environ["ZONEKIT_SITE"]).resolve()


def visit(page, name):
    page.goto((SITE / name).as_uri())


@pytest.mark.parametrize("width", [1366, 612, 360], ids=["laptop", "column", "phone"])
def test_the_sample_battles_step(width, page):
    page.set_viewport_size({"width": width, "height": 740})
    visit(page, "docs/sample-battles.html")
    assert page.locator(REPLAYS).count() == len(SAMPLES)
    watch(page, 3, 5)
    watch(page, 5, 12)
    assert page.errors == []


def test_the_courses_replay_steps_and_keeps_the_pit_a_secret(page):
    visit(page, "notebooks/4-handouts.html")
    assert "Pit" not in watch(page, 0, 15).inner_text("body")


def test_search_finds_a_rule(page):
    visit(page, "index.html")
    page.get_by_placeholder("Search").fill("pincer")
    page.keyboard.press("Enter")
    expect(page.locator("#search-results a[href*='konsei-rules.html']").first).to_be_visible()


def test_the_gallery_paints_every_fight(page):
    visit(page, "docs/gallery.html")
    fights = {each.name for game in games.NAMES for each in zk.recipes(game)} - {*SAMPLES}
    assert {*page.locator(".gallery code").all_inner_texts()} == fights


def test_every_page_fits_a_phone_has_its_pictures_and_asks_nothing_of_another_machine(page):
    """The fixture fails on an outside request."""
    page.set_viewport_size({"width": 360, "height": 740})
    for file in sorted(SITE.rglob("*.html")):
        visit(page, file)
        assert page.evaluate("[...document.images].filter((each) => !each.naturalWidth).length") == 0, file
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, file
    assert page.errors == []
