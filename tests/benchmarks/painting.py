"""What a painted map costs: `python -m tests.benchmarks.painting`."""

import statistics
import subprocess
import sys
import time

import zonekit as zk
from tests.all_recipes import ALL_RECIPES
from tests.draw.scenes import scattered
from zonekit.draw.picture import picture
from zonekit.handouts.documents import render

SEEDS = 100
FIRST = """
import time
from tests.draw.scenes import seeded
from zonekit.draw.picture import picture
scene, start = seeded(1, 12, 17), time.perf_counter()
picture(scene, style="painted").svg()
print(time.perf_counter() - start)
"""


def timed(work):
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def spread(values, form):
    return f"{statistics.median(values):{form}} (at most {max(values):{form}})"


def ten_round_replays():
    """Of the first battles of the longest recipes that last so long."""
    for recipe, difficulty in (("spirit-gate-sealing", "hard"), ("fortress-assault", "hard"), ("siege", "hard")):
        for seed in range(60):
            battle = zk.start(zk.recipe(recipe, difficulty=difficulty, seed=seed), seed=seed)
            while battle.round <= 10 and not battle.outcome:
                battle.play_round()
            if battle.round > 10:
                yield recipe, len(render(battle, "html", audience="gm")) / 1e6
                break


def main():
    firsts = [float(subprocess.check_output([sys.executable, "-c", FIRST])) for _ in range(5)]
    seconds, sizes, pngs = [], [], []
    for seed in range(SEEDS):
        scene = scattered(seed, 12, 17)
        drawn, painting = timed(lambda scene=scene: picture(scene, style="painted"))
        seconds.append(painting + timed(drawn.svg)[1])
        sizes.append(len(drawn.svg(with_fonts=True).encode()) / 1000)
        if seed < 5:
            pngs.append(timed(lambda drawn=drawn: drawn.png(width=1600))[1])
    recipes = [len(render(zk.recipe(name, seed=1), "svg", audience="gm")) / 1000 for name in ALL_RECIPES]
    print("| Measure | Result |\n|---|---|")
    print(f"| A map of 12 zones, as SVG, in seconds | {spread(seconds, '.2f')} |")
    print(f"| The first in a new process, which reads the art and the fonts | {spread(firsts, '.2f')} |")
    print(f"| Then a PNG of it, 1,600 pixels wide | {spread(pngs, '.2f')} |")
    print(f"| Its SVG with fonts, in KB | {spread(sizes, '.0f')} |")
    print(f"| A recipe's SVG with fonts, in KB | {spread(recipes, '.0f')} |")
    for recipe, megabytes in ten_round_replays():
        print(f"| A replay of ten rounds of `{recipe}`, in MB | {megabytes:.2f} |")


if __name__ == "__main__":
    main()
