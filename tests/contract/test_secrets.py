"""All that the players get holds no marker of an unrevealed thing, and is the same without it until it touches them."""

import pytest

from tests.contract.encounters import SECRETS
from tests.contract.twins import Twins

CASES = [pytest.param(game, plant, id=f"{game}: {plant.__name__}") for game in SECRETS for plant in SECRETS[game]]


@pytest.mark.sweep(10)
@pytest.mark.parametrize(("game", "plant"), CASES)
def test_twins(game, plant):
    played = [Twins(game, plant, seed).play(50, ("md", "html") if seed == 1 else ("md",)) for seed in range(3)]
    # That one comes with a squad in plain view, so only its markers can be looked for.
    assert sum(each.compared for each in played) >= 15 or plant.__name__ == "hidden_commander"
