import time
from pathlib import Path

import pytest

import zonekit as zk
from tests.all_recipes import ALL_RECIPES
from tests.handouts.reading import pages
from tests.widgets.hands import CASES, Hands
from zonekit.widgets.designer import candidates, details, trials

pytestmark = pytest.mark.usefixtures("folder")


def designing(case="bridge.yaml", file="design.yaml"):
    designer = zk.Designer(zk.load(CASES / case), file=file)
    return designer, Hands(designer)


def gimmicks(design, zone):
    return [gimmick.name for gimmick in design.encounter.zone(zone).gimmicks]


def test_a_zone_is_renamed_everywhere_and_each_edit_is_saved():
    design, hands = designing()
    hands.click("zone", "Bridge")
    hands.set("Name", "Old Span")
    hands.set("Role", "allied front")
    hands.set("Hidden", True)
    saved = zk.load("design.yaml")
    assert saved == design.encounter
    assert (saved.zone("Old Span").role, saved.zone("Old Span").hidden) == ("allied front", True)
    assert saved.unit("Genzaburo").zone == "Old Span"
    assert hands.map.selected == "Old Span"


def test_gimmicks_are_added_set_and_removed():
    design, hands = designing()
    hands.click("zone", "Bridge")
    hands.set("Hidden", True, at=1)
    (path,) = design.encounter.zone("Bridge").gimmicks
    assert (path.settings, path.hidden) == ({"cap": 3}, True)
    hands.set("Cap", "5")
    (path,) = design.encounter.zone("Bridge").gimmicks
    assert (path.settings, path.hidden) == ({"cap": 5}, True)
    hands.set("Add a gimmick", "fire")
    hands.press("Remove Narrow Path")
    assert gimmicks(design, "Bridge") == ["fire"]


@pytest.mark.parametrize(
    ("field", "typed", "told"),
    [
        ("Cap", "0", "1 at least"),
        ("Cap", "many", "not a whole number"),
        ("Name", "west bank", "West Bank"),
        ("Name", " ", "Name"),
    ],
)
def test_a_bad_edit_is_explained_and_changes_nothing(field, typed, told):
    design, hands = designing()
    hands.click("zone", "Bridge")
    hands.set(field, typed, refused=True)
    assert told.lower() in hands.error.lower()
    assert design.encounter == zk.load(CASES / "bridge.yaml") == zk.load("design.yaml")


def test_zones_and_links_come_and_go_and_stay_where_they_are_put():
    design, hands = designing()
    hands.click("ground", at=(1, 1))
    hands.press("Add", {"name": "Ford"})
    hands.press("Link to…")
    hands.click("zone", "West Bank")
    hands.set("Kind", "passage")
    hands.drag("East Bank", (3, 0.5))
    saved = zk.load("design.yaml")
    assert saved.link("Ford", "West Bank").kind == "passage"
    assert [saved.zone(name).position for name in ("Ford", "East Bank")] == [(1, 1), (3, 0.5)]
    hands.click("link", "", "Bridge", "East Bank")
    hands.press("Remove")
    hands.click("zone", "Ford")
    hands.press("Remove")
    assert [link.zones for link in design.encounter.links] == [("West Bank", "Bridge")]
    hands.press("Add", {"name": "bridge"}, refused=True)


def test_findings_follow_the_edits_and_point_at_their_zone():
    _, hands = designing()
    hands.click("zone", "East Bank")
    assert "East Bank" not in hands.map.overlay.zones
    hands.set("Add a gimmick", "darkness")
    assert "East Bank" in hands.map.overlay.zones
    hands.press("Print")
    hands.press(next(button for button in hands.buttons if "3 gimmicks" in button))
    assert hands.map.selected == "East Bank"


def test_undo_and_redo_are_saved_too():
    design, hands = designing()
    before = Path("design.yaml").read_bytes()
    hands.click("zone", "Bridge")
    hands.set("Name", "Span")
    hands.press("Undo")
    assert Path("design.yaml").read_bytes() == before
    assert "Undo" not in hands.buttons
    hands.press("Redo")
    assert design.encounter.zone("Span") == zk.load("design.yaml").zone("Span")


def test_units_are_added_from_templates_moved_and_copied():
    design, hands = designing()
    hands.click("zone", "East Bank")
    hands.press("Add a unit here")
    for _ in range(2):
        hands.press("Add the unit", {"Template": "ronin"})
    hands.click("token", "Ronin 2", "East Bank")
    hands.set("Courage", "+3")
    hands.press("Move to…")
    hands.click("zone", "West Bank")
    hands.press("Make a copy")
    found = [(unit.name, unit.side, unit.zone) for unit in design.encounter.units[3:]]
    assert found == [
        ("Ronin", "enemies", "East Bank"),
        ("Ronin 2", "enemies", "West Bank"),
        ("Ronin 3", "enemies", "West Bank"),
    ]
    assert design.encounter.unit("Ronin 3").courage == 3


def test_a_form_never_drops_what_it_cannot_show():
    kick = {"name": "Kick", "energy": 3, "wounds": 2}
    design = zk.Designer(zk.load(CASES / "bridge.yaml").with_unit("Genzaburo", techniques=[kick]))
    hands = Hands(design)
    hands.click("token", "Genzaburo", "Bridge")
    hands.set("Defense", "17")
    hands.tick("talents", "wind blade")
    unit = design.encounter.unit("Genzaburo")
    assert [(each.name, each.energy) for each in unit.techniques] == [("Kick", 3)]
    assert {each.name for each in unit.talents} == {"immovable formation", "wind blade"}  # the first is the template's
    for talent in ("wind blade", "immovable formation"):
        hands.tick("talents", talent)
    assert design.encounter.unit("Genzaburo").talents == ()


def test_any_part_can_be_edited_as_text():
    design, hands = designing()
    hands.click("zone", "East Bank")
    hands.press("Apply the text", {"text": "name: [East"}, refused=True)
    hands.press("Apply the text", {"text": "name: Far Bank\nrole: enemy rear\ngimmicks: [fire, rounds 2]"})
    zone = design.encounter.zone("Far Bank")
    assert (zone.gm_notes, zone.gimmicks[0].rounds) == ("", 2)
    hands.press("Notes")
    text = hands.find("Edit the whole encounter as text", "textarea")[0][1]["value"]
    hands.press("Apply the text", {"text": text.replace("rounds: 3", "rounds: 4")})
    assert design.encounter.objectives[0].rounds == 4


def test_objectives_and_events():
    design, hands = designing()
    hands.press("Goals")
    hands.set("Add an objective", "defeat")
    hands.press("Add the objective", refused=True)
    hands.press("Add the objective", {"defeat": ["Ko-oni"]})
    hands.set("Add an event", "spawn")
    hands.press("Add the event", {"Template": "gaki", "Zone": "East Bank", "round": "2"})
    hands.press(next(button for button in hands.buttons if "Hold Bridge" in button))
    hands.set("Lulls running", "5")
    made = design.encounter
    assert (made.objectives[0].rounds, made.objectives[2].defeat) == (5, ("Ko-oni",))
    assert (made.events[0].round, made.events[0].do[0].spawn) == (2, "gaki")
    hands.press("Remove")
    assert len(design.encounter.objectives) == 2


def test_the_party_is_saved_once_and_serves_any_recipe():
    design, hands = designing()
    hands.press("Units")
    hands.press("Save the party", {"file": "design.yaml"}, refused=True)
    hands.press("Save the party", {"file": "heroes"})
    hands.press("Open")
    hands.set("Party", "heroes.yaml")
    hands.pick("Fortress Assault")
    assert {unit.name for unit in design.encounter.units if unit.side == "allies"} == {"Genzaburo", "Spears"}
    assert zk.load("design.yaml") == zk.load(CASES / "bridge.yaml")


@pytest.mark.parametrize(("case", "template"), [("bridge.yaml", "ronin"), ("ford.yaml", "captain")])
def test_a_saved_party_takes_the_place_of_the_allies_and_leaves_the_enemies(case, template):
    Path("party.yaml").write_text(f"party: [{{name: Mio, template: {template}}}]", encoding="utf-8")
    design, hands = designing(case)
    enemies = [unit for unit in design.encounter.units if unit.side == "enemies"]
    hands.press("Units")
    hands.press("Use this party")
    assert [unit.name for unit in design.encounter.units if unit not in enemies] == ["Mio"]
    assert len(design.encounter.units) == len(enemies) + 1


def test_an_army_can_be_changed():
    design, hands = designing("ford.yaml")
    hands.press("Units")
    hands.set("Strength", "70", at=1)
    assert [(army.name, army.strength) for army in design.encounter.armies] == [("Lion", 50), ("Rebels", 70)]


def test_the_picker_writes_nothing_until_it_is_used_and_never_over_another_design(folder):
    for name in ("mountain-combat.yaml", "mountain-combat-2.yaml"):
        design = zk.Designer()
        hands = Hands(design)
        hands.press("Roll a map")
        hands.pick("Mountain Combat")
        assert design.file is None
        hands.drag("Outside", (0, 2))
        assert design.file == folder / name
    hands.press("Mountain Combat", at=1)
    assert design.file == folder / "mountain-combat.yaml"
    assert sorted(file.name for file in folder.iterdir()) == ["mountain-combat-2.yaml", "mountain-combat.yaml"]


def test_the_picker_takes_real_dice_a_sketch_a_difficulty_and_homebrew_recipes():
    recipe = "{name: mine, title: My Own, layout: standard}"
    Path("brew.yaml").write_text(f"game: konsei\nrecipes: [{recipe}]\n", encoding="utf-8")
    design = zk.Designer()
    hands = Hands(design)
    hands.pick("Mountain Combat")
    seed = candidates.chosen(design._session).seed
    hands.set("Difficulty", "lethal")
    assert design.encounter == zk.recipe("mountain-combat", seed=seed, difficulty="lethal")
    hands.press("With my dice")
    hands.press("Use them", {"rolls": "8 8 8 8 8 8 8"})
    assert gimmicks(design, "Core") == ["fire"]
    hands.press("Sketch one")
    hands.press("Draw it", {"Sketch": "[Camp] -- [Wood (forest)] -- [Gate]"})
    assert gimmicks(design, "Wood") == ["forest"]
    hands.pick("My Own")
    assert design.encounter.title == "My Own"


def test_running_the_cell_again_carries_on_and_starting_over_keeps_a_copy():
    first, hands = designing()
    hands.drag("Bridge", (1, 1))
    again, hands = designing()
    assert again.encounter == first.encounter
    assert "Carrying on from design.yaml" in hands.text()
    hands.press("Start over")
    assert zk.load("design.yaml") == zk.load(CASES / "bridge.yaml")
    assert zk.load("earlier/design.yaml") == first.encounter


def test_a_file_that_was_changed_by_hand_is_not_lost():
    design, hands = designing()
    file = Path("design.yaml")
    file.write_text(file.read_text(encoding="utf-8") + "gm_notes: By hand.  # mine\n", encoding="utf-8")
    hands.drag("Bridge", (1, 1))
    assert design.encounter.gm_notes == "By hand."
    assert "# mine" in file.read_text(encoding="utf-8")
    file.write_text("zones: [half typed", encoding="utf-8")
    hands.drag("Bridge", (1, 2))
    assert Path("earlier/design.yaml").read_text(encoding="utf-8") == "zones: [half typed"
    assert zk.load(file) == design.encounter


def test_a_file_that_cannot_be_read_is_refused_and_left_alone():
    Path("design.yaml").write_text("zones: [half typed", encoding="utf-8")
    with pytest.raises(zk.EncounterError, match=r"design\.yaml"):
        designing()
    assert Path("design.yaml").read_text(encoding="utf-8") == "zones: [half typed"


def test_downloads_keep_secrets_from_the_players():
    _, hands = designing()
    hands.press("Print")
    hands.press("One-page handout")
    hands.press("Everything for tonight")
    text = {name: " ".join(pages(pdf)) for name, pdf in hands.downloads.items()}
    assert "ferryman" not in text["duel-on-the-bridge-handout.pdf"]
    assert "ferryman" in text["duel-on-the-bridge-gm-tonight.pdf"]
    hands.set("For", "GM")
    for export in (
        "GM's sheet",
        "Zone cards",
        "Map, scalable",
        "Bare map, for a virtual tabletop",
        "Web page",
        "Wiki page",
    ):
        hands.press(export)
    assert len(hands.downloads) == 8


def finished(hands, what="battles"):
    deadline = time.monotonic() + 120
    while f"{what} played" in hands.text():
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert not hands.error


def test_a_simulation_shows_in_the_designer_until_the_next_edit():
    design, hands = designing()
    hands.press("Test")
    hands.press("Simulate", {"Battles": "20"})
    finished(hands)
    report = zk.simulate(design, 20, seed=1)
    assert str(report.win_rate) in hands.text()
    assert hands.map.overlay.heat == report.heat
    hands.press("The longest")
    assert design.stepper.battle.position == 0
    assert design.stepper.battle.steps[-1].round == max(report.rounds)
    Hands(design.stepper).press("Back to the design")
    hands.drag("Bridge", (1, 1))
    assert not hands.map.overlay.heat
    assert "Before your last changes" in hands.text()


def test_a_simulation_has_the_players_that_were_chosen():
    _, hands = designing()
    hands.press("Test")
    hands.press("Simulate", {"Battles": "3", "Players": "both"})
    finished(hands)
    assert "Careless players" in hands.text()
    hands.drag("Bridge", (1, 1))
    assert "Before your last changes" in hands.text()
    hands.press("Simulate", {"Battles": "3", "Players": "careless"})
    finished(hands)
    assert "3 battles, with careless players" in hands.text()
    assert "Before your last changes" not in hands.text()  # the difference would not come from the changes


def test_a_tuning_is_shown_and_can_be_taken(monkeypatch):
    monkeypatch.setattr(trials, "_BATTLES", 40)
    oni = {"name": "Oni", "rank": "elite", "side": "enemies", "zone": "Yard", "wounds": 3}
    aki = {"name": "Aki", "template": "samurai", "side": "allies", "zone": "Yard"}
    design = zk.Designer({"zones": ["Yard"], "units": [aki, oni]})
    hands, before = Hands(design), design.encounter
    hands.press("Test")
    hands.press("Search", {"Party wins, %": "30"})
    finished(hands)
    hands.press("Make these changes")
    assert design.encounter.unit("Aki") == before.unit("Aki")
    assert design.encounter != before
    assert "Allies win" in hands.text()


def test_a_long_simulation_can_be_stopped():
    _, hands = designing()
    hands.press("Test")
    hands.press("Simulate", {"Battles": "1000000"})
    hands.press("Stop, and keep what is done")
    finished(hands)
    assert "Allies win" in hands.text()


@pytest.mark.parametrize("source", ["standard", "river-crossing"])
def test_one_button_starts_the_battle_and_carries_on_with_it_until_the_design_changes(source, folder):
    design = zk.Designer(source, file="design.yaml")
    hands = Hands(design)
    for played in (1, 2):
        hands.press("Start the battle")
        Hands(design.stepper).press("Next action")
        assert (design.stepper.battle.position, design.stepper.file) == (played, folder / "battles/design.json")
        Hands(design.stepper).press("Back to the design")
    hands.drag(design.encounter.zones[0].name, (0, 3))
    hands.press("Start the battle")
    Hands(design.stepper).press("Next action")
    assert (design.stepper.battle.position, design.stepper.file) == (1, folder / "battles/design-2.json")


def test_a_fault_shows_in_the_widget_and_leaves_a_way_out(monkeypatch):
    _, hands = designing()
    monkeypatch.setattr(details, "_settings", None)
    hands.press("Notes", refused=True)
    assert "TypeError" in hands.error
    hands.press("Go back")
    assert "Reroll the map" in hands.buttons


@pytest.mark.sweep(8)
@pytest.mark.parametrize("name", ALL_RECIPES)
def test_every_part_of_every_recipe_opens_and_its_text_changes_nothing(name):
    design = zk.Designer(name)
    hands, made = Hands(design), design.encounter
    parts = [("zone", zone.name) for zone in made.zones] + [("token", unit.name) for unit in made.units]
    for click in (*parts, *(("link", "", *link.zones) for link in made.links)):
        hands.click(*click)
        hands.press("Apply the text")
    for tab in ("Units", "Notes", "Goals"):
        hands.press(tab)
    for goal in [button for button in hands.buttons if ": " in button]:
        hands.press(goal)
        hands.press("Goals")
    assert design.encounter is made
