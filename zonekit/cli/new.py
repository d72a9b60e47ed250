"""`zonekit new`: an encounter's file, from a recipe."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from zonekit.builders import cookbook
from zonekit.builders.arguments import seed_from
from zonekit.cli import options as shared


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("recipe", metavar="RECIPE", help="a recipe's name, or a recipe or sketch of your own")
    shared.add_making(parser, "normal")


def run(options: Namespace) -> None:
    """Write an encounter from a recipe."""
    seed = seed_from(options.seed)
    encounter = cookbook.recipe(
        options.recipe, party=options.party, difficulty=options.difficulty, seed=seed, include=options.include
    )
    shared.write(encounter, options.out, seed)
