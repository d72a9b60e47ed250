import json
import pickle
import subprocess
import sys
from collections import Counter
from dataclasses import replace

import joblib
import pytest

import zonekit as zk
from tests.analysis.fights import BOTH, CASES, figures, ford, stop_after
from zonekit.cli import main


@pytest.mark.parametrize("fight", BOTH)
def test_a_report_is_the_sum_of_battles_that_the_stepper_can_replay(fight):
    report = zk.simulate(fight(), 30, seed=5)
    battles = [report.battle(number) for number in range(1, 31)]
    winners, tolls = Counter(each.outcome.winner for each in battles), [each.state.toll() for each in battles]
    assert (report.wins, report.draws) == ({"allies": winners["allies"], "enemies": winners["enemies"]}, winners[None])
    assert report.rounds == Counter(each.outcome.round for each in battles)
    assert report.mean_rounds == sum(each.outcome.round for each in battles) / 30
    kinds = Counter((each.outcome.winner, each.outcome.kind) for each in battles)
    assert {(each.winner, each.kind): each.battles for each in report.endings} == kinds
    steps = [step for each in battles for step in each.steps]
    assert report.actions == sum(step.attempt.action.kind not in ("pass", "proceed") for step in steps)
    for name, share in report.falls.items():
        assert share.value == sum(name in toll.fallen for toll in tolls) / 30
    assert report.heat == {zone: sum(toll.blood.get(zone, 0) for toll in tolls) / 30 for zone in report.heat}
    assert max(report.heat.values()) > 0
    assert len({repr(each.log) for each in battles}) > 20


@pytest.mark.parametrize("fight", BOTH)
def test_a_battle_of_the_run_is_the_battle_of_its_seed(fight):
    battle = zk.simulate(fight(), 5, seed=1).battle(4)
    again = zk.start(fight(), seed=battle.seed)
    again.play_out()
    assert again.log == battle.log


def test_typical_battles_are_what_they_are_called():
    report = zk.simulate(ford().with_unit("Taro", ring=4, tactics=4, command=4), 100, seed=1)
    assert report.typical("Win").outcome.winner == "allies"
    loss = report.typical("loss").outcome
    assert (loss.winner, loss.kind) == next(each[:2] for each in report.endings if each.winner == "enemies")
    assert report.typical("shortest").outcome.round == min(report.rounds)
    assert report.typical("longest").outcome.round == max(report.rounds)


def test_a_battle_that_never_happened_is_refused_with_those_that_did():
    report = zk.simulate(ford(), 1, seed=1)
    missing = next(result for result in ("win", "loss") if result not in report.examples)
    with pytest.raises(zk.EncounterError, match=f"no {missing} in 1 battle. Choose from: .*longest"):
        report.typical(missing)
    with pytest.raises(zk.EncounterError, match="battles 1 to 1"):
        report.battle(0)
    with pytest.raises(zk.EncounterError, match='Did you mean "loss"'):
        report.typical("los")


@pytest.mark.parametrize("fight", BOTH)
def test_the_workers_and_the_back_end_change_nothing(fight):
    alone = figures(zk.simulate(fight(), 60, seed=3, jobs=1))
    assert figures(zk.simulate(fight(), 60, seed=3, jobs=2)) == alone
    for backend in ("threading", "multiprocessing"):
        with joblib.parallel_config(backend=backend, n_jobs=3):
            assert figures(zk.simulate(fight(), 60, seed=3)) == alone
    assert figures(zk.simulate(fight(), 60, seed=4)) != alone | {"seed": 4}


def test_the_callers_back_end_does_the_work():
    asked = []

    class Watched(joblib.parallel.ThreadingBackend):
        def configure(self, n_jobs=1, *others, **options):
            asked.append(n_jobs)
            return super().configure(n_jobs, *others, **options)

    with joblib.parallel_config(backend=Watched()):
        zk.simulate(ford(), 5)
    with joblib.parallel_config(backend=Watched(), n_jobs=3):
        zk.simulate(ford(), 5)
        zk.simulate(ford(), 5, jobs=2)
    assert asked == [-1, 3, 2]


def test_neighbouring_seeds_share_no_battles():
    first, second = (zk.simulate(ford(), 3, seed=seed) for seed in (1, 2))
    assert len({report.battle(number).seed for report in (first, second) for number in (1, 2, 3)}) == 6


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("jobs", [1, 2])
def test_an_interrupted_run_keeps_what_it_has_and_can_go_on(jobs):
    report = zk.simulate(ford(), 10**9, seed=1, jobs=jobs, progress=stop_after(50))
    assert (report.battles, report.interrupted) == (50, True)
    assert "Stopped early" in str(report)
    longer = report.more(10)
    assert not longer.interrupted
    assert figures(longer) == figures(zk.simulate(ford(), 60, seed=1))


def test_progress_counts_up_to_the_total():
    seen = []
    zk.simulate(ford(), 60, progress=lambda *counts: seen.append(counts))
    assert seen == [(25, 60), (50, 60), (60, 60)]


def test_a_report_does_not_grow_with_its_battles():
    few = zk.simulate(ford(), 100, seed=1, jobs=1)
    tallies = few._tally, few.more(400)._tally
    # Not a byte a battle, but for the endings that had not yet come up.
    sizes = [len(pickle.dumps(replace(each, ends=None))) for each in tallies]
    assert sizes[1] - sizes[0] < 400
    assert len(tallies[1].ends) == len({(end.winner, end.kind, end.round) for end in tallies[1].ends}) < 100


@pytest.mark.parametrize("fight", BOTH)
def test_it_can_start_from_the_middle_of_a_battle(fight, tmp_path):
    battle = zk.start(fight(), seed=2)
    while not battle.state.toll().blood:
        battle.step()
    before, position, shed = battle.log, battle.position, sum(battle.state.toll().blood.values())
    report = zk.simulate(battle, 20, seed=1)
    assert (battle.log, battle.position) == (before, position)
    zk.save(battle, tmp_path / "tonight.json")
    battle.play_out()

    endings = [report.battle(number) for number in range(1, 21)]
    assert all(each.log[: len(before)] == before for each in endings)
    assert report.rounds == Counter(each.outcome.round for each in endings)
    assert report.wins["allies"] == sum(each.outcome.winner == "allies" for each in endings)
    to_come = sum(sum(each.state.toll().blood.values()) - shed for each in endings) / 20
    assert sum(report.heat.values()) == pytest.approx(to_come)
    assert "played on from round" in str(report)
    assert figures(zk.simulate(tmp_path / "tonight.json", 20, seed=1)) == figures(report)
    with pytest.raises(zk.EncounterError, match="This battle is over"):
        zk.simulate(battle)


def test_a_script_does_not_play_for_the_tactics():
    report = zk.simulate("battle-of-the-ford", 10, seed=1)
    battles = [report.battle(number) for number in range(1, 11)]
    assert len({repr(each.log) for each in battles}) == 10
    assert report.rounds == Counter(each.outcome.round for each in battles)


@pytest.mark.parametrize("options", [{"battles": 0}, {"battles": 2.5}, {"battles": "many"}, {"jobs": 0}, {"seed": "x"}])
def test_a_bad_option_is_refused(options):
    with pytest.raises(zk.EncounterError, match="whole number"):
        zk.simulate(ford(), **options)


@pytest.mark.parametrize("case", ["field.yaml", "ford.yaml"])
def test_the_command_prints_a_table_or_json(case, capsys):
    command = ["simulate", str(CASES / case), "-n", "20", "--seed", "1", "--jobs", "1"]
    assert main([*command, "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    assert data["wins"]["allies"] + data["wins"]["enemies"] + data["draws"] == data["battles"] == 20
    assert min(data["mean_rounds"], data["actions"], data["seconds"]) > 0
    assert main(command) == 0
    table = capsys.readouterr().out
    assert f"The allies win {data['wins']['allies'] * 5}%" in table
    assert "not real players" in " ".join(table.split())


def test_the_gms_sheet_carries_it(tmp_path):
    report = zk.simulate(ford(), 20, seed=1)
    zk.export(ford(), tmp_path / "sheet.md", audience="gm", report=report)
    sheet = (tmp_path / "sheet.md").read_text(encoding="utf-8")
    assert "of 20 battles" in sheet
    assert "not real players" in sheet


def test_simulating_loads_neither_the_widgets_nor_the_typesetter():
    heavy = "{'pyvis', 'anywidget', 'ipywidgets', 'typst'}"
    code = f"import sys, zonekit as zk; str(zk.simulate('siege', 1)); print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
