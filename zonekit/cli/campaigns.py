"""The campaign folder, in which `zonekit lab` and `zonekit app` keep a GM's work."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from zonekit.model.findings import EncounterError

DEFAULT = "campaign"


def add_argument(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", metavar="DIR", help=f"your campaign folder (default: ./{DEFAULT})")


def folder_in(options: Namespace) -> Path:
    """It is made if there is none."""
    campaign = Path(options.folder or DEFAULT).expanduser().resolve()
    if campaign.exists() and not campaign.is_dir():
        raise EncounterError(f"{campaign} is a file. Name a folder for your campaign.")
    campaign.mkdir(parents=True, exist_ok=True)
    return campaign
