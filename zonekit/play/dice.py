"""Dice that can be seeded, scripted, and wound back."""

from __future__ import annotations

import random
from collections.abc import Iterable

from zonekit.play.actions import Refused

SEEDS = 10**9  # a file or a command takes nine digits


class Dice:
    """Scripted faces come first, then the seed's. `used` is all that a snapshot needs to keep of the seed's."""

    __slots__ = ("_drawn", "_random", "script", "seed", "used")

    def __init__(self, seed: int, script: Iterable[int] = ()) -> None:
        self.seed = seed
        self.script = list(script)
        self.used = 0
        # Of `random`'s methods only this one is promised to give the same numbers in every Python version.
        self._random = random.Random(seed).random
        self._drawn: list[float] = []

    def roll(self, sides: int) -> int:
        if self.script:
            face = read_face(self.script[0], sides)
            del self.script[0]
            return face
        drawn, used = self._drawn, self.used
        while used >= len(drawn):
            drawn.append(self._random())
        self.used = used + 1
        return int(drawn[used] * sides) + 1


def read_face(shown: int, sides: int) -> int:
    """What a real die counts as. A d10 has 0 on its highest face, and a d100 has 00."""
    if shown == 0 and sides in (10, 100):
        return sides
    if not 1 <= shown <= sides:
        raise Refused(f"A d{sides} cannot show {shown}. Give a number from 1 to {sides}.")
    return shown


def fresh_seed() -> int:
    """A seed short enough to note down."""
    return random.SystemRandom().randrange(1_000_000)
