"""Where the recipes and notebooks that come with zonekit are."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parents[1]


def folder(name: Literal["recipes", "notebooks"]) -> Path:
    """Inside the package when it came from a wheel, and beside it in a checkout."""
    packed = _PACKAGE / "data" / name
    return packed if packed.is_dir() else _PACKAGE.parent / name
