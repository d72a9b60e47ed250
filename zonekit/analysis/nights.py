"""An adventure played through, over and over. A night ends with the first fight that the party does not win."""

from __future__ import annotations

import pickle
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from zonekit import games
from zonekit.analysis.tally import Tally
from zonekit.analysis.trials import characters_in, seed_of
from zonekit.analysis.workers import swings
from zonekit.builders import carrying
from zonekit.model.adventure import Adventure
from zonekit.model.encounter import Encounter
from zonekit.play.battle import Battle
from zonekit.play.dice import Dice
from zonekit.play.kit.game import State, play_out
from zonekit.play.party import roster_of
from zonekit.play.progress import Wear
from zonekit.play.table import Table

_MOST_OPENINGS = 200  # that a worker keeps


@dataclass
class Nights:
    """All whole numbers, so a sum is the same however the nights were shared out."""

    fights: list[Tally]  # each has the nights that got as far as it
    falls: Counter[str] = field(default_factory=Counter)  # the nights on which a member of the party fell
    costly: int = 0  # those on which one of its characters did
    short: Counter[int] = field(default_factory=Counter)  # by fight: the characters who had fallen before it

    @property
    def count(self) -> int:
        return self.fights[0].battles

    def __add__(self, later: Nights) -> Nights:
        fights = [own + other for own, other in zip(self.fights, later.fights, strict=True)]
        return Nights(fights, self.falls + later.falls, self.costly + later.costly, self.short + later.short)


class Careless(NamedTuple):
    """The careless players' nights, and how they went beside the careful ones' on the same seeds."""

    nights: Nights
    gained: int = 0
    lost: int = 0

    def plus(self, nights: Nights, won: int, careful_won: int) -> Careless:
        gained, lost = swings(won, careful_won)
        return Careless(self.nights + nights, self.gained + gained, self.lost + lost)


def no_nights(adventure: Adventure) -> Nights:
    return Nights([Tally() for _ in adventure.fights])


class _Player:
    def __init__(self, adventure: Adventure, careless: bool) -> None:
        self.adventure, self.careless, self.game = adventure, careless, games.game_named(adventure.game)
        self._first = carrying.first_wear(adventure)
        self._parties = [roster_of(self.game, fight).members for fight in adventure.fights]
        self._characters = [
            characters_in(self.game.begin(fight).scene("gm")) & {*party}
            for fight, party in zip(adventure.fights, self._parties, strict=True)
        ]
        self._openings: dict[tuple[int, str], tuple[Encounter, State]] = {}

    def _opening(self, index: int, wear: Wear) -> tuple[Encounter, State]:
        if (found := self._openings.pop((index, repr(wear)), None)) is None:
            fight = carrying.fight_of(self.adventure, index, wear)
            found = fight, self.game.begin(fight)
            if len(self._openings) >= _MOST_OPENINGS:
                del self._openings[next(iter(self._openings))]
        self._openings[index, repr(wear)] = found
        return found

    def play(self, nights: Nights, number: int, seed: int) -> bool:
        """Whether the party got through."""
        wear, fallen, costly = self._first, set[str](), False
        for index, party in enumerate(self._parties):
            wear = carrying.rested(wear, self.adventure.rests[index]) if index else wear
            fight, opening = self._opening(index, wear)
            state, characters = opening.copy(), self._characters[index]
            actions = play_out(state, Table(Dice(seed)), careless=self.careless)
            assert state.outcome is not None
            down_already, toll = set(opening.toll().fallen), state.toll()
            toll = toll._replace(fallen=tuple(name for name in toll.fallen if name not in down_already))
            nights.fights[index].count(number, state.outcome, toll, actions, characters)
            nights.short[index] += len(characters & {*down_already, *wear.lost})
            fallen |= {*toll.fallen} & {*party}
            costly |= not characters.isdisjoint(toll.fallen)
            if state.outcome.winner != "allies" or index == len(self._parties) - 1:
                break
            wear, seed = carrying.wear_after(wear, fight, opening, state, party), carrying.next_seed(seed)
        nights.falls.update(fallen)
        nights.costly += costly
        return state.outcome is not None and state.outcome.winner == "allies"


@lru_cache(maxsize=2)
def _unpacked(parcel: bytes) -> _Player:
    return _Player(*pickle.loads(parcel))


def play(parcel: bytes, run: int, numbers: range) -> tuple[Nights, int]:
    """A worker's task. It also gives a bit for each night that the party got through."""
    player = _unpacked(parcel)
    nights, won = no_nights(player.adventure), 0
    for number in numbers:
        try:
            won = won << 1 | player.play(nights, number, seed_of(run, number))
        except Exception as fault:
            fault.add_note(f"This was night {number} of the run, whose own seed is {seed_of(run, number)}.")
            raise
    return nights, won


def night(adventure: Adventure, seed: int, *, scripted: bool = False, careless: bool = False) -> list[Battle]:
    """Each battle of the night that a worker plays with this seed, with its log and every step."""
    battles = [carrying.first_battle(adventure, seed, [])]
    while True:
        battle = battles[-1]
        if not scripted:
            battle.leave_script()
        if battle.play_out(careless=careless).winner != "allies" or len(battles) == len(adventure.fights):
            return battles
        battles.append(carrying.next_battle(battle, adventure))
