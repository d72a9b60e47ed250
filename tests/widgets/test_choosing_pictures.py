import json
from pathlib import Path

import pytest

import zonekit as zk
from tests.builders.art import ALL, BLUE, RED, colours, fight, paint
from tests.widgets.hands import CASES, Hands
from zonekit.draw.layout import layout

pytestmark = pytest.mark.usefixtures("folder")


def offered(hands, name):
    return [option[1]["value"] for option in hands.find(name, "select")[0][2:]]


def saved_colours(file):
    return colours(zk.start(file).scene())


@pytest.mark.parametrize("case", ["bridge.yaml", "ford.yaml", "tavern.yaml"])
def test_a_ground_a_background_and_a_portrait_are_chosen_from_lists(case):
    designer = zk.Designer(zk.load(CASES / case), file="design.yaml")
    hands, zone, unit = Hands(designer), designer.encounter.zones[0].name, designer.encounter.units[0].name
    paint("maps/Old Mill.JPG", RED, format="JPEG")
    paint("face.webp", BLUE)
    hands.press("Map")
    hands.press("Look for pictures again")
    assert offered(hands, "Picture") == ["", "face.webp", "maps/Old Mill.JPG"]
    hands.set("Picture", "maps/Old Mill.JPG")
    assert hands.find("Picture", "select")[0][1]["value"] == "maps/Old Mill.JPG"
    hands.set("Its width, in zones", "6")
    hands.click("zone", zone)
    assert "cave" in offered(hands, "Ground")
    hands.set("Ground", "cave")
    hands.click("token", unit, zone)
    hands.set("Portrait", "face.webp")
    saved = zk.load("design.yaml")
    assert (saved.zone(zone).ground, saved.background, saved.background_width) == ("cave", "maps/Old Mill.JPG", 6)
    assert colours(hands.map.scene) == saved_colours(saved) == {"background": RED, unit: BLUE}
    assert not Path("art").exists()
    hands.set("Portrait", "")
    hands.press("Map")
    hands.set("Picture", "")
    assert colours(hands.map.scene) == saved_colours("design.yaml") == {}


def test_a_missing_picture_is_warned_of_until_it_comes():
    file = fight()
    Path("story/maps/yard.webp").unlink()
    hands = Hands(zk.Designer(file=file))
    assert 'There is no file "story/maps/yard.webp"' in hands.text("findings")
    paint("story/maps/yard.webp", RED)
    hands.press("Map")
    assert "yard.webp" not in hands.text("findings") and colours(hands.map.scene)["background"] == RED


def test_a_design_that_is_saved_elsewhere_says_that_it_took_copies():
    hands = Hands(zk.Designer(file=fight()))
    hands.press("Notes")
    hands.press("Save as", {"file": "next/fight.yaml"})
    assert "maps/yard.webp" in hands.text("notice")
    assert colours(hands.map.scene) == saved_colours("next/fight.yaml") == ALL


def test_zones_keep_their_places_on_the_picture_as_its_width_changes():
    paint("map.png", RED)
    designer = zk.Designer(zk.load(CASES / "tavern.yaml"), file="design.yaml")
    hands = Hands(designer)
    hands.press("Map")
    hands.set("Picture", "map.png")
    assert all(zone.position for zone in designer.encounter.zones) and "background" not in hands.text("findings")
    width = designer.encounter.background_width
    hands.drag("Cellar", (0.35, 0))
    hands.set("Its width, in zones", str(2 * width))
    assert designer.encounter.zone("Cellar").position == (1.2, 0.5)


def on_a_picture(**positions):
    paint("map.png", RED)
    zones = [{"name": name, "position": position} for name, position in positions.items()]
    units = [{"name": "Wren", "side": "allies", "zone": zones[0]["name"]}]
    stated = {"game": "freeform", "background": "map.png", "background_width": 6, "zones": zones, "units": units}
    Path("fight.json").write_text(json.dumps(stated), encoding="utf-8")
    return zk.load("fight.json")


def test_a_zone_that_is_not_drawn_where_it_says_is_warned_of():
    def misplaced(**positions):
        return [each.message for each in zk.check(on_a_picture(**positions)) if "position" in each.subject]

    assert misplaced(Hall=[0, 0], Study=[1, 0], Yard=[5, 0]) == []
    (off,), (over,) = misplaced(Hall=[0, 0], Yard=[6, 0]), misplaced(Hall=[0, 0], Study=[0.5, 0.5])
    assert "off the background" in off
    assert 'overlaps "Hall"' in over


def test_on_a_picture_a_dragged_zone_stops_short_and_is_saved_where_it_is_drawn():
    designer = zk.Designer(on_a_picture(Hall=[0, 0], Study=[3, 0]), file="design.yaml")
    hands = Hands(designer)
    hands.drag("Hall", (2.45, 0))
    saved, drawn = zk.load("design.yaml"), layout(hands.map.scene)
    assert {zone.name: zone.position for zone in saved.zones} == drawn
    assert drawn["Study"] == (3, 0)
    assert 1.75 < drawn["Hall"][0] <= 2.06


def test_a_width_that_crowds_the_zones_can_be_taken_back():
    designer = zk.Designer(on_a_picture(Hall=[1, 1], Study=[2, 1]), file="design.yaml")
    hands = Hands(designer)
    hands.press("Map")
    for width in ("3", "6"):
        hands.set("Its width, in zones", width)
    assert [zone.position for zone in designer.encounter.zones] == [(1, 1), (2, 1)]


def test_on_a_picture_every_zone_keeps_a_position():
    designer = zk.Designer(on_a_picture(Hall=[1, 1], Study=[2, 1]), file="design.yaml")
    hands = Hands(designer)
    hands.press("Map")
    hands.press("Lay the zones out afresh")
    hands.press("Add", {"name": "Vault"})
    assert {zone.name: zone.position for zone in zk.load("design.yaml").zones} == layout(hands.map.scene)


def test_a_hidden_zone_with_no_position_on_a_picture_is_warned_of():
    loose = on_a_picture(Hall=[1, 1]).with_zone("Vault", hidden=True)
    warned = ["another spot" in str(zk.check(each)) for each in (loose, loose.with_zone("Vault", position=[3, 1]))]
    assert warned == [True, False]


def test_a_battle_that_keeps_an_older_picture_says_so():
    design = on_a_picture(Hall=[1, 1])
    battle = zk.start(design)
    battle.do("pass")
    zk.save(battle, "battle.json")
    assert "picture" not in Hands(zk.Stepper("fight.json", file="battle.json")).text("notice")
    paint("map.png", BLUE)
    assert "A picture has changed" in Hands(zk.Stepper("fight.json", file="battle.json")).text("notice")
