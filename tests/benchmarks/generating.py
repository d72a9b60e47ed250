"""Generated fights on fresh dice: `python -m tests.benchmarks.generating konsei`.

The seeds take the three parties and the four difficulties in turn. With `--recipes`, the recipes are fitted instead.
"""

import argparse
from math import nan
from statistics import fmean, median
from typing import NamedTuple

import joblib

import zonekit as zk
from tests.builders.parties import PARTIES
from zonekit import games
from zonekit.analysis.bands import Band
from zonekit.analysis.fitting import fit
from zonekit.builders.cookbook import is_sample
from zonekit.builders.generator.rolling import roll
from zonekit.model.words import DIFFICULTIES

FRESH = 10**6  # added to a seed, for dice that had no part in the fit


class Result(NamedTuple):
    seed: int
    party: str
    difficulty: str
    parts: str
    battles: int
    reached: bool
    wins: float
    rounds: float
    near: bool
    goal: float
    zones: float
    twist: float
    careless: float
    findings: int

    def __str__(self):
        return (
            f"{self.seed:4} {self.party[-7:]} {self.difficulty:6} {self.battles:4} {'fit' if self.reached else 'NO '} "
            f"{self.wins:4.0%} {self.rounds:4.1f} {'  ' if self.near else '!!'} goal {self.goal:4.0%} "
            f"zones {self.zones:4.0%} twist {self.twist:4.0%} careless {self.careless:4.0%} {self.parts}"
        )


def measure(name, seed, battles, recipes):
    game, (who, party), difficulty = games.game_named(name), [*PARTIES[name].items()][seed % 3], DIFFICULTIES[seed % 4]
    if recipes:
        parts = recipes[seed % len(recipes)]
        encounter = zk.recipe(parts, party=party, difficulty=difficulty, seed=seed)
    else:
        encounter, rows = roll(game, seed, difficulty, party)
        parts, twist = ", ".join(rows.values()), encounter.events[-1].name
    found = fit(encounter, difficulty, seed, jobs=1, progress=False)
    options = {"seed": seed + FRESH, "jobs": 1, "progress": False}
    tally = zk.simulate(found.encounter, battles, **options)._tally
    careless = zk.simulate(found.encounter, battles // 2, players="careless", **options).win_rate.value
    band, wins, rounds = Band.of(game, difficulty), tally.win_rate.value, tally.mean_rounds
    shortest, longest = band.rounds or (0, 99)
    near = abs(band.wins_off(tally)) <= 0.05 + 1e-9 and shortest - 0.5 <= rounds <= longest + 0.5
    zones = sum(tally.action.values()) / battles / len(found.encounter.zones)
    twisted = nan if recipes else tally.events[[each.name for each in found.encounter.events].index(twist)] / battles
    decided = 1 - tally.goals[""] / battles
    figures = wins, rounds, near, decided, zones, twisted, careless, len(zk.check(found.encounter))
    return Result(seed, who, difficulty, parts, found.battles, found.reached, *figures)


def row(label, results):
    def count(is_so):
        return f"{sum(map(is_so, results))}"

    def share(figure):
        shares = [getattr(each, figure) for each in results]
        return f"{fmean(shares):.0%} ({sum(each > 0.5 for each in shares)})"

    drop = fmean(each.wins - each.careless for each in results) * 100
    cells = [
        *(label, len(results), count(lambda each: each.near), count(lambda each: not each.reached)),
        *(f"{median(each.battles for each in results):,.0f}", share("goal"), share("zones"), share("twist")),
        f"{drop:.0f} ({count(lambda each: each.wins - each.careless >= 0.1)})",
    ]
    return f"| {' | '.join(map(str, cells))} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=PARTIES)
    parser.add_argument("-n", type=int, default=100, help="how many seeds")
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--battles", type=int, default=400, help="fresh ones for each fight; half as many careless")
    parser.add_argument("--recipes", action="store_true")
    options = parser.parse_args()
    recipes = [each.name for each in zk.recipes(options.game) if options.recipes and not is_sample(each.name)]
    seeds = range(options.first, options.first + options.n)
    tasks = (joblib.delayed(measure)(options.game, seed, options.battles, recipes) for seed in seeds)
    results = []
    for result in joblib.Parallel(-1, return_as="generator", batch_size=1)(tasks):
        print(result, flush=True)
        results.append(result)
    heads = "Fights | Near the band | Said not to fit | Median cost | Goal decides | Zones in action | Twist happens"
    print(f"\n| | {heads} | Careless play loses |\n{'|---' * 9}|")
    for field, values in (("party", PARTIES[options.game]), ("difficulty", DIFFICULTIES)):
        for value in values:
            print(row(value.capitalize(), [each for each in results if getattr(each, field) == value]))
    print(row("All", results))
    print(f"\nWith an error or a warning: {sum(bool(each.findings) for each in results)}.")


if __name__ == "__main__":
    main()
