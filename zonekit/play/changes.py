"""The difference between two JSON values, as a saved battle stores it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

# [path, value] sets a value, and [path] removes a key. Programs read these, so there can be no third kind.
Change = Sequence[object]
Path = tuple[str | int, ...]


def differences(
    old: object, new: object, as_json: Callable[[object], object] = lambda value: value, path: Path = ()
) -> Iterator[Change]:
    """The values may hold objects that `as_json` converts. It is called only for those that differ."""
    if old is new or old == new:
        return
    old, new = as_json(old), as_json(new)
    if isinstance(old, dict) and isinstance(new, dict):
        yield from ([[*path, name]] for name in old if name not in new)
        for name, value in new.items():
            if name not in old:
                yield [[*path, name], value]
            elif old[name] is not value:
                yield from differences(old[name], value, as_json, (*path, name))
    elif isinstance(old, list | tuple) and isinstance(new, list | tuple) and len(old) == len(new):
        differing = [index for index, item in enumerate(new) if item is not old[index] and item != old[index]]
        if _have_shifted(old, new, differing):
            yield [list(path), new]
        else:
            for index in differing:
                yield from differences(old[index], new[index], as_json, (*path, index))
    elif old != new:
        yield [list(path), new]


def _have_shifted(old: Sequence[object], new: Sequence[object], differing: Sequence[int]) -> bool:
    """As in an order of play, where the whole list is shorter than a change to each of its items' fields."""
    return len(differing) > max(2, len(new) / 4) and new[differing[0]] == old[differing[1]]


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
