"""Stopping for real dice and for choices."""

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
