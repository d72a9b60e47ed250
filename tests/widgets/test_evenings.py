"""Seeded evenings of a GM who presses anything. `tests/benchmarks/evenings.py` runs many more."""

import pytest

from tests.widgets.evening import Evening


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.usefixtures("folder")
def test_nothing_is_lost_and_the_screen_tells_the_truth(seed):
    evening = Evening(seed)
    try:
        for _ in range(150):
            evening.step()
    except Exception as failure:
        failure.add_note("\n".join(["What was done last:", *evening.story[-15:]]))
        raise
