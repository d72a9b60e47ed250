"""The widgets as a GM meets them: in a real JupyterLab, on a laptop's screen, by mouse and keyboard."""

import re
import shutil

import pytest

import zonekit as zk
from tests.handouts.reading import pages
from tests.widgets.driving import Widget
from tests.widgets.hands import CASES
from zonekit.cli.lab import START, copy_notebooks


def fix_the_seeds(lab):
    """A click takes a fresh seed, and a test should go the same way each time."""
    lab.evaluate("exec('import random; random.SystemRandom = lambda Random=random.Random: Random(1)')")


def assert_fits(lab):
    """Map and controls are in the notebook's pane together, and nothing has been pushed out of the widget."""
    pane, frame = (lab.page.locator(part).last.bounding_box() for part in (".jp-WindowedPanel-outer", ".zk-frame"))
    assert frame["height"] <= pane["height"]
    assert frame["x"] + frame["width"] <= pane["x"] + pane["width"]
    spilt = "frame => [frame.scrollWidth - frame.clientWidth, frame.scrollHeight - frame.clientHeight]"
    assert lab.page.locator(".zk-frame").last.evaluate(spilt) == [0, 0]


@pytest.mark.slow
def test_the_starter_notebook_leads_to_a_battle(lab):
    copy_notebooks(lab.folder)
    lab.open(START)
    lab.run_all()
    fix_the_seeds(lab)
    widget, live = Widget(lab), lab.map()
    lab.page.evaluate("jupyterapp.shell.expandLeft()")
    lab.page.wait_for_function("document.querySelectorAll('img.zk-thumbnail').length === 3")
    widget.frame.get_by_text("% won").first.wait_for(timeout=120_000)
    assert_fits(lab)
    widget.press("Roll a map")
    widget.press("By terrain")
    widget.press("Fortress Assault")
    assert live.drawing["title"] == "Fortress Assault"
    assert_fits(lab)

    widget.press("Start the battle")
    live = lab.map(1)
    live.element.get_by_role("button", name="−").click()
    scale, pixels, canvas = live.scale, live.pixels, live.element.locator("canvas").element_handle()
    widget.press("Next round")
    live.wait_for_change(pixels)
    assert "Round 2" in widget.text("title")
    assert re.search(r"\d+ against \d+", widget.text("log"))
    assert live.scale == scale
    assert canvas.evaluate("canvas => canvas.isConnected")
    assert_fits(lab)

    widget.field("Step").fill("0")
    widget.shows("Round 1")
    widget.press("Auto-play")
    widget.frame.get_by_text(re.compile(r"^2 / \d+$")).wait_for()
    widget.press("Pause")

    ink = "frame => getComputedStyle(frame).color"
    light = widget.frame.evaluate(ink)
    lab.dark()
    assert widget.frame.evaluate(ink) != light
    widget.press("Back to the design")
    widget.shows("Carry on with Fortress Assault")
    assert lab.page.errors == []  # and the `page` fixture fails a request to any other machine


@pytest.mark.slow
def test_an_evening_by_clicks_alone(lab):
    lab.run("import zonekit as zk\nzk.Designer()")
    fix_the_seeds(lab)
    widget, live, keyboard = Widget(lab), lab.map(), lab.page.keyboard

    # Build it.
    widget.press("Sketch one")
    widget.field("Sketch").fill("[Camp] -- [Ford]")
    widget.press("Draw it")
    widget.press("Notes")
    widget.type("Title of the encounter, as it prints", "Night Raid")
    live.click("zone", "Ford")
    widget.type("Name", "Camp")
    assert "Camp" in widget.frame.get_by_role("alert").inner_text()
    widget.type("Name", "Old Bridge")
    widget.choose("Add a gimmick", "narrow path")
    widget.type("Cap", "6")
    widget.press("Done")
    widget.type("A new zone", "Reeds")
    widget.press("Link to…")
    live.click("zone", "Camp")
    widget.shows("Reeds – Camp")
    widget.press("Units")
    widget.choose("Template", "ronin")
    widget.choose("Zone", "Camp")
    widget.type("Name", "Traitor")
    live.drag("Reeds", 0, 120)
    design = lab.folder / "night-raid.yaml"
    lab.wait_for("zk.load('night-raid.yaml').zone('Reeds').position")
    assert zk.load(design).zone("Old Bridge").gimmicks[0].settings == {"cap": 6}

    # Print it.
    widget.press("Print")
    with lab.page.expect_download() as download:
        widget.press("Everything for tonight")
    printed = " ".join(pages(download.value.path()))
    assert all(name in printed for name in ("Night Raid", "Old Bridge", "Traitor"))

    # Play a round, with the dice on the table.
    widget.press("Start the battle")
    live = lab.map(1)
    widget.choose("Allies played by", "gm typed")
    file, typed = lab.folder / "battles" / "night-raid.json", 0
    while (battle := zk.load(file)).round == 1 and not battle.outcome:
        if battle.questions and battle.questions[0].kind == "choice":
            keyboard.press("Enter")  # the cursor is on the plain course
        elif battle.questions:
            for key in ("1", "Tab", "3", "Enter"):
                keyboard.press(key)
            typed += 1
        elif battle.waiting and not typed and battle.quote("attack", battle.turn.unit, "Traitor").allowed:
            live.click("token", "Traitor")
            widget.shows("First die")
        elif battle.waiting:
            widget.press(battle.quote("pass", battle.turn.unit).label)
        else:
            widget.press("Next action")
        widget.answered()
    assert typed
    assert ": 1 + 3" in battle.log.in_full()

    # Undo a step, lose the kernel, and carry on.
    widget.press("Back")
    log = widget.text("log")
    assert zk.load(file).position == battle.position - 1
    lab.save()
    lab.restart_kernel()
    lab.run_all()
    widget.frame.get_by_role("button", name="Carry on with Night Raid").click()
    widget.shows("Carrying on")
    assert widget.text("log") == log
    widget.press("Forward")
    assert zk.load(file).log == battle.log
    assert lab.page.errors == []


def test_the_players_window_follows_the_battle_and_holds_no_secret(lab):
    shutil.copy(CASES / "bridge.yaml", lab.folder)
    secret = "zk.load('bridge.yaml').with_zone('Smugglers Cave', hidden=True).with_link('Smugglers Cave', 'East Bank')"
    lab.run(f"import zonekit as zk\nstepper = zk.Stepper({secret}, seed=1)\nstepper")
    widget, live, keyboard = Widget(lab), lab.map(), lab.page.keyboard
    with lab.page.expect_popup() as popup:
        widget.press("Players' window")
    window = popup.value
    widget.press("Next action")
    window.locator(".zk-turn", has_text="Genzaburo").wait_for()
    assert window.locator(".zk-turn").evaluate("el => parseFloat(getComputedStyle(el).fontSize)") > 36
    assert "East Bank" in window.locator("svg").text_content()
    assert window.evaluate("window.opener") is None

    widget.press("GM")
    widget.press("Write a note")
    keyboard.type("The ferryman lies")
    widget.press("Do it")
    widget.press("Other action…")
    keyboard.type("<i>Moon Cut</i>")  # the cursor is in its name
    live.click("token", "Ko-oni")
    widget.frame.locator("[value=Ko-oni]:checked").wait_for()
    keyboard.press("Enter")
    window.get_by_text("<i>Moon Cut</i>").first.wait_for()
    assert "ferryman" in widget.text("log")
    for sent in (window.content(), lab.evaluate("stepper.children[0]._players")):
        assert not re.search(r"Smugglers|\bPit\b|ferryman", sent)

    widget.press("GM")
    widget.press("Reveal a secret")
    widget.choose("Secret", widget.field("Secret").locator("option", has_text="Smugglers").first.get_attribute("value"))
    widget.press("Do it")
    window.locator("svg", has_text="Smugglers").wait_for()
    widget.press("Back")
    window.locator("svg", has_text="Smugglers").wait_for(state="detached")


@pytest.mark.slow
def test_the_players_window_says_when_it_is_cut_off_and_picks_up_again(lab):
    lab.run("import zonekit as zk\nzk.Stepper('bridge-duel', seed=1, file='duel.json')")
    widget = Widget(lab)
    with lab.page.expect_popup() as popup:
        widget.press("Players' window")
    window, address = popup.value, lab.page.url
    window.get_by_text("Round 1").first.wait_for()
    lab.save()

    lab.page.goto(f"{lab.server.url}/api")
    assert "Cut off" in window.get_by_role("alert").inner_text()
    lab.page.goto(address)
    window.get_by_role("alert").wait_for(state="detached")
    widget.press("Next round")
    window.get_by_text("Round 2").first.wait_for()

    lab.run_all()
    widget.shows("Carrying on")
    widget.field("Step").fill("0")
    window.locator(".zk-top", has_text="Round 1").wait_for()
    widget.press("Players' window")
    assert len(lab.page.context.pages) == 2


@pytest.mark.slow
def test_keys_pressed_in_a_widget_are_not_the_notebooks_commands(lab):
    lab.run("import zonekit as zk\nzk.Designer('mountain-combat')")
    cells = "jupyterapp.shell.currentWidget.model.sharedModel.cells.map(cell => cell.id)"
    before = lab.page.evaluate(cells)
    lab.map().click("zone", "Rear")
    lab.page.keyboard.type("dd")
    Widget(lab).press("Done")
    lab.page.keyboard.type("ddb")
    assert lab.page.evaluate(cells) == before
