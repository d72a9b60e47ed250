"""`zonekit schema`: the file format, for those who type their own."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from zonekit.builders.schema import json_schema
from zonekit.cli import options as shared


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(options: Namespace) -> None:
    """Print a JSON Schema, with which an editor can complete and check your files."""
    shared.print_json(json_schema())
