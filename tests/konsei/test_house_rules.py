"""Each setting changes play: what it gives by default, and what it gives when changed."""

import json
from pathlib import Path

import pytest

import zonekit as zk
from tests.konsei.fields import (
    HIGH,
    LOW,
    ally,
    card,
    dice,
    do,
    figures,
    foe,
    gang,
    lull,
    marks,
    play,
    quote,
    row,
    squad,
    unit,
    winner,
)
from zonekit.games.konsei.design.house import HouseRules

NEAR, BOW = foe(zone="A"), ally(weapon="bow")
GAKI = gang(zone="A", size=6, count=4)
BRIDGE = {"zones": {"B": ["narrow path cap 3"]}}
RITE = {"objectives": [{"rite": "exorcism 15", "zone": "A"}]}
CORE = {"zones": {"B": {"role": "core"}}}


def then(*steps):
    """Play the steps, and return the last one's result."""
    return lambda b: [step(b) for step in steps][-1]


def acts(*action, **options):
    return lambda b: play(b, *action, **options)


def quoted(part, *action, **options):
    return lambda b: getattr(quote(b, *action, **options), part)


def now(part, *action):
    return lambda b: getattr(b.quote(*action), part)


def figure(name, field):
    return lambda b: getattr(unit(b, name), field)


STRIKE, STRUCK = ("attack", "Aki", "Oni"), ("attack", "Oni", "Aki")
# The setting's new value; the units and the rest of the encounter; what to look at; before and after.
CASES = {
    "round_limit": (1, [], {}, then(lull, winner), None, "draw"),
    "combo_fatigue": (1, [NEAR], {}, then(acts(*STRIKE, LOW), now("modifier", *STRIKE)), -3, -1),
    "attack_energy": (3, [NEAR], {}, quoted("energy", *STRIKE), 2, 3),
    "heavy_attack_energy": (4, [ally(weapon="nodachi"), NEAR], {}, quoted("energy", *STRIKE), 3, 4),
    "reload_energy": (
        3,
        [ally(weapon="teppo"), NEAR],
        {},
        then(acts(*STRIKE, LOW), quoted("energy", "reload", "Aki")),
        2,
        3,
    ),
    "stance_energy": (1, [ally(weapon="yari")], {}, quoted("energy", "stance", "Aki", "spear wall"), 2, 1),
    "task_energy": (1, [], {}, quoted("energy", "hide", "Aki"), 2, 1),
    "rite_energy": (4, [], RITE, quoted("energy", "rite", "Aki"), 2, 4),
    "shot_reach": (3, [BOW, foe(zone="D")], {}, quoted("allowed", *STRIKE), False, True),
    "gun_defense": (12, [ally(weapon="teppo"), NEAR], {}, quoted("target", *STRIKE), 10, 12),
    "defend_bonus": (
        0,
        [NEAR],
        {},
        lambda b: "turns" in repr(b.do(*STRIKE, dice=[9, 8, 8, 7], choose=["defend"])),
        True,
        False,
    ),
    "defend_against_shots": (
        True,
        [BOW, NEAR],
        {},
        lambda b: "turns" in repr(b.do(*STRIKE, dice=HIGH * 2, choose=["defend"])),
        False,
        True,
    ),
    "melee_attribute": ("finesse", [ally(finesse=2), NEAR], {}, quoted("modifier", *STRIKE), 0, 2),
    "shot_attribute": ("wisdom", [ally(weapon="bow", wisdom=2), NEAR], {}, quoted("modifier", *STRIKE), 0, 2),
    "infiltration_attribute": ("wisdom", [ally(wisdom=3)], {}, quoted("modifier", "hide", "Aki"), -2, 1),
    "rite_attribute": ("courage", [ally(wisdom=3)], RITE, quoted("modifier", "rite", "Aki"), 1, -2),
    "enemies_have_fate": (
        True,
        [foe(zone="A", rank="lord")],
        {},
        then(acts(*STRUCK, dice(9), ["spend fate"]), figure("Aki", "wounds")),
        3,
        2,
    ),
    "defenseless": (-2, [NEAR], {}, then(acts(*STRIKE, [1, 1]), quoted("target", *STRUCK)), 6, 8),
    "fear": (-1, [ally(conditions=["fear"]), NEAR], {}, quoted("modifier", *STRIKE), -2, -1),
    "poison_target": (
        13,
        [ally(conditions=["poison"])],
        {},
        then(lambda b: lull(b, dice(11)), figure("Aki", "wounds")),
        3,
        2,
    ),
    "curse_target": (
        11,
        [ally(conditions=["curse"])],
        {},
        quoted("target", "remove", "Aki", condition="curse"),
        15,
        11,
    ),
    "darkness": (4, [BOW, NEAR], {"zones": {"A": ["darkness"]}}, quoted("modifier", *STRIKE), -2, -4),
    "hide_target": (11, [], {}, quoted("target", "hide", "Aki"), 13, 11),
    "search_target": (11, [], {}, quoted("target", "search", "Aki"), 13, 11),
    "spotted_traps_are_safe": (
        False,
        [],
        {"zones": {"B": ["pit"]}},
        then(acts("search", "Aki", "B", HIGH), lambda b: b.do("move", "Aki", "B", dice=LOW), figure("Aki", "wounds")),
        3,
        2,
    ),
    "cavalry_charge": (
        3,
        [ally(mounted=True), foe(zone="C")],
        {"zones": {"B": {"role": "front"}}, "links": ["A -- B", "B <=> C"]},
        then(acts("move", "Aki", "B"), now("modifier", *STRIKE)),
        2,
        3,
    ),
    "critical_spread": (
        2,
        [ally(zone="B"), foe(zone="C")],
        {**CORE, "links": ["B <=> C"]},
        then(lull, lull, lull, acts(*STRIKE, [10, 8]), figure("Oni", "wounds")),
        3,
        2,
    ),
    "charge_breaks_blockade": (
        True,
        [squad(stance="shield wall"), foe(zone="B")],
        BRIDGE,
        quoted("allowed", "charge", "Spears", "B"),
        False,
        True,
    ),
    "blockade_pins_intruders": (
        False,
        [foe(zone="B")],
        BRIDGE,
        then(acts("move", "Aki", "B", HIGH), now("allowed", "move", "Aki", "C")),
        False,
        True,
    ),
    "minion_defense": (12, [GAKI], {}, quoted("target", "attack", "Aki", "Gaki"), 10, 12),
    "veteran_wounds": (3, [foe(rank="veteran")], {}, figure("Oni", "wounds"), 2, 3),
    "veteran_defense": (13, [foe(zone="A", rank="veteran")], {}, quoted("target", *STRIKE), 12, 13),
    "elite_wounds": (3, [], {}, figure("Oni", "wounds"), 4, 3),
    "elite_defense": (13, [NEAR], {}, quoted("target", *STRIKE), 14, 13),
    "elite_energy": (12, [], {}, lambda b: b.turn.unit, "Aki", "Oni"),
    "enemy_lord_wounds": (8, [foe(rank="lord")], {}, figure("Oni", "wounds"), 6, 8),
    "yoma_lord_energy": (15, [foe(rank="lord", tags=["yoma"])], {}, figure("Oni", "energy"), 12, 15),
    "squad_energy": (10, [GAKI], {}, figure("Gaki", "energy"), 6, 10),
    "orders_per_breath": (
        2,
        [ally(), squad(commander="Aki")],
        {},
        then(acts("move", "Spears", "B"), now("allowed", "move", "Spears", "C")),
        False,
        True,
    ),
    "volley_margin": (
        3,
        [squad(weapon="bow"), NEAR],
        {},
        then(acts("attack", "Spears", "Oni", dice(17)), figure("Oni", "wounds")),
        3,
        2,
    ),
    "pooled_veterans": (
        True,
        [foe(zone="A", rank="veteran", wounds_left=1)],
        {},
        then(acts(*STRIKE, [9, 9]), figure("Oni", "wounds")),
        2,
        1,
    ),
    "cohesion_target": (
        13,
        [GAKI],
        {},
        then(acts("attack", "Aki", "Gaki", HIGH + dice(9)), figure("Gaki", "cohesion")),
        2,
        1,
    ),
    "most_cohesion": (3, [squad(zone="B")], CORE, then(lull, figure("Spears", "cohesion")), 4, 3),
    "outside_lulls": (1, [], {"zones": {"A": {"role": "outside"}}}, then(lull, winner), None, "enemies"),
    "control_halts_a_core": (
        False,
        [ally(zone="C")],
        {"zones": {"C": {"role": "core", "type": [{"name": "moving", "toward": "A"}]}}},
        then(lull, lambda b: "C moves to B" in lull(b)),
        False,
        True,
    ),
    "deleted_zones_leave_paths": (
        False,
        [],
        {},
        then(lambda b: do(b, "delete zone", zone="B"), quoted("allowed", "move", "Aki", "C")),
        True,
        False,
    ),
    "long_breaths": (
        False,
        [foe(zone="B")],
        {"zones": {"B": ["double wall"]}, "links": ["A <=> B"]},
        quoted("allowed", "move", "Aki", "B"),
        True,
        False,
    ),
    "stances_end_on_moving": (
        False,
        [ally(stance="checking stance")],
        {},
        then(acts("move", "Aki", "B"), lambda b: figures(b, "B")[0]),
        2,
        4,
    ),
    "one_rite_a_breath": (
        False,
        [],
        RITE,
        then(acts("rite", "Aki", roll=LOW), now("allowed", "rite", "Aki")),
        False,
        True,
    ),
    "free_search": (
        False,
        [foe(zone="B", hidden=True)],
        {},
        then(lambda b: b.do("move", "Aki", "B", dice=HIGH), figure("Oni", "hiding")),
        False,
        True,
    ),
    "barricade_cover": (
        1,
        [foe(zone="B", weapon="bow")],
        {"zones": {"A": ["barricade"]}},
        quoted("target", *STRUCK),
        10,
        11,
    ),
    "long_shots_reach_interiors": (
        True,
        [BOW, foe(zone="C")],
        {"zones": {"C": ["tight interior"]}},
        quoted("allowed", *STRIKE),
        False,
        True,
    ),
    "melee_reaches_into_cores": (
        True,
        [foe(zone="B")],
        {**CORE, "links": ["A <=> B"]},
        quoted("allowed", *STRIKE),
        False,
        True,
    ),
    "fire_rounds": (0, [], {"zones": {"C": ["fire"]}}, then(lull, lull, lull, lambda b: marks(b, "C")), [], ["fire"]),
    "barrier_rounds": (1, [], {"zones": {"C": ["barrier"]}}, then(lull, lambda b: marks(b, "C")), ["barrier"], []),
    "cheap_entry_from_outside": (
        True,
        [ally(zone="F", **{"class": "shinobi"})],
        {"zones": {"F": {"role": "outside"}}},
        quoted("energy", "move", "Aki", "E"),
        3,
        1,
    ),
    "empty_cores_stay_held": (
        True,
        [ally(zone="B", **{"class": "ronin"})],
        CORE,
        then(lull, acts("move", "Aki", "A"), lambda b: card(b, "B").badges),
        (),
        ("allies: 1 of 3 lulls",),
    ),
    "pincers_need_their_attackers": (
        False,
        [ally(weapon="bow"), ally("Ben", "C", weapon="bow"), ally("Kaze", "C"), foe(zone="B")],
        {},
        then(
            acts(*STRIKE, LOW), acts("attack", "Ben", "Oni", LOW), acts("move", "Ben", "D"), quoted("target", *STRIKE)
        ),
        14,
        12,
    ),
    "headquarters_fight": (
        True,
        [foe(zone="A", tags=["commander"])],
        {"zones": {"A": {"role": "outside", "type": "enemy headquarters"}}},
        quoted("allowed", *STRUCK),
        False,
        True,
    ),
    "victory_waits_for_arrivals": (
        False,
        [foe(zone="A", wounds=1)],
        {"events": [{"round": 3, "spawn": "bandits", "zone": "E"}]},
        then(acts(*STRIKE, HIGH), winner),
        None,
        "allies",
    ),
    "blockades_stop_free_classes": (
        False,
        [ally(**{"class": "ronin"}), foe(zone="B")],
        {"zones": {"B": {"role": "core", "gimmicks": ["narrow path"]}}},
        quoted("target", "move", "Aki", "B"),
        15,
        None,
    ),
    "cohesion_lost_at_half": (
        0,
        [GAKI],
        {},
        then(acts("attack", "Aki", "Gaki", HIGH * 2), figure("Gaki", "cohesion")),
        2,
        3,
    ),
}


@pytest.mark.parametrize("name", HouseRules.model_fields)
def test_the_setting_changes_play(name):
    value, units, more, look, before, after = CASES[name]
    assert look(row(*units, **more)) == before
    assert look(row(*units, **more, house_rules={name: value})) == after


def pace(battle):
    house = battle.state.house
    return house.combo_fatigue, house.defend_bonus, house.squad_energy


def test_a_battle_of_the_first_release_keeps_its_pace():
    assert pace(zk.load(Path(__file__).parents[1] / "builders/format-1/battle.json")) == (2, 0, 10)


def test_a_battle_whose_catalog_is_older_than_a_ruling_goes_without_it(tmp_path):
    file = zk.save(row(NEAR), tmp_path / "battle.json")
    assert pace(zk.load(file)) == (3, 2, 6)
    saved = json.loads(file.read_text(encoding="utf-8"))
    del saved["catalog"]["defaults"]["HouseRules"]["defend_bonus"]
    file.write_text(json.dumps(saved), encoding="utf-8")
    assert pace(zk.load(file)) == (3, 0, 6)
