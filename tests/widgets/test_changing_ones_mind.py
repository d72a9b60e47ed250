"""The Designer one step off the path: each control takes effect or says why not, and no work is lost."""

import threading
from pathlib import Path

import pytest

import zonekit as zk
from tests.widgets.hands import CASES, Hands
from tests.widgets.test_designer import designing, finished, gimmicks
from zonekit.widgets.designer import trials

pytestmark = pytest.mark.usefixtures("folder")

PARTY = "party:\n  - {name: Aki, template: samurai}\n  - {name: Bo, template: archer}\n"


def picking(recipe, **options):
    hands = Hands(design := zk.Designer())
    if zk.recipe(recipe).game == "l5r":
        hands.press("Legend of the Five Rings")
    for name, value in options.items():
        hands.set(name, value)
    hands.pick(zk.recipe(recipe).title)
    return design, hands


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")


def grey(hands, name, at=0):
    return hands.find(name, "input", at=at)[0][1].get("placeholder", "")


def value(hands, name, at=0):
    return hands.find(name, "input", "select", at=at)[0][1]["value"]


def ticked(hands, name):
    return [
        node[1]["value"] for node, _ in hands.elements if node[1].get("name") == name and node[1]["checked"] == "yes"
    ]


def side(design, name="enemies"):
    return [unit for unit in design.encounter.units if unit.side == name]


def starting(hands, words):
    return next(button for button in hands.buttons if button.startswith(words))


# Lost work


@pytest.mark.parametrize("use", [("Print", "Map, scalable"), ("Start the battle",)])
def test_a_picked_recipe_is_saved_once_it_is_used_and_its_party_is_chosen_next_week(use):
    write("heroes.yaml", PARTY)
    design, hands = picking("fortress-assault", Party="heroes.yaml")
    for control in use:
        hands.press(control)
    assert zk.load("fortress-assault.yaml") == design.encounter
    assert Path("battles/fortress-assault.json").exists() == (design.stepper is not None)
    hands = Hands(design := zk.Designer())
    assert (value(hands, "Party"), [unit.name for unit in side(design, "allies")]) == ("heroes.yaml", ["Aki", "Bo"])


def test_a_stepper_with_no_file_takes_one_when_something_new_is_played():
    battle = zk.start("standard", seed=1)
    battle.step()
    hands = Hands(stepper := zk.Stepper(battle))
    for control in ("Back", "Forward"):
        hands.press(control)
    assert stepper.file is None
    hands.press("Next action")
    assert zk.load(stepper.file).position == 2


def test_start_the_battle_goes_on_with_the_latest_copy_and_says_when_it_cannot():
    design, hands = designing()
    hands.press("Start the battle")
    fight = Hands(design.stepper)
    fight.press("Next action")
    fight.press("Save")
    fight.press("Save", {"file": "friday"}, at=1)
    fight.press("Next action")
    design, hands = designing()
    hands.press("Start the battle")
    assert (design.stepper.file.name, design.stepper.battle.position) == ("friday.json", 2)
    Hands(design.stepper).press("Back to the design")
    hands.drag("Bridge", (1, 1))
    hands.press("Start the battle")
    assert "This is a new battle" in Hands(design.stepper).text("notice")
    Hands(design.stepper).press(starting(Hands(design.stepper), "Carry on with the old one"))
    assert (design.stepper.file.name, design.stepper.battle.position) == ("friday.json", 2)


def test_designs_are_listed_by_title_however_many_battles_there_are():
    designing()
    for number in range(6):
        zk.save(zk.start("standard", seed=number), f"night-{number}.json")
    hands = Hands(zk.Designer())
    assert hands.buttons.index("Duel on the Bridge") < hands.buttons.index("Roll others")


def test_an_earlier_copy_is_brought_back_and_what_it_replaces_is_kept():
    design, hands = designing()
    first = design.encounter
    with pytest.warns(UserWarning, match="kept as"):
        zk.save(second := zk.recipe("siege", seed=1), "design.yaml")
    hands = Hands(design := zk.Designer())
    hands.press("Duel on the Bridge")
    assert design.encounter == zk.load("design.yaml") == first
    assert zk.load("earlier/design~2.yaml") == second


def test_undoing_past_a_hand_edit_keeps_it():
    _, hands = designing()
    write("design.yaml", Path("design.yaml").read_text(encoding="utf-8") + "gm_notes: By hand.\n")
    hands.press("Notes")
    hands.press("Undo")
    assert (zk.load("design.yaml").gm_notes, zk.load("earlier/design.yaml").gm_notes) == ("", "By hand.")


@pytest.mark.parametrize("name", ["con", "Act 1: the gate"])
def test_a_name_that_would_not_travel_to_windows_is_refused(name):
    _, hands = designing()
    hands.press("Notes")
    hands.press("Save as", {"file": name}, refused=True)
    assert "Windows" in hands.error


def test_a_design_that_is_saved_out_of_its_partys_reach_says_so():
    write("heroes.yaml", PARTY)
    design, hands = picking("standard", Party="heroes.yaml")
    hands.press("Notes")
    hands.press("Save as", {"file": "act 2/fight"})
    assert "cannot name heroes.yaml" in hands.text("notice")
    write("heroes.yaml", PARTY.replace("Aki", "Rin"))
    hands.press("Map")
    assert design.encounter == zk.load("act 2/fight.yaml")


def test_no_party_is_offered_anothers_file_and_a_battle_remembers_its_own():
    write("party.yaml", f"game: konsei\n{PARTY}")
    for recipe, offered in (("standard", "party-2.yaml"), ("siege", "l5r-party.yaml")):
        _, hands = picking(recipe)
        hands.press("Units")
        assert value(hands, "The party's file") == offered
    hands.press("Save the party", {"file": "party"}, refused=True)
    zk.save(zk.start(zk.recipe("standard", party="party.yaml")), "battles/night.json")
    hands = Hands(zk.Stepper("battles/night.json"))
    hands.press("Save")
    assert value(hands, "The party's file") == "party.yaml"


def test_a_renamed_member_is_repaired():
    write("heroes.yaml", PARTY)
    design, hands = picking("standard", Party="heroes.yaml")
    hands.click("token", "Aki", "Allied Rear")
    hands.set("Zone", "Core")
    write("heroes.yaml", PARTY.replace("Aki", "Rin"))
    hands = Hands(design := zk.Designer(design.file))
    assert "Aki is not in heroes.yaml" in hands.text("page")
    hands.press("Repair", refused=True)  # who that is now is not for zonekit to guess
    hands.press("Repair", {"Aki is now": "Rin"})
    assert zk.load(design.file).unit("Rin").zone == "Core"
    assert "Everything fits" in hands.text("page")


def test_an_open_design_follows_its_party_and_a_moved_file_can_be_named_again():
    write("heroes.yaml", PARTY)
    design = zk.Designer(
        zk.recipe("standard", party="heroes.yaml", seed=1).with_objective(side="enemies", defeat="Bo"), file="a.yaml"
    )
    hands, before = Hands(design), design.encounter
    Path("heroes.yaml").rename("band.yaml")
    hands.press("Map")
    assert not side(design, "allies")
    hands.press(starting(hands, "Some of this fight"))
    hands.press("Use this party")
    assert design.encounter == zk.load("a.yaml") == before


def test_rerolled_enemies_leave_what_was_named_moved_or_added():
    design, hands = picking("standard", Difficulty="hard")
    named, moved, *_ = (unit for unit in side(design) if unit.rank == "elite")
    hands.click("token", named.name, named.zone)
    hands.set("Name", "Red Goro")
    hands.click("token", moved.name, moved.zone)
    hands.set("Zone", "Core")
    hands.press("Units")
    assert value(hands, "Difficulty") == "hard"
    hands.press("Add the unit", {"Template": "tengu", "Zone": "Core"})
    mine = [unit for unit in side(design) if unit.rank == "elite"]
    hands.press("Reroll the enemies")
    assert [unit for unit in side(design) if unit.rank == "elite"] == mine
    assert all(unit.name in hands.text("notice") for unit in mine)
    hands.click("token", "Red Goro", named.zone)
    hands.set("Kept in a reroll", False)
    hands.press("Units")
    hands.press("Reroll the enemies")
    assert "Red Goro" not in [unit.name for unit in side(design)]


def test_rerolled_enemies_leave_an_armys_and_a_leaders_typed_figures():
    design, hands = picking("river-crossing")
    hands.click("token", "Ume", "Bluff")
    hands.set("Ring", "5")
    hands.press("Units")
    hands.set("Strength", "77", at=1)
    hands.press("Reroll the enemies", {"Difficulty": "lethal"})
    army = design.encounter.army("enemies")
    assert (design.encounter.unit("Ume").ring, army.strength, army.discipline) == (5, 77, 30 * 135 // 100)
    assert design.encounter.unit("Daigo").template == "general"


def test_a_rerolled_map_leaves_what_the_recipe_or_the_gm_put_there():
    design, hands = designing()
    before = {zone: gimmicks(design, zone) for zone in ("Bridge", "East Bank")}
    assert "Roll 1 d10, in this order: West Bank." in hands.text()
    for roll, rolled in (("4", "high ground"), ("5", "water")):
        hands.press("Reroll the map", {"rolls": roll})
        assert gimmicks(design, "West Bank") == [rolled]
    assert "Bridge, East Bank" in hands.text("notice")
    hands.click("zone", "West Bank")
    hands.set("Add a gimmick", "darkness")
    seen = set()
    for _ in range(15):
        hands.press("Reroll")
        own, *rolled = gimmicks(design, "West Bank")
        assert (own, len(rolled) <= 1) == ("darkness", True)
        seen.add(tuple(rolled))
    assert len(seen) > 1
    hands.set("Pinned", True)
    hands.press("Reroll", refused=True)
    hands.press("Done")
    hands.press("Reroll the map", refused=True)
    assert {zone: gimmicks(design, zone) for zone in before} == before


# Controls


def test_difficulty_and_party_say_what_they_are_for_after_an_edit_and_offer_the_change():
    write("heroes.yaml", PARTY)
    design, hands = picking("standard")
    hands.drag("Core", (1, 2))
    hands.set("Difficulty", "lethal")
    assert design.encounter.difficulty == "normal"
    hands.press("Reroll its enemies as lethal")
    assert "lord" in [unit.rank for unit in side(design)]
    hands.set("Party", "heroes.yaml")
    hands.press("Bring heroes.yaml into it")
    assert [unit.name for unit in side(design, "allies")] == ["Aki", "Bo"]
    assert design.encounter.zone("Core").position == (1, 2)


def test_copies_are_numbered_on_and_counted_together():
    design, hands = designing()

    def tengu():
        return [(unit.name, unit.zone) for unit in side(design) if unit.template == "tengu"]

    hands.press("Units")
    for zone, count in (("Bridge", "2"), ("East Bank", ""), ("West Bank", "2")):
        hands.press("Add the unit", {"Template": "tengu", "Zone": zone, "How many": count})
    zones = ["Bridge", "Bridge", "East Bank", "West Bank", "West Bank"]
    assert tengu() == [(f"Tengu {number}", zone) for number, zone in enumerate(zones, 1)]
    hands.click("token", "Tengu 1", "Bridge")
    assert grey(hands, "How many") == "5"
    for count in (3, 4):
        hands.set("How many", str(count))
        assert [name for name, _ in tengu()] == [f"Tengu {number + 1}" for number in range(count)]


@pytest.mark.sweep(2)
@pytest.mark.parametrize(
    ("recipe", "unit", "field"), [("battle-of-the-ford", "Sora", "Ring"), ("bridge-duel", "", "Courage")]
)
@pytest.mark.parametrize("change", ["figure", "removal", "difficulty", "party"])
def test_a_sample_is_shown_as_one_and_a_change_drops_its_script_with_a_word(recipe, unit, field, change):
    write("heroes.yaml", f"party: [{{name: Aki, template: {'captain' if unit else 'samurai'}}}]")
    design, hands = picking(recipe)
    assert "A sample battle" in hands.text("below")
    before, unit = side(design), design.encounter.unit(unit or side(design, "allies")[0].name)
    if change in ("figure", "removal"):
        hands.drag(unit.zone, (0, 3))
        assert design.encounter.script
        hands.click("token", *((unit.name, unit.zone) if change == "figure" else (before[-1].name, before[-1].zone)))
        hands.set(field, "4") if change == "figure" else hands.press("Remove")
    else:
        hands.set(change.title(), "lethal" if change == "difficulty" else "heroes.yaml")
        assert (side(design) != before) == (change == "difficulty")
    assert "script is dropped" in hands.text("notice")
    assert not design.encounter.script
    assert zk.start(design, seed=1).play_out()


def test_a_sample_that_is_changed_in_code_drops_its_script_and_ones_own_script_stays():
    with pytest.warns(UserWarning, match="script is dropped"):
        assert zk.start(zk.recipe("battle-of-the-ford").with_unit("Sora", ring=4), seed=1).play_out()
    own = zk.load(zk.save(zk.recipe("battle-of-the-ford"), "mine.yaml"))
    assert own.with_unit("Sora", ring=4).script == own.script


def test_a_features_qualities_are_ticked_and_come_back_with_a_new_feature():
    design, hands = picking("river-crossing")
    hands.click("zone", "Beacon Hill")
    assert ticked(hands, "qualities") == ["elevated"]
    hands.tick("qualities", "dangerous")
    assert {*design.encounter.zone("Beacon Hill").terrain} == {"elevated", "dangerous"}
    hands.set("Feature", "field")
    assert design.encounter.zone("Beacon Hill").terrain == ("open",)


def test_a_new_template_takes_effect():
    design, hands = picking("river-crossing")
    hands.click("token", "Kiyo", "Muster Field")
    hands.set("Template", "cavalry captain")
    assert design.encounter.unit("Kiyo").cohort == "cavalry"
    hands.press("Units")
    hands.set("Template", "peasant levy", at=-1)
    army = design.encounter.army("enemies")
    assert (army.strength, army.discipline, grey(hands, "Strength", -1)) == (35, 20, "35")


def test_use_this_party_posts_leaders_as_a_recipe_does():
    write("band.yaml", "party: [{name: Mio, template: archer captain}, {name: Gen, template: general}]")
    design, hands = picking("river-crossing")
    hands.press("Units")
    hands.press("Use this party")
    assert [(unit.name, unit.zone) for unit in side(design, "allies")] == [
        ("Mio", "Beacon Hill"),
        ("Gen", "Muster Field"),
    ]


def test_a_link_event_can_be_changed():
    design, hands = picking("siege")
    index = next(at for at, event in enumerate(design.encounter.events) if event.do[0].open_link)
    hands.press("Goals")
    hands.press(starting(hands, "Round 3"))
    hands.set("Between: first", "Postern")
    assert design.encounter.events[index].do[0].open_link == ("Postern", "Castle Town")
    hands.set("Between: second", "Postern", refused=True)


def test_reinforcements_are_a_full_squad_of_either_side_and_come_on_a_round_or_a_trigger():
    design, hands = designing()
    hands.press("Goals")
    hands.set("Add an event", "add unit")
    hands.press("Add the event", {"Template": "bandits", "Zone": "West Bank", "Side": "allies", "round": "2"})
    battle = zk.start(design, seed=1)
    battle.play_round()
    assert [(unit.side, unit.count) for unit in battle.scene().units if unit.name == "Bandits"] == [("allies", 5)]
    hands.press(starting(hands, "Round 2"))
    hands.set("Or when this falls", "Ko-oni")
    (event,) = design.encounter.events
    assert (event.round, event.when.defeat) == (None, ("Ko-oni",))
    hands.set("At the start of round", "4")
    (event,) = design.encounter.events
    assert (event.round, event.when) == (4, None)


@pytest.mark.parametrize(
    ("recipe", "round", "unit"), [("spirit-realm-crack-defense", 7, "Thing from Yomi"), ("siege", 6, "")]
)
def test_a_recipes_reinforcements_have_a_form(recipe, round, unit):
    design, hands = picking(recipe)
    hands.press("Goals")
    hands.press(starting(hands, f"Round {round}"))
    zone = design.encounter.zones[0].name
    hands.set("Zone", zone)
    assert zone in [each.zone for each in design.encounter.arrivals() if unit in ("", each.name)]


def test_grey_figures_are_those_that_hold():
    design, hands = designing()
    hands.click("token", "Genzaburo", "Bridge")
    # The book's samurai.
    shown = {name: grey(hands, name) for name in ("Fate", "Courage", "Wounds", "Energy", "Defense", "Tags")}
    assert shown == {"Fate": "0", "Courage": "2", "Wounds": "4", "Energy": "11", "Defense": "14", "Tags": "e.g. yoma"}
    hands.set("Physique", "3")
    assert grey(hands, "Wounds") == "6"
    assert design.encounter.unit("Genzaburo").wounds is None


def test_the_partys_start_is_not_removed_from_under_it():
    with pytest.raises(zk.EncounterError, match="among the enemies"):
        zk.recipe("fortress-assault", seed=1).without_zone("Outside castle")
    design, hands = picking("mountain-combat")
    hands.click("zone", "Rear")
    hands.press("Remove", refused=True)
    hands.press("Move them to…")
    hands.click("zone", "valley")
    hands.press("Remove")
    assert {unit.zone for unit in side(design, "allies")} == {"valley"}
    assert "Rear" not in [zone.name for zone in design.encounter.zones]


@pytest.mark.parametrize(
    ("thing", "control", "typed", "told"),
    [
        (("zone", "Bridge"), "Name", "West Bank", 'West Bank: One of the zones is called "West Bank".'),
        (("token", "Ko-oni", "East Bank"), "Rank", "", "Ko-oni: A unit needs a Template or a Rank."),
        (("token", "Genzaburo", "Bridge"), "Skills", "sly", "Genzaburo: Give each skill its level, as in:"),
        (("token", "Genzaburo", "Bridge"), "Rank", "mob", "Spears, Commander: Genzaburo cannot command it."),
    ],
)
def test_a_refusal_is_in_the_tables_words(thing, control, typed, told):
    _, hands = designing()
    hands.click(*thing)
    hands.set(control, typed, refused=True)
    assert told in hands.error
    assert not {*"`{"} & {*hands.error}


@pytest.mark.parametrize(("game", "die"), [("Konsei Reiyotan", "d10"), ("Legend of the Five Rings", "d20")])
def test_open_shows_the_goal_and_says_which_dice_to_roll(game, die):
    hands = Hands(design := zk.Designer())
    hands.pick("Mountain Combat")
    assert "Hold enemy position" in hands.text("below")
    hands.press(game)
    hands.press("With my dice")
    count, zones = hands.text().partition(f" {die}s, in this order: ")[::2]
    hands.press("Use them", {"rolls": "4 " * int(count.split()[-1])})
    assert zones.startswith(", ".join(zone.name for zone in design.encounter.zones if zone.roll == 4))


def test_a_replay_after_back_warns_and_has_a_name_of_its_own():
    battle = zk.start(CASES / "bridge.yaml", seed=1)
    hands = Hands(zk.Stepper(battle))
    for control in ("Save", "Web page", "Next action", "Next action", "Back", "Save", "Web page, with the replay"):
        hands.press(control)
    assert "without the 1 step after it" in hands.text("notice")
    assert list(hands.downloads) == ["duel-on-the-bridge-page.html", "duel-on-the-bridge-replay.html"]


def test_each_event_and_objective_opens_its_own_form():
    design, hands = picking("river-crossing")
    hands.press("Goals")
    hands.set("Add an event", "panic")
    hands.press("Add the event", {"Side": "allies", "Panic": "5", "round": "2"})
    hands.press(starting(hands, "Round 2"))
    assert value(hands, "Panic") == "5"
    hands.press("Remove")
    assert [event.round for event in design.encounter.events] == [4]
    assert "Allies: Grind Them Down" in hands.buttons


@pytest.mark.parametrize(
    ("recipe", "template", "figure", "goal"),
    [
        ("standard", "samurai", "courage", {"defeat": "Aki"}),
        ("river-crossing", "captain", "ring", {"pursue": "cut off the head", "unit": "Aki"}),
    ],
)
def test_using_a_party_keeps_this_fights_changes_goals_and_other_allies(recipe, template, figure, goal):
    write("heroes.yaml", f"party: [{{name: Aki, template: {template}}}, {{name: Bo, template: {template}}}]")
    made = zk.recipe(recipe, party="heroes.yaml", seed=1)
    made = made.with_unit("Aki", zone=made.zones[2].name, gm_notes="Owes a debt.", **{figure: 1})
    made = made.with_unit("Guide", template=template, side="allies", zone=made.zones[0].name)
    hands = Hands(design := zk.Designer(made := made.with_objective(side="enemies", **goal), file="a.yaml"))
    hands.press("Units")
    hands.press("Use this party")
    assert design.encounter == made
    write("others.yaml", f"party: [{{name: Aki, template: {template}}}, {{name: Rin, template: {template}}}]")
    hands.press("Use this party", {"file": "others.yaml"})
    assert "No longer in this fight: Bo." in hands.text("notice")
    assert (design.encounter.unit("Aki"), design.encounter.objectives) == (made.unit("Aki"), made.objectives)
    assert [unit.name for unit in side(design, "allies")] == ["Aki", "Rin", "Guide"]


def test_a_repair_leaves_the_partys_own_file_to_be_mended():
    band = "party: [{name: Cho, template: captain}, {name: Aki, template: general}]\narmy: {commander: Cho}"
    write("band.yaml", band)
    zk.save(zk.recipe("river-crossing", party="band.yaml", seed=1), "a.yaml")
    write("band.yaml", band.replace("name: Cho", "name: Chomei"))
    hands = Hands(zk.Designer("a.yaml"))
    hands.press("Repair", {"Cho is now": "Chomei"})
    assert "band.yaml, line 2" in hands.text("page")
    write("band.yaml", band.replace("Cho", "Chomei"))
    hands.press("Read the files again")
    assert "Everything fits" in hands.text("page")
    assert zk.load("a.yaml").commander("allies").name == "Chomei"


def test_to_stop_using_a_file_takes_only_what_it_lists():
    write("heroes.yaml", PARTY)
    write("brew.yaml", "templates: [{name: hag, rank: elite}]")
    made = zk.recipe("standard", party="heroes.yaml", include="brew.yaml", seed=1).with_unit("Aki", zone="Core")
    zk.save(made.with_unit("Oyuki", template="hag", side="enemies", zone="Core"), "a.yaml")
    Path("brew.yaml").unlink()
    write("heroes.yaml", PARTY.replace("Aki", "Akira"))
    hands = Hands(zk.Designer("a.yaml"))
    assert "Oyuki" in hands.text("page")
    assert "Stop using brew.yaml" not in hands.buttons
    hands.press("Repair")
    assert "has changed" not in hands.text("notice")
    hands.press("Stop using brew.yaml")
    assert (zk.load("a.yaml").unit("Akira").zone, zk.check("a.yaml").errors) == ("Core", [])


def test_saving_a_party_keeps_a_member_who_was_not_in_the_fight():
    write("heroes.yaml", PARTY)
    zk.save(zk.recipe("standard", party="heroes.yaml", seed=1), "a.yaml")
    write("heroes.yaml", PARTY.replace("archer", "archr"))
    hands = Hands(zk.Designer("a.yaml"))
    hands.press("Units")
    hands.press("Save the party")
    assert "{name: Bo, template: archr}" in Path("heroes.yaml").read_text(encoding="utf-8")


def test_a_click_on_an_objective_that_has_moved_in_the_file_does_nothing():
    design, hands = designing()
    hands.press("Goals")
    hands.press(starting(hands, "Allies: Hold"))
    zk.save(shorter := zk.load("design.yaml").without_objective(0), "design.yaml")
    hands.press("Remove")
    assert design.encounter.objectives == shorter.objectives != ()


def test_a_kept_mob_is_not_doubled_and_a_sample_can_be_rerolled_whole():
    hands = Hands(design := zk.Designer("standard"))
    (mob,) = (unit for unit in side(design) if unit.rank == "mob")
    hands.click("token", mob.name, mob.zone)
    hands.set("Zone", "Core")
    hands.press("Units")
    hands.press("Reroll the enemies")
    assert [unit.zone for unit in side(design) if unit.rank == "mob"] == ["Core"]
    design, hands = picking("battle-of-the-ford")
    hands.press("Units")
    assert "kept" not in hands.text("list")
    hands.press("Reroll the enemies", {"Difficulty": "lethal"})
    assert (design.encounter.unit("Goro").template, design.encounter.script) == ("general", ())


def test_an_army_that_is_all_made_by_hand_is_rerolled_only_when_asked_twice():
    hands = Hands(design := zk.Designer(zk.recipe("battle-of-the-ford").with_details(script=None)))
    hands.press("Units")
    hands.press("Reroll the enemies", {"Difficulty": "lethal"}, refused=True)
    hands.press("Reroll them too")
    assert design.encounter.unit("Goro").template == "general"


def test_a_mass_battles_reroll_tells_what_was_rolled_from_what_was_chosen():
    made = zk.improvise(game="l5r", seed=1)
    made = made.with_details(armies=[*made.stated("armies"), {"side": "allies", "strength": 40}])
    made = made.with_unit("Daigo", cohort="siege").with_enemies("lethal", seed=1)
    assert (made.army("enemies").strength, made.unit("Daigo").cohort) == (40 * 135 // 100, "siege")


def test_a_zone_where_enemies_might_have_been_rolled_can_be_removed():
    made = zk.recipe("fortress-assault", difficulty="easy", seed=1)
    for unit in [unit for unit in made.units if unit.zone == "on castle wall"]:
        made = made.without_unit(unit.name)
    assert made.without_zone("on castle wall").with_enemies("hard", seed=1).forces.back == ()


def test_undoing_a_copys_return_puts_the_file_back():
    designing()
    with pytest.warns(UserWarning, match="kept as"):
        zk.save(siege := zk.recipe("siege", seed=1), "design.yaml")
    hands = Hands(zk.Designer("design.yaml"))
    for control in ("Open", "Duel on the Bridge", "Undo"):
        hands.press(control)
    assert zk.load("design.yaml") == siege


def test_carried_wounds_are_shown_and_can_be_healed():
    write("heroes.yaml", PARTY.replace("samurai", "samurai, wounds_left: 0"))
    design, hands = picking("standard", Party="heroes.yaml")
    hands.press(starting(hands, "heroes.yaml, line 2, Aki: It has no Wounds left"))
    assert value(hands, "Wounds left") == "0"
    hands.set("Wounds left", "3")
    assert design.encounter.unit("Aki").wounds_left == 3


# The Test tab


@pytest.fixture
def duel(monkeypatch):
    monkeypatch.setattr(trials, "_BATTLES", 40)
    oni = {"name": "Oni", "rank": "elite", "side": "enemies", "zone": "Yard", "wounds": 3}
    design = zk.Designer({"zones": ["Yard"], "units": [{**oni, "name": "Aki", "side": "allies", "attack": 4}, oni]})
    (hands := Hands(design)).press("Test")
    return design, hands


def test_a_tuning_outlasts_an_edit_and_keeps_its_target(duel):
    design, hands = duel
    hands.press("Search", {"Party wins, %": "30%"})
    hands.press("Map")
    hands.press("Add", {"name": "Loft"})
    hands.press("Test")
    finished(hands)
    assert value(hands, "Party wins, %") == "30"
    before = side(design)
    hands.press("Make these changes")
    assert design.encounter.zone("Loft")
    assert side(design) != before


def test_a_stopped_search_does_not_claim_that_nothing_gets_there(duel, monkeypatch):
    _, hands = duel

    def stopping(*arguments, progress, **options):
        def counted(done, total):
            if done > 40:
                raise KeyboardInterrupt

        return zk.tune(*arguments, progress=counted, **options)

    monkeypatch.setattr(trials, "tune", stopping)
    hands.press("Search", {"Party wins, %": "5"})
    finished(hands)
    assert "You stopped the search" in hands.text()


def test_without_threads_a_simulation_still_runs(duel, monkeypatch):
    def refuse(self):
        raise RuntimeError("can't start new thread")

    _, hands = duel
    monkeypatch.setattr(threading.Thread, "start", refuse)
    hands.press("Simulate", {"Battles": "10"})
    assert "Allies win" in hands.text()


def test_a_doubt_about_an_encoding_reaches_the_designer_and_check():
    Path("heroes.csv").write_bytes("Name,Rank\nPit m³,lord\n".encode("cp1252"))
    (hands := Hands(zk.Designer())).set("Party", "heroes.csv")
    assert "encoding is in doubt" in hands.text("notice")
    assert "encoding is in doubt" in zk.check("heroes.csv").warnings[0].message
