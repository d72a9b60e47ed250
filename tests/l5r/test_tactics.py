import pytest

import zonekit as zk
from tests.l5r.fields import act, aim, allies, ally, begun, cohort, end_round, enemies, foe, opening, until
from zonekit.games.l5r.game import GAME
from zonekit.games.l5r.rules.objectives import open_to
from zonekit.games.l5r.tactics import strategy
from zonekit.games.l5r.terms import Objective
from zonekit.play.dice import Dice
from zonekit.play.table import Table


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


def test_a_march_of_two_zones_is_rolled():
    battle = begun(ally(), foe(zone="E"))
    battle.step()
    assert battle.state.quote(battle.state.suggest()).target == 3


def turn_of(battle, name):
    """Where the tactics leave this leader, and what they do on the way."""
    until(battle, name)
    kinds = []
    while battle.turn and battle.turn.unit == name:
        kinds.append(battle.state.suggest().kind)
        battle.step()
    return cohort(battle, name).zone, kinds


@pytest.mark.parametrize(("commander", "enters"), [("Aya", False), ("Bun", True)])
def test_a_commander_is_not_the_first_into_the_enemy(commander, enters):
    units = ally(cohort="infantry"), ally("Bun"), foe(zone="B", glory=40), foe("Ume", "C")
    battle = begun(*units, allies={"commander": commander}, objectives=[aim("grind them down")])
    assert (turn_of(battle, "Aya")[0] == "B") == enters


def test_a_commander_who_is_caught_alone_in_a_crowd_gets_out():
    units = ally(zone="B", cohort="cavalry"), ally("Bun"), *(foe(name, "B") for name in ("Ren", "Ume", "Goro"))
    assert turn_of(begun(*units), "Aya")[0] != "B"


def test_archers_do_not_leave_their_hill_to_walk_into_a_crowd():
    units = ally(cohort="archers"), ally("Bun"), *(foe(name, "B") for name in ("Ren", "Ume", "Goro"))
    assert turn_of(begun(*units, zones={"A": "hill"}, allies={"commander": "Bun"}), "Aya")[0] == "A"


@pytest.mark.parametrize(("panic", "kind"), [(0, "attack"), (30, "rally")])
def test_an_army_near_its_limit_is_rallied(panic, kind):
    army = {"panic": panic, "discipline": 33, "commander": "Bun"}
    assert begun(ally(cohort="infantry"), ally("Bun", "E"), foe(), allies=army).state.suggest().kind == kind


def test_a_foe_who_is_too_well_covered_to_assault_is_challenged():
    zones = {"A": {"feature": "town", "fortification": "castle"}}
    assert suggested(begun(ally(), foe(fortified=True), zones=zones)) == "Aya: challenge Ren"


@pytest.mark.parametrize(("seize_after", "panic", "accepts"), [(3, 0, False), (0, 0, True), (3, 38, True)])
def test_a_challenge_that_may_be_bait_is_refused_unless_that_breaks_the_army(seize_after, panic, accepts):
    battle = begun(house_rules={"seize_after": seize_after}, enemies={"panic": panic})
    act(battle, "challenge", "Aya", "Ren", successes=1)
    assert (bool(battle.state.clashes), enemies(battle).panic) == (accepts, panic + (0 if accepts else 3))


FORT_BEYOND = {"zones": {"E": {"fortification": "outpost"}}, "allies": {"commander": "Bun"}}


def test_a_cohort_goes_round_the_enemy_to_its_objective():
    links, aims = ["A -- B", "B -- E", "A -- C", "C -- E", "A -- D"], [aim("capture a position", zone="E")]
    for held, way in ("BC", "CB"):
        battle = begun(ally(), ally("Bun", "D"), foe(zone=held), links=links, aims=aims, **FORT_BEYOND)
        assert turn_of(battle, "Aya")[0] in (way, "E")


@pytest.mark.parametrize(("zone", "kind"), [("A", "grind them down"), ("D", "capture a position")])
def test_a_stated_objective_waits_while_nobody_can_reach_it(zone, kind):
    aims = [aim("capture a position", zone="E"), aim("cut off the head", open=False)]
    battle = opening(ally(zone=zone), ally("Bun"), foe(glory=40), objectives=aims, **FORT_BEYOND)
    assert strategy.pick(_with_no_objective(battle), "allies", open_to(battle.state, "allies")).kind == kind


def _with_no_objective(battle):
    state = battle.state.copy()
    state.armies["allies"].objective = None
    return state


def test_a_stated_objective_that_earned_nothing_gives_way_to_one_that_can():
    aims = [aim("capture a position", zone="A")]
    units = ally(), ally("Bun"), foe(fortified=True, glory=10), foe("Ume")
    battle = begun(*units, zones={"A": {"fortification": "outpost"}}, objectives=aims)
    end_round(battle)
    assert allies(battle).objective.kind != "capture a position"


@pytest.mark.parametrize(
    ("clock", "goal", "action"),
    [({}, {"hidden": False}, "move B"), ({}, {}, "reinforce"), ({"hidden": True}, {"hidden": False}, "reinforce")],
)
def test_orders_to_hold_give_way_to_a_clock_that_is_known_to_lose_the_battle(clock, goal, action):
    more = {"clocks": [{"name": "Dusk", **clock}], "aims": [{"side": "enemies", "full": "Dusk", **goal}]}
    assert suggested(begun(ally(style="hold"), foe(zone="B"), **more)) == f"Aya: {action}"


@pytest.mark.parametrize("recipe", ["river-crossing", "siege"])
def test_the_allies_heed_neither_the_enemys_objective_nor_its_limits(recipe):
    state, table = GAME.begin(zk.recipe(recipe, seed=2)), Table(Dice(2))
    while not state.outcome:
        if (turn := state.turn()) and turn.side == "allies":
            twin = state.copy()
            army = twin.armies["enemies"]
            army.objective, army.momentum = Objective("draw them in"), {}
            army.stated = army.stated.model_copy(update={"strength": 9, "discipline": 9})
            assert twin.suggest() == state.suggest()
        state.apply(state.suggest(), table)


@pytest.mark.parametrize(("crowd", "joins"), [(1, False), (3, True)])
def test_archers_leave_their_hill_only_for_a_friend_who_faces_a_crowd(crowd, joins):
    foes = [foe(name, "B") for name in ("Ren", "Ume", "Goro")[:crowd]]
    units = ally(cohort="archers"), ally("Bun", "B"), *foes
    assert (turn_of(begun(*units, zones={"A": "hill"}, allies={"commander": "Bun"}), "Aya")[0] == "B") == joins


@pytest.mark.parametrize(("successes", "kind"), [(0, "rally"), (2, "attack")])
def test_an_army_whose_enemy_has_seized_victory_has_only_its_blows_left(successes, kind):
    more = {"house_rules": {"seize_after": 0, "both_break": "allies"}, "allies": {"panic": 38}}
    aims = [aim("seize victory", "enemies", momentum=1)]
    battle = begun(ally(), ally("Bun"), foe(), aims=aims, **more)
    battle.do("pass", "Aya")
    act(battle, "attack", "Ren", "Aya", successes=successes)
    battle.do("pass", "Ren")
    assert battle.state.suggest().kind == kind


@pytest.mark.parametrize("seed", range(1, 7))
def test_archers_are_not_the_first_through_the_gate(seed):
    battle = zk.start("siege", seed=seed)
    battle.play_round()
    assert cohort(battle, "Natsu").zone == "Earthwork"


def test_a_side_that_wins_by_casualties_fights_where_its_blows_will_land():
    """The swamp is as near, and has fewer foes in it."""
    units = ally(zone="B"), ally("Bun", "B"), foe(zone="A"), foe("Ume", "C"), foe("Ken", "C")
    battle = begun(*units, zones={"A": "swamp", "C": "field"}, aims=[aim("grind them down", momentum=60, wins=True)])
    assert turn_of(battle, "Bun")[0] == "C"


@pytest.mark.parametrize("seed", range(5))
def test_nobody_occupies_a_fortification_only_to_walk_out_of_it(seed):
    battle = zk.start(zk.recipe("river-crossing", seed=seed), seed=seed)
    battle.play_round()
    for before, step in zip(battle.steps, battle.steps[1:], strict=False):
        action = step.attempt.action
        assert not (action.kind == "move" and before.state.acted and before.state.cohorts[action.unit].fortified)


@pytest.mark.parametrize(("wins", "kind"), [(True, "reinforce"), (False, "challenge")])
def test_the_holder_of_a_fortification_reinforces_if_its_fall_would_lose_the_battle(wins, kind):
    """Otherwise a Challenge is worth more, against an army that is this shaken."""
    aims = [aim("capture a position", "enemies", zone="A", wins=wins, hidden=False)]
    armies = {"allies": {"commander": "Bun"}, "enemies": {"panic": 18}}
    battle = begun(
        ally(fortified=True), ally("Bun"), foe(), zones={"A": {"fortification": "woods"}}, aims=aims, **armies
    )
    assert battle.state.suggest().kind == kind
