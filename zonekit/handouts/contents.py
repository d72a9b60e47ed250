"""What a document says about a Scene, in the same words for paper, Markdown and the web."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from zonekit.draw.captions import printed_ends, printed_name
from zonekit.draw.cards import ADJECTIVES, role
from zonekit.draw.links import KINDS
from zonekit.draw.overlay import NOTHING, Overlay
from zonekit.draw.tips import figures, sentence
from zonekit.handouts import bestiary, glossary
from zonekit.model.scene import Card, Mark, Scene, Track, Way
from zonekit.model.words import Audience
from zonekit.names import proper

Shared = frozenset[tuple[str, str]]  # rules that stand apart, as (name, definition); a role has no name
SHARED_GROUND = "Rules of the ground"
HOW_TO_RUN = "Running the foes"


class Report(Protocol):
    """What a GM's document takes from a simulation."""

    @property
    def heat(self) -> Mapping[str, float]: ...

    def summary(self) -> Sequence[tuple[str, str]]: ...


class Bullet(NamedTuple):
    """One point of a list: a label, and what is said of it."""

    label: str
    text: str = ""
    icon: str = ""
    secret: bool = False
    done: bool = False
    failed: bool = False


class Item(NamedTuple):
    """A zone, a link or the like."""

    name: str
    kind: str
    lines: list[Bullet]
    icon: str = ""
    side: str | None = None
    secret: bool = False
    description: str = ""
    notes: str = ""
    is_rule: bool = False  # it is only a rule that stands apart, and its name is a heading


def heat_of(report: Report | None) -> Overlay:
    return Overlay(heat=report.heat, heat_label="Blood shed in simulation") if report else NOTHING


def in_print(text: str, renamed: Sequence[str]) -> str:
    """With those zones' names as they print."""
    if not renamed:
        return text
    names = "|".join(map(re.escape, sorted(renamed, key=len, reverse=True)))
    return re.sub(rf"(?<![\w-])(?:{names})(?![\w-])", lambda found: proper(found[0]), text)


def _renamed(scene: Scene) -> tuple[str, ...]:
    return tuple(card.name for card in scene.zones if printed_name(card) != card.name)


def as_printed(text: str, scene: Scene) -> str:
    return in_print(text, _renamed(scene))


def _defined(mark: Mark) -> Bullet:
    return Bullet(mark.label, mark.rule, mark.icon, mark.secret)


def _rules(marks: Iterable[Mark], shared: Shared) -> list[Bullet]:
    lines = []
    for mark in marks:
        text = glossary.own_words(mark) if (mark.name, glossary.definition(mark)) in shared else mark.rule
        lines.append(Bullet(mark.label, text, mark.icon or "plain", mark.secret))
    return lines


def zone(card: Card, audience: Audience, figure: str, shared: Shared = frozenset()) -> Item:
    """`figure` is what the card's figures measure. Without `shared`, it has all its rules."""
    lines = [Bullet("", card.rule)] if card.rule and ("", card.rule) not in shared else []
    lines += _rules(card.marks, shared)
    if audience == "gm" and any(card.figures.values()):
        lines.append(Bullet(figure, f"{sentence(figures(card))}."))
    if audience == "gm" and card.entry:
        lines.append(Bullet("To enter", card.entry))
    name = printed_name(card)
    return Item(name, role(card), lines, card.icon, card.side, card.secret, card.description, card.gm_notes)


def ways(scene: Scene) -> list[Way]:
    there = {card.name for card in scene.zones if not card.gone}
    return [way for way in scene.links if not way.gone and not way.implied and there.issuperset(way.zones)]


def notable_ways(scene: Scene) -> list[Way]:
    return [way for way in ways(scene) if way.marks or way.secret or way.description or way.gm_notes]


def link(way: Way, shared: Shared) -> Item:
    kind = KINDS[way.kind].lower() + (f", toward {proper(way.toward)}" if way.toward else "")
    return Item(printed_ends(way), kind, _rules(way.marks, shared), "", None, way.secret, way.description, way.gm_notes)


def whole_field(scene: Scene, shared: Shared) -> list[Item]:
    return [Item("The whole field", "", _rules(scene.effects, shared))] if scene.effects else []


def _cards(scene: Scene) -> list[Card]:
    return [card for card in scene.zones if not card.gone]


def _marks(scene: Scene) -> list[Mark]:
    parts: list[Card | Way] = [*_cards(scene), *ways(scene)]
    return [*(mark for part in parts for mark in part.marks), *scene.effects]


def shared_rules(scene: Scene) -> tuple[Shared, list[Bullet]]:
    """The rules that several parts of the ground have: to leave out of each part, and to print once."""
    marks = glossary.shared_ground(_cards(scene), _marks(scene))
    return frozenset((mark.name, mark.rule) for mark in marks), list(map(_defined, marks))


def ground(scene: Scene) -> list[Item]:
    """Each zone, each link that has something to say, and whatever is in force on the whole field."""
    shared, _ = shared_rules(scene)
    zones = [zone(card, scene.audience, scene.figure, shared) for card in _cards(scene)]
    return [*zones, *(link(way, shared) for way in notable_ways(scene)), *whole_field(scene, shared)]


def definitions(scene: Scene, kinds: Sequence[bestiary.Kind]) -> dict[str, list[Bullet]]:
    """By heading, each rule that stands neither with the ground nor in one of these stat blocks."""
    powers = [power for kind in kinds for power in kind.profile.powers]
    sections = glossary.sections(scene, [*_marks(scene), *powers], bestiary.shared_powers(kinds))
    return {heading: list(map(_defined, marks)) for heading, marks in sections.items()}


def named_rules(scene: Scene) -> list[Bullet]:
    """For a page without stat blocks: the rules of what its ground, its events and its map's tokens name."""
    marks = [mark for each in glossary.sections(scene, _marks(scene), ()).values() for mark in each]
    happenings = [*(cue.text for cue in scene.events), *(name for token in scene.units for name in token.conditions)]
    # The ground's rules may mention a power in passing, and the players have their own powers on their own sheets.
    powers = " ".join(power.label for token in scene.units if token.profile for power in token.profile.powers)
    marks = [mark for mark in marks if glossary.names(" ".join(happenings), mark) or not glossary.names(powers, mark)]
    rules = [*(mark.rule for mark in _marks(scene)), *(card.rule for card in _cards(scene))]
    return list(map(_defined, glossary.named_in(" ".join([*happenings, *rules]), marks)))


def _closed(text: str, aside: str) -> str:
    if aside:
        return f"{text.rstrip('.')} ({aside})."
    return text if text.endswith((".", "!", "?")) else f"{text}."


def goals(scene: Scene) -> list[Bullet]:
    return [
        Bullet(
            f"{ADJECTIVES[goal.side]} goal",
            _closed(in_print(sentence(goal.text), _renamed(scene)), goal.progress),
            secret=goal.secret,
            done=goal.met,
            failed=goal.failed,
        )
        for goal in scene.goals
    ]


def events(scene: Scene) -> list[Bullet]:
    """By round, and then those that wait for a trigger."""
    cues = sorted(scene.events, key=lambda cue: (cue.round is None, cue.round or 0))
    renamed = _renamed(scene)
    return [
        Bullet(in_print(sentence(cue.when), renamed), in_print(sentence(cue.text), renamed), "", cue.secret, cue.done)
        for cue in cues
    ]


def total(track: Track) -> str:
    return str(track.value) if track.limit is None else f"{track.value} of {track.limit}"


def armies(scene: Scene) -> dict[str, list[Track]]:
    """The tracks by whose they are."""
    groups: dict[str, list[Track]] = {}
    for track in scene.tracks:
        groups.setdefault(track.group or sentence(track.side or ""), []).append(track)
    return groups


def without_boxed_tracks(scene: Scene) -> Scene:
    """A unit's own tracks are boxes in its stat block."""
    boxed = {token.name for token in scene.units if token.tracks}
    return replace(scene, tracks=tuple(track for track in scene.tracks if track.group not in boxed))


def totals(scene: Scene) -> list[Bullet]:
    """Each army's tracks in a line."""
    return [
        Bullet(army, ", ".join(f"{track.label.lower()} {total(track)}" for track in tracks))
        for army, tracks in armies(scene).items()
    ]


def reminders(scene: Scene) -> list[Bullet]:
    return [Bullet(*row) for row in scene.reminders]


def simulation(report: Report | None) -> list[Bullet]:
    return [Bullet(*row) for row in report.summary()] if report else []
