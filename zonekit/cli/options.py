"""The options that several commands share."""

from __future__ import annotations

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import Any

from zonekit.model.words import DIFFICULTIES
from zonekit.text.names import word

Commands = Any  # argparse keeps the type of its subcommands private


def command(commands: Commands, name: str, run: Callable[[Namespace], int | None]) -> ArgumentParser:
    """A command whose help is the docstring of its function."""
    parser: ArgumentParser = commands.add_parser(name, help=run.__doc__, description=run.__doc__, allow_abbrev=False)
    parser.set_defaults(run=run)
    return parser


def add_file(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="an encounter (.yaml, .json), a sketch (.txt) or a recipe's name")
    add_campaign(parser)


def add_campaign(parser: ArgumentParser) -> None:
    parser.add_argument("--campaign", metavar="DIR", help="a folder whose files an encounter may name")


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for a program to read")


def add_seed(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same dice")


def add_audience(parser: ArgumentParser, default: str | None, says: str) -> None:
    parser.add_argument("--for", dest="audience", type=word, choices=("players", "gm"), default=default, help=says)


def add_include(parser: ArgumentParser) -> None:
    parser.add_argument("--include", action="append", default=[], metavar="FILE", help="a homebrew file to use")


def add_making(parser: ArgumentParser, difficulty: str | None) -> None:
    parser.add_argument("--difficulty", type=word, choices=DIFFICULTIES, default=difficulty)
    parser.add_argument("--party", metavar="FILE", help="your own party (.yaml, .json, .csv), in place of the sample")
    add_include(parser)
    add_campaign(parser)
    add_seed(parser)
    parser.add_argument("-o", "--out", required=True, metavar="OUT", help="the file to write (.yaml, .json)")


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"give a whole number of 1 or more, not {text!r}")
    return int(text)


def print_json(data: Any) -> None:
    """In ASCII, which every terminal and pipe passes on unharmed."""
    print(json.dumps(data, indent=2))
