"""A file as plain data that remembers where each value stood."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Place = tuple[str | int, ...]


@dataclass(frozen=True)
class Document:
    """`data` holds only dicts, lists, text and None. The places in `lines` spell keys as `names.key` does."""

    data: Any
    source: str = ""  # the file's name, for messages
    text: str = ""  # as it was read, comments and all
    lines: Mapping[Place, int] = field(default_factory=dict)
    encoding: str = "utf-8"
    path: Path | None = None  # absolute, if it came from a file
    digest: bytes = b""  # of that file's bytes

    def line(self, place: Sequence[str | int]) -> int | None:
        """The line of the value at `place`, or of the nearest thing that holds it."""
        for length in range(len(place), 0, -1):
            if (found := self.lines.get(tuple(place[:length]))) is not None:
                return found
        return None


def digest(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()


class TextError(ValueError):
    """A file that cannot be read as data. Each problem is a line, if known, and a message with the fix."""

    def __init__(self, source: str, problems: Sequence[tuple[int | None, str]]) -> None:
        self.source = source
        self.problems = tuple(problems)
        super().__init__(source, self.problems)

    def __str__(self) -> str:
        return "\n".join(at(text, self.source, f"line {line}" if line else "") for line, text in self.problems)


def at(message: str, *places: str) -> str:
    """A message behind whichever of its places are known."""
    where = ", ".join(filter(None, places))
    return f"{where}: {message}" if where else message
