import pytest

from tests.l5r.fields import act, aim, allies, ally, begun, cohort, end_round, foe, opening


@pytest.mark.parametrize(
    ("units", "more", "action"),
    [
        pytest.param([ally(), foe()], {}, "attack Ren", id="fights"),
        pytest.param([ally(), foe(zone="B")], {}, "move B", id="closes"),
        pytest.param([ally(), foe(zone="E")], {}, "move B", id="advances"),
        pytest.param([ally(style="hold"), foe(zone="B")], {}, "reinforce", id="holds"),
        pytest.param([ally(cohort="archers"), foe(zone="B")], {"zones": {"A": "hill"}}, "attack Ren", id="shoots"),
        pytest.param([ally(cohort="archers"), foe(zone="C")], {"zones": {"A": "hill"}}, "reinforce", id="keeps a hill"),
        pytest.param([ally(), foe()], {"allies": {"panic": 40}}, "rally Aya", id="rallies near collapse"),
        pytest.param(
            [ally(), foe(), foe("Ume")], {"aims": [aim("cut off the head", unit="Ume")]}, "attack Ume", id="has an aim"
        ),
        pytest.param(
            [ally(fortified=True), foe()],
            {"zones": {"A": {"fortification": "castle"}}},
            "challenge Ren",
            id="fights without giving up a castle",
        ),
    ],
)
def test_tactics(units, more, action):
    assert str(begun(*units, **more).state.suggest()) == f"Aya: {action}"


def test_a_distant_cohort_marches_after_its_move():
    battle = begun(ally(), foe(zone="E"))
    battle.step()
    assert str(battle.state.suggest()) == "Aya: march D"


def test_a_commander_picks_what_is_within_reach():
    for zone, kind in (("A", "cut off the head"), ("E", "grind them down")):
        battle = opening(ally(), ally("Bun"), foe(zone=zone, glory=40), foe("Ume", focus=9))
        battle.step()
        assert allies(battle).objective.kind == kind


def suggested(battle):
    return str(battle.state.suggest())


@pytest.mark.parametrize("beside", ["A", "B", "C", "D"])
def test_an_enemy_that_holds_in_a_concealed_zone_is_found(beside):
    links = ["A -- B", "B -- C", "A -- D", f"{beside} -- E"]
    battle = begun(ally(), foe(zone="E", style="hold"), zones={"E": {"hidden": True}}, links=links)
    while battle.state.round < 6 and cohort(battle).zone != "E":
        battle.step()
    assert cohort(battle).zone == "E"


def test_a_sweep_does_not_know_where_the_concealed_zone_is():
    for beside in "BCD":
        links = ["A -- B", "B -- C", "A -- D", f"{beside} -- E"]
        assert suggested(begun(ally(), foe(zone="E"), zones={"E": {"hidden": True}}, links=links)) == "Aya: move B"


def test_a_sweep_crosses_concealed_ground_to_a_foe_in_view_but_finds_no_hidden_link():
    zones = {"B": {"hidden": True}}
    assert suggested(begun(ally(), foe(zone="C"), zones=zones)) == "Aya: move B"
    links = [{"zones": "A -- B", "hidden": True}, "B -- C"]
    assert suggested(begun(ally(), foe(zone="C"), zones=zones, links=links)) == "Aya: reinforce"


def test_a_cohort_reinforces_before_it_wades_into_a_river():
    battle = begun(ally(), foe(zone="C"), zones={"B": "river"})
    assert suggested(battle) == "Aya: reinforce"
    act(battle, "reinforce", "Aya", successes=2)
    assert suggested(battle) == "Aya: move B"


def test_a_cohort_does_not_watch_a_friend_fight_alone_on_bad_ground():
    battle = begun(ally(), ally("Bun", "B"), foe(zone="B"), zones={"A": "road", "B": "forest"})
    assert suggested(battle) == "Aya: move B"


def test_a_stand_off_before_bad_ground_ends_by_round_three():
    battle = begun(ally(), foe(zone="B"), zones={"A": "road", "B": "forest"})
    end_round(battle)
    end_round(battle)
    assert suggested(battle) == "Aya: move B"


@pytest.mark.parametrize(("panic", "action"), [(41, "rally Aya"), (55, "attack Ren")])
def test_a_broken_army_rallies_if_that_can_save_it(panic, action):
    battle = begun(ally(), foe(focus=3), allies={"panic": panic}, aims=[aim("cut off the head", unit="Ren")])
    assert suggested(battle) == f"Aya: {action}"


def test_mystics_mend_the_casualties_that_would_rout_the_army():
    units = ally(cohort="mystics", theology=2), foe(focus=3)
    battle = begun(*units, allies={"casualties": 52}, aims=[aim("cut off the head", unit="Ren")])
    assert battle.state.suggest().kind in ("rally", "reinforce")


def test_an_army_that_has_seized_victory_only_keeps_itself_standing():
    more = {"house_rules": {"seize_after": 0}, "aims": [aim("seize victory", momentum=1)], "allies": {"panic": 10}}
    battle = begun(ally(), ally("Bun"), foe(), **more)
    act(battle, "attack", "Aya", "Ren", successes=2)
    battle.do("pass", "Aya")
    battle.do("pass", "Ren")
    assert battle.state.suggest().kind == "rally"


@pytest.mark.parametrize(("panic", "leaves"), [(30, True), (36, False)])
def test_no_prize_is_worth_a_withdrawal_that_breaks_the_army(panic, leaves):
    units = ally(tactics=4), foe(zone="B", focus=3), foe("Ume", command=0)
    battle = begun(*units, allies={"panic": panic}, aims=[aim("cut off the head", unit="Ren")])
    assert (suggested(battle) == "Aya: move B") == leaves
