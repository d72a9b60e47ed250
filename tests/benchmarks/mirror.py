"""What Konsei's tie rule is worth, as Markdown: `python -m tests.benchmarks.mirror [BATTLES]`."""

import sys

import zonekit as zk
from tests.analysis.mirror import mirror
from zonekit.analysis.estimates import percent, rate


def main(battles=4000):
    print("| Each side | Ties go to | Allies win | Enemies win | Draws |\n|---|---|---|---|---|")
    for swords, force in ((1, "An Elite and a squad"), (4, "Four Elites and a squad")):
        for seed, first in enumerate(("allies", "enemies"), 1):
            report = zk.simulate(mirror(first, swords), battles, seed=seed)
            wins = " | ".join(str(rate(count, report.battles)) for count in report.wins.values())
            print(f"| {force} | the {first} | {wins} | {percent(report.draws / report.battles)} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
