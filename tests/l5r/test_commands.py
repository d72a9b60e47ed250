import pytest

from tests.l5r.fields import begun, opening
from zonekit.games.l5r.actions.plans import ALSO, KINDS
from zonekit.games.l5r.commands.running import COMMANDS
from zonekit.play.actions import Refused


def test_no_command_hides_an_action_of_the_same_name():
    assert not {*COMMANDS} & {*KINDS, *ALSO}


@pytest.mark.parametrize(
    ("kind", "values", "words"),
    [("place", {"zone": "A"}, "there already"), ("other", {"momentum": 1, "free": True}, "no objective")],
)
def test_a_likely_slip_is_refused_in_the_form_and_not_in_a_program(kind, values, words):
    battle = opening()
    form = next(each for each in battle.state.forms() if each.name == kind)
    with pytest.raises(Refused, match=words):
        battle.do(kind, "Aya", **form.fixed, **values)
    assert "Aya" in repr(battle.do(kind, "Aya", **values))


def test_the_status_says_what_is_left_of_a_turn():
    battle = begun()
    assert battle.scene().status == "Aya's turn: an action and a move left"
    battle.do("move", "Aya", "B")
    assert battle.scene().status == "Aya's turn: an action left"
    battle.do("place", "Ren", "B")
    battle.seats.dice["allies"] = "typed"
    battle.do("attack", "Aya", "Ren")
    assert battle.questions
    assert battle.scene().status == battle.scene("players").status == "Aya's turn"
