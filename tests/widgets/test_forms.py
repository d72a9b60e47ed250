import pytest

from zonekit.play.actions import Refused
from zonekit.play.forms import Blank
from zonekit.widgets.forms import value_of

COUNT = Blank("count", "How many", "dice", low=1, high=12)


@pytest.mark.parametrize(
    ("typed", "value"), [("3", 3), (" ３ ", 3), ("1d6+1", "1d6+1"), ("２Ｄ６", "2d6"), ("1–3", "1-3"), ("", None)]
)
def test_a_dice_blank_gives_a_number_or_the_dice_as_text(typed, value):
    assert value_of(COUNT, typed) == value and type(value_of(COUNT, typed)) is type(value)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("1d6-1", "1 at least, and 1d6-1 can come to 0"),
        ("3d6", "12 at most, and 3d6 can come to 18"),
        ("13", "12 at most, not 13"),
        ("2d", "is not a roll"),
        ("some", "or dice such as 1d6"),
    ],
)
def test_a_dice_blank_refuses_what_could_break_its_bounds(typed, said):
    with pytest.raises(Refused, match=said):
        value_of(COUNT, typed)
