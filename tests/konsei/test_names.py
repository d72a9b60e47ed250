"""What a GM calls a thing changes no rule."""

import pytest

from tests.konsei.fields import ally, card, foe, lull, play, quote, row, winner


@pytest.mark.parametrize("name", ["met", "revealed", "kept"])
def test_a_unit_of_any_name_is_one_of_two_who_must_arrive(name):
    b = row(ally(name), ally("Ben"), objectives=[{"reach": "B", "units": [name, "Ben"], "by_round": 5}])
    play(b, "move", name, "B")
    b = b.game.restore(b.encounter, b.state.to_data())
    assert b.outcome is None and not b.scene("gm").goals[0].met


@pytest.mark.parametrize("name", ["fired", "sprung"])
def test_a_unit_of_any_name_sets_off_an_event(name):
    b = row(ally(name), events=[{"when_reach": "B", "winner": "allies"}])
    play(b, "move", name, "B")
    assert winner(b) == "allies"


@pytest.mark.parametrize("name", ["Spirit Breakthrough", "save"])
def test_a_technique_of_any_name_rolls_its_own_check(name):
    gimmicks = [{"name": "mud", "effects": [{"modifier": -3, "to": "breakthrough"}]}]
    aki = ally(techniques=[{"name": name, "roll": "courage 12", "reach": "zone"}])
    b = row(aki, foe(zone="A"), foe("Imp", "B"), zones={"A": ["mud"]}, gimmicks=gimmicks)
    used = quote(b, "use", "Aki", "Oni", technique=name)
    assert (used.target, used.modifier, quote(b, "move", "Aki", "B").modifier) == (12, 0, -3)


@pytest.mark.parametrize("name", ["Here", "here"])
def test_a_zone_called_here_is_a_zone_like_any_other(name):
    more = {"events": [{"round": 2, "add_gimmick": "rain", "zone": name}], "objectives": [{"hold": name}]}
    b = row(zones={name: [], "C": ["collapsing tower"]}, **more)
    lull(b, [1])
    assert card(b, "C").gone and [mark.name for mark in card(b, name).marks] == ["rain"]
    assert b.scene().goals[0].text == f"Hold {name} at a lull"


def test_a_core_of_any_type_that_moves_can_arrive():
    more = {
        "gimmicks": [{"name": "rolling", "like": "moving"}],
        "objectives": [{"side": "enemies", "arrive": "C", "zone": "B"}],
    }
    b = row(zones={"C": {"role": "core", "type": {"name": "rolling", "toward": "B"}}}, **more)
    lull(b), lull(b)
    assert winner(b) == "enemies"
