"""Clocks, tables, wild creatures and failed goals, read back from each format."""

import re
from dataclasses import replace
from html import unescape

import pytest
from markdown_it import MarkdownIt

import zonekit as zk
from tests.draw.scenes import WEATHER, omens, story
from tests.handouts.reading import case, pages, squeezed
from zonekit.handouts import markdown, web
from zonekit.handouts.documents import render
from zonekit.handouts.frames import Frame
from zonekit.handouts.paper import Press
from zonekit.model.scene import ClockFace, PrintedTable

FORMATS = ("pdf", "html", "md")
MARKUP = "<b>#x *y* | `z` $1$"


def document(scene, format):
    if format == "pdf":
        press = Press("ink", "letter")
        press.sheet(scene, "")
        return press.pdf(scene)
    if format == "html":
        return web.page([Frame([], scene)], "ink", None)
    return MarkdownIt().enable(["table", "strikethrough"]).render(markdown.handout(scene, "", "ink", None))


def words(scene, format):
    made = document(scene, format)
    if format == "pdf":
        return squeezed(" ".join(pages(made)))
    return squeezed(unescape(re.sub(r"(?s)<(script|style)\b.*?</\1>|<[^>]*>", "", made)))


@pytest.mark.parametrize("format", FORMATS)
def test_a_sheet_has_the_clocks_the_tables_and_the_wild_creatures(format):
    scene = story(12)
    marked = PrintedTable(f"Table {MARKUP}", "d2", (("1–2", f"Row {MARKUP}"),), f"Note {MARKUP}")
    scene = replace(scene, clocks=(*scene.clocks[:11], ClockFace(f"Clock {MARKUP}", 7, 9)), tables=(WEATHER, marked))
    wanted = [
        *(part for clock in scene.clocks for part in (clock.name, f"{clock.filled} of {clock.size}")),
        *("Dust on the east road.", "It is Lord Mori's.", "2d6", "2–7 Darkness falls.", "Roll at dusk."),
        *(f"{part} {MARKUP}" for part in ("Table", "Row", "Note")),
        *("Wild creatures", "Captured", "Withdrew", "Failed"),
    ]
    text = words(scene, format)
    assert [each for each in wanted if squeezed(each) not in text] == []


@pytest.mark.parametrize("format", ["html", "md"])
def test_only_a_failed_goal_is_struck_out(format):
    assert re.findall("<s>(.*?)</s>", document(story(), format)) == ["Keep the Abbot alive."]


def test_markdown_has_a_box_for_each_segment():
    assert "**The ritual** (secret): ☒☒☒☐☐ ☐☐☐ 3 of 8" in markdown.handout(story(), "", "ink", None)


@pytest.mark.parametrize(("length", "is_split"), [(1, False), (14, True)])
def test_a_long_table_breaks_between_rows_and_has_its_heading_on_each_page(length, is_split):
    table = omens(length)
    printed = [squeezed(page) for page in pages(document(replace(story(), tables=(table,)), "pdf"))]
    rows = [squeezed(faces + text) for faces, text in table.rows]
    places = [next((number, page.index(row)) for number, page in enumerate(printed) if row in page) for row in rows]
    assert places == sorted(places)
    used = {number for number, _ in places}
    assert (len(used) > 1) == is_split
    assert all("d100omens" in printed[number] for number in used)


@pytest.mark.parametrize("format", [*FORMATS, "svg"])
def test_the_players_copy_is_the_same_with_a_secret_clock_and_a_table(format):
    first, last = {"name": "Dawn", "size": 6}, {"name": "Flood", "filled": 1}
    plain = {**case("tavern"), "clocks": [first, last]}
    secret = plain | {
        "clocks": [first | {"gm_notes": "It comes early."}, {"name": "Treason", "hidden": True}, last],
        "tables": [{"name": "gossip", "entries": {"1-3": "none", "4-6": {"tick": "Treason"}}}],
        "events": [*plain.get("events", ()), {"round": 2, "roll": "gossip", "hidden": True}],
    }
    assert render(zk.start(plain, seed=1), format, style="cards") == render(
        zk.start(secret, seed=1), format, style="cards"
    )
    if format == "md":
        assert b"### Gossip" in render(secret, format, audience="gm")


def test_a_replay_follows_a_clock_and_its_map_stays_still(page, tmp_path):
    battle = zk.start({**case("tavern"), "clocks": [{"name": "Treason", "hidden": True}]}, seed=1)
    battle.do("reveal", secret="Clock: Treason")
    battle.do("clock", clock="Treason", filled=3)
    page.goto(zk.export(battle, tmp_path / "night.html").as_uri())
    seen, places = [], []
    for _ in range(3):
        seen.append([squeezed(each) for each in page.locator(".clock").all_inner_texts()])
        places.append(page.locator("#map").bounding_box())
        page.keyboard.press("ArrowRight")
    assert seen == [[], ["treason0of4"], ["treason3of4"]]
    assert places == places[:1] * 3
    assert "**Treason**: ☒☒☒☐ 3 of 4" in render(battle, "md").decode()
