"""`zonekit improvise`: an encounter's file, from the dice."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from zonekit.builders import rolling
from zonekit.builders.arguments import seed_from
from zonekit.cli import options as shared


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--rolls", metavar="3,10,…", help="real dice: a total for each zone that is rolled for")
    parser.add_argument("--map", metavar="FILE", help="roll for this map, not for the game's usual field")
    parser.add_argument("--pin", action="append", default=[], metavar="ZONE", help="leave this zone as it is")
    parser.add_argument("--table", metavar="FILE", help="a table (.txt, .csv, homebrew), or an included table's name")
    parser.add_argument("--game")
    shared.add_making(parser, None)


def run(options: Namespace) -> None:
    """Roll a map, zone by zone, and write it."""
    seed = seed_from(options.seed)
    names = ("rolls", "pin", "table", "game", "party", "difficulty", "include")
    encounter = rolling.improvise(options.map, seed=seed, **{name: getattr(options, name) for name in names})
    shared.write(encounter, options.out, seed)
