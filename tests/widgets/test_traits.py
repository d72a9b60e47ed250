"""`designer.encounter` and `stepper.step`, with ipywidgets' `observe`, `link` and `interact`."""

import gc
import sys

import ipywidgets
import pytest
from traitlets import TraitError

import zonekit as zk
from tests.widgets.hands import Hands

pytestmark = pytest.mark.usefixtures("folder")
TITLE = "Title of the encounter, as it prints"


def heard(widget, name):
    changes = []
    widget.observe(lambda change: changes.append((change.old, change.new)), name)
    return changes


def test_an_observer_hears_each_edit_and_undo_and_nothing_else():
    design = zk.Designer(first := zk.recipe("standard", seed=1))
    changes, hands = heard(design, "encounter"), Hands(design)
    hands.press("Notes")
    hands.set(TITLE, "Dusk")
    hands.press("Map")
    hands.press("Undo")
    dusk = first.with_details(title="Dusk")
    assert changes == [(first, dusk), (dusk, first)]


def test_setting_an_edit_of_the_design_saves_it_and_can_be_undone():
    design = zk.Designer("standard", file="mine.yaml")
    design.encounter = design.encounter.with_zone("Enemy Rear", name="Keep")
    assert zk.load("mine.yaml").zone("Keep") and "Keep" in [zone.name for zone in Hands(design).map.scene.zones]
    Hands(design).press("Undo")
    assert zk.load("mine.yaml") == design.encounter == zk.Designer("standard").encounter


@pytest.mark.parametrize("other", ["standard", "siege"])
def test_setting_another_fight_leaves_the_designs_file_alone(other, folder):
    design = zk.Designer(zk.recipe("standard", seed=1).with_zone("Enemy Rear", name="Keep"), file="mine.yaml")
    mine = (folder / "mine.yaml").read_bytes()
    design.encounter = fight = zk.recipe(other, seed=2)
    assert design.encounter == fight
    design.encounter = fight.with_details(title="Theirs")
    assert (folder / "mine.yaml").read_bytes() == mine
    assert zk.load(design.file).title == "Theirs"


def test_setting_a_files_name_edits_that_file():
    zk.save(zk.recipe("siege", seed=1), "siege.yaml")
    design = zk.Designer("standard", file="mine.yaml")
    for title in ("Dusk", "Dawn"):
        design.encounter = "siege.yaml"
        design.encounter = design.encounter.with_details(title=title)
        assert (zk.load("siege.yaml").title, zk.load("mine.yaml").title) == (title, "The Standard Field")


def test_a_list_of_recipes_drives_a_designer_and_two_designers_can_be_linked():
    one, two, names = (
        zk.Designer("standard"),
        zk.Designer("standard"),
        ipywidgets.Dropdown(options=["siege", "standard"]),
    )
    ipywidgets.link((one, "encounter"), (two, "encounter"))
    ipywidgets.dlink((names, "value"), (one, "encounter"))
    assert one.encounter.game == two.encounter.game == "l5r"
    (hands := Hands(two)).press("Notes")
    hands.set(TITLE, "Dusk")
    assert one.encounter.title == "Dusk"


def test_a_wrong_value_is_refused_and_changes_nothing():
    design, stepper = zk.Designer("standard"), zk.Stepper("standard")
    with pytest.raises(zk.EncounterError, match="not int"):
        design.encounter = 5
    with pytest.raises(TraitError, match="whole number"):
        stepper.step = "three"
    assert (design.encounter.title, stepper.step) == ("The Standard Field", 0)


@pytest.mark.parametrize("kind", [zk.Designer, zk.Stepper])
def test_a_widget_that_was_refused_leaves_no_second_traceback(kind, monkeypatch):
    monkeypatch.setattr(sys, "unraisablehook", (stray := []).append)
    with pytest.raises(zk.EncounterError):
        kind("no-such-recipe")
    gc.collect()
    assert [each.exc_value for each in stray] == []


def test_a_failing_observer_is_shown_in_the_widget_and_the_edit_is_kept():
    design = zk.Designer("standard", file="mine.yaml")
    design.observe(lambda change: 1 / 0, "encounter")
    (hands := Hands(design)).press("Notes")
    hands.set(TITLE, "Dusk", refused=True)
    assert "Your code that observes this widget failed: ZeroDivisionError" in hands.error
    assert zk.load("mine.yaml").title == "Dusk"


def test_a_linked_slider_plays_on_goes_back_and_follows_the_buttons():
    stepper, slider = zk.Stepper("standard", seed=1, file="tonight.json"), ipywidgets.IntSlider(min=-5, max=999)
    ipywidgets.link((slider, "value"), (stepper, "step"))
    slider.value = 4
    twin = zk.start("standard", seed=1)
    for _ in range(4):
        twin.step()
    assert zk.load("tonight.json").log == twin.log
    Hands(stepper).press("Back")
    assert slider.value == stepper.step == 3
    slider.value = -5
    assert (stepper.step, len(stepper.battle.steps)) == (0, 5)
    slider.value = 999
    assert stepper.battle.outcome == twin.play_out() and stepper.step == twin.position


def test_it_never_plays_a_persons_turn_nor_withdraws_their_question():
    stepper = zk.Stepper("standard", seed=1)
    Hands(stepper).set("Allies played by", "gm typed")
    stepper.step = 999
    assert stepper.battle.waiting and not stepper.battle.outcome
    while not stepper.battle.questions:
        Hands(stepper).press("Next action")
    asked = stepper.battle.questions
    for step in (stepper.step, 999):
        stepper.step = step
        assert stepper.battle.questions == asked


def test_the_step_is_right_after_code_has_played_the_battle():
    stepper = zk.Stepper("standard", seed=1)
    stepper.battle.play_round()
    assert stepper.step == len(stepper.battle.steps) - 1 > 0
    stepper.step = 0
    assert stepper.battle.round == 1


@pytest.mark.slow
def test_play_drives_a_battle_and_interact_redraws_a_recipe_in_jupyterlab(lab):
    lab.run(
        "import ipywidgets, zonekit as zk\nstepper, play = zk.Stepper('standard', seed=1), ipywidgets.Play(max=3)\n"
        "ipywidgets.link((play, 'value'), (stepper, 'step'))\ndisplay(play, stepper)",
        "ipywidgets.interact(lambda name: zk.recipe(name, seed=1), name=['standard', 'siege']);",
    )
    lab.page.locator(".widget-play button").first.click()
    lab.page.get_by_text("3 / 3").wait_for()
    lab.page.locator(".widget-dropdown select").select_option("siege")
    title = "[...document.querySelectorAll('.zk-map[data-paints]')].map((el) => el.map.drawing.title).join()"
    lab.page.wait_for_function(f"title => {title} === title", arg=f"The Standard Field,{zk.recipe('siege').title}")
    assert lab.page.locator(".jp-OutputArea img:visible").count() == 0
