"""Nothing is clipped, hidden or broken in mid-word from 1024×640 up, even beside JupyterLab's file browser."""

import pytest

from tests.widgets.driving import Widget
from tests.widgets.layout import faults_at_each_size

CROWDED = {
    "konsei": "zk.recipe('fortress-assault', difficulty='hard', seed=2)",
    "l5r": "zk.recipe('river-crossing', seed=1)",
}
# The four of the party stand in Taint, and save together in the lull.
SAVES = """
design = zk.recipe('standard', seed=1)
for zone in {unit.zone for unit in design.units if unit.side == 'allies'}:
    design = design.with_gimmick(zone, 'spiritual taint')
battle = zk.start(design, seed=1)
while battle.turn:
    battle.do('pass', battle.turn.unit)
battle.seats.dice['allies'] = 'typed'
battle.step()
zk.Stepper(battle)
"""


def opened(lab, code):
    lab.run(f"import zonekit as zk\n{code}")
    lab.map()
    lab.page.evaluate("jupyterapp.shell.expandLeft()")
    return Widget(lab)


@pytest.mark.slow
@pytest.mark.parametrize("game", CROWDED)
def test_the_stepper_and_the_players_window(lab, game):
    widget = opened(lab, f"zk.Stepper({CROWDED[game]}, seed=1, file='battles/the-long-night-of-the-castle.json')")
    for name in ("Next round", "Next round", "Next action", "Back"):
        widget.press(name)
    for side in ("Allies", "Enemies"):
        widget.choose(f"{side} played by", "gm typed")
    for name in ("Other action…", "GM", "Write a note", "Table", "Play", "Auto-play"):
        widget.press(name)
        assert (name, faults_at_each_size(widget.frame)) == (name, {})

    widget.press("Pause")
    widget.press("GM")
    widget.press("Write a note")
    widget.field("Note").fill("A new line of play")
    widget.press("Do it")
    assert faults_at_each_size(widget.frame) == {}

    with lab.page.expect_popup() as popup:
        widget.press("Players' window")
    popup.value.locator("svg").wait_for()
    assert faults_at_each_size(popup.value.locator("body")) == {}


@pytest.mark.slow
def test_four_rolls_are_in_view_together(lab):
    widget = opened(lab, SAVES)
    assert widget.frame.get_by_label("First die").count() >= 4
    for way in ("The dice", "A total", "Pass or fail"):
        widget.press(way)
        assert (way, faults_at_each_size(widget.frame)) == (way, {})


@pytest.mark.slow
def test_the_ways_of_typing_a_mass_battles_roll(lab):
    widget = opened(lab, f"zk.Stepper({CROWDED['l5r']}, seed=1)")
    widget.choose("Allies played by", "gm typed")
    widget.press("Next action")
    for way in ("Successes", "Numbers on plain dice"):
        widget.press(way)
        assert (way, faults_at_each_size(widget.frame)) == (way, {})


@pytest.mark.slow
@pytest.mark.parametrize("game", CROWDED)
def test_the_designer(lab, game):
    widget = opened(lab, f"zk.Designer({CROWDED[game]})")
    for name in widget.frame.locator(".zk-tabs button").all_inner_texts():
        widget.press(name)
        assert (name, faults_at_each_size(widget.frame)) == (name, {})
