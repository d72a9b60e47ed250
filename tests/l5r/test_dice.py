import subprocess
import sys
from collections import Counter
from fractions import Fraction

import icepool
import pytest

import zonekit as zk
from zonekit.games.l5r import dice
from zonekit.play.dice import Dice

KNOWN = {
    (1, 1, 2): "1/6",
    (2, 2, 2): "451/576",
    (2, 1, 3): "497/2592",
    (3, 1, 2): "109/144",
    (3, 2, 3): "9049/13824",
    (3, 2, 4): "79661/279936",
}


def rolled(ring, skill, *script, helped=False):
    source = Dice(0, script)
    result = dice.roll(ring, skill, helped, source.roll)
    assert not source.script and not source.used
    return result


@pytest.mark.parametrize(("pool", "exact"), KNOWN.items())
def test_chance_is_exact(pool, exact):
    assert zk.l5r.chance(*pool) == Fraction(exact)


def test_the_dice_have_the_printed_faces():
    assert Counter(map(str, dice.FACES[6])) == dict.fromkeys(
        ["blank", "opportunity", "opportunity + strife", "success", "success + strife", "explosive + strife"], 1
    )
    assert Counter(map(str, dice.FACES[12])) == {
        "blank": 2,
        "opportunity": 3,
        "success": 2,
        "success + strife": 2,
        "success + opportunity": 1,
        "explosive + strife": 1,
        "explosive": 1,
    }


@pytest.mark.parametrize(("ring", "skill", "helped"), [(1, 1, False), (3, 2, False), (2, 4, True)])
def test_chance_agrees_with_rolled_dice(ring, skill, helped):
    source, trials = Dice(5), 20_000
    totals = [dice.roll(ring, skill, helped, source.roll).successes for _ in range(trials)]
    for tn in range(1, 7):
        exact = float(zk.l5r.chance(ring, skill, tn, helped=helped))
        spread = (exact * (1 - exact) / trials) ** 0.5
        assert abs(sum(total >= tn for total in totals) / trials - exact) < 4 * spread + 1e-4


@pytest.mark.parametrize(("ring", "skill", "helped"), [(1, 0, False), (2, 3, False), (4, 2, False), (2, 1, True)])
def test_chance_agrees_with_icepool(ring, skill, helped):
    # A face is 0 for no success, 1 for a success, 2 for an explosive ring die and 3 for an explosive skill die.
    d6, d12 = icepool.Die({0: 3, 1: 2, 2: 1}), icepool.Die({0: 5, 1: 5, 3: 2})
    worth = {0: icepool.Die([0]), 1: icepool.Die([1])}
    for face, die in ((2, d6), (3, d12)):
        worth[face] = 1 + die.map({face: 1 + icepool.Again}, again_depth=7, again_end=0)
    kept = icepool.Pool([d6] * ring + [d12] * (skill + helped)).highest(ring + helped).expand()
    total = kept.map(lambda faces: sum(worth[face] for face in faces), star=False)
    for tn in range(1, 8):
        assert zk.l5r.chance(ring, skill, tn, helped=helped) == total.probability(">=", tn)


def test_no_more_than_ring_dice_are_kept():
    assert rolled(2, 3, 5, 5, 8, 8, 8).successes == 2


def test_a_kept_explosive_earns_a_die_outside_the_limit_which_may_explode_too():
    assert rolled(1, 0, 6, 6, 5).successes == 3


def test_dice_explode_after_keeping_and_skill_dice_are_kept_first():
    result = rolled(1, 1, 6, 12, 9)
    assert [(die.sides, die.number) for die in result.kept] == [(12, 12), (12, 9)]


def test_an_explosive_ring_die_is_kept_before_a_success():
    assert [die.number for die in rolled(1, 1, 6, 8, 1).kept] == [6]


def test_strife_is_kept_only_for_a_success():
    assert rolled(2, 2, 4, 2, 8, 9)[:2] == (2, 0)
    assert rolled(3, 0, 4, 2, 3)[:3] == (1, 1, 1)


def test_help_adds_a_skill_die_and_a_kept_die():
    assert rolled(1, 0, 5, 8, helped=True).successes == 2


def test_a_tn_is_at_least_one():
    assert zk.l5r.chance(1, 0, 0) == zk.l5r.chance(1, 0, 1) == Fraction(1, 2)


@pytest.mark.parametrize("pool", [(0, 1, 1), (1, -1, 1), (2.5, 1, 1), (1, 1, "2"), (999, 1, 1)])
def test_a_pool_that_cannot_be_rolled_is_refused(pool):
    with pytest.raises(ValueError, match="whole number from"):
        zk.l5r.chance(*pool)


def test_asking_for_a_chance_loads_no_rules():
    code = "import sys, zonekit.games.l5r as m; print(m.__all__, 'zonekit.games.l5r.state' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "['chance'] False"
