"""Taking alive, freeing, escorting and protecting; and objectives that fail."""

from pathlib import Path

import pytest

import zonekit as zk
from tests.konsei.fields import (
    HIGH,
    LOW,
    ally,
    card,
    design,
    do,
    figures,
    foe,
    give_breath,
    lull,
    play,
    quote,
    row,
    token,
    unit,
    where,
    winner,
    wounds,
)

PRISONERS = Path(__file__).parents[1] / "cases" / "story" / "prisoners.yaml"


def porter(zone="B", **more):
    return {"name": "Porter", "template": "villager", "captive": True, "side": "allies", "zone": zone, **more}


def storehouse():
    return zk.start(zk.load(PRISONERS), seed=1)


def test_who_is_in_the_storehouse():
    made = zk.load(PRISONERS)
    assert [each.name for each in made.units if each.rank == "lord"] == ["Aki", "Kaze", "Yumi"]
    assert 3 <= made.unit("Bandits").count <= 5 and zk.load(PRISONERS) == made and not list(zk.check(made))


@pytest.mark.parametrize("template", ["villager", "samurai"])
def test_a_captive_does_nothing_and_holds_no_ground(template):
    b = row(ally(), porter(template=template))
    assert figures(b, "B") == (0, 0) and "Captive" in token(b, "Porter").conditions
    assert [slot.unit for slot in b.scene().order] == ["Aki", "Oni"]
    assert not quote(b, "free", "Aki", "Porter").allowed
    do(b, "set", "Aki", wounds=0)
    assert winner(b) == "enemies"


def test_a_freed_fighter_acts_from_the_next_round():
    b = row(ally(zone="B"), porter(template="samurai"))
    play(b, "free", "Aki", "Porter")
    assert figures(b, "B") == (3, 0) and token(b, "Porter").energy == (0, 11)
    lull(b)
    assert b.turn.unit == "Porter"


def test_a_freed_villager_goes_with_his_escort_and_gets_away():
    b = row(ally(zone="B"), porter(), objectives=[{"escort": "Porter", "zone": "A"}])
    play(b, "free", "Aki", "Porter")
    assert b.game.restore(b.encounter, b.state.to_data()).scene("gm") == b.scene()
    do(b, "move", "Aki", "A")
    assert (token(b, "Porter").out, where(b, "Aki"), winner(b)) == ("escaped", "A", "allies")


def test_an_escort_may_leave_him_and_another_take_him_on():
    b = row(ally(zone="B"), ally("Kaze", "B"), porter(captive=False))
    play(b, "escort", "Aki", "Porter")
    do(b, "leave", "Aki", "Porter")
    do(b, "move", "Aki", "C")
    assert where(b, "Porter") == "B"
    play(b, "escort", "Kaze", "Porter")
    do(b, "move", "Kaze", "A")
    assert where(b, "Porter") == "A"


def test_when_the_escort_falls_a_friend_who_is_there_takes_over():
    b = row(ally(zone="B"), ally("Kaze", "B"), porter())
    play(b, "free", "Aki", "Porter")
    do(b, "set", "Aki", wounds=0)
    play(b, "move", "Kaze", "A")
    assert where(b, "Porter") == "A"


def test_he_meets_the_traps_and_stays_if_he_is_bound():
    b = row(ally(zone="B"), porter())
    play(b, "free", "Aki", "Porter")
    b.do("condition", "Porter", condition="bound")
    assert "cannot follow" in do(b, "move", "Aki", "A")
    b = row(ally(zone="B"), porter(), zones={"A": ["pit"]}, house_rules={"spotted_traps_are_safe": False})
    play(b, "free", "Aki", "Porter")
    do(b, "move", "Aki", "A", roll=[*HIGH, *LOW])
    assert wounds(b, "Aki", "Porter") == [3, 1]


def test_a_captive_in_a_hidden_zone_is_known_only_by_the_objective():
    b = row(ally(), porter(), zones={"B": {"hidden": True}}, objectives=[{"free": "Porter"}])
    assert card(b, "B", "players") is None and token(b, "Porter", "players") is None
    assert b.scene("players").goals[0].text == "Free Porter"


def test_if_he_falls_the_allies_lose_whoever_is_left():
    do(b := storehouse(), "set", "Porter", wounds=0)
    assert str(b.outcome) == "The enemies win in round 1: the allies have failed to keep Porter alive."


def test_keeping_him_alive_wins_nothing_by_itself():
    b = row(ally(), porter(), objectives=[{"protect": "Porter"}])
    lull(b)
    assert not b.outcome
    do(b, "set", "Oni", wounds=0)
    assert winner(b) == "allies"


def magistrate_at_his_last_wound():
    b = storehouse()
    do(b, "set", "Magistrate", wounds=1, energy=0)
    do(b, "put", "Magistrate", zone="Road")
    return b


def test_a_melee_blow_takes_the_magistrate():
    play(b := magistrate_at_his_last_wound(), "attack", "Aki", "Magistrate", roll=HIGH)
    assert token(b, "Magistrate").out == "captured" and not b.scene().goals[0].failed


def test_a_shot_kills_him_and_no_wipe_out_wins_after_that():
    said = play(b := magistrate_at_his_last_wound(), "attack", "Yumi", "Magistrate", roll=HIGH)
    assert "The allies can no longer take Magistrate alive." in said and b.scene("players").goals[0].failed
    assert "no longer" not in do(b, "set", "Bandits", count=0)
    assert winner(b) == "draw"


def test_a_hazard_kills_him_and_the_gm_may_rule_otherwise():
    b = magistrate_at_his_last_wound()
    b.do("add gimmick", gimmick="fire", zone="Road")
    while b.turn:
        b.do("pass")
    b.do("proceed")
    assert token(b, "Magistrate").out == "down" and b.scene().goals[0].failed
    b.do("set", "Magistrate", captured=True)
    assert not b.scene().goals[0].failed


@pytest.mark.parametrize(
    "goal", [{"escape": "A", "units": "Hachi"}, {"reach": "A", "units": "Hachi"}, {"survive": 9, "units": "Hachi"}]
)
def test_a_dead_prisoner_is_not_rescued_by_a_wipe_out(goal):
    b = row(ally(), ally("Hachi", "D"), objectives=[goal])
    assert "can no longer" in do(b, "set", "Hachi", wounds=0)
    do(b, "set", "Oni", wounds=0)
    assert winner(b) == "draw"


def test_another_objective_that_is_still_open_keeps_the_win():
    b = row(ally(), ally("Hachi", "D"), objectives=[{"escape": "A", "units": "Hachi"}, {"reach": "E"}])
    do(b, "set", "Hachi", wounds=0)
    do(b, "set", "Oni", wounds=0)
    assert winner(b) == "allies"


def test_the_log_says_when_time_has_run_out_and_keeps_the_enemies_failure_from_the_players():
    b = row(objectives=[{"reach": "E", "by_round": 1}, {"side": "enemies", "reach": "A", "by_round": 1}])
    assert lull(b).count("can no longer") == 2 and "can no longer" not in lull(b)
    assert repr(b.log_for("players")).count("can no longer") == 1


def test_the_tactics_hold_their_fire_and_leave_a_bound_captive_alone():
    b = row(ally("Yumi", "D", weapon="bow", energy=12), ally(), foe(), objectives=[{"capture": "Oni"}])
    assert b.state.suggest().kind == "attack"  # no one shot kills him yet
    do(b, "set", "Oni", wounds=3)
    assert b.state.suggest().kind != "attack"
    b = row(ally(), porter("E"), foe(energy=12), objectives=[{"protect": "Porter"}])
    assert b.state.suggest().kind == "move"


def test_an_escort_waits_while_the_way_is_under_blades():
    units = ally(zone="C", energy=14), ally("Kaze"), porter("C"), foe(zone="B")
    play(b := row(*units, objectives=[{"escort": "Porter", "zone": "A"}]), "free", "Aki", "Porter")
    assert b.state.suggest().kind != "move"
    do(b, "put", "Oni", zone="E")
    assert b.state.suggest()[:3] == ("move", "Aki", "B")


def test_the_tactics_come_to_one_whom_they_must_protect_and_strike_whoever_is_at_him():
    units = ally(energy=14), porter(captive=False), foe("Brute", "B", rank="minion"), foe(zone="A")
    goals = [{"survive": 9}, {"protect": "Porter"}]
    assert row(*units, objectives=goals).state.suggest()[:3] == ("move", "Aki", "B")
    archer = ally(zone="C", weapon="bow", energy=14)
    assert row(archer, *units[1:3], foe(zone="D", defense=10), objectives=goals).state.suggest().target == "Brute"


def test_the_tactics_fetch_him_out():
    idle = foe(energy=0)
    b = row(ally(), porter("C"), idle, objectives=[{"escort": "Porter", "zone": "A"}])
    b.play_out()
    assert (winner(b), unit(b, "Porter").out, wounds(b, "Oni")) == ("allies", "escaped", 4)


@pytest.mark.parametrize(
    ("units", "more", "says"),
    [
        ([ally(weapon="bow")], {"objectives": [{"capture": "Oni"}]}, "can only shoot"),
        ([ally(), porter(captive=False)], {"objectives": [{"free": "Porter"}]}, "is no captive"),
        ([ally(), porter(side="enemies"), foe()], {"objectives": [{"free": "Porter"}]}, "cannot free Porter"),
        (
            [],
            {"objectives": [{"capture": "Oni"}], "events": [{"when": {"wounded": "Oni", "to": 1}, "withdraw": "Oni"}]},
            "withdraws before",
        ),
    ],
)
def test_check_warns_of_a_goal_that_cannot_be_met(units, more, says):
    assert says in str(zk.check(design(*units, **more)))


@pytest.mark.parametrize("template", ["villager", "samurai"])
def test_one_who_is_freed_at_the_way_out_gets_away(template):
    b = row(ally(), porter("A", template=template), objectives=[{"escort": "Porter", "zone": "A"}])
    play(b, "free", "Aki", "Porter")
    assert winner(b) == "allies"


def test_a_civilian_who_becomes_a_fighter_follows_nobody():
    b = row(ally(zone="B"), porter(), events=[{"when": {"free": "Porter"}, "units": "Porter", "becomes": "samurai"}])
    play(b, "free", "Aki", "Porter")
    do(b, "move", "Aki", "C")
    assert where(b, "Porter") == "B"


def test_with_no_foe_to_find_the_party_keeps_with_its_escort():
    units = ally(zone="C"), ally("Kaze"), porter("C"), foe(zone="E", hidden=True)
    play(b := row(*units, objectives=[{"escort": "Porter", "zone": "A"}]), "free", "Aki", "Porter")
    for zone, deed in (("E", ("move", "Kaze", "D")), ("B", ("move", "Kaze", "C")), ("C", ("pass", "Kaze", ""))):
        do(b, "put", "Kaze", zone=zone)
        give_breath(b, "Kaze")
        assert b.state.suggest()[:3] == deed
