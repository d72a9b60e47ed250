"""`zonekit check`: an encounter's errors and warnings."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from zonekit.builders import checking
from zonekit.cli import options as shared
from zonekit.model.findings import EncounterError, Finding, Findings


def add_arguments(parser: ArgumentParser) -> None:
    shared.add_file(parser)
    shared.add_json(parser)


def run(options: Namespace) -> int:
    """Say what is wrong with an encounter, and what is unwise."""
    try:
        findings = checking.check(shared.source(options))
    except EncounterError as failure:
        findings = Findings(failure.findings)
    if options.json:
        shared.print_json(
            {name: list(map(Finding.to_data, getattr(findings, name))) for name in ("errors", "warnings")}
        )
    if findings.errors or not options.json:
        print(findings, file=sys.stderr if findings.errors else sys.stdout)
    return 1 if findings.errors else 0
