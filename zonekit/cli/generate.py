"""`zonekit generate`: a whole fight, rolled and fitted to a party."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from zonekit.analysis import making
from zonekit.builders.arguments import seed_from
from zonekit.builders.generator.tables import PARTS
from zonekit.cli import options as shared


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("place", nargs="?", metavar="PLACE", help="such as marsh; rolled unless it is given")
    for part in PARTS[1:]:
        parser.add_argument(f"--{part}", metavar="NAME", help=f"the {part}, by its name or its number")
    parser.add_argument("--rolls", metavar="3,10,…", help=f"real dice, for each of these not given: {', '.join(PARTS)}")
    parser.add_argument("--game")
    shared.add_making(parser, "normal")
    shared.add_jobs(parser)


def run(options: Namespace) -> None:
    """Roll a whole fight, fit it to the party, and write it."""
    seed = seed_from(options.seed)
    names = (*PARTS, "rolls", "game", "party", "difficulty", "include", "jobs")
    encounter = making.generate(seed=seed, **{name: getattr(options, name) for name in names})
    shared.write(encounter, options.out, seed)
    shared.tell_of_fit(encounter)
