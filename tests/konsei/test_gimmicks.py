"""Each gimmick and variant of the book's catalog, and how they act on each other."""

import pytest

from tests.konsei.fields import (
    AF,
    AR,
    EF,
    HIGH,
    LOW,
    ally,
    card,
    cost,
    dice,
    do,
    field,
    foe,
    gang,
    has,
    lull,
    marks,
    play,
    quote,
    row,
    terms,
    unit,
    where,
    wounds,
)

YOMA, ARTISAN = {"tags": ["yoma"]}, {"class": "artisan"}
MONK = {"skills": {"barrier": "novice", "exorcism": "novice"}}


def at(zone, gimmicks, *units, **more):
    return row(*units, zones={zone: gimmicks}, **more)


# Terrain


@pytest.mark.parametrize(
    ("name", "on_foot", "mounted"),
    [
        *((name, 3, 3) for name in ("high ground", "collapsing tower", "shallow stream", "underwater")),
        *((name, 2, None) for name in ("tight interior", "maze")),
        *((name, 3, None) for name in ("water", "rapid current")),
        ("deep marsh", 4, None),
        ("forest", 2, 2),
    ],
)
def test_the_cost_of_entering(name, on_foot, mounted):
    b = at("B", [name], ally(), ally("Rider", mounted=True))
    assert (cost(b, "move", "Aki", "B"), cost(b, "move", "Rider", "B")) == (on_foot, mounted)


def test_a_rider_gets_down_to_go_in_and_cannot_mount_there():
    b = at("B", ["tight interior"], ally(mounted=True))
    do(b, "dismount", "Aki")
    do(b, "move", "Aki", "B")
    assert not terms(b, "mount", "Aki")


@pytest.mark.parametrize(("level", "energy"), [("trained", 3), ("licensed", 2), ("master", 2)])
def test_lightness_climbs_for_nothing(level, energy):
    assert cost(at("B", ["high ground"], ally(skills={"lightness": level})), "move", "Aki", "B") == energy


def test_high_ground_helps_shots_and_hinders_blows_at_those_who_hold_it():
    b = at("A", ["high ground"], ally(weapon="bow"), foe(zone="B"), links=["A <=> B"])
    assert (quote(b, "attack", "Aki", "Oni").modifier, quote(b, "attack", "Oni", "Aki").modifier) == (2, -1)
    do(b, "put", "Oni", "A")
    assert (quote(b, "attack", "Aki", "Oni").modifier, quote(b, "attack", "Oni", "Aki").modifier) == (0, 0)


def test_a_tower_collapses_on_twenty_or_less():
    b = at("B", ["collapsing tower"], ally(zone="B"))
    lull(b, [21])
    assert wounds(b, "Aki") == 3
    lull(b, [20])
    assert card(b, "B").gone and wounds(b, "Aki") == 1 and where(b, "Aki") in "AC"


@pytest.mark.parametrize(
    ("name", "weapon", "energy"),
    [
        ("tight interior", "yari", 3),
        ("tight interior", "dagger", 1),
        ("tight interior", "unarmed", 1),
        ("tight interior", "katana", 2),
        ("bamboo forest", "yari", 3),
        ("forest", "yari", 2),
    ],
)
def test_cramped_weapons(name, weapon, energy):
    assert cost(at("A", [name], ally(weapon=weapon), gang(zone="A")), "attack", "Aki", "Gaki") == energy


@pytest.mark.parametrize(
    ("name", "bonus"),
    [("tight interior", 2), ("forest", 2), ("dense forest", 3), ("bamboo forest", 2), ("darkness", 2)],
)
def test_hiding_places(name, bonus):
    assert quote(at("A", [name]), "hide", "Aki").modifier == -2 + bonus


def test_a_maze_loses_those_who_fail_finesse_11():
    b = at("A", ["maze"])
    do(b, "move", "Aki", "B", dice(10))
    assert where(b, "Aki") == "A"
    do(b, "move", "Aki", "B", dice(11))
    assert where(b, "Aki") == "B"


@pytest.mark.parametrize("name", ["deep marsh", "poison mist"])
def test_physique_11_at_the_start_of_each_round(name):
    b = at("A", [name])
    do(b, "proceed", roll=dice(10))
    lull(b, dice(11))
    lull(b, dice(10))
    assert wounds(b, "Aki") == 1


@pytest.mark.parametrize(("total", "zone"), [(13, "B"), (12, "C")])
def test_a_rapid_current_sweeps_downstream(total, zone):
    b = at("B", [{"name": "rapid current", "toward": "C"}])
    assert quote(b, "move", "Aki", "B").chance * 100 == 36
    do(b, "move", "Aki", "B", dice(total))
    assert where(b, "Aki") == zone


def test_underwater_favours_bare_hands_and_drowns_guns():
    b = at("A", ["underwater"], ally(weapon="unarmed"), ally("Gun", weapon="teppo"), gang(zone="A"))
    assert quote(b, "attack", "Aki", "Gaki").modifier == 2 and not terms(b, "attack", "Gun", "Gaki")


@pytest.mark.parametrize("name", ["forest", "poison mist", "darkness"])
@pytest.mark.parametrize(("zones", "modifier"), [("A", -2), ("C", -2), ("AC", -2), ("B", 0)])
def test_poor_sight_hinders_a_shot_once_from_either_end(name, zones, modifier):
    b = row(ally(weapon="bow"), foe(zone="C"), zones={zone: [name] for zone in zones})
    assert quote(b, "attack", "Aki", "Oni").modifier == modifier


@pytest.mark.parametrize("zone", "ABC")
def test_no_shot_passes_a_dense_forest(zone):
    assert not terms(at(zone, ["dense forest"], ally(weapon="bow"), foe(zone="C")), "attack", "Aki", "Oni")


@pytest.mark.parametrize("zones", ["A", "B", "AB"])
def test_darkness_hinders_a_search_once(zones):
    assert quote(row(zones={zone: ["darkness"] for zone in zones}), "search", "Aki", "B").modifier == -2 - 2


# Hazards


def test_fire_burns_both_sides_the_lightly_armoured_worse_and_levels_buildings():
    units = (
        ally(armour="heavy"),
        ally("Kaze", armour="light"),
        foe(zone="A"),
        ally("Hut", template="hut", rank="object"),
    )
    b = at("A", ["fire"], *units)
    lull(b)
    assert wounds(b, "Aki", "Kaze", "Oni", "Hut") == [2, 1, 2, 0]


@pytest.mark.parametrize("class_", ["artisan", "gaijin"])
def test_a_fire_costs_three_to_set_and_burns_for_three_rounds(class_):
    b = row(ally(**{"class": class_}), ally("Kaze"), foe(zone="B", armour="heavy", wounds=9))
    assert not terms(b, "place", "Kaze", "B", gimmick="fire")
    do(b, "place", "Aki", "B", gimmick="fire")
    assert unit(b, "Aki").energy == 7
    for _ in range(4):
        lull(b)
    assert wounds(b, "Oni") == 6 and not marks(b, "B")


def test_a_powder_barrel_sets_a_fire():
    b = row(ally(items=["powder barrel"]), foe(zone="A"))
    do(b, "use", "Aki", "Oni", technique="powder barrel")
    assert marks(b, "A") == ["fire"]


def test_rain_water_or_a_feng_shui_master_puts_a_fire_out():
    b = at("B", ["fire"], ally(**{"class": "feng shui master"}))
    for put_out in (
        lambda: do(b, "remove", "Aki", "B", gimmick="fire"),
        lambda: do(b, "add gimmick", gimmick="water", zone="B"),
        lambda: do(b, "add gimmick", gimmick="rain", zone="The whole field") + lull(b),
    ):
        put_out()
        assert "fire" not in marks(b, "B")
        b.go(0)


@pytest.mark.parametrize(
    ("name", "allowed"), [("water", False), ("deep marsh", False), ("underwater", False), ("shallow stream", True)]
)
def test_no_fire_attack_in_water(name, allowed):
    b = at("B", [name], ally(items=["powder barrel"], **ARTISAN), foe(zone="B"), links=["A <=> B"])
    assert bool(terms(b, "place", "Aki", "B", gimmick="fire")) == allowed
    assert bool(terms(b, "use", "Aki", "Oni", technique="powder barrel")) == allowed


@pytest.mark.parametrize("name", ["water", "underwater"])
def test_a_fire_drawn_on_water_does_nothing(name):
    b = at("A", [name, "fire"])
    lull(b)
    assert wounds(b, "Aki") == 3


@pytest.mark.parametrize("name", ["barricade", "double wall", "spiderweb", "supply depot"])
def test_fire_destroys_what_burns(name):
    b = at("B", [name], ally(**ARTISAN))
    do(b, "place", "Aki", "B", gimmick="fire")
    assert marks(b, "B") == ["fire"]


@pytest.mark.parametrize(("name", "gone"), [("bamboo forest", True), ("forest", False)])
def test_bamboo_burns_to_nothing(name, gone):
    b = at("B", [name], ally(**ARTISAN))
    do(b, "place", "Aki", "B", gimmick="fire")
    assert card(b, "B").gone == gone and bool(terms(b, "move", "Aki", "C")) == gone


@pytest.mark.parametrize("who", [{"items": ["antidote"]}, {"items": ["talisman"]}, {"class": "automaton"}])
def test_who_is_immune_to_poison_mist(who):
    b = at("A", ["poison mist"], ally(**who))
    lull(b)
    assert wounds(b, "Aki") == 3


@pytest.mark.parametrize("who", [{"tags": ["tengu"]}, {"class": "feng shui master"}])
def test_wind_clears_poison_mist(who):
    b = at("B", ["poison mist"], ally(**who), ally("Kaze"))
    assert not terms(b, "remove", "Kaze", "B", gimmick="poison mist")
    do(b, "remove", "Aki", "B", gimmick="poison mist")
    assert not marks(b, "B")


@pytest.mark.parametrize("name", ["poison mist", "spiritual taint"])
def test_a_hazard_ends_with_its_cause(name):
    b = at("C", [{"name": name, "cause": "Altar"}], foe(), foe("Altar", "A", rank="object", wounds=1))
    do(b, "attack", "Aki", "Altar")
    assert not marks(b, "C")


@pytest.mark.parametrize("trigger", ["noise", "the GM", "its round"])
def test_a_rockfall_buries_those_who_fail_finesse_13_and_falls_once(trigger):
    rockfall = {"name": "rockfall", **({"round": 1} if trigger == "its round" else {})}
    b, saves = at("A", [rockfall], ally(techniques=["roar"]), foe(zone="A")), dice(12) + dice(13)
    if trigger == "noise":
        do(b, "use", "Aki", "Oni", HIGH + saves, technique="roar")
    elif trigger == "the GM":
        do(b, "set off", gimmick="Rockfall in A", roll=saves)
    else:
        lull(b, saves)
    assert wounds(b, "Aki", "Oni") == [1, 4] and not terms(b, "move", "Aki", "B") and not marks(b, "A")


def test_the_buried_get_out_by_physique_15_or_a_friends_two_energy():
    b = row(ally(conditions=["buried"]), ally("Kaze"))
    assert terms(b, "remove", "Aki", condition="buried") == (2, 0, 15)
    lull(b)
    assert not terms(b, "move", "Aki", "B")
    play(b, "remove", "Kaze", "Aki", condition="buried")
    assert unit(b, "Kaze").energy == 8 and terms(b, "move", "Aki", "B")


def test_a_chain_collapse_reaches_next_door():
    b = at("B", ["chain collapse"], ally(), ally("Kaze", "D"))
    do(b, "set off", gimmick="Chain Collapse in B", roll=LOW)
    assert wounds(b, "Aki", "Kaze") == [1, 3]


def test_a_blocked_passage_stays_blocked():
    b = at("B", [{"name": "passage blocked", "toward": "A"}])
    do(b, "set off", gimmick="Passage Blocked in B")
    assert not terms(b, "move", "Aki", "B")


def test_taint_frightens_people_for_a_round_hinders_exorcism_and_helps_yoma():
    b = at("A", ["spiritual taint"], ally(rank="elite", presence=1, **MONK), foe(zone="A", **YOMA))
    assert quote(b, "attack", "Oni", "Aki").modifier == 2
    assert terms(b, "remove", "Aki", gimmick="taint") == (2, -2, 15)
    lull(b, dice(10))
    assert quote(b, "attack", "Aki", "Oni").modifier == -2
    lull(b, dice(13))
    assert quote(b, "attack", "Aki", "Oni").modifier == 0


def test_purifying_taint_takes_three_rounds_running():
    b = at("A", ["spiritual taint"], ally(**MONK))
    for passed in (True, False, True, True):
        do(b, "remove", "Aki", roll=dice(17 if passed else 16), gimmick="taint")
        assert b.quote("remove", "Aki", gimmick="taint").allowed != passed
        lull(b, HIGH)
    do(b, "remove", "Aki", roll=dice(17), gimmick="taint")
    assert not marks(b, "A")


def test_a_crack_lets_fragments_out_at_each_lull_until_it_is_sealed():
    b = at("C", ["spirit realm crack fragments 1"])
    lull(b)
    lull(b)
    do(b, "remove gimmick", gimmick="Spirit Realm Crack in C")
    lull(b)
    assert (where(b, "Konryu Fragments"), unit(b, "Konryu Fragments").count) == ("C", 2)


# Traps

TRAPS = [
    ("pit", 11, 2, "halted", False),
    ("poison needle", 13, 3, "poison", True),
    ("rockfall trap", 13, 1, None, False),
    ("spiderweb", 11, 3, "bound", True),
    ("cursed gate", 15, 3, "curse", True),
    ("explosive seal", 13, 1, None, False),
]
WARY = {"skills": {"perception": "novice", "disable": "novice", "exorcism": "novice"}}


@pytest.mark.parametrize(("name", "target", "left", "condition", "stays"), TRAPS)
def test_a_trap_springs_on_a_failed_perception(name, target, left, condition, stays):
    b = at("B", [name], ally(**WARY))
    assert not marks(b, "B", "players")
    do(b, "move", "Aki", "B", dice(target - 1))
    assert wounds(b, "Aki") == left and (not condition or has(b, "Aki", condition))
    assert marks(b, "B", "players") == [name] * stays


@pytest.mark.parametrize(("name", "target"), [trap[:2] for trap in TRAPS])
def test_a_trap_that_is_spotted_is_safe_and_it_spares_its_own_side(name, target):
    b = at("B", [name], ally(**WARY), ally("Kaze"), foe(zone="C"))
    do(b, "move", "Aki", "B", dice(target))
    play(b, "move", "Kaze", "B")
    play(b, "move", "Oni", "B", HIGH)
    assert wounds(b, "Aki", "Kaze", "Oni") == [3, 3, 4] and marks(b, "B", "players") == [name]


def test_a_pit_stops_movement_for_the_breath_and_a_web_for_two_rounds():
    b = at("B", ["pit"])
    do(b, "move", "Aki", "B", LOW)
    assert not b.quote("move", "Aki", "C").allowed and terms(b, "move", "Aki", "C")
    b = at("B", ["spiderweb"])
    do(b, "move", "Aki", "B", LOW)
    assert [bool(terms(b, "move", "Aki", "C")) for _ in range(2) if lull(b)] == [False, True]


@pytest.mark.parametrize(
    ("name", "target"),
    [("poison needle", 11), ("rockfall trap", 13), ("spiderweb", 11), ("cursed gate", 15), ("explosive seal", 15)],
)
def test_disabling_a_trap_that_is_known(name, target):
    b = at("B", [name], ally(**WARY))
    assert not terms(b, "remove", "Aki", "B", gimmick=name)
    do(b, "search", "Aki", "B", HIGH)
    assert terms(b, "remove", "Aki", "B", gimmick=name) == (2, 0, target)
    do(b, "remove", "Aki", "B", dice(target), gimmick=name)
    assert not marks(b, "B")


def test_a_shot_springs_a_rockfall_trap():
    b = at("C", [{"name": "rockfall trap", "hidden": False}], ally(weapon="bow"))
    do(b, "remove", "Aki", "C", gimmick="rockfall trap")
    assert not marks(b, "C")


def test_a_bungled_seal_explodes_on_everybody():
    b = at("B", [{"name": "explosive seal", "hidden": False}], ally(**WARY), foe(zone="B"))
    do(b, "remove", "Aki", "B", dice(14), gimmick="explosive seal")
    assert wounds(b, "Aki", "Oni") == [1, 2]


# Advantages


@pytest.mark.parametrize(
    ("name", "energy", "attacks", "blast"), [("barricade", 4, 3, 0), ("double wall", 5, 5, 0), ("powder wall", 4, 3, 1)]
)
def test_a_wall_slows_both_ways_until_it_is_broken(name, energy, attacks, blast):
    b = row(ally(), ally("Kaze", "B"), ally("Enku", "C"), links=[{"zones": ["A", "B"], "gimmicks": [name]}, "B -- C"])
    for _ in range(attacks):
        assert cost(b, "move", "Aki", "B") == cost(b, "move", "Kaze", "A") == energy
        do(b, "break", "Aki", "B", gimmick=name)
        lull(b)
    assert cost(b, "move", "Aki", "B") == 2 and wounds(b, "Aki", "Kaze", "Enku") == [3 - blast, 3 - blast, 3]


def test_a_barricade_on_a_zone_stands_on_its_engagement_link_and_covers_that_zone():
    units = ally(zone=AF, weapon="bow"), ally("Kaze", AF), foe(zone=EF), foe("Archer", EF, weapon="bow")
    b = field(*units, zones={AF: ["barricade"]})
    assert (cost(b, "move", "Aki", EF), cost(b, "move", "Aki", AR)) == (5, 2)
    pairs = ("Oni", "Aki"), ("Archer", "Aki"), ("Oni", "Kaze"), ("Archer", "Kaze"), ("Aki", "Archer")
    assert [quote(b, "attack", *pair).target for pair in pairs] == [11, 11, 10, 10, 14]


def test_an_artisan_builds_one_barricade_on_a_link_for_three_energy():
    b = row(ally(**ARTISAN))
    do(b, "place", "Aki", "B", gimmick="barricade")
    assert (unit(b, "Aki").energy, cost(b, "move", "Aki", "B")) == (7, 4)
    assert not terms(b, "place", "Aki", "B", gimmick="barricade")


@pytest.mark.parametrize(
    ("choice", "roll", "zone", "left"),
    [("make the check", dice(11), "D", 4), ("make the check", dice(10), "E", 4), ("take 2 wounds", [], "D", 2)],
)
def test_a_yoma_at_a_barrier_checks_wisdom_or_bleeds(choice, roll, zone, left):
    b = at("D", ["barrier"], foe(**YOMA), foe("Bandit"))
    play(b, "move", "Oni", "D", roll, [choice])
    assert (where(b, "Oni"), wounds(b, "Oni")) == (zone, left) and terms(b, "move", "Bandit", "D") == (2, None, None)


def test_a_barrier_keeps_fear_from_the_allies_and_nullifies_taint_and_mist():
    units = ally(conditions=["fear"]), foe(zone="B", rank="lord", techniques=["roar"], **YOMA)
    b = at("B", ["barrier", "spiritual taint", "poison mist"], *units)
    do(b, "put", "Aki", "B", spring=True)
    assert not has(b, "Aki", "fear") and quote(b, "attack", "Oni", "Aki").modifier == 0
    play(b, "use", "Oni", "Aki", technique="roar")
    lull(b)
    assert not has(b, "Aki", "fear")


def test_a_raised_barrier_purifies_costs_upkeep_and_lasts_three_rounds():
    b = at("A", ["spiritual taint", "poison mist"], ally(items=["antidote"], **MONK))
    do(b, "place", "Aki", gimmick="barrier")
    assert unit(b, "Aki").energy == 8 and marks(b, "A") == ["barrier"]
    assert [(unit(b, "Aki").energy, len(marks(b, "A"))) for _ in range(3) if lull(b)] == [(9, 1), (9, 1), (10, 0)]


@pytest.mark.parametrize(("rank", "attacks"), [("elite", 3), ("lord", 1)])
def test_yoma_break_a_barrier(rank, attacks):
    b = at("D", ["barrier"], foe(rank=rank, **YOMA), foe("Bandit"))
    assert not terms(b, "break", "Bandit", "D", gimmick="barrier")
    for _ in range(attacks):
        assert marks(b, "D")
        play(b, "break", "Oni", "D", gimmick="barrier")
        lull(b)
    assert not marks(b, "D")


@pytest.mark.parametrize(("rank", "healed"), [("lord", 3), ("elite", 2)])
def test_a_vein_heals_everybody_and_yoma_in_control_twice(rank, healed):
    b = at("A", ["spiritual vein"], ally(rank=rank, wounds_left=1), foe(zone="A", wounds_left=1, **YOMA))
    lull(b)
    assert wounds(b, "Aki", "Oni") == [2, healed]


def test_a_depot_reloads_guns_and_restores_a_consumable_for_its_own_side():
    aki = ally(weapon="teppo", wounds_left=1, items=["healing salve"])
    b = at("A", ["supply depot"], aki, foe(zone="A", weapon="teppo"))
    do(b, "attack", "Aki", "Oni", LOW)
    do(b, "use", "Aki", "Aki", technique="healing salve")
    play(b, "attack", "Oni", "Aki", LOW)
    assert not terms(b, "use", "Aki", "Aki", technique="healing salve")
    lull(b)
    assert terms(b, "use", "Aki", "Aki", technique="healing salve")
    assert unit(b, "Aki").loaded and not unit(b, "Oni").loaded


@pytest.mark.parametrize(("name", "blast"), [("supply depot", 0), ("powder depot", 2)])
def test_two_attacks_destroy_a_depot(name, blast):
    b = at("A", [name], foe(zone="A"))
    play(b, "break", "Oni", gimmick=name)
    assert marks(b, "A")
    do(b, "break", "Oni", gimmick=name)
    assert not marks(b, "A") and wounds(b, "Aki", "Oni") == [3 - blast, 4 - blast]
