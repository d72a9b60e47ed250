"""The short log: a line for each action, and a recap for each round."""

import json
import re

import pytest

import zonekit as zk
from tests.konsei.fields import HIGH, LOW, ally, dice, foe, gang, row, squad
from tests.l5r import fields as l5r
from tests.play.old_saves import ALL_OLD_SAVES
from tests.widgets.hands import CASES
from zonekit.cli import main
from zonekit.handouts.documents import render
from zonekit.play.kit.prose import an, names_several, the, zone_called
from zonekit.play.log import Entry, Gist, Log, lines_of


def lines(log):
    return [line.text for line in lines_of(log)]


def last(battle, audience="gm"):
    return lines(battle.log_for(audience))[-1]


def end_round(battle):
    while battle.turn:
        battle.do("pass")
    battle.do("proceed", dice=HIGH * 4)


def recaps(battle, audience="gm"):
    return [line.text for line in lines_of(battle.log_for(audience)) if line.kind == "recap"]


def archery(name="Archers", **more):
    return row(ally("Yumi", weapon="bow", energy=12), gang(name, "B", **more), foe())


def test_an_action_is_one_line_and_its_arithmetic_is_a_flag_away():
    battle = archery()
    log = battle.do("attack", "Yumi", "Archers", dice=dice(11))
    assert str(log) == "  Yumi shoots the Archers: 11 against 10, one falls (4 left)."
    assert last(battle, "players") == "Yumi shoots the Archers: a roll of 11, one falls (4 left)."
    assert "10 + 1 = 11" in log.in_full() and "2 Energy" in log.in_full()
    again = battle.do("attack", "Yumi", "Archers", dice=LOW)
    assert re.fullmatch(r"  Yumi shoots the Archers: \d against 10, a miss\.", str(again))
    assert "house ruling" in again.in_full()


def test_a_notebook_shows_the_line_as_text_and_folds_its_details():
    battle = archery("<b>Archers")
    page = battle.do("attack", "Yumi", "<b>Archers", dice=dice(11))._repr_html_()
    shown, folded = page.split("</summary>")
    assert "<b>" not in page and "&lt;b&gt;Archers: 11 against 10" in shown
    assert "10 + 1" not in shown and "10 + 1 = 11" in folded


def test_a_defence_and_what_follows_stay_on_the_line():
    battle = row(ally(), foe(zone="A", energy=12))
    battle.do("attack", "Oni", "Aki", dice=[*dice(15), *dice(5)], choose=["defend"])
    assert (
        last(battle)
        == "Oni attacks Aki: 15 against 10, a hit. Aki fails to defend (7 against 15) and takes 1 Wound (2 left)."
    )
    assert last(battle, "players") == "Oni attacks Aki: a hit. Aki fails to defend (7) and takes 1 Wound (2 left)."


def test_ending_a_breath_has_no_line():
    battle = archery()
    battle.do("attack", "Yumi", "Archers", dice=LOW)
    assert battle.do("pass") == []


@pytest.mark.parametrize(
    ("name", "count", "said"),
    [
        ("Scout", 1, "Yumi shoots Scout: 19 against 10, 1 Wound. Scout falls."),
        ("Scouts", 2, "Yumi shoots the Scouts: 19 against 10, one falls (1 left)."),
        ("Scouts 2", 2, "Yumi shoots Scouts 2: 19 against 10, one falls (1 left)."),
    ],
)
def test_a_squad_is_spoken_of_as_its_name_reads(name, count, said):
    battle = archery(name, count=count, size=5)
    battle.do("attack", "Yumi", name, dice=HIGH * 2)
    assert last(battle).startswith(said)


@pytest.mark.parametrize(("name", "said"), [("Spears", "The Spears move"), ("Spear Squad", "Spear Squad moves")])
def test_a_verb_agrees_with_a_groups_name(name, said):
    battle = row(squad(name, energy=12))
    assert str(battle.do("move", name, "B")) == f"  {said} to B."


def test_articles_and_plurals():
    assert [an(each) for each in (7, 8, 11, 18, 100, "onmyoji", "unit")] == [
        *("a 7", "an 8", "an 11", "an 18", "a 100", "an onmyoji", "a unit")
    ]
    assert all(map(names_several, ("Scouts", "Boatmen", "Spears of the Left", "Archers 2", "Cavalry")))
    assert not any(map(names_several, ("Scout", "Tower Watch", "Army of Crows", "Colossus", "Gaki")))
    assert names_several("Gaki", are_several=True)
    assert list(map(the, ("Archers", "The Damned", "Aki's Spears"))) == ["the Archers", "The Damned", "Aki's Spears"]
    assert list(map(zone_called, ("marsh", "Bridge", "Allied Rear", "Front Zone", "Rear Gate", "on the wall"))) == [
        *("the marsh", "Bridge", "the Allied Rear", "the Front Zone", "Rear Gate", "“on the wall”")
    ]


def test_fate_turns_a_die_into_an_eight():
    battle = row(ally(fate=1, energy=12), foe(zone="A", energy=1, defense=18))
    log = battle.do("attack", "Aki", "Oni", dice=[7, 10], choose=["spend fate"])
    assert "into an 8" in log.in_full()
    assert lines(log) == ["Aki attacks Oni: 17 against 18, but Fate makes it a hit, 1 Wound (3 left)."]


def test_a_recap_tells_only_what_its_round_changed():
    battle = row(ally("Yumi", weapon="bow", energy=12), gang("Scout", "B", count=1), foe(zone="B", energy=1))
    battle.do("attack", "Yumi", "Scout", dice=HIGH)
    battle.do("attack", "Yumi", "Oni", dice=HIGH)
    end_round(battle)
    end_round(battle)
    assert recaps(battle) == ["End of round 1. Down: Scout. Hurt: Oni (3 Wounds left).", "End of round 2. No change."]
    assert recaps(battle, "players")[0] == "End of round 1. Down: Scout. Hurt: Oni."
    assert [line.kind for line in lines_of(battle.log)][-2:] == ["recap", "round"]


def test_a_recap_has_ground_goals_and_clocks_and_the_players_get_no_secret_one():
    clocks = [{"name": "Tide", "size": 4}, {"name": "Doom", "size": 4, "hidden": True}]
    events = [{"round": 2, "tick": name} for name in ("Tide", "Doom")]
    units = ally(energy=12), gang("Scouts", "B", count=1, energy=1)
    battle = row(*units, clocks=clocks, events=events, objectives=[{"hold": "B", "rounds": 3}])
    battle.do("move", "Aki", "B")
    end_round(battle)
    (theirs,) = recaps(battle, "players")
    assert all(each in theirs for each in ("The allies have taken B.", "1 of 3", "“Tide” is at 1 of 4"))
    assert "Doom" not in theirs
    assert recaps(battle) == [f"{theirs} (Unknown to the players. The clock “Doom” is at 1 of 4.)"]
    assert [piece.secret for piece in lines_of(battle.log)[-2].pieces] == [False, True]


def test_the_last_round_has_its_recap_before_the_ending():
    battle = row(ally(energy=12), foe(zone="A", wounds=1, energy=1))
    recap, ending = lines(battle.do("attack", "Aki", "Oni", dice=HIGH))[-2:]
    assert recap.startswith("End of round 1. Down: Oni.") and ending.startswith("The allies win")


def test_an_assault_is_one_line_and_a_recap_has_the_totals():
    battle = l5r.begun(enemies={"name": "River Lords"})
    l5r.act(battle, "attack", "Aya", "Ren", successes=3)
    casualties = l5r.enemies(battle).casualties
    assert last(battle) == (
        f"Aya assaults Ren: 3 successes against TN 2, {casualties} casualties (now {casualties} of 50),"
        f" {casualties} momentum (now {casualties} of 999)."
    )
    l5r.end_round(battle)
    assert f"River Lords: casualties {casualties} of 50 (+{casualties})." in recaps(battle)[0]
    assert f"River Lords: casualties {casualties} (+{casualties})." in recaps(battle, "players")[0]
    assert any(each.startswith("The River Lords set out to ") for each in lines(battle.log))


def test_what_befalls_as_a_round_opens_is_in_that_rounds_recap_even_across_a_save(tmp_path):
    battle = l5r.begun(events=[{"round": 2, "side": "allies", "panic": 4}])
    l5r.end_round(battle)
    for each in (zk.load(zk.save(battle, tmp_path / "fight.json")), battle):
        l5r.end_round(each)
        assert ["panic 4 of 40 (+4)" in text for text in recaps(each)] == [False, True]


def test_a_freeform_action_has_its_roll_on_its_line():
    battle = zk.start(zk.load(CASES / "tavern.yaml"), seed=1)
    log = battle.do("other", "Wren", name="Picks the lock", roll="2d6+1", dice=[3, 4])
    assert lines(log) == ["Wren: Picks the lock, rolling 8 on 2d6+1."]
    assert battle.do("pass") == []


def test_a_freeform_recap_has_the_boxes_that_were_marked():
    battle = zk.start(zk.load(CASES / "tavern.yaml"), seed=1)
    battle.do("mark", "Wren", track="stress")
    end_round(battle)
    assert re.fullmatch(r"End of round 1\. Wren: stress 1 of \d \(\+1\)\..*", recaps(battle, "players")[0])
    assert recaps(battle)[0].count("stress") == 1


def test_a_list_of_targets_has_its_articles_and_leaves_out_the_hidden():
    battle = row(ally(energy=12), gang("Scouts", "A"), foe(zone="A"), foe("Spy", "B", hidden=True))
    battle.do("other", "Aki", name="Shout", targets=["Scouts", "Spy", "Oni"])
    assert last(battle).startswith("Aki uses Shout on the Scouts, Spy and Oni.")
    assert last(battle, "players").startswith("Aki uses Shout on the Scouts and Oni.")


def test_a_part_of_a_log_reads_by_itself():
    log = archery().do("attack", "Yumi", "Archers", dice=dice(11))
    assert str(Log(log[-1:])) == "  Archers lose 1: 4 left."


@pytest.mark.parametrize("file", ALL_OLD_SAVES, ids=lambda file: file.name)
def test_an_earlier_save_reads_in_short_lines_and_keeps_every_entry(file):
    battle, saved = zk.load(file), json.loads(file.read_bytes())
    assert [[each.text for each in step.log] for step in battle.steps[:2]] == [
        [each["text"] for each in step.get("log", ())] for step in saved["steps"][:2]
    ]
    for audience in ("gm", "players"):
        log = battle.log_for(audience)
        assert not re.search(r"ends? the breath|\d \+ \d|Energy\)|\(house ruling", str(log))
        assert all(entry.text in log.in_full() for entry in log)
        assert all(entry.text in str(log) for entry in log if entry.kind in ("event", "note", "round"))


def test_markdown_and_the_command_line_have_the_details_on_request(tmp_path, capsys):
    battle = row(ally(energy=12), foe(zone="A", wounds=1, energy=1))
    battle.do("attack", "Aki", "Oni", dice=HIGH)
    file, line, working = str(zk.save(battle, tmp_path / "fight.json")), "Oni: 19 against 14, 1 Wound", "10 + 9 = 19"

    def played(*options):
        main(["play", file, *options])
        return capsys.readouterr().out

    for short in (played(), render(battle, "md", audience="gm").decode()):
        assert line in short and working not in short
    played("--details", "--for", "gm", "-o", str(tmp_path / "fight.md"))
    assert working in played("--details") and working in (tmp_path / "fight.md").read_text(encoding="utf-8")
    told = json.loads(played("--json"))
    assert line in told["lines"][1]["text"] and working in " ".join(told["lines"][1]["details"])
    assert [each["kind"] for each in told["events"]][1:4] == ["action", "roll", "harm"]


def test_a_march_is_one_line():
    battle = l5r.begun(l5r.ally(), l5r.foe(zone="E"))
    (line,) = lines(l5r.act(battle, "march", "Aya", "C", successes=3))
    assert re.fullmatch(r"Aya passes the March check \(3 successes against TN \d\), marches to B and on to C\.", line)


def test_what_dangerous_ground_costs_the_attacker_is_told_apart_from_what_it_deals():
    battle = l5r.begun(zones={"A": {"qualities": ["dangerous"]}})
    (line,) = lines(battle.do("attack", "Aya", "Ren", dice=[5, 5, 4, 1, 1], choose=[]))
    own, dealt = l5r.allies(battle).casualties, l5r.enemies(battle).casualties
    assert re.search(rf"costing the allied army {own} casualt\w+ on dangerous ground \(.*\), {dealt} casualties", line)


def test_control_is_news_only_where_it_is_fought_for():
    battle = row(ally(energy=12), gang("Scouts", "C", count=2, energy=1), foe())
    log = battle.do("move", "Aki", "B")
    assert lines(log) == ["Aki moves to B."] and "The allies control B" in log.in_full()
    assert lines(battle.do("move", "Aki", "C", dice=HIGH)) == [
        "Aki tries to enter C: 19 against 11, a success. The allies now control it."
    ]


def test_to_walk_onto_empty_ground_is_not_to_take_it():
    battle = row(ally(energy=12))
    battle.do("move", "Aki", "B")
    end_round(battle)
    assert recaps(battle) == ["End of round 1. No change."]


def test_saves_that_are_rolled_together_share_a_line_with_what_comes_of_them():
    battle = row(ally(), ally("Kaze"), zones={"A": ["spiritual taint"]})
    while battle.turn:
        battle.do("pass")
    assert lines(battle.do("proceed", dice=[*LOW, *HIGH]))[1] == (
        "Aki fails a Courage check against Spiritual Taint (3 against 11). "
        "Kaze passes a Courage check (19 against 11). Aki gains Fear through round 2."
    )


def test_a_secret_event_is_no_cause_to_name():
    battle = row(ally(wounds_left=1), events=[{"round": 2, "units": "Aki", "heal": 1}])
    end_round(battle)
    assert "Aki recovers 1 Wound (2 now)." in lines(battle.log)


@pytest.mark.parametrize("name", ["Genin", "Rabble"])
def test_a_group_whose_name_has_no_s_is_several_all_the_same(name):
    battle = row(ally(energy=1), gang(name, "B"))
    assert lines(battle.do("move", name, "C")) == [f"The {name} move to C."]


def test_to_hide_in_a_zone_is_not_to_lose_it():
    battle = row(ally(energy=12))
    battle.do("hide", "Aki", dice=HIGH)
    end_round(battle)
    assert recaps(battle) == ["End of round 1. No change."]


@pytest.mark.parametrize(("wounds", "is_told"), [(2, True), (1, False)])
def test_a_pincer_is_told_of_only_if_somebody_is_left_in_it(wounds, is_told):
    archers = ally("Yumi", weapon="bow", energy=12), ally("Natsu", "C", weapon="bow", energy=11)
    battle = row(*archers, foe("Imp", "B", wounds=wounds, energy=1), foe(energy=1))
    battle.do("attack", "Yumi", "Imp", dice=LOW)
    battle.do("pass")
    assert ("pincer" in str(battle.do("attack", "Natsu", "Imp", dice=HIGH))) == is_told


def test_an_event_with_no_name_or_words_is_told_by_what_it_does():
    battle = l5r.begun(events=[{"round": 2, "side": "allies", "panic": 4}])
    l5r.end_round(battle)
    assert "takes 4 panic" in str(battle.log) and "Event 1" not in str(battle.log)
    assert "Event 1" in battle.log.in_full()


@pytest.mark.parametrize("audience", ["gm", "players"])
def test_an_attack_from_hiding_is_one_line_with_its_details(audience):
    """Coming out of hiding gives Yumi an empty zone, which only the full log tells."""
    battle = archery()
    battle.do("hide", "Yumi", dice=HIGH)
    battle.do("attack", "Yumi", "Archers", dice=dice(12))
    line = lines_of(battle.log_for(audience))[-1]
    assert re.fullmatch(r"Yumi shoots the Archers from hiding in A: [^.]*, one falls \(4 left\)\.", line.text)
    assert any("The allies control A" in detail for detail in line.details)


def test_an_ambush_among_the_party_is_told_before_what_it_changes():
    battle = row(ally(energy=1), foe(zone="A", hidden=True))
    told = lines(battle.do("attack", "Oni", "Aki", dice=HIGH, choose=[]))
    assert told[:2] == ["Oni is revealed in A.", "The enemies now control A."] and told[2].startswith(
        "Oni attacks Aki:"
    )


def test_a_line_goes_on_past_a_detail_in_its_middle():
    gists = Gist("line", "Aki is revealed."), Gist("after"), Gist("clause", "attacks")
    (line,) = lines_of(Entry(1, "change", "in full", gist=gist) for gist in gists)
    assert line.text == "Aki is revealed and attacks." and len(line.entries) == 3
