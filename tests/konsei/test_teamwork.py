"""The built-in tactics play as a side: whom they strike, who goes first, who falls back, and why."""

import pytest

import zonekit as zk
from tests.konsei.fields import (
    AF,
    AR,
    EF,
    ER,
    HIGH,
    ally,
    begin,
    design,
    field,
    foe,
    gang,
    give_breath,
    row,
    squad,
    unit,
    where,
)
from zonekit.games.konsei.game import GAME
from zonekit.play.dice import Dice
from zonekit.play.table import Table

FIRST = {"energy": 12}  # it has the first breath
ASLEEP = {"energy": 1}
NO_SHOTS = {"name": "no shots", "effects": [{"ban": "shot", "where": "into"}]}
LAIR = {"Core": {"type": "boss lair"}}


def next_deed(battle, name=None):
    if name:
        give_breath(battle, name)
    action = battle.state.suggest()
    return action.kind, action.target


def deeds(battle, name, rounds=1):
    for _ in range(rounds):
        battle.play_round()
    actions = (step.attempt.action for step in battle.steps)
    return [(action.kind, action.target) for action in actions if action.unit == name and action.kind != "pass"]


def test_they_finish_the_hurt_before_they_start_on_the_fresh():
    b = field(ally(zone=AF, **FIRST), foe("Fresh", EF), foe("Hurt", EF, wounds_left=1))
    assert next_deed(b) == ("attack", "Hurt")


@pytest.mark.parametrize(("wounds", "goes_to"), [(9, "D"), (3, "B")])
def test_one_who_can_take_the_blows_makes_for_the_foes_who_do_most_harm(wounds, goes_to):
    brutes = (foe(name, "D", attack=5) for name in ("Oni", "Ogre"))
    b = row(ally(zone="C", wounds=wounds, **FIRST), *brutes, foe("Clerk", "B", attack=-3, energy=3))
    assert next_deed(b) == ("move", goes_to)


def test_foes_go_for_light_armour():
    b = field(ally("Plate", AF, armour="heavy"), ally("Robe", AF, armour="none"), foe(zone=EF, **FIRST))
    assert next_deed(b) == ("attack", "Robe")


def test_a_commander_is_worth_more_than_its_squads():
    squads = (gang(name, EF, commander="Oni", defense=12) for name in ("Gaki", "Imps"))
    assert next_deed(field(ally(zone=AF, attack=3, **FIRST), *squads, foe(zone=EF))) == ("attack", "Oni")


def test_nobody_passes_on_a_fair_chance_when_no_blade_can_answer():
    """The third attack is at +3 − 6 against 14: ten rolls in a hundred."""
    b = row(ally(attack=3, **FIRST), foe(zone="A", weapon="bow", wounds=30, **ASLEEP))
    assert deeds(b, "Aki").count(("attack", "Oni")) == 3


@pytest.mark.parametrize(("ground", "is_used"), [([], True), (["lasting barrier"], False)])
def test_a_wail_is_not_spent_on_the_immune(ground, is_used):
    party = (ally(name, AF, wounds=9, **ASLEEP) for name in ("Aki", "Kaze"))
    b = field(*party, foe(zone=EF, template="onryo", tactics="guard"), zones={AF: ground})
    assert any(kind == "use" for kind, _ in deeds(b, "Oni")) == is_used


def test_a_wail_is_kept_for_two():
    b = field(ally(zone=AF, wounds=9, **ASLEEP), foe(zone=EF, template="onryo"))
    assert all(kind != "use" for kind, _ in deeds(b, "Oni"))


def test_a_rear_is_defended_at_its_front():
    goals = [{"survive": 6}, {"side": "enemies", "hold": AR, "rounds": 2, "hidden": False}]
    b = field(ally(zone=AR, **FIRST), foe(zone=EF), objectives=goals)
    assert next_deed(b) == ("move", AF)


def test_a_shooter_does_not_walk_in_among_blades():
    b = row(
        ally(weapon="bow", **FIRST), foe(zone="B", **ASLEEP), zones={"B": [{"name": "no shots"}]}, gimmicks=[NO_SHOTS]
    )
    assert ("move", "B") not in deeds(b, "Aki")


def test_the_sturdy_go_in_before_the_frail():
    frail, sturdy = ally("Kagero", AR, **FIRST), ally("Aki", AR, armour="heavy", physique=2, energy=11)
    b = field(frail | {"finesse": -1}, sturdy, foe(zone=EF, tactics="guard"))
    b.play_round()
    entrants = [each.unit for each in (step.attempt.action for step in b.steps) if each.target == AF]
    assert entrants[:2] == ["Aki", "Kagero"]


@pytest.mark.parametrize(("armour", "physique", "deed"), [("heavy", 2, "reserve"), ("none", -1, "move")])
def test_the_frail_wait_for_a_sturdier_friend_who_is_a_zone_behind(armour, physique, deed):
    friend = ally("Aki", "A", armour=armour, physique=physique, finesse=-1, energy=11)
    b = row(ally("Kagero", "B", finesse=-1, **FIRST), friend, foe(zone="C", tactics="guard"))
    assert next_deed(b)[0] == deed


@pytest.mark.parametrize(("wounds", "retreats"), [(4, False), (2, True)])
def test_a_hurt_commander_gives_its_orders_from_behind(wounds, retreats):
    b = field(ally(zone=AF, wounds=9, **ASLEEP), foe(zone=EF, wounds_left=wounds), gang(zone=EF, commander="Oni"))
    b.play_round()
    assert (b.state.zone_name(unit(b, "Oni").zone) != EF) == retreats


@pytest.mark.parametrize(("friends", "retreats"), [(0, False), (3, True)])
def test_a_hero_on_the_last_wound_falls_back_if_the_others_can_hold(friends, retreats):
    others = (ally(f"Friend {number}", AF, **ASLEEP) for number in range(friends))
    b = field(ally(zone=AF, wounds_left=1, **FIRST), *others, foe(zone=EF, wounds=30, **ASLEEP))
    assert any(kind == "move" for kind, _ in deeds(b, "Aki")) == retreats


@pytest.mark.parametrize(("wounds", "stays"), [(7, True), (3, False)])
def test_a_boss_keeps_to_its_lair_until_it_is_badly_hurt(wounds, stays):
    boss = foe(zone="Core", rank="lord", wounds=8, wounds_left=wounds, tags=["boss"], **FIRST)
    b = field(ally(zone=AR, weapon="bow"), boss, zones=LAIR)
    assert (next_deed(b)[0] != "move") == stays


def test_a_boss_does_not_sit_under_the_last_archer():
    boss = foe(zone="Core", rank="lord", tags=["boss"], **FIRST)
    b = field(ally(zone=AR, weapon="bow"), ally("Kaze", AR), boss, zones=LAIR)
    assert next_deed(b)[0] != "move"
    b.do("set", "Kaze", wounds=0)
    assert next_deed(b, "Oni")[0] == "move"


def test_a_garrison_sends_all_but_one_after_a_lone_shooter():
    guards = foe(zone="C"), foe("Imp", "C")
    b = row(ally(weapon="bow", **ASLEEP), *guards, objectives=[{"hold": "C", "rounds": 2}])
    assert (next_deed(b, "Oni")[0] != "move", next_deed(b, "Imp")) == (True, ("move", "B"))


def test_an_adept_keeps_its_energy_for_the_next_try():
    adept = ally(zone="A", wisdom=2, skills={"exorcism": "trained"}, **FIRST)
    b = row(adept, foe(zone="A", **ASLEEP), objectives=[{"rite": "exorcism 15", "zone": "A", "rounds": 2}])
    b.do("rite", "Aki", dice=[1, 2])
    assert next_deed(b) == ("pass", "")


@pytest.mark.parametrize("hidden", [False, True])
def test_they_break_the_thing_that_bars_the_way(hidden):
    gate = {"name": "Gate", "rank": "object", "side": "enemies", "zone": "A", "wounds": 3, "defense": 12}
    event = {"when_defeat": "Gate", "open_link": "A -- B", "hidden": hidden}
    more = {"links": ["A x B", "B -- C", "C -- D", "D -- E"], "events": [event], "objectives": [{"reach": "B"}]}
    b = begin(design(ally(attack=5), gate, gang(**ASLEEP), **more))
    assert next_deed(b) == ("attack", "Gate")
    assert b.play_out().winner == "allies"


def test_a_shinobi_hides_between_blows():
    shinobi = ally("Kagero", AF, template="shinobi", tactics="steady")
    b = field(shinobi, ally(zone=AF, **ASLEEP), foe(zone=EF, wounds=30, **ASLEEP), foe("Imp", EF, wounds=30, **ASLEEP))
    assert ("hide", "") in deeds(b, "Kagero")


@pytest.mark.parametrize(("tags", "carries"), [(["yoma"], True), ([], False)])
def test_the_fallen_are_carried_off_where_there_are_yoma(tags, carries):
    b = field(ally(zone=AF, **FIRST), ally("Kaze", AF), foe(zone=EF, wounds=30, tags=tags, **ASLEEP))
    b.do("set", "Kaze", wounds=0)
    assert (("carry", "Kaze") in deeds(b, "Aki")) == carries


def test_a_squad_forms_a_shield_wall_to_charge_at_long_odds():
    b = row(ally(zone="D", **ASLEEP), gang(courage=-1))
    assert deeds(b, "Gaki")[:2] == [("stance", "shield wall"), ("charge", "D")]


def test_the_last_one_outside_comes_back_before_the_field_is_lost():
    commander = foe(zone="Outside", wounds=30, tags=["commander"])
    shinobi = ally("Kagero", "Outside", template="shinobi")
    zones = {"Outside": {"type": "enemy headquarters"}}
    b = field(shinobi, commander, gang(zone=ER, tactics="guard", **ASLEEP), zones=zones)
    b.play_round()
    b.play_round()
    assert b.outcome is None


def test_the_careless_hit_the_nearest_and_walk_through_fire():
    near, hurt = foe("Near", AF), foe("Hurt", EF, wounds_left=1)
    b = field(ally(zone=AF, **FIRST), near, hurt)
    assert (b.state.suggest_carelessly().target, b.state.suggest().target) == ("Near", "Hurt")
    b = field(ally(zone=AR, **FIRST), foe(zone=EF)).encounter.with_gimmick(AF, "explosive seal", hidden=False)
    assert zk.start(b).state.suggest_carelessly().target == AF != zk.start(b).state.suggest().target


def test_the_foes_of_the_careless_stay_careful():
    b = field(ally("Plate", AF, armour="heavy"), ally("Robe", AF, armour="none"), foe(zone=EF, **FIRST))
    assert b.state.suggest_carelessly().target == "Robe"


def test_a_reason_names_the_cause():
    b = row(ally(**FIRST), objectives=[{"hold": "C", "rounds": 2}])
    assert b.state.reason_for_suggestion() == "The objective is to hold C. This is the way there."
    b = field(ally(zone=AF, **FIRST), foe("{Oni}", EF), foe("Imp", EF), objectives=[{"defeat": "{Oni}"}])
    assert b.state.reason_for_suggestion() == "The battle turns on {Oni}."


@pytest.mark.parametrize("name", ["the-salt-store", "spirit-realm-crack-defense", "fortress-assault"])
def test_every_suggestion_has_a_reason_and_careless_play_is_legal(name):
    state, table = zk.start(zk.recipe(name, difficulty="hard", seed=1)).state.copy(), Table(Dice(1))
    while not state.outcome:
        reason = state.reason_for_suggestion()
        assert reason.endswith(".") and "{" not in reason
        state.apply(state.suggest_carelessly() if state.round % 2 else state.suggest(), table)


def test_the_lines_on_running_the_foes_follow_the_tactics():
    units = foe("Boss", "Core", rank="lord", tags=["boss"]), foe("Chief", EF), gang(zone=EF, commander="Chief")
    places, targets, care = GAME.how_to_run(field(*units, gang("Bows", ER, weapon="bow"), zones=LAIR).encounter)
    assert places == "Keep Boss in Core. Close in with Chief and Gaki. Have Bows shoot from out of reach."
    assert "lightly armoured" in targets
    assert "pull Chief back" in care and "Bring Boss out" in care


def test_those_who_sally_from_a_core_do_not_turn_back_on_the_way():
    party = ally("Keeper", "Core", **ASLEEP), ally(zone="Core", template="ronin")
    b = field(*party, gang(zone=ER, weapon="bow", **ASLEEP), objectives=[{"hold": "Core", "rounds": 3}])
    assert [target for kind, target in deeds(b, "Aki") if kind == "move"] == [EF, ER]


def test_the_second_blade_goes_round_to_close_a_pincer():
    b = field(ally(zone=AF, template="ronin"), ally("Kaze", AF, **ASLEEP), foe(zone=EF, **ASLEEP))
    assert next_deed(b) == ("move", "Core")
    assert next_deed(field(ally(zone=AF, template="ronin"), foe(zone=EF, **ASLEEP))) == ("attack", "Oni")


@pytest.mark.parametrize(("objectives", "shoves"), [([{"hold": "Core", "rounds": 3}], True), ([], False)])
def test_a_foe_is_shoved_out_of_a_core_that_must_be_held(objectives, shoves):
    b = field(ally(zone="Core", template="wildlander"), foe(zone="Core", wounds=30, **ASLEEP), objectives=objectives)
    assert (("use", "Oni") in deeds(b, "Aki")) == shoves


@pytest.mark.parametrize(("outside", "stay"), [(0, 1), (2, 3)])
def test_one_stays_in_a_rear_that_can_be_got_round_and_all_once_foes_have(outside, stay):
    goals = [{"survive": 6}, {"side": "enemies", "hold": AR, "rounds": 2, "hidden": False}]
    names = "Aki", "Kaze", "Kuma"
    foes = (foe(f"Oni {n}", "Outside" if n < outside else ER, **ASLEEP) for n in range(3))
    b = field(*(ally(name, AR, **FIRST) for name in names), *foes, objectives=goals)
    b.play_round()
    assert [where(b, name) for name in names].count(AR) == stay


@pytest.mark.parametrize(("size", "provokes"), [(8, True), (2, False)])
def test_a_foe_is_forced_out_of_a_zone_only_if_that_could_decide_who_holds_it(size, provokes):
    goals = [{"survive": 6}, {"side": "enemies", "hold": "B", "rounds": 2, "hidden": False}]
    party = ally(zone="B", techniques=["shove"], **FIRST), squad(zone="B", count=12), squad("Bows", "B", count=5)
    b = row(*party, gang(zone="B", count=size, rank="veteran"), objectives=goals)
    assert (next_deed(b, "Aki")[0] == "use") == provokes


def test_a_squad_keeps_the_zone_while_its_commander_goes_after_a_lone_shooter():
    foes = foe(zone="C", **FIRST), gang(zone="C", commander="Oni")
    b = row(ally(weapon="bow", **ASLEEP), *foes, objectives=[{"hold": "C", "rounds": 2}])
    b.play_round()
    assert where(b, "Gaki") == "C" and where(b, "Oni") != "C"


def test_nobody_drives_a_foe_out_of_the_line_and_into_what_it_guards():
    party = ally(zone=AF, techniques=["provoke"], **FIRST), ally("Kaze", AR, **ASLEEP)
    b = field(*party, gang(zone=AF, count=8, rank="veteran"), objectives=[{"survive": 6}])
    assert all(kind != "use" for kind, _ in deeds(b, "Aki"))


@pytest.mark.parametrize(("goal", "deed"), [({"defeat": "Oni"}, "move"), ({"defeat_all": True}, "attack")])
def test_a_squad_with_no_commander_is_left_standing_unless_all_must_be_beaten(goal, deed):
    guards = gang("Guards", "A", rank="veteran", commander="Imp")
    b = row(ally(**FIRST), guards, foe("Imp", "E", **ASLEEP), foe(zone="D", **ASLEEP), objectives=[goal])
    b.do("set", "Imp", wounds=0, dice=HIGH)
    assert next_deed(b, "Aki")[0] == deed


def test_an_archer_leaves_the_breaking_in_to_those_with_blades():
    party = ally("Yumi", weapon="bow", **FIRST), ally(**ASLEEP)
    b = row(*party, foe(zone="B", wounds=30, **ASLEEP), objectives=[{"reach": "C"}])
    done = deeds(b, "Yumi")
    assert ("attack", "Oni") in done and ("move", "B") not in done


@pytest.mark.parametrize(("squads", "stays"), [(1, True), (0, False)])
def test_a_shinobi_stays_at_a_headquarters_only_while_it_has_squads_to_order(squads, stays):
    shinobi = ally("Kagero", "Outside", **{"class": "shinobi", "tactics": "sly"}, **FIRST)
    chief = foe("Strategist", "Outside", wounds=30, tags=["commander"], **ASLEEP)
    gangs = [gang(zone=ER, commander="Strategist")] * squads
    zones = {"Outside": {"type": "enemy headquarters"}}
    b = field(
        shinobi,
        ally(zone=AR, **ASLEEP),
        chief,
        foe(zone=ER, **ASLEEP),
        *gangs,
        zones=zones,
        objectives=[{"defeat": "Oni"}],
    )
    b.play_round()
    assert (where(b, "Kagero") == "Outside") == stays


def test_one_who_has_struck_and_hidden_does_not_come_out_for_a_mob():
    b = field(ally(zone=AF, **FIRST), foe("Wisps", EF, rank="mob", count=9), foe(zone=EF, **ASLEEP))
    b.do("attack", "Aki", "Wisps")
    b.do("hide", "Aki", dice=HIGH)
    assert next_deed(b, "Aki") != ("attack", "Wisps")


def test_one_who_has_fallen_back_says_so():
    others = (ally(f"Friend {number}", AF, **ASLEEP) for number in range(3))
    b = field(ally(zone=AR, wounds_left=1, **FIRST), *others, foe(zone=EF, wounds=30, **ASLEEP))
    assert next_deed(b)[0] == "pass" and "would fell Aki" in b.state.reason_for_suggestion()


@pytest.mark.parametrize(("wounds", "returns"), [(7, True), (3, False)])
def test_a_badly_hurt_boss_does_not_walk_back_into_a_lair_full_of_foes(wounds, returns):
    boss = foe(zone=ER, rank="lord", wounds=8, wounds_left=wounds, tags=["boss"], **FIRST)
    party = ally(zone="Core", **ASLEEP), ally("Kaze", "Core", **ASLEEP)
    b = field(*party, boss, gang(zone=EF, commander="Oni"), zones=LAIR, objectives=[{"defeat": "Oni"}])
    assert (("move", EF) in deeds(b, "Oni")) == returns


@pytest.mark.parametrize(("rounds", "flees"), [(1, True), (4, False)])
def test_the_last_hero_gets_out_of_reach_in_the_last_round_of_holding_out(rounds, flees):
    b = field(
        ally(zone=AF, wounds_left=1, **FIRST), foe(zone=EF, wounds=30, **ASLEEP), objectives=[{"survive": rounds}]
    )
    assert any(kind == "move" for kind, _ in deeds(b, "Aki")) == flees


@pytest.mark.parametrize(
    ("goal", "looks"), [({"survive": 5}, False), ({"hold": "A", "rounds": 5}, False), ({"defeat": "Oni"}, True)]
)
def test_they_go_looking_for_foes_only_if_they_must_find_one(goal, looks):
    archer = ally("Yumi", "A", weapon="bow", **FIRST)
    b = row(archer, ally(zone="A", **ASLEEP), foe(zone="E", hidden=True, **ASLEEP), objectives=[goal])
    assert any(kind in ("move", "search") for kind, _ in deeds(b, "Yumi")) == looks


PORTER = {"name": "Porter", "side": "allies", "zone": "A", "rank": "civilian"}
TIDE = [{"name": "Tide", "size": 6}]
BY_THE_TIDE = {"side": "enemies", "full": "Tide"}


def test_a_shooter_takes_charge_of_the_ward_so_that_the_blades_are_free_to_fight():
    party = ally(**FIRST), ally("Yumi", weapon="bow"), PORTER
    b = row(*party, foe(zone="C", wounds=30, **ASLEEP), objectives=[{"reach": "E", "units": "Porter"}])
    assert ("attack", "Oni") in deeds(b, "Aki") and unit(b, "Porter").escort == unit(b, "Yumi").number


def test_a_rescuer_does_not_wait_to_finish_a_fight():
    captive = PORTER | {"zone": "C", "captive": True}
    b = row(ally(zone="B", **FIRST), captive, foe(zone="B", wounds=30, **ASLEEP), objectives=[{"free": "Porter"}])
    assert ("free", "Porter") in deeds(b, "Aki")


@pytest.mark.parametrize(("filled", "deed"), [(0, "attack"), (1, "move")])
def test_a_party_with_a_way_to_go_runs_as_soon_as_the_clock_does(filled, deed):
    units = ally(attack=8, **FIRST), foe(zone="A", **ASLEEP)
    clocks = [TIDE[0] | {"filled": filled}]
    b = row(*units, clocks=clocks, objectives=[{"escape": "E"}, BY_THE_TIDE])
    assert next_deed(b, "Aki")[0] == deed


@pytest.mark.parametrize(("lulls", "sets_out"), [(1, False), (4, True)])
def test_an_escort_leaves_time_for_holding_the_place_afterward(lulls, sets_out):
    goal = {"all": [{"reach": "E", "units": "Porter"}, {"hold": "E", "rounds": lulls}]}
    units = ally(**FIRST), ally("Kaze", "B", **ASLEEP), PORTER, gang(zone="B", count=1, **ASLEEP)
    b = row(*units, clocks=[TIDE[0] | {"filled": 2}], objectives=[goal, BY_THE_TIDE])
    b.do("escort", "Aki", "Porter")
    assert (next_deed(b, "Aki") == ("move", "B")) == sets_out


def test_one_who_has_kept_a_rite_in_a_fire_is_out_of_it_by_the_lull():
    monk = ally(zone="B", wisdom=3, skills={"exorcism": "saint"}, physique=3, **FIRST)
    rite = {"rite": "exorcism 11", "zone": "B", "rounds": 3}
    b = row(monk, foe(**ASLEEP), zones={"B": ["fire"]}, objectives=[rite])
    assert "rite" in dict(deeds(b, "Aki")) and not unit(b, "Aki").is_wounded


def test_a_commander_keeps_the_energy_to_get_out_of_a_fire():
    squads = (gang(name, "A", commander="Oni", attack=5) for name in ("Spears", "Clubs"))
    b = row(ally(wounds=30, **ASLEEP), foe(zone="D", energy=3), *squads, zones={"D": ["fire"]})
    b.play_round()
    assert not unit(b, "Oni").is_wounded


def test_a_running_clock_is_no_reason_to_stand_in_a_fire():
    clocks = [TIDE[0] | {"filled": 4}]
    units = ally(zone="B", weapon="bow", physique=3, **FIRST), foe(zone="C", wounds=30, **ASLEEP)
    b = row(*units, zones={"B": ["fire"]}, clocks=clocks, objectives=[{"defeat": "Oni"}, BY_THE_TIDE])
    b.play_round()
    assert not unit(b, "Aki").is_wounded


@pytest.mark.parametrize(("gimmicks", "stays"), [([], True), (["fire"], False)])
def test_those_who_need_only_survive_do_not_make_their_stand_in_a_fire(gimmicks, stays):
    units = ally(zone="B", physique=3, **FIRST), foe(**ASLEEP)
    b = row(*units, zones={"B": gimmicks}, objectives=[{"survive": 3}])
    b.play_round()
    assert (b.state.zone_name(unit(b, "Aki").zone) == "B") == stays
    assert not unit(b, "Aki").is_wounded


def test_those_with_no_part_in_a_rite_do_not_wander_off():
    monk = ally(wisdom=3, skills={"exorcism": "master"}, **ASLEEP)
    archer = ally("Yumi", weapon="bow", wisdom=-3, **FIRST)
    rite = {"rite": "exorcism 16", "zone": "A", "rounds": 3}
    b = row(monk, archer, foe(hidden=True, **ASLEEP), objectives=[rite])
    assert not {"move", "search"} & {*dict(deeds(b, "Yumi"))}


@pytest.mark.parametrize(("zone", "pursues"), [("A", False), ("E", True)])
def test_those_who_hold_a_line_leave_it_once_the_party_has_got_past(zone, pursues):
    goals = [{"escape": "F"}, BY_THE_TIDE]
    links = ["A -- B", "B -- C", "C -- D", "D -- E", "E -- F"]
    b = row(ally(zone=zone, **ASLEEP), foe(zone="C"), zones={"F": []}, links=links, clocks=TIDE, objectives=goals)
    assert (next_deed(b, "Oni")[0] == "move") == pursues


@pytest.mark.parametrize(("zone", "stays"), [("A", False), ("E", True)])
def test_nobody_leaves_a_rear_for_its_front_with_a_foe_at_the_side_door(zone, stays):
    zones = {"C": {"role": "enemy front"}, "D": {"role": "enemy rear"}}
    goals = [{"hold": "D", "rounds": 2}, BY_THE_TIDE]
    b = row(ally(zone=zone, **ASLEEP), foe(zone="D"), zones=zones, clocks=TIDE, objectives=goals)
    assert (next_deed(b, "Oni") != ("move", "C")) == stays


def test_a_party_that_must_also_beat_somebody_does_not_run_at_the_first_tick():
    goal = {"all": [{"reach": "E"}, {"defeat": "Oni"}]}
    units = ally(attack=8, **FIRST), foe(zone="A", **ASLEEP)
    b = row(*units, clocks=[TIDE[0] | {"filled": 1}], objectives=[goal, BY_THE_TIDE])
    assert next_deed(b, "Aki") == ("attack", "Oni")
