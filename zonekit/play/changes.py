"""The difference between two JSON values, as a saved battle stores it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

# [path, value] sets a value, [path] removes a key, and [path, start, count, items] splices a list.
Change = Sequence[object]
Path = tuple[str | int, ...]
_REACH = 128  # how far along a list an item is looked for, so that comparing two long ones is not quadratic


def differences(
    old: object, new: object, as_json: Callable[[object], object] = lambda value: value, path: Path = ()
) -> Iterator[Change]:
    """The changes that turn `old` into `new`, in the order in which to make them.

    The values may hold objects that `as_json` converts. It is called only for those that differ.
    """
    if _same(old, new):
        return
    old, new = as_json(old), as_json(new)
    if isinstance(old, dict) and isinstance(new, dict):
        yield from ([[*path, name]] for name in old if name not in new)
        for name, value in new.items():
            if name not in old:
                yield [[*path, name], value]
            elif old[name] is not value:
                yield from differences(old[name], value, as_json, (*path, name))
    elif isinstance(old, list | tuple) and isinstance(new, list | tuple):
        yield from _list_differences(old, new, as_json, path)
    elif old != new:
        yield [list(path), new]


def _same(first: object, second: object) -> bool:
    return first is second or first == second


def _list_differences(
    old: Sequence[object], new: Sequence[object], as_json: Callable[[object], object], path: Path
) -> Iterator[Change]:
    # The changes so far have made the list `new[:done]` followed by `old[used:]`.
    used = done = 0
    while used < len(old) and done < len(new):
        if old[used] is not new[done] and old[used] != new[done]:
            removed, added = _shift(old[used : used + _REACH], new[done : done + _REACH])
            if removed or added:
                yield [list(path), done, removed, list(new[done : done + added])]
                used, done = used + removed, done + added
            else:
                yield from differences(old[used], new[done], as_json, (*path, done))
        used, done = used + 1, done + 1
    if used < len(old) or done < len(new):
        yield [list(path), done, len(old) - used, list(new[done:])]


def _shift(old: Sequence[object], new: Sequence[object]) -> tuple[int, int]:
    """How many items to remove, or else to add, for two lists to start alike. Neither, if the first just changed."""
    for distance in range(1, max(len(old), len(new))):
        in_old, in_new = distance < len(old), distance < len(new)
        if distance == 1 and in_old and in_new and _same(old[1], new[1]):
            break
        if in_old and _same(old[distance], new[0]):
            return distance, 0
        if in_new and _same(old[0], new[distance]):
            return 0, distance
    return 0, 0


def changed(value: object, changes: Iterable[Change]) -> object:
    """`value` after the changes. It is left as it was, and shares with the result whatever did not change.

    Raises ValueError or LookupError for a change that does not fit.
    """
    for path, *edit in changes:
        if not isinstance(path, list):
            raise ValueError("a change does not start with a path")
        value = _edited(value, path, edit)
    return value


def _edited(value: object, path: Sequence[object], edit: Sequence[object]) -> object:
    match value, path, edit:
        case _, [], [new]:
            return new
        case list(items), [], [int(start), int(count), list(added)] if 0 <= start <= start + count <= len(items):
            return items[:start] + added + items[start + count :]
        case dict(fields), [str(name)], []:
            fields = fields.copy()
            del fields[name]
            return fields
        case dict(fields), [str(name), *rest], _:
            return {**fields, name: _edited(fields.get(name), rest, edit)}
        case list(items), [int(index), *rest], _:
            items = items.copy()
            items[index] = _edited(items[index], rest, edit)
            return items
    raise ValueError("a change does not fit the position before it")
