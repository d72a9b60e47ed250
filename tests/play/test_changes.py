"""The changes that a saved battle holds in place of each position."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zonekit.play.changes import changed, differences

JSON = st.recursive(
    st.none() | st.integers(2, 9) | st.text("ab", max_size=2),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("xy", max_size=2), inner, max_size=3),
    max_leaves=12,
)
# Few different items, so that two lists have runs and repeats in common.
LISTS = st.lists(st.integers(2, 6) | st.fixed_dictionaries({"x": st.lists(st.integers(2, 3), max_size=3)}), max_size=14)
ORDER = [{"unit": f"U{n}", "count": 9} for n in range(120)]


@settings(max_examples=400, derandomize=True)
@given(st.tuples(JSON, JSON) | st.tuples(LISTS, LISTS))
def test_the_differences_turn_one_value_into_the_other_and_leave_the_first_alone(pair):
    old, new = pair
    before, written = json.dumps(old), json.dumps(list(differences(old, new)))
    assert changed(old, differences(old, new)) == changed(old, json.loads(written)) == new
    assert json.dumps(old) == before


@settings(max_examples=200, derandomize=True)
@given(st.tuples(JSON, JSON) | st.tuples(LISTS, LISTS))
def test_a_change_only_sets_a_value_or_removes_a_key(pair):
    assert {len(change) for change in differences(*pair)} <= {1, 2}


TURNED = [*ORDER[1:90], ORDER[0], *ORDER[90:]]


@pytest.mark.parametrize(
    ("new", "changes"),
    [([*ORDER[:7], {"unit": "U7", "count": 2}, *ORDER[8:]], [[[7, "count"], 2]]), (TURNED, [[[], TURNED]])],
)
def test_a_long_list_is_written_whole_only_when_its_items_have_shifted(new, changes):
    assert list(differences(ORDER, new)) == list(differences(ORDER, json.loads(json.dumps(new)))) == changes


@pytest.mark.parametrize("change", [[["a"], 0, 1, []], [["a", 2], 3], [["a", 0]], [["b", "c"], 1], [["b"]], ["a", 1]])
def test_a_change_that_does_not_fit_is_refused(change):
    with pytest.raises((LookupError, ValueError)):
        changed({"a": [1, 2]}, [change])
