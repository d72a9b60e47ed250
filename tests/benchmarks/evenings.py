"""Many random evenings in the widgets: python -m tests.benchmarks.evenings [SEEDS] [STEPS]"""

import io
import sys
import tempfile
import traceback
from contextlib import chdir, redirect_stdout

from tests.widgets.evening import Evening


def fails(seed, steps):
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        evening = Evening(seed)
        try:
            with redirect_stdout(io.StringIO()):
                for _ in range(steps):
                    evening.step()
        except Exception:
            print(f"Seed {seed}:", *evening.story[-5:], traceback.format_exc(limit=-2), sep="\n")
            return True
    return False


if __name__ == "__main__":
    seeds, steps = (*map(int, sys.argv[1:]), *(40, 300)[len(sys.argv) - 1 :])
    failed = sum(fails(seed, steps) for seed in range(seeds))
    print(f"{failed} of {seeds} evenings of {steps} steps broke a promise.")
