"""Time and memory to play, save, open and replay a battle of 80 zones and 120 units.

Run: python -m tests.benchmarks.saving (on Linux or macOS)
"""

import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import zonekit as zk
from tests.play.crowds import crowd

ZONES, UNITS = 80, 120
REPLAYS = [(suffix, audience) for suffix in ("html", "md") for audience in ("gm", "players")]


def measured(name, work, *arguments, **options):
    began = time.process_time()
    result = work(*arguments, **options)
    seconds = time.process_time() - began
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    written = f"{result.stat().st_size / 10**6:.1f} MB" if isinstance(result, Path) else ""
    print(f"| {name} | {seconds:.2f} s | {peak:.0f} MB | {written} |", flush=True)
    return result, seconds


def play_and_save(file):
    battle = zk.start(crowd(file.parent, ZONES, UNITS), seed=1)
    _, playing = measured("Play", battle.play_out)
    # The last step is saved apart, as the Stepper would save it.
    battle = battle.at(step=battle.position - 1)
    _, saving = measured(f"Save {battle.position:,} steps", zk.save, battle, file)
    battle.step()
    measured("Save one more step", zk.save, battle, file)
    measured("Replay as played: html, gm", zk.export, battle, file.with_name("played.html"), audience="gm")
    return (playing + saving) / playing


def load(file):
    measured("Load", zk.load, file)


def replay(file, suffix, audience):
    out = file.with_name(f"{audience}.{suffix}")
    measured(f"Replay once loaded: {suffix}, {audience}", zk.export, zk.load(file), out, audience=audience)


def main():
    print("| Work | Processor time | Peak memory | Written |\n|---|---|---|---|", flush=True)
    # A process for each job, so that none has another's peak or its caches.
    processes = ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)
    with tempfile.TemporaryDirectory() as folder, processes:
        file = Path(folder, "battle.json")
        ratio = processes.submit(play_and_save, file).result()
        processes.submit(load, file).result()
        for suffix, audience in REPLAYS:
            processes.submit(replay, file, suffix, audience).result()
    print(f"\nPlaying and saving take {ratio:.1f} times as long as playing.")


if __name__ == "__main__":
    main()
