"""A web page's markup, in pieces that the frames of a replay share."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import TypeAlias, TypeVarTuple

Markup: TypeAlias = "str | Piece | Sequence[Markup]"
Sources = TypeVarTuple("Sources")
_IMAGE = re.compile(r'(data:image/[^"]+)')


@dataclass(eq=False, slots=True)
class Piece:
    """Markup that may be used again, and then need not be read again."""

    markup: Markup
    number: int | None = None  # in the pool, once it is there


class Pool:
    """Each piece of markup once. Frames differ little, so a long battle takes little more room than a short one."""

    def __init__(self) -> None:
        self.numbers: dict[str | tuple[int, ...], int] = {}
        self._latest: dict[Hashable, tuple[object, Piece]] = {}

    def add(self, markup: Markup) -> int:
        if isinstance(markup, Piece):
            if markup.number is None:
                markup.number = self.add(markup.markup)
            return markup.number
        if isinstance(markup, str) and len(parts := _IMAGE.split(markup)) > 1 and parts[0]:
            return self.add(parts)  # a portrait is drawn at many sizes
        content = markup if isinstance(markup, str) else tuple(map(self.add, markup))
        return self.numbers.setdefault(content, len(self.numbers))

    def piece(self, place: Hashable, make: Callable[[*Sources], Markup], *sources: *Sources) -> Piece:
        """`make(*sources)`, unless the last piece for this place on the page was made from equal sources."""
        latest = self._latest.get(place)
        if latest is None or latest[0] != sources:
            latest = self._latest[place] = sources, Piece(make(*sources))
        return latest[1]


def flat(markup: Markup) -> str:
    if isinstance(markup, Piece):
        return flat(markup.markup)
    return markup if isinstance(markup, str) else "".join(map(flat, markup))
