"""Every Konsei recipe at every difficulty on many seeds, with the invariants checked at each step.

python -m tests.benchmarks.endings [SEEDS]
"""

import sys
import warnings
from collections import Counter

from joblib import Parallel, delayed

import zonekit as zk
from tests.konsei.invariants import check_battle
from zonekit.model.scripts import ScriptWarning
from zonekit.model.words import DIFFICULTIES


def endings(name, difficulty, seeds):
    warnings.simplefilter("ignore", ScriptWarning)  # a sample at another difficulty loses its script
    counts = Counter()
    for seed in range(seeds):
        battle = zk.start(zk.recipe(name, difficulty=difficulty, seed=seed), seed=seed)
        try:
            outcome = check_battle(battle, every=200)
        except Exception as failure:
            raise RuntimeError(f"{name}, {difficulty}, seed {seed}, step {battle.position}") from failure
        counts["round limit" if outcome.kind == "round limit" else "decided" if outcome.winner else "both"] += 1
    return name, difficulty, counts


if __name__ == "__main__":
    seeds = int(sys.argv[1]) if sys.argv[1:] else 200
    cells = [(recipe.name, difficulty) for recipe in zk.recipes("konsei") for difficulty in DIFFICULTIES]
    results = Parallel(n_jobs=-1)(delayed(endings)(*cell, seeds) for cell in cells)
    total = sum((counts for _, _, counts in results), Counter())
    name, difficulty, worst = max(results, key=lambda result: result[2]["round limit"])
    print(f"{total.total():,} battles, with no crash and no invariant broken.")
    print(f"{total['round limit']} reached the round limit; the most in one cell was {worst['round limit']}", end="")
    print(f" of {seeds} ({name}, {difficulty}). In {total['both']}, both sides won at once.")
