"""Each rule of the Battle Zones pages."""

from fractions import Fraction
from pathlib import Path

import pytest

import zonekit as zk
from tests.l5r.fields import (
    act,
    aim,
    allies,
    ally,
    begun,
    cohort,
    design,
    end_round,
    enemies,
    foe,
    momentum,
    opening,
    until,
)
from zonekit.play.actions import Action, Refused

FORD = Path(__file__).parent.parent / "cases" / "ford.yaml"
ARCHER = ally(cohort="archers")


def test_the_ford():
    state = zk.start(FORD).state
    assert state.scene("gm").zones[2].facts == {"qualities": ["entangling", "recessed"]}
    shot = state.suppose("Hana").quote(Action("attack", "Hana", "Taro"))
    assert (shot.allowed, shot.target, shot.chance) == (True, 3, Fraction(9049, 13824))
    charge = state.suppose("Sora").quote(Action("attack", "Sora", "Taro"))
    assert not charge.allowed and "another zone" in charge.reasons[0]


def test_leaders_stand_on_the_players_map_before_initiative():
    battle = opening(ally(), foe(zone="B"), foe("Ume", "C"), zones={"C": {"hidden": True}})
    scene = battle.scene("players")
    assert [(token.name, token.zone) for token in scene.units] == [("Aya", "A"), ("Ren", "B")]
    assert "C" not in [card.name for card in scene.zones]
    assert battle.actions() == [Action("proceed")] and allies(battle).initiative is None
    with pytest.raises(Refused, match="initiative"):
        battle.do("move", "Aya", "B")


@pytest.mark.parametrize(
    "row",
    [
        *("cliff elevated dangerous", "hill elevated", "hollow recessed", "valley confining recessed", "road open"),
        *("town confining obscuring", "field open", "river entangling recessed", "swamp entangling"),
        *("forest entangling obscuring", "bridge confining", "tunnel confining obscuring", "chasm confining recessed"),
    ],
)
def test_a_feature_gives_its_qualities(row):
    feature, *qualities = row.split()
    assert design(zones={"A": feature.upper()}).zone("A").terrain == tuple(qualities)


@pytest.mark.parametrize(("qualities", "tn"), [("obscuring", 3), ("none", 2), ([], 2)])
def test_stated_qualities_replace_the_features(qualities, tn):
    battle = begun(zones={"A": {"feature": "swamp", "qualities": qualities}})
    assert battle.quote("attack", "Aya", "Ren").target == tn


@pytest.mark.parametrize(("kind", "target"), [("attack", "Ren"), ("challenge", "Ren"), ("rally", "Bun")])
def test_a_target_must_be_in_the_same_zone(kind, target):
    assert begun(ally(), ally("Bun"), foe()).quote(kind, "Aya", target).allowed
    with pytest.raises(Refused, match="another zone"):
        begun(ally(), ally("Bun", "B"), foe(zone="B"), zones={"A": "hill"}).do(kind, "Aya", target)


def test_the_move_may_come_before_the_action():
    battle = begun(ally(), foe(zone="B"))
    battle.do("move", "Aya", "B")
    assert "already moved" in battle.quote("move", "Aya", "C").reasons[0]
    act(battle, "attack", "Aya", "Ren", successes=2)
    assert battle.turn.unit == "Ren"


def test_the_move_may_come_after_the_action():
    battle = begun(ally(), foe(zone="E"))
    act(battle, "reinforce", "Aya", successes=0)
    assert "already acted" in battle.quote("rally", "Aya", "Aya").reasons[0]
    battle.do("move", "Aya", "B")
    assert (cohort(battle).zone, battle.turn.unit) == ("B", "Ren")


@pytest.mark.parametrize(("links", "why"), [(["A -- B", "B -- C"], "not adjacent"), (["A x C"], "blocked")])
def test_a_move_is_to_an_adjacent_zone(links, why):
    with pytest.raises(Refused, match=why):
        begun(links=links).do("move", "Aya", "C")


@pytest.mark.parametrize(
    ("troops", "foe_zone", "panic"), [("infantry", "A", 5), ("infantry", "B", 0), ("cavalry", "A", 0)]
)
def test_leaving_an_enemy_costs_five_panic_but_for_cavalry(troops, foe_zone, panic):
    battle = begun(ally(cohort=troops), foe(zone=foe_zone), foe("Ume", foe_zone))
    battle.do("move", "Aya", "B")
    assert (allies(battle).panic, enemies(battle).panic) == (panic, 0)


def test_a_march_of_one_zone_needs_no_check_and_leaves_the_move():
    battle = begun(ally(), foe(zone="E"))
    assert battle.quote("march", "Aya", "B").target is None
    assert "roll" not in [entry.kind for entry in battle.do("march", "Aya", "B")]
    assert not battle.quote("reinforce", "Aya").allowed
    battle.do("move", "Aya", "C")
    assert cohort(battle).zone == "C"


@pytest.mark.parametrize(("successes", "zone"), [(2, "B"), (3, "C"), (5, "C"), (6, "D"), (8, "D"), (9, "E")])
def test_a_passed_march_goes_one_further_and_one_more_per_three_bonus(successes, zone):
    battle = begun(ally(), foe(zone="E"))
    act(battle, "march", "Aya", "E", successes=successes)
    assert cohort(battle).zone == zone


def test_a_march_is_quoted_as_the_chance_to_arrive():
    battle = begun(ally(command=1), foe(zone="E"))
    quotes = [battle.quote("march", "Aya", zone) for zone in "CD"]
    assert [(each.target, each.chance) for each in quotes] == [(3, zk.l5r.chance(3, 1, tn)) for tn in (3, 6)]


@pytest.mark.parametrize(("choose", "zone"), [([], "B"), (["C"], "C"), (["C", "D", "E"], "D")])
def test_the_extra_moves_of_a_march_are_optional(choose, zone):
    battle = begun(ally(), foe(zone="E"))
    act(battle, "march", "Aya", "B", successes=6, check=True, choose=choose)
    assert cohort(battle).zone == zone


@pytest.mark.parametrize(("rules", "panic"), [({}, 10), ({"panic_for_each_zone": False}, 5)])
def test_a_march_pays_for_each_enemy_zone_left(rules, panic):
    battle = begun(ally(), foe(), foe("Ume", "B"), house_rules=rules)
    assert battle.quote("march", "Aya", "C").danger == panic
    act(battle, "march", "Aya", "C", successes=3)
    assert allies(battle).panic == panic


def test_a_march_goes_round_the_enemy_unless_told_the_way():
    battle = begun(ally(), foe(zone="B"), links=["A -- B", "B -- C", "A -- D", "D -- C"])
    assert "By way of D." in battle.quote("march", "Aya", "C").reasons
    act(battle, "march", "Aya", "C", successes=3, via="B")
    assert allies(battle).panic == 5


def test_archers_on_high_ground_assault_the_next_zone_at_one_more():
    battle = begun(ARCHER, foe(zone="B"), foe("Ume"), foe("Kai", "C"), zones={"A": "hill"})
    assert [battle.quote("attack", "Aya", name).target for name in ("Ume", "Ren", "Kai")] == [2, 3, None]
    assert not battle.quote("challenge", "Aya", "Ren").allowed
    act(battle, "attack", "Aya", "Ren", successes=4)
    assert enemies(battle).casualties == 3


def test_archers_on_low_ground_do_not_reach():
    assert not begun(ARCHER, foe(zone="B"), zones={"B": "hill"}).quote("attack", "Aya", "Ren").allowed


CLOSE_WORK = [
    aim("capture a position", zone="B", momentum=3),
    aim("cut off the head", unit="Ren", momentum=3),
    aim("seize victory", momentum=3),
]


def shooting(objective, **rules):
    zones = {"A": "hill", "B": {"fortification": "woods"}}
    units = ARCHER, foe(zone="B", fortified=True)
    battle = begun(*units, zones=zones, aims=[objective], house_rules={"seize_after": 0, **rules})
    act(battle, "attack", "Aya", "Ren", successes=6)
    return battle


@pytest.mark.parametrize("objective", CLOSE_WORK)
@pytest.mark.parametrize(("short", "points"), [(1, 2), (0, 3)])
def test_archers_at_range_feed_three_objectives_but_do_not_complete_them(objective, short, points):
    battle = shooting(objective, archers_stop_short=short)
    assert (momentum(allies(battle)), allies(battle).fulfilled) == (points, ())
    end_round(battle, choose=[str(allies(battle).objective)])
    battle.do("move", "Aya", "B")
    act(battle, "attack", "Aya", "Ren", successes=2)
    assert [each.kind for each, _ in allies(battle).fulfilled] == [objective["pursue"]]


def test_archers_at_range_do_complete_grind_them_down():
    battle = begun(ARCHER, foe(zone="B"), zones={"A": "hill"}, aims=[aim("grind them down", momentum=3)])
    act(battle, "attack", "Aya", "Ren", successes=4)
    assert enemies(battle).panic == 10


@pytest.mark.parametrize(("feature", "tns"), [("hill", [1, 2, None]), ("hollow", [1, None, None])])
def test_mystics_on_high_ground_rally_the_next_zone_at_one_more(feature, tns):
    friends = [ally(name, zone) for name, zone in (("Bun", "A"), ("Cho", "B"), ("Dai", "C"))]
    battle = begun(ally(cohort="mystics"), *friends, foe(zone="B"), zones={"A": feature})
    assert [battle.quote("rally", "Aya", each["name"]).target for each in friends] == tns
    assert not battle.quote("attack", "Aya", "Ren").allowed


# Terrain


@pytest.mark.parametrize(
    ("feature", "rules", "tns"),
    [
        ("swamp", {}, [4, 3, 1, 4, 5]),
        ("road", {}, [1, 1, 1, 1, 2]),
        ("hollow", {}, [2, 1, 1, 2, 3]),
        ("swamp", {"terrain_on_actions": False}, [2, 1, 1, 2, 5]),
        ("swamp", {"terrain_on_march": False}, [4, 3, 1, 4, 3]),
    ],
)
def test_entangling_and_open_change_movement_actions_made_there(feature, rules, tns):
    battle = begun(zones={"A": feature, "B": "forest"}, house_rules=rules)
    actions = [("attack", "Ren"), ("challenge", "Ren"), ("rally", "Aya"), ("reinforce", ""), ("march", "C")]
    assert [battle.quote(kind, "Aya", target).target for kind, target in actions] == tns


@pytest.mark.parametrize(
    ("feature", "rules", "tn"), [("town", {}, 4), ("river", {}, 3), ("river", {"recessed_helps_archers": True}, 2)]
)
def test_the_targets_ground_counts_if_obscuring_or_by_option_recessed(feature, rules, tn):
    battle = begun(ARCHER, foe(zone="B"), zones={"A": "hill", "B": feature}, house_rules=rules)
    assert battle.quote("attack", "Aya", "Ren").target == tn


@pytest.mark.parametrize(("feature", "casualties"), [("cliff", 2), ("hill", 0)])
def test_dangerous_ground_costs_one_attrition_per_kept_strife(feature, casualties):
    battle = begun(zones={"A": feature})
    battle.do("attack", "Aya", "Ren", dice=[4, 5, 2, 6, 1])
    assert (allies(battle).casualties, momentum(enemies(battle))) == (casualties, 0)


def test_an_occupied_confining_zone_may_be_entered_but_not_crossed():
    battle = begun(ally(), foe(zone="B"), zones={"B": "bridge"})
    assert not battle.quote("march", "Aya", "C").allowed
    assert not battle.quote("march", "Aya", "C", via="B").allowed
    battle.do("move", "Aya", "B")
    assert "only go back to A" in battle.quote("march", "Aya", "C").reasons[0]
    end_round(battle)
    assert [battle.quote("move", "Aya", zone).allowed for zone in "AC"] == [True, False]
    until(battle, "Ren")
    battle.do("move", "Ren", "A")  # whoever was there first may leave by any way
    until(battle, "Aya")
    assert battle.quote("move", "Aya", "C").allowed


def test_friends_do_not_bar_a_confining_zone():
    assert begun(ally(), ally("Bun", "B"), foe(zone="E"), zones={"B": "bridge"}).quote("march", "Aya", "C").allowed


def test_confining_may_be_ruled_to_last_one_turn():
    battle = begun(ally(), foe(zone="B"), zones={"B": "bridge"}, house_rules={"confining_lasts": False})
    battle.do("move", "Aya", "B")
    assert not battle.quote("march", "Aya", "C").allowed
    end_round(battle)
    assert battle.quote("move", "Aya", "C").allowed
