"""`zonekit simulate`: a report on many battles."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

import zonekit
from zonekit.analysis.players import PLAYERS
from zonekit.cli import options as shared


def add_arguments(parser: ArgumentParser) -> None:
    shared.add_file(parser)
    parser.add_argument("-n", "--battles", type=shared.positive, default=1000, metavar="N", help="default: 1000")
    shared.add_seed(parser)
    shared.add_jobs(parser)
    shared.add_players(parser, PLAYERS)
    shared.add_json(parser)


def run(options: Namespace) -> None:
    """Play many battles: who wins, how fast, at what price."""
    report = zonekit.simulate(
        shared.source(options), options.battles, seed=options.seed, jobs=options.jobs, players=options.players
    )
    if options.json:
        shared.print_json(report.to_data())
    else:
        print(report)
