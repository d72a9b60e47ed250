"""The four actions of a mass battle, fortifications, and the kinds of cohort."""

import pytest

from tests.l5r.fields import act, allies, ally, begun, cohort, design, end_round, enemies, faces, foe, until
from zonekit.play.actions import Refused


@pytest.mark.parametrize(("successes", "casualties"), [(1, 0), (2, 3), (4, 5)])
def test_assault_deals_command_plus_bonus_successes(successes, casualties):
    battle = begun(ally(command=3), foe())
    act(battle, "attack", "Aya", "Ren", successes=successes)
    assert enemies(battle).casualties == sum(battle.state.toll().blood.values()) == casualties


def test_assault_answers_to_its_own_name():
    assert begun().quote("Assault", "aya", "REN").label == "Assault Ren"


@pytest.mark.parametrize(("kind", "target"), [("attack", "Bun"), ("challenge", "Bun"), ("rally", "Ren")])
def test_friends_and_foes_are_told_apart(kind, target):
    with pytest.raises(Refused, match="is aimed at a"):
        begun(ally(), ally("Bun"), foe()).do(kind, "Aya", target)


@pytest.mark.parametrize(("successes", "panic"), [(0, 0), (1, 3)])
def test_a_refused_challenge_is_three_panic(successes, panic):
    battle = begun()
    act(battle, "challenge", "Aya", "Ren", successes=successes, choose=["refuse"])
    assert (enemies(battle).panic, battle.state.clashes) == (panic, ())


def challenged(*units, **more):
    battle = begun(*units, **more)
    act(battle, "challenge", "Aya", "Ren", successes=1, choose=["accept"])
    return battle


@pytest.mark.parametrize(("aya", "ren", "panics"), [(2, 1, (0, 5)), (0, 1, (5, 0)), (2, 2, (0, 0))])
def test_an_accepted_challenge_is_a_clash_at_the_rounds_end(aya, ren, panics):
    battle = challenged(ally(martial=4), foe())
    assert enemies(battle).panic == 0 and "Aya and Ren clash." in battle.scene().upcoming
    dice = [1] * 3 + [8] * aya + [1] * (4 - aya) + faces(cohort(battle, "Ren"), "tactics", ren)
    end_round(battle, dice=dice)
    assert (allies(battle).panic, enemies(battle).panic, battle.state.toll().fallen) == (*panics, ())


def test_a_leader_has_one_clash_a_round():
    battle = challenged()
    until(battle, "Ren")
    assert "already has a clash" in battle.quote("challenge", "Ren", "Aya").reasons[0]


@pytest.mark.parametrize(("commander", "panic", "heir"), [("Ren", 15, "Kai"), ("Ume", 5, "Ume")])
def test_the_gm_enters_a_clash_and_a_commanders_death_is_ten_panic(commander, panic, heir):
    battle = challenged(ally(), foe(), foe("Ume", command=1), foe("Kai"), enemies={"commander": commander})
    end_round(battle, choose=["Aya kills Ren"])
    assert (enemies(battle).panic, enemies(battle).commander, battle.state.toll().fallen) == (panic, heir, ("Ren",))
    assert "Ren is dead" in battle.quote("attack", "Aya", "Ren").reasons[0]


@pytest.mark.parametrize(("before", "successes", "after"), [(10, 0, 10), (10, 1, 9), (10, 3, 7), (2, 3, 0)])
def test_rally_removes_panic_and_helps_pass_or_fail(before, successes, after):
    battle = begun(ally(), ally("Bun"), foe(), allies={"panic": before})
    act(battle, "rally", "Aya", "Bun", successes=successes)
    assert (allies(battle).panic, cohort(battle, "Bun").helped) == (after, True)


def test_help_lasts_for_one_check():
    battle = begun(ally(), ally("Bun"), foe())
    act(battle, "rally", "Aya", "Bun", successes=0)
    until(battle, "Bun")
    battle.do("attack", "Bun", "Ren", dice=[5, 5, 5, 1, 1, 8])
    assert (enemies(battle).casualties, cohort(battle, "Bun").helped) == (4, False)


def test_a_leader_may_rally_their_own_cohort_without_help():
    battle = begun(allies={"panic": 5})
    act(battle, "rally", "Aya", "Aya", successes=1)
    assert (allies(battle).panic, cohort(battle).helped) == (4, False)
    assert not begun(house_rules={"rally_own_cohort": False}).quote("rally", "Aya", "Aya").allowed


@pytest.mark.parametrize(("successes", "tn"), [(1, 2), (2, 3), (3, 3), (4, 4), (6, 5)])
def test_reinforce_raises_the_tn_of_attacks(successes, tn):
    battle = begun()
    act(battle, "reinforce", "Aya", successes=successes)
    until(battle, "Ren")
    assert battle.quote("attack", "Ren", "Aya").target == tn


def test_reinforce_lasts_until_the_leaders_next_turn():
    battle = begun(ally(), ally("Bun"), foe(), foe("Ume"))
    until(battle, "Bun")
    act(battle, "reinforce", "Bun", successes=2)
    until(battle, "Ren")
    assert (battle.round, battle.quote("attack", "Ren", "Bun").target) == (2, 3)
    until(battle, "Ume")
    assert battle.quote("attack", "Ume", "Bun").target == 2


OUTPOST = {"A": {"fortification": "outpost"}}


@pytest.mark.parametrize(("held", "successes", "inside"), [(False, 2, True), (False, 1, False), (True, 2, False)])
def test_reinforce_occupies_a_fortification_if_it_is_free(held, successes, inside):
    battle = begun(ally(), foe(fortified=held), zones=OUTPOST)
    act(battle, "reinforce", "Aya", successes=successes)
    assert cohort(battle).fortified == inside


@pytest.mark.parametrize(
    ("action", "stays"),
    [
        *((action, True) for action in (("reinforce", ""), ("challenge", "Ren"), ("pass", ""))),
        *((action, False) for action in (("attack", "Ren"), ("rally", "Aya"), ("move", "B"), ("march", "B"))),
    ],
)
def test_a_fortification_is_kept_only_by_reinforce_or_challenge(action, stays):
    battle = begun(ally(fortified=True), foe(), zones=OUTPOST)
    battle.do(action[0], "Aya", action[1])
    assert cohort(battle).fortified == stays


@pytest.mark.parametrize(("kind", "casualties"), [("woods", 4), ("outpost", 3), ("fortress", 2), ("castle", 1)])
def test_a_fortification_reduces_attrition(kind, casualties):
    battle = begun(ally(command=5), foe(fortified=True), zones={"A": {"fortification": kind}})
    act(battle, "attack", "Aya", "Ren", successes=2)
    assert enemies(battle).casualties == casualties


@pytest.mark.parametrize("least", [0, 1])
def test_a_reduction_may_reach_zero(least):
    battle = begun(ally(command=1), foe(fortified=True), zones=OUTPOST, house_rules={"least_attrition": least})
    act(battle, "attack", "Aya", "Ren", successes=2)
    assert enemies(battle).casualties == least


@pytest.mark.parametrize(
    ("troops", "kind", "choose", "passed"),
    [
        # As (enemy casualties, enemy panic, own casualties, own panic), after a pass with no bonus.
        ("none", "attack", [], (2, 0, 10, 10)),
        ("cavalry", "attack", [], (2, 3, 10, 10)),
        ("infantry", "attack", [], (4, 0, 10, 10)),
        ("archers", "reinforce", [], (0, 1, 10, 10)),
        ("mystics", "reinforce", ["casualties"], (0, 0, 6, 10)),
        ("mystics", "rally", ["panic"], (0, 0, 10, 5)),
        ("siege", "rally", [], (0, 0, 10, 4)),
    ],
)
def test_a_cohorts_ability_follows_a_passed_check(troops, kind, choose, passed):
    for short, expected in ((0, passed), (1, (0, 0, 10, 10))):
        leader = ally(cohort=troops, tactics=1, survival=3, theology=4, labor=5)
        battle = begun(leader, foe(), allies={"casualties": 10, "panic": 10})
        target, tn = ("Aya", 1) if kind == "rally" else ("Ren" if kind == "attack" else "", 2)
        act(battle, kind, "Aya", target, successes=tn - short, choose=choose)
        own, other = allies(battle), enemies(battle)
        assert (other.casualties, other.panic, own.casualties, own.panic) == expected


@pytest.mark.parametrize(
    ("template", "figures"),
    [("peasant levy", (35, 20)), ("ashigaru", (55, 30)), ("elite samurai", (50, 45)), ("Shadowlands Horde", (65, 40))],
)
def test_stock_armies(template, figures):
    army = design(armies=[{"side": "allies", "template": template}]).army("allies")
    assert (army.strength, army.discipline) == figures


def test_a_levy_attacks_at_one_more():
    battle = begun(allies={"template": "peasant levy"})
    assert [battle.quote(kind, "Aya", "Ren").target for kind in ("attack", "challenge")] == [3, 1]


@pytest.mark.parametrize(("template", "figures"), [("captain", (3, 3, 1, 5, 3, 50)), ("general", (4, 4, 3, 7, 4, 70))])
def test_stock_leaders(template, figures):
    it = design({"name": "Aya", "side": "allies", "zone": "A", "template": template}).unit("Aya")
    assert (it.ring, it.tactics, it.command, it.focus, it.vigilance, it.glory) == figures


def test_focus_and_vigilance_follow_from_the_rings():
    stated = {"name": "Aya", "side": "allies", "zone": "A", "template": "general", "fire": 4, "air": 2, "water": "3"}
    leader = design(stated).unit("Aya")
    assert (leader.focus, leader.vigilance) == (6, 3)
