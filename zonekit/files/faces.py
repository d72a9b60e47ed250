"""The numbers down the side of a printed table, and the dice in its header."""

from __future__ import annotations

import re
from typing import NamedTuple

from zonekit.names import fold

_NUMBER = r"[0-9]{1,4}"
_TO = r"(?:[-‐‑‒–—―−~〜ー]|--|\.\.|to)"
_SPAN = re.compile(rf"({_NUMBER})(?: ?{_TO} ?({_NUMBER}))?")
_LIST = re.compile(rf"{_NUMBER}(?:(?: ?[,、/] ?| or | and ){_NUMBER})+")
_OR_MORE = re.compile(rf"({_NUMBER}) ?(?:\+|or (?:more|higher|above)|and up|以上)|(?:≥|>=) ?({_NUMBER})")
_OR_LESS = re.compile(rf"({_NUMBER}) ?(?:or (?:less|lower|below)|以下)|(?:≤|<=) ?({_NUMBER})")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = f"({'|'.join(_MONTHS)})"
_DATES = (
    rf"([0-9]{{1,2}})[-. ] ?{_MONTH}",
    rf"{_MONTH}[-. ] ?([0-9]{{1,2}})",
    r"(?:20[0-9]{2}[-/年])([0-9]{1,2})[-/月]([0-9]{1,2})日?",
    r"([0-9]{1,2})[/.]([0-9]{1,2})[/.]20[0-9]{2}",
    r"([0-9]{1,2})月([0-9]{1,2})日",
)
# Anything that was meant for dice, so that a slip in them is reported and not taken for a title.
_DICE = re.compile(
    r"(?<![a-z0-9])(?:[0-9]+d(?![a-eg-z])|d(?=[0-9%]))[0-9a-z%]*(?: ?[-+−–*×/] ?[0-9][0-9d%]*|[-+−–*×/](?!\w))*"
)


class Faces(NamedTuple):
    """As they are printed, so that `00` stays `00`. An end is empty where the row is open: `11+`."""

    first: str
    last: str

    @property
    def start(self) -> int:
        return int(self.first or 0)

    @property
    def end(self) -> int:
        return int(self.last or self.first)


def faces_in(cell: str) -> Faces | None:
    text = fold(cell).strip("*").rstrip(".:)").lstrip("(")
    if found := _SPAN.fullmatch(text):
        return Faces(found[1], found[2] or found[1])
    if found := _OR_MORE.fullmatch(text):
        return Faces(found[1] or found[2], "")
    if found := _OR_LESS.fullmatch(text):
        return Faces("", found[1] or found[2])
    if _LIST.fullmatch(text):
        numbers = re.findall(_NUMBER, text)
        if [int(each) - at for at, each in enumerate(numbers)] == [int(numbers[0])] * len(numbers):
            return Faces(numbers[0], numbers[-1])
    return _undated(text)


def _undated(text: str) -> Faces | None:
    """A spreadsheet makes a date of `1-2`. A range has its lower number first, so day and month may be in any order."""
    found = next((match for pattern in _DATES if (match := re.fullmatch(pattern, text))), None)
    if found is None:
        return None
    first, last = sorted(_MONTHS.index(each) + 1 if each in _MONTHS else int(each) for each in found.groups())
    return Faces(str(first), str(last))


def split_faces(line: str) -> tuple[str, str]:
    """A line of running text as its faces, if it starts with any, and the rest."""
    ends = [found.start() for found in re.finditer(r"[\s:：;,.)．）、]|(?<=\d)(?=[^\x00-\u2fff\d])|$", line[:24] + " ")]
    for end in reversed(ends):
        rest = re.sub(r"^[:：;,.)．）、]?\s*(?:[-–—=]\s+(?=\S))?", "", line[end:])
        if faces_in(line[:end]) and not re.match(r"[,.:]\d", line[end:]):
            return line[:end].strip(), rest
    return "", line


def dice_in(text: str) -> str:
    return found[0] if (found := _DICE.search(fold(text))) else ""
