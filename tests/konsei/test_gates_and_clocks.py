"""Gates and walls on a link, and clocks."""

from pathlib import Path

import pytest

import zonekit as zk
from tests.konsei.fields import (
    HIGH,
    LOW,
    ally,
    design,
    dice,
    do,
    foe,
    lull,
    marks,
    play,
    quote,
    row,
    terms,
    where,
    winner,
)

GATE = Path(__file__).parents[1] / "cases" / "story" / "gate.yaml"


def walled(*units, gimmick="gate", kind="path", **more):
    links = [{"zones": ["A", "B"], "kind": kind, "gimmicks": [gimmick]}, "B -- C", "C -- D", "D -- E"]
    return row(*units, links=links, **more)


def fill(battle, audience="gm"):
    return [clock.filled for clock in battle.scene(audience).clocks]


def test_the_gate_stops_the_party_and_lets_its_own_side_through():
    b = zk.start(zk.load(GATE), seed=1)
    assert quote(b, "move", "Aki", "Yard").reasons == ("Aki cannot move to Yard: Gate.",)
    assert quote(b, "move", "Guards", "Road").allowed


def test_three_hits_on_its_defense_break_it():
    b = walled(ally(), ally("Kaze"), ally("Yumi"), ally("Ren"))
    assert terms(b, "break", "Aki", "B", gimmick="gate") == (2, 0, 15)
    play(b, "break", "Aki", "B", gimmick="gate", roll=dice(13))
    for name, label in (("Kaze", "Gate, Defense 15, 2 left"), ("Yumi", "Gate, Defense 15, 1 left")):
        play(b, "break", name, "B", gimmick="gate", roll=dice(15))
        assert b.scene("players").links[0].marks[0].label == label
    play(b, "break", "Ren", "B", gimmick="gate", roll=dice(15))
    assert not b.scene().links[0].marks and quote(b, "move", "Aki", "B").allowed


def test_durability_counts_wounds_so_a_critical_takes_two():
    b = walled(gimmick="wall defense 12")
    play(b, "break", "Aki", "B", gimmick="wall", roll=[7, 7])
    assert b.scene().links[0].marks[0].label == "Barricade, Defense 12, 1 left"


@pytest.mark.parametrize(("gimmick", "defense"), [("palisade", 12), ("stone wall", 15), ("castle wall", 18)])
def test_a_wall_stops_both_sides_and_melee_but_no_shot(gimmick, defense):
    b = walled(ally(), ally("Yumi", weapon="bow"), foe(zone="B"), gimmick=gimmick, kind="engagement")
    assert terms(b, "break", "Aki", "B", gimmick=gimmick) == (2, 0, defense)
    assert not terms(b, "move", "Oni", "A") and not terms(b, "attack", "Aki", "Oni")
    assert terms(b, "attack", "Yumi", "Oni")


def test_the_tactics_break_a_gate_unless_a_way_round_is_quicker():
    assert walled(ally(energy=11), objectives=[{"reach": "B"}]).state.suggest()[:3] == ("break", "Aki", "B")
    links = [{"zones": ["A", "B"], "gimmicks": ["castle wall"]}, "A -- C", "C -- B", "C -- D", "D -- E"]
    assert row(ally(energy=11), links=links, objectives=[{"reach": "B"}]).state.suggest()[:3] == ("move", "Aki", "C")


def test_defenders_stay_behind_their_gate():
    assert walled(foe(zone="B", energy=12)).state.suggest().kind != "move"


def test_check_counts_a_gate_as_a_way():
    assert not list(zk.check(zk.load(GATE)))


def test_the_clock_ticks_before_rounds_2_to_5_and_wins_as_it_fills():
    b = zk.start(zk.load(GATE), seed=1)
    for expected in (1, 2, 3, 4):
        assert not b.outcome
        lull(b)
        assert fill(b, "players") == [expected]
    assert winner(b) == "enemies"


def test_the_gm_sets_and_reveals_a_secret_clock():
    events = [{"when": {"clock": "Doom", "to": "half"}, "add_gimmick": "darkness", "zone": "A"}]
    b = row(clocks=[{"name": "Doom", "size": 5, "hidden": True}], events=events)
    do(b, "clock", clock="Doom", filled=2)
    assert marks(b, "A") == []
    do(b, "clock", clock="Doom", filled=3)
    assert marks(b, "A") == ["darkness"] and "Doom" not in repr((b.scene("players"), b.log_for("players")))
    do(b, "reveal", secret="Clock: Doom")
    assert fill(b, "players") == [3]


def test_an_event_reveals_a_clock():
    lull(b := row(clocks=[{"name": "Doom", "hidden": True}], events=[{"round": 2, "reveal": "Doom", "tick": "Doom"}]))
    assert fill(b, "players") == [1]


def ticking(effect, *units, **more):
    bell = {"name": "bell", "effects": [{"tick": "Alarm", **effect}], **more.pop("bell", {})}
    return row(*units, clocks=[{"name": "Alarm", "size": 6}], gimmicks=[bell], **more)


def test_a_gimmick_on_a_link_or_everywhere_ticks_once():
    b = ticking({"when": "lull"}, links=[{"zones": ["A", "B"], "gimmicks": ["bell"]}, "B -- E"])
    lull(b)
    assert fill(b) == [1]
    do(b, "remove gimmick", gimmick="Bell between A and B")
    do(b, "add gimmick", gimmick="bell", zone="The whole field")
    lull(b)
    assert fill(b) == [2]


def test_a_tick_with_a_filter_needs_somebody_there():
    b = ticking({"when": "lull", "only": "enemies"}, zones={"E": ["bell"]})
    assert b.scene().zones[4].marks[0].rule == "At each lull, if an enemy is here, the clock “Alarm” advances by 1."
    lull(b)
    do(b, "put", "Oni", zone="D")
    do(b, "put", "Aki", zone="E")
    lull(b)
    assert fill(b) == [1]


@pytest.mark.parametrize(("roll", "filled"), [(HIGH, 0), (LOW, 1)])
def test_a_tick_with_a_save_needs_a_failure(roll, filled):
    b = ticking({"when": "enter", "save": "infiltration 11"}, zones={"B": ["bell"]})
    play(b, "move", "Aki", "B", roll=roll)
    assert fill(b) == [filled]


def test_the_tactics_go_for_what_ticks_the_other_sides_clock():
    more = {"objectives": [{"side": "enemies", "full": "Alarm"}], "bell": {"durability": 1}, "zones": {"A": ["bell"]}}
    b = ticking({"when": "lull"}, ally(zone="B", energy=11), **more)
    b.step()
    b.step()
    assert where(b, "Aki") == "A" and marks(b, "A") == []


def test_a_shooter_picks_off_whoever_keeps_the_clock_ticking():
    units = ally(weapon="bow", energy=11), foe(zone="B"), foe("Ringer", "C")
    more = {"objectives": [{"side": "enemies", "full": "Alarm"}], "zones": {"C": ["bell"]}}
    assert ticking({"when": "lull", "only": "enemies"}, *units, **more).state.suggest().target == "Ringer"


@pytest.mark.parametrize(("filled", "hidden", "kind"), [(0, False, "attack"), (2, False, "move"), (2, True, "attack")])
def test_short_of_time_a_runner_leaves_an_easy_fight(filled, hidden, kind):
    goals = [{"reach": "C"}, {"side": "enemies", "full": "Dawn"}]
    clocks = [{"name": "Dawn", "filled": filled, "hidden": hidden}]
    b = row(ally(energy=11, attack=10), foe(zone="A"), clocks=clocks, objectives=goals)
    assert b.state.suggest().kind == kind


def test_check_warns_of_a_clock_that_nothing_ticks_but_not_if_a_gimmick_does():
    idle = design(clocks=["Dawn"], objectives=[{"side": "enemies", "full": "Dawn"}])
    assert [each.message.split(",")[0] for each in zk.check(idle)] == ["Nothing ticks this clock"]
    assert not list(zk.check(ticking({"when": "lull"}, zones={"B": ["bell"]}).encounter))
