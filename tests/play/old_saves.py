"""Every battle in these tests that the first release saved."""

from pathlib import Path

ALL_OLD_SAVES = sorted(
    file
    for pattern in ("builders/format-1/*.json", "konsei/*-format-1.json", "l5r/saves/first-release.json")
    for file in Path(__file__).parents[1].glob(pattern)
)
