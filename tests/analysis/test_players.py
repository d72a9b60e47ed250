"""Careful and careless players, and what a report says of the difference."""

import json

import joblib
import pytest

import zonekit as zk
from tests.analysis.fights import BOTH, fighter, figures, konsei, stop_after
from zonekit.analysis.estimates import Change, Rate, change
from zonekit.analysis.players import Contrast, Showing
from zonekit.cli import main
from zonekit.games.konsei.game import State
from zonekit.play.actions import Action

pytestmark = pytest.mark.usefixtures("folder")


def duel():
    return konsei([fighter("Aki", "allies", attack=4, wounds=5), fighter("Oni", "enemies", attack=4)])


def night():
    fight = {"zones": ["Yard"], "units": [fighter("Oni", "enemies", attack=4)]}
    return {"party": [{"name": "Aki", "template": "samurai"}], "fights": [fight, {**fight, "title": "Again"}]}


@pytest.fixture
def idle(monkeypatch):
    """A careless party that never strikes, and so cannot win, whatever the game's own would do."""

    def suggest(state):
        turn = state.turn()
        return Action("pass", turn.unit) if turn and turn.side == "allies" else state.suggest()

    monkeypatch.setattr(State, "suggest_carelessly", suggest)


@pytest.mark.usefixtures("idle")
@pytest.mark.parametrize("source", [duel, night])
def test_both_is_the_careful_run_and_the_careless_one(source):
    careful, careless, both = (
        zk.simulate(source(), 30, seed=1, players=who) for who in ("careful", "Careless", "both")
    )
    assert careless.wins["allies"] == 0 < careful.wins["allies"]
    assert figures(zk.simulate(source(), 30, seed=1)) == figures(careful)
    assert careful.careless is careless.careless is None
    assert figures(both.careless) == figures(careless)
    data = figures(both)
    beside = data.pop("careless")
    assert data == figures(careful) | {"players": "both"}
    assert beside["change"]["value"] == -careful.win_rate.value
    assert beside["mean_rounds"] == careless.mean_rounds
    assert both.careless.battle(careful.battles).outcome.winner != "allies"
    assert both.typical("win").outcome.winner == "allies"
    for told in (str(both), both.to_html(), str(both.summary())):
        assert "Choices matter" in told
    assert "with careless players" in " ".join(str(careless).split())
    assert "with careless players" in careless.summary()[0][1]
    assert "areless" not in str(careful) + str(careful.summary())


@pytest.mark.usefixtures("idle")
def test_a_stalemate_is_not_passed_off_as_a_defeat():
    apart = konsei([fighter("Aki", "allies"), fighter("Oni", "enemies", "Isle")], zones=("Yard", "Isle"))
    report = zk.simulate(apart, 2, seed=1, players="both")
    assert report.to_data()["careless"]["drawn"] == 1
    assert "draw 100%" in dict(report.summary())["Careless players"]


@pytest.mark.parametrize("source", [*BOTH, night])
def test_the_difference_is_that_of_the_battles_replayed_in_pairs(source):
    report = zk.simulate(source(), 8, seed=2, players="both")
    careful, careless = (
        {number for number in range(1, 9) if each.battle(number).outcome.winner == "allies"}
        for each in (report, report.careless)
    )
    assert (report.wins["allies"], report.careless.wins["allies"]) == (len(careful), len(careless))
    assert (
        report.to_data()["careless"]["change"] == change(len(careless - careful), len(careful - careless), 8)._asdict()
    )


@pytest.mark.parametrize("source", [duel, night])
def test_the_workers_change_nothing(source):
    alone = zk.simulate(source(), 55, seed=3, jobs=1, players="both")
    with joblib.parallel_config(backend="multiprocessing", n_jobs=2):
        shared = zk.simulate(source(), 55, seed=3, players="both")
    assert (figures(shared), figures(shared.careless)) == (figures(alone), figures(alone.careless))


@pytest.mark.usefixtures("idle")
@pytest.mark.parametrize("source", [duel, night])
def test_a_stopped_run_has_as_many_of_each_and_can_go_on(source):
    report = zk.simulate(source(), 1000, seed=1, jobs=1, players="both", progress=stop_after(50))
    assert (report.battles, report.careless.battles, report.interrupted) == (25, 25, True)
    assert figures(report.more(5)) == figures(zk.simulate(source(), 30, seed=1, players="both"))


@pytest.mark.usefixtures("idle")
def test_a_battle_under_way_is_played_on_both_ways():
    battle = zk.start(duel(), seed=1)
    battle.step()
    report = zk.simulate(battle, 10, seed=1, players="both")
    assert report.careless.wins["allies"] == 0 < report.wins["allies"]
    assert report.careless.battle(1).log[: len(battle.log)] == battle.log
    assert "played on from round 1, with careless players" in report.careless.summary()[0][1]


@pytest.mark.usefixtures("idle")
def test_variants_have_the_reports_players():
    report, weaker = zk.simulate(duel(), 10, seed=1, players="both"), duel().with_unit("Oni", wounds=1)
    assert report.compare(weaker).variants[0].win_rate.value > 0
    careless = report.careless.compare(weaker)
    assert careless.base.win_rate.value == careless.variants[0].win_rate.value == 0
    assert "with careless players" in " ".join(str(careless).split())


@pytest.mark.usefixtures("idle")
def test_the_commands_take_players(capsys):
    def run(*arguments):
        assert main([*arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    zk.save(duel(), "duel.yaml")
    both = run("simulate", "duel.yaml", "-n", "10", "--seed", "1", "--players", "both")
    assert (both["players"], both["careless"]["win_rate"]["value"]) == ("both", 0)
    seed = str(next(each["seed"] for each in both["endings"] if each["winner"] == "allies"))
    assert run("play", "duel.yaml", "--seed", seed)["winner"] == "allies"
    assert run("play", "duel.yaml", "--seed", seed, "--players", "careless")["winner"] != "allies"


@pytest.mark.parametrize("given", ["reckless", None, 4, ["Aki"]])
def test_other_players_are_refused_with_the_choices(given):
    with pytest.raises(zk.EncounterError, match=r'`players` cannot be .* Give "careful", "careless" or "both"'):
        zk.simulate(duel(), 1, players=given)


@pytest.mark.parametrize(
    ("difference", "words"),
    [
        (
            (-0.3, -0.445, -0.155),
            "matter a great deal here: in 100 tries, careless play wins about 30 fewer (15 to 45)",
        ),
        ((-0.3, -0.455, -0.145), "Choices matter here"),
        ((-0.06, -0.105, -0.015), "Choices matter here"),
        ((-0.06, -0.095, -0.025), "Choices matter a little here"),
        ((-0.3, -0.605, 0.005), "from luck: in 100 tries, careless play might win up to 61 fewer or 1 more"),
        ((0.2, 0.105, 0.295), "Caution does not pay here: in 100 tries, careless play wins about 20 more (10 to 30)"),
    ],
)
def test_the_words_claim_no_more_than_the_interval(difference, words):
    showing = Showing(Rate(0.5, 0.4, 0.6), 3, Rate(0, 0, 0.1), 0)
    assert words in Contrast(showing, showing, Change(*difference)).verdict
