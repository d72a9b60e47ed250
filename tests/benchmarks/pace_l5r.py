"""How L5R battles go, as Markdown: `python -m tests.benchmarks.pace_l5r [rolled] [recipes] [-n BATTLES]`."""

import argparse
from collections import Counter

import zonekit as zk
from zonekit.builders.cookbook import is_sample
from zonekit.games.l5r.game import GAME
from zonekit.games.l5r.terms import CUT_OFF, Objective
from zonekit.model.words import DIFFICULTIES, SIDES, other
from zonekit.play.dice import Dice
from zonekit.play.table import Table

SPREAD = 0.8  # the fighting is in more than one zone if the bloodiest has less than this share of the casualties
BATTLES_A_FIELD = 4
SHARES = ("Won", "Drawn", "In several zones", "A commander cut off", "A Challenge", "A March", "A rolled March")


def rolled(difficulty, seed):
    return zk.improvise(game="l5r", difficulty=difficulty, seed=seed)


def recipes(difficulty, seed):
    names = [each.name for each in zk.recipes("l5r") if not is_sample(each.name)]
    return zk.recipe(names[seed % len(names)], difficulty=difficulty, seed=seed)


def battle(encounter, seed):
    """Its rounds, and whether each of `SHARES` is true of it."""
    state, table, kinds = GAME.begin(encounter), Table(Dice(seed)), set()
    while not state.outcome:
        action, used = state.suggest(), table.dice.used
        state.apply(action, table)
        kinds.add((action.kind, table.dice.used > used))
    heads = {side: Objective(CUT_OFF, state.armies[other(side)].commander) for side in SIDES}
    facts = (
        state.outcome.winner == "allies",
        state.outcome.winner is None,
        max(state.blood.values(), default=0) < SPREAD * sum(state.blood.values()),
        any(done == heads[side] for side in SIDES for done, _ in state.armies[side].fulfilled),
        ("challenge", True) in kinds,
        any(kind == "march" for kind, _ in kinds),
        ("march", True) in kinds,
    )
    return Counter({"Rounds": state.round, **dict(zip(SHARES, map(int, facts), strict=True))})


def main():
    sources = {"rolled": rolled, "recipes": recipes}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*", metavar="SOURCE", default=list(sources), help="rolled or recipes")
    parser.add_argument("-n", "--battles", type=int, default=400, help="for each source and difficulty")
    parser.add_argument("--first", type=int, default=1, help="the first field's seed")
    options = parser.parse_args()
    fields = max(1, options.battles // BATTLES_A_FIELD)
    battles = fields * BATTLES_A_FIELD
    print(f"Shares of {battles} battles on {fields} fields.\n")
    print(f"| Battles | Rounds | {' | '.join(SHARES)} |\n|{'---|' * (len(SHARES) + 2)}")
    for source in options.sources:
        for difficulty in DIFFICULTIES:
            total = Counter()
            for seed in range(options.first, options.first + fields):
                encounter = sources[source](difficulty, seed)
                for number in range(BATTLES_A_FIELD):
                    total += battle(encounter, seed * BATTLES_A_FIELD + number)
            shares = " | ".join(f"{total[name] / battles:.0%}" for name in SHARES)
            print(f"| {source}, {difficulty} | {total['Rounds'] / battles:.1f} | {shares} |", flush=True)


if __name__ == "__main__":
    main()
