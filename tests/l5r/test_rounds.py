"""Initiative, turns, fatigue, events and the endings."""

import pytest

from tests.l5r.fields import act, allies, ally, begun, cohort, end_round, enemies, faces, foe, opening
from zonekit.play.actions import Refused


def commanders_roll(battle, *successes):
    hosts = zip(("allies", "enemies"), successes, strict=False)
    return [face for side, each in hosts for face in faces(battle.state.commander(side), "command", each)]


@pytest.mark.parametrize(
    ("successes", "rules", "choose", "scores", "first"),
    [
        ((3, 0), {}, [], (8, 6), "allies"),
        ((1, 1), {}, [], (6, 7), "enemies"),
        ((1, 0), {}, [], (6, 6), "allies"),
        ((1, 0), {"initiative_ties": "enemies"}, [], (6, 6), "enemies"),
        ((3, 0), {"winner_goes_first": False}, [], (8, 6), "enemies"),
        ((3, 0), {}, ["enemies"], (8, 6), "enemies"),
    ],
)
def test_initiative(successes, rules, choose, scores, first):
    battle = opening(ally(), foe(focus=6), house_rules=rules)
    battle.do("proceed", dice=commanders_roll(battle, *successes), choose=choose)
    assert (allies(battle).initiative, enemies(battle).initiative, battle.turn.side) == (*scores, first)
    assert "roll" not in [entry.kind for entry in end_round(battle)]
    assert battle.turn.side == first


@pytest.mark.parametrize(("spare", "order"), [("last", "Aya Ren Ume Kai"), ("first", "Ren Ume Aya Kai")])
def test_the_sides_alternate_until_all_have_had_a_turn(spare, order):
    battle, taken = begun(ally(), foe(), foe("Ume"), foe("Kai"), house_rules={"spare_leaders": spare}), []
    assert [slot.unit for slot in battle.scene().order] == order.split()
    while battle.turn:
        assert not battle.quote("proceed").allowed
        taken.append(battle.turn.unit)
        battle.do("pass", battle.turn.unit)
    assert taken == order.split()


def test_a_side_sends_its_leaders_in_any_order_but_one_at_a_time():
    battle = begun(ally(), ally("Bun"), foe(zone="E"))
    battle.do("move", "Bun", "B")
    for unit, why in (("Aya", "Bun has not finished"), ("Ren", "turn of the allies")):
        with pytest.raises(Refused, match=why):
            battle.do("reinforce", unit)
    battle.do("pass", "Bun")
    battle.do("pass", "Ren")
    assert "has had a turn" in battle.quote("reinforce", "Bun").reasons[0]


@pytest.mark.parametrize(("army", "panics"), [({}, (0, 13)), ({"template": "shadowlands horde"}, (0, 0))])
def test_battle_fatigue_from_round_seven(army, panics):
    battle = begun(enemies=army)
    while battle.round < 6:
        end_round(battle)
    assert (allies(battle).panic, enemies(battle).panic) == (0, 0)
    end_round(battle, dice=commanders_roll(battle, 4, 1))
    assert (allies(battle).panic, enemies(battle).panic) == panics


@pytest.mark.parametrize(
    ("own", "other", "rules", "ending"),
    [
        ({}, {"casualties": 50, "panic": 40}, {}, None),
        ({}, {"casualties": 51}, {}, ("allies", "rout")),
        ({"panic": 41}, {}, {}, ("enemies", "collapse")),
        ({"panic": 41}, {"casualties": 51}, {"both_break": "draw"}, (None, "both armies beaten")),
        ({"panic": 41}, {"casualties": 51}, {}, ("enemies", "both armies beaten")),  # 41/40 is more than 51/50
        ({"panic": 41}, {"casualties": 51, "panic": 1}, {}, ("allies", "both armies beaten")),
        ({"panic": 44}, {"casualties": 55}, {}, (None, "both armies beaten")),
        ({"panic": 41}, {"casualties": 51}, {"both_break": "enemies"}, ("enemies", "both armies beaten")),
        ({}, {}, {"round_limit": 1}, (None, "round limit")),
    ],
)
def test_the_endings(own, other, rules, ending):
    battle = begun(allies=own, enemies=other, house_rules=rules)
    end_round(battle)
    assert (battle.outcome and (battle.outcome.winner, battle.outcome.kind)) == ending


@pytest.mark.parametrize(
    ("ruling", "why"), [("steadier", "the enemies are the steadier"), ("allies", "a stalemate suits the allies")]
)
def test_an_ending_says_what_parts_two_beaten_armies(ruling, why):
    battle = begun(allies={"panic": 41}, enemies={"casualties": 51}, house_rules={"both_break": ruling})
    end_round(battle)
    assert why in battle.outcome.reason


def test_an_army_over_its_limit_can_still_rally_before_the_round_ends():
    battle = begun(allies={"panic": 41})
    act(battle, "rally", "Aya", successes=1)
    end_round(battle)
    assert battle.outcome is None


def test_a_battle_is_drawn_after_thirty_rounds():
    battle = begun(allies={"tireless": True}, enemies={"tireless": True})
    while not battle.outcome:
        end_round(battle)
    assert (battle.outcome.winner, battle.round, battle.actions()) == (None, 30, [])


def test_an_army_with_no_leader_loses_unless_one_is_coming():
    assert opening(ally()).play_out()[::2] == ("allies", 1)
    battle = opening(ally(), events=[{"round": 3, "add_unit": foe(zone="E")}])
    assert battle.play_out().round > 3 and enemies(battle).commander == "Ren"


def test_events_come_at_the_start_of_their_round():
    changes = [
        {"add_unit": foe("Ume", "C")},
        {"reveal": "E"},
        {"change_zone": "A", "feature": "swamp"},
        {"cut_link": "A -- B"},
        {"open_link": ["A", "D"]},
        {"panic": 4, "casualties": 6, "side": "allies"},
    ]
    events = [{"round": 3, "do": changes}, {"round": 1, "panic": 2, "side": "enemies"}]
    battle = begun(zones={"E": {"hidden": True}}, events=events)
    end_round(battle)
    assert (len(battle.scene("players").zones), len(battle.state.cohorts), enemies(battle).panic) == (4, 2, 2)
    end_round(battle)
    assert (len(battle.scene("players").zones), cohort(battle, "Ume").zone) == (5, "C")
    assert (allies(battle).panic, allies(battle).casualties, battle.quote("attack", "Aya", "Ren").target) == (4, 6, 4)
    assert [each.target for each in battle.actions() if each.kind == "move"] == ["D"]


def test_an_event_repeats_as_many_times_as_it_says():
    battle, totals = begun(events=[{"round": 1, "every": 2, "times": 2, "panic": 1, "side": "enemies"}]), []
    for _ in range(5):
        totals.append(enemies(battle).panic)
        end_round(battle)
    assert totals == [1, 1, 2, 2, 2]


@pytest.mark.parametrize(("fate", "panic"), [("dead", 10), ("withdrawn", 0)])
def test_only_a_commanders_death_is_panic(fate, panic):
    battle = begun(ally(), foe(), foe("Rin", "B"))
    battle.do("condition", "Ren", becomes=fate)
    assert (enemies(battle).panic, enemies(battle).commander) == (panic, "Rin")
