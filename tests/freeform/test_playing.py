import pytest

import zonekit as zk
from tests.widgets.hands import CASES
from zonekit.play.actions import Refused

TAVERN = zk.load(CASES / "tavern.yaml")


def texts(log):
    return [entry.text for entry in log]


def token(battle, name, audience="gm"):
    return next((each for each in battle.scene(audience).units if each.name == name), None)


def finish_round(battle):
    while battle.turn:
        battle.do("pass")
    return battle.step()


def test_turns_go_by_initiative_and_the_gm_can_change_them():
    battle = zk.start(TAVERN)
    assert (battle.turn.unit, battle.waiting) == ("Wren", True)
    battle.do("order", "Bouncer", initiative=5)
    assert battle.turn.unit == "Wren"
    finish_round(battle)
    assert (battle.round, battle.turn.unit) == (2, "Bouncer")
    battle.do("order", "Wren", now=True)
    battle.do("remove unit", "Wren")
    assert (battle.turn.unit, token(battle, "Wren").out) == ("Bouncer", "out")


def test_a_unit_moves_along_open_links_on_its_own_turn():
    battle = zk.start(TAVERN)
    assert not battle.quote("move", "Bouncer", "Taproom").allowed
    battle.do("move", "wren", "gallery")
    assert token(battle, "Wren").zone == "Gallery"
    battle.do("link", zone="Taproom", to="Gallery", blocked=True)
    with pytest.raises(Refused, match="any open link"):
        battle.do("move", "Wren", "Taproom")
    battle.do("add zone", name="Roof", beside="Gallery", aspects="Windy, Steep")
    assert [action.target for action in battle.actions()] == ["Roof", ""]


def test_an_ally_who_walks_in_reveals_the_zone_and_whoever_is_not_hiding_there():
    design = TAVERN.with_unit("Rat", side="enemies", zone="Cellar")
    battle = zk.start(design.with_unit("Ghost", side="enemies", zone="Cellar", hidden=True))
    assert not token(battle, "Rat", "players")
    assert not battle.quote("move", "Wren", "Cellar", audience="players").allowed
    assert battle.quote("move", "Wren", "Cellar").cost == "Reveals it"
    battle.do("move", "Wren", "Cellar")
    assert len(battle.scene("players").links) == 2
    assert token(battle, "Rat", "players").zone == "Cellar"
    assert not token(battle, "Ghost", "players")
    battle.do("reveal", secret="Ghost")
    assert texts(battle.log_for("players"))[-1] == "Ghost is revealed, in Cellar."


def test_an_enemy_that_enters_a_hidden_zone_does_not_give_it_away():
    battle = zk.start(TAVERN)
    battle.do("put", "Bouncer", "Cellar")
    battle.do("add aspect", target="Bouncer", aspect="Drenched")
    battle.do("other", "Wren", name="Listens", targets=["Cellar"], roll="d6")
    assert texts(battle.log_for("players"))[:-1] == ["Round 1", "Bouncer is out of the party's sight.", "Wren: Listens"]
    assert token(battle, "Bouncer", "players").out == "out of sight"
    assert not {"Cellar", "Drenched"} & set(repr(battle.scene("players")).split("'"))


def test_a_hidden_aspect_comes_and_goes_unheard_until_it_is_revealed():
    battle = zk.start(TAVERN.with_unit("Wren", hidden_aspects=["Cursed"]))
    battle.do("add aspect", target="Taproom", aspect="Trapdoor", hidden=True)
    battle.do("remove aspect", aspect="Wren: Cursed")
    assert battle.scene("players") == zk.start(TAVERN).scene("players")
    assert texts(battle.log_for("players")) == ["Round 1"]
    battle.do("reveal", secret="Taproom: Trapdoor")
    assert [mark.label for mark in battle.scene("players").zones[0].marks][-1] == "Trapdoor"


def test_boxes_are_marked_and_cleared_and_an_enemys_totals_are_the_gms():
    battle = zk.start(TAVERN)
    battle.do("mark", "Wren", "stress", boxes=3)
    battle.do("mark", "Wren", "stress", clear=True)
    battle.do("mark", "Bouncer", "stress")
    with pytest.raises(Refused, match="marked 2 of 3 stress, and cannot mark 2"):
        battle.do("mark", "Wren", "stress", boxes=2)
    assert [(each.group, each.value) for each in battle.scene("gm").tracks] == [("Wren", 2), ("Bouncer", 1)]
    assert [each.group for each in battle.scene("players").tracks] == ["Wren"]
    assert texts(battle.log_for("players"))[-1] == "Bouncer marks 1 stress."


def test_dice_are_rolled_or_typed_in():
    battle = zk.start(TAVERN)
    assert texts(battle.do("roll", "Wren", "4dF+2", dice=[3, 3, 2, 1])) == ["Wren rolls 4dF+2: 3."]
    battle.seats.dice["allies"] = "typed"
    battle.do("roll", "Wren", "2d6-1")
    with pytest.raises(Refused, match="from 2 to 12"):
        battle.answer({"sum": 13})
    assert texts(battle.answer({"sum": 12})) == ["Wren rolls 2d6-1: 11."]
    with pytest.raises(Refused, match="is not a roll"):
        battle.do("roll", "Wren", "2d")


def test_a_secret_roll_is_not_even_seen_to_be_asked_for():
    battle = zk.start(TAVERN)
    battle.seats.dice["enemies"] = "typed"
    battle.do("other", "Bouncer", name="Draws a knife", roll="d20", secret=True)
    assert not battle.questions[0].told
    battle.answer({})
    assert texts(battle.log)[-1].startswith("Bouncer rolls d20: ")
    assert texts(battle.log_for("players")) == ["Round 1"]


def test_events_make_their_changes():
    guard = {"name": "Guard", "side": "enemies", "zone": "Gallery"}
    events = [
        {"round": 2, "every": 1, "times": 2, "add_unit": guard},
        {"round": 3, "do": [{"add_aspect": "Armed", "target": "Guard"}, {"cut_link": "Taproom -- Gallery"}]},
        {"round": 3, "remove_aspect": "crowded", "target": "Taproom", "remove_unit": "Bouncer"},
        {"name": "Flood", "reveal": "Cellar", "open_link": "Gallery -- Cellar"},
    ]
    battle = zk.start(TAVERN.with_details(events=events))
    assert not battle.scene("players").events
    for _ in range(3):
        finish_round(battle)
    battle.do("event", event="Event 4: Flood")
    scene = battle.scene("players")
    assert [slot.unit for slot in scene.order] == ["Wren", "Guard", "Guard 2"]
    assert token(battle, "Guard").conditions == ("Armed",)
    assert [mark.label for mark in scene.zones[0].marks] == ["Slippery floor"]
    assert [(way.zones[1], way.kind) for way in scene.links] == [("Gallery", "blocked"), ("Cellar", "path")]


def test_a_battle_is_saved_ended_and_opened_again(folder):
    battle = zk.start(TAVERN.with_details(templates=[{"name": "thug", "tracks": {"grit": 2}}]))
    battle.do("add unit", name="Moll", template="thug", zone="Gallery")
    battle.do("mark", "Moll", "grit")
    battle.do("end", winner="allies")
    again = zk.load(zk.save(battle, "night.json"))
    assert (again.state.units, again.outcome) == (battle.state.units, battle.outcome)
    assert again.log[-1].kind == "end"
    assert not again.actions()


@pytest.mark.parametrize(("targets", "told"), [(["Cellar"], ""), (["Cellar", "Bouncer"], " → Bouncer")])
def test_an_action_aimed_at_a_secret_is_told_without_it(targets, told):
    battle = zk.start(TAVERN, seed=1)
    battle.seats.dice["allies"] = "typed"
    battle.do("other", "Wren", name="Searches", targets=targets, roll="4dF+2")
    assert battle.questions[0].told
    battle.answer({"sum": 1})
    assert texts(battle.log_for("players"))[-2:] == [f"Wren: Searches{told}", "Wren rolls 4dF+2: 3."]


def test_what_befalls_a_unit_out_of_sight_is_not_told():
    battle = zk.start(TAVERN)
    battle.do("put", "Bouncer", "Cellar")
    before = battle.scene("players"), battle.log_for("players")
    for kind, values in (("order", {"initiative": 9}), ("remove unit", {})):
        battle.do(kind, "Bouncer", **values)
        assert (battle.scene("players"), battle.log_for("players")) == before
    battle.do("reveal", secret="Cellar")
    assert token(battle, "Bouncer", "players").out == "out"


def test_putting_a_unit_takes_no_link_and_brings_it_back():
    battle = zk.start(TAVERN.with_zone("Attic", hidden=True).with_link("Taproom -- Attic", hidden=True))
    battle.do("remove unit", "Wren")
    battle.do("put", "Wren", "Attic")
    seen = battle.scene("players")
    assert (token(battle, "Wren").zone, token(battle, "Wren").out) == ("Attic", "")
    assert "Attic" in [card.name for card in seen.zones] and not any("Attic" in way.zones for way in seen.links)
