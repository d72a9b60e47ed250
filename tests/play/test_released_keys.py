"""Programs read saved battles, so a position is still written under every key that the first release gave it."""

import pytest

import zonekit as zk
from tests.play.old_saves import ALL_OLD_SAVES


def lost(old, new, path=()):
    """The paths in `old` at which `new` has nothing, or something else."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [each for key in old for each in lost(old[key], new.get(key, "missing"), (*path, key))]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [each for index, item in enumerate(old) for each in lost(item, new[index], (*path, index))]
    return [] if old == new else [(*path, old, new)]


@pytest.mark.parametrize("file", ALL_OLD_SAVES, ids=lambda file: file.name)
def test_each_position_of_an_old_save_is_written_again_with_all_that_it_had(file):
    for step in zk.load(file).steps:
        assert lost(step.saved.state_data(), step.state.to_data()) == []
