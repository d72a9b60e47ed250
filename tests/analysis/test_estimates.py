import random
from math import comb

import pytest

from zonekit.analysis.estimates import change, percent, rate


@pytest.mark.parametrize("truth", [0.02, 0.25, 0.5, 0.9])
def test_an_interval_holds_the_true_rate_about_95_times_in_100(truth):
    n = 200
    chances = {wins: comb(n, wins) * truth**wins * (1 - truth) ** (n - wins) for wins in range(n + 1)}
    held = sum(chance for wins, chance in chances.items() if rate(wins, n).low <= truth <= rate(wins, n).high)
    assert 0.93 < held < 0.97


def test_never_seen_is_not_sold_as_impossible():
    assert rate(0, 100) == (0, 0, pytest.approx(3.8415 / 103.8415, abs=1e-4))
    assert rate(100, 100).low < 0.97


def test_a_percentage_is_not_rounded_to_a_certainty():
    shares = (0, 0.0001, 0.004, 0.5, 0.996, 0.9999, 1)
    assert [percent(share) for share in shares] == ["0%", "<0.1%", "0.4%", "50%", "99.6%", ">99.9%", "100%"]


def pairs(dice, battles, gain, loss):
    went = dice.choices((1, -1, 0), (gain, loss, 1 - gain - loss), k=battles)
    return went.count(1), went.count(-1), battles


def test_twenty_useless_changes_seldom_give_a_finding():
    dice = random.Random(1)
    rankings = [[pairs(dice, 200, 0.15, 0.15) for _ in range(20)] for _ in range(300)]
    assert sum(any(change(*each, questions=20).clear for each in ranking) for ranking in rankings) / 300 < 0.08
    assert sum(any(change(*each).clear for each in ranking) for ranking in rankings) / 300 > 0.4


def test_a_real_change_is_found_and_its_interval_holds_it():
    dice = random.Random(2)
    found = [change(*pairs(dice, 400, 0.2, 0.05)) for _ in range(500)]
    assert all(each.clear for each in found)
    assert 0.92 < sum(each.low <= 0.15 <= each.high for each in found) / 500 < 0.98
