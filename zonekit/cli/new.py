"""`zonekit new`: an encounter's file, from a recipe."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from zonekit.analysis import making
from zonekit.builders.arguments import seed_from
from zonekit.cli import options as shared


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("recipe", metavar="RECIPE", help="a recipe's name, or a recipe or sketch of your own")
    parser.add_argument("--fit", action="store_true", help="fit it to the party, by simulation")
    shared.add_making(parser, "normal")
    shared.add_jobs(parser)


def run(options: Namespace) -> None:
    """Write an encounter from a recipe."""
    seed = seed_from(options.seed)
    names = ("party", "difficulty", "include", "fit", "jobs")
    encounter = making.recipe(options.recipe, seed=seed, **{name: getattr(options, name) for name in names})
    shared.write(encounter, options.out, seed)
    if options.fit:
        shared.tell_of_fit(encounter)
