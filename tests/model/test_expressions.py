import pytest

from zonekit.model.expressions import parse
from zonekit.play.dice import Dice


@pytest.mark.parametrize(
    ("typed", "text", "faces", "shown", "span", "bonus"),
    [
        ("4df + 2", "4dF+2", [1, 2, 3, 3], [-1, 0, 1, 1], (-4, 4), 2),
        ("2d6+1d4-1", "2d6+1d4-1", [6, 1, 4], [6, 1, 4], (3, 16), -1),
        ("2 – 5", "2-5", [4], [5], (2, 5), 0),
        ("0-1", "0-1", [1], [0], (0, 1), 0),
        ("D20", "d20", [20], [20], (1, 20), 0),
        ("3 + d8 − d4", "3+d8-d4", [8, 3], [8, -3], (-3, 7), 3),
        ("ｄ％", "d%", [100], [100], (1, 100), 0),
    ],
)
def test_an_expression_reads_and_rolls(typed, text, faces, shown, span, bonus):
    found = parse(typed)
    assert (found.text, found.span, found.bonus) == (text, span, bonus)
    assert found.roll(Dice(0, faces)) == shown


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        *((bad, "is not a roll") for bad in ("", "2d", "d6+", "2d6 3", "d6++1", "2d6*2", "4d6kh3", "99999d6")),
        ("3-1", "lower number first"),
        ("5", "has 0 dice"),
        ("60d6+41d6", "has 101 dice"),
        ("d1", "no d1"),
        ("d1001", "no d1001"),
        ("d6+" * 50 + "1", "too long"),
    ],
)
def test_a_bad_expression_says_why(typed, says):
    with pytest.raises(ValueError, match=says):
        parse(typed)
