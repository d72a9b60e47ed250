"""Plots, made of the same shapes and colours as the maps."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import ceil

from zonekit.analysis.estimates import Change, Rate, percent
from zonekit.draw.lettering import text
from zonekit.draw.picture import Picture
from zonekit.draw.shapes import Box, Path, Shape, circle, line, rectangle

_BAR, _WIDE, _HIGH = 100, 150, 18  # of the plots in the rows of a table


def _picture(title: str, box: Box, shapes: list[Shape]) -> Picture:
    return Picture(title, box, [(0, 0, shapes)])


def _whisker(low: float, high: float, colour: str) -> Path:
    return Path(
        line((low, 9), (high, 9)) + line((low, 6), (low, 12)) + line((high, 6), (high, 12)), stroke=colour, width=1.4
    )


def bar(share: Rate, colour: str) -> Picture:
    """A share of the whole, with its interval."""
    shapes: list[Shape] = [
        Path(rectangle(Box(0, 3, _BAR, 12)), "faint", opacity=0.35),
        Path(rectangle(Box(0, 3, _BAR * share.value, 12)), colour, opacity=0.7),
        _whisker(_BAR * share.low, _BAR * share.high, "ink"),
    ]
    return _picture(str(share), Box(-2, 0, _BAR + 4, _HIGH), shapes)


def difference(change: Change, reach: float) -> Picture:
    """A change with its interval, about a line at no change. `reach` is the change at the plot's edge."""
    value, low, high = (_WIDE / 2 * (1 + each / reach) for each in change)
    gainer = "allies" if change.value > 0 else "enemies"
    colour = gainer if change.clear else "muted"
    shapes: list[Shape] = [
        Path(line((_WIDE / 2, 0), (_WIDE / 2, _HIGH)), stroke="line"),
        _whisker(low, high, colour),
        Path(circle(value, 9, 3.6), colour),
    ]
    return _picture(str(change), Box(-4, 0, _WIDE + 8, _HIGH), shapes)


def lengths(series: Sequence[tuple[str, str, Mapping[int, float]]], wide: float = 400, high: float = 130) -> Picture:
    """Stacked columns. Each series is a label, a colour, and the share of all battles that end in each round."""
    series = [each for each in series if each[2]]
    last = max(max(shares) for *_, shares in series)
    first = max(1, min(last - 5, *(min(shares) for *_, shares in series)))
    rounds = range(first, max(last, first + 5) + 1)
    totals = {number: sum(shares.get(number, 0) for *_, shares in series) for number in rounds}
    pitch, scale = wide / len(rounds), high / max(totals.values())
    shapes: list[Shape] = []
    for column, number in enumerate(rounds):
        x, y = (column + 0.5) * pitch, high
        for _, colour, shares in series:
            if tall := shares.get(number, 0) * scale:
                y -= tall
                shapes.append(Path(rectangle(Box(x - pitch * 0.42, y, pitch * 0.84, tall)), colour, opacity=0.85))
        if totals[number] and (pitch > 28 or totals[number] == max(totals.values())):
            shapes.append(text(percent(totals[number]), x, y - 9, 11, "soft", anchor="middle"))
        if number % ceil(22 / pitch) == 0:
            shapes.append(text(str(number), x, high + 11, 12, anchor="middle"))
    shapes += [Path(line((0, high), (wide, high)), stroke="line"), text("Last round", 0, high + 31, 12, "soft")]
    x = wide
    for label, colour, _ in reversed(series):
        words = text(label, x, high + 31, 12, anchor="end")
        shapes += [words, Path(rectangle(Box(x - words.width - 15, high + 26, 10, 10), 2), colour, opacity=0.85)]
        x -= words.width + 30
    return _picture("How many battles end in each round", Box(-8, -20, wide + 16, high + 62), shapes)
