"""Wild creatures; and every mechanism of a story at once, held to the invariants."""

import random
from pathlib import Path

import pytest

import zonekit as zk
from tests.konsei.fields import HIGH, ally, design, do, figures, foe, gang, lull, play, quote, row, terms, token, winner
from tests.konsei.invariants import check_battle

CROWS = Path(__file__).parents[1] / "cases" / "story" / "crows.yaml"


def wolf(zone="C", **more):
    return foe("Wolf", zone, side="wild", **more)


def test_wild_gaki_come_where_most_wounds_were_taken():
    b = zk.start(zk.load(CROWS), seed=1)
    b.do("other", b.turn.unit, energy=0, targets=["Warlord"], wounds=2, spare=False)
    assert "The dead smell blood." in lull(b, roll=[71])
    assert (token(b, "Gaki").side, token(b, "Gaki").zone, token(b, "Gaki").count) == ("wild", "Enemy Rear", 3)
    lull(b, roll=[100, 3, 4, 2])
    assert [mark.label for mark in b.scene().effects] == ["Darkness, to round 4"]


def test_they_hold_no_ground_and_keep_their_figures_from_the_players():
    b = row(wolf("B"))
    assert figures(b, "B") == (0, 0) and terms(b, "move", "Aki", "B") == (2, None, None)
    assert terms(b, "move", "Wolf", "A") == (3, 0, 11)
    assert token(b, "Wolf", "players").wounds is None


def test_each_may_attack_each_other():
    b = row(ally(zone="C"), foe(zone="C"), wolf())
    names = ("Aki", "Oni", "Wolf")
    assert all(quote(b, "attack", one, other).allowed == (one != other) for one in names for other in names)


@pytest.mark.parametrize(("zone", "action"), [("B", ("move", "A")), ("D", ("move", "E")), ("E", ("attack", "Oni"))])
def test_they_go_for_the_nearest_of_either_side(zone, action):
    found = row(wolf(zone, energy=12, courage=3)).state.suggest()
    assert (found.kind, found.target) == action


@pytest.mark.parametrize(("falls", "wins"), [("Oni", "allies"), ("Aki", "enemies")])
def test_they_need_not_be_beaten_and_never_win(falls, wins):
    do(b := row(wolf()), "set", falls, wounds=0)
    assert winner(b) == wins


def test_they_make_no_pincer():
    b = row(ally(zone="C"), foe(zone="B", weapon="bow", energy=12), wolf("D", weapon="bow", energy=11))
    play(b, "attack", "Oni", "Aki", roll=HIGH)
    assert "Pincer" not in play(b, "attack", "Wolf", "Aki", roll=HIGH)


@pytest.mark.parametrize(
    "more", [{"objectives": [{"side": "wild", "reach": "A"}]}, {"events": [{"round": 2, "winner": "wild"}]}]
)
def test_they_have_no_objective(more):
    with pytest.raises(zk.EncounterError, match=r"Only the allies and the enemies|never win"):
        design(**more)


@pytest.mark.parametrize("seed", range(12))
def test_a_fight_with_everything_in_it_keeps_the_invariants(seed):
    dice = random.Random(seed)
    zones = "ABCDE"
    captive = {"template": dice.choice(["villager", "samurai", "spears"]), "captive": True}
    units = [
        *(ally(name, template=dice.choice(["samurai", "archer", "shinobi"])) for name in ("Aki", "Kaze", "Yumi")),
        {"name": "Ward", "side": dice.choice(["allies", "neutral"]), "zone": dice.choice("BCD"), **captive},
        foe(template="bakeneko"),
        gang(commander="Oni", count="1d3+2"),
        wolf(dice.choice(zones), weapon=dice.choice(["bow", "claws"])),
    ]
    gate = {"name": dice.choice(["gate", "palisade"]), "side": dice.choice(["allies", "enemies"])}
    links = ["A -- B", {"zones": ["B", "C"], "gimmicks": [gate]}, "C <=> D", "D -- E"]
    goals = [{"escort": "Ward", "zone": "A"}, {"capture": "Oni"}, {"free": "Ward"}, {"protect": "Ward"}]
    phase = {"name": "Ogre", "template": dice.choice(["oni king", "gaki", "villager", "cavalry"])}
    events = [
        {"every": 1, "round": 2, "roll": "omens", "tick": "Dawn", "by": "1d2"},
        {"when": {"wounded": "Oni", "to": "half"}, "becomes": phase},
        {"when": {"wounded": "Ogre", "to": 1}, "withdraw": "Ogre"},
    ]
    objectives = [*dice.sample(goals, 2), {"side": "enemies", "full": "Dawn"}]
    b = row(*units, links=links, objectives=objectives, events=events, clocks=[{"name": "Dawn", "size": 8}])
    assert check_battle(b, every=9).winner != "wild"
