"""Places for a map that has no rows of its own: columns by distance from the allies, ordered to cross few links."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from math import isqrt
from random import Random

from zonekit.draw.shapes import Point

Neighbours = Mapping[str, Sequence[str]]


def distances(starts: Iterable[str], neighbours: Neighbours) -> dict[str, int]:
    """In the order in which the zones are reached."""
    found = dict.fromkeys(starts, 0)
    queue = list(found)
    for name in queue:
        for other in neighbours[name]:
            if other not in found:
                found[other] = found[name] + 1
                queue.append(other)
    return found


def layered(neighbours: Neighbours, sides: Mapping[str, str | None], hints: Mapping[str, float]) -> dict[str, Point]:
    columns = _columns(neighbours, sides, hints)
    _untangle(columns, neighbours)
    tallest = max(map(len, columns))
    # A long thin map would print tiny, so it winds back on itself; unless that would take the enemies off the right.
    winds = len(columns) > 7 and len(columns) > 3 * tallest and not hints
    bands = (isqrt(len(columns) // tallest) or 1) if winds else 1
    bands -= bands % 2 == 0 and "enemies" in sides.values()
    length = -(-len(columns) // bands)
    places: dict[str, Point] = {}
    for index, column in enumerate(columns):
        band, across = divmod(index, length)
        for name, row in _rows([column]).items():
            places[name] = (length - 1 - across if band % 2 else across, row + band * tallest)
    if any(_strain(place, places[other]) > 3 for name, place in places.items() for other in neighbours[name]):
        _tighten(places, neighbours, {name for name in places if sides[name] or name in hints})
    return places


def _strain(first: Point, second: Point) -> float:
    """How hard a link is to follow. One that reaches past the next card has to bend round it."""
    across, down = abs(first[0] - second[0]), abs(first[1] - second[1])
    return across * across + down * down + 3 * (across > 1 or down > 1)


def _tighten(places: dict[str, Point], neighbours: Neighbours, anchored: set[str]) -> None:
    """Anneal a tangled map, with fixed dice, so that linked cards stand together. The anchored keep their columns."""
    names, dice = list(places), Random(0).random
    top, bottom = min(y for _, y in places.values()), max(y for _, y in places.values())
    stagger = {x: y % 1 for x, y in places.values()}
    holder = {place: name for name, place in places.items()}
    rounds = min(600 * len(names), 60_000)

    def strain(*moved: str) -> float:
        return sum(_strain(places[name], places[other]) for name in moved for other in neighbours[name])

    for left in range(rounds, 0, -1):
        name = names[int(dice() * len(names))]
        friends = neighbours[name] or [name]
        here, (x, y) = places[name], places[friends[int(dice() * len(friends))]]
        x = here[0] if name in anchored else x + int(dice() * 3) - 1
        there = x, (y + dice() * 3 - 1) // 1 + stagger.get(x, 0)
        other = holder.get(there)
        if x not in stagger or not top <= there[1] <= bottom or there == here or (other in anchored and x != here[0]):
            continue
        swap = {name: there, other: here} if other else {name: there}
        before, back = strain(*swap), {each: places[each] for each in swap}
        places.update(swap)
        if strain(*swap) - before > 14 * dice() * max(0, left / rounds - 0.1):
            places.update(back)
        else:
            del holder[here]
            holder.update({place: each for each, place in swap.items()})


def _columns(neighbours: Neighbours, sides: Mapping[str, str | None], hints: Mapping[str, float]) -> list[list[str]]:
    depth: dict[str, float] = {}
    if hints:
        for name in distances(hints, neighbours):
            depth[name] = hints[name] if name in hints else min(depth[n] for n in neighbours[name] if n in depth) + 1
    else:
        depth.update(distances([name for name in neighbours if sides[name] == "allies"], neighbours))
    for name in sorted(neighbours, key=lambda name: sides[name] == "enemies"):
        if name not in depth:
            depth.update(distances([name], neighbours))
    enemies = [name for name in depth if sides[name] == "enemies" and name not in hints]
    rest = max((depth[name] for name in depth if name not in enemies), default=0)
    shift = max(0, rest - min((depth[name] for name in enemies), default=rest))
    for name in enemies:
        depth[name] = max(depth[name] + shift, 1)
    levels: dict[float, list[str]] = {}
    for name, level in depth.items():
        levels.setdefault(level, []).append(name)
    most = max(3, isqrt(len(depth)) + 1)
    columns = []
    for _, names in sorted(levels.items()):
        names.sort(key=lambda name: {"allies": 0, "enemies": 2}.get(sides[name] or "", 1))
        each = -(-len(names) // -(-len(names) // most))
        columns += [names[start : start + each] for start in range(0, len(names), each)]
    return columns


def _rows(columns: Iterable[list[str]]) -> dict[str, float]:
    return {name: row - (len(column) - 1) / 2 for column in columns for row, name in enumerate(column)}


def _untangle(columns: list[list[str]], neighbours: Neighbours) -> None:
    """Sort each column by its neighbours' rows, then swap pairs while that shortens their links."""
    rows = _rows(columns)
    home = {name: index for index, column in enumerate(columns) for name in column}

    def pull(name: str) -> float:
        others = [rows[other] for other in neighbours[name] if home[other] != home[name]]
        return sum(others) / len(others) if others else rows[name]

    def strain(name: str) -> float:
        # A link within a column must bend round whatever stands between its ends.
        return sum((rows[name] - rows[n]) ** 2 * (3 if home[n] == home[name] else 1) for n in neighbours[name])

    for column in (columns[1:] + columns[-2::-1]) * 3:
        column.sort(key=pull)
        rows.update(_rows([column]))
    for column in columns * 4:
        for first, second in combinations(list(column), 2):
            before = strain(first) + strain(second)
            rows[first], rows[second] = rows[second], rows[first]
            if strain(first) + strain(second) >= before:
                rows[first], rows[second] = rows[second], rows[first]
        column.sort(key=rows.__getitem__)
