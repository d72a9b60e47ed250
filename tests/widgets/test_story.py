"""Clocks and tables in the Stepper, the players' window and the live map."""

import pytest

import zonekit as zk
from tests.handouts.reading import case
from tests.widgets.driving import Widget
from tests.widgets.hands import Hands
from tests.widgets.layout import faults_at_each_size

pytestmark = pytest.mark.usefixtures("folder")

NIGHT = {
    **case("tavern"),
    "clocks": [
        {"name": "Treason", "size": 24, "filled": 9, "hidden": True},
        {"name": "The long and patient rising of the river behind the mill dam", "gm_notes": "It comes early."},
        *({"name": f"Beacon {size}", "size": size} for size in range(1, 11)),
    ],
    "tables": [{"name": "gossip", "entries": {"1-3": "none", "4-6": {"tick": "Treason", "gm_notes": "A spy."}}}],
    "events": [{"round": 2, "roll": "gossip", "hidden": True}],
}


def test_the_gm_reads_the_tables_and_the_players_never_do():
    hands = Hands(zk.Stepper(NIGHT, seed=1))
    hands.press("Players' window")
    hands.press("GM")
    assert "4–6" in hands.text("rolled")
    assert "A spy." in hands.text("rolled")
    assert "Beacon 10" in hands.panel._players
    assert [word for word in ("ossip", "spy", "Treason", "early") if word in hands.panel._players] == []


@pytest.mark.slow
def test_a_click_sets_a_clock_and_no_map_moves(lab):
    lab.run(f"import zonekit as zk\nzk.Stepper({NIGHT!r}, seed=1)")
    live, widget = lab.map(), Widget(lab)
    with lab.page.expect_popup() as popup:
        widget.press("Players' window")
    theirs = popup.value
    theirs.get_by_text("Beacon 10").wait_for()
    assert theirs.locator(".zk-dial").count() == 11
    assert widget.frame.locator(".zk-dial:visible").count() == 12

    def places():
        return live.element.bounding_box()["height"], live.scale, theirs.locator("figure").bounding_box()

    before = places()
    widget.frame.locator(".zk-clocks button").first.click()
    widget.type("Segments filled", "10")
    widget.shows("10 of 24")
    widget.press("GM")
    widget.press("Reveal a secret")
    widget.choose("Secret", "Clock: Treason")
    widget.press("Do it")
    theirs.locator(".zk-named-dial").get_by_text("10 of 24").wait_for()
    assert places() == before
    assert faults_at_each_size(widget.frame) == faults_at_each_size(theirs.locator("body")) == {}


@pytest.mark.slow
def test_a_live_map_has_its_clocks_under_it_and_follows_a_new_name(lab):
    lab.run(
        "from tests.draw.scenes import replace, story\nfrom zonekit.widgets.live_map import LiveMap\n"
        "live = LiveMap(story(0)); live"
    )
    live, clocks = lab.map(), lab.page.locator(".zk-map-clocks")
    before = live.scale
    units = "tuple(replace(unit, name=unit.name.replace('Oni', 'The Unmasked')) for unit in story().units)"
    lab.evaluate(f"live.show(replace(story(12), units={units}))")
    clocks.get_by_text("17 of 24").wait_for()
    box = live.element.bounding_box()
    assert clocks.bounding_box()["y"] >= box["y"] + box["height"]
    assert live.scale == before
    assert "The Unmasked" in live.hover("token", "The Unmasked")
    assert clocks.get_by_role("img", name="secret").count() == 1

    x, y = live.where("link", "Shrine Steps", "Bridge")
    lab.page.mouse.move(x, y + 58 * live.scale, steps=2)  # to the sign at the gate's foot
    assert "The rule of gate." in live.element.locator(".zk-map-tip:visible").inner_text()


def test_the_page_of_a_unit_that_has_become_another_says_so():
    units = [
        {"name": "Aki", "rank": "lord", "side": "allies"},
        {"name": "Oni", "rank": "lord", "wounds": 4, "side": "enemies"},
    ]
    event = {"when": {"wounded": "Oni", "to": 2}, "units": "Oni", "becomes": {"name": "The Unmasked"}}
    stepper = zk.Stepper({"zones": ["Yard"], "units": [each | {"zone": "Yard"} for each in units], "events": [event]})
    hands = Hands(stepper)
    hands.click("token", "Oni")
    stepper.battle.do("set", "Oni", wounds=2)
    hands.drag("Yard", (1, 0))  # anything that draws it again
    assert "Nothing has this name" in hands.text("page")
    assert "The Unmasked" in hands.text("roster")
