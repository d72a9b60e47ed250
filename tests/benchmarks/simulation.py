"""The simulator's speed, as Markdown: `python -m tests.benchmarks.simulation [chess] [units] [workers]`."""

import argparse
import os
import platform
import random
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import median

import chess
import psutil

import zonekit as zk
from zonekit.model.stated import Stated

SEEDS = range(1, 6)


def ply_seconds(seed):
    """Random games, listing the legal moves at each ply. Only the cheap ways of ending a game are tested for."""
    pick, plies, began = random.Random(seed).choice, 0, time.process_time()
    while plies < 20_000:
        board = chess.Board()
        while (moves := list(board.legal_moves)) and board.halfmove_clock < 100:
            board.push(pick(moves))
            plies += 1
    return (time.process_time() - began) / plies


def on_one_core(encounter, battles, seed):
    """The report, and the processor time that it took, setting up included."""
    began = time.process_time()
    report = zk.simulate(encounter, battles, seed=seed, jobs=1, progress=False)
    return report, time.process_time() - began


def against_chess(recipe):
    """The two take turns, so that a machine which slows down slows both."""
    plies, reports, seconds = [], [], []
    on_one_core(zk.recipe(recipe), 1, 0)  # so that the imports are not timed
    for seed in SEEDS:
        plies.append(ply_seconds(seed))
        report, spent = on_one_core(zk.recipe(recipe, seed=seed), 200, seed)
        reports.append(report)
        seconds.append(spent)
    battles, actions = sum(each.battles for each in reports), sum(each.actions for each in reports)
    each = [spent / report.actions / ply for spent, report, ply in zip(seconds, reports, plies, strict=True)]
    ply, battle = sum(plies) / len(plies), sum(seconds) / battles
    yield "A python-chess ply", f"{ply * 1e6:.1f} µs"
    yield f"A battle of `{recipe}`", f"{battle * 1e3:.2f} ms, {actions / battles:.0f} actions"
    yield (
        "An action, in plies",
        f"{sum(seconds) / actions / ply:.1f} ({min(each):.1f} to {max(each):.1f} by seed)",
    )
    yield "Actions a second, on one core", f"{actions / sum(seconds):,.0f}"


def multiplied(encounter, times):
    """Every unit that many times over, each squad under its own copy of its commander."""
    data = encounter.written_out()

    def copy(unit, number):
        renamed = {key: f"{unit[key]} ({number})" for key in ("name", "commander") if unit.get(key)}
        return {key: value for key, value in unit.items() if key not in ("fortified", "blocker")} | renamed

    data["units"] += [copy(unit, number) for number in range(2, times + 1) for unit in data["units"]]
    return type(encounter).read(Stated(data, resolved=True))


def against_units(recipe):
    usual = zk.recipe(recipe, seed=1)
    crowd, times = multiplied(usual, 10), {}
    for seed in SEEDS[:3]:
        for encounter, battles in ((usual, 100), (crowd, 5)):
            report, spent = on_one_core(encounter, battles, seed)
            times.setdefault(len(encounter.units), []).append(spent / report.actions)
    few, many = (median(each) for each in times.values())
    for units, seconds in zip(times, (few, many), strict=True):
        yield f"An action, with {units} units", f"{seconds * 1e6:.0f} µs"
    yield "Ten times the units, time per action", f"{many / few:.1f} times"


def machine_limit():
    """Two processes that share nothing, against one. Well under 2 where the two "cores" are one core's threads."""
    with ProcessPoolExecutor(2) as pool:

        def clock(processes):
            began = time.perf_counter()
            for seed in SEEDS:
                list(pool.map(ply_seconds, [seed] * processes))
            return time.perf_counter() - began

        list(pool.map(ply_seconds, (0, 0)))
        return 2 * clock(1) / clock(2)


def against_one_worker(recipe):
    """By the clock, with the workers' start. Both runs go through the same code, memory samples included."""
    encounter, me = zk.recipe(recipe, seed=1), psutil.Process()
    battles = 1000 * max(2, round(30 / (on_one_core(encounter, 100, 1)[1] * 10)))  # about half a minute on one
    memory, limit = {}, machine_limit()

    def sample(done, total):
        if done % (total // 10) == 0:
            largest = max((child.memory_info().rss for child in me.children()), default=0)
            memory[done] = largest / 1e6, me.memory_info().rss / 1e6

    def timed(jobs):
        began = time.process_time()
        report = zk.simulate(encounter, battles, seed=1, jobs=jobs, progress=sample)
        return report, time.process_time() - began + sum(sum(child.cpu_times()[:2]) for child in me.children())

    (one, alone), (two, shared) = timed(1), timed(2)
    assert one.to_data() | {"seconds": 0} == two.to_data() | {"seconds": 0}
    yield f"{battles:,} battles, one worker and two", f"{one.seconds:.1f} s and {two.seconds:.1f} s"
    yield "Two workers against one", f"{one.seconds / two.seconds:.2f} times"
    yield "The machine's own limit: two python-chess processes against one", f"{limit:.2f} times"
    # On a busy machine this shows what sharing the work costs, when the clock cannot.
    yield "Processor time of all processes, one worker and two", f"{alone:.1f} s and {shared:.1f} s"
    for who, early, late in zip(("A worker's", "The caller's"), memory[battles // 10], memory[battles], strict=True):
        yield f"{who} memory, after a tenth and at the end", f"{early:.0f} MB and {late:.0f} MB"


PARTS = {"chess": against_chess, "units": against_units, "workers": against_one_worker}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--recipe", default="mountain-combat")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}; choose from {', '.join(PARTS)}")
    on_one_core(zk.recipe(options.recipe, seed=0), 10, 0)  # imports, and the catalog
    machine = f"{os.cpu_count()} cores, {platform.machine()} {platform.system()}"
    print(f"{machine}, Python {platform.python_version()}, python-chess {chess.__version__}.\n")
    print("| Measure | Result |\n|---|---|")
    for part in options.parts or PARTS:
        for row in PARTS[part](options.recipe):
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
