import gc
import signal
from collections import defaultdict

import pytest

from tests.browsing import browser, lab, lab_server, page  # noqa: F401
from zonekit.model.includes import CAMPAIGN

# Battles make millions of small objects and few cycles, so by default much of a run would go on looking for garbage.
gc.set_threshold(100_000, 20, 20)
# A run that a shell started in the background ignores Ctrl+C, and so would the programs that tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder, as beside a notebook."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv(CAMPAIGN, raising=False)
    return tmp_path


@pytest.hookimpl(tryfirst=True)  # before -m chooses
def pytest_collection_modifyitems(items):
    sweeps = defaultdict(list)
    for item in items:
        if sweep := item.get_closest_marker("sweep"):
            sweeps[item.function, *sweep.args].append(item)
    for (_, kept), cases in sweeps.items():
        usual = {number * len(cases) // kept for number in range(kept)}
        for index, case in enumerate(cases):
            if index not in usual:
                case.add_marker("slow")
