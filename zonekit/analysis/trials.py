"""A position to play from, over and over. A run's seed and a battle's number decide that battle's dice."""

from __future__ import annotations

import hashlib
import pickle
from functools import cached_property, lru_cache
from typing import NamedTuple

from zonekit import games
from zonekit.analysis.tally import Tally
from zonekit.builders.resolve import Source, battle_of
from zonekit.model.encounter import Encounter
from zonekit.model.findings import EncounterError
from zonekit.model.scene import Scene
from zonekit.play.actions import Outcome, Toll
from zonekit.play.battle import Battle
from zonekit.play.dice import SEEDS, Dice
from zonekit.play.kit.game import NO_TACTICS, State, play_out
from zonekit.play.table import Table


def seed_of(run: int, number: int) -> int:
    """Runs with neighbouring seeds share no battles, as they would if the two were just added."""
    return (int.from_bytes(hashlib.sha256(str(run).encode("ascii")).digest()[:8], "big") + number) % SEEDS


def characters_in(scene: Scene) -> frozenset[str]:
    """The allies who stand and are no squads."""
    return frozenset(unit.name for unit in scene.units if unit.side == "allies" and not unit.out and unit.count is None)


class Trial:
    """It keeps its own copy of the battle, which may be played on meanwhile."""

    def __init__(self, source: Source, careless: bool = False) -> None:
        self.start, self.careless = battle_of(source).at(), careless
        if not self.start.state.has_tactics:
            raise EncounterError(NO_TACTICS)
        if self.start.outcome:
            raise EncounterError(
                f"This battle is over. {self.start.outcome} To try it again, give its encounter, "
                "or an earlier moment such as battle.at(round=2)."
            )
        self.encounter = self.start.encounter
        self.scene = self.start.scene("gm")
        self.midway = self.start.position > 0

    @property
    def unscripted(self) -> Encounter:
        """To make changes to: the tactics never follow a script, and it would forbid leaving out what it names."""
        return self.encounter.with_details(script=None) if self.encounter.script else self.encounter

    @cached_property
    def parcel(self) -> bytes:
        """What a worker needs: packed once, and the key to what the worker has already unpacked."""
        state = self.start.state.to_data() if self.midway else None
        return pickle.dumps(
            (self.encounter, state, self.start.steps[-1].used, characters_in(self.scene), self.careless)
        )

    def battle(self, seed: int) -> Battle:
        """The battle that a worker plays with this seed, with its log and every step."""
        battle = Battle(self.start.game, self.encounter, seed, opening=self.start.steps[0])
        battle.steps = list(self.start.steps)
        battle.go(len(battle.steps) - 1)
        battle.leave_script()
        battle.play_out(careless=self.careless)
        return battle


class Batch(NamedTuple):
    tally: Tally
    won: int  # a bit for each battle that the allies won, so that variants can be compared seed by seed


@lru_cache(maxsize=8)
def _unpacked(parcel: bytes) -> tuple[State, int, frozenset[str], bool]:
    encounter, state, used, characters, careless = pickle.loads(parcel)
    game = games.game_named(encounter.game)
    return game.begin(encounter) if state is None else game.restore(encounter, state), used, characters, careless


class Course(NamedTuple):
    """How one battle went."""

    outcome: Outcome
    toll: Toll
    actions: int
    dice: int


def course_of(parcel: bytes, run: int, number: int) -> Course:
    start, used, _, careless = _unpacked(parcel)
    state, dice = start.copy(), Dice(seed_of(run, number))
    dice.used = used
    try:
        actions = play_out(state, Table(dice), careless=careless)
    except Exception as fault:
        fault.add_note(f"This was battle {number} of the run, whose own seed is {dice.seed}.")
        raise
    assert state.outcome is not None
    return Course(state.outcome, state.toll(), actions, dice.used)


def play(parcel: bytes, run: int, numbers: range) -> Batch:
    """A worker's task."""
    _, _, characters, _ = _unpacked(parcel)
    tally, won = Tally(), 0
    for number in numbers:
        course = course_of(parcel, run, number)
        tally.count(number, course.outcome, course.toll, course.actions, characters)
        won = won << 1 | (course.outcome.winner == "allies")
    return Batch(tally, won)
