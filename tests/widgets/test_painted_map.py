"""The painted style in the widgets: the landscape, gliding tokens, and the switch to cards."""

import base64
import gzip
import io
import json
from dataclasses import replace

import pytest
from PIL import Image

import zonekit as zk
from tests.draw.scenes import field, seeded
from tests.widgets.driving import Widget
from tests.widgets.hands import CASES, Hands
from zonekit.draw.overlay import NOTHING, Marker, Overlay
from zonekit.widgets.fallback import fallback
from zonekit.widgets.live_map import LiveMap

SETUP = """
from dataclasses import replace
from tests.draw.scenes import field
from tests.widgets.test_painted_map import with_oni_in, without_gimmicks
from zonekit.widgets.live_map import LiveMap
scene, clicks = field(), []
live = LiveMap(scene, height=500)
live.on_click(clicks.append)
live
"""
# The clock stands still until a test moves it, so that a busy machine cannot miss a glide.
STOP_THE_CLOCK = "() => { window.time = performance.now(); performance.now = () => window.time }"
# At each painting, whether the middle of the canvas has anything on it.
WATCH = """el => {
    window.paintings = [];
    el.map.network.on("afterDrawing", (ctx) => {
        const row = ctx.getImageData(ctx.canvas.width * 0.4, ctx.canvas.height / 2, ctx.canvas.width * 0.2, 1).data;
        paintings.push(row.every((byte, index) => index % 4 !== 3 || byte === 255));
    });
}"""


def with_oni_in(scene, zone):
    return replace(scene, units=tuple(replace(each, zone=zone) if each.name == "Oni" else each for each in scene.units))


def without_gimmicks(scene):
    return replace(scene, zones=tuple(replace(card, marks=()) for card in scene.zones))


def drawn(live):
    drawing = json.loads(live._drawing)
    return drawing["style"], drawing["whyCards"], bool(live._landscape)


def test_the_landscape_is_sent_again_only_when_it_changes():
    live, sent = LiveMap(field()), []
    live.observe(sent.append, "_landscape")
    assert gzip.decompress(base64.b64decode(live._landscape)).startswith(b"<svg")
    live.show(with_oni_in(field(), "Outside"), Overlay(zones={"Bridge": Marker("2 Energy")}))
    assert sent == []
    live.show(without_gimmicks(field()))
    assert len(sent) == 1


def test_ink_and_large_maps_are_cards_and_say_why():
    live = LiveMap(field(), theme="ink")
    assert drawn(live) == ("cards", "Ink is drawn as cards", False)
    live.theme = "dark"
    assert drawn(live) == ("painted", "", True)
    live.show(seeded(1, 60, 70))
    assert drawn(live) == ("cards", "Too large to paint", False)
    assert drawn(LiveMap(field(), style="cards")) == ("cards", "", False)
    with pytest.raises(ValueError, match=r'no style "card".*cards'):
        LiveMap(field(), style="card")


def test_the_exports_the_battle_and_the_players_window_follow_the_switch(folder):
    designer = zk.Designer(zk.load(CASES / "bridge.yaml"), file="bridge.yaml")
    hands = Hands(designer)
    hands.press("Print")
    hands.switch_style()
    hands.press("Map, scalable")
    zk.export(designer.encounter, "cards.svg", style="cards")
    assert list(hands.downloads.values()) == [(folder / "cards.svg").read_bytes()]

    hands.press("Start the battle")
    playing = Hands(designer.stepper)
    playing.press("Players' window")
    assert (drawn(playing.map)[0], playing.panel._players_landscape) == ("cards", "")
    playing.switch_style()
    assert drawn(playing.map)[0] == "painted" and playing.panel._players_landscape

    playing.press("Back to the design")
    assert drawn(hands.map)[0] == "painted"
    hands.set("Map", "cards")
    assert drawn(hands.map)[0] == "cards"


def test_a_step_does_not_send_a_portrait_again(folder):
    Image.new("RGB", (64, 64), "red").save("face.png")
    battle = zk.start(zk.load(CASES / "bridge.yaml").with_unit("Genzaburo", portrait="face.png"), seed=1)
    live, sent = LiveMap(battle.scene()), []
    live.observe(lambda change: sent.append(change.new), ["_drawing", "_redrawn", "_portraits"])
    battle.do("put", unit="Genzaburo", zone="East Bank")
    live.show(battle.scene())
    ((key, uri),) = json.loads(live._portraits).items()
    assert uri.startswith("data:image/")
    assert key in "".join(sent) and "data:image" not in "".join(sent)


def test_each_fallback_picture_has_a_mark_of_its_own():
    first, second = (fallback(scene, NOTHING, "painted") for scene in (field(), with_oni_in(field(), "Outside")))
    assert first.mark in first.content and first.mark not in second.content
    assert Image.open(io.BytesIO(base64.b64decode(first.content))).get_format_mimetype() == first.media_type


@pytest.mark.slow
def test_tokens_glide_over_a_landscape_that_is_drawn_once_for_each_zoom(lab):
    lab.run(SETUP)
    live, page = lab.map(), lab.page

    def of_map(expression):
        return live.element.evaluate(f"({{ map }}) => {expression}")

    def move_oni(zone):
        paints = of_map("map.sent.whole + map.sent.redrawn")
        lab.evaluate(f"live.show(with_oni_in(scene, {zone!r}))")
        changed = "([{ map }, before]) => map.sent.whole + map.sent.redrawn !== before"
        page.wait_for_function(changed, arg=[live.element.element_handle(), paints])
        return live.where("token", "Oni")

    opening, start = live.pixels, live.where("token", "Oni")
    rasters = of_map("map.landscape.rasters")
    page.evaluate(STOP_THE_CLOCK)
    end = move_oni("Coffin Room")
    page.evaluate("time += 125")
    half_way = {"x": (start[0] - end[0]) / 2 / live.scale, "y": (start[1] - end[1]) / 2 / live.scale}
    assert of_map("map.glides.lag('Oni')") == pytest.approx(half_way, abs=5)
    on_its_way = of_map("(map.network.redraw(), map.pane.querySelector('canvas').toDataURL())")
    page.evaluate("time += 126; delete performance.now")
    live.wait_for_change(on_its_way)
    assert live.pixels != opening

    page.emulate_media(reduced_motion="reduce")
    page.evaluate(STOP_THE_CLOCK)
    assert move_oni("Bridge") == start
    assert of_map("map.glides.lag('Oni')") == {"x": 0, "y": 0}
    page.evaluate("delete performance.now")
    assert of_map("map.landscape.rasters") == rasters

    # A new landscape takes the old one's place with no empty painting between them.
    before = live.pixels
    live.element.evaluate(WATCH)
    lab.evaluate("live.show(without_gimmicks(scene))")
    live.wait_for_change(before)
    assert set(page.evaluate("paintings")) == {True}

    # Close up, only the part in view is drawn, pixel for pixel.
    for _ in range(9):
        live.element.get_by_role("button", name="+").click()
    # A pause between two clicks has a part drawn for that zoom, so wait for the last one's.
    is_sharp = "({ map }) => Math.abs(map.landscape.part?.scale / map.network.getScale() - 1) < 1e-6"
    page.wait_for_function(is_sharp, arg=live.element.element_handle())
    assert of_map("map.landscape.part.canvas.width") < 2000
    assert page.errors == []


@pytest.mark.slow
def test_a_zone_is_hit_by_its_outline_and_one_click_gives_cards(lab):
    lab.run(SETUP)
    live, page = lab.map(), lab.page
    bridge = next(node for node in live.drawing["nodes"] if node["id"] == "Bridge")
    wide, high = bridge["card"]["size"]

    def on_screen(right, down):
        script = """({ map }, at) => {
            const [{ x, y }, { left, top }] = [map.network.canvasToDOM(at), map.pane.getBoundingClientRect()];
            return [x + left, y + top];
        }"""
        live.element.scroll_into_view_if_needed()
        return live.element.evaluate(script, {"x": bridge["x"] + right, "y": bridge["y"] + down})

    corner = on_screen(-wide / 2, -high / 2)
    page.mouse.click(*on_screen(0, 0))
    page.mouse.click(*corner)
    lab.wait_for("len(clicks) == 2")
    assert lab.evaluate("[click.zones for click in clicks]") == [["Bridge"], []]

    # From there a drag pans the map, and moves no zone.
    x, y = live.where("zone", "Outside")
    page.mouse.down()
    page.mouse.move(corner[0] + 60, corner[1], steps=6)
    page.mouse.up()
    assert live.where("zone", "Outside") == pytest.approx((x + 60, y), abs=12)
    assert live.drawing["drags"] == 0

    for button, style in (("Cards", "cards"), ("Painted", "painted")):
        pixels = live.pixels
        live.element.get_by_role("button", name=button).click()
        live.wait_for_change(pixels)
        assert live.drawing["style"] == style
        assert "Defense" in live.hover("token", "Oni")
    lab.evaluate("setattr(live, 'theme', 'ink')")
    assert live.element.get_by_role("button", name="Ink is drawn as cards").is_disabled()
    assert page.errors == []


@pytest.mark.slow
def test_the_players_window_keeps_its_landscape_and_its_tokens_glide(lab):
    lab.run(f"import zonekit as zk\nstepper = zk.Stepper(zk.load({str(CASES / 'bridge.yaml')!r}), seed=1)\nstepper")
    widget = Widget(lab)
    with lab.page.expect_popup() as popup:
        widget.press("Players' window")
    window = popup.value
    landscape = window.locator("figure img").element_handle()
    listen = (
        "() => { heard = []; (ear = new BroadcastChannel('zonekit-players')).onmessage = (e) => heard.push(e.data) }"
    )
    window.evaluate(listen)
    window.evaluate(STOP_THE_CLOCK)
    lab.evaluate("stepper.battle.do('put', unit='Genzaburo', zone='East Bank') and None")
    widget.press("GM")
    token = window.locator("[data-token=Genzaburo]")
    token.locator("> g:not([transform='translate(0 0)'])").wait_for()
    window.evaluate("time += 300")
    token.locator("> g[transform='translate(0 0)']").wait_for()
    assert landscape.evaluate("image => image.isConnected && image.naturalWidth > 0")
    assert window.evaluate("heard.some((message) => message.shown) && !heard.some((message) => message.landscape)")

    widget.press("Cards")
    window.locator("figure img").wait_for(state="detached")
    assert "East Bank" in window.locator("svg").text_content()
