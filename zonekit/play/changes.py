"""The difference between two JSON values, as a saved battle and a replay store it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

# [path, value] sets a value; [path] removes a key. A path is a list of keys and indexes.
Change = list[Any]


def differences(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Iterator[Change]:
    if isinstance(old, dict) and isinstance(new, dict):
        yield from ([[*path, name]] for name in old if name not in new)
        for name, value in new.items():
            if name not in old:
                yield [[*path, name], value]
            elif old[name] != value:
                yield from differences(old[name], value, (*path, name))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            if before != after:
                yield from differences(before, after, (*path, index))
    elif old != new:
        yield [list(path), new]


def changed(value: Any, changes: Iterable[Change]) -> Any:
    """`value` after the changes. It is left as it was, and shares with the result whatever did not change."""
    for path, *new in changes:
        value = _put(value, path, new)
    return value


def _put(value: Any, path: list[Any], new: list[Any]) -> Any:
    if not path:
        return new[0]
    head, result = path[0], value.copy()
    if len(path) > 1:
        result[head] = _put(value[head], path[1:], new)
    elif new:
        result[head] = new[0]
    else:
        del result[head]
    return result
