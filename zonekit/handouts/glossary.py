"""Where each rule stands, so that a document gives it once.

A rule that one zone or one stat block has stands there. One that several share, or that is yet to come, stands apart.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from zonekit.model.scene import Card, Mark, Scene
from zonekit.play.kit.prose import capital, joined

_ORDER = ("Powers", "Conditions", "Stances")  # before any other heading


def definition(mark: Mark) -> str:
    return mark.definition or mark.rule


def own_words(mark: Mark) -> str:
    """What the GM wrote about this one, and how this one ends."""
    return " ".join(mark.rule.replace(definition(mark), "", 1).split())


def shared_ground(cards: Sequence[Card], marks: Iterable[Mark]) -> list[Mark]:
    """The roles and the marks that several parts of the ground have, each once."""
    roles: dict[str, list[Card]] = {}
    for card in (card for card in cards if card.rule):
        roles.setdefault(card.rule, []).append(card)
    found = [_role(alike) for alike in roles.values() if alike[1:]]
    kinds: dict[tuple[str, str], list[Mark]] = {}
    for mark in (mark for mark in marks if mark.rule):
        kinds.setdefault((mark.name, definition(mark)), []).append(mark)
    return found + [_common(alike) for alike in kinds.values() if alike[1:]]


def _role(cards: Sequence[Card]) -> Mark:
    """Named by the words that their roles share: "Front", for an allied front and an enemy front."""
    roles = list(dict.fromkeys(card.role for card in cards))
    words = [word for word in roles[0].split() if all(word in role.split() for role in roles)]
    return Mark("", capital(" ".join(words) or joined(roles)), cards[0].icon, cards[0].rule)


def _common(marks: Sequence[Mark]) -> Mark:
    """Its label keeps the details that all of them have: "Fire", for "Fire, to round 3" and "Fire, to round 4"."""
    first = marks[0]
    parts = [part for part in first.label.split(", ") if all(part in mark.label.split(", ") for mark in marks)]
    return Mark(first.name, ", ".join(parts), first.icon, definition(first), all(mark.secret for mark in marks))


def sections(scene: Scene, printed: Iterable[Mark], powers: Iterable[Mark]) -> dict[str, list[Mark]]:
    """The Scene's glossary by heading, with the shared `powers`, and without what is `printed` elsewhere."""
    known = {(mark.name, definition(mark)) for mark in printed}
    marks = [replace(power, group="Powers") for power in powers]
    marks += [mark for mark in scene.glossary if (mark.name, definition(mark)) not in known]
    roles = {card.rule for card in scene.zones if not card.gone}
    counts = Counter(mark.group for mark in marks if mark.rule not in roles)
    headings = sorted(counts, key=lambda group: _ORDER.index(group) if group in _ORDER else len(_ORDER))
    return {
        heading: [mark for mark in marks if mark.group == heading and mark.rule not in roles] for heading in headings
    }


def named_in(text: str, marks: Sequence[Mark]) -> Iterator[Mark]:
    """Those that the text names, and those that their rules name in turn."""
    waiting = list(marks)
    while named := [mark for mark in waiting if names(text, mark)]:
        yield from named
        waiting = [mark for mark in waiting if mark not in named]
        text = " ".join(mark.rule for mark in named)


def names(text: str, mark: Mark) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(mark.label.partition(', ')[0])}(?!\w)", text))
