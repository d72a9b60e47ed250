import pytest

from tests.l5r.fields import act, aim, allies, ally, begun, cohort, design, end_round, enemies, foe, until
from zonekit.games.l5r.game import GAME
from zonekit.play.actions import Action

PLAIN = design(ally(), ally("Bun", cohort="archers"), foe(zone="C"), objectives=[aim("grind them down")])
SECRET = (
    PLAIN.with_zone("Grotto", feature="tunnel", fortification="outpost", hidden=True)
    .with_link("A -- Grotto")
    .with_link("A -- D", hidden=True)
    .with_zone("B", gm_notes="A buried bell.")
    .with_unit("Lurker", side="enemies", zone="Grotto", template="general", style="hold")
    .with_unit("Shade", side="enemies", zone="E", template="sergeant", style="hold", hidden=True)
    .with_unit("Ren", ring=4, vigilance=1, gm_notes="A coward.")
    .with_objective(side="enemies", pursue="cut off the head", unit="Bun")
    .with_event(round=25, add_unit=foe("Latecomer", "E"))
    .with_details(armies=[{"side": "allies", "strength": 50, "discipline": 40}, {"side": "enemies", "strength": 77}])
)


def told(battle):
    return repr(battle.log_for("players")) + repr(battle.scene("players"))


def test_the_players_opening_scene_is_the_same_with_and_without_secrets():
    plain, secret = GAME.begin(PLAIN), GAME.begin(SECRET)
    assert plain.scene("players") == secret.scene("players")
    assert plain.scene("gm") != secret.scene("gm")


def test_the_players_quotes_and_tactics_are_the_same_with_and_without_secrets():
    for zone in "ABCDE":
        plain, secret = (GAME.begin(each).suppose("Aya", zone) for each in (PLAIN, SECRET))
        assert plain.suggest() == secret.suggest()
        for action in (*secret.actions(), Action("attack", "Aya", "Shade"), Action("attack", "Aya", "Lurkr")):
            assert plain.quote(action, "players") == secret.quote(action, "players")


def test_a_concealed_zone_is_revealed_on_entry_in_a_later_wave():
    battle = begun(ally(), foe(zone="B"), zones={"B": {"hidden": True}})
    assert not battle.quote("move", "Aya", "B", audience="players").allowed and "Ren" not in told(battle)
    battle.do("move", "Aya", "B")
    scene = battle.scene("players")
    assert [card.wave for card in scene.zones] == [0, 1, 0, 0, 0] and scene.units[1].name == "Ren"


def test_a_zone_may_be_concealed_from_the_enemies():
    battle = begun(ally(zone="B"), ally("Bun", "E"), foe(zone="C"), zones={"B": {"concealed_from": "enemies"}})
    until(battle, "Ren")
    assert battle.state.suggest().target not in ("Aya", "B") and len(battle.scene("players").zones) == 5
    battle.do("move", "Ren", "B")
    assert battle.state.suggest().kind == "attack"


def test_a_cohort_is_seen_coming_out_and_lost_going_in():
    battle = begun(ally(), foe(zone="C"), zones={"C": {"hidden": True}})
    battle.do("pass", "Aya")
    assert battle.scene("players").turn is None
    battle.do("move", "Ren", "B")
    battle.do("march", "Ren", "C")
    lines = [entry.text for entry in battle.log_for("players")[-2:]]
    assert lines == ["Ren appears in B.", "Ren leaves B and is lost from sight."]


def test_shooting_gives_away_a_hidden_cohort_and_its_zone():
    battle = begun(
        ally(), foe(zone="B", cohort="archers", hidden=True), zones={"B": {"feature": "hill", "hidden": True}}
    )
    battle.do("pass", "Aya")
    act(battle, "attack", "Ren", "Aya", successes=0)
    assert [(token.name, token.zone) for token in battle.scene("players").units] == [("Aya", "A"), ("Ren", "B")]


def test_a_march_halts_at_a_cohort_that_it_had_not_seen():
    battle = begun(ally(), foe(zone="B", hidden=True), zones={"B": "bridge"})
    act(battle, "march", "Aya", "C", successes=3)
    assert (cohort(battle).zone, allies(battle).panic, cohort(battle, "Ren").hidden) == ("B", 0, False)


def test_a_hidden_link_is_revealed_by_use():
    battle = begun(ally(), foe(zone="B"), links=[{"zones": "A -- B", "hidden": True}])
    battle.do("pass", "Aya")
    assert not battle.scene("players").links
    battle.do("move", "Ren", "A")
    assert [way.wave for way in battle.scene("players").links] == [1]


@pytest.mark.parametrize(("hidden", "limits"), [(None, [None, None]), (False, [50, 40, 999])])
def test_the_enemy_armys_limits_and_objective_are_secret_unless_stated(hidden, limits):
    tracks = begun(enemies={"hidden": hidden}).scene("players").tracks
    assert [track.limit for track in tracks if track.side == "enemies"] == limits
    assert [track.label for track in tracks if track.side == "allies"] == ["Casualties", "Panic", "Momentum"]


def test_only_the_gm_has_the_figures_of_a_leader_still_to_come():
    battle = begun(events=[{"round": 2, "add_unit": foe("Kiku", "E", ring=4)}])
    token = battle.scene("gm").units[-1]
    assert (token.name, token.zone, token.out) == ("Kiku", None, "still to come") and ("Ring", "4") in token.stats
    assert "Kiku" not in told(battle)
    end_round(battle)
    assert [token.zone for token in battle.scene("gm").units if token.name == "Kiku"] == ["E"]


def turns_of_a_round(battle):
    turns = []
    while battle.turn:
        turns.append(battle.turn.unit)
        battle.do("pass", battle.turn.unit)
    return turns


def test_a_leader_never_seen_goes_last():
    battle = begun(ally(), ally("Bun"), ally("Cho"), foe("Shade", "E", hidden=True), foe())
    assert [slot.unit for slot in battle.scene("players").order] == ["Aya", "Ren", "Bun", "Cho"]
    planned = [slot.unit for slot in battle.scene().order]
    assert planned == turns_of_a_round(battle) == ["Aya", "Ren", "Bun", "Cho", "Shade"]


def test_the_players_see_the_round_as_over_while_only_unseen_leaders_wait():
    plain, secret = begun(ally(), foe()), begun(ally(), foe(), foe("Shade", "E", hidden=True))
    turns_of_a_round(plain)
    until(secret, "Shade")
    assert secret.scene("players") == plain.scene("players")
    assert secret.quote("proceed", audience="players").allowed and not secret.quote("proceed").allowed


def test_an_unseen_leader_sent_early_does_not_hand_the_turn_on():
    battle = begun(ally(), ally("Bun"), foe(), foe("Shade", "E", hidden=True))
    battle.do("pass", "Aya")
    before = battle.scene("players")
    battle.do("move", "Shade", "D")
    assert battle.scene("players") == before
    assert [slot.unit for slot in battle.scene().order] == ["Shade", "Ren", "Bun", "Aya"]
    assert turns_of_a_round(battle) == ["Shade", "Ren", "Bun"]


def test_a_leader_lost_from_sight_keeps_their_place():
    battle = begun(ally(), ally("Bun"), foe(zone="D"), zones={"E": {"hidden": True}})
    battle.do("place", "Ren", "E")
    assert turns_of_a_round(battle) == ["Aya", "Ren", "Bun"]


def test_command_passes_to_a_leader_whom_the_players_have_met():
    battle = begun(ally(), foe(), foe("Rin", command=1), foe("Shade", "E", hidden=True, command=2))
    battle.do("condition", "Ren", becomes="withdrawn")
    assert enemies(battle).commander == "Rin"


def enemy_totals(battle, audience):
    return [track.value for track in battle.scene(audience).tracks if track.side == "enemies"][:2]


def with_an_unseen_mystic():
    mystic = foe("Shade", "E", hidden=True, cohort="mystics", theology=2)
    battle = begun(ally(), foe(), mystic, enemies={"casualties": 9, "panic": 3}, zones={"E": "cliff"})
    until(battle, "Shade")
    before = told(battle)
    battle.do("rally", "Shade", dice=[4, 5, 5, 1, 1])  # three successes, and one strife on Dangerous ground
    assert told(battle) == before
    return battle


def test_what_an_unseen_leader_does_to_their_army_is_not_told():
    battle = with_an_unseen_mystic()
    assert (enemy_totals(battle, "gm"), enemy_totals(battle, "players")) == ([8, 0], [9, 3])


def test_the_players_totals_are_the_sum_of_what_they_witnessed():
    battle = with_an_unseen_mystic()
    end_round(battle)
    until(battle, "Ren")
    act(battle, "rally", "Ren", successes=2)
    assert battle.log_for("players")[-1].text == "Enemy army: 2 panic removed, now 1."
    assert (enemy_totals(battle, "gm"), enemy_totals(battle, "players")) == ([8, 0], [9, 1])
    battle.do("tracks", side="enemies", casualties=8)
    assert battle.log_for("players")[-1].text == "Enemy army: 1 casualty removed, now 8."
    assert enemy_totals(battle, "players") == [8, 1]


def test_the_players_feel_unseen_archers_and_are_not_told_why():
    battle = begun(ally(), foe(), foe("Shade", "E", hidden=True, cohort="archers"))
    until(battle, "Shade")
    act(battle, "reinforce", "Shade", successes=2)
    assert str(battle.log_for("players")[-1]) == "Allied army: 2 panic, now 2 of 40."


@pytest.mark.parametrize(("aims", "hidden"), [([], True), ([aim("capture a position", "enemies", zone="E")], False)])
def test_capturing_a_fortification_reveals_a_leader(aims, hidden):
    zones = {"E": {"fortification": "outpost"}}
    battle = begun(ally(), foe(), foe("Shade", "E", hidden=True), zones=zones, aims=aims)
    until(battle, "Shade")
    act(battle, "reinforce", "Shade", successes=2)
    assert cohort(battle, "Shade").fortified and cohort(battle, "Shade").hidden == hidden


def test_the_players_read_neither_the_enemys_initiative_nor_a_tie():
    tied, lower = begun(ally(), foe()), begun(ally(), foe(focus=3))
    assert "Enemy army: initiative 6" in repr(tied.log) and "win a tie" in repr(tied.log)
    assert told(tied) == told(lower)


def test_an_enemys_assault_does_not_give_away_a_rank():
    logs = []
    for command, successes in ((1, 3), (2, 2)):
        battle = begun(ally(), foe(command=command, cohort="cavalry", survival=2))
        until(battle, "Ren")
        act(battle, "attack", "Ren", "Aya", successes=successes)
        logs.append(repr(battle.log_for("players")))
    assert logs[0] == logs[1] and "Ren, Assault: a pass." in logs[0] and "Survival" not in logs[0]


def test_a_question_about_an_enemys_dice_is_not_told():
    battle = begun()
    until(battle, "Ren")
    battle.seats.dice["enemies"] = "typed"
    battle.do("attack", "Ren", "Aya")
    assert [question.told for question in battle.questions] == [False]


def test_the_momentum_needed_is_told_only_against_a_leader_in_sight():
    battle = begun(ally(), foe(zone="D"), zones={"E": {"hidden": True}}, aims=[aim("cut off the head", unit="Ren")])
    assert battle.scene("players").goals[1].progress == "momentum 0 of 5"
    battle.do("place", "Ren", "E")
    assert battle.scene("players").goals[1].progress == "momentum 0"


def test_a_public_event_leaves_out_what_is_unrevealed():
    secret = [{"reveal": "E"}, {"add_unit": foe("Shade", "D", hidden=True)}, {"cut_link": "A -- B"}]
    event = {"round": 3, "hidden": False, "do": [*secret, {"panic": 2, "side": "allies"}]}
    battle = begun(events=[event], zones={"E": {"hidden": True}}, links=[{"zones": "A -- B", "hidden": True}])
    assert [cue.text for cue in battle.scene("players").events] == ["The allies take 2 panic."]
    battle.do("reveal", secret="A -- B")
    assert battle.scene("players").events[0].text == "The way between A and B is cut. The allies take 2 panic."


def test_a_goal_that_names_what_is_unrevealed_is_left_out():
    aims = [aim("cut off the head", unit="Shade"), aim("capture a position", "enemies", zone="E", hidden=False)]
    zones = {"E": {"hidden": True, "fortification": "outpost"}}
    battle = begun(ally(), foe(), foe("Shade", "D", hidden=True), zones=zones, aims=aims)
    assert enemies(battle).objective.target == "E"
    assert [goal.text for goal in battle.scene("players").goals[1:]] == ["Grind Them Down"]


@pytest.mark.parametrize("hidden", [True, False])
def test_a_successor_is_announced_only_if_the_commander_was_met(hidden):
    battle = begun(ally(), foe("Spy", "E", hidden=hidden), foe(zone="C"), enemies={"commander": "Spy"})
    assert "Ren takes command." in repr(battle.do("condition", "Spy", becomes="withdrawn"))
    assert ("takes command" in repr(battle.log_for("players"))) != hidden


def test_help_from_a_leader_out_of_sight_does_not_show():
    battle = begun(ally(), foe(zone="D"), foe("Shade", "D", hidden=True))
    until(battle, "Ren")
    battle.do("rally", "Shade", "Ren")
    assert cohort(battle, "Ren").helped
    assert "help" not in repr(battle.log_for("players")) + repr(battle.scene("players").units)
