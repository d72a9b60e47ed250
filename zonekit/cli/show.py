"""`zonekit show`: an encounter's position, in words or as JSON."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import asdict

from zonekit.builders.resolve import battle_of
from zonekit.cli import options as shared
from zonekit.model.parts import LINK_SIGNS
from zonekit.model.scene import Card, ClockFace, Goal, Mark, PrintedTable, Scene, Token


def add_arguments(parser: ArgumentParser) -> None:
    shared.add_file(parser)
    shared.add_json(parser)


def run(options: Namespace) -> None:
    """Print the opening position, as the GM sees it."""
    scene = battle_of(shared.source(options)).scene("gm")
    if options.json:
        shared.print_json(_data(scene))
    else:
        print("\n".join(_lines(scene)))


def _data(scene: Scene) -> dict[str, object]:
    def marks(found: tuple[Mark, ...]) -> list[dict[str, object]]:
        return [{"name": mark.name, "label": mark.label, "secret": mark.secret} for mark in found]

    def unit(token: Token) -> dict[str, object]:
        names = ("name", "side", "zone", "rank", "count", "wounds", "energy", "conditions", "secret")
        return {name: getattr(token, name) for name in names} | {"stats": dict(token.stats)}

    return {
        "game": scene.game,
        "title": scene.title,
        "zones": [
            {"name": card.name, "role": card.role or None, "secret": card.secret, **card.facts}
            for card in scene.zones
            if not card.gone
        ],
        "links": [
            {"zones": way.zones, "kind": way.kind, "marks": marks(way.marks), "secret": way.secret}
            for way in scene.links
            if not way.implied and not way.gone
        ],
        "units": [unit(token) for token in scene.units if token.zone],
        "objectives": [
            {"side": goal.side, "text": goal.text, "secret": goal.secret, "failed": goal.failed} for goal in scene.goals
        ],
        "events": [{"when": cue.when, "text": cue.text, "secret": cue.secret} for cue in scene.events],
        "tracks": [asdict(track) for track in scene.tracks],
        "clocks": [asdict(clock) for clock in scene.clocks],
        "tables": [asdict(table) for table in scene.tables],
    }


def _lines(scene: Scene) -> Iterator[str]:
    yield scene.title
    for card in scene.zones:
        if not card.gone:
            yield from ("", *_card(card, scene))
    links = [
        f"{way.zones[0]} {LINK_SIGNS[way.kind]} {way.zones[1]}{_aside(*map(_mark, way.marks), _secret(way.secret))}"
        for way in scene.links
        if not way.implied and not way.gone
    ]
    sections = {
        "Links": links,
        "Objectives": list(map(_goal, scene.goals)),
        "Clocks": list(map(_clock, scene.clocks)),
        "Events": [f"{cue.when}: {cue.text}{_aside(_secret(cue.secret))}" for cue in scene.events],
        "Tracks": [
            f"{track.group} {track.label}: {track.value}{f' of {track.limit}' if track.limit else ''}".strip()
            for track in scene.tracks
        ],
        **{f"Table: {table.name} ({table.die})": _table(table) for table in scene.tables},
    }
    for heading, lines in sections.items():
        if lines:
            yield from ("", heading, *(f"  {line}" for line in lines))


def _card(card: Card, scene: Scene) -> Iterator[str]:
    yield f"{card.name}{_aside(card.role if card.role != card.name.lower() else '', _secret(card.secret))}"
    if card.marks:
        yield f"  {'; '.join(map(_mark, card.marks))}"
    if any(card.figures.values()):
        figures = ", ".join(f"{side} {figure}" for side, figure in card.figures.items())
        hold = None
        if card.blockade:
            hold = f"the {card.blockade} blockade it"
        elif card.control:
            hold = f"the {card.control} control it"
        yield f"  {scene.figure}: {figures}{_aside(hold)}"
    for token in scene.units:
        if token.zone == card.name:
            name = f"{token.name} x{token.count}" if token.count and token.count > 1 else token.name
            yield f"  - {name}{_aside(token.side, token.rank, *token.conditions, token.out, _secret(token.secret))}"


def _goal(goal: Goal) -> str:
    return f"{goal.side.capitalize()}: {'FAILED: ' if goal.failed else ''}{goal.text}{_aside(_secret(goal.secret))}"


def _clock(clock: ClockFace) -> str:
    segments = ("#" * clock.filled).ljust(clock.size, ".")
    return f"{clock.name}: [{segments}] {clock.filled} of {clock.size}{_aside(_secret(clock.secret))}"


def _table(table: PrintedTable) -> list[str]:
    wide = max((len(faces) for faces, _ in table.rows), default=0)
    return [*filter(None, [table.notes]), *(f"{faces:>{wide}}  {text}" for faces, text in table.rows)]


def _mark(mark: Mark) -> str:
    return f"{mark.label}{_aside(_secret(mark.secret))}"


def _secret(is_secret: bool) -> str:
    return "secret" if is_secret else ""


def _aside(*words: str | None) -> str:
    return f" ({', '.join(filter(None, words))})" if any(words) else ""
