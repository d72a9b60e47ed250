"""Each recipe does what it is there for. tests/benchmarks/signatures.py measures how often, on many more battles."""

import pytest

import zonekit as zk
from tests.signatures import SIGNATURES, shares
from zonekit.builders.cookbook import is_sample


def test_every_recipe_but_the_scripted_ones_has_a_signature():
    assert set(SIGNATURES) == {each.name for each in zk.recipes() if not is_sample(each.name)}


@pytest.mark.sweep(4)
@pytest.mark.parametrize("name", SIGNATURES)
def test_a_recipes_signature_comes_into_play_in_half_of_its_normal_battles(name):
    assert {what: share for what, share in shares(name, 8).items() if share < 0.5} == {}
