"""`zonekit odds`: the price and the chance of one action."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

import zonekit
from zonekit.cli import options as shared


def add_arguments(parser: ArgumentParser) -> None:
    shared.add_file(parser)
    shared.add_json(parser)
    parser.add_argument("unit", metavar="UNIT")
    action = parser.add_mutually_exclusive_group(required=True)
    action.add_argument("--to", metavar="ZONE", help="move to this zone")
    action.add_argument("--attack", metavar="UNIT", help="attack this unit")


def run(options: Namespace) -> None:
    """Quote one action from the opening position, as if it were that unit's turn."""
    if options.to is not None:
        found = zonekit.odds(shared.source(options), options.unit, to=options.to)
    else:
        found = zonekit.odds(shared.source(options), options.unit, attack=options.attack)
    if options.json:
        shared.print_json(found.to_data())
    else:
        print(f"{found.action.unit}: {found}")
