import re
from pathlib import Path

import pytest

import zonekit as zk
from tests.l5r.fields import ally, begun, foe
from tests.widgets.hands import CASES, Hands, words

pytestmark = pytest.mark.usefixtures("folder")

YARD = {
    "title": "The Yard",
    "zones": [{"name": "Gate"}, {"name": "Yard"}, {"name": "Hall"}, {"name": "Cellar", "hidden": True}],
    "links": ["Gate -- Yard", "Yard -- Hall", "Hall -- Cellar"],
    "units": [
        {"name": "Aki", "rank": "lord", "side": "allies", "zone": "Gate", "attack": 2, "energy": 14, "wounds": 4},
        {"name": "Spears", "rank": "minion", "side": "allies", "zone": "Gate", "commander": "Aki"},
        {"name": "Oni", "rank": "elite", "side": "enemies", "zone": "Gate", "defense": 13, "wounds": 4, "energy": 6},
    ],
    "objectives": [{"side": "allies", "defeat": "Oni"}],
}


def playing(seat="", encounter=YARD, file="fight.json"):
    stepper = zk.Stepper(zk.start(encounter, seed=1), file=file)
    hands = Hands(stepper)
    if seat:
        hands.set("Allies played by", seat)
    return stepper, hands


def token(stepper, name):
    return next(unit for unit in stepper.battle.scene().units if unit.name == name)


@pytest.mark.parametrize("name", ["mountain-combat", "bridge-duel", "river-crossing"])
def test_the_buttons_play_the_same_battle_as_the_code(name):
    stepper, hands = playing(encounter=name)
    while "Next round" in hands.buttons:
        hands.press("Next round")
    battle = zk.start(name, seed=1)
    assert str(battle.play_out()) in hands.text("card")
    assert stepper.battle.log == battle.log == zk.load("fight.json").log


def test_the_map_marks_costs_and_chances_and_a_click_does_it():
    stepper, hands = playing()
    assert not hands.map.overlay.zones
    hands.press("Play this turn myself")
    # 2d10 + 2 against 13 needs 11 or more, which 55 of the 100 rolls give.
    assert hands.map.overlay.tokens["Oni"].label == "2 Energy · 55%"
    assert [name for name, marker in hands.map.overlay.zones.items() if marker.tone == "good"] == ["Yard"]
    hands.click("zone", "Hall")
    assert "not adjacent" in hands.text("page")
    assert stepper.battle.position == 0
    hands.click("zone", "Yard")
    assert token(stepper, "Aki").zone == "Yard"
    assert "Gate" in hands.map.overlay.zones  # the rest of the turn is the GM's too


def test_a_commanders_turn_can_move_its_squad():
    stepper, hands = playing("gm rolled")
    hands.click("token", "Spears")
    hands.click("zone", "Yard")
    assert (token(stepper, "Spears").zone, token(stepper, "Aki").zone) == ("Yard", "Gate")


@pytest.mark.parametrize(
    ("way", "typed", "wounds"),
    [
        ("The dice", {"First die": "6", "Second die": "5"}, 3),
        ("The dice", {"First die": "6", "Second die": "4"}, 4),
        ("A total", {"0 total": "13"}, 3),
        ("A total", {"0 total": "14", "A double": True}, 2),
        ("Pass or fail", {"Result": "pass"}, 3),
        ("Pass or fail", {"Result": "fail"}, 4),
    ],
)
def test_dice_are_typed_in_three_ways(way, typed, wounds):
    stepper, hands = playing("gm typed", YARD | {"house_rules": {"defend_bonus": 0}})  # so that it takes a plain hit
    hands.click("token", "Oni")
    hands.press(way)
    hands.press("Enter", typed)
    if "what was the total" in hands.text("page"):  # for the Oni's defence
        hands.press("Enter", {"0 total": "13"})
    while stepper.battle.questions:
        hands.press(stepper.battle.questions[0].options[0])
    assert token(stepper, "Oni").wounds == (wounds, 4)


def test_a_bad_die_is_refused_and_the_question_stays():
    stepper, hands = playing("gm typed")
    hands.click("token", "Oni")
    for typed, told in (({"First die": "11", "Second die": "1"}, "10 at most"), ({"First die": "3"}, "Second die")):
        hands.press("Enter", typed, refused=True)
        assert told in hands.error
    assert stepper.battle.questions


def test_a_lulls_saves_go_on_one_form_and_an_empty_one_is_rolled():
    tainted = zk.start(YARD).encounter.with_gimmick("Gate", "spiritual taint").with_unit("Oni", zone="Hall", energy=0)
    stepper, hands = playing("gm typed", tainted)
    hands.press("Pass")
    while not stepper.battle.questions:
        hands.press("Next action")
    assert [question.unit for question in stepper.battle.questions] == ["Aki", "Spears"]
    hands.press("Enter", {"0 first": "1", "0 second": "2"})
    assert stepper.battle.round == 2
    assert "fear" in " ".join(token(stepper, "Aki").conditions).lower()
    assert [entry.kind for entry in stepper.battle.log if entry.text.startswith("Spears,")] == ["roll"]


def test_a_players_choice_is_asked():
    lucky = zk.start(YARD).encounter.with_unit("Aki", fate=2)
    stepper, hands = playing("gm typed", lucky)
    hands.click("token", "Oni")
    hands.press("Enter", {"First die": "6", "Second die": "4"})
    (question,) = stepper.battle.questions
    assert "Fate" in question.text
    assert set(question.options) <= set(hands.buttons)


def test_a_double_click_does_not_answer_the_next_question():
    stepper, hands = playing("gm typed")
    hands.click("token", "Oni")
    _, form = hands.find("Enter", "button")
    hands.press("Enter", {"First die": "1", "Second die": "2"})
    hands.click("token", "Oni")
    hands.send(form, {"0 first": "1", "0 second": "2"})
    assert stepper.battle.questions


def test_an_other_action_runs_the_count_and_can_be_used_again():
    stepper, hands = playing("gm rolled")
    hands.press("Other action…")
    hands.press("Do it", {"Name": "Moon Cut", "Energy": "1", "Roll": "none", "Wounds": "1", "targets": ["Oni"]})
    hands.press("Other action…")
    hands.press("Moon Cut")
    hands.press("Do it", {"targets": ["Oni"]})
    assert (token(stepper, "Aki").energy, token(stepper, "Oni").wounds) == ((12, 14), (2, 4))


def test_an_other_action_comes_back_as_it_was_typed():
    stepper, hands = playing("gm rolled")
    hands.press("Other action…")
    typed = {"Name": "Glare", "Roll": "wisdom", "Target number": "15", "Wounds": "", "Condition": "fear"}
    hands.press("Do it", {**typed, "targets": ["Oni"]})
    hands.press("Other action…")
    hands.press("Glare")
    assert not hands.find("Wounds", "input")[0][1]["placeholder"]
    hands.press("Do it", refused=True)
    assert "target" in hands.error
    hands.press("Do it", {"targets": ["Oni"]})
    first, second = (step.attempt.action for step in stepper.battle.steps[-2:])
    assert first == second and second.options["target"] == 15 and "wounds" not in second.options


def test_a_healing_technique_only_heals():
    stepper, hands = playing("gm rolled", zk.start(YARD).encounter.with_unit("Aki", wounds_left=1))
    hands.press("Other action…")
    hands.press("Do it", {"Wounds restored": "2", "targets": ["Aki"]})
    assert token(stepper, "Aki").wounds == (3, 4)


def test_a_d10s_zero_is_ten_and_a_modifier_needs_no_dice():
    _, hands = playing("gm typed", zk.start(YARD).encounter.with_unit("Oni", energy=1).with_unit("Aki", fate=0))
    hands.click("token", "Oni")
    hands.press("Enter", {"First die": "0", "Second die": "1"})
    assert "10 + 1 + 2 = 13" in hands.text("log")
    hands.press("Back")
    hands.click("token", "Oni")
    hands.press("Enter", {"Extra modifier": "+3"})
    assert re.search(r"\d+ \+ \d+ \+ 5 = ", hands.text("log"))


@pytest.mark.parametrize("play_on", [False, True])
def test_wounds_set_after_the_end_restart_the_fight_only_if_asked(play_on):
    stepper, hands = playing()
    for name in ("GM", "End the battle", "Do it", "GM", "Set Wounds, Energy …"):
        hands.press(name)
    hands.press("Do it", {"Unit": "Aki", "Wounds left": "2", "play_on": play_on})
    assert token(stepper, "Aki").wounds == (2, 4)
    assert (stepper.battle.outcome is None) == ("not over after all" in hands.text("log")) == play_on


def test_a_turn_that_is_taken_over_outlasts_a_typed_roll():
    _, hands = playing("tactics typed", zk.start(YARD).encounter.with_unit("Aki", fate=0))
    hands.press("Play this turn myself")
    hands.click("token", "Oni")
    hands.press("Enter", {"First die": "1", "Second die": "2"})
    assert "End the breath" in hands.buttons


def test_lines_that_begin_alike_can_be_told_apart():
    _, hands = playing("gm rolled")
    for note in ("Rain", "Snow", "Hail"):
        hands.set("Step", "0")
        hands.press("GM")
        hands.press("Write a note")
        hands.press("Do it", {"Note": note})
    _, rain, snow = map(words, hands.find("Lines", "select")[0][2:])
    assert "Rain" in rain and "Snow" in snow


def test_a_click_that_cannot_be_taken_says_why():
    _, hands = playing("gm typed")
    hands.press("Other action…")
    hands.click("zone", "Yard")
    assert "no place for Yard" in hands.text("notice")
    hands.press("Cancel")
    hands.click("token", "Oni")
    hands.click("zone", "Yard")
    assert "Answer the question first" in hands.text("notice")
    hands.press("GM")
    assert "A question is waiting" in hands.text("page")


def test_a_click_on_the_map_answers_a_question_that_names_it():
    stepper = zk.Stepper(begun(ally(), foe(zone="E")))
    hands = Hands(stepper)
    hands.set("Allies played by", "gm typed")
    stepper.battle.do("march", "Aya", "B", check=True)
    stepper.battle.answer({"result": "pass"})
    hands.click("zone", "C")
    assert token(stepper, "Aya").zone == "C"


def mass_battle():
    stepper = zk.Stepper(begun(ally(), ally("Bo", "B"), foe(zone="B")))
    return stepper, Hands(stepper)


def test_the_heading_and_the_ring_follow_the_leader_who_is_acting():
    _, hands = mass_battle()
    hands.press("Players' window")
    hands.press("Play this turn myself")
    hands.set("Acting", "Bo")
    assert hands.map.scene.turn == "Bo"
    assert "Bo's turn" in hands.text("card") and "Bo's turn" in hands.panel._players
    assert hands.map.overlay.zones["C"].label == "5 panic"
    assert "March to C 5 panic" in hands.text("list")
    hands.click("zone", "C")
    assert "End the turn" in hands.buttons  # it is still the GM's


def test_choices_are_not_called_rolls():
    stepper, hands = mass_battle()
    for side in ("Allies", "Enemies"):
        hands.set(f"{side} played by", "gm rolled")
    while not stepper.battle.questions:
        hands.press("End the turn" if stepper.battle.turn else "End the round")
    assert hands.text("heading") == "2 choices"
    assert "roll" not in hands.text("page")


def test_the_gms_changes_are_logged_and_undone():
    stepper, hands = playing()
    before = stepper.battle.scene()
    hands.click("token", "Oni")
    hands.press(next(button for button in hands.buttons if button.startswith("Set Wounds")))
    hands.press("Do it", {"Wounds left": "1"})
    hands.press("GM")
    hands.press("Write a note")
    hands.press("Do it", {"Note": "<b>It roars</b>"})
    assert token(stepper, "Oni").wounds == (1, 4)
    assert "<b>It roars</b>" in hands.text("log")
    hands.press("Back")
    hands.press("Back")
    assert stepper.battle.scene() == before


@pytest.mark.parametrize("case", ["bridge.yaml", "ford.yaml"])
def test_every_gm_form_and_every_card_opens(case):
    stepper, hands = playing("gm rolled", CASES / case)
    for form in stepper.battle.state.forms():
        hands.press("GM")
        hands.press(form.title)
        assert all(blank.label in hands.text("page") for blank in form.blanks)
    hands.press("Play")
    for unit in stepper.battle.scene().units:
        hands.click("token", unit.name)
        assert not hands.error


def test_one_unit_can_be_played_by_hand():
    stepper, hands = playing()
    hands.press("Table")
    hands.press("Me", at=2)
    hands.press("Next round")
    assert [question.unit for question in stepper.battle.questions] == ["Oni"]  # will it defend?
    assert "Next round" not in hands.buttons


def test_another_line_can_be_tried_and_the_first_taken_up_again():
    stepper, hands = playing()
    hands.press("Next round")
    first = stepper.battle.log
    hands.set("Step", "0")
    hands.press("Forward")
    hands.press("Back")
    assert stepper.battle.shelf == []
    hands.press("Play this turn myself")
    hands.press("Pass")
    assert "is kept" in hands.text("notice")
    stepper, hands = playing()
    hands.set("Lines", "0")
    assert stepper.battle.log == first


def test_auto_play_waits_for_a_person():
    stepper, hands = playing(encounter=zk.start(YARD).encounter.with_unit("Oni", zone="Hall"))
    hands.set("Enemies played by", "gm rolled")
    hands.press("Auto-play")
    while clocks := [node for node, _ in hands.elements if "data-after" in node[1]]:
        hands.send(clocks[0])
    assert stepper.battle.position > 0
    assert stepper.battle.waiting
    assert "Pause" in hands.buttons


def test_running_the_cell_again_resumes_in_the_middle_of_a_roll():
    _, hands = playing("gm typed")
    hands.click("token", "Oni")
    stepper, hands = playing()
    assert "Carrying on from fight.json" in hands.text("notice")
    hands.press("Enter", {"First die": "6", "Second die": "5"})
    played = stepper.battle.log
    stepper, hands = playing()
    hands.press("Start over")
    assert stepper.battle.position == zk.load("fight.json").position == 0
    assert zk.load("earlier/fight.json").log == played


def test_a_battle_that_was_never_begun_follows_the_design():
    playing()
    stepper, _ = playing(encounter={**YARD, "title": "Changed"})
    assert stepper.battle.encounter.title == "Changed"


def test_a_file_of_another_kind_is_refused_and_left_alone():
    text = zk.save(YARD, "fight.json").read_bytes()
    with pytest.raises(zk.EncounterError, match="not a saved battle"):
        playing()
    assert Path("fight.json").read_bytes() == text


def test_a_save_that_fails_is_shown_and_play_goes_on():
    stepper, hands = playing(file="saves/fight.json")
    Path("saves").rename("moved")
    Path("saves").write_bytes(b"")
    hands.press("Next action", refused=True)
    assert "Not saved" in hands.text("top")
    hands.press("Save", refused=True)
    hands.press("Save", {"file": "safe"}, at=1)
    assert zk.load("safe.json").position == stepper.battle.position == 1


def test_the_party_is_written_back_with_its_wounds():
    stepper, hands = playing()
    stepper.battle.do("set", unit="Aki", wounds=1)
    hands.press("Save")
    hands.press("Save the party")
    following = zk.start(zk.recipe("standard", party="party.yaml", seed=1))
    assert next(unit.wounds for unit in following.scene().units if unit.name == "Aki") == (1, 4)


def test_the_players_window_is_sent_the_same_with_and_without_the_secrets():
    sent, bridge = [], zk.load(CASES / "bridge.yaml")
    for design in (bridge, bridge.without_gimmick("East Bank", "pit").with_zone("East Bank", gm_notes=None)):
        _, hands = playing(encounter=design, file=None)
        assert hands.panel._players == ""
        hands.press("Players' window")
        sent.append(hands.panel._players + hands.panel._players_landscape)
    assert sent[0] == sent[1]
    assert "Genzaburo" in sent[0]


def test_the_players_window_follows_a_drag_unless_the_zone_is_a_secret():
    _, hands = playing()
    hands.press("Players' window")
    opening = hands.panel._players
    hands.drag("Cellar", (6, 3))
    assert hands.panel._players == opening
    hands.drag("Yard", (1, 3))
    _, stated = playing(encounter=zk.start(YARD).encounter.with_zone("Yard", position=[1, 3]), file="other.json")
    stated.press("Players' window")
    assert opening != hands.panel._players == stated.panel._players


def test_a_form_that_offers_events_says_what_each_does():
    _, hands = playing(encounter=zk.load(CASES / "tavern.yaml").with_event(add_aspect="On fire", target="Taproom"))
    hands.press("GM")
    hands.press("Make an event happen now")
    assert "Event 1. When the GM says: Taproom gains “On fire”." in hands.text("hint")


def test_a_default_that_has_changed_since_a_save_is_no_change_of_design():
    Path("old.json").write_bytes((CASES.parent / "builders" / "format-1" / "battle.json").read_bytes())
    design = zk.save(zk.load("old.json").encounter, "design.yaml")
    assert "has changed" not in Hands(zk.Stepper(design, file="old.json")).text("notice")
    edited = zk.load(design).with_details(title="Another")
    assert "The design has changed" in Hands(zk.Stepper(edited, file="old.json")).text("notice")


def test_a_mob_shows_its_chance_like_any_other_target():
    rabble = {"name": "Rabble", "rank": "mob", "side": "enemies", "zone": "Gate"}
    _, hands = playing("gm typed", YARD | {"units": [*YARD["units"], rabble]})
    assert hands.map.overlay.tokens["Rabble"].label == "2 Energy · 100%"
