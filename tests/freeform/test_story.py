"""Dice, clocks, triggers and tables, on the manual's own example."""

import re
from pathlib import Path

import pytest

import zonekit as zk
from tests.freeform.test_playing import token
from tests.widgets.hands import Hands
from zonekit.builders.loading import build
from zonekit.files.reader import parse
from zonekit.model.findings import EncounterError
from zonekit.model.stated import Stated
from zonekit.play.actions import Refused

PAGE = (Path(__file__).parents[2] / "docs" / "freeform.md").read_text(encoding="utf-8")
HOUSE = build(Stated(parse(re.findall("```yaml\n(.*?)```", PAGE, re.DOTALL)[1]).data))


def next_round(battle, *dice):
    while battle.turn:
        battle.do("pass")
    battle.do("proceed", dice=list(dice))


def heard(battle):
    return " ".join(each.text for each in battle.log_for("players"))


def marked(battle, name):
    return token(battle, name).tracks[0].value


def test_the_seed_settles_boxes_at_the_start():
    boxes = [HOUSE.with_details(seed=seed).unit("Porter").tracks["stress"] for seed in (*range(15), 0)]
    assert {*boxes} == {4, 5, 6} and boxes[0] == boxes[-1]


@pytest.mark.parametrize(
    ("dice", "holds"),
    [
        ([3], lambda it: it.state.board.named["Hall"].aspects == ("Smoke",)),
        ([4, 1], lambda it: (marked(it, "Porter"), marked(it, "Wren")) == (1, 0)),
        ([5, 2], lambda it: [each.zone for each in it.scene("players").units if each.side == "wild"] == ["Hall"] * 2),
        ([6], lambda it: it.scene().clocks[1].filled == 1 and "A board creaks." in heard(it)),
    ],
)
def test_an_entry_takes_the_target_of_the_roll(dice, holds, folder):
    battle = zk.start(HOUSE)
    next_round(battle, *dice)
    assert holds(battle)
    assert not re.search("(?i)alarm|trouble|watch", heard(battle) + str(battle.scene("players")))
    zk.save(battle, "battle.json")
    assert holds(zk.load("battle.json"))
    battle.undo()
    assert not holds(battle)


def test_the_gm_rolls_for_a_unit_with_typed_dice():
    battle = zk.start(HOUSE.with_details(tables=[*HOUSE.stated("tables"), {"name": "talk", "entries": ["Hm.", "Ha!"]}]))
    with pytest.raises(Refused, match="names no target"):
        battle.do("table", "trouble")
    battle.do("table", "talk", dice=[2])
    assert heard(battle).endswith("Ha!")
    battle.seats.dice["enemies"] = "typed"
    battle.do("table", table="trouble", target="wren")
    battle.answer({"sum": 5})
    battle.answer({"sum": 1})
    assert token(battle, "Rat").zone == "Street"


def test_a_passage_too_long_for_an_aspect_is_read_aloud():
    battle = zk.start(HOUSE.with_details(tables=[{"name": "trouble", "entries": ["Rain falls. " * 20, "none"]}]))
    next_round(battle, 1)
    assert "Rain falls." in heard(battle) and not battle.state.board.named["Hall"].aspects


def test_a_wild_creature_has_its_turn_and_the_gms_dice_are_rolled():
    battle = zk.start(HOUSE)
    battle.do("add unit", name="Hound", side="wild", zone="Hall", initiative="d6+9", tracks="hp 2d4", dice=[1, 2, 3])
    battle.do("mark", "Hound", "hp", boxes="1d8", dice=[8])
    assert (marked(battle, "Hound"), token(battle, "Hound", "players").tracks) == (5, ())
    battle.do("pass")
    assert battle.turn == ("wild", "Hound")


@pytest.mark.parametrize(("when", "safe"), [({"to": "half"}, 2), ({"to": 1}, 3), ({"to": 0, "track": "Stress"}, 4)])
def test_a_trigger_counts_the_boxes_that_are_left(when, safe):
    design = HOUSE.with_unit("Porter", tracks={"stress": 5}).with_event(1, when={"wounded": "Porter", **when})
    battle = zk.start(design.with_unit("Porter", name="Clerk"))
    battle.do("mark", "Clerk", "stress", boxes=safe)
    assert "shouts" not in heard(battle)
    battle.do("mark", "Clerk", "stress")
    assert "shouts" in heard(battle) and battle.scene().clocks[1].filled == 2


def test_a_goal_follows_its_clock_and_is_as_secret():
    battle = zk.start(HOUSE.with_event(when={"full": "Alarm"}, add_aspect="Lit", target="Street", hidden=False))
    before = battle.scene("players")
    battle.do("clock", "Alarm", filled=3)
    assert (battle.scene("players"), heard(battle)) == (before, heard(zk.start(HOUSE)))
    battle.do("clock", "Crack the safe", filled=6)
    battle.do("reveal", secret="Clock: Alarm")
    goals = [(goal.text, goal.progress, goal.met) for goal in battle.scene("players").goals]
    assert goals == [("Fill the clock “Crack the safe”", "6 of 6", True), ("Call the watch", "3 of 4", False)]
    battle.do("clock", "Alarm", filled=4)
    assert battle.state.board.named["Street"].aspects == ("Lit",) and not battle.outcome


def test_check_trusts_the_gm_to_tick_and_to_roll():
    assert not zk.check(HOUSE) and not zk.check(HOUSE.with_details(events=None))
    assert "is full at 4" in str(zk.check(HOUSE.with_objective(clock="Alarm", to=5)))
    assert "Wren has no such track" in str(zk.check(HOUSE.with_event(when={"wounded": "Wren", "track": "hp"})))
    assert 'a track "hp"' in str(zk.check(HOUSE.with_event(round=2, mark="hp", target="Wren")))
    with pytest.raises(EncounterError, match="Add `target` beside `roll`"):
        HOUSE.with_event(0, target=None)


def test_the_designer_has_a_form_for_each(folder):
    hands = Hands(zk.Designer(HOUSE))
    hands.press("Goals")
    hands.set("Add an event", "mark")
    hands.press(
        "Add the event", {"Track": "stress", "Boxes": "-1d2", "Of": "Hall", "Or when this clock is full": "Alarm"}
    )
    assert "When the clock “Alarm” is full: Everyone in Hall clears 1d2 stress." in hands.buttons
    hands.press("When Porter has half its boxes left: The clock “Alarm” advances by 2. The porter shouts for help.")
    hands.set("How far", "1")
    hands.set("Or when this unit's boxes run down", "Wren")
    assert "When Wren has 1 box left" in hands.text()
    hands.set("At the start of round", "3")
    assert "Round 3: The clock" in hands.text()
