"""The contract and the twin test on many seeds: `python -m tests.benchmarks.contract [SEEDS] [GAME]`."""

import sys
import traceback

from tests.contract.encounters import SECRETS
from tests.contract.test_contract import check_battle
from tests.contract.twins import Twins


def main(seeds=30, *games):
    print("| Game | Twin battles | Steps compared | Contract battles | Failures |\n|---|---|---|---|---|")
    for game in games or SECRETS:
        cases = [(plant, seed) for plant in SECRETS[game] for seed in range(100, 100 + int(seeds))]
        compared = failures = 0
        for plant, seed in cases:
            try:
                compared += Twins(game, plant, seed).play(80).compared
                if plant is SECRETS[game][0]:
                    check_battle(game, seed, 120)
            except Exception:
                failures += 1
                print(game, plant.__name__, seed, traceback.format_exc(limit=-1), file=sys.stderr)
        print(f"| {game} | {len(cases):,} | {compared:,} | {seeds} | {failures} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
