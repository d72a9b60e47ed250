"""The checks that every game must pass. tests/contract runs them on random play."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Iterable, Mapping

from pydantic import BaseModel

from zonekit.model.encounter import Encounter
from zonekit.model.words import Audience
from zonekit.play.actions import Action
from zonekit.play.dice import Dice
from zonekit.play.kit.codec import SCRATCH, Hint, declared
from zonekit.play.kit.game import Game, State
from zonekit.play.log import Entry, Log
from zonekit.play.table import Table

AUDIENCES: tuple[Audience, ...] = ("gm", "players")


def whole(value: object) -> object:
    """All that a state holds, in values that can be compared. It does not go by what the game saves."""
    kind: Hint = type(value)
    if dataclasses.is_dataclass(value):
        undeclared = {name for name in getattr(value, "__dict__", ()) if not hasattr(kind, name)}
        names = undeclared | {field.name for field in declared(kind)}
        names -= {field.name for field in declared(kind) if field.unsaved is SCRATCH}
        return {name: whole(getattr(value, name)) for name in names}
    if isinstance(value, BaseModel):
        return value.model_dump(exclude={"template"})
    if isinstance(value, Mapping):
        return {repr(key): whole(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [whole(each) for each in value]
    if isinstance(value, set | frozenset):
        return sorted(map(repr, value))
    return value if isinstance(value, int | float) else repr(value)


def check_saving(game: Game, encounter: Encounter, state: State) -> None:
    """Saved and restored, it is the same in every field, and draws the same with nothing remembered."""
    restored = game.restore(encounter, json.loads(json.dumps(state.to_data())))
    assert whole(restored) == whole(state)
    assert restored.to_data() == state.to_data()
    assert [restored.scene(each) for each in AUDIENCES] == [state.scene(each) for each in AUDIENCES]


def check_action(state: State, action: Action, seed: int) -> None:
    """It changes only the copy that it is applied to, and does the same whether or not a log is kept."""
    before, told, quiet = whole(state), state.copy(), state.copy()
    told.apply(action, Table(Dice(seed), log=[]))
    quiet.apply(action, Table(Dice(seed)))
    assert whole(told) == whole(quiet), action
    assert whole(state) == before, action


def check_listed_actions(state: State, seed: int) -> None:
    """Each is allowed and applies, and there is always one until the battle is over."""
    listed = state.actions()
    assert bool(listed) != bool(state.outcome)
    for action in listed:
        assert state.quote(action).allowed, action
        state.copy().apply(action, Table(Dice(seed), log=[]))


def check_names_are_subjects(state: State, action: Action, seed: int, names: Iterable[str]) -> None:
    """Players who knew of nothing would hear no name. So no line of this action could give away a secret one."""
    blind, log = state.copy(), list[Entry]()
    vars(blind)["knows"] = lambda subject: False
    blind.apply(action, Table(Dice(seed), log=log))
    told = Log(seen for entry in log if (seen := entry.seen_by("players")))
    heard = f"{told.in_full()} {told}"
    assert not [name for name in names if name in heard], heard
