"""Remembering what is costly to work out."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_clearers: list[Callable[[], None]] = []


def remembered(function: Callable[P, T]) -> Callable[P, T]:
    """`functools.cache` that keeps the signature. Its arguments must never change. A game calls `forget` at times."""
    cached = cache(function)
    _clearers.append(cached.cache_clear)
    return cast(Callable[P, T], cached)


def forget() -> None:
    for clear in _clearers:
        clear()


class Latest:
    """The latest value in each slot, shared by a battle's snapshots.

    One action changes little, so most of a Scene or a save can be the very objects of the step before.
    """

    def __init__(self) -> None:
        self._slots: dict[Hashable, tuple[object, object]] = {}

    def reuse(self, slot: Hashable, inputs: object, make: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """`inputs` is all that the value depends on. With None, it is made afresh."""
        found = self._slots.get(slot)
        if found is None or inputs is None or found[0] != inputs:
            found = self._slots[slot] = inputs, make(*args, **kwargs)
        return cast(T, found[1])
