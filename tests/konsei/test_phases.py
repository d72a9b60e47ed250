"""Triggers on Wounds, and a unit that becomes another or withdraws."""

from pathlib import Path

import pytest

import zonekit as zk
from tests.konsei.fields import (
    HIGH,
    ally,
    design,
    do,
    foe,
    gang,
    has,
    lull,
    marks,
    play,
    row,
    token,
    unit,
    winner,
    wounds,
)
from zonekit.handouts.documents import render

TYRANT = Path(__file__).parents[1] / "cases" / "story" / "tyrant.yaml"


def tyrant():
    return zk.start(zk.load(TYRANT), seed=1)


def test_the_tyrant_keeps_his_place_his_squad_and_his_goal():
    b = tyrant()
    do(b, "set", "Tyrant", wounds=5)
    order = [slot.unit for slot in b.scene().order]
    assert "Unmasked" not in repr((b.scene("players"), b.log_for("players"))) + render(b, "md").decode()
    assert token(b, "The Unmasked").out == "still to come"
    do(b, "set", "Tyrant", wounds=4)
    assert token(b, "Tyrant") is None and token(b, "The Unmasked").wounds == (4, 8)
    assert [slot.unit for slot in b.scene().order] == [name.replace("Tyrant", "The Unmasked") for name in order]
    assert "led by The Unmasked" in token(b, "Guards").particulars
    assert dict(token(b, "The Unmasked").profile.figures[0])["Attack"] == "+5"
    assert b.scene("players").goals[0].text == "Defeat The Unmasked"
    do(b, "set", "The Unmasked", wounds=1)
    assert token(b, "The Unmasked").out == "withdrew" and winner(b) == "allies"


def test_a_blow_that_would_fell_him_makes_him_withdraw():
    b = tyrant()
    do(b, "set", "Tyrant", wounds=2, energy=0)
    play(b, "attack", "Aki", "The Unmasked", roll=[9, 9])
    assert (token(b, "The Unmasked").out, wounds(b, "Tyrant"), winner(b)) == ("withdrew", 1, "allies")
    assert unit(b, "Guards").cohesion == 4  # no Lord has fallen


def test_from_full_to_nothing_he_goes_through_both_phases():
    said = do(b := tyrant(), "set", "Tyrant", wounds=0)
    assert said.index("The mask splits") < said.index("He laughs, and walks back into the trees.")
    assert "falls" not in said and winner(b) == "allies"


def test_a_second_phase_is_saved_and_taken_back(tmp_path):
    do(b := tyrant(), "set", "Tyrant", wounds=4)
    again = zk.load(zk.save(b, tmp_path / "night.json"))
    assert again.scene() == b.scene() and unit(again, "Tyrant").name == "The Unmasked"
    again.undo()
    assert token(again, "Tyrant").wounds == (8, 8)


@pytest.mark.parametrize(("to", "safe", "fires"), [("half", 3, 2), (1, 2, 1), (None, 5, 4)])
def test_the_level_of_a_trigger(to, safe, fires):
    b = row(foe(wounds=5), events=[{"when": {"wounded": "Oni", "to": to}, "description": "It roars."}])
    assert "roars" not in do(b, "set", "Oni", wounds=safe)
    assert "roars" in do(b, "set", "Oni", wounds=fires)


def test_a_squad_is_counted_whole_and_may_withdraw():
    b = row(gang(size=6), foe(), events=[{"when": {"wounded": "Gaki", "to": "half"}, "withdraw": "Gaki"}])
    do(b, "set", "Gaki", count=4)
    assert not token(b, "Gaki").out
    do(b, "set", "Gaki", count=3)
    assert token(b, "Gaki").out == "withdrew"


def test_a_trigger_that_only_speaks_spares_nobody():
    b = row(events=[{"when": {"wounded": "Oni", "to": 1}, "description": "It roars."}])
    do(b, "set", "Oni", wounds=0)
    assert token(b, "Oni").out == "down"


def test_a_template_is_a_whole_new_stat_block_with_fresh_wounds():
    man = foe(template="bakeneko", talents=["regeneration"], conditions=["curse"], armour="heavy")
    b = row(man, events=[{"when": {"wounded": "Oni", "to": 0}, "becomes": "tsuchigumo"}])
    assert marks(b, "E") == ["illusion"] and token(b, "Oni, changed")
    do(b, "set", "Oni", wounds=0)
    assert (token(b, "Oni").wounds, token(b, "Oni").rank, unit(b, "Oni").sheet.spec.armour) == ((9, 9), "lord", None)
    assert has(b, "Oni", "curse") and not has(b, "Oni", "regeneration") and marks(b, "E") == []
    do(b, "set", "Oni", wounds=0)
    assert winner(b) == "allies"


def test_one_who_has_fallen_rises_as_another_before_anybody_wins():
    events = [{"when": {"defeat": "Oni"}, "becomes": {"name": "Ghost"}}]
    b = row(ally(zone="E"), foe(wounds_left=1, energy=0), objectives=[{"defeat": "Oni"}], events=events)
    play(b, "attack", "Aki", "Oni", roll=HIGH)
    assert not b.outcome and token(b, "Ghost").wounds == (4, 4)


def test_a_later_trigger_may_name_the_later_phase():
    events = [
        {"when": {"wounded": "Oni", "to": "half"}, "becomes": {"name": "Second", "wounds": 6}},
        {"when": {"wounded": "Second", "to": "half"}, "becomes": {"name": "Third"}},
    ]
    b = row(events=events, zones={"A": [{"name": "darkness", "cause": "Oni"}]})
    do(b, "set", "Oni", wounds=2)
    assert token(b, "Second").wounds == (6, 6)
    do(b, "set", "Second", wounds=3)
    do(b, "set", "Third", wounds=0)
    assert winner(b) == "allies" and marks(b, "A") == []


def test_a_hazard_sets_it_off_before_he_recovers():
    events = [{"when": {"wounded": "Oni", "to": 2}, "becomes": {"name": "Burning Oni"}}]
    b = row(foe(talents=["regeneration"]), zones={"E": ["fire"]}, events=events)
    lull(b)
    assert token(b, "Burning Oni").wounds == (4, 4)


def test_an_open_event_does_not_say_what_he_becomes():
    b = row(events=[{"round": 3, "hidden": False, "units": "Oni", "becomes": {"name": "Ogre"}}])
    assert [scene.events[0].text for scene in (b.scene(), b.scene("players"))] == ["Oni becomes Ogre.", "Oni changes."]


@pytest.mark.parametrize(
    ("event", "says"),
    [
        ({"round": 2, "units": "Oni", "becomes": {"side": "allies"}}, "keeps its place and its side"),
        ({"round": 2, "becomes": {"name": "Ogre"}}, "Say whom"),
        ({"when": {"wounded": "Oni", "to": "a lot"}, "withdraw": "Oni"}, 'or "half"'),
        ({"when": {"defeat": "Oni", "to": 1}, "withdraw": "Oni"}, "`to` means nothing with `defeat`"),
    ],
)
def test_slips_are_refused(event, says):
    with pytest.raises(zk.EncounterError, match=says):
        design(events=[event])


def test_a_trigger_whose_time_is_up_spares_nobody():
    lull(b := row(events=[{"when": {"wounded": "Oni", "to": 1, "by_round": 1}, "withdraw": "Oni"}]))
    do(b, "set", "Oni", wounds=0)
    assert token(b, "Oni").out == "down"


def test_only_a_trigger_on_his_defeat_raises_the_dead():
    b = row(foe(), foe("Other"), events=[{"round": 2, "units": "Oni", "becomes": {"name": "Ghost"}}])
    do(b, "set", "Oni", wounds=0)
    lull(b)
    assert token(b, "Oni").out == "down"


def test_what_a_hiding_unit_now_brings_is_hidden_with_it():
    becomes = {"name": "Toad", "brings": ["poison mist"]}
    lull(b := row(foe(), foe("Spy", "D", hidden=True), events=[{"round": 2, "units": "Spy", "becomes": becomes}]), HIGH)
    assert marks(b, "D") == ["poison mist"] and "Poison" not in repr((b.scene("players"), b.log_for("players")))


@pytest.mark.parametrize(("template", "left", "carried"), [("spears", 1, None), ("villager", 0, 0), ("oni king", 2, 2)])
def test_a_hero_who_became_another_goes_on_as_himself(template, left, carried):
    hero = ally(items=["healing salve"], wounds_left=1)
    b = row(hero, ally("Kaze"), events=[{"round": 2, "units": "Aki", "becomes": template}])
    play(b, "use", "Aki", "Aki", technique="healing salve")
    lull(b)
    do(b, "set", "Aki", wounds=left)
    aki = b.party[0]
    assert (aki["name"], aki["rank"], aki["items"], aki.get("wounds_left")) == ("Aki", "lord", [], carried)
    assert "count" not in aki


def test_check_warns_that_one_of_several_may_fall_first():
    made = design(foe(count=2), events=[{"when": {"wounded": "Oni", "to": 1}, "withdraw": "Oni"}])
    assert "one of them may fall first" in str(zk.check(made))
