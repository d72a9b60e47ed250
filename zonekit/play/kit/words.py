"""What a line is made of: text, and the things that it is about.

A rule passes a unit or a zone itself, not its name: `say("harm", unit, " falls in ", place, ".")`. The players hear a
line only if they know all that it is about, so a rule never has to ask what they know.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Protocol, TypeAlias


class Subject(Protocol):
    """Whatever `Position.knows` can be asked about, and that goes by a name."""

    @property
    def name(self) -> str: ...


@dataclass(frozen=True, slots=True)
class ZoneCalled:
    """A zone that a file names, and that may not be on the map yet."""

    name: str


@dataclass(frozen=True, slots=True)
class UnitCalled:
    """A unit that a file names. It is known once the players have met it, in sight or not."""

    name: str


@dataclass(frozen=True, slots=True)
class ClockCalled:
    name: str


@dataclass(frozen=True, slots=True)
class LinkCalled:
    """A link that a file names. One that is not there is known if its ends are."""

    zones: tuple[str, str]


@dataclass(frozen=True, slots=True)
class FiguresOf:
    unit: Subject


@dataclass(frozen=True, slots=True)
class About:
    """Words that concern something, whether or not they name it."""

    subject: object
    words: Words = ""


@dataclass(frozen=True, slots=True)
class Aside:
    """Words that the line can do without. If the players may not hear them, they hear `instead`."""

    words: Words
    instead: Words = ""


@dataclass(frozen=True, slots=True)
class Unsaid:
    """The line concerns all that these words do, and does not print them."""

    words: Words


@dataclass(frozen=True, slots=True)
class Listing:
    """ "A, B and C", of those that may be heard. With none of them left, the line is not heard."""

    items: tuple[Words, ...]
    last: str = " and "
    between: str = ", "


Words: TypeAlias = "str | Subject | About | Aside | Unsaid | Listing | tuple[Words, ...]"

GM = object()  # the subject that the players never know
GM_ONLY = About(GM)  # makes a whole line the GM's


def figure(unit: Subject, words: Words, instead: Words = "") -> Aside:
    """Words that give away a unit's figures, which the players hear only of their own."""
    return Aside(About(FiguresOf(unit), words), instead)


def for_gm(words: Words, instead: Words = "") -> Aside:
    return Aside(About(GM, words), instead)


def listing(items: Iterable[Words], last: str = " and ", between: str = ", ") -> Words:
    """As no words at all if there are no items."""
    return Listing(found, last, between) if (found := tuple(items)) else ""


def spoken(words: Words, knows: Callable[[object], bool]) -> str | None:
    """The text for somebody who knows what `knows` says. None if they may not hear it."""
    if (parts := parts_heard(words, knows)) is None:
        return None
    return "".join([part if isinstance(part, str) else part.name for part in parts])


def parts_heard(words: Words, knows: Callable[[object], bool]) -> list[str | Subject] | None:
    """What they hear of it, in pieces, with each subject still itself. None if they may not hear it."""
    if isinstance(words, str):
        return [words] if words else []
    if isinstance(words, tuple):
        found = [parts_heard(part, knows) for part in words]
        return None if None in found else [part for each in found for part in each or ()]
    if isinstance(words, About):
        return parts_heard(words.words, knows) if knows(words.subject) else None
    if isinstance(words, Aside):
        heard = parts_heard(words.words, knows)
        return parts_heard(words.instead, knows) if heard is None else heard
    if isinstance(words, Unsaid):
        return None if parts_heard(words.words, knows) is None else []
    if isinstance(words, Listing):
        items = [item for text, item in {spoken(each, knows): each for each in words.items}.items() if text]
        joints = ["", *[words.between] * (len(items) - 2), words.last]
        return parts_heard(tuple(zip(joints, items, strict=False)), knows) or None
    return [words] if knows(words) else None


def subjects(words: Words) -> list[object]:
    found: list[object] = []

    def note(subject: object) -> bool:
        found.append(subject)
        return True

    spoken(words, note)
    return found


def in_full(words: Words) -> str:
    """The text for the GM."""
    return spoken(words, lambda subject: True) or ""
