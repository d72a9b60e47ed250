"""Dice, clocks, triggers and tables."""

import pytest

import zonekit as zk
from tests.l5r.fields import act, allies, ally, begun, cohort, design, end_round, enemies, foe
from tests.widgets.hands import Hands
from zonekit.games.l5r.game import GAME
from zonekit.model.findings import EncounterError
from zonekit.play.actions import Refused
from zonekit.play.dice import Dice
from zonekit.play.kit import contract
from zonekit.play.table import Table

TICK = {"every": 1, "round": 2, "tick": "Dusk"}
DUSK = {"clocks": [{"name": "Dusk", "size": 3}], "events": [TICK]}
THEIRS = {"side": "enemies", "full": "Dusk"}
FORTUNES = {
    "name": "fortunes",
    "entries": [
        "swamp",
        "Crows gather.",
        {"panic": "1d4"},
        {"casualties": 2, "side": "enemies"},
        {"add_unit": {"name": "Kiku", "side": "enemies", "template": "captain"}},
        {"roll": "works"},
    ],
}
TABLES = [FORTUNES, {"name": "works", "entries": [{"fortification": "outpost"}, "none"]}]
ROLL = {"round": 2, "roll": "fortunes", "side": "allies", "zone": "C"}


def heard(battle):
    return " ".join(f"{each.text} {each.reasons}" for each in battle.log_for("players"))


def test_dice_in_a_change_are_rolled_each_time_or_typed_in():
    battle = begun(events=[{"every": 1, "round": 2, "panic": "1d6+1", "casualties": "-1d4", "side": "enemies"}])
    assert battle.scene().events[0].text == "The enemies remove 1d4 casualties. The enemies take 1d6+1 panic."
    battle.do("tracks", side="enemies", casualties=9)
    end_round(battle, dice=[4, 3])
    assert (enemies(battle).panic, enemies(battle).casualties) == (5, 6)
    battle.seats.dice["enemies"] = "typed"
    end_round(battle)
    battle.answer({"sum": 6})
    battle.answer({"sum": -1})
    assert (enemies(battle).panic, enemies(battle).casualties) == (12, 5)


def test_the_seed_settles_an_armys_dice():
    strengths = [design(enemies={"strength": "1d6+40"}, seed=seed).army("enemies").strength for seed in (*range(30), 0)]
    assert {*strengths} == {*range(41, 47)} and strengths[0] == strengths[-1]


def test_another_action_may_deal_dice():
    battle = begun()
    battle.do("other", "Aya", "Ren", name="Fire arrows", casualties="2d6", dice=[3, 4])
    assert enemies(battle).casualties == 7


@pytest.mark.parametrize(
    ("dice", "holds"),
    [
        ([1], lambda it: it.state.places["C"].feature == "swamp"),
        ([2], lambda it: "Crows gather." in heard(it)),
        ([3, 4], lambda it: (allies(it).panic, enemies(it).panic) == (4, 0)),
        ([4], lambda it: (allies(it).casualties, enemies(it).casualties) == (0, 2)),
        ([5], lambda it: (cohort(it, "Kiku").zone, cohort(it, "Kiku").leader.tactics) == ("C", 3)),
        ([6, 1], lambda it: it.state.places["C"].fortification == "outpost"),
    ],
)
def test_an_entry_takes_the_side_and_the_zone_of_the_roll(dice, holds, tmp_path):
    battle = begun(tables=TABLES, events=[ROLL | {"hidden": False}])
    end_round(battle, dice=dice)
    assert holds(battle)
    assert "ortunes" not in heard(battle) + str(battle.scene("players"))
    zk.save(battle, tmp_path / "battle.json")
    again = zk.load(tmp_path / "battle.json")
    assert holds(again) and again.scene() == battle.scene()


def test_the_gm_is_asked_for_what_an_entry_needs_before_any_roll():
    battle = begun(tables=TABLES)
    with pytest.raises(Refused, match="names no zone"):
        battle.do("table", "fortunes", side="allies")
    battle.do("table", "works", zone="b", dice=[1])
    assert battle.state.places["B"].fortification == "outpost"
    rows = {table.name: dict(table.rows) for table in battle.scene().tables}
    assert rows["Fortunes"]["3"] == "The army takes 1d4 panic."


@pytest.mark.parametrize(("to", "short"), [("half", 25), (7, 6)])
def test_casualties_trigger_at_once_and_once(to, short):
    event = {"when": {"casualties": "enemies", "to": to}, "panic": 3, "side": "enemies"}
    battle = begun(ally(command=1), foe(), enemies={"strength": 51, "casualties": short}, events=[event])
    assert enemies(battle).panic == 0
    act(battle, "attack", "Aya", "Ren", successes=2)
    assert (enemies(battle).casualties, enemies(battle).panic) == (short + 1, 3)
    battle.do("tracks", side="enemies", casualties=0)
    battle.do("tracks", side="enemies", casualties=40)
    assert enemies(battle).panic == 3


def test_triggers_set_each_other_off_and_an_arrival_has_its_turn():
    events = [
        {"when": {"clock": "Dusk", "to": 2}, "add_unit": foe("Kiku")},
        {"when": {"panic": "allies"}, "tick": "Dusk", "by": 2},
    ]
    battle = begun(clocks=DUSK["clocks"], events=events)
    battle.do("pass", "Aya"), battle.do("pass", "Ren")
    battle.do("tracks", side="allies", panic=19)
    assert battle.turn is None
    battle.do("tracks", side="allies", panic=20)
    assert battle.turn.unit == "Kiku"


def test_a_leader_who_may_never_come_saves_no_army():
    battle = begun(tables=TABLES, events=[{"when": {"panic": "allies"}, "add_unit": foe("Goro")}])
    battle.do("condition", "Ren", becomes="withdrawn")
    end_round(battle)
    assert battle.outcome.kind == "no leaders"


def test_a_clock_wins_as_it_fills_and_can_be_undone():
    battle = begun(aims=[THEIRS], **DUSK)
    end_round(battle), end_round(battle)
    assert not battle.outcome and "2 of 3" in [goal.progress for goal in battle.scene().goals]
    end_round(battle)
    assert str(battle.outcome) == "The enemies win in round 4: the clock “Dusk” is full."
    assert [goal.text for goal in battle.scene().goals if goal.met] == ["Win when the clock “Dusk” is full"]
    battle.undo()
    assert not battle.outcome and battle.scene().clocks[0].filled == 2
    battle.do("tracks", side="enemies", panic=41)
    end_round(battle)
    assert battle.outcome.winner == "allies"


def test_nobody_checks_for_fatigue_once_a_clock_has_won():
    battle = begun(aims=[THEIRS], **DUSK | {"events": [{"round": 7, "tick": "Dusk", "by": 3}]})
    while not battle.outcome:
        end_round(battle)
    assert battle.round == 7 and "fatigue" not in heard(battle)


def test_a_clock_that_both_sides_wait_on_is_a_draw():
    battle = begun(aims=[THEIRS, THEIRS | {"side": "allies"}], **DUSK)
    battle.do("clock", "Dusk", filled=3)
    assert battle.outcome and battle.outcome.winner is None


@pytest.mark.parametrize("side", ["allies", "enemies"])
def test_a_secret_clock_never_reaches_the_players(side):
    events = [TICK | {"hidden": False}, {"when": {"clock": "Dusk", "to": 1}, "reveal": "E", "hidden": False}]
    clocks, goal = [{"name": "Dusk", "size": 3, "hidden": True}], THEIRS | {"side": side, "hidden": False}
    battle, plain = begun(aims=[goal], clocks=clocks, events=events), begun()
    for each in (battle, plain):
        end_round(each)
    battle.do("clock", "Dusk", filled=2)
    assert (battle.scene("players"), heard(battle)) == (plain.scene("players"), heard(plain))
    end_round(battle)
    assert battle.outcome.winner == side and "usk" not in heard(battle) + str(battle.scene("players"))
    battle.do("reveal", secret="Clock: Dusk")
    assert "Dusk" in str(battle.scene("players").goals)


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"units": [ally(), foe(side="wild")]}, 'two armies, and no side "wild"'),
        ({"events": [{"round": 2, "panic": 1, "side": "wild"}]}, "two armies"),
        ({"events": [{"round": 2, "roll": "fortunes", "zone": "A"}]}, "Add `side` beside `roll`"),
        ({"events": [{"round": 2, "roll": "fortunes", "side": "allies"}]}, "Add `zone` beside `roll`"),
        ({"events": [{"round": 2, "panic": "1d", "side": "allies"}]}, "is not a roll"),
        ({"events": [{"tick": "Dusk"}]}, "Say when it happens"),
        ({"events": [TICK | {"when": {"full": "Dusk"}}]}, "both a round and a trigger"),
        ({"events": [{"when": {"panic": "allies", "full": "Dusk"}, "tick": "Dusk"}]}, "just one of"),
        ({"objectives": [THEIRS | {"pursue": "grind them down"}]}, "just one of"),
        ({"objectives": [THEIRS | {"momentum": 2}]}, "means nothing with a clock"),
        ({"objectives": [THEIRS | {"full": "Dust"}]}, 'Did you mean "Dusk"'),
    ],
)
def test_a_slip_is_named_with_its_fix(fields, says):
    with pytest.raises(EncounterError, match=says):
        design(**{"tables": TABLES, **DUSK, **fields})


@pytest.mark.parametrize(
    ("hidden", "side", "sallies"),
    [(False, "enemies", True), (True, "enemies", False), (False, "allies", False)],
)
def test_tactics_fight_rather_than_dig_in_against_a_clock_that_they_see(hidden, side, sallies):
    clocks, zones = [{"name": "Dusk", "hidden": hidden}], {"A": {"fortification": "outpost"}}
    battle = begun(ally(fortified=True), foe(), zones=zones, clocks=clocks, aims=[THEIRS | {"side": side}])
    assert (battle.state.suggest().kind == "attack") == sallies


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_battle_keeps_the_contract(seed):
    events = [TICK, ROLL | {"every": 1}, {"when": {"casualties": "allies", "to": 4}, "roll": "works", "zone": "A"}]
    encounter = design(clocks=[{"name": "Dusk", "size": 8}], tables=TABLES, events=events, objectives=[THEIRS])
    state, table = GAME.begin(encounter), Table(Dice(seed))
    while not state.outcome:
        contract.check_action(state, action := state.suggest(), seed)
        contract.check_names_are_subjects(state, action, seed, ["Dusk", "Fortunes", "Works", "Kiku"])
        state.apply(action, table)
        contract.check_saving(GAME, encounter, state)


def ticker(*entries):
    return [{"name": "luck", "entries": ["none", *entries]}]


LUCK = {"round": 2, "roll": "luck"}


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({}, ""),
        ({"allies": {"style": "hold"}}, "The allies hold while a clock runs against them in secret"),
        ({"allies": {"style": "hold"}, "objectives": [THEIRS | {"hidden": False}]}, ""),
        ({"events": []}, "Nothing ticks this clock"),
        ({"events": [TICK | {"by": -1}]}, "Nothing ticks this clock"),
        ({"events": [TICK | {"times": 2}]}, "This goal cannot be met: “Dusk” comes to 2 of 3 at most."),
        ({"events": [TICK | {"times": 2}], "objectives": []}, "This clock cannot fill"),
        ({"events": [TICK | {"times": 2, "by": "1-2"}]}, ""),
        ({"house_rules": {"round_limit": 3}}, "comes to 2 of 3 at most by round 3"),
        ({"house_rules": {"round_limit": 4}}, ""),
        ({"objectives": [{"side": "allies", "clock": "Dusk", "to": 4}]}, "is full at 3"),
        ({"events": [TICK | {"times": 1}, {"when": {"clock": "Dusk", "to": 1}, "tick": "Dusk", "by": 2}]}, ""),
        (
            {"events": [TICK | {"times": 1}, {"when": {"clock": "Dusk", "to": 2}, "tick": "Dusk", "by": 2}]},
            "never happens",
        ),
        ({"events": [LUCK], "tables": ticker({"tick": "Dusk", "by": 2}, {"tick": "Dusk"})}, "comes to 2 of 3"),
        ({"events": [LUCK], "tables": ticker({"tick": "Dusk", "roll": "luck"})}, ""),
        ({"tables": ticker({"tick": "Dusk"})}, "Nothing rolls on this table"),
        ({"tables": ticker("hill")}, ""),
        ({"events": [TICK, {"when": {"panic": "allies", "to": 42}, "tick": "Dusk"}]}, "beaten at 41"),
    ],
)
def test_check(fields, says):
    found = zk.check(design(**{"objectives": [THEIRS], **DUSK, **fields}))
    found = " ".join(str(each) for each in found if "no feature" not in each.message)
    assert says in found and bool(says) == bool(found)


def test_the_designer_has_a_form_for_each(folder):
    designer = zk.Designer(design(clocks=DUSK["clocks"], tables=TABLES))
    hands = Hands(designer)
    hands.press("Goals")
    for kind, values, told in [
        (
            "tick",
            {"Clock": "Dusk", "Segments": "1d2", "Or when this side's panic rises": "allies", "How far": "12"},
            "When the allies' panic reaches 12: The clock “Dusk” advances by 1d2.",
        ),
        (
            "roll",
            {"Table": "works", "For the zone": "B", "Or when this clock is full": "Dusk"},
            "When the clock “Dusk” is full: Roll on Works for B.",
        ),
    ]:
        hands.set("Add an event", kind)
        hands.press("Add the event", values)
        assert told in hands.buttons
    hands.set("Add an objective", "full")
    hands.press("Add the objective", {"Clock": "Dusk"})
    assert "Enemies: Win when the clock “Dusk” is full" in hands.buttons
    assert "wild" not in repr(GAME.forms(designer.encounter).unit) + repr(GAME.forms(designer.encounter).events)
