"""How often each recipe's signature comes into play: `python -m tests.benchmarks.signatures [BATTLES] [RECIPE …]`."""

import sys

import joblib

from tests.signatures import SIGNATURES, shares


def main(battles=100, *names):
    names = names or list(SIGNATURES)
    found = joblib.Parallel(-1)(joblib.delayed(shares)(name, int(battles)) for name in names)
    print("| Recipe | Its signatures, and the share of battles that show each |\n|---|---|")
    for name, each in zip(names, found, strict=True):
        print(f"| `{name}` | {'; '.join(f'{what}, {share:.0%}' for what, share in each.items())} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
