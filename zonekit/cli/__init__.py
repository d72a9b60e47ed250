"""The command line. Exit status: 0 fine, 1 bad input, 2 wrong usage, 130 stopped with Ctrl+C."""

from __future__ import annotations

import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        from zonekit.cli.running import run  # loading takes long enough for a Ctrl+C to fall in it

        return run(sys.argv[1:] if arguments is None else list(arguments))
    except KeyboardInterrupt:
        return 130
