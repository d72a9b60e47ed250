from itertools import count

import pytest

from zonekit.widgets.designer import gallery, recipe_list


@pytest.fixture(autouse=True)
def the_same_new_fights(monkeypatch):
    """A Designer rolls its fights afresh, and a test should go the same way each time."""
    for module in (gallery, recipe_list):
        monkeypatch.setattr(module, "fresh_seed", count(1).__next__)
