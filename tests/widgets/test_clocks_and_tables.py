"""Clocks and tables, made in the Designer with no YAML."""

import re
import shutil
from pathlib import Path

import pytest

import zonekit as zk
from tests.widgets.driving import Widget
from tests.widgets.hands import CASES, Hands, label
from zonekit.widgets.stepper import players

pytestmark = pytest.mark.usefixtures("folder")

FEN = (CASES / "tables" / "fen.txt").read_text(encoding="utf-8")
UNITS = "units: [{name: Aki, side: allies, zone: Road}, {name: Oni, side: enemies, zone: Yard}]"


def designing(*lines, game="l5r"):
    units = UNITS.replace("side:", "rank: elite, side:") if game == "konsei" else UNITS
    text = [f"game: {game}", "zones: [Road, Yard, Well]", "links: [Road -- Yard, Yard -- Well]", units, *lines, ""]
    Path("design.yaml").write_text("\n".join(text), encoding="utf-8")
    design = zk.Designer("design.yaml")
    hands = Hands(design)
    hands.press("Goals")
    return design, hands


def saved(design):
    again = zk.load("design.yaml")
    assert again == design.encounter
    return again


def rows(design, name):
    return {faces: entry.terms for faces, entry in saved(design).all_tables()[name].entries.items()}


def paste(hands, text, refused=False):
    hands.set("Add a table", "Paste it")
    hands.press("Add the table", {"The table's text": text}, refused=refused)


@pytest.mark.parametrize("game", ["konsei", "l5r", "freeform"])
def test_a_clock_is_added_picked_renamed_and_removed(game):
    design, hands = designing(game=game)
    hands.press("Add a clock…")
    hands.press("Add the clock", {"Name": "Dawn", "Segments": "1d3+3", "Secret": True})
    hands.set("Add an event", "tick")
    hands.press("Add the event", {"tick": "Dawn", "by": "1d2", "round": "2", "every": "1"})
    hands.set("Add an objective", "full")
    hands.press("Add the objective", {"full": "Dawn"})
    hands.press("Dawn")
    hands.set("Name", "First Light")
    fight = saved(design)
    assert fight.stated("clocks") == [{"name": "First Light", "size": "1d3+3", "hidden": "true"}]
    assert (fight.events[0].do[0].tick, fight.objectives[0].full) == ("First Light", "First Light")
    hands.press("Remove", refused=True)
    assert "Event 1" in hands.error and "Objective 1" in hands.error and "This needs First Light" in hands.error
    for _ in range(3):
        hands.press("Undo")
    hands.press("Remove")
    assert not saved(design).clocks


@pytest.mark.parametrize("game", ["konsei", "l5r", "freeform"])
def test_a_table_is_filled_in_by_forms_and_an_event_rolls_on_it(game):
    design, hands = designing("clocks: [Doom]", game=game)
    paste(hands, "Weather\nd2 Sky\n1 Rain falls.\n2 none")
    hands.press("Done")
    hands.set("Add a table", "Fill in a blank one")
    hands.press("Add the table", {"Name": "Signs", "Dice": "2d6"})
    hands.press("Entry 7")
    hands.set("On a roll of", "6–8")
    hands.set("To read aloud", "Drums.")
    for kind, typed in [("tick", {"tick": "Doom", "by": "1d3"}), ("roll", {"roll": "weather"})]:
        hands.set("Add a change, or a roll on a table", kind)
        hands.press("Add the change", typed)
    hands.set("Segments", "1d6+1")
    entry = saved(design).all_tables()["signs"].entry(8)
    assert (entry.description, str(entry.do[0].by), entry.tables()) == ("Drums.", "1d6+1", ["weather"])
    hands.press("Remove A clock advances")
    assert saved(design).stated("tables")[1]["entries"]["6-8"] == {"description": "Drums.", "roll": "weather"}
    hands.press("Done")
    assert "“Drums.” Roll on Weather." in hands.text("entry")
    hands.press("Goals")
    hands.set("Add an event", "roll")
    hands.press("Add the event", {"roll": "signs", "round": "2"})
    assert saved(design).events[0].do[0].roll == ("signs",)


def test_entries_give_way_and_none_is_lost_unsaid():
    design, hands = designing(game="konsei")
    paste(hands, FEN)
    hands.press("Add", {"faces": "2"})
    hands.set("Add a gimmick", "fire")
    hands.set("Add a gimmick", "forest")
    hands.set("On a roll of", "2-3", refused=True)
    assert "no face for the entry at 3" in hands.error
    hands.set("On a roll of", "1-2")
    hands.press("Remove Forest")
    hands.press("Done")
    hands.press("Entry 4")
    hands.press("Empty it")
    hands.press("Done")
    hands.set("Dice", "d8")
    expected = {"1-2": ("fire",), "3": ("forest",), "4": (), "5": ("deep marsh",), "6": ("poison mist",), "7-8": ()}
    assert rows(design, "fen ground") == expected
    hands.set("Dice", "d4")
    assert "no place for what was at 5 and 6" in hands.text("notice")
    hands.set("Dice", "2d", refused=True)


def test_a_slip_in_what_is_pasted_is_told_by_its_line():
    design, hands = designing()
    paste(hands, FEN.replace("4 Water\n", ""), refused=True)
    assert "line 5: The table has no entry for 4" in hands.error and not design.encounter.tables
    paste(hands, "d2 Sky\n1 Rain\n2 Sun", refused=True)
    assert "Give the table a name" in hands.error


def test_a_renamed_table_is_followed_even_in_a_books_words():
    both()
    design, hands = designing("events: [{round: 2, roll: weather}]", "tables: [both.txt]")
    hands.press("Weather")
    hands.set("Name", "St. Elmo's Sky")
    fight = saved(design)
    entry = fight.all_tables()["signs"].entry(2)
    assert (entry.words, entry.tables(), fight.events[0].do[0].roll) == (
        ("Mist.",),
        ["st. elmo's sky"],
        ("st. elmo's sky",),
    )
    assert "no longer follows both.txt" in hands.text("notice") and "Weather" in Path("both.txt").read_text()


def both():
    Path("both.txt").write_text("Signs\n1 none\n2 Mist. Roll on the Weather table.\n\nWeather\n1 Rain\n2 Sun\n")


def test_a_table_that_another_rolls_on_is_not_removed():
    both()
    design, hands = designing("tables: [both.txt]")
    hands.press("Weather")
    hands.press("Remove", refused=True)
    assert "Signs, entry 2: This needs Weather" in hands.error
    for name in ("Signs", "Weather"):
        hands.press("Goals")
        hands.press(name)
        hands.press("Remove")
    assert not saved(design).tables


@pytest.mark.parametrize("stated", ["tables: [a.txt]", "include: a.txt", "tables: [{name: a, entries: TEXT}]"])
def test_a_zone_a_unit_and_a_clock_are_followed_into_entries(stated):
    text = "1 {reveal: Well}\n2 {remove_unit: Oni}\n3 {tick: Doom}"
    Path("a.txt").write_text(text)
    design, hands = designing(
        "clocks: [Doom]", stated.replace("TEXT", f'"{text}"'.replace("\n", "\\n")), game="freeform"
    )
    for select, name, faces in [
        (lambda: hands.click("zone", "Well"), "Pit", 1),
        (lambda: hands.click("token", "Oni"), "Hag", 2),
        (lambda: [hands.press("Goals"), hands.press("Doom")], "Fate", 3),
    ]:
        select()
        hands.press("Remove", refused=True)
        assert f"entry {faces}" in hands.error and "This needs" in hands.error
        hands.set("Name", name)
    first, second, third = (entry.do[0] for entry in saved(design).all_tables()["a"].entries.values())
    assert (first.reveal, second.remove_unit, third.tick) == (("Pit",), ("Hag",), "Fate")
    assert Path("a.txt").read_text() == text


def test_a_file_is_followed_and_is_not_offered_as_a_party():
    shutil.copy(CASES / "tables" / "fen.csv", ".")
    design, hands = designing(game="konsei")
    hands.set("Add a table", "Read it from a file")
    hands.press("Add the table", {"File": "fen.csv"})
    Path("fen.csv").write_text("d6;Gimmick\n1-6;Fire\n")
    hands.press("Open")
    assert rows(design, "fen") == {"1-6": ("fire",)} and "fen.csv" not in hands.text("page")


def test_a_map_is_rerolled_on_a_table_of_ones_own_after_a_restart_too():
    design, hands = designing(game="konsei")
    paste(hands, "Wilds\nd100 Ground\n01–50 Forest\n51–99 An old well.\n00 Roll on the Fen Ground table\n\n" + FEN)
    hands.press("Map")
    hands.set("The table to roll on", "wilds")
    hands.press("Reroll the map", {"rolls": "00, 4, 51, 01"})

    def ground():
        return [([each.name for each in zone.gimmicks], zone.description) for zone in saved(design).zones]

    assert ground() == [(["water"], ""), ([], "An old well."), (["forest"], "")]
    hands = Hands(design := zk.Designer("design.yaml"))
    hands.press("Reroll the map", {"rolls": "50, 50, 99"})
    assert ground() == [(["forest"], ""), (["forest"], ""), ([], "An old well.")]


def test_an_event_takes_a_second_change_and_another_trigger():
    design, hands = designing("clocks: [Doom, Dawn]", "events: [{when: {clock: Doom, to: 2}, reveal: Well}]")
    hands.press(next(name for name in hands.buttons if name.startswith("When the clock")))
    hands.set("How far", "half")
    hands.set("Or when this clock advances", "Dawn")
    hands.set("It also does this", "tick")
    hands.press("Add the change", {"tick": "Doom"})
    (event,) = saved(design).events
    assert (event.when.clock, event.when.to, event.do[0].reveal, event.do[1].tick) == ("Dawn", "half", "Well", "Doom")
    hands.set("At the start of round", "3")
    hands.set("Or when this clock advances", "Doom")
    assert saved(design).events[0].when.clock == "Doom"


def test_a_second_phase_is_made_and_changed_by_its_form():
    design, hands = designing(game="konsei")
    hands.set("Add an event", "becomes")
    hands.press("Add the event", {"units": "Oni", "New name": "The Unmasked", "when_wounded": "Oni", "when_to": "1"})
    hands.press(next(name for name in hands.buttons if "Unmasked" in name))
    hands.set("Fresh Wounds", "1d3+1")
    hands.set("Who", "Aki")
    (change,) = saved(design).events[0].do
    assert (change.units, change.becomes.name, str(change.becomes.wounds)) == (("Aki",), "The Unmasked", "1d3+1")


def test_a_renamed_clock_is_still_revealed():
    design, hands = designing(
        "clocks: [{name: Doom, hidden: yes}]", "events: [{round: 2, reveal: Doom}]", game="konsei"
    )
    hands.press("Doom")
    hands.set("Name", "Fate")
    assert saved(design).events[0].do[0].reveal == ("Fate",)


def test_every_entry_of_the_games_own_table_can_be_changed_by_a_form():
    design, hands = designing("events: [{round: 2, roll: omens}]", game="konsei")
    shipped = design.encounter.all_tables()["omens"]
    hands.set("Add a table", "Change one of the game's")
    hands.press("Add the table", {"Table": "Omens"})
    for faces in shipped.entries:
        hands.press(f"Entry {faces}")
        assert "A change" not in hands.text("heading"), faces
        hands.press("Done")
    assert saved(design).tables == (shipped,)


def test_a_form_of_the_stepper_rolls_the_dice_in_a_number():
    designing(game="konsei")
    stepper = zk.Stepper(zk.start("design.yaml", seed=1))
    hands = Hands(stepper)
    hands.press("GM")
    hands.press("Add a unit")
    add = next(label(node) for node, _ in hands.elements if node[1].get("type") == "submit")
    hands.press(add, {"template": "rabble", "zone": "Well", "count": "1d2+10"})
    assert re.search(r"rolls 1d2\+10.*: 1[12]\.", stepper.battle.log.in_full())


@pytest.mark.slow
def test_a_table_is_pasted_and_changed_in_a_browser(lab):
    lab.run('import zonekit as zk\ndesign = zk.Designer(zk.recipe("standard", seed=1), file="a.yaml")\ndesign')
    designer = Widget(lab)
    designer.press("Goals")
    designer.choose("Add a table", "Paste it")
    designer.field("The table's text").fill(FEN.replace("3 Forest", "3\t<b>Crows</b> wheel."))
    designer.press("Add the table")
    designer.shows("<b>Crows</b> wheel.")
    designer.press("Entry 1-2")
    designer.choose("Add a change, or a roll on a table", "spawn")
    designer.choose("Template", "rabble")
    designer.type("How many each time", "1d6+1")
    entries = zk.load(lab.folder / "a.yaml").stated("tables")[0]["entries"]
    assert entries["1-2"] == {"spawn": "rabble", "count": "1d6+1", "side": "enemies"}


def test_an_objective_of_several_parts_is_made_changed_and_taken_apart():
    design, hands = designing(game="konsei")
    hands.set("Add an objective", "capture")
    hands.press("Add the objective", {"capture": ["Oni"], "by_round": "5"})
    hands.press("Allies: Take Oni alive by round 5")
    hands.set("It also needs this", "reach")
    hands.press("Add it", {"reach": "Yard"})
    hands.set("Zone", "Well")
    (goal,) = saved(design).objectives
    assert (goal.by_round, [part.capture or part.reach for part in goal.all]) == (5, [("Oni",), "Well"])
    hands.press("Remove Take somebody alive")
    assert (saved(design).objectives[0].reach, saved(design).objectives[0].by_round) == ("Well", 5)


def test_a_trigger_takes_its_details_with_it_and_may_be_a_broken_gate():
    design, hands = designing("events: [{when: {wounded: Oni, to: 1}, withdraw: Oni}]", game="konsei")
    gated = design.encounter.with_gimmick("Road -- Yard", "gate")
    zk.save(gated, "design.yaml")
    hands = Hands(design := zk.Designer("design.yaml"))
    hands.press("Goals")
    hands.press("When Oni is down to 1 Wound: Oni withdraws.")
    hands.set("Or when this is broken or ends", "gate")
    assert "How far" not in hands.text()
    battle = zk.start(saved(design))
    assert "Oni withdraws" in repr(battle.do("remove gimmick", gimmick="Gate between Road and Yard"))


def test_an_event_may_only_be_read_aloud():
    design, hands = designing(game="konsei")
    hands.set("Add an event", "aloud")
    hands.press("Add the event", {"To read aloud": "A bell.", "round": "2"})
    assert (saved(design).events[0].description, saved(design).events[0].do) == ("A bell.", ())


def test_the_players_window_keeps_the_story_of_a_busy_lull():
    arrivals = [{"name": name, "rank": "elite", "zone": "Well"} for name in ("Ox", "Horse")]
    fight = designing(game="konsei")[0].encounter.with_event(round=2, description="A bell.", add_unit=arrivals)
    battle = zk.start(fight)
    while battle.round == 1:
        battle.do("pass" if battle.turn else "proceed")
    assert "A bell." in repr(players.words(battle.scene("players"), battle.log_for("players"))[-1])
