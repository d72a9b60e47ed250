"""The sheet's rules say what the game's rules say, and the engine does what they say."""

import pytest

import zonekit as zk
from tests.handouts.test_sheets import blocks, fight, foe, plain_field


def rules(source):
    return dict(zk.start(source).scene("gm").reminders)


def card(source, name):
    return next(each for each in zk.start(source).scene("gm").zones if each.name == name)


def test_domination_can_be_worked_out_from_the_sheet():
    chief, bows = foe("Chief", "warlord", presence=1), foe("Bows", "archers")
    rule = rules(fight(chief, bows))["Domination"]
    for step in ("2 for a full Minion squad", "1.5 for each Lord", "the best Presence", "a half going up"):
        assert step in rule
    assert card(fight(chief, bows), "Enemy Front").figures["enemies"] == 5  # 1.5 + 2 + 1, rounded up

    thinned = fight(chief, foe("Bows", "archers", count=2, size=5))
    assert "in proportion to its members" in rules(thinned)["Domination"]
    assert "5 at full strength" in blocks(thinned)["Enemies"][1].rows[0].state
    assert card(thinned, "Enemy Front").figures["enemies"] == 3  # 1.5 + 0.8 + 1


def test_a_squad_that_is_still_to_come_has_its_full_strength_and_its_commander():
    arrivals = [foe("Chief", "warlord"), foe("Bows", "archers", count=2, size=4, commander="Chief")]
    data = fight(foe("Oni", "oni warrior"), events=[{"round": 2, "add_unit": arrivals}])
    assert "4 at full strength, led by Chief" in blocks(data)["Enemies"][-1].rows[0].state


WAR = fight(
    foe("Chief", "warlord"),
    foe("Bows", "archers", commander="Chief"),
    foe("Guards", "retainers", commander="Chief"),
    foe("Rabble", "rabble"),
    events=[
        {"round": 2, "add_gimmick": "narrow path", "zone": "Enemy Front"},
        {"round": 3, "add_gimmick": "fire", "zone": "Enemy Rear"},
        {"round": 4, "add_gimmick": "spiritual taint", "zone": "Enemy Rear"},
    ],
)


@pytest.mark.parametrize(
    ("heading", "words"),
    [
        ("The count", "the lull ends the round"),
        ("Checks", "at most +10"),
        ("Skills", "an attribute at −2: Finesse for Perception, Disable, Infiltration"),
        ("Fate", "move one die up or down by 1"),
        ("Mobs", "An attack removes one member with no roll, and damage to a whole zone removes them all"),
        ("Reach", "across an engagement line, between a Front and a Flank next to it and from a Core into a Front"),
        ("Reach", "up to 2 links away"),
        ("Defences", "stops a melee hit"),
        ("Lightly armoured", "in light armour, or in none"),
        ("Control", "except those to Domination and those of a Core or Spiritual Taint"),
        ("Blockade", "Defenseless until the lull"),
        ("Taking a Core", "A squad enters with no check, for 1 more Energy and 1 Cohesion"),
        ("Orders", "An order costs 2, or 1 with Wisdom +2 or more, plus what the action costs above 2"),
        ("Squads", "deals 2 Wounds if it beats Defense by 5"),
        ("Cohesion", "loses 1 when a Lord of its side falls"),
        ("Shield Wall Charge", "not into a blockade"),
    ],
)
def test_a_konsei_rule_is_there_when_the_fight_needs_it(heading, words):
    assert words in rules(WAR)[heading]


def test_a_duel_has_none_of_the_rules_for_armies():
    duel = rules(plain_field(foe("Oni", "oni warrior")))
    assert not {"Mobs", "Orders", "Cohesion", "Blockade", "Taking a Core", "Lightly armoured"} & duel.keys()
    assert "Flank" not in duel["Reach"] and "Presence" not in duel["Domination"]


def test_the_rules_follow_the_house_rules():
    house = {"defend_against_shots": True, "shot_reach": 3, "pooled_veterans": True, "rite_attribute": "presence"}
    changed = rules({**WAR, "house_rules": house})
    assert "stops a hit" in changed["Defences"] and "3 links" in changed["Reach"]
    assert "Presence for Exorcism, Barrier" in changed["Skills"]
    assert "are lost" in rules(WAR)["Squads"] and "are lost" not in changed["Squads"]


def test_a_core_names_those_who_come_and_go_freely():
    core = card(WAR, "Core")
    for name in ("squad", "ronin", "shinobi", "esoteric monk", "shugenja", "wildlander", "hanyo", "puppet"):
        assert name in core.entry
    assert core.entry.startswith("Courage 13.") and "samurai" not in core.entry
    assert "any unit but a ronin or a shinobi must pass Finesse or Physique 11" in core.rule


def rule_of(gimmick, **more):
    return card({"zones": [{"name": "Yard", "gimmicks": [gimmick]}], **more}, "Yard").marks[0].rule


def test_fire_tells_its_cases_in_one_breath():
    told = "each unit here takes 1 Wound, or 2 if lightly armoured, or is destroyed if it is a building."
    assert told in rule_of("fire")


@pytest.mark.parametrize(
    ("first", "second", "told"),
    [
        (
            {"damage": 1, "except": ["yoma", "aquatic"], "save": "physique 11"},
            {"damage": 3, "only": "yoma", "except": "aquatic", "save": "physique 11"},
            "each unit here must pass Physique 11 or take 1 Wound, or 3 if it is a yoma, unless it is an aquatic unit",
        ),
        (
            {"damage": 1, "except": "yoma"},
            {"condition": "fear", "only": "yoma"},
            "each unit here takes 1 Wound, or gains Fear if it is a yoma",
        ),
        (  # a yoma takes both, so the second is no special case of the first
            {"damage": 1},
            {"damage": 2, "only": "yoma"},
            "each unit here takes 1 Wound; each yoma here takes 2 Wounds",
        ),
        (  # an aquatic yoma is not spared
            {"damage": 1, "except": ["yoma", "aquatic"]},
            {"damage": 2, "only": "yoma"},
            "each unit here takes 1 Wound, unless it is a yoma or an aquatic unit; each yoma here takes 2 Wounds",
        ),
    ],
)
def test_a_homebrew_rule_tells_its_cases_so_too(first, second, told):
    salt = {"name": "salt", "effects": [{"when": "lull", **first}, {"when": "lull", **second}]}
    assert rule_of("salt", gimmicks=[salt]) == f"At each lull, {told}."


def ford(**house):
    zones = [{"name": "Hill", "qualities": ["elevated"]}, {"name": "Road", "feature": "road"}]
    goro = {"name": "Goro", "side": "enemies", "zone": "Road", "glory": 47, "command": 2}
    units = [{"name": "Hana", "side": "allies", "zone": "Hill"}, goro]
    plan = [{"side": "allies", "pursue": "grind them down"}]
    return {"game": "l5r", "zones": zones, "units": units, "objectives": plan, "house_rules": house}


def test_grinding_down_can_be_worked_out_from_the_sheet():
    assert "Command, plus 1 for every full 10 of their Glory" in rules(ford())["Grind Them Down"]
    tracks = zk.start(ford()).scene("gm").tracks
    assert [track.limit for track in tracks if track.side == "allies" and track.label == "Momentum"] == [2 + 4]


@pytest.mark.parametrize(
    ("house", "heading", "words"),
    [
        ({}, "Checks", "keep up to Ring of them"),
        ({}, "Initiative", "the allies win a tie"),
        ({"initiative_ties": "enemies"}, "Initiative", "the enemies win a tie"),
        ({}, "A clash", "each checks Martial"),
        ({}, "Rally", "their own cohort, which is not Helped"),
        ({}, "Momentum", "cannot fulfil Cut Off the Head or Seize Victory"),
        ({"momentum_stays": False}, "Momentum", "loses its momentum"),
        ({}, "Cut Off the Head", "Each passed Assault on that cohort earns 3"),
        ({"misses_cut_off": True}, "Cut Off the Head", "Each Assault on that cohort earns 3"),
        ({}, "Draw Them In", "that fails or deals 3 casualties or fewer"),
        ({"panic_for_each_zone": False}, "Withdrawing", "5 panic, once a turn"),
    ],
)
def test_an_l5r_rule_is_the_one_in_play(house, heading, words):
    assert words in rules(ford(**house))[heading]
