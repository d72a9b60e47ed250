"""What the GM may do outside the rules."""

import pytest

from tests.konsei.fields import (
    HIGH,
    ally,
    dice,
    do,
    figures,
    foe,
    has,
    lull,
    marks,
    quote,
    row,
    squad,
    terms,
    token,
    unit,
    where,
    winner,
    wounds,
)
from zonekit.games.konsei.actions.kinds import KINDS
from zonekit.games.konsei.commands.running import COMMANDS
from zonekit.games.konsei.game import GAME
from zonekit.play.actions import Refused


def table():
    units = ally(), squad(commander="Aki"), foe(zone="A"), foe("Lurker", "D", hidden=True)
    zones = {"B": ["pit"], "C": {"role": "core", "type": ["moving"]}, "E": ["forest"]}
    return row(*units, zones=zones, clocks=["Dawn"], events=[{"name": "Quake", "round": 9, "damage": 1, "zone": "A"}])


DONE = [
    (
        "other",
        {"unit": "Aki", "energy": 3, "targets": ["Oni"], "wounds": 2, "roll": "none"},
        lambda b: (wounds(b, "Oni"), unit(b, "Aki").energy) == (2, 7),
    ),
    ("set", {"unit": "Oni", "wounds": 1, "energy": 12}, lambda b: wounds(b, "Oni") == 1 and b.turn.unit == "Oni"),
    (
        "set",
        {"unit": "Spears", "count": 1, "cohesion": 5},
        lambda b: (figures(b, "A")[0], unit(b, "Spears").cohesion) == (2, 5),
    ),
    ("set", {"unit": "Spears", "cohesion": 0}, lambda b: unit(b, "Spears").out == "routed"),
    ("set", {"unit": "Spears", "commander": "nobody", "energy": 11}, lambda b: b.turn.unit == "Spears"),
    ("set", {"unit": "Oni", "hiding": "yes"}, lambda b: not terms(b, "attack", "Aki", "Oni")),
    ("condition", {"unit": "Aki", "condition": "fear"}, lambda b: b.quote("attack", "Aki", "Oni").modifier == -2),
    ("condition", {"unit": "Oni", "condition": "immovable formation"}, lambda b: figures(b, "A")[1] == 8),
    ("modifier", {"unit": "Aki", "modifier": "+3"}, lambda b: b.quote("attack", "Aki", "Oni").modifier == 3),
    ("put", {"unit": "Aki", "zone": "B"}, lambda b: (where(b, "Aki"), wounds(b, "Aki")) == ("B", 3)),
    ("add unit", {"template": "oni warrior", "zone": "E", "count": 2}, lambda b: figures(b, "E") == (0, 8)),
    ("remove unit", {"unit": "Oni"}, lambda b: where(b, "Oni") is None),
    ("reveal", {"secret": "pit in b"}, lambda b: marks(b, "B", "players") == ["pit"]),
    ("reveal", {"secret": "Lurker"}, lambda b: token(b, "Lurker", "players")),
    ("reveal", {"secret": "Event 1: Quake"}, lambda b: b.scene("players").events),
    ("add gimmick", {"gimmick": "narrow path", "cap": 2, "zone": "A"}, lambda b: figures(b, "A") == (2, 2)),
    ("add gimmick", {"gimmick": "pit", "zone": "D"}, lambda b: marks(b, "D") and not marks(b, "D", "players")),
    ("add gimmick", {"gimmick": "pit", "zone": "D", "hidden": False}, lambda b: marks(b, "D", "players")),
    ("remove gimmick", {"gimmick": "Forest in E"}, lambda b: not marks(b, "E")),
    ("set off", {"gimmick": "Pit in B"}, lambda b: not marks(b, "B")),
    ("link", {"from": "A", "to": "E"}, lambda b: terms(b, "move", "Aki", "E")),
    ("link", {"from": "A", "to": "B", "kind": "blocked"}, lambda b: not terms(b, "move", "Aki", "B")),
    ("add zone", {"name": "Loft", "next_to": ["A"]}, lambda b: terms(b, "move", "Aki", "Loft")),
    ("delete zone", {"zone": "A"}, lambda b: where(b, "Aki") == "B"),
    ("merge", {"zone": "B", "with": "A"}, lambda b: where(b, "Oni") == "B"),
    ("make core", {"zone": "A"}, lambda b: figures(b, "A") == (0, 0)),
    ("steer", {"zone": "C", "toward": "E"}, lambda b: lull(b) and "C moves to D" in lull(b)),
    ("event", {"event": "Event 1: Quake"}, lambda b: wounds(b, "Aki") == 2),
    ("clock", {"clock": "Dawn", "filled": 3}, lambda b: b.scene("players").clocks[0].filled == 3),
    ("table", {"table": "omens", "dice": [2, 3]}, lambda b: [mark.name for mark in b.scene().effects] == ["darkness"]),
    ("set", {"unit": "Oni", "captive": "yes"}, lambda b: figures(b, "A")[1] == 0),
    ("set", {"unit": "Oni", "captured": True}, lambda b: unit(b, "Oni").out == "captured"),
    ("note", {"text": "Hush"}, lambda b: "Hush" in repr(b.log) and "Hush" not in repr(b.log_for("players"))),
    ("note", {"text": "Hark", "aloud": True}, lambda b: "Hark" in repr(b.log_for("players"))),
    ("end", {"winner": "enemies"}, lambda b: winner(b) == "enemies"),
]


@pytest.mark.parametrize(("kind", "values", "holds"), DONE, ids=[each[0] for each in DONE])
def test_it_is_done_can_be_saved_and_can_be_undone(kind, values, holds):
    b = table()
    before = b.state.to_data()
    b.do(kind, **values)
    assert GAME.restore(b.encounter, b.state.to_data()).scene("gm") == b.scene()
    assert holds(b)
    b.go(0)
    assert b.state.to_data() == before


def test_each_has_a_form_and_a_test():
    assert {form.name for form in table().state.forms()} == set(COMMANDS) == {each[0] for each in DONE}


@pytest.mark.parametrize(
    ("kind", "values", "words"),
    [
        ("other", {"unit": "Oni"}, "It is Aki's breath"),
        ("other", {"energy": 11}, "from 0 to"),
        ("other", {"roll": "luck"}, 'no roll "luck"'),
        ("other", {"condition": "feer"}, "Did you mean"),
        ("set", {"unit": "Oni"}, "at least one"),
        ("set", {"unit": "Oni", "wound": 1}, "Did you mean"),
        ("set", {"unit": "Oni", "wounds": 5}, "from 0 to 4"),
        ("set", {"unit": "Oni", "wounds": "few"}, "whole number"),
        ("set", {"unit": "Oni", "cohesion": 1}, "no squad"),
        ("set", {"unit": "Oni", "hiding": "perhaps"}, "yes or no"),
        ("set", {"unit": "Spears", "energy": 4}, "no Energy of their own|no Energy of its own"),
        ("set", {"unit": "Spears", "commander": "Oni"}, "own side"),
        ("condition", {"unit": "Akki", "condition": "fear"}, "Did you mean"),
        ("condition", {"unit": "Aki", "condition": "forest"}, "no condition"),
        ("modifier", {"unit": "Aki"}, "Give its modifier"),
        ("put", {"unit": "Aki", "zone": "A"}, "there already"),
        ("put", {"unit": "Aki", "zone": "Z"}, "no known zone"),
        ("add unit", {"template": "onni warrior", "zone": "A"}, "Did you mean"),
        ("remove unit", {"unit": "Nobody"}, "Nobody"),
        ("reveal", {"secret": "Forest in E"}, "no secret"),
        ("add gimmick", {"gimmick": "forrest", "zone": "A"}, "Did you mean"),
        ("add gimmick", {"gimmick": "narrow path", "cap": 0, "zone": "A"}, "cap"),
        ("add gimmick", {"gimmick": "maze", "cap": 2, "zone": "A"}, "Maze has no cap"),
        ("remove gimmick", {"gimmick": "Fire in A"}, "no gimmick"),
        ("set off", {"gimmick": "Forest in E"}, "cannot be set off"),
        ("link", {"from": "A", "to": "A"}, "two different"),
        ("add zone", {"name": "a"}, "another name"),
        ("delete zone", {"zone": "Z"}, "Z"),
        ("merge", {"zone": "A", "with": "A"}, "two different"),
        ("make core", {}, "Give its zone"),
        ("steer", {"zone": "A", "toward": "B"}, "Moving Core"),
        ("event", {"event": "Flood"}, "no event"),
        ("note", {"text": " "}, "Write something"),
        ("end", {"winner": "me"}, "no winner"),
    ],
)
def test_bad_input_is_refused_with_the_reason(kind, values, words):
    b = table()
    with pytest.raises(Refused, match=words):
        b.do(kind, **values)
    assert b.position == 0


@pytest.mark.parametrize(
    ("how", "total", "left"), [("attack", 13, 3), ("attack", 12, 4), ("wisdom", 10, 3), ("wisdom", 9, 4)]
)
def test_a_technique_of_the_tables_own_rolls_and_counts(how, total, left):
    b = table()
    b.do("other", "Aki", "Oni", dice=dice(total), roll=how, wounds=1, modifier=1)
    assert (wounds(b, "Oni"), unit(b, "Aki").energy) == (left, 8)


def test_a_modifier_serves_one_roll():
    b = table()
    do(b, "modifier", "Aki", modifier=3)
    assert "The GM's modifier +3" in do(b, "attack", "Aki", "Oni", dice(11)) and wounds(b, "Oni") == 3
    assert quote(b, "attack", "Aki", "Oni").modifier == 0


def test_a_finished_battle_reopens_when_the_fallen_get_wounds_back():
    b = row(foe(zone="A", wounds=1))
    do(b, "attack", "Aki", "Oni", HIGH)
    do(b, "note", text="Or so it seems.")
    assert winner(b) == "allies"
    assert "not over after all" in do(b, "set", "Oni", wounds=1)
    assert winner(b) is None and b.turn


def test_figures_can_be_put_right_after_the_end():
    b = table()
    b.do("end", winner="allies")
    b.do("set", "Aki", wounds=1, play_on=False)
    assert (winner(b), wounds(b, "Aki"), b.turn) == ("allies", 1, None)


@pytest.mark.parametrize(
    ("kind", "values", "words"),
    [
        ("make core", {"zone": "C"}, "nothing changes"),
        ("link", {"from": "A", "to": "B"}, "open already"),
        ("condition", {"unit": "Aki", "condition": "fear", "end": True}, "no Fear to end"),
    ],
)
def test_what_is_so_already_is_said_to_be(kind, values, words):
    assert words in repr(table().do(kind, **values))


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({"wounds": 1}, "at least one target"),
        ({"roll": "attack"}, "at least one target"),
        ({"heal": 1}, "at least one target"),
        ({"targets": "Oni", "wounds": 1, "target": 13}, "needs a roll"),
        ({"targets": "Oni", "wounds": 1, "modifier": 2}, "needs a roll"),
        ({"targets": "Oni", "wounds": 1, "rounds": 2}, "Choose the condition"),
        ({"targets": "Spears", "wounds": 1}, "nothing to Spears"),
        ({"targets": "Lurker", "wounds": 1}, "out of the fight"),
        ({"energy": 5}, "this breath has 4 left"),
    ],
)
def test_a_likely_slip_is_refused_in_the_form_and_not_in_a_program(values, words):
    b = table()
    b.do("remove unit", "Lurker")
    b.do("other", energy=1)
    form = next(each for each in b.state.forms() if each.name == "other")
    with pytest.raises(Refused, match=words):
        b.do("other", **form.fixed, **values)
    assert "Aki uses a technique" in repr(b.do("other", **values))


def test_no_command_hides_an_action_of_the_same_name():
    assert not {*COMMANDS} & {*KINDS, "pass", "proceed"}


@pytest.mark.parametrize(("targets", "after"), [(["Aki"], (2, 3)), (["Oni"], (1, 4)), (["Aki", "Oni"], (2, 2))])
def test_whom_a_technique_heals_it_does_not_wound(targets, after):
    b = row(ally(wounds_left=1), foe(zone="A", wounds_left=3, energy=1))
    b.do("other", dice=dice(15), roll="attack", targets=targets, wounds=1, heal=1)
    assert (wounds(b, "Aki"), wounds(b, "Oni")) == after


def test_a_blessing_spares_a_friend():
    b = table()
    b.do("other", dice=HIGH, roll="attack", targets="Aki", wounds=1, condition="fear", spare=True)
    assert wounds(b, "Aki") == 3 and has(b, "Aki", "fear")


def test_a_target_number_stands_for_defense():
    b = row(foe(zone="A", energy=1))
    b.do("other", dice=dice(9), roll="attack", targets="Oni", wounds=1, target=9)
    assert wounds(b, "Oni") == 3


@pytest.mark.parametrize(
    ("opened", "kind"), [({}, "engagement"), ({"kind": "open"}, "engagement"), ({"kind": "path"}, "path")]
)
def test_a_blocked_link_reopens_as_it_was(opened, kind):
    b, ends = row(foe(), links=[{"zones": ["A", "B"], "kind": "engagement", "toward": "B"}]), {"from": "A", "to": "B"}
    b.do("link", kind="blocked", **ends)
    assert GAME.restore(b.encounter, b.state.to_data()).board.paths == b.state.board.paths
    b.do("link", **opened, **ends)
    assert [(way.kind, way.toward) for way in b.scene().links] == [(kind, "B")]


def test_blocking_a_hidden_link_does_not_reveal_it():
    b = row(foe(), links=[{"zones": ["A", "B"], "hidden": True}])
    b.do("link", kind="blocked", **{"from": "A", "to": "B"})
    assert not b.scene("players").links


def test_a_link_that_events_cut_and_open_is_what_it_was():
    events = [{"round": 8, "cut_link": ["A", "B"]}, {"round": 9, "open_link": "A -- B"}]
    b = row(foe(), links=[{"zones": ["A", "B"], "kind": "engagement"}], events=events)
    for event, kind in (("Event 1", "blocked"), ("Event 2", "engagement")):
        b.do("event", event=event)
        assert [way.kind for way in b.scene().links] == [kind]


def test_an_unknown_technique_takes_the_modifiers_of_an_ordinary_attack():
    party = ally(weapon="yari", courage=1, hidden=True), ally("Wall", presence=2)
    b = row(*party, foe(zone="B"), zones={"A": ["narrow path cap 3"]})
    b.do("other", "Aki", dice=[6, 4], roll="attack", targets=["Oni"], wounds=1)
    assert wounds(b, "Oni") == 3  # 10, Courage 1, a long weapon in a blockade 1 and surprise 2 just make Defense 14
