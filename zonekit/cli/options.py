"""The options that several commands share, and what is done with them."""

from __future__ import annotations

import json
import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from zonekit.builders import cookbook
from zonekit.builders.resolve import Source, work_of
from zonekit.builders.saving import write_work
from zonekit.files.store import Store, tell
from zonekit.model.adventure import Adventure
from zonekit.model.encounter import Encounter
from zonekit.model.findings import EncounterError
from zonekit.model.includes import find
from zonekit.model.words import DIFFICULTIES, counted
from zonekit.names import word


def add_file(parser: ArgumentParser) -> None:
    kinds = "an encounter or an adventure (.yaml, .json), a sketch (.txt) or a recipe's name"
    parser.add_argument("file", metavar="FILE", help=kinds)
    parser.add_argument("--fight", type=positive, metavar="N", help="only this fight of an adventure, counted from 1")
    _add_choices(parser.add_argument_group("when FILE is a recipe's name").add_argument, None)
    add_campaign(parser)


def source(options: Namespace) -> Source:
    if options.fight is None:
        return _whole(options)
    if not isinstance(found := work_of(_whole(options)), Adventure):
        raise EncounterError(f"{options.file} is not an adventure. Leave --fight out.")
    if options.fight > len(found.fights):
        raise EncounterError(f"{options.file} has no fight {options.fight}. Give 1 to {len(found.fights)}.")
    return found.fights[int(options.fight) - 1]


def _whole(options: Namespace) -> Source:
    """What FILE stands for, with the choices that were made for a recipe."""
    chosen = {name: value for name in ("difficulty", "party", "include") if (value := getattr(options, name))}
    if not chosen:
        return str(options.file)
    if os.path.isfile(find(options.file)):
        flags = " and ".join(f"--{name}" for name in chosen)
        raise EncounterError(
            f"{options.file} is a file, and only a recipe's name takes {flags} here. "
            f'To make another version of the file, use "zonekit new" with {flags}.'
        )
    return cookbook.recipe(options.file, seed=cookbook.RECIPE_SEED, **chosen)


def add_campaign(parser: ArgumentParser) -> None:
    parser.add_argument("--campaign", metavar="DIR", help="a folder whose files an encounter may name")


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for a program to read")


def add_seed(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same dice")


def add_jobs(parser: ArgumentParser) -> None:
    parser.add_argument("--jobs", type=positive, metavar="J", help="how many cores to use (default: all)")


def add_players(parser: ArgumentParser, choices: Sequence[str]) -> None:
    says = "how the party plays (default: careful); the careless hit whatever is nearest and ignore the ground"
    parser.add_argument("--players", type=word, choices=choices, default="careful", help=says)


def add_audience(parser: ArgumentParser, default: str | None, says: str) -> None:
    parser.add_argument("--for", dest="audience", type=word, choices=("players", "gm"), default=default, help=says)


def add_include(add_argument: Callable[..., object]) -> None:
    add_argument("--include", action="append", default=[], metavar="FILE", help="a homebrew file to use")


def _add_choices(add_argument: Callable[..., object], difficulty: str | None) -> None:
    """`add_argument` is a parser's or a group's."""
    add_argument("--difficulty", type=word, choices=DIFFICULTIES, default=difficulty)
    add_argument("--party", metavar="FILE", help="your own party (.yaml, .json, .csv), in place of the sample")
    add_include(add_argument)


def add_making(parser: ArgumentParser, difficulty: str | None) -> None:
    _add_choices(parser.add_argument, difficulty)
    add_campaign(parser)
    add_seed(parser)
    parser.add_argument("-o", "--out", required=True, metavar="OUT", help="the file to write (.yaml, .json)")


def write(design: Encounter | Adventure, out: str, seed: int) -> None:
    tell(write_work(design, Path(out).expanduser(), Store()))  # a new roll keeps even the map that it was made from
    if isinstance(design, Adventure):
        size = f"an adventure of {counted(len(design.fights), 'fight')}"
    else:
        size = f"{len(design.zones)} zones, {len(design.units)} units"
    print(f"Wrote {out}: {design.title}, {size} (seed {seed}).")


def tell_of_fit(design: Encounter | Adventure) -> None:
    """How each fight came out, which is the last paragraph of its notes."""
    for fight in design.fights if isinstance(design, Adventure) else [design]:
        print(fight.gm_notes.rpartition("\n\n")[2])


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"give a whole number of 1 or more, not {text!r}")
    return int(text)


def print_json(data: object) -> None:
    """In ASCII, which every terminal and pipe passes on unharmed."""
    print(json.dumps(data, indent=2))
