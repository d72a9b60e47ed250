import json

import pytest

from tests.draw.scenes import field
from tests.widgets.driving import Widget
from zonekit.widgets.live_map import LiveMap, _vis_network

SETUP = """
from dataclasses import replace
from tests.draw.scenes import field, seeded
from zonekit.draw.overlay import Marker, Overlay
from zonekit.widgets.live_map import LiveMap, display_with_fallback
scene, clicks = field(), []
"""


def test_the_repr_is_stable():
    assert repr(LiveMap(field())) == "<Map of 'Duel on the Bridge': 8 zones>"


def test_a_map_can_be_hovered_clicked_dragged_and_updated_in_place(lab):
    lab.run(SETUP + "live = LiveMap(scene, height=430, layout={'width': '780px'}); live.on_click(clicks.append); live")
    live = lab.map()
    assert "The rule of narrow path." in live.hover("zone", "Bridge")
    assert "Defense" in live.hover("token", "Oni")
    assert "The rule of barricade." in live.hover("link", "Enemy Front", "Bridge")

    for thing in (("zone", "Outside"), ("token", "Bandit 12"), ("link", "Shrine Steps", "Bridge")):
        live.click(*thing)
    lab.wait_for("len(clicks) == 3")
    assert lab.evaluate("[click[:3] for click in clicks]") == [
        ["zone", "Outside", ["Outside"]],
        ["token", "Bandit 12", ["Enemy Front"]],
        ["link", "", ["Shrine Steps", "Bridge"]],
    ]

    def centres():
        return {node["id"]: (node["x"], node["y"]) for node in live.drawing["nodes"]}

    before, scale = centres(), live.scale
    live.drag("Outside", 200, 0)
    lab.page.wait_for_function("document.querySelector('.zk-map').map.drawing.drags === 1")
    x, y = before["Outside"]
    assert centres() == {**before, "Outside": pytest.approx((x + 200 / scale, y), abs=55)}

    fitted = live.scale
    live.element.get_by_role("button", name="−").click()
    zoomed, pixels = live.scale, live.pixels
    assert zoomed < fitted
    lab.evaluate("live.show(scene, Overlay(zones={'Bridge': Marker('2 Energy · 72%', '<b>Target</b> 11')}))")
    live.wait_for_change(pixels)
    assert "<b>Target</b> 11" in live.hover("zone", "Bridge")
    assert live.scale == zoomed

    lab.evaluate("live.on_drag(lambda *drag: clicks.append(drag))")
    live.element.get_by_role("button", name="Fit").click()
    x, y = live.where("zone", "Allied Flank")
    live.drag("Allied Flank", 0, lab.evaluate("live._chart.pitch[1]") * live.scale)
    lab.wait_for("len(clicks) == 4")
    assert lab.evaluate("clicks[-1]") == ["Allied Flank", [0.25, 2]]
    lab.page.wait_for_function("document.querySelector('.zk-map').map.drawing.drags === 2")
    assert live.where("zone", "Allied Flank") == pytest.approx((x, y), abs=1)  # its owner did not take the move

    lab.evaluate("live.show(seeded(1, 5, 6))")
    assert "Zone 4" in live.hover("zone", "Zone 4")

    pixels = live.pixels
    lab.dark()
    live.wait_for_change(pixels)
    assert live.element.get_attribute("data-theme") == "dark"
    assert not live.is_blank
    assert lab.page.errors == []
    assert [file.name for file in lab.folder.iterdir() if file.is_file()] == ["test.ipynb"]


@pytest.mark.slow
def test_ten_maps_save_small_and_their_pictures_outlive_the_kernel(lab):
    lab.run(SETUP, *["live = LiveMap(scene); display_with_fallback(live, live)"] * 10)
    lab.map(9)
    assert lab.page.locator(".jp-OutputArea img").count() == 10
    assert lab.page.locator(".jp-OutputArea img:visible").count() == 0
    lab.save()
    file = lab.folder / "test.ipynb"
    text = file.read_text(encoding="utf-8")
    assert text.count(_vis_network()) == 1
    assert file.stat().st_size < 3_000_000

    (lab.folder / "copy.ipynb").write_text(text, encoding="utf-8")
    lab.open("copy.ipynb")  # its kernel is a new one, and knows nothing of these maps
    assert not lab.map(9).is_blank

    notebook = json.loads(text)
    del notebook["metadata"]["widgets"]
    (lab.folder / "reopened.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
    lab.open("reopened.ipynb")
    lab.page.locator(".jp-OutputArea img:visible").first.wait_for()


@pytest.mark.slow
def test_a_map_paints_while_the_kernel_is_busy_and_needs_no_other_widgets_state(lab):
    narrowed = (
        "export default { render: ({ model, el }) => render({ model: { ...model, widget_manager: undefined }, el }) }"
    )
    assert "export default { render }" in str(LiveMap._esm)
    setup = f"LiveMap._esm = str(LiveMap._esm).replace('export default {{ render }}', {narrowed!r})\n"
    lab.run(SETUP + setup + "import os, time")
    busy = "display(LiveMap(scene))\nwhile not os.path.exists('done'): time.sleep(0.05)"
    lab.page.evaluate(
        "code => { jupyterapp.shell.currentWidget.content.activeCell.model.sharedModel.source = code }", busy
    )
    lab.page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    assert not lab.map().is_blank
    (lab.folder / "done").touch()


@pytest.mark.slow
def test_a_host_that_does_not_start_the_library_gets_it_from_the_kernel(lab):
    lab.run(
        SETUP + "from zonekit.widgets import live_map\nlive_map._Library._esm = 'export default {}'\nLiveMap(scene)"
    )
    assert "Bows +1." in lab.map().hover("zone", "Shrine Steps")


@pytest.mark.slow
def test_a_map_too_large_to_read_follows_the_action_until_it_is_fitted(lab):
    lab.run(
        "import zonekit as zk\nfrom tests.benchmarks.widgets import encounter\ns = zk.Stepper(encounter(), seed=1)\ns"
    )
    live, widget = lab.map(), Widget(lab)
    for _ in range(6):
        widget.press("Next action")
        (x, y), pane = live.where("token", lab.evaluate("s.battle.turn.unit")), live.element.bounding_box()
        assert 0 < x - pane["x"] < pane["width"] and 0 < y - pane["y"] < pane["height"]
    close = live.scale
    widget.press("Fit")
    widget.press("Next action")
    assert live.scale < 0.5 < close
    widget.press("Follow")
    assert live.scale == close
