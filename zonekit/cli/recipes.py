"""`zonekit recipes`: the encounters that are ready to make."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from zonekit.builders import cookbook
from zonekit.cli import options as shared


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--game", help="list only this game's; needed to see freeform's")
    parser.add_argument("--adventures", action="store_true", help="list the adventures, which have several fights")
    shared.add_include(parser.add_argument)
    shared.add_json(parser)


def run(options: Namespace) -> None:
    """List the recipes."""
    found = cookbook.recipes(options.game, include=options.include, adventures=options.adventures)
    if options.json:
        shared.print_json([each._asdict() for each in found])
    else:
        print(found)
        if found.footnote:
            print(f"\n{found.footnote}", file=sys.stderr)  # apart, for a script that loops over the lines
