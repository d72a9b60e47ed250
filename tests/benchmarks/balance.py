"""Each recipe at each difficulty, as Markdown: `python -m tests.benchmarks.balance [-n BATTLES] [RECIPE ...]`."""

import argparse
from itertools import pairwise

import zonekit as zk
from zonekit.analysis.estimates import percent, rate
from zonekit.builders.cookbook import is_sample
from zonekit.model.words import DIFFICULTIES

BOOK = {"konsei": ("2–3", "3–5", "5–7", "7 or more")}


def measure(recipe, difficulty, options):
    """A recipe's seed rolls its enemies, so the battles are shared among several seeds."""
    each = max(1, options.battles // options.seeds)
    reports = [
        zk.simulate(zk.recipe(recipe, difficulty=difficulty, seed=seed), each, seed=seed, jobs=options.jobs)
        for seed in range(1, options.seeds + 1)
    ]
    if any(report.interrupted for report in reports):
        raise KeyboardInterrupt
    battles = each * len(reports)
    wins = rate(sum(report.wins["allies"] for report in reports), battles)
    draws = sum(report.draws for report in reports) / battles
    return wins, draws, sum(report.mean_rounds for report in reports) / len(reports)


def cell(wins, draws, rounds):
    return f"{percent(wins.value)} in {rounds:.1f}" + (f" ({percent(draws)} drawn)" if draws >= 0.02 else "")


def faults(recipe, row):
    wins = {difficulty: wins for difficulty, (wins, *_) in zip(DIFFICULTIES, row, strict=True)}
    for easier, harder in pairwise(DIFFICULTIES):
        if wins[harder].low > wins[easier].high:
            yield f"`{recipe}` is won more often at {harder} than at {easier}."
    if wins["normal"].low <= 0.5:
        yield f"`{recipe}` is not usually won at normal."


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipes", nargs="*", metavar="RECIPE", help="or a game's name (default: all without a script)")
    parser.add_argument("-n", "--battles", type=int, default=500, help="for each recipe and difficulty")
    parser.add_argument("--seeds", type=int, default=10, help="how many of a recipe's seeds share them")
    parser.add_argument("--jobs", type=int, default=-1)
    options = parser.parse_args()
    unscripted = [each for each in zk.recipes() if not is_sample(each.name)] + zk.recipes(adventures=True)
    wanted = [each for each in unscripted if not options.recipes or {each.name, each.game} & set(options.recipes)]
    print(f"The allies' win rate, and the mean length in rounds: {options.battles} battles, {options.seeds} seeds.")
    for game in dict.fromkeys(each.game for each in wanted):
        print(f"\n| Recipe | {' | '.join(map(str.capitalize, DIFFICULTIES))} |\n|---|---|---|---|---|")
        if game in BOOK:
            print(f"| The book's rounds | {' | '.join(BOOK[game])} |")
        found = []
        for name in (each.name for each in wanted if each.game == game):
            row = [measure(name, difficulty, options) for difficulty in DIFFICULTIES]
            print(f"| `{name}` | {' | '.join(cell(*each) for each in row)} |", flush=True)
            found += faults(name, row)
        print(*("", *found) if found else (), sep="\n", end="\n" * bool(found))


if __name__ == "__main__":
    main()
