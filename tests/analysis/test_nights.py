"""Simulating an adventure."""

import json

import pytest

import zonekit as zk
from tests.builders.nights import write_night
from zonekit.analysis.trials import seed_of
from zonekit.builders.carrying import next_seed
from zonekit.cli import main

pytestmark = pytest.mark.usefixtures("folder")


def by_hand(night, seed):
    """The winner of each fight that is reached, with the party taken along through the public names."""
    winners, left = [], {}
    for fight, rest in zip(night.fights, night.rests, strict=True):
        for name, fields in left.items():
            hurt = fields.get("wounds_left")
            items = {"items": fields["items"]} if "items" in fields else {}
            fight = fight.with_unit(name, wounds_left=hurt and hurt + rest, **items)  # noqa: PLW2901
        battle = zk.start(fight, seed)
        winners.append(battle.play_out().winner)
        if winners[-1] != "allies":
            break
        left, seed = {each["name"]: each for each in battle.party}, next_seed(seed)
    return winners


def test_wins_are_the_nights_on_which_every_fight_was_won():
    night = zk.load(write_night())
    report = zk.simulate(night, 12, seed=5, jobs=1)
    nights = [by_hand(night, seed_of(5, number)) for number in range(1, 13)]
    assert 0 < report.wins["allies"] == nights.count(["allies"] * 3) < 12
    assert [each.reached for each in report.fights] == [sum(len(each) > at for each in nights) for at in range(3)]
    assert [each.lost for each in report.fights] == [
        sum(each[at:] == ["enemies"] for each in nights) for at in range(3)
    ]
    lost = report.typical("loss")
    assert lost.outcome.winner == "enemies"
    assert report.battle(3).progress.number == len(nights[2]) - 1
    assert zk.simulate(night, 5, seed=5).more(7).fights == report.fights


def test_the_commands_tell_of_the_whole_night(capsys):
    assert main(["simulate", write_night(), "-n", "3", "--seed", "1", "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    assert sum(data["wins"].values()) + data["draws"] == data["battles"] == data["fights"][0]["reached"] == 3
    ending = data["endings"][0]
    assert main(["play", "night.yaml", "--seed", str(ending["seed"]), "--json"]) == 0
    played = json.loads(capsys.readouterr().out)
    assert (played["winner"], len(played["fights"])) == (ending["winner"], ending["fight"])


def test_a_fight_that_no_night_reaches_has_no_figures():
    doomed = {"zones": ["Pit"], "units": [{"name": "Oni", "template": "oni king", "side": "enemies", "zone": "Pit"}]}
    party = [{"name": "Aki", "template": "samurai", "wounds_left": 0}]
    report = zk.simulate({"party": party, "fights": [doomed, {**doomed, "title": "<b>Never</b>"}]}, 2)
    assert (report.fights[1].reached, report.fights[1].win_rate, report.wins["allies"]) == (0, None, 0)
    assert "&lt;b&gt;Never" in report.to_html()
    assert "lost most often in fight 1" in " ".join(repr(report).split())
    assert zk.export(report.adventure, "night.md", audience="gm", report=report).is_file()
