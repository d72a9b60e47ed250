import pytest

from tests.l5r.fields import act, aim, allies, ally, begun, cohort, end_round, enemies, foe, momentum, opening, until
from zonekit.games.l5r.rules.objectives import needed, open_to
from zonekit.games.l5r.terms import Objective

OUTPOST = {"A": {"fortification": "outpost"}}
CAPTURE, CUT_OFF = aim("capture a position", zone="A"), aim("cut off the head", unit="Ren")
DRAW_IN = aim("draw them in", "enemies")


def kinds(battle):
    return {each.kind for each in open_to(battle.state, "allies")}


def test_the_momentum_needed():
    forts = {
        zone: {"fortification": kind}
        for zone, kind in zip("ABCD", ("woods", "outpost", "fortress", "castle"), strict=True)
    }
    boss = foe(focus=7, vigilance=4, glory=69, command=3, tactics=1)
    state = opening(ally(), foe("Ume", focus=3), boss, zones=forts).state
    assert [needed(state, "allies", Objective("capture a position", zone)) for zone in "ABCD"] == [4, 6, 8, 12]
    others = [
        Objective("cut off the head", "Ume"),
        Objective("draw them in"),
        Objective("grind them down"),
        Objective("seize victory"),
    ]
    assert [needed(state, "allies", each) for each in others] == [3, 4, 9, 8]


def test_only_casualties_to_the_occupant_count_for_a_capture():
    battle = begun(ally(), ally("Bun"), foe(fortified=True), foe("Ume"), zones=OUTPOST, aims=[CAPTURE])
    act(battle, "attack", "Aya", "Ume", successes=5)
    until(battle, "Bun")
    act(battle, "attack", "Bun", "Ren", successes=5)
    assert momentum(allies(battle)) == 3


@pytest.mark.parametrize(
    ("choice", "rules", "inside", "zone"),
    [("move in", {}, True, "A"), ("stay out", {}, False, "A"), ("move in", {"put_out_stays": False}, True, "B")],
)
def test_a_capture_puts_the_occupant_out_and_the_attacker_may_move_in(choice, rules, inside, zone):
    battle = begun(ally(), foe(fortified=True), zones=OUTPOST, aims=[CAPTURE], house_rules=rules)
    act(battle, "attack", "Aya", "Ren", successes=8, choose=[choice])
    ren = cohort(battle, "Ren")
    assert (cohort(battle).fortified, ren.fortified, ren.zone, enemies(battle).panic) == (inside, False, zone, 0)


def test_an_empty_position_is_captured_by_reinforcing():
    battle = begun(zones=OUTPOST, aims=[CAPTURE])
    act(battle, "reinforce", "Aya", successes=2)
    assert allies(battle).fulfilled == ((Objective("capture a position", "A"), 1),)


def test_a_side_cannot_capture_its_own_position():
    assert "capture a position" not in kinds(begun(ally(), foe(zone="E"), zones=OUTPOST))


@pytest.mark.parametrize(("commander", "panic"), [("Ren", 20), ("Ume", 10)])
def test_cut_off_the_head_takes_three_an_attack(commander, panic):
    battle = begun(
        ally(), ally("Bun"), ally("Cho"), foe(), foe("Ume"), aims=[CUT_OFF], enemies={"commander": commander}
    )
    for unit, target, points in (("Aya", "Ume", 0), ("Bun", "Ren", 3), ("Cho", "Ren", 0)):
        until(battle, unit)
        act(battle, "attack", unit, target, successes=2)
        assert momentum(allies(battle)) == points
    assert (enemies(battle).panic, cohort(battle, "Ren").out) == (panic, "")


@pytest.mark.parametrize(("rules", "points"), [({}, 0), ({"misses_cut_off": True}, 3)])
def test_a_failed_attack_cuts_off_only_by_option(rules, points):
    battle = begun(aims=[CUT_OFF], house_rules=rules)
    act(battle, "attack", "Aya", "Ren", successes=0)
    assert momentum(allies(battle)) == points


def test_the_gm_enters_the_blow_after_cut_off_the_head():
    battle = begun(ally(), foe(focus=3), aims=[CUT_OFF])
    act(battle, "attack", "Aya", "Ren", successes=2, choose=["dies"])
    assert (enemies(battle).panic, cohort(battle, "Ren").out) == (30, "dead")


def test_a_kill_in_a_clash_cuts_off_the_head():
    battle = begun(ally(), foe("Ume"), foe(), aims=[CUT_OFF])
    act(battle, "challenge", "Aya", "Ren", successes=1, choose=["accept"])
    end_round(battle, choose=["Aya kills Ren"])
    assert enemies(battle).panic == 5 + 10


@pytest.mark.parametrize(
    ("successes", "rules", "points"), [(3, {}, 1), (4, {}, 0), (0, {}, 1), (0, {"misses_draw_in": False}, 0)]
)
def test_attacks_of_three_casualties_or_fewer_draw_in(successes, rules, points):
    battle = begun(aims=[DRAW_IN], house_rules=rules)
    act(battle, "attack", "Aya", "Ren", successes=successes)
    assert momentum(enemies(battle)) == points


@pytest.mark.parametrize(("answer", "points"), [("accept", 1), ("refuse", 0)])
def test_challenges_made_or_accepted_draw_in(answer, points):
    battle = begun(aims=[DRAW_IN, aim("draw them in")])
    act(battle, "challenge", "Aya", "Ren", successes=1, choose=[answer])
    assert (momentum(enemies(battle)), momentum(allies(battle))) == (1, points)


@pytest.mark.parametrize(("early", "dealt"), [(True, [1, 4, 1]), (False, [1, 2, 1])])
def test_draw_them_in_pays_five_panic_and_doubles_the_next_round(early, dealt):
    rules = {"double_before_reduction": early}
    battle = begun(ally(vigilance=1, fortified=True), foe(), zones=OUTPOST, aims=[DRAW_IN], house_rules=rules)
    act(battle, "challenge", "Aya", "Ren", successes=0)
    assert allies(battle).panic == 5
    for casualties in dealt:
        until(battle, "Ren")
        before = allies(battle).casualties
        act(battle, "attack", "Ren", "Aya", successes=3)
        assert allies(battle).casualties - before == casualties
        end_round(battle)


def test_grind_them_down_keeps_its_momentum_and_is_then_barred_three_rounds():
    battle = begun(ally(), foe(glory=30), objectives=[aim("grind them down")])
    act(battle, "attack", "Aya", "Ren", successes=3)
    end_round(battle, choose=["draw them in"])
    end_round(battle, choose=["grind them down"])
    assert (momentum(allies(battle)), enemies(battle).panic) == (3, 0)
    act(battle, "attack", "Aya", "Ren", successes=2)
    assert (enemies(battle).panic, allies(battle).objective) == (10, None)
    for round in (4, 5, 6, 7):
        end_round(battle)
        assert (battle.round, "grind them down" in kinds(battle)) == (round, round == 7)


def test_seize_victory_opens_after_three_objectives_and_wins_at_the_rounds_end():
    battle = begun(enemies={"discipline": 99}, aims=[CUT_OFF, aim("draw them in")])
    for _ in range(3):
        assert "seize victory" not in kinds(battle)
        battle.do("tracks", side="allies", momentum=999)
        end_round(battle)
    assert allies(battle).objective == Objective("seize victory")
    act(battle, "attack", "Aya", "Ren", successes=7)
    assert battle.outcome is None
    end_round(battle)
    assert (battle.outcome.winner, battle.outcome.kind) == ("allies", "seize victory")


def test_an_objective_may_be_taken_out_of_play():
    assert kinds(begun(aims=[aim("cut off the head", open=False)])) == {"grind them down", "draw them in"}
