"""`zonekit recipes`: the encounters that are ready to make."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from zonekit.builders import cookbook
from zonekit.cli import options as shared


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--game", help="list only this game's; needed to see freeform's")
    shared.add_include(parser.add_argument)
    shared.add_json(parser)


def run(options: Namespace) -> None:
    """List the recipes."""
    found = cookbook.recipes(options.game, include=options.include)
    if options.json:
        shared.print_json([each._asdict() for each in found])
    else:
        print(found)
