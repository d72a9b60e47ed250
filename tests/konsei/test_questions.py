"""Stopping for real dice and for choices."""

import re

import pytest

import zonekit as zk
from tests.konsei.fields import AF, ally, card, field, foe, has, rest, row, unit, where, wounds
from zonekit.play.actions import Refused


def at_the_table(b, *, typed=(), played=()):
    b.seats.dice |= dict.fromkeys(typed, "typed")
    b.seats.played |= dict.fromkeys(played, "gm")
    return b


def asked():
    b = at_the_table(row(ally(courage=2), foe(zone="A", energy=1)), typed=["allies"])
    b.do("attack", "Aki", "Oni")
    return b


@pytest.mark.parametrize(
    ("answer", "left"),
    [
        ({"first": 8, "second": 4}, 3),
        ({"first": 8, "second": 2}, 4),
        ({"first": 8, "second": 2, "bonus": 2}, 3),
        ({"first": 6, "second": 6}, 2),
        ({"first": 0, "second": 2}, 3),
        ({"first": 0, "second": 10}, 2),
        ({"total": 14}, 3),
        ({"total": 14, "double": True}, 2),
        ({"total": 12}, 4),
        ({"result": "pass"}, 3),
        ({"result": "fail"}, 4),
    ],
)
def test_a_roll_is_typed_as_dice_a_total_or_a_result(answer, left):
    b = asked()
    assert b.questions[0].text == "Aki, attack: 2d10 +2 against 14." and wounds(b, "Oni") == 4
    b.answer(answer)
    assert wounds(b, "Oni") == left and not b.questions


@pytest.mark.parametrize("answer", [{"first": 11, "second": 1}, {"first": 3}, {"total": "many"}, {"result": "maybe"}])
def test_a_senseless_answer_is_refused_and_the_question_stays(answer):
    b = asked()
    with pytest.raises(Refused):
        b.answer(answer)
    b.answer({"result": "fail", "double": True})
    assert has(b, "Aki", "defenseless")


def test_a_modifier_goes_on_dice_that_are_left_to_be_rolled():
    b = asked()
    first, second, total = map(int, re.search(r"(\d+) \+ (\d+) \+ 5 = (\d+)", repr(b.answer({"bonus": 3}))).groups())
    assert total == first + second + 5


def test_each_roll_of_a_technique_names_its_target():
    b = at_the_table(row(foe(zone="A", energy=1), foe("Imp", "A", energy=1)), typed=["allies"])
    b.do("other", name="Sweep", roll="attack", targets=["Oni", "Imp"], wounds=1)
    assert "Sweep on Oni" in b.questions[0].text
    b.answer({"result": "fail"})
    assert "Sweep on Imp" in b.questions[0].text


def defending():
    b = at_the_table(row(foe(zone="A")), typed=["allies", "enemies"], played=["enemies"])
    b.do("attack", "Aki", "Oni")
    b.answer({"result": "pass"})
    assert "hit on 14 or more" in b.questions[0].text
    b.answer("Defend")
    return b


def test_a_defence_against_a_pass_asks_for_the_total():
    b = defending()
    with pytest.raises(Refused, match="14 or more"):
        b.answer({"total": 13})
    b.answer({"total": 19})
    assert b.questions[0].text.endswith("against 19.")
    b.answer({"total": 18})
    assert wounds(b, "Oni") == 3


def test_a_total_that_is_left_empty_is_one_that_hits():
    b = defending()
    assert "rolled from those that make a hit" in repr(b.answer({}))
    assert 14 <= int(re.search(r"against (\d+)", b.questions[0].text)[1]) <= 19


@pytest.mark.parametrize(("total", "spotted"), [(11, True), (10, False)])
def test_a_search_asks_for_the_total_that_a_trap_depends_on(total, spotted):
    b = at_the_table(row(foe(), zones={"B": ["pit"]}), typed=["allies"])
    b.do("search", "Aki", "B")
    b.answer({"result": "fail"})
    b.answer({"total": total})
    assert bool(card(b, "B", "players").marks) == spotted


def test_a_lulls_saves_come_on_one_form():
    b = row(ally(), ally("Kaze", "B", conditions=["poison"]), zones={"A": ["spiritual taint"]})
    while b.turn:
        rest(b)
    at_the_table(b, typed=["allies"]).do("proceed")
    assert [question.unit for question in b.questions] == ["Aki", "Kaze"]
    b.answer({"result": "fail"}, {"result": "fail"})
    assert has(b, "Aki", "fear") and wounds(b, "Kaze") == 2 and b.round == 2


def test_a_single_die_is_typed_too():
    b = at_the_table(field(ally(zone=AF, weapon="bow"), ally("Kaze", "Core"), foe(zone="Core")), typed=["allies"])
    b.do("attack", "Aki", "Oni")
    b.answer({"result": "fail"})
    b.answer({"face": 3})
    assert wounds(b, "Kaze") == 2


def test_fate_then_a_defence_with_a_save_and_a_reload_between_each(tmp_path):
    b = at_the_table(row(foe(zone="A")), typed=["allies", "enemies"], played=["allies", "enemies"])
    b.do("attack", "Aki", "Oni")
    for word, answer in (
        ("attack", {"first": 9, "second": 4}),
        ("Fate", "Spend Fate"),
        ("Defend", "Defend"),
        ("defence", {"total": 13}),
    ):
        zk.save(b, tmp_path / "battle.json")
        b = zk.load(tmp_path / "battle.json")
        assert word in b.questions[0].text
        b.answer(answer)
    assert (wounds(b, "Oni"), unit(b, "Oni").energy, unit(b, "Aki").fate, b.questions) == (3, 8, 0, ())


def test_the_blockading_side_is_asked_for_its_blocker():
    b = at_the_table(row(ally(), ally("Kaze", "B"), zones={"B": ["narrow path cap 3"]}), played=["allies"])
    b.do("move", "Aki", "B")
    assert set(b.questions[0].options) == {"Aki", "Kaze"} and b.scene().zones
    b.answer("kaze")
    assert card(b, "B").badges == ("blocker: Kaze",)


def test_a_yoma_is_asked_at_a_barrier_and_the_question_can_be_undone():
    b = at_the_table(row(foe(tags=["yoma"], energy=12), zones={"D": ["barrier"]}), played=["enemies"])
    b.do("move", "Oni", "D")
    b.undo()
    assert unit(b, "Oni").energy == 12 and not b.questions
    b.do("move", "Oni", "D")
    b.answer("Take 2 Wounds")
    assert (where(b, "Oni"), wounds(b, "Oni")) == ("D", 2)
