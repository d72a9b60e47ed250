"""Commands that look at an encounter: check, show, odds."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import zonekit
from zonekit.builders import checking
from zonekit.builders.resolve import battle_of
from zonekit.cli import options as shared
from zonekit.model.findings import EncounterError, Finding, Findings
from zonekit.model.parts import LINK_SIGNS
from zonekit.model.scene import Card, Mark, Scene, Token


def add_commands(commands: shared.Commands) -> None:
    for run in (check, show, odds):
        parser = shared.command(commands, run.__name__, run)
        shared.add_file(parser)
        shared.add_json(parser)
    parser.add_argument("unit", metavar="UNIT")
    aim = parser.add_mutually_exclusive_group(required=True)
    aim.add_argument("--to", metavar="ZONE", help="move to this zone")
    aim.add_argument("--attack", metavar="UNIT", help="attack this unit")


def check(options: Namespace) -> int:
    """Say what is wrong with an encounter, and what is unwise."""
    try:
        findings = checking.check(shared.source(options))
    except EncounterError as failure:
        findings = Findings(failure.findings)
    if options.json:
        shared.print_json({name: list(map(_finding, getattr(findings, name))) for name in ("errors", "warnings")})
    if findings.errors or not options.json:
        print(findings, file=sys.stderr if findings.errors else sys.stdout)
    return 1 if findings.errors else 0


def _finding(finding: Finding) -> dict[str, Any]:
    return {name: getattr(finding, name) for name in ("message", "subject", "zone", "file", "line")}


def show(options: Namespace) -> None:
    """Print the opening position, as the GM sees it."""
    scene = battle_of(shared.source(options)).scene("gm")
    if options.json:
        shared.print_json(_data(scene))
    else:
        print("\n".join(_lines(scene)))


def _data(scene: Scene) -> dict[str, Any]:
    def marks(found: tuple[Mark, ...]) -> list[dict[str, Any]]:
        return [{"name": mark.name, "label": mark.label, "secret": mark.secret} for mark in found]

    def unit(token: Token) -> dict[str, Any]:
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
        "objectives": [{"side": goal.side, "text": goal.text, "secret": goal.secret} for goal in scene.goals],
        "events": [{"when": cue.when, "text": cue.text, "secret": cue.secret} for cue in scene.events],
        "tracks": [asdict(track) for track in scene.tracks],
    }


def _lines(scene: Scene) -> Iterator[str]:
    yield scene.title
    for card in scene.zones:
        if not card.gone:
            yield from ("", *_card(card, scene))
    links = [
        f"{way.zones[0]} {LINK_SIGNS[way.kind]} {way.zones[1]}{_aside(*map(_mark, way.marks), _secret(way))}"
        for way in scene.links
        if not way.implied and not way.gone
    ]
    sections = {
        "Links": links,
        "Objectives": [f"{goal.side.capitalize()}: {goal.text}{_aside(_secret(goal))}" for goal in scene.goals],
        "Events": [f"{cue.when}: {cue.text}{_aside(_secret(cue))}" for cue in scene.events],
        "Tracks": [
            f"{track.group} {track.label}: {track.value}{f' of {track.limit}' if track.limit else ''}".strip()
            for track in scene.tracks
        ],
    }
    for heading, lines in sections.items():
        if lines:
            yield from ("", heading, *(f"  {line}" for line in lines))


def _card(card: Card, scene: Scene) -> Iterator[str]:
    yield f"{card.name}{_aside(card.role if card.role != card.name.lower() else '', _secret(card))}"
    if card.marks:
        yield f"  {'; '.join(map(_mark, card.marks))}"
    if any(card.figures.values()):
        figures = ", ".join(f"{side} {figure}" for side, figure in card.figures.items())
        hold = (
            f"the {card.blockade} blockade it" if card.blockade else card.control and f"the {card.control} control it"
        )
        yield f"  {scene.figure}: {figures}{_aside(hold)}"
    for token in scene.units:
        if token.zone == card.name:
            name = f"{token.name} x{token.count}" if token.count and token.count > 1 else token.name
            yield f"  - {name}{_aside(token.side, token.rank, *token.conditions, token.out, _secret(token))}"


def _mark(mark: Mark) -> str:
    return f"{mark.label}{_aside(_secret(mark))}"


def _secret(part: Any) -> str:
    return "secret" if part.secret else ""


def _aside(*words: str | None) -> str:
    return f" ({', '.join(filter(None, words))})" if any(words) else ""


def odds(options: Namespace) -> None:
    """Quote one action from the opening position, as if it were that unit's turn."""
    if options.to is not None:
        found = zonekit.odds(shared.source(options), options.unit, to=options.to)
    else:
        found = zonekit.odds(shared.source(options), options.unit, attack=options.attack)
    if options.json:
        shared.print_json(found.to_data())
    else:
        print(f"{found.action.unit}: {found}")
