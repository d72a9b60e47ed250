"""What a document says about a Scene, in the same words for paper, Markdown and the web."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from zonekit.draw.cards import ADJECTIVES, role
from zonekit.draw.links import KINDS
from zonekit.draw.overlay import NOTHING, Overlay
from zonekit.draw.tips import figures, sentence, vitals
from zonekit.model.scene import Card, Mark, Scene, Token, Track, Way
from zonekit.model.words import Audience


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


class Item(NamedTuple):
    """A zone, a link or a unit."""

    name: str
    kind: str
    lines: list[Bullet]
    icon: str = ""
    side: str | None = None
    secret: bool = False
    description: str = ""
    notes: str = ""


def heat_of(report: Report | None) -> Overlay:
    return Overlay(heat=report.heat, heat_label="Blood shed in simulation") if report else NOTHING


def _rules(marks: Iterable[Mark]) -> list[Bullet]:
    return [Bullet(mark.label, mark.rule, mark.icon or "plain", mark.secret) for mark in marks]


def zone(card: Card, audience: Audience, figure: str) -> Item:
    """`figure` is what the card's figures measure."""
    lines = [Bullet("", card.rule)] if card.rule else []
    lines += _rules(card.marks)
    if audience == "gm" and any(card.figures.values()):
        lines.append(Bullet(figure, figures(card)))
    if audience == "gm" and card.entry:
        lines.append(Bullet("To enter", card.entry))
    return Item(card.name, role(card), lines, card.icon, card.side, card.secret, card.description, card.gm_notes)


def ways(scene: Scene) -> list[Way]:
    there = {card.name for card in scene.zones if not card.gone}
    return [way for way in scene.links if not way.gone and not way.implied and there.issuperset(way.zones)]


def notable_ways(scene: Scene) -> list[Way]:
    return [way for way in ways(scene) if way.marks or way.secret or way.description or way.gm_notes]


def link(way: Way) -> Item:
    kind = KINDS[way.kind].lower() + (f", toward {way.toward}" if way.toward else "")
    return Item(" – ".join(way.zones), kind, _rules(way.marks), "", None, way.secret, way.description, way.gm_notes)


def whole_field(scene: Scene) -> list[Item]:
    return [Item("The whole field", "", _rules(scene.effects))] if scene.effects else []


def ground(scene: Scene) -> list[Item]:
    """Each zone, each link that has something to say, and whatever is in force on the whole field."""
    zones = [zone(card, scene.audience, scene.figure) for card in scene.zones if not card.gone]
    return [*zones, *map(link, notable_ways(scene)), *whole_field(scene)]


def goals(scene: Scene) -> list[Bullet]:
    return [
        Bullet(
            f"{ADJECTIVES[goal.side]} goal",
            sentence(goal.text).rstrip(".") + (f" ({goal.progress})." if goal.progress else "."),
            secret=goal.secret,
            done=goal.met,
        )
        for goal in scene.goals
    ]


def events(scene: Scene) -> list[Bullet]:
    """By round, and then those that wait for a trigger."""
    cues = sorted(scene.events, key=lambda cue: (cue.round is None, cue.round or 0))
    return [Bullet(sentence(cue.when), sentence(cue.text), secret=cue.secret, done=cue.done) for cue in cues]


def unit(token: Token) -> Item:
    kind = ", ".join(filter(None, (token.rank, token.zone and f"in {token.zone}")))
    lines = [Bullet(*row) for row in dict((*vitals(token), *token.stats)).items()]
    return Item(token.name, kind, lines, token.icon, token.side, token.secret, token.description, token.gm_notes)


def forces(scene: Scene) -> dict[str, list[Token]]:
    sides = {sentence(side): [token for token in scene.units if token.side == side] for side in ADJECTIVES}
    return {side: tokens for side, tokens in sides.items() if tokens}


def total(track: Track) -> str:
    return str(track.value) if track.limit is None else f"{track.value} of {track.limit}"


def armies(scene: Scene) -> dict[str, list[Track]]:
    groups: dict[str, list[Track]] = {}
    for track in scene.tracks:
        groups.setdefault(track.group or sentence(track.side or ""), []).append(track)
    return groups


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
