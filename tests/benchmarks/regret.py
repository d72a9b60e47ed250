"""What the tactics' choices lose against the best action: `python -m tests.benchmarks.regret [GAME] [-n DECISIONS]`."""

import argparse
import random
from collections import Counter
from functools import lru_cache
from statistics import mean, stdev
from typing import NamedTuple

from joblib import Parallel, delayed

import zonekit as zk
from zonekit.builders.cookbook import is_sample
from zonekit.play.actions import Action
from zonekit.play.dice import Dice
from zonekit.play.table import Table

FIRST_HEAT = 8  # playouts for every action. Each later heat has half the actions, and twice the playouts.
LONGEST_HEAT = 64
DECISIONS_A_FIGHT = 5  # of a generated one, which takes long to fit
SCORING = 128  # playouts for the chosen action and for the best, on other dice


class Decision(NamedTuple):
    loss: float  # in the side's chance to win
    number: int
    where: str
    chosen: Action
    best: Action


class Luck:
    """One playout's dice. Each unit has its own in each round, so two lines of play stay comparable after they part."""

    def __init__(self, seed):
        self.seed, self.tables = seed, {}

    def table(self, round, unit):
        if (table := self.tables.get((round, unit))) is None:
            table = self.tables[round, unit] = Table(Dice(f"{self.seed} {round} {unit}"))
        return table

    def playout(self, state, action, side):
        for table in self.tables.values():
            table.dice.used = 0
        state = state.copy()
        while True:
            state.apply(action, self.table(state.round, action.unit))
            if state.outcome:
                return 0.5 if state.outcome.winner is None else float(state.outcome.winner == side)
            action = state.suggest()


def heats_for(rivals, seeds):
    """The dice of each heat."""
    size = FIRST_HEAT
    while True:
        yield [Luck(next(seeds)) for _ in range(size)]
        if rivals <= 2 and size == LONGEST_HEAT:
            return
        rivals, size = -(-rivals // 2), min(LONGEST_HEAT, size * 2)


def best_of(state, side, chosen, seeds):
    """By successive halving. The chosen action runs in every heat, and wins a tie."""
    rivals, scores = [each for each in state.actions() if each != chosen], Counter()
    heats = list(heats_for(len(rivals), seeds))
    to_beat = sum(luck.playout(state, chosen, side) for heat in heats for luck in heat)
    playouts_left = sum(map(len, heats))
    for heat in heats:
        # One that could not catch up by winning all the rest is not worth its playouts.
        rivals = [action for action in rivals if scores[repr(action)] + playouts_left > to_beat]
        for action in rivals:
            scores[repr(action)] += sum(luck.playout(state, action, side) for luck in heat)
        rivals.sort(key=lambda action: -scores[repr(action)])
        rivals, playouts_left = rivals[: -(-len(rivals) // 2)], playouts_left - len(heat)
    return rivals[0] if rivals and scores[repr(rivals[0])] > to_beat else chosen


def from_a_recipe(game, number):
    recipes = [each.name for each in zk.recipes(game) if not is_sample(each.name)]
    recipe = recipes[number % len(recipes)]
    return f"`{recipe}`", zk.recipe(recipe, difficulty="hard", seed=number)


def from_the_generator(game, number):
    seed = number // DECISIONS_A_FIGHT
    return f"generated fight {seed}", _generated(game, seed)


@lru_cache(maxsize=4)
def _generated(game, seed):
    return zk.generate(game=game, difficulty="hard", seed=seed, jobs=1, progress=False)


def position(encounter, number):
    """A moment, picked at random, at which the allies or the enemies have a choice."""
    state, table, found = zk.start(encounter).state.copy(), Table(Dice(number)), []
    while not state.outcome:
        if (turn := state.turn()) and turn.side != "wild":
            found.append(state.copy())
        state.apply(state.suggest(), table)
    random.Random(number).shuffle(found)
    return next(each for each in found if len(each.actions()) > 1)


def decision(source, game, number):
    name, encounter = source(game, number)
    state = position(encounter, number)
    side, chosen, seeds = state.turn().side, state.suggest(), iter(range(number * 10_000, (number + 1) * 10_000))
    best, loss = best_of(state, side, chosen, seeds), 0.0
    if best != chosen:
        lucks = (Luck(next(seeds)) for _ in range(SCORING))
        loss = mean(luck.playout(state, best, side) - luck.playout(state, chosen, side) for luck in lucks)
    return Decision(loss, number, f"{name}, round {state.round}, {side}", chosen, best)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", default=["konsei", "l5r"])
    parser.add_argument("-n", "--decisions", type=int, default=300)
    parser.add_argument("--first", type=int, default=1, help="the first decision's number, which is its seed")
    parser.add_argument("--generated", action="store_true", help="generated fights, in place of the recipes")
    parser.add_argument("--worst", type=int, default=10, help="how many to list")
    parser.add_argument("--jobs", type=int, default=-1)
    options = parser.parse_args()
    for game in options.games:
        numbers = range(options.first, options.first + options.decisions)
        source = from_the_generator if options.generated else from_a_recipe
        parallel = Parallel(options.jobs, batch_size=DECISIONS_A_FIGHT)
        found = parallel(delayed(decision)(source, game, number) for number in numbers)
        losses = [each.loss * 100 for each in found]
        error, blunders = stdev(losses) / len(losses) ** 0.5, sum(loss >= 10 for loss in losses)
        print(
            f"{game}: {len(losses)} decisions lose {mean(losses):.2f} ± {error:.2f} points; {blunders} lose 10 or more."
        )
        for each in sorted(found, reverse=True)[: options.worst]:
            print(f"- {each.loss:.0%}, number {each.number}, {each.where}. {each.chosen}, not {each.best}")


if __name__ == "__main__":
    main()
