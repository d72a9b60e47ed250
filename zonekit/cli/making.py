"""Commands that make an encounter: recipes, new, improvise; and schema, for those who type their own."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from zonekit.builders import cookbook, rolling
from zonekit.builders.arguments import seed_from
from zonekit.builders.saving import write_work
from zonekit.builders.schema import json_schema
from zonekit.cli import options as shared
from zonekit.files.store import Store, tell
from zonekit.model.encounter import Encounter


def add_commands(commands: shared.Commands) -> None:
    parser = shared.command(commands, "recipes", recipes)
    parser.add_argument("--game", help="list only this game's")
    shared.add_include(parser)
    shared.add_json(parser)

    parser = shared.command(commands, "new", new)
    parser.add_argument("recipe", metavar="RECIPE", help="a recipe's name, or a recipe or sketch of your own")
    shared.add_making(parser, "normal")

    parser = shared.command(commands, "improvise", improvise)
    parser.add_argument("--rolls", metavar="3,10,…", help="real dice, one for each zone that is rolled for")
    parser.add_argument("--map", metavar="FILE", help="roll for this map, not for the game's usual field")
    parser.add_argument("--pin", action="append", default=[], metavar="ZONE", help="leave this zone as it is")
    parser.add_argument("--table", metavar="FILE", help="a homebrew file with a table, or an included table's name")
    parser.add_argument("--game")
    shared.add_making(parser, None)

    shared.command(commands, "schema", schema)


def recipes(options: Namespace) -> None:
    """List the recipes."""
    found = cookbook.recipes(options.game, include=options.include)
    if options.json:
        shared.print_json([each._asdict() for each in found])
    else:
        print(found)


def new(options: Namespace) -> None:
    """Write an encounter from a recipe."""
    seed = seed_from(options.seed)
    encounter = cookbook.recipe(
        options.recipe, party=options.party, difficulty=options.difficulty, seed=seed, include=options.include
    )
    _write(encounter, options.out, seed)


def improvise(options: Namespace) -> None:
    """Roll a map, zone by zone, and write it."""
    seed = seed_from(options.seed)
    names = ("rolls", "pin", "table", "game", "party", "difficulty", "include")
    encounter = rolling.improvise(options.map, seed=seed, **{name: getattr(options, name) for name in names})
    _write(encounter, options.out, seed)


def schema(options: Namespace) -> None:
    """Print a JSON Schema, with which an editor can complete and check your files."""
    shared.print_json(json_schema())


def _write(encounter: Encounter, out: str, seed: int) -> None:
    tell(write_work(encounter, Path(out).expanduser(), Store()))  # a new roll keeps even the map that it was made from
    print(f"Wrote {out}: {encounter.title}, {len(encounter.zones)} zones, {len(encounter.units)} units (seed {seed}).")
