import pytest

from tests.l5r.fields import act, aim, allies, ally, begun, cohort, end_round, enemies, faces, foe, momentum
from zonekit.games.l5r.rules.objectives import open_to
from zonekit.games.l5r.terms import CUT_OFF, Objective


def marked(entries, words):
    return any(words in str(entry) and "house ruling" in str(entry).lower() for entry in entries)


@pytest.mark.parametrize(("counts", "earned"), [(True, 1), (False, 0)])
def test_a_failed_challenge_and_draw_them_in(counts, earned):
    battle = begun(aims=[aim("draw them in", "enemies")], house_rules={"failed_challenges_draw_in": counts})
    act(battle, "challenge", "Aya", "Ren", successes=0)
    assert momentum(enemies(battle)) == earned and marked(battle.log, "failed Challenge") == counts


@pytest.mark.parametrize(("stays", "kept"), [(True, 2), (False, 0)])
def test_the_momentum_of_an_objective_set_aside(stays, kept):
    battle = begun(house_rules={"momentum_stays": stays})
    act(battle, "attack", "Aya", "Ren", successes=2)
    end_round(battle)
    assert momentum(allies(battle)) == 2
    for kind in ("draw them in", "grind them down"):
        battle.do("objective", side="allies", pursue=kind)
    assert momentum(allies(battle)) == kept


@pytest.mark.parametrize(("whole", "targets"), [(True, []), (False, ["Ume"])])
def test_the_bar_on_a_fulfilled_objective(whole, targets):
    aims = [aim("cut off the head", unit="Ren")]
    battle = begun(ally(), foe(focus=3), foe("Ume"), aims=aims, house_rules={"bar_whole_kind": whole})
    act(battle, "attack", "Aya", "Ren", successes=2)
    end_round(battle)
    assert [each for each in open_to(battle.state, "allies") if each.kind == CUT_OFF] == [
        Objective(CUT_OFF, name) for name in targets
    ]


@pytest.mark.parametrize("one", [True, False])
def test_a_second_clash_in_a_round(one):
    battle = begun(house_rules={"one_clash_a_round": one})
    act(battle, "challenge", "Aya", "Ren", successes=1, choose=["accept"])
    battle.do("pass", "Aya")
    assert battle.quote("challenge", "Ren", "Aya").allowed != one


def clash_dice(battle, first, second):
    return faces(cohort(battle), "martial", first) + faces(cohort(battle, "Ren"), "martial", second)


@pytest.mark.parametrize(("fought", "panic"), [(True, 5), (False, 0)])
def test_a_clash_of_two_who_moved_apart(fought, panic):
    battle = begun(house_rules={"clash_when_apart": fought})
    act(battle, "challenge", "Aya", "Ren", successes=1, choose=["accept"])
    battle.do("move", "Aya", "B")
    end_round(battle, dice=clash_dice(battle, 2, 1) if fought else [])
    assert enemies(battle).panic == panic and marked(battle.log, "moved apart")


@pytest.mark.parametrize(("winner", "panic"), [("nobody", (0, 0)), ("challenger", (0, 5)), ("challenged", (5, 0))])
def test_a_tied_clash(winner, panic):
    battle = begun(house_rules={"clash_ties": winner})
    act(battle, "challenge", "Aya", "Ren", successes=1, choose=["accept"])
    end_round(battle, dice=clash_dice(battle, 2, 2))
    assert (allies(battle).panic, enemies(battle).panic) == panic


def test_what_a_miss_earns_is_marked_as_ours_and_keeps_the_enemies_objective_secret():
    battle = begun(aims=[aim("cut off the head", unit="Ren"), aim("draw them in", "enemies")])
    act(battle, "attack", "Aya", "Ren", successes=1)
    assert marked(battle.log_for("players"), "no momentum") and marked(battle.log, "failed Assault counts")
    battle = begun(aims=[aim("cut off the head", "enemies", unit="Aya")])
    battle.do("pass", "Aya")
    act(battle, "attack", "Ren", "Aya", successes=1)
    assert marked(battle.log, "no momentum") and "Cut Off" not in repr(battle.log_for("players"))


def test_rallying_ones_own_cohort_is_marked_as_ours():
    battle = begun()
    assert marked(battle.quote("rally", "Aya").reasons, "own cohort")
    act(battle, "rally", "Aya", successes=1)
    assert marked(battle.log, "own cohort")


def test_a_second_withdrawal_in_a_turn_is_marked_as_ours():
    battle = begun(ally(), foe(), foe("Ume", "B"))
    assert not marked(battle.quote("move", "Aya", "B").reasons, "each zone")
    assert marked(battle.quote("march", "Aya", "C").reasons, "each zone")
    act(battle, "march", "Aya", "C", successes=3)
    assert allies(battle).panic == 10 and marked(battle.log, "each zone")


def test_the_way_back_from_confining_ground_is_marked_as_ours():
    battle = begun(ally(), foe(zone="B"), zones={"B": "bridge"})
    battle.do("move", "Aya", "B")
    assert marked(battle.quote("march", "Aya", "C").reasons, "only go back")


def test_a_reduction_to_nothing_and_staying_when_put_out_are_marked_as_ours():
    more = {"zones": {"A": {"fortification": "outpost"}}, "aims": [aim("capture a position", zone="A", momentum=1)]}
    for successes, words in ((2, "as far as 0"), (3, "stays in the zone")):
        battle = begun(ally(), foe(fortified=True), **more)
        act(battle, "attack", "Aya", "Ren", successes=successes)
        assert enemies(battle).casualties == successes - 2 and marked(battle.log, words)
