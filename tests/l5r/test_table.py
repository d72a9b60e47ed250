"""Typed dice, questions, and what the GM may do outside the rules."""

import pytest

import zonekit as zk
from tests.l5r.fields import act, allies, ally, begun, cohort, end_round, enemies, foe, momentum, opening
from zonekit.games.l5r.commands.running import COMMANDS
from zonekit.play.actions import Refused


def typing(**more):
    battle = begun(**more)
    battle.seats.dice["allies"] = "typed"
    battle.do("attack", "Aya", "Ren")
    return battle


@pytest.mark.parametrize(
    ("answer", "dealt", "suffered"),
    [
        ({"successes": "4", "strife": 1}, 4, 1),
        ({"successes": 0}, 0, 0),
        ({"ring": "6, 1 ５ 4", "skill": "8 2"}, 4, 2),
        ({"ring": [5, 5, 1], "skill": [1, 1]}, 2, 0),
        ({"result": "Pass"}, 2, 0),
        ({"result": "fail"}, 0, 0),
    ],
)
def test_dice_may_be_typed_in(answer, dealt, suffered):
    battle = typing(zones={"A": "cliff"})
    assert "Tactics at TN 2. Roll 3 ring dice and 2 skill dice" in battle.questions[0].text
    battle.answer(answer)
    assert (enemies(battle).casualties, allies(battle).casualties) == (dealt, suffered)


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        ({"ring": "6 1 1", "skill": "1 1"}, "ring die is missing"),
        ({"ring": "1 1 1 1", "skill": "1 1"}, "too many ring dice"),
        ({"ring": "7 1 1", "skill": "1 1"}, 'cannot show "7"'),
        ({"successes": "lots"}, "as a whole number"),
        ({"successes": -1}, "from 0 to 99"),
        ({"result": "maybe"}, "pass or fail"),
    ],
)
def test_a_mistyped_roll_is_asked_again(answer, why):
    battle = typing()
    with pytest.raises(Refused, match=why):
        battle.answer(answer)
    assert battle.questions and enemies(battle).casualties == 0


def test_a_battle_saved_at_a_question_resumes(tmp_path):
    zk.save(typing(), tmp_path / "battle.json")
    battle = zk.load(tmp_path / "battle.json")
    battle.answer({"successes": 3})
    assert enemies(battle).casualties == 3


def test_a_gm_is_asked_who_goes_first_and_for_both_objectives_at_once():
    battle = opening()
    battle.seats.played |= {"allies": "gm", "enemies": "gm"}
    battle.do("proceed")
    battle.answer("enemies")
    assert [question.side for question in battle.questions] == ["allies", "enemies"]
    battle.answer("draw them in", "Cut Off the Head (Aya)")
    assert (battle.turn.side, allies(battle).objective.kind, enemies(battle).objective.target) == (
        "enemies",
        "draw them in",
        "Aya",
    )


def test_a_modifier_changes_the_quote_and_one_check():
    battle = begun()
    battle.do("modifier", "Aya", tn=2, successes=1)
    quote = battle.quote("attack", "Aya", "Ren")
    assert (quote.target, quote.chance) == (4, zk.l5r.chance(3, 2, 3))
    act(battle, "attack", "Aya", "Ren", successes=3)
    end_round(battle)
    assert (enemies(battle).casualties, battle.quote("attack", "Aya", "Ren").target) == (2, 2)


@pytest.mark.parametrize(("dice", "result"), [([5, 5, 1, 1, 1], (3, 4, 2)), ([5, 1, 1, 1, 1], (0, 0, 0))])
def test_another_action_takes_the_turns_action(dice, result):
    battle = begun()
    battle.do("other", "Aya", "Ren", name="Fire arrows", tn=2, casualties=3, panic=4, momentum=2, dice=dice)
    assert (enemies(battle).casualties, enemies(battle).panic, momentum(allies(battle))) == result
    with pytest.raises(Refused, match="already acted"):
        battle.do("other", "Aya", name="Again")
    battle.do("other", "Ren", name="A shout", panic=1, free=True)
    assert (allies(battle).panic, battle.turn.unit) == (1, "Aya")


LATE_PANIC = {"round": 9, "panic": 6, "side": "enemies"}
RULED = {
    "other": ({"unit": "Aya", "name": "Prayer", "panic": 2}, lambda it: enemies(it).panic == 2),
    "tracks": ({"side": "allies", "casualties": 7, "momentum": 2}, lambda it: allies(it).casualties == 7),
    "modifier": ({"tn": 1}, lambda it: cohort(it).tn_shift == 1),
    "objective": (
        {"side": "allies", "pursue": "Cut Off the Head", "unit": "ren"},
        lambda it: allies(it).objective.target,
    ),
    "place": ({"unit": "Aya", "zone": "D"}, lambda it: (cohort(it).zone, allies(it).panic) == ("D", 0)),
    "add leader": (ally("Bun", "b", template="general"), lambda it: cohort(it, "Bun").leader.survival == 3),
    "condition": ({"unit": "Aya", "becomes": "dead"}, lambda it: (allies(it).panic, it.turn.unit) == (10, "Ren")),
    "reveal": ({"secret": "E"}, lambda it: len(it.scene("players").zones) == 5),
    "change zone": ({"zone": "A", "feature": "swamp"}, lambda it: it.quote("reinforce", "Aya").target == 4),
    "add zone": ({"name": "Raft", "adjacent": ["A"]}, lambda it: it.quote("move", "Aya", "Raft").allowed),
    "link": ({"zone": "A", "to": "B", "becomes": "cut"}, lambda it: not it.quote("move", "Aya", "B").allowed),
    "clock": ({"clock": "dusk", "filled": 3}, lambda it: it.scene().clocks[0].filled == 3),
    "table": ({"table": "luck", "side": "enemies", "dice": [2]}, lambda it: enemies(it).panic == 4),
    "event": ({"event": "Event 1"}, lambda it: enemies(it).panic == 6),
    "note": ({"text": "Rain."}, lambda it: it.log[-1].text == "Rain." != it.log_for("players")[-1].text),
    "end": ({"winner": "enemies", "reason": "A truce."}, lambda it: it.outcome[:2] == ("enemies", "A truce.")),
}


@pytest.mark.parametrize("name", COMMANDS)
def test_each_ruling_works_and_is_logged_saved_and_undone(name, tmp_path):
    (values, holds), luck = RULED[name], {"name": "luck", "entries": ["none", {"panic": 4}]}
    battle = begun(zones={"E": {"hidden": True}}, events=[LATE_PANIC], clocks=["Dusk"], tables=[luck])
    assert {form.name for form in battle.state.forms()} == set(COMMANDS)
    before = battle.state.to_data()
    assert battle.do(name, **values) and holds(battle)
    zk.save(battle, tmp_path / "battle.json")
    assert zk.load(tmp_path / "battle.json").state.scene("gm") == battle.scene()
    assert battle.at().play_out()
    battle.undo()
    assert battle.state.to_data() == before


@pytest.mark.parametrize(
    ("name", "values", "why"),
    [
        ("tracks", {"side": "allies", "pannic": 3}, 'Did you mean "panic"'),
        ("tracks", {"panic": 3}, "Give its side"),
        ("place", {"unit": "Ayo", "zone": "B"}, 'Did you mean "Aya"'),
        ("add leader", ally("ren"), "already a leader"),
        ("add leader", ally("Bun", ring=0), "ring: 0 is too low"),
        ("condition", {"unit": "Aya", "becomes": "fortified"}, "no fortification"),
        ("link", {"zone": "A", "to": "B", "becomes": "open"}, "already a way"),
    ],
)
def test_a_ruling_that_makes_no_sense_is_refused(name, values, why):
    with pytest.raises(Refused, match=why):
        begun().do(name, **values)


def test_a_leader_added_after_the_last_turn_still_gets_one():
    battle = begun(ally(), foe())
    battle.do("pass", "Aya")
    battle.do("pass", "Ren")
    battle.do("add leader", **foe("Ume"))
    assert battle.turn.unit == "Ume"


def test_figures_can_be_put_right_after_the_end():
    battle = begun()
    battle.do("end", winner="allies")
    battle.do("tracks", side="allies", casualties=7)
    battle.do("condition", "Aya", becomes="dead")
    assert (battle.outcome.winner, battle.state.armies["allies"].casualties) == ("allies", 7)
    assert "other" not in [form.name for form in battle.state.forms()]


def test_a_cut_link_reopens_as_it_was(tmp_path):
    battle = begun(links=[{"zones": ["A", "B"], "kind": "engagement"}])
    battle.do("link", zone="A", to="B", becomes="cut")
    battle = zk.load(zk.save(battle, tmp_path / "battle.json"))
    battle.do("link", zone="A", to="B", becomes="open")
    assert [way.kind for way in battle.scene().links] == ["engagement"]


def test_a_march_says_what_leaving_the_enemy_costs():
    battle = begun(ally(), foe(), foe("Rin", "B"))
    assert [battle.quote("march", "Aya", zone).cost for zone in "BC"] == ["5 panic", "10 panic"]
    battle.seats.played["allies"] = "gm"
    battle.seats.dice["allies"] = "typed"
    battle.do("march", "Aya", "B", check=True)
    battle.answer({"result": "pass"})
    assert "Leaving the enemy in B costs 5 panic" in battle.questions[0].text


def test_a_leader_without_a_cohort_is_not_drawn_as_infantry():
    units = begun(ally(), ally("Bo", cohort="none"), ally("Cho", cohort="infantry"), foe()).scene().units
    assert [unit.icon for unit in units[1:3]] == ["leader", "infantry"]
