"""Running a command, and turning its failures into messages."""

from __future__ import annotations

import argparse
import os
import sys
import warnings
from typing import Protocol

import zonekit
from zonekit.cli import (
    app,
    check,
    export,
    generate,
    improvise,
    lab,
    new,
    odds,
    play,
    recipes,
    schema,
    show,
    simulate,
    terminal,
)
from zonekit.model.findings import EncounterError
from zonekit.model.includes import CAMPAIGN
from zonekit.play.actions import Refused


class Command(Protocol):
    """A module of this package, which is named after its command."""

    __name__: str

    def add_arguments(self, parser: argparse.ArgumentParser) -> None: ...

    def run(self, options: argparse.Namespace) -> int | None:
        """Its docstring is the command's help. It may return an exit status."""


_COMMANDS: tuple[Command, ...] = (
    lab,
    app,
    recipes,
    new,
    generate,
    improvise,
    schema,
    check,
    show,
    odds,
    export,
    play,
    simulate,
)


def run(arguments: list[str]) -> int:
    terminal.print_anything()
    parser = _parser()
    options, extra = parser.parse_known_args(lab.with_folder(arguments))
    if extra and options.run is not lab.run:
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    options.extra = extra
    before = os.environ.get(CAMPAIGN)
    try:
        if getattr(options, "campaign", None):
            os.environ[CAMPAIGN] = options.campaign
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: print(f"Warning: {message}", file=sys.stderr)
            status = options.run(options) or 0
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (EncounterError, Refused) as failure:
        print(failure, file=sys.stderr)
    except OSError as failure:
        print(f"{failure.filename or 'zonekit'}: {failure.strerror or failure}.", file=sys.stderr)
    finally:
        os.environ.pop(CAMPAIGN, None)
        if before:
            os.environ[CAMPAIGN] = before
    return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "zonekit",
        description="Design, test, print and run encounters for zone-based tabletop RPGs.",
        epilog="New here? Run: zonekit lab",
    )
    parser.add_argument("--version", action="version", version=f"zonekit {zonekit.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in _COMMANDS:
        name, says = command.__name__.rpartition(".")[2], command.run.__doc__
        own = commands.add_parser(name, help=says, description=says, allow_abbrev=False)
        own.set_defaults(run=command.run)
        command.add_arguments(own)
    return parser
